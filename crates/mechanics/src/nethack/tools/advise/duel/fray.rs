//! The hero's means against one monster, and the pages that this leads to.

use super::line;
use crate::answer::{Error, Work};
use crate::board::direction_name;
use crate::nethack::caster::SKILL;
use crate::nethack::counts::{Counts, WAND_STATUS};
use crate::nethack::escape;
use crate::nethack::fight::input::{Arena, DuelInput, FightInput};
use crate::nethack::fight::params::{
    DISTANCE, HP, LEVEL, MONSTER, Opponent, SPELL, WALL, WALL_BEHIND, WAND, ZAPS,
};
use crate::nethack::fight::words;
use crate::nethack::melee::MELEE;
use crate::nethack::tools::advise::input::{Input, ROOM_INPUTS, without};
use crate::nethack::tools::advise::lists;
use crate::nethack::tools::advise::moves::Move;
use crate::nethack::tools::advise::pack::Listed;
use crate::nethack::tools::escape::CHARGES;
use crate::param::Target;
use crate::text::format;
use zapwise_rules::Direction;
use zapwise_rules::nethack::advice::{Action, EVEN_ODDS, Guess, MOST_USES, Means};
use zapwise_rules::nethack::combat::Melee;
use zapwise_rules::nethack::escape::{Site, Way};
use zapwise_rules::nethack::fight::Fight;
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::polymorph::picks_its_own_forms;
use zapwise_rules::nethack::{Form, Monster, Wand, Weapon, Zap};

pub struct Fray<'a> {
    pub input: &'a Input,
    /// As a duel, whatever the link has.
    pub setting: FightInput,
    pub opponent: Opponent,
    pub duel: DuelInput,
    /// The link's board with a wand that does nothing, if it has one.
    pub board: Option<(&'a FightInput, &'a Fight)>,
    /// On that board, the way to the monster.
    pub direction: Option<Direction>,
    pub site: Site,
    pub pack: &'a [Listed],
    pub means: Means,
}

impl<'a> Fray<'a> {
    /// `None` for a board that is no such fight.
    pub fn new(
        input: &'a Input,
        given: &'a FightInput,
        fight: &'a Fight,
        pack: &'a [Listed],
        work: &mut Work,
    ) -> Result<Option<Self>, Error> {
        let as_duel = |opponent, duel: &DuelInput| FightInput {
            arena: Arena::Duel(opponent, duel.clone()),
            ..given.clone()
        };
        let (opponent, duel, direction) = match &given.arena {
            Arena::Duel(opponent, duel) => (*opponent, duel.clone(), None),
            Arena::Room(room, _) => {
                let Some((opponent, duel, direction)) = line::of(room, fight.map()) else { return Ok(None) };
                let rebounds = line::rebounds(given, &as_duel(opponent, &duel), direction, work)?;
                (opponent, DuelInput { rebounds, ..duel }, Some(direction))
            }
        };
        Ok(Some(Self {
            input,
            setting: as_duel(opponent, &duel),
            opponent,
            duel,
            board: direction.map(|_| (given, fight)),
            direction,
            site: input.site(fight),
            pack,
            means: input.means(given.hero, pack),
        }))
    }

    /// With the defaults for what was left out.
    pub fn monster(&self) -> Monster {
        self.duel.monster(self.opponent, &self.setting.hero, self.setting.gear)
    }

    /// The hero's blow; bare-handed, if the link gives no weapon.
    pub fn melee(&self) -> Melee {
        self.input.fighter.blow(&self.setting.hero, self.opponent.species(), self.setting.version)
    }

    /// Whether the monster can do nothing to a hero who leaves it be.
    pub fn is_harmless(&self) -> bool {
        self.opponent != Opponent::Custom && self.opponent.species().never_attacks()
    }

    /// Whether a move may fire a ray that a wall, which the link leaves room for, would send back.
    pub fn may_rebound(&self, play: Move) -> bool {
        let is_ray = match play.action {
            Action::Cast(spell, craft) => {
                Zap { weapon: Weapon::Spell(spell, craft), ..self.setting.zap() }.form() == Form::Ray
            }
            Action::Melee | Action::Zap(_) | Action::Escape(..) => play.may_be(Wand::bounces),
        };
        is_ray && self.duel.may_have_wall()
    }

    /// "3 squares east".
    pub fn whereabouts(&self) -> String {
        match self.direction {
            Some(direction) => {
                format!("{} {}", format::plural(self.duel.distance, "square"), direction_name(direction))
            }
            None => words::distance(self.duel.distance),
        }
    }

    /// This question, as one monster in a line.
    pub fn as_duel(&self) -> Target {
        self.with_monster(if self.board.is_some() { without(ROOM_INPUTS) } else { Target::here() })
    }

    /// The page with a move's own odds.
    pub fn page(&self, play: Move) -> Target {
        match (play.action, play.wand) {
            (Action::Escape(way, _), wand) => {
                let page = self.escape_page(way);
                let Some(wand) = wand.map(|wand| &wand.odds) else { return page };
                let page = page.set(&CHARGES, &Counts::of(wand.guesses[0].charges.max()));
                if wand.cursed { page.set(&WAND_STATUS, &Beatitude::Cursed) } else { page }
            }
            (Action::Cast(spell, craft), _) => {
                let page = self.fight_page().set(&SPELL, &spell).set(&SKILL, &craft.skill);
                page.set(&ZAPS, &self.cap())
            }
            (Action::Zap(_), Some(wand)) => lists::wand_page(self.input, wand, |guess| self.zap_page(guess)),
            (Action::Melee | Action::Zap(_), _) => self.fight_page().set(&MELEE, &self.melee().dice),
        }
    }

    /// The page for zapping one type of wand at it.
    pub fn zap_page(&self, guess: &Guess) -> Target {
        match guess.wand {
            Wand::Polymorph
                if self.opponent != Opponent::Custom && !picks_its_own_forms(self.opponent.species()) =>
            {
                Target::page("polymorph").set(&MONSTER, &self.opponent)
            }
            Wand::Teleportation => self.escape_page(Way::TeleportMonster),
            wand => self.fight_page().set(&WAND, &wand).set(&ZAPS, &guess.charges.max().clamp(1, self.cap())),
        }
    }

    /// The most uses of one action.
    pub fn cap(&self) -> i32 {
        self.input.tries.unwrap_or(MOST_USES as i32)
    }

    fn fight_page(&self) -> Target {
        self.with_monster(Target::page("fight"))
    }

    fn escape_page(&self, way: Way) -> Target {
        let page = escape::page(way).set(&escape::params::WATER, &self.site.water);
        if self.board.is_some() {
            page.set(&MONSTER, &self.opponent).set(&DISTANCE, &self.duel.distance)
        } else {
            page
        }
    }

    /// Adds what a board says of the monster, which no link would carry.
    fn with_monster(&self, target: Target) -> Target {
        if self.board.is_none() {
            return target;
        }
        let DuelInput { level, hp, distance, wall, wall_behind, rebounds, .. } = self.duel;
        let numbers = [
            (&LEVEL, level),
            (&HP, hp),
            (&DISTANCE, Some(distance)),
            // A link's wall always sends a ray back.
            (&WALL, wall.filter(|_| rebounds.yes >= EVEN_ODDS)),
            (&WALL_BEHIND, wall_behind),
        ];
        let given = numbers.into_iter().filter_map(|(param, number)| Some((param, number?)));
        given.fold(target.set(&MONSTER, &self.opponent), |target, (param, number)| target.set(param, &number))
    }
}
