//! The engraving table, by message and by wand.

use super::wand_table;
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
    let choice = |result: &Engraving| Choice { name: result.message(), ..Choice::new(result.slug()) };
    Engraving::ALL.iter().filter(|result| **result != Engraving::WornOut).map(choice).collect()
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

/// A wand's result in a word or two.
pub fn in_brief(wand: Wand, version: Version, setting: Setting) -> String {
    let slug = Engraving::of(wand, version, setting).slug();
    markup::link(slug.replace('-', " "), ["engraving/?message=", slug].concat())
}

fn quoted(result: Engraving, message: &str) -> String {
    match result {
        _ if !message.is_empty() => ["`", message, "`"].concat(),
        Engraving::NamesItself => "The game names the wand.".into(),
        _ => "No message.".into(),
    }
}

/// The wands that give a result, each with its chance if nothing else is known.
fn suspects(result: Engraving, version: Version, setting: Setting) -> String {
    let mut wands = Wand::of(version);
    wands.retain(|wand| Engraving::of(*wand, version, setting) == result);
    let total = wands.iter().map(|wand| wand.per_thousand(version)).sum();
    let suspect = |wand: &Wand| {
        let (link, chance) = (wand_table::link(*wand), Chance::of(wand.per_thousand(version), total));
        let sure = chance.certain() || result == Engraving::NamesItself;
        if sure { link } else { fill!("{} ({})", link, format::percent(chance)) }
    };
    format::list(&wands.iter().map(suspect).collect::<Vec<_>>(), "or")
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let version = Version::of(question);
    let setting = Setting { blind: question.flag(&BLIND), bare: question.flag(&BARE) };
    let mut answer = Answer::saying(
        "Write in the dust with a finger, then engrave there with the wand. It costs one charge.",
    );
    let mut by_message = Table::new("You see|It is");
    for &result in Engraving::ALL {
        let (seen, wands) = (quoted(result, result.message()), suspects(result, version, setting));
        if question.text(&SEEN) == result.slug() {
            if wands.is_empty() {
                let fault = Fault::new(&SEEN, "no wand does that when you are blind or the floor is bare");
                return Err(fault.offer("sighted, over writing", "?blind=&bare="));
            }
            answer.verdict = fill!("{} It is a wand of {}.", &seen, &wands);
            if result != Engraving::NamesItself {
                answer.note(
                    ["[Add its price and other clues](identify/?unnamed=engrave:", result.slug(), ")."]
                        .concat(),
                );
            }
        }
        if !wands.is_empty() {
            let target = ["?message=", result.slug()].concat();
            by_message.row(texts![markup::link(markup::plain(&seen), target), wands]);
        }
    }
    if question.text(&SEEN) == Engraving::BugsStop.slug() {
        answer.hazard("Never test it on yourself or where the ray can bounce back. A shop tells the two apart by price.");
    }
    answer.assume(&BLIND, if setting.blind { "you are blind" } else { "you can see" });
    answer.assume(&BARE, if setting.bare { "a bare floor" } else { "writing in the dust" });
    answer.assumptions.extend(["no levitation", "a charged wand found at random"].map(String::from));
    answer.hazard("Lightning blinds you, and create monster brings company.");
    if version > Version::V343 {
        answer.hazard("A cursed wand can [explode](backfire/?use=engrave&wand=fire).");
    }
    let empty = Engraving::when_empty(version);
    let when_empty = ["An empty wand: ", &quoted(empty, empty.message())].concat();
    answer.section("By message").table(by_message).text(when_empty).text(
        "Secret door detection names itself if it finds something. \
         Cold also erases burned writing. After teleportation, the writing is elsewhere on the level.",
    );
    let mut by_wand = Table::new("Wand|You see");
    for wand in Wand::of(version) {
        let page = markup::link(wand.name(), ["wands/", wand.slug(), "/?target=engrave"].concat());
        by_wand.row(texts![
            page,
            quoted(Engraving::of(wand, version, setting), engrave::message(wand, version, setting))
        ]);
    }
    answer.section("By wand").table(by_wand);
    answer.sources = "engrave.c:doengrave".into();
    Ok(answer)
}
