//! What is being typed into the character's boxes.

use super::draft::{self, Draft};
use zapwise_mechanics::character::{self, Saved};
use zapwise_mechanics::{Game, Link};

#[derive(Clone, Default, PartialEq)]
pub struct Drafts {
    /// The run as it was before typing in the current box began.
    before: Option<Saved>,
    typed: Vec<Typed>,
}

#[derive(Clone, PartialEq)]
struct Typed {
    game: Game,
    name: String,
    draft: Draft<String>,
}

impl Drafts {
    /// Notes that the player has moved to a box.
    pub fn begin(&mut self) {
        self.before = None;
    }

    /// Takes what a box now holds, and returns the value to save.
    pub fn type_in(&mut self, saved: &Saved, name: &str, text: &str) -> String {
        let game = saved.game;
        self.before.take_if(|before| before.game != game);
        let before = self.before.get_or_insert_with(|| saved.clone()).sheet().get(name);
        let value = match character::param(game, name) {
            Some(param) => draft::to_save(text, before, |text| param.syntax.normalize(text, game)),
            None => before,
        };
        let value = value.unwrap_or_default();
        let draft = Draft { text: text.into(), saved: saved.with_input(name, &value).sheet().get(name) };
        self.typed.retain(|typed| typed.name != name);
        self.typed.push(Typed { game, name: name.into(), draft });
        value
    }

    /// The character as its boxes show it.
    pub fn shown(&self, saved: &Saved) -> Link {
        let mut sheet = saved.sheet();
        for Typed { name, draft, .. } in self.typed.iter().filter(|typed| typed.game == saved.game) {
            if let Some(text) = draft.text_for(&sheet.get(name)) {
                sheet.set(name, text);
            }
        }
        sheet
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(drafts: &mut Drafts, character: &str, texts: &[&str]) -> Saved {
        texts.iter().fold(Saved::new(Game::NetHack367, character, ""), |saved, text| {
            saved.with_input("xl", &drafts.type_in(&saved, "xl", text))
        })
    }

    #[test]
    fn an_invalid_box_keeps_the_value_from_before_typing_began() {
        let mut drafts = Drafts::default();
        let saved = typed(&mut drafts, "xl=9&depth=3", &["4", "45"]);
        assert_eq!(saved.character, "xl=9&depth=3");
        assert_eq!(drafts.shown(&saved).get("xl").unwrap(), "45");
    }

    #[test]
    fn a_change_from_another_tab_replaces_a_draft() {
        let mut drafts = Drafts::default();
        let saved = typed(&mut drafts, "xl=9", &["45"]);
        assert_eq!(drafts.shown(&saved.with_input("xl", "12")).get("xl").unwrap(), "12");
    }

    #[test]
    fn an_emptied_box_removes_its_value() {
        assert_eq!(typed(&mut Drafts::default(), "xl=9&depth=3", &[""]).character, "depth=3");
    }
}
