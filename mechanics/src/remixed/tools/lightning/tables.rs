//! The same fight with every other aim, and at every other level.

use super::inputs::DESIGN;
use crate::answer::{Answer, Section, Table, Text, append, format};
use crate::link::Question;
use crate::odds::Chance;
use crate::remixed::chain::{Budget, Fight, Forecast, HERO, Kills, Routes};
use crate::remixed::params::{HERO_HP, LEVEL, MOST_LEVEL, RING};
use crate::{fill, texts};

/// One row of either table.
struct Outlook {
    label: String,
    /// It is the shot that the question asks about.
    current: bool,
    kills: Kills,
    pets_killed: Kills,
    hurt: Chance,
    killed: Chance,
}

impl Outlook {
    fn of(label: String, fight: &Fight, routes: &Routes) -> Self {
        let forecast = Forecast::new(fight, routes, &Budget::ROW);
        let hero = &forecast.fates[HERO];
        Self {
            label,
            current: false,
            kills: forecast.kills(fight, false),
            pets_killed: forecast.kills(fight, true),
            hurt: hero.takes(1),
            killed: hero.takes(fight.creatures[HERO].hp),
        }
    }

    fn is_rough(&self) -> bool {
        self.kills.estimated || self.hurt.trials > 0
    }

    /// Unless the hero's hit points are `known`, any harm might be fatal.
    fn risk(&self, known: bool) -> &Chance {
        if known { &self.killed } else { &self.hurt }
    }

    /// Lower is better: the hero's life first, then the pets', then kills.
    fn cost(&self, known: bool) -> f64 {
        self.risk(known).yes * 1e4 + self.pets_killed.mean * 10.0 - self.kills.mean + self.hurt.yes / 10.0
    }
}

/// Adds a table whose first column is `subject`, and a caption that starts with `lead`.
fn tabulate(section: &mut Section, subject: &str, rows: &[Outlook], fight: &Fight, lead: &str) {
    let (mut table, mut rough) = (Table::new(&fill!("{}|Kills|Hurts you|Kills you", subject)), false);
    for row in rows {
        let label = fill!(if row.current { "{} (now)" } else { "{}" }, &row.label);
        let kills = fill!(
            if row.pets_killed.mean > 0.0 { "{}, and {} pets" } else { "{}" },
            &row.kills,
            &row.pets_killed
        );
        table.row(texts![label, kills, row.hurt, row.killed]);
        rough |= row.is_rough();
    }
    let hp = format::plural(fight.creatures[HERO].hp, "hit point");
    let mut caption = fill!("{} Kills are averages, and you have [{}](#hero-hp).", lead, hp);
    if rough {
        let warning = "Chances marked ≈ here are rough, to {}; tap a row for better.";
        append(&mut caption, " ", fill!(warning, format::margin(Budget::ROW.trials)));
    }
    section.table(table).text(caption);
}

pub fn best_shot(answer: &mut Answer, question: &Question, fight: &mut Fight) {
    let (known, aimed_at, first) = (question.has(&HERO_HP), fight.target, fight.first);
    let (aims, mut rows) = (fight.aims(DESIGN.columns), Vec::<Outlook>::new());
    for &(mob, target) in &aims {
        fight.aim(target);
        let mob = &fight.creatures[mob];
        let name = fill!(if mob.square == target { "{}" } else { "{} on {}" }, mob.name(), mob.square);
        let label = fill!("[{}, at the {}](?target={})", target, name, target);
        let mut row = Outlook::of(label, fight, &Routes::explore(fight, Budget::ROW.stops / aims.len()));
        row.current = fight.first == first;
        rows.insert(rows.iter().take_while(|other| other.cost(known) <= row.cost(known)).count(), row);
    }
    fight.aim(aimed_at);
    if !rows.is_empty() {
        recommend(answer, &rows, known);
        let lead = "Every mob that you can strike first: the safest shots, then the deadliest.";
        tabulate(answer.section("Best shot"), "Aim", &rows, fight, lead);
    }
}

/// Names the first of some ranked shots, if it beats the current one.
fn recommend(answer: &mut Answer, rows: &[Outlook], known: bool) {
    let (best, risk) = (&rows[0], rows[0].risk(known));
    // An estimate's noise must not pass for a better shot.
    let slack = if best.is_rough() { 0.1 + 600.0 * risk.yes.sqrt() } else { 0.005 };
    if rows.iter().any(|row| row.current && row.cost(known) <= best.cost(known) + slack) {
        return;
    }
    let danger = match risk.possible() || risk.trials > 0 {
        true if known => "kills you {}",
        true => "hurts you {}",
        false if best.hurt.possible() => "cannot kill you",
        false => "cannot reach you",
    };
    let danger = fill!(danger, format::often(*risk, Text::into_string));
    answer.note(fill!("A better shot: {}. It kills {} on average and {}.", &best.label, &best.kills, danger));
}

pub fn by_level(answer: &mut Answer, question: &Question, fight: &mut Fight, routes: &Routes) {
    let (current, mut rows) = (fight.level, Vec::new());
    for level in 0..MOST_LEVEL + 1 {
        fight.level = level + question.number(&RING);
        rows.push(Outlook::of(fill!("[+{}](?level={})", level, level), fight, routes));
    }
    fight.level = current;
    let kills = |_, level| rows[level as usize].kills.mean;
    answer.section("With more upgrades").plot(
        "Wand level|Kills|Kills",
        0,
        MOST_LEVEL,
        question.number(&LEVEL),
        &kills,
    );
    let section = answer.section("Each wand level");
    section.folded = true;
    tabulate(section, "Level", &rows, fight, "The same shot.");
}
