//! A cursed wand exploding in your hands.

use super::blast::{self, Danger};
use crate::Game;
use crate::answer::{Answer, Error, Figure, Spread, Tone, Unknown, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::counts::{CHARGES, Counts};
use crate::nethack::params::{self, GAMES, HERO_HP};
use crate::nethack::subject;
use crate::param::{Decisive, Fault, One, Param, choose_variants};
use crate::text::format::{self, percent};
use strum::{IntoStaticStr, VariantArray};
use zapwise_odds::Odds;
use zapwise_rules::budget;
use zapwise_rules::nethack::charges::{self, BACKFIRES, CANCELLED};
use zapwise_rules::nethack::explosion::{Backfire, ExplosionKey, Holder, Use};
use zapwise_rules::nethack::{Properties, Version, Wand, wrest};

const USE: Param<One<Command>> = Param::one("use", "Use").since(Game::NetHack367);
const WAND: Param<One<Wand>> = params::WAND.help("It sets the dice when you engrave.");

pub static TOOL: Tool = Tool {
    slug: "backfire",
    name: "Backfire",
    title: "Use a cursed wand",
    summary: "The chance that a cursed wand explodes, and whether you survive it.",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Command {
    Zap,
    Engrave,
}

choose_variants!(Command);

#[derive(Clone, Copy, Debug)]
struct Input {
    version: Version,
    counts: Decisive<Counts>,
    used: Use,
    hp: Decisive<i32>,
    properties: Properties,
}

impl Input {
    fn charges(&self) -> i32 {
        self.counts.value().charges
    }

    fn backfire(&self) -> Backfire {
        let holder = Holder { hp: self.hp.value(), max_hp: self.hp.value(), properties: self.properties };
        Backfire::new(self.version, self.used, self.charges(), holder)
    }

    /// The most that the wand is likely to hold.
    fn most_charges(&self) -> i32 {
        // No kind of wand holds more than light.
        let wand = self.used.wand().unwrap_or(Wand::Light);
        *charges::full(wand, self.version, charges::asks_direction(wand, self.version).certain()).end()
    }
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let version = link.game().nethack()?;
    let counts = link.decisive(&CHARGES, Counts::of(1));
    let command = link.or(&USE, Command::Zap);
    let wand = link.optional(&WAND);
    let hp = params::hero_hp(link);
    let properties = blast::properties(link, version);
    link.show_if(command == Command::Engrave, &[&WAND]);
    let used = match (command, wand) {
        (Command::Zap, _) => Use::Zap(wand),
        (Command::Engrave, Some(wand)) => Use::Engrave(wand),
        (Command::Engrave, None) => {
            link.refuse(
                Fault::invalid("this is needed to engrave, because it sets the dice").about(WAND.name),
            );
            return None;
        }
    };
    Some(Input { version, counts, used, hp, properties })
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let backfire = input.backfire();
    let odds = work.measure(&backfire, budget::STANDARD)?;
    let mut answer = Answer::measured(&odds);
    let (doing, sources) = match input.used {
        Use::Zap(_) => ("Zapping", "zap.c:dozap, backfire"),
        Use::Engrave(_) => ("Engraving with", "engrave.c:doengrave; read.c:wand_explode"),
    };
    answer.title = format!("{doing} a cursed wand").into();
    subject::wand(&mut answer, input.used.wand(), "cursed");
    answer.assume(&CHARGES, format::plural(input.charges(), "charge"));
    answer.cite(sources);
    if input.charges() == CANCELLED {
        answer.decide(
            "Do not use it",
            [Figure::chance("It explodes", odds.chance(ExplosionKey::Exploded), Tone::Hurt)],
        );
        answer.say("A cancelled wand cannot explode, but using it turns it to dust.");
    } else {
        let ends = [Counts::of(input.most_charges())];
        let charges = Unknown::new(&CHARGES, "charges", input.counts, &ends, |input: &mut Input, counts| {
            input.counts = counts
        });
        let mut most_damage = backfire.blast().max();
        let solve = |input: &Input, _: &Odds<ExplosionKey>| {
            let fuller = input.backfire();
            most_damage = most_damage.max(fuller.blast().max());
            Ok(Some(work.measure(&fuller, budget::STANDARD)?))
        };
        let spread = Spread::over_one(input, odds, charges, solve)?;
        let danger = Danger::new(&spread, (!input.hp.is_given()).then_some((&HERO_HP, "HP")));
        if !input.counts.is_given() {
            answer.ask_for(&CHARGES);
        }
        headline(input, doing, &danger, &format::range(backfire.blast().min(), most_damage), &mut answer);
        danger.show(input.hp.given(), &mut answer);
        explain(input, &mut answer);
    }
    answer.watch(backfire, work);
    Ok(answer)
}

fn headline(input: &Input, doing: &str, danger: &Danger, damage: &str, answer: &mut Answer) {
    let blast = Figure::text("The blast does", damage, Tone::Hurt);
    let blast = blast.note(if input.counts.is_given() { "damage" } else { "damage, by its charges" });
    let decision = if danger.killed.high.possible() { "Uncurse it first" } else { "Use it if needed" };
    answer.decide(decision, [danger.exploded_figure().note("each use"), blast, danger.killed_figure()]);
    answer.headline.caution =
        Some("If it does not explode it has its usual effect, which is not counted here.".into());
    answer.say(format!("{doing} a cursed wand makes it explode {}.", danger.exploded.often(markup::bad)));
    answer.say(danger.sentence(&format!("{damage} damage")));
}

fn explain(input: &Input, answer: &mut Answer) {
    let charges = input.charges();
    if charges > 1 {
        let ever = percent(BACKFIRES.within(charges)).often(markup::bad);
        answer.note(format!("Using all {charges} charges, it explodes {ever}."));
    }
    if input.version == Version::V343 {
        answer.note("Engraving with a cursed wand is safe in this version.");
    }
    if charges == 0 {
        answer.step("A charge is wrested", "", percent(wrest::CHANCE));
    }
    answer.step("It explodes", "each use of a cursed wand", percent(BACKFIRES));
    answer.step("Blast", "a die for each charge, and one more", input.used.dice(charges));
}
