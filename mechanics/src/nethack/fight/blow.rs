use crate::odds::{Chance, Dice, Dist, Roll};
use std::cell::OnceCell;

/// The game ends a hit's message with "!" above this much damage (`exclam`).
const LOUD: i32 = 4;

/// The damage of one hit, with the resist roll folded in so that the solver need not branch on it.
#[derive(Clone, Debug)]
pub struct Blow {
    pub unresisted: Dist,
    resist: Chance,
    /// Beams round a resisted roll up and choose their "!" before halving; rays do neither.
    beam: bool,
    whole: Part,
    parts: OnceCell<(Vec<f64>, Vec<Part>)>,
}

/// A blow, or the share of it that prints the same messages.
#[derive(Clone, Debug)]
pub(super) struct Part {
    pub roll: Roll,
    pub resisted: bool,
    pub loud: bool,
}

fn halve(damage: i32, beam: bool) -> i32 {
    (damage + i32::from(beam)) / 2
}

impl Blow {
    pub(super) fn new(unresisted: Dist, resist: Chance, beam: bool) -> Self {
        let mut mixed = Dist::default();
        mixed.mix(resist.no, &unresisted);
        if resist.possible() {
            mixed.mix(resist.yes, &unresisted.map(&|damage| halve(damage, beam)));
        }
        let whole = Part { roll: mixed.into(), resisted: false, loud: false };
        Self { unresisted, resist, beam, whole, parts: OnceCell::new() }
    }

    /// The roll to throw. Its flags mean something only if someone is watching or `decide` is set.
    pub(super) fn choose(&self, dice: &mut Dice, decide: bool) -> &Part {
        if !decide && !dice.telling() {
            return &self.whole;
        }
        let (weights, parts) = self.parts.get_or_init(|| self.split());
        &parts[dice.pick(weights)]
    }

    fn split(&self) -> (Vec<f64>, Vec<Part>) {
        let (mut weights, mut parts) = (Vec::new(), Vec::new());
        for (resisted, loud) in [(false, true), (false, false), (true, true), (true, false)] {
            let mut share = Dist::default();
            for (rolled, weight) in self.unresisted.iter() {
                let dealt = if resisted { halve(rolled, self.beam) } else { rolled };
                if loud == (if self.beam { rolled } else { dealt } > LOUD) {
                    share.add(dealt, weight);
                }
            }
            weights.push(share.total() * if resisted { self.resist.yes } else { self.resist.no });
            parts.push(Part { roll: share.scaled(1.0 / share.total()).into(), resisted, loud });
        }
        (weights, parts)
    }
}
