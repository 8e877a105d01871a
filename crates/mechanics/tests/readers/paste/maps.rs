//! Pasted screens. Those in `screens/` were copied from NetHack 3.6.6 in a terminal; all but
//! Medusa's level and Minetown show one moment of one game.

use super::{answered, empty, refusal};
use crate::support::reading::rows;
use crate::support::{answer, verdict};
use zapwise_mechanics::Game;
use zapwise_mechanics::answer::markup::plain;
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::nethack::params::GAMES;
use zapwise_mechanics::paste::{self, Pasted};

const ASCII: &str = include_str!("../../screens/ascii.txt");
const LETTERS: &str = include_str!("../../screens/dec-letters.txt");
const ROOM: &str = "board=xxxxxxxxxrrr-x.......xrrr-x.2.....dccc-xh......xrrr-x13.....cccc-x.......xrrr-c.......crrr-xxxxxxxxxrrc\
    &monsters=hill-orc,kitten:pet,jackal&direction=s&depth=1&xl=1&hero-hp=12&hero-ac=9&int=17&dex=13";
const ROOM_REPLIES: [&str; 7] = ["hill orc", "kitten", "jackal", "rock", "the kitten", "pet", "no"];

fn pasted(text: &str, replies: &[&str]) -> Pasted {
    answered(text, &empty(Game::NetHack367), replies)
}

/// The room, and what the status lines say that bears on a zap.
#[track_caller]
fn query(text: &str, replies: &[&str]) -> String {
    let Pasted { saved, questions, .. } = pasted(text, replies);
    assert_eq!(questions, []);
    let given = |name| Some(format!("&{name}={}", saved.sheet().get(name)?));
    let hero: String =
        ["depth", "xl", "hero-hp", "hero-ac", "int", "dex"].into_iter().filter_map(given).collect();
    saved.room + &hero
}

#[track_caller]
fn question(text: &str, replies: &[&str]) -> (String, Vec<String>) {
    let question = pasted(text, replies).questions.swap_remove(0);
    (question.text, question.options)
}

#[test]
fn a_question_shows_its_square_and_the_character_is_taken_meanwhile() {
    let waiting = pasted(ASCII, &[]);
    let [question] = &waiting.questions[..] else { panic!("{waiting:?}") };
    let (column, row) = question.mark.unwrap();
    assert_eq!(
        (question.text.as_str(), question.map[row].chars().nth(column)),
        ("What is the o (1 south)?", Some('o'))
    );
    assert_eq!((waiting.saved.room.as_str(), waiting.saved.sheet().get("hero-hp")), ("", Some("12".into())));
}

#[test]
fn monsters_are_asked_about_before_the_terrain() {
    let screen = include_str!("../../screens/valkyrie-ant.txt");
    assert_eq!(question(screen, &[]).0, "What is the a (1 east)?");
    assert!(question(screen, &["soldier ant"]).0.starts_with("What is the blank"));
}

#[test]
fn one_hostile_monster_in_line_is_a_fight() {
    let fight = |row: &str, replies: &[&str]| {
        pasted(&format!("-------\n|@....|\n|{row}|\n|.....|\n-------"), replies).fight
    };
    let board = "board=xxxxxxx-xh....x-x.1...x-x.....x-xxxxxxx&monsters=jackal";
    assert_eq!(fight(".d...", &["jackal", "no"]).as_deref(), Some(board));
    assert_eq!(fight(".d...", &["jackal", "the jackal", "pet"]), None);
    assert_eq!(fight("dd...", &["jackal", "jackal, like", "no"]), None);
}

#[test]
fn a_menu_over_the_map_leaves_the_room_alone() {
    let room = pasted(ASCII, &ROOM_REPLIES).saved;
    let inventory = answered(&super::samples::text("5.0.0-wands-called.txt"), &room, &["no"]);
    assert_eq!(inventory.saved.room, room.room);
    let both = format!("{ASCII}\n Wands\n f - an oak wand\n (end)");
    assert_eq!(query(&both, &ROOM_REPLIES), ROOM);
}

#[test]
fn every_set_of_characters_gives_the_same_room() {
    for text in [
        ASCII,
        include_str!("../../screens/dec.txt"),
        include_str!("../../screens/ibm.txt"),
        include_str!("../../screens/curses.txt"),
    ] {
        assert_eq!(query(text, &ROOM_REPLIES), ROOM);
    }
    // As a letter, an open door could be an ant in the doorway.
    assert_eq!(query(LETTERS, &[&ROOM_REPLIES[..3], &["an open door"], &ROOM_REPLIES[3..]].concat()), ROOM);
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
    let medusa = include_str!("../../screens/medusa.txt");
    assert_eq!(
        question(medusa, &["kitten", "cobra"]),
        ("What is the } (1 north)?".into(), vec!["a pool".into(), "a moat".into(), "lava".into()])
    );
    let replies = ["kitten", "cobra", "a moat", "a tree", "water nymph", "leave", "no"];
    assert!(query(medusa, &replies).contains("-.....mmmm..xh.mm.mmm.mm-mmx.mmmm...1.mmmmmm.xmmmmm-"));

    let town = include_str!("../../screens/minetown.txt");
    let which = pasted(town, &[]).questions.swap_remove(0);
    assert_eq!(which.text, "Which @ is you?");
    assert!(which.options[0].ends_with("marked 1") && which.map.iter().any(|row| row.contains('1')));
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
    let replies = ["hill orc", "hill orc, like", "a corridor", "no"];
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
fn a_map_that_cannot_be_read_is_left_with_the_cause() {
    let flush: Vec<&str> = ASCII.lines().map(str::trim).collect();
    let collapsed: Vec<String> =
        ASCII.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for (text, cause) in [
        (ASCII.replace('@', "."), "no @"),
        (flush.join("\n"), "leading spaces"),
        (collapsed.join("\n"), "leading spaces"),
        (ASCII.replace("|@......|   ##", "|@....Things that are here:"), "covers the map"),
        (ASCII.replace("|@.", "|@☃"), "plain text"),
    ] {
        let pasted = pasted(&text, &[]);
        assert!(pasted.saved.room.is_empty() && pasted.notes.last().unwrap().contains(cause), "{pasted:?}");
        let (map, _) = text.split_once("Wizard the").unwrap();
        assert!(refusal(map).contains(cause), "{map}: {}", refusal(map));
    }
    for text in ["Dear all, write to me at wizard@example.com - or do not.", "a.b@example.co.uk"] {
        assert!(refusal(text).contains("shows nothing"), "{}", refusal(text));
    }
}

#[test]
fn any_replies_to_a_crowd_give_a_valid_room() {
    let text = "--------------\n|abcdefghijkl|\n|mnopq@rstuvw|\n|I1]:;'&ABCDE|\n--------------";
    for step in 0..7 {
        let mut replies = Vec::new();
        let query = loop {
            let pasted = paste::read(text, &empty(Game::NetHack500), &replies).expect("it is a map");
            match pasted.questions.first() {
                Some(question) => replies.push(replies.len() * step % question.options.len()),
                None => break pasted.saved.room,
            }
        };
        answer(&format!("nethack-5.0.0/room/?wand=probing&{query}"));
    }
}

#[test]
fn a_dark_room_is_never_called_safe() {
    let replies = ["soldier ant", "unlit floor", "no"];
    let room = query(include_str!("../../screens/dark-room.txt"), &replies);
    for game in GAMES.iter().map(|game| game.slug()) {
        let zap = answer(&format!("{game}/room/?wand=death&{room}"));
        assert!(plain(&zap.verdict).contains("kills you"), "{}", zap.verdict);
        assert!(zap.unset.contains(&"board".into()));
        let directions = rows(&zap, "Every direction");
        assert!(!directions.is_empty());
        for row in directions {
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
    let room = query("###\n  ##@o\nDlvl:3 HP:9(30) AC:9 Xp:4", &["hill orc", "a corridor", "no"]);
    let verdict = verdict(&format!("nethack-3.6.7/room/?wand=death&{room}"));
    assert!(verdict.contains("kills you"), "{verdict}");
}

#[test]
fn the_last_rooms_pet_is_offered_as_one() {
    let screen = "-------\n|.....|\n|f@.o.|\n|.....|\n-------";
    let room = "board=1h.2&monsters=kitten:pet,jackal&direction=e".into();
    let saved = Saved { room, ..empty(Game::NetHack367) };
    let pasted = answered(screen, &saved, &["my pet kitten", "goblin", "no"]);
    assert!(pasted.questions.is_empty() && pasted.saved.room.contains("kitten:pet,goblin"), "{pasted:?}");
}
