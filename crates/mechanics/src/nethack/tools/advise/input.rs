//! A pack of wands, and either one monster or a room.

use crate::Game;
use crate::link::Reader;
use crate::nethack::fight::board::{BOARD, CORRIDOR, MONSTERS};
use crate::nethack::fight::input::{Arena, FightInput};
use crate::nethack::fight::params::{
    AC, DAMAGE_TAKEN, DISTANCE, Extra, HP, LEVEL, MONSTER, MONSTER_HAS, MR, SURVIVED, WALL, WALL_BEHIND,
    WeaponName,
};
use crate::nethack::fight::read;
use crate::nethack::identify::{self, Notebook};
use crate::nethack::inventory::WANDS;
use crate::nethack::pack;
use crate::nethack::params::{CHARISMA, DUPE, HERO};
use crate::param::{
    AnyParam, Change, Choose, Fault, Flag, Kind, Many, Number, One, Param, Syntax, Target, items,
};
use crate::text::format::quote;
use crate::text::spelling;
use zapwise_rules::Direction;
use zapwise_rules::nethack::fight::Until;
use zapwise_rules::nethack::{Aim, DamageType, Look, Property, Wand};

/// The inventory letters.
const MOST_WANDS: usize = 52;
/// The most zaps in a room, whose monsters would move.
pub const ROOM_TRIES: i32 = 3;

pub const TRIES: Param<Number> = Param::number("zaps", "Zaps", 1, 8).blank("before it strikes").advanced();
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
    let mut hero = read::hero(link);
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
    link.show_choices_if(&HERO, |property| may_help(property, &notebook));
    check_arena(link, board.is_some(), tries);
    check_pack(link, &notebook, &left_behind);

    duel.until = Until::GoneOrAsleep;
    let in_room = room.map(|room| Arena::Room(room, Direction::N));
    let arena = in_room.or(opponent.map(|opponent| Arena::Duel(opponent, duel)));
    let fight = arena.map(|arena| FightInput {
        gear,
        ..FightInput::new(version, WeaponName::Wand(Wand::Nothing), hero, arena)
    });
    Some(Input { notebook, left_behind, fight, tries })
}

/// Whether a property can change the odds of any wand in the pack.
fn may_help(property: Property, notebook: &Notebook) -> bool {
    let mut types = notebook.carried.iter().map(|carried| carried.wand);
    match property {
        Property::PolymorphControl | Property::Unchanging | Property::DragonArmour => false,
        _ if !notebook.wands.is_empty() => true,
        Property::Stunned | Property::Confused | Property::OnElbereth => true,
        Property::OnDrawbridge => types.any(|wand| wand == Wand::Striking),
        _ if types.clone().any(|wand| pack::guards(property, DamageType::of_ray(wand))) => true,
        Property::Reflection | Property::HalfSpellDamage | Property::HalfPhysicalDamage => true,
        Property::MagicMirror => types.any(|wand| matches!(wand, Wand::Striking | Wand::UndeadTurning)),
        resistance => types.any(|wand| wand.aim() == Aim::Ray && Property::against(wand) == Some(resistance)),
    }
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
