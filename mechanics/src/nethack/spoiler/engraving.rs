//! The engraving table, by message and by wand.

use super::{Target, wand_table};
use crate::answer::{Answer, Table, format, markup};
use crate::link::{Choice, Fault, Options, Param, Question, Tool};
use crate::nethack::engrave::{self, Engraving, Setting};
use crate::nethack::{Version, Wand};
use crate::odds::Chance;
use crate::{fill, texts};

static SEEN: Param = Param::one("message", "What you saw", RESULTS).blank("any");
static BLIND: Param = Param::flag("blind", "Blind");
static BARE: Param = Param::flag("bare", "Nothing was written there");

const RESULTS: Options = Options::Of(|_| {
    let mut choices = Vec::new();
    for &result in Engraving::ALL {
        if result != Engraving::WornOut {
            choices.push(Choice { name: result.message(), ..Choice::new(result.slug()) });
        }
    }
    choices
});

pub static TOOL: Tool = Tool {
    slug: "engraving",
    name: "Engraving",
    title: "Engraving with wands",
    summary: "Which wand gives which message when you engrave with it, and the other way round.",
    params: &[&SEEN, &BLIND, &BARE],
    answer,
    ..Tool::REFERENCE
};

/// What the player sees, with the game's words marked if `quoted`.
fn sight(result: Engraving, message: &str, quoted: bool) -> String {
    let template = match result {
        Engraving::NamesItself if message.is_empty() => "The game names the wand.",
        _ if message.is_empty() => "No message.",
        _ if quoted => "`{}`",
        _ => "{}",
    };
    fill!(template, message)
}

/// The wands that give a result, each with its chance if nothing else is known.
fn suspects(result: Engraving, version: Version, setting: Setting) -> String {
    let share =
        |wand: Wand| i32::from(Engraving::of(wand, version, setting) == result) * wand.per_thousand(version);
    let (total, mut suspects) = (Wand::ALL.iter().fold(0, |total, &wand| total + share(wand)), Vec::new());
    for &wand in Wand::ALL {
        let share = share(wand);
        if share > 0 {
            let sure = share == total || result == Engraving::NamesItself;
            suspects.push(fill!(
                if sure { "{}" } else { "{} ({})" },
                wand_table::link(wand),
                Chance::of(share, total)
            ));
        }
    }
    format::list(&suspects, "or")
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let version = Version::of(question);
    let setting = Setting { blind: question.flag(&BLIND), bare: question.flag(&BARE) };
    let (asked, seen) = (question.has(&SEEN), Engraving::from_slug(question.text(&SEEN)));
    let wands = suspects(seen, version, setting);
    if asked && wands.is_empty() {
        let fault = Fault::new(&SEEN, "no wand does that when you are blind or the floor is bare");
        return Err(fault.offer("sighted, over writing", "?blind=&bare="));
    }
    let verdict = match asked {
        true => "{} It is a wand of {}.",
        false => "Write in the dust with a finger, then engrave there with the wand. It costs one charge.",
    };
    let mut answer = Answer::saying(fill!(verdict, sight(seen, seen.message(), true), wands));
    if asked && seen != Engraving::NamesItself {
        answer.note(fill!("[Add its price and other clues](identify/?unnamed=engrave:{}).", seen.slug()));
    }
    if seen == Engraving::BugsStop {
        answer.hazard("Never test it on yourself or where the ray can bounce back. A shop tells the two apart by price.");
    }
    answer.assume(&BLIND, if setting.blind { "you are blind" } else { "you can see" });
    answer.assume(&BARE, if setting.bare { "a bare floor" } else { "writing in the dust" });
    answer.assumptions.push("no levitation".into());
    answer.assumptions.push("a charged wand found at random".into());
    answer.hazard("Lightning blinds you, and create monster brings company.");
    if version > Version::V343 {
        answer.hazard("A cursed wand can [explode](backfire/?use=engrave&wand=fire).");
    }
    add_tables(version, setting, &mut answer);
    answer.cite("engrave.c:doengrave");
    Ok(answer)
}

fn add_tables(version: Version, setting: Setting, answer: &mut Answer) {
    let mut table = Table::new("You see|It is");
    for &result in Engraving::ALL {
        let wands = suspects(result, version, setting);
        if !wands.is_empty() {
            table.row(texts![
                fill!("[{}](?message={})", sight(result, result.message(), false), result.slug()),
                wands
            ]);
        }
    }
    let empty = Engraving::when_empty(version);
    answer
        .section("By message")
        .table(table)
        .text(fill!("An empty wand: {}", sight(empty, empty.message(), true)))
        .text(
            "Secret door detection names itself if it finds something. \
         Cold also erases burned writing. After teleportation, the writing is elsewhere on the level.",
        );
    let mut table = Table::new("Wand|You see");
    for &wand in &Wand::of(version) {
        let seen =
            sight(Engraving::of(wand, version, setting), engrave::message(wand, version, setting), true);
        table.row(texts![markup::link(wand.name(), super::page(wand, Target::Engrave)), seen]);
    }
    answer.section("By wand").table(table);
}
