//! The search box: from anything a player types or pastes to the pages that answer it.
//!
//! Names and `fire vs troll` follow from each game's tools. Appearances, prices and messages
//! are each game's own, and come from its `clues` function.

mod message;
mod names;
mod nethack;
mod remixed;

use crate::fill;
use crate::link::{Link, spelling};
use crate::odds::Glyph;
use crate::{Game, gnollhack, table};

/// The longest text searched: a few lines of the game's messages, or a link.
pub const LENGTH_LIMIT: usize = 8_000;
const MOST_HITS: usize = 8;

/// Scores are a hundred for each step of [`spelling::distance`]; lower is better.
const EXACT: usize = 0;
/// Past this, a hit is a guess, and other games may have a better one.
const GOOD: usize = 300;
const MENTIONED: usize = 400;
/// What a hit loses by being in another game.
const ELSEWHERE: usize = 150;

/// Words that may stand beside a price.
const MONEY: &str =
    "a for wand price cost costs buy sell quoted offer offered offers gold pieces zorkmids zm";

/// A page that may be what was meant. Its texts are plain.
#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub label: String,
    pub detail: String,
    pub glyph: Option<Glyph>,
    /// Relative to the site.
    pub link: String,
    /// Whether the player's character may be filled in, as it may not be in a pasted link.
    pub fillable: bool,
    score: usize,
}

/// A search of one game.
struct Search<'a> {
    game: Game,
    /// As typed, less any name of a game.
    text: &'a str,
    slug: String,
    hits: Vec<Hit>,
}

impl Search<'_> {
    /// Adds a hit on a target within the game, such as `wands/fire/`.
    fn add(&mut self, score: usize, label: &str, detail: &str, target: &str) -> &mut Hit {
        let link = fill!("{}/{}", self.game.slug(), target);
        let hit =
            Hit { label: label.into(), detail: detail.into(), glyph: None, link, fillable: true, score };
        self.hits.push_mut(hit)
    }

    /// The text as a price, such as `267`, `$267` or `sell 75 zorkmids`.
    fn price(&self) -> Option<i32> {
        let about_money = |word: &&str| table::position(MONEY, word).is_some();
        let digits: Vec<&str> = self.slug.split('-').filter(|word| !about_money(word)).collect();
        let grouped = digits.len() == 1 || self.text.contains(',');
        digits.concat().trim_end_matches("zm").parse().ok().filter(|_| grouped)
    }

    /// Whether the text holds these whole words, given as a slug.
    fn mentions(&self, words: &str) -> bool {
        padded(&self.slug).contains(&padded(words))
    }
}

fn padded(slug: &str) -> String {
    ["-", slug, "-"].concat()
}

/// The best pages for a text, in `game` unless the text names another or only another has it.
pub fn search(text: &str, game: Game) -> Vec<Hit> {
    if text.chars().count() > LENGTH_LIMIT {
        return Vec::new();
    }
    if let Ok(link) = Link::parse(text) {
        let mut search = Search { game: link.game, text, slug: String::new(), hits: Vec::new() };
        let hit = search.add(EXACT, link.tool.title, link.game.name(), "");
        (hit.link, hit.fillable) = (link.to_string(), false);
        return search.hits;
    }
    let (named, rest) = take_game(text);
    let home = named.unwrap_or(game);
    let mut hits = search_in(home, &rest);
    if named.is_some() && rest.is_empty() {
        hits = game_itself(home);
    } else if named.is_none() && hits.iter().all(|hit| hit.score >= GOOD) {
        for other in Game::ALL.into_iter().rev().filter(|other| *other != home) {
            for hit in search_in(other, &rest) {
                if !hits.iter().any(|known| known.label == hit.label && known.score <= hit.score + ELSEWHERE)
                {
                    hits.push(Hit { score: hit.score + ELSEWHERE, ..hit });
                }
            }
        }
    }
    let mut best = best_of(&hits);
    for hit in &mut best {
        let found_in = hit.link.split('/').next().and_then(Game::find).unwrap_or(home);
        if found_in != game && !rest.is_empty() {
            hit.detail = fill!("{} · {}", &hit.detail, found_in.name());
        }
    }
    best
}

/// A word for those who know 5.0.0 by its old name, if `text` uses it.
pub fn version_note(text: &str) -> Option<&'static str> {
    text.contains("3.7").then_some("3.7 was the name of NetHack 5.0 while it was in development.")
}

fn search_in(game: Game, text: &str) -> Vec<Hit> {
    let mut search = Search { game, text, slug: spelling::slug(text), hits: Vec::new() };
    if !search.slug.is_empty() {
        names::find(&mut search);
        match game {
            Game::GnollHack => {
                gnollhack::messages(&mut |message, title, page| search.hear(message, title, page))
            }
            Game::Remixed => remixed::clues(&mut search),
            _ => nethack::clues(&mut search),
        }
    }
    search.hits
}

fn game_itself(game: Game) -> Vec<Hit> {
    let mut search = Search { game, text: "", slug: String::new(), hits: Vec::new() };
    search.add(EXACT, game.name(), "Every calculator and reference page", "");
    search.hits
}

/// The game that some of the words name, and the other words. A version outranks "NetHack".
fn take_game(text: &str) -> (Option<Game>, String) {
    let (mut named, mut rest) = (None, Vec::new());
    for word in text.split_ascii_whitespace() {
        // A price such as `50.` or `$50` is not a version.
        let numeral = spelling::slug(word).bytes().all(|letter| letter.is_ascii_digit());
        match Game::find(word).filter(|_| !numeral) {
            Some(game) if named.is_none() || word.contains('.') => named = Some(game),
            Some(_) => {}
            None if named == Some(Game::Remixed) && word.eq_ignore_ascii_case("dungeon") => {}
            None => rest.push(word),
        }
    }
    (named, rest.join(" "))
}

/// The best few, each page once, leaving out guesses when there is something far better.
fn best_of(hits: &[Hit]) -> Vec<Hit> {
    let mut best: Vec<Hit> = Vec::new();
    for at in spelling::ranked(hits.len(), &|at| Some(hits[at].score as f64)) {
        let hit = &hits[at];
        let outclassed = best.first().is_some_and(|first| hit.score > first.score + GOOD + 50);
        if best.len() < MOST_HITS && !outclassed && !best.iter().any(|known| known.link == hit.link) {
            best.push(hit.clone());
        }
    }
    best
}
