//! A sketch as the stage draws it, and in words.

use zapwise_mechanics::answer::{Creature, Scene, Side};
use zapwise_mechanics::board::{Occupant, Sketch};
use zapwise_mechanics::odds::CreatureId;
use zapwise_mechanics::rules::{Square, Terrain};

/// Without odds: for a board that is faulty, under the pointer or not yet answered.
pub fn bare(sketch: &Sketch) -> Scene {
    let occupants = sketch.board.tiles().filter_map(|(square, tile)| Some((square, tile.occupant?)));
    let creature = |((square, occupant), id): ((Square, Occupant), u16)| {
        let id = CreatureId(id);
        let Occupant::Creature(index) = occupant else { return Creature { id, ..Creature::hero(square) } };
        let Some(entry) = sketch.entries.get(index) else {
            return Creature::new(id, square, "?", None, Side::Hostile);
        };
        let side = if entry.is_friendly() { Side::Friendly } else { Side::Hostile };
        Creature::new(id, square, entry.kind.label(), entry.kind.glyph, side)
    };
    Scene {
        width: sketch.board.width(),
        terrain: sketch.board.terrain(),
        walled: true,
        creatures: occupants.zip(1_000..).map(creature).collect(),
        ..Scene::default()
    }
}

/// Each terrain that can be painted, with the game's name for it.
pub fn terrains(sketch: &Sketch) -> Vec<(Terrain, &'static str)> {
    let rows = sketch.spec.board.syntax;
    let overlay = Some(sketch.spec.overlay_terrain).filter(|&(terrain, _)| !rows.allows(terrain));
    rows.terrain.iter().copied().chain(overlay).collect()
}

/// What is on a square: "c2 gnoll scout, water, dies 40%, aimed at".
pub fn describe(sketch: &Sketch, scene: &Scene, square: Square, target: Option<Square>) -> String {
    let Some(tile) = sketch.board.get(square) else { return "Outside the room".into() };
    let creature = scene.creatures.iter().find(|creature| creature.square == square);
    let ground = terrains(sketch).into_iter().find(|&(terrain, _)| terrain == tile.terrain);
    let parts = [
        creature.map(|creature| creature.name.clone()),
        ground.filter(|_| creature.is_none() || tile.terrain != Terrain::Floor).map(|(_, name)| name.into()),
        creature
            .and_then(|creature| creature.fate.as_ref())
            .map(|fate| format!("{} {}", fate.label, fate.value)),
        (target == Some(square)).then(|| "aimed at".into()),
    ];
    format!("{square} {}", parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
