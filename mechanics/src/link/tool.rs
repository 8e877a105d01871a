use super::{COMPARE, Fault, Param, Question, SEED};
use crate::Game;
use crate::answer::Answer;

/// A page of the site, declared once: a calculator or a part of the reference.
#[derive(Clone, Copy, Debug)]
pub struct Tool {
    /// Its folder in a link.
    pub slug: &'static str,
    /// Its name in the menu.
    pub name: &'static str,
    pub title: &'static str,
    /// One sentence, for search results and link previews.
    pub summary: &'static str,
    pub layout: Layout,
    /// A picker whose value stands in the path, making a page for each choice: `wands/fire/`. A
    /// tool without one may share the slug, as their index.
    pub subject: Option<&'static Param>,
    /// In the order of the form and of the canonical link.
    pub params: &'static [&'static Param],
    /// Reads a parameter that is not declared, such as a wand's appearance, into its canonical
    /// name and value; `None` if the name means nothing. Repeats arrive joined by commas.
    pub open: Option<OpenReader>,
    /// The query shown when the tool is opened bare and has required parameters. It gives
    /// as little else as it can, and nothing about the hero: see [`Link::drop_example`](super::Link::drop_example).
    pub example: &'static str,
    /// Whether the form should offer a parameter (with an empty item) or one item of a list. The
    /// question has lost whatever was faulty. What a link sets is always shown.
    pub offers: fn(&Question, param: &str, item: &str) -> bool,
    pub answer: fn(&Question) -> Result<Answer, Fault>,
}

/// Takes a name and a value.
pub type OpenReader = fn(&str, &str, Game) -> Option<Result<(String, String), Fault>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A form beside its answer. Prerendered without the answer.
    Calculator,
    /// A page to read, which parameters narrow. Prerendered whole.
    Reference,
}

impl Tool {
    /// The base for a declaration: `Tool { slug: "zap", ..Tool::CALCULATOR }`.
    pub const CALCULATOR: Self = Self {
        slug: "",
        name: "",
        title: "",
        summary: "",
        layout: Layout::Calculator,
        subject: None,
        params: &[],
        open: None,
        example: "",
        offers: |_, _, _| true,
        answer: |_| Ok(Answer::default()),
    };
    pub const REFERENCE: Self = Self { layout: Layout::Reference, ..Self::CALCULATOR };

    /// Everything that it reads, in any version: subject, parameters, `seed` and `compare`.
    pub fn all_params(&self) -> Vec<&'static Param> {
        [self.subject.as_slice(), self.params, &[&SEED, &COMPARE]].concat()
    }

    pub fn param(&self, name: &str) -> Option<&'static Param> {
        self.all_params().into_iter().find(|param| super::spelling::same(param.name, name))
    }
}

impl PartialEq for Tool {
    fn eq(&self, other: &Self) -> bool {
        (self.slug, self.title) == (other.slug, other.title)
    }
}
