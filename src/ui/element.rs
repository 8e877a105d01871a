//! A small builder for Yew's virtual DOM.
//!
//! `html!` expands in place, which costs hundreds of bytes an element; a call
//! here costs a few. Yew matches unkeyed children from the last one back, so
//! to keep focus where it is, give an element the same number of children on
//! every render: put a list in a [`group`], and use [`El::maybe`].

use super::attributes::Attributes;
use super::{Act, Action};
use crate::browser;
use crate::shell::Site;
use crate::tool::Page;
use std::rc::Rc;
use web_sys::Event;
use yew::virtual_dom::{AttributeOrProperty, Listener, ListenerKind, VList, VTag, VText};
use yew::{AttrValue, Html};

/// An element, or a group of elements, being built.
#[must_use]
pub struct El(Box<Parts>);

struct Parts {
    tag: Option<VTag>,
    attributes: Attributes,
    children: Vec<Html>,
    actions: Vec<(&'static str, Action)>,
    /// What its actions are told.
    name: AttrValue,
    number: i32,
}

/// Starts an element from its tag, classes and fixed attributes: `"div.card wide[role=alert][hidden]"`.
pub fn el(spec: &'static str) -> El {
    let head = cut(spec, b'[').0;
    let (tag, class) = cut(head, b'.');
    let mut element = group();
    element.0.tag = Some(VTag::new(tag));
    if !class.is_empty() {
        element.fix("class", class);
    }
    element.with(spec)
}

/// The text before and after the first `mark`.
fn cut(text: &str, mark: u8) -> (&str, &str) {
    text.bytes().position(|letter| letter == mark).map_or((text, ""), |at| (&text[..at], &text[at + 1..]))
}

/// Children with no element around them. Left empty, it draws nothing.
pub fn group() -> El {
    El(Box::new(Parts {
        tag: None,
        attributes: Attributes::new(),
        children: Vec::new(),
        actions: Vec::new(),
        name: AttrValue::default(),
        number: 0,
    }))
}

/// An element that holds only text.
#[inline(never)]
pub fn text(spec: &'static str, text: impl AsRef<str>) -> El {
    el(spec).text(text.as_ref())
}

/// A button that does not submit its form.
pub fn button(spec: &'static str, label: &str, click: fn(&mut Page, &Act)) -> El {
    text(spec, label).with("[type=button]").on("click", click)
}

/// A line of a `select`.
pub fn option(value: &str, label: &str, selected: bool) -> El {
    text("option", label).attr("value", value).flag("selected", selected)
}

fn shared(text: &str) -> AttrValue {
    if text.is_empty() { AttrValue::default() } else { AttrValue::Rc(text.into()) }
}

impl El {
    /// Sets fixed attributes, written as in [`el`].
    pub fn with(mut self, spec: &'static str) -> Self {
        let mut rest = cut(spec, b'[').1;
        while !rest.is_empty() {
            let (name, value) = cut(cut(rest, b']').0, b'=');
            self.fix(name, value);
            rest = cut(rest, b'[').1;
        }
        self
    }

    fn fix(&mut self, name: &'static str, value: &'static str) {
        self.0.attributes.set(name, Some(AttributeOrProperty::Attribute(AttrValue::Static(value))));
    }

    /// Sets an attribute.
    #[inline(never)]
    pub fn attr(self, name: &'static str, value: impl AsRef<str>) -> Self {
        self.attr_if(true, name, value.as_ref())
    }

    /// Sets an attribute only if `wanted`.
    pub fn attr_if(mut self, wanted: bool, name: &'static str, value: &str) -> Self {
        self.0.attributes.set(name, wanted.then(|| AttributeOrProperty::Attribute(shared(value))));
        self
    }

    /// Sets an attribute that has no value, such as `hidden`, if `wanted`.
    pub fn flag(self, name: &'static str, wanted: bool) -> Self {
        self.attr_if(wanted, name, "")
    }

    /// Sets an attribute to `true` or `false`, as ARIA states are written.
    pub fn state(mut self, name: &'static str, on: bool) -> Self {
        self.fix(name, if on { "true" } else { "false" });
        self
    }

    /// Sets what an `input` or `textarea` holds.
    pub fn value(mut self, value: &str) -> Self {
        if let Some(tag) = &mut self.0.tag {
            tag.set_value(Some(shared(value)));
        }
        self
    }

    /// Sets what a `select` holds. Once it has been used, it no longer follows its options' `selected`.
    pub fn chosen(mut self, value: &str) -> Self {
        if browser::LIVE {
            self.0.attributes.set("value", Some(AttributeOrProperty::Property(value.into())));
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

    /// Changes the tool page on an event, such as `"click"`.
    pub fn on(self, event: &'static str, action: fn(&mut Page, &Act)) -> Self {
        self.listen(event, Action::Page(action))
    }

    /// Changes the rest of the site on an event.
    pub fn on_site(self, event: &'static str, action: fn(&mut Site, &Act)) -> Self {
        self.listen(event, Action::Site(action))
    }

    fn listen(mut self, event: &'static str, action: Action) -> Self {
        self.0.actions.push((event, action));
        self
    }

    /// Sets the [`Act::name`] of all its actions.
    pub fn about(mut self, name: &str) -> Self {
        self.0.name = shared(name);
        self
    }

    /// Sets the [`Act::number`] of all its actions.
    pub fn numbered(mut self, number: i32) -> Self {
        self.0.number = number;
        self
    }

    /// Adds text, which is never read as HTML.
    pub fn text(self, text: &str) -> Self {
        self.html(VText::new(shared(text)).into())
    }

    /// Adds a child.
    pub fn child(self, child: El) -> Self {
        self.html(child.into())
    }

    /// Adds a child, or keeps its place.
    pub fn maybe(self, child: Option<El>) -> Self {
        self.html(child.map(Html::from).unwrap_or_default())
    }

    /// Adds a child, in a loop.
    pub fn push(&mut self, child: El) {
        self.0.children.push(child.into());
    }

    /// Moves another's children to the end of its own.
    pub fn append(&mut self, other: &mut El) {
        self.0.children.append(&mut other.0.children);
    }

    pub(super) fn html(mut self, child: Html) -> Self {
        self.0.children.push(child);
        self
    }
}

impl From<El> for Html {
    fn from(element: El) -> Self {
        let Parts { tag, attributes, mut children, actions, name, number } = *element.0;
        // Most elements hold one text, which needs no list.
        let children = match children[..] {
            [Html::VText(_)] => children.swap_remove(0),
            _ => VList::with_children(children, None).into(),
        };
        let Some(mut tag) = tag else {
            return children;
        };
        tag.set_attributes(attributes);
        if let Some(place) = tag.children_mut() {
            *place = children;
        }
        let mut listeners: Vec<Option<Rc<dyn Listener>>> = Vec::new();
        for &(event, action) in &actions {
            listeners.push(Some(Rc::new(Handler { event, action, name: name.clone(), number })));
        }
        if !listeners.is_empty() {
            tag.set_listeners(listeners.into());
        }
        tag.into()
    }
}

struct Handler {
    event: &'static str,
    action: Action,
    name: AttrValue,
    number: i32,
}

impl Listener for Handler {
    fn kind(&self) -> ListenerKind {
        ListenerKind::other(self.event.into())
    }

    fn handle(&self, event: Event) {
        self.action.run(&Act { event, name: &self.name, number: self.number });
    }

    fn passive(&self) -> bool {
        false
    }
}
