//! What a monster becomes (`mon.c:newcham`).

use super::names::FORMS;
use crate::nethack::effect::{Effect, HeroState, Status, Target, on_monster};
use crate::nethack::message::ZapDice;
use crate::nethack::{Printed, Species, Trait, Version};
use crate::{Event, HERO, Narrate, Square};
use itertools::Itertools;
use strum::Display;
use zapwise_odds::{Chance, CreatureId, Dist, Experiment, Key, Results, Roll, Weighted, enumerate};

/// What one zap of polymorph leaves of a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fate {
    /// It is immune, resists, or keeps its form.
    Unchanged,
    /// System shock kills it.
    Dead,
    /// It is now of another species.
    Becomes(&'static Species),
}

impl Fate {
    /// Whether it has become something nastier than `before`.
    pub fn is_nastier_than(self, before: &Species) -> bool {
        matches!(self, Self::Becomes(form) if form.is_nastier_than(before))
    }
}

/// Whether it is a chameleon, doppelganger or sandestin. Each favours forms of its own, which
/// [`new_forms`] does not know.
pub fn picks_its_own_forms(species: &Species) -> bool {
    species.is(Trait::Shapeshifter) && !is_shifting_vampire(species)
}

fn is_shifting_vampire(species: &Species) -> bool {
    species.is(Trait::Shapeshifter) && species.is(Trait::Undead)
}

/// Each species that a monster may be once it has changed, with its chance.
pub fn new_forms(version: Version, species: &Species) -> Vec<(&'static Species, f64)> {
    if is_shifting_vampire(species) {
        return vampire_forms(version, species);
    }
    let others = Species::polymorph_forms(version).filter(|form| form.slug != species.slug).collect_vec();
    others.iter().map(|&form| (form, 1.0 / others.len() as f64)).collect()
}

/// `mon.c:pickvampshape`, for one in its own shape; for Vlad, without the Candelabrum.
fn vampire_forms(version: Version, vampire: &Species) -> Vec<(&'static Species, f64)> {
    let wolf = match vampire.slug {
        "vampire" => Chance::NEVER,
        _ if vampire.is(Trait::Unique) => Chance::of(1, 3),
        _ => Chance::of(1, 10),
    };
    [("wolf", wolf.yes), ("fog-cloud", wolf.no / 4.0), ("vampire-bat", wolf.no * 3.0 / 4.0)]
        .into_iter()
        .filter(|&(_, chance)| chance > 0.0)
        .map(|(slug, chance)| (Species::find(version, slug).expect("every version has it"), chance))
        .collect()
}

/// Every fate of a monster that a zap of polymorph reaches, with its chance.
pub fn forms(target: &Target) -> Weighted<Fate> {
    let zap = MonsterPolymorph::new(target.clone());
    enumerate(|dice| zap.fate(dice))
}

/// The results of [`MonsterPolymorph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum MonsterKey {
    /// A species, `unchanged` or `dead`.
    Form,
    /// Whether its new form has a higher difficulty.
    Nastier,
    /// Whether it has a new form.
    Polymorphed,
    /// Whether system shock kills it.
    Killed,
}

impl Key for MonsterKey {}

/// One zap of polymorph that reaches a monster.
#[derive(Clone, Debug)]
pub struct MonsterPolymorph {
    target: Target,
    forms: Vec<&'static Species>,
    /// A place among the forms.
    draw: Roll,
}

impl MonsterPolymorph {
    /// The monster on the stage.
    pub const MONSTER: CreatureId = CreatureId(1);
    /// Where it stands, with the hero at the origin.
    pub const SQUARE: Square = Square { x: 1, y: 0 };

    /// For the target of a zap of polymorph.
    pub fn new(target: Target) -> Self {
        let (forms, chances): (Vec<_>, Vec<_>) =
            new_forms(target.zap().version, target.species()).into_iter().unzip();
        Self { target, forms, draw: (0..).zip(chances).collect::<Dist>().into() }
    }

    fn effect(&self, dice: &mut ZapDice) -> Effect {
        let target = &self.target;
        let hero = HeroState::new(Square::default(), dice.health(HERO, &Roll::constant(1)));
        let outfit = target.draw_outfit(dice);
        let mut monster = target.start(Self::MONSTER, Self::SQUARE, Some(outfit), dice);
        dice.show(Event::Travel { from: Square::default(), to: Self::SQUARE });
        on_monster(target, &mut monster, &hero, dice)
    }

    fn fate(&self, dice: &mut ZapDice) -> Fate {
        match self.effect(dice) {
            Effect::SystemShock => Fate::Dead,
            Effect::Gains(Status::Polymorphed) => Fate::Becomes(self.forms[dice.roll(&self.draw) as usize]),
            _ => Fate::Unchanged,
        }
    }
}

impl Experiment for MonsterPolymorph {
    type Key = MonsterKey;
    type Event = Event<Printed>;

    fn play(&self, dice: &mut ZapDice, results: &mut Results<MonsterKey>) {
        let fate = self.fate(dice);
        let name = match fate {
            Fate::Unchanged => "unchanged",
            Fate::Dead => "dead",
            Fate::Becomes(form) => form.slug,
        };
        results.add(MonsterKey::Form, FORMS.value(name));
        results.add(MonsterKey::Nastier, fate.is_nastier_than(self.target.species()));
        results.add(MonsterKey::Polymorphed, matches!(fate, Fate::Becomes(_)));
        results.add(MonsterKey::Killed, fate == Fate::Dead);
    }

    /// Which form is drawn changes no event.
    fn opening(&self, dice: &mut ZapDice) {
        self.effect(dice);
    }
}

impl Narrate<Printed> for MonsterPolymorph {
    fn text(&self, printed: &Printed) -> String {
        printed.message.text(self.target.zap(), printed.monster.map(|_| self.target.species()))
    }
}
