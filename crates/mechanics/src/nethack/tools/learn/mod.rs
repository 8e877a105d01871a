//! Whether a spellbook is safe to read.

mod report;
mod working;

use crate::Game;
use crate::answer::{Answer, Detail, Error, Spread, Unknown, Work};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::caster::{self, INT, LIKELY_ATTRIBUTE, SPELL, WIS};
use crate::nethack::fight::risk::FRAIL;
use crate::nethack::params::{self, GAMES, HERO_HP, ROLE, XL};
use crate::nethack::subject;
use crate::param::{Decisive, Flag, One, Param};
use zapwise_odds::Odds;
use zapwise_rules::budget;
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::learning::{self, Mishap, Study, StudyKey};
use zapwise_rules::nethack::{Properties, Property, Role, Spell, Version, own_wand_can_be_halved};

const BOOK: Param<One<Beatitude>> = Param::one("book", "The book is").describes(&["spell"]);
const ANY_ROLE: Param<One<Role>> = ROLE.blank("any").help("Only a Wizard is warned of a hard book.");
const DULL: Param<Flag> = Param::flag("dull", "It looks dull").describes(&["spell"]).since(Game::NetHack367);

pub static TOOL: Tool = Tool {
    slug: "learn",
    name: "Learn",
    title: "Read a spellbook",
    summary: "Whether a spellbook is safe to read: the chance of learning it, and what can go wrong.",
    example: "spell=fireball",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

#[derive(Clone, Copy, Debug)]
struct Input {
    version: Version,
    spell: Spell,
    book: Beatitude,
    dull: bool,
    role: Option<Role>,
    xl: Decisive<i32>,
    int: Decisive<i32>,
    wis: Decisive<i32>,
    hp: Decisive<i32>,
    properties: Properties,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    use Property::*;
    let version = link.game().nethack()?;
    let spell = link.required(&SPELL);
    let book = link.or(&BOOK, Beatitude::Uncursed);
    let role = link.optional(&ANY_ROLE);
    let xl = params::xl(link);
    let int = caster::int(link);
    let hp = params::hero_hp(link);
    let mishaps = spell.map_or(&[][..], |spell| Mishap::of_level(spell.level));
    let dull = link.or_default(&DULL);
    let poisons = mishaps.contains(&Mishap::Poison);
    let explodes = mishaps.contains(&Mishap::Explode);
    let offered = [
        (Lenses, true),
        (Confused, true),
        (Gloves, poisons),
        (PoisonResistance, poisons),
        (MagicResistance, explodes),
        (HalfPhysicalDamage, explodes && own_wand_can_be_halved(version)),
        (SleepResistance, dull),
    ];
    let offered: Vec<Property> =
        offered.into_iter().filter_map(|(it, matters)| matters.then_some(it)).collect();
    let properties = params::properties_among(link, &offered);
    let wis = caster::wis(link);
    link.show_if(dull, &[&WIS]);
    link.show_if(poisons, &[&HERO_HP]);
    Some(Input { version, spell: spell?, book, dull, role, xl, int, wis, hp, properties })
}

impl Input {
    fn reader(&self) -> learning::Reader {
        learning::Reader {
            version: self.version,
            wizard: self.role == Some(Role::Wizard),
            int: self.int.value(),
            wis: self.wis.value(),
            xl: self.xl.value(),
            hp: self.hp.value(),
            properties: self.properties,
        }
    }

    fn study(&self) -> Study {
        Study::new(self.reader(), self.spell, self.book, self.dull)
    }

    /// Intelligence and level, where they were not given.
    fn unknown_ability(&self) -> [Option<Unknown<Self>>; 2] {
        [
            Unknown::new(&INT, "Intelligence", self.int, &LIKELY_ATTRIBUTE, |it, int| it.int = int),
            Unknown::new(&XL, "level", self.xl, &[XL.syntax.max], |it, xl| it.xl = xl),
        ]
    }

    /// The odds over the level, attributes and hit points that a hero is likely to have.
    fn spread(&self, work: &mut Work) -> Result<Spread<Odds<StudyKey>>, Error> {
        let reader = self.reader();
        let is_tested = self.book == Beatitude::Uncursed;
        let weakest = learning::Reader { int: self.int.given().unwrap_or(LIKELY_ATTRIBUTE[0]), ..reader };
        let may_fail = !weakest.passes(self.spell.level, self.book).certain();
        let hurts = Mishap::of_level(self.spell.level).iter().any(|&mishap| reader.damage(mishap).is_some());
        let [int, xl] = self.unknown_ability().map(|unknown| unknown.filter(|_| is_tested && may_fail));
        let unknowns = [
            int,
            xl,
            Unknown::new(&HERO_HP, "hit points", self.hp, &[FRAIL], |it: &mut Self, hp| it.hp = hp)
                .filter(|_| may_fail && hurts),
            Unknown::new(&WIS, "Wisdom", self.wis, &LIKELY_ATTRIBUTE, |it: &mut Self, wis| it.wis = wis)
                .filter(|_| self.dull && reader.dozes().possible()),
        ];
        let usual = work.measure(&self.study(), budget::STANDARD)?;
        let solve =
            |input: &Self, _: &Odds<StudyKey>| Ok(Some(work.measure(&input.study(), budget::STANDARD)?));
        Spread::over(self, usual, unknowns, solve, |odds| {
            odds.chance(StudyKey::Learned).yes - odds.chance(StudyKey::HeroKilled).yes
        })
    }
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    if work.detail == Detail::Measures {
        return Ok(Answer::measured(&work.measure(&input.study(), budget::STANDARD)?));
    }
    let spread = input.spread(work)?;
    let mut answer = Answer::measured(&spread.usual);
    subject::spell(&mut answer, input.spell);
    answer.title = format!("Reading a spellbook of {}", input.spell).into();
    report::headline(input, &spread, &mut answer);
    report::mishaps(input, &spread, &mut answer);
    working::remedies(input, work, &mut answer)?;
    working::by_price(input, &mut answer);
    working::explain(input, &mut answer);
    spread.ask(&mut answer);
    answer.watch(input.study(), work);
    Ok(answer)
}
