//! What one zap does to one stack.

use super::input::{self, WANT};
use super::layouts::Layout;
use crate::answer::{Answer, Block, Figure, Icon, Item, Operator, Tone};
use crate::param::Target;
use crate::text::format::{capital, percent};
use itertools::Itertools;
use zapwise_odds::Chance;
use zapwise_rules::nethack::object::Kind;
use zapwise_rules::nethack::polymorph::{self, ALWAYS_REACHED, Junk, Polypile, RESISTS};

/// The kinds that are shown as the likeliest.
const SHOWN: usize = 12;

/// Magic junk in place of mundane, or the reverse, where that would do better.
pub struct Swap {
    to_magic: bool,
    /// The chance that a change gives what is wanted, with that junk and with the player's.
    theirs: Chance,
    ours: Chance,
}

impl Swap {
    /// For junk that is all of one known kind.
    pub fn of(pile: &Polypile) -> Option<Self> {
        let Ok(Junk::Kind(kind)) = pile.junk().all_equal_value() else { return None };
        let to_magic = !pile.is_magic(kind);
        let [theirs, ours] = [to_magic, !to_magic].map(|magic| pile.draws_wanted(kind.class, magic));
        (theirs.yes > 1.5 * ours.yes).then_some(Self { to_magic, theirs, ours })
    }

    /// Whether it matters more than any layout.
    pub fn is_decisive(&self) -> bool {
        self.theirs.yes > 5.0 * self.ours.yes
    }

    pub fn sort(&self) -> &'static str {
        sort(self.to_magic)
    }

    pub fn sentence(&self) -> String {
        format!(
            "{} junk does better: {} of its changes give what you want, against {}.",
            capital(self.sort()),
            percent(self.theirs),
            percent(self.ours)
        )
    }
}

fn sort(magic: bool) -> &'static str {
    if magic { "magic" } else { "mundane" }
}

/// Explains the first stack.
pub fn explain(layout: &Layout, answer: &mut Answer) {
    let pile = &layout.pile;
    let Some(junk) = pile.junk().next() else { return };
    let class = junk.class();
    let resists = match junk {
        Junk::Kind(kind) => polymorph::resists(kind, pile.version),
        Junk::Any(_) => RESISTS,
    };
    let shudders = polymorph::shudders(class, pile.status, pile.quantity(junk));
    answer.cite("zap.c:bhito, obj_shudders, poly_obj, create_polymon");
    answer.step("A stack resists", "and is left as it is", percent(resists));
    answer.step("Otherwise it shudders", "a lone item is lost, and a stack loses some", percent(shudders));
    let draws = |magic| pile.draws_wanted(class, magic);
    let becomes = "Otherwise it becomes what you want";
    if percent(draws(true)) != percent(draws(false)) {
        answer.step(
            becomes,
            "from a magic item: up to three draws, until one is magic",
            percent(draws(true)),
        );
        answer.step(becomes, "from a mundane one: the same, until one is not", percent(draws(false)));
    } else if draws(true).possible() {
        answer.step(becomes, "a random kind of its class", percent(draws(true)));
    }
    if pile.may_raise_golem() {
        let working = format!("for each item of a stack that shudders, at Luck {}", pile.luck);
        answer.step("A golem", working, percent(polymorph::marks_pile(pile.luck)));
    }
    if pile.squares.len() > ALWAYS_REACHED {
        answer.step(
            "Squares always reached",
            "each square that is hit takes 2 of the beam's range",
            ALWAYS_REACHED,
        );
    }
    let Junk::Kind(kind) = junk else { return };
    let magic = pile.is_magic(kind);
    let factors = [
        ("No resisting", resists.opposite()),
        ("No shudder", shudders.opposite()),
        ("The draw", draws(magic)),
    ];
    let product = factors.iter().fold(Chance::ALWAYS, |all, &(_, factor)| all.and(factor));
    if layout.got().possible() && (product.yes - layout.got().yes).abs() < 1e-12 {
        for (at, (label, factor)) in factors.into_iter().enumerate() {
            answer.term((at > 0).then_some(Operator::Times), Figure::chance(label, factor, Tone::Neutral));
        }
        answer.term(Some(Operator::Equals), Figure::chance("You get it", product, Tone::Win));
    }
}

/// What the first stack is likeliest to become. A tap adds a kind to those wanted.
pub fn likeliest(pile: &Polypile, answer: &mut Answer) {
    let Some(junk) = pile.junk().next() else { return };
    let class = junk.class();
    let (magic, from) = match junk {
        Junk::Kind(kind) if polymorph::resists(kind, pile.version).certain() => return,
        Junk::Kind(kind) => (pile.is_magic(kind), kind.name.to_owned()),
        Junk::Any(_) => {
            let random = class.kinds(pile.version, pile.depth).into_iter();
            let magic = Chance::tally(random.map(|(kind, chance)| (kind.magic, chance))).yes > 0.5;
            (magic, format!("a {} {class}", sort(magic)))
        }
    };
    let tile = |(kind, chance): (&'static Kind, f64)| {
        let wanted = pile.wanted.iter().copied().chain([kind]).unique().collect();
        Item {
            icon: Some(Icon::Glyph(input::glyph(class))),
            title: capital(kind.name).into(),
            figure: Some(Figure::chance("of changes", Chance::weigh(chance, 1.0 - chance), Tone::Neutral)),
            target: Some(Target::here().set(&WANT, &wanted)),
            ..Item::default()
        }
    };
    let kinds = polymorph::changes(class, magic, pile.version, pile.depth).into_iter();
    let kinds = kinds.filter(|&(_, chance)| chance > 0.0).sorted_by(|a, b| b.1.total_cmp(&a.1));
    answer
        .section("The likeliest results")
        .summarise(format!("When {from} changes. Tap one to want it"))
        .add(Block::Tiles(kinds.take(SHOWN).map(tile).collect()));
}
