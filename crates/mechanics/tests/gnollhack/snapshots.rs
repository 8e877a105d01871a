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
    ("attack_armageddon", "attack/?spell=armageddon&skill=master"),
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
    (
        "monster_ranked",
        "monsters/silver-dragon/?spells=fire-bolt,force-bolt,sleep,knock&wands=cold,striking&arcane=skilled&xl=14&int=18&cha=10&depth=20&difficulty=expert",
    ),
    ("spells_by_reagent", "spells/?component=ginseng-root&wis=16&xl=5"),
    ("monster_geared", "monsters/angel/"),
    ("attack_geared", "attack/?wand=death&monster=angel&depth=20&skill=skilled&distance=2"),
    (
        "attack_turning",
        "attack/?spell=turn-undead&monster=human-zombie&xl=14&depth=8&distance=9&difficulty=expert&wis=18",
    ),
    ("wand_attack", "wands/fire/?skill=basic&cha=12"),
    ("wand_plain", "wands/wishing/?charges=3"),
    ("charges_fire", "charges/?wand=fire"),
    ("charges_wishing", "charges/?wand=wishing"),
    ("recharge_first", "recharge/?wand=sleep&scroll=blessed"),
    ("recharge_worn", "recharge/?wand=death&recharged=4&hero-hp=30"),
    ("price_buy", "price/?wand=fire&cha=10"),
    ("price_sell", "price/?wand=lightning&deal=sell&quality=elite&identified=true"),
    ("generate_deep", "generate/?depth=30"),
    ("generate_unset", "generate/"),
    ("identify_price", "identify/?price=233&cha=10&depth=12"),
    ("identify_engraving", "identify/?engraving=bugs-stop&depth=12"),
];

#[test]
fn whole_answers() {
    for (name, link) in LINKS {
        insta::assert_snapshot!(*name, support::snapshot(&format!("gnollhack/{link}")));
    }
}
