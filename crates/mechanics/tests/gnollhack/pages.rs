use super::{answer, refusal, rows};
use crate::support::reading::{targets, texts};
use zapwise_mechanics::answer::markup::Mark;
use zapwise_mechanics::answer::{Block, Rich};
use zapwise_mechanics::param::Kind;
use zapwise_mechanics::rules::gnollhack::{Attack, Item, Species, Spell};
use zapwise_mechanics::{Detail, Game, Link, ask_with, gnollhack};

#[test]
fn the_tables_are_whole() {
    assert_eq!((Spell::all().len(), Item::all().len(), Species::all().len()), (266, 404, 541));
    assert_eq!(Attack::all().iter().filter_map(|attack| attack.wand).count(), 10);
    assert!(Attack::all().iter().all(|attack| attack.wand.is_some() != attack.spell().is_some()));
    assert_eq!(Spell::all().iter().filter(|spell| spell.castings_per_mix.is_none()).count(), 4);
    assert_eq!(Spell::all().iter().filter_map(Spell::healing).count(), 8);
}

#[test]
fn the_spell_table_is_for_this_character() {
    assert_eq!(rows(&answer("spells/"), "").len(), 266);
    let link =
        "spells/?school=arcane&min-level=3&max-level=3&component=Sulfurous Ash&xl=16&int=12&arcane=skilled";
    // -130 - 150 + 180 + 200 + 12, and two bonus dice at level 16.
    assert_eq!(
        rows(&answer(link), ""),
        ["fireball|3, arcane|100%|9|A missile that bursts over 3 by 3 squares, for 5d6 + 2d10 fire damage."]
    );
    assert_eq!(rows(&answer(link), "Components"), ["fireball|pinch of sulfurous ash; piece of wood|100"]);
    assert_eq!(rows(&answer("spells/?without=material"), "").len(), 4);
    assert!(super::verdict("spells/?component=pearl").contains("That counts black pearl too."));
    assert!(refusal("spells/?component=cheese").starts_with("component:"));
}

#[test]
fn every_page_answers_and_every_link_on_it_leads_somewhere() {
    let mut links = Vec::new();
    for tool in Game::GnollHack.tools() {
        match tool.subject.map(|subject| subject.syntax.control(Game::GnollHack)) {
            Some(Kind::One(subjects)) => {
                // The monsters' pages are many and alike.
                let step = if tool.slug == "monsters" { 17 } else { 1 };
                links.extend(
                    subjects.iter().step_by(step).map(|subject| format!("{}/{}/", tool.slug, subject.slug)),
                );
            }
            _ => links.push(format!("{}/?{}", tool.slug, tool.example)),
        }
    }
    let mut addresses = std::collections::BTreeSet::new();
    for link in links {
        let here = Link::parse(&format!("gnollhack/{link}")).unwrap();
        let mut page = answer(&link);
        // A long table's rows are alike.
        for block in page.sections.iter_mut().flat_map(|section| &mut section.blocks) {
            if let Block::Table(table) = block {
                table.rows.truncate(12);
            }
        }
        for (mark, _) in texts(&page).iter().flat_map(Rich::spans) {
            if let Mark::Field(name) = mark {
                assert!(here.tool.param(name).is_some(), "{link} has no {name}");
            }
        }
        addresses.extend(targets(&page).iter().map(|target| here.follow(target)));
    }
    for address in addresses {
        // A bare link opens the tool's example.
        let is_bare = Link::parse(&address).unwrap().inputs.is_empty();
        assert!(is_bare || ask_with(&address, Detail::Measures).is_ok(), "{address}");
    }
}

#[test]
fn every_attack_answers_against_every_kind_of_defence() {
    for attack in Attack::all() {
        let weapon = match attack.spell() {
            Some(spell) => format!("spell={}", spell.slug),
            None => format!("wand={}", attack.name),
        };
        for target in ["lich&wall=2&hero-hp=20", "tiamat&distance=3&wall-behind=2", "death&distance=79"] {
            let answer =
                answer(&format!("attack/?{weapon}&difficulty=adept&xl=9&hp=80&casts=2&monster={target}"));
            assert!(!answer.odds.is_estimate(), "{weapon}");
            assert!(answer.roll(1).is_some());
        }
    }
}

#[test]
fn each_message_leads_to_its_tool() {
    let messages = gnollhack::messages();
    for (text, slug) in [
        ("Your concoction flares up, burning you!", "mix"),
        ("You are too impaired to cast a spell.", "casting"),
        ("Your fiery touch burns …!", "attack"),
    ] {
        assert!(messages.iter().any(|(message, link)| message == text && link.tool.slug == slug), "{text}");
    }
}
