//! The engraving table, by message and by wand.

use crate::Game;
use crate::answer::{Answer, Cell, Error, Table, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::escape;
use crate::nethack::identify::Notebook;
use crate::nethack::params::{GAMES, MONSTER, USUAL_ATTRIBUTE, wand_page};
use crate::nethack::spoiler::target::{self, WandTarget};
use crate::param::{Choice, Choose, Fault, Flag, One, Param, Target};
use crate::text::format::{self, percent};
use itertools::Itertools;
use strum::VariantArray;
use zapwise_odds::Chance;
use zapwise_rules::nethack::engrave::{self, Engraving, Setting};
use zapwise_rules::nethack::escape::{Site, Situation, Stylus, Way};
use zapwise_rules::nethack::identify::{Clue, WandId};
use zapwise_rules::nethack::{Hero, Species, Version, Wand};

const SEEN: Param<One<Seen>> = Param::one("message", "What you saw").blank("any");
const BLIND: Param<Flag> = Param::flag("blind", "Blind");
const BARE: Param<Flag> = Param::flag("bare", "Nothing was written there");

pub static TOOL: Tool = Tool {
    slug: "engraving",
    name: "Engraving",
    title: "Engraving with wands",
    summary: "Which wand gives which message when you engrave with it, and the other way round; and each way to write Elbereth.",
    ..Tool::reference(GAMES, &Logic { read, answer })
};

/// What a wand with charges can show.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Seen(Engraving);

impl Choose for Seen {
    fn all(_: Game) -> Vec<Self> {
        Engraving::VARIANTS.iter().copied().filter(|&result| result != Engraving::WornOut).map(Self).collect()
    }

    fn choice(self) -> Choice {
        Choice { name: self.0.message().map(Into::into), ..Choice::new(self.0.slug()) }
    }
}

struct Input {
    version: Version,
    seen: Option<Engraving>,
    setting: Setting,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let seen = link.optional(&SEEN).map(|Seen(result)| result);
    let setting = Setting { blind: link.or_default(&BLIND), bare: link.or_default(&BARE) };
    Some(Input { version: link.game().nethack()?, seen, setting })
}

/// The page on one result.
pub(super) fn page(result: Engraving) -> Target {
    Target::page(TOOL.slug).set(&SEEN, &Seen(result))
}

/// What engraving with a wand shows, with the game's own words marked.
pub(super) fn of_wand(wand: Wand, version: Version, setting: Setting) -> String {
    let sight = || sight(Engraving::of(wand, version, setting), markup::message);
    engrave::message(wand, version, setting).map_or_else(sight, markup::message)
}

/// What the player sees. `mark` dresses the game's own words.
fn sight(result: Engraving, mark: impl Fn(String) -> String) -> String {
    match result.message() {
        Some(message) => mark(message.to_string()),
        None if result == Engraving::NamesItself => "The game names the wand.".into(),
        None => "No message.".into(),
    }
}

impl Input {
    /// The wands that give a result, each with its chance if nothing else is known; `None` if none does.
    fn suspects(&self, result: Engraving) -> Option<String> {
        let Self { version, setting, .. } = *self;
        let wands =
            Wand::all(version).filter(|&wand| Engraving::of(wand, version, setting) == result).collect_vec();
        let total = wands.iter().map(|wand| wand.per_thousand(version)).sum();
        let named = |&wand: &Wand| match markup::link(wand, &wand_page(wand)) {
            link if wands.len() == 1 || result == Engraving::NamesItself => link,
            link => format!("{link} ({})", percent(Chance::of(wand.per_thousand(version), total))),
        };
        (!wands.is_empty()).then(|| format::list(wands.iter().map(named), "or"))
    }
}

fn answer(input: &Input, _: &mut Work) -> Result<Answer, Error> {
    let Input { version, seen, setting } = *input;
    let mut answer = match seen {
        Some(seen) => identify(input, seen)?,
        None => Answer::saying(
            "Write in the dust with a finger, then engrave there with the wand. It costs one charge.",
        ),
    };
    answer.assume(&BLIND, if setting.blind { "you are blind" } else { "you can see" });
    answer.assume(&BARE, if setting.bare { "a bare floor" } else { "writing in the dust" });
    answer.assumptions.extend(["no levitation".into(), "a charged wand found at random".into()]);
    answer.hazard("Lightning blinds you, and create monster brings company.");
    if version > Version::V343 {
        answer.hazard("A cursed wand can [explode](backfire/?use=engrave&wand=fire).");
    }
    answer.hazard("Never on an altar, whose god is angered, or a grave, which raises a ghoul.");
    add_tables(&mut answer, input);
    add_elbereth(&mut answer, input);
    answer.sources_fold().text("engrave.c:doengrave, wipe_engr_at; monmove.c:onscary");
    Ok(answer)
}

fn identify(input: &Input, seen: Engraving) -> Result<Answer, Fault> {
    let wands = input.suspects(seen).ok_or_else(|| {
        Fault::invalid("no wand does that when you are blind or the floor is bare")
            .about(SEEN.name)
            .offer("sighted, over writing", Target::here().clear(&BLIND).clear(&BARE))
    })?;
    let mut answer = Answer::saying(format!("{} It is a wand of {wands}.", sight(seen, markup::message)));
    if seen != Engraving::NamesItself {
        let mut notebook = Notebook::new(input.version);
        notebook.note(WandId::UNNAMED, Clue::Engraved(seen, input.setting));
        let notebook = notebook.add_to(Target::page("identify"));
        answer.note(format!("{}.", markup::link("Add its price and other clues", &notebook)));
    }
    if seen == Engraving::BugsStop {
        answer.hazard("Never test it on yourself or where the ray can bounce back. A shop tells the two apart by price.");
    }
    Ok(answer)
}

fn add_tables(answer: &mut Answer, input: &Input) {
    let Input { version, setting, .. } = *input;
    let mut table = Table::new(["You see", "It is"]);
    for result in Engraving::all(version) {
        let Some(wands) = input.suspects(result) else { continue };
        let link = markup::link(sight(result, |message| message), &Target::here().set(&SEEN, &Seen(result)));
        table.row([link.into(), wands.into()]);
    }
    answer.section("By message").table(table).list([
        &format!("An empty wand: {}", sight(Engraving::when_empty(version), markup::message)),
        "Levitating, you spend the charge but see no bugs, ice cubes or fight, so silence proves nothing.",
        "Secret door detection names itself if it finds something.",
        "Cold also erases burned writing. After teleportation, the writing is elsewhere on the level.",
    ]);
    let mut table = Table::new(["Wand", "You see"]);
    for wand in Wand::all(version) {
        let link = markup::link(wand, &target::page(wand, WandTarget::Engrave));
        table.row([link.into(), of_wand(wand, version, setting).into()]);
    }
    answer.section("By wand").table(table);
}

fn add_elbereth(answer: &mut Answer, input: &Input) {
    let Input { version, setting, .. } = *input;
    let newt = Species::find(version, "newt").expect("every version has newts");
    let hero = Hero::new(1, 1);
    let situation = Situation::new(version, hero, USUAL_ATTRIBUTE, &newt.at_level(0), Site::default());
    let mut table = Table::new(["With", "Legible", "Lasts about", "Beware"]);
    for &stylus in Stylus::VARIANTS {
        let wear = situation.wear(stylus, false);
        let turns = (1.0 / wear.yes).round() as i32;
        let page = escape::page(Way::Elbereth(stylus)).set(&MONSTER, &newt);
        table.row([
            markup::link(escape::words::stylus(stylus), &page).into(),
            situation.legible(stylus, setting.blind).into(),
            Cell::worded(
                if wear.possible() { format::plural(turns, "turn") } else { "for ever".into() },
                turns,
            ),
            match stylus {
                Stylus::Finger => "Any blow, throw or kick of yours ruins it.",
                Stylus::Fire => "",
                Stylus::Lightning => "It blinds you for up to 50 turns.",
                Stylus::Digging => "Your blows can chip it.",
            }
            .into(),
        ]);
    }
    let unique = if version >= Version::V500 { ", unique monsters" } else { "" };
    let remarks = [
        format!(
            "Every @, minotaurs, Angels and other lawful minions, the Riders{unique} and the blind ignore it."
        ),
        "It stops only blows: missiles, breath and wands still come.".into(),
    ];
    let later = (version >= Version::V367).then(|| {
        "It must stand alone on your square, has no power in Gehennom or the Planes, and is erased if you attack \
         a monster that fears it."
            .into()
    });
    let summary = format!("One action each, at Dexterity {USUAL_ATTRIBUTE}");
    answer.section("Writing Elbereth").summarise(summary).table(table).list(remarks.into_iter().chain(later));
}
