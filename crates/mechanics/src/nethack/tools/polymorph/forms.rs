//! The forms that a monster may take, grouped by what they mean for the hero.

use crate::answer::{Answer, Block, ChanceRange, Figure, Icon, Item, Tone};
use crate::nethack::fight::threat;
use crate::text::format::{self, capital};
use enumset::EnumSet;
use itertools::Itertools;
use std::cmp::Reverse;
use zapwise_odds::Chance;
use zapwise_rules::nethack::polymorph::new_forms;
use zapwise_rules::nethack::{Peril, Species, Version};

/// A form that is more difficult by this much is far worse.
const FAR: i32 = 6;

pub fn hardest_first(forms: impl Iterator<Item = &'static Species>) -> Vec<&'static Species> {
    forms.sorted_by_key(|form| Reverse(form.difficulty)).collect()
}

/// A row for some forms and the chance of taking one; `None` if there are none.
pub fn group(
    title: &str,
    forms: impl Iterator<Item = &'static Species>,
    chance: ChanceRange,
    tone: Tone,
) -> Option<Item> {
    let forms = hardest_first(forms);
    Some(Item {
        icon: Some(Icon::Glyph(forms.first()?.glyph)),
        title: title.into(),
        detail: format!("{}.", capital(format::first_few(forms.iter().map(|form| form.name), "and"))).into(),
        figure: Some(Figure::chance("of zaps", chance, tone)),
        bar: vec![(tone, chance.low.yes)],
        ..Item::default()
    })
}

/// Adds the sections for a monster that `changes` with some chance.
pub fn add(version: Version, species: &Species, changes: Chance, answer: &mut Answer) {
    let forms = new_forms(version, species);
    let row = |title: &str, tone: Tone, test: &dyn Fn(&Species) -> bool| {
        let chance = changes.and(Chance::tally(forms.iter().map(|&(form, chance)| (test(form), chance))));
        group(title, forms.iter().map(|&(form, _)| form).filter(|form| test(form)), chance.into(), tone)
    };
    let rise = |form: &Species| form.difficulty - species.difficulty;
    let bands = [
        row("Far worse", Tone::Hurt, &|form| rise(form) >= FAR),
        row("A little worse", Tone::Hurt, &|form| (1..FAR).contains(&rise(form))),
        row("As difficult", Tone::Neutral, &|form| rise(form) == 0),
        row("Easier", Tone::Win, &|form| rise(form) < 0),
    ];
    answer
        .section("What it becomes")
        .summarise("By the game's difficulty, hardest first")
        .add(Block::Rows(bands.into_iter().flatten().collect()));

    let deadly = EnumSet::<Peril>::all().into_iter().filter(|peril| peril.is_deadly()).filter_map(|peril| {
        let has_it = |form: &Species| form.attacks.iter().any(|attack| attack.peril() == Some(peril));
        row(&capital(threat::peril(peril)), Tone::Hurt, &has_it)
    });
    let deadly = deadly.map(|row| Item { bar: Vec::new(), ..row }).collect_vec();
    if !deadly.is_empty() {
        answer.section("What it may then do").add(Block::Rows(deadly));
    }
}
