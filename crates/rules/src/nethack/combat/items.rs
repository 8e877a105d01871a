//! A monster's own wands, potions and scrolls (`muse.c`).

use super::rolls::Harm;
use super::round::Round;
use super::state::Fact;
use crate::nethack::dice::DieRoll;
use crate::nethack::effect::{HeroStatus, Status};
use crate::nethack::stock::{Item, Vapour};
use crate::nethack::{Deed, Property, Version, Wand, Zapper};
use zapwise_odds::Hidden;

/// The charges of an attack wand that has not been used.
const CHARGES: Hidden = Hidden { low: 4, high: 8 };
/// Within so many squares it improves itself.
const PREPARES_WITHIN: i32 = 6;
/// Within so many it saves itself.
const ESCAPES_WITHIN: i32 = 5;
/// With fewer hit points than this, any wound makes it save itself.
const FRAIL: i32 = 10;
const BOTTLE: DieRoll = DieRoll::new(1, 2);
const ACID: DieRoll = DieRoll::new(1, 8);
/// The turns of helplessness from a potion's vapours.
const VAPOUR_TURNS: DieRoll = DieRoll::new(1, 5);

impl Round<'_> {
    /// `find_defensive`, `find_misc`. Returns whether that took its action.
    pub fn use_item_on_itself(&mut self) -> bool {
        let Some((item, _)) = self.state.item else { return false };
        let is_near = self.distance() <= PREPARES_WITHIN;
        match item {
            Item::Speed if is_near && !self.is(Status::Hasted) => self.haste_itself(),
            Item::Invisibility if is_near && !self.is(Status::Invisible) => self.disappear(),
            Item::Teleportation if self.distance() <= ESCAPES_WITHIN && self.is_desperate() => {
                self.teleport_away()
            }
            _ => return false,
        }
        self.state.item = None;
        true
    }

    fn is_desperate(&mut self) -> bool {
        let fraction = match self.combat.hero().level {
            ..10 => 5,
            10..14 => 4,
            _ => 3,
        };
        self.monster_is_below(|max| max.min(FRAIL.max((max + fraction - 1) / fraction)))
    }

    /// `find_offensive`, for a monster in line with the hero. Returns whether that took its action.
    pub fn use_item_on_hero(&mut self) -> bool {
        let item = self.state.item;
        match item {
            Some((Item::Wand(Wand::Sleep) | Item::Thrown(Vapour::Paralysis), _)) if self.is_helpless() => {
                return false;
            }
            Some((Item::Wand(wand), spent)) if !self.holds_back(wand) => self.fire(wand, spent),
            Some((Item::Thrown(vapour), _)) => self.hurl(vapour),
            _ => return false,
        }
        true
    }

    fn holds_back(&mut self, wand: Wand) -> bool {
        wand.bounces()
            && match self.version() {
                Version::V343 | Version::V367 => {
                    self.hero_has(Property::Reflection) && self.dice.chance(1, 2)
                }
                Version::V500 => self.distance() == 1 || self.holds(Fact::SawReflection),
            }
    }

    fn fire(&mut self, wand: Wand, spent: u8) {
        let is_500 = self.version() >= Version::V500;
        let is_first = is_500 && self.state.facts.insert(Fact::HasZapped);
        let passes =
            self.zap_at_hero(wand.into(), if is_first { Zapper::NoviceMonster } else { Zapper::Monster });
        let is_futile = is_500 && passes.struck > 0 && self.combat.hero().properties.resists(wand);
        let fired = i32::from(spent) + 1;
        let mut charges = Hidden { low: CHARGES.low.max(fired), ..CHARGES };
        let goes_on = !self.is_over() && !is_futile && charges.at_least(fired + 1, self.dice);
        self.state.item = goes_on.then_some((Item::Wand(wand), spent + 1));
        if !goes_on {
            self.state.facts.remove(Fact::HasZapped);
        }
    }

    /// A potion always hits (`potion.c:potionhit`, `potionbreathe`).
    fn hurl(&mut self, vapour: Vapour) {
        self.state.item = None;
        self.say(Deed::Hurls(vapour));
        self.show_flight();
        self.show_hit();
        self.say(Deed::Shatters);
        let is_physical = self.version() >= Version::V367;
        if self.hurt_hero(self.physical(Harm::of(BOTTLE), is_physical)) {
            return;
        }
        match vapour {
            Vapour::Acid if !self.hero_has(Property::AcidResistance) => {
                self.hurt_hero(self.physical(Harm::of(ACID), is_physical));
            }
            Vapour::Blindness => {
                self.state.hero.status.insert(HeroStatus::Blind);
            }
            Vapour::Sleeping if self.hero_has(Property::SleepResistance) => {}
            Vapour::Sleeping | Vapour::Paralysis if !self.hero_has(Property::FreeAction) => {
                self.disable_hero(VAPOUR_TURNS, false);
            }
            _ => {}
        }
    }
}
