use super::{answer, chance, decision, items, refusal, rows, verdict, warnings};
use crate::support::{assert_close, assert_sampler_agrees};
use zapwise_mechanics::answer::Block;

const ARMOURED: &str = "cast/?spell=force-bolt&skill=basic&xl=6&int=16&wearing=ring-mail,helmet";

#[test]
fn the_waterfall_shows_each_term() {
    let Block::Waterfall(terms) = &answer(ARMOURED).sections[1].blocks[0] else { panic!("no waterfall") };
    let values: Vec<i32> = terms.iter().map(|term| term.1).collect();
    assert_eq!(values, [-130, -50, 240, 100, 3, -90, -30]);
    assert_eq!(terms[5].0, "Ring mail");
}

#[test]
fn it_names_the_least_change_of_each_kind() {
    assert_eq!(
        items(&answer(ARMOURED), "What would help"),
        ["The ring mail off|100%", "Skilled rank|100%", "Intelligence 20|100%", "The helmet off|73%"]
    );
    assert_eq!(decision(ARMOURED), "Take off the suit");
    assert_eq!(
        verdict(ARMOURED),
        "Your ring mail is why: force bolt fails 57% of the time, and 0% without it."
    );
    assert_eq!(
        items(&answer("cast/?spell=healing&wis=14&xl=4"), "What would help")[..2],
        ["Basic rank|100%", "Wisdom 19|100%"]
    );
    assert_eq!(decision("cast/?spell=wish&skill=restricted&int=18"), "Beyond you for now");
    assert!(verdict("cast/?spell=force-bolt&int=19&wearing=dunce-cap").starts_with("Your dunce cap is why"));
}

#[test]
fn levels_are_advised_only_where_a_few_make_it_certain() {
    // -130 - 150 + 15 × 12 + 200, less 8, and 3/4 of the level: 98 at level 8, and 100 at level 11.
    let link = "cast/?spell=fireball&skill=skilled&int=12&penalty=8";
    assert!(items(&answer(&format!("{link}&xl=8")), "What would help").contains(&"Level 11|100%".into()));
    let far_off = items(&answer(&format!("{link}&xl=2")), "What would help");
    assert!(far_off.iter().all(|plan| !plan.starts_with("Level")), "{far_off:?}");
}

#[test]
fn an_unset_pool_gives_a_range_of_mana_regained() {
    // Without regeneration a pool refills in 240 turns, so 48 give a fifth of 15 to 500.
    assert!(verdict("regen/?turns=48").contains("you have 3 to 99 after 48 turns"));
    assert_eq!(answer("regen/?turns=48").unset, ["max-mana"]);
    assert!(answer("regen/?max-mana=100").unset.is_empty());
}

#[test]
fn it_names_two_changes_where_one_will_not_do() {
    // The sum is -74. The mail gives 150 back and the shield 90, so the helmet can stay.
    let link = "cast/?spell=fireball&skill=skilled&xl=9&int=18&wearing=helmet,chain-mail,small-shield";
    assert_eq!(items(&answer(link), "What would help")[0], "The chain mail and small shield off|100%");
    // The sum is -418. Grand master adds 500, and 13 more for level 10; a point of Intelligence adds 15.
    let link = "cast/?spell=wish&xl=10&int=14&cha=10";
    assert_eq!(items(&answer(link), "What would help")[0], "Grand master rank and Intelligence 15|100%");
}

#[test]
fn an_unset_attribute_gives_a_range() {
    // -80, and 15 for each point from 8 up.
    assert!(
        verdict("cast/?spell=magic-arrow&xl=1")
            .contains("40% to 100% of the time, depending on your Intelligence")
    );
    assert_eq!(decision("cast/?spell=wish"), "Give your Intelligence");
    assert_eq!(answer("mana/?xl=5&int=12").unset, ["wis"]);
}

#[test]
fn the_formula_takes_its_own_inputs() {
    // -130 + 0 + 180 + 0 + 0, then the items.
    assert_close(chance("cast/?level=C&school=arcane&int=12&penalty=30&bonus=5", "cast"), 0.25);
    assert_close(chance("cast/?level=c&school=healing&wis=8&penalty=30", "cast"), 0.4);
    assert!(refusal("cast/?level=3").starts_with("school:"));
    assert!(refusal("cast/?spell=healing&level=3").contains("not both"));
}

#[test]
fn two_outfits_stand_side_by_side() {
    let both = answer(&format!("{ARMOURED}&other=mithril-ring-mail"));
    assert_eq!(
        rows(&both, "Two outfits"),
        ["ring mail, helmet|16|0|-120|43%", "mithril ring mail|16|0|-51|100%"]
    );
}

#[test]
fn states_stop_a_cast_with_the_games_words() {
    for (state, message) in [
        ("confused", "You fail to cast the spell correctly."),
        ("stunned,confused", "You are too impaired to cast a spell."),
        ("cancelled", "Your magic is not flowing properly to allow for casting a spell."),
        ("silenced", "You are unable to chant"),
        ("strangled", "You are unable to chant"),
    ] {
        let answer = answer(&format!("cast/?spell=magic-arrow&int=18&hero={state}"));
        assert!(!answer.odds.chance("cast").possible());
        assert!(answer.messages[0].0.starts_with(message), "{state}");
    }
}

#[test]
fn bad_input_is_named() {
    let two_suits = refusal("cast/?spell=fireball&wearing=plate-mail,helmet,chain-mail");
    assert!(two_suits.starts_with("wearing: plate mail and chain mail"), "{two_suits}");
    assert!(
        refusal("mana/?wearing=ring-of-power,ring-of-power,ring-of-wizardry").contains("ring slot holds 2")
    );
    assert!(refusal("cast/?spell=firebal").starts_with("spell: no \"firebal\""));
    assert!(refusal("cast/?spell=fireball&wis=26").starts_with("wis: \"26\" is out of range"));
    assert!(refusal("cast/?spell=fireball&wearing=helmet:99").starts_with("wearing: the enchantment"));
    assert!(refusal("regen/?max-mana=10&mana=11").starts_with("mana:"));
    assert!(refusal("mix/?spell=holy-word").contains("no components"));
}

#[test]
fn outfits_are_read_as_the_game_lists_them() {
    let link = answer(
        "cast/?spell=dig&wearing=an uncursed %2B3 Helm of Brilliance,leather armour:0,a -1 ring of power",
    )
    .link;
    assert_eq!(link, "gnollhack/cast/?spell=dig&wearing=helm-of-brilliance:3,leather-armor,ring-of-power:-1");
    answer("cast/?spell=dig&wearing=staff-of-fire,small-shield,ring-of-power,ring-of-power");
}

#[test]
fn teachers_charge_by_level_and_charisma() {
    // A level 1 book is worth 48: a third more unseen, and doubled by a priest.
    assert_eq!(
        rows(&answer("learn/?spell=healing&cha=12"), "From a teacher"),
        ["Any temple priest|always|128"]
    );
    // A level 5 book is worth 152: × 4/3 unseen, × 1/2 for Charisma, × 2/3 from the Oracle.
    assert_eq!(rows(&answer("learn/?spell=telepathy&cha=19"), "From a teacher"), ["The Oracle|sometimes|68"]);
}

#[test]
fn a_book_warns_as_the_game_does() {
    // 14 + 8 + 4 - 12 = 14.
    let answer = answer("learn/?spell=fire-storm&xl=4&int=14");
    assert_eq!(answer.messages[0].0, "This spellbook seems somewhat difficult to comprehend. Continue?");
}

#[test]
fn a_failed_mix_can_kill() {
    // 2 times in 3 it fails; 3d6 of 18 kills, and 17 if it explodes, at 78%.
    let link = "mix/?spell=fireball&hero=confused&difficulty=expert&hero-hp=18";
    assert_close(chance(link, "hero-killed"), 2.0 / 3.0 * (1.0 + 3.0 * 0.78) / 216.0);
    assert_eq!(answer("mix/?spell=fireball&components=wrong").unset, ["hero-hp", "difficulty"]);
    assert!(warnings("mix/?spell=fireball&components=wrong&difficulty=expert").contains("at 19 hit points"));
    // The burn is 5d6, or 1 more, however few hit points are left.
    assert!(
        verdict("mix/?spell=cone-of-cold&components=wrong&difficulty=expert&hero-hp=15")
            .contains("5 to 31 damage")
    );
}

#[test]
fn the_sampler_agrees() {
    for link in [
        "cast/?spell=healing&wis=14",
        "mana/?xl=9&int=17&wearing=ring-of-wizardry",
        "learn/?spell=wish&book=cursed&hero=enhanced-vision",
        "mix/?spell=portal&hero=stunned&luck=7&difficulty=adept&hero-hp=15",
    ] {
        assert_sampler_agrees(&format!("gnollhack/{link}"), 20_000);
    }
}

#[test]
fn a_wizard_has_enhanced_vision_from_level_14() {
    let learn = |query: &str| answer(&format!("learn/?spell=wish&{query}"));
    let learned = |query| learn(query).odds.chance("learned").yes;
    assert_close(learned("xl=14&int=16&role=wizard"), 1.0);
    assert_close(learned("xl=13&int=16&role=wizard"), 0.85);
    assert_close(learned("xl=14&int=16&role=priest"), 0.9);
    // An omitted role is not a Wizard's.
    assert_close(learned("xl=14&int=16"), 0.9);
    assert!(learn("xl=14&int=16").unset.iter().any(|name| name == "role"));
}

#[test]
fn things_that_change_nothing_may_be_listed_and_lenses_help_to_read() {
    let bare = "cast/?spell=force-bolt&skill=basic&xl=6&int=10";
    let listed = format!("{bare}&wearing=quarterstaff,lenses,ring-of-regeneration,amulet-of-reflection");
    assert_close(chance(&listed, "cast"), 0.73);
    // 14 + 8 + 4 - 12, and 2 for enhanced vision.
    assert_close(chance("learn/?spell=fire-storm&xl=4&int=14&wearing=lenses", "learned"), 0.8);
}
