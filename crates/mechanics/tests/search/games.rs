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
