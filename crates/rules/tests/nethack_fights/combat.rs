//! Fights in which time passes: their invariants, and the rules that were read but not measured.

use crate::{assert_close, monster, plain, plausible, random_monsters};
use enumset::EnumSet;
use std::rc::Rc;
use strum::VariantArray;
use zapwise_odds::{Budget, Chance, Dice, Dist, Experiment};
use zapwise_rules::nethack::Version::{V343, V367, V500};
use zapwise_rules::nethack::combat::{
    Carries, Combat, CombatKey, CombatOdds, Encounter, Ending, Fighter, Finish, Melee, Omission, Plan, Tactic,
};
use zapwise_rules::nethack::dice::DieRoll;
use zapwise_rules::nethack::escape::{Site, Situation, Stylus, Way};
use zapwise_rules::nethack::explosion::{HeldWand, Use};
use zapwise_rules::nethack::fight::Duel;
use zapwise_rules::nethack::{
    AttackSpell, Hero, Monster, Pack, Property, Skill, Species, Spellcraft, Version, Wand, Weapon,
};

/// The work allowed for each random fight; a longer one is skipped.
const REPLAYS: u64 = 20_000;

fn choose<T: Copy>(values: &[T], dice: &mut Dice) -> T {
    *dice.one_of(values)
}

/// The fight that a seed stands for, with so many more hit points for the hero.
fn random_fight(seed: u64, more_hp: i32) -> Combat {
    use Property::*;
    let dice = &mut Dice::seeded(seed);
    let version = choose(Version::VARIANTS, dice);
    let depth = dice.between(1, 24);
    let level = (depth / 2 + 1).min(14);
    let met: Vec<_> = random_monsters(version, depth, level).map(|(species, _)| species).collect();
    let monster = choose(&met, dice).generated_at(depth, level);
    let hp = dice.between(5, 40);
    let hero = Hero {
        ac: dice.between(-4, 10),
        con: dice.between(8, 18),
        max_hp: Some(hp + more_hp + dice.between(0, 5)),
        pack: Pack { potions: choose(&[0, 0, 2], dice), ..Pack::EMPTY },
        properties: [Fast, Reflection, HalfPhysicalDamage, PoisonResistance, Confused]
            .into_iter()
            .filter(|_| dice.chance(1, 6))
            .collect(),
        ..Hero::new(level, hp + more_hp)
    };
    let caster = Spellcraft {
        failure: Chance::of(1, 4),
        ..Spellcraft::new(16, 12, choose(&[Skill::Basic, Skill::Expert], dice))
    };
    let wands = [
        Wand::Striking,
        Wand::Fire,
        Wand::Lightning,
        Wand::Sleep,
        Wand::SlowMonster,
        Wand::Cancellation,
        Wand::Teleportation,
    ];
    let weapon = match dice.chance(1, 4) {
        true => Weapon::Spell(choose(AttackSpell::VARIANTS, dice), caster),
        false => choose(&wands, dice).into(),
    };
    let melee = Melee { dice: DieRoll::new(1, 8).into(), damage_bonus: 2, to_hit: level + 3, armed: true };
    let finish = choose(&[Finish::Stop, Finish::Melee(melee), Finish::PlayOn(melee)], dice);
    let plan = Plan { tactics: vec![Tactic::zap(weapon, dice.between(1, 4) as u32)], finish };
    let distance = dice.between(1, 6);
    let fighter =
        Fighter { mc: dice.between(0, 3), energy: 45, turn: dice.between(1, 40), ..Fighter::new(hero) };
    let encounter = Encounter::new(version, fighter, monster)
        .distance(distance)
        .wall(dice.chance(1, 3).then_some(distance + 1));
    encounter.combat(plan).unwrap()
}

#[test]
fn the_sampler_agrees_with_the_solver_on_random_fights() {
    const TRIALS: u32 = 1_500;
    let mut solved = 0;
    for seed in 0..150 {
        let combat = random_fight(seed, 0);
        let Ok(exact) = combat.solve(REPLAYS) else { continue };
        let sampled = combat.sample(seed, TRIALS);
        for measure in &exact.measures {
            let seen = sampled.get(measure.name);
            for &(value, _) in measure.outcomes.iter().chain(&seen.outcomes) {
                let [chance, share] = [measure, seen].map(|measure| measure.at_least(value).yes);
                assert!(
                    plausible(share, TRIALS.into(), chance),
                    "seed {seed}: {} from {value}: {share}, not {chance}",
                    measure.name
                );
            }
        }
        solved += 1;
    }
    assert!(solved > 100, "only {solved} were solved");
}

#[test]
fn more_hit_points_never_raise_the_chance_of_death() {
    let mut deadly = 0;
    for seed in 1_000..1_100 {
        let death =
            |more| Some(random_fight(seed, more).solve(REPLAYS).ok()?.chance(CombatKey::HeroKilled).yes);
        let deaths: Vec<f64> = [0, 1, 12].into_iter().map_while(death).collect();
        assert!(deaths.is_sorted_by(|fewer, more| more <= &(fewer + 1e-9)), "seed {seed}: {deaths:?}");
        deadly += usize::from(deaths.len() > 1 && deaths[0] > 0.01);
    }
    assert!(deadly > 10, "only {deadly} were deadly");
}

#[test]
fn whatever_any_species_exposes_the_hero_to_is_named() {
    let hero = Hero { pack: Pack { potions: 1, ..Pack::EMPTY }, ..Hero::new(10, 300).with(Property::Fast) };
    for &version in Version::VARIANTS {
        for species in Species::all(version) {
            let plan = Plan { finish: Finish::PlayOn(Melee::bare_handed(10)), ..zaps(Wand::Cancellation, 1) };
            let encounter =
                Encounter::new(version, Fighter::new(hero), species.generated_at(20, 10)).distance(4);
            let combat = encounter.combat(plan).unwrap();
            let odds = combat.read(&combat.sample(0, 8));
            let named = odds.exposures.iter().filter(|(omission, _)| *omission != Omission::Items);
            assert!(
                named.map(|(_, chance)| chance.yes).sum::<f64>() >= odds.exposed.yes - 1e-9,
                "{}",
                species.slug
            );
        }
    }
}

#[test]
fn sampling_only_the_monsters_with_items_keeps_the_odds() {
    let hero = Hero { ac: 4, ..Hero::new(5, 14) };
    let combat = Encounter::new(V367, Fighter::new(hero), monster(V367, "ogre"))
        .distance(3)
        .combat(zaps(Wand::Striking, 3))
        .unwrap();
    let exact = combat.solve(u64::MAX).unwrap().chance(CombatKey::HeroKilled);
    let death = |replays| combat.measure(Budget { replays, trials: 40_000 }).chance(CombatKey::HeroKilled);
    assert_close(death(u64::MAX).yes, exact.yes);
    let mixed = death(4_000);
    assert!(mixed.is_estimate() && plausible(mixed.yes, mixed.trials.into(), exact.yes));
}

fn zaps(weapon: impl Into<Weapon>, zaps: u32) -> Plan {
    Plan { tactics: vec![Tactic::zap(weapon, zaps)], finish: Finish::Stop }
}

#[test]
fn a_monster_that_does_nothing_dies_as_in_a_duel() {
    let hero = Hero { ac: 3, pack: Pack { potions: 2, wands: 3, ..Pack::EMPTY }, ..Hero::new(8, 400) };
    for &version in Version::VARIANTS {
        for wand in [Wand::Striking, Wand::MagicMissile, Wand::Fire, Wand::Cold, Wand::Lightning, Wand::Death]
        {
            for (slug, wall) in [("soldier", None), ("winter-wolf", Some(4)), ("silver-dragon", None)] {
                let usual = monster(version, slug);
                let inert = Monster { species: Species { speed: 0, attacks: &[], ..usual.species }, ..usual };
                let duel = Duel::new(version, hero, wand, inert)
                    .distance(3)
                    .wall(wall)
                    .damage_taken(2)
                    .survived(Wand::Striking, 1);
                let encounter = Encounter::new(version, Fighter::new(hero), inert).distance(3).wall(wall);
                let combat =
                    encounter.damage_taken(2).survived(Wand::Striking, 1).combat(zaps(wand, 2)).unwrap();
                let killed = combat.solve(u64::MAX).unwrap().chance(CombatKey::Killed);
                assert_close(killed.yes, duel.zaps(2).odds().unwrap().monster.killed.yes);
            }
        }
    }
}

/// A hero of AC 10 who does not heal for some turns, and a monster with no items.
fn encounter(version: Version, hero: Hero, monster: Monster) -> Encounter {
    Encounter::new(version, Fighter::new(hero), monster).carries(Carries::None)
}

/// The monster gets one action for each turn, while the hero does nothing to it.
fn waiting(version: Version, hero: Hero, slug: &str, level: i32, turns: u32) -> Combat {
    let usual = monster(version, slug);
    let steady = Monster { level, species: Species { speed: 12, ..usual.species }, ..usual };
    encounter(version, hero, steady).combat(zaps(Wand::Nothing, turns)).unwrap()
}

#[test]
fn a_cockatrices_hiss_stones_one_touch_in_thirty() {
    // The touch is its second attack: 10 + 5 + 0 > d21.
    let odds = waiting(V367, Hero { ac: 0, ..Hero::new(1, 50) }, "cockatrice", 5, 1).odds();
    assert_close(odds.death.yes, 14.0 / 21.0 / 30.0);
}

#[test]
fn a_bare_hand_on_a_cockatrice_is_death() {
    let death = |hero: Hero| {
        let punch = Melee { to_hit: 30, damage_bonus: 99, ..Melee::bare_handed(1) };
        let plan = Plan { tactics: Vec::new(), finish: Finish::Melee(punch) };
        encounter(V343, hero, monster(V343, "cockatrice")).combat(plan).unwrap().odds().death
    };
    assert!(death(Hero::new(1, 50)).certain());
    assert!(!death(Hero::new(1, 50).with(Property::Gloves)).possible());
}

#[test]
fn medusa_dies_of_her_reflected_gaze() {
    let odds = |hero| waiting(V500, hero, "medusa", 20, 1).odds();
    assert!(odds(Hero::new(1, 500)).death.certain());
    assert!(odds(Hero::new(1, 500).with(Property::Reflection)).ending(Ending::Won).certain());
}

#[test]
fn a_nymph_robs_with_either_claw() {
    let odds = waiting(V343, Hero { ac: 0, ..Hero::new(1, 50) }, "wood-nymph", 3, 1).odds();
    assert_close(odds.ending(Ending::Robbed).yes, 1.0 - 8.0 / 20.0 * 9.0 / 21.0);
}

#[test]
fn a_purple_worm_digests_when_its_timer_runs_out() {
    // It always swallows, for d10 / 2 attacks and at least 2. The second is the last for a d10 of 1 to 5.
    let odds = waiting(V343, Hero::new(1, 500), "purple-worm", 15, 2).odds();
    assert_close(odds.death.yes, 0.5);
}

#[test]
fn a_zap_from_within_cannot_miss() {
    // The first zap does nothing. The trapper always swallows, and striking then does at least 2.
    let usual = monster(V367, "trapper");
    let trapper =
        Monster { ac: Some(-20), species: Species { speed: 12, ..usual.species }, ..usual.with_hp(2) };
    let odds = encounter(V367, Hero::new(1, 500), trapper).combat(zaps(Wand::Striking, 2)).unwrap().odds();
    assert!(odds.ending(Ending::Won).certain());
}

#[test]
fn an_unhurt_shaman_bolts_or_hastes_itself() {
    // At level 3 it fumbles 2 casts in 3, and a bolt does 2d6.
    let odds = waiting(V367, Hero::new(1, 50), "kobold-shaman", 3, 1).odds();
    assert_close(odds.hero_damage.mean(), 7.0 / 2.0 / 3.0);
    assert!(!odds.exposed.possible());
    assert_eq!(
        waiting(V367, Hero::new(1, 50), "orc-shaman", 4, 1).omissions(),
        EnumSet::only(Omission::Spells)
    );
}

#[test]
fn a_captain_may_have_a_wand_of_death() {
    // At level 12 it has an attack item 12 times in 75, and 1 of those in 35 is death, which hits AC 10 199 times in 200.
    let captain = monster(V367, "captain");
    let steady = Monster { species: Species { speed: 12, ..captain.species }, ..captain };
    let combat =
        Encounter::new(V367, Fighter::new(Hero::new(1, 500)), steady).combat(zaps(Wand::Nothing, 1)).unwrap();
    let died_in = combat.solve(u64::MAX).unwrap().get(CombatKey::DiedInTurn).clone();
    assert_close(died_in.between(1, 1).yes, 12.0 / 75.0 / 35.0 * 199.0 / 200.0);
}

#[test]
fn a_failed_cast_costs_half() {
    // With 7 Pw, a second force bolt is possible only after a failure, which costs 2.
    let caster = Spellcraft { failure: Chance::of(1, 4), ..Spellcraft::new(10, 10, Skill::Basic) };
    let fighter = Fighter { energy: 7, ..Fighter::new(Hero::new(1, 500)) };
    let plan = zaps(Weapon::Spell(AttackSpell::ForceBolt, caster), 9);
    let odds = Encounter::new(V367, fighter, plain(1, 10).with_hp(500)).combat(plan).unwrap().odds();
    assert_close(odds.zaps_used.mean(), 1.25);
}

#[test]
fn a_cursed_wand_may_backfire() {
    let hero = Hero::new(1, 2);
    let wand = HeldWand::new(V343, Use::Zap(Some(Wand::Striking)), Dist::constant(1), true, hero.properties);
    let plan = Plan {
        tactics: vec![Tactic::Zap { weapon: Wand::Striking.into(), zaps: 5, wand: Some(wand) }],
        finish: Finish::Stop,
    };
    let odds = encounter(V343, hero, plain(1, 10)).distance(5).combat(plan).unwrap().odds();
    assert_close(odds.death.yes, 0.01);
}

fn on_elbereth(version: Version, slug: &str, stylus: Stylus, wall: Option<i32>) -> CombatOdds {
    let hero = Hero::new(1, 30);
    let monster = monster(version, slug);
    let situation = Rc::new(Situation::new(version, hero, 10, &monster, Site::default()));
    let write = Tactic::Escape { way: Way::Elbereth(stylus), situation, wand: None, tries: 1 };
    let plan = Plan { tactics: vec![write], finish: Finish::Stop };
    encounter(version, hero, monster).wall(wall).combat(plan).unwrap().odds()
}

#[test]
fn elbereth_stops_blows_but_not_breath() {
    assert!(on_elbereth(V367, "mumak", Stylus::Fire, None).ending(Ending::Warded).certain());
    assert!(on_elbereth(V367, "red-dragon", Stylus::Fire, None).death.yes > 0.5);
    // Dust takes 8 right letters, and at Dexterity 10 is scuffed 1 turn in 70.
    let lasts = (1.0_f64 - 46.0 / 47.0 / 25.0).powi(8) * (69.0_f64 / 70.0).powi(10);
    assert_close(on_elbereth(V367, "jackal", Stylus::Finger, None).ending(Ending::Warded).yes, lasts);
}

#[test]
fn only_in_500_does_a_cornered_monster_strike_at_elbereth() {
    assert!(!on_elbereth(V367, "mumak", Stylus::Fire, Some(2)).hero_damage.chance().possible());
    assert!(on_elbereth(V500, "mumak", Stylus::Fire, Some(2)).death.yes > 0.5);
}

#[test]
fn playing_on_lasts_ten_turns_and_meets_passive_attacks() {
    let plan = Plan { tactics: Vec::new(), finish: Finish::PlayOn(Melee::bare_handed(1)) };
    let combat =
        encounter(V367, Hero::new(1, 30), monster(V367, "floating-eye").with_hp(99)).combat(plan).unwrap();
    assert_eq!(combat.solve(u64::MAX).unwrap().get(CombatKey::Turns).outcomes, [(10, 1.0)]);
    assert_eq!(combat.odds().exposures, [(Omission::PassiveParalysis, Chance::ALWAYS)]);
}
