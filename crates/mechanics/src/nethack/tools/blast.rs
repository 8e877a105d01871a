//! What `recharge/` and `backfire/` share: a wand that explodes.

use crate::answer::{Answer, markup};
use crate::link::Reader;
use crate::nethack::params::{self, HERO, HERO_HP};
use crate::text::format::percent;
use zapwise_odds::Odds;
use zapwise_rules::nethack::explosion::ExplosionKey;
use zapwise_rules::nethack::{Properties, Property, Version};

/// Of the hero's properties, only half physical damage counts against a blast, and only from 3.6.7.
pub fn properties(link: &mut Reader<'_>, version: Version) -> Properties {
    let properties = params::properties(link);
    link.show_if(version >= Version::V367, &[&HERO]);
    link.show_choices_if(&HERO, |property: Property| property == Property::HalfPhysicalDamage);
    properties
}

/// Ends the verdict with the danger of a blast of so much damage, and draws it.
pub fn warn(answer: &mut Answer, odds: &Odds<ExplosionKey>, damage: &str, hp: Option<i32>) {
    let killed = odds.chance(ExplosionKey::HeroKilled);
    let fate = match hp {
        None => format!("; {} to see whether it can kill you", markup::field(&HERO_HP, "give your HP")),
        Some(_) if killed.possible() => format!(", so you die {} in all", percent(killed).often(markup::bad)),
        Some(_) => ", which cannot kill you".into(),
    };
    answer.say(format!("The blast does {damage}{fate}."));
    match hp {
        None => answer.ask_for(&HERO_HP),
        Some(hp) => answer.assume(&HERO_HP, format!("{hp} HP")),
    }
    if let Some(chart) = answer.chart(ExplosionKey::HeroDamage, "Damage to you") {
        chart.of_hero(hp.filter(|_| killed.possible()));
        chart.note = hp.is_none().then(|| "with hit points to spare".into());
    }
}
