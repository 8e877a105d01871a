use super::input::{Input, MAX_HP, RECHARGED, SCROLL, Source};
use super::life;
use crate::answer::{Answer, Detail, Error, Work, markup};
use crate::nethack::counts::CHARGES;
use crate::nethack::tools::blast;
use crate::text::format::{self, percent};
use zapwise_odds::Chance;
use zapwise_rules::budget;
use zapwise_rules::nethack::charges::{self, RECHARGE_LIMIT, Recharge};
use zapwise_rules::nethack::explosion::{ExplosionKey, Recharging};
use zapwise_rules::nethack::generation::Status;
use zapwise_rules::nethack::{Version, Wand};

pub fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let recharge = &input.recharge();
    let recharging = Recharging::new(*recharge, input.holder());
    let mut odds = work.measure(&recharging, budget::STANDARD)?;
    let known_hp = input.hp.given().or(input.max_hp);
    if work.detail == Detail::Measures {
        // Without the hero's hit points, harm is no ground for saying that versions differ.
        let is_harm = |key| matches!(key, ExplosionKey::HeroDamage | ExplosionKey::HeroKilled);
        odds.measures.retain(|measure| known_hp.is_some() || !is_harm(measure.name));
        return Ok(Answer::measured(&odds));
    }
    let mut answer = Answer::measured(&odds);
    let exploded = odds.chance(ExplosionKey::Exploded);
    verdict(recharge, exploded, &mut answer);
    answer.assume(&CHARGES, format::plural(recharge.charges, "charge"));
    if input.counts.recharged.is_none() {
        answer.assume(&RECHARGED, format::plural(recharge.recharged, "earlier recharge"));
    }
    if !input.recharged.is_given() {
        answer.ask_for(&RECHARGED);
        if !exploded.possible() {
            answer.say("One that was [recharged before](#recharged) can.");
        }
    }
    let source = if input.source == Source::Scroll { "scroll" } else { "Express Card" };
    answer.assume(&SCROLL, format::a(&format!("{} {source}", input.blessing)));
    answer.chart(ExplosionKey::Charges, "Charges afterwards (0 if it explodes)");
    if exploded.possible() {
        let by_max_hp = recharge.version == Version::V343;
        let amount = match by_max_hp && known_hp.is_none() {
            true => "up to two thirds of your maximum HP".into(),
            false => format!("{} damage", format::extent(recharging.blast())),
        };
        blast::warn(&mut answer, &odds, &amount, known_hp);
        if by_max_hp && known_hp.is_some() {
            answer.assume(&MAX_HP, format!("a maximum of {}", input.holder().max_hp));
            if input.max_hp.is_none() {
                answer.ask_for(&MAX_HP);
                answer.say("That is at full health: if you are wounded, [give your maximum](#hero-max-hp).");
            }
        }
    }
    life::advise(input, &mut answer);
    explain(recharge, exploded, &mut answer);
    answer.watch(recharging, work);
    Ok(answer)
}

fn verdict(recharge: &Recharge, exploded: Chance, answer: &mut Answer) {
    let wand = format!("your ({}:{}) wand of {}", recharge.recharged, recharge.charges, recharge.wand);
    if exploded.certain() {
        return answer.say(format!("{}: {wand} always explodes.", markup::bad("Do not recharge")));
    }
    let after = recharge.charges_if_whole();
    let gain = match after.min() < after.max() {
        true => {
            format!("{} charges ({} on average)", format::extent(&after), format::decimal(after.mean(), 1))
        }
        false => format::plural(after.min(), "charge"),
    };
    let risk = match exploded.possible() {
        true => format!("but it explodes {}", percent(exploded).often(markup::bad)),
        false => "and it cannot explode".into(),
    };
    answer.say(format!("Recharging {wand} leaves {gain}, {risk}."));
}

fn explain(recharge: &Recharge, exploded: Chance, answer: &mut Answer) {
    let Recharge { wand, version, recharged, scroll, .. } = *recharge;
    let wear = match wand {
        Wand::Wishing => "always, after one recharge".into(),
        _ => format!("{recharged}³ / {RECHARGE_LIMIT}³"),
    };
    answer.step("Explodes from wear", wear, percent(recharge.wears_out()));
    let aims = charges::asks_direction(wand, version);
    for (aimed, share) in [(true, aims), (false, aims.opposite())] {
        if share.possible() && scroll != Status::Cursed {
            let full = charges::full(wand, version, aimed);
            let label = if share.certain() { "New charges" } else { "New charges, in half of games" };
            let roll = if scroll == Status::Blessed { "" } else { "1 up to a roll of " };
            let range = format::range(*full.start(), *full.end());
            answer.step(label, format!("{roll}{range}; one more than now if that is no gain"), "");
        }
    }
    if exploded.possible() {
        let working = match version {
            Version::V343 => "1 to 2 × (maximum HP + 1) / 3".into(),
            _ => format!("a d{} for each charge, held or being added", charges::blast(wand, 0).sides),
        };
        answer.step("Blast", working, "");
    }
    answer.cite("read.c:recharge, wand_explode");
}
