//! Who survives armageddon.

use crate::answer::{Answer, Error, Figure, Spread, Tone, Unknown, Work, markup};
use crate::gnollhack::choices::words;
use crate::gnollhack::facts;
use crate::gnollhack::params::{LUCK, SKILL};
use crate::gnollhack::wording::kills_you;
use crate::param::Decisive;
use zapwise_odds::Odds;
use zapwise_rules::budget;
use zapwise_rules::gnollhack::{Armageddon, ArmageddonKey, Skill, Spell};

pub fn answer(spell: &Spell, skill: Skill, luck: Decisive<i32>, work: &mut Work) -> Result<Answer, Error> {
    let cast = Armageddon { skill, luck: luck.value() };
    let ends = [LUCK.syntax.min, LUCK.syntax.max];
    let unknown =
        Unknown::new(&LUCK, "Luck", luck, &ends, |cast: &mut Armageddon, luck| cast.luck = luck.value());
    let usual = work.measure(&cast, budget::STANDARD)?;
    let solve = |cast: &Armageddon, _: &Odds<_>| Ok(Some(work.measure(cast, budget::STANDARD)?));
    let spread = Spread::over_one(&cast, usual, unknown, solve)?;
    let [monsters, pets, hero] =
        [ArmageddonKey::Killed, ArmageddonKey::PetsKilled, ArmageddonKey::HeroKilled]
            .map(|key| spread.range(|odds| odds.chance(key)));

    let mut answer = Answer::measured(&spread.usual);
    answer.title = facts::spell_title(spell).into();
    facts::about_spell(&mut answer, spell, "attack");
    answer.decide(
        if hero.high.possible() { "Do not cast it" } else { "Mind your pets" },
        [
            Figure::chance("Monsters die", monsters, Tone::Win).note("on the whole level"),
            Figure::chance("Pets die", pets, Tone::Hurt),
            Figure::chance("You die", hero, Tone::Death),
        ],
    );
    answer.say(format!(
        "One cast kills every monster on the level, and your pets {}.",
        pets.often(markup::bad)
    ));
    answer.say(format!("It {}.", kills_you(hero, &spread)));
    answer.hazard("It kills shopkeepers, priests and other peaceful monsters too.");
    if hero.high.possible() {
        answer.hazard("No resistance protects you. Only life saving does, which is not counted.");
    }
    answer.assume(&SKILL, format!("{} in its school", words(skill)));
    answer.assume(&LUCK, format!("Luck {}", cast.luck));
    let die =
        format!("d4, less a side for Luck of {} or more and one for a grand master", Armageddon::GOOD_LUCK);
    answer.step("The roll", die, cast.die().map_or("none".into(), |sides| format!("d{sides}")));
    answer.step("Your pets die", "on 2 or more, and always with negative Luck", pets);
    answer.step("You die", "on 3 or more, and always with negative Luck", hero);
    answer.cite("zap.c:armageddon");
    answer.watch(cast, work);
    spread.ask(&mut answer);
    Ok(answer)
}
