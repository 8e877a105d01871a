/// An input whose omission states no fact. An answer that depends on an assumed one gives a range,
/// and asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decisive<T> {
    Given(T),
    /// The default, which charts and measures use.
    Assumed(T),
}

impl<T: Copy> Decisive<T> {
    pub fn value(self) -> T {
        match self {
            Self::Given(value) | Self::Assumed(value) => value,
        }
    }

    pub fn given(self) -> Option<T> {
        match self {
            Self::Given(value) => Some(value),
            Self::Assumed(_) => None,
        }
    }

    pub fn is_given(self) -> bool {
        matches!(self, Self::Given(_))
    }
}
