use strum::{Display, VariantArray};

/// A version of NetHack. They are ordered, so a rule branches with `version >= Version::V367`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray)]
pub enum Version {
    /// NetHack 3.4.3.
    #[strum(to_string = "3.4.3")]
    V343,
    /// NetHack 3.6.7.
    #[strum(to_string = "3.6.7")]
    V367,
    /// NetHack 5.0.0, called 3.7 in development.
    #[strum(to_string = "5.0.0")]
    V500,
}

impl Version {
    /// Whether it is neither before `since` nor after `until`.
    pub fn is_within(self, since: Option<Self>, until: Option<Self>) -> bool {
        since.is_none_or(|since| self >= since) && until.is_none_or(|until| self <= until)
    }
}
