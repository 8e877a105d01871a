use crate::Game;
use crate::link::Reader;
use crate::nethack::params::{self, DEPTH, LUCK};
use crate::param::{Amount, Choice, Choose, Counted, Decisive, Fault, Flag, Many, Number, One, Param};
use crate::text::format::count;
use itertools::{Itertools, chain, repeat_n};
use strum::VariantArray;
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::object::{Class, Kind};
use zapwise_rules::nethack::polymorph::{Junk, MOST_SQUARES, Polypile};
use zapwise_rules::{Colour, Glyph};

/// The most stacks in a question, times its zaps.
const MOST_ZAPPED: usize = 3_000;

pub const ITEM: Param<One<Junk>> =
    Param::one("item", "Junk").help("One kind, or a class such as \"any ring\" for unknown ones.");
pub const ITEMS: Param<Number> = Param::number("items", "How many", 1, 100);
pub const ALSO: Param<Counted<Junk>> = Param::new(
    "also",
    "Other junk",
    Counted { names: One(Junk::all), amount: Amount { label: "Count", range: ITEMS.syntax, usual: Some(1) } },
);
pub const WANT: Param<Many<&Kind>> = Param::many("want", "You want");
pub const ZAPS: Param<Number> = Param::number("zaps", "Zaps", 1, 30);
pub const STACK: Param<Number> = Param::number("stack", "Items to a stack", 1, 100);
pub const PILES: Param<Number> = Param::number("piles", "Such piles", 1, MOST_SQUARES as i32)
    .advanced()
    .help("Each has all the junk above, on the next square out.");
pub const SPREAD: Param<Number> =
    Param::number("spread", "Spread over squares", 1, MOST_SQUARES as i32).blank("as piled");
pub const STATUS: Param<One<Beatitude>> = Param::one("status", "The junk is");
pub const KEEP: Param<Flag> = Param::flag("keep", "Pick out what you want after each zap");
pub const READS: Param<Number> =
    Param::number("reads", "Times each book was used", 0, 4).help("Its readings and earlier polymorphs.");
const REVIVED: Param<Flag> =
    Param::flag("revived", "Horns of revived unicorns").advanced().since(Game::NetHack367);
const YOUR_LUCK: Param<Number> = LUCK.advanced();

#[derive(Clone, Debug)]
pub struct Input {
    pub pile: Polypile,
    pub depth: Decisive<i32>,
}

pub fn read(link: &mut Reader<'_>) -> Option<Input> {
    let version = link.game().nethack()?;
    let item = link.required(&ITEM);
    let items = link.or(&ITEMS, 1);
    let stack = link.or(&STACK, 1);
    let also = link.or_default(&ALSO);
    let wanted = link.or_default(&WANT);
    let zaps = link.or(&ZAPS, 1);
    let piles = link.or(&PILES, 1);
    let spread = link.optional(&SPREAD);
    let status = link.or(&STATUS, Beatitude::Uncursed);
    let keep = link.or(&KEEP, true);
    let reads = link.or(&READS, 0);
    let revived = link.or_default(&REVIVED);
    let luck = link.or(&YOUR_LUCK, 0);
    let depth = params::depth(link);

    let lots = chain([(item?, Some(items))], also).map(|(junk, count)| (junk, count.unwrap_or(1) as usize));
    let lots = lots.collect_vec();
    let stacks = lots.iter().map(|(_, count)| count).sum::<usize>() * piles as usize;
    if stacks * zaps as usize > MOST_ZAPPED {
        let problem = format!(
            "{} stacks times {zaps} zaps is over the limit of {}",
            count(stacks as i64),
            count(MOST_ZAPPED as i64)
        );
        link.refuse(Fault::invalid(problem).about(if zaps > 1 { ZAPS.name } else { ALSO.name }));
        return None;
    }
    let square = lots.into_iter().flat_map(|(junk, count)| repeat_n(junk, count)).collect();
    let squares = vec![square; piles as usize];
    let piled = Polypile {
        version,
        squares,
        stack,
        status,
        reads,
        revived,
        wanted,
        keep,
        zaps,
        luck,
        depth: depth.value(),
    };
    let pile = spread.map(|squares| piled.spread(squares as usize)).unwrap_or(piled);
    show(link, &pile);
    Some(Input { pile, depth })
}

/// Hides what cannot matter to this junk.
fn show(link: &mut Reader<'_>, pile: &Polypile) {
    let junk = pile.junk().unique().collect_vec();
    link.show_choices_if(&WANT, |kind: &Kind| junk.iter().any(|junk| junk.class() == kind.class));
    link.show_if(junk.iter().any(|junk| junk.may_stack(pile.version)), &[&STACK]);
    link.show_if(pile.stacks() > 1, &[&SPREAD]);
    link.show_if(pile.zaps > 1 && !pile.wanted.is_empty(), &[&KEEP]);
    link.show_if(pile.has_fading_books(), &[&READS]);
    link.show_if(has_horns(pile), &[&REVIVED]);
    link.show_if(pile.may_raise_golem(), &[&LUCK]);
    link.show_if(pile.has(Class::Gem), &[&DEPTH]);
}

fn has_horns(pile: &Polypile) -> bool {
    Kind::find(pile.version, "unicorn-horn").is_some_and(|horn| pile.junk().contains(&Junk::Kind(horn)))
}

pub fn glyph(class: Class) -> Glyph {
    Glyph::new(class.symbol(), Colour::Gray)
}

impl Choose for &'static Kind {
    fn all(game: Game) -> Vec<Self> {
        game.nethack().into_iter().flat_map(Kind::all).collect()
    }

    fn choice(self) -> Choice {
        Choice { name: Some(self.name), glyph: Some(glyph(self.class)), ..Choice::new(self.slug) }
    }
}

impl Choose for Junk {
    fn all(game: Game) -> Vec<Self> {
        let classes = Class::VARIANTS.iter().copied().map(Self::Any);
        classes.chain(<&Kind>::all(game).into_iter().map(Self::Kind)).collect()
    }

    fn choice(self) -> Choice {
        let class = match self {
            Self::Kind(kind) => return kind.choice(),
            Self::Any(class) => class,
        };
        let (name, aliases): (_, &[&str]) = match class {
            Class::Weapon => ("any weapon", &["weapons"]),
            Class::Armour => ("any armour", &["armor"]),
            Class::Ring => ("any ring", &["rings"]),
            Class::Amulet => ("any amulet", &["amulets"]),
            Class::Tool => ("any tool", &["tools"]),
            Class::Potion => ("any potion", &["potions"]),
            Class::Scroll => ("any scroll", &["scrolls"]),
            Class::Spellbook => ("any spellbook", &["spellbooks", "book", "books"]),
            Class::Wand => ("any wand", &["wands"]),
            Class::Gem => ("any gem", &["gems"]),
        };
        Choice { name: Some(name), aliases, glyph: Some(glyph(class)), ..Choice::new(class.into()) }
    }
}
