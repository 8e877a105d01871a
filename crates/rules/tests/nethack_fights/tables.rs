use crate::species;
use zapwise_rules::nethack::Version::{V343, V367, V500};
use zapwise_rules::nethack::{Arrival, Species, WandCarrier};

#[test]
fn the_tables_have_each_versions_species() {
    let versions = [V343, V367, V500];
    assert_eq!(versions.map(|version| Species::all(version).len()), [381, 381, 382]);
    assert_eq!(versions.map(|version| Species::polymorph_forms(version).count()), [269, 273, 278]);
    assert_eq!(versions.map(|version| species(version, "vlad-the-impaler").level), [14, 28, 28]);
    for carrier in WandCarrier::all() {
        assert!(
            versions.iter().all(|&version| Species::find(version, carrier.slug).is_some()),
            "{carrier:?}"
        );
    }
}

#[test]
fn a_renamed_species_keeps_its_aliases_and_its_gear() {
    let leader = species(V500, "dwarf-lady");
    assert_eq!((leader.slug, leader.called), ("dwarf-leader", "dwarf lord"));
    assert!(!leader.gear.is_empty());
    assert_eq!(species(V343, "priestess").slug, "priestess");
    assert_eq!(Species::find(V343, "gold-dragon"), None);
}

#[test]
fn a_soldier_ant_arrives_soon() {
    // At speed 18, four moves take two or three turns.
    let ant = species(V343, "soldier-ant");
    assert_eq!(ant.arrival(4, V343), Some(Arrival { quickest: 3, usual: 3 }));
    assert_eq!(ant.arrival(4, V367), Some(Arrival { quickest: 2, usual: 3 }));
    assert_eq!(species(V343, "brown-mold").arrival(4, V343), None);
}
