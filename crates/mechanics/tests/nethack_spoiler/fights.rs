//! Whatever a fight can print is on its wand's page.

use super::{fits, texts, wand_pages};
use crate::support::answer;
use itertools::{Itertools, iproduct};
use std::collections::BTreeSet;
use zapwise_mechanics::answer::Work;
use zapwise_mechanics::answer::markup::Mark;
use zapwise_mechanics::odds::Experiment;
use zapwise_mechanics::rules::nethack::fight::{Attitude, Duel, Map, Room, SelfZap};
use zapwise_mechanics::rules::nethack::{
    DamageType, Hero, Printed, Property, Species, Version, Wand, Zap, Zapper,
};
use zapwise_mechanics::rules::{Direction, Event, Narrate, Square, Terrain};
use zapwise_mechanics::{Answer, Detail};

/// One of each kind that some wand treats apart.
const MONSTERS: [&str; 19] = [
    "newt",
    "troll",
    "soldier",
    "brown-mold",
    "gas-spore",
    "gremlin",
    "stalker",
    "fire-giant",
    "winter-wolf",
    "gray-dragon",
    "silver-dragon",
    "clay-golem",
    "werewolf",
    "human-zombie",
    "vampire",
    "master-lich",
    "medusa",
    "death",
    "famine",
];

fn heroes() -> [Hero; 4] {
    use Property::*;
    let sturdy = Hero::new(14, 500);
    let resistant = [MagicResistance, FireResistance, ColdResistance, ShockResistance, SleepResistance]
        .into_iter()
        .fold(sturdy, Hero::with);
    [Hero::new(1, 5), sturdy, resistant, sturdy.with(Reflection)]
}

fn printed(experiment: &(impl Experiment<Event = Event<Printed>> + Narrate<Printed>)) -> Vec<String> {
    let mut answer = Answer::default();
    answer.observe(experiment, &Work::new(Detail::Quick));
    answer.messages.into_iter().map(|(text, _)| text).collect()
}

fn fight_messages(version: Version, wand: Wand) -> BTreeSet<String> {
    let monster =
        |slug| Species::find(version, slug).unwrap_or_else(|| panic!("{slug}")).generated_at(10, 10);
    let monsters_zap_it = DamageType::of_ray(wand).is_some() || wand == Wand::Striking;
    let mut messages = BTreeSet::new();
    for hero in heroes() {
        let zap = Zap::new(version, hero, wand);
        let duel = |zap, monster| printed(&Duel::of(zap, monster).wall(2).wall_behind(1).fight().unwrap());
        messages.extend(printed(&SelfZap::new(version, hero, wand).unwrap()));
        for slug in MONSTERS {
            messages.extend(duel(zap, monster(slug)));
        }
        for (zapper, slug) in iproduct!([Zapper::Monster, Zapper::NoviceMonster], ["soldier", "human-zombie"])
            .filter(|_| monsters_zap_it)
        {
            messages.extend(duel(zap.by(zapper), monster(slug).with_hp(5)));
        }
    }
    for terrain in [Terrain::Door, Terrain::Pool, Terrain::Moat, Terrain::Lava, Terrain::Ice] {
        let map = Map::room(4, 2).with(Square::new(3, 0), terrain);
        let room = Room::new(version, heroes()[1], wand, map, Square::new(0, 0), Direction::E)
            .monster(Square::new(2, 0), monster("gas-spore"), Attitude::Hostile)
            .monster(Square::new(2, 1), monster("master-lich"), Attitude::Hostile);
        messages.extend(printed(&room.fight().unwrap()));
    }
    messages
}

#[test]
fn every_message_that_a_fight_can_print_is_on_the_wands_page() {
    let mut compared = 0;
    let mut missing = Vec::new();
    for (version, wand, link) in wand_pages() {
        let texts = texts(&answer(&link));
        let spans = texts.iter().flat_map(|text| text.spans());
        let patterns =
            spans.filter(|(mark, _)| *mark == Mark::Message).map(|(_, pattern)| pattern).collect_vec();
        for message in fight_messages(version, wand) {
            compared += 1;
            if !patterns.iter().any(|pattern| fits(pattern, &message)) {
                missing.push(format!("{link}: {message}"));
            }
        }
    }
    assert!(missing.is_empty(), "{}", missing.join("\n"));
    assert!(compared > 1_000, "{compared}");
}
