//! `docs/parameters.md` is written from the tool declarations. `UPDATE=1 cargo test manual` rewrites it.

use std::fmt::Write;
use zapwise_mechanics::Game;
use zapwise_mechanics::link::{Kind, Options, Param};

/// A longer list of choices is cut short.
const MOST_CHOICES: usize = 12;

fn choices(options: Options, game: Game) -> String {
    let slugs: Vec<String> = options.list(game).iter().map(|choice| format!("`{}`", choice.slug)).collect();
    if slugs.len() > MOST_CHOICES {
        format!("{}… ({})", slugs[..3].join(", "), slugs.len())
    } else {
        slugs.join(", ")
    }
}

fn row(param: &Param, game: Game) -> String {
    let values = match param.kind {
        Kind::Number { min, max } => format!("{min} to {max}"),
        Kind::Flag => "`true`, `false`".into(),
        Kind::One(options) => choices(options, game),
        Kind::Many(options) | Kind::Entries(options, _) => format!("list of {}", choices(options, game)),
        Kind::Board(design) => format!("up to {} columns by {} rows", design.columns, design.rows),
        _ => "text".into(),
    };
    let default = match param.default {
        _ if param.required => "required".into(),
        "" => param.blank.into(),
        default => format!("`{default}`"),
    };
    let decisive = if param.decisive { " (decisive)" } else { "" };
    let since = param.since.map_or(String::new(), |game| format!(" From {}.", game.version()));
    let meaning = format!("{}. {}{since}", param.label, param.help);
    format!("| `{}` | {} | {values} | {default}{decisive} |\n", param.name, meaning.trim())
}

fn manual() -> String {
    let mut text = String::from(
        "# Parameters\n\nEvery tool and its inputs, generated from their declarations. [Links](links.md) has the rules that they \
         share. NetHack's choices are those of 5.0.0.\n",
    );
    for (game, name) in
        [(Game::NetHack500, "NetHack"), (Game::GnollHack, "GnollHack"), (Game::Remixed, "Remixed Dungeon")]
    {
        write!(text, "\n## {name}\n").unwrap();
        for tool in game.tools() {
            let subject = tool.subject.map_or(String::new(), |param| format!("<{}>/", param.name));
            write!(text, "\n### `{}/{subject}`\n\n{}\n", tool.slug, tool.summary).unwrap();
            if !tool.example.is_empty() {
                write!(text, "\nExample: `{}/{}/?{}`\n", game.slug(), tool.slug, tool.example).unwrap();
            }
            if !tool.params.is_empty() {
                text += "\n| Parameter | Meaning | Values | Default |\n|---|---|---|---|\n";
                text.extend(tool.params.iter().map(|param| row(param, game)));
            }
        }
    }
    text
}

#[test]
fn the_manual_lists_todays_parameters() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/parameters.md");
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, manual()).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == manual(),
        "run `UPDATE=1 cargo test --workspace manual`"
    );
}
