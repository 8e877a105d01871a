use std::fmt;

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
        let mut parts = text.split(':').map(str::trim);
        let mut entry = Self { kind: parts.next().unwrap_or_default().into(), ..Self::default() };
        for part in parts {
            let is_tag = part.starts_with(|letter: char| letter.is_ascii_alphabetic());
            if is_tag { &mut entry.tags } else { &mut entry.numbers }.push(part.into());
        }
        entry
    }

    pub fn number(&self, field: usize) -> Option<i32> {
        self.numbers.get(field)?.parse().ok()
    }

    pub fn is(&self, tag: &str) -> bool {
        self.tags.iter().any(|known| known == tag)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let given = self.numbers.iter().rposition(|number| !number.is_empty()).map_or(0, |last| last + 1);
        out.write_str(&self.kind)?;
        self.numbers[..given].iter().chain(&self.tags).try_for_each(|part| write!(out, ":{part}"))
    }
}
