//! The open page, and the ways to another.

use super::route::{Route, asked, in_game, path_of};
use super::run::StoredRun;
use std::rc::Rc;
use yew::Reducible;
use zapwise_mechanics::link::SEED;
use zapwise_mechanics::search::version_note;
use zapwise_mechanics::text::format;
use zapwise_mechanics::{Game, Link, character};

#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    /// Relative to the site's root.
    pub address: String,
    pub route: Route,
    /// Counts the history entries visited. Edits stay within one.
    pub entry: u32,
    pub arrival: Arrival,
    /// A word on how this page was reached.
    pub note: Option<String>,
    /// The character's inputs that the player has emptied in a form. Following a link leaves them so.
    cleared: Vec<&'static str>,
}

/// How the current history entry was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Loaded,
    Followed,
    /// By the game picker, which keeps the focus.
    Switched,
    /// By Back or Forward.
    Returned,
}

/// Makes a link of the open one, if there is anything to change. After a slow render Yew pauses before
/// the next, so a second edit can come before the first has been drawn: the link in a component's props
/// may be out of date.
pub type Revision = Box<dyn FnOnce(&Link) -> Option<Link>>;

/// An input's name, and its text as typed. An empty text removes it.
pub type Input = (String, String);

pub fn set_input((name, text): Input) -> Revision {
    Box::new(move |open| {
        let mut link = open.clone();
        link.edit(&name, &text);
        Some(link)
    })
}

/// A revision that is dropped if the page at `path` has been left.
pub fn within(path: String, revision: Revision) -> Revision {
    Box::new(move |open| if open.path() == path { revision(open) } else { None })
}

pub enum Move {
    /// Opens an address, with the character filled in where it is silent.
    Follow(String, Rc<StoredRun>),
    /// Opens exactly this address.
    Open(String),
    /// Changes the question, within the history entry.
    Edit(Link),
    /// The same for the player's edit, which also ends the roll on show and the example.
    Revise(Revision),
    /// Opens the nearest page of another game or version.
    Switch(Game, Rc<StoredRun>),
    /// Shows the address that Back or Forward led to.
    Return(String),
    /// Says something of the open page.
    Note(String),
}

impl Reducible for Visit {
    type Action = Move;

    fn reduce(self: Rc<Self>, action: Move) -> Rc<Self> {
        Rc::new(match action {
            Move::Follow(address, run) => self.follow(address, &run),
            Move::Open(address) => self.next(address, Arrival::Followed),
            Move::Edit(link) => self.edit(link),
            Move::Revise(revision) => match self.route.link().and_then(|open| revised(open, revision)) {
                Some(link) => self.edit(link),
                None => return self,
            },
            Move::Switch(game, run) => self.switch(game, &run),
            Move::Return(address) => self.next(address, Arrival::Returned),
            Move::Note(note) => Self { note: Some(note), ..Self::clone(&self) },
        })
    }
}

impl Visit {
    pub fn new(address: String) -> Self {
        let first_folder = path_of(&address).split('/').next().unwrap_or_default();
        let note = version_note(first_folder).map(String::from);
        let route = Route::parse(&address);
        // The address is made canonical, and a bare one gains its example.
        let address = match route.link().and_then(|link| link.question().ok()) {
            Some(question) => format!("{question}{}", anchor_of(&address)),
            None => address,
        };
        Self { route, note, address, entry: 0, arrival: Arrival::Loaded, cleared: Vec::new() }
    }

    /// The `id` that the address points at, within its page.
    pub fn anchor(&self) -> Option<&str> {
        anchor_of(&self.address).strip_prefix('#')
    }

    fn next(&self, address: String, arrival: Arrival) -> Self {
        Self { entry: self.entry + 1, arrival, ..Self::new(address) }
    }

    fn edit(&self, link: Link) -> Self {
        let Some(old) = self.route.link() else { return self.clone() };
        let names = character::params(link.game).iter().map(|param| param.name);
        let was_set = |name| old.get(name).is_some() || self.cleared.contains(&name);
        Self {
            address: link.clone().canonical().to_string(),
            cleared: names.filter(|&name| was_set(name) && link.get(name).is_none()).collect(),
            note: self.note.clone().filter(|_| foe(old) == foe(&link)),
            route: Route::Tool(link.into()),
            ..self.clone()
        }
    }

    fn follow(&self, address: String, run: &StoredRun) -> Self {
        let (Route::Tool(_), Ok(target)) = (Route::parse(&address), Link::parse(&address)) else {
            return self.next(address, Arrival::Followed);
        };
        let target = target.canonical();
        let from = self.route.link().map(Rc::as_ref);
        let mut cleared = self.cleared.clone();
        cleared.retain(|_| from.is_some_and(|from| from.game == target.game));
        let saved = run.saved(target.game);
        let mut link = match from {
            Some(from) if from.game == target.game && target.inputs.is_empty() => {
                saved.turn_to(target.tool, from)
            }
            // The same question in another version is not for that version's character.
            Some(from) if from.game != target.game && from.tool == target.tool => target.clone(),
            Some(from) if from.tool == target.tool => {
                let names = character::params(target.game).iter().map(|param| param.name);
                cleared.extend(names.filter(|name| from.get(name).is_some() && target.get(name).is_none()));
                saved.fill_character(&from.edited_to(target.clone()))
            }
            // The wands of a page may be someone else's, and are not to be mixed with the saved ones.
            Some(from) if character::wand_count(from) > 0 && !from.is_example() => {
                saved.fill_character(&target)
            }
            Some(_) | None => saved.fill(&target),
        };
        cleared.retain(|name| target.get(name).is_none());
        cleared.iter().for_each(|name| link.remove(name));
        // Among the player's own figures, the example's monster would read as theirs.
        let is_lent = foe(&target).is_none() && from.and_then(foe).is_none() && !saved.character.is_empty();
        let note =
            foe(&link).filter(|_| is_lent).map(|foe| format!("The {} is an example.", format::words(&foe)));
        Self { cleared, note, ..self.next(format!("{link}{}", anchor_of(&address)), Arrival::Followed) }
    }

    fn switch(&self, game: Game, run: &StoredRun) -> Self {
        let (address, lost) = match &self.route {
            Route::Home(_) | Route::Lost(_) => (in_game(game, ""), Vec::new()),
            Route::Run(_) => (in_game(game, "run/"), Vec::new()),
            Route::Tool(link) if game.is_related(link.game) => {
                let (carried, lost) = link.carry(game);
                (carried.to_string(), lost)
            }
            Route::Tool(link) => (run.saved(game).fill(&link.carry(game).0).to_string(), Vec::new()),
        };
        let note = (!lost.is_empty())
            .then(|| format!("Could not carry over to {}: {}.", game.name(), format::list(&lost, "and")));
        Self { note, ..self.next(address, Arrival::Switched) }
    }
}

/// A roll belongs to the question that it was made for, so it goes when that changes.
fn revised(open: &Link, revision: Revision) -> Option<Link> {
    let mut edited = revision(open).filter(|edited| edited != open)?;
    let question = |link: &Link| link.question().ok().as_ref().map(asked);
    let seed = edited.get(SEED.name);
    if seed.is_some() && seed == open.get(SEED.name) && question(open) != question(&edited) {
        edited.remove(SEED.name);
    }
    Some(open.edited_to(edited))
}

/// The monster or mob that a link is about.
fn foe(link: &Link) -> Option<String> {
    link.get("monster").or_else(|| link.get("mob"))
}

/// The end of an address from its `#`, if it has one.
fn anchor_of(address: &str) -> &str {
    address.find('#').map_or("", |at| &address[at..])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::run::Edit;

    const ZAP: &str = "nethack-3.6.7/zap/?wand=fire&monster=troll";

    fn run(character: &str) -> Rc<StoredRun> {
        let mut run = StoredRun::default();
        for (name, value) in zapwise_mechanics::link::pairs(character) {
            run.apply(&Edit::SetInput { game: Game::NetHack367, name, value });
        }
        run.into()
    }

    fn at(address: &str) -> Rc<Visit> {
        Rc::new(Visit::new(address.into()))
    }

    fn input(visit: &Visit, name: &str) -> Option<String> {
        visit.route.link().unwrap().get(name)
    }

    fn edited(visit: Rc<Visit>, name: &str, value: &str) -> Rc<Visit> {
        visit.reduce(Move::Revise(set_input((name.into(), value.into()))))
    }

    #[test]
    fn each_edit_is_made_to_the_open_link_and_ends_its_roll() {
        let edit = |name: &str, text: &str| {
            Move::Revise(within(path_of(ZAP).into(), set_input((name.into(), text.into()))))
        };
        let visit = at(&format!("{ZAP}&hp=3&seed=7")).reduce(edit("hp", "30")).reduce(edit("zaps", "2"));
        assert_eq!(visit.address, format!("{ZAP}&hp=30&zaps=2"));
        assert_eq!(visit.reduce(edit("hp", "3")).address, format!("{ZAP}&hp=3&zaps=2"));
        let elsewhere = at("nethack-3.6.7/wrest/?tries=84");
        assert_eq!(elsewhere.clone().reduce(edit("hp", "30")), elsewhere);
    }

    #[test]
    fn an_opened_address_becomes_canonical_unless_it_is_faulty() {
        assert_eq!(at("NetHack-3.6/Zap#why").address, format!("{ZAP}#why"));
        assert_eq!(at("NetHack-3.6/Zap?wand=frie").address, "NetHack-3.6/Zap?wand=frie");
    }

    #[test]
    fn a_followed_link_takes_the_character_only_where_it_is_silent() {
        let visit = at("").reduce(Move::Follow(format!("{ZAP}&xl=3#why"), run("xl=9&hero-hp=48")));
        assert_eq!(visit.address, format!("{ZAP}&xl=3&hero-hp=48#why"));
    }

    #[test]
    fn another_tool_opens_with_what_the_two_share() {
        let visit = at("nethack-3.6.7/zap/?wand=cold&monster=newt&hero-hp=7")
            .reduce(Move::Follow("nethack-3.6.7/recharge/".into(), run("hero-hp=48")));
        assert_eq!(visit.address, "nethack-3.6.7/recharge/?wand=cold&hero-hp=7");
    }

    #[test]
    fn a_monster_lent_to_the_players_character_is_called_an_example_until_it_is_changed() {
        let visit = at("").reduce(Move::Follow("nethack-3.6.7/zap/".into(), run("xl=9")));
        assert_eq!(visit.note.as_deref(), Some("The troll is an example."));
        assert!(edited(visit.clone(), "xl", "10").note.is_some());
        assert_eq!(edited(visit, "monster", "newt").note, None);
        assert_eq!(at("").reduce(Move::Follow(ZAP.into(), run("xl=9"))).note, None);
    }

    #[test]
    fn what_the_player_took_away_does_not_come_back() {
        let run = run("hero=reflection");
        let unticked = edited(at(&format!("{ZAP}&hero=reflection")), "hero", "");
        let visit = unticked.reduce(Move::Follow(format!("{ZAP}&zaps=2"), run.clone()));
        assert_eq!(input(&visit, "hero"), None);
        let visit = at(&format!("{ZAP}&hero=reflection")).reduce(Move::Follow(ZAP.into(), run));
        assert_eq!(input(&visit, "hero"), None);
    }

    #[test]
    fn an_edit_stays_in_its_history_entry_and_ends_the_example() {
        let example = at("nethack-3.6.7/advise/");
        assert!(input(&example, "wands").is_some());
        let visit = edited(example, "monster", "minotaur");
        assert_eq!((visit.address.as_str(), visit.entry), ("nethack-3.6.7/advise/?monster=minotaur", 0));
    }

    #[test]
    fn a_saved_wand_that_the_example_also_has_replaces_it() {
        let example = at("nethack-3.6.7/advise/");
        let saved = character::Saved::new(Game::NetHack367, "xl=3", "wands=striking");
        let mine = saved.impose(example.route.link().unwrap());
        let visit = example.reduce(Move::Edit(mine));
        assert_eq!(visit.address, "nethack-3.6.7/advise/?wands=striking&monster=soldier-ant&xl=3");
    }

    #[test]
    fn the_wands_of_a_link_are_not_mixed_with_the_saved_ones() {
        let mut run = StoredRun::default();
        run.apply(&Edit::SetNotebook(Game::NetHack367, "oak=engrave:vanishes".into()));
        let notebook = "nethack-3.6.7/identify/?oak=quoted:200";
        let followed = |from: &str| at(from).reduce(Move::Follow(notebook.into(), run.clone().into()));
        assert_eq!(followed("nethack-3.6.7/advise/?oak=quoted:200&monster=troll").address, notebook);
        assert!(followed("nethack-3.6.7/price/?wand=fire").address.contains("engrave:vanishes"));
    }

    #[test]
    fn switching_version_names_what_could_not_carry_over() {
        let visit = at("nethack-5.0.0/advise/?wands=fire,stasis&monster=troll")
            .reduce(Move::Switch(Game::NetHack343, run("")));
        assert_eq!(visit.address, "nethack-3.4.3/advise/?wands=fire&monster=troll");
        assert_eq!(visit.note.as_deref(), Some("Could not carry over to NetHack 3.4.3: wands=stasis."));
    }
}
