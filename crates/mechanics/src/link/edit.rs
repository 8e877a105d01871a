//! A player's edits, and what goes or comes with them.

use super::{Field, Form, Link, Presence};
use crate::param::{AnyParam, Fault, Problem, Target};

impl Link {
    /// [`set`](Self::set) as a player means it. What described the former monster, wand or spell is
    /// cleared, and a text that says more than its own value, such as an inventory line, sets the rest.
    pub fn edit(&mut self, name: &str, value: &str) {
        self.replace(name, value);
        if let Some(after_edit) = self.tool.after_edit {
            after_edit(self, name);
        }
    }

    /// [`edit`](Self::edit) without the tool's own additions, for a link that says all that it means.
    pub(crate) fn replace(&mut self, name: &str, value: &str) {
        let fields = self.tool.fields(self.game);
        let param = fields.iter().map(|field| field.param).find(|param| param.name == name);
        let implied = param.map(|param| implied_by(param, value, fields)).unwrap_or_default();
        for (other, text) in &implied {
            self.edit(other.name, text);
        }
        // What the text implied is now said twice, so only its own value is kept.
        let own = param.filter(|_| !implied.is_empty()).and_then(|param| self.normalized(param, value));
        let before = self.clone();
        let params: Vec<&AnyParam> = fields.iter().map(|field| field.param).collect();
        self.set_among(&params, name, own.as_deref().unwrap_or(value));
        self.forget_former_subjects(&before, fields);
    }

    fn forget_former_subjects(&mut self, before: &Self, fields: &[Field]) {
        let is_subject =
            |field: &&Field| fields.iter().any(|other| other.param.describes.contains(&field.param.name));
        // Setting one input may clear its rival, so two subjects can change at once.
        let has_changed = |field: &&Field| before.value(field) != self.value(field);
        let changed: Vec<&Field> = fields.iter().filter(is_subject).filter(has_changed).collect();
        // Figures given before the name, or beside a misspelt one, are meant for the new subject.
        if changed.iter().all(|subject| before.value(subject).is_none()) {
            return;
        }
        for Field { param, .. } in fields {
            if changed.iter().any(|subject| param.describes.contains(&subject.param.name)) {
                self.remove(param.name);
            }
        }
    }

    /// An input's canonical text or its default, unless it is faulty.
    fn value(&self, field: &Field) -> Option<String> {
        match (self.get(field.param.name), &field.presence) {
            (Some(text), _) => self.normalized(field.param, &text),
            (None, Presence::Default(default) | Presence::Decisive(default)) => Some(default.clone()),
            (None, Presence::Required | Presence::Optional) => None,
        }
    }

    fn normalized(&self, param: &AnyParam, text: &str) -> Option<String> {
        param.syntax.normalize(text, self.game).ok()
    }

    /// The link with the inputs that its texts imply, and a fault for each that it contradicts.
    /// `None` if they imply nothing.
    pub(super) fn with_implied(&self, form: &Form) -> Option<(Self, Vec<Fault>)> {
        let mut completed: Option<(Self, Vec<Fault>)> = None;
        for Field { param, text, .. } in form.fields.iter().filter(|field| field.param.implies.is_some()) {
            let Some(text) = text else { continue };
            let Some(own) = self.normalized(param, text) else { continue };
            for (other, said) in implied_by(param, text, &form.fields) {
                let (link, faults) = completed.get_or_insert_with(|| (self.clone(), Vec::new()));
                match form.field(other.name).and_then(|field| field.text.as_ref()) {
                    None => link.set(other.name, &said),
                    Some(given) if self.normalized(other, given) == self.normalized(other, &said) => {}
                    Some(given) => {
                        let choose =
                            |text| Target::here().set_text(other.name, text).set_text(param.name, &own);
                        let problem = Problem::Contradicts {
                            other: other.name.into(),
                            said: said.clone(),
                            given: given.clone(),
                        };
                        let fault = Fault::from(problem).about(param.name);
                        faults.push(fault.offer(&said, choose(&said)).offer(given, choose(given)));
                    }
                }
            }
        }
        completed
    }
}

/// What a text for one input says about the tool's others.
fn implied_by(param: &AnyParam, text: &str, fields: &[Field]) -> Vec<(&'static AnyParam, String)> {
    let declared = |name| fields.iter().map(|field| field.param).find(|param| param.name == name);
    let implied = param.implies.map(|read| read(text)).unwrap_or_default();
    implied.into_iter().filter_map(|(name, text)| Some((declared(name)?, text))).collect()
}
