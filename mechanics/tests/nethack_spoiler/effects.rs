use super::{question, texts};
use crate::support::{answer, assert_close};
use std::collections::HashSet;
use zapwise_mechanics::nethack::engrave::{self, Setting};
use zapwise_mechanics::nethack::spoiler::switch::{self, Switches};
use zapwise_mechanics::nethack::spoiler::{self, Situation, Target, situations};
use zapwise_mechanics::nethack::{Version, Wand};
use zapwise_mechanics::{Game, ask};

/// Every subset of some switches.
fn subsets(all: Switches) -> impl Iterator<Item = Switches> {
    std::iter::successors(Some(all), move |subset| subset.checked_sub(1).map(|below| below & all))
}

#[test]
fn every_wand_has_an_entry_for_every_target() {
    for version in Version::ALL {
        for wand in Wand::of(version) {
            for target in Target::ALL {
                let link =
                    format!("{}/wands/{}/?target={}", version.game().slug(), wand.slug(), target.slug());
                let page = answer(&link);
                assert!(
                    !page.sections.is_empty() && page.verdict.ends_with(['.', ')']),
                    "{link}: {}",
                    page.verdict
                );
                for text in texts(&page) {
                    assert!(!text.contains(['{', '}', '\t']), "{link}: {text}");
                }
            }
        }
    }
}

/// A case reads only the switches in its conditions, so their subsets are all combinations.
#[test]
fn every_combination_of_switches_has_outcomes_that_sum_to_one() {
    let (mut all, mut reached) = (HashSet::new(), HashSet::new());
    for game in Game::NETHACKS {
        for figures in ["", "hero-ac=-128&con=25&charges=1&luck=13", "hero-ac=127&con=3&charges=30"] {
            let question = question(&format!("{}/wands/fire/?{figures}", game.slug()))
                .with(&zapwise_mechanics::nethack::params::WAND, "");
            for situation in situations(&question) {
                for case in situation.cases() {
                    let conditions =
                        case.outcomes.iter().filter_map(|outcome| outcome.when.depends_on(situation.facts));
                    for subset in subsets(conditions.fold(0, |all, switches| all | switches)) {
                        let facts = situation.facts | u128::from(switch::implied(subset));
                        let switched = Situation { facts, ..situation };
                        let odds: Vec<_> =
                            (0..case.outcomes.len()).map(|at| case.chance_of(at, &switched)).collect();
                        assert_close(odds.iter().map(|chance| chance.yes).sum(), 1.0);
                        for (outcome, chance) in case.outcomes.iter().zip(odds) {
                            let name = format!(
                                "{:?}",
                                outcome.result.0.iter().map(|part| part.1).collect::<Vec<_>>()
                            );
                            if chance.possible() {
                                let says = outcome.result.0.iter().any(|part| part.0.holds(switched.facts));
                                assert!(says, "{name} is empty for {:?}", (situation.wand, situation.target));
                                reached.insert(name.clone());
                            }
                            all.insert(name);
                        }
                    }
                }
            }
        }
    }
    assert_eq!(all.difference(&reached).collect::<Vec<_>>(), Vec::<&String>::new(), "never happen");
}

#[test]
fn a_switch_that_the_form_does_not_offer_changes_nothing() {
    for (game, wand) in Game::NETHACKS
        .into_iter()
        .flat_map(|game| Wand::of(game.into()).into_iter().map(move |wand| (game, wand)))
    {
        let link = format!("{}/wands/{}/", game.slug(), wand.slug());
        let (bare, plain) = (question(&link), answer(&format!("{link}?hero=ordinary")));
        for switch in switch::all().iter().filter(|switch| switch.input == "hero") {
            if !(bare.link.tool.offers)(&bare, "hero", switch.choice.slug)
                && let Ok(page) = ask(&format!("{link}?hero={}", switch.choice.slug))
            {
                assert_eq!(page.sections, plain.sections, "{link} hides {}", switch.choice.slug);
            }
        }
    }
    let offered = |link, item| (question(link).link.tool.offers)(&question(link), "hero", item);
    assert!(offered("nethack-3.4.3/wands/fire/", "fire-resistance"));
    assert!(!offered("nethack-3.4.3/wands/fire/", "cold-resistance"));
    assert!(!offered("nethack-3.4.3/targets/door/", "reflection"));
}

#[test]
fn the_wand_pages_and_the_engraving_table_give_the_same_messages() {
    for version in Version::ALL {
        for wand in Wand::of(version) {
            let message = engrave::message(wand, version, Setting::default()).replace('…', "<text>");
            let mut listed =
                spoiler::messages(version).iter().filter(|m| m.causes.contains(&(wand, Target::Engrave)));
            assert!(message.is_empty() || listed.any(|known| known.text == message), "{wand:?}: {message}");
        }
    }
}

#[test]
fn every_listed_message_is_on_its_page() {
    for version in Version::ALL {
        for message in spoiler::messages(version) {
            for &(wand, target) in &message.causes {
                let link = format!("{}/{}", version.game().slug(), spoiler::page(wand, target));
                assert!(texts(&answer(&link)).concat().contains(&message.text), "{link}: {}", message.text);
            }
        }
    }
}
