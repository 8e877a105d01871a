//! The search box: what it holds, and where that leads.

use super::run::StoredRun;
use std::rc::Rc;
use yew::Reducible;
use zapwise_mechanics::board::{BoardSpec, Pasted};
use zapwise_mechanics::link::{Editor, Tool};
use zapwise_mechanics::rules::Glyph;
use zapwise_mechanics::search::{LENGTH_LIMIT, search, version_note};
use zapwise_mechanics::text::format;
use zapwise_mechanics::{Fault, Game, Link};

/// A text with fewer lines is not taken for a screen.
const SCREEN_LINES: usize = 5;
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
    /// With the run filled in.
    pub address: String,
}

#[derive(Debug, Default, PartialEq)]
pub struct Results {
    pub found: Vec<Found>,
    /// A word on the results.
    pub remark: Option<String>,
    /// The text is a screen that cannot be read without asking about it.
    pub asks: Option<ScreenReader>,
}

/// The tool that reads a game's screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenReader {
    pub game: Game,
    tool: &'static Tool,
    pub spec: &'static BoardSpec,
}

impl ScreenReader {
    fn of(game: Game) -> Option<Self> {
        game.tools().iter().find_map(|&tool| match tool.editor {
            Editor::Board(spec) => spec.paste.map(|_| Self { game, tool, spec }),
            Editor::None | Editor::Notebook => None,
        })
    }

    fn read(self, text: &str) -> Option<Result<Pasted, Fault>> {
        let read = self.spec.paste.filter(|_| text.lines().count() >= SCREEN_LINES)?;
        Some(read(text, self.game, &[]))
    }

    /// The link for the inputs that a screen sets. No screen shows the wand, so the tool asks for it.
    pub fn link(self, query: &str) -> Link {
        Link::new(self.game, self.tool).with(query)
    }
}

impl Results {
    pub fn of(text: &str, game: Game, run: &StoredRun) -> Self {
        let mut results = Self::default();
        if text.trim().is_empty() {
            return results;
        }
        let mut failure = NOTHING_FOUND.to_owned();
        match ScreenReader::of(game).and_then(|reader| Some((reader, reader.read(text)?))) {
            Some((reader, Ok(Pasted::Ask { .. }))) => return Self { asks: Some(reader), ..results },
            Some((reader, Ok(Pasted::Query(query)))) => results.found.push(Found {
                label: "The room on your screen".into(),
                detail: reader.tool.title.into(),
                glyph: Some(Glyph::HERO),
                address: run.saved(game).fill(&reader.link(&query)).to_string(),
            }),
            Some((_, Err(fault))) => failure = format!("{}.", format::capital(fault.problem)),
            None => {}
        }
        if text.chars().count() > LENGTH_LIMIT {
            failure = format!("That is longer than {} characters.", format::count(LENGTH_LIMIT as i64));
        }
        results.found.extend(search(text, game).into_iter().map(|hit| {
            let link = Link::parse(&hit.link).ok().filter(|_| hit.fillable);
            let address = link.map_or(hit.link, |link| run.saved(link.game).fill(&link).to_string());
            Found { label: hit.label, detail: hit.detail, glyph: hit.glyph, address }
        }));
        results.remark =
            if results.found.is_empty() { Some(failure) } else { version_note(text).map(String::from) };
        results
    }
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
        assert_eq!(results("fire vs troll").found[0].address, format!("{link}&hero-hp=48"));
        assert_eq!(results(link).found[0].address, link);
    }

    #[test]
    fn a_pasted_screen_leads_to_its_room() {
        let screen = "|-----|\n|.....|\n|.@.T.|\n|.....|\n|-----|\nDlvl:8 $:0 HP:35(52) Pw:9(9) AC:4 Xp:7";
        let reader = ScreenReader::of(GAME).unwrap();
        let asked = results(screen);
        assert!(asked.asks == Some(reader) || asked.found[0].address.contains("/room/"), "{asked:?}");
        let room = reader.link("board=h.1&monsters=newt&direction=e");
        assert_eq!(room.to_string(), "nethack-3.6.7/room/?board=h.1&monsters=newt&direction=e");
        assert_eq!(zapwise_mechanics::ask(&room.to_string()).unwrap_err().param, "wand");
    }

    #[test]
    fn the_arrow_keys_open_the_list_and_then_go_round_it() {
        let up = || SearchAction::Step { by: -1, among: 3 };
        let opened = Rc::new(SearchBox::default()).reduce(up());
        assert_eq!((opened.open, opened.chosen), (true, 0));
        assert_eq!(opened.reduce(up()).chosen, 2);
    }
}
