//! What is being typed into the character's boxes, which may not be fit to save.

use zapwise_mechanics::character::{self, Saved};
use zapwise_mechanics::{Game, Link};

#[derive(Clone, Default, PartialEq)]
pub struct Drafts {
    /// The run as it was before typing in the current box began.
    before: Option<Saved>,
    typed: Vec<Draft>,
}

#[derive(Clone, PartialEq)]
struct Draft {
    game: Game,
    name: String,
    text: String,
    /// What was saved for it. Once anything else is, the draft is out of date.
    stored: Option<String>,
}

impl Drafts {
    /// Notes that the player has moved to a box.
    pub fn begin(&mut self) {
        self.before = None;
    }

    /// Takes what a box now holds, and returns the value to save. An invalid box keeps the value that
    /// it had before typing began: `45` is no level, and neither is the `4` that led to it.
    pub fn type_in(&mut self, saved: &Saved, name: &str, text: &str) -> String {
        let game = saved.game;
        self.before.take_if(|before| before.game != game);
        let before = self.before.get_or_insert_with(|| saved.clone()).sheet().get(name).unwrap_or_default();
        let value = match character::param(game, name) {
            Some(_) if text.trim().is_empty() => String::new(),
            Some(param) => param.syntax.normalize(text, game).unwrap_or(before),
            None => before,
        };
        let stored = saved.with_input(name, &value).sheet().get(name);
        self.typed.retain(|draft| draft.name != name);
        self.typed.push(Draft { game, name: name.into(), text: text.into(), stored });
        value
    }

    /// The character as its boxes show it.
    pub fn shown(&self, saved: &Saved) -> Link {
        let mut sheet = saved.sheet();
        for draft in &self.typed {
            if draft.game == saved.game && draft.stored == sheet.get(&draft.name) {
                sheet.set(&draft.name, &draft.text);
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
