use crate::health::Points;
use crate::{Dice, Dist, Health, Injury, Key, Measure, Odds, Roll, Shape};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use strum::{VariantArray, VariantNames};

/// One result of one outcome, for [`Results::add`].
#[derive(Clone, Debug)]
pub enum Value {
    /// Yes or no.
    Flag(bool),
    /// A whole number.
    Whole(i32),
    /// See [`Shape::Tenths`].
    Tenths(i32),
    /// See [`Shape::Hundredths`].
    Hundredths(i32),
    /// A place in a list of names; see [`Value::variant`].
    Named(usize, &'static [&'static str]),
    /// A roll that no later rule looks at, so that the solver need not branch on it.
    Roll(Roll),
    /// The hit points that a creature has lost: all of them if it is dead.
    Damage(Health),
    /// The hit points that a creature has left.
    Left(Health),
    /// How far those of a [tracked](Dice::track) creature are below a number; 0 if they are not.
    Below(Health, i32),
}

impl Value {
    /// A variant of an enum. Read it back with [`Measure::chance_of`].
    pub fn variant<V: VariantArray + VariantNames + PartialEq>(variant: V) -> Self {
        Self::Named(crate::measure::position(&variant), <V as VariantNames>::VARIANTS)
    }

    fn shape(&self) -> Shape {
        match self {
            Self::Flag(_) => Shape::Flag,
            Self::Tenths(_) => Shape::Tenths,
            Self::Hundredths(_) => Shape::Hundredths,
            Self::Named(_, names) => Shape::Named(names.iter().map(|&name| name.into()).collect()),
            Self::Whole(_) | Self::Roll(_) | Self::Damage(_) | Self::Left(_) | Self::Below(..) => {
                Shape::Whole
            }
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Whole(number)
    }
}

/// Collects what each outcome reports, and sums it into measures.
pub struct Results<K> {
    columns: Vec<Column<K>>,
    /// The current outcome's values, until its weight is known.
    open: Vec<Value>,
}

struct Column<K> {
    key: K,
    shape: Shape,
    numbers: Dist,
    /// Values that stand for whole distributions, to be mixed in once each at the end.
    deferred: IndexMap<Deferred, (Value, f64), FxBuildHasher>,
}

/// What makes two deferred values the same distribution.
#[derive(PartialEq, Eq, Hash)]
enum Deferred {
    Roll(u64),
    Damage(Health),
    Left(Health),
    Below(Health, i32),
}

impl<K: Key> Results<K> {
    pub(crate) fn new() -> Self {
        Self { columns: Vec::new(), open: Vec::new() }
    }

    /// Reports a result.
    ///
    /// # Panics
    ///
    /// Unless every outcome reports the same keys in the same order.
    pub fn add(&mut self, key: K, value: impl Into<Value>) {
        let value = value.into();
        match self.columns.get(self.open.len()) {
            Some(column) => assert_eq!(column.key, key, "every outcome must report in one order"),
            None => {
                let shape = value.shape();
                self.columns.push(Column {
                    key,
                    shape,
                    numbers: Dist::default(),
                    deferred: IndexMap::default(),
                });
            }
        }
        self.open.push(value);
    }

    /// Ends an outcome, giving its values the weight of the dice's path.
    pub(crate) fn close_outcome<E: From<Injury>>(&mut self, dice: &mut Dice<E>) {
        assert_eq!(self.open.len(), self.columns.len(), "every outcome must report every key");
        for (column, value) in self.columns.iter_mut().zip(self.open.drain(..)) {
            column.add(value, dice);
        }
    }

    pub(crate) fn into_odds<E: From<Injury>>(self, dice: &Dice<E>) -> Odds<K> {
        let trials = if dice.is_sampling() { dice.replays as u32 } else { 0 };
        let measure = |mut column: Column<K>| {
            let mut left = Vec::new();
            for (value, weight) in column.deferred.values() {
                let dist = match value {
                    Value::Damage(health) => &dice.wounds.damage(*health),
                    Value::Left(health) if health.is_tracked() => &dice.ledger.left_to(*health),
                    Value::Below(health, number) => {
                        &dice.ledger.left_to(*health).map(|left| (number - left).max(0))
                    }
                    Value::Left(health) => {
                        left.push((*health, *weight));
                        continue;
                    }
                    Value::Roll(roll) => roll.dist(),
                    _ => unreachable!("only distributions are deferred"),
                };
                column.numbers.mix(weight / dist.total(), dist);
            }
            column.numbers.mix(1.0, &dice.wounds.left(left));
            Measure { trials, ..Measure::new(column.key, column.shape, &column.numbers) }
        };
        Odds { measures: self.columns.into_iter().map(measure).collect(), work: dice.work() }
    }
}

impl<K> Column<K> {
    fn add<E: From<Injury>>(&mut self, value: Value, dice: &mut Dice<E>) {
        let weight = dice.weight();
        let number = match &value {
            Value::Flag(flag) => i32::from(*flag),
            Value::Whole(number) | Value::Tenths(number) | Value::Hundredths(number) => *number,
            Value::Named(index, _) => *index as i32,
            Value::Roll(roll) if dice.is_sampling() => dice.roll(roll),
            Value::Damage(Health { points: Points::Known { left, full }, .. }) => {
                (i32::from(*full) - left).max(0)
            }
            Value::Left(Health { points: Points::Known { left, .. }, .. }) => *left,
            Value::Left(Health { points: Points::Drawn { left, .. }, .. }) => (*left).into(),
            Value::Below(Health { points: Points::Drawn { left, .. }, .. }, number) => {
                (number - i32::from(*left)).max(0)
            }
            Value::Below(health, number) => {
                return self.defer(Deferred::Below(*health, *number), value, weight);
            }
            Value::Roll(roll) => return self.defer(Deferred::Roll(roll.id()), value, weight),
            Value::Damage(health) => return self.defer(Deferred::Damage(*health), value, weight),
            Value::Left(health) => return self.defer(Deferred::Left(*health), value, weight),
        };
        self.numbers.add(number, weight);
    }

    fn defer(&mut self, identity: Deferred, value: Value, weight: f64) {
        self.deferred.entry(identity).or_insert((value, 0.0)).1 += weight;
    }
}
