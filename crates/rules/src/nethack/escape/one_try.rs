//! One try to get away, on a clean square, while the monster does nothing.

use super::situation::{Outcome, Situation, Stance, say};
use super::way::{Stylus, Way};
use crate::nethack::Property;
use crate::nethack::escape_message::Message;
use crate::nethack::explosion::{self, HeldWand};
use crate::{Event, HERO, Narrate, Square};
use strum::Display;
use zapwise_odds::{CreatureId, Dice, Dist, Experiment, Key, Results, Roll, Value};

/// One try to get away.
#[derive(Clone, Debug)]
#[must_use]
pub struct Escape {
    situation: Situation,
    way: Way,
    stance: Stance,
    wand: Option<HeldWand>,
    wait: i32,
    hp: Roll,
}

/// The results of an [`Escape`]. Of a hero who dies, all are 0 or false but the last two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum EscapeKey {
    /// For a zap: whether the hero left the level without it, or one of them moved and they are apart.
    Escaped,
    /// For digging: whether it came down too.
    Followed,
    /// For digging: whether the hero is in a pit.
    InPit,
    /// For Elbereth: whether the word was right as written.
    Legible,
    /// For Elbereth: whether, after the wait, the monster will not strike.
    Protected,
    /// For Elbereth with lightning: the turns of blindness.
    HeroBlindTurns,
    /// The actions that it took: 1, or 0 if the game refused.
    Turns,
    /// The hit points that the hero lost.
    HeroDamage,
    /// Whether the hero died.
    HeroKilled,
}

impl Key for EscapeKey {}

impl EscapeKey {
    /// The one that says whether a way worked.
    pub fn goal(way: Way) -> Self {
        if matches!(way, Way::Elbereth(_)) { Self::Protected } else { Self::Escaped }
    }
}

impl Escape {
    /// A try with a good wand, with the monster so many squares to the east.
    pub fn new(situation: Situation, way: Way, distance: i32) -> Self {
        let hero = situation.hero;
        let stance = Stance {
            square: Square::default(),
            monster: CreatureId(1),
            distance,
            held: hero.has(Property::Held),
            blind: hero.has(Property::Blind),
        };
        Self { situation, way, stance, wand: None, wait: 0, hp: Roll::constant(hero.hp) }
    }

    /// The same with a wand that has so many charges, and may be cursed.
    pub fn wand(self, charges: i32, cursed: bool) -> Self {
        self.wand_with(Dist::constant(charges), cursed)
    }

    /// The same where it may have any of these charges.
    pub fn wand_with(self, charges: Dist, cursed: bool) -> Self {
        Self {
            wand: self.way.wand_use().map(|used| self.situation.wand_in_hand(used, charges, cursed)),
            ..self
        }
    }

    /// The turns that end while the hero stands on the word.
    pub fn wait(self, wait: i32) -> Self {
        Self { wait, ..self }
    }

    /// The hero's square in events.
    pub fn standing_on(self, square: Square) -> Self {
        Self { stance: Stance { square, ..self.stance }, ..self }
    }

    fn protects(&self, written: Stylus, dice: &mut Dice<Event<Message>>) -> bool {
        self.situation.bars_scaring().is_none()
            && !dice.happens(self.situation.wear(written, self.stance.held).within(self.wait))
    }
}

impl Experiment for Escape {
    type Key = EscapeKey;
    type Event = Event<Message>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<EscapeKey>) {
        let mut health = dice.health(HERO, &self.hp);
        let aftermath =
            self.situation.attempt(self.way, self.wand.as_ref().map(|wand| (wand, 0)), self.stance, dice);
        if aftermath.harm.is_some_and(|harm| dice.hurt(&mut health, &harm)) {
            say(explosion::Message::HeroDies.into(), dice);
        }
        let outcome = if health.is_dead() { Outcome::Refused } else { aftermath.outcome };
        if let Way::Elbereth(stylus) = self.way {
            let written = if let Outcome::Written(written) = outcome { Some(written) } else { None };
            results.add(EscapeKey::Legible, written.is_some());
            results.add(EscapeKey::Protected, written.is_some_and(|written| self.protects(written, dice)));
            if stylus == Stylus::Lightning {
                let turns = aftermath.blinds.then(|| Value::Roll(self.situation.flash().clone()));
                results.add(EscapeKey::HeroBlindTurns, turns.unwrap_or(Value::Whole(0)));
            }
        } else {
            let escaped = matches!(outcome, Outcome::Fell | Outcome::Teleported | Outcome::SentAway);
            results.add(EscapeKey::Escaped, escaped);
        }
        if self.way == Way::Dig {
            results.add(EscapeKey::Followed, outcome == Outcome::Followed);
            results.add(EscapeKey::InPit, outcome == Outcome::InPit);
        }
        results.add(EscapeKey::Turns, i32::from(outcome != Outcome::Refused));
        results.add(EscapeKey::HeroDamage, Value::Damage(health));
        results.add(EscapeKey::HeroKilled, health.is_dead());
    }
}

impl Narrate<Message> for Escape {
    fn text(&self, message: &Message) -> String {
        message.text(self.way.wand(), self.situation.version)
    }
}
