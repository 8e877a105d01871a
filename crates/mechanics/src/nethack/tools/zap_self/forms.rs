//! A self-zap of polymorph, followed into the new form: its hands and its armour.

use super::{Input, polymorph};
use crate::answer::{Answer, Block, Detail, Error, Figure, Icon, Item, Spread, Tone, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::params::{GAMES, HERO, monster_page};
use crate::nethack::tools::polymorph::forms::{group, hardest_first};
use crate::text::format::capital;
use zapwise_odds::{Chance, Odds};
use zapwise_rules::budget;
use zapwise_rules::nethack::fight::FightKey;
use zapwise_rules::nethack::polymorph::{SelfKey, SelfPolymorph};
use zapwise_rules::nethack::{Body, Property, Species, Suit, Version, Wand};

/// The forms that are offered to a hero with control.
const OFFERED: usize = 12;

pub static TOOL: Tool = Tool {
    slug: "polymorph-self",
    name: "Polymorph yourself",
    title: "Polymorph yourself",
    summary: "What you turn into, and the chance of losing your hands, your armour or your life.",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

fn read(link: &mut Reader<'_>) -> Option<Input> {
    super::read_hero(link, Some(Wand::Polymorph))
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let change = SelfPolymorph::new(input.self_zap()?);
    let odds = work.measure(&change, budget::STANDARD)?;
    let (mut answer, spread) = super::report(input, work)?;
    for measure in &odds.measures {
        if measure.name != SelfKey::HeroKilled {
            answer.add_measure(measure.clone());
        }
    }
    if work.detail == Detail::Measures {
        return Ok(answer);
    }
    answer.title = "Polymorphing yourself".into();
    let is_changed = polymorph::new_form(change.target(), &spread.usual).possible();
    match polymorph::safeguard(input) {
        _ if !is_changed => {}
        Some(Property::PolymorphControl) => offer(&change, &mut answer),
        Some(_) => answer.say("A dragon has no hands, and your armour becomes its skin."),
        None => list(&change, &spread, &mut answer),
    }
    answer.watch(change, work);
    Ok(answer)
}

/// Puts the losses of a random form into the headline, and lists the forms by what they cost.
fn list(change: &SelfPolymorph, spread: &Spread<Odds<FightKey>>, answer: &mut Answer) {
    let share = |test: &dyn Fn(Body) -> bool| {
        let among_forms = Chance::tally(change.species().iter().map(|form| (test(form.body), 1.0)));
        spread.range(|odds| polymorph::new_form(change.target(), odds).and(among_forms))
    };
    let bursts = share(&|body| body.suit == Suit::Destroyed);
    let handless = share(&|body| !body.hands);
    let keeps_cloak = change.target().zap().version >= Version::V500;
    let with_it = if keeps_cloak { "and any shirt" } else { "and any cloak or shirt" };
    answer.headline.figures.truncate(1);
    answer.headline.figures.extend([
        Figure::chance("Your suit bursts", bursts, Tone::Hurt).note(with_it),
        Figure::chance("You lose your hands", handless, Tone::Hurt),
    ]);
    answer.say(format!(
        "The form destroys your body armour {} of the time, and has no hands {}.",
        markup::bad(bursts.whole()),
        markup::bad(handless.whole())
    ));
    answer.assume(&HERO, "ordinary body armour");
    answer.cite("polyself.c:polyself, newman, break_armor");

    let groups = [
        ("Hands, and your suit fits", Tone::Win, Suit::Worn, true),
        ("Hands, but your suit falls off", Tone::Neutral, Suit::Dropped, true),
        ("Hands, but your suit bursts", Tone::Hurt, Suit::Destroyed, true),
        ("No hands, and your suit falls off", Tone::Hurt, Suit::Dropped, false),
        ("No hands, and your suit bursts", Tone::Hurt, Suit::Destroyed, false),
    ];
    let rows = groups.into_iter().filter_map(|(title, tone, suit, hands)| {
        let fits = |body: Body| body.suit == suit && body.hands == hands;
        group(title, change.species().iter().copied().filter(|form| fits(form.body)), share(&fits), tone)
    });
    answer.section("What you become").add(Block::Rows(rows.collect()));
}

fn offer(change: &SelfPolymorph, answer: &mut Answer) {
    let keeps_gear = |form: &&Species| form.body.hands && form.body.suit == Suit::Worn;
    let tile = |form: &Species| Item {
        icon: Some(Icon::Glyph(form.glyph)),
        title: capital(form.name).into(),
        target: Some(monster_page(form)),
        ..Item::default()
    };
    let forms = hardest_first(change.species().iter().copied().filter(keeps_gear));
    answer
        .section("Forms that keep your hands and suit")
        .summarise("The most difficult first")
        .add(Block::Tiles(forms.into_iter().take(OFFERED).map(tile).collect()));
}
