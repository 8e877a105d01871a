//! A fight in words and on the scene, for `attack/` and `volley/`.

use super::duel::{self, *};
use crate::answer::{Answer, Scene, format, markup};
use crate::fill;
use crate::gnollhack::attack::{Damage, Element, Form};
use crate::gnollhack::fight::Fight;
use crate::gnollhack::monster::Trait;
use crate::gnollhack::params::{self, DIFFICULTY, HERO_HP, SKILL, XL};
use crate::gnollhack::spell::Skill;
use crate::link::{Effort, Fault, Param, Question};
use crate::odds::{self, Chance, Experiment, Glyph, Odds};
use std::rc::Rc;

/// The deepest level that an unknown depth may stand for.
const DEEPEST: i32 = 50;
/// A chance of death that leads the verdict whatever the monster's is.
const GRAVE: f64 = 0.25;
/// Replays and, failing those, trials for a full answer and for a quick one.
const WORK: [(u64, u32); 2] = [(600_000, 20_000), (10_000, 300)];

/// Makes the experiment that a question asks for.
pub type Setup = fn(&Question) -> Result<Rc<dyn Experiment>, Fault>;

/// The odds of a question, and of the ends of the ranges of its unset decisive inputs.
pub struct Spread(Vec<Odds>);

impl Spread {
    /// A flag's chance, as a range if it has one: `45% of the time`, `12% to 80% of the time`.
    pub fn often(&self, measure: &str, mark: fn(String) -> String) -> String {
        let (mut low, mut high) = (self.0[0].chance(measure), self.0[0].chance(measure));
        for chance in self.0.iter().map(|odds| odds.chance(measure)) {
            low = if (chance.yes, -chance.no) < (low.yes, -low.no) { chance } else { low };
            high = if (chance.yes, -chance.no) > (high.yes, -high.no) { chance } else { high };
        }
        match format::span(low, high) {
            span if span == format::percent(low) => format::often(low, mark),
            span => mark(span) + " of the time",
        }
    }

    fn most(&self, measure: &str) -> i32 {
        self.0.iter().fold(0, |most, odds| most.max(odds.get(measure).max()))
    }
}

/// Solves a fight and fills in all of its answer but the verdict.
pub fn solve(question: &Question, fight: &Fight, setup: Setup) -> Result<(Answer, Spread), Fault> {
    let experiment = setup(question)?;
    let (limit, trials) = WORK[usize::from(question.effort < Effort::Full)];
    let mut answer = Answer { odds: odds::measure_within(&*experiment, limit, trials), ..Answer::default() };

    let mut scene = scene(fight);
    scene.mark(&answer.watch(question, experiment));
    answer.scene = Some(scene);

    let harms = fight.attack.element.deals_damage();
    let wounds = harms && answer.odds.chance("damage").possible();
    let (rolled, spell) = (wounds && !question.has(&HP), fight.attack.wand().is_none());
    let grows =
        harms && spell && question.text(&SKILL) != "unskilled" && question.text(&SKILL) != "restricted";
    let mut ends = vec![question.clone(); 2];
    let deepest = DEEPEST.to_string();
    let ranges: [(&Param, bool, [&str; 2]); 3] = [
        (&DIFFICULTY, wounds, ["standard", "grand-master"]),
        (&DEPTH, rolled, ["1", &deepest]),
        (&XL, rolled || grows, ["1", "50"]),
    ];
    for (param, _, values) in ranges.iter().filter(|range| range.1 && !question.has(range.0)) {
        answer.ask_for(param);
        // Level raises your damage and its hit points alike, so it is tried both ways at each end.
        if param.name == XL.name {
            ends.extend([ends[1].clone(), ends[0].clone()]);
        }
        for (at, end) in ends.iter_mut().enumerate() {
            *end = end.with(param, values[at % 2]);
        }
    }
    let mut spread = vec![answer.odds.clone()];
    for end in ends.iter().filter(|_| !answer.unset.is_empty() && question.effort > Effort::Glance) {
        spread.push(odds::measure_within(&*setup(end)?, limit / 4, trials / 4));
    }
    answer.pending |=
        question.effort == Effort::Quick && spread.iter().any(|odds| odds.get("hero-hit").trials > 0);
    assume(&mut answer, question, fight);
    warn(&mut answer, question, fight);
    explain(&mut answer, question, fight);
    Ok((answer, Spread(spread)))
}

/// Ends a verdict with why nothing happens, the danger to the hero, and what is still to be given.
pub fn conclude(answer: &mut Answer, question: &Question, fight: &Fight, spread: &Spread) {
    let (attack, target) = (fight.attack, &fight.target);
    let rider = attack.element == Element::Disintegration && target.species.is(Trait::Rider);
    answer.verdict += match attack.form {
        _ if target.distance > attack.range + i32::from(attack.bursts()) => {
            " It is [out of reach](#distance)."
        }
        Form::Ray if target.reflects => " It reflects the ray.",
        Form::Ray if target.species.slug == "archon" => {
            " But that is without the shield of reflection that every Archon is made with, which [sends the ray back at you](!): [count it](?reflects=true)."
        }
        _ if target.spared || rider => " It is immune.",
        _ if target.distance == 1 && target.species.is(Trait::Explodes) => {
            " Its blast then [hits you](!), and is not counted here."
        }
        _ => "",
    };
    let mut asks = Vec::new();
    for param in
        [&DIFFICULTY, &DEPTH, &XL].into_iter().filter(|param| answer.unset.contains(&param.name.into()))
    {
        asks.push(markup::field(param, param.label.to_ascii_lowercase()));
    }
    let shown = match asks.is_empty() {
        true => String::new(),
        false => fill!(
            "For {} difficulty, depth {} and level {}",
            question.text(&DIFFICULTY),
            question.text(&DEPTH),
            question.text(&XL)
        ),
    };
    let mut harms = Vec::new();
    for (measure, harm) in [
        ("hero-damage", "hurts you "),
        ("hero-asleep", "puts you to sleep "),
        ("armour-lost", "destroys your shield or suit "),
        ("hero-killed", "kills you "),
    ] {
        if spread.most(measure) > 0 {
            harms.push([harm, &spread.often(measure, markup::bad)].concat());
        }
    }
    if !harms.is_empty() {
        let source = if attack.form == Form::Ray { "The ray comes back and" } else { "The burst" };
        let danger = fill!("{} {}.", source, harms.join(", and "));
        let grave = answer.odds.chance("hero-killed").yes > answer.odds.chance("killed").yes.min(GRAVE);
        let [first, second] = if grave { [&danger, &answer.verdict] } else { [&answer.verdict, &danger] };
        answer.verdict = fill!("{} {}", first, second);
    }
    let exposed = attack.form == Form::Ray && !(fight.hero.spared || fight.hero.reflects);
    let open = fight.wall.is_none() && (attack.range - 1) / 2 > target.distance;
    if attack.element.kills_outright() && exposed && open && harms.is_empty() {
        answer.verdict += " A [wall behind it](#wall) can send the ray back and [kill you](!).";
    }
    if spread.most("hero-damage") > 0 && !question.has(&HERO_HP) {
        answer.ask_for(&HERO_HP);
        let plea = " It can kill you at [{} hit points](!) or fewer: [give yours](#hero-hp).";
        answer.verdict += &fill!(plea, spread.most("hero-damage"));
    }
    if !asks.is_empty() {
        answer.verdict += &fill!(" For one figure, give {}.", format::list(&asks, "and"));
    }
    for (measure, title) in
        [("damage", "Damage to it"), ("sleep-turns", "Turns asleep"), ("hero-damage", "Damage to you")]
    {
        let danger = measure == "hero-damage";
        let hp =
            question.optional(if danger { &HERO_HP } else { &HP }).filter(|_| measure.ends_with("damage"));
        if let Some(chart) = answer.chart(measure, title) {
            (chart.danger, chart.note) = (danger, shown.clone());
            chart.threshold =
                hp.map(|hp| (hp, hp.to_string() + if danger { " kills you" } else { " kills it" }));
        }
    }
}

fn assume(answer: &mut Answer, question: &Question, fight: &Fight) {
    let (attack, ray) = (fight.attack, fight.attack.form == Form::Ray);
    let harms = attack.element.deals_damage();
    let exposed = answer.odds.chance("hero-hit").possible();
    let nearest = (attack.range - 1) / 2;
    let wall = match fight.wall {
        Some(_) => "a wall at {}".into(),
        None if nearest > fight.target.distance => {
            fill!("no wall within {} squares, as one can send the ray back", nearest)
        }
        None => "no wall".into(),
    };
    let distance = if fight.target.distance == 1 { "it is next to you" } else { "it is {} squares away" };
    let defences = if question.has(&HERO) { "you have {}" } else { "you have no defence" };
    let wand = attack.wand().is_some();
    for (param, matters, phrase) in [
        (&DIFFICULTY, harms, "{} difficulty"),
        (&HP, harms, if question.has(&HP) { "it has {} HP" } else { "its hit points are as rolled" }),
        (&DEPTH, harms && !question.has(&HP), "depth {}"),
        (&DISTANCE, true, distance),
        (&WALL, ray, &wall),
        (
            &WALL_BEHIND,
            exposed && ray,
            if fight.back_wall.is_some() { "a wall {} behind you" } else { "no wall behind you" },
        ),
        (&SKILL, true, if wand { "{} with wands" } else { "{} in its school" }),
        (&QUALITY, wand && harms, "a wand of {} quality"),
        (&XL, !wand || harms, "level {}"),
        (&DEX, ray, "Dexterity {}"),
        (&AC, ray, if question.has(&AC) { "its AC is {}" } else { "it wears nothing" }),
        (&HERO_AC, exposed && ray, "your AC {}"),
        (&HERO, exposed, defences),
    ] {
        if matters {
            params::assume(answer, question, param, phrase);
        }
    }
}

fn warn(answer: &mut Answer, question: &Question, fight: &Fight) {
    let (attack, species) = (fight.attack, fight.target.species);
    let (element, ray) = (attack.element, attack.form == Form::Ray);
    let struck = answer.odds.chance("hero-hit").possible();
    let soaks = struck && !(ray && fight.hero.reflects);

    let hazards = [
        (
            ray && !fight.target.reflects && species.is(Trait::Equipped) && species.slug != "archon",
            "It can be made with an item of reflection, which sends the ray back: [count one](?reflects=true).",
        ),
        (
            species.is(Trait::Explodes),
            "It explodes when it dies, for 4d6 times the difficulty's factor to all next to it.",
        ),
        (species.slug == "medusa", "Her gaze turns you to stone unless you are blind or reflect it."),
        (
            species.is(Trait::Rider),
            "A Rider rises from its corpse. Disintegration heals one, and death magic strengthens Death.",
        ),
        (species.is(Trait::Shapeshifter), "It may be in another form, with other defences."),
        (attack.form == Form::Circle, "It strikes pets and peaceful creatures around you just the same."),
        (species.is(Trait::LongWorm), "Its tail is not counted."),
        (ray && element == Element::Disintegration, "A shield or suit that it wears takes the hit instead."),
        (
            element == Element::Disintegration && attack.form == Form::Touch,
            "It does nothing to a peaceful monster.",
        ),
        (
            struck && ray && element == Element::Shock,
            "Lightning that reaches you can blind you, even if it misses.",
        ),
        (
            soaks && matches!(element, Element::Fire | Element::Cold | Element::Shock),
            "A hit can destroy things that you carry, for more damage.",
        ),
        (
            answer.odds.chance("hero-asleep").possible(),
            "You would sleep for 8 to 12 turns, with no saving throw.",
        ),
        (attack.wand().is_some(), "The wand is taken to be uncursed and charged. A cursed one can explode."),
        (fight.casts > 1, "Its own turns are left out: between your casts it may move, heal or fight back."),
    ];
    for (_, hazard) in hazards.iter().filter(|hazard| hazard.0) {
        answer.hazard(*hazard);
    }
    if struck && matches!(attack.form, Form::Aimed | Form::Swarm) && question.optional(&WALL) != Some(2) {
        answer.note(
            "This centres it on the monster. Centre it a square beyond to [stay out of it](?distance=2).",
        );
    }
}

fn explain(answer: &mut Answer, question: &Question, fight: &Fight) {
    let (attack, target) = (fight.attack, &fight.target);
    let (species, element, skill) = (target.species, attack.element, Skill::from_slug(question.text(&SKILL)));
    let (ray, exposed) = (attack.form == Form::Ray, answer.odds.chance("hero-hit").possible());
    let [dice, own_dice] = duel::dice(question, attack);
    let reach = match attack.form {
        Form::Ray => "each square costs 1, a hit 2 more, a bounce 1 more",
        _ if attack.bursts() => "it bursts over 3 by 3 squares, and never misses",
        _ => "it never misses",
    };
    answer.step("Range", reach, attack.range);
    if ray {
        let ac = question.optional(&AC).unwrap_or(species.ac);
        let working = fill!(
            "AC {}, {} for skill, Dexterity {}",
            ac,
            format::signed(attack.aim(skill)),
            question.text(&DEX)
        );
        answer.step("Each pass hits it", working, format::percent(target.hit[0]));
    }
    let (save, saves) = attack.saving_throw(species, skill);
    for (label, working, chance) in [
        ("It saves", ["by its ", save, ", against your skill"].concat(), saves),
        ("It halves the damage", "by its magic resistance".into(), attack.halved_by(species)),
        (
            "A pass hits you",
            ["AC ", question.text(&HERO_AC)].concat(),
            if ray && exposed { fight.hero.hit } else { Chance::NEVER },
        ),
    ] {
        if chance.possible() {
            answer.step(label, working, format::percent(chance));
        }
    }
    let mut scaled = |label, dice: Damage, factors: &[(f64, &str)]| {
        let (mut working, mut mean) = (dice.text(), dice.mean());
        for (divisor, reason) in factors.iter().filter(|factor| factor.0 != 1.0) {
            working += &fill!(", divided by {} for {}", format::decimal(*divisor, 4), *reason);
            mean /= divisor;
        }
        answer.step(label, working, format::decimal(mean, 1) + " on average");
    };
    if element == Element::Sleep {
        scaled("Turns asleep", dice, &[]);
    } else if element.deals_damage() {
        let toughness = params::difficulty(question).toughness();
        if !target.spared {
            scaled(
                "Damage per hit",
                dice,
                &[(1.0 / susceptibility(species, element), "its nature"), (toughness, "difficulty")],
            );
        }
        if let Some(divisor) = protection(question, element).filter(|_| exposed) {
            scaled("Damage to you", own_dice, &[(divisor, "resistance")]);
        }
        if !question.has(&HP) {
            let level = species.level_at(question.number(&DEPTH), question.number(&XL));
            let hp = species.hit_points(level);
            let working = fill!("level {}, Constitution {}", level, species.con);
            answer.step("Its hit points", working, format::range(hp.min(), hp.max()));
        }
    }
    let source = if ray {
        "dobuzz, zap_hit"
    } else if attack.form == Form::Circle {
        "zapnodir"
    } else {
        "bhitm"
    };
    let source = if attack.bursts() { "explode.c:explode".into() } else { ["zap.c:", source].concat() };
    answer.sources = source + "; zap.c:get_spell_damage; uhitm.c:adjust_damage";
}

fn scene(fight: &Fight) -> Scene {
    let (distance, reach) = (fight.target.distance, fight.attack.range + 1);
    let last = fight
        .wall
        .filter(|&wall| wall <= reach.max(distance + 1))
        .unwrap_or(reach.min(distance + 5).max(distance + 1));
    let mut scene = Scene::new(fight.origin + last + 1, 1, fight.cell(0));
    scene.place(fight.cell(distance), fight.target.species.glyph, fight.target.species.name, "damage");
    for wall in [fight.wall, fight.back_wall] {
        if let Some(wall) = wall.filter(|&wall| -fight.origin <= wall && wall <= last) {
            scene.place(fight.cell(wall), Glyph::new('|', "gray"), "wall", "");
        }
    }
    scene.handle(&DISTANCE, Some(distance), 1, 1, fight.wall.unwrap_or(80) - 1);
    if fight.attack.form == Form::Ray {
        scene.handle(&WALL, fight.wall, 1, distance + 1, 80);
        scene.handle(&WALL_BEHIND, fight.back_wall.map(|wall| -wall), -1, 1, 80);
    }
    scene
}
