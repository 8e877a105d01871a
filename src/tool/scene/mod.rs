//! The fight as the game would draw it, with chances under the squares or a roll played on them.

mod hand;
mod stage;

pub use hand::Hand;
pub use stage::Stage;

use super::Page;
use super::markup::symbol;
use super::table::scrolling;
use crate::browser;
use crate::ui::{El, el, text};
use stage::Spot;
use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::format;
use zapwise_mechanics::answer::{Cell, Scene};
use zapwise_mechanics::fill;
use zapwise_mechanics::odds::Chance;

/// Scrolls a scene that is wider than its card to the hero, once.
pub fn find_hero() {
    let Some(hero) = browser::find(".square.hero") else { return };
    if let Ok(Some(frame)) = hero.closest(".scroll:not([data-found])") {
        let _ = frame.set_attribute("data-found", "");
        let offset = hero.get_bounding_client_rect().left() - frame.get_bounding_client_rect().left();
        frame.set_scroll_left(offset as i32 - frame.client_width() / 3);
    }
}

/// A corridor. A board is drawn by its editor, from the same squares.
pub fn draw(page: &Page, answer: &Answer, scene: &Scene) -> El {
    let stage = page.playback.beats().map(|beats| Stage::after(scene, beats, page.playback.is_over()));
    let mut row = el("div.row");
    for (at, cell) in scene.cells.iter().enumerate() {
        let square = square(cell, Some((scene, at)), stage.as_ref()).attr_if(
            at == usize::from(scene.hero),
            "class",
            "square hero",
        );
        row.push(hand::wire(scene, at, square));
    }
    let squares = hand::follow(page, el("div.squares[id=squares]")).child(row);
    let mut message_line = el("p.message-line[aria-hidden=true]");
    if let Some(stage) = &stage {
        stage.said.iter().for_each(|message| message_line.push(text("span", *message)));
    } else {
        for (message, _) in answer.messages.iter().filter(|message| message.1.yes >= 0.5).take(2) {
            message_line.push(text("span", message));
        }
    }
    let shaken = stage.as_ref().is_some_and(|stage| stage.shaken);
    el(if shaken { "div.scene shaken" } else { "div.scene" })
        .child(message_line)
        .child(scrolling("div.scroll", "Scene").child(squares))
        .child(
            el("div.legend").child(hand::controls(page, scene)).maybe(stage.is_none().then(|| legend(scene))),
        )
}

/// A chance in the few letters that fit under a square.
fn brief(chance: &Chance) -> String {
    match (chance.yes * 100.0 + 0.5) as i32 {
        _ if chance.certain() => "100%".into(),
        0 => "<1%".into(),
        100.. => ">99%".into(),
        whole => fill!("{}%", whole),
    }
}

/// A square that looks like `cell`. Its place in a scene, if it has one, gives its chances or its
/// part in a roll.
pub fn square(cell: &Cell, place: Option<(&Scene, usize)>, stage: Option<&Stage>) -> El {
    let odds = place.map_or(cell, |(scene, at)| &scene.cells[at]);
    // Its title names it; what is drawn on it is that in brief.
    let square = if cell.name.is_empty() {
        el("div.square[aria-hidden=true]")
    } else {
        el("div.square[role=img]").attr("title", spoken(&cell.name, odds))
    };
    if let Some(((_, at), stage)) = place.zip(stage) {
        return played(square, &stage.spots[at]);
    }
    let dear = odds.friendly || place.is_some_and(|(scene, at)| at == usize::from(scene.hero));
    let (hit, dies) = (possible(&odds.hit), possible(&odds.dies));
    let reached = hit.or(possible(&odds.crossed));
    let glow = reached.map_or("", |chance| ["1", "2", "3"][(chance.yes * 2.5) as usize]);
    let figure =
        |spec, mark: &str, chance| text(spec, fill!("{}{}", mark, brief(chance))).with("[aria-hidden=true]");
    square
        .attr_if(reached.is_some(), "data-glow", glow)
        .flag("data-friendly", odds.friendly)
        .child(symbol("b[aria-hidden=true]", cell.glyph))
        .maybe(reached.map(|chance| figure(if hit.is_some() { "small.hit" } else { "small" }, "", chance)))
        .maybe(dies.map(|chance| figure(if dear { "small.bad" } else { "small.good" }, "†", chance)))
}

fn possible(chance: &Option<Chance>) -> Option<&Chance> {
    chance.as_ref().filter(|chance| chance.possible())
}

/// A square's name and chances in full.
fn spoken(name: &str, odds: &Cell) -> String {
    let mut spoken = String::from(name);
    let reach = if odds.hit.is_some() { ("hit", &odds.hit) } else { ("crossed", &odds.crossed) };
    for (word, chance) in &[reach, ("dies", &odds.dies)] {
        if let Some(chance) = chance {
            spoken = fill!("{}, {} {}", spoken, *word, format::percent(*chance));
        }
    }
    spoken
}

/// A square during a roll. New keys start its animations again.
fn played(square: El, spot: &Spot) -> El {
    let damage = format::signed(-spot.damage);
    square
        .attr("data-state", spot.state)
        .child(symbol("b[aria-hidden=true]", spot.glyph))
        .maybe((spot.damage != 0).then(|| text("small.damage[aria-hidden=true]", &damage).key(&damage)))
        .maybe((spot.hits > 0).then(|| el("i.sparks").key(&fill!("{}", spot.hits))))
}

fn legend(scene: &Scene) -> El {
    let mut legend = el("span");
    if let Some(chance) = scene.cells.iter().find_map(|cell| cell.hit.as_ref().or(cell.crossed.as_ref())) {
        let deadly = scene.cells.iter().any(|cell| possible(&cell.dies).is_some());
        legend = legend.text(if deadly { "% reached or hit · † dies" } else { "% reached or hit" });
        if chance.trials > 0 {
            legend = legend.text(&fill!(" · estimated {}", format::margin(chance.trials)));
        }
    }
    legend
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_reads_100_percent() {
        assert_eq!(brief(&Chance::ALWAYS), "100%");
        assert_eq!(brief(&Chance::of(999, 1000)), ">99%");
        assert_eq!(brief(&Chance::of(452, 1000)), "45%");
        assert_eq!(brief(&Chance::of(1, 1000)), "<1%");
    }
}
