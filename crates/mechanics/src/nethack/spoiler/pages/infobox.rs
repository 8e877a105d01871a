//! A wand at a glance.

use super::engraving;
use crate::answer::{Creature, Infobox, Projectile, Rich, Scene, Segment, Side, markup};
use crate::nethack::params::CHARISMA;
use crate::nethack::spoiler::amount::Amount;
use crate::nethack::spoiler::condition::Group;
use crate::nethack::spoiler::situation::Situation;
use crate::nethack::spoiler::target::{TARGET, WandTarget};
use crate::nethack::spoiler::text::Statistic;
use crate::param::Target;
use crate::text::format;
use itertools::Itertools;
use zapwise_odds::{Chance, CreatureId};
use zapwise_rules::nethack::engrave::Setting;
use zapwise_rules::nethack::price::{Band, Customer};
use zapwise_rules::nethack::{Aim, Species, Version, Wand, charges};
use zapwise_rules::{Square, Terrain};

/// What a link says of the hero as a customer.
#[derive(Clone, Copy)]
pub struct Shopper {
    pub charisma: Option<i32>,
    pub dupe: bool,
}

/// "ray", "beam" or "no direction".
pub fn kind(wand: Wand, version: Version) -> &'static str {
    match wand.aim() {
        Aim::None => "no direction",
        Aim::Beam if charges::asks_direction(wand, version).certain() => "beam",
        Aim::Beam => "beam or no direction",
        Aim::Ray => "ray",
    }
}

/// The charges of a new wand. The wand of nothing may have either of two ranges.
pub fn fresh_charges(wand: Wand, version: Version) -> String {
    let kinds = charges::aims(wand, version);
    kinds.map(|(aimed, _)| format::bounds(&charges::fresh(wand, version, aimed))).join(" or ")
}

pub fn infobox(situation: &Situation, shopper: Shopper) -> Infobox {
    let Situation { version, wand, .. } = *situation;
    let base = |amount: Amount| amount.base(situation);
    let dice = |amount| Some(base(amount)?.dice?.to_string());
    let extent = |amount| Some(format::extent(&base(amount)?.dist));
    let strength = match wand {
        Wand::MagicMissile | Wand::Fire | Wand::Cold | Wand::Lightning => {
            ("Ray damage", dice(Amount::RayDamage))
        }
        Wand::Striking => ("Damage", dice(Amount::StrikingDamage)),
        Wand::Sleep => ("Turns asleep", extent(Amount::SleepTurns)),
        _ => ("Type", Some(format::capital(kind(wand, version)))),
    };
    let range = match wand.aim() {
        Aim::Ray if wand == Wand::Digging => extent(Amount::DigRange),
        Aim::Ray => extent(Amount::RayRange),
        Aim::Beam => extent(Amount::BeamRange),
        Aim::None => None,
    };
    let facts = [
        strength,
        ("Range", range),
        ("Charges", Some(fresh_charges(wand, version))),
        ("Base price", Some(wand.cost().to_string())),
        ("Weight", Some(Wand::WEIGHT.to_string())),
        ("Of all wands", Some(Statistic::Share.of(wand, version))),
    ];
    let lines = [
        ("Engraving".into(), engraving::of_wand(wand, version, Setting::default()).into()),
        price(wand, version, shopper),
        ("Monsters".into(), use_by_monsters(situation).into()),
    ];
    Infobox {
        facts: facts.into_iter().filter_map(|(name, value)| Some((name.into(), value?.into()))).collect(),
        lines: lines.into(),
    }
}

/// What a shop asks for it unidentified.
fn price(wand: Wand, version: Version, Shopper { charisma, dupe }: Shopper) -> (String, Rich) {
    let quote = |charisma, dupe, surcharged| {
        Customer { version, charisma, dupe, angry: false }.quote(wand.cost(), surcharged)
    };
    let link = |prices: String| markup::link(prices, &Target::page("price"));
    let [ugliest, .., fairest] = Band::ALL;
    match charisma {
        Some(charisma) => {
            let prices = format!("{} or {}", quote(charisma, dupe, false), quote(charisma, dupe, true));
            (format!("In a shop, at your Charisma {charisma}"), link(prices).into())
        }
        None => {
            let prices = format::range(quote(fairest.high, dupe, false), quote(ugliest.low, dupe, true));
            (
                "In a shop".into(),
                format!("{}, by {}", link(prices), markup::field(&CHARISMA, "Charisma")).into(),
            )
        }
    }
}

fn use_by_monsters(situation: &Situation) -> String {
    let used = |&(target, _): &(WandTarget, &str)| !Situation { target, ..*situation }.effects().is_empty();
    let uses = [(WandTarget::Zapped, "Zap it at you"), (WandTarget::MonsterSelf, "Use it themselves")];
    let links = uses
        .into_iter()
        .filter(used)
        .map(|(target, words)| markup::link(words, &Target::here().set(&TARGET, &target)));
    links.reduce(|first, second| format!("{first} · {second}")).unwrap_or("Never use it".into())
}

/// A picture of the zap passing a monster and meeting a wall, if the wand is aimed.
pub fn scene(wand: Wand, version: Version) -> Option<Scene> {
    const WALL: i32 = 6;
    let projectile = match wand.aim() {
        Aim::None => return None,
        Aim::Beam => Projectile::Beam,
        Aim::Ray => Projectile::Ray,
    };
    let square = |x| Square::new(x, 0);
    let yeti = Species::find(version, "yeti")?;
    let monster = Creature::new(CreatureId(1), square(WALL / 2), yeti.name, Some(yeti.glyph), Side::Hostile);
    Some(Scene {
        width: WALL + 1,
        terrain: (0..=WALL).map(|x| if x == WALL { Terrain::Wall } else { Terrain::Floor }).collect(),
        creatures: vec![Creature::hero(square(0)), monster],
        projectile,
        path: (0..WALL)
            .map(|x| Segment { from: square(x), to: square(x + 1), chance: Chance::ALWAYS })
            .collect(),
        crossed: (1..WALL).map(|x| (square(x), Chance::ALWAYS)).collect(),
        bounces: Group::Rays.contains(wand).then_some((square(WALL), Chance::ALWAYS)).into_iter().collect(),
        ..Scene::default()
    })
}
