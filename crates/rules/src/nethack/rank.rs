//! The titles of the status line (`role.c`).

use super::Role;
use strum::VariantArray;

struct Rank {
    role: Role,
    title: &'static str,
}

static RANKS: &[Rank] = &include!(concat!(env!("OUT_DIR"), "/nethack_ranks.rs"));

impl Role {
    /// Its titles, for both genders. No two roles share one.
    pub fn titles(self) -> impl Iterator<Item = &'static str> {
        RANKS.iter().filter(move |rank| rank.role == self).map(|rank| rank.title)
    }

    /// The role that the game calls by this name, for either gender: `Priestess`.
    pub fn called(name: &str) -> Option<Self> {
        match name {
            "Cavewoman" => Some(Self::Caveman),
            "Priestess" => Some(Self::Priest),
            _ => Self::VARIANTS.iter().copied().find(|&role| name.eq_ignore_ascii_case(role.into())),
        }
    }
}
