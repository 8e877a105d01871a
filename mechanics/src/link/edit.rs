//! A player's edits, and what goes or comes with them.

use super::{COMPARE, Fault, Kind, Link, Param, SEED};
use crate::fill;

impl Link {
    /// Sets an input as a form does. What described the old monster, wand or spell is cleared, and
    /// a text that says more than its own value, such as an inventory line, sets the rest too.
    pub fn edit(&mut self, name: &str, value: &str) {
        let param = self.tool.param(name);
        let implied = param.map(|param| self.implied_by(param, value)).unwrap_or_default();
        for (other, value) in &implied {
            self.edit(other.name, value);
        }
        let own = param.filter(|_| !implied.is_empty()).and_then(|param| param.read(self.game, value).ok());
        let before = self.clone();
        self.set(name, own.as_deref().unwrap_or(value));
        // Setting one input may clear its rival, so two subjects can change at once.
        let mut changed = Param::SUBJECTS.to_vec();
        changed.retain(|subject| before.named(subject) != self.named(subject));
        // Figures given before the name, or beside a misspelt one, are meant for the new subject.
        if changed.iter().any(|subject| before.named(subject).is_some()) {
            for param in self.tool.params {
                if param.describes.iter().any(|subject| changed.contains(subject)) {
                    self.set(param.name, "");
                }
            }
        }
    }

    /// The canonical value of an input, or its default, if that is valid.
    fn named(&self, name: &str) -> Option<String> {
        let param = self.tool.param(name)?;
        let value = param.read(self.game, &self.get(name)).ok()?;
        Some(if value.is_empty() { param.default.into() } else { value }).filter(|value| !value.is_empty())
    }

    /// What a text for one input says about the tool's others.
    fn implied_by(&self, param: &Param, text: &str) -> Vec<(&'static Param, String)> {
        let implied = param.implies.map(|read| read(text)).unwrap_or_default();
        implied.into_iter().filter_map(|(name, value)| Some((self.tool.param(name)?, value))).collect()
    }

    /// The link with the inputs that its texts imply, and a fault for each that it contradicts.
    pub(super) fn with_implied(&self) -> (Self, Vec<Fault>) {
        let (mut link, mut faults) = (self.clone(), Vec::new());
        for param in self.tool.params.iter().filter(|param| param.implies.is_some()) {
            let text = self.get(param.name);
            let Ok(own) = param.read(self.game, &text) else { continue };
            for (other, said) in self.implied_by(param, &text) {
                let given = self.get(other.name);
                if given.trim().is_empty() {
                    link.set(other.name, &said);
                } else if other.read(self.game, &given).ok() != other.read(self.game, &said).ok() {
                    let (quoted, rival) = (Fault::quote(&said), Fault::quote(&given));
                    let message = fill!("this says {}, but {} is {}", quoted, other.name, rival);
                    let target =
                        |value| fill!("?{}={}&{}={}", other.name, Self::escape(value), param.name, &own);
                    let fault = Fault::new(param, message);
                    faults.push(fault.offer(&said, target(&said)).offer(&given, target(&given)));
                }
            }
        }
        (link, faults)
    }

    /// Whether it asks just what its tool's example does. A roll or a comparison changes nothing.
    pub fn is_example(&self) -> bool {
        let asked = |mut link: Self| {
            link.set(SEED.name, "");
            link.set(COMPARE.name, "");
            link.question().ok()
        };
        asked(self.clone()) == asked(Self::new(self.game, self.tool).with(self.tool.example))
    }

    /// Removes what is left of the tool's example, but for its subjects, its board and what the tool
    /// requires. Of a list, the items that the example did not give stay.
    pub fn drop_example(&mut self) {
        let mut kept = Param::SUBJECTS.to_vec();
        for param in self.tool.params {
            if param.required {
                kept.push(param.name);
            }
            if let Kind::Board(design) = param.kind {
                kept.extend([design.creatures.name, design.overlay.param.name, design.aim.param().name]);
            }
        }
        for (name, lent) in &Self::new(self.game, self.tool).with(self.tool.example).inputs {
            if !kept.contains(&name.as_str()) {
                let value = self.get(name);
                let mut items: Vec<&str> = value.split(',').collect();
                for lent in lent.split(',') {
                    if let Some(at) = items.iter().position(|item| *item == lent) {
                        items.remove(at);
                    }
                }
                self.set(name, &items.join(","));
            }
        }
    }
}
