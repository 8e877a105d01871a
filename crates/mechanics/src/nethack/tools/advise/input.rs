//! The hero's wands, spells and weapon, and either one monster or a room.

use super::pack::Listed;
use crate::Game;
use crate::answer::Answer;
use crate::link::Reader;
use crate::nethack::caster::{DEX, ENERGY, INT, SKILL, SKILLS, SPELLS, WEARING, WIELDING, WIS};
use crate::nethack::combat::{self, input::FighterInput};
use crate::nethack::escape::params::SiteInput;
use crate::nethack::fight::board::{BOARD, CORRIDOR, MONSTERS};
use crate::nethack::fight::input::{Arena, FightInput, HeroInput};
use crate::nethack::fight::params::{
    AC, DAMAGE_TAKEN, DISTANCE, Extra, HP, LEVEL, MONSTER, MONSTER_HAS, MR, SURVIVED, WALL, WALL_BEHIND,
    WeaponName,
};
use crate::nethack::fight::read;
use crate::nethack::identify::{self, Notebook};
use crate::nethack::inventory::{Charges, WANDS};
use crate::nethack::params::{CHARISMA, DUPE, HERO, ROLE};
use crate::nethack::skills::{Training, skill_in};
use crate::param::{
    AnyParam, Change, Choose, Fault, Flag, Kind, Many, Number, One, Param, Syntax, Target, items,
};
use crate::text::format::quote;
use crate::text::spelling;
use itertools::Itertools;
use zapwise_rules::Direction;
use zapwise_rules::nethack::advice::Means;
use zapwise_rules::nethack::escape::{self, LevelKind, Site};
use zapwise_rules::nethack::fight::{Fight, Until};
use zapwise_rules::nethack::{AttackSpell, Look, Property, Spell, Wand};

/// The inventory letters.
const MOST_WANDS: usize = 52;
/// The most zaps in a room, whose monsters would move.
pub const ROOM_TRIES: i32 = 3;

pub const TRIES: Param<Number> = Param::number("zaps", "Zaps", 1, 8)
    .blank("no limit")
    .advanced()
    .help("The most zaps, casts or tries of each action. In a room, 1 unless you give more.");
pub const LEFT_BEHIND: Param<WandNames> = Param::new("left-behind", "Not with you", WandNames)
    .advanced()
    .help("Looks of the notebook that you are not carrying. Their clues still count.");
const FOLDED_EXTRAS: Param<Many<Extra>> = MONSTER_HAS.advanced();
const FOLDED_CHARISMA: Param<Number> = CHARISMA.advanced();
const FOLDED_DUPE: Param<Flag> = DUPE.advanced();
const KNOWN: Param<Many<Wand>> = identify::KNOWN.advanced();

/// The inputs of one monster in a line, and of a room.
pub const DUEL_INPUTS: &[&AnyParam] = &[
    &MONSTER,
    &LEVEL,
    &HP,
    &DISTANCE,
    &WALL,
    &WALL_BEHIND,
    &MONSTER_HAS,
    &AC,
    &MR,
    &DAMAGE_TAKEN,
    &SURVIVED,
];
pub const ROOM_INPUTS: &[&AnyParam] = &[&BOARD, &MONSTERS, &CORRIDOR];

pub struct Input {
    /// It holds the identified wands too.
    pub notebook: Notebook,
    /// The [names](identify::name) of the notebook's wands that are not in the pack.
    pub left_behind: Vec<String>,
    /// With a wand that does nothing; `None` until there is a monster or a room.
    pub fight: Option<FightInput>,
    pub tries: Option<i32>,

    pub fighter: FighterInput,
    pub spells: Vec<Spell>,
    skills: Vec<Training>,
    pub site: SiteInput,
}

impl Input {
    /// The wands of a pack, and the attack spells.
    pub fn means(&self, hero: HeroInput, pack: &[Listed]) -> Means {
        let learned = |spell: &Spell| {
            let attack = spell.attack()?;
            let mut hero = hero;
            if !self.skills.is_empty() {
                hero.caster.skill = skill_in(&self.skills, spell.school);
            }
            Some((attack, hero.fallible(self.notebook.version, WeaponName::Spell(attack)).caster()?))
        };
        Means {
            wands: pack.iter().map(|wand| wand.odds.clone()).collect(),
            spells: self.spells.iter().filter_map(learned).collect(),
        }
    }

    /// The energy that a cast takes.
    pub fn cost(&self, spell: AttackSpell) -> i32 {
        spell.in_version(self.notebook.version).energy()
    }

    /// The casts that the hero has the energy for, in so many tries.
    pub fn casts(&self, spell: AttackSpell, tries: i32) -> i32 {
        tries.min(self.fighter.energy.value() / self.cost(spell))
    }

    /// Where the hero stands. A board shows the water, unless the link gives more.
    pub fn site(&self, fight: &Fight) -> Site {
        let site = self.site.site();
        Site { water: site.water.max(escape::water_beside(fight.map(), fight.hero_square())), ..site }
    }

    /// The places that the hero may be in.
    pub fn places(&self, setting: &FightInput) -> impl Iterator<Item = LevelKind> + use<> {
        self.site.places(setting.hero.depth.given()).into_iter()
    }

    /// Says which properties the hero has, or else what `none` says.
    pub fn assume_properties(hero: &HeroInput, none: &str, answer: &mut Answer) {
        let properties = hero.properties.iter().map(|property| property.choice().label()).join(", ");
        answer.assume(&HERO, if properties.is_empty() { none } else { &properties });
    }

    pub fn assume_charges(&self, answer: &mut Answer) {
        if self.notebook.carried.iter().any(|carried| carried.charges == Charges::Unshown) {
            answer.assume(&WANDS, "a new wand's charges where you give none");
        }
    }
}

/// Wands of the notebook, by the names of their inputs: `oak`, `oak-2`.
#[derive(Clone, Copy, Debug)]
pub struct WandNames;

impl Syntax for WandNames {
    type Value = Vec<String>;

    fn parse(&self, text: &str, _: Game) -> Result<Vec<String>, Fault> {
        Ok(items(text).map(spelling::slug).filter(|name| !name.is_empty()).collect())
    }

    fn print(&self, names: &Vec<String>) -> String {
        names.join(",")
    }

    fn kind(&self, game: Game) -> Kind {
        Kind::Many(One(<Look as Choose>::all).choices(game))
    }

    fn is_list(&self) -> bool {
        true
    }
}

/// A target that removes some inputs.
pub fn without(params: &[&AnyParam]) -> Target {
    params.iter().fold(Target::here(), |target, param| target.clear(param))
}

pub fn read(link: &mut Reader<'_>) -> Option<Input> {
    let carried = link.or_default(&WANDS);
    let opponent = link.optional(&MONSTER);
    let mut duel = read::duel(link);
    let board = link.optional(&BOARD);
    let room = read::room(link, board.as_ref());
    let tries = link.optional(&TRIES);
    let mut hero = read::defender(link);
    let fighter = FighterInput::read(link);
    let site = SiteInput::read(link);
    let spells = link.or_default(&SPELLS);
    let skills = link.or_default(&SKILLS);
    read::casting(link, &mut hero);
    read::belongings(link, &mut hero);
    let gear = read::monster_details(link, &FOLDED_EXTRAS, &mut duel);
    let charisma = link.decisive(&FOLDED_CHARISMA, identify::USUAL_CHARISMA).given();
    let dupe = link.or_default(&FOLDED_DUPE);
    let known = link.or_default(&KNOWN).into_iter().collect();
    let left_behind = link.or_default(&LEFT_BEHIND);
    let wands = identify::read_entries(link);

    let version = link.game().nethack()?;
    let notebook = Notebook { version, wands, known, carried, charisma, dupe };
    link.show_if(!notebook.wands.is_empty(), &[&CHARISMA, &DUPE, &KNOWN, &LEFT_BEHIND]);
    link.show_choices_if(&LEFT_BEHIND, |look: Look| notebook.entry(look.into()).is_some());
    link.show_choices_if(&HERO, matters);
    let casts = spells.iter().any(|spell| spell.attack().is_some());
    link.show_if(casts, &[&ENERGY, &INT, &DEX, &SKILL, &SKILLS, &ROLE]);
    link.show_if(skills.is_empty(), &[&SKILL]);
    link.show_if(casts && hero.role.is_some(), &[&WIS, &WEARING, &WIELDING]);
    link.show_choices_if(&SPELLS, |spell: Spell| spell.attack().is_some());
    check_arena(link, board.is_some(), tries);
    check_pack(link, &notebook, &left_behind);

    duel.until = Until::GoneOrAsleep;
    let in_room = room.map(|room| Arena::Room(room, Direction::N));
    let arena = in_room.or(opponent.map(|opponent| Arena::Duel(opponent, duel)));
    let fight = arena.map(|arena| FightInput {
        gear,
        ..FightInput::new(version, WeaponName::Wand(Wand::Nothing), hero, arena)
    });
    Some(Input { notebook, left_behind, fight, tries, fighter, spells, skills, site })
}

/// Whether a property can change the odds of a fight or an escape.
fn matters(property: Property) -> bool {
    use Property::{Amulet, Flying, Hallucinating, Levitating, OnDrawbridge, OnElbereth};
    combat::input::matters(property)
        || matches!(property, Amulet | Flying | Hallucinating | Levitating | OnDrawbridge | OnElbereth)
}

fn check_arena(link: &mut Reader<'_>, in_room: bool, tries: Option<i32>) {
    let strays = if in_room { DUEL_INPUTS } else { ROOM_INPUTS };
    link.show_if(false, strays);
    if let Some(stray) = strays.iter().find(|param| link.is_set(param)) {
        let fault = Fault::invalid("give one monster or a room, not parts of both").about(stray.name);
        link.refuse(fault.offer("one monster", without(ROOM_INPUTS)).offer("the room", without(DUEL_INPUTS)));
    }
    if in_room && tries.is_some_and(|tries| tries > ROOM_TRIES) {
        let fault = Fault::invalid(format!("in a room, give {ROOM_TRIES} at most: its monsters move"));
        link.refuse(fault.about(TRIES.name).offer("one zap", Change::Remove));
    }
}

fn check_pack(link: &mut Reader<'_>, notebook: &Notebook, left_behind: &[String]) {
    if notebook.carried.len() > MOST_WANDS {
        link.refuse(Fault::invalid(format!("a pack holds {MOST_WANDS} at most")).about(WANDS.name));
    }
    let is_noted = |name: &&String| notebook.wands.iter().any(|entry| identify::name(entry.id) == **name);
    if let Some(stray) = left_behind.iter().find(|name| !is_noted(name)) {
        let fault = Fault::invalid(format!("{} is not in the notebook", quote(stray)));
        link.refuse(fault.about(LEFT_BEHIND.name).offer("leave nothing behind", Change::Remove));
    }
}
