//! Links that are wrong, and the clues that an editor offers.

use crate::support::reading::fixes;
use crate::support::{answer, refusal, snapshot};
use crate::{notebook, wand_odds};
use strum::VariantArray;
use zapwise_mechanics::Link;
use zapwise_mechanics::nethack::identify::{Notebook, menu, words};
use zapwise_mechanics::rules::nethack::engrave::Setting;
use zapwise_mechanics::rules::nethack::identify::{Clue, PriceSeen, Sight, ZapTarget};
use zapwise_mechanics::rules::nethack::price::Trade;
use zapwise_mechanics::rules::nethack::{Look, Version, Wand};

#[test]
fn conflicts_offer_fixes_that_work() {
    for (query, wanted) in [
        ("3.6.7/identify/?oak=quoted:113", "Charisma 16 to 17"),
        ("3.6.7/identify/?oak=quoted:113:cha11:no-dupe", "Charisma 16 to 17"),
        ("3.6.7/identify/?oak=offered:58", "Tourist or dunce prices"),
        ("3.6.7/identify/?oak=offered:250&dupe=true", "ordinary prices"),
        ("3.6.7/identify/?oak=offered:87", "NetHack 3.4.3"),
        ("3.4.3/identify/?oak=offered:250,engrave:silent", "oak was already used, or empty"),
        ("3.4.3/identify/?oak=engrave:ice-cubes&known=cold", "cold is not under another look"),
        ("3.4.3/identify/?oak=engrave:fights&tin=engrave:fights", "drop oak's \"engraved: it fights you\""),
    ] {
        let offered = fixes(&format!("nethack-{query}"));
        assert!(offered.iter().any(|fix| fix.0 == wanted), "{query}: {offered:?}");
        offered.iter().for_each(|fix| drop(answer(&fix.1)));
    }
    let crowded =
        refusal("nethack-3.4.3/identify/?oak=engrave:bugs-stop&tin=engrave:bugs-stop&zinc=engrave:bugs-stop");
    assert!(crowded.contains("oak, tin and zinc can only be sleep or death"), "{crowded}");
}

#[test]
fn slips_are_named_and_mended() {
    for (query, mended) in [
        ("oak=quoted:200,engrave:vanish:bare", "oak=quoted:200,engrave:vanishes:bare"),
        ("oka=quoted:200", "oak=quoted:200"),
        ("oak=worked:99", "oak=worked:15"),
        ("oak=seen:twice", "oak=seen"),
    ] {
        let offered = fixes(&format!("nethack-3.4.3/identify/?{query}"));
        assert_eq!(offered[0].1, format!("nethack-3.4.3/identify/?{mended}"));
    }
    assert!(refusal("nethack-3.4.3/identify/?redwood=seen").contains("only in NetHack 5.0.0"));
    assert!(refusal("nethack-3.4.3/identify/?oak=quoted").contains("needs more"));
    assert!(refusal("nethack-3.4.3/identify/?oak-99=seen").contains("2 to 20"));
}

#[test]
fn a_slip_for_a_parameter_is_not_taken_for_a_look() {
    assert!(refusal("nethack-3.4.3/identify/?oak=seen&charsima=11").contains("did you mean charisma?"));
    assert_eq!(
        answer("nethack-3.4.3/identify/?seed=4&oak=seen").link,
        "nethack-3.4.3/identify/?oak=seen&seed=4"
    );
}

#[test]
fn every_clue_on_offer_can_be_true_and_survives_a_link() {
    let oak = Look::Oak.into();
    for &version in Version::VARIANTS {
        // A new wand is never made with 9 or 10 charges, but a used one can have them.
        let used = notebook(version, "oak=used&charisma=9");
        let mut clues: Vec<Clue> =
            menu::rarer(version.into()).into_iter().flat_map(|(_, clues)| clues).collect();
        clues.extend(menu::engravings(version).map(|result| Clue::Engraved(result, Setting::default())));
        clues.extend((1..=15).flat_map(|uses| [Clue::Worked(uses), Clue::EmptyAfter(uses)]));
        clues.extend(Wand::all(version).map(Clue::Is));
        for target in menu::targets(version) {
            clues.extend(
                menu::sights(&used, oak, target).into_iter().map(|sight| Clue::Zapped(target, sight)),
            );
        }
        for trade in [Trade::Buy, Trade::Sell] {
            clues.extend(
                menu::prices(&used, oak, trade)
                    .into_iter()
                    .map(|price| Clue::priced(trade, PriceSeen::at(price))),
            );
        }
        for clue in clues {
            let mut noted = used.clone();
            noted.note(oak, clue);
            assert!(wand_odds(&noted).is_ok(), "{}", noted.link());
            assert_eq!(Notebook::from_link(&noted.link()).as_ref(), Ok(&noted));
            assert_eq!(noted.link().canonical(), noted.link());
        }
    }
}

#[test]
fn only_what_the_other_clues_allow_is_on_offer() {
    let oak = Look::Oak.into();
    let vanished = notebook(Version::V367, "oak=engrave:vanishes,quoted:200&charisma=8");
    // Base 150 or 200, a third more at Charisma 8, and perhaps a third more again.
    assert_eq!(menu::prices(&vanished, oak, Trade::Buy), [200, 267, 356]);
    let vanished = notebook(Version::V367, "oak=engrave:vanishes");
    assert!(menu::prices(&vanished, oak, Trade::Buy).is_empty());
    assert_eq!(menu::sights(&vanished, oak, ZapTarget::PlainMonster), [Sight::Nothing, Sight::Vanishes]);
}

#[test]
fn whole_answers() {
    insta::assert_snapshot!("untested", snapshot("nethack-3.6.7/identify/?oak=seen"));
    let two = "nethack-3.4.3/identify/?oak=engrave:bugs-stop&tin=quoted:200,engrave:vanishes&known=fire&charisma=11";
    insta::assert_snapshot!("two_looks", snapshot(two));
    insta::assert_snapshot!(
        "no_charisma",
        snapshot("nethack-5.0.0/identify/?unnamed=quoted:150,engrave:silent")
    );
}

#[test]
fn a_list_of_carried_wands_takes_inventory_lines() {
    let lines = "Wands f - a wand of fire (0:4) g - a wand of cold named x (1:2) (unpaid, 175 zorkmids) u - a wand of lightning";
    let link = Link::parse("nethack-5.0.0/identify/").unwrap();
    let with = |wands: &str| {
        let mut link = link.clone();
        link.set("wands", wands);
        link.question()
    };
    assert_eq!(with(lines).unwrap().link.query(), "wands=fire:4,cold:2,lightning");
    assert!(with("f - an oak wand").unwrap_err().to_string().contains("goes in the notebook"));
}

#[test]
fn a_unique_target_is_named_as_in_the_game() {
    // Both are G_UNIQ in monst.c, and only Medusa is M2_PNAME.
    for (slug, name) in [("medusa", "Medusa"), ("oracle", "the Oracle"), ("troll", "a troll")] {
        let notebook = notebook(Version::V367, &format!("oak=zap:{slug}:nothing"));
        assert_eq!(words::clue(&notebook.wands[0].clues[0]), format!("zapped at {name}: nothing"));
    }
}
