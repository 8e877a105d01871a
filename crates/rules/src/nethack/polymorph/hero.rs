//! What the hero becomes (`polyself.c:polyself`).

use super::names::FORMS;
use crate::nethack::effect::{HeroEffect, HeroState, HeroTarget, on_hero};
use crate::nethack::fight::SelfZap;
use crate::nethack::message::ZapDice;
use crate::nethack::{Body, Printed, Property, Species, Suit};
use crate::{Event, Narrate, Square};
use strum::Display;
use zapwise_odds::{Experiment, Key, Results, Value};

/// What a self-zap of polymorph makes of the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum HeroForm {
    /// The hero is unchanging, or the zap strays.
    Unchanged,
    /// A system shock, which may kill.
    Shock,
    /// A new man or woman, who may not survive.
    NewSelf,
    /// The form that a hero with polymorph control names.
    Chosen,
    /// The dragon of the hero's armour.
    Dragon,
    /// A random species.
    Random(&'static Species),
}

impl HeroForm {
    /// The body that it leaves; `None` if that is the player's choice.
    fn body(self) -> Option<Body> {
        match self {
            Self::Unchanged | Self::Shock | Self::NewSelf => Some(Body::HUMANOID),
            Self::Chosen => None,
            Self::Dragon => Some(Body { suit: Suit::Merged, hands: false, race: None }),
            Self::Random(species) => Some(species.body),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Unchanged => "unchanged",
            Self::Shock => "shock",
            Self::NewSelf => "new-self",
            Self::Chosen => "chosen",
            Self::Dragon => "dragon",
            Self::Random(species) => species.slug,
        }
    }
}

/// The results of [`SelfPolymorph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum SelfKey {
    /// A species, `shock`, `new-self`, `unchanged`, `chosen` with control, or `dragon` in its armour.
    Form,
    /// A [`Suit`]; not reported with polymorph control.
    Suit,
    /// Whether the hero has hands; not reported with polymorph control.
    Hands,
    /// Whether the shock or the new self kills.
    HeroKilled,
}

impl Key for SelfKey {}

/// A self-zap of polymorph, followed into the new form.
#[derive(Clone, Debug)]
pub struct SelfPolymorph {
    zap: SelfZap,
    /// Those that are not of the hero's race.
    forms: Vec<&'static Species>,
}

impl SelfPolymorph {
    /// For a self-zap of polymorph.
    pub fn new(zap: SelfZap) -> Self {
        let aimed = zap.target().zap();
        let forms = Species::hero_forms(aimed.version).filter(|form| form.body.race != Some(aimed.hero.race));
        Self { forms: forms.collect(), zap }
    }

    /// The zap's figures against the hero.
    pub fn target(&self) -> &HeroTarget {
        self.zap.target()
    }

    /// The species that the hero can become at random.
    pub fn species(&self) -> &[&'static Species] {
        &self.forms
    }

    fn has(&self, property: Property) -> bool {
        self.zap.target().zap().hero.has(property)
    }

    fn change(&self, dice: &mut ZapDice) -> (HeroForm, HeroState) {
        let target = self.zap.target();
        let mut hero = target.start(Square::default(), dice);
        let form = match on_hero(target, &mut hero, dice) {
            HeroEffect::SystemShock => HeroForm::Shock,
            HeroEffect::NewSelf | HeroEffect::Slain => HeroForm::NewSelf,
            HeroEffect::NewForm if self.has(Property::PolymorphControl) => HeroForm::Chosen,
            HeroEffect::NewForm if self.has(Property::DragonArmour) => HeroForm::Dragon,
            HeroEffect::NewForm => {
                let &species = dice.one_of(&self.forms);
                HeroForm::Random(species)
            }
            _ => HeroForm::Unchanged,
        };
        (form, hero)
    }
}

impl Experiment for SelfPolymorph {
    type Key = SelfKey;
    type Event = Event<Printed>;

    fn play(&self, dice: &mut ZapDice, results: &mut Results<SelfKey>) {
        let (form, hero) = self.change(dice);
        results.add(SelfKey::Form, FORMS.value(form.name()));
        if let Some(body) = form.body().filter(|_| !self.has(Property::PolymorphControl)) {
            results.add(SelfKey::Suit, Value::variant(body.suit));
            results.add(SelfKey::Hands, body.hands);
        }
        results.add(SelfKey::HeroKilled, hero.health.is_dead());
    }

    /// Which form is drawn changes no event.
    fn opening(&self, dice: &mut ZapDice) {
        self.zap.opening(dice);
    }
}

impl Narrate<Printed> for SelfPolymorph {
    fn text(&self, printed: &Printed) -> String {
        self.zap.text(printed)
    }
}
