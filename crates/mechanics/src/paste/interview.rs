//! The questions that settle what a text leaves open, and the notes on what was not taken.

use itertools::Itertools;

/// Something that only the player can tell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    /// In plain text.
    pub text: String,
    pub options: Vec<String>,
    /// The rows of the map that it is about, if any.
    pub map: Vec<String>,
    /// The column and row there of the square that it is about.
    pub mark: Option<(usize, usize)>,
}

impl<T: Into<String>> From<T> for Question {
    fn from(text: T) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

/// Replays the replies so far. Past the last of them, each question gets its first option.
pub struct Interview<'a> {
    replies: &'a [usize],
    open: Vec<Question>,
    notes: Vec<String>,
}

impl<'a> Interview<'a> {
    pub fn new(replies: &'a [usize]) -> Self {
        Self { replies, open: Vec::new(), notes: Vec::new() }
    }

    /// Whether a question has gone without a reply.
    pub fn is_waiting(&self) -> bool {
        !self.open.is_empty()
    }

    /// The value of the option that was picked. There must be at least one.
    pub fn ask<T>(
        &mut self,
        question: impl Into<Question>,
        options: impl IntoIterator<Item = (T, impl Into<String>)>,
    ) -> T {
        let (mut values, options): (Vec<T>, Vec<String>) =
            options.into_iter().map(|(value, label)| (value, label.into())).unzip();
        match self.replies {
            &[reply, ref rest @ ..] if reply < values.len() && !self.is_waiting() => {
                self.replies = rest;
                values.swap_remove(reply)
            }
            _ => {
                self.open.push(Question { options, ..question.into() });
                values.swap_remove(0)
            }
        }
    }

    /// Tells the player of something that was assumed, or could not be taken.
    pub fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// The open questions, and the notes.
    pub fn finish(self) -> (Vec<Question>, Vec<String>) {
        (self.open, self.notes.into_iter().unique().collect())
    }
}
