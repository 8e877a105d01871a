//! Whole answers.

use crate::support::snapshot;

#[test]
fn whole_answers() {
    let room = "board=.......-h.2.1..-.......&monsters=soldier-ant,kitten:pet&depth=8&xl=7&hero-hp=35";
    let ant = "monster=soldier-ant&distance=3&wall=5&depth=8&xl=7&hero-hp=35&hero-ac=4";
    for (name, question) in [
        ("zap_fire", format!("zap/?wand=fire&{ant}")),
        ("zap_with_nothing_given", "zap/?wand=fire&monster=troll&wall=2".into()),
        ("zap_spell", "zap/?spell=force-bolt&monster=soldier&role=wizard&xl=5&int=18&zaps=2".into()),
        ("fight", format!("fight/?wand=striking&zaps=3&melee=1d8&{ant}")),
        ("fight_with_nothing_given", "fight/?wand=fire&monster=troll&distance=2".into()),
        (
            "fight_not_all_counted",
            "fight/?spell=force-bolt&zaps=3&monster=wraith&level=6&hero-hp=30&hero-ac=2".into(),
        ),
        ("zapped", "zapped/?wand=lightning&hero-hp=30".into()),
        ("zapped_reflecting", "zapped/?wand=fire&hero=reflection&distance=3".into()),
        ("room", format!("room/?wand=sleep&{room}&direction=e")),
        (
            "room_of_two",
            "room/?wand=fire&board=h......-.1.....-..2...d-.......&monsters=troll,soldier&direction=se"
                .into(),
        ),
        (
            "advise",
            format!(
                "advise/?oak=engrave:bugs-stop&wands=fire:4,striking:used,slow-monster,locking&{ant}&melee=1d6&carries=none&pack=empty"
            ),
        ),
        ("advise_in_a_room", format!("advise/?wands=sleep,magic-missile&{room}")),
        ("escape_by_digging", "escape/?action=dig&monster=troll&distance=2&water=1".into()),
        ("escape_on_elbereth", "escape/?action=elbereth&monster=red-dragon&place=ordinary&wait=10".into()),
        ("monster", "monsters/soldier-ant/".into()),
        ("monster_that_reflects", "monsters/silver-dragon/?depth=25&xl=14".into()),
    ] {
        insta::assert_snapshot!(name, snapshot(&format!("nethack-3.6.7/{question}")));
    }
}
