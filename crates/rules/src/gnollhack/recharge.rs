//! Reading a scroll of charging on a wand (`read.c:recharge`, `wand_explode`).

use super::{Beatitude, Defence, Difficulty, Element, Protection, Wand};
use crate::Event;
use enumset::EnumSet;
use std::ops::RangeInclusive;
use strum::{Display, VariantArray};
use zapwise_odds::{Chance, Dice, Dist, Experiment, Key, PRODUCTS_PER_REPLAY, Results, Roll, Value};

/// The earlier recharges after which any wand explodes.
pub const MAX_RECHARGES: i32 = 7;

/// What the game says.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash, VariantArray)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Message {
    #[strum(to_string = "Your wand vibrates violently and explodes!")]
    Explodes,
    #[strum(to_string = "Your wand glows blue for a moment.")]
    Full,
    #[strum(to_string = "Your wand glows briefly.")]
    Charged,
    #[strum(to_string = "Your wand vibrates briefly.")]
    Emptied,
    #[strum(to_string = "Nothing happens.")]
    Nothing,
}

/// The results of a [`Recharging`].
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum RechargeKey {
    Exploded,
    /// 0 if it is gone.
    Charges,
    HeroDamage,
    HeroKilled,
}

impl Key for RechargeKey {}

/// One recharge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recharge {
    /// The wand's kind.
    pub wand: Wand,
    /// Its charges now; -1 if it is cancelled.
    pub charges: i32,
    /// How often it has been recharged before.
    pub recharged: i32,
    /// The scroll of charging.
    pub scroll: Beatitude,
    /// The wand. A blessed one withstands a cursed scroll.
    pub wand_status: Beatitude,
    /// It scales the explosion.
    pub difficulty: Difficulty,
    /// Those against magic missiles weaken the explosion.
    pub defences: EnumSet<Defence>,
    /// `None` for enough to survive anything.
    pub hero_hp: Option<i32>,
}

impl Recharge {
    /// The first recharge of an empty wand, with nothing blessed or cursed.
    pub fn new(wand: Wand) -> Self {
        Self {
            wand,
            charges: 0,
            recharged: 0,
            scroll: Beatitude::Uncursed,
            wand_status: Beatitude::Uncursed,
            difficulty: Difficulty::default(),
            defences: EnumSet::new(),
            hero_hp: None,
        }
    }

    /// The chance that it explodes from having been recharged before.
    pub fn wears_out(&self) -> Chance {
        match self.wand {
            Wand::Wishing => Chance::of(self.recharged, 1),
            _ => Chance::of(self.recharged.min(MAX_RECHARGES).pow(3), MAX_RECHARGES.pow(3)),
        }
    }

    /// The charges that a scroll that is not cursed rolls. The wand gets that many, or 1 more than it has.
    pub fn rolled_charges(&self) -> Dist {
        let full = self.wand.facts().full;
        let blessed = Dist::uniform(full - full / 2 + 1, full);
        if self.scroll == Beatitude::Blessed {
            blessed
        } else {
            blessed.flat_map(|top| Dist::uniform(1, top))
        }
    }

    /// Whether it is a full wand of wishing, which one more charge bursts. No scroll rolls more than it holds.
    fn overflows(&self) -> bool {
        self.wand == Wand::Wishing
            && self.scroll != Beatitude::Cursed
            && self.charges >= self.wand.facts().full
    }

    /// The numbers of dice that its explosion may have, all equally likely; `None` if it cannot explode.
    fn blast_dice(&self) -> Option<RangeInclusive<i32>> {
        let charges = self.charges.max(0);
        match self.wears_out().possible() {
            true => Some(charges + 1..=charges + self.wand.facts().full),
            false => self.overflows().then_some(charges + 2..=charges + 2),
        }
    }

    /// The damage of an explosion, which has at least two dice.
    fn blast(&self, counts: RangeInclusive<i32>) -> Dist {
        let die = Dist::uniform(1, self.wand.facts().blast_die);
        let fewest = (*counts.start()).max(2);
        let each = 1.0 / counts.clone().count() as f64;
        let mut sum = die.times(fewest);
        let mut rolls = Dist::default();
        for count in counts {
            if count > fewest {
                sum = sum.plus(&die);
            }
            rolls.mix(each, &sum);
        }
        let share = Protection::against(Element::Magic, self.defences).share();
        rolls.map(|roll| self.difficulty.loss(f64::from(roll) * share))
    }

    /// Roughly what [`prepare`](Self::prepare) costs, in replays of a rule.
    pub fn setup_work(&self) -> u64 {
        let dice = self.blast_dice().map_or(0, |counts| *counts.end());
        ((dice * self.wand.facts().blast_die) as u64).pow(2) / PRODUCTS_PER_REPLAY
    }

    /// Makes it ready to be played.
    pub fn prepare(self) -> Recharging {
        let blast = self.blast_dice().map(|counts| Blast::new(self.blast(counts), self.hero_hp));
        Recharging { recharge: self, rolled_charges: self.rolled_charges().into(), blast }
    }
}

/// A [`Recharge`], as an experiment.
#[derive(Clone, Debug)]
pub struct Recharging {
    recharge: Recharge,
    rolled_charges: Roll,
    /// `None` if it cannot explode.
    blast: Option<Blast>,
}

/// An explosion, split by whether it kills, so that the solver need not branch on its damage.
#[derive(Clone, Debug)]
struct Blast {
    kills: Chance,
    /// The hero's hit points.
    hp: i32,
    /// What a survivor loses.
    survived: Roll,
}

impl Blast {
    fn new(damage: Dist, hero_hp: Option<i32>) -> Self {
        let hp = hero_hp.unwrap_or(damage.max() + 1);
        let fatal = damage.at_least(hp).total();
        let survived = damage.below(hp);
        let total = survived.total();
        let survived = survived.iter().map(|(lost, weight)| (lost, weight / total)).collect::<Dist>().into();
        Self { kills: Chance::weigh(fatal, total), hp, survived }
    }
}

impl Recharging {
    /// The charges of a wand that does not explode, and what the game says.
    fn charge(&self, dice: &mut Dice<Event<Message>>) -> (i32, Message) {
        let Recharge { wand, scroll, wand_status, charges, .. } = self.recharge;
        let before = charges.max(0);
        match scroll {
            Beatitude::Cursed if wand_status == Beatitude::Blessed || before == 0 => {
                (before, Message::Nothing)
            }
            Beatitude::Cursed => (0, Message::Emptied),
            Beatitude::Uncursed | Beatitude::Blessed => {
                let after = dice.roll(&self.rolled_charges).max(before + 1);
                (after, if after >= wand.facts().full { Message::Full } else { Message::Charged })
            }
        }
    }
}

impl Experiment for Recharging {
    type Key = RechargeKey;
    type Event = Event<Message>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<RechargeKey>) {
        let explodes = self.recharge.overflows() || dice.happens(self.recharge.wears_out());
        let (charges, message) = if explodes { (0, Message::Explodes) } else { self.charge(dice) };
        dice.show(Event::Say(message));
        let (damage, killed) = match self.blast.as_ref().filter(|_| explodes) {
            Some(blast) if dice.happens(blast.kills) => (blast.hp.into(), true),
            Some(blast) => (Value::Roll(blast.survived.clone()), false),
            None => (0.into(), false),
        };
        results.add(RechargeKey::Exploded, explodes);
        results.add(RechargeKey::Charges, charges);
        results.add(RechargeKey::HeroDamage, damage);
        results.add(RechargeKey::HeroKilled, killed);
    }
}
