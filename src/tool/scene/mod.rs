//! The fight as the game would draw it, with chances under the squares or a roll played on them.

mod hand;
mod stage;

pub use hand::Hand;
pub use stage::Stage;

use super::markup::symbol;
use super::page::Page;
use super::table::scrolling;
use crate::browser;
use crate::element::{El, el, text};
use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::format;
use zapwise_mechanics::answer::{Cell, Scene};
use zapwise_mechanics::fill;
use zapwise_mechanics::odds::Chance;

/// Scrolls a scene that is wider than its card to the hero, once.
pub fn find_hero() {
    let Ok(Some(hero)) = browser::document().query_selector(".square.hero") else { return };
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
        let square = square(scene, at, cell, stage.as_ref()).attr_if(
            at == usize::from(scene.hero),
            "class",
            "square hero",
        );
        row.push(hand::wire(page, scene, at, square));
    }
    let squares = hand::follow(page, el("div.squares")).child(row);
    let likeliest = || {
        answer
            .messages
            .iter()
            .filter(|message| message.1.yes >= 0.5)
            .take(2)
            .map(|message| message.0.as_str())
            .collect()
    };
    let messages: Vec<&str> = stage.as_ref().map_or_else(likeliest, |stage| stage.said.clone());
    let mut message_line = el("p.message-line").state("aria-hidden", true);
    for message in messages {
        message_line.push(text("span", message));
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
fn brief(chance: Chance) -> String {
    match (chance.yes * 100.0 + 0.5) as i32 {
        _ if chance.certain() => "100%".into(),
        0 => "<1%".into(),
        100.. => ">99%".into(),
        whole => fill!("{}%", whole),
    }
}

pub fn square(scene: &Scene, at: usize, cell: &Cell, stage: Option<&Stage>) -> El {
    let dear = cell.friendly || at == usize::from(scene.hero);
    let mut square = el("div.square");
    // Its title names it; what is drawn on it is that in brief.
    let mut spoken = cell.name.clone();
    let drawn = |part: El| part.state("aria-hidden", true);
    for (words, chance) in [
        (", crossed ", cell.crossed.filter(|_| cell.hit.is_none())),
        (", hit ", cell.hit),
        (", dies ", cell.dies),
    ] {
        if let Some(chance) = chance {
            spoken = [&spoken, words, &format::percent(chance)].concat();
        }
    }
    square = if cell.name.is_empty() {
        square.state("aria-hidden", true)
    } else {
        square.attr("role", "img").attr("title", &spoken)
    };
    if let Some(stage) = stage {
        let spot = &stage.spots[at];
        let damage = (spot.damage != 0)
            .then(|| text("small.damage", &format::signed(-spot.damage)).key(&spot.damage.to_string()));
        let sparks = (spot.hits > 0).then(|| el("i.sparks").key(&spot.hits.to_string()));
        return square
            .attr("data-state", spot.state)
            .child(drawn(symbol("b", spot.glyph)))
            .maybe(damage.map(drawn))
            .maybe(sparks);
    }
    let possible = |chance: Option<Chance>| chance.filter(|chance| chance.possible());
    let reached = possible(cell.hit)
        .map(|chance| ("small.hit", chance))
        .or(possible(cell.crossed).map(|chance| ("small", chance)));
    let glow = reached.map_or(0, |reached| 1 + (reached.1.yes * 2.5) as i32);
    let dies = possible(cell.dies)
        .map(|chance| text(if dear { "small.bad" } else { "small.good" }, &["†", &brief(chance)].concat()));
    square
        .attr_if(glow > 0, "data-glow", &glow.to_string())
        .attr_if(cell.friendly, "data-friendly", "")
        .child(drawn(symbol("b", cell.glyph)))
        .maybe(reached.map(|(spec, chance)| drawn(text(spec, &brief(chance)))))
        .maybe(dies.map(drawn))
}

fn legend(scene: &Scene) -> El {
    let marked = scene.cells.iter().find_map(|cell| cell.hit.or(cell.crossed));
    let mut parts = Vec::new();
    if let Some(chance) = marked {
        parts.push(String::from("% reached or hit"));
        if scene.cells.iter().any(|cell| cell.dies.is_some_and(Chance::possible)) {
            parts.push("† dies".into());
        }
        if chance.trials > 0 {
            parts.push(["estimated ", &format::margin(chance.trials)].concat());
        }
    }

    text("span", &parts.join(" · "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_reads_100_percent() {
        assert_eq!(brief(Chance::ALWAYS), "100%");
        assert_eq!(brief(Chance::of(999, 1000)), ">99%");
        assert_eq!(brief(Chance::of(452, 1000)), "45%");
        assert_eq!(brief(Chance::of(1, 1000)), "<1%");
    }
}
