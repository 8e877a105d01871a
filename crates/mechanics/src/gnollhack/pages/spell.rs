//! A page for each spell.

use super::attack;
use super::player::Player;
use crate::answer::{Answer, Cell, Error, Figure, Infobox, Table, Tone, Work};
use crate::gnollhack::caster::CasterInput;
use crate::gnollhack::choices::words;
use crate::gnollhack::params::{DEPTH, DIFFICULTY, GAMES, SPELL};
use crate::gnollhack::{components, effect, facts};
use crate::link::{Logic, Reader, Tool};

use crate::text::format;
use strum::VariantArray;

use zapwise_rules::gnollhack::{Attack, Caster, Skill, Spell};

pub static TOOL: Tool = Tool {
    slug: "spells",
    name: "Spell",
    title: "A spell",
    summary: "What it does, its cost, components and teachers, and your chance to cast it at each skill.",
    subject: Some(&SPELL),
    ..Tool::reference(GAMES, &Logic { read, answer })
};

struct Input {
    spell: &'static Spell,
    who: CasterInput,
    player: Player,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let spell = link.required(&SPELL);
    let who = CasterInput::read(link, spell.map(|spell| spell.school));
    who.hide_unused(link, spell.map(|spell| spell.school));
    let player = Player::read(link, who.xl());
    link.show_if(spell.and_then(Attack::of_spell).is_some(), &[&DEPTH, &DIFFICULTY]);
    Some(Input { spell: spell?, who, player })
}

fn answer(&Input { spell, ref who, ref player }: &Input, work: &mut Work) -> Result<Answer, Error> {
    let caster = &who.caster;
    let school = spell.school;
    let mut answer = Answer::default();
    answer.title = facts::spell_title(spell).into();
    facts::about_spell(&mut answer, spell, TOOL.slug);
    answer.infobox = Some(infobox(spell, caster));
    answer.say(effect::line(spell));
    if let Some(species) = spell.summoned() {
        answer.offer(format!("About {}", species.the()), facts::monster_page(species));
    }
    if spell.level <= 0 {
        answer.note(facts::CANTRIPS);
    }
    who.assume(&mut answer, school);

    let spread = who.success(spell);
    answer.headline.figures.push(Figure::chance("You cast it", spread.range(|&chance| chance), Tone::Win));
    spread.ask(&mut answer);

    if let Some(attack) = Attack::of_spell(spell) {
        let dice = who.dice(attack, school);
        attack::add_lead(&mut answer, attack::uses(attack, dice), attack::dangers(attack));
        attack::add_monsters(&mut answer, attack, caster.skill, player, work)?;
    }
    answer.section("At each skill").table(by_skill(spell, caster));
    facts::add_teachers(&mut answer, spell, caster);
    Ok(answer)
}

fn infobox(spell: &Spell, caster: &Caster) -> Infobox {
    let turns = |count| if count == 0 { "none".into() } else { format::plural(count, "turn") };
    let facts = [
        ("Level", Some(facts::level(spell.level))),
        ("Mana", Some(format::decimal(spell.cost(caster.skill), 1))),
        ("Range", effect::range(spell)),
        ("Casting time", Some(turns(spell.casting_time))),
        ("Cooldown", Some(turns(spell.cooldown))),
        ("Castings a mix", Some(spell.castings_per_mix.map_or("unlimited".into(), format::count))),
    ];
    let untaught = (spell.always_taught_by | spell.sometimes_taught_by).is_empty();
    let lines = [
        (
            "School",
            Some(format!(
                "{}, by {}. {}",
                facts::school_link(spell.school),
                facts::attributes(spell.school),
                facts::armour_sentence(spell.school)
            )),
        ),
        ("Mixed from", components::recipe(spell)),
        ("Mean effect", facts::effect(spell, caster)),
        ("Lasts", spell.duration.map(effect::turns)),
        ("Teachers", untaught.then(|| "Nobody teaches it".into())),
    ];
    let present = |(label, value): (_, Option<String>)| Some((label, value?));
    Infobox::new(facts.into_iter().filter_map(present), lines.into_iter().filter_map(present))
}

fn by_skill(spell: &Spell, caster: &Caster) -> Table {
    let harms = Attack::of_spell(spell).is_some();
    let mut table =
        Table::new(["Skill", "Success", "Mana"].into_iter().chain(harms.then_some("Mean effect")));
    for &skill in Skill::VARIANTS {
        let caster = Caster { skill, ..caster.clone() };
        let cost = spell.cost(skill);
        let cells = [
            Cell::worded(words(skill), skill.rank()),
            caster.success(spell.into()).into(),
            Cell::worded(format::decimal(cost, 1), cost),
        ];
        table.row(cells.into_iter().chain(facts::effect(spell, &caster).filter(|_| harms).map(Cell::from)));
    }
    table
}
