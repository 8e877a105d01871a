use super::input::{self, ITEMS, Input, KEEP, READS, SPREAD, STATUS, WANT, ZAPS};
use super::layouts::{self, Layout};
use super::working::{self, Swap};
use crate::answer::{
    Answer, Creature, Detail, Error, Figure, Icon, Projectile, Scene, Side, Spread, Subject, Tone, Unknown,
    Work, markup,
};
use crate::group::grouped;
use crate::nethack::params::{DEPTH, LUCK, monster_page};
use crate::param::{Element, Target};
use crate::text::format::{self, capital, plural, whole_percent};
use itertools::Itertools;
use strum::VariantArray;
use zapwise_odds::{Chance, CreatureId};
use zapwise_rules::nethack::Species;
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::object::{Class, Kind};
use zapwise_rules::nethack::polymorph::{
    self, BIG_STACK, FAINT_READS, Golem, Junk, PileKey, Piling, Polypile,
};
use zapwise_rules::{Square, budget};

/// From this depth on, every gem can be made.
const ALL_GEMS: i32 = 27;

pub fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let pile = &input.pile;
    if work.detail == Detail::Measures {
        return Ok(Answer::measured(&Layout::solve(pile.clone(), budget::PILE, work)?.odds));
    }
    // One big pile is the likeliest to need sampling, so an answer that cannot wait learns that first.
    let others = layouts::others(pile, work)?;
    let spread = over_depths(input, work)?;
    let own = &spread.usual;

    let mut answer = Answer::measured(&own.odds);
    answer.title = format!("Polymorphing {}", junk(pile)).into();
    answer.element = Element::Warp;
    answer.headline.subject = Some(Subject {
        icon: pile.junk().next().map(|junk| Icon::Glyph(input::glyph(junk.class()))),
        name: capital(junk(pile)),
        detail: format!("on {}", plural(own.squares() as i32, "square")),
    });
    headline(&spread, layouts::advised(own, &others), &mut answer);
    warn(own, &mut answer);
    advise(pile, &mut answer);
    assume(pile, &mut answer);
    answer.chart(PileKey::Wanted, "Items that you want");
    answer.chart(PileKey::Lost, "Items lost");
    spread.ask(&mut answer);
    layouts::list(own, &others, &mut answer);
    working::explain(own, &mut answer);
    working::likeliest(pile, &mut answer);
    answer.comparison.chances = Some(vec![(PileKey::Got.to_string(), "you get it".into())]);
    answer.opening = (pile.zaps > 1).then(|| "the first zap".into());
    answer.scene = Some(scene(pile));
    answer.watch(Piling::new(pile.clone()), work);
    Ok(answer)
}

fn over_depths(input: &Input, work: &mut Work) -> Result<Spread<Layout>, Error> {
    let usual = Layout::solve(input.pile.clone(), budget::PILE, work)?;
    let depth = Unknown::new(&DEPTH, "depth", input.depth, &[ALL_GEMS], |pile: &mut Polypile, depth| {
        pile.depth = depth.value();
    });
    let matters = input.pile.wanted.iter().any(|kind| kind.is_precious());
    let solve = |pile: &Polypile, _: &Layout| Layout::solve(pile.clone(), budget::PILE_ASIDE, work).map(Some);
    Spread::over_one(&input.pile, usual, depth.filter(|_| matters), solve)
}

/// "6 × unicorn horn", "9 random rings", or "9 items" if they differ.
fn junk(pile: &Polypile) -> String {
    let stacks = pile.stacks() as i32;
    match pile.junk().all_equal_value() {
        Ok(Junk::Kind(kind)) if stacks == 1 => kind.name.into(),
        Ok(Junk::Kind(kind)) => format!("{stacks} × {}", kind.name),
        Ok(Junk::Any(Class::Armour)) => format!("{} of armour", plural(stacks, "random piece")),
        Ok(Junk::Any(class)) => plural(stacks, &format!("random {class}")),
        Err(_) => plural(stacks, if pile.has_stacks() { "stack" } else { "item" }),
    }
}

fn names(kinds: &[&Kind], last_word: &str) -> String {
    format::first_few(kinds.iter().map(|kind| kind.name), last_word)
}

/// Why no zap at this junk makes a kind, if none does.
fn obstacle(kind: &Kind, pile: &Polypile) -> Option<&'static str> {
    let is_fixed =
        |junk| matches!(junk, Junk::Kind(junk) if polymorph::resists(junk, pile.version).certain());
    let made = polymorph::changes(kind.class, kind.magic, pile.version, ALL_GEMS);
    if !made.iter().any(|&(other, chance)| other == kind && chance > 0.0) {
        Some("Polymorph never makes")
    } else if pile.junk().all(|junk| junk.class() != kind.class) {
        Some("Each item stays in its class, so this junk cannot make")
    } else if pile.junk().all(|junk| junk.class() != kind.class || is_fixed(junk)) {
        Some("This junk always resists, so it cannot make")
    } else {
        None
    }
}

fn headline(spread: &Spread<Layout>, advised: &Layout, answer: &mut Answer) {
    let own = &spread.usual;
    let pile = &own.pile;
    let zaps = plural(pile.zaps, "zap");
    let got = spread.range(Layout::got);
    let lost = own.average(PileKey::Lost);
    let is_after_something = !pile.wanted.is_empty();
    let is_hopeless = !got.high.possible()
        && (!got.high.is_estimate() || pile.wanted.iter().all(|kind| obstacle(kind, pile).is_some()));
    let swap = Swap::of(pile).filter(Swap::is_decisive);
    let decision = match (swap, advised.squares()) {
        _ if !is_after_something => "Pick what you want".into(),
        _ if is_hopeless => "Save the charge".into(),
        (Some(swap), _) => format!("Use {} junk", swap.sort()),
        (None, squares) if squares == own.squares() => "Zap it as it is".into(),
        (None, squares) => {
            answer.offer("I did that", advised.target());
            format!("Use {}", plural(squares as i32, "square"))
        }
    };
    let got = if is_hopeless { Chance::NEVER.into() } else { got };
    let prize = Figure::chance("You get it", got, Tone::Win).note(format!("in {zaps}"));
    let figures = [
        Figure::text("You lose", &lost, Tone::Hurt).note("items, on average"),
        Figure::chance("A golem rises", own.golem(), Tone::Hurt),
    ];
    answer.decide(decision, is_after_something.then_some(prize).into_iter().chain(figures));
    if is_after_something {
        let wanted = capital(names(&pile.wanted, "or"));
        let chance = markup::good(got.whole());
        answer.say(format!("{wanted} turns up {chance} of the time in {zaps}{}.", spread.depending(&[got])));
    } else {
        answer.ask_for(&WANT);
    }
    let golem = match own.golem() {
        golem if golem == Chance::NEVER => "no golem can form".into(),
        golem => format!("a golem rises {}", whole_percent(golem).often(markup::bad)),
    };
    answer.say(format!("You lose {lost} items on average, and {golem}."));

    let barred = grouped(pile.wanted.iter().filter_map(|&kind| Some((obstacle(kind, pile)?, kind))));
    let sentences = barred.iter().map(|(reason, kinds)| format!("{reason} {}.", names(kinds, "or")));
    answer.headline.caution = (!barred.is_empty()).then(|| sentences.format(" ").to_string().into());
    if is_after_something && !is_hopeless && pile.zaps < ZAPS.syntax.max {
        let target = Target::here().set(&ZAPS, &(pile.zaps + 1));
        answer.offer("One more zap", target);
    }
}

fn warn(own: &Layout, answer: &mut Answer) {
    let pile = &own.pile;
    let risen = own.odds.get(PileKey::Golem);
    let golems = Golem::VARIANTS.iter().filter(|&&it| risen.chance_of(it).possible());
    let species = golems.filter_map(|&golem| Species::find(pile.version, golem.into()));
    if let Some(worst) = species.max_by_key(|species| species.difficulty) {
        let page = markup::link(format::a(worst.name), &monster_page(worst));
        answer.hazard(format!("A golem is hostile, and its attacks are not counted. At worst it is {page}."));
    }
    if pile.has(Class::Tool) {
        answer.hazard("Empty any bag or box first: its contents are lost.");
    }
    answer.hazard(
        "The beam also changes pets and monsters in its line, and angers a shopkeeper whose goods change.",
    );
}

/// What would give more, and what the new items are like.
fn advise(pile: &Polypile, answer: &mut Answer) {
    answer.notes.extend(Swap::of(pile).map(|swap| swap.sentence().into()));
    if pile.has_stacks() {
        let shudders = if pile.stack >= BIG_STACK { ", and shudders more often" } else { "" };
        answer.note(format!(
            "A stack changes as one{shudders}. Split it for more tries, and name the parts so they do not merge."
        ));
    }
    if pile.status != Beatitude::Blessed && pile.junk().any(|junk| junk.class() != Class::Wand) {
        let blessed = markup::link("Blessed junk", &Target::here().set(&STATUS, &Beatitude::Blessed));
        answer.note(format!("{blessed} shudders less, and makes blessed items."));
    }
    if pile.has_fading_books() {
        answer.note(format!(
            "A book that has been read or changed {FAINT_READS} times teaches no new spell, so it is not counted as \
             wanted. One more change blanks it."
        ));
    }
    let kept = [
        (Class::Wand, "A wand keeps its charges, but usually counts as recharged once more."),
        (
            Class::Tool,
            "A tool gets fresh charges. A marker counts as recharged, so it cannot be charged again.",
        ),
        (Class::Ring, "A ring gets a fresh enchantment."),
        (Class::Armour, "Armour keeps its enchantment."),
        (Class::Weapon, "A weapon keeps its enchantment."),
    ];
    for (_, note) in kept.into_iter().filter(|&(class, _)| pile.has(class)) {
        answer.note(note);
    }
}

fn assume(pile: &Polypile, answer: &mut Answer) {
    answer.assume(&ITEMS, "no artifacts, and no stacks that merge");
    answer.assume(&STATUS, format!("{} junk", pile.status));
    if pile.squares.len() > 1 {
        answer.assume(&SPREAD, "a line of squares that starts next to you");
    }
    if pile.zaps > 1 && !pile.wanted.is_empty() {
        answer.assume(&KEEP, if pile.keep { "you pick out what you want" } else { "you pick nothing out" });
    }
    if pile.may_raise_golem() {
        answer.assume(&LUCK, format!("Luck {}, and any golem gone before the next zap", pile.luck));
    }
    if pile.has_fading_books() {
        answer.assume(&READS, format!("books used {}", plural(pile.reads, "time")));
    }
}

fn scene(pile: &Polypile) -> Scene {
    let piles = (1..).zip(&pile.squares).map(|(x, junk)| {
        let name = plural(junk.len() as i32, "stack");
        let glyph = junk.first().map(|top| input::glyph(top.class()));
        Creature::new(CreatureId(x), Square { x: x.into(), y: 0 }, name, glyph, Side::Friendly)
    });
    let creatures = [Creature::hero(Square::default())].into_iter().chain(piles).collect();
    Scene { projectile: Projectile::Beam, ..Scene::row(pile.squares.len() as i32 + 1, creatures) }
}
