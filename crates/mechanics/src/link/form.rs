use super::Link;
use crate::param::{AnyParam, Fault, Kind};

/// What reading a link found: a field for each parameter, and whatever is wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    /// The valid inputs, canonical and in order.
    pub valid: Link,
    pub fields: Vec<Field>,
    /// Unknown names first, and missing values last.
    pub faults: Vec<Fault>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub param: &'static AnyParam,
    pub presence: Presence,
    /// Its text as the link has it, right or wrong.
    pub text: Option<String>,
    /// Whether it can matter to this question. A form also shows any field that the link sets.
    pub relevant: bool,
    /// The slugs of the choices that cannot matter to this question.
    pub irrelevant_choices: Vec<&'static str>,
}

/// What leaving an input out means.
#[derive(Clone, Debug, PartialEq)]
pub enum Presence {
    Required,
    /// Nothing; see [`Param::blank`](crate::param::Param::blank).
    Optional,
    /// This canonical text, which the canonical link omits.
    Default(String),
    /// No fact: this canonical text is assumed, and the answer asks for the real one if it matters.
    Decisive(String),
}

impl Field {
    /// Whether its value in an example outlives the rest: the tool requires it, or it names a subject.
    pub(crate) fn is_essential(&self) -> bool {
        self.presence == Presence::Required || self.param.names_a_thing()
    }
}

impl Form {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.param.name == name)
    }

    /// The canonical link: the valid inputs, never ending in a board.
    pub fn canonical(&self) -> Link {
        let mut link = self.valid.clone();
        let last = link.inputs.last().and_then(|(name, _)| self.field(name));
        if last.is_some_and(|field| field.param.syntax.control(link.game) == Kind::Board) {
            // Chat programs would take a final `.` for a full stop, so something must follow.
            let filler = self.fields.iter().find_map(|field| match &field.presence {
                Presence::Default(default) if !default.is_empty() && link.get(field.param.name).is_none() => {
                    Some((field.param.name.into(), default.clone()))
                }
                _ => None,
            });
            link.inputs.extend(filler);
        }
        link
    }
}

impl Link {
    /// Reads every input.
    pub fn form(&self) -> Form {
        self.tool.logic.form(self)
    }

    /// The canonical link, or this one as it is if it has a fault.
    pub fn canonical(self) -> Self {
        let form = self.form();
        if form.faults.is_empty() { form.canonical() } else { self }
    }
}
