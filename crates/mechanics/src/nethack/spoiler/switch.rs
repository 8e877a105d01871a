//! What may be true of the player, the place or the object.

use crate::param::Choice;
use crate::text::format;
use enumset::{EnumSet, EnumSetType, enum_set};
use strum::IntoStaticStr;
use zapwise_rules::nethack::{Property, Version, own_wand_can_be_halved};

pub type Switches = EnumSet<Switch>;

/// In the order of the form and of a canonical link.
#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    Blind,
    Unseen,
    Hallucinating,
    Swallowed,
    Held,
    Riding,
    Levitating,
    Flying,
    Phasing,
    Underwater,
    Confused,
    Stunned,
    Fumbling,
    Punished,
    Sliming,
    Invisible,
    Fast,
    Hasted,
    SpeedBoots,
    MummyWrapping,
    MetalHelmet,
    Amulet,
    Reflection,
    MagicResistance,
    FireResistance,
    ColdResistance,
    ShockResistance,
    SleepResistance,
    WornResistance,
    HalfSpellDamage,
    HalfPhysicalDamage,
    MagicMirror,
    SeeInvisible,
    Unchanging,
    PolymorphControl,
    TeleportControl,
    ClayGolem,
    FleshGolem,
    IronGolem,
    Undead,
    Nonliving,
    Demon,
    Gremlin,
    Polymorphed,
    HardFloor,
    NoTeleport,
    StasisField,
    DemonLord,
    Maze,
    RogueLevel,
    Sokoban,
    QuestHome,
    PlaneOfAir,
    PlaneOfWater,
    Blessed,
    Cursed,
    Stack,
    Artifact,
    Luck1,
    Luck2,
    Luck3,
    Luck4,
    Luck5,
}

/// The input that sets a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Hero,
    Form,
    Where,
    Item,
    Luck,
}

impl Switch {
    pub fn in_version(version: Version) -> Switches {
        Switches::all().iter().filter(|switch| switch.exists_in(version)).collect()
    }

    /// Those that an input has in a version.
    pub fn of(input: Input, version: Version) -> Switches {
        Self::in_version(version).iter().filter(|switch| switch.input() == input).collect()
    }

    pub fn of_luck(luck: i32) -> Switches {
        match luck {
            0.. => Switches::empty(),
            -1 => Self::Luck1.into(),
            -2 => Self::Luck2.into(),
            -3 => Self::Luck3.into(),
            -4 => Self::Luck4.into(),
            _ => Self::Luck5.into(),
        }
    }

    fn input(self) -> Input {
        use Switch::*;
        match self {
            ClayGolem | FleshGolem | IronGolem | Undead | Nonliving | Demon | Gremlin | Polymorphed => {
                Input::Form
            }
            HardFloor | NoTeleport | StasisField | DemonLord | Maze | RogueLevel | Sokoban | QuestHome
            | PlaneOfAir | PlaneOfWater => Input::Where,
            Blessed | Cursed | Stack | Artifact => Input::Item,
            Luck1 | Luck2 | Luck3 | Luck4 | Luck5 => Input::Luck,
            _ => Input::Hero,
        }
    }

    /// Whether a version's pages offer it.
    pub fn exists_in(self, version: Version) -> bool {
        match self {
            Self::HalfPhysicalDamage => own_wand_can_be_halved(version),
            Self::WornResistance => version >= Property::WornFireResistance.since(),
            Self::StasisField | Self::DemonLord => version >= Version::V500,
            _ => true,
        }
    }

    /// It, and all that follows from it: an iron golem resists fire.
    pub fn with_implied(self) -> Switches {
        use Switch::*;
        let direct = match self {
            Blind => enum_set!(Unseen),
            MagicMirror => enum_set!(MagicResistance),
            ClayGolem | Undead => Nonliving | SleepResistance,
            FleshGolem | IronGolem => {
                Nonliving | FireResistance | ColdResistance | ShockResistance | SleepResistance
            }
            Nonliving | Demon | Gremlin => enum_set!(Polymorphed),
            StasisField | DemonLord | Sokoban => enum_set!(NoTeleport),
            QuestHome | PlaneOfAir | PlaneOfWater => NoTeleport | HardFloor,
            _ => Switches::empty(),
        };
        implied(direct) | self
    }

    pub fn choice(self) -> Choice {
        let name = match self {
            Self::Unseen => Some("target is out of sight"),
            Self::Flying => Some("in a flying form"),
            Self::Sliming => Some("turning to slime"),
            Self::Fast => Some("intrinsic speed"),
            Self::Hasted => Some("temporary speed"),
            Self::MummyWrapping => Some("a mummy wrapping"),
            Self::MetalHelmet => Some("a metal helmet"),
            Self::Amulet => Some("the Amulet"),
            Self::WornResistance => Some("an item giving the resistance"),
            Self::MagicMirror => Some("the Magic Mirror"),
            Self::ClayGolem => Some("a clay golem"),
            Self::FleshGolem => Some("a flesh golem"),
            Self::IronGolem => Some("an iron golem"),
            Self::Nonliving => Some("not alive"),
            Self::Demon => Some("a demon"),
            Self::Gremlin => Some("a gremlin"),
            Self::HardFloor => Some("a level with a hard floor"),
            Self::NoTeleport => Some("a no-teleport level"),
            Self::StasisField => Some("a level in stasis"),
            Self::DemonLord => Some("a level of Gehennom with a demon lord or prince"),
            Self::Maze => Some("a maze level"),
            Self::RogueLevel => Some("the Rogue level"),
            Self::Sokoban => Some("Sokoban"),
            Self::QuestHome => Some("the Quest home level"),
            Self::PlaneOfAir => Some("the Plane of Air"),
            Self::PlaneOfWater => Some("the Plane of Water"),
            Self::Cursed => Some("cursed or a wand"),
            Self::Stack => Some("a stack of 5 or more"),
            Self::Artifact => Some("an artifact"),
            Self::Luck1 => Some("−1"),
            Self::Luck2 => Some("−2"),
            Self::Luck3 => Some("−3"),
            Self::Luck4 => Some("−4"),
            Self::Luck5 => Some("−5 or less"),
            _ => None,
        };
        let aliases: &[&str] = if self == Self::MagicResistance { &["mr"] } else { &[] };
        Choice { name, aliases, ..Choice::new(self.into()) }
    }

    /// What leads up to its name, after "if".
    fn verb(self) -> &'static str {
        use Switch::*;
        match self {
            Blind | Hallucinating | Swallowed | Held | Riding | Levitating | Flying | Phasing
            | Underwater | Confused | Stunned | Fumbling | Punished | Sliming | Invisible | ClayGolem
            | FleshGolem | IronGolem | Undead | Nonliving | Demon | Gremlin | Polymorphed => "you are",
            Unseen => "the",
            Fast | Hasted | Reflection | MagicResistance | FireResistance | ColdResistance
            | ShockResistance | SleepResistance | HalfSpellDamage | HalfPhysicalDamage | Unchanging
            | PolymorphControl | TeleportControl => "you have",
            SpeedBoots | MummyWrapping | MetalHelmet | WornResistance => "you wear",
            Amulet => "you carry",
            MagicMirror => "you are a Knight with",
            SeeInvisible => "you",
            HardFloor | NoTeleport | StasisField | DemonLord | Maze | RogueLevel | QuestHome | PlaneOfAir
            | PlaneOfWater => "you are on",
            Sokoban => "you are in",
            Blessed | Cursed | Stack | Artifact => "it is",
            Luck1 | Luck2 | Luck3 | Luck4 | Luck5 => "your Luck is",
        }
    }
}

/// Some switches, and all that follows from them.
pub fn implied(switches: Switches) -> Switches {
    switches.iter().flat_map(Switch::with_implied).collect()
}

/// `you are blind or you have fire resistance`.
pub fn in_words(switches: Switches, last_word: &str) -> String {
    format::list(
        switches.iter().map(|switch| format!("{} {}", switch.verb(), switch.choice().label())),
        last_word,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::iproduct;
    use strum::VariantArray;
    use zapwise_rules::nethack::{Resistance, Species};

    #[test]
    fn a_form_implies_the_resistances_of_its_species() {
        let forms = [Switch::ClayGolem, Switch::FleshGolem, Switch::IronGolem, Switch::Gremlin];
        let resistances = [
            (Switch::FireResistance, Resistance::Fire),
            (Switch::ColdResistance, Resistance::Cold),
            (Switch::ShockResistance, Resistance::Shock),
            (Switch::SleepResistance, Resistance::Sleep),
        ];
        for (&version, form, (switch, resistance)) in iproduct!(Version::VARIANTS, forms, resistances) {
            let resists = Species::find(version, form.into()).unwrap().resists(resistance);
            assert_eq!(form.with_implied().contains(switch), resists, "{version:?} {form:?} {switch:?}");
        }
    }
}
