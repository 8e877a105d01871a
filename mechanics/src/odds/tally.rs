use super::health::Ledger;
use super::merge::Index;
use super::{Dist, Health, Measure, Roll, Shape};

/// One result of one outcome, for [`Dice::report`](super::Dice::report).
#[derive(Clone, Debug)]
pub enum Value {
    Flag(bool),
    Whole(i32),
    /// See [`Shape::Tenths`].
    Tenths(i32),
    /// See [`Shape::Hundredths`].
    Hundredths(i32),
    Name(&'static str),
    /// A roll that no later rule looks at, so that the solver need not branch on it.
    Roll(Roll),
    /// The hit points that a creature has lost: all of them if it is dead.
    Damage(Health),
    /// The hit points that a creature has left.
    Left(Health),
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

/// Sums reported values into measures. The nth report of every outcome is the nth measure.
#[derive(Default)]
pub(super) struct Tally {
    columns: Vec<Column>,
    /// The current outcome's reports, until its weight is known.
    open: Vec<Value>,
}

struct Column {
    name: String,
    shape: Shape,
    plain: Dist,
    /// Values that stand for whole distributions, to be mixed in once each at the end.
    handles: Vec<(Value, f64)>,
    handles_by_key: Index,
}

impl Tally {
    pub fn report(&mut self, name: &str, value: Value) {
        if self.open.len() == self.columns.len() {
            let shape = match value {
                Value::Flag(_) => Shape::Flag,
                Value::Tenths(_) => Shape::Tenths,
                Value::Hundredths(_) => Shape::Hundredths,
                Value::Name(_) => Shape::Named(Vec::new()),
                _ => Shape::Whole,
            };
            self.columns.push(Column {
                name: name.into(),
                shape,
                plain: Dist::default(),
                handles: Vec::new(),
                handles_by_key: Index::default(),
            });
        }
        debug_assert_eq!(self.columns[self.open.len()].name, name, "every outcome reports in one order");
        self.open.push(value);
    }

    pub fn close_outcome(&mut self, weight: f64) {
        for (column, value) in self.columns.iter_mut().zip(&self.open) {
            column.add(value, weight);
        }
        self.open.clear();
    }

    pub fn measures(self, ledger: &Ledger, trials: u32) -> Vec<Measure> {
        let mut measures = Vec::new();
        for mut column in self.columns {
            for (value, weight) in &column.handles {
                let dist = match value {
                    Value::Damage(health) => &ledger.damage(*health),
                    Value::Left(health) => &ledger.left(*health),
                    Value::Roll(roll) => roll.dist(),
                    _ => continue,
                };
                column.plain.mix(weight / dist.total(), dist);
            }
            measures.push(Measure { trials, ..Measure::new(&column.name, column.shape, &column.plain) });
        }
        measures
    }
}

impl Column {
    fn add(&mut self, value: &Value, weight: f64) {
        let number = match (value, &mut self.shape) {
            (Value::Flag(flag), _) => i32::from(*flag),
            (Value::Whole(number) | Value::Tenths(number) | Value::Hundredths(number), _) => *number,
            (Value::Name(name), Shape::Named(names)) => {
                names.iter().position(|known| known == name).unwrap_or_else(|| {
                    names.push((*name).into());
                    names.len() - 1
                }) as i32
            }
            _ => return self.add_handle(value, weight),
        };
        self.plain.add(number, weight);
    }

    fn add_handle(&mut self, value: &Value, weight: f64) {
        let of = |health: &Health| (health.left as u64) << 18 | u64::from(health.full) << 2;
        let key = match value {
            Value::Roll(roll) => roll.id() << 2,
            Value::Damage(health) => of(health) | 1,
            Value::Left(health) => of(health) | 2,
            _ => return,
        };
        match self.handles_by_key.of_key(key, self.handles.len()) {
            Some(at) => self.handles[at].1 += weight,
            None => self.handles.push((value.clone(), weight)),
        }
    }
}
