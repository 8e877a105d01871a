//! What a tool page knows, and the way from an edit to its answer.

use super::form::Form;
use super::lane::{Lane, Lanes};
use super::roll::Playback;
use super::scene::Hand;
use super::widget::Widgets;
use super::{board, notebook, undo};
use crate::browser;
use crate::ui::{Act, Action, Stamp, Timer};
use crate::worker::{self, Reply, Task};
use zapwise_mechanics::link::{COMPARE, Layout, SEED};
use zapwise_mechanics::{Answer, Effort, Fault, Link, Question, ask_at_once};

/// How long an answer may stay as it is after an edit. Fading it for every keystroke would flicker.
const FADE_MS: i32 = 100;

pub struct Page {
    /// The inputs as typed.
    pub link: Link,
    /// Those of them that are valid.
    pub question: Question,
    pub faults: Vec<Fault>,
    /// The canonical link or, while that has faults, the link as typed.
    pub address: String,
    /// The question without its seed or comparison; empty while it has faults, or asks nothing.
    pub(super) asked: String,
    /// The latest answer, which may be to an earlier question: see [`Page::current`].
    pub(super) answer: Option<Box<Answer>>,
    /// While that is a first answer with more to come: the last that was whole.
    pub(super) last_whole: Option<Box<Answer>>,
    answered: bool,
    /// The last answer is out of date, and the next has not come at once.
    pub(super) overdue: bool,
    fade: Option<Timer>,
    /// Asks for the rest of a first answer once that is drawn. A busy worker would slow the drawing.
    rest: Option<Timer>,
    /// The link pinned for comparison, and the reply to it.
    pub(super) pinned: (String, Option<Reply>),
    pub(super) lanes: Lanes,
    pub(super) form: Form,
    pub(super) hand: Hand,
    pub(super) editor: board::Editor,
    pub(super) paste: notebook::Paste,
    pub(super) history: undo::History,
    pub(super) playback: Playback,
    /// What became of Copy link.
    pub(super) copied: &'static str,
    pub(super) widgets: Widgets,
    /// The address bar has yet to be told `address`.
    pub moved: bool,
    /// False for a form whose inputs are no question.
    asks: bool,
    pub(super) stamps: Stamps,
}

/// When each part of the page last changed. An action changes both form and answer, unless it
/// says otherwise.
pub struct Stamps {
    pub opened: Stamp,
    pub form: Stamp,
    pub answer: Stamp,
    same_form: bool,
    same_answer: bool,
}

impl Page {
    /// A form for inputs that ask no question.
    pub fn form(link: &Link) -> Box<Self> {
        Self::new(link, false)
    }

    /// A tool's page, which takes over the workers of the `last`. Opened bare, it shows its example.
    pub fn open(link: &Link, last: Option<Box<Self>>) -> Box<Self> {
        let mut page = Self::new(link, true);
        if let Some(mut last) = last {
            std::mem::swap(&mut page.lanes, &mut last.lanes);
            page.lanes.cancel_all();
        }
        // A reference page is prerendered with its answer, and must not blink while a worker starts.
        if link.tool.layout == Layout::Reference && page.faults.is_empty() {
            let effort = if browser::LIVE { Effort::Quick } else { Effort::Full };
            page.receive(worker::perform(Task::Answer(effort), &page.asked));
        }
        if browser::LIVE {
            page.moved = !Link::parse(&page.address).is_ok_and(|canonical| canonical == *link);
            page.ask();
            page.ask_pinned();
        }
        page
    }

    fn new(opened: &Link, asks: bool) -> Box<Self> {
        let (tool, now) = (opened.tool, Stamp::fresh());
        let mut link = opened.with(if opened.inputs.is_empty() { tool.example } else { "" });
        for (name, _) in &mut link.inputs {
            if let Some(param) = tool.param(name) {
                *name = param.name.into();
            }
        }
        let mut page = Box::new(Self {
            question: Question { link: Link::new(link.game, tool), effort: Effort::Full },
            link,
            faults: Vec::new(),
            address: String::new(),
            asked: String::new(),
            answer: None,
            last_whole: None,
            answered: false,
            overdue: false,
            fade: None,
            rest: None,
            pinned: (String::new(), None),
            lanes: Lanes::default(),
            form: Form::default(),
            hand: Hand::default(),
            editor: board::Editor::default(),
            paste: notebook::Paste::default(),
            history: undo::History::default(),
            playback: Playback::default(),
            copied: "",
            widgets: Widgets::default(),
            moved: false,
            asks,
            stamps: Stamps { opened: now, form: now, answer: now, same_form: false, same_answer: false },
        });
        page.check();
        page.unfold();
        page
    }

    /// Runs an action, and has what it changed drawn again.
    pub fn handle(&mut self, action: fn(&mut Self, &Act), act: &Act) {
        (self.stamps.same_form, self.stamps.same_answer) = (false, false);
        action(self, act);
        if !self.stamps.same_form {
            self.stamps.form = Stamp::fresh();
        }
        if !self.stamps.same_answer {
            self.stamps.answer = Stamp::fresh();
        }
    }

    /// Says that the running action leaves nothing to draw.
    pub(super) fn nothing_changed(&mut self) {
        (self.stamps.same_form, self.stamps.same_answer) = (true, true);
    }

    /// Says that the running action changes the form alone.
    pub(super) fn only_form_changed(&mut self) {
        self.stamps.same_answer = true;
    }

    /// The latest answer, unless the question is refused.
    pub(super) fn shown(&self) -> Option<&Answer> {
        self.answer.as_deref().filter(|_| self.faults.is_empty())
    }

    /// The answer, if it is to the question in the form.
    pub(super) fn current(&self) -> Option<&Answer> {
        self.shown().filter(|_| self.answered)
    }

    /// The current answer, if nothing more of it is on its way.
    pub(super) fn whole(&self) -> Option<&Answer> {
        self.current().filter(|answer| !answer.pending)
    }

    /// Whether an edit's answer is expected at any moment.
    pub fn is_about_to_answer(&self) -> bool {
        self.fade.is_some() && self.faults.is_empty()
    }

    /// Changes one input.
    pub(super) fn set(&mut self, name: &str, value: &str) {
        let mut link = self.link.clone();
        link.edit(name, value);
        self.edit(link);
    }

    /// Changes the inputs, the address and, in time, the answer.
    pub(super) fn edit(&mut self, link: Link) {
        self.edit_within("", link);
    }

    /// Makes an edit that Undo takes back together with the last, if that was of the same `gesture`.
    pub(super) fn edit_within(&mut self, gesture: &str, mut link: Link) {
        if self.link.is_example() && !link.is_example() {
            link.drop_example();
        }
        undo::remember(self, gesture, &link);
        let (was_valid, same_seed) =
            (self.faults.is_empty(), self.link.get(SEED.name) == link.get(SEED.name));
        let asked = std::mem::take(&mut self.asked);
        let refusal = self.faults.pop().filter(|_| !asked.is_empty());
        self.link = link;
        self.check();
        if self.asked == asked {
            // The rules would refuse it again.
            self.faults.extend(refusal);
        } else {
            // A roll belongs to the question that it was made for.
            if same_seed && !self.link.get(SEED.name).is_empty() {
                self.link.set(SEED.name, "");
                self.check();
            }
            self.forget_answer();
            // While a worker works, the form is drawn and the old answer is left as it stands.
            let waiting = was_valid && self.faults.is_empty() && !self.answered;
            (self.stamps.same_form, self.stamps.same_answer) = (false, waiting);
        }
        self.ask_pinned();
        self.unfold();
        (self.paste, self.copied, self.moved) = (notebook::Paste::default(), "", true);
    }

    fn forget_answer(&mut self) {
        (self.answered, self.playback) = (false, Playback::default());
        if self.fade.is_none() && !self.overdue {
            let fade = Action::Page(|page, _| (page.overdue, page.fade) = (true, None));
            self.fade = Some(Timer::start(FADE_MS, fade, 0));
        }
        self.ask();
    }

    fn check(&mut self) {
        (self.question, self.faults) = self.link.check();
        let address = if self.faults.is_empty() { self.question.to_string() } else { self.link.to_string() };
        // A link past the length limit is refused, and the address stays as it was.
        match Link::parse(&address) {
            Err(fault) if self.asks => self.faults.insert(0, fault),
            _ => self.address = address,
        }
        self.asked.clear();
        if self.asks && self.faults.is_empty() {
            let mut alone = self.question.clone();
            alone.link.set(SEED.name, "");
            alone.link.set(COMPARE.name, "");
            self.asked = alone.to_string();
        }
    }

    fn ask(&mut self) {
        self.rest = None;
        self.lanes.cancel(Lane::Slow);
        if self.asked.is_empty() {
            self.lanes.cancel(Lane::Quick);
        } else if self.answered {
            self.follow_up();
        } else if let Some(result) = ask_at_once(&self.asked) {
            // After a keystroke, browsers hold a worker's reply back until the next frame is drawn.
            self.lanes.cancel(Lane::Quick);
            self.receive(result.into());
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
            let ask = Action::Page(|page, _| {
                page.request(Lane::Slow, Task::Answer(Effort::Full), Self::receive);
                page.nothing_changed();
            });
            self.rest = Some(Timer::start(0, ask, 0));
        }
        self.replay();
    }

    /// Takes an answer or a refusal.
    pub(super) fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Answer(answer) => {
                // The form shows only a board's chances, and which inputs the answer asks for.
                let same_asks = self.answer.as_ref().is_some_and(|last| last.unset == answer.unset);
                self.stamps.same_form = same_asks && board::design(self).is_none();
                let pending = answer.pending;
                let whole = self.answer.replace(answer).filter(|last| !last.pending);
                self.last_whole = whole.or(self.last_whole.take()).filter(|_| pending);
                (self.answered, self.overdue, self.fade) = (true, false, None);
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
            return self.lanes.cancel(Lane::Pinned);
        }
        let task = Task::Answer(Effort::Full);
        self.lanes.run(Lane::Pinned, task, wanted, |page, reply| page.pinned.1 = Some(reply));
    }

    /// Has a worker do a task for the current question.
    pub(super) fn request(&mut self, lane: Lane, task: Task, then: fn(&mut Self, Reply)) {
        self.lanes.run(lane, task, &self.asked, then);
    }
}
