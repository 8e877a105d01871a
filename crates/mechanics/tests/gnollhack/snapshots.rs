//! Whole answers, so that no hazard or assumption is lost unnoticed.

use crate::support;

const LINKS: &[(&str, &str)] = &[
    ("cast_armoured", "cast/?spell=force-bolt&skill=basic&xl=6&int=16&wearing=ring-mail,helmet"),
    ("cast_stunned", "cast/?spell=healing&wis=14&hero=stunned"),
    (
        "attack_rebound",
        "attack/?spell=lightning-bolt&monster=soldier-ant&difficulty=expert&skill=skilled&xl=10&depth=8&distance=2&wall=4&hero-hp=28&int=17",
    ),
    ("attack_unset", "attack/?wand=fire&monster=troll&distance=3"),
    ("attack_healing", "attack/?spell=healing&casts=3"),
    (
        "volley_short",
        "volley/?spell=force-bolt&monster=owlbear&difficulty=expert&max-mana=40&mana=20&xl=5&int=17&depth=5&distance=4",
    ),
    ("volley_unset", "volley/?spell=magic-arrow&monster=jackal"),
    ("learn_uncursed", "learn/?spell=fire-storm&xl=4&int=14"),
    ("learn_cursed", "learn/?spell=wish&book=cursed"),
    ("mix_safe", "mix/?spell=fireball&batches=2"),
    ("mix_confused", "mix/?spell=fireball&hero=confused&difficulty=expert&hero-hp=15"),
    ("mana_given", "mana/?xl=14&int=18&wis=12&wearing=ring-of-wizardry"),
    ("mana_unset", "mana/?role=priest"),
    ("regen_plain", "regen/?max-mana=60&mana=10"),
    ("regen_rapid", "regen/?max-mana=200&regeneration=rapid&turns=30"),
    ("spell_attack", "spells/fireball/?skill=skilled&xl=9&int=18"),
    ("spell_plain", "spells/knock/"),
    ("school", "schools/healing/?wis=14&xl=4"),
    ("monster", "monsters/silver-dragon/?xl=14&depth=20"),
];

#[test]
fn whole_answers() {
    for (name, link) in LINKS {
        insta::assert_snapshot!(*name, support::snapshot(&format!("gnollhack/{link}")));
    }
}
