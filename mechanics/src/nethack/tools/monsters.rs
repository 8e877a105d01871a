//! The list of monsters, and a page for each with every wand ranked against it.

use crate::answer::format;
use crate::answer::{Answer, Table, markup};
use crate::link::spelling::ranked;
use crate::link::{Fault, Link, Question, Tool};
use crate::nethack::explain::{danger, outcome, threat};
use crate::nethack::monster::{Resistance, Species, Trait};
use crate::nethack::params::{DEPTH, MONSTER, XL};
use crate::nethack::setup::{duel, inputs::WAND};
use crate::nethack::{Version, Wand};
use crate::odds;
use crate::{fill, texts};

/// The chance of success, less the risk, from which the verdict recommends a wand.
const WORTH_TRYING: f64 = 0.2;

pub static LIST: Tool = Tool {
    slug: "monsters",
    name: "Monsters",
    title: "Monsters",
    summary: "Every monster's level, speed, AC, MR and resistances, and the wands that work on it.",
    answer: list,
    ..Tool::REFERENCE
};

pub static PAGE: Tool =
    Tool { title: "Monster", subject: Some(&MONSTER), params: &[&DEPTH, &XL], answer: page, ..LIST };

/// The resistances and traits that matter to a wand.
fn defences(species: &Species) -> String {
    let resistances = Resistance::ALL[..=Resistance::Magic as usize]
        .iter()
        .filter(|r| species.resists(**r))
        .map(|r| r.slug());
    let traits = [Trait::Reflects, Trait::Nonliving, Trait::Undead, Trait::Demon]
        .into_iter()
        .filter(|t| species.is(*t));
    resistances.chain(traits.map(Trait::slug)).collect::<Vec<_>>().join(", ")
}

fn list(question: &Question) -> Result<Answer, Fault> {
    let all = Species::all(Version::of(question));
    let mut answer =
        Answer::saying(fill!("{} monsters. Pick one to see every wand ranked against it.", all.len()));
    let mut table = Table::new("Monster|Level|Speed|AC|MR|Resists");
    for species in all {
        let name = markup::link(species.name, fill!("monsters/{}/", species.slug));
        let name = [markup::glyph(species.glyph), name].join(" ");
        table.row(texts![name, species.level, species.speed, species.ac, species.mr, defences(species)]);
    }
    answer.section("").table(table);
    answer.sources = "monst.c".into();
    Ok(answer)
}

fn page(question: &Question) -> Result<Answer, Fault> {
    let (version, slug) = (Version::of(question), question.text(&MONSTER));
    // With no depth or level given, the easiest and the hardest that it comes.
    let hardest = [(&DEPTH, 50), (&XL, 30)].iter().fold(question.clone(), |hardest, (param, end)| {
        if question.has(param) { hardest } else { hardest.with(param, *end) }
    });
    let [easy, hard] = [question, &hardest].map(|question| duel::target(question, slug));
    let species = &easy.species;
    let mut answer = Answer { title: format::capital(species.name), ..Answer::default() };
    let (mut rows, mut useless, mut name) = (Vec::new(), Vec::new(), String::new());
    for wand in Wand::of(version) {
        let fight = duel::fight(&question.with(&WAND, wand.slug()))?;
        let (zap, foe) = (&fight.zap, &fight.foes[0]);
        let (measure, deed) = (foe.goal(zap), outcome::deed(zap));
        let stops = !matches!(wand, Wand::SpeedMonster | Wand::MakeInvisible);
        let mut link = Link::new(question.game(), &super::zap::TOOL).with(&question.link.query());
        link.inputs.splice(..0, [(WAND.name.into(), wand.slug().into()), (MONSTER.name.into(), slug.into())]);
        let label = markup::link(wand.name(), ["/", &link.to_string()].concat());
        let best = odds::measure(&fight);
        let risk = danger::harm(&best);
        let warning = if risk.possible() {
            markup::bad(fill!("; hits you {}", format::percent(risk)))
        } else {
            String::new()
        };
        name = foe.title();
        if let Some(why) = outcome::futility(zap, foe, 1) {
            useless.push(fill!(
                "{}: {}{}",
                label,
                why.rsplit(": ").next().unwrap_or_default().trim_end_matches('.'),
                warning
            ));
            continue;
        }
        let worst = if easy.level == hard.level {
            best.clone()
        } else {
            odds::measure(&duel::fight(&hardest.with(&WAND, wand.slug()))?)
        };
        let (chance, damage) =
            (format::span(worst.chance(measure), best.chance(measure)), worst.get("damage"));
        let dealt = if foe.unresisted_damage().is_some() {
            fill!("; {} damage on average", format::mean(damage))
        } else {
            String::new()
        };
        let effect = fill!("{}{}{}", fill!(deed, "it"), dealt, warning);
        let rank = worst.chance(measure).yes + damage.mean() / 1e4 - risk.yes - if stops { 0.0 } else { 2.0 };
        rows.push((
            rank,
            ["killed", "sleep-turns"].contains(&measure) && rank >= WORTH_TRYING,
            vec![label, chance, effect],
        ));
    }
    let order = ranked(rows.len(), &|at| Some(-rows[at].0));
    let best: Vec<String> = order
        .iter()
        .filter(|&&at| rows[at].1)
        .take(3)
        .map(|&at| fill!("{} ({})", &rows[at].2[0], &rows[at].2[1]))
        .collect();
    answer.verdict = match best.len() {
        0 => fill!("No wand is likely to kill {} or put it to sleep with one safe zap.", name),
        _ => {
            fill!("To kill {} or put it to sleep with one zap, try {}.", name, format::list(&best, "or"))
        }
    };
    if easy.level != hard.level {
        for param in [&DEPTH, &XL].into_iter().filter(|param| !question.has(param)) {
            answer.ask_for(param);
        }
        answer.note("Its level grows with [depth](#depth) and [your level](#xl); give both for exact odds.");
    }
    answer.assumptions.push(
        "it is next to you, unhurt and in its usual armour, with no wall to send a ray back at you".into(),
    );
    if slug == "medusa" {
        answer.hazard("Her gaze turns you to stone unless you reflect it or are blind.");
    }
    let mut table = Table::new("Wand|Chance|One zap");
    table.rows = order.iter().map(|&at| rows[at].2.clone()).collect();
    answer.section("Every wand against it").table(table);

    let hp = format::range(
        species.hit_points(easy.level, version).min(),
        species.hit_points(hard.level, version).max(),
    );
    let mut table = Table::new("Symbol|Level|HP|Speed|AC|MR");
    table.row(texts![
        markup::glyph(species.glyph),
        format::range(easy.level, hard.level),
        hp,
        species.speed,
        species.ac,
        species.mr
    ]);
    let defences = defences(species);
    let template = "Resists: {}.\nAttacks: {}.\nIts dice can do up to {} in a turn.";
    let or_none = |text: &str| if text.len() < 2 { "none".to_string() } else { text.replace('-', " ") };
    let facts = fill!(
        template,
        or_none(&defences),
        or_none(species.attacks),
        threat::most_damage(species, hard.level)
    );
    answer.section("Statistics").table(table).list(&facts);
    answer.section("Wands that do nothing to it").list(&useless.join("\n"));
    answer.sources = "monst.c; makemon.c:adj_lev".into();
    Ok(answer)
}
