//! The frame around every page, and the choice of page for an address.

use crate::browser;
use crate::components::finder::Sought;
use crate::components::header::Header;
use crate::components::paste::PasteNotice;
use crate::components::places::PlaceTools;
use crate::components::strip::Strip;
use crate::hooks::{Paster, Run, SharedAnswer, Site, use_paste, use_steady, use_stored_run, use_visit};
use crate::pages::home::HomePage;
use crate::pages::lost::LostPage;
use crate::pages::run::RunPage;
use crate::pages::tool::ToolPage;
use crate::state::route::{self, Route};
use crate::state::run::Edit;
use crate::state::visit::{Move, Visit};
use gloo::utils::document;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;
use zapwise_mechanics::Link;

#[derive(PartialEq, Properties)]
pub struct AppProps {
    /// The address to open, relative to the site's root.
    pub address: String,
    /// The answer that the page shows, when it is prerendered.
    pub prepared: Option<SharedAnswer>,
    /// What was being typed in the prerendered search box.
    pub typed: Option<String>,
}

/// Replaces the prerendered page with the running app.
pub fn mount() {
    let root = document().get_element_by_id("app").expect("index.html has it");
    let search = document().query_selector("#search:focus").ok().flatten();
    let typed = search.map(|input| input.unchecked_into::<HtmlInputElement>().value());
    let props = AppProps { address: browser::address(), prepared: None, typed };
    yew::Renderer::<App>::with_root_and_props(root, props).render();
}

#[component]
pub fn App(props: &AppProps) -> Html {
    let run = use_stored_run();
    let visit = use_visit(&props.address);
    let site = use_navigation(&visit, &run);
    let game = visit.route.game().unwrap_or_else(|| run.stored().game());
    let on_revise =
        use_callback(visit.dispatcher(), |revision, visit| visit.dispatch(Move::Revise(revision)));

    let question = use_state_eq(|| None::<String>);
    let on_title = use_callback(question.setter(), |title, question| question.set(Some(title)));
    use_effect_with(visit.route.title(game, question.as_deref()), |title| {
        let title = title.clone();
        let waiting = browser::after_drawing(move || document().set_title(&title));
        move || drop(waiting)
    });
    // An anchor may not be on the page until its answer is, which the question's title comes with.
    let anchor = visit.anchor().map(String::from);
    use_effect_with((visit.entry, (*question).clone()), move |_| {
        anchor.iter().for_each(|id| browser::jump_to(id));
    });

    let (sought, on_search) = use_sought(props.typed.as_ref(), &visit);
    let (paste, paster) = use_paste(&run, &visit, on_search);
    // Effects run once all is drawn, and the children's first, so every listener is then in place.
    use_effect_with((), |()| browser::mark_ready());

    let link = visit.route.link();
    let tool = link.map(|link| link.tool);
    let is_home = matches!(visit.route, Route::Home(_));
    let run_is_blank = run.saved(game).is_blank();
    let page = match &visit.route {
        Route::Home(_) => {
            html! { <HomePage {game} sought={sought.clone()} prepared={props.prepared.clone()} /> }
        }
        Route::Run(_) => html! { <RunPage {game} /> },
        Route::Lost(fault) => html! { <LostPage fault={fault.clone()} /> },
        Route::Tool(link) => {
            html! { <ToolPage link={link.clone()} on_revise={&on_revise} {on_title} prepared={props.prepared.clone()} /> }
        }
    };
    let onclick = {
        let site = site.clone();
        move |event| site.take_click(&event)
    };
    html! {
        <ContextProvider<Run> context={run}>
            <ContextProvider<Site> context={site}>
                <ContextProvider<Paster> context={paster}>
                    <div {onclick}>
                        <Header {game} {tool} {is_home} {sought} />
                        if link.is_some() || is_home && !run_is_blank {
                            <Strip {game} link={link.cloned()} {on_revise} />
                        }
                        if let Some(tool) = tool {
                            <PlaceTools {game} {tool} />
                        }
                        <main id="main" class="wrap" tabindex="-1">
                            <div role="status">
                                if let Some(note) = &visit.note {
                                    <p class="notice plain-notice">{ note }</p>
                                }
                            </div>
                            <PasteNotice {game} {tool} status={paste.shown(&visit, game)} recalls={is_home} />
                            { page }
                        </main>
                    </div>
                </ContextProvider<Paster>>
            </ContextProvider<Site>>
        </ContextProvider<Run>>
    }
}

/// What the search box is to hold, and the callback that puts a pasted text there.
#[hook]
fn use_sought(typed: Option<&String>, visit: &Visit) -> (Option<Sought>, Callback<Rc<str>>) {
    let pasted = use_state(|| None::<Sought>);
    let entry = visit.entry;
    let opening = typed.filter(|_| entry == 0).cloned().or_else(|| route::sought(&visit.address));
    let latest = (*pasted).clone().filter(|pasted| pasted.entry == entry);
    let paste = latest.as_ref().map_or(0, |latest| latest.paste) + 1;
    let on_search = Callback::from(move |text: Rc<str>| {
        pasted.set(Some(Sought { text: text.trim().into(), entry, paste }))
    });
    (latest.or(opening.map(|text| Sought { text, entry, paste: 0 })), on_search)
}

/// The ways to another page. They stay the same as the run changes, so that no link is drawn again.
#[hook]
fn use_navigation(visit: &UseReducerHandle<Visit>, run: &Run) -> Site {
    let latest = use_mut_ref(|| run.clone());
    latest.replace(run.clone());
    let navigate = {
        let run = latest.clone();
        use_callback(visit.dispatcher(), move |address, visit| {
            let stored = run.borrow().stored();
            visit.dispatch(Move::Follow(address, stored));
        })
    };
    let act = use_steady({
        let (run, visit, navigate) = (run.clone(), visit.clone(), navigate.clone());
        Callback::from(move |address: String| {
            let spent = visit.route.link().zip(Link::parse(&address).ok()).and_then(|(from, to)| {
                Some(Edit::SetNotebook(to.game, run.saved(to.game).notebook_after(from, &to)?))
            });
            navigate.emit(address);
            if let Some(spent) = spent {
                run.change(spent);
                visit.dispatch(Move::Note("The charge is also taken off in My wands.".into()));
            }
        })
    });
    let open = use_callback(visit.dispatcher(), |address, visit| visit.dispatch(Move::Open(address)));
    let switch = use_callback(visit.dispatcher(), move |game, visit| {
        let run = latest.borrow().clone();
        run.change(Edit::ChooseGame(game));
        visit.dispatch(Move::Switch(game, run.stored()));
    });
    Site { path: route::path_of(&visit.address).to_owned().into(), navigate, act, open, switch }
}
