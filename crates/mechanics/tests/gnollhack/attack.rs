use super::{answer, chance, decision, refusal, verdict, warnings};
use crate::support::{assert_close, assert_sampler_agrees};
use zapwise_mechanics::rules::Event;
use zapwise_mechanics::rules::gnollhack::ray_hits;

/// `zap_hit`, by counting every roll.
pub fn hits(ac: i32, aim: i32, dexterity_bonus: i32) -> f64 {
    let die = match -ac {
        ..=21 => (-ac).max(1),
        armour @ ..=61 => 21 + (armour - 21) / 2,
        armour => 41 + (armour - 61) / 3,
    };
    let mut ways = 0;
    for (luck, d10, roll) in (0..200 * die).map(|at| (at % 20, at / 20 % 10 + 1, at / 200 + 1)) {
        let value = if ac < 0 { -roll } else { ac };
        ways +=
            i32::from(if luck == 0 { 4 + d10 < ac + aim } else { 7 - luck < value + aim + dexterity_bonus });
    }
    f64::from(ways) / f64::from(200 * die)
}

#[test]
fn rays_hit_as_the_rolls_count() {
    for ac in -128..=127 {
        for (aim, dex, dexterity_bonus) in
            [(0, 10, 0), (6, 3, -3), (3, 5, -2), (0, 7, -1), (20, 25, 11), (0, 1, -3)]
        {
            assert_close(ray_hits(ac, aim, dex).yes, hits(ac, aim, dexterity_bonus));
        }
    }
}

#[test]
fn a_reflected_death_ray_kills_the_hero() {
    let link = "attack/?wand=death&monster=silver-dragon&hero-ac=-8";
    assert_close(chance(link, "hero-killed"), hits(-5, 0, 0) * hits(-8, 0, 0));
    assert!(verdict(link).starts_with("The ray comes back and kills you"));
    assert_eq!(decision(link), "Do not zap it");
    for defence in ["reflection", "death-resistance"] {
        assert_eq!(chance(&format!("{link}&hero={defence}"), "hero-killed"), 0.0);
    }
}

#[test]
fn armour_takes_the_first_disintegration() {
    let (link, back) =
        ("attack/?wand=disintegration&monster=silver-dragon&hero=suit", hits(-5, 0, 0) * 0.975);
    assert_eq!(chance(link, "hero-killed"), 0.0);
    assert_close(chance(link, "armour-lost"), back);
    assert_close(chance(&format!("{link}&casts=2"), "hero-killed"), back * back);
}

#[test]
fn a_returning_sleep_ray_has_no_save_and_a_sleeper_is_easier_to_hit() {
    // Range 10: out, a hit, the wall, another hit, and still enough to reach the hero.
    let link = "attack/?wand=sleep&monster=killer-bee&wall=2";
    assert_close(chance(link, "hero-asleep"), 0.975);
    assert_eq!(chance(&format!("{link}&hero=sleep-resistance"), "hero-asleep"), 0.0);
    // 24 turns takes four sixes. Asleep, the bee's AC is -1, not -6.
    let (awake, asleep, sixes) = (hits(-6, 0, 0), hits(-1, 0, 0), 1.0 / 1296.0);
    let longest = awake * (sixes + (1.0 - sixes) * asleep * sixes) + (1.0 - awake) * awake * sixes;
    assert_close(answer(link).odds.get("sleep-turns").at_least(24).yes, longest);
}

#[test]
fn the_heros_resistance_and_hit_points_count() {
    let link = "attack/?spell=fireball&monster=troll&difficulty=standard&hp=500";
    // Halved, 29 is 14.5, which rounds up to 15.
    assert_close(chance(&format!("{link}&hero-hp=15&hero=fire-resistance"), "hero-killed"), 6.0 / 7776.0);
    assert_close(chance(&format!("{link}&hero-hp=30&hero=cold-immunity"), "hero-killed"), 1.0 / 7776.0);
    assert_eq!(answer(&format!("{link}&hero=improved-fire-resistance")).odds.get("hero-damage").max(), 8);
    assert_eq!(chance(&format!("{link}&hero=fire-immunity"), "hero-damage"), 0.0);
    assert_eq!(answer(link).unset, ["hero-hp"]);
}

#[test]
fn meteor_swarm_is_four_physical_bursts() {
    let odds = answer("attack/?spell=meteor-swarm&monster=red-dragon&hp=500&hero=fire-immunity").odds;
    assert_close(odds.get("damage").mean(), 70.0);
    assert_close(odds.get("hero-damage").mean(), 70.0);
    assert_eq!(chance("attack/?spell=meteor-swarm&monster=troll&distance=2", "hero-damage"), 0.0);
}

#[test]
fn magic_resistance_halves_a_circle_but_stops_the_circle_of_magic() {
    // The leprechaun has MR 20. Half of an odd roll rounds up, which adds a quarter on average.
    let damage = |spell| answer(&format!("attack/?spell={spell}&monster=leprechaun&hp=500")).odds;
    assert_close(damage("circle-of-fire").get("damage").mean(), 0.8 * 28.0 + 0.2 * 14.25);
    assert_close(damage("circle-of-magic").get("damage").mean(), 0.8 * 21.0);
    assert!(verdict("attack/?spell=circle-of-fire&monster=jackal&distance=2").contains("out of reach"));
    assert!(verdict("attack/?spell=circle-of-sunlight&monster=jackal").contains("immune"));
}

#[test]
fn riders_are_not_disintegrated() {
    assert_eq!(chance("attack/?spell=sphere-of-annihilation&monster=famine&distance=5", "killed"), 0.0);
    assert_eq!(chance("attack/?spell=sphere-of-annihilation&monster=balor&distance=5", "killed"), 1.0);
}

#[test]
fn healing_restores_its_dice() {
    assert!(verdict("attack/?spell=extra-healing&skill=master&xl=30").contains("12 to 72 hit points"));
    assert_close(answer("cast/?spell=healing&wis=14").odds.get("healed").mean(), 0.3 * 21.0);
}

#[test]
fn an_unknown_caster_is_asked_for() {
    for tool in ["cast/?", "learn/?", "volley/?monster=troll&"] {
        let link = format!("gnollhack/{tool}spell=fireball");
        assert!(crate::support::answer(&link).unset.contains(&"int".into()), "{link}");
        assert!(!crate::support::answer(&(link + "&int=10")).unset.contains(&"int".into()), "{tool}");
    }
}

#[test]
fn unset_inputs_give_a_range_and_are_asked_for() {
    // 3d6 against 11: always on standard, and never on grand master.
    let link = "attack/?spell=force-bolt&monster=troll&hp=11";
    assert_eq!(answer(link).unset, ["difficulty"]);
    assert!(verdict(link).contains(" 0% to 100%"));
    assert!(verdict(&format!("{link}&difficulty=expert")).contains("50% of the time"));
    assert_eq!(answer("attack/?wand=fire&monster=troll&distance=5").unset, ["difficulty", "depth", "xl"]);
    assert!(answer("attack/?wand=death&monster=troll").unset.is_empty());
}

#[test]
fn what_is_left_out_is_named() {
    assert!(warnings("attack/?spell=force-bolt&monster=medusa").contains("gaze"));
    assert!(warnings("attack/?spell=force-bolt&monster=troll&int=16&xl=1").contains("60%"));
}

#[test]
fn a_roll_prints_the_games_messages() {
    let played = answer("attack/?spell=incinerate&monster=jackal&hp=1").roll(1).unwrap();
    let said: Vec<&str> = played
        .events
        .iter()
        .filter_map(|event| if let Event::Say(text) = event { Some(&**text) } else { None })
        .collect();
    assert_eq!([said[0], said[2]], ["Your fiery touch burns the jackal!", "The jackal is killed!"]);
}

#[test]
fn what_cannot_be_computed_is_refused() {
    assert!(refusal("attack/?wand=fire&monster=troll&distance=3&wall=3").starts_with("wall:"));
    assert!(refusal("attack/?spell=dig&monster=troll").starts_with("spell: dig"));
    assert!(refusal("attack/?spell=fireball&wand=fire&monster=troll").contains("not both"));
    assert!(refusal("attack/?spell=fireball").starts_with("monster:"));
    assert!(refusal("attack/?wand=fire&monster=troll&casts=51").starts_with("casts:"));
}

#[test]
fn the_sampler_agrees() {
    for query in [
        "spell=lightning-bolt&monster=troll&difficulty=master&skill=skilled&xl=9&wall=2&wall-behind=1&casts=3&hero-hp=50",
        "spell=burning-hands&monster=elf-mummy&difficulty=grand-master&casts=2",
        "spell=meteor-swarm&monster=troll&difficulty=veteran&hero-hp=70",
        "wand=sleep&monster=flind&wall=2&casts=3&hero=reflection",
        "wand=disintegration&monster=balor&wall=2&casts=3&hero=shield&hero-ac=-9",
    ] {
        assert_sampler_agrees(&format!("gnollhack/attack/?{query}"), 20_000);
    }
}

#[test]
fn several_casts_label_what_is_shown_for_the_first() {
    assert_eq!(answer("attack/?wand=fire&monster=troll&casts=3").opening.as_deref(), Some("the first zap"));
    assert_eq!(answer("volley/?spell=fire-bolt&monster=troll").opening.as_deref(), Some("the first cast"));
    let link = "attack/?wand=death&monster=troll&casts=3";
    let scene = answer(link).scene.unwrap();
    let fate = scene.creatures[1].fate.as_ref().unwrap();
    let killed = 1.0 - (1.0 - hits(2, 0, 0)).powi(3);
    assert_eq!(fate.value.to_string(), format!("{:.0}%", 100.0 * killed));
}

#[test]
fn a_blast_is_one_event_at_its_centre() {
    let answer = answer("attack/?spell=flame-strike&monster=troll&distance=4");
    let scene = answer.scene.unwrap();
    assert_eq!(scene.blasts.iter().map(|blast| blast.0).collect::<Vec<_>>(), [scene.creatures[1].square]);
    assert!(scene.path.is_empty());
}

#[test]
fn a_hard_spell_asks_for_the_caster_rather_than_assuming_a_novice() {
    let link = "gnollhack/attack/?spell=cone-of-cold&monster=floating-eye";
    assert!(crate::support::all_text(link).contains("to see how often it does"));
    let novice = crate::support::answer(&format!("{link}&xl=1&int=10"));
    assert_eq!(crate::reading::decision(&novice), "Every cast fails");
}
