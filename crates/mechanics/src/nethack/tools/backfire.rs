//! A cursed wand exploding in your hands.

use super::blast;
use crate::Game;
use crate::answer::{Answer, Error, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::counts::{CHARGES, Counts};
use crate::nethack::params::{self, GAMES};
use crate::param::{Choice, Choose, Decisive, Fault, One, Param};
use crate::text::format::{self, percent};
use strum::{IntoStaticStr, VariantArray};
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

impl Choose for Command {
    fn all(_: Game) -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn choice(self) -> Choice {
        Choice::new(self.into())
    }
}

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
        *charges::full(self.used.wand().unwrap_or(Wand::Light), self.version, false).end()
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
    let charges = input.charges();
    let engraves = matches!(input.used, Use::Engrave(_));
    let mut answer = Answer::measured(&odds);
    answer.watch(backfire.clone(), work);
    answer.assume(&CHARGES, format::plural(charges, "charge"));
    answer.cite(if engraves { "engrave.c:doengrave; read.c:wand_explode" } else { "zap.c:dozap, backfire" });
    if charges == CANCELLED {
        answer.say("A cancelled wand cannot explode, but using it turns it to dust.");
        return Ok(answer);
    }
    answer.say(if engraves { "Engraving with" } else { "Zapping" });
    let often = percent(odds.chance(ExplosionKey::Exploded)).often(markup::bad);
    answer.say(format!("a cursed wand makes it explode {often}."));
    let mut amount = format!("{} damage", format::extent(backfire.blast()));
    if !input.counts.is_given() {
        answer.ask_for(&CHARGES);
        let most = input.most_charges();
        let worst = Input { counts: Decisive::Given(Counts::of(most)), ..*input }.backfire().blast().max();
        answer.hazard(format!("More charges make a bigger blast: up to {worst} damage with {most}."));
        amount += " with [one charge](#charges)";
    }
    blast::warn(&mut answer, &odds, &amount, input.hp.given());
    explain(input, &mut answer);
    Ok(answer)
}

fn explain(input: &Input, answer: &mut Answer) {
    let charges = input.charges();
    answer.hazard("A wand that does not explode has its usual effect, which is not counted here.");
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
