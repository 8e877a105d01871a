//! What `recharge/` and `backfire/` share: a wand that explodes.

use crate::answer::{Answer, ChanceRange, Figure, Spread, Tone, markup};
use crate::link::Reader;
use crate::nethack::params::{self, HERO, HERO_HP};
use crate::param::AnyParam;
use zapwise_odds::Odds;
use zapwise_rules::nethack::explosion::ExplosionKey;
use zapwise_rules::nethack::{Properties, Property, Version, own_wand_can_be_halved};

/// Of the hero's properties, only half physical damage counts against a blast, and only from 3.6.7.
pub fn properties(link: &mut Reader<'_>, version: Version) -> Properties {
    let properties = params::properties_among(link, &[Property::HalfPhysicalDamage]);
    link.show_if(own_wand_can_be_halved(version), &[&HERO]);
    properties
}

/// What a blast may do to the hero, over whatever the link leaves open.
pub struct Danger {
    pub exploded: ChanceRange,
    pub killed: ChanceRange,
    /// The input without which any blast may be fatal, and what to call it.
    wanted: Option<(&'static AnyParam, &'static str)>,
}

impl Danger {
    pub fn new(odds: &Spread<Odds<ExplosionKey>>, wanted: Option<(&'static AnyParam, &'static str)>) -> Self {
        let exploded = odds.range(|odds| odds.chance(ExplosionKey::Exploded));
        let killed = odds.range(|odds| odds.chance(ExplosionKey::HeroKilled));
        Self {
            exploded,
            killed: if wanted.is_some() { killed.including(exploded.high) } else { killed },
            wanted,
        }
    }

    pub fn exploded_figure(&self) -> Figure {
        Figure::chance("It explodes", self.exploded, Tone::Hurt)
    }

    pub fn killed_figure(&self) -> Figure {
        let figure = Figure::chance("You die", self.killed, Tone::Death);
        match self.wanted.filter(|_| self.killed.high.possible()) {
            Some((_, noun)) => figure.note(format!("by your {noun}")),
            None => figure,
        }
    }

    /// A sentence on a blast of so much damage.
    pub fn sentence(&self, damage: &str) -> String {
        let fate = match self.wanted {
            Some((param, noun)) => {
                format!(
                    "; {} to see whether it can kill you",
                    markup::field(param, format!("give your {noun}"))
                )
            }
            None if self.killed.high.possible() => {
                format!(", so you die {}", self.killed.often_deadly())
            }
            None => ", which cannot kill you".into(),
        };
        format!("The blast does {damage}{fate}.")
    }

    /// Draws the damage, and asks for what would settle whether it kills.
    pub fn show(&self, hp: Option<i32>, answer: &mut Answer) {
        if let Some((param, _)) = self.wanted {
            answer.ask_for(param);
        }
        let chances = [
            (ExplosionKey::Exploded, "it explodes", self.exploded),
            (ExplosionKey::HeroKilled, "you die", self.killed),
        ];
        let settled = chances.into_iter().filter(|(_, _, range)| !range.varies());
        answer.comparison.chances =
            Some(settled.map(|(key, label, _)| (key.to_string(), label.into())).collect());
        if let Some(hp) = hp {
            answer.assume(&HERO_HP, format!("{hp} HP"));
        }
        if let Some(chart) = answer.chart(ExplosionKey::HeroDamage, "Damage to you") {
            chart.of_hero(hp.filter(|_| self.killed.low.possible()));
            chart.note = hp.is_none().then(|| "with hit points to spare".into());
        }
    }
}
