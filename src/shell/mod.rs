//! The frame around every page, and the choice of page for an address.

mod header;
mod history;
mod pages;
mod search;

use crate::browser;
use crate::element::{El, el, group, text};
use crate::route::{self, Route};
use crate::run::{self, Run, RunPage, store};
use crate::tool::ToolPage;
use history::Arrival;
use yew::prelude::*;
use zapwise_mechanics::answer::format;
use zapwise_mechanics::fill;
use zapwise_mechanics::search::version_note;
use zapwise_mechanics::{Game, Link, character};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The first address, relative to the site's root.
    pub address: String,
    /// Running in a browser, rather than being prerendered.
    pub live: bool,
    /// What was typed in the prerendered search box, if it was in use.
    pub typed: Option<String>,
}

/// The whole site.
pub struct App {
    address: String,
    route: Route,
    run: Run,
    /// The page is the player's own notebook, so edits to it are saved.
    own_notebook: bool,
    /// A word on how this page was reached.
    note: String,
    /// What the search box is asked to show.
    sought: Option<String>,
    /// Drawn once for each page and run, not for each keystroke.
    menu: Html,
    plain_page: Html,
    arrival: Option<Arrival>,
    send: Callback<Action>,
}

pub enum Action {
    /// Open an address, as a new entry in the history.
    Open(String),
    /// A form changed its link.
    Edit(String),
    Switch(Game),
    BackOrForward,
    RunChanged,
}

impl Component for App {
    type Message = Action;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { address, live, typed } = context.props();
        let mut app = Self {
            address: String::new(),
            route: Route::Home,
            run: Run::empty(None),
            own_notebook: false,
            note: String::new(),
            sought: None,
            menu: Html::default(),
            plain_page: Html::default(),
            arrival: Some(Arrival::InPlace),
            send: context.link().callback(|action| action),
        };
        app.show(address.clone(), *live);
        app.sought = typed.clone().or(app.sought);
        if *live {
            history::listen(&app.send);
        }
        app
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        match action {
            Action::Open(address) => self.open(address, Arrival::AtTop),
            Action::Edit(address) => {
                self.edit(address);
                self.save_notebook();
            }
            Action::Switch(game) => self.switch(game),
            Action::BackOrForward => {
                let address = browser::current_link();
                if address != self.address {
                    self.show(address, true);
                    self.arrival = Some(Arrival::Returning);
                }
            }
            Action::RunChanged => self.follow_run(),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (run, sought) = (self.run.clone(), self.sought.clone());
        let search = html! { <search::SearchBox {run} {sought} send={self.send.clone()} /> };
        let note = (!self.note.is_empty()).then(|| text("p.notice", &self.note));
        let main = el("main")
            .attr("id", "main")
            .attr("tabindex", "-1")
            .child(el("div").attr("role", "status").maybe(note))
            .child(self.page());
        el("div.site")
            .on("click", history::link_clicks(self.send.clone()))
            .child(header::header(&self.address, self.run.game, self.menu.clone(), search, &self.send))
            .child(main)
            .into()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(arrival) = self.arrival.take() {
            history::arrive(arrival, &self.route, self.run.game);
        }
    }
}

impl App {
    fn page(&self) -> El {
        match &self.route {
            Route::Tool(link) => group()
                .maybe(run::notebook_bar(&self.run, link, self.own_notebook))
                .html(html! { <ToolPage link={link.clone()} on_link={self.send.reform(Action::Edit)} /> }),
            Route::Run(_) => group().html(html! { <RunPage run={self.run.clone()} /> }),
            _ => group().html(self.plain_page.clone()),
        }
    }

    fn show(&mut self, address: String, live: bool) {
        self.route = Route::parse(&address);
        self.note = address.split('/').next().and_then(version_note).unwrap_or_default().into();
        self.sought = route::sought(&address);
        self.address = address;
        self.run = if live { Run::read(self.route.game()) } else { Run::empty(self.route.game()) };
        self.own_notebook = matches!(&self.route, Route::Tool(link) if self.run.owns(link));
        self.draw_for_run();
    }

    fn draw_for_run(&mut self) {
        self.menu = header::menu(&self.route, &self.run).into();
        self.plain_page = pages::plain(&self.route, &self.run).into();
    }

    fn open(&mut self, address: String, arrival: Arrival) {
        if address != self.address {
            history::push(&address);
        }
        self.show(address, true);
        self.arrival = Some(if self.sought.is_some() { Arrival::InPlace } else { arrival });
    }

    fn edit(&mut self, address: String) {
        history::replace(&address);
        // A link past the length limit stays on its page, to be refused there.
        if let Ok(link) = Link::parse(&address) {
            self.route = Route::Tool(link);
        }
        self.address = address;
    }

    /// Opens the same page in another game or version, keeping as much of the question as it can.
    fn switch(&mut self, game: Game) {
        store::set_last_game(game.slug());
        let mut lost = Vec::new();
        let address = match &self.route {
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
        self.open(address, Arrival::InPlace);
        if !lost.is_empty() {
            self.note = fill!("Could not carry over to {}: {}.", game.name(), format::list(&lost, "and"));
        }
    }

    fn save_notebook(&mut self) {
        let Route::Tool(link) = &self.route else { return };
        let clues = character::notebook_of(link).and_then(Result::ok);
        if let Some(clues) = clues.filter(|clues| self.own_notebook && *clues != self.run.notebook) {
            store::set_field(link.game.slug(), store::NOTEBOOK, &clues);
            self.run.notebook = clues;
        }
    }

    /// Takes up a change to the stored run, made in this tab or another.
    fn follow_run(&mut self) {
        let before = std::mem::replace(&mut self.run, Run::read(self.route.game()));
        if let Route::Tool(link) = &self.route {
            if self.own_notebook && before.notebook != self.run.notebook && !self.run.owns(link) {
                self.edit(self.run.fill(&Link::new(link.game, link.tool)));
            } else {
                self.own_notebook |= self.run.owns(link);
            }
        }
        self.draw_for_run();
    }
}
