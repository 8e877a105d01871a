use crate::{assert_close, hero, monster, spell};
use strum::VariantArray;
use zapwise_rules::nethack::Version::{V343, V367, V500};
use zapwise_rules::nethack::effect::{
    Effect, Exposure, HeroEffect, HeroTarget, Immunity, Outcome, Status, Target,
};
use zapwise_rules::nethack::fight::Duel;
use zapwise_rules::nethack::{AttackSpell, Message, Property, Resistance, Skill, Version, Wand, Weapon, Zap};

fn target(version: Version, weapon: impl Into<Weapon>, slug: &str) -> Target {
    Target::new(Zap::new(version, hero(1), weapon), monster(version, slug))
}

fn prints(target: &Target, message: Message) -> f64 {
    Outcome::chance_that(&target.outcomes(), |outcome| outcome.messages.contains(&message)).yes
}

#[test]
fn from_3_6_7_nothing_is_said_of_a_molds_speed() {
    let says = |version| prints(&target(version, Wand::SlowMonster, "brown-mold"), Message::Slower);
    assert_eq!([V343, V367, V500].map(says), [1.0, 0.0, 0.0]);
}

#[test]
fn from_3_6_7_light_hurts_a_gremlin_within_five_squares() {
    let damage = |version, distance| {
        let duel = Duel::new(version, hero(1), Wand::Light, monster(version, "gremlin").with_hp(20));
        duel.distance(distance).zaps(2).odds().unwrap().monster.damage.mean()
    };
    assert_close(damage(V367, 5), 6.0);
    assert_close(damage(V500, 1), 6.0);
    assert_eq!([damage(V367, 6), damage(V343, 1)], [0.0, 0.0]);
}

#[test]
fn only_5_0_0_says_that_a_gray_dragon_resists_polymorph() {
    let says = |version| prints(&target(version, Wand::Polymorph, "gray-dragon"), Message::Resists);
    assert_eq!([V343, V367, V500].map(says), [0.0, 0.0, 1.0]);
}

#[test]
fn what_is_invisible_already_does_not_vanish() {
    let says = |slug| prints(&target(V500, Wand::MakeInvisible, slug), Message::Vanishes);
    assert_eq!(["jackal", "stalker"].map(says), [1.0, 0.0]);
}

#[test]
fn a_useless_zap_says_why() {
    let immune = |immunity| Some(Effect::Immune(immunity));
    for (wand, slug, why) in [
        (Wand::Fire, "red-dragon", immune(Immunity::Resists(Resistance::Fire))),
        (Wand::Death, "vampire", immune(Immunity::Nonliving)),
        (Wand::Death, "pit-fiend", immune(Immunity::Demon)),
        (Wand::Death, "death", Some(Effect::Absorbed)),
        (Wand::Striking, "gray-dragon", immune(Immunity::Resists(Resistance::Magic))),
        (Wand::UndeadTurning, "jackal", immune(Immunity::NotUndead)),
        (Wand::Digging, "jackal", immune(Immunity::HarmlessWand)),
        (Wand::Cold, "silver-dragon", Some(Effect::Reflected)),
        // It takes no damage, but is blinded.
        (Wand::Lightning, "blue-dragon", None),
        (Wand::Fire, "troll", None),
    ] {
        assert_eq!(target(V343, wand, slug).futility(), why, "{wand} at {slug}");
    }
    let drain = spell(AttackSpell::DrainLife, 10, Skill::Basic);
    assert_eq!(target(V343, drain, "vampire").futility(), immune(Immunity::ResistsDrain));
}

#[test]
fn cancellation_destroys_a_clay_golem_that_does_not_resist() {
    // MR 40 at level 11 resists 40 times in 101.
    let outcomes = target(V343, Wand::Cancellation, "clay-golem").outcomes();
    assert_close(Outcome::chance_that(&outcomes, |outcome| outcome.killed).yes, 61.0 / 101.0);
}

#[test]
fn the_listed_outcomes_are_those_of_a_fight() {
    for &version in Version::VARIANTS {
        for slug in ["soldier", "aleax", "werewolf", "gremlin", "vampire", "gray-dragon", "famine"] {
            for wand in Wand::all(version) {
                let target = target(version, wand, slug);
                let outcomes = target.outcomes();
                let odds = Duel::of(*target.zap(), *target.monster()).odds().unwrap().monster;
                assert_close(outcomes.iter().map(|outcome| outcome.chance.yes).sum(), 1.0);
                assert_close(Outcome::chance_that(&outcomes, |outcome| outcome.killed).yes, odds.killed.yes);
                if let (Some(status), Some(affected)) = (Status::caused_by(target.zap()), odds.affected) {
                    assert_close(
                        Outcome::chance_that(&outcomes, |outcome| outcome.gained.contains(status)).yes,
                        affected.yes,
                    );
                }
            }
        }
    }
}

#[test]
fn magic_resistance_stops_a_death_ray_but_not_a_self_zap() {
    let zap = Zap::new(V367, hero(1).with(Property::MagicResistance), Wand::Death);
    let effects = |exposure| {
        HeroTarget::new(zap, exposure).outcomes().iter().map(|outcome| outcome.effect).collect::<Vec<_>>()
    };
    assert_eq!(
        effects(Exposure::InFlight),
        [HeroEffect::Immune(Property::MagicResistance), HeroEffect::Missed]
    );
    assert_eq!(effects(Exposure::SelfZap), [HeroEffect::Slain]);
}
