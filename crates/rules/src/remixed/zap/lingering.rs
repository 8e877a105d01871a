//! Poison and burning over the turns after the last zap.

use super::key::Key;
use super::setup::Zap;
use crate::remixed::random::resisted;
use crate::remixed::wand::Wand;
use zapwise_odds::{Chance, Dist, Measure, Odds, PRODUCTS_PER_REPLAY, Shape};

/// Poison is followed no further than this.
const MOST_POISON_TURNS: i32 = 50;
/// `Burning.DURATION`.
const BURNING_TURNS: i32 = 8;

/// What goes on hurting a mob.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Cause {
    Poison,
    Burning,
}

/// The harm that follows the zaps, to a mob that acts once a turn.
#[derive(Clone, Debug)]
pub struct Lingering {
    /// What does it.
    pub cause: Cause,
    /// The hit points lost in all after each turn, for a mob that steps out of any flames. Never empty.
    pub by_turn: Vec<Measure<Key>>,
    /// For burning: the chance that it dies if it stays on its square, whose flames relight it.
    pub dead_in_flames: Option<Chance>,
}

impl Lingering {
    /// Roughly what following a zap costs, in replays of a rule.
    pub fn cost(zap: &Zap) -> u64 {
        let turns = poison_turns(zap);
        let per_hit_point = match zap.ignition() {
            Some(ignition) => zap.zaps as usize * (ignition.weights().len() + 40) + 300,
            None if zap.is_resisted() => (2 * turns.min(MOST_POISON_TURNS) * (turns / 3 + 4)) as usize,
            None => 0,
        };
        zap.mob.hp as u64 * per_hit_point as u64 / PRODUCTS_PER_REPLAY
    }

    pub(super) fn after(zap: &Zap, measures: &Odds<Key>) -> Option<Self> {
        let lost = measures.get(Key::Damage);
        let measure = |dist: &Dist| Measure {
            trials: lost.trials,
            ..Measure::new(Key::FinalDamage, Shape::Whole, dist)
        };
        let start = Course::new(&lost.dist(), zap.mob.hp);
        if start.is_over() {
            return None;
        }
        let (cause, by_turn, dead_in_flames) = match zap.ignition() {
            Some(ignition) => {
                let fire = Fire::new(zap);
                let in_flames = measure(&fire.in_flames(&start, &ignition, zap.zaps)).at_least(zap.mob.hp);
                (Cause::Burning, fire.burn_out(start), Some(in_flames))
            }
            None => (Cause::Poison, poison(zap, &start), None),
        };
        let by_turn: Vec<Measure<Key>> = by_turn.iter().map(measure).collect();
        (!by_turn.is_empty()).then_some(Self { cause, by_turn, dead_in_flames })
    }

    /// The hit points lost in all, in the end.
    pub fn damage(&self) -> &Measure<Key> {
        self.by_turn.last().expect("it lasts a turn at least")
    }

    pub(super) fn dead(&self, hp: i32) -> Chance {
        self.damage().at_least(hp)
    }
}

/// From some weights on the hit points lost, those of the mobs that outlive any poison or burning.
pub(super) fn survivors(zap: &Zap, lost: &Dist) -> Dist {
    let start = Course::new(lost, zap.mob.hp);
    let mut by_turn =
        if zap.ignition().is_some() { Fire::new(zap).burn_out(start) } else { poison(zap, &start) };
    // The two orders of poison's turns are mixed whole, so the weights are scaled back.
    let end = by_turn.pop().map_or_else(|| lost.clone(), |end| end.scaled(lost.total() / end.total()));
    end.below(zap.mob.hp)
}

/// Weights on the hit points that a mob has lost, split by whether the harm goes on.
#[derive(Clone)]
struct Course {
    hp: i32,
    suffering: Dist,
    /// Dead, or rid of it.
    over: Dist,
}

impl Course {
    fn new(lost: &Dist, hp: i32) -> Self {
        Self { hp, suffering: lost.clone().below(hp), over: lost.at_least(hp) }
    }

    fn is_over(&self) -> bool {
        self.suffering.total() == 0.0
    }

    fn all(&self) -> Dist {
        let mut all = self.over.clone();
        all.mix(1.0, &self.suffering);
        all
    }

    /// Deals damage to those still suffering. `ends` is then the chance that it stops, given the
    /// hit points lost.
    fn hurt(&mut self, harm: &Dist, ends: impl Fn(i32) -> f64) {
        for (lost, weight) in std::mem::take(&mut self.suffering).plus(harm).iter() {
            let ends = if lost < self.hp { ends(lost) } else { 1.0 };
            self.over.add(lost.min(self.hp), weight * ends);
            self.suffering.add(lost, weight * (1.0 - ends));
        }
    }
}

fn poison_turns(zap: &Zap) -> i32 {
    let lasting = zap.wand.lasting(zap.level).filter(|_| zap.wand == Wand::Poison && !zap.is_immune());
    lasting.map_or(0, |(_, turns)| turns as i32 * zap.zaps as i32)
}

/// The hit points lost after each turn of poison (`Poison.charAct`).
///
/// The hero, the mob and the poison's end act in an arbitrary order when they are due together
/// (`Actor.nextActor`). A mob that comes before the hero misses the first hurt, and one that comes
/// before the poison's end takes one more.
fn poison(zap: &Zap, start: &Course) -> Vec<Dist> {
    let turns = poison_turns(zap);
    if turns == 0 {
        return Vec::new();
    }
    let hurt = |turn: i32| resisted(Dist::constant((turns - turn) / 3 + 1), zap.is_resisted());
    let mut after_hero = start.clone();
    let mut before_hero = start.clone();
    let mut by_turn = Vec::new();
    for turn in 0..(turns + 1).min(MOST_POISON_TURNS) {
        if after_hero.is_over() && before_hero.is_over() {
            break;
        }
        // The mob's place beside the hero gives its chance to come after the poison's end.
        let ends = |chance: f64| move |_| if turn == turns - 1 { chance } else { 0.0 };
        after_hero.hurt(&hurt(turn), ends(2.0 / 3.0));
        before_hero.hurt(&if turn == 0 { Dist::constant(0) } else { hurt(turn) }, ends(1.0 / 3.0));
        let mut all = after_hero.all();
        all.mix(1.0, &before_hero.all());
        by_turn.push(all);
    }
    by_turn
}

/// A mob on fire (`Burning.act`).
struct Fire {
    each_turn: Dist,
    hp: i32,
    full_hp: i32,
}

impl Fire {
    fn new(zap: &Zap) -> Self {
        let bonus = zap.mob.depth / 2;
        Self { each_turn: Dist::uniform(1 + bonus, 4 + bonus), hp: zap.mob.hp, full_hp: zap.mob.full_hp() }
    }

    /// One turn. The more the mob is hurt, the likelier the fire is to go out.
    fn burn(&self, course: &mut Course) {
        let wounds = self.full_hp - self.hp;
        course.hurt(&self.each_turn, |lost| f64::from(wounds + lost) / f64::from(3 * self.full_hp));
    }

    /// The hit points lost after each turn, until it is surely out.
    fn burn_out(&self, mut course: Course) -> Vec<Dist> {
        let turn = |_| {
            (!course.is_over()).then(|| {
                self.burn(&mut course);
                course.all()
            })
        };
        (0..BURNING_TURNS).map_while(turn).collect()
    }

    /// The hit points lost in the end by a mob that stays on its square (`Fire.evolve`).
    ///
    /// Each zap leaves a turn of flames there, which restart the burning, or set the mob alight
    /// afresh. They act before or after the burning does, with even odds.
    fn in_flames(&self, start: &Course, ignition: &Dist, turns: u32) -> Dist {
        let mut lost = Dist::default();
        for flames_first in [true, false] {
            let mut course = start.clone();
            for turn in 0..turns {
                if turn > 0 || !flames_first {
                    self.burn(&mut course);
                }
                self.relight(&mut course, ignition, !flames_first);
            }
            lost.mix(0.5, &self.burn_out(course.clone()).pop().unwrap_or_else(|| course.all()));
        }
        lost
    }

    /// Sets alight the survivors whose fire has gone out. A fresh burning acts in the same turn,
    /// which is a turn `extra` if the old one has acted in it already.
    fn relight(&self, course: &mut Course, ignition: &Dist, extra: bool) {
        let mut relit = Course::new(&course.over, self.hp);
        relit.hurt(ignition, |_| 0.0);
        if extra {
            self.burn(&mut relit);
        }
        course.over = relit.over;
        course.suffering.mix(1.0, &relit.suffering);
    }
}
