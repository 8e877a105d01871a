//! The chance of each message and other event.

use super::{Chance, Dice, Event, Experiment, Merge};

/// Replays that [`tell`] spends before it settles for samples. Ten events count as one more.
pub const TELLING_LIMIT: u32 = 32_000;
/// The limit buys a sample for this many replays, unless they come to [`OVERRUN`] times the limit.
const REPLAYS_PER_SAMPLE: u32 = 8;
const OVERRUN: u64 = 8;

/// Each event of the experiment's opening, with its chance of happening at least once. Events
/// that `same` maps to one event count as that one.
pub fn tell(experiment: &dyn Experiment, same: &mut dyn FnMut(Event) -> Event) -> Vec<(Event, Chance)> {
    tell_within(experiment, TELLING_LIMIT, same)
}

/// [`tell`] with a work limit of your own.
pub fn tell_within(
    experiment: &dyn Experiment,
    limit: u32,
    same: &mut dyn FnMut(Event) -> Event,
) -> Vec<(Event, Chance)> {
    let (mut seen, mut trials) = (Sightings::default(), 0);
    if !Dice::default().explore(1.0, limit.into(), &mut |dice| seen.watch(experiment, dice, same)) {
        seen = Sightings::default();
        let mut dice = Dice::seeded(0);
        while trials < limit / REPLAYS_PER_SAMPLE && dice.work() < u64::from(limit) * OVERRUN {
            seen.watch(experiment, &mut dice, same);
            dice.close_outcome(1.0);
            trials += 1;
        }
    }
    let chance = |seen: &Sighting| (seen.event, Chance { trials, ..Chance::weigh(seen.yes, seen.no) });
    seen.list.iter().map(chance).collect()
}

struct Sighting {
    event: Event,
    /// The weight of the paths with it, and without.
    yes: f64,
    no: f64,
    /// Whether the current path has it.
    here: bool,
}

#[derive(Default)]
struct Sightings {
    /// In the game's order.
    list: Vec<Sighting>,
    /// Each event as it was shown, and the place in `list` of the one that it counts as.
    shown: Merge<Event>,
    places: Vec<usize>,
    total: f64,
}

impl Sightings {
    /// Plays one path and adds its events.
    fn watch(&mut self, experiment: &dyn Experiment, dice: &mut Dice, same: &mut dyn FnMut(Event) -> Event) {
        dice.events.get_or_insert_default().clear();
        experiment.opening(dice);
        let (path, mut next) = (dice.events.as_deref().unwrap_or_default(), 0);
        for &event in path.iter().filter(|event| !matches!(event, Event::Hurt(..))) {
            let shown = self.shown.place(event, 0.0);
            if shown == self.places.len() {
                self.meet(same(event), next);
            }
            self.list[self.places[shown]].here = true;
            next = next.max(self.places[shown] + 1);
        }
        let weight = if dice.samples() { 1.0 } else { dice.weight() };
        for Sighting { yes, no, here, .. } in &mut self.list {
            *(if std::mem::take(here) { yes } else { no }) += weight;
        }
        self.total += weight;
        dice.spend(path.len());
    }

    /// Gives an event its place. A new one goes at `next`, after the one that it follows.
    fn meet(&mut self, event: Event, next: usize) {
        let known = self.list.iter().position(|seen| seen.event == event);
        if known.is_none() {
            self.list.insert(next, Sighting { event, yes: 0.0, no: self.total, here: false });
            self.places.iter_mut().for_each(|place| *place += usize::from(*place >= next));
        }
        self.places.push(known.unwrap_or(next));
    }
}
