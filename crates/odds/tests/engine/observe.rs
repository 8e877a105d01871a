use crate::{AMPLE, Stat, assert_close};
use zapwise_odds::{Budget, Chance, CreatureId, Dice, Dist, Experiment, Injury, Roll, observe, once, play};

const TARGET: CreatureId = CreatureId(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Event {
    Aim,
    Hit,
    Injury(Injury),
    End,
}

impl From<Injury> for Event {
    fn from(injury: Injury) -> Self {
        Self::Injury(injury)
    }
}

/// Two shots that each hit half the time, for d2 against 3 hit points.
fn shots() -> impl Experiment<Key = Stat, Event = Event> {
    let (hp, damage) = (Roll::constant(3), Roll::from(Dist::uniform(1, 2)));
    once(move |dice: &mut Dice<Event>, results| {
        let mut health = dice.health(TARGET, &hp);
        dice.show(Event::Aim);
        for _ in 0..2 {
            if dice.chance(1, 2) {
                dice.show(Event::Hit);
                dice.hurt(&mut health, &damage);
            }
        }
        dice.show(Event::End);
        results.add(Stat::Dead, health.is_dead());
    })
}

fn seen(budget: Budget) -> (Vec<Event>, Vec<Chance>) {
    observe(&shots(), budget, |&event| vec![event]).into_iter().unzip()
}

#[test]
fn events_come_in_order_with_the_chance_of_at_least_one() {
    let (events, chances) = seen(AMPLE);
    assert_eq!(events, [Event::Aim, Event::Hit, Event::Injury(Injury::Dies(TARGET)), Event::End]);
    assert!(chances[0].certain() && chances[3].certain());
    assert_close(chances[1].yes, 3.0 / 4.0);
    assert_close(chances[2].yes, 1.0 / 4.0 * 3.0 / 4.0);
}

#[test]
fn events_that_are_seen_alike_count_once() {
    let seen =
        observe(&shots(), AMPLE, |event| if *event == Event::Aim { vec![] } else { vec!["something"] });
    assert_eq!(seen, [("something", Chance::ALWAYS)]);
}

#[test]
fn past_the_budget_the_chances_are_estimates() {
    let (_, chances) = seen(Budget { replays: 2, trials: 100 });
    assert!(!chances.is_empty() && chances.iter().all(|chance| chance.is_estimate() && !chance.certain()));
}

#[test]
fn a_played_outcome_shows_each_blow() {
    for seed in 0..20 {
        let outcome = play(&shots(), seed);
        let hits = outcome.events.iter().filter(|&&event| event == Event::Hit).count();
        let blows = outcome.events.iter().filter(|event| matches!(event, Event::Injury(Injury::Hurt { .. })));
        assert_eq!(blows.count(), hits);
        let died = outcome.events.contains(&Event::Injury(Injury::Dies(TARGET)));
        assert_eq!(outcome.results.chance(Stat::Dead).possible(), died);
    }
}
