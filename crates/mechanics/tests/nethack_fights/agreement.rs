//! Advice never reads as safer than the pages that it leads to.

use crate::reading::GAMES;
use crate::support::answer;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

const QUESTIONS: usize = 24;
/// What sampling, and playing on for only ten turns, may explain.
const SLACK: f64 = 0.03;
const WANDS: [&str; 9] = [
    "fire",
    "cold",
    "lightning",
    "magic-missile",
    "striking",
    "death",
    "sleep",
    "polymorph",
    "teleportation",
];

#[test]
fn no_option_is_much_safer_than_its_own_page_or_than_one_zap() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut pick = |choices: &[&'static str]| *choices.choose(&mut rng).unwrap();
    let mut risky = 0;
    for wand in WANDS.into_iter().cycle().take(QUESTIONS) {
        let game = pick(&GAMES);
        let setting = [
            pick(&["monster=jackal", "monster=soldier-ant", "monster=gas-spore", "monster=human-zombie"]),
            pick(&["wall=2", "wall=2&wall-behind=1", "distance=2&wall=3", "distance=3&wall=5&wall-behind=2"]),
            pick(&["hero-hp=5", "hero-hp=12", "hero-hp=25"]),
            "hero-ac=6&depth=4&xl=4&pack=empty",
        ]
        .join("&");
        let charges = pick(&["1", "2"]);
        let held = [format!("wands={wand}:{charges}"), format!("oak=is:{wand}")];
        let held = &held[usize::from(wand == "sleep" && charges == "2")];
        let advice = answer(&format!("{game}/advise/?{held}&{setting}&place=ordinary"));
        for option in advice.options.iter().flatten() {
            let zap = (option.action == "zap").then(|| format!("{game}/zap/?wand={wand}&{setting}"));
            for link in option.link.iter().chain(&zap) {
                let page = answer(link);
                let Some(killed) = page.odds.find("hero-killed").map(|measure| measure.chance().yes) else {
                    continue;
                };
                assert!(
                    option.danger + SLACK >= killed,
                    "{}: {}, but {link}: {killed}",
                    advice.link,
                    option.danger
                );
                risky += usize::from(killed > SLACK);
            }
        }
    }
    assert!(risky >= QUESTIONS, "only {risky} pages had any danger");
}

#[test]
fn a_wall_behind_an_unseen_square_still_sends_the_ray_back() {
    let setting = "board=...-h1u&monsters=jackal&depth=5&xl=5&hero-hp=15&hero-ac=6&pack=empty";
    let advice = answer(&format!("nethack-5.0.0/advise/?wands=lightning:1&{setting}"));
    let zap = advice.options.iter().flatten().find(|option| option.action == "zap").unwrap();
    let room = answer(&format!("nethack-5.0.0/room/?wand=lightning&direction=e&{setting}"));
    let killed = room.odds.chance("hero-killed").yes;
    assert!(killed > 0.5 && zap.danger >= killed, "{} against {killed}", zap.danger);
}
