//! Sums over a whole chain, which need its route and its strength together.

use super::fight::{Fight, HERO, first_strength, next_strength};
use super::routes::Layer;
use crate::odds::Dist;

/// The number of mobs killed, and the hit points that they lose; `None` if that would take more
/// than `limit` work, counted as stops times the square of the greatest strength.
pub(super) fn kills_and_damage(fight: &Fight, layers: &[Layer], limit: usize) -> Option<[Dist; 2]> {
    let line = as_line(fight, layers);
    let layers = line.as_deref().unwrap_or(layers);
    let stops: usize = layers.iter().map(|layer| layer.stops.len()).sum();
    // A wand beyond +30 is allowed the stops of one at +30.
    let strongest = first_strength(fight.level.min(30)).1 as usize;
    (stops * strongest * strongest <= limit).then(|| {
        [
            sum(fight, layers, &|damage, hp| i32::from(damage >= hp)),
            sum(fight, layers, &|damage, hp| damage.min(hp)),
        ]
    })
}

/// Where each hit can only be on creatures that are alike, only the route's length matters: one
/// stop for each hit, from which the arc ends or goes on with the layer's chances.
fn as_line(fight: &Fight, layers: &[Layer]) -> Option<Vec<Layer>> {
    let sort = |at: usize| {
        let creature = &fight.creatures[at];
        (at == HERO, creature.hp, creature.wet(), creature.resists)
    };
    let mut line = Vec::new();
    for layer in layers {
        let at = layer.stops[0].0;
        layer.stops.iter().all(|stop| sort(stop.0) == sort(at)).then_some(())?;
        let all = layer.ends + layer.goes_on;
        line.push(Layer {
            stops: vec![(at, 0..1)],
            jumps: vec![0],
            visits: Vec::new(),
            ends: layer.ends / all,
            goes_on: layer.goes_on / all,
        });
    }
    Some(line)
}

/// The sum over the mobs struck of `score(damage, hit points)`. It works back from the last hit,
/// finding for each stop and strength the sum from there on.
fn sum(fight: &Fight, layers: &[Layer], score: &dyn Fn(i32, i32) -> i32) -> Dist {
    let (weakest, strongest) = first_strength(fight.level);
    let nothing = Dist::constant(0);
    // By creature and strength; filled in when first needed.
    let mut scores: Vec<Vec<Dist>> = vec![Vec::new(); fight.creatures.len()];
    let mut later: Vec<Vec<Dist>> = Vec::new();
    for (hit, layer) in layers.iter().enumerate().rev() {
        let top = strongest - hit as i32;
        let is_line = layer.visits.is_empty();
        let mut sums = Vec::new();
        for (at, jumps) in &layer.stops {
            let creature = &fight.creatures[*at];
            for strength in scores[*at].len() as i32..=top {
                let damage = creature.damage(&Dist::constant(strength));
                scores[*at]
                    .push(damage.map(&|damage| if *at == HERO { 0 } else { score(damage, creature.hp) }));
            }
            let jumps = if later.is_empty() { &[] } else { &layer.jumps[jumps.clone()] };
            let (ends, goes_on) = match jumps {
                [] => (1.0, 0.0),
                _ if is_line => (layer.ends, layer.goes_on),
                _ => (0.0, 1.0 / jumps.len() as f64),
            };
            let mut onward = vec![Dist::default(); top as usize];
            for (strength, onward) in onward.iter_mut().enumerate() {
                jumps.iter().for_each(|&stop| onward.mix(goes_on, &later[stop][strength]));
                onward.mix(ends, &nothing);
            }
            let mut from_here = vec![nothing.clone()];
            for strength in 1..=top {
                let rest =
                    if jumps.is_empty() { &nothing } else { &average(&onward, next_strength(strength)) };
                from_here.push(rest.plus(&scores[*at][strength as usize]));
            }
            sums.push(from_here);
        }
        later = sums;
    }
    later.first().map_or(nothing, |start| average(start, (weakest, strongest)))
}

/// The even mixture of the distributions from `low` to `high`.
fn average(dists: &[Dist], (low, high): (i32, i32)) -> Dist {
    let mut mixed = Dist::default();
    for dist in dists[low as usize..=high as usize].iter().rev() {
        mixed.mix(1.0 / f64::from(high - low + 1), dist);
    }
    mixed
}
