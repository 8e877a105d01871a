//! The end of a duel's verdict, and its charts.

use super::Solved;
use crate::answer::{Answer, Rich, markup};
use crate::gnollhack::params::HERO_HP;
use itertools::Itertools;
use zapwise_rules::gnollhack::fight::FightKey;
use zapwise_rules::gnollhack::{Defence, Duel, Effect, Protection, Trait};

/// A chance of death that leads the verdict whatever the monster's is.
const GRAVE: f64 = 0.25;

impl Solved {
    /// Adds why nothing happens, the danger to the hero, and what is still to be given.
    pub fn conclude(&self, answer: &mut Answer) {
        let Self { duel, spread } = self;
        answer.say(obstacle(duel).unwrap_or_default());
        self.danger(answer);
        if let Some(chart) = answer.chart(FightKey::Damage, "Damage to it") {
            chart.of_monster(duel.monster.hp);
        }
        answer.chart(FightKey::SleepTurns, "Turns asleep");
        if let Some(chart) = answer.chart(FightKey::HeroDamage, "Damage to you") {
            chart.of_hero(duel.hero.hp);
        }
        spread.ask(answer);
        let (_, most) = spread.extent(|end| end.odds.hero.damage.max());
        if most > 0 && duel.hero.hp.is_none() {
            answer.ask_for(&HERO_HP);
            answer
                .say(format!("It can kill you at [{most} hit points](!) or fewer: [give yours](#hero-hp)."));
        }
    }

    fn danger(&self, answer: &mut Answer) {
        let Self { duel, spread } = self;
        let harms = [
            ("hurts you", spread.range(|end| end.odds.hero.hurt)),
            ("puts you to sleep", spread.range(|end| end.odds.hero.asleep)),
            ("destroys your shield or suit", spread.range(|end| end.odds.hero.loses_armour)),
            ("kills you", spread.range(|end| end.odds.hero.killed)),
        ];
        let possible = harms.iter().filter(|(_, range)| range.high.possible());
        let harms =
            possible.map(|(harm, range)| format!("{harm} {}", range.often(markup::bad))).join(", and ");
        let protected =
            duel.hero_protection() == Protection::All || duel.hero.defences.contains(Defence::Reflection);
        if !harms.is_empty() {
            let cause = if duel.attack.is_ray() { "The ray comes back and" } else { "The burst" };
            let mut sentence = Rich::from(format!("{cause} {harms}."));
            let odds = &spread.usual.odds;
            if odds.hero.killed.yes > odds.monster.killed.yes.min(GRAVE) {
                std::mem::swap(&mut sentence, &mut answer.verdict);
            }
            answer.say(sentence);
        } else if duel.attack.effect == Effect::Kill && duel.could_rebound() && !protected {
            answer.say("A [wall behind it](#wall) can send the ray back and [kill you](!).");
        }
    }
}

fn obstacle(duel: &Duel) -> Option<&'static str> {
    let species = duel.monster.species;
    if duel.distance > duel.attack.reach() {
        Some("It is [out of reach](#distance).")
    } else if duel.attack.is_ray() && duel.monster_reflects().certain() {
        Some("It reflects the ray.")
    } else if duel.attack.is_ray() && species.slug == "archon" {
        Some(
            "But that is without the shield of reflection that every Archon is made with, which [sends the ray back at you](!): [count it](?reflects=true).",
        )
    } else if duel.attack.spares(species) {
        Some("It is immune.")
    } else {
        (duel.distance == 1 && species.is(Trait::Explodes))
            .then_some("Its blast then [hits you](!), and is not counted here.")
    }
}
