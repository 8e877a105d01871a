//! From a link to its answer.
//!
//! After a keystroke, Chromium holds a worker's reply until the next frame is drawn. So a question
//! is first tried on this thread, within a few milliseconds' work, and only then given to a worker.

use super::use_job;
use crate::browser::LIVE;
use crate::state::route::asked;
use crate::worker::{Job, Reply, Task};
use std::ops::Deref;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::answer::Section;
use zapwise_mechanics::link::Layout;
use zapwise_mechanics::{Answer, Detail, Fault, Link, Question, ask_at_once};

/// An answer as a prop. Two are equal only if they are the same one, which is quick to tell.
#[derive(Clone, Debug)]
pub struct SharedAnswer(pub Rc<Answer>);

impl PartialEq for SharedAnswer {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for SharedAnswer {
    type Target = Answer;

    fn deref(&self) -> &Answer {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// A worker has the question.
    Working,
    /// With the canonical link.
    Answered(String),
    Refused(Fault),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answering {
    pub status: Status,
    /// The latest answer, which is to an earlier question unless `status` says otherwise.
    pub latest: Option<SharedAnswer>,
    /// While more of it is pending: the sections that the last whole answer had besides.
    pub awaited: Rc<Vec<Section>>,
}

impl Answering {
    /// The latest answer, unless the question is refused.
    pub fn shown(&self) -> Option<&SharedAnswer> {
        self.latest.as_ref().filter(|_| !matches!(self.status, Status::Refused(_)))
    }

    pub fn refusal(&self) -> Option<Fault> {
        if let Status::Refused(fault) = &self.status { Some(fault.clone()) } else { None }
    }

    /// The answer to this very question.
    pub fn current(&self) -> Option<&SharedAnswer> {
        self.latest.as_ref().filter(|_| matches!(self.status, Status::Answered(_)))
    }
}

/// The answer to a link. `prepared` is one that is already known, when prerendering.
#[hook]
pub fn use_answer(link: Rc<Link>, prepared: Option<SharedAnswer>) -> Answering {
    let question = use_memo(link, |link| link.question());
    let asked = (*question).as_ref().ok().map(asked);
    let first = use_memo(asked.clone(), |asked| match prepared {
        Some(SharedAnswer(answer)) => Some(Ok(answer)),
        None => at_once(asked.as_ref()?),
    });
    let job = |detail: Detail| {
        asked.as_ref().map(|asked| Job { link: asked.to_string(), task: Task::Answer(detail) })
    };
    let quick = use_job(job(Detail::Quick).filter(|_| first.is_none())).and_then(Reply::into_answer);
    let quick = (*first).clone().or(quick);
    let pending = matches!(&quick, Some(Ok(answer)) if answer.pending);
    let full = use_job(job(Detail::Full).filter(|_| pending)).and_then(Reply::into_answer);

    let latest = use_mut_ref(|| None::<SharedAnswer>);
    let whole = use_mut_ref(|| None::<SharedAnswer>);
    let status = match (&*question, full.or(quick)) {
        (Err(fault), _) => Status::Refused(fault.clone()),
        (Ok(_), Some(Err(fault))) => Status::Refused(fault),
        (Ok(_), None) => Status::Working,
        (Ok(question), Some(Ok(answer))) => {
            if !answer.pending {
                whole.replace(Some(SharedAnswer(answer.clone())));
            }
            latest.replace(Some(SharedAnswer(answer)));
            Status::Answered(question.to_string())
        }
    };
    let latest = latest.borrow().clone();
    let awaited = use_memo(latest.clone(), |latest| match (latest, &*whole.borrow()) {
        (Some(latest), Some(whole)) if latest.pending => {
            let missing = |old: &&Section| latest.sections.iter().all(|new| new.title != old.title);
            whole.sections.iter().filter(missing).cloned().collect()
        }
        _ => Vec::new(),
    });
    Answering { status, latest, awaited }
}

fn at_once(question: &Question) -> Option<Result<Rc<Answer>, Fault>> {
    let result = match question.link.tool.layout {
        // It is prerendered with its answer, and must not blink while a worker starts.
        Layout::Reference => question.answer_with(Detail::Quick),
        // It is prerendered without.
        Layout::Calculator if !LIVE => return None,
        Layout::Calculator => ask_at_once(&question.to_string())?,
    };
    Some(result.map(Rc::new))
}
