//! The steps to the chance, what would raise it, and other books.

use super::report::{describe, goes_wrong};
use super::{BOOK, Input};
use crate::answer::{Answer, Block, Cell, Error, Figure, Item, Operator, Spread, Table, Tone, Work};
use crate::nethack::caster::INT;
use crate::nethack::params::{HERO, XL};
use crate::param::{Decisive, Target};
use crate::text::format::{self, count, percent, plural};
use itertools::Itertools;
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::learning::{self, MEMORY, Mishap, Reader, SURE, StudyKey};
use zapwise_rules::nethack::{Property, Spell};

/// What would make an uncursed book surer.
pub fn remedies(input: &Input, work: &mut Work, answer: &mut Answer) -> Result<(), Error> {
    let reader = input.reader();
    let level = input.spell.level;
    let is_able = !reader.properties.has(Property::Confused) && !reader.properties.has(Property::Blind);
    if !is_able || reader.passes(level, input.book).certain() {
        return Ok(());
    }
    let with_book =
        |title: &str, book| (title.to_owned(), Input { book, ..*input }, Target::here().set(&BOOK, &book));
    let mut options = vec![with_book("Bless it", Beatitude::Blessed)];
    if input.book == Beatitude::Cursed {
        options.push(with_book("Uncurse it", Beatitude::Uncursed));
    } else {
        let is_sure = |&xl: &i32| Reader { xl, ..reader }.passes(level, input.book).certain();
        if let Some(xl) = (reader.xl..=XL.syntax.max).find(is_sure).filter(|_| input.int.is_given()) {
            let later = Input { xl: Decisive::Given(xl), ..*input };
            options.push((format!("Wait until level {xl}"), later, Target::here().set(&XL, &xl)));
        }
        if !reader.properties.has(Property::Lenses) {
            let worn = reader.properties.iter().chain([Property::Lenses]).collect_vec();
            let target = Target::here().set(&HERO, &worn);
            options.push((
                "Put on lenses".into(),
                Input { properties: worn.into_iter().collect(), ..*input },
                target,
            ));
        }
    }
    let row = |(title, input, target): (String, Input, Target)| {
        let spread = input.spread(work)?;
        let learned = spread.range(|odds| odds.chance(StudyKey::Learned));
        Ok(Item {
            title: title.into(),
            figure: Some(Figure::chance("you learn it", learned, Tone::Win)),
            bar: vec![(Tone::Win, learned.low.yes), (Tone::Hurt, goes_wrong(&spread).low.yes)],
            target: Some(target),
            ..Item::default()
        })
    };
    let rows = options.into_iter().map(row).collect::<Result<_, Error>>()?;
    answer.section("What would help").add(Block::Rows(rows));
    Ok(())
}

/// An unknown book's price gives its level.
pub fn by_price(input: &Input, answer: &mut Answer) {
    let readers = Spread::over_all(input, input.unknown_ability(), Input::reader);
    let mut table = Table::new(["Base price", "Level", "You learn it", "Helpless", "Adds the risk of"]);
    let levels = Spell::all(input.version).sorted_by_key(|spell| spell.level).chunk_by(|spell| spell.level);
    for (level, spells) in &levels {
        let spells = spells.collect_vec();

        let (least, most) = spells.iter().map(|spell| spell.delay).minmax().into_option().unwrap_or_default();
        let added = Mishap::of_level(level).last().and_then(|&mishap| describe(mishap, input));
        table.row([
            spells[0].price().into(),
            level.into(),
            readers.range(|reader| reader.passes(level, Beatitude::Uncursed)).into(),
            Cell::worded(format::range(least, most), most),
            added.map(|(name, _)| name).unwrap_or_default().into(),
        ]);
    }
    answer
        .section("A book that you don't know")
        .summarise("If it is uncursed. Helpless turns follow a failure")
        .table(table);
}

pub fn explain(input: &Input, answer: &mut Answer) {
    let reader = input.reader();
    let spell = input.spell;
    let passes = reader.passes(spell.level, input.book);
    answer.cite("spell.c:study_book, cursed_book, learn");
    answer.assume(
        &BOOK,
        format!("{} book of a spell that you do not know", format::a(&input.book.to_string())),
    );
    if input.dull {
        answer.step("You doze off", format!("d25 above Wisdom {}", reader.wis), percent(reader.dozes()));
    }
    if input.book == Beatitude::Uncursed {
        let ability = reader.ability(spell.level);
        let lenses = if reader.properties.has(Property::Lenses) { " + lenses 2" } else { "" };
        let working = format!(
            "Intelligence {} + 4 + your level {} / 2 − 2 × spell level {}{lenses}",
            reader.int, reader.xl, spell.level
        );
        answer.step("Ability", working, ability);
        answer.step("You get through it", format!("ability {ability} / {SURE}"), percent(passes));
        if let Some((int, xl)) = input.int.given().zip(input.xl.given()) {
            answer.assume(&INT, format!("Intelligence {int}"));
            answer.assume(&XL, format!("level {xl}"));
            if (0..=SURE).contains(&ability) {
                answer.term(None, Figure::text("Ability", ability, Tone::Neutral));
                answer.term(Some(Operator::Over), Figure::text("Out of", SURE, Tone::Neutral));
                answer.term(Some(Operator::Equals), Figure::chance("You get through it", passes, Tone::Win));
            }
        }
    }
    if !passes.certain() {
        let working = format!(
            "one of the first {}, evenly; the book crumbles 1 time in 3",
            plural(spell.level, "mishap")
        );
        answer.step("Otherwise", working, percent(passes.opposite()));
    }
    let renewal = match learning::refreshes_within(input.version) {
        Some(turns) => format!("once {} or fewer are left", count(turns)),
        None => "at any time".into(),
    };
    answer.note(format!(
        "You remember a spell for {}. Reading again renews it {renewal}, with the same risks.",
        plural(MEMORY, "turn")
    ));
}
