//! What zaps do to a mob, in words and figures, for the calculator and the reference alike.

use crate::answer::{Error, Figure, Item, Tone, Work, markup};
use crate::param::Fault;
use crate::remixed::words;
use crate::text::format::{capital, extent, plural};
use zapwise_odds::Measure;
use zapwise_rules::budget;
use zapwise_rules::remixed::zap::{Cause, Corridor, Key, Lingering, ZapOdds};
use zapwise_rules::remixed::{SetupError, Wand, Zap};

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        Fault::invalid(error.to_string()).about("link").into()
    }
}

/// Zaps, with their odds.
pub struct Outcome {
    pub zap: Zap,
    pub odds: ZapOdds,
}

/// Something other than damage that a zap does.
pub struct Effect {
    pub figure: Figure,
    /// As a verb phrase: "slows it for 5 turns".
    pub phrase: String,
}

pub fn cause_name(cause: Cause) -> &'static str {
    match cause {
        Cause::Poison => "poison",
        Cause::Burning => "burning",
    }
}

impl Outcome {
    pub fn solve(zap: Zap, work: &mut Work) -> Result<Self, Error> {
        work.spend(Lingering::cost(&zap))?;
        let measures = work.measure(&Corridor::new(zap)?, budget::REMIXED_ZAP)?;
        Ok(Self { zap, odds: zap.follow(measures) })
    }

    pub fn does_damage(&self) -> bool {
        self.odds.mob.damage.max() > 0 || self.odds.later.is_some()
    }

    pub fn does_nothing(&self) -> bool {
        !self.does_damage() && self.effects("it").is_empty()
    }

    /// Its effects, with `whom` as the object of the first.
    pub fn effects(&self, whom: &str) -> Vec<Effect> {
        let mut effects = Vec::new();
        for measure in self.odds.measures.measures.iter().filter(|measure| measure.max() > 0) {
            effects.extend(effect(measure, if effects.is_empty() { whom } else { "it" }));
        }
        if self.zap.wand == Wand::Regrowth {
            let figure = Figure::text("Grass", "spreads", Tone::Away).note("and roots creatures");
            effects.push(Effect { figure, phrase: format!("spreads grass that can root {whom}") });
        }
        effects
    }

    /// Why nothing happens to the mob, after "it".
    pub fn excuse(&self) -> &'static str {
        let Zap { wand, level, distance, .. } = self.zap;
        match wand {
            _ if self.zap.is_immune() => "is immune",
            Wand::Avalanche => "is clear of the rocks, which fall by the far wall",
            Wand::Disintegration | Wand::Telekinesis if distance >= Wand::reach(level) => "is too far away",
            Wand::Blink | Wand::Flock if distance == 1 => "is right beside you",
            Wand::Teleportation => "cannot be moved",
            _ => "is too much for so weak a wand",
        }
    }

    /// A row or tile that leads with its chance to kill, or else with whatever it does.
    pub fn item(&self) -> Item {
        let dead = self.odds.killed_in_the_end(&self.zap.mob);
        let figure = match &self.odds.later {
            Some(later) if dead.possible() => {
                Figure::chance(format!("dies, with {}", cause_name(later.cause)), dead, Tone::Win)
            }
            Some(later) => Figure::text("damage in the end", extent(&later.damage().dist()), Tone::Neutral),
            None if dead.possible() => Figure::chance("dies", dead, Tone::Win),
            None if self.does_damage() => {
                Figure::text("damage", extent(&self.odds.mob.damage), Tone::Neutral)
            }
            None => {
                let effect = self.effects("it").into_iter().next();
                let detail =
                    effect.map_or_else(|| format!("nothing: it {}", self.excuse()), |effect| effect.phrase);
                let detail = markup::plain(&capital(detail + ".").into());
                return Item { detail: detail.into(), ..Item::default() };
            }
        };
        let bar = dead.possible().then(|| vec![(Tone::Win, dead.yes), (Tone::Neutral, dead.no)]);
        Item { figure: Some(figure), bar: bar.unwrap_or_default(), ..Item::default() }
    }
}

fn effect(measure: &Measure<Key>, whom: &str) -> Option<Effect> {
    let most = measure.max();
    let lasting = |label: &str, verb: String| {
        let turns = words::turns(f64::from(most) / 100.0);
        let time = format!("{turns} {}", if most == 100 { "turn" } else { "turns" });
        (Figure::text(label, &turns, Tone::Away).note("turns"), format!("{verb} for {}", markup::good(time)))
    };
    let moving = |label: &str, verb: String| {
        let figure = Figure::text(label, most, Tone::Away).note(if most == 1 { "square" } else { "squares" });
        (figure, format!("{verb} by {}", markup::good(plural(most, "square"))))
    };
    let (figure, phrase) = match measure.name {
        Key::FrostTurns => lasting("Frozen for", format!("freezes {whom}")),
        Key::SlowTurns => lasting("Slowed for", format!("slows {whom}")),
        Key::PoisonTurns => lasting("Poisoned for", format!("poisons {whom}")),
        Key::AmokTurns => lasting("Amok for", format!("sends {whom} amok")),
        Key::Pushed => moving("Pushed back", format!("pushes {whom} back")),
        Key::HeroMoved => moving("You move", format!("moves you towards {whom}")),
        Key::Teleported => {
            (Figure::chance("It is gone", measure.chance(), Tone::Win), format!("teleports {whom} away"))
        }
        Key::Sheep => (
            Figure::text("Sheep in its way", most, Tone::Away),
            format!("puts {} sheep between you and {whom}", markup::good(most)),
        ),
        Key::StunTurns => {
            let figure = Figure::chance("It is stunned", measure.chance(), Tone::Away);
            let phrase = format!("leaves {whom} stunned {} of the time", markup::good(&figure.value));
            (figure, phrase)
        }
        _ => return None,
    };
    Some(Effect { figure, phrase })
}
