use super::changes::{self, Change, Plan};
use super::input::Input;
use super::working;
use crate::answer::{
    Action, Answer, Block, ChanceRange, Detail, Error, Figure, Icon, Item, Spread, Subject, Tone, Work,
    markup,
};
use crate::nethack::caster::{self, SKILL, WEARING};
use crate::nethack::params::{ROLE, XL};
use crate::param::{Choose, Element};
use crate::text::format::{self, capital};
use strum::{Display, VariantArray};
use zapwise_odds::{Key, Shape};
use zapwise_rules::nethack::casting::{Armour, Caster};
use zapwise_rules::nethack::{AttackSpell, Spell};

/// A failure rate up to this needs no remedy.
const RELIABLE: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
enum CastKey {
    SuccessPercent,
}

impl Key for CastKey {}

pub fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let spell = input.spell;
    let casters = input.casters();
    let mut answer = Answer::default();
    answer.state(CastKey::SuccessPercent, Shape::Whole, casters.usual.cast(spell).percent);
    if work.detail == Detail::Measures {
        return Ok(answer);
    }
    let plans = changes::plans(input, &casters);
    let now = Plan::new(Vec::new(), spell, &casters);
    headline(input, &casters, &now, &plans, &mut answer);
    if now.fail.varies() {
        casters.ask(&mut answer);
    }
    list(&casters, &plans, &mut answer);
    assume(input, &casters, &mut answer);
    working::explain(&casters.usual, spell, &mut answer);
    working::menu(input, &casters, &mut answer);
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

fn order(plan: &Plan) -> String {
    let only_takes_off = plan.changes.iter().all(|change| matches!(change, Change::TakeOff(_)));
    match plan.changes.as_slice() {
        [Change::TakeOff(armour)] => {
            let piece = match armour {
                Armour::MetalSuit => "suit",
                Armour::Robe => "robe",
                Armour::SmallShield | Armour::LargeShield => "shield",
                Armour::MetalHelmet => "helmet",
                Armour::MetalGloves => "gloves",
                Armour::MetalBoots => "boots",
            };
            format!("Take off the {piece}")
        }
        [_] => capital(plan.phrase()),
        several if only_takes_off => format!("Take off {} pieces", several.len()),
        several => format!("Make {} changes", several.len()),
    }
}

fn headline(input: &Input, casters: &Spread<Caster>, now: &Plan, plans: &[Plan], answer: &mut Answer) {
    let spell = input.spell;
    let fail = now.fail;
    answer.title = format!("Casting {spell}").into();
    answer.element = element(spell);
    answer.headline.subject = Some(Subject {
        icon: Some(Icon::Symbol('+', answer.element)),
        name: capital(spell),
        detail: format!("level {} {} spell", spell.level, spell.school),
    });

    let wanted = casters.open.first().filter(|_| fail.varies() && !is_reliable(fail));
    let remedy = advised(plans).filter(|_| wanted.is_none() && !is_reliable(fail));
    let decision = match (wanted, remedy) {
        (Some(open), _) => format!("Give your {}", open.noun),
        (None, Some(plan)) => order(plan),
        (None, None) if is_reliable(fail) => format!("Cast {}", markup::tinted(spell, answer.element)),
        (None, None) if fail.low.certain() => "Do not cast it".into(),
        (None, None) => "Cast only when safe".into(),
    };
    let energy = Figure::text("It costs", format!("{} Pw", spell.energy()), Tone::Neutral);
    let figures = [
        Some(Figure::chance("It fails", fail, Tone::Hurt)),
        remedy.map(|plan| Figure::chance("It would fail", plan.fail, Tone::Neutral).note("after that")),
        Some(energy.note(format!("{} if it fails", spell.energy_if_failed()))),
    ];
    answer.decide(decision, figures.into_iter().flatten());
    answer.headline.caution = Some("While you are confused, every cast fails.".into());
    answer
        .headline
        .actions
        .extend(remedy.map(|plan| Action { label: "I did that".into(), target: plan.target(casters.usual) }));

    let rate = if is_reliable(fail) { markup::good(fail.whole()) } else { markup::bad(fail.whole()) };
    answer.say(format!("{} fails {rate} of the time{}.", capital(spell), casters.depending(&[fail])));
    match remedy {
        Some(plan) => {
            answer.say(format!("If you {}, it fails {}.", plan.phrase(), markup::strong(plan.fail.whole())))
        }
        None if plans.is_empty() && fail.low.certain() => {
            answer.say("No change of armour or one more skill level helps yet.")
        }
        None => {}
    }
}

/// The colour of the wand that does the same, if there is one.
fn element(spell: Spell) -> Element {
    let attack =
        <AttackSpell as VariantArray>::VARIANTS.iter().find(|&&attack| attack.choice().slug == spell.slug);
    attack.and_then(|attack| attack.choice().symbol).map(|(_, element)| element).unwrap_or_default()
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

fn assume(input: &Input, casters: &Spread<Caster>, answer: &mut Answer) {
    let Caster { role, xl, attribute, skill, wearing, .. } = casters.usual;
    answer.assume(&ROLE, format::a(&capital(role)));
    answer.assume(&XL, format!("level {xl}"));
    answer.assume(caster::attribute_param(role), format!("{} {attribute}", role.attribute()));
    answer.assume(&SKILL, format!("{skill} in {} spells", input.spell.school));
    let worn = format::list(wearing.iter().map(changes::armour_name), "and");
    answer.assume(&WEARING, if wearing.is_empty() { "no metal armour or shield" } else { &worn });
}
