//! The hero zaps themself.

use crate::answer::format;
use crate::answer::{Answer, Scene, markup};
use crate::fill;
use crate::link::{Fault, Param, Question, Tool};
use crate::nethack::dice;
use crate::nethack::explain::danger;
use crate::nethack::items::{self, Hit};
use crate::nethack::params::{HERO, HERO_HP, Property, WAND, XL};
use crate::nethack::self_zap::{CON, SelfZap, damage, shock};
use crate::nethack::wand::Aim;
use crate::nethack::{Version, Wand};
use crate::odds;
use std::rc::Rc;

/// The ends of the Constitution that a hero is likely to have.
const USUAL_CON: [i32; 2] = [18, 7];

pub static TOOL: Tool = Tool {
    slug: "zap-self",
    name: "Zap yourself",
    title: "Zap yourself",
    summary: "What each wand does when you zap yourself: damage, sleep, blindness and system shock.",
    params: &[&WAND, &HERO_HP, &CON, &XL, &HERO],
    example: "wand=polymorph&hero-hp=24&con=14&xl=4",
    offers: |question, param, item| {
        let wand = Wand::from_slug(question.text(&WAND));
        match (param, item) {
            ("con" | "xl", _) => wand == Wand::Polymorph,
            ("hero-hp", _) => wand == Wand::Polymorph || damage(wand).is_some(),
            ("hero", "half-physical-damage") => damage(wand).is_some(),
            ("hero", _) => {
                wand != Wand::Death
                    && Property::against(wand).is_some_and(|p| item.is_empty() || p.slug() == item)
            }
            _ => true,
        }
    },
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let zap = Rc::new(SelfZap::of(question));
    let mut answer = Answer::of(question, zap.clone());
    let outright = zap.wand == Wand::Death;
    let danger = danger::sentence(question, &answer.odds, "It", outright);
    if zap.wand != Wand::Polymorph {
        danger::chart(question, outright, &mut answer);
    }
    answer.verdict = match zap.wand {
        Wand::Polymorph => polymorph_verdict(question, &zap, &mut answer),
        _ if zap.resists => ["You resist it, unharmed. ", &danger].concat().trim().into(),
        _ if !danger.is_empty() => danger,
        _ => fill!(
            effect(zap.wand, zap.version),
            zap.timer.as_ref().map_or(String::new(), |t| format::range(t.1.dist().min(), t.1.dist().max()))
        ),
    };
    if let Some((name, roll)) = &zap.timer {
        answer.step("Turns", "evenly", format::range(roll.dist().min(), roll.dist().max()));
        if !answer.charts.iter().any(|chart| chart.measure == *name) {
            answer.chart(name, "Turns it lasts");
        }
    }
    if let Some(property) = Property::against(zap.wand).filter(|_| !outright) {
        answer.assume(
            &HERO,
            [if zap.resists { "" } else { "no " }, &property.slug().replace('-', " ")].concat(),
        );
    }
    if outright {
        answer.note("Magic resistance and reflection are no help. Only a nonliving or demon form, or life saving, is.");
    }
    if let Some(dice) = damage(zap.wand) {
        if let Some(harm) = &zap.harm {
            let working = fill!("{}; it cannot miss or be reflected", dice);
            answer.step("Damage", working, format::range(harm.dist().min(), harm.dist().max()));
        }
        let hit = Hit {
            version: zap.version,
            wand: zap.wand,
            ray: false,
            damage: &dice.dist(),
            stacks: 1,
            worn: false,
        };
        if !items::at_risk(zap.wand).is_empty() {
            let template = "It can destroy things in your pack: {}. Each stack lost hurts you by up to {} more, which these odds leave out.";
            answer.hazard(fill!(template, hit.in_words(), items::burst(zap.wand)));
        }
    }
    answer.note(markup::link("Everything that this wand does", fill!("wands/{}/", zap.wand.slug())));
    answer.scene.insert(Scene::new(1, 1, 0)).cells[0].dies = Some(answer.odds.chance("hero-killed"));
    answer.sources =
        if zap.wand == Wand::Polymorph { "polyself.c:polyself, newman" } else { "zap.c:zapyourself" }.into();
    Ok(answer)
}

fn polymorph_verdict(question: &Question, zap: &SelfZap, answer: &mut Answer) -> String {
    // Each missing input at its safest and at its most dangerous.
    let ends: [(&Param, &str, [i32; 2]); 3] =
        [(&CON, "Constitution", USUAL_CON), (&HERO_HP, "hit points", [100, 10]), (&XL, "level", [10, 1])];
    let (mut corners, mut asked) = ([question.clone(), question.clone()], Vec::new());
    for (param, name, values) in ends.iter().filter(|end| !question.has(end.0)) {
        corners = [0, 1].map(|at| corners[at].with(param, values[at]));
        asked.push(markup::field(param, *name));
        answer.ask_for(param);
    }
    let [safest, worst] = corners.map(|corner| odds::measure(&SelfZap::of(&corner)));
    let span = |name| markup::bad(format::span(safest.chance(name), worst.chance(name)));
    let open = if asked.is_empty() {
        String::new()
    } else {
        [", depending on your ", &format::list(&asked, "and")].concat()
    };
    answer.step(
        "System shock",
        fill!("(19 − Constitution {})/20; it does {} damage and no more", zap.con, dice::SELF_SHOCK),
        format::percent(shock(zap.con)),
    );
    answer.step(
        "Otherwise, a new you",
        "your level moves by up to 2, and below level 1 you die",
        format::percent(zap.renews),
    );
    answer.hazard("A new form can burst your armour or drop your weapon. Polymorph control prevents the shock, as does dragon armour, which makes you that dragon. Unchanging prevents the whole zap; magic resistance does nothing.");
    let shown = fill!("at Constitution {}, level {}", zap.con, zap.xl);
    // A death costs every hit point, which makes no sense of a chart until they are known.
    if question.has(&HERO_HP)
        && let Some(chart) = answer.chart("hero-damage", "Damage to you")
    {
        (chart.danger, chart.note) = (true, shown);
    }
    fill!(
        "System shock strikes {} of the time, and you die {} of the time{}.",
        span("system-shock"),
        span("hero-killed"),
        open
    )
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
