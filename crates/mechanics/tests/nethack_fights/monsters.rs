//! The list of monsters, and their pages.

use crate::reading::{address, behind, rows, titles};
use crate::support::{all_text, answer, table, verdict};
use zapwise_mechanics::answer::markup::{Mark, plain};

#[test]
fn links_keep_the_character_from_the_list_to_a_zap() {
    let character = "depth=8&xl=7&hero-hp=35&hero-ac=4&hero=reflection";
    let list = answer(&format!("nethack-3.6.7/monsters/?{character}"));
    let name =
        table(&list, "").rows.iter().map(|row| row[0].text()).find(|name| plain(name) == "T troll").unwrap();
    let Some((Mark::Link(target), _)) = name.spans().pop() else { panic!("{name} is no link") };
    let page = answer(&address(&list, &target));
    assert_eq!(page.link, format!("nethack-3.6.7/monsters/troll/?{character}"));
    let fire = rows(&page, "What works on it").into_iter().find(|row| plain(&row.title) == "Fire").unwrap();
    assert_eq!(behind(&page, fire).link, format!("nethack-3.6.7/zap/?wand=fire&monster=troll&{character}"));
}

#[test]
fn each_row_has_the_figure_of_its_zap() {
    for monster in ["soldier/?depth=12&xl=9", "vampire-lord/?depth=30&xl=14", "troll/"] {
        let page = answer(&format!("nethack-3.6.7/monsters/{monster}"));
        for row in rows(&page, "What works on it").into_iter().chain(rows(&page, "Other effects")) {
            let zap = behind(&page, row);
            assert_eq!(
                row.figure.as_ref().unwrap().value.to_string(),
                zap.headline.figures[0].value.to_string(),
                "{}",
                zap.link
            );
        }
    }
}

#[test]
fn a_page_names_what_works_and_why_the_rest_does_not() {
    let link = "nethack-3.6.7/monsters/vampire/";
    assert!(!titles(&answer(link), "What works on it").contains(&"Death".into()));
    assert!(all_text(link).contains("death: it is not alive"));
    assert!(verdict("nethack-3.6.7/monsters/minotaur/").contains("try sleep"));
    assert_eq!(answer(link).unset, ["depth", "xl"]);
}

#[test]
fn a_page_leads_with_its_dangers() {
    for (monster, words) in [
        ("medusa", "gaze turns you to stone"),
        ("floating-eye", "paralyse you"),
        ("gas-spore", "explodes when it dies"),
        ("silver-dragon", "A wand of death kills you"),
        ("troll", "rise again"),
    ] {
        let page = answer(&format!("nethack-3.6.7/monsters/{monster}/"));
        let dangers = rows(&page, "Dangers")
            .into_iter()
            .map(|row| format!("{} {}", plain(&row.title), plain(&row.detail)));
        let dangers: Vec<String> = dangers.collect();
        assert!(dangers.iter().any(|danger| danger.contains(words)), "{monster}: {dangers:?}");
    }
}
