//! The notebook.

use super::{answered, empty, refusal};
use crate::support::answer;
use zapwise_mechanics::Game::{NetHack367, NetHack500};
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::paste::Pasted;

fn pasted(text: &str, notebook: &str, replies: &[&str]) -> Pasted {
    answered(text, &Saved::new(NetHack500, "", notebook), replies)
}

/// The notebook afterwards, readable.
fn notes(pasted: &Pasted) -> String {
    pasted.saved.notebook.replace("%40", "@")
}

#[track_caller]
fn assert_reads(text: &str, before: &str, after: &str) {
    let pasted = pasted(text, before, &[]);
    assert_eq!((notes(&pasted).as_str(), &pasted.questions[..]), (after, &[][..]), "{text}");
}

#[test]
fn shopkeepers_and_inventories_give_prices() {
    for (text, whereabouts) in [
        ("f - an oak wand (unpaid, 200 zorkmids)", "in-shop,letter:f"),
        ("f - an oak wand (unpaid, 200 Altarian Dollars).", "in-shop,letter:f"),
        ("f - an oak wand named from the mines (unpaid, 200 zorkmids)", "in-shop,letter:f"),
        ("f - a wand called oak: cancel/tele/+15 (unpaid, 200 zorkmids)", "in-shop,letter:f"),
        ("f - an oak wand (unpaid, 200\nzorkmids).", "in-shop,letter:f"),
        ("f - an oak wand 200 zorkmids", "in-shop,letter:f"),
        ("f - an oak wand {buy 200}", "letter:f"),
        ("\"For you, good sir; only 200 for this oak wand.\"", "in-shop"),
        ("“For you, most gracious lady; only 200 zorkmids for this oak wand.”", "in-shop"),
        ("You see here an uncursed oak wand (for sale, 200 zorkmids).", "in-shop"),
        ("An oak wand, price 200 zorkmids, finest quality.", "in-shop"),
        ("The oak wand will cost you 200 zorkmids.", "in-shop"),
        ("The list price of the oak wand is 200 zorkmids.", "in-shop"),
        ("An oak wand for 200 zorkmids.  Pay? [yn] (n)", "in-shop"),
        ("Fine goods for sale:\n\nan oak wand, 200 zorkmids\n--More--", "in-shop"),
    ] {
        assert_reads(text, "", &format!("oak=quoted:200,{whereabouts}"));
    }
    assert_reads("\"For you, scum; 267 zorkmids for this oak wand.\"", "", "oak=quoted:267:angry,in-shop");
    let offer = "Asidonhopo offers 75 gold pieces for your tin wand.  Sell it? [ynaq] (y)";
    assert_reads(offer, "", "tin=offered:75:asidonhopo");
    let recalled = "a tin wand {buy 150-200 sell 56-75}";
    assert_reads(recalled, "", "tin=quoted:150,offered:56,offered:75&tin-2=gone,quoted:200");
}

#[test]
fn wrapping_and_more_prompts_change_no_price() {
    let line = "\"For you, good sir; only 200 zorkmids for this oak wand.\"  f - an oak wand (unpaid, 200 zorkmids).";
    for at in 1..line.len() {
        let break_there = if line[at..].starts_with(' ') { "--More--\r\n" } else { "\n" };
        let notes = notes(&pasted(&[&line[..at], break_there, &line[at..]].concat(), "", &[]));
        assert!(notes.starts_with("oak=quoted:200") && notes.matches("quoted").count() == 1, "{at}: {notes}");
    }
}

#[test]
fn a_screenful_keeps_each_price_with_its_item() {
    let screen = "
     ------     Wands
     |....|     f - an oak wand
     |.@..|     g - a scroll labeled READ ME (unpaid, 133 zorkmids)
     ------     h - an oak wand (unpaid, 200 zorkmids)
                i - a wand of lightning (0:4) (unpaid, 175 zorkmids)
                j - a platinum wand named wand of death
                (end)";
    let after = "oak=seen,letter:f&oak-2=quoted:200,in-shop,letter:h&platinum=seen,letter:j&known=lightning&wands=lightning:4:@i";
    assert_reads(screen, "", after);
    assert_reads(
        "f - an oak wand.  You see here a whistle (for sale, 13 zorkmids).",
        "",
        "oak=seen,letter:f",
    );
}

#[test]
fn dashes_spaces_frames_and_colours_hide_no_wand() {
    for text in [
        "│g) wand of fire (0:4)             │",
        "g – a wand of fire (0:4)",
        "g\u{a0}-\u{a0}a\u{a0}wand\u{a0}of\u{a0}fire\u{a0}(0:4)",
    ] {
        assert_reads(text, "", "known=fire&wands=fire:4:@g");
    }
    assert_reads(
        "a\u{a0}-\u{a0}an\u{a0}oak\u{a0}wand\nb - an oak wand",
        "",
        "oak=seen,letter:a&oak-2=seen,letter:b",
    );
    let coloured = "f - an \u{1b}[33miron wand\u{1b}[0m (unpaid, \u{1b}[1m200\u{1b}[0m zorkmids)";
    assert_reads(coloured, "", "iron=quoted:200,in-shop,letter:f");
}

#[test]
fn engraving_messages_find_their_wands() {
    let log = "You write in the dust with a tin wand.  The bugs on the ground stop moving!
        The engraving on the floor vanishes!--More--
        You write in the dust with an oak wand.
        This zinc wand is a wand of fire!  You burn into the floor with a wand of fire.";
    assert_reads(log, "", "tin=engrave:bugs-stop&oak=engrave:vanishes&zinc=engrave:names-itself,is:fire");
    assert_reads("The engraving now reads: \"Elbereth\".", "", "unnamed=engrave:changes");
    assert_reads("A few ice cubes drop from the wand.", "tin=seen", "tin=engrave:ice-cubes");
    let lit = "What do you want to write with? [- ef or ?*] f\nA lit field surrounds you!\nYou write in the dust with a wand of light.";
    assert_reads(lit, "oak=letter:f", "oak=letter:f,engrave:names-itself,is:light");
}

#[test]
fn a_history_that_begins_in_a_test_gives_its_message_to_no_later_wand() {
    let log = "The bugs on the floor slow down!\nYou write in the dust with a tin wand.\nA few ice cubes drop from the wand.";
    assert_reads(log, "", "tin=engrave:ice-cubes");
}

#[test]
fn what_is_doubtful_is_asked_and_not_guessed() {
    let (text, two) = ("The bugs on the floor slow down!", "tin=seen&oak=seen");
    assert_eq!(notes(&pasted(text, two, &[])), two);
    assert_eq!(notes(&pasted(text, two, &["oak"])), "oak=engrave:bugs-slow&tin=seen");
    let silent = "You write in the dust with a balsa wand.--More--";
    assert_eq!(notes(&pasted(silent, "", &["no, and the floor"])), "balsa=engrave:silent:bare");
    let called = "i - a wand called no msg";
    assert_eq!(notes(&pasted(called, "", &["pine"])), "pine=seen,letter:i");
    assert_reads(called, "pine=seen,letter:i", "pine=seen,letter:i");
    let short = pasted("Izchak offers only 12 gold pieces for your oak wand.", "", &[]);
    assert!(notes(&short) == "oak=seen" && short.notes.iter().any(|line| line.contains("shopkeeper's gold")));
    assert!(refusal("The jackal vanishes!").contains("shows nothing"));
}

#[test]
fn a_zap_shows_only_what_comes_right_after_it() {
    let zap = |then: &str| format!("What do you want to zap? [ef or ?*] f\nIn what direction? h\n{then}");
    for (then, clues) in [
        ("The newt seems to be moving slower.", "zap:newt:slows"),
        ("The sleep ray bounces!", "asks-direction,is:sleep"),
        ("The gnome lord zaps a wand!\nThe gnome lord vanishes!", "asks-direction"),
        ("The wand hits you!", "asks-direction"),
    ] {
        assert_reads(&zap(then), "oak=letter:f", &format!("oak=letter:f,{clues}"));
    }
    let empty = "What do you want to zap? [ef or ?*] e\nNothing happens.";
    assert_reads(empty, "known=fire&wands=fire:@e", "known=fire&wands=fire:0:@e");
}

#[test]
fn carried_wands_keep_their_charges() {
    let wands = |text, before| pasted(text, before, &[]).saved.notebook_link().unwrap().get("wands").unwrap();
    let text = "g - an uncursed wand of fire (1:2)\nh - a wand of fire (0:0)\ni - a wand of sleep\nYou see here a wand of death (0:5).";
    assert_eq!(wands(text, "wands=fire:4,cold:3"), "fire:2:@g,cold:3,fire:0:@h,sleep:@i");
    assert_eq!(
        wands("i - a wand of sleep\nj - a wand of sleep (0:4)", "wands=sleep:5"),
        "sleep:4:@j,sleep:@i"
    );
    assert_eq!(wands("u - a wand of lightning", "wands=lightning:3"), "lightning:3:@u");
    assert_eq!(wands("g - a wand of fire (0:4)\ng - a wand of fire (0:0)", ""), "fire:0:@g");
    assert_eq!(wands("f - a cursed wand of fire", "wands=fire:4"), "fire:4:cursed:@f");
    assert_eq!(wands("f - an uncursed wand of fire", "wands=cursed-fire:4"), "fire:4:@f");
    let details = pasted("g - a wand of fire (0:0)", "known=fire&wands=fire:4", &[]).details;
    assert_eq!(details, ["Wand of fire: 0 charges (had 4 charges)"]);
}

#[test]
fn a_whole_list_of_wands_shows_which_are_gone() {
    let before = "oak=engrave:vanishes,letter:f&tin=quoted:200,in-shop,letter:g&known=cold,fire&wands=fire:4:@h,cold:3:@i";
    let list = "Wands\ng - a tin wand\nk - a wand of fire (0:1)";
    let after = "tin=quoted:200,letter:g&oak=engrave:vanishes,gone&known=cold,fire&wands=fire:1:@k";
    assert_reads(&format!("{list}\n(end)"), before, after);
    assert!(notes(&pasted(&format!("{list}\n(1 of 2)"), before, &[])).ends_with("cold:3:@i,fire:1:@k"));
    assert_reads(
        "You bought a tin wand for 200 gold pieces.",
        "tin=quoted:200,in-shop,letter:g",
        "tin=quoted:200,letter:g",
    );
    assert_reads("You sold a tin wand for 75 gold pieces.", "tin=seen,letter:g", "tin=seen,gone");
    assert_reads("You drop a wand of cold (0:3).", "known=cold&wands=cold:3:@i", "known=cold");
}

#[test]
fn a_history_does_not_undo_a_later_inventory() {
    let before = "oak=quoted:200,letter:f&known=fire&wands=fire:1:@g";
    assert_reads("f - an oak wand (unpaid, 200 zorkmids).\ng - a wand of fire (0:6).", before, before);
}

#[test]
fn a_type_that_becomes_known_finds_its_look() {
    let text = "f - a wand of sleep (0:5)";
    for before in ["oak=is:sleep", "oak=engrave:bugs-stop,quoted:175&charisma=11"] {
        let saved = pasted(text, before, &[]).saved;
        assert!(saved.notebook.contains("is:sleep,gone") && !saved.notebook.contains("known"), "{saved:?}");
        answer(&saved.notebook_link().unwrap().to_string());
    }
    let before = "oak=engrave:bugs-stop,letter:f";
    assert_eq!(pasted(text, before, &[]).questions[0].text, "Which wand turned out to be sleep?");
    assert_eq!(
        notes(&pasted(text, before, &["the oak"])),
        "oak=engrave:bugs-stop,gone,is:sleep&wands=sleep:5:@f"
    );
    assert_reads("Wands\n  wand of sleep (oak)", before, "oak=engrave:bugs-stop,letter:f,is:sleep");
    assert_reads("You see here a wand of light.", "oak=is:lightning", "oak=is:lightning&known=light");
}

#[test]
fn a_new_price_after_charisma_changes_is_for_the_same_wand() {
    let shop = |price, charisma| {
        format!(
            "You see here an oak wand (for sale, {price} zorkmids).\nSt:9 Dx:9 Co:9 In:9 Wi:9 Ch:{charisma}"
        )
    };
    let first = answered(&shop(200, 11), &empty(NetHack500), &[]);
    let second = answered(&shop(150, 16), &first.saved, &[]);
    assert_eq!(notes(&second), "oak=quoted:200:cha11:no-dupe,in-shop,quoted:150&charisma=16");
}

/// Texts of NetHack 3.6.6, pasted in turn. None may bring a question.
#[track_caller]
fn in_turn(texts: &[&str]) -> Saved {
    texts.iter().fold(empty(NetHack367), |saved, text| {
        let pasted = answered(text, &saved, &[]);
        assert_eq!(pasted.questions, []);
        pasted.saved
    })
}

#[track_caller]
fn clues(texts: &[&str], name: &str) -> String {
    in_turn(texts).notebook_link().unwrap().get(name).unwrap()
}

const PACK: &str = include_str!("../../screens/valkyrie-pack.txt");
const HISTORY: &str = include_str!("../../screens/valkyrie-history.txt");

#[test]
fn an_engraving_with_no_text_spends_a_charge_and_shows_nothing() {
    assert_eq!(clues(&[PACK, HISTORY], "iron"), "letter:g,worked:1");
    assert_eq!(clues(&[PACK, "The iron wand glows, then fades."], "iron"), "letter:g,worked:1");
}

#[test]
fn each_use_in_a_history_counts_once() {
    // An engraving, a zap with no direction, and a zap.
    for texts in [&[PACK, HISTORY][..], &[PACK, HISTORY, HISTORY], &[PACK, &HISTORY.repeat(2)]] {
        assert_eq!(clues(texts, "runed"), "letter:f,engrave:ice-cubes,asks-direction,worked:3");
    }
    let charged = HISTORY.replace("use or apply", "charge");
    assert!(!clues(&[PACK, &charged], "runed").contains("worked"));
}

#[test]
fn a_wand_is_gone_once_it_turns_to_dust_or_both_pages_lack_it() {
    let before = "c - a wand of opening (0:4)\no - a wand of wishing (0:3)";
    let pages =
        [include_str!("../../screens/pack-page-1.txt"), include_str!("../../screens/pack-page-2.txt")];
    assert!(clues(&[before, pages[1]], "wands").contains("wishing"));
    assert_eq!(clues(&[before, &pages.concat()], "wands"), "opening:4:@c");
    let dust = "s - a ring mail.  The wand of wishing turns to dust.";
    assert_eq!(clues(&[before, dust], "wands"), "opening:4:@c");
}

#[test]
fn discoveries_without_wands_say_so() {
    assert!(refusal(include_str!("../../screens/discoveries-page-1.txt")).contains("has no wands"));
}

#[test]
fn a_page_that_proves_no_wand_gone_says_so() {
    let before = "known=cold,fire&wands=fire:4:@h,cold:3:@i";
    let (first, last) = ("Wands\nh - a wand of fire (0:4)\n(1 of 2)", "Tools\nk - a lamp\n(2 of 2)");
    for page in [first, last] {
        let pasted = pasted(page, before, &[]);
        assert!(notes(&pasted).contains("cold:3") && pasted.notes[0].contains("only part"), "{pasted:?}");
    }
    let together = pasted(&format!("{first}\n{last}"), before, &[]);
    assert!(!notes(&together).contains("cold:3") && together.notes.is_empty(), "{together:?}");
    assert!(pasted(first, "", &[]).notes.is_empty());
}

#[test]
fn a_missing_page_may_hold_more_wands() {
    let pages = "Wands\nh - a wand of fire (0:4)\n(1 of 3)\nTools\nk - a lamp\n(3 of 3)";
    assert!(notes(&pasted(pages, "known=cold&wands=cold:3:@i", &[])).contains("cold:3"));
}

#[test]
fn an_engraving_under_an_unknown_letter_may_go_to_any_look_that_fits() {
    let history = "What do you want to write with? [- qt or ?*] t\nThe engraving now reads: \"x\".";
    let before = "uranium=engrave:vanishes";
    let options = &pasted(history, before, &[]).questions[0].options;
    assert!(!options.contains(&"uranium".into()), "{options:?}");
    let noted = pasted(history, before, &["iron"]).saved.notes().unwrap();
    assert_eq!(noted.get("iron").unwrap(), "letter:t,engrave:changes");
}

#[test]
fn a_wand_that_names_itself_has_spent_a_charge_of_the_one_that_is_carried() {
    let history = "What do you want to write with? [- p or ?*] p\nThis tin wand is a wand of digging!\n\
                   You engrave in the floor with a wand of digging.";
    let once = pasted(history, "known=digging&wands=digging:@p", &[]);
    assert!(notes(&once).ends_with("wands=digging:spent-1:@p"), "{once:?}");
    assert_eq!(pasted(history, &once.saved.notebook, &[]).saved, once.saved);
}
