//! A small builder for Yew's virtual DOM.
//!
//! `html!` expands in place, which costs hundreds of bytes an element; a call
//! here costs a few. Yew matches unkeyed children from the last one back, so
//! to keep focus where it is, give an element the same number of children on
//! every render: put a list in a [`group`], and use [`El::maybe`].

use std::rc::Rc;
use web_sys::Event;
use yew::virtual_dom::{Listener, ListenerKind, VList, VTag, VText};
use yew::{Callback, Html};

/// An element, or a group of elements, being built.
#[must_use]
pub struct El(Box<Parts>);

struct Parts {
    tag: Option<VTag>,
    children: Vec<Html>,
    listeners: Vec<Option<Rc<dyn Listener>>>,
}

/// Starts an element from its tag and, after a dot, its classes: `"div.card wide"`.
pub fn el(spec: &'static str) -> El {
    let (tag, class) = spec.split_once('.').unwrap_or((spec, ""));
    let mut element = group();
    let mut tag = VTag::new(tag);
    if !class.is_empty() {
        tag.add_attribute("class", class);
    }
    element.0.tag = Some(tag);
    element
}

/// Children with no element around them. Left empty, it draws nothing.
pub fn group() -> El {
    El(Box::new(Parts { tag: None, children: Vec::new(), listeners: Vec::new() }))
}

/// An element that holds only text.
pub fn text(spec: &'static str, text: &str) -> El {
    el(spec).text(text)
}

/// A button that does not submit its form.
pub fn button(spec: &'static str, label: &str, click: Callback<Event>) -> El {
    text(spec, label).attr("type", "button").on("click", click)
}

impl El {
    /// Sets an attribute.
    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        if let Some(tag) = &mut self.0.tag {
            tag.add_attribute(name, Rc::<str>::from(value));
        }
        self
    }

    /// Sets an attribute only if `wanted`.
    pub fn attr_if(self, wanted: bool, name: &'static str, value: &str) -> Self {
        if wanted { self.attr(name, value) } else { self }
    }

    /// Sets an attribute to `true` or `false`, as ARIA states are written.
    pub fn state(self, name: &'static str, on: bool) -> Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    /// Sets what an `input` or `textarea` holds.
    pub fn value(mut self, value: &str) -> Self {
        if let Some(tag) = &mut self.0.tag {
            tag.set_value(Some(yew::AttrValue::Rc(value.into())));
        }
        self
    }

    /// Sets a property rather than an attribute, once there is a browser.
    pub fn property(mut self, name: &'static str, value: &str) -> Self {
        if let Some(tag) = self.0.tag.as_mut().filter(|_| cfg!(target_arch = "wasm32")) {
            tag.add_property(name, value);
        }
        self
    }

    /// Ticks or clears a checkbox or radio button.
    pub fn checked(mut self, checked: bool) -> Self {
        if let Some(tag) = &mut self.0.tag {
            tag.set_checked(checked);
        }
        self
    }

    /// Names the element among its siblings, which must all have distinct keys.
    pub fn key(mut self, key: &str) -> Self {
        if let Some(tag) = &mut self.0.tag {
            tag.key = Some(key.into());
        }
        self
    }

    /// Listens for an event, such as `"click"`.
    pub fn on(mut self, event: &'static str, callback: Callback<Event>) -> Self {
        let handler = Handler { event, callback };
        self.0.listeners.push(Some(Rc::new(handler)));
        self
    }

    /// Adds text, which is never read as HTML.
    pub fn text(self, text: &str) -> Self {
        self.html(VText::new(Rc::<str>::from(text)).into())
    }

    /// Adds a child.
    pub fn child(mut self, child: El) -> Self {
        self.push(child);
        self
    }

    /// Adds a child, or keeps its place.
    pub fn maybe(self, child: Option<El>) -> Self {
        self.child(child.unwrap_or_else(group))
    }

    /// Adds a component, or anything else made by `html!`.
    pub fn html(mut self, child: Html) -> Self {
        self.0.children.push(child);
        self
    }

    /// Adds a child, in a loop.
    pub fn push(&mut self, child: El) {
        self.0.children.push(child.into());
    }
}

impl From<El> for Html {
    fn from(element: El) -> Self {
        let parts = *element.0;
        let children = Html::from(VList::with_children(parts.children, None));
        let Some(mut tag) = parts.tag else {
            return children;
        };
        if let Some(place) = tag.children_mut() {
            *place = children;
        }
        if !parts.listeners.is_empty() {
            tag.set_listeners(parts.listeners.into());
        }
        tag.into()
    }
}

struct Handler {
    event: &'static str,
    callback: Callback<Event>,
}

impl Listener for Handler {
    fn kind(&self) -> ListenerKind {
        ListenerKind::other(self.event.into())
    }

    fn handle(&self, event: Event) {
        self.callback.emit(event);
    }

    fn passive(&self) -> bool {
        false
    }
}
