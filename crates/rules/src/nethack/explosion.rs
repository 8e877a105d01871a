//! A wand that may explode in the hero's hands: recharged, or used while cursed.

use super::charges::{self, BACKFIRES, CANCELLED, Recharge, Recharged};
use super::dice::DieRoll;
use super::generation::Beatitude;
use super::{Properties, Version, Wand, own_wand_damage, wrest};
use crate::{Event, HERO, Narrate};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use strum::{Display, VariantArray};
use zapwise_odds::{Chance, Dice, Dist, Experiment, Key, Results, Roll, Value};

/// What the game prints when the hero dies, of anything.
pub(super) const YOU_DIE: &str = "You die...";

/// The results of [`Recharging`] and [`Backfire`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum ExplosionKey {
    /// Whether the wand exploded.
    Exploded,
    /// Its charges after a recharge; 0 if it exploded.
    Charges,
    /// The hit points that the hero lost.
    HeroDamage,
    /// Whether the hero died.
    HeroKilled,
}

impl Key for ExplosionKey {}

/// What the game says of a wand that is recharged, or used while cursed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
#[expect(missing_docs, reason = "their texts say it all")]
pub enum Message {
    Glows,
    GlowsBlue,
    GlowsFeebly,
    Vibrates,
    Nothing,
    Overcharged,
    Wrested,
    Backfires,
    BackfiresEngraving,
    HeroDies,
}

impl Message {
    /// Its words, about a wand of this name.
    pub fn text(self, wand: &str, version: Version) -> String {
        match self {
            Self::Glows => format!("Your {wand} glows briefly."),
            Self::GlowsBlue => format!("Your {wand} glows blue for a moment."),
            Self::GlowsFeebly => format!("Your {wand} glows feebly blue for a moment."),
            Self::Vibrates => format!("Your {wand} vibrates briefly."),
            Self::Nothing => wrest::Message::Nothing.to_string(),
            Self::Overcharged if version == Version::V343 => {
                format!("Your {wand} vibrates violently, and explodes!")
            }
            Self::Overcharged => format!("Your {wand} vibrates violently and explodes!"),
            Self::Wrested => wrest::Message::Wrested.to_string(),
            Self::Backfires => format!("The {wand} suddenly explodes!"),
            Self::BackfiresEngraving => format!("Your {wand} suddenly explodes!"),
            Self::HeroDies => YOU_DIE.into(),
        }
    }
}

/// "wand of fire", or "wand".
pub(super) fn name(wand: Option<Wand>) -> String {
    wand.map_or_else(|| "wand".into(), |wand| format!("wand of {wand}"))
}

/// The hero who holds the wand.
#[derive(Clone, Copy, Debug)]
pub struct Holder {
    /// Hit points now.
    pub hp: i32,
    /// It sets a recharged wand's blast in 3.4.3.
    pub max_hp: i32,
    /// Half physical damage counts, from 3.6.7.
    pub properties: Properties,
}

/// Deals a blast, if there is one, and reports what became of the hero.
fn strike(
    hp: &Roll,
    blast: Option<&Roll>,
    dice: &mut Dice<Event<Message>>,
    results: &mut Results<ExplosionKey>,
) {
    let mut health = dice.health(HERO, hp);
    if blast.is_some_and(|blast| dice.hurt(&mut health, blast)) {
        dice.show(Event::Say(Message::HeroDies));
    }
    results.add(ExplosionKey::HeroDamage, Value::Damage(health));
    results.add(ExplosionKey::HeroKilled, health.is_dead());
}

/// A [`Recharge`], and what it does to the hero.
#[derive(Clone, Debug)]
pub struct Recharging {
    recharge: Recharge,
    hp: Roll,
    /// The blast from wear, in a game where the wand asks for a direction.
    worn_aimed: Roll,
    worn_unaimed: Roll,
    overfilled: Roll,
}

impl Recharging {
    /// Makes its blasts ready.
    pub fn new(recharge: Recharge, holder: Holder) -> Self {
        let blast = |how, aimed| {
            let damage = recharge.damage(how, aimed, holder.max_hp);
            Roll::from(own_wand_damage(recharge.version, holder.properties, &damage))
        };
        let aims = charges::asks_direction(recharge.wand, recharge.version);
        Self {
            recharge,
            hp: Roll::constant(holder.hp),
            worn_aimed: blast(Recharged::WornOut, aims.possible()),
            worn_unaimed: blast(Recharged::WornOut, aims.certain()),
            overfilled: blast(Recharged::Overfilled, false),
        }
    }

    /// The damage that reaches the hero if it explodes; for the wand of nothing, in the worse kind
    /// of game.
    pub fn blast(&self) -> &Dist {
        if self.recharge.wears_out().possible() { self.worn_unaimed.dist() } else { self.overfilled.dist() }
    }

    fn message(&self, outcome: Recharged, aimed: bool) -> Message {
        let Recharge { wand, version, charges: before, scroll, .. } = self.recharge;
        let limit = *charges::full(wand, version, aimed).end();
        match outcome {
            Recharged::WornOut | Recharged::Overfilled => Message::Overcharged,
            Recharged::To(after) if scroll == Beatitude::Cursed && after < before => Message::Vibrates,
            Recharged::To(_) if scroll == Beatitude::Cursed => Message::Nothing,
            Recharged::To(_) if limit == 1 => Message::GlowsFeebly,
            Recharged::To(after) if after >= limit => Message::GlowsBlue,
            Recharged::To(_) => Message::Glows,
        }
    }
}

impl Experiment for Recharging {
    type Key = ExplosionKey;
    type Event = Event<Message>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<ExplosionKey>) {
        let aimed = dice.happens(charges::asks_direction(self.recharge.wand, self.recharge.version));
        let outcome = self.recharge.play(aimed, dice);
        dice.show(Event::Say(self.message(outcome, aimed)));
        let (charges, blast) = match outcome {
            Recharged::To(charges) => (charges, None),
            Recharged::WornOut if aimed => (0, Some(&self.worn_aimed)),
            Recharged::WornOut => (0, Some(&self.worn_unaimed)),
            Recharged::Overfilled => (0, Some(&self.overfilled)),
        };
        results.add(ExplosionKey::Exploded, blast.is_some());
        results.add(ExplosionKey::Charges, charges);
        strike(&self.hp, blast, dice, results);
    }
}

impl Narrate<Message> for Recharging {
    fn text(&self, message: &Message) -> String {
        message.text(&name(Some(self.recharge.wand)), self.recharge.version)
    }
}

/// How a cursed wand is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// Its kind only gives it a name.
    Zap(Option<Wand>),
    /// From 3.6.7. Its kind sets the dice.
    Engrave(Wand),
}

impl Use {
    /// The kind of wand, if it is known.
    pub fn wand(self) -> Option<Wand> {
        match self {
            Self::Zap(wand) => wand,
            Self::Engrave(wand) => Some(wand),
        }
    }

    /// The dice of the blast, by the charges before this use.
    pub fn dice(self, charges: i32) -> DieRoll {
        charges::backfire(charges, self.wand().filter(|_| matches!(self, Self::Engrave(_))))
    }
}

/// A wand in the hero's hand, whose charges may be unknown (`zap.c:zappable`, `dozap`; `engrave.c:doengrave`).
#[derive(Clone, Debug)]
pub struct HeldWand {
    version: Version,
    used: Use,
    charges: Dist,
    may_explode: bool,
    properties: Properties,
    /// By the charges spent so far, and whether this one is wrested.
    blasts: RefCell<FxHashMap<(i32, bool), Roll>>,
}

/// What one use gets out of a [`HeldWand`].
#[derive(Clone, Debug)]
pub enum Draw {
    /// It is empty or cancelled.
    Nothing,
    /// It works, for a charge.
    Charge,
    /// It was empty, and turns to dust with this last charge.
    Wrested,
    /// It does this to the hero, and nothing else.
    Explodes(Roll),
}

impl HeldWand {
    /// One that holds any of these charges, with these weights. The hero's `properties` may halve its blast.
    pub fn new(version: Version, used: Use, charges: Dist, cursed: bool, properties: Properties) -> Self {
        let may_explode = cursed && (version >= Version::V367 || matches!(used, Use::Zap(_)));
        Self { version, used, charges, may_explode, properties, blasts: RefCell::default() }
    }

    /// Whether a charge may be left once so many have been spent.
    pub fn may_work(&self, spent: i32) -> bool {
        self.charges.max() > spent
    }

    /// Uses it, after `spent` uses that each gave a charge.
    pub fn draw<M: From<Message>>(&self, spent: i32, dice: &mut Dice<Event<M>>) -> Draw {
        let possible = || self.charges.iter().filter(|&(charges, _)| spent == 0 || charges >= spent);
        let is_empty =
            !dice.happens(Chance::tally(possible().map(|(charges, share)| (charges > spent, share))));
        if is_empty {
            let drained = possible().filter(|&(charges, _)| charges <= spent);
            let uncancelled = Chance::tally(drained.map(|(charges, share)| (charges != CANCELLED, share)));
            if !dice.happens(uncancelled.and(wrest::CHANCE)) {
                return Draw::Nothing;
            }
            dice.show(Event::Say(Message::Wrested.into()));
        }
        if self.may_explode && dice.happens(BACKFIRES) {
            let message = match self.used {
                Use::Zap(_) => Message::Backfires,
                Use::Engrave(_) => Message::BackfiresEngraving,
            };
            dice.show(Event::Say(message.into()));
            return Draw::Explodes(self.blast(spent, is_empty));
        }
        if is_empty { Draw::Wrested } else { Draw::Charge }
    }

    fn blast(&self, spent: i32, is_empty: bool) -> Roll {
        let work_out = || {
            let left =
                if is_empty { Dist::constant(0) } else { self.charges.map(|held| held - spent).at_least(1) };
            let mut damage = Dist::default();
            for (charges, share) in left.iter() {
                damage.mix(share / left.total(), &self.used.dice(charges).dist());
            }
            own_wand_damage(self.version, self.properties, &damage).into()
        };
        self.blasts.borrow_mut().entry((spent, is_empty)).or_insert_with(work_out).clone()
    }
}

/// One use of a cursed wand.
#[derive(Clone, Debug)]
pub struct Backfire {
    wand: HeldWand,
    hp: Roll,
    blast: Roll,
}

impl Backfire {
    /// Makes its blast ready.
    pub fn new(version: Version, used: Use, charges: i32, holder: Holder) -> Self {
        let wand = HeldWand::new(version, used, Dist::constant(charges), true, holder.properties);
        Self { blast: wand.blast(0, charges <= 0), wand, hp: Roll::constant(holder.hp) }
    }

    /// The damage that reaches the hero if it explodes.
    pub fn blast(&self) -> &Dist {
        self.blast.dist()
    }
}

impl Experiment for Backfire {
    type Key = ExplosionKey;
    type Event = Event<Message>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<ExplosionKey>) {
        let exploded = matches!(self.wand.draw(0, dice), Draw::Explodes(_));
        results.add(ExplosionKey::Exploded, exploded);
        strike(&self.hp, exploded.then_some(&self.blast), dice, results);
    }
}

impl Narrate<Message> for Backfire {
    fn text(&self, message: &Message) -> String {
        message.text(&name(self.wand.used.wand()), self.wand.version)
    }
}
