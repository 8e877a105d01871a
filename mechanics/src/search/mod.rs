//! The search box: from anything a player types or pastes to the pages that answer it.
//!
//! Names and `fire vs troll` follow from each game's tools. Appearances, prices and messages
//! are each game's own, and come from its `clues` function.

mod message;
mod names;
mod nethack;
mod remixed;

use crate::answer::append;
use crate::fill;
use crate::link::{Link, spelling};
use crate::nethack::inventory;
use crate::odds::Glyph;
use crate::{Game, character, gnollhack, pieces};

/// The longest text searched: a few lines of the game's messages, or a link.
pub const LENGTH_LIMIT: usize = 8_000;
const MOST_HITS: usize = 8;
/// No name is longer, so a longer text can only mention one.
const LONGEST_NAME: usize = 60;

/// Scores are a hundred for each step of [`spelling::distance`]; lower is better.
const EXACT: usize = 0;
/// Past this, a hit is a guess, and other games may have a better one.
const GOOD: usize = 300;
const MENTIONED: usize = 400;
/// A hit that is worse than the best by more than this is left out.
const SPREAD: usize = 350;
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

impl Hit {
    /// Its link, filled in from the player's character and notebook in its game if it may be.
    pub fn address(&self, character: &str, notebook: &str) -> String {
        match Link::parse(&self.link) {
            Ok(mut link) if self.fillable => {
                character::drop_stand_ins(&mut link, character);
                character::fill(&link, character, notebook).to_string()
            }
            _ => self.link.clone(),
        }
    }
}

struct Search<'a> {
    /// The game being searched, and what its hits lose by not being in the one asked for.
    game: Game,
    handicap: usize,
    /// The game that the player is in. Hits in others say so.
    playing: Game,
    /// As typed, less any name of a game.
    text: &'a str,
    slug: &'a str,
    /// The slug with a hyphen at each end.
    padded: &'a str,
    words: &'a [&'a str],
    /// For each [`trigram`], whether the slug has it.
    trigrams: &'a [bool],
    /// The best so far, in order, each page once.
    hits: Vec<Hit>,
}

impl Search<'_> {
    fn look_in(&mut self, game: Game) {
        self.game = game;
        if self.handicap > 0 && game < Game::NetHack500 {
            // The newest version has been searched, and only messages have gone from it.
            return nethack::find_messages(self);
        }
        names::find(self);
        match game {
            Game::GnollHack => {
                gnollhack::messages(&mut |message, title, page| self.hear(message, title, page))
            }
            Game::Remixed => remixed::clues(self),
            _ => nethack::clues(self),
        }
    }

    /// Whether a hit with this score would be among the best.
    fn has_room(&self, score: usize) -> bool {
        let score = score + self.handicap;
        let outclassed = self.hits.first().is_some_and(|best| score > best.score + SPREAD);
        !outclassed && self.hits.get(MOST_HITS - 1).is_none_or(|last| score < last.score)
    }

    /// Adds a hit on a target within the game, such as `wands/fire/`, unless there are better.
    fn add(&mut self, score: usize, label: String, detail: &str, target: &str) -> Option<&mut Hit> {
        let (score, link) = (score + self.handicap, fill!("{}/{}", self.game.slug(), target));
        let (mut at, mut detail) = (0, detail.to_owned());
        while let Some(known) = self.hits.get(at).filter(|known| known.score <= score) {
            let repeats = known.link == link || (self.handicap > 0 && known.label == label);
            at = if repeats { MOST_HITS } else { at + 1 };
        }
        if self.game != self.playing && !self.text.is_empty() {
            append(&mut detail, " · ", self.game.name());
        }
        if at < MOST_HITS {
            self.hits.retain(|known| known.link != link);
            self.hits.insert(at, Hit { label, detail, glyph: None, link, fillable: true, score });
            self.hits.truncate(MOST_HITS);
        }
        self.hits.get_mut(at)
    }

    /// The text as a price, such as `267`, `$267` or `sell 75 zorkmids`.
    fn price(&self) -> Option<i32> {
        let mut digits = String::new();
        for word in self.words {
            if digits.len() < LONGEST_NAME && pieces::position(MONEY, word).is_none() {
                append(&mut digits, if self.text.contains(',') { "" } else { " " }, *word);
            }
        }
        digits.strip_suffix("zm").unwrap_or(&digits).parse().ok()
    }

    /// Whether the text holds these whole words, given as a slug.
    fn mentions(&self, words: &str) -> bool {
        self.may_hold(words) && after(self.padded, words, true).is_some()
    }

    /// A quick test that spares most names and messages a pass over a long text.
    fn may_hold(&self, slug: &str) -> bool {
        slug.as_bytes().windows(3).all(|letters| self.trigrams[trigram(letters)])
    }
}

/// Three letters as a number of 15 bits.
fn trigram(letters: &[u8]) -> usize {
    letters.iter().fold(0, |number, letter| number << 5 | usize::from(letter % 32))
}

/// What follows a piece that starts a word of a slug with a hyphen at each end. A `whole` piece
/// must end a word too.
fn after<'a>(padded: &'a str, piece: &str, whole: bool) -> Option<&'a str> {
    let (text, piece) = (padded.as_bytes(), piece.as_bytes());
    let fits = |at: &usize| {
        text[*at] == b'-'
            && text.get(at + 1) == piece.first()
            && text[at + 1..].strip_prefix(piece).is_some_and(|rest| !whole || rest.first() == Some(&b'-'))
    };
    (0..text.len()).find(fits).map(|at| &padded[at + 1 + piece.len()..])
}

/// The best pages for a text, in `game` unless the text names another or only another has it.
pub fn search(text: &str, game: Game) -> Vec<Hit> {
    if text.chars().count() > LENGTH_LIMIT {
        return Vec::new();
    }
    match Link::parse(text) {
        Ok(link) => vec![Hit {
            label: link.tool.title.into(),
            detail: link.game.name().into(),
            glyph: None,
            link: link.to_string(),
            fillable: false,
            score: EXACT,
        }],
        Err(_) => search_words(text, game),
    }
}

fn search_words(typed: &str, playing: Game) -> Vec<Hit> {
    let (named, text) = &take_game(typed);
    let (home, slug) = (named.unwrap_or(playing), &spelling::slug(text));
    let (padded, words) = (&fill!("-{}-", slug), &pieces::split(slug, '-'));
    let trigrams = &mut vec![false; 1 << 15];
    for letters in slug.as_bytes().windows(3) {
        trigrams[trigram(letters)] = true;
    }
    let mut search =
        Search { game: home, handicap: 0, playing, text, slug, padded, words, trigrams, hits: Vec::new() };
    if !slug.is_empty() {
        search.look_in(home);
        if named.is_none() && search.hits.first().is_none_or(|best| best.score >= GOOD) {
            search.handicap = ELSEWHERE;
            for &other in Game::ALL.iter().rev() {
                if other != home {
                    search.look_in(other);
                }
            }
        }
    } else if named.is_some() {
        search.add(EXACT, home.name().into(), "Every calculator and reference page", "");
    }
    let hits = &search.hits;
    search.hits.truncate(hits.iter().take_while(|hit| hit.score <= hits[0].score + SPREAD).count());
    search.hits
}

/// A word for those who know 5.0.0 by its old name, if `text` uses it.
pub fn version_note(text: &str) -> Option<&'static str> {
    text.contains("3.7").then_some("3.7 was the name of NetHack 5.0 while it was in development.")
}

/// The game that some of the words name, and the other words. A version outranks "NetHack".
fn take_game(text: &str) -> (Option<Game>, String) {
    let (mut named, mut rest) = (None, String::new());
    for word in text.split_ascii_whitespace() {
        // A price such as `50.` or `$50` is not a version, nor are charges such as `(3:4)`, nor is
        // a word in a run of messages.
        let is_name = text.len() <= 3 * LONGEST_NAME
            && inventory::find_counts(word).is_none()
            && !spelling::slug(word).bytes().all(|letter| letter.is_ascii_digit());
        match is_name.then(|| Game::find(word)).flatten() {
            Some(game) if named.is_none() || word.contains('.') => named = Some(game),
            Some(_) => {}
            None if named == Some(Game::Remixed) && word.eq_ignore_ascii_case("dungeon") => {}
            None => append(&mut rest, " ", word),
        }
    }
    (named, rest)
}
