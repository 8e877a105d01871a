use serde::{Deserialize, Serialize};

/// Tells the creatures of one experiment apart, wherever they move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CreatureId(pub u16);

/// A creature's hit points, from [`Dice::health`](crate::Dice::health).
///
/// A rule can learn only whether the creature is dead or, in a bout, [below a limit](crate::Dice::is_below).
/// So the solver need not branch on damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Health {
    pub(crate) creature: CreatureId,
    pub(crate) points: Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Points {
    /// The sampler's: actual numbers.
    Known { left: i32, full: u16 },
    /// The solver's living: indexes into its [`WoundTable`](crate::wounds::WoundTable).
    Alive { body: u16, wounds: u32 },
    /// The solver's dead, who all share one value so that their states merge.
    Dead { body: u16 },
    /// The sampler's in a [`Bout`](crate::Bout).
    Drawn { left: i16, max: i16, kind: i16 },
    /// The solver's in a bout: a place in its [`Ledger`](crate::ledger::Ledger).
    Tracked { vitals: u16, dead: bool },
}

impl Health {
    /// Whether it has no hit points left.
    pub fn is_dead(self) -> bool {
        matches!(
            self.points,
            Points::Dead { .. }
                | Points::Known { left: 0, .. }
                | Points::Drawn { left: 0, .. }
                | Points::Tracked { dead: true, .. }
        )
    }

    /// Whether it came from [`Dice::track`](crate::Dice::track).
    pub fn is_tracked(self) -> bool {
        matches!(self.points, Points::Drawn { .. } | Points::Tracked { .. })
    }

    /// Whose it is.
    pub fn creature(self) -> CreatureId {
        self.creature
    }
}

/// What [`Dice`](crate::Dice) tell a watcher about hit points. A rule's event type converts from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Injury {
    /// A blow has landed. Only [played](crate::play) outcomes have it.
    Hurt {
        /// Who took it.
        creature: CreatureId,
        /// Its damage; negative for healing.
        amount: i32,
        /// The hit points left afterwards.
        left: i32,
        /// The hit points at the start; in a [`Bout`](crate::Bout), the maximum.
        full: i32,
    },
    /// A creature has died.
    Dies(CreatureId),
}

/// For rules that have no events.
impl From<Injury> for () {
    fn from(_: Injury) {}
}
