//! Finding the tool that an address names.

use crate::link::{Link, Tool, pairs_for};
use crate::param::{Change, Choice, Fault, Kind, Problem, Target};
use crate::text::{format, spelling};
use crate::{Family, Game, gnollhack, nethack, remixed};
use percent_encoding::percent_decode_str;

const LENGTH_LIMIT: usize = 8_000;

impl Game {
    /// Its calculators and reference pages.
    pub fn tools(self) -> &'static [&'static Tool] {
        match self.family() {
            Family::NetHack(_) => nethack::TOOLS,
            Family::GnollHack => gnollhack::TOOLS,
            Family::Remixed => remixed::TOOLS,
        }
    }

    /// Its tool of that slug: the one for a subject, or the one without.
    pub fn tool(self, slug: &str, for_subject: bool) -> Option<&'static Tool> {
        let fits = |tool: &&Tool| spelling::same(tool.slug, slug) && tool.subject.is_some() == for_subject;
        self.tools().iter().copied().find(fits)
    }
}

impl Link {
    /// Reads a link, or a whole URL, forgiving what people and chat programs do to one.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        if text.chars().nth(LENGTH_LIMIT).is_some() {
            return Err(Fault::from(Problem::TooLong(LENGTH_LIMIT)).about("link"));
        }
        let text = text.trim();
        let bracketed = text.strip_prefix('<').and_then(|text| text.rsplit_once('>'));
        let text = before(bracketed.map_or(text, |(inside, _)| inside), '#');
        let (path, query) = text.split_once('?').unwrap_or((text, ""));
        let path = percent_decode_str(without_punctuation(path.trim_start_matches('('))).decode_utf8_lossy();
        let mut link = Self::from_path(&path)?;
        if query.is_empty() {
            return Ok(link);
        }
        let params = link.tool.all_params();
        let last = pairs_for(&params, query).last();
        let last = last.and_then(|(name, _)| params.iter().find(|param| param.name == name));
        let ends_in_board = last.is_some_and(|param| param.syntax.control(link.game) == Kind::Board);
        let query = if ends_in_board { before(query, ')') } else { without_punctuation(query) };
        link.inputs.extend(pairs_for(&params, query));
        Ok(link)
    }

    fn from_path(path: &str) -> Result<Self, Fault> {
        let is_folder = |folder: &&str| !folder.is_empty() && !folder.eq_ignore_ascii_case("index.html");
        let folders: Vec<&str> = path.split('/').filter(is_folder).collect();
        // Whatever stands before the game is where the site is hosted.
        let found = folders.iter().enumerate().rev().find_map(|(at, name)| Some((at, Game::find(name)?)));
        let Some((at, game)) = found else {
            let names = format::list(Game::ALL.map(Game::slug), "or");
            let message = format!("{} names no game; start with {names}", format::quote(path));
            return Err(Fault::invalid(message).about("game"));
        };
        let page = &folders[at + 1..];
        let tool = match page {
            [name] => game.tool(&spelling::slug(name), false),
            [name, _] => game.tool(&spelling::slug(name), true),
            _ => None,
        };
        let mut link = Self::new(game, tool.ok_or_else(|| no_such_tool(game, &page.join("/")))?);
        if let (Some(param), [_, subject]) = (link.tool.subject, page) {
            link.inputs.push((param.name.into(), (*subject).into()));
        }
        Ok(link)
    }
}

fn before(text: &str, end: char) -> &str {
    text.split_once(end).map_or(text, |(start, _)| start)
}

/// Drops the end of the sentence that a link stood in, but not the bracket of `(1:3)`.
fn without_punctuation(mut text: &str) -> &str {
    let unopened = |text: &str| text.ends_with(')') && text.matches(')').count() > text.matches('(').count();
    while text.ends_with(['.', '!']) || unopened(text) {
        text = &text[..text.len() - 1];
    }
    text
}

fn no_such_tool(game: Game, name: &str) -> Fault {
    let tools = game.tools().iter().filter(|tool| tool.subject.is_none());
    let choices: Vec<Choice> = tools.map(|tool| Choice::new(tool.slug)).collect();
    let mut fault = Fault::no_such_choice(&choices, name, game).about("tool");
    for fix in &mut fault.fixes {
        if let Change::Value(slug) = &fix.change {
            fix.change = Target::absolute(format!("{}/{slug}/", game.slug())).into();
        }
    }
    fault
}
