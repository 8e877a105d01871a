//! Answers as bytes, for passing between two copies of one build, such as a page and its worker.
//!
//! It is no storage format: it has no version and checks nothing. That makes it much less code
//! than serde needs for the same types.

use crate::answer::{
    Answer, Beat, Block, Cell, Chart, Handle, Line, Played, Plot, Scene, Section, Step, Table,
};
use crate::link::{Effort, Fault, Fix};
use crate::odds::{Chance, Glyph, Measure, Odds, Shape};

pub trait Wire: Sized {
    fn put(&self, bytes: &mut Vec<u8>);

    /// Reads what [`put`](Self::put) wrote, and moves past it.
    fn take(bytes: &mut &[u8]) -> Self;

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.put(&mut bytes);
        bytes
    }
}

/// Implements [`Wire`] from a struct's fields or an enum's numbered variants; it does not compile
/// if one is missing. A field after `;` is not sent, and arrives as its default.
#[macro_export]
macro_rules! wire {
    (struct $name:ident { $($field:ident),* $(; $local:ident)? }) => {
        impl $crate::wire::Wire for $name {
            fn put(&self, bytes: &mut Vec<u8>) {
                $($crate::wire::Wire::put(&self.$field, bytes);)*
            }

            fn take(bytes: &mut &[u8]) -> Self {
                Self { $($field: $crate::wire::Wire::take(bytes),)* $($local: Default::default())? }
            }
        }
    };
    (enum $name:ident { $($tag:literal: $variant:ident $(($($part:ident),*))?),* }) => {
        impl $crate::wire::Wire for $name {
            fn put(&self, bytes: &mut Vec<u8>) {
                match self {
                    $(Self::$variant $(($($part),*))? => {
                        <u8 as $crate::wire::Wire>::put(&$tag, bytes);
                        $($($crate::wire::Wire::put($part, bytes);)*)?
                    })*
                }
            }

            fn take(bytes: &mut &[u8]) -> Self {
                match <u8 as $crate::wire::Wire>::take(bytes) {
                    $($tag => {
                        $($(let $part = $crate::wire::Wire::take(bytes);)*)?
                        Self::$variant $(($($part),*))?
                    })*
                    _ => unreachable!(),
                }
            }
        }
    };
}

wire!(struct Answer {
    link, title, verdict, assumptions, hazards, notes, unset, odds, charts, scene, messages, why, sources,
    sections, pending, rolls; experiment
});
wire!(struct Chart { measure, title, note, threshold, danger, on_tap });
wire!(struct Step { label, working, result });
wire!(struct Scene { width, cells, hero, handles });
wire!(struct Cell { glyph, name, crossed, hit, dies, measure, friendly });
wire!(struct Handle { param, cell, direction, min, max });
wire!(struct Section { title, blocks, folded });
wire!(enum Block { 0: Text(text), 1: List(items), 2: Table(table), 3: Plot(plot), 4: Waterfall(terms) });
wire!(struct Table { head, rows });
wire!(struct Plot { x_label, y_label, lines, here });
wire!(struct Line { name, points });
wire!(struct Played { beats, results });
wire!(enum Beat {
    0: Say(text), 1: Cross(at, glyph), 2: Hit(at), 3: Hurt(at, amount), 4: Dies(at), 5: Becomes(at, glyph)
});
wire!(struct Odds { measures, work });
wire!(struct Measure { name, shape, outcomes, trials });
wire!(enum Shape { 0: Flag, 1: Whole, 2: Tenths, 3: Hundredths, 4: Named(names) });
wire!(struct Chance { yes, no, trials });
wire!(struct Glyph { symbol, colour });
wire!(struct Fault { param, message, fixes });
wire!(struct Fix { label, target });
wire!(enum Effort { 0: Glance, 1: Quick, 2: Full });

/// Every number travels as eight bytes, so that all share this code.
impl Wire for u64 {
    #[inline(never)]
    fn put(&self, bytes: &mut Vec<u8>) {
        bytes.extend_from_slice(&self.to_le_bytes());
    }

    #[inline(never)]
    fn take(bytes: &mut &[u8]) -> Self {
        let (word, rest) = bytes.split_first_chunk().unwrap_or((&[0; 8], &[]));
        *bytes = rest;
        Self::from_le_bytes(*word)
    }
}

macro_rules! as_word {
    ($($kind:ty: $to:expr, $from:expr;)*) => {$(
        impl Wire for $kind {
            fn put(&self, bytes: &mut Vec<u8>) {
                u64::put(&$to(*self), bytes);
            }

            fn take(bytes: &mut &[u8]) -> Self {
                $from(u64::take(bytes))
            }
        }
    )*};
}

as_word! {
    bool: u64::from, |word| word != 0;
    char: u64::from, |word| char::from_u32(word as u32).unwrap_or_default();
    f64: f64::to_bits, f64::from_bits;
    i8: |number| number as u64, |word| word as i8;
    i32: |number| number as u64, |word| word as i32;
    u8: u64::from, |word| word as u8;
    u16: u64::from, |word| word as u16;
    u32: u64::from, |word| word as u32;
    usize: |number| number as u64, |word| word as usize;
}

impl Wire for String {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.len().put(bytes);
        bytes.extend_from_slice(self.as_bytes());
    }

    fn take(bytes: &mut &[u8]) -> Self {
        let length = usize::take(bytes);
        Self::from_utf8_lossy(bytes.split_off(..length).unwrap_or_default()).into()
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.len().put(bytes);
        for item in self {
            item.put(bytes);
        }
    }

    fn take(bytes: &mut &[u8]) -> Self {
        let mut items = Vec::new();
        for _ in 0..usize::take(bytes) {
            items.push(T::take(bytes));
        }
        items
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.is_some().put(bytes);
        if let Some(value) = self {
            value.put(bytes);
        }
    }

    fn take(bytes: &mut &[u8]) -> Self {
        bool::take(bytes).then(|| T::take(bytes))
    }
}

impl<T: Wire> Wire for Box<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        T::put(self, bytes);
    }

    fn take(bytes: &mut &[u8]) -> Self {
        Self::new(T::take(bytes))
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.0.put(bytes);
        self.1.put(bytes);
    }

    fn take(bytes: &mut &[u8]) -> Self {
        (A::take(bytes), B::take(bytes))
    }
}
