use super::{Property, Role};

impl Role {
    /// The resistances to wands that it has gained by an experience level (`attrib.c`).
    pub fn resistances(self, xl: i32) -> impl Iterator<Item = Property> {
        let gains: &[(i32, Property)] = match self {
            Self::Monk => &[
                (1, Property::SleepResistance),
                (11, Property::FireResistance),
                (13, Property::ColdResistance),
                (15, Property::ShockResistance),
            ],
            Self::Priest => &[(20, Property::FireResistance)],
            Self::Valkyrie => &[(1, Property::ColdResistance)],
            _ => &[],
        };
        gains.iter().filter(move |&&(from, _)| xl >= from).map(|&(_, property)| property)
    }
}
