use super::{Field, Form, Link, Reader};
use crate::Game;
use crate::answer::{Answer, Error, Work};
use crate::board::BoardSpec;
use crate::param::AnyParam;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Mutex, PoisonError};

/// A page of the site, declared once: a calculator or a part of the reference.
#[derive(Clone, Copy)]
pub struct Tool {
    /// Its folder in a link.
    pub slug: &'static str,
    /// Its name in a menu.
    pub name: &'static str,
    pub title: &'static str,
    /// One sentence, for search results and link previews.
    pub summary: &'static str,
    pub layout: Layout,
    /// A picker whose value stands in the path, making a page for each choice: `wands/fire/`. A
    /// tool without one may share the slug, as their index.
    pub subject: Option<&'static AnyParam>,
    /// The query shown when the tool is opened bare and has required parameters.
    pub example: &'static str,
    pub editor: Editor,
    /// Sets what follows from a player's [edit](Link::edit) of the input with this name.
    pub after_edit: Option<fn(&mut Link, &str)>,
    /// The games that have it. The first gives [`all_params`](Self::all_params).
    pub games: &'static [Game],
    pub logic: &'static dyn AnyLogic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A decision, with its assumptions as controls. Prerendered without the answer.
    Calculator,
    /// A page to read, which parameters narrow. Prerendered whole.
    Reference,
}

/// What edits the inputs for which a form has no control.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Editor {
    None,
    Board(&'static BoardSpec),
    Notebook,
}

/// What a tool does, with its own type of input `I`.
pub struct Logic<I> {
    /// Asks for every parameter, in the order of the form and of the canonical link, whatever the
    /// link holds. `None` if one that is required is missing or faulty.
    pub read: fn(&mut Reader<'_>) -> Option<I>,
    pub answer: fn(&I, &mut Work) -> Result<Answer, Error>,
}

/// A [`Logic`] without its type.
pub trait AnyLogic: Sync {
    fn form(&self, link: &Link) -> Form;

    fn answer(&self, link: &Link, work: &mut Work) -> Result<Answer, Error>;
}

impl<I> AnyLogic for Logic<I> {
    fn form(&self, link: &Link) -> Form {
        Reader::run(link, self.read).1
    }

    fn answer(&self, link: &Link, work: &mut Work) -> Result<Answer, Error> {
        (self.answer)(&link.read(self.read)?, work)
    }
}

impl Tool {
    /// The base for a declaration: `Tool { slug: "zap", …, ..Tool::calculator(games, &LOGIC) }`.
    pub const fn calculator(games: &'static [Game], logic: &'static dyn AnyLogic) -> Self {
        Self {
            slug: "",
            name: "",
            title: "",
            summary: "",
            layout: Layout::Calculator,
            subject: None,
            example: "",
            editor: Editor::None,
            after_edit: None,
            games,
            logic,
        }
    }

    pub const fn reference(games: &'static [Game], logic: &'static dyn AnyLogic) -> Self {
        Self { layout: Layout::Reference, ..Self::calculator(games, logic) }
    }

    /// Everything that it reads, in any version: subject, parameters, `seed` and `compare`.
    pub fn all_params(&'static self) -> Vec<&'static AnyParam> {
        self.fields(self.games[0]).iter().map(|field| field.param).collect()
    }

    /// The fields of its empty form. Every edit and every link of an answer asks, so they are read once.
    pub fn fields(&'static self, game: Game) -> &'static [Field] {
        /// By the tool's address.
        static READ: Mutex<BTreeMap<(usize, Game), &[Field]>> = Mutex::new(BTreeMap::new());
        let read = || READ.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (std::ptr::from_ref(self).addr(), game);
        let known = read().get(&key).copied();
        known.unwrap_or_else(|| {
            // One tool's reader may ask for another's fields, so the lock is not held meanwhile.
            let fields = Link::new(game, self).form().fields;
            read().entry(key).or_insert_with(|| fields.leak())
        })
    }

    pub fn param(&'static self, name: &str) -> Option<&'static AnyParam> {
        self.all_params().into_iter().find(|param| crate::text::spelling::same(param.name, name))
    }
}

impl PartialEq for Tool {
    fn eq(&self, other: &Self) -> bool {
        (self.slug, self.title, self.games) == (other.slug, other.title, other.games)
    }
}

impl fmt::Debug for Tool {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.slug)
    }
}
