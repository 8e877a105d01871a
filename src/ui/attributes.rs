//! An element's attributes, in the form that Yew compares fastest.
//!
//! Yew compares two elements' values place by place if they share one static list of names, and
//! through hash maps if not. So each list of names is made once, and kept.

use std::cell::{Cell, RefCell};
use yew::virtual_dom::AttributeOrProperty;

/// A list of names, and the lists that add one more to it.
#[derive(Default)]
struct Names {
    list: &'static [&'static str],
    longer: RefCell<Vec<&'static Names>>,
}

impl Names {
    fn none() -> &'static Self {
        thread_local! {
            static NONE: Cell<Option<&'static Names>> = const { Cell::new(None) };
        }
        let none = NONE.get().unwrap_or_else(|| Box::leak(Box::default()));
        NONE.set(Some(none));
        none
    }

    fn and(&self, name: &'static str) -> &'static Self {
        let mut longer = self.longer.borrow_mut();
        if let Some(known) = longer.iter().find(|known| known.list.last() == Some(&name)) {
            return known;
        }
        let mut list = self.list.to_vec();
        list.push(name);
        let new = Box::leak(Box::new(Self { list: list.leak(), longer: RefCell::default() }));
        longer.push(new);
        new
    }
}

pub struct Attributes {
    names: &'static Names,
    values: Vec<Option<AttributeOrProperty>>,
}

impl Attributes {
    pub fn new() -> Self {
        Self { names: Names::none(), values: Vec::new() }
    }

    /// Sets an attribute. With no value it only keeps its place, or its earlier value.
    pub fn set(&mut self, name: &'static str, value: Option<AttributeOrProperty>) {
        match self.names.list.iter().position(|known| *known == name) {
            Some(at) if value.is_some() => self.values[at] = value,
            Some(_) => {}
            None => {
                self.names = self.names.and(name);
                self.values.push(value);
            }
        }
    }
}

impl From<Attributes> for yew::virtual_dom::Attributes {
    fn from(Attributes { names, values }: Attributes) -> Self {
        Self::Dynamic { keys: names.list, values: values.into() }
    }
}
