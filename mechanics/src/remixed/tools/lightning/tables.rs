//! The same fight with every other aim, and at every other level.

use super::field::Field;
use super::inputs::DESIGN;
use crate::answer::Text;
use crate::answer::format::{self, percent};
use crate::answer::{Answer, Block, Line, Plot, Table};
use crate::link::{Question, spelling};
use crate::odds::Chance;
use crate::remixed::chain::{self, Budget, Fight, Forecast, HERO, Routes};
use crate::remixed::params::{HERO_HP, LEVEL, RING};
use crate::{fill, texts};

const COLUMNS: &str = "|Kills|Hurts you|Kills you";

/// One row of either table.
struct Outlook {
    kills: f64,
    pets_killed: f64,
    hurt: Chance,
    killed: Chance,
    trials: u32,
}

impl Outlook {
    fn of(fight: &Fight, routes: &Routes) -> Self {
        let forecast = Forecast::new(fight, routes, Budget::ROW);
        let (hero, (kills, trials)) = (&forecast.fates[HERO], forecast.mean_kills(fight, false));
        let (hurt, killed) = (hero.takes(1), hero.takes(fight.creatures[HERO].hp));
        Self {
            kills,
            pets_killed: forecast.mean_kills(fight, true).0,
            hurt,
            killed,
            trials: trials.max(hurt.trials),
        }
    }

    fn add_to(&self, table: &mut Table, label: &str) {
        let mut kills = mean(self.kills, self.trials);
        if self.pets_killed > 0.0 {
            kills += &fill!(", and {} pets", mean(self.pets_killed, self.trials));
        }
        table.row(texts![label, kills, percent(self.hurt), percent(self.killed)]);
    }

    fn risk(&self, known: bool) -> f64 {
        if known { self.killed.yes } else { self.hurt.yes }
    }

    /// Lower is better: the hero's life first, then the pets', then kills. Unless the hero's
    /// hit points are `known`, any harm might be fatal.
    fn cost(&self, known: bool) -> f64 {
        self.risk(known) * 1e4 + self.pets_killed * 10.0 - self.kills + self.hurt.yes / 10.0
    }
}

/// A mean number of kills, which reads 0 only if there can be none.
pub fn mean(kills: f64, trials: u32) -> String {
    let figure =
        if kills < 0.005 && (kills > 0.0 || trials > 0) { "<0.01".into() } else { format::decimal(kills, 2) };
    [if trials > 0 { "≈" } else { "" }, &figure].concat()
}

fn caption(rows: &[Outlook], fight: &Fight, lead: &str) -> String {
    let mut text = fill!(
        "{} Kills are averages, and you have [{}](#{}).",
        lead,
        format::plural(fight.creatures[HERO].hp, "hit point"),
        HERO_HP.name
    );
    if rows.iter().any(|row| row.trials > 0) {
        text += &fill!(
            " Chances marked ≈ here are rough, to {}; tap a row for better.",
            format::margin(Budget::ROW.trials)
        );
    }
    text
}

pub fn best_shot(answer: &mut Answer, question: &Question, field: &Field, current: &Fight) {
    let known = question.has(&HERO_HP);
    let aims = chain::aims(&field.board, DESIGN.columns);
    let (mut rows, mut labels, mut chosen) = (Vec::new(), Vec::new(), None);
    for (at, &(square, target)) in aims.iter().enumerate() {
        let fight = field.fight(target);
        let name = fight.first.map(|first| field.name(first)).unwrap_or_default();
        rows.push(Outlook::of(&fight, &Routes::explore(&fight, Budget::ROW.stops / aims.len())));
        let place = if square == target { String::new() } else { fill!(" on {}", square) };
        labels.push(fill!("[{}, at the {}{}](?target={})", target, name, place, target));
        if fight.first == current.first {
            chosen = Some(at);
        }
    }
    let order = spelling::ranked(rows.len(), &|at| Some(rows[at].cost(known)));
    let Some(&best) = order.first() else { return };
    // An estimate's noise must not pass for a better shot.
    let slack = if rows[best].trials > 0 { 0.1 + 600.0 * rows[best].risk(known).sqrt() } else { 0.005 };
    if chosen.is_none_or(|chosen| rows[chosen].cost(known) > rows[best].cost(known) + slack) {
        let Outlook { kills, trials, hurt, killed, .. } = rows[best];
        let risk = match hurt.possible() || hurt.trials > 0 {
            false => "cannot reach you".into(),
            true if known && !killed.possible() && killed.trials == 0 => "cannot kill you".into(),
            true if known => fill!("kills you {}", format::often(killed, Text::into_string)),
            true => fill!("hurts you {}", format::often(hurt, Text::into_string)),
        };
        answer.note(fill!(
            "A better shot: {}. It kills {} on average and {}.",
            &labels[best],
            mean(kills, trials),
            risk
        ));
    }
    let mut table = Table::new(&["Aim", COLUMNS].concat());
    for at in order {
        rows[at].add_to(
            &mut table,
            &[labels[at].as_str(), if chosen == Some(at) { " (now)" } else { "" }].concat(),
        );
    }
    let caption =
        caption(&rows, current, "Every mob that you can strike first: the safest shots, then the deadliest.");
    answer.section("Best shot").table(table).text(caption);
}

pub fn by_level(answer: &mut Answer, question: &Question, current: &Fight, routes: &Routes) {
    if current.first.is_none() {
        return;
    }
    let (mut fight, mut rows) = (current.clone(), Vec::new());
    let (mut table, mut line) =
        (Table::new(&["Level", COLUMNS].concat()), Line { name: "Kills".into(), points: Vec::new() });
    for level in 0..=30 {
        fight.level = level + question.number(&RING);
        let row = Outlook::of(&fight, routes);
        row.add_to(&mut table, &fill!("[+{}](?level={})", level, level));
        line.points.push((level, row.kills));
        rows.push(row);
    }
    let here = Some(question.number(&LEVEL));
    let plot = Plot { x_label: "Wand level".into(), y_label: "Kills".into(), lines: vec![line], here };
    answer.section("With more upgrades").add(Block::Plot(plot));
    answer.section("Each wand level").table(table).text(caption(&rows, current, "The same shot.")).folded =
        true;
}
