use crate::{assert_close, hero, monster, plain, plausible, species, spell};
use zapwise_rules::budget;
use zapwise_rules::nethack::Version::{V343, V367, V500};
use zapwise_rules::nethack::fight::{Duel, FightError, MonsterStat, SelfZap, Until, ZapsNeeded};
use zapwise_rules::nethack::{AttackSpell, Hero, Property, Skill, Spellcraft, Wand, Weapon, Zap, Zapper};
use zapwise_rules::odds::{self, Chance};

#[test]
fn surviving_is_conditioning_on_not_having_died() {
    for (wand, hero, monster) in [
        (Wand::Fire, hero(14), species(V343, "soldier").generated_at(20, 14)),
        (Wand::Death, hero(1).with(Property::MagicResistance), species(V343, "aleax").generated_at(1, 1)),
        (Wand::Striking, hero(1), species(V343, "captain").at_level(9)),
    ] {
        let duel = Duel::new(V343, hero, wand, monster);
        let killed = |duel: Duel| duel.odds().unwrap().monster.killed.yes;
        let [two, three] = [2, 3].map(|zaps| killed(duel.clone().zaps(zaps)));
        let next = killed(duel.clone().survived(wand, 2));
        assert_close(next, (three - two) / (1.0 - two));

        // The same seed plays the same first two zaps, so the dead can be discarded.
        let [two, three] = [2, 3].map(|zaps| duel.clone().zaps(zaps).fight().unwrap());
        let dies = |fight, seed| odds::play(fight, seed).results.chance(MonsterStat::Killed).possible();
        let survivors: Vec<u64> = (0..6_000).filter(|&seed| !dies(&two, seed)).collect();
        let died = survivors.iter().filter(|&&seed| dies(&three, seed)).count();
        assert!(survivors.len() > 200, "{wand}");
        assert!(plausible(died as f64 / survivors.len() as f64, survivors.len() as f64, next), "{wand}");
    }
}

#[test]
fn the_zaps_needed_agree_with_each_number_of_zaps() {
    let safe = hero(9).with(Property::Reflection);
    for (wand, name) in [
        (Wand::Cold, "soldier"),
        (Wand::Sleep, "captain"),
        (Wand::SlowMonster, "pit-fiend"),
        (Wand::Cancellation, "clay-golem"),
    ] {
        let duel = Duel::new(V367, safe, wand, species(V367, name).at_level(12));
        let needed = duel.fight().unwrap().zaps_needed(5, budget::FIGHT);
        for zaps in 1..=5 {
            let fight = duel.clone().zaps(zaps).fight().unwrap();
            let done = fight.measure(budget::FIGHT).chance(fight.monsters()[0].goal_key());
            assert_close(needed.get(ZapsNeeded).between(1, zaps as i32).yes, done.yes);
        }
    }
}

#[test]
fn damage_taken_leaves_only_those_that_could_take_it() {
    // A level 1 monster that has lost 6 of its d8 has 1 or 2 left, and is missed 1 time in 200.
    let odds = Duel::new(V343, hero(1), Wand::MagicMissile, plain(1, 10)).damage_taken(6).odds().unwrap();
    assert_close(odds.monster.hp_left.unwrap().between(2, 2).yes, 0.5 * 0.005);
}

#[test]
fn impossible_duels_are_refused() {
    let duel = |wand| Duel::new(V343, hero(1), wand, plain(1, 11).with_hp(4));
    let refusal = |duel: Duel| duel.odds().unwrap_err();
    assert_eq!(refusal(duel(Wand::Fire).damage_taken(4)), FightError::CannotSurviveDamage);
    assert_eq!(refusal(duel(Wand::Fire).survived(Wand::Fire, 1)), FightError::CannotSurviveZaps);
    assert_eq!(
        refusal(duel(Wand::Fire).distance(3).wall(3)),
        FightError::WallTooNear { wall: 3, distance: 3 }
    );
    assert_eq!(refusal(duel(Wand::Stasis)), FightError::NoSuchWand(V343, Wand::Stasis));
    assert!(matches!(refusal(duel(Wand::Fire).distance(0)), FightError::OutOfRange { name: "distance", .. }));
    assert!(SelfZap::new(V343, Hero::new(0, 10), Wand::Polymorph).is_err());
}

#[test]
fn a_fireball_cannot_miss_and_catches_a_hero_beside_it() {
    let fireball = spell(AttackSpell::Fireball, 10, Skill::Unskilled);
    let mut giant = monster(V343, "frost-giant").with_hp(900);
    giant.species.mr = 0;
    let near = Duel::new(V343, hero(9), fireball, giant).odds().unwrap();
    assert_close(near.monster.damage.mean(), 2.0 * 42.0);
    assert_close(near.hero.damage.mean(), 42.0);
    let far = Duel::new(V343, hero(9), fireball, giant).distance(2).odds().unwrap();
    assert_eq!(far.hero.damage.max(), 0);
}

#[test]
fn a_skilled_cast_is_two_to_nine_small_explosions() {
    // Each does 20/2 + 1 + 1. Three of the nine strays reach a hero two squares away.
    let cone = spell(AttackSpell::ConeOfCold, 18, Skill::Skilled);
    let odds = Duel::new(V343, hero(20), cone, plain(1, 10).with_hp(900)).distance(2).odds().unwrap();
    assert_close(odds.monster.damage.mean(), 5.5 * 12.0);
    assert_close(odds.hero.damage.mean(), 4.5 / 3.0 * 12.0);
}

#[test]
fn a_failed_cast_does_nothing() {
    let caster = Spellcraft { failure: Chance::of(1, 4), ..Spellcraft::new(18, 10, Skill::Skilled) };
    let cone = Weapon::Spell(AttackSpell::ConeOfCold, caster);
    let odds = Duel::new(V343, hero(20), cone, plain(1, 10).with_hp(900)).distance(3).zaps(2).odds().unwrap();
    assert_close(odds.monster.damage.mean(), 2.0 * 0.75 * 5.5 * 12.0);
}

#[test]
fn drain_life_deals_its_roll_twice_and_kills_at_level_zero() {
    let duel = |level| {
        Duel::new(
            V343,
            hero(1),
            spell(AttackSpell::DrainLife, 10, Skill::Unskilled),
            plain(level, 10).with_hp(99),
        )
    };
    assert_close(duel(5).odds().unwrap().monster.damage.mean(), 9.0);
    assert!(duel(1).zaps(2).odds().unwrap().monster.killed.certain());
}

#[test]
fn a_reflected_ray_may_kill_the_zapper() {
    let zap = Zap::new(V343, hero(1).with(Property::Reflection), Wand::Death).by(Zapper::Monster);
    assert_close(Duel::of(zap, monster(V343, "jackal")).odds().unwrap().monster.killed.yes, 0.995 * 0.98);
}

#[test]
fn only_in_5_0_0_does_a_monsters_first_zap_miss() {
    let dies = |version| {
        let zap = Zap::new(version, hero(1), Wand::Death).by(Zapper::NoviceMonster);
        Duel::of(zap, monster(version, "soldier")).distance(3).odds().unwrap().hero.killed.yes
    };
    assert_close(dies(V367), 0.995);
    assert_eq!(dies(V500), 0.0);
}

#[test]
fn teleport_control_lets_it_land_elsewhere_only_1_time_in_13() {
    let odds = |version| {
        Duel::new(version, hero(1), Wand::Teleportation, monster(version, "wizard-of-yendor"))
            .odds()
            .unwrap()
            .monster
    };
    assert!(odds(V367).stopped.certain());
    assert_close(odds(V500).stopped.yes, 1.0 / 13.0);
    assert!(odds(V500).affected.unwrap().certain());
}

#[test]
fn stopping_at_a_sleeper_spares_the_hero_later_rebounds() {
    let duel = Duel::new(V343, hero(1), Wand::Sleep, plain(1, 11)).distance(2).wall(4);
    let sleeps = |duel: Duel| duel.odds().unwrap().hero.sleep_turns.chance().yes;
    // AC 11 is never missed, and MR 0 never resists.
    let once = sleeps(duel.clone());
    assert_close(sleeps(duel.clone().zaps(2).until(Until::GoneOrAsleep)), once);
    assert_close(sleeps(duel.zaps(2)), 1.0 - (1.0 - once) * (1.0 - once));
}

#[test]
fn half_physical_damage_helps_against_a_gas_spore_but_not_a_wand_in_3_4_3() {
    let hero = hero(1).with(Property::HalfPhysicalDamage);
    // `explode` halves the spore's 4d6; `zapyourself` halves nothing until 3.6.7.
    let spore = Duel::new(V343, hero, Wand::Striking, monster(V343, "gas-spore").with_hp(1));
    assert_eq!(spore.odds().unwrap().hero.damage.max(), 12);
    let most = |version| SelfZap::new(version, hero, Wand::Striking).unwrap().odds().damage.max();
    assert_eq!([V343, V367].map(most), [24, 12]);
}

#[test]
fn every_explosion_of_a_long_fight_is_counted() {
    let fireball = spell(AttackSpell::Fireball, 18, Skill::Expert);
    let duel = Duel::new(V367, hero(14), fireball, monster(V367, "red-dragon")).distance(5).zaps(50);
    let odds = odds::sample(&duel.fight().unwrap().counting_hits(), 0, 100);
    // Each cast makes 2 to 9 explosions, and all reach the dragon. The mean's standard error is 1.6.
    assert!((odds.get(MonsterStat::Hits).mean() - 50.0 * 5.5).abs() < 10.0);
}
