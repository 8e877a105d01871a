//! The decision, and what can go wrong.

use super::{BOOK, Input};
use crate::answer::{Answer, Block, ChanceRange, Figure, Icon, Item, Spread, Tone, markup};
use crate::nethack::params::spell_page;
use crate::param::Target;
use crate::text::format::{self, plural};
use zapwise_odds::Odds;
use zapwise_rules::nethack::Property;
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::learning::{BLINDNESS, CONFUSION, Mishap, StudyKey, Warning};

/// A book that goes wrong no more often than this is worth reading in a quiet place.
const SELDOM: f64 = 0.2;

/// The odds of a reading, over whatever was not given.
type Readings = Spread<Odds<StudyKey>>;

pub fn goes_wrong(spread: &Readings) -> ChanceRange {
    spread.range(|odds| odds.get(StudyKey::Mishap).chance_of(Mishap::None).opposite())
}

pub fn headline(input: &Input, spread: &Readings, answer: &mut Answer) {
    let spell = input.spell;
    let learned = spread.range(|odds| odds.chance(StudyKey::Learned));
    let killed = spread.range(|odds| odds.chance(StudyKey::HeroKilled));
    let wrong = goes_wrong(spread);
    let fails = spread.range(|odds| odds.chance(StudyKey::BookLost)).high.possible();
    let learns = Figure::chance("You learn it", learned, Tone::Win);
    if input.properties.has(Property::Blind) {
        answer.decide("Wait until you see", [learns]);
        return answer.say("You cannot read a spellbook while you are blind.");
    }
    let decision = match spread.open.first().filter(|_| learned.varies()) {
        _ if input.properties.has(Property::Confused) => "Wait until unconfused".into(),
        _ if input.book == Beatitude::Cursed => "Uncurse it first".into(),
        _ if learned.low.certain() => "Read it".into(),
        Some(open) => format!("Give your {}", open.noun),
        None if killed.high.yes >= markup::DEADLY => "Don't read it yet".into(),
        None if wrong.high.yes <= SELDOM + f64::EPSILON || !fails => "Read it somewhere quiet".into(),
        None => "Bless it first".into(),
    };
    let reading = format::extent(&input.reader().reading_turns(spell.delay));
    let third = match (killed.high.possible(), fails) {
        (true, _) => Figure::chance("You die", killed, Tone::Death),
        (false, true) => Figure::text("Then you are helpless", spell.delay, Tone::Hurt).note("turns"),
        (false, false) => Figure::text("It takes", &reading, Tone::Neutral).note("turns"),
    };
    answer.decide(decision, [learns, Figure::chance("It goes wrong", wrong, Tone::Hurt), third]);
    answer.say(format!(
        "From {} book you learn {spell} {} of the time{}.",
        format::a(&input.book.to_string()),
        markup::good(learned.whole()),
        spread.depending(&[learned])
    ));
    let helpless = plural(spell.delay, "turn");
    if fails {
        let deaths =
            killed.high.possible().then(|| format!(", and you die {} in all", killed.often_deadly()));
        answer.say(format!("A failure leaves you helpless for {helpless}{}.", deaths.unwrap_or_default()));
        answer.hazard(format!(
            "Whatever finds you in those {helpless} can kill you, which these odds leave out. Lock yourself in first."
        ));
    } else {
        answer.say(format!("It takes {reading} turns, and you can stop and go on later."));
    }
    warn(input, spread, answer);
    answer.offer("Could I cast it?", Target::page("cast"));
    answer.offer("What it does", spell_page(spell));
    if input.hp.is_given() {
        answer.chart_hero_damage(StudyKey::HeroDamage, input.hp.given().filter(|_| killed.high.possible()));
    }
    answer.chart(StudyKey::Turns, "Turns until you can act");
}

fn warn(input: &Input, spread: &Readings, answer: &mut Answer) {
    let may = |mishap| spread.range(|odds| odds.get(StudyKey::Mishap).chance_of(mishap)).high.possible();
    if may(Mishap::Sleep) {
        answer.hazard(
            "A dull book can put you to sleep even if it is blessed. What finds you asleep is not counted.",
        );
    }
    if may(Mishap::Poison) && input.reader().damage(Mishap::Poison).is_some() {
        answer.hazard("Not counted: poison that would take your Strength below 3 costs hit points instead, and can kill.");
    }
    if input.book != Beatitude::Cursed {
        let cursed = markup::link("A cursed book", &Target::here().set(&BOOK, &Beatitude::Cursed));
        answer.hazard(format!(
            "{cursed} always goes wrong, and gives no warning. Test it on an altar if you are unsure."
        ));
    }
    let is_warned = |odds: &Odds<StudyKey>| odds.get(StudyKey::Warning).chance_of(Warning::None).opposite();
    if spread.range(is_warned).high.possible() {
        answer.note("As a Wizard you are warned first if it can fail, and saying no costs only a turn.");
    }
}

/// What a mishap is called, and what it does to this reader.
pub fn describe(mishap: Mishap, input: &Input) -> Option<(&'static str, String)> {
    let reader = input.reader();
    let damage = reader.damage(mishap).map(|damage| format::extent(&damage));
    Some(match (mishap, damage) {
        (Mishap::None, _) => return None,
        (Mishap::Sleep, _) => {
            ("Sleep", format!("For {} turns.", format::extent(&reader.sleep(input.spell.level))))
        }
        (Mishap::Teleport, _) => ("Teleport", "To anywhere on the level, where you lie helpless.".into()),
        (Mishap::Aggravate, _) => ("Monsters wake", "All over the level.".into()),
        (Mishap::Blind, _) => ("Blindness", format!("For {} turns.", format::bounds(&BLINDNESS))),
        (Mishap::Gold, _) => ("Gold vanishes", "All that is not in a bag.".into()),
        (Mishap::Confuse, _) => ("Confusion", format!("For {} turns.", format::bounds(&CONFUSION))),
        (Mishap::Poison, Some(damage)) => (
            "Contact poison",
            format!("{damage} damage, and {} Strength.", format::bounds(&reader.strength_lost())),
        ),
        (Mishap::Poison, None) => ("Contact poison", "Your gloves save you, but may corrode.".into()),
        (Mishap::Explode, Some(damage)) => ("Explosion", format!("{damage} damage, and the book is gone.")),
        (Mishap::Explode, None) => ("Explosion", "Magic resistance saves you, but not the book.".into()),
    })
}

pub fn mishaps(input: &Input, spread: &Readings, answer: &mut Answer) {
    let possible = Mishap::of_level(input.spell.level).iter().rev().chain(&[Mishap::Sleep]);
    let row = |&mishap: &Mishap| {
        let chance = spread.range(|odds| odds.get(StudyKey::Mishap).chance_of(mishap));
        let (title, detail) = describe(mishap, input).filter(|_| chance.high.possible())?;
        Some(Item {
            icon: Some(Icon::Warning),
            title: title.into(),
            detail: detail.into(),
            figure: Some(Figure::chance("of readings", chance, Tone::Hurt)),
            ..Item::default()
        })
    };
    let rows: Vec<Item> = possible.filter_map(row).collect();
    if !rows.is_empty() {
        let lost = spread.range(|odds| odds.chance(StudyKey::BookLost));
        answer
            .section("What can go wrong")
            .summarise(format!("The book is destroyed in {} of readings", lost.whole()))
            .add(Block::Rows(rows));
    }
}
