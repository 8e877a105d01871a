use crate::{assert_close, assert_same, evenly};
use proptest::prelude::*;
use zapwise_odds::{Dist, Measure, Roll, Shape};

/// The faces of a die.
fn faces() -> impl Strategy<Value = Vec<i32>> {
    prop::collection::vec(-9..10, 1..6)
}

/// Every throw of so many dice, combined.
fn throws(faces: &[i32], count: i32, combine: fn(i32, i32) -> i32) -> Vec<i32> {
    let throw_another = |so_far: Vec<i32>, _| {
        so_far.iter().flat_map(|&earlier| faces.iter().map(move |&face| combine(earlier, face))).collect()
    };
    (1..count).fold(faces.to_vec(), throw_another)
}

#[test]
fn two_dice_make_a_triangle() {
    let expected = (2..=12).map(|sum: i32| (sum, f64::from(6 - (sum - 7).abs()) / 36.0)).collect();
    assert_same(&Dist::dice(2, 6), &expected);
}

#[test]
fn a_second_draw_depends_on_the_first() {
    // A d3 gives the sides of a second die, and a 1 comes 1/3 + 1/6 + 1/9 of the time.
    let second = Dist::uniform_over(1..=3).flat_map(|sides| Dist::dice(1, sides));
    assert_same(&second, &Dist::from_iter([(1, 11.0), (2, 5.0), (3, 2.0)]).normalised());
    assert_close(second.total(), 1.0);
}

#[test]
fn no_dice_and_an_empty_range_are_constants() {
    assert_eq!([Dist::dice(0, 6), Dist::uniform(4, 1)], [Dist::constant(0), Dist::constant(4)]);
}

#[test]
fn a_measure_is_rescaled_and_labelled() {
    let measure = Measure::new("speed", Shape::Tenths, &[(15, 1.0), (80, 3.0)].into_iter().collect());
    assert_eq!(measure.outcomes, [(15, 0.25), (80, 0.75)]);
    assert_eq!([measure.quantile(0.25), measure.quantile(0.26)], [15, 80]);
    assert_eq!(measure.label(80), "8.0");
    assert!(measure.at_least(15).certain() && !measure.between(16, 79).possible());
}

proptest! {
    #[test]
    fn a_sum_counts_every_pair(a in faces(), b in faces()) {
        let sums: Vec<i32> = a.iter().flat_map(|a| b.iter().map(move |b| a + b)).collect();
        assert_same(&evenly(&a).plus(&evenly(&b)), &evenly(&sums));
    }

    #[test]
    fn several_draws_count_every_throw(faces in faces(), count in 1..5) {
        assert_same(&evenly(&faces).times(count), &evenly(&throws(&faces, count, |a, b| a + b)));
        assert_same(&evenly(&faces).highest_of(count), &evenly(&throws(&faces, count, i32::max)));
    }

    #[test]
    fn a_function_of_a_draw_merges_equal_values(faces in faces()) {
        let halves: Vec<i32> = faces.iter().map(|face| face / 2).collect();
        assert_same(&evenly(&faces).map(|face| face / 2), &evenly(&halves));
    }

    #[test]
    fn the_parts_on_each_side_of_a_value_make_the_whole(faces in faces(), cut in -12..12) {
        let whole = evenly(&faces);
        let mut joined = whole.at_least(cut);
        let reaching = faces.iter().filter(|&&face| face >= cut).count() as f64 / faces.len() as f64;
        assert_close(joined.total(), reaching);
        assert_close(Roll::from(whole.clone()).at_least(cut), reaching);
        joined.mix(1.0, &whole.clone().below(cut));
        assert_same(&joined, &whole);
    }

    #[test]
    fn the_ends_and_the_mean_are_those_of_the_faces(faces in faces()) {
        let dist = evenly(&faces);
        prop_assert_eq!(Some(dist.min()), faces.iter().copied().min());
        prop_assert_eq!(Some(dist.max()), faces.iter().copied().max());
        assert_close(dist.mean(), f64::from(faces.iter().sum::<i32>()) / faces.len() as f64);
    }
}
