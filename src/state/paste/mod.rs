//! Pasting: what a text does to the run and to the open page, and the ways to take it back.

mod page;
#[cfg(test)]
mod tests;

pub use page::Offer;

use super::run::{Edit, PasteRecord, StoredRun};
use super::visit::{Move, Visit};
use page::PageChange;
use std::rc::Rc;
use zapwise_mechanics::Game;
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::link::Editor;
use zapwise_mechanics::paste::{self, Pasted, Question};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Take(Rc<str>),
    /// Settles which version a text is from.
    ReadAs(Game),
    /// Picks an option. `asked` counts the replies before it, so that none answers a later question.
    Reply {
        asked: usize,
        option: usize,
    },
    TakeBackReply,
    /// Takes back the game's last paste.
    Undo,
    Redo,
    /// The clipboard could not be read.
    AskForText,
    Dismiss,
}

/// What the rest of the app must do.
pub enum Effect {
    Store(Edit),
    Go(Move),
    /// The text is none of the game's, and is to be searched for.
    Search(Rc<str>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Idle,
    AsksForText,
    Refused(String),
    /// Nothing is taken until the player says which version it is from.
    AsksForVersion {
        text: Rc<str>,
        likely: Game,
    },
    Taken(Rc<Taken>),
    Undone(Game, PasteRecord),
    Redone,
}

/// A text that has been read, with the replies so far.
#[derive(Debug, PartialEq)]
pub struct Taken {
    text: Rc<str>,
    /// The run before it.
    pub before: Saved,
    pub replies: Vec<usize>,
    pub pasted: Pasted,
    page: Option<PageChange>,
}

impl Taken {
    /// `None` if it changed nothing.
    pub fn record(&self) -> Option<PasteRecord> {
        let Pasted { summary, saved, .. } = &self.pasted;
        (*saved != self.before).then(|| PasteRecord::new(summary.clone(), self.before.clone(), saved.clone()))
    }

    pub fn question(&self) -> Option<&Question> {
        self.pasted.questions.first()
    }
}

/// What an action works on.
pub struct Context<'a> {
    pub run: &'a StoredRun,
    pub visit: &'a Visit,
    /// The game on show.
    pub game: Game,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paste {
    pub status: Status,
    /// The history entry on which the status came about.
    entry: u32,
    /// It outlasts the status while the box for the next text is shown.
    held: Option<Held>,
}

/// A text of which nothing is taken until the player answers.
#[derive(Clone, Debug, PartialEq)]
struct Held {
    text: Rc<str>,
    /// Its version, if that is the question. Otherwise the question is whether it is a new game.
    likely: Option<Game>,
}

impl Held {
    /// Puts the next text with it, and asks again.
    fn join(&self, next: Rc<str>, context: &Context<'_>) -> (Status, Vec<Effect>) {
        let text: Rc<str> = format!("{}\n{next}", self.text).into();
        if let Some(likely) = self.likely.filter(|&likely| likely != context.game) {
            return (Status::AsksForVersion { text, likely }, Vec::new());
        }
        let joined = paste::read(&text, &context.run.saved(context.game), &[]);
        if self.likely.is_none() && joined.is_ok_and(|pasted| !pasted.is_held) {
            // The question has gone without an answer, and two characters must not be mixed.
            let problem = "The last two pastes may be of different characters. Paste the one you want again.";
            return (Status::Refused(problem.into()), Vec::new());
        }
        begin(text, context)
    }
}

impl Paste {
    pub fn reduce(&mut self, action: Action, context: &Context<'_>) -> Vec<Effect> {
        let Some((status, effects)) = self.next(action, context) else { return Vec::new() };
        let leaves = |effect: &Effect| matches!(effect, Effect::Go(Move::Open(_) | Move::Switch(..)));
        let held = match &status {
            Status::AsksForText => self.held.take(),
            Status::AsksForVersion { text, likely } => {
                Some(Held { text: text.clone(), likely: Some(*likely) })
            }
            Status::Taken(taken) if taken.pasted.is_held => {
                Some(Held { text: taken.text.clone(), likely: None })
            }
            _ => None,
        };
        *self = Self { status, held, entry: context.visit.entry + u32::from(effects.iter().any(leaves)) };
        effects
    }

    /// What a page says of it. A question follows the player from page to page, and what was taken
    /// follows them to their wands.
    pub fn shown(&self, visit: &Visit, game: Game) -> Status {
        let on_wands = visit.route.link().is_some_and(|link| link.tool.editor == Editor::Notebook);
        let stays = match &self.status {
            Status::Taken(taken) if taken.before.game != game => false,
            Status::Taken(taken) if on_wands || taken.question().is_some() => true,
            _ => self.entry == visit.entry,
        };
        if stays { self.status.clone() } else { Status::Idle }
    }

    /// `None` if the action does not apply, as for a button that has gone but is still drawn.
    fn next(&self, action: Action, context: &Context<'_>) -> Option<(Status, Vec<Effect>)> {
        let Context { run, game, .. } = *context;
        Some(match (action, &self.status) {
            (Action::Take(text), _) if text.trim().is_empty() => return None,
            (Action::Take(text), _) => match self.held.as_ref().filter(|_| game.nethack().is_some()) {
                Some(held) => held.join(text, context),
                None => begin(text, context),
            },
            (Action::ReadAs(game), Status::AsksForVersion { text, .. }) => {
                read(text, run.saved(game), Vec::new(), None, context)
            }
            (Action::Reply { asked, option }, Status::Taken(taken)) if asked == taken.replies.len() => {
                let replies = [&taken.replies[..], &[option]].concat();
                read(&taken.text, taken.before.clone(), replies, Some(taken), context)
            }
            (Action::TakeBackReply, Status::Taken(taken)) => {
                let (_, earlier) = taken.replies.split_last()?;
                read(&taken.text, taken.before.clone(), earlier.to_vec(), Some(taken), context)
            }
            (Action::Undo, status) => {
                let record = run.last_paste(game)?.clone();
                let page = match status {
                    Status::Taken(taken) if taken.record().as_ref() == Some(&record) => taken.page.as_ref(),
                    _ => None,
                };
                let undo = Edit::UndoPaste(game, record.clone());
                let restored = page.and_then(|page| page.undone(context.visit)).map(Move::Edit);
                let step = restored.or_else(|| page::follow(context, &after(run, [&undo]), game));
                (Status::Undone(game, record), effects([undo], step))
            }
            (Action::Redo, Status::Undone(game, record)) => {
                let redo = Edit::Paste(*game, record.clone());
                let step = page::follow(context, &after(run, [&redo]), *game);
                (Status::Redone, effects([redo], step))
            }
            (Action::AskForText, _) => (Status::AsksForText, Vec::new()),
            (Action::Dismiss, _) => (Status::Idle, Vec::new()),
            (Action::ReadAs(_) | Action::Reply { .. } | Action::TakeBackReply | Action::Redo, _) => {
                return None;
            }
        })
    }
}

/// Reads a text for the first time.
fn begin(text: Rc<str>, context: &Context<'_>) -> (Status, Vec<Effect>) {
    let before = context.run.saved(context.game);
    match paste::read(&text, &before, &[]) {
        Ok(Pasted { other_version: Some(likely), .. }) => {
            (Status::AsksForVersion { text, likely }, Vec::new())
        }
        Ok(pasted) => take(Taken { text, before, replies: Vec::new(), pasted, page: None }, None, context),
        Err(_) if context.game.nethack().is_none() || !text.trim().contains('\n') => {
            (Status::Idle, vec![Effect::Search(text)])
        }
        Err(fault) => (Status::Refused(fault.problem.to_string()), Vec::new()),
    }
}

/// Reads a text, in place of its `earlier` reading with other replies.
fn read(
    text: &Rc<str>,
    before: Saved,
    replies: Vec<usize>,
    earlier: Option<&Taken>,
    context: &Context<'_>,
) -> (Status, Vec<Effect>) {
    match paste::read(text, &before, &replies) {
        Ok(pasted) => {
            take(Taken { text: text.clone(), before, replies, pasted, page: None }, earlier, context)
        }
        Err(fault) => (Status::Refused(fault.problem.to_string()), Vec::new()),
    }
}

fn take(mut taken: Taken, earlier: Option<&Taken>, context: &Context<'_>) -> (Status, Vec<Effect>) {
    let game = taken.before.game;
    let undo = earlier.and_then(Taken::record).map(|record| Edit::UndoPaste(game, record));
    let edits: Vec<Edit> =
        undo.into_iter().chain(taken.record().map(|record| Edit::Paste(game, record))).collect();
    let run = after(context.run, &edits);
    let (step, page) = page::take(context, &run, &taken, earlier.and_then(|earlier| earlier.page.as_ref()));
    taken.page = page;
    (Status::Taken(taken.into()), effects(edits, step))
}

fn after<'a>(run: &StoredRun, edits: impl IntoIterator<Item = &'a Edit>) -> StoredRun {
    let mut run = run.clone();
    edits.into_iter().for_each(|edit| run.apply(edit));
    run
}

fn effects(edits: impl IntoIterator<Item = Edit>, step: Option<Move>) -> Vec<Effect> {
    edits.into_iter().map(Effect::Store).chain(step.map(Effect::Go)).collect()
}
