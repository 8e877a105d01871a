//! The hero zaps themself.

use crate::answer::{Answer, DEPENDING, Scene, Unknown, format};
use crate::fill;
use crate::link::{Fault, Question, Tool};
use crate::nethack::dice;
use crate::nethack::explain::danger;
use crate::nethack::explain::inputs;
use crate::nethack::items::{self, Hit};
use crate::nethack::params::{HERO, HERO_HP, Property, WAND, XL};
use crate::nethack::self_zap::{CON, SelfZap, damage, shock};
use crate::nethack::wand::Aim;
use crate::nethack::{Version, Wand};
use crate::odds;
use std::rc::Rc;

/// What polymorph depends on, at the safest and the most dangerous that a hero is likely to have.
static ENDS: [(Unknown, i32, i32); 3] = [
    ((&CON, "Constitution"), 18, 7),
    ((&HERO_HP, "hit points"), 100, danger::FRAIL),
    ((&XL, "level"), 10, 1),
];

pub static TOOL: Tool = Tool {
    slug: "zap-self",
    name: "Zap yourself",
    title: "Zap yourself",
    summary: "What each wand does when you zap yourself: damage, sleep, blindness and system shock.",
    params: &[&WAND, &HERO_HP, &CON, &XL, &HERO],
    example: "wand=polymorph",
    offers: |question, param, item| {
        let wand = Wand::asked(question);
        match (param, item) {
            ("con" | "xl", _) => wand == Wand::Polymorph,
            ("hero-hp", _) => wand == Wand::Polymorph || damage(wand).is_some(),
            ("hero", "half-physical-damage") => {
                damage(wand).is_some() && Version::of(question) > Version::V343
            }
            ("hero", _) if wand == Wand::Death => false,
            ("hero", "") => Property::against(wand).is_some(),
            ("hero", _) => Property::protects(item, wand),
            _ => true,
        }
    },
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let zap = Rc::new(SelfZap::of(question));
    let mut answer = Answer::of(question, zap.clone());
    if zap.wand == Wand::Polymorph {
        polymorph(question, &zap, &mut answer);
        answer.cite("polyself.c:polyself, newman");
    } else {
        verdict(question, &zap, &mut answer);
        explain(&zap, &mut answer);
        answer.cite("zap.c:zapyourself");
    }
    offer_wand_page(zap.wand, &mut answer);
    answer.scene.insert(Scene::new(1, 1, 0)).cells[0].dies = Some(answer.odds.chance("hero-killed"));
    Ok(answer)
}

pub(super) fn offer_wand_page(wand: Wand, answer: &mut Answer) {
    answer.note(fill!("[Everything that this wand does](wands/{}/)", wand.slug()));
}

fn verdict(question: &Question, zap: &SelfZap, answer: &mut Answer) {
    let outright = zap.wand == Wand::Death;
    answer.say(if zap.resists { "You resist it, unharmed." } else { "" });
    answer.say(danger::sentence(question, &answer.odds, "It", outright));
    if answer.verdict.is_empty() {
        let effect = effect(zap.wand, zap.version);
        match &zap.timer {
            Some((_, turns)) => answer.say(fill!(effect, turns.dist())),
            None => answer.say(effect),
        }
    }
    danger::chart(question, outright, answer);
    if outright {
        answer.note("Magic resistance and reflection are no help. Only a nonliving or demon form, or life saving, is.");
    } else if let Some(property) = Property::against(zap.wand) {
        inputs::state_property(question, answer, property);
    }
}

/// Its turns, its damage and the things that it destroys.
fn explain(zap: &SelfZap, answer: &mut Answer) {
    let SelfZap { wand, version, .. } = *zap;
    if let Some((name, roll)) = &zap.timer {
        answer.step("Turns", "evenly", roll.dist());
        // Sleep and blindness are charted as dangers.
        if !matches!(wand, Wand::Sleep | Wand::Lightning) {
            answer.chart(name, "Turns it lasts");
        }
    }
    let Some(dice) = damage(wand) else { return };
    if let Some(harm) = &zap.harm {
        answer.step("Damage", fill!("{}; it cannot miss or be reflected", dice), harm.dist());
    }
    if !items::at_risk(wand).is_empty() {
        let hit = Hit { version, wand, ray: false, damage: &dice.dist(), stacks: 1, worn: false };
        let template = "It can destroy things in your pack: {}. Each stack lost hurts you by up to {} more, \
            which these odds leave out.";
        answer.hazard(fill!(template, hit.in_words(), items::burst(wand)));
    }
}

fn polymorph(question: &Question, zap: &SelfZap, answer: &mut Answer) {
    let (mut safest, mut worst, mut missing) = (question.clone(), question.clone(), Vec::new());
    for &((param, name), safe, dangerous) in &ENDS {
        if !question.has(param) {
            (safest, worst) = (safest.with(param, safe), worst.with(param, dangerous));
            missing.push((param, name));
        }
    }
    let proviso = answer.ask_about(&missing, DEPENDING);
    let solve = |question| odds::measure(&SelfZap::of(question));
    let (safest, worst) = (solve(&safest), solve(&worst));
    let span = |name| format::span(safest.chance(name), worst.chance(name));
    let template = "System shock strikes [{}](!) of the time, and you die [{}](!) of the time{}.";
    answer.say(fill!(template, span("system-shock"), span("hero-killed"), proviso));
    let working =
        fill!("(19 − Constitution {})/20; it does {} damage and no more", zap.con, dice::SELF_SHOCK);
    answer.step("System shock", working, shock(zap.con));
    answer.step("Otherwise, a new you", "your level moves by up to 2, and below level 1 you die", zap.renews);
    answer.hazard(
        "A new form can burst your armour or drop your weapon. Polymorph control prevents the shock, as does \
         dragon armour, which makes you that dragon. Unchanging prevents the whole zap; magic resistance does \
         nothing.",
    );
    // A death costs every hit point, which makes no sense of a chart until they are known.
    if question.has(&HERO_HP)
        && let Some(chart) = answer.chart_damage("hero-damage", "Damage to you", None)
    {
        chart.note = fill!("at Constitution {}, level {}", zap.con, zap.xl);
    }
}

/// What a wand that does no damage does; `{}` is its turns.
fn effect(wand: Wand, version: Version) -> &'static str {
    match wand {
        Wand::Stasis => "Nobody can teleport on this level for {} turns.",
        _ if wand.aim() == Aim::None => {
            "This wand takes no direction: it has its usual effect and does you no damage."
        }
        Wand::MakeInvisible if version >= Version::V500 => "You are invisible for {} turns.",
        Wand::MakeInvisible => "You are invisible for good.",
        Wand::SpeedMonster if version >= Version::V500 => "You are very fast for {} turns.",
        Wand::SpeedMonster => "You are fast for good.",
        Wand::SlowMonster => "You [lose any speed](!) that does not come from boots.",
        Wand::Cancellation => "It [cancels everything in your pack](!), and returns you to your own form.",
        Wand::Teleportation => "You teleport, unless the level forbids it; the Amulet stops it 1 time in 3.",
        Wand::UndeadTurning => "Any corpses that you carry [come back to life](!). You are unharmed.",
        Wand::Probing => "It shows your level, hit points and AC.",
        Wand::Opening if version >= Version::V367 => {
            "It unlocks the boxes that you carry, and frees you from a trap or a ball and chain."
        }
        Wand::Locking if version >= Version::V367 => {
            "It locks the boxes that you carry, and closes a bear trap or web on you."
        }
        _ => "Nothing happens to you.",
    }
}
