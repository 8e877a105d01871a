//! Reading a scroll of charging on a wand (`read.c:recharge`, `wand_explode`).

use super::fraction::{round_up, to_parts};
use super::{Beatitude, Defence, Difficulty, Element, Protection, Wand};
use crate::Event;
use enumset::EnumSet;
use strum::{Display, VariantArray};
use zapwise_odds::{Chance, Dice, Dist, Experiment, Key, PRODUCTS_PER_REPLAY, Results, Roll};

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
            return blessed;
        }
        let mut uncursed = Dist::default();
        for (top, weight) in blessed.iter() {
            uncursed.mix(weight, &Dist::uniform(1, top));
        }
        uncursed
    }

    /// The damage of an explosion of `least` to `most` dice, all equally likely.
    fn blast(&self, least: i32, most: i32) -> Dist {
        let die = Dist::uniform(1, self.wand.facts().blast_die);
        let mut sum = die.times(least.max(2));
        let mut rolls = Dist::default();
        for count in least..=most {
            if count > least.max(2) {
                sum = sum.plus(&die);
            }
            rolls.mix(1.0 / f64::from(most - least + 1), &sum);
        }
        let share = Protection::against(Element::Magic, self.defences).share();
        rolls.map(|roll| round_up(to_parts(f64::from(roll) * share * self.difficulty.damage_multiplier())))
    }

    /// Roughly what [`prepare`](Self::prepare) costs, in replays of a rule.
    pub fn setup_work(&self) -> u64 {
        let facts = self.wand.facts();
        let dice = if self.wears_out().possible() { self.charges.max(0) + facts.full } else { 0 };
        ((dice * facts.blast_die) as u64).pow(2) / PRODUCTS_PER_REPLAY
    }

    /// Makes it ready to be played.
    pub fn prepare(self) -> Recharging {
        let charges = self.charges.max(0);
        let worn_out_blast = self
            .wears_out()
            .possible()
            .then(|| self.blast(charges + 1, charges + self.wand.facts().full).into());
        Recharging { recharge: self, rolled_charges: self.rolled_charges().into(), worn_out_blast }
    }
}

/// A [`Recharge`], as an experiment.
#[derive(Clone, Debug)]
pub struct Recharging {
    recharge: Recharge,
    rolled_charges: Roll,
    /// `None` if it cannot wear out.
    worn_out_blast: Option<Roll>,
}

/// How a recharge ends.
enum Outcome {
    Charges(i32, Message),
    Explodes { damage: i32 },
}

impl Recharging {
    fn outcome(&self, dice: &mut Dice<Event<Message>>) -> Outcome {
        let recharge = &self.recharge;
        let full = recharge.wand.facts().full;
        let before = recharge.charges.max(0);
        if let Some(blast) = self.worn_out_blast.as_ref().filter(|_| dice.happens(recharge.wears_out())) {
            return Outcome::Explodes { damage: dice.roll(blast) };
        }
        if recharge.scroll == Beatitude::Cursed {
            let is_spared = recharge.wand_status == Beatitude::Blessed || before == 0;
            return if is_spared {
                Outcome::Charges(before, Message::Nothing)
            } else {
                Outcome::Charges(0, Message::Emptied)
            };
        }
        match dice.roll(&self.rolled_charges).max(before + 1) {
            charges if recharge.wand == Wand::Wishing && charges > full => {
                Outcome::Explodes { damage: dice.roll(&recharge.blast(charges + 1, charges + 1).into()) }
            }
            charges => {
                Outcome::Charges(charges, if charges >= full { Message::Full } else { Message::Charged })
            }
        }
    }
}

impl Experiment for Recharging {
    type Key = RechargeKey;
    type Event = Event<Message>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<RechargeKey>) {
        let (charges, damage, message) = match self.outcome(dice) {
            Outcome::Charges(charges, message) => (charges, 0, message),
            Outcome::Explodes { damage } => (0, damage, Message::Explodes),
        };
        dice.show(Event::Say(message));
        let hp = self.recharge.hero_hp.unwrap_or(i32::MAX);
        results.add(RechargeKey::Exploded, message == Message::Explodes);
        results.add(RechargeKey::Charges, charges);
        results.add(RechargeKey::HeroDamage, damage.min(hp));
        results.add(RechargeKey::HeroKilled, damage >= hp);
    }
}
