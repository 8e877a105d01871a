//! Every action's prospects over what the link leaves open, and their order at the worst of it.

use super::Fray;
use super::scenario::{Counting, Scenario};
use crate::answer::{ChanceRange, Error};
use crate::nethack::tools::advise::moves::Move;
use itertools::Itertools;
use zapwise_odds::Chance;
use zapwise_rules::budget;
use zapwise_rules::nethack::advice::{self, Action, Adviser, Hindrance, Prospect, Standing, is_riskier};
use zapwise_rules::nethack::escape::{Site, Situation};

/// An input that was not given, and may change the best action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Hp,
    Pack,
    Place,
    Energy,
}

/// An action's prospects in one [`Scenario`].
#[derive(Clone)]
struct Prospects {
    /// If the place and the hero's energy allow it.
    able: Prospect,
    /// The more dangerous of that, and of its being thwarted by them.
    worst: Prospect,
}

pub struct Weighed<'a> {
    pub play: Move<'a>,
    /// What may thwart it.
    pub doubt: Option<Doubt>,
    harsh: Prospects,
    mild: Prospects,
}

/// The first input whose value decides what to do.
pub struct Question<'a> {
    pub doubt: Doubt,
    /// The best action if it is not at its worst.
    pub otherwise: Move<'a>,
    /// Whether following the advice for the worst case would then be riskier, or, for hit points or the pack,
    /// cost twice the charges or run from a fight that is safe.
    pub is_grave: bool,
}

pub struct Ranking<'a> {
    /// Best first. Melee is always among them.
    pub options: Vec<Weighed<'a>>,
    pub hindered: Vec<(Move<'a>, Hindrance)>,
    pub question: Option<Question<'a>>,
    /// That of the harsh scenario.
    pub adviser: Adviser,
    /// The pack was not given, and matters.
    pub needs_pack: bool,
}

impl Weighed<'_> {
    /// What it is ranked by.
    pub fn worst(&self) -> &Prospect {
        &self.harsh.worst
    }

    /// The same, unless it is thwarted.
    pub fn able(&self) -> &Prospect {
        &self.harsh.able
    }

    /// A chance, over all that the link leaves open.
    pub fn range(&self, chance: impl Fn(&Prospect) -> Chance) -> ChanceRange {
        let others = [&self.harsh.able, &self.mild.able, &self.mild.worst].map(&chance);
        others.into_iter().fold(chance(self.worst()).into(), ChanceRange::including)
    }

    /// With everything at its worst, but for one input.
    fn standing(&self, settled: Option<Doubt>) -> Standing {
        let prospect = match settled {
            Some(Doubt::Hp | Doubt::Pack) => &self.mild.worst,
            Some(_) if settled == self.doubt => &self.harsh.able,
            _ => &self.harsh.worst,
        };
        let least_danger = self.harsh.able.danger.yes.min(prospect.danger.yes);
        Standing { least_danger, ..prospect.standing() }
    }
}

impl<'a> Ranking<'a> {
    pub fn new(fray: &'a Fray, solver: &mut Counting) -> Result<Self, Error> {
        let (adviser, needs_pack) = fray.adviser(Scenario::Harsh);
        solver.work.spend(budget::ADVICE_FIGHT * adviser.fights(&fray.means) as u64)?;
        let mild = (needs_pack || fray.has_scenarios()).then(|| fray.adviser(Scenario::Mild).0);
        let mut options = Vec::new();
        let mut hindered = Vec::new();
        for (action, mildly) in fray.means.actions().into_iter().zip(fray.actions(Scenario::Mild)) {
            let play = Move::new(action, fray.pack, fray.direction);
            if let Some(hindrance) = adviser.hindrance(&fray.means, action) {
                hindered.push((play, hindrance));
                continue;
            }
            let doubt = doubt(fray, action);
            let harsh = prospects(fray, &adviser, play, doubt, solver)?;
            let mild = match mild
                .as_ref()
                .map(|mild| prospects(fray, mild, Move { action: mildly, ..play }, doubt, solver))
            {
                // It is refused if the monster would be dead already at that end.
                None | Some(Err(Error::Refused(_))) => harsh.clone(),
                Some(mild) => mild?,
            };
            options.push(Weighed { play, doubt, harsh, mild });
        }
        let question = question(fray, &options, needs_pack);
        advice::rank(&mut options, |option| option.standing(None));
        Ok(Self { options, hindered, question, adviser, needs_pack })
    }

    pub fn best(&self) -> &Weighed<'a> {
        &self.options[0]
    }
}

fn doubt(fray: &Fray, action: Action) -> Option<Doubt> {
    match action {
        Action::Cast(..) if !fray.input.fighter.energy.is_given() => Some(Doubt::Energy),
        Action::Escape(way, _) => {
            let zap = fray.setting.zap();
            let is_barred = |place| {
                let site = Site { place, ..fray.site };
                let there = Situation::new(
                    zap.version,
                    zap.hero,
                    fray.setting.hero.dex.value(),
                    &fray.monster(),
                    site,
                );
                there.obstacle(way, fray.duel.distance).is_some()
            };
            fray.input.places(&fray.setting).any(is_barred).then_some(Doubt::Place)
        }
        Action::Melee | Action::Zap(_) | Action::Cast(..) => None,
    }
}

fn prospects(
    fray: &Fray,
    adviser: &Adviser,
    play: Move,
    doubt: Option<Doubt>,
    solver: &mut Counting,
) -> Result<Prospects, Error> {
    let able = adviser.prospect(&fray.means, play.action, solver)?;
    let mut setbacks = Vec::new();
    if doubt.is_some() {
        setbacks.push(Prospect { cost: able.cost, uses: able.uses, ..adviser.thwarted(solver)? });
    }
    if let (Action::Zap(_), Some(wand)) = (play.action, play.wand) {
        for reading in &wand.other_readings {
            setbacks.push(adviser.zapping(reading, solver)?);
        }
    }
    let mut cases = [able.clone()].into_iter().chain(setbacks).collect_vec();
    advice::rank(&mut cases, Prospect::standing);
    Ok(Prospects { worst: cases.pop().unwrap_or_else(|| able.clone()), able })
}

fn question<'a>(fray: &Fray, options: &[Weighed<'a>], needs_pack: bool) -> Option<Question<'a>> {
    let best_with = |settled| {
        let mut order = options.iter().collect_vec();
        advice::rank(&mut order, |option| option.standing(settled));
        order[0]
    };
    let cautious = best_with(None);
    // One mild end serves for both.
    let own =
        if fray.setting.hero.hp.is_given() { needs_pack.then_some(Doubt::Pack) } else { Some(Doubt::Hp) };
    own.into_iter().chain([Doubt::Place, Doubt::Energy]).find_map(|doubt| {
        let otherwise = best_with(Some(doubt));
        let [ours, theirs] = [cautious, otherwise].map(|option| option.standing(Some(doubt)));
        let is_worse = is_riskier(ours.danger, theirs.danger) || (ours.is_exposed() && !theirs.is_exposed());
        let is_wasteful =
            Some(doubt) == own && (ours.cost > 2.0 * theirs.cost || ours.away > theirs.away + 0.5);
        let question = Question { doubt, otherwise: otherwise.play, is_grave: is_worse || is_wasteful };
        (otherwise.play.action != cautious.play.action).then_some(question)
    })
}
