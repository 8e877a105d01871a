//! The text of each file.

use crate::Outcome;
use futures::executor::block_on;
use html_escape::encode_double_quoted_attribute as escape;
use yew::LocalServerRenderer;
use zapwise::route::{FIRST_GAME, Route};
use zapwise::ui::{self, View};
use zapwise_mechanics::answer::markup;
use zapwise_mechanics::link::Layout;
use zapwise_mechanics::{Effort, ask_with};

const ABOUT: &str = "What happens if I zap this? Exact odds, the formula behind them and the game's own messages, \
    for NetHack, GnollHack and Remixed Dungeon.";

pub struct Site<'a> {
    /// The page that starts the app, with nothing drawn yet.
    pub shell: String,
    pub base: &'a str,
    /// Empty if it is not known.
    pub origin: &'a str,
    /// The parts of the app, relative to the site.
    pub wasm: &'a [String],
}

impl Site<'_> {
    pub fn page(&self, address: &str) -> Outcome<String> {
        let route = Route::parse(address);
        let (heading, description) = describe(&route).map_err(|fault| format!("{address}: {fault}"))?;
        let (title, description) = (route.title(&heading), escape(&description));
        let (title, url) = (escape(&title), self.url(address));
        let mut head = format!(
            "<title>{title}</title>\n\
             <meta name=\"description\" content=\"{description}\">\n\
             <meta property=\"og:title\" content=\"{title}\">\n\
             <meta property=\"og:description\" content=\"{description}\">\n\
             <meta property=\"og:image\" content=\"{}\">\n\
             <meta name=\"twitter:card\" content=\"summary\">",
            self.url("icons/icon-512.png"),
        );
        // There is no og:url: some chat programs would link to it, and lose the question.
        if !self.origin.is_empty() {
            head += &format!("\n<link rel=\"canonical\" href=\"{url}\">");
        }
        if matches!(&route, Route::Tool(link) if link.tool.layout == Layout::Calculator) {
            // A calculator has nothing to show until the wasm arrives.
            for part in self.wasm {
                head += &format!("\n<link rel=\"preload\" href=\"{part}\" as=\"fetch\" crossorigin>");
            }
        }
        let props = ui::open(address.into());
        let body = block_on(LocalServerRenderer::<View>::with_props(props).hydratable(false).render());
        Ok(self.filled(&head, &body))
    }

    /// The app starts on this page too, and may yet make sense of the address.
    pub fn not_found(&self) -> String {
        self.filled(
            "<title>No such page · Zapwise</title>\n<meta name=\"robots\" content=\"noindex\">",
            "<main class=\"site page slim\"><h1>No such page</h1><p><a href=\"./\">Go to the home page</a></p></main>",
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

/// A page's heading and description. A calculator's never holds an answer: it is shown beside
/// links to any question.
fn describe(route: &Route) -> Outcome<(String, String)> {
    Ok(match route {
        Route::Home => (String::new(), ABOUT.into()),
        Route::Game(game) => {
            (game.name().into(), format!("Wand and spell calculators and reference for {}.", game.name()))
        }
        Route::Run(game) => (
            ["My run in ", game.unwrap_or(FIRST_GAME).name()].concat(),
            "Your character, remembered in this browser to fill in the calculators.".into(),
        ),
        Route::Tool(link) if link.tool.layout == Layout::Reference => {
            let answer = ask_with(&link.to_string(), Effort::Quick)?;
            let heading = if answer.title.is_empty() { link.tool.title.into() } else { answer.title };
            let verdict =
                if link.tool.subject.is_some() { markup::plain(&answer.verdict) } else { String::new() };
            let summary = if verdict.is_empty() { link.tool.summary } else { &verdict };
            let description = format!("{heading} in {}. {summary}", link.game.name());
            (heading, description)
        }
        Route::Tool(link) => {
            (link.tool.title.into(), format!("{} For {}.", link.tool.summary, link.game.name()))
        }
        Route::Lost(fault) => return Err(fault.clone().into()),
    })
}
