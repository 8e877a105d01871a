//! How much work odds may take: every preset, in one place.
//!
//! Work is counted in replays of a rule, of which a few million take a second.

use zapwise_odds::Budget;

/// For any rule without a preset of its own.
pub const STANDARD: Budget = Budget { replays: 1_000_000, trials: 40_000 };

/// For the chance of each message and each square crossed.
pub const EVENTS: Budget = Budget { replays: 32_000, trials: 4_000 };

/// [`EVENTS`], within a frame.
pub const EVENTS_QUICK: Budget = EVENTS.share(16);

/// All the replays behind an answer that must not keep a page waiting: a few milliseconds' worth.
pub const AT_ONCE: u64 = 12_000;

/// The costliest odds that are also solved for the game's other versions.
pub const COMPARISON: u64 = 200_000;

/// [`COMPARISON`], within a frame.
pub const COMPARISON_QUICK: u64 = 1_500;

/// What each of those versions may then take. One that would be estimated is left out.
pub const OTHER_VERSION: u64 = 2 * COMPARISON;

/// [`OTHER_VERSION`], within a frame.
pub const OTHER_VERSION_QUICK: u64 = 2 * COMPARISON_QUICK;

// NetHack's fights.

/// For the fight that a question is about.
pub const FIGHT: Budget = Budget { replays: 600_000, trials: 100_000 };

/// For that fight at one end of an input that was not given.
pub const FIGHT_END: Budget = fight_share(20);

/// For a duel with a full pack, whose every burst is a branch.
pub const FIGHT_PACKED_END: Budget = Budget { replays: FIGHT.replays / 5, trials: 10_000 };

/// [`FIGHT_END`], within a frame.
pub const FIGHT_END_QUICK: Budget = fight_share(300);

/// For each of many fights behind one answer: every direction, every wand, or the hits counted.
pub const FIGHT_ASIDE: Budget = fight_share(40);

/// For each place where unseen walls may stand.
pub const FIGHT_WALLS: Budget = fight_share(80);

/// What setting a fight up costs, and again for each earlier zap that its monster has survived.
pub const FIGHT_SET_UP: u64 = 200;

/// The costliest odds of a room for which a quick answer also ranks the other directions.
pub const DIRECTIONS_QUICK: u64 = 150;
/// The most monsters in such a room.
pub const DIRECTIONS_QUICK_MONSTERS: usize = 3;

/// The costliest odds of one direction that are also solved at the ends of the inputs not given.
pub const DIRECTION_RANGED: u64 = 2_000;

/// The fewest trials of a fight's estimate, however long it is. A share of the work gets this
/// divided by the square root of the number of shares.
pub const FIGHT_FEWEST_TRIALS: u64 = 1_000;

/// For a fight in which the monster moves and strikes.
pub const COMBAT: Budget = Budget { replays: 400_000, trials: 40_000 };

/// For that fight at one end of an input that was not given, or as one of many behind an answer.
pub const COMBAT_ASIDE: Budget = Budget { replays: 40_000, trials: 2_000 };

/// [`COMBAT`] for a quick answer, which is left pending unless it is exact.
pub const COMBAT_QUICK: Budget = Budget { replays: 5_000, trials: 400 };

/// [`COMBAT_ASIDE`] for such an answer.
pub const COMBAT_ASIDE_QUICK: Budget = COMBAT_ASIDE.share(20);

/// For such a fight of which only the hero's average damage is shown.
pub const COMBAT_DAMAGE: Budget = Budget { trials: 300, ..COMBAT_ASIDE };

/// The replays for a quick answer's zaps and for the fight that it shows beside them.
pub const COMBAT_GLIMPSE: u64 = 3_500;

/// The monsters that have an item get one part in so many of a fight's replays.
pub(crate) const COMBAT_ITEMS_PART: u64 = 8;

/// What setting up a fight in which the monster moves costs.
pub const COMBAT_SET_UP: u64 = 400;

/// A fight that lasts more turns than this, on average, is estimated from fewer trials in proportion.
pub(crate) const COMBAT_TURNS_A_TRIAL: f64 = 10.0;

/// The replays for all the zaps that a monster has survived.
pub const EARLIER_ZAPS: u64 = 100_000;

const fn fight_share(parts: u32) -> Budget {
    let replays = FIGHT.replays / parts as u64;
    Budget { replays, trials: replays as u32 }
}

// NetHack's escapes and advice.

/// For one try to get away, which has a few dozen outcomes.
pub const ESCAPE: Budget = Budget { replays: 1_000, trials: 1_000 };

/// For all the fights behind one ranking of actions.
pub const ADVICE: Budget = Budget { replays: 180_000, trials: 14_000 };

/// For the same fights at the mild end of the inputs that were not given.
pub const ADVICE_MILD: Budget = ADVICE.share(4);

/// For each of those fights, until a budget is shared among them.
pub(crate) const ADVICE_EACH: Budget = ADVICE.share(10);

/// So many of them may prove too long to solve, before the rest get less work.
pub(crate) const ADVICE_PATIENCE: usize = 2;

/// The rest then get one part in so many of their replays.
pub(crate) const ADVICE_IMPATIENT_PART: u64 = 8;

/// What each of those fights is expected to take, so that advice which must not wait gives up before any.
pub const ADVICE_FIGHT: u64 = 4_000;

/// The forms that stand for all that a polymorphed monster may become.
pub(crate) const NEW_FORMS: u32 = 24;

/// For the fight with each of them.
pub(crate) const NEW_FORM: Budget = Budget { replays: 0, trials: 24 };

/// With more monsters in a room, advice aims by one zap and tries no other depths or levels.
pub const ADVICE_CROWD: usize = 16;

/// For each of the many fights in such a room.
pub const FIGHT_CROWD: Budget = fight_share(250);

// NetHack's identification.

/// For a notebook's odds: about two million states of the exact sum, which take 16 MB.
pub const IDENTIFY: Budget = Budget { replays: 1 << 18, trials: 1 << 15 };

/// [`IDENTIFY`], within a frame.
pub const IDENTIFY_QUICK: Budget = IDENTIFY.share(32);

/// The replays spent looking for changes that would mend a notebook whose clues conflict.
pub const CONFLICT_FIXES: u64 = 750_000;

/// The most shopkeepers whose several offers may all have been low, or all not. Each doubles the work.
pub(crate) const UNSETTLED_SHOPKEEPERS: usize = 4;

// NetHack's polymorph.

/// How much work the odds of a polypile may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PileBudget {
    /// For exact odds.
    pub replays: u64,
    /// For an estimate: how often a stack is zapped, over all its trials.
    pub zapped: u32,
}

impl PileBudget {
    /// For a question in each trial of which a stack is zapped so often.
    pub const fn for_stacks(self, zapped: u32) -> Budget {
        /// What a trial costs besides, in stacks zapped.
        const OVERHEAD: u32 = 16;
        Budget { replays: self.replays, trials: self.zapped / (zapped + OVERHEAD) }
    }
}

/// For the layout that a question is about.
pub const PILE: PileBudget = PileBudget { replays: 100_000, zapped: 3_000_000 };

/// For each other layout, or depth.
pub const PILE_ASIDE: PileBudget = PileBudget { replays: 20_000, zapped: 500_000 };

/// The most ways in which several stacks may differ, for exact odds to be tried.
pub(crate) const PILE_WAYS: u64 = 20_000;

// NetHack's spoiler.

/// What one set of monster tiles on a wand's page counts as.
pub const MONSTER_TILES: u64 = 2_000;

// GnollHack.

/// For a spell or wand against a monster.
pub const GNOLLHACK_DUEL: Budget = Budget { replays: 600_000, trials: 20_000 };

/// For each end of a range over a duel's unset inputs.
pub const GNOLLHACK_DUEL_END: Budget = GNOLLHACK_DUEL.share(4);

/// What weighing a wand's clues counts as.
pub const GNOLLHACK_IDENTIFY: u64 = 2_000;

/// Multiplications for following the fractions that hits lose to truncation; beyond it, odds are estimated.
pub(crate) const GNOLLHACK_TRUNCATION: u64 = 40_000_000;

// Remixed Dungeon.

/// For zaps at one mob.
pub const REMIXED_ZAP: Budget = Budget { replays: 1_000_000, trials: 100_000 };

/// How much work a chain's odds may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChainBudget {
    /// Nodes of its [`Routes`](crate::remixed::lightning::Routes).
    pub nodes: usize,
    /// Work on exact kills and total damage: nodes times the square of the greatest strength.
    pub totals: usize,
    /// Outcomes to sample for what is not exact.
    pub trials: u32,
    /// Whether to sample when only those totals are not exact, or to leave them out.
    pub samples_totals: bool,
}

/// A wand of lightning beyond this level is allowed the nodes of one at this level.
pub(crate) const CHAIN_COSTLIEST_LEVEL: i32 = 30;

/// For chain lightning: a full 4×4 block's routes, and everything about any nine creatures.
pub const CHAIN: ChainBudget =
    ChainBudget { nodes: 200_000, totals: 2_000_000, trials: 640_000, samples_totals: true };

/// [`CHAIN`], within a frame.
pub const CHAIN_QUICK: ChainBudget =
    ChainBudget { nodes: 2_000, totals: 40_000, trials: 3_000, samples_totals: false };

/// For one of many other aims or levels.
pub const CHAIN_ROW: ChainBudget =
    ChainBudget { nodes: 60_000, totals: 0, trials: 5_000, samples_totals: false };
