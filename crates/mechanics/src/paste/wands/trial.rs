//! Follows one zap or engraving through the messages, from its prompt to what it showed.

use super::event::{Event, Who};
use super::phrase::{Command, Message};
use crate::paste::lines::has_word;
use crate::text::spelling;
use zapwise_rules::nethack::engrave::{Engraving, Setting};
use zapwise_rules::nethack::identify::{Clue, Sight, ZapTarget};
use zapwise_rules::nethack::{Species, Version};

/// A monster's name is no longer.
const LONGEST_NAME: usize = 40;

pub struct Trial {
    pub command: Command,
    pub who: Who,
    clues: Vec<Clue>,
    is_empty: bool,
    /// Nothing else has happened since its prompts, so that what comes next is its doing.
    is_fresh: bool,
    saw_writing: bool,
    asked_text: bool,
    pub is_aborted: bool,
}

/// The text on each side of a message: back to the last phrase, and on to the end.
pub struct Context<'a> {
    pub before: &'a str,
    pub after: &'a str,
    pub version: Version,
}

impl Trial {
    pub fn new(command: Command, who: Who) -> Self {
        Self {
            command,
            who,
            clues: Vec::new(),
            is_empty: false,
            is_fresh: true,
            saw_writing: false,
            asked_text: false,
            is_aborted: false,
        }
    }

    /// Whether an engraving can still print this. The game says that writing vanishes or changes, or
    /// that the wand is worn out, before it names the wand, and all else after.
    pub fn awaits(&self, result: Engraving) -> bool {
        let comes_first = matches!(result, Engraving::Vanishes | Engraving::Changes | Engraving::WornOut);
        self.command == Command::Engrave && self.clues.is_empty() && !(comes_first && self.who.name.is_some())
    }

    /// Whether it is an engraving that has yet to name its wand.
    pub fn awaits_name(&self) -> bool {
        let is_unnamed = self.who.name.is_none()
            && matches!(self.clues[..], [] | [Clue::Engraved(Engraving::Vanishes, _)]);
        self.command == Command::Engrave && !self.asked_text && (is_unnamed || self.has_named_itself())
    }

    pub fn has_named_itself(&self) -> bool {
        self.clues.iter().any(|clue| matches!(clue, Clue::Is(_)))
    }

    pub fn add(&mut self, clue: Clue) {
        if matches!(clue, Clue::Is(_)) && self.command == Command::Engrave {
            self.clues.push(Clue::Engraved(Engraving::NamesItself, Setting::default()));
        }
        self.clues.push(clue);
    }

    pub fn read(&mut self, message: &Message, context: &Context<'_>) {
        let (earlier, subject) = context.before.rsplit_once(['\n', '.', '!']).unwrap_or(("", context.before));
        // A prompt's letters and its answer may spell a word.
        let earlier = earlier.rsplit_once(']').map_or(earlier, |(_, rest)| rest);
        let follows = self.is_fresh && !has_word(earlier);
        let is_aimed = follows && self.clues == [Clue::AsksDirection(true)];
        self.is_fresh = false;
        let at = |name: &str, sight: Sight| Clue::Zapped(monster(name, context.version), sight);
        match (self.command, message) {
            (Command::Zap, Message::AsksDirection) if follows && self.clues.is_empty() => {
                self.clues.push(Clue::AsksDirection(true));
                self.is_fresh = true;
            }
            (Command::Zap, Message::NothingHappens) => self.is_empty |= follows && self.clues.is_empty(),
            (Command::Zap, Message::Effect(clue @ Clue::Zapped(..))) if is_aimed => {
                self.clues = vec![clue.clone()]
            }
            (Command::Zap, Message::Effect(clue @ Clue::Is(_))) if follows => self.clues.push(clue.clone()),
            (Command::Zap, &Message::AfterMonster(sight)) if is_aimed => {
                self.clues = vec![at(subject.rsplit("The ").next().unwrap_or(subject), sight)];
            }
            (Command::Zap, &Message::BeforeMonster(sight)) if is_aimed => {
                let name: String = context
                    .after
                    .chars()
                    .take(LONGEST_NAME)
                    .take_while(|letter| !"(.!:\n".contains(*letter))
                    .collect();
                // "The wand hits you!" is a monster's doing.
                if name.trim() != "you" {
                    self.clues = vec![at(&name, sight)];
                }
            }
            (Command::Engrave, Message::Effect(clue @ Clue::Is(_))) if follows && self.who.name.is_none() => {
                self.add(clue.clone())
            }
            (Command::Engrave, &Message::Engraved(result)) => {
                self.add(Clue::Engraved(result, Setting::default()))
            }
            (Command::Engrave, Message::SawWriting) => self.saw_writing = true,
            (Command::Engrave, Message::AsksText) => self.asked_text = true,
            _ => {}
        }
    }

    /// Whether it took a charge. A zap does so before it asks for a direction (`zap.c`, `dozap`).
    pub fn has_spent(&self) -> bool {
        let has_worked = |clue: &Clue| !matches!(clue, Clue::Engraved(Engraving::WornOut, _));
        self.is_aborted || self.clues.iter().any(has_worked)
    }

    /// What it showed. `is_over` if the text goes on to another command.
    pub fn finish(self, is_over: bool) -> Option<Event> {
        let was_written = self.command == Command::Engrave && self.who.name.is_some();
        match self.clues[..] {
            _ if self.is_empty => Some(Event::Empty(self.who)),
            [] if self.is_aborted => None,
            [] if was_written && is_over && self.asked_text && self.saw_writing => {
                Some(Event::Tried(self.who, vec![Clue::Engraved(Engraving::Silent, Setting::default())]))
            }
            [] => was_written.then_some(Event::MaybeSilent(self.who)),
            // It is worth no question.
            [Clue::AsksDirection(_)] if self.who == Who::default() => None,
            _ => Some(Event::Tried(self.who, self.clues)),
        }
    }
}

/// A monster with a name of its own stands for any.
fn monster(name: &str, version: Version) -> ZapTarget {
    let slug = spelling::slug(name);
    let species = Species::find(
        version,
        spelling::bare(&slug).trim_start_matches("invisible-").trim_start_matches("peaceful-"),
    );
    species.map_or(ZapTarget::PlainMonster, ZapTarget::Monster)
}
