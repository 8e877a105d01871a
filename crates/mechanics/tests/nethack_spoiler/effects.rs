//! The data is whole, and the pages show all of it.

use super::{page, plain, slug, texts, unfolded, wand_pages};
use crate::support::{answer, assert_close};
use itertools::{Itertools, iproduct};
use std::collections::HashSet;
use strum::VariantArray;
use zapwise_mechanics::Link;
use zapwise_mechanics::answer::markup;
use zapwise_mechanics::nethack::spoiler::{self, Player, Situation, Switch, Switches, WandTarget};
use zapwise_mechanics::param::{Decisive, Kind};
use zapwise_mechanics::rules::nethack::Version;
use zapwise_mechanics::rules::nethack::engrave::{self, Setting};

#[test]
fn every_wand_has_an_entry_for_every_target() {
    for ((_, _, link), target) in iproduct!(wand_pages().collect_vec(), WandTarget::iter()) {
        let link = format!("{link}?target={}", target.slug());
        let answer = answer(&link);
        let verdict = markup::plain(&answer.verdict);
        assert!(!answer.sections.is_empty() && verdict.ends_with(['.', ')']), "{link}: {verdict}");
        let words = plain(texts(&answer));
        assert!(!words.contains(['{', '}', '\t']) && !words.contains("]("), "{link}: {words}");
    }
}

/// A case reads only the switches in its conditions, so their subsets are all combinations.
#[test]
fn every_combination_of_switches_has_outcomes_that_sum_to_one() {
    let usual = Player::ORDINARY;
    let players = [
        usual,
        Player { ac: -128, con: Decisive::Given(25), charges: 1, luck: Some(13), ..usual },
        Player { ac: 127, con: Decisive::Given(3), charges: 30, ..usual },
    ];
    let mut all = HashSet::new();
    let mut reached = HashSet::new();
    let name = |outcome: &spoiler::Outcome| format!("{:?}", outcome.result);
    for ((version, wand, _), target, player) in
        iproduct!(wand_pages().collect_vec(), WandTarget::iter(), players)
    {
        let situation = Situation { version, wand, target, player };
        for case in situation.cases() {
            all.extend(case.reachable(&situation).map(|(outcome, _)| std::ptr::from_ref(outcome)));
            let deciding: Switches = case.reachable(&situation).flat_map(|(_, switches)| switches).collect();
            for subset in deciding.iter().powerset() {
                let switched = subset.into_iter().fold(situation, Situation::with);
                let possible = case.possibilities(&switched);
                assert_close(possible.iter().map(|each| each.chance.yes).sum(), 1.0);
                for each in possible {
                    let says = each.outcome.result.iter().any(|part| part.condition.holds(&switched));
                    assert!(says, "{} is empty for {wand} and {target:?}", name(each.outcome));
                    reached.insert(std::ptr::from_ref(each.outcome));
                }
            }
        }
    }
    assert_eq!(all.difference(&reached).count(), 0, "outcomes that never happen");
}

/// The slugs of the `hero` switches that a page's form offers, and of those that it hides.
fn hero_switches(link: &str) -> (Vec<&'static str>, Vec<&'static str>) {
    let link = Link::parse(link).unwrap();
    let field = link.form().field("hero").unwrap().clone();
    let Kind::Many(choices) = field.param.syntax.control(link.game) else { panic!("hero is a list") };
    choices.iter().map(|choice| choice.slug).partition(|slug| !field.irrelevant_choices.contains(slug))
}

#[test]
fn a_switch_that_the_form_does_not_offer_changes_nothing() {
    for (_, _, link) in wand_pages() {
        let link = format!("{link}?depth=1&xl=1");
        let ordinary = answer(&format!("{link}&hero=ordinary"));
        let hidden = hero_switches(&link).1.join(",");
        assert!(
            answer(&format!("{link}&hero={hidden}")).sections == ordinary.sections,
            "{link} hides {hidden}"
        );
    }
    let offered = |link, switch| hero_switches(link).0.contains(&switch);
    assert!(offered("nethack-3.4.3/wands/fire/", "fire-resistance"));
    assert!(!offered("nethack-3.4.3/wands/fire/", "cold-resistance"));
    assert!(!offered("nethack-3.4.3/targets/door/", "reflection"));
}

#[test]
fn the_wand_pages_and_the_engraving_table_give_the_same_messages() {
    for (version, wand, _) in wand_pages() {
        let Some(message) = engrave::message(wand, version, Setting::default()) else { continue };
        let message = message.to_string().replace('…', "<text>");
        let mut listed = spoiler::messages(version)
            .iter()
            .filter(|known| known.causes.contains(&(wand, WandTarget::Engrave)));
        assert!(listed.any(|known| known.text == message), "{wand}: {message}");
    }
}

#[test]
fn every_listed_message_is_on_its_own_page_and_its_wands_and_its_targets() {
    for &version in Version::VARIANTS {
        let causes = spoiler::messages(version)
            .iter()
            .flat_map(|message| message.causes.iter().map(move |&cause| (cause, message)));
        let by_page = causes.flat_map(|((wand, target), message)| {
            [
                spoiler::page(wand, target).to_string(),
                format!("wands/{}/", wand.slug()),
                format!("targets/{}/", target.slug()),
            ]
            .map(|link| (link, message))
        });
        for (link, messages) in by_page.into_group_map() {
            let page = page(&format!("{}/{link}", slug(version)));
            for message in messages {
                assert!(page.contains(&message.text), "{version} {link}: {}", message.text);
            }
        }
    }
}

#[test]
fn no_fatal_outcome_is_folded_away() {
    let mut fatal = 0;
    for (version, wand, link) in wand_pages() {
        let shown = unfolded(&link);
        let player = Player { open: Switch::in_version(version), ..Player::ORDINARY };
        for situation in WandTarget::iter().map(|target| Situation { version, wand, target, player }) {
            for possible in situation
                .cases()
                .iter()
                .flat_map(|case| case.possibilities(&situation))
                .filter(|each| each.is_fatal())
            {
                let words = markup::plain(&possible.summary().into());
                assert!(shown.contains(&words), "{link} folds {words:?}");
                fatal += 1;
            }
        }
    }
    assert!(fatal > 50, "{fatal}");
}
