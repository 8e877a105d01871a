//! Following each action to its end.

use super::course::{Course, Supply};
use super::means::{Action, Guess, Means, PackWand};
use super::prospect::{Prospect, rarity};
use super::rank::rank;
use crate::budget::{ADVICE, ADVICE_EACH, ADVICE_IMPATIENT_PART, ADVICE_PATIENCE, NEW_FORM, NEW_FORMS};
use crate::nethack::combat::{Combat, CombatKey, Encounter, Finish, Melee, Omission, Plan, Tactic};
use crate::nethack::effect::{Effect, Target};
use crate::nethack::escape::{Obstacle, Site, Situation, Way};
use crate::nethack::fight::FightError;
use crate::nethack::{AttackSpell, Form, Wand, Weapon, Zap, polymorph};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use zapwise_odds::{Budget, Chance, Odds};

/// The most uses of one wand, spell or finger that are followed.
pub const MOST_USES: u32 = 20;
/// What a point of energy costs, beside a charge's [`rarity`]: it comes back, so it only breaks ties.
const ENERGY_COST: f64 = 1e-5;

/// Why an action is never advised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// Its wand has no charge.
    Empty,
    /// The hero has too little energy.
    NoEnergy,
    /// Every cast fails.
    CannotCast,
    /// This is all that the zap can do to the monster.
    Futile(Effect),
    /// It cannot get so far.
    OutOfRange,
    /// It speeds the monster up, or hides it.
    HelpsIt,
    /// The monster is covetous, and undoes any teleport.
    ComesBack,
    /// The way out is barred.
    Barred(Obstacle),
}

/// Solves the fights behind advice, so that a caller can count or limit the work.
pub trait Solve {
    /// Why it gave up.
    type Error: From<FightError>;

    /// A fight's odds, within a budget.
    fn solve(&mut self, combat: &Combat, budget: Budget) -> Result<Odds<CombatKey>, Self::Error>;
}

struct Unlimited;

impl Solve for Unlimited {
    type Error = FightError;

    fn solve(&mut self, combat: &Combat, budget: Budget) -> Result<Odds<CombatKey>, FightError> {
        Ok(combat.measure(budget))
    }
}

/// Weighs actions against one monster. It solves each distinct fight once.
#[derive(Debug)]
#[must_use]
pub struct Adviser {
    encounter: Encounter,
    situation: Rc<Situation>,
    melee: Melee,
    cap: u32,
    budget: Budget,
    known: RefCell<Vec<(Course, Prospect)>>,
    new_form_kills: OnceCell<Chance>,
}

impl Adviser {
    /// For a hero who falls back on `melee`.
    pub fn new(encounter: Encounter, site: Site, melee: Melee) -> Self {
        let fighter = encounter.fighter();
        let situation =
            Situation::new(encounter.version(), fighter.hero, fighter.dex, encounter.monster(), site);
        Self {
            encounter,
            situation: Rc::new(situation),
            melee,
            cap: MOST_USES,
            budget: ADVICE_EACH,
            known: RefCell::default(),
            new_form_kills: OnceCell::new(),
        }
    }

    /// The most zaps, casts or tries of one action.
    pub fn cap(self, uses: u32) -> Self {
        Self { cap: uses.min(MOST_USES), ..self }
    }

    /// Shares a budget among the distinct fights that the hero's means lead to.
    pub fn within(self, budget: Budget, means: &Means) -> Self {
        Self { budget: budget.share(self.fights(means).max(1) as u32), ..self }
    }

    /// How many distinct fights the hero's means lead to.
    pub fn fights(&self, means: &Means) -> usize {
        self.distinct_courses(means).len()
    }

    /// Whether one of those fights could destroy something, if the hero had a pack.
    pub fn endangers_pack(&self, means: &Means) -> bool {
        // Its wounds make no difference, and may be costly to work out.
        let encounter = self.encounter.against(self.encounter.monster().with_hp(1));
        let endangers = |tactics| {
            encounter
                .combat(Plan { tactics, finish: Finish::Stop })
                .is_ok_and(|combat| combat.endangers_pack())
        };
        let by_zap = |course: &Course| matches!(*course, Course::Zap(weapon, ..) if !self.zap(weapon).destroys().is_empty() && endangers(vec![Tactic::zap(weapon, 1)]));
        endangers(Vec::new()) || self.distinct_courses(means).iter().any(by_zap)
    }

    fn possible_actions(&self, means: &Means) -> impl Iterator<Item = Action> {
        means.actions().into_iter().filter(|&action| self.hindrance(means, action).is_none())
    }

    fn distinct_courses(&self, means: &Means) -> Vec<Course> {
        let mut distinct = Vec::new();
        for course in self.possible_actions(means).flat_map(|action| self.courses(means, action)) {
            if !distinct.contains(&course) {
                distinct.push(course);
            }
        }
        distinct
    }

    /// The actions that can work, best first.
    ///
    /// # Errors
    ///
    /// As [`Encounter::combat`].
    pub fn advise(self, means: &Means) -> Result<Vec<(Action, Prospect)>, FightError> {
        let adviser = self.within(ADVICE, means);

        let weigh = |action| Ok((action, adviser.prospect(means, action, &mut Unlimited)?));
        let mut advice =
            adviser.possible_actions(means).map(weigh).collect::<Result<Vec<_>, FightError>>()?;
        rank(&mut advice, |(_, prospect)| prospect.standing());
        Ok(advice)
    }

    /// Why an action is never advised. For a wand of several types, that is the likeliest's reason.
    pub fn hindrance(&self, means: &Means, action: Action) -> Option<Hindrance> {
        if action.wand().is_some_and(|place| means.wands[place].is_empty()) {
            return Some(Hindrance::Empty);
        }
        match action {
            Action::Melee => None,
            Action::Zap(place) => {
                let each = means.wands[place].guesses.iter().map(|guess| self.hinders_zap(guess.wand.into()));
                each.collect::<Option<Vec<_>>>()?.first().copied()
            }
            Action::Cast(spell, craft) => {
                let weapon = Weapon::Spell(spell, craft);
                if self.energy_cost(spell) > self.encounter.fighter().energy {
                    Some(Hindrance::NoEnergy)
                } else if craft.failure.certain() || self.zap(weapon).prevented_by().is_some() {
                    Some(Hindrance::CannotCast)
                } else {
                    self.hinders_zap(weapon)
                }
            }
            Action::Escape(way, _) => {
                let barred = self.situation.obstacle(way, self.encounter.squares()).map(Hindrance::Barred);
                barred.or(self.situation.is_undone(way).then_some(Hindrance::ComesBack))
            }
        }
    }

    /// What comes of an action.
    pub fn prospect<S: Solve>(
        &self,
        means: &Means,
        action: Action,
        solver: &mut S,
    ) -> Result<Prospect, S::Error> {
        let price = match action {
            Action::Zap(place) => return self.zapping(&means.wands[place], solver),
            Action::Cast(spell, _) => ENERGY_COST * f64::from(self.energy_cost(spell)),
            Action::Escape(way, _) => way.wand().map_or(0.0, |wand| rarity(wand, self.encounter.version())),
            Action::Melee => 0.0,
        };
        self.follow(&self.courses(means, action)[0], price, solver)
    }

    /// What comes of zapping a wand: the mixture over what it may be.
    pub fn zapping<S: Solve>(&self, wand: &PackWand, solver: &mut S) -> Result<Prospect, S::Error> {
        let mut parts = Vec::new();
        for guess in &wand.guesses {
            let price = rarity(guess.wand, self.encounter.version());
            let prospect = self.follow(&self.zap_course(guess, wand.cursed), price, solver)?;
            let summons = guess.wand == Wand::CreateMonster;
            parts.push((
                guess.chance.yes,
                if summons { prospect.meeting(Omission::Summoning) } else { prospect },
            ));
        }
        Ok(Prospect::mix(&parts))
    }

    /// What comes of an action that takes a turn and does nothing, such as digging into a hard floor.
    pub fn thwarted<S: Solve>(&self, solver: &mut S) -> Result<Prospect, S::Error> {
        self.follow(&Course::WASTED, 0.0, solver)
    }

    /// An action's fight, to watch. That of an unidentified wand is for its likeliest type.
    ///
    /// # Errors
    ///
    /// As [`Encounter::combat`].
    pub fn combat(&self, means: &Means, action: Action) -> Result<Combat, FightError> {
        self.set_up(&self.courses(means, action)[0])
    }

    /// A zap's figures against the monster.
    pub fn target(&self, weapon: Weapon) -> Target {
        Target::new(self.zap(weapon), *self.encounter.monster())
    }

    fn zap(&self, weapon: Weapon) -> Zap {
        Zap::new(self.encounter.version(), self.encounter.fighter().hero, weapon)
    }

    fn energy_cost(&self, spell: AttackSpell) -> i32 {
        spell.in_version(self.encounter.version()).energy()
    }

    fn hinders_zap(&self, weapon: Weapon) -> Option<Hindrance> {
        let target = self.target(weapon);
        let zap = target.zap();
        let hindrances = [
            (zap.is(Wand::SpeedMonster) || zap.is(Wand::MakeInvisible), Hindrance::HelpsIt),
            (
                zap.is(Wand::Teleportation) && self.situation.is_undone(Way::TeleportMonster),
                Hindrance::ComesBack,
            ),
            (self.encounter.squares() > zap.reach(), Hindrance::OutOfRange),
        ];
        let other = || hindrances.into_iter().find_map(|(applies, hindrance)| applies.then_some(hindrance));
        target.futility().map(Hindrance::Futile).or_else(other)
    }

    /// One for each type that its wand may be.
    fn courses(&self, means: &Means, action: Action) -> Vec<Course> {
        match action {
            Action::Melee => vec![Course::Melee],
            Action::Zap(place) => {
                let wand = &means.wands[place];
                wand.guesses.iter().map(|guess| self.zap_course(guess, wand.cursed)).collect()
            }
            Action::Cast(spell, craft) => vec![Course::Zap(Weapon::Spell(spell, craft), None, self.cap)],
            Action::Escape(way, place) => {
                let wand = place.map(|place| &means.wands[place]);
                let supply =
                    wand.map(|wand| Supply { charges: wand.guesses[0].charges.clone(), cursed: wand.cursed });
                vec![Course::Escape(way, supply, self.cap)]
            }
        }
    }

    /// A wand that turns out to be of no use is zapped once.
    fn zap_course(&self, guess: &Guess, cursed: bool) -> Course {
        let weapon = Weapon::Wand(guess.wand);
        let supply = Some(Supply { charges: guess.charges.clone(), cursed });
        match self.hinders_zap(weapon) {
            None => Course::Zap(weapon, supply, self.cap),
            Some(Hindrance::HelpsIt) => Course::Zap(weapon, supply, 1),
            Some(_) if cursed || self.zap(weapon).form() == Form::Ray => Course::Zap(weapon, supply, 1),
            Some(_) => Course::WASTED,
        }
    }

    fn set_up(&self, course: &Course) -> Result<Combat, FightError> {
        let encounter = &self.encounter;
        let plan = course.plan(&self.situation, self.melee);
        // What cannot come to the hero, the hero walks up to.
        let walks_up = *course == Course::Melee && encounter.monster().species.speed == 0;
        if walks_up { encounter.clone().distance(1).combat(plan) } else { encounter.combat(plan) }
    }

    /// Once some fights with this monster have had to be estimated, only a short one is worth solving.
    /// A way out by wand usually is short, and a sure one should read as sure.
    fn next_budget(&self, course: &Course) -> Budget {
        let estimated = self.known.borrow().iter().filter(|(_, known)| known.danger.is_estimate()).count();
        let replays = if estimated < ADVICE_PATIENCE || matches!(course, Course::Escape(_, Some(_), _)) {
            self.budget.replays
        } else {
            self.budget.replays / ADVICE_IMPATIENT_PART
        };
        Budget { replays, ..self.budget }
    }

    /// `price` is the cost of one use.
    fn follow<S: Solve>(&self, course: &Course, price: f64, solver: &mut S) -> Result<Prospect, S::Error> {
        let known = self.known.borrow().iter().find(|(known, _)| known == course).map(|(_, it)| it.clone());
        let prospect = match known {
            Some(prospect) => prospect,
            None => {
                let combat = self.set_up(course)?;
                let mut prospect =
                    Prospect::of(&combat.read(&solver.solve(&combat, self.next_budget(course))?));
                let changes = prospect.exposure(Omission::NewForm);
                if changes.possible() && matches!(course, Course::Zap(Weapon::Wand(Wand::Polymorph), ..)) {
                    prospect = prospect.endangered(changes.and(self.new_form_kills(solver)?));
                }
                self.known.borrow_mut().push((course.clone(), prospect.clone()));
                prospect
            }
        };
        Ok(Prospect { cost: price * prospect.uses, ..prospect })
    }

    /// An estimate of the danger in playing on against whatever polymorph makes of the monster, from
    /// forms that are evenly spaced in difficulty. Ordinary forms stand in for those of a species that
    /// [picks its own](polymorph::picks_its_own_forms), so that changing it never counts as free of danger.
    fn new_form_kills<S: Solve>(&self, solver: &mut S) -> Result<Chance, S::Error> {
        if let Some(&kills) = self.new_form_kills.get() {
            return Ok(kills);
        }
        let monster = self.encounter.monster();
        let mut forms = polymorph::new_forms(self.encounter.version(), &monster.species);
        forms.sort_by_key(|(form, _)| form.difficulty);
        let mut dangers = Vec::new();
        let mut passed = 0.0;
        for (form, share) in forms {
            passed += share * f64::from(NEW_FORMS);
            // The form that holds the middle of a slice stands for that slice.
            let slices = passed.round() as usize - dangers.len();
            if slices > 0 {
                let changed = self.encounter.against(form.at_level(form.level));
                let combat =
                    changed.combat(Plan { tactics: Vec::new(), finish: Finish::PlayOn(self.melee) })?;
                let death = combat.read(&solver.solve(&combat, NEW_FORM)?).death;
                dangers.extend(std::iter::repeat_n(death, slices));
            }
        }
        let kills = Chance::mean(dangers);
        Ok(*self.new_form_kills.get_or_init(|| Chance { trials: NEW_FORMS * NEW_FORM.trials / 4, ..kills }))
    }
}
