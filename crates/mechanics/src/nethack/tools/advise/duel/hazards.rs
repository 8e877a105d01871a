//! What the advice assumes, asks for and leaves out.

use super::Fray;
use super::weigh::{Doubt, Ranking};
use crate::answer::Answer;
use crate::answer::markup::{self, DEADLY};
use crate::nethack::caster::{ENERGY, attribute_param};
use crate::nethack::combat::input::CARRIES;
use crate::nethack::combat::words;
use crate::nethack::escape::{self, params::PLACE};
use crate::nethack::fight::board::BOARD;
use crate::nethack::fight::hazards::after_death;
use crate::nethack::fight::params::Opponent;
use crate::nethack::fight::words::the;
use crate::nethack::melee::MELEE;
use crate::nethack::pack::PACK;
use crate::nethack::params::{CHARISMA, DEPTH, HERO_AC, HERO_HP, ROLE, XL};
use crate::nethack::tools::advise::input::{Input, TRIES};
use crate::param::AnyParam;
use crate::text::format::{self, capital, whole_percent};

use zapwise_rules::nethack::advice::Action;
use zapwise_rules::nethack::combat::Combat;
use zapwise_rules::nethack::escape::{Underfoot, Way};
use zapwise_rules::nethack::{NORMAL_SPEED, Property};

/// The chance from which a fight that is left unfinished is worth a warning.
const UNFINISHED: f64 = 0.1;

/// `combat` is the best action's fight.
pub fn add(fray: &Fray, ranking: &Ranking, combat: &Combat, answer: &mut Answer) {
    warn(fray, ranking, combat, answer);
    suggest(fray, ranking, answer);
    ask(fray, ranking, answer);
    assume(fray, answer);
}

fn warn(fray: &Fray, ranking: &Ranking, combat: &Combat, answer: &mut Answer) {
    let best = ranking.best();
    let worst = best.worst();
    let species = fray.opponent.species();
    let name = capital(the(species));
    let version = fray.setting.version;
    if fray.opponent == Opponent::Custom {
        answer.hazard("A custom monster has no attacks here, so no danger from it is counted.");
    }
    let unfinished = best.able().unfinished();
    if unfinished.yes >= UNFINISHED && !fray.is_harmless() {
        let often = whole_percent(unfinished).often(markup::bad);
        answer.hazard(format!("{name} is still coming {often} when these odds stop, which is not safety."));
    }
    words::caveats(combat).for_each(|caveat| answer.hazard(caveat));
    match best.play.action {
        _ if ranking.can_ignore(fray) => answer.hazards.extend(after_death(species, version).map(Into::into)),
        Action::Escape(way, _) => {
            if matches!(way, Way::Elbereth(_)) && species.shoots() {
                answer.hazard("Elbereth stops only its blows. It still attacks from afar, and ten turns of that are counted.");
            }
            answer
                .hazards
                .extend(escape::words::hazards(way, species, fray.site, version).into_iter().map(Into::into));
        }
        Action::Melee | Action::Zap(_) | Action::Cast(..) => {
            answer
                .hazards
                .extend(after_death(species, version).filter(|_| worst.rid.possible()).map(Into::into));
        }
    }
    if matches!(best.play.action, Action::Cast(..)) && fray.setting.hero.role.is_none() {
        answer.hazard(words::no_cast_fails());
    }
    let items = combat.other_items();
    if items.yes >= DEADLY && worst.hurt.possible() {
        let item = markup::field(&CARRIES, "a potion or scroll");
        answer.hazard(format!("{} of them have {item} that is left out.", capital(whole_percent(items))));
    }
}

/// Names the plain ways out that are not weighed.
fn suggest(fray: &Fray, ranking: &Ranking, answer: &mut Answer) {
    let species = fray.opponent.species();
    let speed = species.speed;
    let is_held = fray.setting.hero.properties.has(Property::Held);
    if speed < NORMAL_SPEED && !is_held && !fray.is_harmless() && !species.shoots() {
        answer.note(format!(
            "It is slower than you, at speed {speed} to {NORMAL_SPEED}: with room, you can walk away."
        ));
    }
    if fray.site.on == Underfoot::Stairs {
        answer.note(
            "You are on stairs: taking them is not weighed, and only a follower next to you comes along.",
        );
    }
    if ranking.best().range(|it| it.danger).low.yes >= UNFINISHED {
        answer.note("Prayer, scrolls, potions and pets are not weighed, and may do better.");
    }
}

/// Asks for the inputs that would narrow the ranges.
fn ask(fray: &Fray, ranking: &Ranking, answer: &mut Answer) {
    let hero = &fray.setting.hero;
    let options = || ranking.options.iter();
    let is_at_risk = options().any(|option| option.worst().hurt.possible());
    let doubts = |doubt| options().any(|option| option.doubt == Some(doubt));
    let casts = !fray.means.spells.is_empty();
    let attribute =
        hero.role.filter(|&role| casts && !hero.caster.attribute(role).is_given()).map(attribute_param);
    let wanted: [(bool, &AnyParam); 9] = [
        (!hero.hp.is_given() && is_at_risk, &HERO_HP),
        (!hero.ac.is_given() && is_at_risk, &HERO_AC),
        (fray.needs_depth(), &DEPTH),
        (!hero.xl().is_given(), &XL),
        (doubts(Doubt::Place), &PLACE),
        (doubts(Doubt::Energy), &ENERGY),
        (casts && hero.role.is_none(), &ROLE),
        (ranking.needs_pack, &PACK),
        (fray.pack.iter().any(|wand| !wand.other_readings.is_empty()), &CHARISMA),
    ];
    wanted.into_iter().filter(|&(is_wanted, _)| is_wanted).for_each(|(_, param)| answer.ask_for(param));
    attribute.into_iter().for_each(|param| answer.ask_for(param));
}

fn assume(fray: &Fray, answer: &mut Answer) {
    match fray.board {
        Some(_) => answer.assume(&BOARD, "it comes straight at you, as along a corridor"),
        None => words::assume_corridor(&fray.duel, answer),
    }
    if let (Some((_, board)), Some(wall)) = (fray.board, fray.duel.wall)
        && board.map().has_unseen()
    {
        answer.assume(&BOARD, format!("a wall at {wall}"));
    }
    if !fray.duel.rebounds.certain() {
        answer.assume(
            &BOARD,
            format!(
                "on this diagonal, walls send a ray back {} of the time",
                whole_percent(fray.duel.rebounds)
            ),
        );
    }
    let melee = if fray.input.fighter.melee.is_some() { "melee" } else { "bare-handed melee" };
    answer.assume(&MELEE, format!("ten turns of {melee} if an action runs out"));
    if let Some(tries) = fray.input.tries {
        answer.assume(&TRIES, format!("at most {} of each action", format::plural(tries, "use")));
    }
    fray.input.assume_charges(answer);
    Input::assume_properties(&fray.setting.hero, "normal speed, and no reflection or resistance", answer);
}
