//! Inputs that several tools share.

use crate::Game;
use crate::answer::{Answer, Unknown};
use crate::link::{Link, Reader};
use crate::param::{
    Amount, Choice, Choose, Counted, Decisive, Element, Flag, Number, One, Param, choose_variants,
};
use crate::text::format::signed;
use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};
use zapwise_rules::remixed::{Chapter, Hero, Mob, Species, Wand};

pub const GAMES: &[Game] = &[Game::Remixed];
/// The last level before the final boss: the far end of a range when the depth is not given.
pub const DEEPEST: i32 = 30;

pub const WAND: Param<One<Wand>> = Param::one("wand", "Wand").shared();
pub const LEVEL: Param<Number> =
    Param::number("level", "Wand level", 0, 30).shared().prominent().describes(&["wand"]);
pub const WANDS: Param<Counted<Wand>> = Param::new(
    "wands",
    "Your wands",
    Counted { names: WAND.syntax, amount: Amount { label: "Level", range: LEVEL.syntax, usual: Some(0) } },
)
.character();
pub const RING: Param<Number> = Param::number("ring-of-power", "Ring of Power", -4, 30)
    .character()
    .advanced()
    .help("The ring's level, which adds to the wand's. A cursed one's is negative. With two rings, give their sum.");
pub const MOB: Param<One<&Species>> = Param::one("mob", "Mob").shared();
pub const DEPTH: Param<Number> = Param::number("depth", "Depth", 1, 99).character();
pub const HERO_HP: Param<Number> = Param::number("hero-hp", "Your HP", 1, 9_999).character();
pub const ARMOUR: Param<Number> = Param::number("hero-armour", "Your armour", 0, 999)
    .character()
    .help("The most damage that it absorbs, as its description says. It softens only a skeleton's blast.");
pub const EXPERT: Param<Flag> = Param::flag("expert", "Expert difficulty")
    .character()
    .help("Half of all skeletons are then level 2, and their blast does up to 1 more.");
pub const CLASS: Param<One<Class>> = Param::one("class", "Class").character().help("Only the Mage differs.");

/// A picked mob brings the depth at which it is usually met, unless it is met at the given one too.
pub fn bring_own_depth(link: &mut Link, edited: &str) {
    let picked = link.get_value(&MOB).filter(|_| edited == MOB.name);
    let Some(depths) = picked.and_then(|species| species.depths) else { return };
    let given = link.get_value(&DEPTH);
    if given.is_none_or(|depth| !(depths.first..=depths.last).contains(&depth)) {
        link.set(DEPTH.name, &depths.usual.to_string());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Class {
    Warrior,
    Mage,
    Rogue,
    Huntress,
    Elf,
    Necromancer,
    Gnoll,
    Priest,
    Doctor,
}

/// How strong a wand is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Power {
    pub upgrades: i32,
    pub ring: i32,
}

impl Power {
    /// The level that the rules use.
    pub fn level(self) -> i32 {
        self.upgrades + self.ring
    }

    pub fn assume(self, answer: &mut Answer) {
        answer.assume(&LEVEL, format!("a +{} wand", self.upgrades));
        assume_ring(answer, self.ring);
    }
}

pub fn assume_ring(answer: &mut Answer, ring: i32) {
    if ring != 0 {
        answer.assume(&RING, format!("a {} Ring of Power", signed(ring)));
    }
}

/// The player's [`WANDS`], each with the help of the same ring.
pub fn with_ring(wands: &[(Wand, Option<i32>)], ring: i32) -> Vec<(Wand, Power)> {
    let held = wands.iter().map(|&(wand, upgrades)| (wand, upgrades.unwrap_or_default()));
    held.unique().map(|(wand, upgrades)| (wand, Power { upgrades, ring })).collect()
}

/// What a fight needs to know of the player, beside their wand.
#[derive(Clone, Copy, Debug)]
pub struct Character {
    pub hp: Decisive<i32>,
    pub armour: i32,
    pub depth: Decisive<i32>,
    pub ring: i32,
    pub expert: bool,
}

impl Character {
    /// Reads the inputs that follow `hero-hp` in every fight.
    pub fn read(link: &mut Reader<'_>, hp: Decisive<i32>) -> Self {
        Self {
            hp,
            armour: link.or(&ARMOUR, 0),
            depth: depth(link),
            ring: link.or(&RING, 0),
            expert: link.or_default(&EXPERT),
        }
    }

    /// For a reference page: the wand's level, and all that its links pass on to the calculators.
    pub fn read_for_reference(link: &mut Reader<'_>) -> (Power, Self, Class) {
        let upgrades = link.or(&LEVEL, 0);
        let hp = hero_hp(link);
        let character = Self::read(link, hp);
        let class = class(link);
        link.show_if(false, &[&HERO_HP, &ARMOUR, &EXPERT, &CLASS]);
        (Power { upgrades, ring: character.ring }, character, class)
    }

    /// For a reference page or a ranking: the depth if it is given, or else where a kind of mob is usually met.
    pub fn depth_of(&self, species: &Species) -> Option<i32> {
        self.depth.given().or(species.depths.map(|depths| depths.usual))
    }

    /// One of that kind, at [that depth](Self::depth_of) or the assumed one.
    pub fn meets(&self, species: &'static Species) -> Mob {
        species.at_depth(self.depth_of(species).unwrap_or(self.depth.value()))
    }

    /// The hit points, if they were not given, for a [`Spread`](crate::answer::Spread) over a tool's input `I`.
    pub fn unknown_hp<I: AsMut<Self> + 'static>(&self) -> Option<Unknown<I>> {
        let ends = [HERO_HP.syntax.min, HERO_HP.syntax.max];
        Unknown::new(&HERO_HP, "hit points", self.hp, &ends, |input: &mut I, hp| input.as_mut().hp = hp)
    }

    /// The same, for the depth.
    pub fn unknown_depth<I: AsMut<Self> + 'static>(&self, deepest: i32) -> Option<Unknown<I>> {
        Unknown::new(&DEPTH, "depth", self.depth, &[deepest], |input: &mut I, depth| {
            input.as_mut().depth = depth
        })
    }

    pub fn hero(&self) -> Hero {
        Hero { armour: self.armour, expert: self.expert, ..Hero::with_hp(self.hp.value()) }
    }
}

pub fn depth(link: &mut Reader<'_>) -> Decisive<i32> {
    link.decisive(&DEPTH, 1)
}

pub fn hero_hp(link: &mut Reader<'_>) -> Decisive<i32> {
    link.decisive(&HERO_HP, 20)
}

pub fn class(link: &mut Reader<'_>) -> Class {
    link.or(&CLASS, Class::Warrior)
}

/// The mob that a link means if it names none.
pub fn rat() -> &'static Species {
    Species::find("rat").expect("the table has the rat")
}

/// The colour of a wand's name and bolt.
pub fn element(wand: Wand) -> Element {
    match wand {
        Wand::Firebolt => Element::Fire,
        Wand::Icebolt => Element::Cold,
        Wand::Lightning => Element::Lightning,
        Wand::Slowness | Wand::Amok => Element::Sleep,
        Wand::Disintegration | Wand::Shadowbolt | Wand::Poison => Element::Death,
        Wand::MagicMissile | Wand::Telekinesis => Element::Force,
        Wand::Avalanche | Wand::Regrowth => Element::Earth,
        Wand::Teleportation | Wand::Blink => Element::Warp,
        Wand::Flock => Element::Plain,
    }
}

impl Choose for Wand {
    fn all(_: Game) -> Vec<Self> {
        Self::ALL.to_vec()
    }

    fn choice(self) -> Choice {
        Choice::wand(self.slug(), element(self))
    }
}

impl Choose for &'static Species {
    fn all(_: Game) -> Vec<Self> {
        Species::all().iter().collect()
    }

    fn choice(self) -> Choice {
        Choice { name: Some(self.name), ..Choice::new(self.slug) }
    }
}

impl Choose for &'static Chapter {
    fn all(_: Game) -> Vec<Self> {
        Chapter::all().iter().collect()
    }

    fn choice(self) -> Choice {
        Choice::new(self.slug)
    }
}

choose_variants!(Class);
