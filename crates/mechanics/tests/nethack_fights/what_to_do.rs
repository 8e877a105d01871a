//! What to do about one monster, which comes and strikes.

use crate::advise;
use crate::reading::{GAMES, action, caution, decision, figure, input, rows, titles};
use crate::support::{answer, assert_close, chance, json};
use zapwise_mechanics::answer::markup::plain;
use zapwise_mechanics::answer::{Keystroke, RankedAction};
use zapwise_mechanics::{Answer, ask_at_once};

const NOVICE: &str = "depth=2&xl=2&hero-hp=22&hero-ac=6&melee=1d8&place=ordinary";
const VETERAN: &str = "depth=12&xl=10&hero-hp=60&hero-ac=0&melee=1d8&damage-bonus=2";

fn options(advice: &Answer) -> &[RankedAction] {
    advice.options.as_deref().unwrap()
}

/// "zap fire", "elbereth", "cast force-bolt".
fn name(option: &RankedAction) -> String {
    let means = option.wand.iter().chain(&option.spell);
    means.fold(option.action.clone(), |name, means| format!("{name} {means}"))
}

fn best(advice: &Answer) -> String {
    name(&options(advice)[0])
}

#[track_caller]
fn option<'a>(advice: &'a Answer, wanted: &str) -> &'a RankedAction {
    options(advice).iter().find(|option| name(option) == wanted).expect("no such option")
}

fn offers(advice: &Answer, wanted: &str) -> bool {
    options(advice).iter().any(|option| name(option).starts_with(wanted))
}

fn reasons(advice: &Answer) -> String {
    rows(advice, "Left out").iter().map(|row| plain(&row.detail)).collect::<Vec<_>>().join(" ")
}

#[test]
fn dig_from_a_minotaur_but_not_on_a_hard_floor() {
    for game in GAMES {
        let at = |place| {
            answer(&format!(
                "{game}/advise/?wands=digging:2,fire:2&monster=minotaur&distance=2&{VETERAN}&place={place}"
            ))
        };
        assert_eq!(decision(&at("ordinary")), "Dig down", "{game}");
        let castle = at("castle");
        assert!(!offers(&castle, "dig") && reasons(&castle).contains("too hard"), "{game}");
        assert!(!offers(&castle, "elbereth") && reasons(&castle).contains("ignores Elbereth"), "{game}");
    }
}

#[test]
fn a_jackal_is_killed_rather_than_run_from() {
    for game in GAMES {
        let advice = answer(&format!("{game}/advise/?wands=digging,teleportation&monster=jackal&{NOVICE}"));
        assert_eq!(best(&advice), "melee", "{game}");
    }
    let dying =
        advise("wands=digging,fire&monster=jackal&hero-hp=1&hero-ac=9&xl=1&depth=1&place=ordinary&hp=2");
    assert_eq!(best(&dying), "dig digging");
}

#[test]
fn a_newt_is_for_melee_not_the_wand_of_death() {
    for distance in [1, 9] {
        let advice = advise(&format!("wands=death&monster=newt&distance={distance}&{NOVICE}"));
        assert_eq!(decision(&advice), "Stand and fight");
    }
    assert_eq!(best(&advise(&format!("monster=newt&{NOVICE}"))), "melee");
}

#[test]
fn a_common_wand_is_spent_before_a_rare_one() {
    let advice = advise("wands=death,cold&monster=killer-bee&distance=7&depth=5&xl=3&hero-hp=12&hero-ac=8");
    assert_eq!(best(&advice), "zap cold");
}

#[test]
fn elbereth_is_burned_for_a_mumak() {
    for game in GAMES {
        let advice = answer(&format!("{game}/advise/?wands=fire:3&monster=mumak&{VETERAN}"));
        assert_eq!(
            (best(&advice).as_str(), decision(&advice).as_str()),
            ("elbereth fire", "Burn Elbereth"),
            "{game}"
        );
        assert_close(options(&advice)[0].danger, 0.0);
    }
}

#[test]
fn elbereth_is_no_safety_from_a_dragons_breath() {
    let dragon = "wands=lightning:1,digging:1&monster=red-dragon&distance=4&depth=22&xl=12&hero-hp=30&hero-ac=3&place=ordinary";
    let advice = advise(dragon);
    assert_eq!(best(&advice), "dig digging");
    assert!(option(&advice, "elbereth digging").danger > 0.1);
    assert_close(
        option(&advise(&format!("{dragon}&hero=fire-resistance&pack=empty")), "elbereth lightning").danger,
        0.0,
    );
}

#[test]
fn death_is_never_zapped_at_an_archon() {
    for game in GAMES {
        let advice = answer(&format!("{game}/advise/?wands=death&monster=archon&distance=3&{VETERAN}"));
        assert!(!offers(&advice, "zap") && reasons(&advice).contains("reflects"), "{game}");
        assert!(caution(&advice).contains("leave out"), "{game}");
    }
}

#[test]
fn a_floating_eye_is_never_for_melee() {
    assert_eq!(best(&advise(&format!("wands=fire&monster=floating-eye&{NOVICE}"))), "zap fire");
    for more in ["", "&hero=levitating", "&wands=death"] {
        assert_eq!(decision(&advise(&format!("monster=floating-eye&{NOVICE}{more}"))), "Leave it alone");
    }
    assert_ne!(best(&advise(&format!("monster=floating-eye&{NOVICE}"))), "melee");
}

#[test]
fn a_follower_is_not_dug_away_from_nor_a_lich_teleported() {
    let ways =
        |monster| advise(&format!("wands=digging,teleportation&monster={monster}&{VETERAN}&place=ordinary"));
    assert!(!offers(&ways("troll"), "dig") && offers(&ways("troll&distance=2"), "dig"));
    assert!(!offers(&ways("arch-lich"), "teleport"));
}

#[test]
fn a_danger_is_that_of_the_fight_behind_it() {
    let advice = advise(&format!("monster=owlbear&distance=2&{VETERAN}"));
    let melee = option(&advice, "melee");
    assert!(melee.danger > 0.01);
    assert_close(melee.danger, chance(melee.link.as_ref().unwrap(), "hero-killed"));
}

#[test]
fn a_failed_try_gives_the_monster_its_move() {
    // A jackal's one bite lands on all 20 rolls against AC 20, and kills. The word takes 8 right letters.
    let advice = advise("monster=jackal&hero-hp=1&hero-ac=20&xl=1&depth=1&dex=10");
    let legible = (1.0_f64 - 46.0 / 47.0 / 25.0).powi(8);
    let danger = option(&advice, "elbereth").danger;
    assert!(1.0 - legible <= danger && danger < 1.0 - legible * 0.9, "{danger}");
}

#[test]
fn a_cursed_wands_backfire_is_counted() {
    // Its 4d6 always kills a hero with 4 hit points.
    let advice = advise("wands=cursed-digging:3&monster=minotaur&hero-hp=4&place=ordinary");
    assert_close(option(&advice, "dig digging").danger, 0.01);
}

#[test]
fn an_unidentified_wand_is_the_mixture_of_its_types() {
    let danger = |wands: &str, name| {
        option(&advise(&format!("{wands}&monster=owlbear&wall=5&{VETERAN}&hero=sleep-resistance")), name)
            .danger
    };
    // Sleep is ten times as common as death, and either has lost a charge to the engraving.
    let [sleep, death] =
        ["sleep", "death"].map(|wand| danger(&format!("oak=engrave:bugs-stop,is:{wand}"), "zap oak"));
    assert_close(danger("oak=engrave:bugs-stop", "zap oak"), (10.0 * sleep + death) / 11.0);
}

#[test]
fn a_spell_counts_its_failures_and_its_energy() {
    let wizard =
        "spells=force-bolt&monster=rothe&distance=3&role=wizard&int=18&depth=6&xl=4&hero-hp=20&hero-ac=7";
    let danger = |more: &str| option(&advise(&format!("{wizard}&{more}")), "cast force-bolt").danger;
    assert!(danger("energy=30") < danger("energy=5"));
    assert!(danger("energy=30") < danger("energy=30&wearing=metal-suit"));
    assert!(danger("energy=30") < danger("energy=30&zaps=1"));
    assert!(reasons(&advise(&format!("{wizard}&energy=4"))).contains("energy"));
    assert_eq!(advise(wizard).unset[0], "energy");
}

#[test]
fn polymorph_counts_what_it_may_become() {
    let advice = advise("wands=polymorph&monster=rothe&depth=6&xl=4&hero-hp=25&hero-ac=7");
    assert!(option(&advice, "zap polymorph").danger > 0.2);
    let row =
        rows(&advice, "Your options").into_iter().find(|row| plain(&row.title) == "Zap polymorph").unwrap();
    assert!(plain(&row.detail).contains("something worse"), "{}", row.detail);
}

#[test]
fn what_decides_the_best_action_is_asked_for_first() {
    let hp = advise("wands=fire&monster=giant-bat&depth=4&xl=3&hero-ac=6&melee=1d8");
    assert_eq!((decision(&hp).as_str(), hp.unset[0].as_str()), ("What are your HP?", "hero-hp"));
    assert_ne!(best(&hp), "melee");

    let place = advise(&format!("wands=digging,sleep:1&monster=minotaur&{VETERAN}"));
    assert_eq!((decision(&place).as_str(), place.unset[0].as_str()), ("Where are you?", "place"));
    assert_eq!(best(&place), "zap sleep");
    assert_eq!(decision(&answer(&action(&place, "On an ordinary level").unwrap())), "Dig down");
}

#[test]
fn a_pack_that_decides_is_asked_for() {
    let ant =
        "wands=fire:4&monster=soldier-ant&distance=3&wall=5&depth=8&xl=7&hero-hp=35&hero-ac=4&place=ordinary";
    assert_eq!(decision(&advise(ant)), "What's in your pack?");
    assert_eq!(decision(&advise(&format!("{ant}&pack=empty"))), "Zap fire");
}

#[test]
fn it_survived_moves_on_a_turn() {
    let advice =
        advise(&format!("wands=cold:3&monster=green-elf&distance=5&wall=12&turn=900&{VETERAN}&carries=none"));
    let next = action(&advice, "It survived").unwrap();
    let inputs = ["wands", "distance", "survived", "turn"].map(|name| input(&next, name).unwrap());
    assert_eq!(inputs, ["cold:2", "4", "cold:1", "900"]);

    let tested = advise(&format!("oak=engrave:bugs-stop&monster=minotaur&wall=9&{VETERAN}"));
    assert_eq!(input(&action(&tested, "It survived").unwrap(), "oak").unwrap(), "engrave:bugs-stop,worked:2");
}

#[test]
fn a_board_with_one_hostile_in_line_is_that_fight() {
    let pack = format!("wands=cold:3:@f&{VETERAN}&carries=none");
    let board = advise(&format!("board=.......-.h..1..-2......&monsters=green-elf,kitten:pet&{pack}"));
    let line = advise(&format!("monster=green-elf&distance=3&wall=6&wall-behind=2&{pack}"));
    assert_close(option(&board, "zap cold").danger, option(&line, "zap cold").danger);
    assert_eq!(option(&board, "zap cold").link, option(&line, "zap cold").link);
    assert_eq!(json(&board)["options"][0]["direction"], "e");
    assert_eq!(board.headline.keys[..3], ["z", "f", "l"].map(|key| Keystroke::Key(key.into())));
    assert_eq!(input(&action(&board, "It survived").unwrap(), "distance").as_deref(), Some("2"));
}

#[test]
fn in_a_room_nobody_moves_and_the_answer_says_so() {
    let room = "board=.......-.h..1.1-.......&monsters=hill-orc&depth=6&xl=5&hero-hp=30&place=ordinary";
    let advice =
        advise(&format!("wands=digging,sleep&spells=force-bolt&energy=10&{room}&hero=sleep-resistance"));
    assert!(plain(&advice.verdict).contains("nobody moves"));
    assert_eq!(titles(&advice, "Your options")[..3], ["Zap sleep", "Cast force bolt", "Dig down"]);
    assert_eq!(options(&advice)[0].direction.as_deref(), Some("e"));
    assert_eq!(decision(&advise(room)), "Write Elbereth");
    let cursed = advise(&format!("wands=cursed-striking:8&{room}").replace("hero-hp=30", "hero-hp=9"));
    assert_close(figure(&cursed, "You die").unwrap().high.yes, 0.01);
}

#[test]
fn a_long_ranking_is_left_to_a_worker() {
    let wands = "wands=fire,cold,sleep,striking,digging,teleportation";
    assert!(
        ask_at_once(&format!("nethack-3.6.7/advise/?{wands}&monster=troll&distance=3&{VETERAN}")).is_none()
    );
}

#[test]
fn a_sleep_ray_that_comes_back_is_followed_until_you_wake() {
    let scene = "monster=soldier-ant&wall=2&depth=3&xl=1&hero-hp=1&hero-ac=10&place=ordinary";
    let advice = advise(&format!("wands=sleep:1,digging:1&{scene}"));
    // With range 9 to 13 the ray gets back past two hits, and hits AC 10 199 times in 200. Both then sleep
    // for 6d25 turns, so the ant is up two turns sooner over 45% of the time, and one bite kills.
    assert!(option(&advice, "zap sleep").danger > 5.0 / 7.0 * 0.995 * 0.45);
    assert_eq!(best(&advice), "dig digging");
}

#[test]
fn an_unset_level_or_pack_is_ranged() {
    let death = |query: &str| figure(&advise(query), "You die").unwrap();
    let rothe = "monster=rothe&depth=6&hero-hp=30&hero-ac=4&melee=1d8&place=gehennom&carries=none";
    let open = death(rothe);
    for xl in [1, 12, 30] {
        let given = death(&format!("{rothe}&xl={xl}")).high.yes;
        assert!((open.low.yes - 0.02..open.high.yes + 0.02).contains(&given), "{xl}: {given} in {open:?}");
    }
    assert!(open.high.yes > open.low.yes + 0.1);

    // A hero who resists its breath is hurt only by the potions that freeze.
    let cub = "monster=winter-wolf-cub&distance=7&depth=9&xl=5&hero-hp=2&hero-ac=0&hero=cold-resistance&wands=fire:1&wall=20";
    let danger = |more: &str| option(&advise(&format!("{cub}{more}")), "elbereth fire").danger;
    assert!(danger("") > 0.1);
    assert_close(danger("&pack=empty"), 0.0);
    assert_eq!(advise(cub).unset, ["pack"]);
}

#[test]
fn a_diagonal_ray_comes_back_from_a_corner_but_glances_off_a_wall() {
    let danger = |board: &str| {
        let hero = "depth=2&xl=1&hero-hp=6&hero-ac=10&pack=empty&place=ordinary&gear=none&carries=none";
        option(&advise(&format!("wands=fire:1&board={board}&monsters=brown-mold&{hero}")), "zap fire").danger
    };
    let floor = ".".repeat(20);
    let flat = danger(&format!("{floor}-.h{}-..1{}", &floor[2..], &floor[3..]));
    let corner = danger("...-.h.-..1");
    // 6d6 always kills. A ray with range 9 to 13 gets back past two hits, and one in 75 reverses off a wall.
    assert!(corner > 5.0 / 7.0 * 0.99, "{corner}");
    assert!((0.005..0.02).contains(&flat), "{flat}");
}

#[test]
fn in_a_room_the_worst_threat_is_dealt_with_first() {
    let room = "board=.........-...h.....-..21.....&monsters=soldier-ant,lichen&depth=4&xl=3&hero-hp=20&place=ordinary";
    assert_eq!(decision(&advise(&format!("wands=striking:5,digging:5&{room}"))), "Dig down");
    let advice = advise(&format!("wands=cold:5&{room}&hero=cold-resistance&pack=empty"));
    assert!(plain(&advice.verdict).contains("south, at the soldier ant"), "{}", advice.verdict);
}

#[test]
fn a_light_is_not_let_up_close() {
    let query = format!("wands=striking:5&monster=yellow-light&distance=4&{NOVICE}");
    assert_ne!(best(&advise(&query)), "melee");
    assert_eq!(best(&advise(&format!("{query}&hero=blind"))), "melee");

    // An adjacent light that a useless zap leaves alive explodes at its first move, with no roll.
    let fight = "nethack-3.6.7/fight/?wand=fire&monster=yellow-light&hero-hp=20";
    assert_close(chance(fight, "dazzled"), 1.0);
    assert_eq!(decision(&answer(fight)), "Keep it off");
}

#[test]
fn a_monster_to_leave_alone_has_no_action_played_out() {
    let advice = advise(&format!("wands=striking:5&monster=gas-spore&{NOVICE}"));
    assert_eq!(decision(&advice), "Leave it alone");
    assert_eq!(action(&advice, "It failed").or(action(&advice, "It survived")), None);
    assert!(advice.messages.is_empty() && rows(&advice, "Your options").iter().all(|row| !row.best));
}

#[test]
fn a_misspelt_skill_is_mended_beside_its_school() {
    let fixes = crate::reading::fixes("nethack-3.6.7/advise/?monster=newt&skills=attack+skiled");
    assert_eq!(input(&fixes[0].1, "skills").as_deref(), Some("attack:skilled"));
}
