//! Sums over a whole chain, which need its route and its strength together.

use super::fight::{Fight, HERO, first_strength, next_strength};
use super::routes::Layer;
use crate::odds::Dist;

/// What a [`sum`] costs: stops times the square of the greatest strength.
pub(super) fn work(fight: &Fight, layers: &[Layer]) -> usize {
    let stops = if is_line(fight, layers) {
        layers.len()
    } else {
        layers.iter().map(|layer| layer.stops.len()).sum()
    };
    // A wand beyond +30 is allowed the stops of one at +30.
    let strongest = first_strength(fight.level.min(30)).1 as usize;
    stops * strongest * strongest
}

/// Whether each hit can only be on creatures that are alike. Then only the route's length matters:
/// one stop stands for each layer, and the arc ends or goes on with the layer's chances.
fn is_line(fight: &Fight, layers: &[Layer]) -> bool {
    let sort = |at: usize| {
        let creature = &fight.creatures[at];
        (at == HERO, creature.hp, creature.wet(), creature.resists)
    };
    layers.iter().all(|layer| layer.stops.iter().all(|stop| sort(stop.0) == sort(layer.stops[0].0)))
}

/// The sum over the mobs struck of `score(damage, hit points)`. It works back from the last hit,
/// finding for each stop and strength the sum from there on.
pub(super) fn sum(fight: &Fight, layers: &[Layer], score: fn(i32, i32) -> i32) -> Dist {
    let (weakest, strongest) = first_strength(fight.level);
    let (is_line, nothing) = (is_line(fight, layers), Dist::constant(0));
    // Both hold a row of strengths: `scores` for each creature, filled in when first needed, and
    // `later` for each stop of the next hit. The strongest is one less at each hit.
    let width = strongest as usize + 1;
    let (mut scores, mut later) = (vec![Dist::default(); fight.creatures.len() * width], Vec::new());
    for (hit, layer) in layers.iter().enumerate().rev() {
        let mut sums = Vec::new();
        for (at, jumps) in if is_line { &layer.stops[..1] } else { &layer.stops } {
            let (jumps, ends, goes_on) = match &layer.jumps[jumps.clone()] {
                _ if later.is_empty() => (&[][..], 1.0, 0.0),
                _ if is_line => {
                    let all = layer.ends + layer.goes_on;
                    (&[0][..], layer.ends / all, layer.goes_on / all)
                }
                [] => (&[][..], 1.0, 0.0),
                jumps => (jumps, 0.0, 1.0 / jumps.len() as f64),
            };
            // What follows a jump of each strength below the one in hand.
            let mut onward = Vec::new();
            sums.push(nothing.clone());
            for strength in 1..width - hit {
                let mut after = nothing.scaled(ends);
                jumps
                    .iter()
                    .for_each(|&stop| after.mix(goes_on, &later[stop * (width - hit - 1) + strength - 1]));
                onward.push(after);
                let (creature, own) = (&fight.creatures[*at], &mut scores[at * width + strength]);
                if own.weights().is_empty() {
                    let damage = creature.damage(&Dist::constant(strength as i32));
                    *own = damage.map(&|damage| if *at == HERO { 0 } else { score(damage, creature.hp) });
                }
                sums.push(average(&onward, next_strength(strength as i32)).plus(own));
            }
        }
        later = sums;
    }
    if later.is_empty() { nothing } else { average(&later, (weakest, strongest)) }
}

/// The even mixture of the distributions from `low` to `high`.
fn average(dists: &[Dist], (low, high): (i32, i32)) -> Dist {
    let mut mixed = Dist::default();
    for dist in dists[low as usize..high as usize + 1].iter().rev() {
        mixed.mix(1.0 / f64::from(high - low + 1), dist);
    }
    mixed
}
