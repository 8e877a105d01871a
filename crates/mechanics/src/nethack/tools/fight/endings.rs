//! How the fight ends, and when.

use super::forecast::Forecast;
use super::input::Input;
use crate::answer::{Answer, Block, Figure, Item, Line, Operator, Plot, Tone};
use crate::nethack::combat::words;
use strum::VariantArray;
use zapwise_odds::{Chance, Odds};
use zapwise_rules::nethack::combat::{CombatKey, Ending};

/// The plot runs until this share of fights is over, within these turns.
const PLOTTED_SHARE: f64 = 0.995;
const PLOTTED_TURNS: (i32, i32) = (2, 40);
/// An ending gets a row only if it is this likely, or is death.
const LISTED: f64 = 1e-6;
/// The turns that the formula gives a term of their own.
const EARLY_TURNS: usize = 2;

pub fn add(input: &Input, forecast: &Forecast, answer: &mut Answer) {
    let odds = &forecast.usual.odds;
    let hp = input.setting.hero.hp.given();
    let (key, title) = match hp {
        Some(_) => (CombatKey::HeroHpLeft, "Your hit points afterwards"),
        None => (CombatKey::HeroDamage, "Damage to you"),
    };
    if let Some(chart) = answer.chart(key, title) {
        chart.danger = true;
    }
    answer.chart(CombatKey::HpLeft, "Its hit points afterwards");
    answer.chart(CombatKey::ZapsUsed, "Zaps used");

    let row = |&ending: &Ending| {
        let range = forecast.ending(ending);
        let (label, tone) = words::ending(ending);
        (range.high.yes >= LISTED || (ending == Ending::Died && range.high.possible())).then(|| Item {
            title: label.into(),
            detail: detail(input, ending).into(),
            figure: Some(Figure::chance("", range, tone)),
            bar: vec![(tone, forecast.usual.outcome.ending(ending).yes)],
            ..Item::default()
        })
    };
    answer.section("How it ends").add(Block::Rows(Ending::VARIANTS.iter().filter_map(row).collect()));
    answer.section("Turn by turn").add(Block::Plot(plot(odds)));
    formula(forecast, answer);
}

fn detail(input: &Input, ending: Ending) -> &'static str {
    match ending {
        Ending::Died => "Whether or not it dies too.",
        Ending::Won => "It is dead, and you are not.",
        Ending::Fled => "It runs or teleports away, and may come back.",
        Ending::Asleep => "You have nothing more to do to it.",
        Ending::Spent if input.setting.fighter.melee.is_some() => "Nothing is settled when these odds stop.",
        Ending::Spent => "You have run out, and it is alive and awake.",
        Ending::Robbed => "It takes something and runs.",
        Ending::Escaped => "One of you is teleported.",
        Ending::Warded => "You stand on Elbereth.",
    }
}

fn plot(odds: &Odds<CombatKey>) -> Plot {
    let last = odds.get(CombatKey::Turns).quantile(PLOTTED_SHARE).clamp(PLOTTED_TURNS.0, PLOTTED_TURNS.1);
    let line = |name, key| Line::new(name, 1..=last, |turn| 100.0 * odds.get(key).between(1, turn).yes);
    let lines = vec![
        line("You are alive and it is dead", CombatKey::WonInTurn),
        line("You are dead", CombatKey::DiedInTurn),
    ];
    Plot { x_label: "Turn".into(), y_label: "Chance in percent".into(), lines, here: None }
}

/// The chance of winning, as a sum over turns.
fn formula(forecast: &Forecast, answer: &mut Answer) {
    let won = forecast.usual.odds.get(CombatKey::WonInTurn);
    let turns: Vec<i32> = won.outcomes.iter().map(|&(turn, _)| turn).filter(|&turn| turn > 0).collect();
    if turns.len() < 2 {
        return;
    }
    let (early, later) = turns.split_at(EARLY_TURNS.min(turns.len()));
    let early = early.iter().map(|&turn| (format!("in turn {turn}"), won.between(turn, turn)));
    let later = later.first().map(|&turn| ("later".to_owned(), won.at_least(turn)));
    let terms: Vec<(String, Chance)> = early.chain(later).collect();
    for (place, (label, chance)) in terms.into_iter().enumerate() {
        answer.term((place > 0).then_some(Operator::Plus), Figure::chance(label, chance, Tone::Neutral));
    }
    let assumed = forecast.defaults();
    answer.term(Some(Operator::Equals), Figure::chance(format!("you win{assumed}"), won.chance(), Tone::Win));
}
