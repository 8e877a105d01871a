//! The hero zaps themself.

mod harm;
mod harmless;

use crate::answer::{
    Answer, Creature, Error, Figure, Icon, Scene, Spread, Subject, Tone, Unknown, Work, markup,
};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::params::{self, CON, GAMES, HERO, HERO_HP, WAND, XL};
use crate::param::{Decisive, Fault, Target};
use zapwise_odds::Odds;
use zapwise_rules::nethack::effect::{Exposure, HeroTarget};
use zapwise_rules::nethack::fight::{FightKey, HeroStat, SelfZap};
use zapwise_rules::nethack::{Hero, Properties, Property, Version, Wand, Zap};
use zapwise_rules::{Square, Terrain, budget};

/// The fewest hit points that a hero is likely to have.
const FRAIL: i32 = 10;

pub static TOOL: Tool = Tool {
    slug: "zap-self",
    name: "Zap yourself",
    title: "Zap yourself",
    summary: "What each wand does when you zap yourself: damage, sleep, blindness and system shock.",
    example: "wand=polymorph",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

#[derive(Clone, Copy)]
struct Input {
    version: Version,
    wand: Wand,
    hp: Decisive<i32>,
    con: Decisive<i32>,
    xl: Decisive<i32>,
    properties: Properties,
}

impl Input {
    fn hero(&self) -> Hero {
        Hero {
            con: self.con.value(),
            properties: self.properties,
            ..Hero::new(self.xl.value(), self.hp.value())
        }
    }

    fn self_zap(&self) -> Result<SelfZap, Fault> {
        SelfZap::new(self.version, self.hero(), self.wand)
            .map_err(|error| Fault::invalid(error.to_string()).about(WAND.name))
    }

    /// "fire", in its colour.
    fn wand_name(&self) -> String {
        markup::tinted(self.wand, params::element(self.wand))
    }
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let wand = link.required(&WAND);
    let hp = params::hero_hp(link);
    let con = link.decisive(&CON, 10);
    let xl = params::xl(link);
    let properties = params::properties(link);
    let input = Input { version: link.game().nethack()?, wand: wand?, hp, con, xl, properties };

    let target = HeroTarget::new(Zap::new(input.version, input.hero(), input.wand), Exposure::SelfZap);
    let polymorphs = input.wand == Wand::Polymorph;
    let wounds = target.damage_dice().is_some();
    link.show_if(polymorphs, &[&CON, &XL]);
    link.show_if(polymorphs || wounds, &[&HERO_HP]);
    link.show_if(target.resisted_by().is_some(), &[&HERO]);
    link.show_choices_if(&HERO, |property| match property {
        Property::HalfPhysicalDamage => wounds && input.version >= Version::V367,
        _ => target.resisted_by() == Some(property),
    });
    Some(input)
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let zap = input.self_zap()?;
    let target = zap.target();
    let spread = spread(input, &zap, work)?;

    let mut answer = Answer::measured(&spread.usual);
    answer.title = format!("Zapping yourself with {}", input.wand_name()).into();
    answer.element = params::element(input.wand);
    answer.headline.subject = Some(Subject {
        icon: Some(Icon::Symbol('/', answer.element)),
        name: format!("Wand of {}", input.wand),
        detail: "at yourself".into(),
    });
    answer.cite("zap.c:zapyourself");
    match input.wand {
        Wand::Polymorph => harm::polymorph(input, target, &spread, &mut answer),
        Wand::Death => harm::death(input, &mut answer),
        Wand::Sleep => harm::sleep(input, target, &mut answer),
        _ => match target.damage_dice() {
            Some(dice) => harm::damage(input, target, dice, &spread, &mut answer),
            None => harmless::describe(input, target, &mut answer),
        },
    }
    if let Some(property) = target.resisted_by() {
        let name = crate::text::format::words(property.into());
        answer.assume(&HERO, if input.properties.has(property) { name } else { format!("no {name}") });
    }
    spread.ask(&mut answer);
    answer.note(markup::link(
        "Everything that this wand does",
        &Target::page(format!("wands/{}", input.wand.slug())),
    ));
    answer.scene = Some(scene(input, &spread));
    answer.watch(zap, work);
    Ok(answer)
}

/// The odds over the hit points, Constitution and level that a hero is likely to have.
fn spread(input: &Input, zap: &SelfZap, work: &mut Work) -> Result<Spread<Odds<FightKey>>, Error> {
    let usual = work.measure(zap, budget::STANDARD)?;
    let hp = Unknown::new(&HERO_HP, "hit points", input.hp, &[FRAIL], |input: &mut Input, hp| input.hp = hp);
    let unknowns = match input.wand {
        Wand::Polymorph => vec![
            Unknown::new(&CON, "Constitution", input.con, &[7, 18], |input: &mut Input, con| input.con = con),
            hp,
            Unknown::new(&XL, "level", input.xl, &[10], |input: &mut Input, xl| input.xl = xl),
        ],
        _ if zap.target().damage().is_some() => vec![hp],
        _ => Vec::new(),
    };
    // A shock counts against an end even where it cannot kill, so that it is also tried with few hit points.
    let merit = |odds: &Odds<FightKey>| {
        let shock = odds.find(HeroStat::SystemShock).map_or(0.0, |shock| shock.chance().yes);
        -odds.chance(HeroStat::Killed).yes - shock
    };
    Spread::over(
        input,
        usual,
        unknowns,
        |input, _| Ok(Some(work.measure(&input.self_zap()?, budget::STANDARD)?)),
        merit,
    )
}

fn scene(input: &Input, spread: &Spread<Odds<FightKey>>) -> Scene {
    let killed = spread.range(|odds| odds.chance(HeroStat::Killed));
    let hero = Creature {
        hp: input.hp.given().map(|hp| (hp, hp)),
        fate: killed.high.possible().then(|| Figure::chance("you die", killed, Tone::Death)),
        measure: Some(HeroStat::Damage.to_string()),
        ..Creature::hero(Square::default())
    };
    Scene { width: 1, terrain: vec![Terrain::Floor], creatures: vec![hero], ..Scene::default() }
}
