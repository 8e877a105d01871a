use super::{Field, Form, Link, Presence};
use crate::Game;
use crate::param::{
    AnyParam, Change, Choose, Decisive, Fault, Flag, Kind, Number, Param, Problem, Syntax, Target, Verbatim,
};
use crate::text::spelling;
use itertools::Itertools;

/// Every tool takes this: the outcome that is replayed.
pub const SEED: Param<Number> = Param::number("seed", "Seed", 0, i32::MAX);
/// Every tool takes this: one other link, to stand beside the answer.
pub const COMPARE: Param<Verbatim> = Param::new("compare", "Compare with", Verbatim);

/// Hands a tool the typed values of a link, and notes what the tool asked for.
///
/// A faulty value reads as if it were not given; the link is refused afterwards.
pub struct Reader<'a> {
    link: &'a Link,
    form: Form,
    missing: Vec<Fault>,
    /// The names that [`undeclared`](Self::undeclared) has dealt with.
    claimed: Vec<&'a str>,
}

/// An input whose name is not fixed, such as a wand's appearance.
pub struct Undeclared<T> {
    /// Its canonical name and text.
    pub name: String,
    pub text: String,
    pub value: T,
}

impl Link {
    /// Reads the link with a tool's reader, or gives its first fault.
    pub fn read<I>(&self, read: impl FnMut(&mut Reader<'_>) -> Option<I>) -> Result<I, Fault> {
        let (input, form) = Reader::run(self, read);
        match form.faults.into_iter().next() {
            Some(fault) => Err(fault),
            None => input
                .ok_or_else(|| Fault::invalid(format!("not a tool of {}", self.game.name())).about("tool")),
        }
    }
}

impl<'a> Reader<'a> {
    /// Reads a link, with the inputs that its texts imply.
    pub(super) fn run<I>(
        link: &Link,
        mut read: impl FnMut(&mut Reader<'_>) -> Option<I>,
    ) -> (Option<I>, Form) {
        let (input, form) = Reader::run_once(link, &mut read);
        let Some((completed, contradictions)) = link.with_implied(&form) else { return (input, form) };
        let (input, mut form) = Reader::run_once(&completed, read);
        form.faults.splice(..0, contradictions);
        (input, form)
    }

    fn run_once<I>(link: &'a Link, read: impl FnOnce(&mut Self) -> Option<I>) -> (Option<I>, Form) {
        let form = Form { valid: Link::new(link.game, link.tool), fields: Vec::new(), faults: Vec::new() };
        let mut reader = Self { link, form, missing: Vec::new(), claimed: Vec::new() };
        let input = read(&mut reader);
        reader.optional(&SEED);
        reader.optional(&COMPARE);
        let unknown = reader.unclaimed().into_iter().map(|name| reader.no_such_input(name)).collect_vec();
        reader.form.faults.splice(..0, unknown);
        reader.form.faults.append(&mut reader.missing);
        (input, reader.form)
    }

    pub fn game(&self) -> Game {
        self.link.game
    }

    /// An input that must be given. Ask for all the others before giving up with `?`.
    pub fn required<S: Syntax>(&mut self, param: &'static Param<S>) -> Option<S::Value> {
        self.take(param, Presence::Required)
    }

    pub fn optional<S: Syntax>(&mut self, param: &'static Param<S>) -> Option<S::Value> {
        self.take(param, Presence::Optional)
    }

    pub fn or<S: Syntax>(&mut self, param: &'static Param<S>, default: S::Value) -> S::Value {
        self.take(param, Presence::Default(param.syntax.print(&default))).unwrap_or(default)
    }

    /// For flags and lists.
    pub fn or_default<S: Syntax<Value: Default>>(&mut self, param: &'static Param<S>) -> S::Value {
        self.or(param, S::Value::default())
    }

    pub fn decisive<S: Syntax>(&mut self, param: &'static Param<S>, assumed: S::Value) -> Decisive<S::Value> {
        let given = self.take(param, Presence::Decisive(param.syntax.print(&assumed)));
        given.map_or(Decisive::Assumed(assumed), Decisive::Given)
    }

    /// An optional input whose value nothing needs: it is only checked, and given a field.
    pub fn check(&mut self, param: &'static AnyParam) {
        let game = self.game();
        let text = self.link.get(param.name).filter(|text| !text.trim().is_empty());
        let presence = match param.syntax.control(game) {
            Kind::Flag => Presence::Default(Flag.print(&false)),
            _ => Presence::Optional,
        };
        let canonical = text.as_ref().map(|text| param.syntax.normalize(text, game)).transpose();
        self.record(param, presence, text.as_deref().as_slice(), canonical);
    }

    /// Whether an input that has been read is in the canonical link.
    pub fn is_set(&self, param: &AnyParam) -> bool {
        self.form.valid.get(param.name).is_some()
    }

    /// Hides inputs that have been read, unless they can matter to this question.
    pub fn show_if(&mut self, relevant: bool, params: &[&AnyParam]) {
        for param in params {
            self.field(param).relevant &= relevant;
        }
    }

    /// Hides the choices of a picker or list that cannot matter to this question.
    pub fn show_choices_if<T: Choose>(&mut self, param: &AnyParam, relevant: impl Fn(T) -> bool) {
        let hidden = T::all(self.game()).into_iter().filter(|&value| !relevant(value));
        self.field(param).irrelevant_choices = hidden.map(|value| value.choice().slug).collect();
    }

    /// Refuses the link, for inputs that do not fit together.
    pub fn refuse(&mut self, fault: Fault) {
        self.form.faults.push(fault);
    }

    /// The same, for what the link lacks. Like a missing value, it is told after any other fault.
    pub fn refuse_last(&mut self, fault: Fault) {
        self.missing.push(fault);
    }

    /// The names of the parameters asked for so far, and of those that every tool takes.
    pub fn declared(&self) -> Vec<&'static str> {
        self.form.fields.iter().map(|field| field.param.name).chain([SEED.name, COMPARE.name]).collect()
    }

    /// Reads the inputs that no parameter has taken, so call it last. They come first in the
    /// canonical link. `read` takes a name and a text, and gives `None` if the name means nothing.
    pub fn undeclared<T>(
        &mut self,
        read: impl Fn(&str, &str) -> Option<Result<Undeclared<T>, Fault>>,
    ) -> Vec<Undeclared<T>> {
        let mut inputs: Vec<Undeclared<T>> = Vec::new();
        for name in self.unclaimed() {
            let Some(mut input) = read(name, &self.link.get(name).unwrap_or_default()) else { continue };
            self.claimed.push(name);
            let canonical = input.as_ref().ok().map(|input| &input.name);
            let twin = inputs.iter().position(|earlier| Some(&earlier.name) == canonical);
            // Two spellings of one name are read together, as repeats are.
            if let (Some(twin), Ok(later)) = (twin, &input)
                && let Some(both) = read(&later.name, &format!("{},{}", inputs[twin].text, later.text))
            {
                input = both;
            }
            match (input, twin) {
                (Ok(input), Some(twin)) => inputs[twin] = input,
                (Ok(input), None) => inputs.push(input),
                (Err(fault), _) => self.refuse(fault.about(name)),
            }
        }
        inputs.retain(|input| !input.text.is_empty());
        self.form
            .valid
            .inputs
            .splice(..0, inputs.iter().map(|input| (input.name.clone(), input.text.clone())));
        inputs
    }

    fn field(&mut self, param: &AnyParam) -> &mut Field {
        let field = self.form.fields.iter_mut().find(|field| field.param.name == param.name);
        field.unwrap_or_else(|| panic!("{param:?} has not been read"))
    }

    fn take<S: Syntax>(&mut self, param: &'static Param<S>, presence: Presence) -> Option<S::Value> {
        let given = self.link.inputs.iter().filter(|(name, _)| spelling::same(name, param.name));
        let texts = given.map(|(_, text)| text.as_str()).filter(|text| !text.trim().is_empty()).collect_vec();
        let value = self.parse(param, &presence, &texts);
        let canonical = value.as_ref().map(|value| value.as_ref().map(|value| param.syntax.print(value)));
        let accepted = self.record(param, presence, &texts, canonical.map_err(Fault::clone));
        value.ok().flatten().filter(|_| accepted)
    }

    fn parse<S: Syntax>(
        &self,
        param: &Param<S>,
        presence: &Presence,
        texts: &[&str],
    ) -> Result<Option<S::Value>, Fault> {
        let game = self.game();
        if !texts.is_empty() && !param.exists_in(game) {
            let games = game.other_versions().filter(|&other| param.exists_in(other)).collect();
            return Err(Fault::only_in("this input".into(), games).offer("leave it out", Change::Remove));
        }
        let may_be_none = *presence == Presence::Optional || *presence == Presence::Default(String::new());
        let parse = |text: &str| match param.syntax.parse(text.trim(), game) {
            Err(_) if may_be_none && spelling::slug(text) == "none" => Ok(None),
            parsed => parsed.map(Some),
        };
        let [first, repeats @ ..] = texts else { return Ok(None) };
        if param.syntax.is_list() {
            return parse(&texts.join(","));
        }
        let value = parse(first)?;
        for repeat in repeats {
            let other = parse(repeat)?;
            if other != value {
                let print =
                    |value: Option<S::Value>| value.map_or("none".into(), |value| param.syntax.print(&value));
                let (first, second) = (print(value), print(other));
                return Err(Fault::from(Problem::GivenTwice(first.clone(), second.clone()))
                    .offer(&first, Change::Value(first.clone()))
                    .offer(&second, Change::Value(second.clone())));
            }
        }
        Ok(value)
    }

    /// Adds a parameter's field, and its canonical text or its fault. Returns whether the value stands.
    fn record(
        &mut self,
        param: &'static AnyParam,
        presence: Presence,
        texts: &[&str],
        canonical: Result<Option<String>, Fault>,
    ) -> bool {
        let faults = self.form.faults.len() + self.missing.len();
        let rival = param.rival.filter(|rival| self.form.valid.get(rival).is_some());
        match (canonical.map(|text| text.filter(|text| !text.is_empty())), rival) {
            (Err(fault), _) => self.refuse(fault.about(param.name)),
            (Ok(None), _) if presence == Presence::Required => {
                self.missing.push(Fault::from(Problem::Missing).about(param.name));
            }
            (Ok(None), _) => {}
            (Ok(Some(_)), Some(rival)) => self.refuse(
                Fault::from(Problem::Rival(rival.into()))
                    .about(param.name)
                    .offer(format!("keep {}", param.name), Target::here().set_text(rival, ""))
                    .offer(format!("keep {rival}"), Change::Remove),
            ),
            (Ok(Some(text)), None) if matches!(&presence, Presence::Default(default) if *default == text) => {
            }
            (Ok(Some(text)), None) => self.form.valid.inputs.push((param.name.into(), text)),
        }
        self.form.fields.push(Field {
            param,
            presence,
            text: (!texts.is_empty()).then(|| texts.join(",")),
            relevant: param.exists_in(self.link.game),
            irrelevant_choices: Vec::new(),
        });
        self.form.faults.len() + self.missing.len() == faults
    }

    /// The link's names that nothing has taken, each once.
    fn unclaimed(&self) -> Vec<&'a str> {
        let declared =
            |name: &str| self.form.fields.iter().any(|field| spelling::same(field.param.name, name));
        let names = self.link.inputs.iter().map(|(name, _)| name.as_str());
        names.filter(|name| !declared(name) && !self.claimed.contains(name)).unique().collect()
    }

    fn no_such_input(&self, name: &str) -> Fault {
        let names = self.form.fields.iter().map(|field| field.param.name);
        let distances = names.clone().filter_map(|known| Some((spelling::distance(name, known)?, known)));
        let fault = match distances.min_by_key(|&(distance, _)| distance) {
            Some((_, nearest)) => {
                let value = self.link.get(name).unwrap_or_default();
                let renamed = Target::here().set_text(name, "").set_text(nearest, &value);
                Fault::from(Problem::MisspeltInput(nearest.into())).offer(nearest, renamed)
            }
            None => Problem::UnknownInput(names.map(String::from).collect()).into(),
        };
        fault.about(name).offer("leave it out", Change::Remove)
    }
}
