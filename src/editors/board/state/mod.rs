//! What the editor knows beyond the link, and what each of the player's actions does.

use super::history::History;
use super::inputs;
use super::stroke::Stroke;
use zapwise_mechanics::Link;
use zapwise_mechanics::board::{Brush, Detail, Edge, Entry, Occupant, Sketch, Tag};
use zapwise_mechanics::param::Choice;
use zapwise_mechanics::rules::{Square, Terrain};

/// Whose details are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// One creature, apart from the others of its entry.
    Creature(Square),
    /// An entry, and so all its creatures.
    Entry(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Kind(Choice),
    Detail(Detail, Option<i32>),
    Toggle(Tag),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// With no brush, creatures are selected and moved.
    TakeBrush(Option<Brush>),
    Press(Square),
    Drag(Square),
    Lift,
    /// The gesture has turned into scrolling.
    Cancel,
    /// A press and a lift, by keyboard.
    Tap(Square),
    /// The same with a brush that is not in hand.
    Paint(Square, Brush),
    Deselect,
    Add(Choice),
    Change(Change),
    /// Removes what is selected.
    Remove,
    /// Takes away an outer row or column.
    Trim(Edge),
    /// A ready-made fight's query.
    StartFrom(String),
    Undo,
}

#[derive(Debug, Default)]
pub struct State {
    pub brush: Option<Brush>,
    pub selection: Option<Selection>,
    pub stroke: Option<Stroke>,
    pub history: History,
    /// Whether the player has drawn on this board since it was opened or picked.
    pub drawn_on: bool,
}

impl Selection {
    /// The index of its entry, unless that has gone from the sketch.
    pub fn entry(self, sketch: &Sketch) -> Option<usize> {
        let index = match self {
            Self::Entry(index) => index,
            Self::Creature(square) => match sketch.board.occupant(square)? {
                Occupant::Creature(index) => index,
                Occupant::Hero => return None,
            },
        };
        (index < sketch.entries.len()).then_some(index)
    }
}

impl State {
    /// Takes an action on a link, whose board is `sketch`. Gives the link if that has changed.
    pub fn reduce(&mut self, link: &Link, sketch: &Sketch, action: Action) -> Option<Link> {
        let typing = if let Action::Change(Change::Detail(detail, _)) = action { Some(detail) } else { None };
        if typing.is_none() {
            self.history.pause();
        }
        let edited = match action {
            Action::Undo => {
                let undone = self.history.undo(link)?;
                self.selection = self.selection.filter(|selection| matches!(selection, Selection::Entry(_)));
                return Some(undone);
            }
            Action::StartFrom(query) => {
                self.take_brush(None);
                self.drawn_on = false;
                inputs::start_from(link, sketch.spec, &query)
            }
            action => {
                self.drawn_on = true;
                inputs::write(link, sketch, &self.edit(sketch, action)?)
            }
        };
        (edited != *link).then(|| {
            self.history.record(sketch.spec, link, &edited, typing);
            edited
        })
    }

    /// The brush in hand, unless Undo has taken its entry away.
    pub fn usable_brush(&self, sketch: &Sketch) -> Option<Brush> {
        let is_gone = |brush| matches!(brush, Brush::Occupant(Occupant::Creature(index)) if index >= sketch.entries.len());
        self.brush.filter(|&brush| !is_gone(brush))
    }

    fn edit(&mut self, sketch: &Sketch, action: Action) -> Option<Sketch> {
        let brush = self.usable_brush(sketch);
        match action {
            Action::TakeBrush(brush) => self.take_brush(brush),
            Action::Press(square) => self.stroke = Some(Stroke::new(brush, square)),
            Action::Drag(square) => self.stroke.as_mut()?.extend(square),
            Action::Cancel => self.stroke = None,
            Action::Deselect => self.selection = None,
            Action::Lift => {
                let stroke = self.stroke.take()?;
                return self.finish(sketch, &stroke);
            }
            Action::Tap(square) => return self.finish(sketch, &Stroke::new(brush, square)),
            Action::Paint(square, brush) => return Some(Stroke::new(Some(brush), square).finish(sketch)),
            Action::Add(kind) => {
                let mut sketch = sketch.clone();
                let index = sketch.add_entry(Entry::new(kind))?;
                self.take_brush(Some(Brush::Occupant(Occupant::Creature(index))));
                return Some(sketch);
            }
            Action::Change(change) => return self.change(sketch.clone(), change),
            Action::Trim(edge) => {
                self.selection.take_if(|selection| matches!(selection, Selection::Creature(_)));
                return sketch.trimmed(edge);
            }
            Action::Remove => return self.remove(sketch.clone()),
            Action::StartFrom(_) | Action::Undo => unreachable!("these change more than the sketch"),
        }
        None
    }

    fn take_brush(&mut self, brush: Option<Brush>) {
        self.brush = brush;
        self.selection = match brush {
            Some(Brush::Occupant(Occupant::Creature(index))) => Some(Selection::Entry(index)),
            _ => None,
        };
    }

    fn finish(&mut self, sketch: &Sketch, stroke: &Stroke) -> Option<Sketch> {
        if self.usable_brush(sketch).is_some() {
            return Some(stroke.finish(sketch));
        }
        let selected = self.selection.take();
        let square = stroke.end();
        match selected {
            _ if !stroke.is_tap() => Some(stroke.finish(sketch)),
            Some(Selection::Creature(from)) if from == square => None,
            _ if sketch.board.occupant(square).is_some() => {
                self.selection = Some(Selection::Creature(square));
                None
            }
            // A tap on a creature and then on a square is a drag.
            Some(Selection::Creature(from)) => {
                let mut drag = Stroke::new(None, from);
                drag.extend(square);
                Some(drag.finish(sketch))
            }
            Some(Selection::Entry(_)) | None => None,
        }
    }

    fn change(&self, mut sketch: Sketch, change: Change) -> Option<Sketch> {
        let shared = self.selection?.entry(&sketch)?;
        let index = match self.selection? {
            // With no digit left for it, the details say that its kind changes with it.
            Selection::Creature(square) => sketch.single_out(square).unwrap_or(shared),
            Selection::Entry(index) => index,
        };
        let before = sketch.entries[index];
        let entry = &mut sketch.entries[index];
        match change {
            Change::Kind(kind) => entry.change_kind(kind),
            Change::Detail(detail, value) => entry.set(detail, value),
            Change::Toggle(tag) => entry.tags ^= tag,
        }
        (*entry != before).then_some(sketch)
    }

    fn remove(&mut self, mut sketch: Sketch) -> Option<Sketch> {
        match self.selection? {
            Selection::Creature(square) => sketch.paint(square, Brush::Terrain(Terrain::Floor)),
            Selection::Entry(index) => sketch.remove_entry(index),
        }
        self.take_brush(None);
        Some(sketch)
    }
}

#[cfg(test)]
mod tests;
