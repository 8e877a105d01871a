//! How the site uses Yew.
//!
//! All state is in one [`Site`]. Plain functions draw it as [`El`]ements, whose listeners are
//! [`Action`]s that change it. There is one component, [`View`], as each further type would add
//! 3 KB of lifecycle code to the wasm.

mod action;
mod attributes;
mod element;

pub(crate) use action::{Act, Action, Timer};
pub(crate) use element::{El, button, el, group, option, text};

use crate::browser;
use crate::shell::Site;
use crate::tool::Page;
use std::cell::{Cell, RefCell};
use web_sys::Element;
use yew::html::Scope;
use yew::prelude::*;

/// The id of an element, and something to do to it.
type Errand = (String, fn(&Element));

thread_local! {
    static SITE: RefCell<Option<Box<Site>>> = const { RefCell::new(None) };
    static ROOT: RefCell<Option<Scope<View>>> = const { RefCell::new(None) };
    static ERRAND: Cell<Option<Errand>> = const { Cell::new(None) };
    static STAMPS: Cell<u32> = const { Cell::new(0) };
}

/// Starts this thread's site at an address, and returns the properties that draw all of it.
pub fn open(address: String) -> Props {
    SITE.set(Some(Site::new(address)));
    Props { stamp: None, draw: Draw::Site(Site::draw) }
}

/// Changes the site and redraws it. An event that a change itself sets off is ignored.
pub(crate) fn change(alter: &mut dyn FnMut(&mut Site)) {
    if with_site(alter) {
        ROOT.with_borrow(|root| root.iter().for_each(|root| root.send_message(())));
    }
}

fn with_site(visit: &mut dyn FnMut(&mut Site)) -> bool {
    SITE.with(|site| site.try_borrow_mut().is_ok_and(|mut site| site.as_deref_mut().map(visit).is_some()))
}

/// Does something to the element with this `id` after the next drawing, in place of any other errand.
pub(crate) fn once_drawn(id: &str, errand: fn(&Element)) {
    ERRAND.set(Some((id.into(), errand)));
}

/// Marks one state of some part of the site. No two are equal.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stamp(u32);

impl Stamp {
    pub fn fresh() -> Self {
        STAMPS.set(STAMPS.get() + 1);
        Self(STAMPS.get())
    }
}

#[derive(Clone, Copy)]
enum Draw {
    Site(fn(&Site) -> El),
    Page(fn(&Page) -> El),
}

/// What a [`View`] draws. The root has no stamp.
#[derive(Properties)]
pub struct Props {
    stamp: Option<Stamp>,
    draw: Draw,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.stamp == other.stamp
    }
}

impl El {
    /// Adds a part of the tool page, which is drawn again only once `stamp` changes.
    pub(crate) fn part(self, stamp: Stamp, draw: fn(&Page) -> El) -> Self {
        self.view(stamp, Draw::Page(draw))
    }

    /// As [`El::part`], for the rest of the site.
    pub(crate) fn site_part(self, stamp: Stamp, draw: fn(&Site) -> El) -> Self {
        self.view(stamp, Draw::Site(draw))
    }

    fn view(self, stamp: Stamp, draw: Draw) -> Self {
        let props = Props { stamp: Some(stamp), draw };
        self.html(html! { <View ..props /> })
    }
}

/// The whole site, or a part of it.
pub struct View;

impl Component for View {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        if browser::LIVE && context.props().stamp.is_none() {
            ROOT.set(Some(context.link().clone()));
        }
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let mut drawn = None;
        with_site(&mut |site| {
            drawn = match context.props().draw {
                Draw::Site(draw) => Some(draw(site)),
                Draw::Page(draw) => site.page.as_deref().map(draw),
            }
        });
        drawn.unwrap_or_else(group).into()
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if context.props().stamp.is_some() {
            return;
        }
        with_site(&mut Site::settle);
        // Moving the focus fires events, whose actions need the site.
        if let Some((id, errand)) = ERRAND.take() {
            browser::element(&id).inspect(errand);
        }
        crate::tool::fit_to_screen();
    }
}
