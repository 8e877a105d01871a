//! Pasted screens. Those in `screens/` were copied from NetHack 3.6.6 in a terminal; all but
//! Medusa's level and Minetown show one moment of one game.

use crate::reading::{GAMES, rows};
use crate::support::{answer, verdict};
use zapwise_mechanics::Game;
use zapwise_mechanics::answer::markup::plain;
use zapwise_mechanics::board::Pasted;
use zapwise_mechanics::nethack::fight::board::read_screen;

const ASCII: &str = include_str!("../screens/ascii.txt");
const LETTERS: &str = include_str!("../screens/dec-letters.txt");
const ROOM: &str = "board=xxxxxxxxxrrr-x.......xrrr-x.2.....dccc-xh......xrrr-x13.....cccc-x.......xrrr-c.......crrr-xxxxxxxxxrrc\
    &monsters=hill-orc,kitten:pet,jackal&direction=s&depth=1&xl=1&hero-hp=12&hero-ac=9&int=17&dex=13";
const ROOM_REPLIES: [&str; 7] = ["rock", "hill orc", "kitten", "jackal", "the kitten", "pet", "no"];

/// Answers each question with the first option that starts with the next reply.
fn interview(text: &str, replies: &[&str]) -> Pasted {
    let mut picked = Vec::new();
    loop {
        let pasted = read_screen(text, Game::NetHack367, &picked).unwrap_or_else(|fault| panic!("{fault}"));
        let Some(reply) = replies.get(picked.len()) else { return pasted };
        let Pasted::Ask { question, options } = pasted else {
            panic!("nothing asked for {reply}: {pasted:?}")
        };
        let at = options.iter().position(|option| option.starts_with(reply));
        picked.push(at.unwrap_or_else(|| panic!("{question} offers no {reply}: {options:?}")));
    }
}

/// Without the inputs that only clear an earlier board's.
#[track_caller]
fn query(text: &str, replies: &[&str]) -> String {
    match interview(text, replies) {
        Pasted::Query(query) => query.replace("&monsters=&", "&").replace("&corridor=&", "&"),
        question => panic!("still asking: {question:?}"),
    }
}

#[track_caller]
fn question(text: &str, replies: &[&str]) -> (String, Vec<String>) {
    match interview(text, replies) {
        Pasted::Ask { question, options } => (question, options),
        query => panic!("nothing asked: {query:?}"),
    }
}

fn refusal(text: &str) -> String {
    read_screen(text, Game::NetHack367, &[]).expect_err("it was read").problem.to_string()
}

#[test]
fn every_set_of_characters_gives_the_same_room() {
    for text in [
        ASCII,
        include_str!("../screens/dec.txt"),
        include_str!("../screens/ibm.txt"),
        include_str!("../screens/curses.txt"),
    ] {
        assert_eq!(query(text, &ROOM_REPLIES), ROOM);
    }
    // As a letter, an open door could be an ant in the doorway.
    assert_eq!(query(LETTERS, &[&["an open door"], &ROOM_REPLIES[..]].concat()), ROOM);
    assert!(answer(&format!("nethack-3.6.7/room/?wand=fire&{ROOM}")).odds.chance("killed-b5").possible());
}

#[test]
fn line_ends_padding_and_messages_change_nothing() {
    let padded: String = ASCII.lines().map(|line| format!("{line:80}\n")).collect();
    let indented: String = ASCII.lines().map(|line| format!("    {line}\n")).collect();
    for text in [
        ASCII.replace('\n', "\r\n"),
        ASCII.replace('\n', "\r"),
        ASCII.replace(' ', "\u{a0}"),
        ASCII.replace("\n        ", "\n\t"),
        ASCII.trim_matches('\n').into(),
        format!("\u{feff}{ASCII}"),
        format!("```\n{ASCII}```"),
        format!("The jackal bites!  You hear a door open @ last.--More--{ASCII}"),
        format!("Boing!{ASCII}"),
        padded,
        indented,
    ] {
        assert_eq!(query(&text, &ROOM_REPLIES), ROOM, "{text}");
    }
}

#[test]
fn what_terminals_and_chat_programs_add_is_taken_off() {
    let each_line = |prefix: &str| ASCII.lines().map(|line| format!("{prefix}{line}\n")).collect();
    for text in [
        ASCII.replace('@', "\u{1b}[1m\u{1b}[37m@\u{1b}[0m"),
        ASCII.replace('@', "[1;37m@[0m"),
        ASCII.replace("HP:12", "HP:\u{1b}[32m12\u{1b}[m"),
        ASCII.replace('>', "&gt;"),
        ASCII.replace('\n', "\n\n"),
        each_line("> "),
        each_line("$ git status   │"),
    ] {
        assert_eq!(query(&text, &ROOM_REPLIES), ROOM, "{text}");
    }
    assert!(query(&ASCII.replace("AC:9", "AC:−3"), &ROOM_REPLIES).contains("hero-ac=-3"));
}

#[test]
fn a_message_right_above_the_map_holds_no_monsters() {
    let text = "It hits!\n.......\n...@...\n.......";
    assert_eq!(query(text, &["wall"]), "board=rrrrrrrrr-r.......r-r...h...r-r.......r-rrrrrrrrr&direction=e");
}

#[test]
fn the_likeliest_species_for_the_depth_comes_first() {
    let first = |status: &str| question(&format!("-----\n|@.D|\n-----\n{status}"), &[]).1[0].clone();
    assert!(first("Dlvl:10 HP:50(50) Xp:10").starts_with("baby"));
    assert_eq!(first("Dlvl:40 HP:150(150) Xp:20"), "gray dragon");
}

#[test]
fn water_trees_and_other_humans_are_asked_about() {
    let medusa = include_str!("../screens/medusa.txt");
    assert_eq!(
        question(medusa, &[]),
        ("What is the } (1 north)?".into(), vec!["a pool".into(), "a moat".into(), "lava".into()])
    );
    let replies = ["a moat", "a tree", "kitten", "cobra", "water nymph", "leave", "no"];
    assert!(query(medusa, &replies).contains("-.....mmmm..xh.mm.mmm.mm-mmx.mmmm...1.mmmmmm.xmmmmm-"));

    let town = include_str!("../screens/minetown.txt");
    assert_eq!(question(town, &[]).0, "Which @ is you?");
    let replies = [
        "...@f@.",
        "kitten",
        "something else",
        "watchman",
        "monkey",
        "gnome lord",
        "leave",
        "the watchman",
        "peaceful",
        "no",
    ];
    let query = query(town, &replies);
    assert!(
        query.contains("-x........h12..3......4-")
            && query.contains("kitten,watchman:peaceful,monkey,gnome-lord")
    );
}

#[test]
fn what_no_zap_can_meet_is_not_asked_about() {
    let text = "------- ---\n|@....| |}|\n|.....| |d|\n------- ---";
    assert_eq!(query(text, &[]), "board=xxxxxxx-xh....x-x.....x-xxxxxxx&direction=e");
}

#[test]
fn a_gas_spores_neighbours_matter() {
    let text =
        "------------------\n|@...........e...|\n|............d...|\n|................|\n------------------";
    assert_eq!(question(text, &["gas spore"]).0, "What is the d (1 south, 12 east)?");
    assert_eq!(question(text, &["floating eye"]).0, "No ray or beam can reach the rest: d");
}

#[test]
fn a_plus_is_a_door_in_a_wall_and_a_spellbook_on_the_floor() {
    assert_eq!(
        query("------\n|@.+.+\n|....|\n------", &[]),
        "board=xxxxxxr-xh...dr-x....xr-xxxxxxr&direction=e"
    );
    assert_eq!(question("##@##+", &["rock"]).1, ["a closed door", "a spellbook"]);
}

#[test]
fn a_corridor_may_go_on_behind_a_monster() {
    let (text, status) = ("###\n  ##@oo", "\nDlvl:3 $:0 HP:9(30) Pw:1(1) AC:-2 Exp:4");
    let replies = ["a corridor", "hill orc", "hill orc, like", "no"];
    let query = query(&[text, status].concat(), &replies);
    assert!(query.contains("cch11uuuuuuuuuuu") && query.contains("corridor=all"), "{query}");
    assert!(query.ends_with("direction=e&depth=3&xl=4&hero-hp=9&hero-ac=-2"), "{query}");
}

#[test]
fn dec_letters_on_open_floor_are_monsters() {
    let text = "lqqqqqqqk\nx~~~~~~~x\nx@~qq~x~x\nx~~~~~~~x\nmqqqqqqqj";
    let query = query(text, &["rothe", "rothe, like", "grid bug", "no"]);
    assert!(query.starts_with("board=xxxxxxxxx-x.......x-xh.11.2.x-x.......x-xxxxxxxxx&"), "{query}");
}

#[test]
fn a_dec_wall_may_stand_alone_between_two_doorways() {
    let text = "  lqqqk\n  x~~~~##\n  x~~@x\n  x~~~~##\n  mqqqj";
    assert!(query(text, &["rock"]).starts_with("board=xxxxxrrr-x...cccr-x..hxrrr-x...cccr-xxxxxrrr&"));
}

#[test]
fn a_screen_without_a_depth_or_level_clears_them() {
    let text = "----\n|@.|\n----\nHome 1 $:0 HP:12(12) Pw:8(8) AC:9 HD:5";
    assert!(query(text, &["  |@"]).ends_with("&depth=&xl=&hero-hp=12&hero-ac=9"));
}

#[test]
fn text_that_is_no_map_is_refused_with_the_cause() {
    let flush: Vec<&str> = ASCII.lines().map(str::trim).collect();
    for (text, cause) in [
        ("", "no NetHack map"),
        ("Dear all, write to me at wizard@example.com - or do not.", "no NetHack map"),
        ("a.b@example.co.uk", "no NetHack map"),
        ("Dlvl:1 $:0 HP:12(12) Pw:8(8) AC:9 Xp:1/0 T:1", "no NetHack map"),
        (&ASCII.replace('@', "."), "no @"),
        (&flush.join("\n"), "leading spaces"),
        (&ASCII.replace("|@......|   ##", "|@....Things that are here:"), "covers the map"),
        (&ASCII.replace("|@.", "|@☃"), "plain text"),
        (
            &ASCII
                .lines()
                .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n")
                .collect::<String>(),
            "leading spaces",
        ),
        (&ASCII.repeat(100), "more than one screen"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn any_replies_to_a_crowd_give_a_valid_room() {
    let text = "--------------\n|abcdefghijkl|\n|mnopq@rstuvw|\n|I1]:;'&ABCDE|\n--------------";
    for step in 0..7 {
        let mut replies = Vec::new();
        let query = loop {
            match read_screen(text, Game::NetHack500, &replies).expect("it is a map") {
                Pasted::Ask { options, .. } => replies.push(replies.len() * step % options.len()),
                Pasted::Query(query) => break query,
            }
        };
        answer(&format!("nethack-5.0.0/room/?wand=probing&{query}"));
    }
}

#[test]
fn a_dark_room_is_never_called_safe() {
    let replies = ["unlit floor", "soldier ant", "no"];
    let room = query(include_str!("../screens/dark-room.txt"), &replies);
    for game in GAMES {
        let zap = answer(&format!("{game}/room/?wand=death&{room}"));
        assert!(plain(&zap.verdict).contains("kills you"), "{}", zap.verdict);
        assert!(zap.unset.contains(&"board".into()));
        for row in rows(&zap, "Every direction") {
            // To the west, the ray is spent in a corridor that has been seen.
            assert_eq!(
                plain(&row.detail).contains("kills you"),
                plain(&row.title) != "West",
                "{game}: {row:?}"
            );
        }
        let room = room.replace("&direction=e", "").replace("&int=9&dex=14", "");
        let advice = answer(&format!("{game}/advise/?wands=death&{room}"));
        assert!(plain(&advice.verdict).contains("kills you"), "{}", advice.verdict);
        assert!(advice.unset.contains(&"board".into()));
    }
}

#[test]
fn an_unexplored_corridor_may_end_at_once() {
    let room = query("###\n  ##@o\nDlvl:3 HP:9(30) AC:9 Xp:4", &["a corridor", "hill orc", "no"]);
    let verdict = verdict(&format!("nethack-3.6.7/room/?wand=death&{room}"));
    assert!(verdict.contains("kills you"), "{verdict}");
}
