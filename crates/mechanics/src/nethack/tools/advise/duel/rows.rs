//! The actions in order, as rows that lead to their own pages.

use super::Fray;
use super::weigh::{Doubt, Ranking, Weighed};
use crate::answer::markup::{self, DEADLY};
use crate::answer::{Answer, Block, Figure, Item, Tone};
use crate::nethack::combat::words::omission;
use crate::nethack::escape;

use crate::nethack::caster::attribute_param;
use crate::nethack::fight::input::HeroInput;
use crate::nethack::fight::ranking::ROUNDING;
use crate::nethack::fight::words::Futility;
use crate::nethack::tools::advise::lists::{self, LeftOut};
use crate::nethack::tools::advise::moves::Move;

use crate::text::format::{self, capital, whole_percent};
use itertools::Itertools;
use zapwise_odds::Chance;
use zapwise_rules::nethack::advice::{Action, Hindrance, Prospect, REAL_RISK};
use zapwise_rules::nethack::escape::Way;
use zapwise_rules::nethack::{Wand, Weapon, polymorph};

/// The most things named that an action's odds leave out.
const NAMED: usize = 2;

/// From this chance of meeting them, they lead its row.
const OFTEN: f64 = 0.1;

const LEGEND: [(Tone, &str); 5] = [
    (Tone::Win, "Rid of it"),
    (Tone::Away, "Get away"),
    (Tone::Hurt, "Hurt or at risk"),
    (Tone::Death, "You die"),
    (Tone::Neutral, "Still coming"),
];

pub fn add_sections(fray: &Fray, ranking: &Ranking, answer: &mut Answer) {
    let mut rows =
        lists::merge_alike(ranking.options.iter().map(|option| (option.play, row(fray, ranking, option))));
    rows[0].best = !ranking.can_ignore(fray);
    let legend = Block::legend(&rows, LEGEND);
    let summary = "Least danger first. A safe kill ranks above running.";
    answer.section("Your options").summarise(summary).add(legend).add(Block::Rows(rows));

    let ranked = |option: &Weighed| option.play.ranked(fray.page(option.play), option.worst().danger.yes);
    answer.options = Some(ranking.options.iter().map(ranked).collect());
    let left_out = ranking.hindered.iter().map(|&(play, hindrance)| LeftOut {
        play,
        reason: format!("{}.", capital(reason(fray, ranking, play, hindrance))),
        target: fray.page(play),
    });
    lists::add_left_out(fray.input, left_out.collect(), answer);
    lists::add_unknown_wands(fray.input, fray.pack, |_, guess| fray.zap_page(guess), answer);
}

/// The chance that it does what it is for, with a label to follow that.
pub fn success(option: &Weighed) -> Figure {
    let able = option.able();
    match option.play.action {
        Action::Escape(way, _) => {
            Figure::chance(escape::words::result(way), option.range(|it| it.away), Tone::Away)
        }
        _ if able.away.possible() || option.play.may_be(|wand| wand == Wand::Sleep) => {
            Figure::chance("it is stopped", option.range(Prospect::success), Tone::Win)
        }
        _ => Figure::chance("you win", option.range(|it| it.rid), Tone::Win),
    }
}

/// What a prospect's odds leave out often enough to count, worst first: "a touch of death".
pub fn uncounted(prospect: &Prospect) -> Vec<(&'static str, Chance)> {
    let real = prospect.omissions().filter(|(_, chance)| chance.yes >= REAL_RISK);
    real.map(|(left_out, chance)| (omission(left_out), chance)).collect()
}

fn row(fray: &Fray, ranking: &Ranking, option: &Weighed) -> Item {
    let worst = option.worst();
    let danger = option.range(|it| it.danger);
    let doubt = match option.doubt {
        Some(Doubt::Place) => Some("It fails on some levels.".into()),
        Some(Doubt::Energy) => Some("If you have the energy.".into()),
        Some(Doubt::Hp | Doubt::Pack) | None => None,
    };
    let mishap = |deed: &str, chance: Chance| {
        (chance.yes >= REAL_RISK).then(|| format!("It {deed} you {}.", markup::bad(whole_percent(chance))))
    };
    let mishap = mishap("robs", worst.robbed).or_else(|| mishap("dazzles", worst.dazzled));
    let risks = uncounted(worst).into_iter().take(NAMED);
    let risks =
        risks.map(|(name, chance)| format!("{name} {}", markup::bad(whole_percent(chance)))).join(", ");
    let risks = (!risks.is_empty()).then(|| format!("Not counted: {risks}."));
    let success = success(option);
    let warning = if danger.high.yes >= DEADLY {
        Some(Figure::chance("you die", danger, Tone::Death))
    } else {
        (worst.exposed.yes >= OFTEN)
            .then(|| Figure::chance("at risk", option.range(|it| it.exposed), Tone::Hurt))
    };
    let chance = warning.is_some().then(|| format!("{} {}.", capital(&success.label), success.value));
    let sentences = remarks(fray, ranking, option)
        .into_iter()
        .chain([doubt, chance, mishap, risks].into_iter().flatten());
    Item {
        detail: option.play.preamble().chain(sentences).join(" ").into(),
        figure: Some(warning.unwrap_or(success)),
        bar: bar(worst),
        ..option.play.row(fray.page(option.play))
    }
}

/// Where outcomes overlap, the worse takes the space.
fn bar(prospect: &Prospect) -> Vec<(Tone, f64)> {
    let dead = prospect.danger.yes;
    let succeeds = prospect.success().yes;
    let wounded = prospect.hurt.yes.max(prospect.exposed.yes).max(dead) - dead;
    let unhurt = succeeds.min(1.0 - dead - wounded) / succeeds.max(f64::MIN_POSITIVE);
    let hurt = wounded.min(succeeds * (1.0 - unhurt) + prospect.robbed.yes);
    let shares = [
        (Tone::Win, prospect.rid.yes * unhurt),
        (Tone::Away, prospect.away.yes * unhurt),
        (Tone::Hurt, hurt),
        (Tone::Neutral, 1.0 - succeeds * unhurt - hurt - dead),
        (Tone::Death, dead),
    ];
    shares.into_iter().filter(|&(_, share)| share > ROUNDING).collect()
}

/// What sets an action apart, as sentences.
fn remarks(fray: &Fray, ranking: &Ranking, option: &Weighed) -> Vec<String> {
    let known = option.play.known_wand();
    let remarks = match option.play.action {
        Action::Melee => vec![Some(match fray.melee() {
            melee if melee.armed => format!("To the end, with {}", melee.dice),
            _ => "To the end, bare-handed".into(),
        })],
        Action::Zap(_) => vec![
            known.map(|_| capital(uses(option, "charge"))),
            (known == Some(Wand::Polymorph)).then(|| new_form(ranking)),
        ],
        Action::Cast(spell, craft) => vec![
            Some(format!("{} Pw, {}", fray.input.cost(spell), uses(option, "cast"))),
            craft
                .failure
                .possible()
                .then(|| format!("You fail it {}", markup::bad(whole_percent(craft.failure)))),
        ],
        Action::Escape(Way::Dig, _) => {
            vec![fray.setting.hero.depth.given().map(|depth| format!("You land on depth {}", depth + 1))]
        }
        Action::Escape(Way::TeleportSelf | Way::TeleportMonster, _) => {
            vec![Some("It stays on the level".into())]
        }
        Action::Escape(way @ Way::Elbereth(_), _) => vec![
            Some(
                if fray.opponent.species().shoots() {
                    "It can still attack from afar"
                } else {
                    "For ten turns"
                }
                .into(),
            ),
            escape::words::blinds(way).map(capital),
        ],
    };
    let sleeps = !option.play.is_guesswork() && option.play.may_be(|wand| wand == Wand::Sleep);
    let sleeper = sleeps.then(|| "Hitting it once it sleeps is not counted".into());
    let wall = fray.may_rebound(option.play).then(|| "A wall could send it back".into());
    remarks.into_iter().chain([sleeper, wall]).flatten().map(|remark| format!("{remark}.")).collect()
}

/// "about 2 charges".
pub fn uses(option: &Weighed, noun: &str) -> String {
    format!("about {}", format::plural(option.able().uses.round().max(1.0) as i32, noun))
}

/// How often one zap of polymorph makes the monster more difficult, if that is known.
fn new_form(ranking: &Ranking) -> String {
    let target = ranking.adviser.target(Wand::Polymorph.into());
    if polymorph::picks_its_own_forms(target.species()) {
        return "It picks forms of its own, which may be far worse than those counted".into();
    }
    let fates = polymorph::forms(&target).into_iter();
    let nastier = Chance::tally(fates.map(|(fate, share)| (fate.is_nastier_than(target.species()), share)));
    format!("It becomes something worse {}", whole_percent(nastier))
}

/// Why a move is never advised, as a clause.
fn reason(fray: &Fray, ranking: &Ranking, play: Move, hindrance: Hindrance) -> String {
    let weapon = match play.action {
        Action::Cast(spell, craft) => Some(Weapon::Spell(spell, craft)),
        _ => play.known_wand().map(Weapon::Wand),
    };
    let obstacle = || Futility::at(&ranking.adviser.target(weapon?), fray.duel.distance).map(|it| it.reason);
    match hindrance {
        Hindrance::Empty => "the wand is empty".into(),
        Hindrance::NoEnergy => "you lack the energy".into(),
        Hindrance::CannotCast => obstacle().unwrap_or_else(|| always_fails(&fray.setting.hero)),
        Hindrance::HelpsIt if weapon.is_some() => "it only helps the monster".into(),
        Hindrance::ComesBack => escape::words::COMES_BACK.into(),
        Hindrance::Barred(obstacle) => escape::words::reason(obstacle),
        Hindrance::Futile(_) | Hindrance::OutOfRange | Hindrance::HelpsIt => {
            obstacle().unwrap_or_else(|| "nothing that it may be works on this monster".into())
        }
    }
}

/// It names the figures that this rests on, as they may not have been given.
fn always_fails(hero: &HeroInput) -> String {
    let attribute = hero
        .role
        .map(|role| format!(" and {} {}", attribute_param(role).label, hero.caster.attribute(role).value()));
    format!("you always fail it at level {}{}", hero.xl().value(), attribute.unwrap_or_default())
}
