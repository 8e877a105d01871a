//! The player for whom a reference page shows one cast or zap at a monster.

use crate::answer::{Answer, Error, Figure, Item, Tone, Work};
use crate::gnollhack::choices::words;
use crate::gnollhack::params::{self, DEPTH, DIFFICULTY, MONSTER, SKILL, SPELL, WAND};
use crate::gnollhack::tools::duel::{self, DISTANCE, Goal, attempt};
use crate::link::Reader;
use crate::param::{Decisive, Target};
use crate::text::format;
use zapwise_odds::Chance;
use zapwise_rules::budget;
use zapwise_rules::gnollhack::{Attack, Difficulty, Duel, DuelOdds, Effect, Quality, Skill, Species};

pub struct Player {
    xl: Decisive<i32>,
    depth: Decisive<i32>,
    pub quality: Quality,
    difficulty: Decisive<Difficulty>,
}

impl Player {
    /// Reads the depth and the difficulty.
    pub fn read(link: &mut Reader<'_>, xl: Decisive<i32>) -> Self {
        Self {
            xl,
            quality: Quality::default(),
            depth: link.decisive(&DEPTH, 1),
            difficulty: params::difficulty(link),
        }
    }

    /// Its level here; or its base level, until the depth is given.
    pub fn level_of(&self, species: &Species) -> i32 {
        self.depth.given().map_or(species.level, |depth| species.level_at(depth, self.xl.value()))
    }

    /// The depth that chooses its gear: this one or, until it is given, one as deep as its level.
    pub fn depth_of(&self, species: &Species) -> i32 {
        self.depth.given().unwrap_or(species.level.clamp(1, DEPTH.syntax.max))
    }

    /// One attack from two squares away, or from as far as it reaches.
    pub fn duel(&self, attack: &'static Attack, skill: Skill, species: &'static Species) -> Duel {
        let mut duel = Duel::new(attack, species);
        duel.hero.skill = skill;
        duel.hero.xl = self.xl.value();
        duel.monster.level = Some(self.level_of(species));
        duel.depth = self.depth_of(species);
        duel.quality = self.quality;
        duel.difficulty = self.difficulty.value();
        duel.distance = attack.range.min(2);
        duel
    }

    /// The same duel in the calculator.
    pub fn calculator(duel: &Duel) -> Target {
        let mut target = Target::page("attack");
        target = duel.attack.wand.iter().fold(target, |target, wand| target.set(&WAND, wand));
        target = duel.attack.spell().iter().fold(target, |target, spell| target.set(&SPELL, spell));
        target
            .set(&MONSTER, &duel.monster.species)
            .set(&SKILL, &duel.hero.skill)
            .set(&DISTANCE, &duel.distance)
    }

    /// A tile with an attack's odds, which leads to the calculator. It has no title or icon yet.
    pub fn tile(
        &self,
        attack: &'static Attack,
        skill: Skill,
        species: &'static Species,
        work: &mut Work,
    ) -> Result<Item, Error> {
        let duel = self.duel(attack, skill, species);
        let odds = duel::solve(&duel, budget::GNOLLHACK_DUEL_END, work)?;
        let goal = Goal::of(attack);
        let success = goal.chance(&odds);
        let needed = attempts_needed(&duel, &odds, Chance::ALWAYS);
        let needed = needed.map(|tries| format!("about {}", format::plural(tries, attempt(attack))));
        Ok(Item {
            detail: needed.unwrap_or_default().into(),
            figure: Some(Figure::chance(goal.fate(), success, Tone::Win)),
            bar: vec![(Tone::Win, success.yes)],
            target: Some(Self::calculator(&duel)),
            ..Item::default()
        })
    }

    /// Asks for the depth and the difficulty, if they are not given.
    pub fn ask(&self, answer: &mut Answer) {
        if !self.depth.is_given() {
            answer.ask_for(&DEPTH);
        }
        if !self.difficulty.is_given() {
            answer.ask_for(&DIFFICULTY);
        }
    }

    /// What the tiles are for: "at depth 8, on expert".
    pub fn caption(&self) -> String {
        let place =
            self.depth.given().map_or("at its base level".into(), |depth| format!("at depth {depth}"));
        format!("{place}, on {}", words(self.difficulty.value()))
    }

    pub fn assume_depth(&self, answer: &mut Answer) {
        answer.assume(
            &DEPTH,
            self.depth
                .given()
                .map_or("monsters at their base level".into(), |depth| format!("depth {depth}")),
        );
    }

    pub fn assume(&self, answer: &mut Answer) {
        self.assume_depth(answer);
        params::assume_difficulty(answer, self.difficulty.value());
    }
}

/// About how many tries it takes, where one will seldom do. `works` is the chance that a try is not wasted.
pub fn attempts_needed(duel: &Duel, odds: &DuelOdds, works: Chance) -> Option<i32> {
    let damage = odds.monster.damage.mean() * works.yes;
    let wears_down = duel.attack.effect == Effect::Damage && damage > 0.0 && odds.monster.killed.yes < 0.5;
    wears_down.then(|| (duel.monster_hp().mean() / damage).round().max(2.0) as i32)
}
