//! What zaps do to a mob, in words and figures, for the calculator and the reference alike.

use crate::answer::{Error, Figure, Item, Tone, Work, markup};
use crate::param::Fault;
use crate::remixed::words;
use crate::text::format::{capital, extent, plural, whole_percent};
use zapwise_odds::{Dist, Measure};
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
    /// For a row, where the words follow the value: "5 turns slowed".
    pub tag: Figure,
}

/// See [`Zap::mean_needed`].
pub fn zaps_needed(zap: &Zap, work: &mut Work) -> Result<Option<f64>, Error> {
    work.spend(zap.cost_of_needed())?;
    Ok(zap.mean_needed())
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
            let tag = Figure::text("that roots", "grass", Tone::Away);
            effects.push(Effect { figure, phrase: format!("spreads grass that can root {whom}"), tag });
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

    /// The hit points that the mob loses, once any poison or burning is over.
    pub fn final_damage(&self) -> Dist {
        self.odds.later.as_ref().map_or_else(|| self.odds.mob.damage.clone(), |later| later.damage().dist())
    }

    /// A row or tile for one zap. It leads with the zaps that a kill needs, or else with what it does.
    pub fn item(&self, needed: Option<f64>) -> Item {
        let sentence = |phrase: String| markup::plain(&capital(phrase + ".").into()).into();
        let Some(needed) = needed else {
            return match self.effects("it").into_iter().next() {
                Some(Effect { phrase, tag, .. }) => Item {
                    detail: sentence(phrase),
                    figure: Some(tag),
                    bar: vec![(Tone::Away, 1.0)],
                    ..Item::default()
                },
                None => Item {
                    detail: sentence(format!("it {}", self.excuse())),
                    figure: Some(Figure::text("effect", "no", Tone::Neutral)),
                    ..Item::default()
                },
            };
        };
        let (dead, damage) = (self.odds.killed_in_the_end(&self.zap.mob), self.final_damage());
        let does = match dead.yes >= 0.01 {
            true => format!("one kills {}", whole_percent(dead)),
            false => format!("one deals {}", extent(&damage)),
        };
        let slowly = self.odds.later.as_ref().map(|later| {
            format!(", within {} of {}", plural(later.by_turn.len() as i32, "turn"), cause_name(later.cause))
        });
        let count = words::zaps(needed);
        let mut item = Item {
            detail: sentence(does + &slowly.unwrap_or_default()),
            figure: Some(Figure::text(if needed < 1.05 { "zap" } else { "zaps" }, count, Tone::Win)),
            bar: vec![(Tone::Win, damage.mean() / f64::from(self.zap.mob.hp))],
            ..Item::default()
        };
        if self.odds.hero.hurt.possible() {
            item.detail.push(format!("It hurts you {}.", markup::bad(whole_percent(self.odds.hero.hurt))));
        }
        item
    }
}

fn effect(measure: &Measure<Key>, whom: &str) -> Option<Effect> {
    let most = measure.max();
    let lasting = |state: &str, verb: String| {
        let turns = words::turns(f64::from(most) / 100.0);
        let unit = if most == 100 { "turn" } else { "turns" };
        Effect {
            figure: Figure::text(format!("{} for", capital(state)), &turns, Tone::Away).note(unit),
            phrase: format!("{verb} for {}", markup::good(format!("{turns} {unit}"))),
            tag: Figure::text(format!("{unit} {state}"), turns, Tone::Away),
        }
    };
    let moving = |label: &str, verb: String| {
        let unit = if most == 1 { "square" } else { "squares" };
        Effect {
            figure: Figure::text(label, most, Tone::Away).note(unit),
            phrase: format!("{verb} by {}", markup::good(plural(most, "square"))),
            tag: Figure::text(unit, most, Tone::Away),
        }
    };
    let by_chance = |state: &str, tone, phrase| Effect {
        figure: Figure::chance(format!("It is {state}"), measure.chance(), tone),
        phrase,
        tag: Figure::chance(state, measure.chance(), Tone::Away),
    };
    Some(match measure.name {
        Key::FrostTurns => lasting("frozen", format!("freezes {whom}")),
        Key::SlowTurns => lasting("slowed", format!("slows {whom}")),
        Key::PoisonTurns => lasting("poisoned", format!("poisons {whom}")),
        Key::AmokTurns => lasting("amok", format!("sends {whom} amok")),
        Key::Pushed => moving("Pushed back", format!("pushes {whom} back")),
        Key::HeroMoved => moving("You move", format!("moves you towards {whom}")),
        Key::Teleported => by_chance("gone", Tone::Win, format!("teleports {whom} away")),
        Key::Sheep => Effect {
            figure: Figure::text("Sheep in its way", most, Tone::Away),
            phrase: format!("puts {} sheep between you and {whom}", markup::good(most)),
            tag: Figure::text("sheep", most, Tone::Away),
        },
        Key::StunTurns => {
            let often = whole_percent(measure.chance()).often(markup::good);
            by_chance("stunned", Tone::Away, format!("leaves {whom} stunned {often}"))
        }
        _ => return None,
    })
}
