//! What each spell does, and the character's own spells, wands and skills.

use super::{answer, chance, items, refusal, rows, verdict};
use crate::support::assert_close;
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::rules::gnollhack::Spell;
use zapwise_mechanics::{Game, Link};

/// The first cells of the spell table.
fn listed(query: &str) -> Vec<String> {
    let table = rows(&answer(&format!("spells/?{query}")), "");
    table.iter().map(|row| row.split('|').next().unwrap().into()).collect()
}

#[test]
fn every_spell_says_what_it_does() {
    for spell in Spell::all() {
        let line = verdict(&format!("spells/{}/", spell.slug));
        let figures_alone = ["Range", "Radius", "Lasts", "It "].iter().any(|word| line.starts_with(word));
        assert!(line.ends_with('.') && !figures_alone, "{}: {line}", spell.name);
    }
}

#[test]
fn a_line_has_the_figures_of_the_source() {
    for (spell, figures) in [
        ("mass-hold", "Range 18; radius 4; lasts 22 to 32 turns (2d6+20)."),
        // The game lists no duration for it, and rolls 10 + d10.
        ("power-word-stun", "Range 10; lasts 11 to 20 turns"),
        ("teleport-monster", "Range 6 to 13."),
        ("fireball", "Range 14; 1d10 more for every 8 levels"),
        ("obliterate", "saves by magic cancellation"),
        ("greater-animate-fire", "a tame elder fire elemental"),
        ("mass-charm", "never tames humans"),
        ("deathspell", "demons, the lifeless and the death-resistant are immune"),
        ("extra-healing", "12d6 hit points"),
    ] {
        let line = verdict(&format!("spells/{spell}/"));
        assert!(line.contains(figures), "{line}");
    }
}

#[test]
fn the_table_narrows_to_what_can_be_cast_to_attacks_and_to_my_spells() {
    // At Int 15, -130 - 50L + 225 is above 0 up to level 1.
    let attacks = "only=castable,attacks&school=arcane&int=15";
    assert_eq!(listed(attacks), ["magic arrow", "magic missile", "force bolt"]);
    // Basic skill adds two levels, and the pool must pay for a cast.
    assert!(listed(&format!("{attacks}&arcane=basic")).contains(&"fireball".into()));
    assert!(!listed(&format!("{attacks}&arcane=basic&max-mana=9")).contains(&"fireball".into()));
    assert_eq!(listed("only=attacks").len(), 54);
    assert_eq!(listed("only=known&spells=fireball,knock"), ["knock", "fireball"]);
    assert!(answer("spells/?only=known").unset.contains(&"spells".into()));
    assert!(refusal("spells/?spells=firebal").starts_with("spells:"));
}

#[test]
fn a_reagent_finds_what_it_mixes() {
    let spells = listed("component=ginseng");
    assert!(spells.contains(&"resurrection".into()) && spells.len() == 10, "{spells:?}");
    assert!(!listed("component=catalyst").is_empty());
    assert!(refusal("spells/?component=ginsen+rot").contains("ginsen rot"));
}

#[test]
fn skill_follows_from_the_school_unless_it_is_given() {
    let run = Saved::new(Game::GnollHack, "xl=1&int=12&wis=12&arcane=basic&wand-skill=expert", "");
    let cast = |query: &str| {
        let link = run.fill(&Link::parse(&format!("gnollhack/cast/?{query}")).unwrap());
        chance(&format!("cast/?{}", link.query()), "cast")
    };
    // -130 - 50L + 180 + 100 a rank.
    assert_close(cast("spell=fire-bolt"), 0.5);
    assert_close(cast("spell=fire-bolt&skill=unskilled"), 0.0);
    assert_close(cast("spell=cure-blindness"), 0.5);
    // An expert's wand of striking rolls 7d6 for 3d6.
    let damage = |skill| answer(&format!("attack/?wand=striking&monster=troll&hp=99&{skill}"));
    assert_close(damage("wand-skill=expert").odds.get("damage").mean(), 24.5);
    assert_close(damage("arcane=expert").odds.get("damage").mean(), 10.5);
}

#[test]
fn a_monsters_page_ranks_my_attacks() {
    let ranking = |link: &str| items(&answer(&format!("monsters/{link}&difficulty=expert")), "Your attacks");
    // Force bolt, 3d6, kills a newt's d4 unless it rolls 3 against 4. At Int 15 it works 45% of the time.
    assert_eq!(
        ranking("newt/?spells=force-bolt,knock&wands=striking&int=15&xl=1"),
        ["Wand of striking|>99%", "Force bolt|45%"]
    );
    // A silver dragon sends the death ray back.
    let dragon = ranking("silver-dragon/?wands=death,striking");
    assert!(dragon[0].starts_with("Wand of striking|≈") && dragon[1] == "Wand of death|0%", "{dragon:?}");
    assert!(verdict("monsters/silver-dragon/?wands=death").contains("None of your attacks"));
}
