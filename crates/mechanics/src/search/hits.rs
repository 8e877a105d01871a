//! The best hits so far.

use super::query::Query;
use super::score::{GOOD, Score};
use crate::{Game, Link};
use std::fmt::Display;
use zapwise_rules::Glyph;

const MOST_HITS: usize = 8;
/// A hit that is worse than the best by more than this is left out.
const SPREAD: Score = 350;
/// What a hit loses by being in another game or version.
const ELSEWHERE: Score = 150;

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
}

impl Hit {
    pub(super) fn new(label: impl Into<String>, detail: impl Into<String>, link: impl Display) -> Self {
        Self {
            label: label.into(),
            detail: detail.into(),
            glyph: None,
            link: link.to_string(),
            fillable: true,
        }
    }
}

/// The names and texts of the inputs that a query states in its game's own way.
pub type Details = fn(&Query, Game) -> Vec<(&'static str, String)>;

pub struct Search<'a> {
    pub query: &'a Query,
    details: Details,
    /// The game being looked through.
    pub game: Game,
    /// The game that the query is about.
    home: Game,
    /// The game that the player is in. Hits in others say so.
    playing: Game,
    /// Best first, each page once. Of equals, the earlier found is first.
    hits: Vec<(Score, Hit)>,
}

impl<'a> Search<'a> {
    pub fn new(query: &'a Query, details: Details, playing: Game, home: Game) -> Self {
        Self { query, details, game: home, home, playing, hits: Vec::new() }
    }

    /// The address of a page of the game, such as `wands/fire/`.
    pub fn address(&self, page: impl Display) -> String {
        format!("{}/{page}", self.game.slug())
    }

    /// The same as a link, if the game has that page.
    pub fn page(&self, page: impl Display) -> Option<Link> {
        let link = Link::parse(&self.address(page)).ok()?;
        (link.inputs.is_empty() || link.form().faults.is_empty()).then_some(link)
    }

    /// A link, with those of the query's details that its tool can take.
    pub fn detailed(&self, mut link: Link) -> Link {
        for (name, text) in (self.details)(self.query, self.game) {
            if link.tool.param(name).is_some_and(|param| param.syntax.normalize(&text, self.game).is_ok()) {
                link.set(name, &text);
                link = link.canonical();
            }
        }
        link
    }

    pub fn best(&self) -> Option<Score> {
        self.hits.first().map(|&(score, _)| score)
    }

    fn handicap(&self) -> Score {
        if self.game == self.home { 0 } else { ELSEWHERE }
    }

    /// Whether the game being looked through is the query's, in any version.
    pub fn is_near_home(&self) -> bool {
        self.game.is_related(self.home)
    }

    /// Whether a hit with this score would be among the best. A guess does not lead to another game.
    pub fn has_room(&self, score: Score) -> bool {
        let total = score + self.handicap();
        (score < GOOD || self.is_near_home())
            && self.best().is_none_or(|best| total <= best + SPREAD)
            && self.hits.get(MOST_HITS - 1).is_none_or(|&(last, _)| total < last)
    }

    /// Adds a hit, unless there are better.
    pub fn add(&mut self, score: Score, mut hit: Hit) {
        let total = score + self.handicap();
        let at = self.hits.partition_point(|&(known, _)| known <= total);
        let repeats =
            |known: &Hit| known.link == hit.link || (self.game != self.home && known.label == hit.label);
        if !self.has_room(score) || self.hits[..at].iter().any(|(_, known)| repeats(known)) {
            return;
        }
        if self.game != self.playing && !self.query.words.is_empty() {
            hit.detail = format!("{} · {}", hit.detail, self.game.name());
        }
        self.hits.retain(|(_, known)| known.link != hit.link);
        self.hits.insert(at, (total, hit));
        self.hits.truncate(MOST_HITS);
    }

    pub fn into_hits(self) -> Vec<Hit> {
        let worst = self.best().map(|best| best + SPREAD);
        self.hits.into_iter().filter(|&(score, _)| Some(score) <= worst).map(|(_, hit)| hit).collect()
    }
}
