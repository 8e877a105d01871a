//! The hero zaps themself.

pub mod forms;
mod harm;
mod harmless;
mod polymorph;

use crate::answer::{Answer, Creature, Error, Figure, Scene, Spread, Tone, Unknown, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::fight::risk::FRAIL;
use crate::nethack::pack::{self, PACK};
use crate::nethack::params::{
    self, CON, GAMES, HERO, HERO_HP, MAX_HP, RACE, USUAL_ATTRIBUTE, WAND, XL, wand_page,
};
use crate::nethack::subject;
use crate::param::{Decisive, Fault, Target};
use zapwise_odds::{Chance, Odds};
use zapwise_rules::nethack::effect::{Exposure, HeroTarget};
use zapwise_rules::nethack::fight::{FightKey, HeroStat, SelfZap};

use zapwise_rules::nethack::{
    Aim, Hero, Pack, Properties, Property, Race, Version, Wand, Zap, own_wand_can_be_halved,
};
use zapwise_rules::{Square, budget};

/// The maximum that a [`FRAIL`] hero may have been wounded from.
const LIKELY_MAX_HP: i32 = 100;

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
    max_hp: Decisive<i32>,
    con: Decisive<i32>,
    xl: Decisive<i32>,
    race: Race,
    properties: Properties,
    pack: Decisive<Pack>,
}

impl Input {
    fn hero(&self) -> Hero {
        Hero {
            con: self.con.value(),
            race: self.race,
            max_hp: self.max_hp.given(),
            properties: self.properties,
            pack: self.pack.value(),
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
    let mut input = read_hero(link, wand);
    let pack = pack::read(link);
    if let Some(input) = &mut input {
        input.pack = pack;
        link.show_if(!Zap::new(input.version, input.hero(), input.wand).destroys().is_empty(), &[&PACK]);
    }
    input
}

/// Everything but the wand and the pack.
fn read_hero(link: &mut Reader<'_>, wand: Option<Wand>) -> Option<Input> {
    let hp = params::hero_hp(link);
    let max_hp = link.optional(&MAX_HP).map_or(Decisive::Assumed(hp.value()), Decisive::Given);
    let con = link.decisive(&CON, USUAL_ATTRIBUTE);
    let xl = params::xl(link);
    let properties = params::properties(link);
    let race = link.or(&RACE, Race::Human);
    let pack = Decisive::Assumed(Pack::EMPTY);
    let input =
        Input { version: link.game().nethack()?, wand: wand?, hp, max_hp, con, xl, race, properties, pack };

    let target = HeroTarget::new(Zap::new(input.version, input.hero(), input.wand), Exposure::SelfZap);
    let polymorphs = input.wand == Wand::Polymorph;
    let wounds = target.damage_dice().is_some();
    link.show_if(polymorphs, &[&CON, &XL, &RACE]);
    link.show_if(polymorphs || wounds, &[&HERO_HP]);
    link.show_if(polymorphs && input.version == Version::V343, &[&MAX_HP]);
    link.show_if(input.wand.aim() != Aim::None, &[&HERO]);
    link.show_choices_if(&HERO, |property| match property {
        Property::HalfPhysicalDamage => wounds && own_wand_can_be_halved(input.version),
        Property::PolymorphControl | Property::DragonArmour => polymorphs,
        Property::Stunned | Property::Confused => true,
        _ => target.resisted_by() == Some(property) || pack::guards(property, target.zap().damage_type()),
    });
    Some(input)
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let (mut answer, _) = report(input, work)?;
    if input.wand == Wand::Polymorph {
        let target = Target::page(forms::TOOL.slug);
        answer.offer("What do I become?", target);
    }
    answer.watch(input.self_zap()?, work);
    Ok(answer)
}

/// An answer without its experiment, and the odds behind it.
fn report(input: &Input, work: &mut Work) -> Result<(Answer, Spread<Odds<FightKey>>), Error> {
    let zap = input.self_zap()?;
    let target = zap.target();
    let spread = spread(input, &zap, work)?;

    let mut answer = Answer::measured(&spread.usual);
    answer.title = format!("Zapping yourself with {}", input.wand_name()).into();
    subject::wand(&mut answer, Some(input.wand), "at yourself");
    answer.cite("zap.c:zapyourself");
    let strays = target.zap().strays();
    match input.wand {
        _ if strays.certain() => cannot_aim(&mut answer),
        Wand::Polymorph => polymorph::describe(input, target, &spread, &mut answer),
        Wand::Death => harm::death(input, target, &mut answer),
        Wand::Sleep => harm::sleep(input, target, &mut answer),
        _ => match target.damage_dice() {
            Some(dice) => harm::damage(input, target, dice, &spread, &mut answer),
            None => harmless::describe(input, target, &mut answer),
        },
    }
    if strays.possible() {
        let how_often = if strays.certain() { "Every zap" } else { "One zap in five" };
        answer.hazards.insert(0, format!("{how_often} flies off in a random direction instead. What it hits, and any bounce, is not counted.").into());
    }
    answer.comparison.chances = Some(compared_chances(input, &spread));
    if let Some(property) = target.resisted_by() {
        let name = crate::text::format::words(property.into());
        answer.assume(&HERO, if input.properties.has(property) { name } else { format!("no {name}") });
    }
    spread.ask(&mut answer);
    answer.note(markup::link("Everything that this wand does", &wand_page(input.wand)));
    answer.scene = Some(scene(input, &spread));
    Ok((answer, spread))
}

fn cannot_aim(answer: &mut Answer) {
    answer.decide("Wait until unstunned", [Figure::chance("It goes astray", Chance::ALWAYS, Tone::Hurt)]);
    answer.say("While you are stunned, a zap at yourself always goes in a random direction.");
    answer.cite("cmd.c:getdir");
}

/// The chance of death is compared with other versions' only once it is settled.
fn compared_chances(input: &Input, spread: &Spread<Odds<FightKey>>) -> Vec<(String, String)> {
    let is_settled = input.hp.is_given() && !spread.range(|odds| odds.chance(HeroStat::Killed)).varies();
    is_settled.then(|| (HeroStat::Killed.to_string(), "you die".into())).into_iter().collect()
}

/// The odds over the hit points, Constitution, level and pack that a hero is likely to have.
fn spread(input: &Input, zap: &SelfZap, work: &mut Work) -> Result<Spread<Odds<FightKey>>, Error> {
    let usual = work.measure(zap, budget::STANDARD)?;
    let hp = Unknown::new(&HERO_HP, "hit points", input.hp, &[FRAIL], |input: &mut Input, hp| input.hp = hp);
    let pack = pack::unknown(input.pack, |input: &mut Input, pack| input.pack = pack);
    let target = zap.target();
    let destroys = target.zap().destroys();
    let potions_hurt = pack::potions_hurt(target.zap(), input.pack);
    // With more hit points than that, no maximum lets 3.4.3's new self start with none.
    let may_wither = input.version == Version::V343 && input.hp.value() < FRAIL;
    let xl = Unknown::new(&XL, "level", input.xl, &[10], |input: &mut Input, xl| input.xl = xl);
    let unknowns = match input.wand {
        _ if !target.hit_chance().possible() => Vec::new(),
        Wand::Polymorph if target.immunity().is_some() || !target.new_self_chance().possible() => Vec::new(),
        Wand::Polymorph if polymorph::safeguard(input).is_some() => vec![xl],
        Wand::Polymorph => vec![
            Unknown::new(&CON, "Constitution", input.con, &[7, 18], |input: &mut Input, con| input.con = con),
            hp,
            Unknown::new(&MAX_HP, "maximum HP", input.max_hp, &[LIKELY_MAX_HP], |input: &mut Input, most| {
                input.max_hp = most
            })
            .filter(|_| may_wither),
            xl,
        ],
        _ if target.damage().is_some() || potions_hurt => vec![hp, pack.filter(|_| !destroys.is_empty())],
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
    Scene::row(1, vec![hero])
}
