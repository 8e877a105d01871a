//! What a tool page knows, and the way from an edit to its answer.

use super::form::Form;
use super::roll::Playback;
use super::scene::Hand;
use super::{Props, board, editors};
use crate::browser;
use crate::worker::{self, Lane, Reply, Task};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent};
use yew::Callback;
use zapwise_mechanics::link::{COMPARE, Layout, SEED};
use zapwise_mechanics::{Answer, Effort, Fault, Link, Question};

/// How long an answer may stay as it is after an edit, before it fades.
const FADE_MS: i32 = 100;

/// How long drawing an edit waits for its answer, so that a quick one costs one drawing, not two.
const HOLD_MS: i32 = 32;

pub struct Page {
    /// The inputs as typed.
    pub link: Link,
    /// Those of them that are valid.
    pub question: Question,
    pub faults: Vec<Fault>,
    /// The canonical link or, while that has faults, the link as typed.
    pub address: String,
    /// The question without its seed or comparison; empty while it has faults.
    pub asked: String,
    /// The latest answer, which may be to an earlier question: see [`Page::current`].
    pub answer: Option<Rc<Answer>>,
    /// The link pinned for comparison, and the reply to it.
    pub pinned: (String, Option<Reply>),
    pub form: Form,
    pub hand: Hand,
    pub editor: board::Editor,
    pub playback: Playback,
    /// What became of Copy link.
    pub copied: Option<bool>,
    pub errand: Option<Errand>,
    pub form_only: bool,
    answered: bool,
    /// The last answer is out of date, and the next has not come at once.
    pub overdue: bool,
    /// The last edit is not drawn yet: see [`HOLD_MS`].
    held: bool,
    /// The address as last written, and whether there has been an edit since.
    published: String,
    moved: bool,
    /// Counts answers, so that a timer can tell whether one has come.
    answers: u32,
    widgets: Vec<(String, Widget)>,
    me: Weak<RefCell<Self>>,
    redraw: Callback<()>,
    on_link: Callback<String>,
}

/// The id of an element, and something to do to it once it is drawn.
type Errand = (String, fn(&Element));

/// What the reader has done to one table or chart.
#[derive(Default)]
pub struct Widget {
    /// The bar or point being read, or the column sorted by.
    pub at: Option<usize>,
    pub descending: bool,
    pub filter: String,
    /// A chart's table, or the whole of a long table, is shown.
    pub open: bool,
}

/// An event, with the two values that its listener was given.
pub struct Act {
    pub event: Event,
    pub name: String,
    pub number: i32,
}

impl Act {
    /// The control that the event came from. A `select` or `textarea` has a value too.
    pub fn input(&self) -> HtmlInputElement {
        self.event.target().map_or(wasm_bindgen::JsValue::NULL, Into::into).unchecked_into()
    }

    pub fn key(&self) -> String {
        self.event.unchecked_ref::<KeyboardEvent>().key()
    }

    pub fn pointer(&self) -> &web_sys::PointerEvent {
        self.event.unchecked_ref()
    }
}

fn is_address_of(address: &str, link: &Link) -> bool {
    address == link.to_string() || Link::parse(address).is_ok_and(|own| own == *link)
}

impl Page {
    /// Reads the address. It touches no browser, so it can be prerendered.
    pub fn open(props: &Props, redraw: Callback<()>) -> Rc<RefCell<Self>> {
        let mut link = props.link.clone();
        let tool = link.tool;
        if link.inputs.is_empty() {
            link = link.with(tool.example);
        }
        for (name, _) in &mut link.inputs {
            if let Some(param) = tool.param(name) {
                *name = param.name.into();
            }
        }
        let shared = Rc::new(RefCell::new(Self {
            question: Question { link: link.clone(), effort: Effort::Full },
            link,
            faults: Vec::new(),
            address: String::new(),
            asked: String::new(),
            answer: None,
            pinned: (String::new(), None),
            form: Form::default(),
            hand: Hand::default(),
            editor: board::Editor::default(),
            playback: Playback::default(),
            copied: None,
            errand: None,
            form_only: props.form_only,
            answered: false,
            overdue: false,
            held: false,
            published: String::new(),
            moved: false,
            answers: 0,
            widgets: Vec::new(),
            me: Weak::new(),
            redraw,
            on_link: props.on_link.clone(),
        }));
        let mut page = shared.borrow_mut();
        page.me = Rc::downgrade(&shared);
        page.check();
        // A reference page is prerendered with its answer, and must not blink while a worker starts.
        if tool.layout == Layout::Reference && page.faults.is_empty() {
            let effort = if cfg!(target_arch = "wasm32") { Effort::Quick } else { Effort::Full };
            let reply = worker::perform(Task::Answer(effort), &page.asked);
            page.receive(reply);
        }
        page.unfold();
        drop(page);
        shared
    }

    /// Begins the work that needs a browser.
    pub fn start(&mut self, opened: &Link) {
        self.moved = !is_address_of(&self.address, opened);
        self.published = opened.to_string();
        self.ask();
        self.ask_pinned();
    }

    /// Whether `link` is the address that this page last wrote. It may have been edited since.
    pub fn is_at(&self, link: &Link) -> bool {
        is_address_of(&self.published, link)
    }

    /// The answer, if it is to the question in the form.
    pub fn current(&self) -> Option<&Rc<Answer>> {
        self.answer.as_ref().filter(|_| self.answered && self.faults.is_empty())
    }

    /// The current answer, if nothing more of it is on its way.
    pub fn whole(&self) -> Option<&Rc<Answer>> {
        self.current().filter(|answer| !answer.pending)
    }

    /// Changes one input.
    pub fn set(&mut self, name: &str, value: &str) {
        let mut link = self.link.clone();
        link.set(name, value);
        let was_current = self.current().is_some();
        self.edit(link);
        // Editors work from what was last drawn, so only a plain field's edit may wait.
        if was_current && !self.answered && self.faults.is_empty() && editors::find(&self.link).is_none() {
            self.hold();
        }
    }

    /// Changes the inputs, the address and, in time, the answer.
    pub fn edit(&mut self, link: Link) {
        board::remember(self, &link);
        let seed = self.link.get(SEED.name);
        let (asked, refusal) = (self.asked.clone(), self.faults.pop().filter(|_| !self.asked.is_empty()));
        self.link = link;
        self.check();
        if self.asked == asked {
            // The rules would refuse it again.
            self.faults.extend(refusal);
        } else {
            // A roll belongs to the question that it was made for.
            if self.link.get(SEED.name) == seed {
                self.link.set(SEED.name, "");
                self.check();
            }
            self.playback.clear();
            self.answered = false;
            // Fading the last answer for every keystroke would flicker.
            self.unless_answered(FADE_MS, |page| page.overdue = true);
            self.ask();
        }
        self.ask_pinned();
        self.unfold();
        self.copied = None;
        self.moved = true;
    }

    /// Writes the address once an edit has been drawn. The browser works hard on that, and would
    /// otherwise hold up the answer.
    pub fn publish(&mut self) {
        if std::mem::take(&mut self.moved) {
            self.published.clone_from(&self.address);
            self.on_link.emit(self.address.clone());
        }
    }

    /// Puts off drawing an edit that a worker is about to answer.
    fn hold(&mut self) {
        if let Some(answer) = browser::element("answer") {
            let _ = answer.remove_attribute("data-link");
            self.held = true;
            self.unless_answered(HOLD_MS, |_| {});
        }
    }

    /// Changes and redraws the page after a while, if no answer has come by then.
    fn unless_answered(&self, milliseconds: i32, change: fn(&mut Self)) {
        let (me, answers) = (self.me.clone(), self.answers);
        let later = move || {
            if let Some(page) = me.upgrade()
                && let mut page = page.borrow_mut()
                && page.answers == answers
            {
                change(&mut page);
                page.redraw.emit(());
            }
        };
        browser::after(milliseconds, Box::new(later));
    }

    fn check(&mut self) {
        (self.question, self.faults) = self.link.check();
        let address = if self.faults.is_empty() { self.question.to_string() } else { self.link.to_string() };
        if self.form_only {
            self.address = address;
            return;
        }
        match Link::parse(&address) {
            Ok(_) => self.address = address,
            Err(fault) => self.faults.insert(0, fault),
        }
        let mut alone = self.question.clone();
        alone.link.set(SEED.name, "");
        alone.link.set(COMPARE.name, "");
        self.asked = if self.faults.is_empty() { alone.to_string() } else { String::new() };
    }

    fn ask(&mut self) {
        Lane::Slow.cancel();
        if self.asked.is_empty() {
            Lane::Quick.cancel();
        } else if self.answered {
            self.follow_up();
        } else {
            self.request(Lane::Quick, Task::Answer(Effort::Quick), |page, reply| {
                page.receive(reply);
                page.follow_up();
            });
        }
    }

    /// After a first answer: asks for the rest of it, and for the roll that the link names.
    fn follow_up(&mut self) {
        if self.current().is_some_and(|answer| answer.pending) {
            self.request(Lane::Slow, Task::Answer(Effort::Full), Self::receive);
        }
        self.replay();
    }

    /// Takes an answer or a refusal.
    pub fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Answer(answer) => {
                (self.answer, self.answered, self.overdue) = (Some(answer.into()), true, false);
                self.answers += 1;
            }
            Reply::Refusal(fault) => self.faults = vec![fault],
            _ => {}
        }
        self.unfold();
    }

    fn ask_pinned(&mut self) {
        let wanted = self.question.text(&COMPARE);
        if wanted == self.pinned.0 {
            return;
        }
        self.pinned = (wanted.into(), None);
        if wanted.is_empty() {
            return Lane::Pinned.cancel();
        }
        let deliver = self.later(|page, reply| page.pinned.1 = Some(reply));
        worker::request(Lane::Pinned, Task::Answer(Effort::Full), wanted, deliver);
    }

    /// Has a worker do a task for the current question.
    pub fn request(&self, lane: Lane, task: Task, then: fn(&mut Self, Reply)) {
        worker::request(lane, task, &self.asked, self.later(then));
    }

    /// A callback that changes the page and redraws it, unless the page has been left.
    pub fn later<T: 'static>(&self, action: fn(&mut Self, T)) -> Callback<T> {
        let me = self.me.clone();
        Callback::from(move |value| {
            if let Some(page) = me.upgrade()
                && let Ok(mut page) = page.try_borrow_mut()
            {
                action(&mut page, value);
                if !std::mem::take(&mut page.held) {
                    page.redraw.emit(());
                }
            }
        })
    }

    /// A listener. Actions capture nothing, so that they all share one closure in the wasm;
    /// `name` and `number` tell them what they act on.
    pub fn act(&self, name: &str, number: i32, action: fn(&mut Self, &Act)) -> Callback<Event> {
        type Call = (fn(&mut Page, &Act), Act);
        let (call, name) = (self.later(|page, (action, act): Call| action(page, &act)), name.to_owned());
        Callback::from(move |event| call.emit((action, Act { event, name: name.clone(), number })))
    }

    /// A listener whose action needs to be told nothing.
    pub fn does(&self, action: fn(&mut Self, &Act)) -> Callback<Event> {
        self.act("", 0, action)
    }

    pub fn widget(&self, id: &str) -> &Widget {
        static UNTOUCHED: Widget = Widget { at: None, descending: false, filter: String::new(), open: false };
        self.widgets.iter().find(|widget| widget.0 == id).map_or(&UNTOUCHED, |widget| &widget.1)
    }

    pub fn widget_mut(&mut self, id: &str) -> &mut Widget {
        let at = self.widgets.iter().position(|widget| widget.0 == id).unwrap_or_else(|| {
            self.widgets.push((id.into(), Widget::default()));
            self.widgets.len() - 1
        });
        &mut self.widgets[at].1
    }
}
