//! The character. The weapons' figures are worked out from `weapon.c` and `uhitm.c`.

use super::samples::text;
use super::{answered, empty, refusal};
use zapwise_mechanics::Game::{self, NetHack343, NetHack367, NetHack500};
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::paste::LENGTH_LIMIT;

const STATUS: &str = "Hero the Fighter   St:18/50 Dx:16 Co:18 In:9 Wi:10 Ch:8 Lawful
Dlvl:7 $:0 HP:50(60) Pw:9(9) AC:2 Xp:8/1300 T:5000";

fn after(saved: &Saved, texts: &[&str]) -> Saved {
    texts.iter().fold(saved.clone(), |saved, text| answered(text, &saved, &[]).saved)
}

/// Some inputs of a character, with `-` for one that is not set.
fn inputs(saved: &Saved, names: &str) -> String {
    let values: Vec<String> =
        names.split(' ').map(|name| saved.sheet().get(name).unwrap_or("-".into())).collect();
    values.join(" ")
}

fn inventory(weapon: &str, armour: &str, rest: &str) -> String {
    format!("Weapons\na - {weapon}\nArmor\nb - {armour}\n{rest}\n(end)")
}

#[test]
fn a_wielded_weapon_gives_its_dice_and_bonuses() {
    // To hit, the hero has 1, level 8, Dexterity 2 and Strength 1 (in 5.0.0, 2); to damage, Strength 3.
    for (game, weapon, figures) in [
        (NetHack367, "a +2 long sword (weapon in hand)", "1d8 1d12 14 5"),
        (NetHack500, "a +2 long sword (weapon in right hand)", "1d8 1d12 15 5"),
        (NetHack343, "a very rusty -1 crude dagger (weapon in hand)", "1d3 - 13 2"),
        (NetHack367, "a +0 battle-axe (weapon in hands)", "1d8+1d4 1d6+2d4 12 3"),
        (NetHack500, "a +0 two-handed sword (weapon in hands)", "1d12 3d6 13 5"),
        (NetHack343, "a +1 ninja-to (weapon in hand)", "2d4 1d6+1 13 4"),
        (NetHack367, "the blessed rustproof +3 Excalibur (weapon in hand)", "1d8+1d10 1d12+1d10 18 6"),
        (NetHack367, "a +0 dagger named Excalibur (weapon in hand)", "1d4 1d3 14 3"),
        (NetHack367, "3 +0 daggers (wielded)", "1d4 1d3 14 3"),
        (NetHack367, "a +0 bow (weapon in hand)", "1d2 - 12 3"),
        (NetHack367, "a +5 long sword (alternate weapon; not wielded)", "1d2 - 13 3"),
    ] {
        let pack = inventory(weapon, "a +0 leather armor (being worn)", "");
        for texts in [[STATUS, &pack], [&pack, STATUS]] {
            assert_eq!(
                inputs(&after(&empty(game), &texts), "melee melee-large to-hit damage-bonus"),
                figures,
                "{weapon}"
            );
        }
    }
}

#[test]
fn skill_rings_and_a_later_level_change_the_bonuses() {
    let rings = "Rings\nc - a +2 ring of increase damage (on left hand)\nd - a +3 ring of increase accuracy";
    let pack = inventory("a +0 katana (weapon in hand)", "a +0 robe (being worn)", rings);
    let saved = after(&empty(NetHack367), &[STATUS, &pack, " long sword   [Expert]\n dagger   [Basic]"]);
    assert_eq!(inputs(&saved, "to-hit damage-bonus"), "16 7");
    assert_eq!(inputs(&saved.with_input("xl", "10"), "to-hit damage-bonus"), "18 7");
    let disarmed = after(&saved, &["e - a +0 mace (weapon in hand)."]);
    assert_eq!(inputs(&disarmed, "melee weapon-skill to-hit damage-bonus"), "1d6+1 - 12 5");
}

#[test]
fn a_monk_fights_best_with_bare_hands_and_no_suit() {
    let status = STATUS.replace("Fighter", "Initiate");
    let figures = |game, armour| {
        let pack = inventory("a +0 dagger", armour, "");
        inputs(&after(&empty(game), &[&status, &pack]), "melee to-hit damage-bonus")
    };
    assert_eq!(figures(NetHack500, "a +1 robe (being worn)"), "1d4 20 6");
    assert_eq!(figures(NetHack500, "a +0 ring mail (being worn)"), "1d4 -4 6");
    assert_eq!(figures(NetHack343, "a +1 robe (being worn)"), "1d4 16 5");
}

#[test]
fn magic_cancellation_is_the_versions_own() {
    let mc = |game: Game, rest: &str| {
        let pack = inventory("a +0 dagger", "a +0 cloak of magic resistance (being worn)", rest);
        inputs(&after(&empty(game), &[&pack]), "mc")
    };
    assert_eq!([NetHack343, NetHack367].map(|game| mc(game, "")), ["3", "1"]);
    assert_eq!(mc(NetHack367, "Rings\nc - a +1 ring of protection (on right hand)"), "2");
    assert_eq!(mc(NetHack500, "Amulets\nc - an amulet of guarding (being worn)"), "3");
}

#[test]
fn what_is_taken_off_is_lost_and_what_is_innate_stays() {
    let ring = |remark| format!("Rings\nc - a ring of fire resistance{remark}\nTools\nd - the Orb of Fate");
    let dressed =
        inventory("a +0 dagger", "a +0 silver dragon scale mail (being worn)", &ring(" (on left hand)"));
    let saved = after(&Saved::new(NetHack367, "hero=cold-resistance", ""), &[&dressed]);
    assert_eq!(
        inputs(&saved, "hero"),
        "reflection,fire-resistance,cold-resistance,half-spell-damage,half-physical-damage,dragon-armour"
    );
    let bare =
        inventory("a +0 dagger", "a +0 plate mail (being worn)", "Rings\nc - a ring of fire resistance");
    assert_eq!(inputs(&after(&saved, &[&bare]), "hero wearing pack"), "cold-resistance metal-suit rings:1");
    // Neither a list of what can be put on nor a later page says that anything was taken off.
    let lists = ["Armor\ne - a +0 helmet\n(end)", "Wands\nf - an oak wand\n(2 of 2)"];
    assert_eq!(inputs(&after(&saved, &lists), "hero"), inputs(&saved, "hero"));
}

#[test]
fn a_side_panel_that_cuts_its_lines_takes_nothing_off() {
    let saved = Saved::new(NetHack500, "equipment=cloak-of-magic-resistance&hero=magic-resistance", "");
    let panel = "│Armor                         │
│b) +0 cloak of magic resistanc│
│c) +0 small shield (being worn│
│Wands                         │
│d) uncursed greased wand of li│
│                              │";
    let saved = after(&saved, &[panel]);
    assert_eq!(inputs(&saved, "hero wearing"), "magic-resistance small-shield");
    assert_eq!(saved.notebook, "");
}

#[test]
fn a_whole_enlightenment_says_what_the_hero_lacks() {
    let saved = Saved::new(NetHack367, "hero=cold-resistance,gloves", "");
    let whole = after(&saved, &[&text("3.6.7-enlightenment.txt")]);
    assert_eq!(inputs(&whole, "hero mc"), "reflection,magic-resistance,fire-resistance,fast,gloves 1");
    let part = after(&saved, &["You are fire resistant.\nYou can safely pray."]);
    assert_eq!(inputs(&part, "hero"), "fire-resistance,cold-resistance,gloves");
}

#[test]
fn attributes_are_read_in_every_form() {
    let page = " You are a Priestess, level 11 elf.
 You are in the Gnomish Mines, on level 6.
 You entered the dungeon 4021 turns ago.
 You have 40 out of 60 hit points.
 You have both energy points (spell power).
 Your armor class is -3.
 Your strength is 18/03 (current; limit:18).
 Your charisma is 16 (current; base:14, limit:20).
 You are very lucky (6).";
    assert_eq!(
        inputs(
            &after(&empty(NetHack500), &[page]),
            "role race xl depth turn hero-hp hero-max-hp energy hero-ac strength charisma luck"
        ),
        "priest elf 11 6 4021 40 60 2 -3 18/03 16 6"
    );
}

#[test]
fn a_later_status_clears_conditions_and_a_depth_that_it_does_not_show() {
    let saved = after(&empty(NetHack367), &[&format!("{STATUS} Conf Lev")]);
    assert_eq!(inputs(&saved, "hero depth"), "confused,levitating 7");
    let form = "Hero the Master Mind Flayer  St:18 Dx:16 Co:18 In:9 Wi:10 Ch:8\nHome 2 $:0 HP:70(70) Pw:9(9) AC:−2 HD:13";
    assert_eq!(inputs(&after(&saved, &[form]), "role xl hero depth hero-hp hero-ac"), "valkyrie 8 - - 70 -2");
}

#[test]
fn the_spell_menu_replaces_the_spells_without_the_forgotten() {
    let menu = "    Name                 Level  Category     Fail
a - force bolt            1    attack         0%
b - sleep                 1*   enchantment    0%
(end)";
    let saved = Saved::new(NetHack343, "spells=sleep,light", "");
    assert_eq!(inputs(&after(&saved, &[menu]), "spells"), "force-bolt");
}

#[test]
fn another_role_may_be_a_new_game() {
    let saved = Saved::new(NetHack367, "role=wizard&hero=reflection", "oak=seen");
    assert_eq!(
        answered(STATUS, &saved, &[]).questions[0].text,
        "This is a Valkyrie, and your run is a Wizard. Is it a new game?"
    );
    assert_eq!(answered(STATUS, &saved, &[]).saved, saved);
    let [kept, fresh] = ["no", "yes"].map(|reply| answered(STATUS, &saved, &[reply]).saved);
    assert_eq!((inputs(&kept, "role hero"), kept.wand_count()), ("valkyrie reflection".into(), Some(1)));
    assert_eq!((inputs(&fresh, "role hero"), fresh.wand_count()), ("valkyrie -".into(), Some(0)));
}

#[test]
fn one_line_says_what_changed() {
    let saved = after(&empty(NetHack367), &[STATUS]);
    let hurt = answered(&STATUS.replace("HP:50", "HP:31"), &saved, &[]);
    assert_eq!(
        (hurt.summary.as_str(), &hurt.details[..]),
        ("Updated: HP 31.", &["Your HP: 31 (was 50)".to_owned()][..])
    );
    assert_eq!(answered(STATUS, &saved, &[]).summary, "Nothing in that changes your run.");
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, cause) in [
        (" \n", "nothing to paste"),
        (&"x".repeat(LENGTH_LIMIT + 1), "200 KB"),
        (&text("refuse-hack-screen.txt"), "status line is not NetHack"),
        (
            "I found a wand of fire (0:4) when my HP:12 was low, AC: 3 too.",
            "shows nothing of a NetHack character",
        ),
        ("wand of fire", "shows nothing of a NetHack character"),
        ("Name: Bob\nStrength: 12\nDexterity: 14", "shows nothing of a NetHack character"),
    ] {
        assert!(refusal(text).contains(cause), "{}", refusal(text));
    }
}

#[test]
fn a_condition_that_no_odds_count_is_named() {
    let notes = |text: &str| answered(text, &empty(NetHack367), &[]).notes;
    assert_eq!(
        notes(&format!("{STATUS} Stone Hungry Overtaxed")),
        ["You are turning to stone, which no odds count.", "You are overtaxed, which no odds count."]
    );
    assert!(notes(&format!("{STATUS} Overtaxed\n{STATUS}")).is_empty());
}

#[test]
fn a_load_lasts_until_the_status_no_longer_shows_it() {
    let loaded = after(&empty(NetHack367), &[&format!("{STATUS} Stressed")]);
    assert!(inputs(&loaded, "hero").contains("stressed"));
    assert!(!inputs(&after(&loaded, &[STATUS]), "hero").contains("stressed"));
}
