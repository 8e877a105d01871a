//! What a zap may do to the hero.

use super::forecast::{Forecast, Solved};
use super::input::FightInput;
use super::params::WALL;
use crate::answer::markup::{self, DEADLY};
use crate::answer::{Answer, ChanceRange, Figure, Tone};
use crate::nethack::pack::{LIKELY_STACKS, PACK};
use crate::nethack::params::HERO_HP;
use crate::text::format;
use zapwise_odds::Chance;
use zapwise_rules::nethack::dice::{BURSTS, HIT_COST, RAY_RANGE, SPORE_BLAST};
use zapwise_rules::nethack::fight::{Fight, FightKey, HeroStat};
use zapwise_rules::nethack::{Trait, Wand, items};

/// The low end of the hit points that a hero is likely to have.
pub const FRAIL: i32 = 10;
/// What the hero's life is worth, in monsters stopped.
pub const LIFE: f64 = 20.0;

#[derive(Clone, Copy, Debug)]
pub struct Risk {
    /// That the hero loses hit points, or dies.
    pub hurt: ChanceRange,
    pub asleep: ChanceRange,
    /// Either of those.
    pub harm: ChanceRange,
    pub blind: ChanceRange,
    /// Hit points that were not given may be as few as [`FRAIL`].
    pub killed: ChanceRange,
    /// The hero's hit points were not given, and decide whether a hit kills.
    pub needs_hp: bool,
    /// The pack was not given, and changes the chance of death.
    pub needs_pack: bool,
}

/// Whether a zap is worth its risk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Acceptable,
    DependsOnHp,
    TooRisky,
}

impl Risk {
    pub fn of(input: &FightInput, forecast: &Forecast) -> Self {
        let needs_hp = !input.hero.hp.is_given() && forecast.all().any(hp_matters);
        let mut killed = forecast.range(death);
        if needs_hp {
            killed = killed.including(forecast.range(death_if_frail).high);
        }
        let hurt = forecast.chance(HeroStat::Damage);
        let asleep = forecast.chance(HeroStat::SleepTurns);
        Self {
            hurt,
            asleep,
            harm: if asleep.high.possible() { asleep } else { hurt },
            blind: forecast.chance(HeroStat::BlindTurns),
            killed,
            needs_hp,
            needs_pack: killed.varies() && forecast.open.iter().any(|open| open.param.name == PACK.name),
        }
    }

    /// The chance, at worst, that the hero dies or falls asleep. Asleep among monsters is as good as dead.
    pub fn worst(&self) -> f64 {
        self.killed.high.yes + self.asleep.high.yes
    }

    /// The inputs that would narrow the chance of death, to follow "your".
    fn wanted(&self) -> Option<&'static str> {
        match (self.needs_hp, self.needs_pack) {
            (true, true) => Some("HP and pack"),
            (true, false) => Some("HP"),
            (false, true) => Some("pack"),
            (false, false) => None,
        }
    }

    /// Weighs it against a gain, in monsters stopped.
    pub fn judge(&self, gain: f64) -> Judgement {
        let outweighs = |risk: f64| risk >= DEADLY && LIFE * risk > gain.min(1.0);
        if !outweighs(self.worst()) {
            Judgement::Acceptable
        } else if self.needs_hp && !outweighs(self.killed.low.yes + self.asleep.high.yes) {
            Judgement::DependsOnHp
        } else {
            Judgement::TooRisky
        }
    }

    /// The headline's figures for what can happen to the hero; none if nothing can.
    pub fn figures(&self, cause: &str) -> Vec<Figure> {
        let dies = Figure::chance("You die", self.killed, Tone::Death);
        if self.asleep.high.possible() {
            let sleeps = Figure::chance("You fall asleep", self.asleep, Tone::Hurt).note(cause);
            [sleeps].into_iter().chain(self.killed.high.possible().then_some(dies)).collect()
        } else if !self.hurt.high.possible() {
            Vec::new()
        } else if self.hurt.rounds_like(self.killed) && !self.needs_hp && self.killed.high.possible() {
            vec![dies.note(cause)]
        } else {
            let dies = Figure { note: self.wanted().map(|wanted| format!("give your {wanted}")), ..dies };
            vec![Figure::chance("You are hurt", self.hurt, Tone::Hurt).note(cause), dies]
        }
    }

    /// The same, but saying so if nothing can, with a proviso if an unknown `wall` would change that.
    pub fn headline(&self, cause: &str, wall: bool) -> Vec<Figure> {
        let figures = self.figures(cause);
        let note = if wall { "if no wall is near" } else { "by your own zap" };
        let unharmed = Figure::chance("You are hurt", self.hurt, Tone::Hurt).note(note);
        if figures.is_empty() { vec![unharmed] } else { figures }
    }

    /// "hits you 10%", "kills you 2%" and so on, for what can happen.
    pub fn clauses(&self) -> Vec<String> {
        let harm = |verb: &str, chance: ChanceRange| {
            chance.high.possible().then(|| format!("{verb} {}", markup::bad(chance.whole())))
        };
        let kills = self.killed.high.possible();
        let always_kills = kills && self.hurt.rounds_like(self.killed);
        let clauses = [
            harm("puts you to sleep", self.asleep),
            harm("hits you", self.hurt).filter(|_| !always_kills),
            kills.then(|| format!("kills you {}", markup::death(self.killed.whole(), self.killed.high))),
            harm("blinds you", self.blind),
        ];
        clauses.into_iter().flatten().collect()
    }

    /// "`subject` hits you 10% and kills you 2%."; `None` if nothing can happen.
    pub fn sentence(&self, subject: &str) -> Option<String> {
        let mut clauses = self.clauses();
        clauses.first_mut()?.push_str(" of the time");
        let proviso = self.wanted().map(|wanted| format!(", depending on your {wanted}")).unwrap_or_default();
        Some(format!("{subject} {}{proviso}.", format::list(clauses, "and")))
    }

    /// For the risk with a wall that the link does not have.
    pub fn wall_warning(&self) -> Option<String> {
        let wall = markup::field(&WALL, "a wall just behind it");
        self.sentence(&format!("With {wall}, the ray comes back and"))
    }

    /// Asks for the hero's hit points, or else the pack, if they matter.
    pub fn request(&self, forecast: &Forecast) -> Option<String> {
        self.request_hp(forecast).or_else(|| self.request_pack())
    }

    fn request_pack(&self) -> Option<String> {
        let request = markup::field(&PACK, "What is in your pack?");
        let deaths = markup::deaths(self.killed.high);
        self.needs_pack.then(|| {
            format!(
                "{request} Potions and wands that burst hurt you too: with {LIKELY_STACKS} you die {deaths}."
            )
        })
    }

    fn request_hp(&self, forecast: &Forecast) -> Option<String> {
        let most = forecast.most(HeroStat::Damage);
        let with_pack = if self.needs_pack { " with a full pack" } else { "" };
        let request = markup::field(&HERO_HP, "What are your hit points?");
        let deaths = markup::deaths(self.killed.high);
        // A death ray takes all that the hero is assumed to have.
        let limit = if self.killed.low.possible() {
            String::new()
        } else {
            format!(" You can lose up to {most}{with_pack}.")
        };
        self.needs_hp.then(|| format!("{request}{limit} With {} HP you die {deaths}.", FRAIL.min(most)))
    }

    /// Charts the harm to the hero, and asks for hit points if they matter.
    pub fn chart(&self, solved: &Solved, answer: &mut Answer) {
        if self.needs_hp {
            answer.ask_for(&HERO_HP);
        }
        let deadly_hp = solved.odds.chance(HeroStat::Killed).possible().then_some(solved.fight.hero().hp);
        if hp_matters(solved)
            && let Some(chart) = answer.chart(FightKey::Hero(HeroStat::Damage), "Damage to you")
        {
            chart.of_hero(deadly_hp).note = self.needs_hp.then(|| "with hit points to spare".into());
        }
        for (stat, title) in
            [(HeroStat::SleepTurns, "Turns you sleep"), (HeroStat::BlindTurns, "Turns you are blind")]
        {
            if let Some(chart) = answer.chart(FightKey::Hero(stat), title) {
                chart.of_hero(None);
            }
        }
    }
}

/// Whether the hero's hit points make a difference. A death ray or a drawbridge kills whatever they are.
fn hp_matters(Solved { fight, odds }: &Solved) -> bool {
    let slays = fight.zap().is(Wand::Death) || fight.zap().fells_bridge();
    let is_slain = |lost: i32| slays && lost == fight.hero().hp;
    odds.get(HeroStat::Damage).outcomes.iter().any(|&(lost, _)| lost > 0 && !is_slain(lost))
}

/// That the hero dies. An estimate cannot rule it out, but more hit points than any damage can.
fn death(Solved { fight, odds }: &Solved) -> Chance {
    let killed = odds.chance(HeroStat::Killed);
    let out_of_reach =
        !killed.possible() && !fight.zap().is(Wand::Death) && fight.hero().hp > damage_bound(fight);
    if out_of_reach { Chance::NEVER } else { killed }
}

fn death_if_frail(solved: &Solved) -> Chance {
    let damage = solved.odds.get(HeroStat::Damage);
    damage.at_least(damage.max().clamp(1, FRAIL))
}

/// No less than the most damage that the hero can take.
fn damage_bound(fight: &Fight) -> i32 {
    let most_passes = RAY_RANGE.high / (HIT_COST + 1) + 1;
    let by_ray = fight.hero_target().damage().map_or(0, |roll| most_passes * roll.dist().max());
    let by_blasts = fight.zap().blast_damage().map_or(0, |blast| BURSTS.end() * blast.max());
    let spores =
        fight.monsters().iter().filter(|monster| monster.species().is(Trait::ExplodesOnDeath)).count();
    let burst = fight.zap().damage_type().and_then(items::burst);
    let by_pack = burst.map_or(0, |each| each.max() * fight.hero().pack.total());
    fight.zaps() as i32 * (by_ray + by_blasts) + by_pack + spores as i32 * SPORE_BLAST.max()
}
