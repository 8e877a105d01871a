//! Clues and wands in a few words.

use crate::nethack::fight::words;
use crate::nethack::inventory::Charges;
use crate::text::format;
use itertools::Itertools;
use zapwise_rules::nethack::Wand;
use zapwise_rules::nethack::effect::SpareItem;
use zapwise_rules::nethack::engrave::{Engraving, Setting};
use zapwise_rules::nethack::generation::Place;
use zapwise_rules::nethack::identify::{Clue, MonsterUse, Origin, PriceSeen, Sight, WandId, ZapTarget};

/// "oak", "oak 2", "unnamed".
pub fn wand(id: WandId) -> String {
    format::words(&super::inputs::name(id))
}

/// "4 charges".
pub fn charges(charges: Charges) -> String {
    match charges {
        Charges::Unshown => "unknown charges".into(),
        Charges::Used => "perhaps no charges".into(),
        Charges::Spent(times) => format!("unknown charges, less {times}"),
        Charges::Exactly(count) => format::plural(count, "charge"),
    }
}

/// "shop asks 200 at Charisma 16".
pub fn clue(clue: &Clue) -> String {
    match *clue {
        Clue::Used => "may have been used".into(),
        Clue::Is(wand) => format!("identified as {wand}"),
        Clue::Quoted(ref deal) => price("asks", deal),
        Clue::Offered(ref deal) => price("offers", deal),
        Clue::Engraved(result, Setting { blind, bare }) => {
            let how = [(blind, " blind"), (bare, " on a bare floor")].into_iter().filter(|(so, _)| *so);
            format!("engraved{}: {}", how.map(|(_, words)| words).format(""), engraving(result))
        }
        Clue::AsksDirection(true) => "asks for a direction".into(),
        Clue::AsksDirection(false) => "asks for no direction".into(),
        Clue::Worked(times) => format!("worked {}", format::plural(times, "time")),
        Clue::EmptyAfter(times) => format!("empty after {}", format::plural(times, "use")),
        Clue::Zapped(at, seen) => format!("zapped at {}: {}", target(at), sight(seen)),
        Clue::UsedByMonster(how) => format!("a monster {} with it", monster_use(how)),
        Clue::Letter(letter) => format!("letter {letter}"),
        Clue::InShop => "for sale".into(),
        Clue::Gone => "not carried".into(),
        Clue::From(Origin::Place(found)) => format!("found {}", place(found)),
        Clue::From(Origin::Monster(carrier)) => {
            format!("dropped by {}", format::a(&format::words(carrier.slug)))
        }
    }
}

fn price(verb: &str, deal: &PriceSeen) -> String {
    let angry = if deal.angry { "angry " } else { "" };
    let who = deal.shopkeeper.as_deref().map_or("shop".into(), format::capital);
    let charisma = deal.charisma.map(|charisma| format!(" at Charisma {charisma}")).unwrap_or_default();
    let dupe = if deal.dupe == Some(true) { ", as a Tourist or dunce" } else { "" };
    format!("{angry}{who} {verb} {}{charisma}{dupe}", deal.price)
}

pub fn engraving(result: Engraving) -> &'static str {
    match result {
        Engraving::Silent => "no message",
        Engraving::Vanishes => "writing vanishes",
        Engraving::BugsStop => "bugs stop",
        Engraving::BugsSlow => "bugs slow down",
        Engraving::BugsSpeed => "bugs speed up",
        Engraving::IceCubes => "ice cubes",
        Engraving::BulletHoles => "bullet holes",
        Engraving::Fights => "it fights you",
        Engraving::Changes => "writing changes",
        Engraving::WornOut => "too worn out",
        Engraving::NamesItself => "the game names it",
    }
}

pub fn target(target: ZapTarget) -> String {
    match target {
        ZapTarget::Monster(species) => words::a(species),
        ZapTarget::PlainMonster => "a monster".into(),
        ZapTarget::Door => "a closed door".into(),
        ZapTarget::LockedDoor => "a locked door".into(),
        ZapTarget::Floor => "writing on the floor".into(),
        ZapTarget::Item(SpareItem::Scroll) => "a scroll".into(),
        ZapTarget::Item(SpareItem::Corpse) => "a corpse".into(),
        ZapTarget::Item(SpareItem::Box) => "an unlocked box".into(),
        ZapTarget::Item(SpareItem::LockedBox) => "a locked box".into(),
    }
}

pub fn sight(sight: Sight) -> &'static str {
    match sight {
        Sight::Nothing => "nothing",
        Sight::Vanishes => "it vanishes",
        Sight::Changes => "it changes",
        Sight::Struck => "it is struck",
        Sight::Slows => "it slows down",
        Sight::Speeds => "it speeds up",
        Sight::Flees => "it flees or dies",
        Sight::Locks => "it locks",
        Sight::Unlocks => "it unlocks",
        Sight::Probed => "it is probed",
        Sight::Ray => "a ray",
        Sight::Resists => "it resists",
        Sight::Blanks => "it goes blank",
        Sight::Revives => "it revives",
    }
}

fn monster_use(how: MonsterUse) -> &'static str {
    match how {
        MonsterUse::Attacked => "attacked",
        MonsterUse::Vanished => "vanished",
        MonsterUse::Dug => "dug",
        MonsterUse::Summoned => "made monsters",
        MonsterUse::Changed => "changed form",
        MonsterUse::SpedUp => "sped up",
    }
}

/// A place with its preposition.
pub fn place(place: Place) -> &'static str {
    match place {
        Place::Dungeon => "in the dungeon",
        Place::Gehennom => "in Gehennom",
        Place::RogueLevel => "on the Rogue level",
        Place::Container => "in a container",
        Place::BagOfHolding => "in a bag of holding",
    }
}

/// For a `#call` name.
pub(super) fn short_name(wand: Wand) -> &'static str {
    use Wand::*;
    match wand {
        Digging => "dig",
        Enlightenment => "enlight",
        Locking => "lock",
        MagicMissile => "missile",
        MakeInvisible => "invis",
        Opening => "open",
        Probing => "probe",
        SecretDoorDetection => "secret",
        SlowMonster => "slow",
        SpeedMonster => "speed",
        Striking => "strike",
        UndeadTurning => "undead",
        Cancellation => "cancel",
        CreateMonster => "create",
        Polymorph => "poly",
        Teleportation => "tele",
        Wishing => "wish",
        Light | Nothing | Stasis | Cold | Fire | Lightning | Sleep | Death => wand.slug(),
    }
}
