//! Which of the hero's stacks one hit destroys (`zap.c:destroy_item`; in 5.0.0 `destroy_items`).
//!
//! The solver branches on how many of each class are lost, never on which or on any damage.

use crate::nethack::items::{self, Class, DAMAGE_PER_STACK, ITEM_LOST, MOST_STACKS, Source};
use crate::nethack::message::ZapDice;
use crate::nethack::{DamageType, Pack, Version, Zap};
use std::cell::OnceCell;
use zapwise_odds::{Chance, Dist, Roll};

/// A zap against the hero's pack, with its chances and rolls worked out once.
#[derive(Debug)]
pub struct PackRisk {
    pub damage_type: DamageType,
    /// The damage of losing no stacks, one stack and so on, for each class that hurts the hero.
    harm: Vec<(Class, Vec<Roll>)>,
    rule: Rule,
}

#[derive(Debug)]
enum Rule {
    /// Each class is reached as a whole. It holds the stacks lost, by the stacks left.
    ByClass(Vec<(Class, Vec<Dist>)>),
    /// In 5.0.0 the damage rolled decides how many stacks are reached.
    ByDamage(ByDamage),
}

#[derive(Debug)]
struct ByDamage {
    reaches: Chance,
    /// The stacks lost, by the stacks reached.
    lost: Vec<Dist>,
    rolled: Dist,
    /// What the hero takes of each amount rolled, lowest first; `None` if the hero resists.
    dealt: Option<Vec<i32>>,
    /// By the stacks left, up to the most that can be reached.
    losses: Vec<OnceCell<Losses>>,
}

/// For no stacks lost, one and so on: its weight, and the zap's own damage given that loss.
#[derive(Debug)]
struct Losses {
    weights: Vec<f64>,
    harm: Vec<Option<Roll>>,
}

/// What one hit destroys.
pub struct Loss<'a> {
    pub stacks: Pack,
    /// The zap's own damage, where the loss tells something of it.
    pub harm: Option<&'a Roll>,
}

impl PackRisk {
    /// `None` if the zap can destroy nothing that the hero has. `rolled` is its damage, of which
    /// `dealt` says how much reaches a hero who does not resist.
    pub fn new(zap: &Zap, source: Source, rolled: Dist, dealt: impl Fn(i32) -> i32) -> Option<Self> {
        let damage_type = zap.damage_type()?;
        let pack = zap.hero.pack;
        let classes = items::at_risk(damage_type);
        let carried = || classes.iter().copied().filter(|&class| pack[class] > 0);
        carried().next()?;
        let harm = |class: Class| {
            let each = Roll::from(items::harm(class, damage_type, zap.hero_resists())?.dist());
            Some((class, (0..=pack[class]).map(|lost| each.times(lost)).collect()))
        };
        let rule = if zap.version < Version::V500 {
            let lost = |class: Class| {
                let reaches = source.reaches(class, zap.version);
                let of = |left: u8| only_if(reaches, &successes(left.into(), ITEM_LOST));
                (class, (0..=pack[class]).map(of).collect())
            };
            Rule::ByClass(carried().map(lost).collect())
        } else {
            let each = ITEM_LOST.and(items::spared(zap.hero.properties, damage_type).opposite());
            let most = pack.count(classes).min(MOST_STACKS).min(rolled.max() / DAMAGE_PER_STACK + 1);
            Rule::ByDamage(ByDamage {
                reaches: source.reaches(classes[0], zap.version),
                lost: (0..=most).map(|reached| successes(reached, each)).collect(),
                dealt: (!zap.hero_resists())
                    .then(|| rolled.iter().map(|(amount, _)| dealt(amount)).collect()),
                rolled,
                losses: (0..=most).map(|_| OnceCell::new()).collect(),
            })
        };
        Some(Self { damage_type, harm: carried().filter_map(harm).collect(), rule })
    }

    /// Whether the loss depends on the damage rolled.
    pub fn follows_damage(&self) -> bool {
        matches!(self.rule, Rule::ByDamage(_))
    }

    /// Draws what a hit destroys of the stacks `left`. Its damage may have been `rolled` already.
    pub fn draw(&self, left: Pack, rolled: Option<i32>, dice: &mut ZapDice) -> Loss<'_> {
        match &self.rule {
            Rule::ByClass(classes) => {
                let mut stacks = Pack::EMPTY;
                for (class, lost) in classes {
                    stacks[*class] = draw(&lost[usize::from(left[*class])], dice) as u8;
                }
                Loss { stacks, harm: None }
            }
            Rule::ByDamage(rule) => {
                let classes = items::at_risk(self.damage_type);
                let within_reach = (left.count(classes) as usize).min(rule.lost.len() - 1);
                let (count, harm) = match rolled {
                    Some(amount) => (draw(&rule.lost_to(amount, within_reach), dice), None),
                    None => {
                        let losses = rule.losses[within_reach].get_or_init(|| rule.work_out(within_reach));
                        let count = dice.pick(&losses.weights);
                        (count as i32, losses.harm[count].as_ref())
                    }
                };
                Loss { stacks: share_out(count, left, classes, dice), harm }
            }
        }
    }

    /// The damage that the hero takes from so many stacks of a class, if any.
    pub fn harm(&self, class: Class, stacks: u8) -> Option<&Roll> {
        self.harm.iter().find(|(harmful, _)| *harmful == class).map(|(_, rolls)| &rolls[usize::from(stacks)])
    }
}

impl ByDamage {
    /// The stacks lost to an amount of damage, which is rounded to whole stacks at random.
    fn lost_to(&self, amount: i32, left: usize) -> Dist {
        let whole = (amount / DAMAGE_PER_STACK) as usize;
        let one_more = Chance::of(amount % DAMAGE_PER_STACK, DAMAGE_PER_STACK);
        let mut lost = self.lost[whole.min(left)].scaled(one_more.no);
        lost.mix(one_more.yes, &self.lost[(whole + 1).min(left)]);
        only_if(self.reaches, &lost)
    }

    fn work_out(&self, left: usize) -> Losses {
        let mut joint = vec![Dist::default(); left + 1];
        for (place, (amount, weight)) in self.rolled.iter().enumerate() {
            let dealt = self.dealt.as_ref().map_or(0, |dealt| dealt[place]);
            for (count, share) in self.lost_to(amount, left).iter() {
                joint[count as usize].add(dealt, weight * share);
            }
        }
        let harm =
            |dealt: &Dist| (self.dealt.is_some() && dealt.total() > 0.0).then(|| dealt.normalised().into());
        Losses { weights: joint.iter().map(Dist::total).collect(), harm: joint.iter().map(harm).collect() }
    }
}

/// Draws `count` stacks evenly from some classes. In 5.0.0 scrolls and spellbooks burn alike, so only
/// the first class's share is left to chance.
fn share_out(count: i32, left: Pack, classes: &[Class], dice: &mut ZapDice) -> Pack {
    let first = i32::from(left[classes[0]]);
    let others = left.count(classes) - first;
    let ways = |taken: i32| (taken, choose(first, taken) * choose(others, count - taken));
    let taken = draw(&((count - others).max(0)..=count.min(first)).map(ways).collect(), dice);
    let mut lost = Pack::EMPTY;
    lost[classes[0]] = taken as u8;
    let mut rest = (count - taken) as u8;
    for &class in &classes[1..] {
        lost[class] = rest.min(left[class]);
        rest -= lost[class];
    }
    lost
}

fn choose(from: i32, taken: i32) -> f64 {
    (0..taken).map(|done| f64::from(from - done) / f64::from(done + 1)).product()
}

/// How many of so many tries succeed.
fn successes(tries: i32, each: Chance) -> Dist {
    Dist::from_iter([(0, each.no), (1, each.yes)]).times(tries)
}

/// A count with some chance, and otherwise 0.
fn only_if(chance: Chance, count: &Dist) -> Dist {
    let mut mixed = count.scaled(chance.yes);
    mixed.add(0, chance.no);
    mixed
}

/// A value, in proportion to its weight.
fn draw(values: &Dist, dice: &mut ZapDice) -> i32 {
    match values.weights() {
        [_] => values.min(),
        weights => values.min() + dice.pick(weights) as i32,
    }
}
