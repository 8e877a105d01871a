//! The hero zaps themself (`zap.c:zapyourself`).

use crate::answer::format::{self, fill};
use crate::answer::{Answer, Cell, Scene, markup};
use crate::link::{Fault, Param, Question, Tool};
use crate::nethack::dice::{self, D};
use crate::nethack::explain::danger;
use crate::nethack::items::{self, Hit};
use crate::nethack::monster::{Species, Trait};
use crate::nethack::params::{HERO, HERO_HP, Property, WAND, XL};
use crate::nethack::wand::Aim;
use crate::nethack::{Version, Wand};
use crate::odds::{self, Chance, Dice, Dist, Experiment, Glyph, Health, Roll, Value};
use std::rc::Rc;

pub static CON: Param = Param::number("con", "Constitution", 3, 25).default("10").decisive();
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

pub fn damage(wand: Wand) -> Option<D> {
    match wand {
        Wand::Fire | Wand::Cold | Wand::Lightning => Some(dice::SELF_BOLT),
        Wand::MagicMissile => Some(dice::SELF_MISSILE),
        Wand::Striking => Some(dice::STRIKING),
        _ => None,
    }
}

/// System shock's chance (`polyself.c:polyself`).
pub fn shock(con: i32) -> Chance {
    Chance::of(19 - con, 20)
}

struct SelfZap {
    wand: Wand,
    version: Version,
    resists: bool,
    hp: Roll,
    con: i32,
    xl: i32,
    harm: Option<Roll>,
    /// The measure of the timer that it sets, and the roll.
    timer: Option<(&'static str, Roll)>,
    /// Polymorph drawing a form of the hero's own race, or making a new man anyway.
    renews: Chance,
}

impl SelfZap {
    fn of(question: &Question) -> Self {
        let (wand, version, has) =
            (Wand::from_slug(question.text(&WAND)), Version::of(question), Property::bits(question));
        let resists =
            wand != Wand::Death && Property::against(wand).is_some_and(|property| property.among(has));
        let halved = i32::from(Property::HalfPhysicalDamage.among(has));
        let harm = match damage(wand) {
            Some(dice) if !resists => Some(dice.dist().map(&|damage| (damage + halved) >> halved)),
            _ => (wand == Wand::Polymorph).then(|| dice::SELF_SHOCK.dist()),
        };
        let turns = |(low, high)| Dist::uniform(low, high);
        let timer = match wand {
            Wand::Sleep if !resists => Some(("hero-sleep-turns", dice::SELF_SLEEP.dist())),
            Wand::Lightning => Some(("hero-blind-turns", dice::SELF_BLINDNESS.dist())),
            _ if version < Version::V500 => None,
            Wand::MakeInvisible => Some(("hero-invisible-turns", turns(dice::INVISIBLE_TURNS))),
            Wand::SpeedMonster => Some(("hero-fast-turns", turns(dice::FAST_TURNS))),
            Wand::Stasis => Some(("stasis-turns", turns(dice::STASIS_TURNS))),
            _ => None,
        };
        // The Keystone Kops are the only humans that can be drawn.
        let kops = Species::all(version)
            .iter()
            .filter(|s| s.glyph.symbol == 'K' && s.is(Trait::PolymorphForm))
            .count();
        Self {
            wand,
            version,
            resists,
            hp: Roll::constant(question.number(&HERO_HP)),
            con: question.number(&CON),
            xl: question.number(&XL),
            harm: harm.map(Roll::from),
            timer: timer.map(|(name, dist)| (name, dist.into())),
            renews: dice::NEW_SELF.or(Chance::of(kops as i32, Species::polymorph_forms(version))),
        }
    }

    fn message(&self) -> &'static str {
        match (self.wand, self.resists) {
            (Wand::Fire, false) => "You've set yourself afire!",
            (Wand::Fire, true) => "You feel rather warm.",
            (Wand::Cold, false) => "You imitate a popsicle!",
            (Wand::Cold, true) => "You feel a little chill.",
            (Wand::Lightning, false) => "You shock yourself!",
            (Wand::Lightning, true) => "You zap yourself, but seem unharmed.",
            (Wand::MagicMissile, false) => "Idiot!  You've shot yourself!",
            (Wand::MagicMissile, true) => "The missiles bounce!",
            (Wand::Striking, false) => "You bash yourself!",
            (Wand::Striking, true) => "Boing!",
            (Wand::Sleep, false) => "The sleep ray hits you!",
            (Wand::Sleep, true) => "You don't feel sleepy!",
            (Wand::Death, _) => "You irradiate yourself with pure energy!",
            (Wand::MakeInvisible, _) => "Gee!  All of a sudden, you can't see yourself.",
            (Wand::SpeedMonster, _) if self.version >= Version::V500 => {
                "You are suddenly moving much faster."
            }
            (Wand::SpeedMonster, _) => "You speed up.",
            (Wand::UndeadTurning, _) => "You shudder in dread.",
            _ => "",
        }
    }

    /// Returns whether the system shock struck (`polyself.c:polyself`, `newman`).
    fn polymorph(&self, health: &mut Health, dice: &mut Dice) -> bool {
        if dice.happens(shock(self.con)) {
            dice.say("You shudder for a moment.");
            return true;
        }
        if !dice.happens(self.renews) {
            dice.say("You turn into …!");
            return false;
        }
        let level = (self.xl + dice.between(-2, 2)).min(30);
        // In 3.4.3 the new maximum hit points are scaled, then moved by -9 to 9.
        let scaled = (self.hp.dist().min() - 10) * level / self.xl + 10;
        if level < 1 || (self.version == Version::V343 && dice.chance(10 - scaled, 19)) {
            dice.say("Your new form doesn't seem healthy enough to survive.");
            dice.kill(health);
        } else {
            dice.say("You feel like a new man!");
        }
        false
    }
}

impl Experiment for SelfZap {
    fn play(&self, dice: &mut Dice) {
        let mut health = dice.health(0, &self.hp);
        if !self.message().is_empty() {
            dice.say(self.message());
        }
        if self.wand == Wand::Lightning {
            dice.say("You are blinded by the flash!");
        }
        let harmed = self.wand != Wand::Polymorph || self.polymorph(&mut health, dice);
        if self.wand == Wand::Death {
            dice.say("You die.");
            dice.kill(&mut health);
        } else if self.harm.as_ref().is_some_and(|harm| harmed && dice.hurt(&mut health, harm)) {
            dice.say("You die...");
        }
        dice.report("hero-killed", health.is_dead());
        dice.report("hero-damage", Value::Damage(health));
        if self.wand == Wand::Polymorph {
            dice.report("system-shock", harmed);
        }
        if let Some((name, roll)) = &self.timer {
            dice.report(name, if health.is_dead() { Value::Whole(0) } else { Value::Roll(roll.clone()) });
        }
        for name in ["hero-sleep-turns", "hero-blind-turns"] {
            if self.timer.as_ref().is_none_or(|timer| timer.0 != name) {
                dice.report(name, 0);
            }
        }
    }
}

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
        _ => fill(
            effect(zap.wand, zap.version),
            &[&zap
                .timer
                .as_ref()
                .map_or(String::new(), |t| format::range(t.1.dist().min(), t.1.dist().max()))],
        ),
    };
    if let Some((name, roll)) = &zap.timer {
        answer.step("Turns", "evenly", &format::range(roll.dist().min(), roll.dist().max()));
        if !answer.charts.iter().any(|chart| chart.measure == *name) {
            answer.chart(name, "Turns it lasts");
        }
    }
    if let Some(property) = Property::against(zap.wand).filter(|_| !outright) {
        answer.assume(
            &HERO,
            &[if zap.resists { "" } else { "no " }, &property.slug().replace('-', " ")].concat(),
        );
    }
    if outright {
        answer.note("Magic resistance and reflection are no help. Only a nonliving or demon form, or life saving, is.");
    }
    if let Some(dice) = damage(zap.wand) {
        if let Some(harm) = &zap.harm {
            let working = fill("{}; it cannot miss or be reflected", &[&dice]);
            answer.step("Damage", &working, &format::range(harm.dist().min(), harm.dist().max()));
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
            answer.hazard(&fill(template, &[&hit.in_words(), &items::burst(zap.wand)]));
        }
    }
    answer.note(&markup::link("Everything that this wand does", &fill("wands/{}/", &[&zap.wand.slug()])));
    let you =
        Cell { dies: Some(answer.odds.chance("hero-killed")), ..Cell::new(Glyph::new('@', "white"), "you") };
    answer.scene = Some(Scene { width: 1, cells: vec![you], ..Scene::default() });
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
        corners = [0, 1].map(|at| corners[at].with(param, &values[at]));
        asked.push(markup::field(param, name));
        answer.ask_for(param);
    }
    let [safest, worst] = corners.map(|corner| odds::measure(&SelfZap::of(&corner)));
    let span = |name| markup::bad(&format::span(safest.chance(name), worst.chance(name)));
    let open = if asked.is_empty() {
        String::new()
    } else {
        [", depending on your ", &format::list(&asked, "and")].concat()
    };
    answer.step(
        "System shock",
        &fill("(19 − Constitution {})/20; it does {} damage and no more", &[&zap.con, &dice::SELF_SHOCK]),
        &format::percent(shock(zap.con)),
    );
    answer.step(
        "Otherwise, a new you",
        "your level moves by up to 2, and below level 1 you die",
        &format::percent(zap.renews),
    );
    answer.hazard("A new form can burst your armour or drop your weapon. Polymorph control prevents the shock, as does dragon armour, which makes you that dragon. Unchanging prevents the whole zap; magic resistance does nothing.");
    let shown = fill("at Constitution {}, level {}", &[&zap.con, &zap.xl]);
    // A death costs every hit point, which makes no sense of a chart until they are known.
    if question.has(&HERO_HP)
        && let Some(chart) = answer.chart("hero-damage", "Damage to you")
    {
        (chart.danger, chart.note) = (true, shown);
    }
    fill(
        "System shock strikes {} of the time, and you die {} of the time{}.",
        &[&span("system-shock"), &span("hero-killed"), &open],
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
