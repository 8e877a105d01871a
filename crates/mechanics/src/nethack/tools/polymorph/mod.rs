//! What a monster becomes when it is zapped with polymorph.

pub(super) mod forms;

use crate::answer::{
    Answer, ChanceRange, Creature, Detail, Error, Figure, Operator, Projectile, Scene, Side, Spread, Tone,
    Unknown, Work, markup,
};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::fight::params::LEVEL;
use crate::nethack::fight::words;
use crate::nethack::params::{DEPTH, GAMES, MONSTER, WAND, XL};
use crate::param::{Decisive, Element, Fault, Number, Param, Target};
use crate::text::format::{self, capital, percent, whole_percent};
use zapwise_odds::{Chance, Odds};
use zapwise_rules::nethack::dice::{BEAM_RANGE, SYSTEM_SHOCK, WAND_LEVEL};
use zapwise_rules::nethack::polymorph::{self, MonsterKey, MonsterPolymorph};
use zapwise_rules::nethack::{Hero, Resistance, Species, Trait, Version, Wand, Zap, effect};
use zapwise_rules::{Square, budget};

const ITS_LEVEL: Param<Number> = LEVEL.blank("its base level");
const ANY_DEPTH: Param<Number> = DEPTH.blank("any").advanced();
const ANY_XL: Param<Number> = XL.blank("any").advanced();

/// If no more of its new forms than this share are nastier, a zap is worth it.
const SELDOM: f64 = 0.2;
/// From this share on, it is not.
const USUALLY: f64 = 0.5;

pub static TOOL: Tool = Tool {
    slug: "polymorph",
    name: "Polymorph it",
    title: "Polymorph a monster",
    summary: "What a monster or pet turns into, and the chance that it is something worse.",
    example: "monster=soldier-ant",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

struct Input {
    version: Version,
    species: &'static Species,
    level: Option<i32>,
    depth: Option<i32>,
    xl: Option<i32>,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let species = link.required(&MONSTER);
    let level = link.optional(&ITS_LEVEL);
    let depth = link.optional(&ANY_DEPTH);
    let xl = link.optional(&ANY_XL);
    // Its level counts only in the resist roll.
    link.show_if(species.is_some_and(|species| species.mr > 0), &[&LEVEL, &DEPTH, &XL]);
    Some(Input { version: link.game().nethack()?, species: species?, level, depth, xl })
}

impl Input {
    /// Its level, with these for a depth or experience level that was not given.
    fn level_with(&self, depth: i32, xl: i32) -> i32 {
        self.level
            .unwrap_or_else(|| self.species.level_at(self.depth.unwrap_or(depth), self.xl.unwrap_or(xl)))
    }

    fn target(&self, level: i32) -> effect::Target {
        let zap = Zap::new(self.version, Hero::new(self.xl.unwrap_or(1), 1), Wand::Polymorph);
        effect::Target::new(zap, self.species.at_level(level))
    }
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let species = input.species;
    if polymorph::picks_its_own_forms(species) {
        let problem =
            format!("{} keeps changing into forms of its own, which are not counted", words::a(species));
        return Err(Fault::invalid(problem).about(MONSTER.name).offer("see the zap", zap_page()).into());
    }
    let level = input.level_with(species.level, 1);
    let target = input.target(level);
    let zap = MonsterPolymorph::new(target.clone());
    let usual = work.measure(&zap, budget::STANDARD)?;
    let mut answer = Answer::measured(&usual);
    if work.detail == Detail::Measures {
        return Ok(answer);
    }
    let extremes = [input.level_with(1, 1), input.level_with(DEPTH.syntax.max, XL.syntax.max)];
    let unknown =
        Unknown::new(&LEVEL, "level", Decisive::Assumed(level), &extremes, |level: &mut i32, end| {
            *level = end.value()
        });
    let solve = |&level: &i32, _: &Odds<MonsterKey>| {
        Ok(Some(work.measure(&MonsterPolymorph::new(input.target(level)), budget::STANDARD)?))
    };
    let spread = Spread::over_one(&level, usual, unknown.filter(|_| species.mr > 0), solve)?;
    answer.title = format!("Polymorphing {}", words::a(species)).into();
    answer.element = Element::Warp;
    answer.headline.subject = Some(words::subject(species, format!("difficulty {}", species.difficulty)));
    answer.comparison.chances = Some(vec![(MonsterKey::Nastier.to_string(), "it gets worse".into())]);
    headline(input, &spread, &mut answer);
    warn(species, changed(&spread.usual), &mut answer);
    explain(input, &target, &spread.usual, &mut answer);
    if changed(&spread.usual).possible() {
        forms::add(input.version, species, changed(&spread.usual), &mut answer);
    }
    answer.scene = Some(scene(species, &spread));
    answer.watch(zap, work);
    Ok(answer)
}

fn zap_page() -> Target {
    Target::page("zap").set(&WAND, &Wand::Polymorph)
}

fn changed(odds: &Odds<MonsterKey>) -> Chance {
    odds.chance(MonsterKey::Polymorphed)
}

fn unchanged(odds: &Odds<MonsterKey>) -> Chance {
    let changed = changed(odds);
    let killed = odds.chance(MonsterKey::Killed);
    Chance::weigh(changed.no - killed.yes, changed.yes + killed.yes)
}

fn headline(input: &Input, spread: &Spread<Odds<MonsterKey>>, answer: &mut Answer) {
    let species = input.species;
    let name = words::the(species);
    let nastier = spread.range(|odds| odds.chance(MonsterKey::Nastier));
    let milder = spread.range(|odds| {
        let stays = unchanged(odds);
        let worse = odds.chance(MonsterKey::Nastier);
        Chance::weigh(stays.no - worse.yes, stays.yes + worse.yes)
    });
    let unchanged = spread.range(unchanged);
    let dead = spread.range(|odds| odds.chance(MonsterKey::Killed));
    let changes = changed(&spread.usual);
    let stays = Figure::chance("It is unchanged", unchanged, Tone::Neutral);
    if !changes.possible() {
        answer
            .decide("Save the charge", [stays, Figure::chance("It dies", dead, Tone::Win).note("of shock")]);
        let reason = if species.resists(Resistance::Magic) {
            "has magic resistance, so polymorph does nothing"
        } else if species.is(Trait::FixedForm) {
            "never changes form"
        } else {
            "always resists at this level"
        };
        return answer.say(format!("{} {reason}.", capital(name)));
    }
    let decision = match spread.usual.chance(MonsterKey::Nastier).yes / changes.yes {
        USUALLY.. => "Don't polymorph it",
        SELDOM.. => "Only if desperate",
        _ if species.is(Trait::Shapeshifter) => "Only a brief help",
        _ if unchanged.low.yes >= USUALLY => "It usually resists",
        _ => "Worth a zap",
    };
    answer.decide(
        decision,
        [
            Figure::chance("It gets worse", nastier, Tone::Hurt).note("a higher difficulty"),
            Figure::chance("No worse, or dead", milder, Tone::Win),
            stays,
        ],
    );
    let zap = format!("One zap of {}", markup::tinted(Wand::Polymorph, Element::Warp));
    answer.say(match nastier.high.possible() {
        true => format!("{zap} makes {name} something worse {} of the time.", markup::bad(nastier.whole())),
        false => format!("{zap} never makes {name} anything worse."),
    });
    if dead.high.possible() {
        answer.say(format!("The shock kills it {} of the time.", markup::good(dead.whole())));
    }
    answer.offer("Several zaps", zap_page());
    ask_for_level(unchanged, answer);
}

fn ask_for_level(unchanged: ChanceRange, answer: &mut Answer) {
    if whole_percent(unchanged.low) != whole_percent(unchanged.high) {
        answer.ask_for(&LEVEL);
        let level = markup::field(&LEVEL, "its level");
        answer
            .note(format!("It resists more often at a higher level: give {level}, or your depth and level."));
    }
}

fn warn(species: &Species, changes: Chance, answer: &mut Answer) {
    let name = words::the(species);
    if species.has_stoning_gaze() {
        answer.hazard(format!("If {name} keeps her form she gazes at once, which can turn you to stone."));
    }
    if species.is(Trait::ExplodesOnDeath) {
        let counted = markup::link("counted here", &zap_page());
        answer.hazard(format!("If the shock kills it, it explodes. That is {counted}."));
    }
    if changes.possible() {
        answer.hazard("Whatever it becomes can attack at once, and these odds leave that out.");
    }

    if changes.possible() && !species.is(Trait::Shapeshifter) {
        answer.note(format!(
            "A pet stays tame. A zap that it does not resist kills it {} of the time, which costs you 1 Luck.",
            percent(SYSTEM_SHOCK)
        ));
    }
    if species.is(Trait::Shapeshifter) {
        answer
            .hazards
            .insert(0, "It only shifts shape: killed in that form, it rises again as itself.".into());
    }
    if species.is(Trait::Shapeshifter) && species.is(Trait::Unique) {
        answer.note(format!("While {name} holds the Candelabrum, he keeps his form."));
    }
}

fn explain(input: &Input, target: &effect::Target, odds: &Odds<MonsterKey>, answer: &mut Answer) {
    let species = input.species;
    let level = target.monster().level;
    answer.assume(&MONSTER, format!("it is in its own form, within {} squares", BEAM_RANGE.low));
    answer.cite("zap.c:bhitm; mon.c:newcham, select_newcham_form");
    let outfits = target.monster().outfits(input.version);
    let cloaked = Chance::tally(outfits.iter().map(|outfit| (outfit.magic_resistant, outfit.share())));
    if cloaked.possible() && !cloaked.certain() {
        answer.step("It is immune", "if it was made with a cloak of magic resistance", percent(cloaked));
    }
    if species.mr > 0 {
        answer.assume(&LEVEL, format!("it is level {level}"));
        let working = format!("MR {} / (100 + {WAND_LEVEL} − level {})", species.mr, target.defence_level());
        answer.step("It resists", working, percent(target.resist_chance()));
    }
    let changes = changed(odds);
    if !changes.possible() {
        return;
    }
    if !species.is(Trait::Shapeshifter) {
        answer.step(
            "System shock",
            "unless it resists; it dies, and leaves no corpse",
            percent(SYSTEM_SHOCK),
        );
    }
    let forms = polymorph::new_forms(input.version, species);
    let worse = Chance::tally(forms.iter().map(|&(form, chance)| (form.is_nastier_than(species), chance)));
    let count = forms.iter().filter(|(form, _)| form.is_nastier_than(species)).count();
    let working = format!(
        "{count} of its {} are above difficulty {}, at any depth",
        format::plural(forms.len() as i32, "new form"),
        species.difficulty
    );
    answer.step("A new form is worse", working, percent(worse));
    answer.term(None, Figure::chance("It changes", changes, Tone::Neutral));
    answer.term(Some(Operator::Times), Figure::chance("The form is worse", worse, Tone::Neutral));
    let nastier = Figure::chance("It gets worse", odds.chance(MonsterKey::Nastier), Tone::Hurt);
    answer.term(Some(Operator::Equals), nastier);
}

fn scene(species: &Species, spread: &Spread<Odds<MonsterKey>>) -> Scene {
    let id = MonsterPolymorph::MONSTER;
    let square = MonsterPolymorph::SQUARE;
    let monster = Creature {
        fate: Some(Figure::chance("changes", spread.range(changed), Tone::Neutral)),
        ..Creature::new(id, square, species.name, Some(species.glyph), Side::Hostile)
    };
    Scene { projectile: Projectile::Beam, ..Scene::row(2, vec![Creature::hero(Square::default()), monster]) }
}
