//! The search box: what it holds, and where that leads.

use super::run::StoredRun;
use std::rc::Rc;
use yew::Reducible;
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::rules::Glyph;
use zapwise_mechanics::search::{LENGTH_LIMIT, search, version_note};
use zapwise_mechanics::text::format;
use zapwise_mechanics::{Game, Link, paste};

const NOTHING_FOUND: &str =
    "Nothing found. Try a name, a price, a message from the game, or \"fire vs troll\".";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SearchBox {
    /// As pasted, with its line breaks.
    pub text: String,
    /// The result that Enter opens.
    pub chosen: usize,
    pub open: bool,
}

pub enum SearchAction {
    Type(String),
    /// Moves the choice up or down a list of this length, round its ends.
    Step {
        by: isize,
        among: usize,
    },
    Show(bool),
    Clear,
}

impl Reducible for SearchBox {
    type Action = SearchAction;

    fn reduce(self: Rc<Self>, action: SearchAction) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        match action {
            SearchAction::Type(text) => next = Self { text, open: true, ..Self::default() },
            SearchAction::Step { by, among } if next.open && among > 0 => {
                next.chosen = (next.chosen + among).saturating_add_signed(by) % among;
            }
            SearchAction::Step { .. } => next.open = true,
            SearchAction::Show(open) => next.open = open,
            SearchAction::Clear => next = Self::default(),
        }
        next.into()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub label: String,
    pub detail: String,
    pub glyph: Option<Glyph>,
    /// With the run filled in. `None` takes the text into the run, as a paste.
    pub address: Option<String>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Results {
    pub found: Vec<Found>,
    /// A word on the results.
    pub remark: Option<String>,
}

impl Results {
    pub fn of(text: &str, game: Game, run: &StoredRun) -> Self {
        let mut results = Self::default();
        if text.trim().is_empty() {
            return results;
        }
        results.found.extend(search(text, game).into_iter().map(|hit| {
            let link = Link::parse(&hit.link).ok().filter(|_| hit.fillable);
            let address = link.map_or(hit.link, |link| run.saved(link.game).fill(&link).to_string());
            Found { label: hit.label, detail: hit.detail, glyph: hit.glyph, address: Some(address) }
        }));
        results.found.extend(as_paste(text, &run.saved(game)));
        results.remark = match results.found[..] {
            [] if text.chars().count() > LENGTH_LIMIT => {
                Some(format!("That is longer than {} characters.", format::count(LENGTH_LIMIT as i64)))
            }
            [] => Some(NOTHING_FOUND.into()),
            _ => version_note(text).map(String::from),
        };
        results
    }
}

/// The offer to take a text into the run, if that would change anything.
fn as_paste(text: &str, saved: &Saved) -> Option<Found> {
    let pasted = paste::read(text, saved, &[]).ok().filter(|pasted| pasted.saved != *saved)?;
    Some(Found {
        label: "Add it to my run".into(),
        detail: pasted.summary,
        glyph: Some(Glyph::HERO),
        address: None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::run::Edit;

    const GAME: Game = Game::NetHack367;

    fn results(text: &str) -> Results {
        let mut run = StoredRun::default();
        run.apply(&Edit::SetInput { game: GAME, name: "hero-hp".into(), value: "48".into() });
        Results::of(text, GAME, &run)
    }

    #[test]
    fn a_search_is_filled_in_from_the_run_and_a_pasted_link_is_not() {
        let link = "nethack-3.6.7/zap/?wand=fire&monster=troll";
        assert_eq!(results("fire vs troll").found[0].address, Some(format!("{link}&hero-hp=48")));
        assert_eq!(results(link).found[0].address.as_deref(), Some(link));
    }

    #[test]
    fn a_line_of_the_game_can_also_be_taken_into_the_run() {
        let found = results("f - a wand of fire (0:4)").found;
        assert!(found.len() > 1 && found.last().unwrap().address.is_none(), "{found:?}");
        assert!(results("soldier ant").found.iter().all(|found| found.address.is_some()));
    }

    #[test]
    fn the_arrow_keys_open_the_list_and_then_go_round_it() {
        let up = || SearchAction::Step { by: -1, among: 3 };
        let opened = Rc::new(SearchBox::default()).reduce(up());
        assert_eq!((opened.open, opened.chosen), (true, 0));
        assert_eq!(opened.reduce(up()).chosen, 2);
    }
}
