//! The size of the mana pool.

use crate::answer::{Answer, Block, Error, Figure, Line, Plot, Spread, Tone, Work, markup};
use crate::gnollhack::caster::CasterInput;
use crate::gnollhack::choices::words;
use crate::gnollhack::params::{GAMES, INT, MAX_MANA, ROLE, WEARING, WIS};
use crate::link::{Logic, Reader, Tool};
use crate::param::{One, Param, Target};
use crate::text::format;
use zapwise_odds::{Dist, Measure, Shape};
use zapwise_rules::gnollhack::mana::{self, Growth, ManaKey};
use zapwise_rules::gnollhack::{Attribute, Caster, MAX_XL, Race};

const RACE: Param<One<Race>> = Param::one("race", "Race").character();

pub static TOOL: Tool = Tool {
    slug: "mana",
    name: "Mana",
    title: "Your mana pool",
    summary: "Maximum mana by role, race, level, Intelligence, Wisdom and items.",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

struct Input {
    race: Race,
    who: CasterInput,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let mut who = CasterInput::default();
    who.caster.role = link.or_default(&ROLE);
    let race = link.or_default(&RACE);
    who.read_xl(link);
    who.read_attribute(link, Attribute::Intelligence, &INT);
    who.read_attribute(link, Attribute::Wisdom, &WIS);
    who.caster.outfit = link.or_default(&WEARING);
    Some(Input { race, who })
}

fn answer(Input { race, who }: &Input, work: &mut Work) -> Result<Answer, Error> {
    let caster = &who.caster;
    let growth = Growth::new(caster.role, *race);
    let rolled = growth.rolled(caster.xl);
    let mut answer =
        super::one_roll(ManaKey::MaxMana, rolled.map(|rolled| mana::pool(caster, rolled)), work)?;

    let median_of = |caster: &Caster| {
        let median = Measure::new((), Shape::Whole, &growth.rolled(caster.xl)).quantile(0.5);
        mana::pool(caster, median)
    };
    let unknowns = [
        who.unknown_xl(),
        who.unknown_attribute(Attribute::Intelligence),
        who.unknown_attribute(Attribute::Wisdom),
    ];
    let at_end =
        |end: &CasterInput, usual: &i32| Ok(Some(median_of(&end.caster)).filter(|median| median != usual));
    let spread = Spread::over(who, median_of(caster), unknowns, at_end, |&median| median.into())?;
    let median = spread.usual;
    let hero = format!("{} {}", words(*race), words(caster.role));
    answer.title = format!("The mana of {}", format::a(&hero)).into();
    if let Some(open) = spread.open.first() {
        let (least, most) = spread.extent(|&median| median);
        let range = format::range(least, most);
        answer.decide(
            format!("Give your {}", open.noun),
            [Figure::text("Maximum mana", &range, Tone::Neutral)],
        );
        answer.say(format!(
            "{} has {} mana, depending on your {}.",
            format::capital(format::a(&hero)),
            markup::strong(range),
            spread.open_inputs()
        ));
    } else {
        let max = answer.odds.get(&*ManaKey::MaxMana.to_string());
        let usual = format::range(max.quantile(0.05), max.quantile(0.95));
        let figures = [
            Figure::text("Usually", &usual, Tone::Win).note("nine times in ten"),
            Figure::text("Possible", format::range(max.min(), max.max()), Tone::Neutral),
        ];
        answer.decide(format!("Expect {median} mana"), figures);
        answer.say(format!(
            "A level {} {hero} has about {} mana: {usual} nine times in ten.",
            caster.xl,
            markup::strong(median)
        ));
    }
    answer.assume(&RACE, format!("{} race", words(*race)));
    if !caster.role_matters() {
        answer.assume(&ROLE, format!("the {} role", words(caster.role)));
    }
    who.assume_xl(&mut answer);
    who.assume_attribute(&mut answer, Attribute::Intelligence);
    who.assume_attribute(&mut answer, Attribute::Wisdom);
    who.assume_outfit(&mut answer);
    answer.offer("How fast it refills", Target::page("regen").set(&MAX_MANA, &median));
    answer.note("Other gains and drains are not counted.");
    answer.chart(ManaKey::MaxMana, "Maximum mana");
    spread.ask(&mut answer);
    explain(&mut answer, caster, &growth, &rolled);
    answer.section("By level").add(Block::Plot(plot(caster, &growth)));
    Ok(answer)
}

fn explain(answer: &mut Answer, caster: &Caster, growth: &Growth, rolled: &Dist) {
    answer.step("At the start", "rolled for role and race", format::extent(&growth.start));
    answer.step("Each later level", "rolled for role and race", format::extent(&growth.gain));
    let from_attributes = mana::from_attributes(caster);
    let working = format!(
        "((2 × {} + {}) / 3 − 1) × ({} + 3) / 6, rounded down",
        caster.score(Attribute::Intelligence),
        caster.score(Attribute::Wisdom),
        caster.xl
    );
    answer.step("Intelligence and Wisdom", working, from_attributes);
    let [least, most] =
        [rolled.min(), rolled.max()].map(|rolled| mana::from_items(caster, rolled + from_attributes));
    if most != 0 {
        answer.step(
            "Items",
            "each adds its points, or its percentage of the above",
            format::range(least, most),
        );
    }
    answer.cite("exper.c:newpw, enmaxadjustment");
}

fn plot(caster: &Caster, growth: &Growth) -> Plot {
    let line = |name: &str, roll: fn(&Dist) -> f64| {
        Line::new(name, 1..=MAX_XL, |xl| {
            let rolled = roll(&growth.start) + roll(&growth.gain) * f64::from(xl - 1);
            mana::pool(&Caster { xl, ..caster.clone() }, rolled.round() as i32).into()
        })
    };
    let lines = vec![
        line("most", |roll| roll.max().into()),
        line("average", Dist::mean),
        line("least", |roll| roll.min().into()),
    ];
    Plot { x_label: "Level".into(), y_label: "Maximum mana".into(), lines, here: Some(caster.xl) }
}
