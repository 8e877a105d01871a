//! Roll: one seeded outcome, played beat by beat. And a million at once.

use super::Page;
use super::answer::measure_name;
use super::lane::Lane;
use crate::browser;
use crate::ui::{self, Act, Action, El, Timer, el, text};
use crate::worker::{Reply, Task};
use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::{Beat, Played};
use zapwise_mechanics::fill;
use zapwise_mechanics::link::SEED;
use zapwise_mechanics::odds::Odds;

/// An outcome with more beats than this plays several at a time.
const LONGEST_PLAY: usize = 60;

#[derive(Default)]
pub struct Playback {
    played: Option<Played>,
    /// How many of its beats have been shown.
    shown: usize,
    next_beat: Option<Timer>,
    pub simulating: bool,
    pub simulated: Option<Odds>,
}

impl Playback {
    /// The beats so far; `None` if nothing has been rolled.
    pub fn beats(&self) -> Option<&[Beat]> {
        self.played.as_ref()?.beats.get(..self.shown)
    }

    pub fn is_over(&self) -> bool {
        self.played.as_ref().is_none_or(|played| self.shown == played.beats.len())
    }
}

/// A seed short enough to read out.
fn new_seed() -> u32 {
    (js_sys::Math::random() * 1e6) as u32
}

/// Puts a new seed in the link, and plays it.
pub fn roll(page: &mut Page, _: &Act) {
    page.set(SEED.name, &new_seed().to_string());
    page.replay();
    ui::once_drawn(super::board::GRID, browser::bring_into_view);
}

/// Starts a million rolls, or stops them.
pub fn simulate(page: &mut Page, _: &Act) {
    if page.whole().is_none() {
        return;
    }
    page.playback.simulating ^= true;
    if !page.playback.simulating {
        return page.lanes.cancel(Lane::Slow);
    }
    page.request(Lane::Slow, Task::Simulate(new_seed()), |page, reply| {
        page.playback.simulating = false;
        match reply {
            Reply::Simulated(odds) => page.playback.simulated = odds,
            other => page.receive(other),
        }
    });
}

impl Page {
    /// Plays the outcome of the link's seed, if it has one and the question is answered.
    pub(super) fn replay(&mut self) {
        let Some(seed) = self.question.optional(&SEED).filter(|_| self.current().is_some()) else { return };
        self.request(Lane::Quick, Task::Roll(seed as u32), |page, reply| {
            let Reply::Rolled(played) = reply else { return page.receive(reply) };
            (page.playback.played, page.playback.shown) = (played, 0);
            advance(page);
        });
    }
}

/// Shows the next beat, and waits as long as it deserves.
fn advance(page: &mut Page) {
    let calm = browser::matches("(prefers-reduced-motion)");
    let still = calm || page.answer.as_ref().is_none_or(|answer| answer.scene.is_none());
    let playback = &mut page.playback;
    let Some(Played { beats, .. }) = &playback.played else {
        return;
    };
    playback.shown =
        beats.len().min(playback.shown + 1 + if still { beats.len() } else { beats.len() / LONGEST_PLAY });
    playback.next_beat = (playback.shown < beats.len()).then(|| {
        let pause = match beats[playback.shown - 1] {
            Beat::Cross(..) => 85,
            Beat::Hurt(..) | Beat::Dies(_) => 260,
            _ => 60,
        };
        Timer::start(pause, Action::Page(|page, _| advance(page)), 0)
    });
}

/// The messages so far and, at the end, what came of it.
pub fn log(page: &Page, answer: &Answer) -> Option<El> {
    let playback = &page.playback;
    let (beats, results) = (playback.beats()?, &playback.played.as_ref()?.results);
    let (mut lines, mut outcome) = (el("ol"), Vec::new());
    for (at, beat) in beats.iter().enumerate() {
        if let Beat::Say(message) = beat {
            lines.push(text("li", message).key(&fill!("{}", at)));
        }
    }
    for (name, value) in results {
        let label = || measure_name(answer, name);
        let marginal = answer.charts.iter().any(|chart| chart.on_tap && chart.measure == *name);
        match value.as_str() {
            _ if marginal => {}
            "0" | "false" => {}
            "true" => outcome.push(label()),
            _ => outcome.push(fill!("{}: {}", label(), value)),
        }
    }
    outcome.push(fill!("Seed {}", page.question.text(&SEED)));
    let outcome = playback.is_over().then(|| text("p", outcome.join(" · ")));
    let log = el("div.log[role=log][aria-label=Roll]").state("aria-busy", !playback.is_over());
    Some(log.child(lines).maybe(outcome))
}
