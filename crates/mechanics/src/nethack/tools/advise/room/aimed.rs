//! A wand or spell in its best direction.

use super::super::moves::Move;
use super::super::pack::Listed;
use super::super::standstill::{Outlook, Stat};
use crate::answer::markup;
use crate::nethack::fight::words::Goal;
use itertools::Itertools;
use zapwise_rules::Direction;
use zapwise_rules::nethack::Wand;
use zapwise_rules::nethack::advice::Action;

/// What else a zap may do, and whether that is a reason against it.
const SIDE_EFFECTS: [(Stat, &str, bool); 11] = [
    (Stat::Empty, "is empty", true),
    (Stat::RunsOut, "runs out", true),
    (Stat::FriendHit, "hits a friend", true),
    (Stat::Summons, "creates monsters", true),
    (Stat::Polymorphed, "polymorphs the monster", true),
    (Stat::Hasted, "speeds the monster up", true),
    (Stat::Invisible, "makes the monster invisible", true),
    (Stat::Slowed, "slows the monster", false),
    (Stat::Cancelled, "cancels the monster", false),
    (Stat::Blinded, "blinds the monster", false),
    (Stat::Fled, "makes the monster flee", false),
];

pub struct Aimed<'a> {
    pub play: Move<'a>,
    pub direction: Direction,
    pub outlook: Outlook,
}

impl Aimed<'_> {
    pub fn can_stop(&self) -> bool {
        self.outlook[Stat::Stopped].possible()
    }

    /// How it stops a monster; `None` if its types differ in that.
    pub fn goal(&self) -> Option<Goal> {
        let goal = |wand: Option<Wand>| match wand {
            Some(Wand::Sleep) => Goal::Sleep,
            Some(Wand::Teleportation) => Goal::Teleport,
            _ => Goal::Kill,
        };
        if let Action::Cast(spell, _) = self.play.action {
            return Some(goal(spell.acts_like()));
        }
        let guesses = self.play.wand.into_iter().flat_map(Listed::all_guesses);
        guesses.map(|guess| goal(Some(guess.wand))).all_equal_value().ok()
    }

    /// Clauses on its side effects, or only on those `against` zapping it.
    pub fn side_effects(&self, only_against: bool) -> impl Iterator<Item = String> {
        let possible = SIDE_EFFECTS
            .into_iter()
            .filter(move |&(stat, _, against)| self.outlook[stat].possible() && (against || !only_against));
        possible.map(|(stat, words, against)| {
            let chance = self.outlook[stat].range;
            match (chance.low.certain(), against) {
                (true, true) => markup::bad(words),
                (true, false) => words.into(),
                (false, true) => format!("{words} {}", markup::bad(chance.whole())),
                (false, false) => format!("{words} {}", chance.whole()),
            }
        })
    }

    /// All that it may do but stop a monster, as a sentence.
    pub fn effects(&self) -> Option<String> {
        let clauses = self.outlook.risk().clauses().into_iter().chain(self.side_effects(false)).join(", ");
        (!clauses.is_empty()).then(|| format!("It {clauses}."))
    }
}
