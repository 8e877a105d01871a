//! The hero zaps in a room, among several monsters.

mod directions;
mod outcome;

use crate::answer::{Action, Answer, Detail, Error, Icon, Subject, Work};
use crate::board::direction_name;
use crate::link::{Editor, Logic, Reader, Tool};
use crate::nethack::fight::board::{BOARD, DIRECTION, SPEC};
use crate::nethack::fight::describe::{ask_for_walls, describe, failure_caution};
use crate::nethack::fight::forecast::{Forecast, Solved};
use crate::nethack::fight::input::{Arena, FightInput};
use crate::nethack::fight::params::{GEAR, Gear, ZAPS, take_spell_for_wand};
use crate::nethack::fight::ranking::LONG_SHOT;
use crate::nethack::fight::risk::{Judgement, Risk};
use crate::nethack::fight::words;
use crate::nethack::fight::{read, scene};
use crate::nethack::params::{GAMES, HERO_AC};
use crate::param::Target;
use crate::text::format::{self, capital};
use directions::Heading;
use zapwise_rules::budget;
use zapwise_rules::nethack::fight::{FightKey, MonsterStat};
use zapwise_rules::nethack::{Form, Trait, Wand};

/// A zap this likely to kill a pet or a peaceful creature is not simply advised.
const FRIEND_AT_RISK: f64 = 0.1;

pub static TOOL: Tool = Tool {
    slug: "room",
    name: "Room",
    title: "Zap in a room",
    summary: "Lay out or paste a room and see who a zap hits as it bounces, and which of the eight directions is best.",
    example: "wand=fire&board=h......-.1.....-..2...d-.......&monsters=troll,soldier&direction=se",
    editor: Editor::Board(&SPEC),
    after_edit: Some(take_spell_for_wand),
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

fn read(link: &mut Reader<'_>) -> Option<FightInput> {
    let weapon = read::weapon(link);
    let board = link.required(&BOARD);
    let room = read::room(link, board.as_ref());
    let direction = link.required(&DIRECTION);
    let zaps = link.or(&ZAPS, 1);
    let mut hero = read::hero(link);
    read::casting(link, &mut hero);
    read::belongings(link, &mut hero);
    let gear = link.or_default(&GEAR);

    let version = link.game().nethack()?;
    let weapon = read::require_weapon(link, weapon)?;
    let spores =
        room.iter().flat_map(|room| &room.creatures).any(|(_, entry)| entry.kind.is(Trait::ExplodesOnDeath));
    let zap = hero.zap(version, weapon);
    read::show_hero_inputs(link, &zap, &hero, spores);
    link.show_if(read::flies(&zap), &[&HERO_AC]);
    Some(FightInput { zaps, gear, ..FightInput::new(version, weapon, hero, Arena::Room(room?, direction?)) })
}

fn answer(input: &FightInput, work: &mut Work) -> Result<Answer, Error> {
    let solved = Solved::new(input.fight(work)?, budget::FIGHT, work)?;
    let mut answer = Answer::measured(&solved.odds);
    if work.detail == Detail::Measures {
        return Ok(answer);
    }
    let forecast = solved.forecast(input, work)?;
    let fight = forecast.fight();
    let risk = Risk::of(input, &forecast);
    let is_aimed = input.zap().form() != Form::Idle;
    let is_costly = answer.odds.work > budget::DIRECTIONS_QUICK
        || fight.monsters().len() > budget::DIRECTIONS_QUICK_MONSTERS;
    answer.pending = work.detail == Detail::Quick && is_costly;
    let headings =
        if is_aimed && !answer.pending { directions::rank_all(input, fight, work)? } else { Vec::new() };
    directions::add_section(input, fight, &headings, &mut answer);

    let aim = direction_name(fight.direction());
    answer.title = format!("{} {aim}, in a room", words::capital_weapon(input)).into();
    answer.headline.subject = Some(subject(&forecast, format!("Aiming {aim}")));
    add_charts(&forecast, &risk, &mut answer);
    answer.assumptions.push("a wall all round the board".into());
    let armour =
        if input.gear == Gear::None { "monsters without armour" } else { "monsters in their usual armour" };
    answer.assume(&GEAR, armour);
    describe(input, &forecast, scene::with_fates(input, &forecast, &risk), &mut answer, work)?;

    let walls = if is_aimed { ask_for_walls(fight, &mut answer) } else { None };
    if walls.is_some() {
        answer.note("The board's path, the charts and the messages take unseen squares for floor.");
    }
    let friends = outcome::friends_in_the_way(&forecast, &answer);
    decide(input, &forecast, &risk, &headings, &mut answer);
    friends.iter().for_each(|sentence| answer.say(sentence.as_str()));
    let cautions = [walls, risk.request(&forecast), friends, failure_caution(input)];
    answer.headline.caution = cautions.into_iter().flatten().next().map(Into::into);
    forecast.ask(&mut answer);
    Ok(answer)
}

fn subject(forecast: &Forecast, detail: String) -> Subject {
    let fight = forecast.fight();
    let first = fight.first_to_strike().map(|monster| monster.species());
    let name = match (first, fight.hostiles().count() as i32) {
        (Some(species), 1) => capital(species.name),
        (Some(species), count) => {
            format!("{} and {}", capital(species.name), format::plural(count - 1, "other"))
        }
        (None, _) => "No hostile monster".into(),
    };
    Subject { icon: first.map(|species| Icon::Glyph(species.glyph)), name, detail }
}

fn add_charts(forecast: &Forecast, risk: &Risk, answer: &mut Answer) {
    let fight = forecast.fight();
    answer.chart(FightKey::Kills, "Monsters killed");
    risk.chart(&forecast.usual, answer);
    let amount = if fight.zap().is(Wand::Sleep) { "Turns of sleep for" } else { "Damage to" };
    for monster in fight.monsters() {
        answer.chart(monster.amount_key(), format!("{amount} {}", words::label(fight, monster)));
    }
}

fn decide(input: &FightInput, forecast: &Forecast, risk: &Risk, headings: &[Heading], answer: &mut Answer) {
    let fight = forecast.fight();
    let verb = words::verb(fight.zap());
    let aim = direction_name(fight.direction());
    let (gain, best_gain) = forecast.extent(Solved::successes);
    let helps = outcome::helps_monsters(fight);
    let touches = fight.hostiles().any(|monster| forecast.most(monster.amount_key()) > 0);
    let mut friends = fight.monsters().iter().filter(|monster| !monster.is_hostile());
    let endangers_friend =
        friends.any(|friend| forecast.chance(friend.key(MonsterStat::Killed)).high.yes >= FRIEND_AT_RISK);
    let judgement = risk.judge(gain);
    let better = directions::better_than(fight.direction(), headings);
    let decision = match (better, judgement) {
        (Some(better), _) => format!("Aim {} instead", direction_name(better)),
        // Until the other directions are ranked, nothing is advised.
        _ if answer.pending => format!("Aiming {aim}"),
        _ if helps => format!("Don't {verb}"),
        (None, Judgement::TooRisky) => format!("Don't {verb} {aim}"),
        _ if best_gain == 0.0 && !touches => "It stops nothing".into(),
        (None, Judgement::DependsOnHp) => "Check your HP".into(),
        (None, Judgement::Acceptable) if endangers_friend => "A friend may die".into(),
        (None, Judgement::Acceptable) if best_gain < LONG_SHOT => "It's a long shot".into(),
        (None, Judgement::Acceptable) => format!("{} {} {aim}", capital(verb), words::weapon(input)),
    };
    let figures = outcome::figure(forecast).map(|figure| figure.capitalised().note(format!("aiming {aim}")));
    answer.decide(
        decision,
        figures.into_iter().chain(risk.headline(&format!("by {}", words::cause(fight)), false)),
    );

    let mut sentences =
        [Some(outcome::sentence(input, forecast)), risk.sentence(&capital(words::cause(fight)))];
    if judgement == Judgement::TooRisky {
        sentences.reverse();
    }
    sentences.into_iter().flatten().for_each(|sentence| answer.say(sentence));
    if let Some(better) = better {
        let name = direction_name(better);
        answer.say(format!("Aiming {name} is better."));
        let target = Target::here().set(&DIRECTION, &better);
        answer.headline.actions.push(Action { label: format!("Aim {name}"), target });
    }
}
