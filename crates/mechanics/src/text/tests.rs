use super::format::*;
use super::spelling::{bare, distance, same, slug};
use proptest::prelude::*;
use zapwise_odds::Chance;

fn chance(yes: f64) -> Chance {
    Chance::weigh(yes, 1.0 - yes)
}

#[test]
fn only_certainty_reads_as_0_or_100() {
    let read = |yes, no| percent(Chance::weigh(yes, no)).to_string();
    assert_eq!([read(0.0, 1.0), read(1.0, 0.0)], ["0%", "100%"]);
    assert_eq!(
        [read(1.0, 4_123.0), read(1.0, 1e-30), read(1e-30, 1.0)],
        ["1 in 4,100", ">99.9%", "under 1 in a billion"]
    );
    assert_eq!(percent(Chance { trials: 1_000, ..Chance::ALWAYS }).to_string(), "over ≈99.9%");
    assert_eq!(percent(Chance { trials: 1_000, ..Chance::NEVER }).to_string(), "under ≈0.1%");
}

#[test]
fn a_headline_has_a_decimal_only_under_one_percent() {
    let read = [0.917, 0.99, 0.991, 0.012, 0.0044, 0.0004].map(|yes| whole_percent(chance(yes)).to_string());
    assert_eq!(read, ["92%", "99%", ">99%", "1%", "0.4%", "<0.1%"]);
}

#[test]
fn a_chance_fits_into_a_sentence() {
    let read = [0.5, 1.0 / 2_000.0, 1.0 / 2_500_000.0].map(|yes| percent(chance(yes)).often(|figure| figure));
    assert_eq!(read, ["50% of the time", "1 time in 2,000", "1 time in 2.5 million"]);
}

#[test]
fn a_span_is_one_figure_if_its_ends_read_alike() {
    let read = |low, high| span(percent(chance(low)), percent(chance(high)));
    assert_eq!([read(0.21, 0.45), read(0.2101, 0.2102)], ["21% to 45%", "21%"]);
    assert_eq!([read(1e-5, 0.03), read(1e-5, 1e-4)], ["<0.1% to 3%", "<0.1%"]);
}

#[test]
fn a_short_span_has_no_dash_before_a_bound() {
    let read = |low, high| short_span(whole_percent(chance(low)), whole_percent(chance(high)));
    assert_eq!([read(0.21, 0.45), read(0.21, 0.995), read(0.21, 1.0)], ["21–45%", "21 to >99%", "21–100%"]);
}

#[test]
fn an_estimated_span_is_marked_once() {
    let sampled = |yes| whole_percent(Chance { trials: 1_000, ..chance(yes) });
    let read = [(0.2, 0.4), (0.0, 0.03), (0.8, 1.0), (0.0, 1.0), (0.0, 0.0)]
        .map(|(low, high)| span(sampled(low), sampled(high)));
    assert_eq!(read, ["≈20% to 40%", "<0.1% to ≈3%", "≈80% to >99%", "<0.1% to over ≈99%", "under ≈0.1%"]);
    assert_eq!(short_span(sampled(0.2), sampled(0.4)), "≈20–40%");
    let exact = whole_percent(chance(0.852));
    assert_eq!([span(exact, sampled(0.853)), short_span(sampled(0.851), exact)], ["≈85%", "≈85%"]);
}

#[test]
fn only_a_certain_nothing_averages_0() {
    let read = [(0.0, false), (0.01, false), (0.0, true), (1.26, true)]
        .map(|(mean, is_estimate)| average(mean, 1, is_estimate));
    assert_eq!(read, ["0", "<0.1", "under ≈0.1", "≈1.3"]);
}

#[test]
fn numbers_are_grouped_and_rounded() {
    assert_eq!([count(0), count(999), count(-1_234_567)], ["0", "999", "-1,234,567"]);
    let read = [(100.0, 1), (1_234.56, 1), (0.05, 2), (-0.04, 1), (19.5, 0)]
        .map(|(number, places)| decimal(number, places));
    assert_eq!(read, ["100", "1,234.6", "0.05", "0", "20"]);
    assert_eq!([signed(3), signed(0), signed(-2)], ["+3", "0", "-2"]);
    assert_eq!(margin(10_000), "±0.98 points");
    // 98 / √604 is 3.99, and 98 / √9,604 is 1.
    assert_eq!([margin(600), margin(9_600)], ["±4 points", "±1 point"]);
    // 1.96 √(0.01 × 0.99 / 10,000) is 0.195 points.
    assert_eq!(margin_of(Chance { trials: 10_000, ..Chance::of(1, 100) }), "±0.2 points");
}

#[test]
fn words_agree() {
    assert_eq!([plural(1, "zap"), plural(0, "zap")], ["1 zap", "0 zaps"]);
    assert_eq!([list([1], "or"), list([1, 2], "or"), list([1, 2, 3], "and")], ["1", "1 or 2", "1, 2 and 3"]);
    assert_eq!([a("troll"), a("Olog-hai"), a("unicorn")], ["a troll", "an Olog-hai", "a unicorn"]);
    assert_eq!([capital("ant"), capital("")], ["Ant", ""]);
}

#[test]
fn a_long_quotation_is_cut_between_letters() {
    assert_eq!(quote(&"é".repeat(41)), format!("\"{}…\"", "é".repeat(40)));
}

#[test]
fn a_name_is_read_however_it_is_typed() {
    assert_eq!(
        ["Soldier Ant", " soldier_ant!", "Vlad's  tower"].map(slug),
        ["soldier-ant", "soldier-ant", "vlads-tower"]
    );
    assert_eq!(["a-wand-of-fire", "oak-wand", "ant"].map(bare), ["fire", "oak", "ant"]);
    assert!(same("ki-rin", "kirin") && !same("ki-rin", "kiri"));
}

#[test]
fn nearer_spellings_rank_first() {
    let ranks = ["magicmissile", "magic", "missile", "mm", "issil", "magic-missle", "troll"];
    assert_eq!(
        ranks.map(|typed| distance(typed, "magic-missile")),
        [Some(0), Some(1), Some(2), Some(3), Some(4), Some(5), None]
    );
}

proptest! {
    #[test]
    fn no_doubtful_chance_reads_as_certain(power in -40.0..0.0_f64) {
        let rare = Chance::weigh(10_f64.powf(power), 1.0);
        for chance in [rare, rare.opposite()] {
            for text in [percent(chance), whole_percent(chance)].map(|figure| figure.to_string()) {
                prop_assert!(text != "0%" && text != "100%", "{:?} reads {}", chance, text);
            }
        }
    }

    #[test]
    fn a_slug_is_its_own_slug(text: String) {
        prop_assert_eq!(slug(&slug(&text)), slug(&text));
    }

    #[test]
    fn any_two_slugs_can_be_compared(typed: String, known in "[a-z]{1,8}(-[a-z]{1,8}){0,2}") {
        prop_assert_eq!(distance(&slug(&typed), &known) == Some(0), same(&slug(&typed), &known));
    }
}
