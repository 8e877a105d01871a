//! One wand at one mob in a corridor.

mod later;
mod verdict;

use super::risk;
use crate::answer::corridor::check_wall;
use crate::answer::{Answer, Scene, append, format, markup};
use crate::link::{Effort, Fault, Param, Question, Tool};
use crate::odds;
use crate::remixed::corridor::{self, Corridor, Setup, cell};
use crate::remixed::params::{self, ARMOUR, DEEPEST, DEPTH, HERO_HP, LEVEL, RING};
use crate::remixed::{Mob, Wand};
use crate::{fill, pieces};
use std::rc::Rc;

static WAND: Param = Param::one("wand", "Wand", Wand::ZAPPED).required();
static MOB: Param = Param::one("mob", "Mob", Mob::OPTIONS).default("rat");
static HP: Param = Param::number("hp", "Its HP", 1, 9_999)
    .blank("full")
    .help("Its current and its full hit points.")
    .describes(&["mob"]);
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
    example: "wand=firebolt&mob=crab",
    offers,
    answer,
    ..Tool::CALCULATOR
};

fn offers(question: &Question, param: &str, _: &str) -> bool {
    let setup = setup(question);
    match param {
        "wall" => setup.wall_matters(),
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
    check_wall(question, &WALL, question.number(&DISTANCE), "mob")?;
    let mut answer = Answer::blank();
    write(&mut answer, question, &setup(question));
    Ok(answer)
}

fn write(answer: &mut Answer, question: &Question, setup: &Setup) {
    assume(answer, question, setup);
    let corridor = solve(answer, question, question.effort);
    let events = answer.watch(question, corridor);
    let scene = answer.scene.insert(scene(setup));
    scene.mark(&events);
    scene.cells.iter_mut().for_each(|cell| (cell.crossed, cell.dies) = (None, None));
    for &(square, measure) in &[(0, "hero-killed"), (setup.distance, "killed")] {
        if answer.odds.possible(measure) {
            scene.cells[usize::from(cell(square))].dies = Some(answer.odds.chance(measure));
        }
    }
    if question.effort > Effort::Glance {
        verdict::on_hero(answer, question, setup);
        add_unknowns(answer, question, setup);
        explain(answer, setup);
    }
}

/// Finds the odds, and tells what becomes of the mob.
fn solve(answer: &mut Answer, question: &Question, effort: Effort) -> Rc<Corridor> {
    let (corridor, quick) = (Rc::new(Corridor::new(&setup(question))), effort == Effort::Quick);
    let (limit, trials) = if quick { (10_000, 1_000) } else { (1_000_000, 100_000) };
    answer.odds = odds::measure_within(&*corridor, limit, trials);
    answer.pending = quick && answer.odds.get("damage").trials > 0;
    verdict::on_mob(answer, &corridor.setup);
    answer.chart_damage("damage", "Damage to the mob", Some(corridor.setup.hp));
    answer.chart("stun-turns", "Turns that it is stunned");
    later::follow(answer, &corridor.setup, question.number(&DEPTH));
    corridor
}

fn scene(setup: &Setup) -> Scene {
    let Setup { distance, wall, .. } = *setup;
    let mut scene = Scene::new(wall + 2, 1, cell(0));
    scene.place(cell(-1), corridor::WALL, "wall", "");
    scene.place(cell(wall), corridor::WALL, "wall", "");
    scene.place(cell(distance), setup.mob.glyph(), &setup.mob.name(), "damage");
    scene.handle(&DISTANCE, Some(distance), 1, 1, if wall > distance + 1 { wall - 1 } else { 63 });
    if setup.wall_matters() {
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
    answer.assume(&DISTANCE, fill!("{} away", format::plural(setup.distance, "square")));
    if setup.wall_matters() {
        answer.assume(&WALL, fill!("a wall at {}", setup.wall));
    }
    if setup.zaps > 1 {
        answer.restate(question, &ZAPS, "charges for {} zaps");
        answer
            .hazard("Each zap takes a turn, and the mob's own moves and attacks in between are not counted.");
    }
    if setup.wand == Wand::Lightning {
        answer.hazard("Water doubles the damage, and other creatures can carry the arc back to you: [lay out the fight](lightning/).");
    }
    risk::name_special(answer, question, setup.mob);
}

/// Adds what hangs on inputs that were not given.
fn add_unknowns(answer: &mut Answer, question: &Question, setup: &Setup) {
    if setup.wall_matters() && !question.has(&WALL) {
        answer.ask_for(&WALL);
        let harmless_from = match setup.wand {
            Wand::Avalanche => setup.distance + Wand::rockfall_radius(setup.level) + 2,
            _ => Wand::reach(setup.level) + 1,
        };
        let template = "That is with the wall right behind it; with one at {} or beyond it takes no damage: [give the wall](#wall).";
        answer.say(fill!(template, harmless_from));
    }
    let (grows, burns) =
        (setup.mob.hp_per_depth() > 0 && !question.has(&HP), answer.odds.possible("burning"));
    if (grows || burns) && risk::needs_depth(answer, question) {
        let mut deep = Answer::blank();
        solve(&mut deep, &question.with(&DEPTH, DEEPEST), question.effort);
        answer.pending |= deep.pending;
        let dies =
            deep.odds.chance(if deep.odds.possible("final-killed") { "final-killed" } else { "killed" });
        let template = "That is at depth 1; at {} it dies {}: [give the depth](#depth).";
        answer.say(fill!(template, DEEPEST, format::often(dies, markup::strong)));
    }
}

fn explain(answer: &mut Answer, setup: &Setup) {
    let Setup { wand, level, mob, .. } = *setup;
    answer.step("The wand", fill!("{} {}", wand.effect(), wand.details()), fill!("L = {}", level));
    if let Some(damage) = &setup.damage() {
        let working = match wand {
            _ if mob.resists(wand.slug()) => "it resists, and takes from 0 to the roll",
            Wand::Avalanche => "{} from the centre, within {}",
            _ => "no roll to hit, and no armour",
        };
        let steps = format::plural(setup.steps_from_rocks(setup.distance), "step");
        answer.step("Each zap", fill!(working, steps, Wand::rockfall_radius(level)), damage);
    }
    if let Some(damage) = &setup.side_damage() {
        let its_own = wand == Wand::Icebolt || mob.slug() == "water-elemental";
        answer.step("And then", if its_own { mob.special() } else { "once, on catching fire" }, damage);
    }
    answer.cite("WandOf");
    for &word in &pieces::split(wand.slug(), '-') {
        append(&mut answer.sources, "", format::capital(word));
    }
    answer.sources += ".onZap, Char.damage";
}
