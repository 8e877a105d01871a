//! What a cursed book does.

use super::Input;
use crate::answer::{Answer, Block, Error, Figure, Icon, Item, Placement, Tone, Work};

use crate::gnollhack::params;
use crate::gnollhack::wording::{ask_for_hit_points, kills_you};
use crate::text::format;
use zapwise_odds::{Chance, Odds};
use zapwise_rules::budget;
use zapwise_rules::gnollhack::learning::{LearnKey, Mishap, Reading};
use zapwise_rules::gnollhack::{Beatitude, Spell};

/// Adds the chance that a cursed book kills.
pub fn weigh(
    answer: &mut Answer,
    input: &Input,
    reading: &Reading,
    usual: Odds<LearnKey>,
    work: &mut Work,
) -> Result<(), Error> {
    let spread = params::over_difficulty(input.difficulty, usual, |difficulty| {
        let mut reading = reading.clone();
        reading.difficulty = difficulty;
        Ok(work.measure(&reading, budget::STANDARD)?)
    })?;
    let (_, most) = spread.extent(|odds| odds.get(LearnKey::HeroDamage).max());
    if most == 0 {
        return Ok(());
    }
    let killed = spread.range(|odds| odds.chance(LearnKey::HeroKilled));
    let hurt =
        Figure::chance("It hurts you", spread.range(|odds| odds.chance(LearnKey::HeroDamage)), Tone::Hurt);
    answer.headline.figures.pop();
    answer.headline.figures.push(if killed.high.possible() {
        Figure::chance("You die", killed, Tone::Death)
    } else {
        hurt
    });
    if killed.high.possible() {
        answer.say(format!("It {}.", kills_you(killed, &spread)));
    }
    if input.hero_hp.is_none() {
        ask_for_hit_points(answer, most);
    }
    params::assume_difficulty(answer, reading.difficulty);
    answer.chart_hero_damage(LearnKey::HeroDamage, input.hero_hp);
    spread.ask(answer);
    Ok(())
}

fn describe(mishap: Mishap) -> &'static str {
    match mishap {
        Mishap::None => "does nothing",
        Mishap::Teleport => "teleports you",
        Mishap::Aggravate => "wakes the monsters of the level",
        Mishap::Blindness => "blinds you for 250 to 349 turns",
        Mishap::Gold => "takes your gold",
        Mishap::Confusion => "confuses you for 16 to 22 turns",
        Mishap::Poison => {
            "corrodes your gloves; without any, takes up to 6 Strength and up to 27 hit points, by difficulty"
        }
        Mishap::Explosion => "explodes for 2 × d10 + 5 damage, or up to 43 on the highest difficulty",
        Mishap::CurseItems => "curses some of your items",
    }
}

pub fn add_mishaps(answer: &mut Answer, spell: &Spell, book: Beatitude) {
    let mishaps = Mishap::of_cursed_book(spell);
    let each = Chance::of(1, mishaps.len() as i32);
    let row = |&mishap: &Mishap| Item {
        icon: Some(Icon::Warning),
        title: format!("It {}.", describe(mishap)).into(),
        figure: Some(Figure::chance("", each, Tone::Hurt)),
        ..Item::default()
    };
    let section = answer.section("If the book is cursed");
    section
        .add(Block::Rows(mishaps.iter().map(row).collect()))
        .text("It is lost half the time, and always if it explodes.");
    if book != Beatitude::Cursed {
        section.place(Placement::Folded).summarise(format::plural(mishaps.len() as i32, "mishap"));
    }
}
