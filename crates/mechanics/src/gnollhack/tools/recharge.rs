//! Reading a scroll of charging on a wand.

use crate::answer::markup::DEADLY;
use crate::answer::{Answer, Error, Figure, Spread, Table, Tone, Work, markup};
use crate::gnollhack::choices::words;
use crate::gnollhack::facts;
use crate::gnollhack::params::{self, CHARGES, DEFENCES, DIFFICULTY, GAMES, HERO_HP, WAND, WAND_STATUS};
use crate::gnollhack::wording::{ask_for_hit_points, kills_you};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Decisive, Number, One, Param};
use crate::text::format::{self, percent};
use zapwise_odds::Odds;
use zapwise_rules::budget;
use zapwise_rules::gnollhack::recharge::{MAX_RECHARGES, Recharge, RechargeKey, Recharging};
use zapwise_rules::gnollhack::{Beatitude, Defence, Difficulty, Element, Wand};

const RECHARGED: Param<Number> = Param::number("recharged", "Times recharged", 0, MAX_RECHARGES)
    .describes(&["wand"])
    .help("The first number of (1:0), once the wand is identified.");
pub const SCROLL: Param<One<Beatitude>> = Param::one("scroll", "The scroll is");

pub static TOOL: Tool = Tool {
    slug: "recharge",
    name: "Recharge",
    title: "Recharge a wand",
    summary: "The charges that a scroll of charging gives, and the chance that the wand explodes.",
    example: "wand=fire",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

struct Input {
    recharge: Recharge,
    difficulty: Decisive<Difficulty>,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let wand = link.required(&WAND);
    let charges = link.or(&CHARGES, 0);
    let recharged = link.or(&RECHARGED, 0);
    let scroll = link.or_default(&SCROLL);
    let wand_status = link.or_default(&WAND_STATUS);
    let difficulty = params::difficulty(link);
    let defences = link.or_default(&DEFENCES).into_iter().collect();
    let hero_hp = link.optional(&HERO_HP);
    link.show_if(scroll == Beatitude::Cursed, &[&WAND_STATUS]);
    link.show_if(recharged > 0 || wand == Some(Wand::Wishing), &[&DIFFICULTY, &DEFENCES, &HERO_HP]);
    link.show_choices_if(&DEFENCES, |defence: Defence| defence.is_against(Element::Magic));
    let recharge = Recharge {
        wand: wand?,
        charges,
        recharged,
        scroll,
        wand_status,
        difficulty: difficulty.value(),
        defences,
        hero_hp,
    };
    Some(Input { recharge, difficulty })
}

fn prepare(recharge: &Recharge, work: &mut Work) -> Result<Recharging, Error> {
    work.spend(recharge.setup_work())?;
    Ok(recharge.prepare())
}

pub fn solve(recharge: &Recharge, work: &mut Work) -> Result<Odds<RechargeKey>, Error> {
    let recharging = prepare(recharge, work)?;
    Ok(work.measure(&recharging, budget::STANDARD)?)
}

/// The fewest and the most charges of a wand that survives, if one can.
pub fn charges_after(recharge: &Recharge, odds: &Odds<RechargeKey>) -> Option<(i32, i32)> {
    let charges = odds.get(RechargeKey::Charges).dist();
    // An exploded wand counts as 0, which only a cursed scroll gives otherwise.
    let survives = !odds.chance(RechargeKey::Exploded).certain();
    survives.then(|| match recharge.scroll {
        Beatitude::Cursed => (charges.max(), charges.max()),
        Beatitude::Uncursed | Beatitude::Blessed => (charges.at_least(1).min(), charges.max()),
    })
}

fn answer(&Input { recharge, difficulty }: &Input, work: &mut Work) -> Result<Answer, Error> {
    let recharging = prepare(&recharge, work)?;
    let odds = work.measure(&recharging, budget::STANDARD)?;
    let explodes = odds.chance(RechargeKey::Exploded);
    let mut answer = Answer::measured(&odds);
    answer.watch(recharging, work);
    answer.title = format!("Recharging a {}", facts::wand_name(recharge.wand)).into();
    facts::about_wand(&mut answer, recharge.wand, format!("({}:{})", recharge.recharged, recharge.charges));

    let spread = params::over_difficulty(difficulty, odds, |difficulty| {
        solve(&Recharge { difficulty, ..recharge }, work)
    })?;
    headline(&mut answer, &recharge, &spread);
    assume(&mut answer, &recharge, explodes.possible());
    explain(&mut answer, &recharge);
    answer.chart(RechargeKey::Charges, "Charges afterwards");
    answer.chart_hero_damage(RechargeKey::HeroDamage, recharge.hero_hp);
    spread.ask(&mut answer);
    Ok(answer)
}

fn headline(answer: &mut Answer, recharge: &Recharge, spread: &Spread<Odds<RechargeKey>>) {
    let explodes = spread.usual.chance(RechargeKey::Exploded);
    let killed = spread.range(|odds| odds.chance(RechargeKey::HeroKilled));
    let (_, most_damage) = spread.extent(|odds| odds.get(RechargeKey::HeroDamage).max());
    let after = charges_after(recharge, &spread.usual);
    let may_kill = most_damage > 0 && recharge.hero_hp.is_none();
    let decision = if recharge.scroll == Beatitude::Cursed {
        "Uncurse the scroll first"
    } else if killed.high.yes >= DEADLY || explodes.yes >= 0.5 {
        "Do not risk it"
    } else if may_kill && explodes.yes >= DEADLY {
        "Check your hit points"
    } else if recharge.charges > 0 {
        "Use it up first"
    } else {
        "Recharge it"
    };
    let figures = [
        after.map(|(least, most)| Figure::text("Charges after", format::range(least, most), Tone::Win)),
        Some(Figure::chance("It explodes", explodes, Tone::Hurt)),
        (explodes.possible() && !may_kill).then(|| Figure::chance("You die", killed, Tone::Death)),
    ];
    answer.decide(decision, figures.into_iter().flatten());

    let wand = facts::wand_name(recharge.wand);
    let scroll = format::capital(format::a(&words(recharge.scroll)));
    answer.say(match after {
        Some((least, most)) => {
            let noun = if most == 1 { "charge" } else { "charges" };
            format!(
                "{scroll} scroll leaves your {wand} with {} {noun}.",
                markup::strong(format::range(least, most))
            )
        }
        None => format!("{scroll} scroll {} your {wand}.", markup::bad("destroys")),
    });
    let and_kills = killed.high.possible().then(|| format!(", and {}", kills_you(killed, spread)));
    answer.say(match explodes.possible() {
        true => format!(
            "It explodes {}{}.",
            format::whole_percent(explodes).often(markup::bad),
            and_kills.unwrap_or_default()
        ),
        false => "It cannot explode.".into(),
    });
    if may_kill {
        ask_for_hit_points(answer, most_damage);
    }
}

fn assume(answer: &mut Answer, recharge: &Recharge, can_explode: bool) {
    answer.assume(
        &CHARGES,
        if recharge.charges < 0 {
            "it is cancelled".into()
        } else {
            format::plural(recharge.charges, "charge")
        },
    );
    answer.assume(
        &RECHARGED,
        match recharge.recharged {
            0 => "it was never recharged".into(),
            times => format!("it was recharged {}", format::plural(times, "time")),
        },
    );
    answer.assume(&SCROLL, format!("the scroll is {}", words(recharge.scroll)));
    if recharge.scroll == Beatitude::Cursed {
        answer.assume(&WAND_STATUS, format!("the wand is {}", words(recharge.wand_status)));
    }
    if can_explode {
        params::assume_difficulty(answer, recharge.difficulty);
    }
}

fn explain(answer: &mut Answer, recharge: &Recharge) {
    let facts = recharge.wand.facts();
    let wear = match recharge.wand {
        Wand::Wishing => "always after the first recharge; and whenever it would pass 3 charges".into(),
        _ => format!("{}³ / 343", recharge.recharged),
    };
    answer.step("It wears out", wear, percent(recharge.wears_out()));
    if recharge.scroll != Beatitude::Cursed {
        answer.step(
            "The scroll rolls",
            "the wand gets that many, or 1 more than it has",
            format::extent(&recharge.rolled_charges()),
        );
    }
    if recharge.wears_out().possible() {
        let dice = format!(
            "{} + d{} dice, at least 2, × the difficulty's factor",
            recharge.charges.max(0),
            facts.full
        );
        answer.step("The explosion", dice, format!("d{} each", facts.blast_die));
    }
    answer.cite("read.c:recharge, wand_explode");
    if recharge.wand != Wand::Wishing {
        let mut table = Table::new(["Recharged before", "It explodes"]);
        for recharged in 0..=MAX_RECHARGES {
            table.row([recharged.into(), Recharge { recharged, ..*recharge }.wears_out().into()]);
        }
        answer.section("Each time is riskier").table(table);
    }
}
