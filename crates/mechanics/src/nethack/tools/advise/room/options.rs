//! The zaps and ways out in order, as rows that lead to their pages.

use super::super::lists::{self, LeftOut};
use super::super::standstill::{Shot, Stat, most_zaps};
use super::Board;
use super::aimed::Aimed;
use super::ways::WayOut;
use crate::answer::{Answer, Block, Figure, Item, RankedAction, Tone};
use crate::nethack::caster::SKILL;
use crate::nethack::fight::board::DIRECTION;
use crate::nethack::fight::params::{SPELL, WAND, WeaponName, ZAPS};
use crate::nethack::fight::ranking::{self, LONG_SHOT, Merit};
use crate::nethack::fight::risk::Judgement;
use crate::nethack::fight::words::{self, Futility, Goal};
use crate::param::Target;
use crate::text::format::capital;
use itertools::Itertools;
use zapwise_rules::nethack::advice::{Action, EVEN_ODDS, Guess};
use zapwise_rules::nethack::effect;
use zapwise_rules::nethack::escape::Way;
use zapwise_rules::nethack::{Wand, advice};

/// What a charge costs, in monsters stopped, if one wand in a thousand is of its type. It keeps a
/// wand of death for what nothing else stops as surely.
const RARITY: f64 = 0.05;

/// All that the hero can do in a room.
pub struct Advice<'a> {
    pub board: &'a Board<'a>,
    /// The zaps that can stop a monster, best first, and then those that can only hinder one.
    pub zaps: Vec<Aimed<'a>>,
    pub useless: Vec<Aimed<'a>>,
    /// Likeliest first.
    pub ways: Vec<WayOut<'a>>,
    barred: Vec<WayOut<'a>>,
}

/// A zap or a way out.
#[derive(Clone, Copy)]
pub enum Pick<'a> {
    Zap(&'a Aimed<'a>),
    Run(&'a WayOut<'a>),
}

impl<'a> Advice<'a> {
    pub fn new(board: &'a Board<'a>, zaps: Vec<Aimed<'a>>, ways: Vec<WayOut<'a>>) -> Self {
        let merit = |zap: &Aimed| {
            let merit = zap.outlook.merit(board.fight.hostiles().count());
            let guesses = zap.play.wand.iter().flat_map(|wand| &wand.odds.guesses);
            let rarity = |guess: &Guess| guess.chance.yes * advice::rarity(guess.wand, board.setting.version);
            let spent = RARITY * merit.effect.min(1.0) * guesses.map(rarity).sum::<f64>();
            Merit { worth: merit.worth - spent, ..merit }
        };
        let (mut zaps, rest): (Vec<_>, Vec<_>) = zaps.into_iter().partition(Aimed::can_stop);
        let (mut hindrances, useless): (Vec<_>, Vec<_>) =
            rest.into_iter().partition(|zap| merit(zap).is_useful());
        ranking::rank(&mut zaps, merit);
        ranking::rank(&mut hindrances, merit);
        zaps.append(&mut hindrances);
        let (ways, barred) = ways.into_iter().partition(|way| way.reason().is_none());
        Self { board, zaps, useless, ways, barred }
    }

    pub fn hostiles(&self) -> usize {
        self.board.fight.hostiles().count()
    }

    pub fn judge(&self, zap: &Aimed) -> Judgement {
        zap.outlook.risk().judge(zap.outlook[Stat::Relief].range.low.yes * self.hostiles() as f64)
    }

    /// Whether a zap is likely enough to stop a monster that matters.
    pub fn is_promising(&self, zap: &Aimed) -> bool {
        self.relief(zap) >= LONG_SHOT
    }

    /// The worst threats that it stops, on average and at best.
    fn relief(&self, zap: &Aimed) -> f64 {
        zap.outlook[Stat::Relief].range.high.yes * self.hostiles() as f64
    }

    /// The zaps that are worth their risk, the likely ways out, and then the rest of each.
    pub fn order(&self) -> Vec<Pick<'_>> {
        let fight = self.board.fight;
        // Whatever stands beside the hero strikes if the zap fails.
        let is_pressed = fight.hostiles().any(|monster| fight.distance_to(monster) == 1);
        let enough = if is_pressed { EVEN_ODDS } else { LONG_SHOT };
        let is_advisable =
            |zap: &&Aimed| self.relief(zap) >= enough && self.judge(zap) != Judgement::TooRisky;
        let (good, poor): (Vec<_>, Vec<_>) = self.zaps.iter().partition(is_advisable);
        let (likely, unlikely): (Vec<_>, Vec<_>) =
            self.ways.iter().partition(|way| way.works.high.yes >= EVEN_ODDS);
        let groups = [(good, likely), (poor, unlikely)].into_iter();
        let picks = |(zaps, ways): (Vec<_>, Vec<_>)| {
            zaps.into_iter().map(Pick::Zap).chain(ways.into_iter().map(Pick::Run))
        };
        groups.flat_map(picks).collect()
    }

    /// "at the lichen": the first hostile monster in a zap's line, if there are several to choose from.
    pub fn mark(&self, zap: &Aimed) -> Option<String> {
        let fight = self.board.fight;
        let line = fight.hero_square().line(zap.play.direction.filter(|_| self.hostiles() > 1)?);
        let mut open = line.take_while(|&square| !fight.map().terrain_at(square).is_solid());
        let first = open.find_map(|square| fight.hostiles().find(|monster| monster.square == square))?;
        Some(format!("at {}", words::the(first.species())))
    }

    /// The zaps of its likeliest type, or its casts.
    pub fn shot(&self, zap: &Aimed) -> Shot {
        match (zap.play.action, zap.play.wand) {
            (Action::Cast(spell, craft), _) => {
                let zaps = self.board.input.casts(spell, self.board.tries).max(1);
                Shot {
                    weapon: WeaponName::Spell(spell),
                    skill: Some(craft.skill),
                    zaps,
                    direction: zap.direction,
                }
            }
            (_, wand) => self.wand_shot(zap, &wand.expect("a zap has its wand").odds.guesses[0]),
        }
    }

    fn wand_shot(&self, zap: &Aimed, guess: &Guess) -> Shot {
        let zaps = most_zaps(guess, self.board.tries);
        Shot { weapon: WeaponName::Wand(guess.wand), skill: None, zaps, direction: zap.direction }
    }

    /// The chance that it stops one monster; of several, how many on average.
    pub fn figure(&self, zap: &Aimed) -> Figure {
        let stopped = zap.outlook[Stat::Stopped].range;
        let goal = zap.goal();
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
        let order = self.order();
        let rows = order.iter().map(|&pick| match pick {
            Pick::Zap(zap) => (zap.play, self.row(zap)),
            Pick::Run(way) => (way.play, way.row()),
        });
        let mut rows = lists::merge_alike(rows);
        if let (Some(row), Some(&best)) = (rows.first_mut(), order.first()) {
            row.best = match best {
                Pick::Zap(zap) => zap.can_stop() && self.judge(zap) == Judgement::Acceptable,
                Pick::Run(way) => way.works.low.yes >= EVEN_ODDS,
            };
            let legend = ranking::legend(&rows, "Dead or asleep");
            let summary = "Nobody moves. A likely stop at little risk ranks first.";
            answer.section("Your options").summarise(summary).add(legend).add(Block::Rows(rows));
        }
        answer.options = Some(order.into_iter().map(|pick| self.ranked(pick)).collect());
        lists::add_left_out(self.board.input, self.left_out(), answer);
        let page = |wand: &_, guess: &Guess| {
            let is_its = |zap: &&Aimed| zap.play.wand.is_some_and(|its| std::ptr::eq(its, wand));
            let zap = self.zaps.iter().chain(&self.useless).find(is_its).expect("every wand is weighed");
            room_page(self.wand_shot(zap, guess))
        };
        lists::add_unknown_wands(self.board.input, self.board.pack, page, answer);
    }

    fn ranked(&self, pick: Pick) -> RankedAction {
        match pick {
            Pick::Run(way) => way.play.ranked(way.target.clone(), way.kills.yes),
            Pick::Zap(zap) => {
                let mut play = zap.play;
                if play.known_wand() == Some(Wand::Teleportation) {
                    play.action = Action::Escape(Way::TeleportMonster, play.action.wand());
                }
                play.ranked(self.page(zap), zap.outlook[Stat::HeroKilled].range.high.yes)
            }
        }
    }

    fn left_out(&self) -> Vec<LeftOut<'a>> {
        let useless = self.useless.iter().map(|zap| {
            let reason =
                self.obstacle(zap).map_or("cannot stop or hinder a monster here".into(), |it| it.reason);
            let reason = [format!("{}.", capital(reason))].into_iter().chain(zap.effects()).join(" ");
            LeftOut { play: zap.play, reason, target: self.page(zap) }
        });
        let barred = self.barred.iter().filter_map(|way| {
            Some(LeftOut { play: way.play, reason: way.reason()?, target: way.target.clone() })
        });
        useless.chain(barred).collect()
    }

    /// Why a spell, or a wand of a known type, does nothing to a lone monster.
    fn obstacle(&self, zap: &Aimed) -> Option<Futility> {
        let Board { fight, setting, .. } = *self.board;

        let monster = fight.hostiles().exactly_one().ok().filter(|_| !zap.play.is_guesswork())?;
        let target = effect::Target::new(self.shot(zap).in_setting(setting).zap(), *monster.target.monster());
        Futility::at(&target, fight.distance_to(monster))
    }

    fn row(&self, zap: &Aimed) -> Item {
        let risk = zap.outlook.risk();
        let mark = self.mark(zap).map(|mark| format!("Aimed {mark}."));
        let stays = (zap.goal() == Some(Goal::Teleport)).then(|| "The monster stays on the level.".into());
        let figure = self.figure(zap);
        let bar = ranking::bar(zap.outlook[Stat::Stopped].range.low.yes, figure.tone, &risk);
        Item {
            detail: zap.play.preamble().chain(mark).chain(zap.effects()).chain(stays).join(" ").into(),
            bar: if zap.can_stop() || risk.harm.high.possible() { bar } else { Vec::new() },
            figure: zap.can_stop().then_some(figure),
            ..zap.play.row(self.page(zap))
        }
    }

    fn page(&self, zap: &Aimed) -> Target {
        let page = room_page(self.shot(zap));
        match zap.play.wand {
            Some(wand) => lists::wand_page(self.board.input, wand, |_| page),
            None => page,
        }
    }
}

fn room_page(Shot { weapon, skill, zaps, direction }: Shot) -> Target {
    let page = Target::page("room").set(&DIRECTION, &direction);
    let page = match weapon {
        WeaponName::Wand(wand) => page.set(&WAND, &wand),
        WeaponName::Spell(spell) => page.set(&SPELL, &spell),
    };
    skill.iter().fold(page, |page, skill| page.set(&SKILL, skill)).set(&ZAPS, &zaps)
}
