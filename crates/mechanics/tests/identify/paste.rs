//! Text as the three versions print it.

use crate::notebook;
use zapwise_mechanics::Link;
use zapwise_mechanics::nethack::identify::paste;
use zapwise_mechanics::rules::nethack::Version::V500;

struct Outcome {
    link: Link,
    understood: Vec<String>,
    unread: Vec<String>,
}

fn pasted(text: &str, query: &str) -> Outcome {
    let mut notebook = notebook(V500, query);
    let pasted = paste::read(text, V500).unwrap();
    let understood = notebook.take(&pasted.findings).lines();
    Outcome { link: notebook.link(), understood, unread: pasted.unread }
}

#[track_caller]
fn assert_reads(text: &str, query: &str) {
    let pasted = pasted(text, "");
    assert_eq!((pasted.link.query().as_str(), pasted.unread), (query, vec![]));
    pasted.link.question().unwrap();
}

#[test]
fn shopkeepers_and_inventories_give_prices() {
    for text in [
        "f - an oak wand (unpaid, 200 zorkmids)",
        "\"For you, good sir; only 200 for this oak wand.\"",
        "“For you, most gracious lady; only 200 zorkmids for this oak wand.”",
        "You see here an uncursed oak wand (for sale, 200 zorkmids).",
        "An oak wand, price 200 zorkmids, finest quality.",
        "The oak wand will cost you 200 zorkmids.",
        "The list price of the oak wand is 200 zorkmids.",
        "f - an oak wand {buy 200}",
        "f - an oak wand named from the mines (unpaid, 200 zorkmids)",
        "f - a wand called oak: cancel/tele/+15 (unpaid, 200 zorkmids)",
    ] {
        assert_reads(text, "oak=quoted:200");
    }
    assert_reads("\"For you, scum; 267 zorkmids for this oak wand.\"", "oak=quoted:267:angry");
    assert_reads(
        "Asidonhopo offers 75 gold pieces for your tin wand.  Sell it? [ynaq] (y)",
        "tin=offered:75:asidonhopo",
    );
    assert_reads(
        "a tin wand {buy 150-200 sell 56-75}",
        "tin=quoted:150,offered:56,offered:75&tin-2=quoted:200",
    );
}

#[test]
fn wrapping_and_more_prompts_change_nothing() {
    let line = "\"For you, good sir; only 200 zorkmids for this oak wand.\"  f - an oak wand (unpaid, 200 zorkmids).";
    for at in 1..line.len() {
        let break_there = if line[at..].starts_with(' ') { "--More--\r\n" } else { "\n" };
        assert_eq!(
            pasted(&[&line[..at], break_there, &line[at..]].concat(), "").link.query(),
            "oak=quoted:200",
            "{at}"
        );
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
                j - a platinum wand
                (end)";
    let pasted = pasted(screen, "");
    assert_eq!(
        pasted.link.query(),
        "oak=seen&oak-2=quoted:200&platinum=seen&known=lightning&wands=lightning:4"
    );
    assert_eq!(pasted.unread.len(), 3);
    assert!(pasted.unread[1].contains("READ ME"));
}

#[test]
fn engraving_messages_find_their_wands() {
    let log = "You write in the dust with a tin wand.  The bugs on the ground stop moving!
        The engraving on the floor vanishes!--More--
        You write in the dust with an oak wand.
        This zinc wand is a wand of fire!  You burn into the floor with a wand of fire.";
    assert_reads(log, "tin=engrave:bugs-stop&oak=engrave:vanishes&zinc=is:fire");
    assert_reads("The engraving now reads: \"Elbereth\".", "unnamed=engrave:changes");
    assert_eq!(
        pasted("A few ice cubes drop from the wand.", "tin=seen&oak=seen").link.get("tin").unwrap(),
        "engrave:ice-cubes"
    );
}

#[test]
fn what_is_doubtful_is_reported_and_not_guessed() {
    for (text, query) in [
        ("Izchak offers only 12 gold pieces for your oak wand.", "oak=seen"),
        ("a - an oak wand\nb - a tin wand\nThe bugs on the floor slow down!", "oak=seen&tin=seen"),
        ("f - an oak wand.  You see here a whistle (for sale, 13 zorkmids).", "oak=seen"),
        ("Izchak offers only 8 gold pieces for your oak wand.", "oak=seen"),
        ("The jackal vanishes!", ""),
    ] {
        let pasted = pasted(text, "");
        assert_eq!((pasted.link.query().as_str(), pasted.unread.len()), (query, 1), "{text}");
    }
}

#[test]
fn pasting_again_adds_nothing() {
    let query = "oak=quoted:200:cha11:no-dupe,engrave:vanishes&known=fire&wands=fire:4";
    assert_eq!(
        pasted("f - an oak wand (unpaid, 200 zorkmids)\ng - a wand of fire (0:4)", query).link.query(),
        query
    );
}

#[test]
fn carried_wands_keep_their_charges() {
    let text = "g - an uncursed wand of fire (1:2)
        h - a wand of fire (0:0)
        i - a wand of sleep
        You see here a wand of death (0:5).";
    assert_eq!(pasted(text, "wands=fire:4,cold:3").link.get("wands").unwrap(), "cold:3,fire:2,fire:0,sleep");
    let two = "i - a wand of sleep\nj - a wand of sleep (0:4)";
    assert_eq!(pasted(two, "wands=sleep:5").link.get("wands").unwrap(), "sleep,sleep:4");
}

#[test]
fn a_pasted_curse_is_kept_with_the_charges_that_were_known() {
    let wands = |text, query| pasted(text, query).link.get("wands").unwrap();
    assert_eq!(wands("f - a cursed wand of fire (0:2)", "wands=fire:4"), "fire:2:cursed");
    assert_eq!(wands("f - a cursed wand of fire", "wands=fire:4"), "fire:4:cursed");
    assert_eq!(wands("f - an uncursed wand of fire", "wands=cursed-fire:4"), "fire:4");
}

#[test]
fn a_wand_of_light_is_not_the_look_that_is_lightning() {
    assert_eq!(
        pasted("You see here a wand of light.", "oak=is:lightning").link.get("known").unwrap(),
        "light"
    );
}

#[test]
fn too_much_text_is_refused() {
    assert!(paste::read(&"é oak wand 1".repeat(1_500), V500).is_ok());
    assert!(
        paste::read(&"x".repeat(paste::LENGTH_LIMIT + 1), V500).unwrap_err().to_string().contains("20,000")
    );
}

#[test]
fn the_latest_line_for_a_letter_gives_its_charges() {
    let text = "g - a wand of fire (0:4)\nh - a wand of fire (0:2)\ng - a wand of fire (0:0)";
    assert_eq!(pasted(text, "").link.get("wands").unwrap(), "fire:2,fire:0");
}

#[test]
fn charges_that_give_way_are_reported() {
    let understood = pasted("g - a wand of fire (0:0)", "wands=fire:4,cold:3").understood;
    assert!(understood.contains(&"fire has 0 charges, in place of 4 charges".into()), "{understood:?}");
}

#[test]
fn a_new_price_after_charisma_changes_is_for_the_same_wand() {
    let pasted = pasted("f - an oak wand (unpaid, 150 zorkmids)", "oak=quoted:200:cha11:no-dupe&charisma=16");
    assert_eq!(pasted.link.query(), "oak=quoted:200:cha11:no-dupe,quoted:150&charisma=16");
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
