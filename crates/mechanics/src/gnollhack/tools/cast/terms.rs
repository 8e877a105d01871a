//! The terms that add up to the chance of a spell.

use crate::answer::{Answer, Block, Figure, Operator, Table, Tone};
use crate::gnollhack::choices::words;
use crate::text::format;
use itertools::Itertools;
use zapwise_odds::Chance;
use zapwise_rules::gnollhack::{Caster, SpellKind, Terms};

/// Adds the signed terms, and how far their sum lies beyond 0 or 100.
pub fn explain(answer: &mut Answer, caster: &Caster, kind: SpellKind) {
    let terms = caster.terms(kind);
    let own = [
        ("Base".into(), terms.base),
        (format!("Spell level {}", kind.level), terms.spell_level),
        (
            format!("{} {}", caster.best_attribute(kind.school), caster.best_score(kind.school)),
            terms.attribute,
        ),
        (format!("Skill: {}", words(caster.skill)), terms.skill),
        (format!("Your level {}", caster.xl), terms.xl),
        ("Other bonus".into(), terms.other.bonus),
        ("Other penalty".into(), terms.other.penalty),
    ];
    let items = caster
        .outfit
        .iter()
        .map(|&worn| (format::capital(worn.item.name), caster.item_terms(worn, kind.school).net()));
    let waterfall = own.into_iter().chain(items).filter(|&(_, value)| value != 0).collect();

    let mut total = match terms.sum() {
        sum @ ..0 => format!("The sum is {sum}: the first {} points that you gain change nothing.", -sum),
        sum @ 101.. => format!("The sum is {sum}: you could lose {} points and still never fail.", sum - 100),
        sum => format!("The sum is {sum}, which is your chance in percent."),
    };
    if !kind.school.is_somatic() {
        total += " Armour does not hinder this school.";
    }
    if (0..=100).contains(&terms.sum()) {
        add_formula(answer, terms);
    }
    answer.step(
        "Chance",
        "the sum of the terms, held to 0 to 100",
        format!("{}%", caster.success_percent(kind)),
    );
    answer.section("What adds up").add(Block::Waterfall(waterfall)).text(total);
}

/// The same sum in a line, for one that is not clamped.
fn add_formula(answer: &mut Answer, terms: Terms) {
    let penalty = terms.outfit.penalty + terms.other.penalty;
    let spell = terms.base + terms.spell_level;
    answer.term(None, Figure::text("You", terms.sum() - spell - penalty, Tone::Neutral));
    answer.term(Some(Operator::Minus), Figure::text("The spell", -spell, Tone::Neutral));
    if penalty < 0 {
        answer.term(Some(Operator::Minus), Figure::text("Armour", -penalty, Tone::Hurt));
    }
    answer.term(Some(Operator::Equals), Figure::chance("It works", Chance::of(terms.sum(), 100), Tone::Win));
}

/// A row for the same caster in each outfit.
pub fn side_by_side(casters: [&Caster; 2], kind: SpellKind) -> Table {
    let mut table = Table::new(["Outfit", "Attribute", "Item bonus", "Armour", "Chance"]);
    for caster in casters {
        let terms = caster.terms(kind);
        let names = match caster.outfit.as_slice() {
            [] => "nothing".into(),
            outfit => outfit.iter().map(|worn| worn.item.name).join(", "),
        };
        table.row([
            names.into(),
            caster.best_score(kind.school).into(),
            terms.outfit.bonus.into(),
            terms.outfit.penalty.into(),
            caster.success(kind).into(),
        ]);
    }
    table
}
