//! `docs/parameters.md` is written from the tools' declarations, by
//! `UPDATE=1 cargo test -p zapwise-mechanics --test manual`.

use std::{env, fs};
use zapwise_mechanics::Game;
use zapwise_mechanics::link::{COMPARE, Editor, Field, Presence, SEED, Tool};
use zapwise_mechanics::param::{Choice, Kind, Scope};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/parameters.md");
const INTRODUCTION: &str = "# Parameters

Every tool and its inputs, generated from their declarations. [Links](links.md) has the rules that they share. \
A game's choices are those of its newest version.

An input marked † is part of the saved character. It and those marked ‡ go along when a link inside the site \
leads to another tool that has them.
";
/// A longer list of choices is cut short.
const MOST_CHOICES: usize = 12;

fn list(choices: &[Choice]) -> String {
    let slugs: Vec<String> = choices.iter().map(|choice| format!("`{}`", choice.slug)).collect();
    if slugs.len() > MOST_CHOICES {
        format!("{}… ({})", slugs[..3].join(", "), slugs.len())
    } else {
        slugs.join(", ")
    }
}

fn values(field: &Field, tool: &Tool, game: Game) -> String {
    match (field.param.syntax.control(game), tool.editor) {
        (Kind::Number { min, max }, _) => format!("{min} to {max}"),
        (Kind::Flag, _) => "`true`, `false`".into(),
        (Kind::One(choices), _) => list(&choices),
        (Kind::Many(choices), _) => format!("list of {}", list(&choices)),
        (Kind::Entries(choices, amount), _) => {
            let (what, range) = (amount.label.to_lowercase(), amount.range);
            format!("list of {}; after a `:`, {what}, {} to {}", list(&choices), range.min, range.max)
        }
        (Kind::Board, Editor::Board(spec)) => {
            let size = spec.board.syntax.size;
            format!("a [board](guide/boards.md) of up to {} columns by {} rows", size.columns, size.rows)
        }
        (Kind::Text | Kind::Edited | Kind::Board, _) => "text".into(),
    }
}

fn row(field: &Field, tool: &Tool, game: Game) -> String {
    let param = field.param;
    let default = match &field.presence {
        Presence::Required => "required".into(),
        Presence::Default(text) if !text.is_empty() => format!("`{text}`"),
        Presence::Decisive(text) if !text.is_empty() => format!("`{text}` (decisive)"),
        Presence::Decisive(_) => format!("{} (decisive)", param.blank.unwrap_or("none")),
        Presence::Default(_) | Presence::Optional => param.blank.unwrap_or_default().into(),
    };
    let mark = match param.scope {
        Scope::Character => " †",
        Scope::Shared => " ‡",
        Scope::Local => "",
    };
    let sentences = [
        Some(format!("{}.", param.label)),
        param.help.map(String::from),
        param.since.map(|game| format!("From {}.", game.version())),
    ];
    let meaning = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ").replace('|', "\\|");
    format!("| `{}`{mark} | {meaning} | {} | {default} |\n", param.name, values(field, tool, game))
}

fn entry(tool: &'static Tool, game: Game) -> String {
    let subject = tool.subject.map(|param| format!("<{}>/", param.name)).unwrap_or_default();
    let mut text = format!("\n### `{}/{subject}`\n\n{}\n", tool.slug, tool.summary);
    if !tool.example.is_empty() {
        text += &format!("\nExample: `{}`\n", zapwise_mechanics::Link::new(game, tool).or_example());
    }
    let is_listed = |field: &Field| {
        ![SEED.name, COMPARE.name].contains(&field.param.name) && tool.subject != Some(field.param)
    };
    let rows: String = tool
        .fields(game)
        .iter()
        .filter(|field| is_listed(field))
        .map(|field| row(field, tool, game))
        .collect();
    if !rows.is_empty() {
        text += &format!("\n| Parameter | Meaning | Values | Default |\n|---|---|---|---|\n{rows}");
    }
    text
}

fn manual() -> String {
    let newest = Game::ALL.into_iter().filter(|&game| game.other_versions().all(|other| other < game));
    let chapter = |game: Game| {
        let name = game.name().trim_end_matches(game.version()).trim_end();
        format!("\n## {name}\n") + &game.tools().iter().map(|&tool| entry(tool, game)).collect::<String>()
    };
    String::from(INTRODUCTION) + &newest.map(chapter).collect::<String>()
}

#[test]
fn the_manual_lists_todays_parameters() {
    if env::var_os("UPDATE").is_some() {
        fs::write(FILE, manual()).unwrap();
    }
    assert!(
        fs::read_to_string(FILE).unwrap() == manual(),
        "run `UPDATE=1 cargo test -p zapwise-mechanics --test manual`"
    );
}
