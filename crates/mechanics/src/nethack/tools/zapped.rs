//! A monster zaps the hero (`muse.c:use_offensive`).

use crate::Game;
use crate::answer::{Answer, Detail, Error, Figure, Tone, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::fight::describe::{chart_monster, describe, wall_at_back};
use crate::nethack::fight::forecast::{Forecast, Solved, goal_key};
use crate::nethack::fight::input::{Arena, DuelInput, FightInput, HeroInput};
use crate::nethack::fight::params::{HP, Opponent, WALL_BEHIND, WeaponName};
use crate::nethack::fight::risk::{Judgement, Risk};
use crate::nethack::fight::scene;
use crate::nethack::fight::words::{self, Futility, Goal};
use crate::nethack::pack::{self, PACK};
use crate::nethack::params::{self, DEPTH, GAMES, HERO, HERO_AC, MONSTER, USUAL_AC, WAND, XL, wand_page};
use crate::param::{Flag, Number, One, Param};
use crate::text::format::{self, capital};
use zapwise_rules::budget;
use zapwise_rules::nethack::fight::{Fight, MonsterStat};
use zapwise_rules::nethack::{DamageType, Form, Property, Species, Version, Wand, Zapper, items};

const DISTANCE: Param<Number> =
    Param::number("distance", "Distance", 1, 7).shared().help("Monsters zap from no farther.");
const ZAPPER: Param<One<&Species>> = MONSTER.label("Zapped by").blank("a gnome lord");
const FIRST_ZAP: Param<Flag> =
    Param::flag("first-zap", "Its first zap").since(Game::NetHack500).describes(&["monster"]).help(
        "It has never fired an attack wand, and was not made in the Castle, Ludios, Gehennom, Vlad's Tower, \
         the Quest or the Planes.",
    );
const USUAL_ZAPPER: &str = "gnome-lord";

pub static TOOL: Tool = Tool {
    slug: "zapped",
    name: "Zapped",
    title: "A monster zaps you",
    summary: "The odds when a monster zaps a wand at you, and what a reflected ray does to it.",
    example: "wand=lightning",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

fn read(link: &mut Reader<'_>) -> Option<FightInput> {
    let wand = link.required(&WAND);
    let distance = link.or(&DISTANCE, 1);
    let hero_hp = params::hero_hp(link);
    let ac = link.decisive(&HERO_AC, USUAL_AC);
    let properties = params::properties(link);
    let pack = pack::read(link);
    let wall_behind = link.optional(&WALL_BEHIND);
    let zapper = if link.or_default(&FIRST_ZAP) { Zapper::NoviceMonster } else { Zapper::Monster };
    let species = link.optional(&ZAPPER);
    let duel = DuelInput { distance, wall_behind, hp: link.optional(&HP), ..DuelInput::default() };
    let hero =
        HeroInput { ac, properties, pack, ..HeroInput::new(params::depth(link), params::xl(link), hero_hp) };

    link.show_if(properties.has(Property::Reflection), &[&ZAPPER, &HP, &DEPTH, &XL]);
    let (wand, version) = (wand?, link.game().nethack()?);
    let damage = DamageType::of_ray(wand);
    link.show_if(damage.and_then(items::burst).is_some(), &[&PACK]);
    link.show_choices_if(&HERO, |property| {
        matches!(property, Property::Reflection | Property::HalfSpellDamage)
            || Property::against(wand) == Some(property)
            || pack::guards(property, damage)
            || (property == Property::OnDrawbridge && wand == Wand::Striking)
    });
    let opponent = Opponent::Species(species.or_else(|| Species::find(version, USUAL_ZAPPER))?);
    Some(FightInput {
        zapper,
        ..FightInput::new(version, WeaponName::Wand(wand), hero, Arena::Duel(opponent, duel))
    })
}

fn answer(input: &FightInput, work: &mut Work) -> Result<Answer, Error> {
    let solved = Solved::new(input.fight(work)?, budget::FIGHT, work)?;
    let mut answer = Answer::measured(&solved.odds);
    let Some(duel) = input.duel().filter(|_| work.detail > Detail::Measures) else { return Ok(answer) };
    let zap = input.zap();
    let species = *solved.fight.monsters()[0].species();
    answer.title = format!("Zapped with {}", words::weapon(input)).into();
    answer.element = input.weapon.element();
    answer.headline.subject = Some(words::subject(&species, format!("Zaps you with {}", zap.weapon)));
    if let (Form::Idle, WeaponName::Wand(wand)) = (zap.form(), input.weapon) {
        explain_harmless(wand, input.version, &mut answer);
        return Ok(answer);
    }

    let reflected = zap.form() == Form::Ray && zap.hero.has(Property::Reflection) && !zap.always_misses();
    let forecast = if reflected { solved.forecast(input, work)? } else { solved.over_pack(input, work)? };
    let risk = Risk::of(input, &forecast);
    decide(input, &forecast, &risk, reflected, &mut answer);
    risk.chart(&forecast.usual, &mut answer);
    if reflected {
        report_rebound(&forecast, &mut answer);
    }

    let mut scene = scene::with_fates(input, &forecast, &risk);
    scene.handles.push(scene::monster_handle(duel, DISTANCE.syntax.max));
    answer.assume(&DISTANCE, format!("one zap from {} away", format::plural(duel.distance, "square")));
    if zap.form() == Form::Ray {
        scene.handles.push(scene::back_wall_handle(duel));
        let no_wall = || "no wall behind you (one gives the ray a second pass)".into();
        answer.assume(&WALL_BEHIND, duel.wall_behind.map_or_else(no_wall, wall_at_back));
        if input.version >= Version::V500 && duel.distance == 1 {
            answer.note("In 5.0.0 a monster next to you does not choose a ray wand.");
        }
    }
    if zap.is(Wand::Striking) {
        let footing = if zap.fells_bridge() {
            "you are on a drawbridge, which it destroys, hit or miss"
        } else {
            "no drawbridge under you (it would destroy one)"
        };
        answer.assume(&HERO, footing);
    }
    describe(input, &forecast, scene, &mut answer, work)?;
    forecast.ask(&mut answer);
    Ok(answer)
}

/// Why the hero comes to no harm: as a decision, and as what follows "A monster's wand of fire".
fn protection(fight: &Fight, risk: &Risk, reflected: bool) -> Option<(&'static str, &'static str)> {
    let hero = fight.hero_target();
    if fight.zap().fells_bridge() {
        Some(("Leave the bridge", "destroys the drawbridge under you"))
    } else if fight.zap().always_misses() {
        Some(("This one misses", "misses on its first zap"))
    } else if reflected {
        Some(("You reflect it", "is reflected, and does you no damage"))
    } else if hero.immunity().is_some() && risk.hurt.high.possible() {
        Some(("Bag your potions", "hurts you only by the potions that it destroys"))
    } else if hero.immunity().is_some() {
        Some(("You resist it", "does you no damage, as you resist it"))
    } else if !hero.hit_chance().possible() {
        Some(("It can't hit you", "never hits your AC"))
    } else {
        None
    }
}

fn decide(input: &FightInput, forecast: &Forecast, risk: &Risk, reflected: bool, answer: &mut Answer) {
    let wand = format!("A monster's wand of {}", words::weapon(input));
    let protection = protection(forecast.fight(), risk, reflected);
    let decision = match (risk.judge(0.0), protection) {
        (Judgement::TooRisky, _) => "Get out of line",
        (Judgement::DependsOnHp, _) => "Check your HP",
        (Judgement::Acceptable, Some((decision, _))) => decision,
        (Judgement::Acceptable, None) if risk.killed.high.possible() => "You should survive one",
        (Judgement::Acceptable, None) => "You can take one",
    };
    let subject = match protection {
        Some((_, clause)) => {
            answer.say(format!("{wand} {clause}."));
            "It"
        }
        None => &wand,
    };
    if let Some(sentence) = risk.sentence(subject) {
        answer.say(sentence);
    }
    let mut figures = risk.figures("by one zap");
    if figures.is_empty() {
        figures.push(Figure::chance("You are hurt", risk.hurt, Tone::Hurt));
    }
    if risk.blind.high.possible() {
        figures.push(Figure::chance("You are blinded", risk.blind, Tone::Hurt));
    }
    answer.decide(decision, figures);
    answer.headline.caution = risk.request(forecast).map(Into::into);
}

/// What the reflected ray does to its zapper.
fn report_rebound(forecast: &Forecast, answer: &mut Answer) {
    let monster = &forecast.fight().monsters()[0];
    let name = words::the(monster.species());
    let goal = Goal::against(monster);
    let chance = forecast.chance(goal_key(monster));
    let most = forecast.most(monster.key(MonsterStat::Damage));
    let blinds = forecast.usual.odds.find(MonsterStat::BlindTurns).is_some_and(|turns| turns.max() > 0);
    answer.say(match Futility::of(&monster.target) {
        Some(Futility { reason, .. }) => format!("Coming back, the ray does nothing to {name}: {reason}."),
        None if chance.high.possible() => {
            let often = markup::good(chance.whole());
            format!(
                "Coming back, it {} {often} of the time{}.",
                goal.deed(&name),
                forecast.fate_depending(&[chance])
            )
        }
        None if most > 0 => format!("Coming back, it cannot kill {name}: it does {most} at most."),
        None if blinds => format!("Coming back, it can only blind {name}."),
        None => format!("The ray runs out before it gets back to {name}."),
    });
    if answer.headline.figures.len() < 3 {
        let figure = Figure::chance(capital(format!("it {}", goal.result())), chance, goal.tone());
        answer.headline.figures.push(figure.note("by its own ray"));
    }
    chart_monster(&forecast.usual, answer);
    answer.assume(&ZAPPER, words::a(monster.species()));
}

fn explain_harmless(wand: Wand, version: Version, answer: &mut Answer) {
    let (decision, sentence) = match wand {
        Wand::Teleportation if version >= Version::V500 => {
            ("It teleports you", "It does no damage, but teleports you.")
        }
        Wand::UndeadTurning if version >= Version::V500 => {
            ("It revives corpses", "It does no damage, but revives any corpses that you carry.")
        }
        Wand::Teleportation | Wand::Digging => {
            ("It may escape", "Monsters never attack you with this wand; they use it to escape.")
        }
        Wand::CreateMonster => {
            ("It may summon help", "Monsters never zap this wand at you; they use it to summon help.")
        }
        Wand::MakeInvisible | Wand::SpeedMonster | Wand::Polymorph => {
            ("It zaps itself", "Monsters never zap this wand at you; they use it on themselves.")
        }
        _ => ("It won't use it", "Monsters never zap this wand."),
    };
    answer.decide(decision, []);
    answer.comparison.chances = Some(Vec::new());
    answer.say(sentence);
    answer.headline.caution = Some(sentence.into());
    let target = wand_page(wand);
    answer.offer("What the wand does", target);
}
