//! The data's texts, and the figures in them.

use super::amount::Amount;
use super::condition::{Condition, Supposition};
use super::probability::Probability;
use super::situation::Situation;
use super::switch::Switch;
use super::target::WandTarget;
use crate::answer::markup;
use crate::text::format::{self, Percent, percent, whole_percent};
use itertools::Itertools;
use zapwise_odds::Chance;
use zapwise_rules::nethack::engrave::{self, Setting};
use zapwise_rules::nethack::generation::Place;
use zapwise_rules::nethack::items::{Hit, Source, WORN_PROTECTS};
use zapwise_rules::nethack::{DamageType, Look, Property, Species, Version, Wand, charges};

/// A sentence or a message, with its condition.
#[derive(Debug)]
pub struct Part {
    pub condition: Condition,
    pub text: Template,
}

#[derive(Debug)]
pub struct Template(pub &'static [Piece]);

#[derive(Debug)]
pub enum Piece {
    /// With inline marks.
    Words(&'static str),
    Amount(Amount),
    Chance(Probability),
    Word(Word),
    Of(Statistic, Wand),
}

/// Words that depend on the wand, the version or the player.
#[derive(Clone, Copy, Debug)]
pub enum Word {
    Wand,
    Slug,
    /// What the game calls its ray.
    Bolt,
    /// What the game calls its blast.
    Explosion,
    Resistance,
    /// The game's message on engraving a bare floor.
    Engraved,
    /// Those of a wand that is broken.
    Charges,
    HeroLosses,
    MonsterLosses,
    /// How many appearances wands have.
    Looks,
    /// How many forms a polymorphed monster may take.
    Forms,
}

/// A figure about a wand that the text names.
#[derive(Clone, Copy, Debug)]
pub enum Statistic {
    /// Of all random wands.
    Share,
    /// Charges when new.
    Fresh,
    /// Charges after a blessed recharge.
    Full,
    /// The die of its explosion.
    Die,
}

/// How much is said of an amount.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// `6d6 damage`.
    Brief,
    /// `6 to 36 damage (6d6, mean 21)`, and what would change it.
    Full,
}

impl Style {
    pub fn percent(self, chance: Chance) -> Percent {
        match self {
            Self::Brief => whole_percent(chance),
            Self::Full => percent(chance),
        }
    }
}

impl Template {
    pub fn amounts(&self) -> impl Iterator<Item = Amount> {
        self.0.iter().filter_map(|piece| if let Piece::Amount(amount) = piece { Some(*amount) } else { None })
    }

    /// With its figures worked out.
    pub fn fill(&self, situation: &Situation, style: Style) -> String {
        let fill = |piece: &Piece| match *piece {
            Piece::Words(words) => words.into(),
            Piece::Amount(amount) if style == Style::Brief => mention(amount, situation),
            Piece::Amount(amount) => describe(amount, situation),
            Piece::Chance(probability) => style.percent(probability.chance(situation)).to_string(),
            Piece::Word(word) => word.fill(situation).unwrap_or_default(),
            Piece::Of(statistic, wand) => statistic.of(wand, situation.version),
        };
        self.0.iter().map(fill).collect()
    }
}

/// The parts that apply, and those that an open switch would bring.
pub fn filled(parts: &[Part], situation: &Situation, style: Style) -> Vec<(String, Supposition)> {
    let fill = |part: &Part| {
        let (supposed, supposition) = part.condition.suppose(situation)?;
        Some((part.text.fill(&supposed, style), supposition)).filter(|(text, _)| !text.is_empty())
    };
    parts.iter().filter_map(fill).collect()
}

/// The same as running text.
pub fn prose(parts: &[Part], situation: &Situation, style: Style) -> String {
    let sentence = |(text, supposition): (String, Supposition)| match supposition.in_words() {
        Some(supposed) => format!("If {supposed}: {text}"),
        None => text,
    };
    filled(parts, situation, style).into_iter().map(sentence).join(" ")
}

/// The chance that it kills you by itself, in words. Other harm may come with it, so nothing is
/// said that would read as safe.
fn risk(amount: Amount, situation: &Situation, style: Style) -> Option<String> {
    let worth_saying =
        |chance: &Chance| chance.yes >= markup::DEADLY || style == Style::Full && chance.possible();
    let chance = amount.fatal(situation).filter(worth_saying)?;
    let often = style.percent(chance).often(|figure| markup::death(figure, chance));
    let alone = if style == Style::Full { " by itself" } else { "" };
    Some(format!("at your {} HP, fatal{alone} {often}", situation.player.hp?))
}

fn mention(amount: Amount, situation: &Situation) -> String {
    match risk(amount, situation, Style::Brief) {
        Some(risk) => format!("{} ({risk})", amount.brief(situation)),
        None => amount.brief(situation),
    }
}

fn describe(amount: Amount, situation: &Situation) -> String {
    let rolled = amount.rolled(situation);
    let dice = rolled.dice.map(|dice| {
        let change = rolled.change.map(|change| format!(" {change}")).unwrap_or_default();
        format!("{dice}{change}, mean {}", format::mean(&amount.measure(situation)))
    });
    let open = amount.modifier(situation).filter(|&switch| situation.player.open.contains(switch));
    let change = match open {
        None if amount == Amount::HeroBlastDamage && situation.player.role.is_none() => {
            Some("[less for Healers, Knights, Monks, Priests and Wizards](#role)".into())
        }
        None => None,
        Some(Switch::MagicMirror) => Some("double for a Knight with the Magic Mirror".into()),
        Some(switch) => Some(format!("{} applies", switch.choice().label())),
    };
    let asides = [dice, change, risk(amount, situation, Style::Full)].into_iter().flatten().collect_vec();
    match asides.is_empty() {
        true => amount.extent(situation),
        false => format!("{} ({})", amount.extent(situation), asides.join("; ")),
    }
}

impl Word {
    /// `None` if this wand has no such word.
    fn fill(self, situation: &Situation) -> Option<String> {
        let Situation { version, wand, player, .. } = *situation;
        Some(match self {
            Self::Wand => wand.to_string(),
            Self::Slug => wand.slug().into(),
            Self::Bolt => situation.zap(None).ray_name(),
            Self::Explosion => match wand {
                Wand::Fire => "fireball".into(),
                Wand::Cold | Wand::Lightning => format!("ball of {wand}"),
                Wand::Death => "death field".into(),
                _ => "magical blast".into(),
            },
            Self::Resistance => format::words(Property::against(wand)?.into()),
            Self::Engraved => {
                let setting = Setting { blind: situation.has(Switch::Blind), bare: true };
                engrave::message(wand, version, setting)?.to_string()
            }
            Self::Charges => format::plural(player.charges, "charge"),
            Self::HeroLosses => losses(situation, Owner::Hero)?,
            Self::MonsterLosses => losses(situation, Owner::Monster)?,
            Self::Looks => Look::all(version).count().to_string(),
            Self::Forms => Species::polymorph_forms(version).count().to_string(),
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Hero,
    Monster,
}

/// The chance that each carried item is destroyed, as a sentence.
fn losses(situation: &Situation, owner: Owner) -> Option<String> {
    let (source, damage) = match situation.target {
        WandTarget::Yourself => (Source::Direct, Amount::SelfDamage),
        WandTarget::Break => (Source::Direct, Amount::BlastDamage),
        _ => (Source::Ray, Amount::RayDamage),
    };
    let is_guarded = owner == Owner::Hero && situation.has(Switch::WornResistance);
    let hit = Hit {
        version: situation.version,
        damage_type: DamageType::of_ray(situation.wand)?,
        source,
        damage: &damage.base(situation)?.dist,
        stacks: if owner == Owner::Hero { situation.player.stacks } else { 1 },
        spared: if is_guarded { WORN_PROTECTS } else { Chance::NEVER },
    };
    let unknown_stacks = hit.version >= Version::V500 && owner == Owner::Monster;
    let armour_may_burn = source == Source::Ray && hit.damage_type == DamageType::Fire;
    let at_most = if unknown_stacks || armour_may_burn { ", at most" } else { "" };
    let each = hit.losses().map(|(class, chance)| format!("each {class} {}", percent(chance)));
    Some(format!("Carried items are destroyed{at_most}: {}.", format::list(each, "and")))
}

impl Statistic {
    pub fn of(self, wand: Wand, version: Version) -> String {
        let aimed = charges::asks_direction(wand, version).possible();
        match self {
            Self::Share => percent(Place::Dungeon.chance_of(wand, version)).to_string(),
            Self::Fresh => format::bounds(&charges::fresh(wand, version, aimed)),
            Self::Full => format::bounds(&charges::full(wand, version, aimed)),
            Self::Die => format!("d{}", charges::blast(wand, 1).sides),
        }
    }
}
