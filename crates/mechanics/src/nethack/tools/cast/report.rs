use super::changes::{self, Plan};
use super::costs::{self, Tries};
use super::input::Input;
use super::working;
use crate::answer::{Answer, Block, ChanceRange, Detail, Error, Figure, Item, Spread, Tone, Work, markup};
use crate::nethack::caster::SKILL;
use crate::nethack::params::spell_page;
use crate::nethack::subject;
use crate::text::format::capital;
use strum::Display;
use zapwise_odds::{Key, Shape};
use zapwise_rules::budget;
use zapwise_rules::nethack::Property;
use zapwise_rules::nethack::attempt::CastKey;
use zapwise_rules::nethack::casting::Caster;

/// A failure rate up to this needs no remedy.
const RELIABLE: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
enum MenuKey {
    SuccessPercent,
}

impl Key for MenuKey {}

pub fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let spell = input.spell;
    let casters = input.hero.casters(spell.school);
    let attempt = input.attempt(casters.usual);
    let usual = work.measure(&attempt, budget::STANDARD)?;
    let mut answer = Answer::default();
    answer.state(MenuKey::SuccessPercent, Shape::Whole, casters.usual.cast(spell).percent);
    usual.measures.iter().for_each(|measure| answer.add_measure(measure.clone()));
    if work.detail == Detail::Measures {
        return Ok(answer);
    }
    // Only the extremes of success and of hunger can widen a range.
    let success = |caster: &Caster| caster.cast(spell).percent;
    let hunger = |caster: &Caster| caster.hunger(spell, spell.energy());
    let solve = |&&caster: &&Caster| work.measure(&input.attempt(caster), budget::STANDARD);
    let tries = casters.extremes(&[&success, &hunger]).try_map_ends(usual, solve)?;

    subject::spell(&mut answer, spell);
    answer.title = format!("Casting {spell}").into();
    let plans = changes::plans(input, &casters);
    let now = Plan::new(Vec::new(), spell, &casters);
    match attempt.obstacle() {
        Some(obstacle) => costs::refuse(input, obstacle, &tries, &mut answer),
        None => headline(input, &casters, &tries, &now, &plans, &mut answer),
    }
    answer.offer("What it does", spell_page(spell));
    list(&casters, &plans, &mut answer);
    input.hero.assume(&mut answer);
    answer.assume(&SKILL, format!("{} in {} spells", casters.usual.skill, spell.school));
    working::explain(&casters.usual, spell, &mut answer);
    costs::explain(input, &casters, &mut answer);
    let (least, most) = tries.extent(|odds| odds.get(CastKey::NutritionUsed).max());
    if least < most || (now.fail.varies() && attempt.obstacle().is_none()) {
        casters.ask(&mut answer);
    }
    working::menu(&input.hero, &casters, &mut answer);
    answer.watch(attempt, work);
    Ok(answer)
}

/// Whether a spell fails seldom enough, however the open inputs turn out.
fn is_reliable(fail: ChanceRange) -> bool {
    fail.high.yes <= RELIABLE + f64::EPSILON
}

/// The fewest changes that make the spell reliable, or else those that do the most.
fn advised(plans: &[Plan]) -> Option<&Plan> {
    let enough = plans.iter().filter(|plan| is_reliable(plan.fail));
    enough.min_by_key(|plan| plan.changes.len()).or(plans.first())
}

fn headline(
    input: &Input,
    casters: &Spread<Caster>,
    tries: &Tries,
    now: &Plan,
    plans: &[Plan],
    answer: &mut Answer,
) {
    let spell = input.spell;
    let fail = now.fail;
    // With the Amulet, a try can also run out of energy.
    let comes_to_nothing = tries.range(|odds| odds.chance(CastKey::Cast).opposite());
    let is_drained = !comes_to_nothing.rounds_like(fail);
    let wanted = casters.open.first().filter(|_| fail.varies() && !is_reliable(fail));
    let omitted = input.hero.omitted_skills(&[spell.school]).filter(|_| fail.high.possible());
    let remedy = advised(plans).filter(|_| wanted.is_none() && omitted.is_none() && !is_reliable(fail));
    let decision = match (wanted, remedy) {
        (Some(open), _) => format!("Give your {}", open.noun),
        (None, _) if omitted.is_some() && !is_reliable(fail) => "Give your skill".into(),
        (None, Some(plan)) => plan.order(),
        (None, None) if is_drained && !is_reliable(comes_to_nothing) => "Wait for energy".into(),
        (None, None) if is_reliable(fail) => format!("Cast {}", markup::tinted(spell, answer.element)),
        (None, None) if fail.low.certain() => "Do not cast it".into(),
        (None, None) => "Cast only when safe".into(),
    };
    let after =
        remedy.map(|plan| Figure::chance("It would fail", plan.fail, Tone::Neutral).note("after that"));
    let fails = Figure::chance("It fails", comes_to_nothing, Tone::Hurt);
    answer.decide(
        decision,
        [fails, after.unwrap_or_else(|| costs::hunger(tries)), costs::energy(input, tries)],
    );
    answer.headline.caution = Some(match omitted {
        Some(omitted) => omitted.into(),
        None if input.properties.has(Property::Amulet) => costs::amulet(input).into(),
        None => "While you are confused, every cast fails.".into(),
    });
    if let Some(plan) = remedy {
        answer.offer("I did that", plan.target(casters.usual));
    }

    let rate = comes_to_nothing.whole();
    let rate = if is_reliable(comes_to_nothing) { markup::good(rate) } else { markup::bad(rate) };
    answer.say(format!("{} fails {rate} of the time{}.", capital(spell), casters.depending(&[fail])));
    match remedy {
        Some(plan) => {
            answer.say(format!("If you {}, it fails {}.", plan.phrase(), markup::strong(plan.fail.whole())))
        }
        None if plans.is_empty() && fail.low.certain() => {
            answer.say("No change of armour or one more skill level helps yet.")
        }
        None => answer.say(costs::sentence(tries)),
    }
}

fn list(casters: &Spread<Caster>, plans: &[Plan], answer: &mut Answer) {
    let best = advised(plans).map(|plan| &plan.changes);
    let row = |plan: &Plan| Item {
        title: capital(plan.phrase()).into(),
        figure: Some(Figure::chance("it fails", plan.fail, Tone::Hurt)),
        bar: vec![(Tone::Win, plan.fail.high.no), (Tone::Hurt, plan.fail.low.yes)],
        target: Some(plan.target(casters.usual)),
        best: Some(&plan.changes) == best,
        ..Item::default()
    };
    if !plans.is_empty() {
        let legend = vec![(Tone::Win, "It works".into()), (Tone::Hurt, "It fails".into())];
        answer
            .section("What would help")
            .add(Block::Legend(legend))
            .add(Block::Rows(plans.iter().map(row).collect()));
    }
}
