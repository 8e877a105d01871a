//! How the scene looks part of the way through a roll.

use crate::ui::{El, el};
use zapwise_mechanics::answer::{Beat, Scene};
use zapwise_mechanics::fill;
use zapwise_mechanics::odds::Glyph;

/// The scene shakes for this many beats after the hero is hit.
const SHAKE: usize = 3;

pub struct Stage<'a> {
    pub spots: Vec<Spot>,
    /// The last two messages.
    pub said: Vec<&'a str>,
    /// The zap's route as an SVG path, at two units to a square, and its colour.
    pub path: String,
    pub colour: &'static str,
    pub shaken: bool,
}

pub struct Spot {
    pub glyph: Glyph,
    /// For the style sheet: `lit` where the zap is now, `crossed`, `dead`, or nothing.
    pub state: &'static str,
    pub hits: u32,
    pub damage: i32,
}

impl<'a> Stage<'a> {
    /// The route so far, drawn over the squares within `frame`, an SVG view box.
    pub fn route(&self, frame: &str) -> El {
        let picture =
            el("svg.path").attr("viewBox", frame).with("[preserveAspectRatio=none][aria-hidden=true]");
        picture.attr("data-colour", self.colour).child(el("path").attr("d", &self.path))
    }

    pub fn after(scene: &Scene, beats: &'a [Beat], over: bool) -> Self {
        let width = scene.width.max(1);
        let point = |pen: &str, cell: u16| fill!("{}{} {}", pen, cell % width * 2 + 1, cell / width * 2 + 1);
        let spots = scene
            .cells
            .iter()
            .map(|cell| Spot { glyph: cell.glyph, state: "", hits: 0, damage: 0 })
            .collect();
        let mut stage =
            Self { spots, said: Vec::new(), path: point("M", scene.hero), colour: "yellow", shaken: false };
        let mut head: Option<u16> = None;
        for (index, beat) in beats.iter().enumerate() {
            let at = match beat {
                Beat::Say(message) => {
                    if stage.said.len() == 2 {
                        stage.said.remove(0);
                    }
                    stage.said.push(message);
                    continue;
                }
                Beat::Cross(at, _)
                | Beat::Hit(at)
                | Beat::Hurt(at, _)
                | Beat::Dies(at)
                | Beat::Becomes(at, _) => *at,
            };
            let Some(spot) = stage.spots.get_mut(usize::from(at)) else { continue };
            match *beat {
                Beat::Cross(_, glyph) => {
                    if scene.cells[usize::from(at)].name.is_empty() {
                        spot.glyph = glyph;
                    }
                    if spot.state.is_empty() {
                        spot.state = "crossed";
                    }
                    // A leap of more than a square is the start of the next zap.
                    let apart = |from: u16| {
                        (from % width).abs_diff(at % width).max((from / width).abs_diff(at / width))
                    };
                    if head.is_some_and(|from| apart(from) > 1) {
                        stage.path += &point("M", scene.hero);
                    }
                    stage.path += &point("L", at);
                    (stage.colour, head) = (glyph.colour_name(), Some(at));
                }
                Beat::Hit(_) => {
                    spot.hits += 1;
                    stage.shaken |= at == scene.hero && index + SHAKE >= beats.len();
                }
                Beat::Hurt(_, amount) => spot.damage += amount,
                Beat::Dies(_) => spot.state = "dead",
                Beat::Becomes(_, glyph) => spot.glyph = glyph,
                Beat::Say(_) => {}
            }
        }
        if let Some(spot) = head.filter(|_| !over).and_then(|at| stage.spots.get_mut(usize::from(at)))
            && spot.state != "dead"
        {
            spot.state = "lit";
        }
        stage
    }
}
