//! GnollHack, Remixed, and words that belong to another game.

use super::{assert_first, links};
use zapwise_mechanics::Game::{GnollHack, NetHack343, NetHack367, NetHack500, Remixed};

#[test]
fn a_version_or_another_game_is_found_when_named_or_needed() {
    assert_first(
        NetHack343,
        &[
            ("3.6", "/nethack-3.6.7/"),
            ("NetHack 3.7", "/nethack-5.0.0/"),
            ("fire vs troll 5.0", "/nethack-5.0.0/zap/?wand=fire&monster=troll"),
            ("3.6.7 /oW", "/nethack-3.6.7/wands/wishing/"),
            ("stasis", "/nethack-5.0.0/wands/stasis/"),
            ("magic arrow", "/gnollhack/spells/magic-arrow/"),
            ("remixed dungeon lightning", "/remixed/wands/lightning/"),
            ("gnome leader", "monsters/gnome-lord/"),
        ],
    );
    assert_first(NetHack500, &[("succubus", "monsters/amorous-demon/")]);
}

#[test]
fn a_reagent_leads_to_what_it_mixes() {
    let ginseng = "spells/?component=ginseng-root";
    assert_first(
        GnollHack,
        &[
            ("ginseng", ginseng),
            ("a ginseng root", ginseng),
            ("what is ginseng for?", ginseng),
            ("guano", "spells/?component=clump-of-bat-guano"),
            ("cockatrice", "monsters/cockatrice/"),
            ("what can I cast", "spells/?only=castable"),
            ("cantrip", "spells/?max-level=0"),
            ("heal", "spells/healing/"),
        ],
    );
}

#[test]
fn remixed_finds_upgrades_bosses_and_chapters() {
    assert_first(
        Remixed,
        &[
            ("upgrade", "upgrade/"),
            ("scroll of upgrade", "upgrade/"),
            ("which wand should I upgrade?", "upgrade/"),
            ("goo", "mobs/goo/"),
            ("DM-300", "mobs/dm300/"),
            ("yog", "mobs/yogs-eye/"),
            ("prison", "upgrade/?chapter=prison"),
            ("which wand is this", "generate/"),
            ("necromancer", "wands/"),
        ],
    );
}

#[test]
fn a_word_means_what_it_does_in_the_players_game_and_otherwise_leads_to_another() {
    for game in [NetHack343, NetHack367, NetHack500] {
        assert_first(
            game,
            &[("upgrade", "recharge/"), ("ginseng", "/gnollhack/spells/?component=ginseng-root")],
        );
    }
    assert_first(
        GnollHack,
        &[("upgrade", "recharge/"), ("lich", "monsters/lich/"), ("tengu", "monsters/tengu/")],
    );
    assert_first(Remixed, &[("lich", "mobs/lich/"), ("tengu", "mobs/tengu/"), ("recharge", "charges/")]);
}

#[test]
fn gnollhack_finds_its_own_messages() {
    assert_first(
        GnollHack,
        &[
            ("Your concoction flares up, burning you!", "mix/"),
            ("You are too impaired to cast a spell.", "casting/"),
            ("Your fiery touch burns the jackal!", "attack/"),
            ("flind", "monsters/flind/"),
            ("wand of cold", "wands/cold/"),
        ],
    );
}

#[test]
fn messages_and_looks_do_not_lead_to_another_game() {
    for text in
        ["The bugs on the floor stop moving!", "The bolt of fire hits the troll!", "oak", "balsa wand", "267"]
    {
        let found = links(text, GnollHack);
        assert!(found.first().is_some_and(|link| link.starts_with("gnollhack/")), "{text}: {found:?}");
    }
    assert!(
        links("Your concoction flares up, burning you!", NetHack367)
            .iter()
            .all(|link| link.starts_with("nethack"))
    );
}

#[test]
fn a_remixed_player_stays_in_the_game_for_looks_and_prices() {
    let cases = [("what is this wand", "generate/"), ("identify wand", "generate/"), ("sell wand", "price/")];
    assert_first(Remixed, &cases);
}

#[test]
fn what_no_fight_takes_leads_to_its_own_page() {
    let cases = [
        ("Bless vs troll", "spells/bless/"),
        ("troll vs wand of digging", "wands/digging/"),
        ("light vs troll", "wands/light/"),
        ("healing vs troll", "attack/?spell=healing&monster=troll"),
    ];
    assert_first(GnollHack, &cases);
    assert!(links("bles vs troll", GnollHack).iter().all(|link| !link.contains("spell=bless")));
}

#[test]
fn a_question_about_a_spell_or_a_creature_leads_to_its_page() {
    assert_first(
        GnollHack,
        &[
            ("fireball mana cost", "spells/fireball/"),
            ("how much mana does magic arrow cost?", "spells/magic-arrow/"),
            ("mana cost", "spells/"),
            ("mana", "mana/"),
            ("best spell for a soldier ant", "monsters/soldier-ant/"),
        ],
    );
    assert_first(
        Remixed,
        &[
            ("best wand for Goo", "mobs/goo/"),
            ("best wand for DM-300", "mobs/dm300/"),
            ("best wand for the dwarf king", "mobs/king/"),
            ("best wand", "upgrade/"),
        ],
    );
    assert_first(NetHack367, &[("force bolt mana cost", "spells/force-bolt/")]);
}

#[test]
fn a_wand_at_the_terrain_needs_no_monster() {
    assert_first(
        NetHack367,
        &[
            ("cold at water", "wands/cold/?target=water"),
            ("digging down on a stair", "wands/digging/?target=stairs"),
            ("can I dig down on the stairs?", "wands/digging/?target=stairs"),
            ("striking at a drawbridge", "wands/striking/?target=drawbridge"),
            ("striking on iron bars", "wands/striking/?target=wall"),
            ("cold vs water demon", "zap/?wand=cold&monster=water-demon"),
        ],
    );
}

#[test]
fn what_was_typed_is_kept() {
    assert_first(
        GnollHack,
        &[
            ("The bugs on the floor stop moving!", "identify/?engraving=bugs-stop"),
            ("ice cubes", "identify/?engraving=ice-cubes"),
            ("mix fireball", "mix/?spell=fireball"),
        ],
    );
    let at_crab = "zap/?wand=firebolt&level=3&mob=crab";
    assert_first(
        Remixed,
        &[
            ("firebolt +3 vs crab", at_crab),
            ("+3 firebolt vs crab", at_crab),
            ("firebolt +3", "wands/firebolt/?level=3"),
            ("does amok work on Tengu", "zap/?wand=amok&mob=tengu"),
            ("upgrade wand of disintegration", "wands/disintegration/"),
        ],
    );
    let found = links("zaps to kill DM-300 with avalanche", Remixed);
    assert!(found.contains(&"remixed/zap/?wand=avalanche&mob=dm300".into()), "{found:?}");
}

#[test]
fn remixed_says_that_its_spells_are_not_covered() {
    let texts = ["necromancy spells", "summon deathling", "heal spell", "battlemage wand melee"];
    assert_first(Remixed, &texts.map(|text| (text, "wands/")));
}

#[test]
fn a_monsters_zap_leads_to_its_own_tool() {
    assert_first(
        NetHack367,
        &[
            ("what happens if a troll zaps me with cold", "zapped/?wand=cold&monster=troll"),
            ("a fire giant zaps me with cold", "zapped/?wand=cold&monster=fire-giant"),
            ("zapped by a wand of death", "zapped/?wand=death"),
            ("Death zaps me with a wand of death", "zapped/?wand=death&monster=death"),
        ],
    );
}
