//! The wands in order, as rows that lead to their zaps.

use super::input::{Input, LEFT_BEHIND};
use super::outlook::Stat;
use super::pack::{Guess, KnownAs};
use super::solver::{Choice, Shot};
use crate::answer::{Answer, Block, Figure, Icon, Item, Placement, Tone, markup};
use crate::board::direction_name;
use crate::nethack::fight::board::DIRECTION;
use crate::nethack::fight::input::{DuelInput, FightInput};
use crate::nethack::fight::params::{WAND, ZAPS};
use crate::nethack::fight::ranking::{self, Merit};
use crate::nethack::fight::risk::Judgement;
use crate::nethack::fight::words::{self, Goal, Obstacle};
use crate::nethack::inventory::{Carried, Charges};
use crate::nethack::params::element;
use crate::param::{Element, Target};
use crate::text::format::{self, capital, whole_percent};
use itertools::Itertools;
use zapwise_rules::Glyph;
use zapwise_rules::nethack::fight::{Combatant, Fight};
use zapwise_rules::nethack::identify::WandId;
use zapwise_rules::nethack::{Aim, DamageType, Wand, effect};

/// The most types named for an unidentified wand.
const NAMED: usize = 3;
/// What a charge costs, in monsters stopped, if one wand in a thousand is of its type. It keeps a
/// wand of death for what nothing else stops as surely.
const RARITY: f64 = 0.05;

/// What else a zap may do, and whether that is a reason against it.
const SIDE_EFFECTS: [(Stat, &str, bool); 11] = [
    (Stat::Empty, "is empty", true),
    (Stat::RunsOut, "runs out", true),
    (Stat::FriendHit, "hits a friend", true),
    (Stat::Summons, "creates monsters", true),
    (Stat::Polymorphed, "polymorphs the monster", true),
    (Stat::Hasted, "speeds the monster up", true),
    (Stat::Invisible, "makes the monster invisible", true),
    (Stat::Slowed, "slows the monster", false),
    (Stat::Cancelled, "cancels the monster", false),
    (Stat::Blinded, "blinds the monster", false),
    (Stat::Fled, "makes the monster flee", false),
];

/// The pack against one fight.
pub struct Advice<'a> {
    pub input: &'a Input,
    pub setting: &'a FightInput,
    /// With a wand that does nothing.
    pub fight: &'a Fight,
    /// The monster that reaches the hero first, and how far off it is.
    pub first: &'a Combatant,
    pub distance: i32,
    pub tries: i32,
    /// The wands that can stop a monster, best first, and then those that can only hinder one.
    pub options: Vec<Choice<'a>>,
    pub useless: Vec<Choice<'a>>,
}

impl<'a> Advice<'a> {
    pub fn new(
        input: &'a Input,
        setting: &'a FightInput,
        fight: &'a Fight,
        first: &'a Combatant,
        distance: i32,
        tries: i32,
        choices: Vec<Choice<'a>>,
    ) -> Self {
        let merit = |choice: &Choice| {
            let merit = choice.outlook.merit(fight.hostiles().count());
            let rarity =
                |guess: &Guess| guess.chance.yes / f64::from(guess.wand.per_thousand(setting.version));
            let spent = RARITY * merit.effect.min(1.0) * choice.wand.guesses.iter().map(rarity).sum::<f64>();
            Merit { worth: merit.worth - spent, ..merit }
        };
        let (mut options, rest): (Vec<_>, Vec<_>) = choices.into_iter().partition(Choice::can_stop);
        let (mut hindrances, useless): (Vec<_>, Vec<_>) =
            rest.into_iter().partition(|choice| merit(choice).is_useful());
        ranking::rank(&mut options, merit);
        ranking::rank(&mut hindrances, merit);
        options.append(&mut hindrances);
        Self { input, setting, fight, first, distance, tries, options, useless }
    }

    pub fn hostiles(&self) -> usize {
        self.fight.hostiles().count()
    }

    /// The best of the wands that can stop a monster.
    pub fn best(&self) -> Option<&Choice<'a>> {
        self.options.first().filter(|choice| choice.can_stop())
    }

    pub fn judge(&self, choice: &Choice) -> Judgement {
        choice.outlook.risk().judge(choice.outlook[Stat::Stopped].range.low.yes * self.hostiles() as f64)
    }

    /// The way to aim a wand, where there is a choice.
    pub fn aim(&self, choice: &Choice) -> Option<&'static str> {
        let is_aimed = choice.wand.guesses.iter().any(|guess| guess.wand.aim() != Aim::None);
        (is_aimed && !self.fight.is_duel()).then(|| direction_name(choice.direction))
    }

    pub fn shot(&self, choice: &Choice, guess: &Guess) -> Shot {
        Shot { wand: guess.wand, zaps: guess.most_zaps(self.tries), direction: choice.direction }
    }

    /// The chance that it stops one monster; of several, how many on average.
    pub fn figure(&self, choice: &Choice) -> Figure {
        let stopped = choice.outlook[Stat::Stopped].range;
        let goal = choice.goal();
        let tone = goal.map_or(Tone::Win, Goal::tone);
        match self.hostiles() {
            1 => Figure::chance(format!("it {}", goal.map_or("is stopped", Goal::result)), stopped, tone),
            hostiles => {
                let average = (stopped.low.yes * hostiles as f64, stopped.high.yes * hostiles as f64);
                let label = format!("{}, of {hostiles}", goal.map_or("stopped", Goal::participle));
                Figure::text(label, words::average(average, stopped.high.is_estimate()), tone)
            }
        }
    }

    pub fn add_sections(&self, answer: &mut Answer) {
        let mut rows = self.options.iter().map(|choice| self.option_row(choice)).collect_vec();
        if let (Some(row), Some(best)) = (rows.first_mut(), self.best()) {
            row.best = self.judge(best) == Judgement::Acceptable;
        }
        if !rows.is_empty() {
            let legend = ranking::legend(&rows, "Dead or asleep");
            let summary = "A likely stop at little risk ranks first.";
            answer.section("Your options").summarise(summary).add(legend).add(Block::Rows(rows));
        }
        self.add_left_out(answer);
        let choices = self.options.iter().chain(&self.useless);
        let unknown = choices.filter_map(|choice| self.possible_types(choice)).collect_vec();
        if !unknown.is_empty() {
            let summary = "The odds for each type that they may be";
            answer.section("Your unknown wands").place(Placement::Folded).summarise(summary).list(unknown);
        }
    }

    fn add_left_out(&self, answer: &mut Answer) {
        let useless = self.useless.iter().map(|choice| {
            let reason =
                self.obstacle(choice).map_or("cannot stop or hinder a monster here".into(), |it| it.reason);
            let detail = [format!("{}.", capital(reason))].into_iter().chain(choice.effects()).join(" ");
            Item { detail: detail.into(), ..self.row(choice, capital(choice.name())) }
        });
        let behind = self.input.left_behind.iter().map(|name| {
            let others = self.input.left_behind.iter().filter(|other| *other != name).cloned().collect();
            Item {
                icon: Some(Icon::Symbol('/', Element::Plain)),
                title: format!("The {name} wand").into(),
                detail: "Not with you. Tap it if you have it again.".into(),
                target: Some(Target::here().set(&LEFT_BEHIND, &others)),
                ..Item::default()
            }
        });
        let rows = useless.chain(behind).collect_vec();
        if !rows.is_empty() {
            let names = self.useless.iter().map(|choice| &choice.wand.name).chain(&self.input.left_behind);
            let summary = format::words(&format::list(names, "and"));
            answer.section("Left out").place(Placement::Folded).summarise(summary).add(Block::Rows(rows));
        }
    }

    /// Why a wand of a known type does nothing to a lone monster.
    fn obstacle(&self, choice: &Choice) -> Option<Obstacle> {
        let guess = choice.wand.settled().filter(|_| self.hostiles() == 1)?;
        let zap = self.shot(choice, guess).in_setting(self.setting).zap();
        Obstacle::at(&effect::Target::new(zap, *self.first.target.monster()), self.distance)
    }

    fn row(&self, choice: &Choice, title: String) -> Item {
        let icon = match choice.wand.known_as {
            KnownAs::Type(carried) => Icon::Symbol('/', element(carried.wand)),
            KnownAs::Look(WandId { look: Some(look), .. }) => Icon::Glyph(Glyph::new('/', look.colour())),
            KnownAs::Look(_) => Icon::Symbol('/', Element::Plain),
        };
        let target = match (choice.wand.settled(), choice.wand.known_as) {
            (None, KnownAs::Look(id)) => self.notebook_page(id),
            _ => self.zap_page(choice, &choice.wand.guesses[0]),
        };
        Item { icon: Some(icon), title: title.into(), target: Some(target), ..Item::default() }
    }

    fn option_row(&self, choice: &Choice) -> Item {
        let charges = match choice.wand.known_as {
            KnownAs::Type(Carried { charges: Charges::Exactly(count), .. }) => format!(" ({count})"),
            KnownAs::Type(Carried { charges: Charges::Used, .. }) => " (used)".into(),
            KnownAs::Type(_) | KnownAs::Look(_) => String::new(),
        };
        let aim = self.aim(choice).map(|aim| format!("{}.", capital(aim)));
        let types = matches!(choice.wand.known_as, KnownAs::Look(_)).then(|| {
            format!("{}.", capital(some_types(&choice.wand.guesses, |guess| guess.wand.to_string())))
        });
        let risk = choice.outlook.risk();
        let is_ray = choice.wand.guesses.iter().any(|guess| DamageType::of_ray(guess.wand).is_some());
        let may_bounce = is_ray && self.setting.duel().is_some_and(DuelInput::may_have_wall);
        let wall = (may_bounce && !risk.harm.high.possible()).then(|| "A wall could send it back.".into());
        let stays = (choice.goal() == Some(Goal::Teleport)).then(|| "The monster stays on the level.".into());
        let curse = choice.wand.is_cursed().then(|| "Cursed: it may explode.".into());
        let figure = self.figure(choice);
        let bar = ranking::bar(choice.outlook[Stat::Stopped].range.low.yes, figure.tone, &risk);
        Item {
            detail: [aim, types, choice.effects(), curse, wall, stays].into_iter().flatten().join(" ").into(),
            bar: if choice.can_stop() || risk.harm.high.possible() { bar } else { Vec::new() },
            figure: choice.can_stop().then_some(figure),
            ..self.row(choice, format!("Zap {}{charges}", choice.name()))
        }
    }

    /// For a wand known by its look: links to the zap of each likely type, and to leave it behind.
    fn possible_types(&self, choice: &Choice) -> Option<String> {
        let KnownAs::Look(id) = choice.wand.known_as else { return None };
        let name = &choice.wand.name;
        let types = some_types(&choice.wand.guesses, |guess| {
            format!(
                "{} ({})",
                markup::link(guess.wand, &self.zap_page(choice, guess)),
                whole_percent(guess.chance)
            )
        });
        let left = self.input.left_behind.iter().chain([name]).cloned().collect();
        let leave = markup::link("Not carrying it?", &Target::here().set(&LEFT_BEHIND, &left));
        Some(format!("{}: {types}. {leave}", markup::link(capital(name), &self.notebook_page(id))))
    }

    fn zap_page(&self, choice: &Choice, guess: &Guess) -> Target {
        let Shot { wand, zaps, direction } = self.shot(choice, guess);
        let page = if self.fight.is_duel() {
            Target::page("zap")
        } else {
            Target::page("room").set(&DIRECTION, &direction)
        };
        page.set(&WAND, &wand).set(&ZAPS, &zaps)
    }

    fn notebook_page(&self, id: WandId) -> Target {
        let mut notebook = self.input.notebook.clone();
        notebook.open(id);
        notebook.add_to(Target::page("identify"))
    }
}

/// "sleep or death"; "fire, cold, sleep or another".
fn some_types(guesses: &[Guess], name: impl Fn(&Guess) -> String) -> String {
    let more = (guesses.len() > NAMED).then(|| "another".into());
    format::list(guesses.iter().take(NAMED).map(name).chain(more), "or")
}

impl Choice<'_> {
    pub fn can_stop(&self) -> bool {
        self.outlook[Stat::Stopped].possible()
    }

    /// "fire", "the oak wand".
    pub fn name(&self) -> String {
        match self.wand.known_as {
            KnownAs::Type(carried) => carried.wand.to_string(),
            KnownAs::Look(_) => format!("the {} wand", self.wand.name),
        }
    }

    pub fn element(&self) -> Element {
        self.wand.settled().map_or(Element::Plain, |guess| element(guess.wand))
    }

    /// How it stops a monster; `None` if its types differ in that.
    pub fn goal(&self) -> Option<Goal> {
        let goal = |guess: &Guess| match guess.wand {
            Wand::Sleep => Goal::Sleep,
            Wand::Teleportation => Goal::Teleport,
            _ => Goal::Kill,
        };
        self.wand
            .guesses
            .iter()
            .chain(self.wand.other_readings.iter().flatten())
            .map(goal)
            .all_equal_value()
            .ok()
    }

    /// Clauses on its side effects, or only on those `against` zapping it.
    pub fn side_effects(&self, only_against: bool) -> impl Iterator<Item = String> {
        let possible = SIDE_EFFECTS
            .into_iter()
            .filter(move |&(stat, _, against)| self.outlook[stat].possible() && (against || !only_against));
        possible.map(|(stat, words, against)| {
            let chance = self.outlook[stat].range;
            match (chance.low.certain(), against) {
                (true, true) => markup::bad(words),
                (true, false) => words.into(),
                (false, true) => format!("{words} {}", markup::bad(chance.whole())),
                (false, false) => format!("{words} {}", chance.whole()),
            }
        })
    }

    /// All that it may do but stop a monster, as a sentence.
    fn effects(&self) -> Option<String> {
        let clauses = self.outlook.risk().clauses().into_iter().chain(self.side_effects(false)).join(", ");
        (!clauses.is_empty()).then(|| format!("It {clauses}."))
    }
}
