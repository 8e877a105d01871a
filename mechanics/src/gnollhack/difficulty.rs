//! What the game's difficulty does to damage (`uhitm.c:get_game_difficulty_multipliers_by_level`).

crate::choices! {
    pub enum Difficulty {
        Standard = "standard",
        Experienced = "experienced",
        Adept = "adept",
        Veteran = "veteran",
        Expert = "expert",
        Master = "master",
        GrandMaster = "grand-master",
    }
}

static HARM: [f64; 7] = [0.3501, 0.4552, 0.5917, 0.7692, 1.0, 1.3, 1.69];
static TOUGHNESS: [f64; 7] = [0.2856, 0.3907, 0.5344, 0.7310, 1.0, 1.3679, 1.8712];

impl Difficulty {
    /// Multiplies damage to the hero, except from the hero's own spells and wands.
    pub fn harm(self) -> f64 {
        HARM[self as usize]
    }

    /// Divides damage to monsters.
    pub fn toughness(self) -> f64 {
        TOUGHNESS[self as usize]
    }
}
