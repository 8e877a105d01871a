//! The odds of one try, and what to make of them.

use super::input::{CHARGES, HERO_SQUARE, Input, WAIT};
use super::working;
use crate::answer::{
    Answer, Block, ChanceRange, Creature, Detail, Error, Figure, Projectile, Scene, Side, Spread, Tone,
    Unknown, Work, markup,
};
use crate::nethack::escape::params::{ON, PLACE, SiteInput};
use crate::nethack::escape::{self, words};
use crate::nethack::fight::risk::FRAIL;
use crate::nethack::fight::words::{a, distance, subject, the};
use crate::nethack::params::HERO_HP;
use crate::param::{Choose, Decisive, Target};
use crate::text::format::{self, capital, whole_percent};
use zapwise_odds::{CreatureId, Odds};
use zapwise_rules::budget;
use zapwise_rules::nethack::AttackKind;
use zapwise_rules::nethack::advice::EVEN_ODDS;
use zapwise_rules::nethack::escape::{EscapeKey, LevelKind, Way};
use zapwise_rules::nethack::fight::Duel;

type Forecast = Spread<Odds<EscapeKey>>;

pub fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let odds = work.measure(&input.escape(), budget::ESCAPE)?;
    let mut answer = Answer::measured(&odds);
    if work.detail == Detail::Measures {
        return Ok(answer);
    }
    let forecast = forecast(input, odds, work)?;
    answer.title = format!("{}, against {}", words::title(input.way), a(input.species)).into();
    answer.element = words::element(input.way);
    answer.headline.subject = Some(subject(input.species, capital(distance(input.distance))));
    answer.offer("Weigh every option", Target::page("advise"));
    decide(input, &forecast, &mut answer);
    assume(input, &mut answer);
    warn(input, &forecast, &mut answer);
    working::explain(input, &forecast.usual, &mut answer);
    answer.chart_hero_damage(
        EscapeKey::HeroDamage,
        input.hp.given().filter(|_| forecast.usual.chance(EscapeKey::HeroKilled).possible()),
    );
    if let Some(chart) = answer.chart(EscapeKey::HeroBlindTurns, "Turns you are blind") {
        chart.of_hero(None);
    }
    let compared =
        [(EscapeKey::goal(input.way), words::result(input.way)), (EscapeKey::HeroKilled, "you die")];
    answer.comparison.chances = Some(compared.map(|(key, label)| (key.to_string(), label.into())).into());
    answer.scene = Some(scene(input));
    answer.watch(input.escape(), work);

    let situation = input.situation();
    let others = Way::all().filter(|&way| way != input.way);
    let rows =
        others.map(|way| escape::row(&situation, way, input.distance, work)).collect::<Result<_, _>>()?;
    let summary =
        if input.site.place.is_given() { "One try each" } else { "One try each, on an ordinary level" };
    answer.section("Other ways out").summarise(summary).add(Block::Rows(rows));
    Ok(answer)
}

/// The odds over a level and hit points that were not given.
fn forecast(input: &Input, odds: Odds<EscapeKey>, work: &mut Work) -> Result<Forecast, Error> {
    let frail = odds.get(EscapeKey::HeroDamage).max().clamp(1, FRAIL);
    let is_barred = |&place: &LevelKind| {
        let there = Input { site: SiteInput { place: Decisive::Given(place), ..input.site }, ..*input };
        there.situation().obstacle(input.way, input.distance).is_some()
    };
    let barred = input.site.places(input.depth).into_iter().find(is_barred);
    let unknowns = [
        Unknown::new(&PLACE, "level", input.site.place, barred.as_slice(), |input: &mut Input, place| {
            input.site.place = place;
        }),
        Unknown::new(&HERO_HP, "HP", input.hp, &[frail], |input: &mut Input, hp| input.hp = hp),
    ];
    let goal = EscapeKey::goal(input.way);
    let solve = |changed: &Input, usual: &Odds<EscapeKey>| {
        let odds = work.measure(&changed.escape(), budget::ESCAPE)?;
        let differs = |key| (odds.chance(key).yes - usual.chance(key).yes).abs() > 1e-9;
        Ok((differs(goal) || differs(EscapeKey::HeroKilled)).then_some(odds))
    };
    Spread::over(input, odds, unknowns, solve, |odds| odds.chance(goal).yes)
}

fn chance(forecast: &Forecast, key: EscapeKey) -> ChanceRange {
    forecast.range(|odds| odds.chance(key))
}

fn decide(input: &Input, forecast: &Forecast, answer: &mut Answer) {
    let way = input.way;
    let situation = input.situation();
    let works = chance(forecast, EscapeKey::goal(way));
    let usually = forecast.usual.chance(EscapeKey::goal(way));
    let obstacle = situation.obstacle(way, input.distance);
    let comes_back = situation.is_undone(way);
    let is_outranged = matches!(way, Way::Elbereth(_)) && input.species.shoots();
    let needs_place = forecast.open.iter().any(|open| open.param.name == PLACE.name);
    let decision = match obstacle {
        Some(obstacle) => words::headline(obstacle).into(),
        None if way.wand().is_some() && input.charges <= 0 => "The wand is empty".into(),
        None if comes_back => "It comes back".into(),
        None if is_outranged => "Only its blows stop".into(),
        None if usually.yes < EVEN_ODDS => "Don't count on it".into(),
        None if needs_place => "Where are you?".into(),
        None => words::decision(way),
    };
    answer.decide(decision, figures(input, forecast, works));
    forecast.ask_for(answer);

    let monster = the(input.species);
    let deed = match way {
        Way::Dig => format!("digging down gets you away from {monster}"),
        Way::TeleportSelf => format!("teleporting gets you away from {monster}"),
        Way::TeleportMonster => format!("one zap sends {monster} away"),
        Way::Elbereth(stylus) => {
            format!("Elbereth, written with {}, keeps {monster} from striking you", words::stylus(stylus))
        }
    };
    let sentence = match obstacle {
        Some(obstacle) if !usually.possible() => format!("It cannot work: {}.", words::reason(obstacle)),
        _ => {
            let often = whole_percent(usually).often(markup::good);
            let after = if input.wait > 0 {
                format!(" for {}", format::plural(input.wait, "turn"))
            } else {
                String::new()
            };
            capital(format!(
                "{}{deed}{after} {often}.",
                if needs_place { "on an ordinary level, " } else { "" }
            ))
        }
    };
    answer.say(sentence);
    let killed = chance(forecast, EscapeKey::HeroKilled);
    if killed.high.possible() {
        answer.say(format!("The try itself kills you {}.", killed.often_deadly()));
    }
    let reason = obstacle.map(words::reason).or_else(|| comes_back.then(|| words::COMES_BACK.into()));
    if needs_place {
        answer.headline.actions.insert(0, escape::ordinary_level());
    }
    let request = (!forecast.open.is_empty()).then(|| request(input, forecast, needs_place));
    answer.headline.caution =
        reason.map(|reason| format!("{}.", capital(reason))).or(request).map(Into::into);
}

fn request(input: &Input, forecast: &Forecast, needs_place: bool) -> String {
    if !needs_place {
        let most = forecast.usual.get(EscapeKey::HeroDamage).max();
        return format!(
            "{} The try can cost you up to {most}.",
            markup::field(&HERO_HP, "What are your hit points?")
        );
    }
    let places = match input.way {
        Way::Dig => "a hard floor, as in Sokoban's first level, Mines' End or the Castle",
        Way::TeleportSelf | Way::TeleportMonster => "levels such as Sokoban, Medusa's Island and the Castle",
        Way::Elbereth(_) => "any level of Gehennom or the Planes",
    };
    format!("{} It fails on {places}.", markup::field(&PLACE, "Say where you are."))
}

fn figures(input: &Input, forecast: &Forecast, works: ChanceRange) -> Vec<Figure> {
    let note = match input.wait {
        turns @ 1.. if matches!(input.way, Way::Elbereth(_)) => {
            format!("for {}", format::plural(turns, "turn"))
        }
        _ => "in one try".into(),
    };
    let main = Figure::chance(capital(words::result(input.way)), works, Tone::Away).note(note);
    let others = [
        (EscapeKey::HeroKilled, "You die", Tone::Death),
        (EscapeKey::Followed, "It follows", Tone::Hurt),
        (EscapeKey::HeroBlindTurns, "You are blinded", Tone::Hurt),
        (EscapeKey::HeroDamage, "You are hurt", Tone::Hurt),
        (EscapeKey::InPit, "You are in a pit", Tone::Hurt),
        (EscapeKey::Legible, "It is legible", Tone::Neutral),
    ];
    let others = others.into_iter().filter(|&(key, ..)| forecast.usual.find(key).is_some());
    let others = others.map(|(key, label, tone)| (chance(forecast, key), label, tone));
    let shown =
        others.filter(|&(range, _, tone)| range.high.possible() && (tone != Tone::Neutral || range != works));
    [main]
        .into_iter()
        .chain(shown.take(2).map(|(range, label, tone)| Figure::chance(label, range, tone)))
        .collect()
}

fn assume(input: &Input, answer: &mut Answer) {
    if input.way != Way::TeleportMonster {
        answer.assume(&PLACE, input.site.place.value().choice().label());
    }
    if matches!(input.way, Way::Dig | Way::Elbereth(_)) {
        answer.assume(&ON, format!("the {} under you", input.site.on.choice().label()));
    }
    if matches!(input.way, Way::Elbereth(_)) {
        answer.assume(&WAIT, format!("a wait of {}", format::plural(input.wait, "turn")));
    }
    if input.way.wand().is_some() {
        answer.assume(&CHARGES, format::plural(input.charges, "charge"));
    }
}

fn warn(input: &Input, forecast: &Forecast, answer: &mut Answer) {
    let name = capital(the(input.species));
    let works = forecast.usual.chance(EscapeKey::goal(input.way));
    let shoots =
        input.species.active_attacks().any(|attack| attack.is_ranged() || attack.kind == AttackKind::Weapon);
    if matches!(input.way, Way::Elbereth(_)) && shoots && works.possible() {
        answer.hazard(format!("{name} can still attack from a distance: the word stops only blows."));
    }
    if !works.certain() {
        let advice = markup::link("The advice", &Target::page("advise"));
        answer.hazard(format!(
            "If the try fails, it gets its move; these odds leave that out. {advice} counts it."
        ));
    }
    answer.hazards.extend(
        words::hazards(input.way, input.species, input.site.site(), input.version)
            .into_iter()
            .map(Into::into),
    );
}

fn scene(input: &Input) -> Scene {
    let species = input.species;
    let square = HERO_SQUARE.offset(input.distance.min(Duel::HORIZON), 0);
    let hero = Creature { hp: input.hp.given().map(|hp| (hp, hp)), ..Creature::hero(HERO_SQUARE) };
    let monster = Creature::new(CreatureId(1), square, species.name, Some(species.glyph), Side::Hostile);
    Scene { projectile: Projectile::Beam, ..Scene::row(square.x + HERO_SQUARE.x + 1, vec![hero, monster]) }
}
