//! Inputs that several tools share.

use crate::Game;
use crate::answer::{Answer, Icon};
use crate::link::Reader;
use crate::param::{
    Choice, Choose, Decisive, Element, Fault, Flag, Many, Number, One, Param, Target, choose_variants,
};
use strum::VariantArray;
use zapwise_rules::Glyph;
use zapwise_rules::nethack::{Look, Properties, Property, Race, Role, Species, Spell, Wand};

pub const GAMES: &[Game] = &[Game::NetHack343, Game::NetHack367, Game::NetHack500];

/// What the hero's AC, and each attribute but Charisma, are taken to be until they are given.
pub const USUAL_AC: i32 = 10;
pub const USUAL_ATTRIBUTE: i32 = 10;

pub const WAND: Param<One<Wand>> = Param::one("wand", "Wand").shared();
pub const MONSTER: Param<One<&Species>> = Param::one("monster", "Monster").shared();
pub const DEPTH: Param<Number> = Param::number("depth", "Depth", 1, 99)
    .character()
    .help("The dungeon level, as the status line shows it.");
pub const XL: Param<Number> = Param::number("xl", "Your level", 1, 30).character();
pub const HERO_HP: Param<Number> = Param::number("hero-hp", "Your HP", 1, 9_999).character();
pub const MAX_HP: Param<Number> =
    Param::number("hero-max-hp", "Your maximum HP", 1, 9_999).character().blank("as now");
pub const HERO_AC: Param<Number> = Param::number("hero-ac", "Your AC", -128, 127).character();
pub const ROLE: Param<One<Role>> = Param::one("role", "Role").character();
pub const RACE: Param<One<Race>> = Param::one("race", "Race").character();
pub const MC: Param<Number> = Param::number("mc", "Magic cancellation", 0, 3)
    .character()
    .help("The best that a worn piece gives. It stops some of a monster's special attacks.");
pub const TURN: Param<Number> =
    Param::number("turn", "Turn", 1, 9_999_999).character().advanced().help("The T: of the status line.");
pub const LUCK: Param<Number> = Param::number("luck", "Luck", -13, 13).character();
pub const CON: Param<Number> = Param::number("con", "Constitution", 3, 25).character();
pub const CHARISMA: Param<Number> = Param::number("charisma", "Charisma", 3, 25).character();
pub const DUPE: Param<Flag> = Param::flag("dupe", "Tourist or dunce prices")
    .character()
    .help("A Tourist below level 15, or anyone in a dunce cap or an uncovered shirt.");
pub const HERO: Param<Many<Property>> = Param::many("hero", "You have").character();

pub fn depth(link: &mut Reader<'_>) -> Decisive<i32> {
    link.decisive(&DEPTH, 1)
}

pub fn xl(link: &mut Reader<'_>) -> Decisive<i32> {
    link.decisive(&XL, 1)
}

/// Until it is given, enough that the measures show all the damage.
pub fn hero_hp(link: &mut Reader<'_>) -> Decisive<i32> {
    link.decisive(&HERO_HP, 1_000)
}

pub fn properties(link: &mut Reader<'_>) -> Properties {
    link.or_default(&HERO).into_iter().collect()
}

/// The same, where the form offers only those that `matter`. A link may still hold any.
pub fn properties_among(link: &mut Reader<'_>, matter: &[Property]) -> Properties {
    let properties = properties(link);
    link.show_choices_if(&HERO, |property| matter.contains(&property));
    properties
}

/// States whether prices are those of a Tourist or dunce.
pub fn assume_dupe(dupe: bool, answer: &mut Answer) {
    answer.assume(&DUPE, if dupe { DUPE.label.into() } else { format!("no {}", DUPE.label) });
}

/// The colour of a wand's name, glyph and ray.
pub fn element(wand: Wand) -> Element {
    match wand {
        Wand::Fire => Element::Fire,
        Wand::Cold => Element::Cold,
        Wand::Lightning => Element::Lightning,
        Wand::Sleep => Element::Sleep,
        Wand::Death => Element::Death,
        Wand::Striking | Wand::MagicMissile | Wand::Cancellation => Element::Force,
        Wand::Digging => Element::Earth,
        Wand::Teleportation | Wand::Polymorph => Element::Warp,
        Wand::Wishing => Element::Wish,
        _ => Element::Plain,
    }
}

/// For a wand or spell, by the wand that it acts like. Drain life acts like none.
pub fn weapon_element(acts_like: Option<Wand>) -> Element {
    acts_like.map_or(Element::Death, element)
}

/// The colour of the wand that does the same, if there is one.
pub fn spell_element(spell: Spell) -> Element {
    spell.acts_like().map(element).unwrap_or_default()
}

/// A wand's `/`, in its colour.
pub fn wand_icon(wand: Wand) -> Icon {
    Icon::Symbol('/', element(wand))
}

pub fn wand_page(wand: Wand) -> Target {
    Target::page(format!("wands/{}", wand.slug()))
}

pub fn monster_page(species: &Species) -> Target {
    Target::page(format!("monsters/{}", species.slug))
}

pub fn spell_page(spell: Spell) -> Target {
    Target::page(format!("spells/{}", spell.slug))
}

impl Choose for Spell {
    fn all(game: Game) -> Vec<Self> {
        game.nethack().into_iter().flat_map(Self::all).collect()
    }

    fn choice(self) -> Choice {
        Choice::spell(self.slug, spell_element(self))
    }
}

impl Choose for Wand {
    fn all(game: Game) -> Vec<Self> {
        game.nethack().into_iter().flat_map(Self::all).collect()
    }

    fn choice(self) -> Choice {
        let aliases: &[&str] = match self {
            Self::MagicMissile => &["mm", "missile", "magic-missiles"],
            Self::MakeInvisible => &["invisibility", "invis"],
            Self::SecretDoorDetection => &["sdd"],
            Self::SlowMonster => &["slow"],
            Self::SpeedMonster => &["speed", "haste-monster"],
            Self::UndeadTurning => &["turn-undead"],
            Self::Digging => &["dig"],
            Self::Cancellation => &["cancel", "cancelation"],
            Self::Polymorph => &["poly"],
            Self::Teleportation => &["teleport", "tele"],
            Self::Wishing => &["wish"],
            _ => &[],
        };
        Choice { aliases, ..Choice::wand(self.slug(), element(self)) }
    }

    fn mistaken(text: &str, game: Game) -> Option<Fault> {
        // A tool may take only some wands.
        let is_wand = One(<Self as Choose>::all).find(text, game).is_some();
        let spell = One(<Spell as Choose>::all).find(text, game).filter(|_| !is_wand)?;
        let fault = Fault::invalid(format!("{spell} is a spell, not a wand"));
        Some(fault.offer(format!("see {spell}"), spell_page(spell)))
    }
}

impl Choose for Look {
    fn all(game: Game) -> Vec<Self> {
        game.nethack().into_iter().flat_map(Self::all).collect()
    }

    fn choice(self) -> Choice {
        let aliases: &[&str] = match self {
            Self::Aluminum => &["aluminium"],
            Self::Jeweled => &["jewelled"],
            _ => &[],
        };
        Choice { aliases, glyph: Some(Glyph::new('/', self.colour())), ..Choice::new(self.name()) }
    }
}

impl Choose for Property {
    fn all(game: Game) -> Vec<Self> {
        let exists = |property: &Self| game.nethack().is_some_and(|version| version >= property.since());
        Self::VARIANTS.iter().copied().filter(exists).collect()
    }

    fn choice(self) -> Choice {
        let aliases: &[&str] = match self {
            Self::MagicResistance => &["mr"],
            Self::ShockResistance => &["lightning-resistance", "electricity-resistance"],
            Self::Fast => &["speed"],
            Self::VeryFast => &["speed-boots", "hasted"],
            Self::HardHelmet => &["metal-helmet"],
            Self::Amulet => &["amulet-of-yendor"],
            Self::DragonArmour => &["dragon-armor", "dragon-scales", "dragon-scale-mail"],
            _ => &[],
        };
        let name = match self {
            Self::Stunned => Some("been stunned"),
            Self::Confused => Some("been confused"),
            Self::Fast => Some("speed (fast)"),
            Self::VeryFast => Some("speed (very fast)"),
            Self::HardHelmet => Some("a metal helmet"),
            Self::Amulet => Some("the Amulet of Yendor"),
            Self::Blind => Some("been blinded"),
            Self::Hallucinating => Some("hallucinations"),
            Self::Levitating => Some("levitation"),
            Self::Flying => Some("flight"),
            Self::Held => Some("been grabbed"),
            Self::Burdened => Some("a load (Burdened)"),
            Self::Stressed => Some("a load (Stressed)"),
            Self::Strained => Some("a load (Strained)"),
            Self::OnElbereth => Some("Elbereth underfoot"),
            Self::OnDrawbridge => Some("a drawbridge underfoot"),
            _ => None,
        };
        Choice { name, aliases, ..Choice::new(self.into()) }
    }
}

impl Choose for &'static Species {
    fn all(game: Game) -> Vec<Self> {
        game.nethack().into_iter().flat_map(Species::all).collect()
    }

    fn choice(self) -> Choice {
        Choice {
            name: Some(self.name),
            aliases: self.aliases,
            glyph: Some(self.glyph),
            ..Choice::new(self.slug)
        }
    }
}

choose_variants!(Race);

impl Choose for Role {
    fn all(_: Game) -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn choice(self) -> Choice {
        let aliases: &[&str] = match self {
            Self::Archeologist => &["archaeologist", "arc"],
            Self::Barbarian => &["bar"],
            Self::Caveman => &["cavewoman", "cave-dweller", "cav"],
            Self::Healer => &["hea"],
            Self::Knight => &["kni"],
            Self::Monk => &["mon"],
            Self::Priest => &["priestess", "cleric", "pri"],
            Self::Ranger => &["ran"],
            Self::Rogue => &["rog"],
            Self::Samurai => &["sam"],
            Self::Tourist => &["tou"],
            Self::Valkyrie => &["val"],
            Self::Wizard => &["wiz"],
        };
        Choice { aliases, ..Choice::new(self.into()) }
    }
}
