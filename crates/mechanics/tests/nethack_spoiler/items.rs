//! The chances that the pages give for losing an item.

use crate::support::{assert_close, plausible};
use zapwise_mechanics::odds::{Chance, Dist};
use zapwise_mechanics::rules::nethack::items::{Class, Hit, Source};
use zapwise_mechanics::rules::nethack::{DamageType, Version};

fn hit(version: Version, damage_type: DamageType, source: Source, damage: &Dist) -> Hit<'_> {
    Hit { version, damage_type, source, damage, stacks: 1, spared: Chance::NEVER }
}

#[test]
fn losses_match_those_counted_in_3_4_3() {
    let damage = Dist::dice(6, 6);
    for (damage_type, source, class, counted) in [
        (DamageType::Cold, Source::Ray, Class::Potion, 0.1111 / 0.9943),
        (DamageType::Fire, Source::Ray, Class::Scroll, 0.1103 / 0.9847),
        (DamageType::Cold, Source::Direct, Class::Potion, 0.3303),
        (DamageType::Fire, Source::Direct, Class::Scroll, 0.2240 + 0.1105),
        (DamageType::Shock, Source::Direct, Class::Wand, 0.3308),
    ] {
        assert!(plausible(
            counted,
            20_000.0,
            hit(Version::V343, damage_type, source, &damage).destroys(class).yes
        ));
    }
    assert!(!hit(Version::V343, DamageType::Cold, Source::Ray, &damage).destroys(Class::Scroll).possible());
}

#[test]
fn in_5_0_0_the_stacks_share_the_damage() {
    // 12 damage reaches two stacks three times in five, and otherwise three.
    let damage = Dist::constant(12);
    let ray = Hit { stacks: 10, ..hit(Version::V500, DamageType::Fire, Source::Ray, &damage) };
    let reached = (0.6 * 2.0 + 0.4 * 3.0) / 10.0;
    assert_close(ray.destroys(Class::Spellbook).yes, reached / 9.0);
    assert_close(Hit { stacks: 2, ..ray }.destroys(Class::Potion).yes, 1.0 / 9.0);
    assert_close(Hit { spared: Chance::of(99, 100), ..ray }.destroys(Class::Potion).yes, reached / 900.0);
}
