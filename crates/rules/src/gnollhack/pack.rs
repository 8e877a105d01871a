//! What the hero carries, and the harm that it does when it is destroyed (`zap.c:destroy_one_item`).

use super::{Element, Protection};
use strum::{IntoStaticStr, VariantArray};
use zapwise_odds::Dist;

/// A class of things that hurt their owner when they are destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Fragile {
    Potions,
    Scrolls,
    Spellbooks,
    Wands,
}

impl Fragile {
    /// The sides of the die that one deals, if an element destroys it.
    pub fn harm(self, element: Element) -> Option<i32> {
        match (element, self) {
            (Element::Fire, Self::Potions) => Some(6),
            (Element::Fire, Self::Scrolls | Self::Spellbooks) => Some(1),
            (Element::Cold, Self::Potions) => Some(4),
            (Element::Shock, Self::Wands) => Some(10),
            _ => None,
        }
    }

    /// The chance that a ray reaches them, when no armour burns instead (`zap.c:zhitu`).
    fn exposed_by_ray(self) -> f64 {
        if self == Self::Spellbooks { 1.0 / 5.0 } else { 1.0 / 3.0 }
    }
}

impl Element {
    /// Whether it destroys anything that is [`Fragile`].
    pub fn destroys_items(self) -> bool {
        Fragile::VARIANTS.iter().any(|class| class.harm(self).is_some())
    }
}

/// What one hit adds through a pack of single items, before the difficulty. A burst reaches all of
/// them (`explode.c:explode`). A resistance spares the same share of things as of damage.
pub(super) fn damage(
    pack: &[(Fragile, i32)],
    element: Element,
    is_ray: bool,
    protection: Protection,
) -> Dist {
    let perhaps = |chance: f64, harm: &Dist| {
        let mut mixed = Dist::constant(0).scaled(1.0 - chance);
        mixed.mix(chance, harm);
        mixed
    };
    let of_class = |&class: &Fragile| {
        let count = pack.iter().filter(|(carried, _)| *carried == class).map(|(_, count)| count).sum();
        let each = perhaps(protection.share() / 3.0, &Dist::uniform(1, class.harm(element)?));
        Some(perhaps(if is_ray { class.exposed_by_ray() } else { 1.0 }, &each.times(count)))
    };
    Fragile::VARIANTS.iter().filter_map(of_class).fold(Dist::constant(0), |sum, harm| sum.plus(&harm))
}
