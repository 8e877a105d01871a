use super::versions;
use crate::answer::{Answer, Detail, Error, Work};
use crate::link::{COMPARE, Link};
use crate::param::{Change, Fault};
use std::fmt;

/// A link whose inputs are all valid, canonical and in order. It prints as the canonical link.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub link: Link,
}

/// Answers a link in full.
pub fn ask(link: &str) -> Result<Answer, Fault> {
    ask_with(link, Detail::Full)
}

/// Answers a link in as much detail as is wanted.
pub fn ask_with(link: &str, detail: Detail) -> Result<Answer, Fault> {
    Link::parse(link)?.question()?.answer_with(detail)
}

/// The [`Detail::Quick`] answer, if it takes so little work that a page need not wait for a worker.
pub fn ask_at_once(link: &str) -> Option<Result<Answer, Fault>> {
    let question = Link::parse(link).and_then(|link| link.question()).map_err(Error::from);
    match question.and_then(|question| question.work_out(&mut Work::at_once())) {
        Ok(answer) => Some(Ok(answer)),
        Err(Error::Refused(fault)) => Some(Err(fault)),
        Err(Error::OutOfBudget(_)) => None,
    }
}

impl Link {
    /// Checks every input.
    pub fn question(&self) -> Result<Question, Fault> {
        let form = self.form();
        if let Some(fault) = form.faults.first() {
            return Err(fault.clone());
        }
        let mut link = form.canonical();
        if let Some(other) = link.get(COMPARE.name) {
            link.set(COMPARE.name, &compared(&other)?.to_string());
        }
        Ok(Question { link })
    }
}

/// The question that `compare` holds, which compares with nothing itself.
fn compared(text: &str) -> Result<Question, Fault> {
    let question = Link::parse(text).and_then(|mut link| {
        link.remove(COMPARE.name);
        link.question()
    });
    question.map_err(|fault| {
        Fault::invalid(fault.to_string()).about(COMPARE.name).offer("stop comparing", Change::Remove)
    })
}

impl Question {
    /// Answers it in full.
    pub fn answer(&self) -> Result<Answer, Fault> {
        self.answer_with(Detail::Full)
    }

    pub fn answer_with(&self, detail: Detail) -> Result<Answer, Fault> {
        self.work_out(&mut Work::new(detail)).map_err(|error| match error {
            Error::Refused(fault) => fault,
            Error::OutOfBudget(_) => unreachable!("this work has no allowance to run out of"),
        })
    }

    fn work_out(&self, work: &mut Work) -> Result<Answer, Error> {
        let mut answer = self.link.tool.logic.answer(&self.link, work)?;
        answer.link = self.to_string();
        answer.pending |= work.is_rough();
        if answer.title.is_empty() {
            answer.title = self.link.tool.title.into();
        }
        for option in answer.options.iter_mut().flatten() {
            option.link = Some(self.link.follow(&option.target));
        }
        versions::compare(&self.link, &mut answer, work.detail);
        Ok(answer)
    }
}

impl fmt::Display for Question {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.link.fmt(out)
    }
}
