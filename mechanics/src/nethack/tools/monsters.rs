//! The list of monsters, and a page for each with every wand ranked against it.

use super::ranking::Ranking;
use crate::answer::{Answer, Block, Table, format, markup};
use crate::link::{Fault, Question, Tool};
use crate::nethack::explain::{danger, outcome, threat, unset};
use crate::nethack::fight::{Fight, Foe};
use crate::nethack::monster::{Resistance, Species, Trait};
use crate::nethack::params::{DEPTH, MONSTER, XL};
use crate::nethack::setup::{duel, inputs::WAND};
use crate::nethack::{Version, Wand};
use crate::odds::{self, Odds};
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
    let mut words = Vec::new();
    for &resistance in Resistance::ALL {
        if species.resists(resistance) {
            words.push(resistance.slug());
        }
    }
    for &kind in &[Trait::Reflects, Trait::Nonliving, Trait::Undead, Trait::Demon] {
        if species.is(kind) {
            words.push(kind.slug());
        }
    }
    words.join(", ")
}

fn list(question: &Question) -> Result<Answer, Fault> {
    let all = Species::all(Version::of(question));
    let mut answer =
        Answer::saying(fill!("{} monsters. Pick one to see every wand ranked against it.", all.len()));
    let mut table = Table::new("Monster|Level|Speed|AC|MR|Resists");
    for species in all {
        let name = fill!("{} [{}](monsters/{}/)", markup::glyph(species.glyph), species.name, species.slug);
        table.row(texts![name, species.level, species.speed, species.ac, species.mr, defences(species)]);
    }
    answer.section("").table(table);
    answer.cite("monst.c");
    Ok(answer)
}

fn page(question: &Question) -> Result<Answer, Fault> {
    // With no depth or level given, it may be anything from the easiest to the hardest that it comes.
    let (mut hardest, mut missing) = (question.clone(), Vec::new());
    for &((param, name), end) in &unset::ENDS[..unset::WAND_ENDS] {
        if !question.has(param) {
            hardest = hardest.with(param, end);
            missing.push((param, name));
        }
    }
    let (mut answer, mut wands) = (Answer::saying(""), Wands::new());
    let fight = duel::fight(&question.with(&WAND, Wand::Nothing.slug()))?;
    let foe = &fight.foes[0];
    let top_level = foe.species.level_at(hardest.number(&DEPTH), hardest.number(&XL));
    let varies = top_level != foe.level;
    for &wand in &Wand::of(fight.version()) {
        wands.try_out(wand, question, varies.then_some(&hardest), &mut answer);
    }
    answer.title = format::capital(foe.species.name);
    answer.say(wands.verdict(foe));
    if varies {
        let note = answer
            .ask_about(&missing, "Its level grows with yours and with depth: give your {} for exact odds.");
        answer.note(note);
    }
    answer.assumptions.push(
        "it is next to you, unhurt and in its usual armour, with no wall to send a ray back at you".into(),
    );
    if foe.species.slug == "medusa" {
        answer.hazard("Her gaze turns you to stone unless you reflect it or are blind.");
    }
    answer.section("Every wand against it").table(wands.ranking.table);
    statistics(foe, top_level, fight.version(), &mut answer);
    answer.section("Wands that do nothing to it").add(Block::List(wands.useless));
    answer.cite("monst.c; makemon.c:adj_lev");
    Ok(answer)
}

/// What one zap of each wand does to a monster.
struct Wands {
    ranking: Ranking,
    /// Those that kill it or put it to sleep often enough to recommend.
    promising: Ranking,
    useless: Vec<String>,
}

impl Wands {
    fn new() -> Self {
        Self {
            ranking: Ranking::new("Wand|Chance|One zap"),
            promising: Ranking::new(""),
            useless: Vec::new(),
        }
    }

    fn try_out(&mut self, wand: Wand, easiest: &Question, hardest: Option<&Question>, answer: &mut Answer) {
        let Some((fight, best)) = &one_zap(easiest, wand) else { return };
        let (zap, foe, risk) = (&fight.zap, &fight.foes[0], danger::harm(best));
        let query = easiest.link.query();
        let template = if query.is_empty() {
            "[{}](zap/?wand={}&monster={})"
        } else {
            "[{}](zap/?wand={}&monster={}&{})"
        };
        let label = fill!(template, wand, wand.slug(), foe.species.slug, query);
        let warning = fill!(if risk.possible() { "[; hits you {}](!)" } else { "" }, risk);
        if outcome::lights_gremlin(zap, foe) {
            answer.note(outcome::LIGHT_HURTS);
        } else if let Some(reason) = outcome::obstacle(zap, foe) {
            self.useless.push(fill!("{}: {}{}", label, reason, warning));
        } else {
            let hardest = hardest.and_then(|hardest| one_zap(hardest, wand));
            let worst = hardest.as_ref().map_or(best, |hardest| &hardest.1);
            let (goal, damage) = (foe.goal(zap), worst.get("damage"));
            let chance = format::span(worst.chance(goal), best.chance(goal));
            let helps_it = matches!(wand, Wand::SpeedMonster | Wand::MakeInvisible);
            let score =
                worst.chance(goal).yes + damage.mean() / 1e4 - risk.yes - if helps_it { 2.0 } else { 0.0 };
            if matches!(goal, "killed" | "sleep-turns") && score >= WORTH_TRYING {
                self.promising.add(score, texts![fill!("{} ({})", &label, &chance)]);
            }
            let dealt = if foe.unresisted_damage().is_some() { "; {} damage on average" } else { "" };
            let effect =
                fill!("{}{}{}", fill!(outcome::deed(zap), "it"), fill!(dealt, format::mean(damage)), warning);
            self.ranking.add(score, texts![label, chance, effect]);
        }
    }

    fn verdict(&self, foe: &Foe) -> String {
        let mut best = Vec::new();
        for row in self.promising.table.rows.iter().take(3) {
            best.push(row[0].clone());
        }
        let template = if best.is_empty() {
            "No wand is likely to kill {} or put it to sleep with one safe zap."
        } else {
            "To kill {} or put it to sleep with one zap, try {}."
        };
        fill!(template, foe, format::list(&best, "or"))
    }
}

fn one_zap(question: &Question, wand: Wand) -> Option<(Fight, Odds)> {
    let fight = duel::fight(&question.with(&WAND, wand.slug())).ok()?;
    let odds = odds::measure(&fight);
    Some((fight, odds))
}

/// Its figures, from its own level up to `top_level`.
fn statistics(foe: &Foe, top_level: i32, version: Version, answer: &mut Answer) {
    let species = &foe.species;
    let (least, most) =
        (species.hit_points(foe.level, version).min(), species.hit_points(top_level, version).max());
    let mut table = Table::new("Symbol|Level|HP|Speed|AC|MR");
    table.row(texts![
        markup::glyph(species.glyph),
        format::range(foe.level, top_level),
        format::range(least, most),
        species.speed,
        species.ac,
        species.mr
    ]);
    let or_none = |text: &str| if text.len() < 2 { "none" } else { text }.replace('-', " ");
    let facts = fill!(
        "Resists: {}.\nAttacks: {}.\nIts dice can do up to {} in a turn.",
        or_none(&defences(species)),
        or_none(species.attacks),
        threat::most_damage(species, top_level)
    );
    answer.section("Statistics").table(table).list(&facts);
}
