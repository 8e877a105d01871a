use super::{Fault, Kind, Link, Param, spelling};
use crate::Game;
use crate::answer::Text;
use crate::fill;
use std::fmt;

/// How much of an answer is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// Only the measures, for use inside another answer.
    Glance,
    /// What can be had within a frame; the answer says if more is `pending`.
    Quick,
    Full,
}

/// A link whose inputs are all valid, canonical and in order. It prints as the canonical link.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub link: Link,
    pub effort: Effort,
}

impl Link {
    /// Checks every input.
    pub fn question(&self) -> Result<Question, Fault> {
        let (question, mut faults) = self.check();
        if faults.is_empty() { Ok(question) } else { Err(faults.swap_remove(0)) }
    }

    /// The question that the valid inputs make, and a fault for each of the others.
    pub fn check(&self) -> (Question, Vec<Fault>) {
        let (link, mut contradictions) = self.with_implied();
        let (question, mut faults) = link.check_each();
        faults.append(&mut contradictions);
        (question, faults)
    }

    fn check_each(&self) -> (Question, Vec<Fault>) {
        let (mut valid, mut faults, mut missing) = (Self::new(self.game, self.tool), Vec::new(), Vec::new());
        let params = self.tool.all_params();
        for (at, (name, _)) in self.inputs.iter().enumerate() {
            let repeated = self.inputs[..at].iter().any(|input| input.0 == *name);
            if repeated || params.iter().any(|param| spelling::same(param.name, name)) {
                continue;
            }
            let read = |name: &str, text: &str| self.tool.open?(name, text, self.game);
            let input = match read(name, &self.get(name)) {
                // Two spellings of one name are read together, as repeats are.
                Some(Ok((name, value))) if !valid.get(&name).is_empty() => {
                    read(&name, &fill!("{},{}", valid.get(&name), value))
                }
                input => input,
            };
            match input {
                Some(Ok((name, value))) => valid.set(&name, &value),
                Some(Err(fault)) => faults.push(self.complete(fault, name)),
                None => faults.push(self.no_such_param(name)),
            }
        }
        for param in params {
            match self.value_of(param) {
                Ok(value) if value.is_empty() && param.required => {
                    missing.push(Fault::new(param, "this is needed"));
                }
                Ok(value) if !value.is_empty() && valid.inputs.iter().any(|input| input.0 == param.rival) => {
                    let fault = Fault::new(param, fill!("give this or {}, not both", param.rival));
                    let keep = |fault: Fault, kept, dropped| {
                        fault.offer(fill!("keep {}", kept), fill!("?{}=", dropped))
                    };
                    faults.push(keep(keep(fault, param.name, param.rival), param.rival, param.name));
                }
                Ok(value) if value == param.default && !param.decisive => {}
                Ok(value) => valid.set(param.name, &value),
                Err(fault) => faults.push(self.complete(fault, param.name)),
            }
        }
        faults.append(&mut missing);
        (Question { link: valid, effort: Effort::Full }, faults)
    }

    fn value_of(&self, param: &Param) -> Result<String, Fault> {
        let given = self.inputs.iter().filter(|input| spelling::same(&input.0, param.name));
        let mut texts: Vec<&str> = given.map(|input| input.1.as_str()).collect();
        texts.retain(|text| !text.trim().is_empty());
        if !texts.is_empty() && !param.exists_in(self.game) {
            let mut games = self.game.other_versions();
            games.retain(|game| param.exists_in(*game));
            return Err(Fault::only_in("this input", &games).offer("leave it out", "="));
        }
        if param.is_list() {
            return param.read(self.game, &texts.join(","));
        }
        let value = param.read(self.game, texts.first().unwrap_or(&""))?;
        for text in texts.iter().skip(1) {
            let other = param.read(self.game, text)?;
            if other != value {
                let both = fill!("given twice, as {} and {}", Fault::quote(&value), Fault::quote(&other));
                return Err(Fault::says(both)
                    .offer(&value, fill!("={}", &value))
                    .offer(&other, fill!("={}", &other)));
            }
        }
        Ok(value)
    }

    /// Names a reader's fault and turns its fixes into whole targets.
    fn complete(&self, mut fault: Fault, name: &str) -> Fault {
        fault.param = name.into();
        for fix in &mut fault.fixes {
            match fix.target.split_at_checked(1) {
                Some(("=", value)) => fix.target = fill!("?{}={}", name, Self::escape(value)),
                Some(("@", game)) => {
                    fix.target =
                        fill!("/{}", &Self { game: Game::find(game).unwrap_or(self.game), ..self.clone() });
                }
                _ => {}
            }
        }
        fault
    }

    fn no_such_param(&self, name: &str) -> Fault {
        let params = self.tool.all_params();
        let near =
            spelling::ranked(params.len(), &|at| Some(spelling::distance(name, params[at].name)? as f64));
        let names: Vec<&str> = params.iter().map(|param| param.name).collect();
        let fault = match near.first() {
            Some(&at) => Fault::about(name, fill!("no such input; did you mean {}?", names[at]))
                .offer(names[at], fill!("?{}=&{}={}", name, names[at], Self::escape(&self.get(name)))),
            None => Fault::about(name, fill!("no such input; there are {}", names.join(", "))),
        };
        fault.offer("leave it out", fill!("?{}=", name))
    }
}

impl Question {
    pub fn game(&self) -> Game {
        self.link.game
    }

    /// Whether the link gives it. Of defaults, only a decisive input's counts as given.
    pub fn has(&self, param: &Param) -> bool {
        self.link.inputs.iter().any(|input| input.0 == param.name)
    }

    /// Its canonical text, or its default.
    pub fn text(&self, param: &Param) -> &str {
        let given = self.link.inputs.iter().find(|input| input.0 == param.name);
        given.map_or(param.default, |input| &input.1)
    }

    /// A number that may have neither value nor default.
    pub fn optional(&self, param: &Param) -> Option<i32> {
        self.text(param).parse().ok()
    }

    pub fn number(&self, param: &Param) -> i32 {
        self.optional(param).unwrap_or(0)
    }

    pub fn flag(&self, param: &Param) -> bool {
        self.text(param) == "true"
    }

    /// The items of a list.
    pub fn items(&self, param: &Param) -> Vec<&str> {
        self.text(param).split_terminator(',').collect()
    }

    /// Whether a list holds an item.
    pub fn lists(&self, param: &Param, item: &str) -> bool {
        self.items(param).contains(&item)
    }

    /// The same question with one input changed to a canonical value, asked at a glance.
    pub fn with(&self, param: &Param, value: impl Text) -> Self {
        let mut link = self.link.clone();
        link.set(param.name, &value.into_string());
        Self { link, effort: Effort::Glance }
    }
}

crate::answer::displayed!(&Question);

impl fmt::Display for Question {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut link = self.link.clone();
        let last = link.inputs.last().and_then(|input| link.tool.param(&input.0));
        if last.is_some_and(|param| matches!(param.kind, Kind::Board(_))) {
            // Chat programs would take a final `.` for a full stop, so something must follow.
            let filler =
                link.tool.params.iter().find(|p| !p.default.is_empty() && !p.decisive && !self.has(p));
            link.inputs.extend(filler.map(|param| (param.name.into(), param.default.into())));
        }
        link.fmt(out)
    }
}
