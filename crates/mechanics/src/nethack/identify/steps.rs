//! What to do next with a wand: a test while its type is open, and its best use once it is known.

use crate::answer::{ChanceRange, Figure, Item, NextStep, Tone, markup};
use crate::text::format::whole_percent;
use itertools::Itertools;
use zapwise_odds::Chance;
use zapwise_rules::nethack::Wand;
use zapwise_rules::nethack::identify::{Rating, Risk, Test};

/// A lesser chance is left to the list of tests.
const RISK_WORTH_A_WORD: f64 = 0.1;

pub(super) fn plain(title: &str, detail: &str) -> NextStep {
    NextStep { title: title.into(), detail: detail.into(), test: None }
}

pub(super) fn test(rating: &Rating) -> NextStep {
    let gain = match rating.settles {
        settles if settles.certain() => "That settles it.".into(),
        settles if settles.possible() => {
            format!("Settles it {}.", whole_percent(settles).often(|figure| figure))
        }
        _ => "That narrows it down.".into(),
    };
    let risks = rating.risks.iter().filter(|(_, chance)| chance.yes >= RISK_WORTH_A_WORD);
    let precaution = risks.max_by_key(|(risk, _)| risk).map(|&(risk, _)| precaution(risk).into());
    NextStep {
        title: title(rating.test).into(),
        detail: [gain].into_iter().chain(precaution).join(" "),
        test: Some(rating.test),
    }
}

/// Whether to buy a wand, by the chances that it is of some kind.
pub(super) fn purchase(chance_that: impl Fn(fn(Wand) -> bool) -> Chance) -> NextStep {
    let wishing = chance_that(|wand| wand == Wand::Wishing);
    let saves = chance_that(|wand| wand.bounces() || matches!(wand, Wand::Digging | Wand::Teleportation));
    let odds = |chance: Chance, what: &str| match chance {
        _ if chance.certain() => format!("It is {what}."),
        _ if chance.possible() => format!("{} that it is {what}.", ChanceRange::from(chance).whole()),
        _ => format!("It is not {what}."),
    };
    if wishing.yes >= RISK_WORTH_A_WORD {
        plain("Buy it, then engrave", &format!("{} Have a wish ready.", odds(wishing, "wishing")))
    } else {
        plain(
            if saves.yes >= 0.5 { "Worth buying" } else { "It can wait" },
            &odds(saves, "an attack ray or a way out"),
        )
    }
}

/// A test as a row of a ranking.
pub(super) fn row(rating: &Rating, best: bool) -> Item {
    let risks = rating
        .risks
        .iter()
        .sorted_by_key(|(risk, _)| risk)
        .rev()
        .map(|&(risk, chance)| format!(" {} {}.", markup::bad(whole_percent(chance)), consequence(risk)));
    Item {
        title: title(rating.test).into(),
        detail: format!("{}{}", method(rating.test), risks.format("")).into(),
        figure: Some(Figure::chance("settles it", rating.settles, Tone::Win)),
        bar: vec![(Tone::Win, rating.settles.yes)],
        best,
        ..Item::default()
    }
}

fn title(test: Test) -> &'static str {
    match test {
        Test::Offer => "Get a shop's offer",
        Test::Quote => "Ask its price",
        Test::Engrave => "Engrave with it",
        Test::ZapMonster => "Zap a weak monster",
        Test::ZapLockedDoor => "Zap a locked door",
        Test::ZapDoor => "Zap a closed door",
        Test::ZapFloor => "Zap down at writing",
        Test::ZapScroll => "Zap a junk scroll",
        Test::ZapCorpse => "Zap a weak corpse",
        Test::ZapLockedBox => "Zap a locked box",
        Test::ZapBox => "Zap an unlocked box",
    }
}

fn method(test: Test) -> &'static str {
    match test {
        Test::Offer => "Free: drop it in a shop, and refuse.",
        Test::Quote => "Free, if it is for sale.",
        Test::Engrave => "One charge. Write in the dust with a finger first.",
        Test::ZapMonster => "One charge.",
        Test::ZapLockedDoor => "One charge. Stand beside it; not a shop's.",
        Test::ZapDoor => "One charge. Stand beside an unlocked one; not a shop's.",
        Test::ZapFloor => "One charge. Write in the dust first, away from your things.",
        Test::ZapScroll => "One charge. Drop it, with nothing else in line; not in a shop.",
        Test::ZapCorpse => "One charge. Choose one that you could kill again.",
        Test::ZapLockedBox | Test::ZapBox => "One charge. Choose one whose contents you can spare.",
    }
}

fn consequence(risk: Risk) -> &'static str {
    match risk {
        Risk::StrengthensMonster => "makes the monster worse",
        Risk::Revives => "revives it",
        Risk::Blinds => "blinds you",
        Risk::Falls => "drops you a level",
        Risk::MakesMonsters => "makes monsters",
        Risk::UsesWish => "uses up a wish",
        Risk::RayMayBounce => "is a ray, which can bounce back",
        Risk::DeathRayMayBounce => "is a death ray, which can bounce back",
    }
}

fn precaution(risk: Risk) -> &'static str {
    match risk {
        Risk::StrengthensMonster => "The monster may get worse.",
        Risk::Revives => "It may come back to life.",
        Risk::Blinds => "It may blind you.",
        Risk::Falls => "You may fall a level.",
        Risk::MakesMonsters => "It may make monsters.",
        Risk::UsesWish => "Have a wish ready.",
        Risk::RayMayBounce | Risk::DeathRayMayBounce => "A ray may bounce back.",
    }
}

/// What a wand of a known type is good for. `is_empty` if it surely has no charges.
pub fn use_of(wand: Wand, is_empty: bool) -> NextStep {
    use Wand::*;
    let (title, detail) = match wand {
        Nothing => ("Sell it", "It does nothing."),
        _ if is_empty => ("It is empty", "Recharge it before you count on it."),
        Light => ("Light dark rooms", "It asks for no direction."),
        Digging => ("Keep it at hand", "Digging down is a way out, on most levels."),
        Enlightenment => ("Check your resistances", "It lists what you have."),
        Locking => ("Lock doors behind you", "It also puts a door in an empty doorway."),
        Opening => ("Open locks", "It works on doors and chests."),
        Probing => ("Size up a monster", "It shows its hit points and what it carries."),
        SecretDoorDetection => ("Zap at dead ends", "It finds hidden doors and traps nearby."),
        MakeInvisible => ("Zap yourself", "Never an enemy."),
        SpeedMonster => ("Zap yourself or a pet", "Never an enemy."),
        SlowMonster => ("Slow what chases you", "A monster may resist."),
        Stasis => ("Stop teleporting", "For a while, on the whole level."),
        Striking => ("Use it in fights", "It never bounces, but it breaks fragile things."),
        UndeadTurning => ("Scare the undead", "It also revives corpses."),
        MagicMissile | Cold | Sleep => ("Save it for fights", "The ray can bounce back at you."),
        Fire | Lightning => {
            ("Save one for Elbereth", "It burns the word in. Zapped, the ray can bounce back.")
        }
        Cancellation => ("Mind your bag", "In a bag of holding, it destroys everything."),
        CreateMonster => ("Use it at an altar", "It makes monsters beside you."),
        Polymorph => ("Zap spare items", "A monster may turn into a worse one."),
        Teleportation => ("Keep it at hand", "It sends a monster away, or you."),
        Death => ("Save it for the worst", "The ray can bounce back and kill you."),
        Wishing => ("Plan your wishes", "Each charge is one."),
    };
    plain(title, detail)
}
