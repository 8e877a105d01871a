//! One wand at one mob in a corridor.

use super::risk;
use crate::answer::format::{self, often};
use crate::answer::{Answer, Scene, Table, corridor::check_wall, markup};
use crate::link::{Effort, Fault, Param, Question, Tool};
use crate::odds::{self, Dist, Measure, Shape};
use crate::remixed::corridor::{self, Corridor, Setup, cell};
use crate::remixed::params::{self, ARMOUR, DEEPEST, DEPTH, HERO_HP, LEVEL, RING};
use crate::remixed::{Mob, Wand, lingering};
use crate::{fill, texts};
use std::rc::Rc;

static WAND: Param = Param::one("wand", "Wand", Wand::ZAPPED).required();
static MOB: Param = Param::one("mob", "Mob", Mob::OPTIONS).default("rat");
static HP: Param =
    Param::number("hp", "Its HP", 1, 9_999).blank("full").help("Its current and its full hit points.");
static DISTANCE: Param = Param::number("distance", "Distance", 1, 63).default("2");
static WALL: Param = Param::number("wall", "Far wall", 2, 64)
    .blank("behind it")
    .decisive()
    .help("The wall's distance from you.");
static ZAPS: Param = Param::number("zaps", "Zaps", 1, 50).default("1");

pub static TOOL: Tool = Tool {
    slug: "zap",
    name: "Zap",
    title: "Zap a mob",
    summary: "Damage, the chance to kill and lasting effects of a wand on one mob.",
    params: &[&WAND, &LEVEL, &MOB, &HP, &ZAPS, &DISTANCE, &WALL, &HERO_HP, &ARMOUR, &DEPTH, &RING],
    example: "wand=firebolt&level=3&mob=crab",
    offers,
    answer,
    ..Tool::CALCULATOR
};

fn offers(question: &Question, param: &str, _: &str) -> bool {
    let setup = setup(question);
    match param {
        "wall" => matches!(setup.wand, Wand::Avalanche | Wand::Telekinesis),
        "hero-hp" => setup.endangers_hero(),
        "hero-armour" => setup.mob.bursts(),
        "depth" => setup.wand == Wand::Firebolt || setup.mob.hp_per_depth() > 0,
        _ => true,
    }
}

fn setup(question: &Question) -> Setup {
    let (mob, distance) = (Mob::named(question.text(&MOB)), question.number(&DISTANCE));
    Setup {
        wand: Wand::from_slug(question.text(&WAND)),
        level: params::level(question),
        mob,
        hp: question.optional(&HP).unwrap_or(mob.hp(question.number(&DEPTH))),
        distance,
        wall: question.optional(&WALL).unwrap_or(distance + 1),
        zaps: question.number(&ZAPS),
        hero_hp: question.number(&HERO_HP),
        hero_armour: question.number(&ARMOUR),
    }
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let setup = setup(question);
    check_wall(question, &WALL, setup.distance, "mob")?;
    let experiment = Rc::new(Corridor::new(setup));
    let (limit, trials) =
        if question.effort == Effort::Quick { (10_000, 1_000) } else { (1_000_000, 100_000) };
    let mut answer = Answer { odds: odds::measure_within(&*experiment, limit, trials), ..Answer::default() };
    answer.pending = question.effort == Effort::Quick && answer.odds.get("damage").trials > 0;
    answer.scene = Some(scene(&setup));
    let events = answer.watch(question, experiment);
    let dies = ["hero-killed", "killed"].map(|name| answer.odds.chance(name));
    if let Some(scene) = &mut answer.scene {
        scene.mark(&events);
        scene.cells.iter_mut().for_each(|cell| (cell.crossed, cell.dies) = (None, None));
        for (square, dies) in [0, setup.distance].into_iter().zip(dies) {
            scene.cells[usize::from(cell(square))].dies = dies.possible().then_some(dies);
        }
    }
    assume(&mut answer, question, &setup);
    answer.verdict = verdict(&answer, &setup);
    if let Some(chart) = answer.chart("damage", "Damage to the mob") {
        chart.threshold = Some((setup.hp, fill!("{} kills it", setup.hp)));
    }
    answer.chart("stun-turns", "Turns that it is stunned");
    linger(&mut answer, question, &setup);
    if question.effort > Effort::Glance {
        add_unknowns(&mut answer, question, &setup);
        explain(&mut answer, &setup);
    }
    Ok(answer)
}

fn scene(setup: &Setup) -> Scene {
    let Setup { distance, wall, .. } = *setup;
    let mut scene = Scene::new(wall + 2, 1, cell(0));
    scene.place(cell(-1), corridor::WALL, "wall", "");
    scene.place(cell(wall), corridor::WALL, "wall", "");
    scene.place(cell(distance), setup.mob.glyph(), &setup.mob.name(), "damage");
    scene.handle(&DISTANCE, Some(distance), 1, 1, if wall > distance + 1 { wall - 1 } else { 63 });
    if matches!(setup.wand, Wand::Avalanche | Wand::Telekinesis) {
        scene.handle(&WALL, Some(wall), 1, distance + 1, 64);
    }
    scene
}

fn assume(answer: &mut Answer, question: &Question, setup: &Setup) {
    risk::assume_wand(answer, question);
    answer.assume(
        &HP,
        fill!("{} with {}", format::a(&setup.mob.name()), format::plural(setup.hp, "hit point")),
    );
    answer.assume(&DISTANCE, format::plural(setup.distance, "square") + " away");
    if offers(question, WALL.name, "") {
        answer.assume(&WALL, fill!("a wall at {}", setup.wall));
    }
    if setup.zaps > 1 {
        answer.assume(&ZAPS, fill!("charges for {} zaps", setup.zaps));
        answer
            .hazard("Each zap takes a turn, and the mob's own moves and attacks in between are not counted.");
    }
    if setup.wand == Wand::Lightning {
        answer.hazard("Water doubles the damage, and other creatures can carry the arc back to you: [lay out the fight](lightning/).");
    }
    risk::name_special(answer, question, setup.mob);
}

/// What the zaps do to the mob.
fn verdict(answer: &Answer, setup: &Setup) -> String {
    let (odds, name) = (&answer.odds, setup.mob.name());
    let (damage, killed) = (odds.get("damage"), odds.chance("killed"));
    let mut sentences = Vec::new();
    if killed.possible() {
        sentences.push(fill!("Kills the {} {}.", &name, often(killed, markup::good)));
    } else if damage.max() > 0 {
        let dealt = format::range(damage.min(), damage.max());
        sentences.push(fill!(
            "Does [{}](*) damage to the {}, which has {} hit points.",
            dealt,
            &name,
            setup.hp
        ));
    }
    for (measure, template) in [
        ("frost-turns", "Freezes {} for [{} turns](+)."),
        ("slow-turns", "Slows {} for [{} turns](+)."),
        ("poison-turns", "Poisons {} for [{} turns](+)."),
        ("amok-turns", "Sends {} amok for [{} turns](+)."),
        ("teleported", "Teleports {} away."),
        ("pushed", "Pushes {} back by [{}](+)."),
        ("hero-moved", "Moves you towards {} by [{}](+)."),
    ] {
        let measure = odds.get(measure);
        let whom = match sentences.len() {
            0 => fill!("the {}", &name),
            _ => if killed.possible() { "a survivor" } else { "it" }.into(),
        };
        if measure.max() > 0 {
            sentences.push(fill!(template, whom, measure.label(measure.max())));
        }
    }
    if odds.chance("stun-turns").possible() {
        sentences.push(fill!("Leaves it stunned {}.", often(odds.chance("stun-turns"), markup::good)));
    }
    if sentences.is_empty() {
        let reason = match setup.wand {
            Wand::Avalanche => "is clear of the rocks, which fall by the far wall",
            Wand::Disintegration | Wand::Telekinesis if setup.distance >= Wand::reach(setup.level) => {
                "is too far away"
            }
            Wand::Blink => "is in your way",
            _ => "is immune",
        };
        return fill!("Does [nothing](!) to the {}: it {}.", name, reason);
    }
    sentences.join(" ")
}

/// Follows poison or burning over the turns after the last zap.
fn linger(answer: &mut Answer, question: &Question, setup: &Setup) {
    let (lost, depth) = (answer.odds.get("damage"), question.number(&DEPTH));
    let (trials, poisoned) = (lost.trials, answer.odds.get("poison-turns").max() / 100);
    let (after, cause, caveat) = if answer.odds.chance("burning").possible() {
        (
            lingering::burning(lost, setup.hp, depth),
            "Burning",
            "Water would put the fire out; the flames on its square, which could relight it, are not counted.",
        )
    } else {
        let after = lingering::poison(lost, setup.hp, poisoned, setup.mob.resists("poison"));
        (
            after,
            "Poison",
            "Poison is counted once a turn, starting now. A mob that has already moved this turn escapes the first hurt; a fast one suffers more.",
        )
    };
    let measure = |lost: &Dist| Measure { trials, ..Measure::new("final-damage", Shape::Whole, lost) };
    let Some(last) = after.last().map(measure) else { return };
    let mut table = Table::new("Turn|Dead by then|Mean damage");
    for (turn, lost) in after.iter().map(measure).enumerate() {
        table.row(texts![turn + 1, format::percent(lost.at_least(setup.hp)), format::mean(&lost)]);
    }
    let (dead, turns) = (last.at_least(setup.hp), format::plural(after.len() as i32, "turn"));
    answer.verdict += &if dead.possible() {
        fill!(" {} leaves it dead within {} {}.", cause, turns, often(dead, markup::good))
    } else {
        fill!(" {} brings the damage to [{}](*) in {}.", cause, format::range(last.min(), last.max()), turns)
    };
    answer.odds.measures.extend([Measure::flag("final-killed", dead), last]);
    answer.chart("final-damage", "Damage after the following turns");
    answer.section("The following turns").table(table);
    answer.hazard(caveat);
    if setup.mob.bursts() {
        answer.hazard("If it burns to death beside you later, that blast is not counted.");
    }
}

/// Adds the danger to the hero, and what hangs on inputs that were not given.
fn add_unknowns(answer: &mut Answer, question: &Question, setup: &Setup) {
    let hurt = answer.odds.chance("hero-damage");
    if hurt.possible() {
        // No one with this many hit points dies, so their damage is not cut short.
        let hardy = Corridor::new(Setup { hero_hp: 9_999, ..*setup });
        let worst = odds::measure_within(&hardy, 10_000, 2_000);
        let death = risk::of_death(answer, question, worst.get("hero-damage"));
        answer.verdict += &fill!(" It hurts you {}. {}", often(hurt, markup::bad), death);
    }
    let stunned = answer.odds.chance("hero-stun-turns");
    if stunned.possible() {
        answer.hazard(fill!("You are left stunned {}, for 2 to 6 turns.", often(stunned, markup::bad)));
    }
    if !question.has(&WALL) && offers(question, WALL.name, "") {
        answer.ask_for(&WALL);
        let harmless_from = match setup.wand {
            Wand::Avalanche => setup.distance + Wand::rockfall_radius(setup.level) + 2,
            _ => Wand::reach(setup.level) + 1,
        };
        answer.verdict += &fill!(
            " That is with the wall right behind it; with one at {} or beyond it takes no damage: [give the wall](#wall).",
            harmless_from
        );
    }
    let grows = setup.mob.hp_per_depth() > 0 && !question.has(&HP);
    if !grows && !answer.odds.chance("burning").possible() {
        return;
    }
    if question.has(&DEPTH) {
        return answer.assume(&DEPTH, fill!("depth {}", question.number(&DEPTH)));
    }
    let Ok(deep) = self::answer(&question.with(&DEPTH, DEEPEST)) else { return };
    let name = if deep.odds.get("final-killed").outcomes.is_empty() { "killed" } else { "final-killed" };
    answer.ask_for(&DEPTH);
    let dies = often(deep.odds.chance(name), markup::strong);
    answer.verdict +=
        &fill!(" That is at depth 1; at {} it dies {}: [give the depth](#depth).", DEEPEST, dies);
}

fn explain(answer: &mut Answer, setup: &Setup) {
    let Setup { wand, level, mob, .. } = *setup;
    let span = |dist: Dist| format::range(dist.min(), dist.max());
    answer.step("The wand", fill!("{} {}", wand.effect(), wand.details()), fill!("L = {}", level));
    if let Some(damage) = setup.damage() {
        let working = match wand {
            _ if mob.resists(wand.slug()) => "it resists, and takes from 0 to the roll".into(),
            Wand::Avalanche => fill!(
                "{} from the centre, within {}",
                format::plural(setup.steps_from_rocks()[1], "step"),
                Wand::rockfall_radius(level)
            ),
            _ => "no roll to hit, and no armour".into(),
        };
        answer.step("Each zap", working, span(damage));
    }
    if let Some(damage) = setup.side_damage() {
        let working = if mob.slug().ends_with("r-elemental") || wand == Wand::Icebolt {
            mob.special()
        } else {
            "once, on catching fire"
        };
        answer.step("And then", working, span(damage));
    }
    let class = wand.slug().split('-').map(format::capital).collect::<String>();
    answer.sources = fill!("WandOf{}.onZap, Char.damage", class);
}
