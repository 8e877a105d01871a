//! The squares: drawn from the link at once, with the answer's chances when they come.

use super::{GRID, strokes};
use crate::tool::Page;
use crate::tool::scene::{self, Stage};
use crate::ui::{El, el, group, text};
use zapwise_mechanics::answer::{Cell, Scene};
use zapwise_mechanics::board::{Board, Brush, Sketch, Square};
use zapwise_mechanics::fill;
use zapwise_mechanics::link::Choice;
use zapwise_mechanics::odds::Glyph;

/// This many columns are always shown, and fit a phone.
pub const NARROW: i32 = 9;
const FEWEST_ROWS: i32 = 4;
pub const HERO: Glyph = Glyph::new('@', "white");
const UNKNOWN: Glyph = Glyph::new('?', "red");

/// The columns and rows shown: the board, its target, and room to grow. A stroke holds them still.
pub fn size(page: &Page, sketch: &Sketch) -> (i32, i32) {
    let (board, target) = (&sketch.board, sketch.target().unwrap_or_default());
    let columns = (board.width.max(target.x) + 1).max(NARROW).min(sketch.design.columns);
    let rows = (board.height.max(target.y) + 1).max(FEWEST_ROWS).min(sketch.design.rows);
    page.editor.stroke.as_ref().map_or((columns, rows), |stroke| stroke.size)
}

/// Each entry's name and glyph.
pub fn cast(page: &Page, sketch: &Sketch) -> Vec<(String, Glyph)> {
    let (mut cast, kinds) = (Vec::new(), sketch.design.kinds().list(page.link.game));
    for entry in &sketch.entries {
        let kind = kinds.iter().find(|kind| kind.slug == entry.kind);
        let glyph = kind.and_then(|kind| kind.glyph).unwrap_or(UNKNOWN);
        cast.push((kind.map_or_else(|| entry.kind.clone(), Choice::label), glyph));
    }
    cast
}

/// The latest scene, and how far it lies from the board's corner: it may show the wall around.
fn scene<'a>(page: &'a Page, sketch: &Sketch) -> Option<(&'a Scene, Square)> {
    let scene = page.shown()?.scene.as_ref()?;
    let (hero, width) = (sketch.board.hero(), scene.width.max(1));
    let corner =
        Square { x: (scene.hero % width).into(), y: (scene.hero / width).into() }.step(-hero.x, -hero.y);
    Some((scene, corner))
}

/// A square's place in the scene.
fn place((scene, corner): (&Scene, Square), square: Square) -> Option<usize> {
    let (Square { x, y }, width) = (square.step(corner.x, corner.y), i32::from(scene.width));
    let at = usize::try_from(y * width + x).ok()?;
    ((0..width).contains(&x) && at < scene.cells.len()).then_some(at)
}

/// The measure whose chart belongs to a square.
pub fn measure(page: &Page, sketch: &Sketch, square: Square) -> Option<String> {
    let scene = scene(page, sketch)?;
    Some(scene.0.cells[place(scene, square)?].measure.clone())
}

pub fn square_id(square: Square) -> String {
    fill!("square-{}", square)
}

/// What stands on a square.
fn look(sketch: &Sketch, cast: &[(String, Glyph)], square: Square) -> Cell {
    let (letter, design) = (sketch.board.at(square), sketch.design);
    let ground = Some(&design.overlay.ground).filter(|_| sketch.has(square, Brush::Overlay));
    let (name, glyph) = match (Board::entry(letter).and_then(|at| cast.get(at)), design.terrain(letter)) {
        _ if letter == Board::HERO => ("you", HERO),
        (Some((name, glyph)), _) => (name.as_str(), *glyph),
        (_, Some(terrain)) => (ground.unwrap_or(terrain).name, ground.unwrap_or(terrain).glyph),
        _ => ("unknown", UNKNOWN),
    };
    // An upright wall lies flat where it runs across the board.
    let walled =
        |dx| sketch.board.cell(square.step(dx, 0)).is_some_and(|at| sketch.board.letters[at] == letter);
    let flat = glyph.symbol == '|' && (walled(-1) || walled(1));
    let glyph = Glyph { symbol: if flat { '-' } else { glyph.symbol }, ..glyph };
    let under = ground.filter(|_| Board::is_creature(letter)).map(|ground| fill!(" in {}", ground.name));
    let aimed = if sketch.target() == Some(square) { ", aimed at" } else { "" };
    Cell::new(glyph, &fill!("{} {}{}{}", square, name, under.unwrap_or_default(), aimed))
}

/// What the style sheet is told about a square.
fn classes(page: &Page, sketch: &Sketch, square: Square) -> String {
    let (letter, mut classes) = (sketch.board.at(square), String::from("square"));
    let mut add = |wanted: bool, class: &str| classes += if wanted { class } else { "" };
    add(sketch.board.cell(square).is_none(), " outside");
    add(letter == Board::WALL, " wall");
    add(letter == Board::HERO, " hero");
    add(Board::is_creature(letter), " creature");
    add(sketch.has(square, Brush::Overlay), " overlaid");
    add(sketch.target() == Some(square), " target");
    add(page.editor.picked == Some(square), " picked");
    classes
}

pub fn draw(page: &Page, sketch: &Sketch, cast: &[(String, Glyph)]) -> El {
    let (editor, (columns, rows)) = (&page.editor, size(page, sketch));
    let scene = scene(page, sketch);
    let stage = scene.zip(page.playback.beats());
    let stage = stage.map(|(scene, beats)| Stage::after(scene.0, beats, page.playback.is_over()));
    let cursor = Square { x: editor.cursor.x.min(columns - 1), y: editor.cursor.y.min(rows - 1) };
    let mut lines = group();
    for y in 0..rows {
        let (mut line, number) = (el("div.row"), fill!("{}", y + 1));
        for x in 0..columns {
            let square = Square { x, y };
            let cell = look(sketch, cast, square);
            let inside = scene.filter(|_| sketch.board.cell(square).is_some());
            // An earlier answer's chances stay on what has not changed, until the next one comes.
            let known = inside.and_then(|scene| Some((scene.0, place(scene, square)?)));
            let known =
                known.filter(|(scene, at)| page.current().is_some() || scene.cells[*at].glyph == cell.glyph);
            line.push(
                scene::square(&cell, known, stage.as_ref())
                    .attr("class", classes(page, sketch, square))
                    .attr("id", square_id(square))
                    .attr("tabindex", if square == cursor { "0" } else { "-1" })
                    .attr_if(x == 0, "data-row", &number)
                    .attr_if(y == 0, "data-column", &square.column()),
            );
        }
        lines.push(line);
    }
    let path = scene.zip(stage.as_ref()).map(|((_, corner), stage)| {
        stage.route(&fill!("{} {} {} {}", 2 * corner.x, 2 * corner.y, 2 * columns, 2 * rows))
    });
    let squares = el(if editor.brush.is_some() { "div.squares board painting" } else { "div.squares board" })
        .attr("id", GRID)
        .with("[role=application][aria-label=Board][aria-describedby=board-keys]")
        .flag("data-stale", page.overdue)
        .attr("data-overlay", sketch.design.overlay.ground.glyph.colour_name());
    let caption = match &stage {
        Some(stage) if !stage.said.is_empty() => stage.said.join("  "),
        _ => hint(page, sketch, cast),
    };
    el(if stage.as_ref().is_some_and(|stage| stage.shaken) { "div.scene shaken" } else { "div.scene" })
        .child(el("div.scroll").child(strokes::wire(squares).child(lines).maybe(path)))
        .child(text("p.message-line", &caption))
        .child(text("p.keys-help[id=board-keys]", strokes::help(sketch.design)))
}

/// What a touch will do now.
fn hint(page: &Page, sketch: &Sketch, cast: &[(String, Glyph)]) -> String {
    let hint = match (page.editor.brush, page.editor.picked) {
        (None, Some(square)) => {
            return fill!("{}. Tap an empty square to move there.", &look(sketch, cast, square).name);
        }
        (None, None) if !super::is_aimed(page, sketch.design) => "Drag a creature to move it.",
        (None, None) => "% hit, † dies. Drag a creature, or tap it for its chart.",
        (Some(Brush::Aim), _) => "Tap where you aim.",
        (Some(Brush::Letter(Board::HERO)), _) => "Tap your square.",
        (Some(Brush::Letter(Board::FLOOR)), _) => "Tap or drag to clear squares, or to widen the room.",
        _ => "Tap or drag to paint. Tap again to clear.",
    };
    hint.into()
}
