use crate::assert_close;
use proptest::prelude::*;
use zapwise_odds::{Chance, Dice, Hidden, enumerate};

fn any_chance() -> impl Strategy<Value = Chance> {
    (0..=12).prop_map(|ways| Chance::of(ways, 12))
}

#[test]
fn ways_are_clamped() {
    assert_eq!([Chance::of(-3, 4), Chance::of(9, 4)], [Chance::NEVER, Chance::ALWAYS]);
}

#[test]
fn a_chance_that_rounds_to_one_is_not_certain() {
    let nearly = Chance::of(1, 2).within(200);
    assert_eq!(nearly.yes, 1.0);
    assert!(!nearly.certain() && nearly.opposite().possible());
}

#[test]
fn an_estimate_is_never_certain_and_makes_others_estimates() {
    let estimate = Chance { trials: 100, ..Chance::ALWAYS };
    assert!(!estimate.certain());
    assert!(Chance::ALWAYS.and(estimate).is_estimate() && estimate.within(3).is_estimate());
}

#[test]
fn a_tally_sums_each_side() {
    assert_eq!(Chance::tally([(true, 1.0), (false, 5.0), (true, 2.0)]), Chance::of(3, 8));
    assert!(Chance::tally([(false, 1.0)]).yes.is_sign_positive());
}

#[test]
fn nothing_is_certain_of_no_outcomes() {
    let chance = Chance::tally([]);
    assert!(!chance.possible() && !chance.certain());
}

proptest! {
    #[test]
    fn independent_chances_multiply(a in any_chance(), b in any_chance()) {
        assert_close(a.and(b).yes, a.yes * b.yes);
        assert_close(a.or(b).yes, a.yes + b.yes - a.yes * b.yes);
        assert_close(a.or(b).yes + a.or(b).no, 1.0);
        prop_assert_eq!(a.and(b).certain(), a.certain() && b.certain());
        prop_assert_eq!(a.or(b).possible(), a.possible() || b.possible());
    }

    #[test]
    fn tries_follow_the_geometric_law(chance in any_chance(), tries in 0..200) {
        assert_close(chance.within(tries).yes, 1.0 - chance.no.powi(tries));
    }

    #[test]
    fn a_hidden_number_answers_as_a_rolled_one_would(
        low in -3..4,
        width in 0..8,
        asked in prop::collection::vec(-5..14, 0..5),
    ) {
        let high = low + width;
        let hidden = enumerate(|dice: &mut Dice| {
            let mut number = Hidden { low, high };
            asked.iter().map(|&value| number.at_least(value, dice)).collect::<Vec<_>>()
        });
        let replies = |number: i32| asked.iter().map(|&value| number >= value).collect::<Vec<_>>();
        assert_close(hidden.values().sum(), 1.0);
        for (given, weight) in hidden {
            let ways = (low..=high).filter(|&number| replies(number) == given).count();
            assert_close(weight, ways as f64 / f64::from(width + 1));
        }
    }
}
