//! What the fight tools say alike: the danger to the hero, and what the odds leave out.

use crate::answer::markup::{self, DEADLY};
use crate::answer::{Answer, ChanceRange, Creature, Figure, Tone};
use crate::remixed::params::{ARMOUR, Character, EXPERT, HERO_HP};
use crate::remixed::words;
use crate::text::format::{capital, plural};
use std::fmt::Display;
use zapwise_rules::Square;
use zapwise_rules::remixed::{Species, Trait};

/// The danger to the hero from their own zap.
#[derive(Clone, Copy, Debug)]
pub struct Risk {
    pub hurt: ChanceRange,
    pub killed: ChanceRange,
    /// Their hit points, if they are given.
    pub hp: Option<i32>,
}

impl Risk {
    pub fn exists(self) -> bool {
        [self.hurt.high, self.killed.high].iter().any(|chance| chance.possible() || chance.is_estimate())
    }

    /// What to do instead of zapping, if the risk calls for it.
    pub fn warning(self) -> Option<&'static str> {
        let advice = if self.hp.is_some() { "Don't zap from here" } else { "Check your HP" };
        (self.killed.high.yes >= DEADLY).then_some(advice)
    }

    pub fn hurt_figure(self) -> Figure {
        Figure::chance("You are hurt", self.hurt, Tone::Hurt)
    }

    pub fn death_figure(self) -> Figure {
        let note = self.hp.map_or("by your HP".into(), |hp| format!("at {hp} HP"));
        Figure::chance("You die", self.killed, Tone::Death).note(note)
    }

    /// The hero on the stage. `damage` is the measure of their wounds.
    pub fn hero(self, square: Square, damage: impl Display) -> Creature {
        Creature {
            hp: self.hp.map(|hp| (hp, hp)),
            fate: self.fate(),
            measure: self.hurt.high.possible().then(|| damage.to_string()),
            ..Creature::hero(square)
        }
    }

    fn fate(self) -> Option<Figure> {
        match self.hp.is_some() && self.killed.high.yes >= DEADLY {
            true => Some(Figure::chance("die", self.killed, Tone::Death)),
            false => self.hurt.high.possible().then(|| Figure::chance("hurt", self.hurt, Tone::Hurt)),
        }
    }

    pub fn sentence(self) -> String {
        let death = self.killed.often_deadly();
        let death = match self.hp {
            Some(hp) if self.killed.high.opposite().certain() => format!("cannot kill you at {hp} HP"),
            Some(hp) => format!("kills you {death} at {hp} HP"),
            None => {
                format!("kills you {death}, depending on {}", markup::field(&HERO_HP, "your HP"))
            }
        };
        match self.hurt.high.possible() {
            true => format!("It hurts you {}, and {death}.", self.hurt.often(markup::bad)),
            false => format!("It {death}."),
        }
    }

    pub fn assume(self, answer: &mut Answer) {
        if let Some(hp) = self.hp.filter(|_| self.exists()) {
            answer.assume(&HERO_HP, format!("your {}", plural(hp, "hit point")));
        }
    }
}

/// States what a skeleton's blast depends on.
pub fn assume_blast(answer: &mut Answer, character: &Character) {
    let armour =
        if character.armour > 0 { format!("armour {}", character.armour) } else { "no armour".into() };
    answer.assume(&ARMOUR, armour);
    answer.assume(&EXPERT, if character.expert { "Expert difficulty" } else { "below Expert difficulty" });
}

/// Names the trouble that a mob makes on being hurt or killed, which no odds count.
pub fn name_reactions(answer: &mut Answer, species: &Species, may_die: bool) {
    let on_hurt = Trait::ReleasesBees | Trait::SummonsNightmares | Trait::SummonsLarvae | Trait::JumpsAway;
    let reactions = if may_die { on_hurt | Trait::GuardsCore } else { on_hurt };
    for reaction in species.traits & reactions {
        let name = markup::link(capital(species.name), &words::mob_page(species));
        let hazard = format!("{name}: {} That is not counted.", words::describe(reaction)).into();
        if !answer.hazards.contains(&hazard) {
            answer.hazards.push(hazard);
        }
    }
}
