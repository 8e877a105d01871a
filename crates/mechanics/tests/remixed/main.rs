//! Remixed Dungeon's tools.

#[path = "../support/mod.rs"]
mod support;

mod brute_force;
mod lightning;
mod upgrade;
mod wands;

#[test]
fn whole_answers() {
    for (name, link) in [
        (
            "lightning_pool",
            "lightning/?board=..121-h111-...1&mobs=gnoll,shaman&level=4&water=c1,d1,c2,d2&target=b2&hero-hp=12",
        ),
        ("lightning_pet", "lightning/?board=.-h.2.1-...11-.&mobs=crab,gnoll:pet&target=e2"),
        ("zap_firebolt", "zap/?wand=firebolt&level=2&mob=brute&depth=12"),
        ("zap_avalanche", "zap/?wand=avalanche&level=3&mob=gnoll"),
        ("zap_poison", "zap/?wand=poison"),
        ("charges_mage", "charges/?wand=lightning&level=3&class=mage"),
        ("charges_cursed", "charges/?wand=magic-missile&ring-of-power=-1&class=mage"),
        ("price_buy", "price/?wand=lightning"),
        ("price_sell", "price/?wand=blink&level=2&deal=sell&identified=false"),
        ("generate", "generate/"),
        ("wand_firebolt", "wands/firebolt/?level=2"),
        ("wand_amok", "wands/amok/"),
        ("mobs", "mobs/"),
        ("upgrade_bare", "upgrade/"),
        ("upgrade_prison", "upgrade/?wands=magic-missile:3,firebolt:1,poison,lightning:2,blink&depth=7"),
        ("mob_goo", "mobs/goo/?wands=firebolt:2,slowness"),
        ("mob_skeleton", "mobs/skeleton/?level=3"),
    ] {
        insta::assert_snapshot!(name, support::snapshot(&format!("remixed/{link}")));
    }
}
