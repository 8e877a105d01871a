//! The player's own spells and wands, ranked against a monster.

use super::player::{Player, attempts_needed};
use crate::answer::markup::{self, DEADLY};
use crate::answer::{Answer, Block, ChanceRange, Error, Figure, Icon, Item, Tone, Work};
use crate::gnollhack::caster::CasterInput;
use crate::gnollhack::choices::words;
use crate::gnollhack::params::{SPELLS, WANDS};
use crate::gnollhack::tools::duel::{self, Goal};
use crate::gnollhack::{facts, skills};
use crate::link::Reader;
use crate::text::format::{self, whole_percent};
use itertools::{Itertools, chain};
use zapwise_odds::Chance;
use zapwise_rules::budget;
use zapwise_rules::gnollhack::{Attack, Skill, Species, Spell, Wand};

pub struct Arsenal {
    pub spells: Vec<&'static Spell>,
    pub wands: Vec<Wand>,
    pub who: CasterInput,
    wand_skill: Skill,
}

/// One cast or zap.
struct Attempt {
    attack: &'static Attack,
    /// The share of the way to being rid of the monster that one try goes, on average.
    progress: f64,
    /// The chance that one try does what it is for, with the chance that a cast works.
    success: ChanceRange,
    /// The chance that it reaches the hero, if it works.
    backfires: Chance,
    item: Item,
}

impl Attempt {
    fn is_risky(&self) -> bool {
        self.backfires.yes >= DEADLY
    }
}

impl Arsenal {
    pub fn read(link: &mut Reader<'_>) -> Self {
        let spells = link.or_default(&SPELLS);
        let wands = link.or_default(&WANDS);
        let wand_skill = link.optional(&skills::WAND_SKILL);
        let who =
            CasterInput::read_for_many(link, |school| spells.iter().any(|spell| spell.school == school));
        Self { wand_skill: wand_skill.unwrap_or(who.caster.skill), spells, wands, who }
    }

    /// The skill with which the player uses an attack.
    pub fn skill(&self, attack: &Attack) -> Skill {
        attack.spell().map_or(self.wand_skill, |spell| self.who.skill_in(spell.school))
    }

    /// Adds the ranking and says which is best, or asks for the spells and wands.
    pub fn rank(
        &self,
        answer: &mut Answer,
        species: &'static Species,
        player: &Player,
        work: &mut Work,
    ) -> Result<(), Error> {
        if self.spells.is_empty() && self.wands.is_empty() {
            let (spells, wands) = (markup::field(&SPELLS, "your spells"), markup::field(&WANDS, "wands"));
            answer.say(format!("Add {spells} and {wands} to rank them against it."));
            return Ok(());
        }
        let spells = self.spells.iter().map(|spell| Attack::of_spell(spell).ok_or_else(|| spell.name.into()));
        let wands = self
            .wands
            .iter()
            .map(|&wand| Attack::of_wand(wand).ok_or_else(|| format!("wand of {}", words(wand))));
        let (attacks, others): (Vec<_>, Vec<String>) = spells.chain(wands).partition_result();
        let mut attempts: Vec<Attempt> =
            attacks.iter().map(|attack| self.attempt(attack, species, player, work)).try_collect()?;
        attempts.sort_by(|a, b| {
            let by_merit =
                b.progress.total_cmp(&a.progress).then(b.success.high.yes.total_cmp(&a.success.high.yes));
            a.is_risky().cmp(&b.is_risky()).then(by_merit)
        });
        match attempts.first_mut().filter(|best| best.progress > 0.0 && !best.is_risky()) {
            Some(best) => {
                best.item.best = true;
                answer.say(format!("Your best attack on it is {}.", facts::attack_name(best.attack)));
            }
            None => answer.say("None of your attacks wears it down without risk to you."),
        }
        let schools = attacks.iter().filter_map(|attack| attack.spell()).map(|spell| spell.school);
        self.who.ask_for_all(answer, schools.flat_map(|school| school.attributes()).collect());
        player.ask(answer);

        let section = answer
            .section("Your attacks")
            .summarise("The quickest kill first, and any that can hit you last.");
        if !attempts.is_empty() {
            let rows = attempts.into_iter().map(|attempt| attempt.item).collect_vec();
            let keys = [(Tone::Win, "How far one try gets you"), (Tone::Away, "It sleeps")];
            section
                .add(Block::Label(format!("Clear of walls, {}", player.caption())))
                .add(Block::legend(&rows, keys))
                .add(Block::Rows(rows));
        }
        if !others.is_empty() {
            section
                .text(format!("Not ranked, as their odds are not counted: {}.", format::list(others, "and")));
        }
        Ok(())
    }

    fn attempt(
        &self,
        attack: &'static Attack,
        species: &'static Species,
        player: &Player,
        work: &mut Work,
    ) -> Result<Attempt, Error> {
        let skill = self.skill(attack);
        let duel = player.duel(attack, skill, species);
        let odds = duel::solve(&duel, budget::GNOLLHACK_DUEL_END, work)?;
        let works = match attack.spell() {
            Some(spell) => self.who.success(spell).range(|&chance| chance),
            None => Chance::ALWAYS.into(),
        };
        let goal = Goal::of(attack);
        let if_it_works = goal.chance(&odds);
        let success = ChanceRange { low: works.low.and(if_it_works), high: works.high.and(if_it_works) };
        let wear = odds.monster.damage.mean() / duel.monster_hp().mean();
        let (tone, progress) = match goal {
            Goal::Sleep => (Tone::Away, 0.0),
            Goal::Smite => (Tone::Win, odds.monster.killed.yes),
            Goal::Kill | Goal::Petrify | Goal::Rout => (Tone::Win, wear.max(if_it_works.yes)),
        };
        let backfires = if odds.hero.hit.possible() { odds.hero.hit } else { odds.hero.hurt };
        let remarks = chain!(
            backfires.possible().then(|| format!("it hits you {}", markup::bad(whole_percent(backfires)))),
            (attack.is_ray() && !backfires.possible()).then(|| "a near wall sends it back".into()),
            attack.spares(species).then(|| "it has no effect".into()),
            attack.spell().map(|spell| format!("{} mana", format::decimal(spell.cost(skill), 1))),
            (!works.low.certain()).then(|| format!("you cast it {}", works.whole())),
        );
        let figure = match attempts_needed(&duel, &odds, works.high).filter(|_| !works.varies()) {
            Some(tries) => Figure::text(
                format!("{}s to kill", duel::attempt(attack)),
                format!("≈{tries}"),
                Tone::Neutral,
            ),
            None => Figure::chance(format!("it {}", goal.fate()), success, tone),
        };
        let item = Item {
            icon: Some(if backfires.possible() { Icon::Warning } else { facts::attack_icon(attack) }),
            title: format::capital(attack.name).into(),
            detail: remarks.map(|remark| format::capital(remark) + ".").join(" ").into(),
            figure: Some(figure),
            bar: vec![(tone, success.low.yes.max(progress * works.low.yes))],
            target: Some(Player::calculator(&duel)),
            best: false,
        };
        Ok(Attempt { attack, progress: progress * works.high.yes, success, backfires, item })
    }
}
