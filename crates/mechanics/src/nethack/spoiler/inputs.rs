//! The inputs that narrow a page or stand in its figures.

use super::condition::Group;
use super::situation::{Player, Situation};
use super::switch::{self, Input, Switch, Switches};
use super::target::WandTarget;
use crate::Game;
use crate::answer::{Answer, markup};
use crate::link::Reader;
use crate::nethack::params;
use crate::param::{AnyParam, Choice, Choose, Many, Number, One, Param, Target};
use crate::text::format;
use itertools::iproduct;
use zapwise_rules::nethack::{DamageType, Pack, Role, Version, Wand, items};

const HERO: Param<Many<Tick>> = Param::new("hero", "You", Many(|game| ticks(Input::Hero, game))).character();
const FORM: Param<One<Tick>> =
    Param::new("form", "Your form", One(|game| ticks(Input::Form, game))).blank("any");
const WHERE: Param<Many<Tick>> =
    Param::new("where", "Level", Many(|game| ticks(Input::Where, game))).advanced();
const ITEM: Param<Many<Tick>> =
    Param::new("item", "The object", Many(|game| ticks(Input::Item, game))).advanced();
const LUCK: Param<Number> = params::LUCK.blank("any");
const AC: Param<Number> = params::HERO_AC.advanced();
pub const HP: Param<Number> = params::HERO_HP.blank("unknown").advanced();
pub const CON: Param<Number> = params::CON.advanced();
pub const CHARGES: Param<Number> = Param::number("charges", "Charges when broken", 1, 30).advanced();
const ROLE: Param<One<Role>> = params::ROLE.blank("any").advanced();
const STACKS: Param<Number> = Param::number("stacks", "Stacks at risk", 1, Pack::MOST_STACKS)
    .help("How many stacks you carry that this wand can destroy. They share the risk.")
    .since(Game::NetHack500)
    .advanced();

/// A choice of an input that holds switches.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Tick {
    /// Chosen alone, it says that none of the input's switches is on.
    Ordinary,
    On(Switch),
}

impl Choose for Tick {
    fn all(_: Game) -> Vec<Self> {
        Switches::all().iter().map(Self::On).collect()
    }

    fn choice(self) -> Choice {
        match self {
            Self::Ordinary => Choice { name: Some("none of these"), ..Choice::new("ordinary") },
            Self::On(switch) => switch.choice(),
        }
    }
}

fn ticks(input: Input, game: Game) -> Vec<Tick> {
    let switches = game.nethack().into_iter().flat_map(|version| Switch::of(input, version));
    std::iter::once(Tick::Ordinary).chain(switches.map(Tick::On)).collect()
}

/// An input that holds switches, and those that the link chose; `None` if it left the input out.
struct Ticked {
    input: Input,
    param: &'static AnyParam,
    /// How it is restated when none is on.
    nothing: &'static str,
    chosen: Option<Switches>,
}

impl Ticked {
    fn new(input: Input, param: &'static AnyParam, nothing: &'static str, ticks: Option<Vec<Tick>>) -> Self {
        let switch = |tick| if let Tick::On(switch) = tick { Some(switch) } else { None };
        Self {
            input,
            param,
            nothing,
            chosen: ticks.map(|ticks| ticks.into_iter().filter_map(switch).collect()),
        }
    }
}

/// An input that stands in figures.
struct FigureInput {
    param: &'static AnyParam,
    matters: fn(&Situation) -> bool,
    /// How it is restated, if it has a value.
    phrase: fn(&Player) -> Option<String>,
}

const FIGURE_INPUTS: [FigureInput; 7] = {
    use WandTarget::*;
    [
        FigureInput {
            param: &AC,
            matters: |here| match here.target {
                Zapped => Group::Rays.contains(here.wand) || here.wand == Wand::Striking,
                Up | Down => Group::Rays.contains(here.wand),
                _ => false,
            },
            phrase: |player| Some(format!("AC {}", player.ac)),
        },
        FigureInput {
            param: &CON,
            matters: risks_shock,
            phrase: |player| Some(format!("Constitution {}", player.con.value())),
        },
        FigureInput {
            param: &CHARGES,
            matters: explodes,
            phrase: |player| Some(format!("{} when broken", format::plural(player.charges, "charge"))),
        },
        FigureInput {
            param: &STACKS,
            matters: |here| {
                let destroys =
                    DamageType::of_ray(here.wand).is_some_and(|damage| !items::at_risk(damage).is_empty());
                here.version >= Version::V500
                    && destroys
                    && matches!(here.target, Monster | Yourself | Up | Down | Zapped | Break)
            },
            phrase: |player| Some(format!("{} at risk", format::plural(player.stacks, "stack"))),
        },
        FigureInput {
            param: &LUCK,
            matters: |here| {
                matches!((here.wand, here.target), (Wand::Wishing, Zap | Engrave) | (Wand::Polymorph, Object))
            },
            phrase: |player| Some(format!("Luck {}", player.luck?)),
        },
        FigureInput {
            param: &ROLE,
            matters: explodes,
            phrase: |player| Some(format::a(player.role?.into())),
        },
        FigureInput {
            param: &HP,
            matters: |here| {
                Group::Explosive.contains(here.wand)
                    && matches!(here.target, Yourself | Up | Down | Stairs | Trap | Zapped | Break)
            },
            phrase: |player| Some(format!("{} hit points", player.hp?)),
        },
    ]
};

fn risks_shock(here: &Situation) -> bool {
    here.wand == Wand::Polymorph && matches!(here.target, WandTarget::Yourself | WandTarget::Break)
}

fn explodes(here: &Situation) -> bool {
    here.target == WandTarget::Break && Group::Explosive.contains(here.wand)
}

/// What a page covers, and for whom.
pub struct Selection {
    /// Each pairing of a wand and a target, by wand and then by target.
    pub situations: Vec<Situation>,
    pub version: Version,
    pub player: Player,
    ticked: [Ticked; 4],
}

impl Selection {
    /// Reads the player, for one wand or all and one target or all. It hides what cannot matter there.
    pub fn read(link: &mut Reader<'_>, wand: Option<Wand>, target: Option<WandTarget>) -> Option<Self> {
        let version = link.game().nethack()?;
        let ticked = [
            Ticked::new(Input::Hero, &HERO, "no other state, resistance or item", link.optional(&HERO)),
            Ticked::new(Input::Form, &FORM, "your own form", link.optional(&FORM).map(|form| vec![form])),
            Ticked::new(Input::Where, &WHERE, "an ordinary level", link.optional(&WHERE)),
            Ticked::new(Input::Item, &ITEM, "an ordinary object", link.optional(&ITEM)),
        ];
        let usual = Player::ORDINARY;
        let mut player = Player {
            luck: link.optional(&LUCK),
            ac: link.or(&AC, usual.ac),
            hp: link.optional(&HP),
            con: link.decisive(&CON, usual.con.value()),
            charges: link.or(&CHARGES, usual.charges),
            role: link.optional(&ROLE),
            stacks: link.or(&STACKS, usual.stacks),
            ..usual
        };
        let by_luck = player.luck.map(Switch::of_luck);
        for (input, chosen) in
            ticked.iter().map(|ticked| (ticked.input, ticked.chosen)).chain([(Input::Luck, by_luck)])
        {
            match chosen {
                Some(chosen) => player.on |= switch::implied(chosen),
                None => player.open |= Switch::of(input, version),
            }
        }
        // A page has one or the other. Without either, only the list of inputs is wanted.
        if wand.is_none() && target.is_none() {
            return None;
        }
        let wands = Wand::all(version).filter(|&each| wand.is_none_or(|wand| wand == each));
        let targets = WandTarget::iter().filter(|&each| target.is_none_or(|target| target == each));
        let situations =
            iproduct!(wands, targets).map(|(wand, target)| Situation { version, wand, target, player });
        let selection = Self { situations: situations.collect(), version, player, ticked };
        selection.hide_idle(link);
        Some(selection)
    }

    fn hide_idle(&self, link: &mut Reader<'_>) {
        let deciding: Switches = self.situations.iter().flat_map(Situation::switches_that_matter).collect();
        let useful = |switch: Switch| !switch.with_implied().is_disjoint(deciding);
        for ticked in &self.ticked {
            link.show_if(Switch::of(ticked.input, self.version).iter().any(useful), &[ticked.param]);
            link.show_choices_if(ticked.param, |tick| matches!(tick, Tick::On(switch) if useful(switch)));
        }
        for input in &FIGURE_INPUTS {
            link.show_if(self.situations.iter().any(input.matters), &[input.param]);
        }
    }

    /// Restates the inputs that make a difference.
    pub fn assume(&self, answer: &mut Answer) {
        for ticked in &self.ticked {
            let Some(chosen) = ticked.chosen else { continue };
            if !chosen.is_empty() {
                answer.assume(ticked.param, switch::in_words(chosen, "and"));
            }
            if chosen.is_empty() || ticked.input == Input::Hero {
                answer.assume(ticked.param, ticked.nothing);
            }
        }
        if self.ticked.iter().any(|ticked| ticked.chosen.is_some()) {
            let everything =
                self.ticked.iter().fold(Target::here(), |target, ticked| target.clear(ticked.param));
            answer.note(format!(
                "Only what fits you is shown. {}.",
                markup::link("Show every case", &everything)
            ));
        }
        for input in FIGURE_INPUTS.iter().filter(|input| self.situations.iter().any(input.matters)) {
            if let Some(phrase) = (input.phrase)(&self.player) {
                answer.assume(input.param, phrase);
            }
        }
        if !self.player.con.is_given() && self.situations.iter().any(risks_shock) {
            answer.ask_for(&CON);
        }
    }
}
