//! The frame around every page, and the choice of page for an address.

mod header;
mod history;
mod pages;
mod search;

use crate::browser;
use crate::route::{self, Route};
use crate::run::{self, Run, store};
use crate::tool::{self, Page};
use crate::ui::{self, El, Stamp, Timer, el, group, text};
use search::Search;
use zapwise_mechanics::answer::format;
use zapwise_mechanics::search::version_note;
use zapwise_mechanics::{Game, fill};

/// Everything that the site knows.
pub struct Site {
    /// What the address bar holds, relative to the site's root.
    address: String,
    /// Writes it again, if the browser refused it.
    retry: Option<Timer>,
    route: Route,
    pub run: Run,
    /// The tool, or the form of My run.
    pub page: Option<Box<Page>>,
    pub sheet: run::Sheet,
    /// The page is the player's own notebook, so edits to it are saved.
    pub own_notebook: bool,
    /// A word on how this page was reached.
    note: String,
    search: Search,
    /// When the route or the run last changed.
    stamp: Stamp,
    /// The document has been named after this page.
    titled: bool,
}

impl Site {
    pub fn new(address: String) -> Box<Self> {
        let mut site = Box::new(Self {
            address: String::new(),
            retry: None,
            route: Route::Home,
            run: Run::read(None),
            page: None,
            sheet: run::Sheet::default(),
            own_notebook: false,
            note: String::new(),
            search: Search::default(),
            stamp: Stamp::fresh(),
            titled: false,
        });
        site.show(address);
        if browser::LIVE {
            history::listen();
            tool::follow_scrolling();
            store::watch(&ui::Action::Site(|site, _| site.follow_run()).function(0));
            search::take_over(&mut site);
        }
        site
    }

    pub fn draw(&self) -> El {
        let note = (!self.note.is_empty()).then(|| text("p.notice", &self.note));
        let content = match (&self.route, &self.page) {
            (Route::Tool(_), Some(page)) => {
                group().maybe(run::notebook_bar(&self.run, page, self.own_notebook)).child(tool::draw(page))
            }
            (_, Some(page)) => run::draw(self, page),
            (_, None) => group().site_part(self.stamp, pages::draw),
        };
        let main = el("main[id=main][tabindex=-1]").child(el("div[role=status]").maybe(note)).child(content);
        el("div.site").on_site("click", history::follow_link).child(header::draw(self)).child(main)
    }

    /// Brings the address bar and the title up to what has just been drawn.
    pub fn settle(&mut self) {
        // The browser works hard on a new address, which would hold up the answer.
        if self.page.as_ref().is_some_and(|page| !page.is_about_to_answer()) {
            self.publish();
        }
        if !std::mem::replace(&mut self.titled, true) {
            let heading = browser::find("h1").and_then(|heading| heading.text_content());
            browser::document().set_title(&self.route.title(&heading.unwrap_or_default()));
        }
    }

    /// The address of what is on the page, which the address bar may be a moment behind.
    fn here(&self) -> &str {
        match (&self.route, &self.page) {
            (Route::Tool(_), Some(page)) if page.moved => &page.address,
            _ => &self.address,
        }
    }

    fn show(&mut self, address: String) {
        self.route = Route::parse(&address);
        self.run = Run::read(self.route.game());
        self.note = address.split('/').next().and_then(version_note).unwrap_or_default().into();
        self.own_notebook = matches!(&self.route, Route::Tool(link) if self.run.owns(link));
        (self.stamp, self.titled, self.retry) = (Stamp::fresh(), false, None);
        match &self.route {
            Route::Tool(_) if address == self.address => {}
            Route::Tool(link) => self.page = Some(Page::open(link, self.page.take())),
            Route::Run(_) => run::open(self),
            _ => self.page = None,
        }
        if let Some(text) = route::sought(&address) {
            search::seek(self, text);
        }
        self.address = address;
    }

    /// Opens an address, as a new entry in the history.
    fn open(&mut self, address: String) {
        self.publish();
        if address != self.address {
            history::push(&address);
        }
        self.show(address);
    }

    /// Opens an address, and moves to the top of its page as loading it would.
    fn go(&mut self, address: String) {
        ui::once_drawn("main", |main| {
            browser::focus(main);
            browser::scroll_to(0, 0);
        });
        self.open(address);
    }

    /// Passes on the page's edits: to the address bar, and to the stored run.
    fn publish(&mut self) {
        let Some(page) = self.page.as_mut().filter(|page| page.moved) else { return };
        page.moved = false;
        if let Route::Run(_) = self.route {
            return run::save(self);
        }
        self.address.clone_from(&page.address);
        let clues = self.own_notebook.then(|| page.to_save().query());
        if let Some(clues) = clues.filter(|clues| *clues != self.run.notebook) {
            store::set_field(page.link.game.slug(), store::NOTEBOOK, &clues);
            self.run.notebook = clues;
        }
        history::replace(self);
    }

    /// Opens the same page in another game or version, keeping as much of the question as it can.
    pub fn switch(&mut self, game: Game) {
        store::set_last_game(game.slug());
        let mut lost = Vec::new();
        let address = match Route::parse(self.here()) {
            Route::Home => String::new(),
            Route::Run(_) => route::in_game(game, "run/"),
            Route::Tool(link) => {
                let carried;
                (carried, lost) = link.carry(game);
                let same_question = link.game.other_versions().contains(&game);
                if same_question { carried.to_string() } else { Run::read(Some(game)).fill(&carried) }
            }
            _ => route::in_game(game, ""),
        };
        self.open(address);
        if !lost.is_empty() {
            self.note = fill!("Could not carry over to {}: {}.", game.name(), format::list(&lost, "and"));
        }
    }

    /// Takes up a change to the stored run, made in this tab or another.
    fn follow_run(&mut self) {
        let run = Run::read(self.route.game());
        let rewritten = self.own_notebook && run.notebook != self.run.notebook;
        (self.run, self.stamp) = (run, Stamp::fresh());
        let Some(page) = &self.page else { return };
        if let Route::Run(_) = self.route {
            run::follow(self);
        } else if self.run.owns(&page.link) {
            self.own_notebook = true;
        } else if rewritten {
            let address = self.run.address_of(page.link.tool);
            self.show(address);
            self.own_notebook = true;
            history::replace(self);
        }
    }
}
