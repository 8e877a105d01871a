//! Rays, bounces and blasts.

use super::camera::{CELL, centre};
use super::playback::Moment;
use yew::prelude::*;
use zapwise_mechanics::answer::{Projectile, Scene};
use zapwise_mechanics::rules::Square;

/// A step this likely is drawn thick; one under [`LIKELY`] is dotted; one under [`FAINT`] is left out.
const NEAR_CERTAIN: f64 = 0.8;
const LIKELY: f64 = 0.25;
const FAINT: f64 = 0.001;
/// Lightning can take every route through a crowd, so only its likelier ones are drawn.
const FAINT_ARC: f64 = 0.05;
/// A square or a bounce is lit above this chance, and a blast, which is deadlier, above less.
const LIT: f64 = 0.05;
const LIT_BLAST: f64 = 0.02;
/// How far to one side a ray's way back is drawn.
const RETURN_OFFSET: f64 = 22.0;
/// How far lightning strays from the straight line.
const ZIGZAG: f64 = 7.0;
const SPARK: &str =
    "22,0 5,2 10,10 2,5 0,22 -2,5 -10,10 -5,2 -22,0 -5,-2 -10,-10 -2,-5 0,-22 2,-5 10,-10 5,-2";

type Step = (Square, Square);

/// The line for one of some steps. One that retraces an earlier step goes beside it.
fn line(steps: &[Step], at: usize, projectile: Projectile) -> String {
    let (from, to) = steps[at];
    let (x1, y1) = centre(from);
    let (x2, y2) = centre(to);
    let length = (x2 - x1).hypot(y2 - y1).max(1.0);
    let point = |along: f64, aside: f64| {
        let x = x1 + (x2 - x1) * along + (y2 - y1) / length * aside;
        let y = y1 + (y2 - y1) * along - (x2 - x1) / length * aside;
        format!("{x:.0} {y:.0}")
    };
    if projectile == Projectile::Arc {
        let bends = [(0.0, 0.0), (0.35, ZIGZAG), (0.5, -ZIGZAG), (0.7, ZIGZAG / 2.0), (1.0, 0.0)];
        return format!("M{}", bends.map(|(along, aside)| point(along, aside)).join("L"));
    }
    let earlier = &steps[..at];
    let aside = if earlier.contains(&(to, from)) { RETURN_OFFSET } else { 0.0 };
    // It leaves the point where it turned, and then keeps its distance.
    let turned = !earlier
        .iter()
        .any(|&(before, end)| end == from && before != to && earlier.contains(&(from, before)));
    if aside > 0.0 && turned {
        format!("M{}Q{} {}", point(0.0, 0.0), point(0.2, aside), point(1.0, aside))
    } else {
        format!("M{}L{}", point(0.0, aside), point(1.0, aside))
    }
}

fn beam(d: String) -> Html {
    html! { <><path class="ray-glow" d={d.clone()} /><path class="ray-body" d={d.clone()} /><path class="ray-core" {d} /></> }
}

/// A patch of light, some squares across.
fn patch(square: Square, squares: f64, class: &'static str, opacity: Option<f64>) -> Html {
    let (x, y) = centre(square);
    let side = squares * CELL - 2.0;
    html! {
        <rect {class} x={(x - side / 2.0).to_string()} y={(y - side / 2.0).to_string()} width={side.to_string()}
            height={side.to_string()} opacity={opacity.map(|opacity| format!("{opacity:.2}"))} />
    }
}

fn spark(square: Square, size: f64) -> Html {
    let (x, y) = centre(square);
    html! { <g transform={format!("translate({x} {y}) scale({size:.2})")}><polygon class="spark" points={SPARK} /></g> }
}

fn ray_class(projectile: Projectile) -> &'static str {
    match projectile {
        Projectile::Ray => "ray",
        Projectile::Beam => "ray unseen-beam",
        Projectile::Arc => "ray arc",
    }
}

/// Where the zap may go, thicker where it is likelier.
pub fn likely_path(scene: &Scene) -> Html {
    let steps: Vec<Step> = scene.path.iter().map(|segment| (segment.from, segment.to)).collect();
    let lines = |least: f64, below: f64| -> String {
        let wanted =
            scene.path.iter().enumerate().filter(|(_, segment)| (least..below).contains(&segment.chance.yes));
        wanted.map(|(at, _)| line(&steps, at, scene.projectile)).collect()
    };
    let faint = if scene.projectile == Projectile::Arc { FAINT_ARC } else { FAINT };
    let lit = scene
        .crossed
        .iter()
        .filter(|(square, chance)| chance.yes > LIT && !scene.terrain_at(*square).is_solid());
    html! {
        <>
            for (square, chance) in lit {
                { patch(*square, 1.0, "map-light", Some(0.2 * chance.yes)) }
            }
            for (square, chance) in scene.blasts.iter().filter(|(_, chance)| chance.yes > LIT_BLAST) {
                { patch(*square, 3.0, "map-light blast-area", Some(0.3 * chance.yes)) }
            }
            <g class={ray_class(scene.projectile)}>
                <path class="ray-unlikely" d={lines(faint, LIKELY)} />
                <path class="ray-likely" d={lines(LIKELY, NEAR_CERTAIN)} />
                { beam(lines(NEAR_CERTAIN, f64::INFINITY)) }
            </g>
            for (square, chance) in scene.bounces.iter().filter(|(_, chance)| chance.yes > LIT) {
                { spark(*square, 0.4 + 0.6 * chance.yes) }
            }
        </>
    }
}

/// Where a roll's zap has gone so far.
pub fn played_path(scene: &Scene, moment: &Moment) -> Html {
    let trail: String = (0..moment.trail.len()).map(|at| line(&moment.trail, at, scene.projectile)).collect();
    html! {
        <>
            for (_, square) in moment.trail.iter().filter(|(_, square)| !scene.terrain_at(*square).is_solid()) {
                { patch(*square, 1.0, "map-light", Some(0.16)) }
            }
            <g class={ray_class(scene.projectile)}>{ beam(trail) }</g>
            <g class="sparks">{ for moment.bounces.iter().map(|&square| spark(square, 1.0)) }</g>
            <g>{ for moment.blasts.iter().map(|&square| patch(square, 3.0, "blast", None)) }</g>
        </>
    }
}
