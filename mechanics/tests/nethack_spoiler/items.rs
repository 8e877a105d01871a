use crate::support::{assert_close, plausible};
use zapwise_mechanics::nethack::items::{Class, Hit};
use zapwise_mechanics::nethack::{Version, Wand};
use zapwise_mechanics::odds::Dist;

fn hit(version: Version, wand: Wand, ray: bool, damage: &Dist) -> Hit<'_> {
    Hit { version, wand, ray, damage, stacks: 1, worn: false }
}

#[test]
fn losses_match_those_counted_in_3_4_3() {
    let damage = Dist::dice(6, 6);
    for (wand, ray, class, counted) in [
        (Wand::Cold, true, Class::Potion, 0.1111 / 0.9943),
        (Wand::Fire, true, Class::Scroll, 0.1103 / 0.9847),
        (Wand::Cold, false, Class::Potion, 0.3303),
        (Wand::Fire, false, Class::Scroll, 0.2240 + 0.1105),
        (Wand::Lightning, false, Class::Wand, 0.3308),
    ] {
        assert!(plausible(counted, 20_000.0, hit(Version::V343, wand, ray, &damage).destroys(class).yes));
    }
    assert!(!hit(Version::V343, Wand::Cold, true, &damage).destroys(Class::Scroll).possible());
}

#[test]
fn in_5_0_0_the_stacks_share_the_damage() {
    // 12 damage reaches two stacks three times in five, and otherwise three.
    let damage = Dist::constant(12);
    let ray = Hit { stacks: 10, ..hit(Version::V500, Wand::Fire, true, &damage) };
    let reached = (0.6 * 2.0 + 0.4 * 3.0) / 10.0;
    assert_close(ray.destroys(Class::Spellbook).yes, reached / 9.0);
    assert_close(Hit { stacks: 2, ..ray }.destroys(Class::Potion).yes, 1.0 / 9.0);
    assert_close(Hit { worn: true, ..ray }.destroys(Class::Potion).yes, reached / 900.0);
}
