//! One try at each way out of a room.

use super::super::moves::Move;
use super::Board;
use crate::answer::{ChanceRange, Error, Figure, Item, Tone, Work};
use crate::nethack::escape::{self, words};
use crate::nethack::fight::params::{DISTANCE, MONSTER, Opponent};
use crate::nethack::fight::risk::FRAIL;
use crate::param::Target;
use crate::text::format::capital;
use itertools::Itertools;
use zapwise_odds::Chance;
use zapwise_rules::budget;
use zapwise_rules::nethack::advice::{Action, Means};
use zapwise_rules::nethack::escape::{Escape, EscapeKey, LevelKind, Obstacle, Site, Situation, Way};
use zapwise_rules::nethack::fight::Combatant;
use zapwise_rules::nethack::{Hero, Species};

/// A way out, against the hostile monster that makes it hardest.
pub struct WayOut<'a> {
    pub play: Move<'a>,
    pub way: Way,
    /// Over the levels that the hero may be on.
    pub works: ChanceRange,
    /// That the try itself kills the hero, at worst.
    pub kills: Chance,
    pub obstacle: Option<Obstacle>,
    pub target: Target,
}

/// Likeliest first. Teleporting a monster is one of the room's zaps.
pub fn weigh<'a>(board: &Board<'a>, means: &Means, work: &mut Work) -> Result<Vec<WayOut<'a>>, Error> {
    let mut ways = Vec::new();
    for action in means.actions() {
        if let Action::Escape(way, _) = action
            && way != Way::TeleportMonster
        {
            ways.extend(WayOut::new(board, Move::new(action, board.pack, None), way, work)?);
        }
    }
    ways.sort_by(|a, b| (b.works.low.yes - b.kills.yes).total_cmp(&(a.works.low.yes - a.kills.yes)));
    Ok(ways)
}

impl<'a> WayOut<'a> {
    /// `None` with nobody to run from.
    fn new(board: &Board, play: Move<'a>, way: Way, work: &mut Work) -> Result<Option<Self>, Error> {
        let Board { input, setting, fight, .. } = *board;
        let hero = Hero { hp: setting.hero.hp.given().unwrap_or(FRAIL), ..*fight.hero() };
        let situation = |monster: &Combatant, place: LevelKind| {
            let site = Site { place, ..input.site(fight) };
            Situation::new(setting.version, hero, setting.hero.dex.value(), monster.target.monster(), site)
        };
        let nearest = fight.hostiles().sorted_by_key(|monster| fight.distance_to(monster));
        let kinds = nearest.unique_by(|monster| monster.species().slug).collect_vec();
        let obstacle_of =
            |monster: &Combatant, place| situation(monster, place).obstacle(way, fight.distance_to(monster));
        let usual = input.site.place.value();
        let hindering = kinds.iter().find(|monster| obstacle_of(monster, usual).is_some());
        let Some(&monster) = hindering.or(kinds.first()) else { return Ok(None) };
        let distance = fight.distance_to(monster);

        let mut escape = Escape::new(situation(monster, usual), way, distance);
        if let Some(wand) = play.wand {
            escape = escape.wand_with(wand.odds.guesses[0].charges.clone(), wand.odds.cursed);
        }
        let odds = work.measure(&escape, budget::ESCAPE)?;
        let may_fail = input.places(setting).any(|place| obstacle_of(monster, place).is_some());
        let works = ChanceRange::from(odds.chance(EscapeKey::goal(way)));
        let species = Species::find(setting.version, monster.species().slug).map(Opponent::Species);
        let page = species.iter().fold(escape::page(way), |page, species| page.set(&MONSTER, species));
        Ok(Some(Self {
            play,
            way,
            works: if may_fail { works.including(Chance::NEVER) } else { works },
            kills: odds.chance(EscapeKey::HeroKilled),
            obstacle: obstacle_of(monster, usual),
            target: page.set(&DISTANCE, &distance),
        }))
    }

    pub fn figure(&self) -> Figure {
        let label = if matches!(self.way, Way::Elbereth(_)) { "it holds" } else { words::result(self.way) };
        Figure::chance(label, self.works, Tone::Away)
    }

    pub fn row(&self) -> Item {
        let caveat = self.works.varies().then(|| "It fails on some levels.".into());
        Item {
            detail: self.play.preamble().chain(["One try.".into()]).chain(caveat).join(" ").into(),
            figure: Some(self.figure()),
            bar: vec![(Tone::Away, self.works.low.yes)],
            ..self.play.row(self.target.clone())
        }
    }

    /// Why it cannot work, as a sentence.
    pub fn reason(&self) -> Option<String> {
        let empty = self.play.wand.filter(|wand| wand.odds.is_empty()).map(|_| "the wand is empty".into());
        self.obstacle.map(words::reason).or(empty).map(|reason| format!("{}.", capital(reason)))
    }
}
