//! Chain lightning: what is exact, what is estimated, and what the answer says.

use crate::support::reading::rows;
use crate::support::{answer, assert_close, assert_sampler_agrees, refusal, table};
use zapwise_mechanics::answer::{Cell, markup};
use zapwise_mechanics::odds::CreatureId;
use zapwise_mechanics::rules::{Event, HERO, Square, budget};
use zapwise_mechanics::{Answer, Detail, ask_with};

fn fight(query: &str) -> Answer {
    answer(&format!("remixed/lightning/?{query}"))
}

fn estimated(answer: &Answer) -> Vec<&str> {
    answer.odds.measures.iter().filter(|measure| measure.trials > 0).map(|measure| &*measure.name).collect()
}

#[test]
fn nine_creatures_are_exact_however_they_stand() {
    for board in ["h12-321-123", "1h2-321-123", "121-3h2-123", "h.123-..321-..21", ".12-h321-.123"] {
        for target in ["a1", "b2", "c1", "c3"] {
            let wand = "level=30&ring-of-power=5&water=b1,c2";
            let answer = fight(&format!("board={board}&mobs=shaman,brute,bat&{wand}&target={target}"));
            assert_eq!(estimated(&answer), [""; 0], "{board} at {target}");
            assert!(!answer.odds.get("total-damage").outcomes.is_empty());
        }
    }
}

#[test]
fn a_full_block_of_sixteen_has_exact_fates() {
    for (board, target) in
        [("h.1212-..2121-..1212-..2121", "c1"), ("1212-2121h-1212-2121", "d2"), ("1212-2h21-1212-2121", "c3")]
    {
        let answer = fight(&format!("board={board}&mobs=gnoll,shaman&level=30&target={target}"));
        assert_eq!(estimated(&answer), ["kills", "total-damage"], "{board}");
    }
    assert_eq!(estimated(&fight("board=h.1111-..1111-..1111-..1111&mobs=thief&level=30")), [""; 0]);
}

#[test]
fn a_crowd_is_estimated_only_where_it_must_be() {
    let crowd = format!("board=h.1111111{}&mobs=gnoll&level=30", "-..1111111".repeat(8));
    let (first, again) = (fight(&crowd), fight(&crowd));
    assert_eq!(first.odds, again.odds);
    let estimated = estimated(&first);
    assert!(estimated.contains(&"kills") && estimated.contains(&"killed-e5"));
    assert!(!estimated.contains(&"hero-hit") && !estimated.contains(&"damage-c1"));
    // With neighbours to spare, a chain at +30 averages 8.38 hits; a few routes box themselves in.
    assert!((8.0..8.39).contains(&first.odds.get("hits").mean()));
    assert!(first.notes.iter().any(|note| markup::plain(note).contains("±0.1")));
}

#[test]
fn a_quick_answer_never_estimates_what_will_be_exact() {
    let link = "remixed/lightning/?board=121-3h2-123&mobs=shaman,brute,bat&level=30";
    let (quick, full) = (ask_with(link, Detail::Quick).unwrap(), answer(link));
    assert!(quick.pending && !full.pending);
    assert_eq!(quick.verdict, full.verdict);
    assert!(quick.odds.measures.iter().all(|measure| measure == full.odds.get(&*measure.name)));
}

#[test]
fn the_sampler_agrees_with_the_solver() {
    assert_sampler_agrees(
        "remixed/lightning/?board=h12-.21-.13&mobs=gnoll,shaman,bat&level=9&water=all",
        50_000,
    );
}

#[test]
fn estimates_are_within_a_fifth_of_a_point() {
    let answer = fight("board=1212-2h21-1212-2121&mobs=gnoll,shaman&level=30&water=all&target=c3");
    let estimate = answer.simulate(0, budget::CHAIN.trials).unwrap();
    for exact in answer.odds.measures.iter().filter(|measure| measure.trials == 0) {
        for &(value, _) in &exact.outcomes {
            let error = estimate.get(&*exact.name).at_least(value).yes - exact.at_least(value).yes;
            assert!(error.abs() < 0.002, "{} at {value} is out by {error}", exact.name);
        }
    }
}

#[test]
fn a_skeleton_that_cannot_die_leaves_the_odds_exact() {
    assert_eq!(estimated(&fight("board=h11&mobs=skeleton&level=15")), [""; 0]);
    assert!(estimated(&fight("board=h11&mobs=skeleton&level=16")).contains(&"hero-killed"));
}

#[test]
fn unknown_hit_points_are_asked_for_only_when_the_arc_can_return() {
    assert_eq!(fight("board=h1").unset, ["hero-hp"]);
    assert!(fight("board=h.1").unset.is_empty());
    assert_eq!(fight("board=h.1&mobs=piranha").unset, ["depth"]);
    // 15 hit points and 5 more for each level down; the first hit at +30 is 20 to 39.
    assert_close(fight("board=h.1&mobs=piranha&depth=4&level=30").odds.chance("killed-c1").yes, 0.5);
}

#[test]
fn best_shot_finds_the_way_past_a_pet() {
    let answer = fight("board=.-h.2.1-...11&mobs=rat,gnoll:pet&level=7&target=e2&hero-hp=9");
    let shots = rows(&answer, "Best shot");
    assert!(shots[0].best && markup::plain(&shots[0].title).starts_with("Marsupial rat"));
    let worst = shots.last().unwrap();
    assert_eq!(markup::plain(&worst.title), "Pet gnoll scout on c2");
    assert!(markup::plain(&worst.detail).starts_with("Your aim now."));
    assert!(markup::plain(&answer.hazards[0]).contains("pet gnoll scout on c2"));
    assert_eq!(markup::plain(&answer.headline.decision), "Mind your pet");
    assert!(answer.headline.actions[0].label.starts_with("Aim at"));
}

#[test]
fn killing_a_lone_pet_is_bad_news() {
    assert!(fight("board=h.1&mobs=rat:pet").verdict.to_string().contains("[40%](!) of the time."));
}

#[test]
fn each_level_has_its_row() {
    // A rat has 8 hit points: 2 of 5 to 9 kill it at +0, and every roll from +6.
    let answer = fight("board=h.1");
    let levels = &table(&answer, "Each wand level").rows;
    assert_eq!(levels.len(), 31);
    assert_eq!([&levels[0][1], &levels[6][1]].map(Cell::plain), ["0.4", "1"]);
}

#[test]
fn a_roll_ends_with_the_games_message_when_the_hero_dies() {
    let answer = fight("board=h1&hero-hp=1&level=6");
    let mut events = answer.roll(1).unwrap().events;
    events.retain(|event| !matches!(event, Event::Injury(_)));
    let (hero, rat) = (Square::new(0, 0), Square::new(1, 0));
    let death = "You zapped yourself with your own Wand of Lightning...";
    let expected = [
        Event::Travel { from: hero, to: rat },
        Event::Hit(CreatureId(1)),
        Event::Travel { from: rat, to: hero },
        Event::Hit(HERO),
        Event::Say(death.into()),
    ];
    assert_eq!(events, expected);
    assert_eq!(answer.messages, [(death.into(), answer.odds.chance("hero-killed"))]);
}

#[test]
fn messages_come_as_often_as_rolls_print_them() {
    let answer = fight("board=h1-21&mobs=skeleton:7,rat&level=2&hero-hp=6");
    assert_eq!(answer.messages.len(), 2);
    for (text, chance) in &answer.messages {
        let said = |&seed: &u64| answer.roll(seed).unwrap().events.contains(&Event::Say(text.clone()));
        let share = (0..2_000).filter(said).count() as f64 / 2_000.0;
        assert!((share - chance.yes).abs() < 0.05, "{text}: {share} against {}", chance.yes);
    }
    let by_bones = answer.odds.get("hero-killed-by-bones");
    assert_eq!([0, 1].map(|value| by_bones.label(value)), ["false", "true"]);
}

#[test]
fn the_path_gives_each_jump_its_chance() {
    // The first rat has two neighbours, and no strength at +0 dies out in one jump.
    let scene = fight("board=h.11-..1").scene.unwrap();
    let chance = |from: &str, to: &str| {
        let mut path = scene.path.iter();
        path.find(|step| step.from.to_string() == from && step.to.to_string() == to)
            .map(|step| step.chance.yes)
    };
    assert_eq!([chance("a1", "c1"), chance("c1", "d1"), chance("d1", "c1")], [Some(1.0), Some(0.5), None]);
    assert!(scene.creatures[1..].iter().all(|mob| mob.glyph.is_none()));
}

#[test]
fn doors_and_grass_stop_the_bolt_but_not_the_arc() {
    for board in ["h.d11", "h.g11"] {
        assert_eq!(fight(&format!("board={board}")).odds.get("hits").outcomes, [(0, 1.0)]);
    }
    assert_eq!(fight("board=h.1d-..g1").odds.get("hits").outcomes, [(2, 1.0)]);
}

#[test]
fn the_chart_of_kills_leaves_out_pets_as_the_verdict_does() {
    // At +6 the first hit is 8 to 15, which kills any rat.
    let answer = fight("board=h.21&mobs=rat,rat:pet&level=6");
    let charted = answer.odds.get(&*answer.charts[0].measure).mean();
    assert_close(charted, answer.odds.chance("killed-d1").yes);
    assert_close(answer.odds.get("kills").mean(), charted + 1.0);
}

#[test]
fn a_death_that_cannot_happen_is_not_estimated() {
    let answer = fight("board=h11&mobs=skeleton:5&hero-hp=9999");
    assert!(answer.odds.chance("hero-killed").opposite().certain());
    assert!(markup::plain(&answer.verdict).contains("cannot kill you"));
}

#[test]
fn unknown_hit_points_never_read_as_safe() {
    assert_eq!(markup::plain(&fight("board=h1").headline.decision), "Check your HP");
    // At +0 the jump back is 2 to 8.
    assert_eq!(markup::plain(&fight("board=h1&hero-hp=8").headline.decision), "Don't zap from here");
    assert_eq!(markup::plain(&fight("board=h1&hero-hp=9").headline.decision), "Zap lightning");
}

#[test]
fn special_mobs_are_named_only_within_reach() {
    assert!(markup::plain(&fight("board=h.12&mobs=rat,yogs-eye").hazards[0]).contains("larva"));
    assert!(fight("board=h.1.2&mobs=rat,yogs-eye").hazards.is_empty());
}

#[test]
fn faulty_boards_are_refused_by_name() {
    for (query, message) in [
        ("board=..1", "board: there is no hero"),
        ("board=h1h", "board: there are 2 heroes"),
        ("board=h.12", "mobs: the 2 on d1 is not described"),
        ("board=h1-.-.-.-.-.-.-.-.-.", "board: 10 rows are too many"),
        ("board=h........1", "board: 10 columns are too many"),
        ("board=h0", "board: \"0\" is no square"),
        ("board=h1&target=j1", "target: \"j1\" is beyond the largest board; give a1 to i9"),
        ("board=h1&target=a10", "target: \"a10\" is beyond"),
        ("board=h1&water=b1,pond", "water: \"pond\" is no square"),
        ("board=h1&mobs=rat:0", "mobs: HP \"0\" is out of range"),
        ("board=h1&mobs=rat:3:4", "mobs: \"rat:3:4\" has too many numbers"),
        ("board=h1&mobs=rat:pets", "did you mean pet?"),
    ] {
        let refusal = refusal(&format!("remixed/lightning/?{query}"));
        assert!(refusal.contains(message), "{query}: {refusal}");
    }
}

#[test]
fn boards_are_read_as_people_type_them() {
    let typed = fight("water=D1&water=c1,d1&mobs=Gnoll+Scout:PET:5&target=E1&board=H…1-.....");
    assert_eq!(typed.link, "remixed/lightning/?board=h...1-.&mobs=gnoll:5:pet&water=c1,d1&target=e1");
}
