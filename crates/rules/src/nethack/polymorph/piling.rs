//! Zaps at piles, square by square (`zap.c:bhit`, `bhitpile`).

use super::golem::Golem;
use super::keys::{PileKey, PileMessage};
use super::names::OBJECTS;
use super::pile::{ALWAYS_REACHED, Junk, Polypile};
use super::sorts::{BLANK_BOOK, ROCK, SortId, Sorts};
use crate::budget::{self, PileBudget};
use crate::nethack::dice::BEAM_RANGE;
use crate::nethack::object::{Class, Kind, Material};
use crate::nethack::transmute::{FAINT_READS, marks_pile, shudders};
use crate::{Event, Narrate, Square};
use itertools::Itertools;
use std::iter::repeat_n;
use std::ops::ControlFlow;
use zapwise_odds::{
    self as odds, Budget, Dice, Dist, Experiment, Hidden, Measure, Model, Odds, Results, Shape, Value,
};

type PileDice = Dice<Event<PileMessage>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Stack {
    sort: SortId,
    quantity: u8,
    /// From 3.6.7, a book's readings and polymorphs.
    reads: u8,
}

/// The piles between two squares of a zap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Floor {
    squares: Vec<Vec<Stack>>,
    /// What is left of the beam's range.
    range: Hidden,
    /// Whether this zap has made something shudder, if anyone is watching.
    vibrates: bool,
    /// The materials of the looks that have been dealt.
    looks: Vec<(SortId, Material)>,
    golem: Golem,
    at_start: i32,
    /// The items that will not be zapped again, and how many of them are wanted.
    left: i32,
    wanted: i32,
    /// Their sort, if they are the only stack.
    lone: Option<SortId>,
}

/// A [`Polypile`], ready to be solved or rolled. The hero is at the origin, and zaps east.
#[derive(Clone, Debug)]
pub struct Piling {
    pile: Polypile,
    sorts: Sorts,
    may_raise_golem: bool,
    is_lone: bool,
}

impl Piling {
    /// Prepares a pile of at least one stack.
    pub fn new(pile: Polypile) -> Self {
        Self {
            sorts: Sorts::new(&pile),
            may_raise_golem: pile.may_raise_golem(),
            is_lone: pile.stacks() == 1,
            pile,
        }
    }

    /// The question.
    pub fn pile(&self) -> &Polypile {
        &self.pile
    }

    /// The budget for its odds: the more junk and zaps, the fewer trials.
    pub fn budget(&self, preset: PileBudget) -> Budget {
        preset.for_stacks(self.pile.stacks() as u32 * self.pile.zaps as u32)
    }

    /// Exact odds if the budget allows, and otherwise estimates.
    pub fn odds(&self, budget: Budget) -> Odds<PileKey> {
        let is_untied = !self.may_raise_golem && self.pile.squares.len() <= ALWAYS_REACHED && !self.is_lone;
        let apart = is_untied.then(|| self.solve_apart(budget.replays)).flatten();
        apart.unwrap_or_else(|| odds::measure(self, budget))
    }

    /// The sum of the stacks' own results, where no golem or short beam ties them together.
    fn solve_apart(&self, replays: u64) -> Option<Odds<PileKey>> {
        let mut total = Odds::default();
        let mut sums = [PileKey::Wanted, PileKey::Left, PileKey::Lost].map(|key| (key, Dist::constant(0)));
        let mut golem = None;
        for junk in self.pile.junk().unique() {
            let alone = Self::new(Polypile { squares: vec![vec![junk]], ..self.pile.clone() });
            let odds = alone.solve(replays.checked_sub(total.work)?).ok()?;
            let count = self.pile.junk().filter(|&other| other == junk).count() as i32;
            for (key, sum) in &mut sums {
                *sum = sum.plus(&odds.get(*key).dist().times(count));
            }
            total.work += odds.work;
            golem = Some(odds.get(PileKey::Golem).clone());
        }
        total.measures.extend(sums.map(|(key, sum)| Measure::new(key, Shape::Whole, &sum)));
        total.measures.insert(0, Measure::flag(PileKey::Got, total.chance(PileKey::Wanted)));
        total.measures.extend(golem);
        Some(total)
    }

    /// Whether the stacks that are in play at once can differ in too many ways to try them all.
    fn is_too_wide(&self) -> bool {
        let carried_over = if self.pile.zaps > 1 { self.pile.stacks() } else { 0 };
        let ways = (self.sorts.count() as u64 + self.pile.stack as u64)
            .saturating_pow((self.pile.tallest() + carried_over) as u32);
        !self.is_lone && ways > budget::PILE_WAYS
    }

    fn kind(&self, stack: Stack) -> &'static Kind {
        self.sorts.get(stack.sort).kind()
    }

    fn is_wanted(&self, stack: Stack) -> bool {
        let sort = self.sorts.get(stack.sort);
        sort.wanted && !(sort.fades && i32::from(stack.reads) >= FAINT_READS)
    }

    /// Returns whether any stack failed to resist.
    fn zap_square(&self, square: usize, floor: &mut Floor, dice: &mut PileDice) -> bool {
        let mut hit = false;
        let mut marked = None;
        floor.squares[square].retain_mut(|stack| {
            let sort = self.sorts.get(stack.sort);
            if dice.happens(sort.resists) {
                return true;
            }
            hit = true;
            let quantity = i32::from(stack.quantity);
            if !dice.happens(shudders(sort.kind().class, self.pile.status, quantity)) {
                *stack = self.change(*stack, dice);
                return true;
            }
            floor.vibrates = dice.is_watched();
            let may_mark = self.may_raise_golem && marked.is_none();
            if may_mark && dice.happens(marks_pile(self.pile.luck).within(quantity)) {
                marked = Some(stack.sort);
            }
            stack.quantity -= dice.between(1, quantity - 1) as u8;
            stack.quantity > 0
        });
        let items = || floor.squares[square].iter().map(|stack| i32::from(stack.quantity)).sum::<i32>();
        if let Some(sort) = marked.filter(|_| items() > 1) {
            self.raise_golem(sort, square, floor, dice);
        }
        hit
    }

    /// `poly_obj`.
    fn change(&self, old: Stack, dice: &mut PileDice) -> Stack {
        let sort = dice.roll(&self.sorts.get(old.sort).changes) as SortId;
        let kind = self.sorts.get(sort).kind();
        let stays_whole = old.quantity > 1 && kind.stacks && !dice.chance(old.quantity.into(), 1000);
        let new = Stack { sort, quantity: if stays_whole { old.quantity } else { 1 }, reads: 0 };
        if self.sorts.get(sort).fades {
            let reads = i32::from(old.reads) + 1;
            if reads <= FAINT_READS {
                return Stack { reads: reads as u8, ..new };
            }
            let blank = self.sorts.id(BLANK_BOOK);
            return Stack { sort: blank, reads: dice.between(0, reads - 1) as u8, ..new };
        }
        let is_stone = |kind: &Kind| kind.class == Class::Gem && kind.material == Some(Material::Mineral);
        if is_stone(self.kind(old)) && !is_stone(kind) && dice.chance(i32::from(new.quantity) - 1, 4) {
            return Stack { sort: self.sorts.id(ROCK), quantity: new.quantity / 2, ..new };
        }
        new
    }

    /// `create_polymon`, `polyuse`.
    fn raise_golem(&self, marked: SortId, square: usize, floor: &mut Floor, dice: &mut PileDice) {
        let material = self.material(marked, &mut floor.looks, dice);
        let (golem, mut weight) = Golem::of(material, dice);
        floor.squares[square].retain(|&stack| {
            if weight <= 0 || self.sorts.get(stack.sort).is_spared {
                return true;
            }
            let is_alike = self.material(stack.sort, &mut floor.looks, dice) == material;
            let is_taken = is_alike == dice.chance(weight, weight + 1);
            if is_taken {
                weight -= i32::from(stack.quantity);
            }
            !is_taken
        });
        dice.show(Event::Say(PileMessage::Melds(golem)));
        if floor.golem == Golem::None {
            floor.golem = golem;
        }
    }

    /// A look is dealt only once its material matters.
    fn material(&self, sort: SortId, looks: &mut Vec<(SortId, Material)>, dice: &mut PileDice) -> Material {
        let kind = self.sorts.get(sort).kind();
        let dealt = || looks.iter().find_map(|&(dealt, material)| (dealt == sort).then_some(material));
        if let Some(material) = kind.material.or_else(dealt) {
            return material;
        }
        let rivals = looks.iter().filter(|&&(dealt, _)| self.sorts.get(dealt).kind().class == kind.class);
        let free = kind.class.look_materials(self.pile.version).flat_map(|(material, count)| {
            repeat_n(material, count - rivals.clone().filter(|&&(_, taken)| taken == material).count())
        });
        let material = *dice.one_of(&free.collect_vec());
        looks.push((sort, material));
        material
    }

    /// Counts and removes the stacks of a square that will not be zapped again.
    fn pick_out(&self, square: usize, is_last_zap: bool, floor: &mut Floor) {
        floor.squares[square].retain(|&stack| {
            let is_wanted = self.is_wanted(stack);
            let is_done = is_last_zap || (is_wanted && self.pile.keep);
            if is_done {
                floor.left += i32::from(stack.quantity);
                floor.wanted += if is_wanted { stack.quantity.into() } else { 0 };
                floor.lone = self.is_lone.then_some(stack.sort);
            }
            !is_done
        });
    }
}

impl Model for Piling {
    type State = Floor;
    type Key = PileKey;
    type Event = Event<PileMessage>;

    fn start(&self, dice: &mut PileDice) -> Floor {
        if self.is_too_wide() {
            dice.give_up();
        }
        let mut lay = |first| {
            let sort = dice.roll(first) as SortId;
            let kind = self.sorts.get(sort).kind();
            Stack {
                sort,
                quantity: self.pile.quantity(Junk::Kind(kind)) as u8,
                reads: if kind.class == Class::Spellbook { self.pile.reads as u8 } else { 0 },
            }
        };
        let squares: Vec<Vec<Stack>> =
            self.sorts.start.iter().map(|square| square.iter().map(&mut lay).collect()).collect();
        Floor {
            at_start: squares.iter().flatten().map(|stack| i32::from(stack.quantity)).sum(),
            squares,
            range: BEAM_RANGE,
            vibrates: false,
            looks: Vec::new(),
            golem: Golem::None,
            left: 0,
            wanted: 0,
            lone: None,
        }
    }

    /// One for each square of each zap.
    fn steps(&self) -> u32 {
        self.pile.zaps as u32 * self.opening_steps()
    }

    fn opening_steps(&self) -> u32 {
        self.pile.squares.len() as u32
    }

    fn state_size(&self) -> u32 {
        1 + self.opening_steps()
    }

    fn step(&self, number: u32, floor: &mut Floor, dice: &mut PileDice) -> ControlFlow<()> {
        let squares = self.pile.squares.len();
        let zap = number as usize / squares;
        let square = number as usize % squares;
        if floor.range.at_least(1, dice) {
            let x = square as i32;
            dice.show(Event::Travel { from: Square { x, y: 0 }, to: Square { x: x + 1, y: 0 } });
            let cost = 1 + i32::from(self.zap_square(square, floor, dice));
            floor.range = Hidden { low: floor.range.low - cost, high: floor.range.high - cost };
        }
        self.pick_out(square, zap as i32 + 1 == self.pile.zaps, floor);
        if square + 1 == squares {
            floor.range = BEAM_RANGE;
            if std::mem::take(&mut floor.vibrates) {
                dice.show(Event::Say(PileMessage::Vibrations));
            }
        }
        ControlFlow::Continue(())
    }

    fn report(&self, floor: &Floor, dice: &mut PileDice, results: &mut Results<PileKey>) {
        results.add(PileKey::Got, floor.wanted > 0);
        results.add(PileKey::Wanted, floor.wanted);
        results.add(PileKey::Left, floor.left);
        results.add(PileKey::Lost, floor.at_start - floor.left);
        results.add(PileKey::Golem, Value::variant(floor.golem));
        if self.is_lone {
            let sort = floor.lone.map(|sort| self.sorts.get(sort));
            let name = sort.map_or("gone", |sort| sort.kinds[dice.pick(&sort.weights)].slug);
            results.add(PileKey::Becomes, OBJECTS.value(name));
        }
    }
}

impl Narrate<PileMessage> for Piling {
    fn text(&self, message: &PileMessage) -> String {
        message.text()
    }
}
