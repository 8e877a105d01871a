//! What to do with a wand that shows `(1:0)`: recharge it, wrest it or break it.

use crate::answer::{Answer, Block, Error, Figure, Item, Tone, Work, markup};
use crate::nethack::counts::{self, Counts, CountsSyntax};
use crate::nethack::spoiler::amount::Amount;
use crate::nethack::spoiler::inputs::CHARGES;
use crate::nethack::spoiler::situation::{Player, Situation};
use crate::nethack::spoiler::switch::Switch;
use crate::nethack::spoiler::target::{TARGET, WandTarget};
use crate::nethack::tools::recharge;
use crate::param::{Param, Target};
use crate::text::format::{self, whole_percent};
use zapwise_odds::{Chance, Dist};
use zapwise_rules::budget;
use zapwise_rules::nethack::charges::{CANCELLED, Recharge};
use zapwise_rules::nethack::explosion::{ExplosionKey, Holder};
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::{Property, Version, breaking, wrest};

pub const COUNTS: Param<CountsSyntax> = Param::new("counts", "This wand is", CountsSyntax)
    .help("As the game shows it: (1:3) for 3 charges after one recharge.")
    .describes(&["wand"]);
pub const EMPTY: Counts = Counts { recharged: Some(0), charges: 0 };

/// A blessed recharge of the wand as it is.
struct RechargeOdds {
    explodes: Chance,
    /// The charges that it has if it does not.
    after: Dist,
    /// That the explosion kills you, if your hit points settle that.
    kills: Option<Chance>,
}

impl RechargeOdds {
    fn new(
        &Situation { version, wand, player, .. }: &Situation,
        counts: Counts,
        work: &mut Work,
    ) -> Result<Self, Error> {
        let recharge = Recharge {
            version,
            wand,
            charges: counts.charges,
            recharged: counts.recharged.unwrap_or(0),
            wand_status: Beatitude::Uncursed,
            scroll: Beatitude::Blessed,
        };
        // In 3.4.3 the blast goes by your maximum hit points, which are not known.
        let hp = player.hp.filter(|_| version > Version::V343);
        let halves = player.on.contains(Switch::HalfPhysicalDamage);
        let properties = halves.then_some(Property::HalfPhysicalDamage).into_iter().collect();
        let holder = Holder { hp: hp.unwrap_or(1), max_hp: hp.unwrap_or(1), properties };
        let recharging = recharge::prepare(recharge, holder, work)?;
        let odds = work.measure(&recharging, budget::STANDARD)?;
        Ok(Self {
            explodes: odds.chance(ExplosionKey::Exploded),
            after: recharge.charges_if_whole(),
            kills: hp.map(|_| odds.chance(ExplosionKey::HeroKilled)),
        })
    }

    fn is_risky(&self) -> bool {
        self.explodes.yes >= recharge::RISKY || self.kills.is_some_and(|kills| kills.yes >= markup::DEADLY)
    }

    fn row(&self, counts: Counts) -> Item {
        let target = Target::page("recharge")
            .set(&counts::CHARGES, &counts)
            .set(&recharge::SCROLL, &Beatitude::Blessed);
        let danger = match self.kills {
            _ if !self.explodes.possible() => String::new(),
            Some(kills) if kills.possible() => format!(" That kills you {}.", markup::deaths(kills)),
            Some(_) => " That hurts you.".into(),
            None => " That can kill you.".into(),
        };
        if self.explodes.certain() {
            return row(
                "Recharge it",
                "explodes",
                Tone::Hurt,
                format!("It always does.{danger}"),
                Some(target),
            );
        }
        let gain = self.after.mean() - f64::from(counts.charges.max(0));
        let risk = match self.explodes.possible() {
            true => format!("It explodes {}.", whole_percent(self.explodes).often(|figure| figure)),
            false if counts.recharged.is_none() => {
                "It cannot explode, unless it was recharged before.".into()
            }
            false => "It cannot explode.".into(),
        };
        let detail = format!("Blessed scroll: {}. {risk}{danger}", format::extent(&self.after));
        let tone = if self.is_risky() { Tone::Hurt } else { Tone::Win };
        row(
            "Recharge it",
            format!("+{}", format::plural(gain.round() as i32, "charge")),
            tone,
            detail,
            Some(target),
        )
    }
}

fn row(
    title: &str,
    figure: impl std::fmt::Display,
    tone: Tone,
    detail: String,
    target: Option<Target>,
) -> Item {
    Item {
        title: title.into(),
        detail: detail.into(),
        figure: Some(Figure::text("", figure, tone)),
        target,
        ..Item::default()
    }
}

fn wresting(counts: Counts) -> Item {
    let (figure, detail) = match counts.charges {
        CANCELLED => ("never".into(), "Cancelled, it only turns to dust."),
        0 => (format!("about {} tries", wrest::ONE_IN), "One last zap, then dust."),
        _ => ("not yet".into(), "Only an empty wand can be wrested."),
    };
    row("Wrest it", figure, Tone::Neutral, detail.into(), Some(Target::page("wrest")))
}

fn breaking(situation: &Situation, counts: Counts) -> Item {
    let page = Target::here().set(&TARGET, &WandTarget::Break);
    let nothing = |detail: String| row("Break it", "nothing", Tone::Neutral, detail, Some(page.clone()));
    if !breaking::explodes(situation.wand) {
        return nothing("This wand has no blast.".into());
    }
    if counts.charges == 0 && situation.version > Version::V343 {
        return nothing(format!("It still blows up 1 time in {}.", wrest::ONE_IN));
    }
    if counts.charges <= 0 {
        return nothing("Without charges it has no blast.".into());
    }
    let player = Player { charges: counts.charges, ..situation.player };
    let broken = Situation { target: WandTarget::Break, player, ..*situation };
    let risk = Amount::HeroBlastDamage
        .fatal(&broken)
        .filter(|chance| chance.possible())
        .map(|chance| format!(" Unless you resist, it kills you {}.", markup::deaths(chance)));
    let detail = format!("To those beside you. You are caught in it too.{}", risk.unwrap_or_default());
    let target = page.set(&CHARGES, &counts.charges.min(CHARGES.syntax.max));
    row("Break it", Amount::BlastDamage.extent(&broken), Tone::Hurt, detail, Some(target))
}

/// Adds the panel, with the best course first.
pub fn add(answer: &mut Answer, situation: &Situation, counts: Counts, work: &mut Work) -> Result<(), Error> {
    let odds = RechargeOdds::new(situation, counts, work)?;
    let recharge = odds.row(counts);
    let mut rows = match counts.charges {
        1.. => {
            let left = format::plural(counts.charges, "charge");
            let keep = row(
                "Use it up first",
                left,
                Tone::Win,
                "A recharge gains most on an empty wand.".into(),
                None,
            );
            vec![keep, recharge, wresting(counts)]
        }
        0 if odds.is_risky() => vec![wresting(counts), recharge],
        _ => vec![recharge, wresting(counts)],
    };
    // A cancelled wand cannot be wrested, so if recharging it is risky, nothing is advised.
    rows[0].best = counts.charges != CANCELLED || !odds.is_risky();
    rows.push(breaking(situation, counts));
    answer.section(COUNTS.label).panel(&COUNTS).add(Block::Rows(rows));
    Ok(())
}
