//! What the hero is or has, while reading a book or mixing components.

use crate::Game;
use crate::param::{Choice, Choose};
use itertools::chain;
use strum::VariantArray;
use zapwise_rules::gnollhack::{Defence, Element, Protection};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Confused,
    Stunned,
    EnhancedVision,
    Has(Defence),
}

impl State {
    /// Some states, then the defences against an element.
    pub fn and_defences(states: &[Self], element: Element) -> Vec<Self> {
        let defences = Defence::VARIANTS.iter().filter(|defence| defence.is_against(element));
        states.iter().copied().chain(defences.copied().map(Self::Has)).collect()
    }

    pub fn defence(self) -> Option<Defence> {
        match self {
            Self::Has(defence) => Some(defence),
            Self::Confused | Self::Stunned | Self::EnhancedVision => None,
        }
    }

    /// The best that some states give against an element.
    pub fn protection(states: &[Self], element: Element) -> Protection {
        Protection::against(element, states.iter().filter_map(|state| state.defence()).collect())
    }

    /// Whether it can spoil a mix.
    pub fn impairs(self) -> bool {
        matches!(self, Self::Confused | Self::Stunned)
    }
}

impl Choose for State {
    fn all(game: Game) -> Vec<Self> {
        let defences = Defence::all(game).into_iter().map(Self::Has);
        chain!([Self::Confused, Self::Stunned, Self::EnhancedVision], defences).collect()
    }

    fn choice(self) -> Choice {
        match self {
            Self::Confused => Choice::new("confused"),
            Self::Stunned => Choice::new("stunned"),
            Self::EnhancedVision => Choice::new("enhanced-vision"),
            Self::Has(defence) => defence.choice(),
        }
    }
}
