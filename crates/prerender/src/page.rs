//! The text of each file.

use futures::executor::block_on;
use html_escape::encode_double_quoted_attribute as escape;
use std::rc::Rc;
use yew::LocalServerRenderer;
use zapwise::hooks::SharedAnswer;
use zapwise::pages::home::showpiece;
use zapwise::state::route::{FIRST_GAME, Route};
use zapwise::{App, AppProps};
use zapwise_mechanics::answer::markup;
use zapwise_mechanics::link::Layout;
use zapwise_mechanics::{Answer, Fault, Game};

const ABOUT: &str = "What happens if I zap this? Exact odds, the formula behind them and the game's own messages, \
    for NetHack, GnollHack and Remixed Dungeon.";

pub struct Site<'a> {
    /// The page that starts the app, with nothing drawn yet.
    pub shell: String,
    pub base: &'a str,
    /// Empty if it is not known.
    pub origin: &'a str,
    /// The app's module, relative to the site.
    pub wasm: &'a str,
}

impl Site<'_> {
    pub fn page(&self, address: &str) -> Result<String, Fault> {
        let route = Route::parse(address);
        let game = route.game().unwrap_or(FIRST_GAME);
        let answer = answer_on(&route, game)?;
        let head = self.head(address, &route, game, answer.as_ref());
        let prepared = answer.map(|answer| SharedAnswer(Rc::new(answer)));
        let props = AppProps { address: address.into(), prepared, typed: None };
        let body = block_on(LocalServerRenderer::<App>::with_props(props).hydratable(false).render());
        Ok(self.filled(&head, &body))
    }

    fn head(&self, address: &str, route: &Route, game: Game, answer: Option<&Answer>) -> String {
        let heading = answer.map(|answer| markup::plain(&answer.title));
        let title = route.title(game, heading.as_deref());
        let title = escape(&title);
        let description = describe(route, game, answer);
        let description = escape(&description);
        // There is no og:url: some chat programs would link to it, and lose the question.
        let mut lines = vec![
            format!("<title>{title}</title>"),
            format!(r#"<meta name="description" content="{description}">"#),
            format!(r#"<meta property="og:title" content="{title}">"#),
            format!(r#"<meta property="og:description" content="{description}">"#),
            format!(r#"<meta property="og:image" content="{}">"#, self.url("icons/icon-512.png")),
            r#"<meta name="twitter:card" content="summary">"#.into(),
        ];
        if !self.origin.is_empty() {
            lines.push(format!(r#"<link rel="canonical" href="{}">"#, self.url(address)));
        }
        // A calculator has nothing to show until the module arrives.
        if route.link().is_some_and(|link| link.tool.layout == Layout::Calculator) {
            lines.push(format!(r#"<link rel="preload" href="{}" as="fetch" crossorigin>"#, self.wasm));
        }
        lines.join("\n")
    }

    /// The app starts on this page too, and may yet make sense of the address.
    pub fn not_found(&self) -> String {
        self.filled(
            "<title>No such page · Zapwise</title>\n<meta name=\"robots\" content=\"noindex\">",
            r#"<main class="wrap sheet"><h1>No such page</h1><p><a href="./">Go to the home page</a></p></main>"#,
        )
    }

    pub fn sitemap(&self, addresses: &[String]) -> String {
        let public = addresses.iter().filter(|address| !matches!(Route::parse(address), Route::Run(_)));
        let urls: String =
            public.map(|address| format!("<url><loc>{}</loc></url>\n", self.url(address))).collect();
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{urls}</urlset>\n"
        )
    }

    pub fn robots(&self) -> String {
        let sitemap = (!self.origin.is_empty()).then(|| format!("Sitemap: {}\n", self.url("sitemap.xml")));
        format!("User-agent: *\nAllow: /\n{}", sitemap.unwrap_or_default())
    }

    fn url(&self, address: &str) -> String {
        escape(&[self.origin, self.base, address].concat()).into()
    }

    fn filled(&self, head: &str, body: &str) -> String {
        let page = self.shell.replacen("<title>Zapwise</title>", head, 1);
        page.replacen("<div id=\"app\">", &format!("<div id=\"app\">{body}"), 1)
    }
}

/// The answer that a page's file shows. A calculator's shows none: it serves for any question.
fn answer_on(route: &Route, game: Game) -> Result<Option<Answer>, Fault> {
    let link = match route {
        Route::Home(_) => Some(showpiece(game)),
        Route::Tool(link) => (link.tool.layout == Layout::Reference).then(|| (**link).clone()),
        Route::Run(_) => None,
        Route::Lost(fault) => return Err((**fault).clone()),
    };
    link.map(|link| link.question()?.answer()).transpose()
}

/// What search results and link previews say of a page.
fn describe(route: &Route, game: Game, answer: Option<&Answer>) -> String {
    let game = game.name();
    match (route, answer) {
        (Route::Home(None) | Route::Lost(_), _) => ABOUT.into(),
        (Route::Home(Some(_)), _) => format!("Wand and spell calculators and reference for {game}."),
        (Route::Run(_), _) => "Your character, remembered in this browser to fill in the calculators.".into(),
        (Route::Tool(link), None) => format!("{} For {game}.", link.tool.summary),
        (Route::Tool(link), Some(answer)) => {
            let own = link.tool.subject.is_some() && !answer.verdict.is_empty();
            let summary = if own { markup::plain(&answer.verdict) } else { link.tool.summary.into() };
            format!("{} in {game}. {summary}", markup::plain(&answer.title))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(address: &str) -> String {
        let shell = r#"<title>Zapwise</title><div id="app"></div>"#.into();
        Site { shell, base: "/z/", origin: "https://example.org", wasm: "app.wasm" }.page(address).unwrap()
    }

    #[test]
    fn a_reference_page_is_written_whole() {
        let html = page("nethack-3.4.3/wands/fire/");
        assert!(html.contains("<title>Wand of fire · NetHack 3.4.3 · Zapwise</title>"));
        assert!(html.contains(r#"href="https://example.org/z/nethack-3.4.3/wands/fire/""#));
        assert!(html.contains("6d6") && html.contains("data-link"));
    }

    #[test]
    fn a_calculator_is_written_without_an_answer() {
        let html = page("nethack-3.4.3/wrest/");
        assert!(html.contains(r#"href="app.wasm""#) && !html.contains("data-link"));
    }
}
