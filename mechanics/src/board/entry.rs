use crate::answer::Text;
use crate::link::spelling;
use crate::pieces;

/// What a digit of the board stands for: `troll:7:30:pet` is a kind, numbers and tags.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub kind: String,
    /// One for each of the design's fields, in order. One that is left out is empty: `troll::30`.
    pub numbers: Vec<String>,
    pub tags: Vec<String>,
}

impl Entry {
    /// Splits an entry without judging it.
    pub fn parse(text: &str) -> Self {
        let mut entry = Self::default();
        for (at, part) in pieces::split(text, ':').iter().enumerate() {
            let part = String::from(part.trim());
            if at == 0 {
                entry.kind = part;
            } else if Self::is_tag(&part) {
                entry.tags.push(part);
            } else {
                entry.numbers.push(part);
            }
        }
        entry
    }

    /// The entries of a list with commas.
    pub fn list(text: &str) -> Vec<Self> {
        text.split_terminator(',').map(Self::parse).collect()
    }

    /// Makes it a creature of another kind, with none of the old one's numbers or tags.
    pub fn change_kind(&mut self, kind: &str) {
        if spelling::slug(kind) != spelling::slug(&self.kind) {
            *self = Self { kind: kind.into(), ..Self::default() };
        }
    }

    pub(super) fn is_tag(part: &str) -> bool {
        part.as_bytes().first().is_some_and(u8::is_ascii_alphabetic)
    }

    pub fn number(&self, field: usize) -> Option<i32> {
        self.numbers.get(field)?.parse().ok()
    }

    pub fn is(&self, tag: &str) -> bool {
        self.tags.iter().any(|known| known == tag)
    }
}

impl Text for &Entry {
    fn append_to(self, text: &mut String) {
        *text += &self.kind;
        let given = self.numbers.iter().rposition(|number| !number.is_empty()).map_or(0, |last| last + 1);
        for part in self.numbers[..given].iter().chain(&self.tags) {
            *text += ":";
            *text += part;
        }
    }
}
