//! What is being typed into one box, which may not be fit to save.

/// A box's text as typed.
#[derive(Clone, PartialEq)]
pub struct Draft<T> {
    pub text: String,
    /// What was saved for it.
    pub saved: Option<T>,
}

impl<T: PartialEq> Draft<T> {
    /// Its text, unless something else has been saved since.
    pub fn text_for(&self, saved: &Option<T>) -> Option<&str> {
        (self.saved == *saved).then_some(&self.text)
    }
}

/// The value of a box; `None` if it is blank.
pub fn read<T, E>(text: &str, parse: impl FnOnce(&str) -> Result<T, E>) -> Result<Option<T>, E> {
    (!text.trim().is_empty()).then(|| parse(text)).transpose()
}

/// The value to save for a box. Invalid text keeps the one from before typing began: `45` is no
/// level, and neither is the `4` that led to it.
pub fn to_save<T, E>(text: &str, before: Option<T>, parse: impl FnOnce(&str) -> Result<T, E>) -> Option<T> {
    read(text, parse).unwrap_or(before)
}
