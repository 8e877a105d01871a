use super::{Choice, Fault, Kind, Tool, spelling};
use crate::Game;
use crate::answer::format;
use crate::fill;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::fmt;

const LENGTH_LIMIT: usize = 8_000;
/// What a printed link escapes; `,` and `:` stay readable.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b',').remove(b':');

/// An address as typed: a tool of a game, and inputs that may be wrong. A form edits this.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub game: Game,
    pub tool: &'static Tool,
    /// Names and values, decoded. A tool's subject is among them.
    pub inputs: Vec<(String, String)>,
}

impl Link {
    pub fn new(game: Game, tool: &'static Tool) -> Self {
        Self { game, tool, inputs: Vec::new() }
    }

    /// Reads a link, or a whole URL, forgiving what people and chat programs do to one.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        if text.len() > LENGTH_LIMIT && text.chars().count() > LENGTH_LIMIT {
            let limit = format::count(LENGTH_LIMIT as i64);
            return Err(Fault::about("link", fill!("longer than {} characters", limit)));
        }
        let bracketed = text.trim().strip_prefix('<').and_then(|text| text.rsplit_once('>'));
        let text = bracketed.map_or(text.trim(), |split| split.0).split('#').next().unwrap_or_default();
        let (path, query) = text.split_once('?').unwrap_or((text, ""));
        let mut link = Self::from_path(
            &percent_decode_str(without_punctuation(path.trim_start_matches('('))).decode_utf8_lossy(),
        )?;
        let last = query.rsplit('&').next().and_then(|pair| pair.split('=').next()).unwrap_or_default();
        let ends_in_board = link.tool.param(&name_of(last)).is_some_and(|p| matches!(p.kind, Kind::Board(_)));
        let query = if ends_in_board {
            query.split(')').next().unwrap_or_default()
        } else {
            without_punctuation(query)
        };
        link.inputs.extend(pairs(query));
        Ok(link)
    }

    fn from_path(path: &str) -> Result<Self, Fault> {
        let mut folders: Vec<&str> = path.split('/').collect();
        folders.retain(|folder| !folder.is_empty() && !folder.eq_ignore_ascii_case("index.html"));
        // Whatever stands before the game is where the site is hosted.
        let found = folders.iter().enumerate().rev().find_map(|(at, name)| Some((at, Game::find(name)?)));
        let Some((at, game)) = found else {
            let names: Vec<String> = Game::ALL.iter().map(|game| game.slug().into()).collect();
            let (path, names) = (Fault::quote(path), format::list(&names, "or"));
            return Err(Fault::about("game", fill!("{} names no game; start with {}", path, names)));
        };
        let (name, subject) = (folders.get(at + 1).copied().unwrap_or_default(), folders.get(at + 2));
        let slug = spelling::slug(name);
        let fits =
            |tool: &&&Tool| spelling::same(tool.slug, &slug) && tool.subject.is_some() == subject.is_some();
        match game.tools().iter().find(fits).filter(|_| folders.len() <= at + 3) {
            Some(tool) => {
                let mut link = Self::new(game, tool);
                link.inputs
                    .extend(tool.subject.zip(subject).map(|(p, value)| (p.name.into(), (*value).into())));
                Ok(link)
            }
            None => Err(no_such_tool(game, &folders[at + 1..].join("/"))),
        }
    }

    /// The text of an input; empty if it is not given. Repeats are joined by commas.
    pub fn get(&self, name: &str) -> String {
        let values = self.inputs.iter().filter(|input| input.0 == name).map(|input| input.1.as_str());
        values.collect::<Vec<_>>().join(",")
    }

    /// Replaces an input; an empty value removes it.
    pub fn set(&mut self, name: &str, value: &str) {
        let at = self.inputs.iter().position(|input| input.0 == name).unwrap_or(self.inputs.len());
        self.inputs.retain(|input| input.0 != name);
        if !value.is_empty() {
            self.inputs.insert(at, (name.into(), value.into()));
            let rival = |name: &str| {
                self.tool.params.iter().find(|param| param.name == name).map_or("", |param| param.rival)
            };
            let own = rival(name);
            self.inputs.retain(|input| {
                (own.is_empty() || input.0 != own) && (name.is_empty() || rival(&input.0) != name)
            });
        }
    }

    /// The same link with the inputs of a query set, or removed where their value is empty.
    pub fn with(&self, query: &str) -> Self {
        let mut link = self.clone();
        for (name, value) in pairs(query) {
            link.set(&name, &value);
        }
        link
    }

    /// Where a target in an answer or a fix leads, relative to the site: `?a=b` changes this
    /// link's inputs, `/path` starts at the site's root, anything else at this game's.
    pub fn follow(&self, target: &str) -> String {
        match target.split_at_checked(1) {
            Some(("?", query)) => self.with(query).to_string(),
            Some(("/", path)) => path.into(),
            _ => fill!("{}/{}", self.game.slug(), target),
        }
    }

    /// `game/tool/` or `game/tool/subject/`.
    pub fn path(&self) -> String {
        let subject = self.tool.subject.map(|param| Self::escape(&self.get(param.name)) + "/");
        fill!("{}/{}/{}", self.game.slug(), self.tool.slug, subject.unwrap_or_default())
    }

    /// The inputs that are not in the path, escaped, without the `?`.
    pub fn query(&self) -> String {
        let mut pairs = Vec::new();
        for (name, value) in &self.inputs {
            if self.tool.subject.is_none_or(|subject| subject.name != name) {
                pairs.push(Self::escape(name) + "=" + &Self::escape(value));
            }
        }
        pairs.join("&")
    }

    /// A value as it stands in a link.
    pub fn escape(value: &str) -> String {
        utf8_percent_encode(value, ESCAPED).collect()
    }
}

crate::answer::displayed!(&Link);

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query = self.query();
        write!(out, "{}{}{query}", self.path(), if query.is_empty() { "" } else { "?" })
    }
}

/// Drops the end of the sentence that a link stood in, but not the bracket of `(1:3)`.
fn without_punctuation(mut text: &str) -> &str {
    while text.ends_with(['.', '!'])
        || (text.ends_with(')') && text.split(')').count() > text.split('(').count())
    {
        text = &text[..text.len() - 1];
    }
    text
}

fn name_of(typed: &str) -> String {
    spelling::slug(typed.trim_start_matches("amp;"))
}

fn pairs(query: &str) -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        let name = name_of(&name);
        if !name.starts_with("utm-") && !["fbclid", "gclid"].contains(&name.as_str()) {
            pairs.push((name, value.into_owned()));
        }
    }
    pairs
}

fn no_such_tool(game: Game, name: &str) -> Fault {
    let tools = super::Options::Of(|game| {
        game.tools().iter().filter(|tool| tool.subject.is_none()).map(|tool| Choice::new(tool.slug)).collect()
    });
    let mut fault = Fault::no_such_choice(tools, game, name);
    for fix in &mut fault.fixes {
        fix.target = fill!("/{}/{}/", game.slug(), &fix.target[1..]);
    }
    Fault { param: "tool".into(), ..fault }
}
