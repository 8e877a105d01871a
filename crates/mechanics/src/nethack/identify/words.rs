//! Clues and wands in a few words.

use super::clue_syntax;
use zapwise_rules::nethack::Wand;
use zapwise_rules::nethack::identify::Clue;

/// "quoted 200, Charisma 16".
pub fn clue(clue: &Clue) -> String {
    let mut words = String::new();
    for (at, part) in clue_syntax::print(clue).split(':').enumerate() {
        let word = match (part, part.strip_prefix("cha").filter(|stat| stat.parse::<i32>().is_ok())) {
            (_, Some(charisma)) => format!("Charisma {charisma}"),
            ("engrave", _) => "engraving:".into(),
            ("used", _) => "may have been used".into(),
            ("no-dupe", _) => continue,
            _ => part.replace('-', " "),
        };
        words += ["", " ", ", "][at.min(2)];
        words += &word;
    }
    words
}

/// For a `#call` name.
pub fn short_name(wand: Wand) -> &'static str {
    use Wand::*;
    match wand {
        Digging => "dig",
        Enlightenment => "enlight",
        Locking => "lock",
        MagicMissile => "missile",
        MakeInvisible => "invis",
        Opening => "open",
        Probing => "probe",
        SecretDoorDetection => "secret",
        SlowMonster => "slow",
        SpeedMonster => "speed",
        Striking => "strike",
        UndeadTurning => "undead",
        Cancellation => "cancel",
        CreateMonster => "create",
        Polymorph => "poly",
        Teleportation => "tele",
        Wishing => "wish",
        Light | Nothing | Stasis | Cold | Fire | Lightning | Sleep | Death => wand.slug(),
    }
}
