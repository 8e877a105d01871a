//! The list of monsters, and a page for each with every wand ranked against it.

mod facts;
mod wands;

use crate::answer::{Answer, Block, Cell, Error, Spread, Table, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::escape;
use crate::nethack::fight::forecast::unknowns;
use crate::nethack::fight::input::{Arena, DuelInput, FightInput, HeroInput};
use crate::nethack::fight::params::{Opponent, WeaponName};
use crate::nethack::fight::{read, words};
use crate::nethack::params::{
    self, DEPTH, GAMES, HERO, HERO_AC, HERO_HP, MONSTER, USUAL_ATTRIBUTE, monster_page,
};
use crate::text::format::capital;
use zapwise_rules::nethack::escape::{Site, Situation, Stylus, Way};
use zapwise_rules::nethack::{Property, Protection, Species, Trait, Version, Wand};

pub static LIST: Tool = Tool {
    slug: "monsters",
    name: "Monsters",
    title: "Monsters",
    summary: "Every monster's level, speed, AC, MR and resistances, and the wands that work on it.",
    ..Tool::reference(GAMES, &Logic { read: read_list, answer: list })
};

pub static PAGE: Tool = Tool {
    title: "Monster",
    subject: Some(&MONSTER),
    logic: &Logic { read: read_page, answer: page },
    ..LIST
};

struct ListInput {
    version: Version,
    hero: HeroInput,
}

struct PageInput {
    version: Version,
    species: &'static Species,
    hero: HeroInput,
}

/// Only a monster that can turn a zap on the hero makes more than depth and level matter. The rest
/// is read all the same, so that it travels on to `zap/`.
const AGAINST_RAYS_AND_BLASTS: &[Property] = &[
    Property::Reflection,
    Property::MagicResistance,
    Property::FireResistance,
    Property::ColdResistance,
    Property::ShockResistance,
    Property::SleepResistance,
    Property::HalfSpellDamage,
    Property::HalfPhysicalDamage,
];

fn read_hero(link: &mut Reader<'_>, species: Option<&Species>) -> HeroInput {
    let mut hero = read::hero(link);
    hero.properties = params::properties_among(link, AGAINST_RAYS_AND_BLASTS);
    let endangers = |species: &Species| {
        !species.traits.is_disjoint(Trait::Reflects | Trait::ExplodesOnDeath)
            || species.gear.iter().any(|gear| gear.protection == Some(Protection::Reflection))
    };
    link.show_if(species.is_some_and(endangers), &[&HERO_HP, &HERO_AC, &HERO]);
    hero
}

fn read_list(link: &mut Reader<'_>) -> Option<ListInput> {
    let hero = read_hero(link, None);
    Some(ListInput { version: link.game().nethack()?, hero })
}

fn read_page(link: &mut Reader<'_>) -> Option<PageInput> {
    let species = link.required(&MONSTER);
    let hero = read_hero(link, species);
    Some(PageInput { version: link.game().nethack()?, species: species?, hero })
}

fn list(input: &ListInput, _: &mut Work) -> Result<Answer, Error> {
    let all = Species::all(input.version);
    let mut answer =
        Answer::saying(format!("{} monsters. Pick one to see every wand ranked against it.", all.len()));
    let met_at = input.hero.depth.given().zip(input.hero.xl().given());
    let mut table = Table::new(["Monster", "Level", "Speed", "MR", "Resists"]);
    for species in all {
        let page = markup::link(species.name, &monster_page(species));
        let level = met_at.map_or(species.level, |(depth, xl)| species.level_at(depth, xl));
        let name = Cell::from(format!("{} {page}", markup::glyph(species.glyph)));
        table.row([
            name,
            level.into(),
            species.speed.into(),
            species.mr.into(),
            facts::defences(species).join(", ").into(),
        ]);
    }
    if let Some((depth, xl)) = met_at {
        answer.assume(&DEPTH, format!("levels at depth {depth}, for your level {xl}"));
    }
    answer.section("").table(table);
    answer.cite("monst.c");
    Ok(answer)
}

fn page(input: &PageInput, work: &mut Work) -> Result<Answer, Error> {
    let &PageInput { version, species, hero } = input;
    let arena = Arena::Duel(Opponent::Species(species), DuelInput::default());
    let fight = FightInput::new(version, WeaponName::Wand(Wand::Nothing), hero, arena);
    let level = |fight: &FightInput| fight.monsters()[0].level;
    let fights = Spread::over_all(&fight, unknowns(&fight.hero, fight.zap().is_spell()), FightInput::clone);
    let fights = fights.extremes(&[&level]);
    let (lowest, highest) = fights.extent(|fight| level(fight));
    let trials = wands::try_all(&fights, work)?;

    let mut answer = Answer::saying(wands::verdict(species, &trials));
    answer.title = capital(species.name).into();
    answer.headline.subject = Some(words::subject(species, String::new()));
    answer.infobox = Some(facts::infobox(species, (lowest, highest), version));
    let dangers: Vec<_> =
        facts::dangers(species, version).into_iter().chain(wands::backfire(&trials)).collect();
    answer.lead("Dangers", dangers);
    wands::add_sections(&trials, &mut answer);
    let situation =
        Situation::new(version, fight.zap().hero, USUAL_ATTRIBUTE, &fight.monsters()[0], Site::default());
    let ways = Way::all()
        .filter(|&way| way != Way::Elbereth(Stylus::Lightning) && way != Way::Elbereth(Stylus::Digging));
    let rows = ways.map(|way| escape::row(&situation, way, 1, work)).collect::<Result<_, _>>()?;
    answer.section("Getting away").summarise("One try, on an ordinary level").add(Block::Rows(rows));
    answer.assumptions.push(
        "it is next to you, unhurt and in its usual armour, with no wall to send a ray back at you".into(),
    );
    if lowest < highest {
        fights.ask_for(&mut answer);
        let inputs = fights.open_inputs();
        answer.note(format!("Its level grows with yours and with depth: give your {inputs} for exact odds."));
    }
    answer.cite("monst.c; makemon.c:adj_lev");
    Ok(answer)
}
