//! The game's messages about an attack.

use crate::gnollhack::{Attack, Effect, Element, Form, casting};

/// One message. A number in it is `None` where it stands for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "their texts say it all")]
pub enum Message {
    Fails,
    Meteor,
    Bounces,
    Misses,
    Hits,
    /// With the damage, as a light hit ends in a full stop.
    HitsHard(Option<i32>),
    HitsFor(Option<i32>),
    Reflects,
    Caught,
    Sears,
    Touches(Element),
    Boing,
    Unaffected,
    UnaffectedByCircle,
    UnaffectedByBeam,
    UnaffectedByWord,
    UnaffectedByTouch(Element),
    Saves,
    TouchFails,
    Resists,
    Sustains(Option<i32>),
    Resurrects,
    Killed,
    Destroyed,
    Disintegrated,
    ArmourDisintegrated,
    StartsStoning,
    TurnsToStone,
    Weaker,
    HolyWord,
    GazeReflected,
    YouMeetGaze,
    YouTurnToStone,
    CaughtInExplosion,
    Whizzes,
    HitsYou,
    YouReflect,
    CatchesYou,
    YouAreImmune(Element),
    YouSustain(Option<i32>),
    YouDie,
    Fatal,
}

impl Message {
    /// For a monster that is immune.
    pub fn immune(attack: &Attack) -> Option<Self> {
        Some(match (attack.form, attack.element) {
            (Form::Ray, _) => Self::Hits,
            (_, Element::Petrification) => Self::Unaffected,
            (Form::Bolt, _) if !matches!(attack.effect, Effect::Damage | Effect::Kill) => return None,
            (Form::Bolt, Element::Death) => Self::UnaffectedByWord,
            (Form::Bolt, Element::Holy) => Self::UnaffectedByBeam,
            (Form::Bolt, _) => Self::Boing,
            (Form::Touch, element) => Self::UnaffectedByTouch(element),
            (Form::Circle, Element::Holy) => return None,
            (Form::Circle, _) => Self::UnaffectedByCircle,
            (Form::Blast | Form::Aimed | Form::Swarm, Element::Holy) => Self::Unaffected,
            (Form::Blast | Form::Aimed | Form::Swarm, _) => Self::Caught,
        })
    }

    /// For a monster that makes its saving throw.
    pub fn saved(attack: &Attack) -> Option<Self> {
        attack.save()?;
        match attack.form {
            _ if matches!(attack.effect, Effect::Drain | Effect::HolyWord) => None,
            Form::Ray => Some(Self::Hits),
            Form::Bolt => Some(Self::Saves),
            Form::Touch => Some(Self::TouchFails),
            Form::Circle => Some(Self::Resists),
            Form::Blast | Form::Aimed | Form::Swarm => None,
        }
    }

    /// For a monster on which it works.
    pub fn struck(attack: &Attack, damage: Option<i32>) -> Option<Self> {
        match (attack.form, attack.effect) {
            (Form::Ray, Effect::Damage) => Some(Self::HitsFor(damage)),
            (Form::Ray, _) if attack.element == Element::Death => Some(Self::HitsHard(None)),
            (Form::Ray, _) => Some(Self::Hits),
            (Form::Bolt, Effect::Damage) if attack.element == Element::Holy => Some(Self::Sears),
            (Form::Bolt, Effect::Damage) => Some(Self::HitsHard(damage)),
            (Form::Touch, Effect::Damage) => Some(Self::Touches(attack.element)),
            (Form::Bolt | Form::Touch | Form::Circle, _) => None,
            (Form::Blast | Form::Aimed | Form::Swarm, _) => Some(Self::Caught),
        }
    }

    /// Its words. `it` is [the monster](crate::gnollhack::Species::the), and `noun` [the attack](Attack::noun).
    pub fn text(self, it: &str, noun: &str) -> String {
        let mut subject = it.to_owned();
        if let Some(first) = subject.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        let number = |number: Option<i32>| number.map_or("…".into(), |number| number.to_string());
        let stop = |damage: Option<i32>| if damage.is_some_and(|damage| damage <= 4) { '.' } else { '!' };
        match self {
            Self::Fails => casting::FAILS.into(),
            Self::Meteor => "You shoot a meteor!".into(),
            Self::Bounces => format!("The {noun} bounces!"),
            Self::Misses => format!("The {noun} misses {it}."),
            Self::Hits => format!("The {noun} hits {it}."),
            Self::HitsHard(damage) => format!("The {noun} hits {it}{}", stop(damage)),
            Self::HitsFor(damage) => {
                format!("The {noun} hits {it} for {} damage{}", number(damage), stop(damage))
            }
            Self::Reflects => "But it reflects from …!".into(),
            Self::Caught => format!("{subject} is caught in the {noun}!"),
            Self::Sears => format!("The {noun} sears {it}!"),
            Self::Touches(Element::Fire) => format!("Your fiery touch burns {it}!"),
            Self::Touches(Element::Cold) => format!("Your freezing touch sears {it}!"),
            Self::Touches(Element::Shock) => format!("Your touch jolts {it} with electricity!"),
            Self::Touches(_) => format!("Your {noun} sears {it}!"),
            Self::Boing => "Boing!".into(),
            Self::Unaffected => format!("{subject} is unaffected."),
            Self::UnaffectedByCircle => format!("{subject} is unaffected!"),
            Self::UnaffectedByBeam => format!("{subject} is unaffected by the {noun}!"),
            Self::UnaffectedByWord => format!("{subject} is unaffected by the power word!"),
            Self::UnaffectedByTouch(element) => {
                let touch = match element {
                    Element::Fire => "fiery touch",
                    Element::Cold => "freezing touch",
                    Element::Shock => "electric touch",
                    Element::Holy => noun,
                    _ => "touch",
                };
                format!("{subject} is unaffected by your {touch}!")
            }
            Self::Saves => format!("{subject} resists the spell due to a successful saving throw!"),
            Self::TouchFails => format!("Luckily for {it}, it didn't work!"),
            Self::Resists => format!("{subject} resists!"),
            Self::Sustains(loss) => format!("{subject} sustains {} damage!", number(loss)),
            Self::Resurrects => format!("{subject} resurrects!"),
            Self::Killed => format!("{subject} is killed!"),
            Self::Destroyed => format!("{subject} is destroyed!"),
            Self::Disintegrated => format!("{subject} is disintegrated!"),
            Self::ArmourDisintegrated => format!("{subject}'s … is disintegrated!"),
            Self::StartsStoning => format!("{subject} starts turning into stone!"),
            Self::TurnsToStone => format!("{subject} turns to stone."),
            Self::Weaker => format!("{subject} suddenly seems weaker!"),
            Self::HolyWord => "You recite the holy word aloud!".into(),
            Self::GazeReflected => "Your gaze is reflected by ….".into(),
            Self::YouMeetGaze => "You meet your own reflected gaze.".into(),
            Self::YouTurnToStone => "You turn to stone...".into(),
            Self::CaughtInExplosion => format!("You are caught in {it}'s explosion!"),
            Self::Whizzes => format!("The {noun} whizzes by you!"),
            Self::HitsYou => format!("The {noun} hits you!"),
            Self::YouReflect => "But it reflects from your …!".into(),
            Self::CatchesYou => format!("You are caught in the {noun}!"),
            Self::YouAreImmune(Element::Magic) => "The missiles bounce off!".into(),
            Self::YouAreImmune(Element::Fire) => "You don't feel hot!".into(),
            Self::YouAreImmune(Element::Cold) => "You don't feel cold.".into(),
            Self::YouAreImmune(Element::Sleep) => "You don't feel sleepy.".into(),
            Self::YouAreImmune(Element::Death) => "You seem unaffected.".into(),
            Self::YouAreImmune(Element::Disintegration) => "You are not disintegrated.".into(),
            Self::YouAreImmune(_) => "You aren't affected.".into(),
            Self::YouSustain(loss) => format!("You sustain {} damage!", number(loss)),
            Self::YouDie => "You die...".into(),
            Self::Fatal => format!("The {noun} is fatal."),
        }
    }
}
