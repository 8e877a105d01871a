//! Says what a paste changed, or why it changed nothing.

use crate::character::{self, Saved};
use crate::nethack::caster::{ENERGY, SKILLS, SPELLS};
use crate::nethack::equipment::EQUIPMENT;
use crate::nethack::identify::{Notebook, words};
use crate::nethack::inventory::Carried;
use crate::nethack::pack::PACK;
use crate::nethack::params::{CHARISMA, DEPTH, HERO, HERO_AC, HERO_HP, ROLE, XL};
use crate::param::AnyParam;
use crate::text::format::{self, plural};
use crate::{Fault, Game};
use itertools::Itertools;
use zapwise_rules::nethack::identify::Clue;

/// The figures that the summary gives, with their short labels.
const FIGURES: [(&AnyParam, &str); 6] = [
    (&XL, "level"),
    (&DEPTH, "depth"),
    (&HERO_HP, "HP"),
    (&HERO_AC, "AC"),
    (&ENERGY, "energy"),
    (&CHARISMA, "Charisma"),
];
/// The lists that it names.
const LISTS: [(&AnyParam, &str); 5] = [
    (&EQUIPMENT, "equipment"),
    (&HERO, "properties"),
    (&PACK, "pack"),
    (&SPELLS, "spells"),
    (&SKILLS, "skills"),
];
const MOST_NAMED: usize = 4;
pub const WAITING: &str = "Nothing has changed yet.";

pub struct Changes {
    game: Game,
    /// Each input of the character, as it was and as it is.
    inputs: Vec<(&'static AnyParam, Option<String>, Option<String>)>,
    /// A line for each wand.
    wands: Vec<String>,
    has_room: bool,
}

impl Changes {
    pub fn between(
        (before, old_wands): (&Saved, &Notebook),
        (after, new_wands): (&Saved, &Notebook),
    ) -> Self {
        let (old, new) = (before.sheet(), after.sheet());
        let inputs = character::params(after.game)
            .iter()
            .map(|&param| (param, old.get(param.name), new.get(param.name)));
        Self {
            game: after.game,
            inputs: inputs.filter(|(_, old, new)| old != new).collect(),
            wands: wand_lines(old_wands, new_wands),
            has_room: before.room != after.room && !after.room.is_empty(),
        }
    }

    /// "Updated: level 7, HP 35 and 3 more; 2 wands; the room."
    pub fn summary(&self, has_questions: bool) -> String {
        let changed = |param: &AnyParam| {
            self.inputs.iter().find(|(own, ..)| own.name == param.name).map(|(.., new)| new)
        };
        let role = changed(&ROLE).into_iter().flatten().map(format::capital);
        let figures = FIGURES
            .iter()
            .filter_map(|(param, label)| Some(format!("{label} {}", changed(param)?.as_ref()?)));
        let lists = LISTS.iter().filter(|(param, _)| changed(param).is_some()).map(|&(_, noun)| noun.into());
        let named = role.chain(figures).chain(lists).take(MOST_NAMED).collect_vec();
        let character = match (named.len(), self.inputs.len()) {
            (_, 0) => None,
            (0, _) => Some("your character".into()),
            (some, all) => Some(format::list(
                named.into_iter().chain((all > some).then(|| format!("{} more", all - some))),
                "and",
            )),
        };
        let parts = [
            character,
            (!self.wands.is_empty()).then(|| plural(self.wands.len() as i32, "wand")),
            self.has_room.then(|| "the room".into()),
        ];
        match parts.into_iter().flatten().join("; ") {
            parts if !parts.is_empty() => format!("Updated: {parts}."),
            _ if has_questions => WAITING.into(),
            _ => "Nothing in that changes your run.".into(),
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        let line = |(param, old, new): &(&AnyParam, Option<String>, Option<String>)| {
            let [old, new] = [old, new].map(|text| text.as_deref().map(|text| param.worded(text, self.game)));
            let was = old.map(|old| format!(" (was {old})")).unwrap_or_default();
            format!("{}: {}{was}", param.label, new.unwrap_or_else(|| "not set".into()))
        };
        self.inputs.iter().map(line).chain(self.wands.iter().cloned())
    }
}

fn wand_lines(old: &Notebook, new: &Notebook) -> Vec<String> {
    let looks = new.wands.iter().filter(|&entry| old.entry(entry.id) != Some(entry)).map(|entry| {
        let is_news = |clue: &&Clue| !old.clues_of(entry.id).contains(clue);
        let news = entry.clues.iter().filter(is_news).map(words::clue).join(", ");
        format!(
            "{} wand: {}",
            format::capital(words::wand(entry.id)),
            if news.is_empty() { "in your pack" } else { &news }
        )
    });
    let types = (old.known | new.known)
        .into_iter()
        .chain(old.carried.iter().chain(&new.carried).map(|carried| carried.wand));
    let types = types.unique().filter_map(|wand| {
        let state = |notebook: &Notebook| {
            let state = |it: &Carried| {
                format!("{}{}", words::charges(it.charges), if it.cursed { ", cursed" } else { "" })
            };
            notebook.carried.iter().filter(|it| it.wand == wand).map(state).sorted().join(" and ")
        };
        let news = match (state(old), state(new)) {
            (was, now) if was == now => {
                (new.known - old.known).contains(wand).then_some("identified")?.into()
            }
            (was, now) if was.is_empty() => now,
            (was, now) if now.is_empty() => format!("gone (had {was})"),
            (was, now) => format!("{now} (had {was})"),
        };
        Some(format!("Wand of {wand}: {news}"))
    });
    looks.chain(types).collect()
}

/// The refusal of a text that proves nothing.
pub fn nothing_read(text: &str, other_version: Option<Game>) -> Fault {
    let is_title = |part: &str| part == "Discoveries" || part.starts_with("Discoveries, ");
    let has_discoveries = text.lines().flat_map(|line| line.split("  ")).map(str::trim).any(is_title);
    Fault::invalid(match other_version {
        Some(game) => format!("That is from {}. Switch to it, and paste again.", game.name()),
        None if has_discoveries => {
            "That page of discoveries has no wands. If the list goes on, paste the page that has them.".into()
        }
        None => {
            "That shows nothing of a NetHack character, wand or map. Paste the game's screen, inventory, \
                 discoveries, messages, attributes, spells or skills."
                .into()
        }
    })
}
