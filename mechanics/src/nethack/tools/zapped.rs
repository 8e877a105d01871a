//! A monster zaps the hero (`muse.c:use_offensive`).

use crate::Game;
use crate::answer::{Answer, Spread, format};
use crate::fill;
use crate::link::{Effort, Fault, Param, Question, Tool};
use crate::nethack::explain::unset;
use crate::nethack::explain::{self, danger, inputs, outcome};
use crate::nethack::fight::{Fight, Form};
use crate::nethack::monster::Species;
use crate::nethack::params::{DEPTH, HERO, HERO_AC, HERO_HP, Property, WAND, XL};
use crate::nethack::setup::inputs::{HP, WALL_BEHIND};
use crate::nethack::setup::{self, duel};
use crate::nethack::{Version, Wand};

static DISTANCE: Param =
    Param::number("distance", "Distance", 1, 7).default("1").help("Monsters zap from no farther.");
static ZAPPER: Param = Param::one("monster", "Zapped by", Species::OPTIONS).blank("a gnome lord");
static FIRST_ZAP: Param = Param::flag("first-zap", "Its first zap")
    .since(Game::NetHack500)
    .help("It has never fired an attack wand, and was not made in the Castle, Ludios, Gehennom, Vlad's Tower, the Quest or the Planes.").describes(&["monster"]);

pub static TOOL: Tool = Tool {
    slug: "zapped",
    name: "Zapped",
    title: "A monster zaps you",
    summary: "The odds when a monster zaps a wand at you, and what a reflected ray does to it.",
    params: &[
        &WAND,
        &DISTANCE,
        &HERO_HP,
        &HERO_AC,
        &HERO,
        &WALL_BEHIND,
        &FIRST_ZAP,
        &ZAPPER,
        &HP,
        &DEPTH,
        &XL,
    ],
    example: "wand=lightning",
    offers: |question, param, item| match (param, item) {
        ("monster" | "hp" | "depth" | "xl", _) => Property::Reflection.held(question),
        ("hero", "" | "reflection" | "half-spell-damage") => true,
        ("hero", _) => Property::protects(item, Wand::asked(question)),
        _ => true,
    },
    answer,
    ..Tool::CALCULATOR
};

fn fight(question: &Question) -> Result<Fight, Fault> {
    let mut zap = setup::zap(question)?;
    zap.by_monster = true;
    zap.misses = question.flag(&FIRST_ZAP);
    if zap.form == Form::Beam && zap.wand != Wand::Striking {
        zap.form = Form::Idle;
    }
    let usual = if zap.version >= Version::V500 { "gnome-leader" } else { "gnome-lord" };
    let zapper = if question.has(&ZAPPER) { question.text(&ZAPPER) } else { usual };
    duel::facing(question, zap, &duel::target(question, zapper))
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let fight = fight(question)?;
    let (zap, hero) = (&fight.zap, &fight.hero);
    let mut answer = Answer::measured(fight.measure(1));
    if zap.form == Form::Idle {
        answer.say(never_zapped(zap.wand, zap.version));
        super::zap_self::offer_wand_page(zap.wand, &mut answer);
    }
    if zap.form == Form::Idle || question.effort == Effort::Glance {
        return Ok(answer);
    }
    let reflects = zap.form == Form::Ray && hero.has(Property::Reflection);
    answer.say(match () {
        _ if zap.misses => "Its first zap misses.",
        _ if reflects => "You reflect it, unharmed.",
        _ if hero.resists(zap.wand) => "You resist it, unharmed.",
        _ if !hero.hit.possible() => "Your AC is too good for it ever to hit.",
        _ => "",
    });
    answer.say(danger::sentence(question, &answer.odds, "It", zap.wand == Wand::Death));
    danger::chart(question, zap.wand == Wand::Death, &mut answer);
    let rebounds = reflects && !zap.misses;
    let spread = if rebounds {
        unset::spread(question, &fight, &answer.odds, self::fight)
    } else {
        Spread::none(&answer.odds)
    };
    if rebounds {
        let outcome = explain::uncapital(outcome::sentence(&fight, &answer.odds, &spread, 1));
        answer.say(fill!("Coming back, the ray {}", outcome));
        super::zap::chart_monster(&fight, &mut answer);
        answer.assume(&ZAPPER, format::a(fight.foes[0].species.name));
    }
    inputs::restate(
        question,
        &mut answer,
        &DISTANCE,
        "one zap from {} squares away",
        "one zap from 1 square away",
    );
    if zap.form == Form::Ray {
        inputs::restate_wall_behind(
            question,
            &mut answer,
            "no wall behind you (one gives the ray a second pass)",
        );
        if zap.version >= Version::V500 && question.number(&DISTANCE) == 1 {
            answer.note("In 5.0.0 a monster next to you does not choose a ray wand.");
        }
    }
    explain::describe(question, &fight, duel::scene(question, &fight), &mut answer);
    spread.ask(&mut answer);
    Ok(answer)
}

fn never_zapped(wand: Wand, version: Version) -> &'static str {
    match wand {
        Wand::Teleportation if version >= Version::V500 => "It does no damage, but teleports you.",
        Wand::UndeadTurning if version >= Version::V500 => {
            "It does no damage, but revives any corpses that you carry."
        }
        Wand::Teleportation | Wand::Digging => {
            "Monsters never attack you with this wand; they use it to escape."
        }
        Wand::CreateMonster => "Monsters never zap this wand at you; they use it to summon help.",
        Wand::MakeInvisible | Wand::SpeedMonster | Wand::Polymorph => {
            "Monsters never zap this wand at you; they use it on themselves."
        }
        _ => "Monsters never zap this wand.",
    }
}
