//! Floor, walls and what lies on the floor.

use super::camera::{CELL, Camera, centre};
use yew::prelude::*;
use zapwise_mechanics::answer::Scene;
use zapwise_mechanics::rules::{Square, Terrain};

const HALF: f64 = CELL / 2.0;

/// A scene's terrain, with what a roll has changed.
pub struct Ground<'a> {
    pub scene: &'a Scene,
    pub changes: &'a [(Square, Terrain)],
}

impl Ground<'_> {
    fn at(&self, square: Square) -> Terrain {
        if let Some((_, terrain)) = self.changes.iter().rfind(|(changed, _)| *changed == square) {
            return *terrain;
        }
        let scene = self.scene;
        if scene.walled || scene.height() > 1 {
            return scene.terrain_at(square);
        }
        // A corridor is drawn as a slice of a room: its walls run across, with nothing beyond them.
        let is_wall = |x: i32| scene.terrain_at(Square::new(x, 0)).is_solid();
        let inside = scene.creatures.first().map_or(0, |creature| creature.square.x);
        let between = square.x.min(inside)..=square.x.max(inside);
        if between.into_iter().any(is_wall) { Terrain::Wall } else { scene.terrain_at(square) }
    }

    fn is_room(&self, square: Square) -> bool {
        !matches!(self.at(square), Terrain::Wall | Terrain::Rock | Terrain::Corridor | Terrain::Door)
    }

    fn is_wall(&self, square: Square) -> bool {
        matches!(self.at(square), Terrain::Wall | Terrain::Door)
    }

    /// Whether the floor reaches the corner between a square and its neighbours to the east and south.
    fn floor_at_corner(&self, square: Square) -> bool {
        [(0, 0), (1, 0), (0, 1), (1, 1)].iter().any(|&(dx, dy)| self.is_room(square.offset(dx, dy)))
    }

    /// Walls are lines through the middles of their squares, and the floor runs up to them.
    pub fn draw(&self, camera: Camera) -> Html {
        let mut floor = String::new();
        let mut walls = String::new();
        let mut dots = String::new();
        let mut things = Vec::new();
        for square in camera.squares() {
            let (x, y) = centre(square);
            let lit = self.floor_at_corner(square);
            if lit {
                floor += &format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z");
            }
            let joins = |dx: i32, dy: i32| self.is_wall(square) && self.is_wall(square.offset(dx, dy));
            if joins(1, 0) && (lit || self.floor_at_corner(square.offset(0, -1))) {
                walls += &format!("M{x} {y}h{CELL}");
            }
            if joins(0, 1) && (lit || self.floor_at_corner(square.offset(-1, 0))) {
                walls += &format!("M{x} {y}v{CELL}");
            }
            let alone = !(joins(1, 0) || joins(0, 1) || joins(-1, 0) || joins(0, -1));
            match self.at(square) {
                Terrain::Floor => dots += &format!("M{x} {y}h0"),
                Terrain::Wall if alone => walls += &format!("M{} {}h20v20h-20z", x - 10.0, y - 10.0),
                terrain => things.extend(thing(terrain, x, y)),
            }
        }
        html! {
            <>
                <path class="map-tiles" d={floor} />
                <path class="map-grid" d={grid(camera)} />
                <path class="map-floor" d={dots} />
                <path class="map-wall" d={walls} />
                { for things }
            </>
        }
    }
}

fn grid(camera: Camera) -> String {
    let lines = |start: f64, length: f64| {
        (start.floor() as i32..=(start + length) as i32).map(|at| f64::from(at) * CELL + HALF)
    };
    let (left, top) = (camera.left * CELL, camera.top * CELL);
    let across =
        lines(camera.top, camera.height).map(|y| format!("M{left:.0} {y}h{:.0}", camera.width * CELL));
    let down = lines(camera.left, camera.width).map(|x| format!("M{x} {top:.0}v{:.0}", camera.height * CELL));
    across.chain(down).collect()
}

/// A terrain's symbol, and the class that gives its colour.
pub fn terrain_look(terrain: Terrain) -> (char, &'static str) {
    match terrain {
        Terrain::Floor => ('·', "map-stone"),
        Terrain::Wall => ('─', "map-stone"),
        Terrain::Rock => ('▒', "map-stone"),
        Terrain::Corridor => ('#', "map-corridor"),
        Terrain::Unseen => ('?', "map-unseen"),
        Terrain::Door => ('+', "map-door"),
        Terrain::Pool | Terrain::Moat => ('≈', "map-water"),
        Terrain::Lava => ('≈', "map-lava"),
        Terrain::Ice => ('·', "map-ice"),
        Terrain::Grass => ('"', "map-grass"),
    }
}

fn thing(terrain: Terrain, x: f64, y: f64) -> Option<Html> {
    let (symbol, class) = terrain_look(terrain);
    (!terrain.is_solid()).then(|| {
        html! {
            <g class={classes!("map-thing", class)} transform={format!("translate({x} {y})")}>
                <rect x="-23" y="-23" width="46" height="46" /><text>{ symbol }</text>
            </g>
        }
    })
}
