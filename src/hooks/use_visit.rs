use crate::browser;
use crate::state::history::{Write, WriteQueue};
use crate::state::route;
use crate::state::visit::{Arrival, Move, Visit};
use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::prelude::*;

/// How long to wait before offering the browser a change that it refused.
const RETRY_MS: u32 = 1_000;

/// The open page, kept in step with the address bar and the Back button.
#[hook]
pub fn use_visit(address: &str) -> UseReducerHandle<Visit> {
    let address = address.to_owned();
    let visit = use_reducer(move || Visit::new(address));
    let queue = use_mut_ref(WriteQueue::default);
    let written_entry = use_mut_ref(|| visit.entry);

    let dispatcher = visit.dispatcher();
    let abandoned = queue.clone();
    use_effect_with((), move |()| {
        let listener = EventListener::new(&window(), "popstate", move |_| {
            abandoned.borrow_mut().clear();
            dispatcher.dispatch(Move::Return(browser::address()));
        });
        move || drop(listener)
    });

    let arrival = visit.arrival;
    use_effect_with((visit.entry, visit.address.clone()), move |(entry, address)| {
        let adds = written_entry.replace(*entry) != *entry && arrival != Arrival::Returned;
        queue.borrow_mut().add(Write { address: address.clone(), adds });
        let retry = Rc::new(Cell::new(None));
        let write = {
            let retry = retry.clone();
            move || {
                if !flush(&queue) {
                    retry.set(Some(Interval::new(RETRY_MS, move || _ = flush(&queue))));
                }
            }
        };
        // A new entry is made at once, while the browser can still note where the last was scrolled to.
        let waiting = if adds {
            write();
            None
        } else {
            Some(browser::after_drawing(write))
        };
        move || drop((waiting, retry))
    });

    // A search in the address takes the focus itself.
    let seeks = route::sought(&visit.address).is_some() && visit.route.link().is_none();
    use_effect_with(visit.entry, move |_| {
        if matches!(arrival, Arrival::Followed | Arrival::Returned) && !seeks {
            focus_page(arrival == Arrival::Followed);
        }
    });
    visit
}

fn flush(queue: &RefCell<WriteQueue>) -> bool {
    let all_written = queue.borrow_mut().flush(browser::write_history);
    // A phone's Share button sends the canonical link, which must hold the question too.
    if let Ok(Some(canonical)) = document().query_selector("link[rel=canonical]") {
        canonical.set_attribute("href", &browser::url()).ok();
    }
    all_written
}

/// Starts the reader at the top of a page, as loading it would. After Back, the browser restores the
/// scroll position.
fn focus_page(scroll_to_top: bool) {
    let position = if scroll_to_top { 0.0 } else { window().scroll_y().unwrap_or_default() };
    browser::focus_id("main");
    window().scroll_to_with_x_and_y(0.0, position);
}
