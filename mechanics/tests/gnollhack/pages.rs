use super::{answer, refusal, rows};
use zapwise_mechanics::answer::Block;
use zapwise_mechanics::answer::markup::{self, Mark};
use zapwise_mechanics::gnollhack::attack::{Attack, Element, Form};
use zapwise_mechanics::gnollhack::item::{Effect, Item};
use zapwise_mechanics::gnollhack::monster::Species;
use zapwise_mechanics::gnollhack::spell::{School, Spell};
use zapwise_mechanics::search::search;
use zapwise_mechanics::{Game, Link, ask, pieces};

#[test]
fn the_tables_are_whole() {
    assert_eq!((Spell::all().len(), Item::all().len(), Species::all().len()), (266, 217, 541));
    assert_eq!(Attack::all().iter().filter_map(Attack::wand).count(), 8);
    assert!(Attack::all().iter().all(|attack| attack.wand().is_some() || Spell::find(attack.slug).is_some()));
    assert_eq!(Spell::all().iter().filter(|spell| spell.castings == 0).count(), 4);
    for (text, column, words) in [
        (include_str!("../../data/gnollhack/spells.tsv"), 1, School::WORDS),
        (include_str!("../../data/gnollhack/spells.tsv"), 10, "free unmixed"),
        (include_str!("../../data/gnollhack/attacks.tsv"), 1, Form::WORDS),
        (include_str!("../../data/gnollhack/attacks.tsv"), 2, Element::WORDS),
        (include_str!("../../data/gnollhack/items.tsv"), 6, Effect::WORDS),
    ] {
        for row in crate::support::tsv(text).iter().filter(|row| !row.text(column).is_empty()) {
            assert!(pieces::position(words, row.text(column)).is_some(), "{row:?}");
        }
    }
}

#[test]
fn the_spell_table_is_for_this_character() {
    assert_eq!(rows(&answer("spells/"), "").len(), 266);
    let link =
        "spells/?school=arcane&min-level=3&max-level=3&component=Sulfurous Ash&xl=16&int=12&arcane=skilled";
    // -130 - 150 + 180 + 200 + 12, and two bonus dice at level 16.
    assert_eq!(
        rows(&answer(link), ""),
        ["fireball|3|arcane|100%|9|28.5 (5d6 + 2d10) fire|pinch of sulfurous ash; piece of wood"]
    );
    assert_eq!(rows(&answer("spells/?without=material"), "").len(), 4);
    assert!(refusal("spells/?component=cheese").starts_with("component:"));
}

#[test]
fn every_page_answers_and_every_link_on_it_leads_somewhere() {
    let mut links: Vec<String> = Spell::all().iter().map(|spell| format!("spells/{}/", spell.slug)).collect();
    links.extend(School::ALL.iter().map(|school| format!("schools/{}/", school.slug())));
    for tool in Game::GnollHack.tools().iter().filter(|tool| tool.subject.is_none()) {
        links.push(format!("{}/?{}", tool.slug, tool.example));
    }
    for link in links {
        let (page, here) = (answer(&link), Link::parse(&format!("gnollhack/{link}")).unwrap());
        let mut texts = [vec![page.verdict], page.assumptions, page.hazards, page.notes].concat();
        for block in page.sections.into_iter().flat_map(|section| section.blocks) {
            match block {
                Block::Text(text) => texts.push(text),
                Block::List(items) => texts.extend(items),
                Block::Table(table) => texts.extend(table.rows.into_iter().take(12).flatten()),
                _ => {}
            }
        }
        for (mark, _) in texts.iter().flat_map(|text| markup::spans(text)) {
            match mark {
                Mark::Field(name) => assert!(here.tool.param(name).is_some(), "{link} has no {name}"),
                // A bare link opens the tool's example.
                Mark::Link(target) if target.ends_with('/') => {
                    drop(Link::parse(&here.follow(target)).unwrap())
                }
                Mark::Link(target) => assert!(ask(&here.follow(target)).is_ok(), "{link}: {target}"),
                _ => {}
            }
        }
    }
}

#[test]
fn every_attack_answers_against_every_kind_of_defence() {
    for attack in Attack::all() {
        let weapon = attack.wand().map_or(format!("spell={}", attack.slug), |wand| format!("wand={wand}"));
        for target in ["lich&wall=2&hero-hp=20", "tiamat&distance=3&wall-behind=2", "death&distance=79"] {
            let answer =
                answer(&format!("attack/?{weapon}&difficulty=adept&xl=9&hp=80&casts=2&monster={target}"));
            assert!(answer.odds.measures.iter().all(|measure| measure.trials == 0), "{weapon}");
            assert!(answer.messages.iter().all(|message| !message.0.contains('{')), "{weapon}");
            assert!(answer.roll(1).is_some());
        }
    }
}

#[test]
fn search_finds_messages_and_fights() {
    for (text, link) in [
        ("Your concoction flares up, burning you!", "gnollhack/mix/"),
        ("You are too impaired to cast a spell.", "gnollhack/casting/"),
        ("Your fiery touch burns the jackal!", "gnollhack/attack/"),
        ("fireball vs troll", "gnollhack/attack/?spell=fireball&monster=troll"),
        ("flind", "gnollhack/attack/?spell=lightning-bolt&monster=flind"),
        ("wand of cold", "gnollhack/attack/?wand=cold&monster=soldier-ant"),
    ] {
        assert_eq!(search(text, Game::GnollHack)[0].link, link);
    }
}
