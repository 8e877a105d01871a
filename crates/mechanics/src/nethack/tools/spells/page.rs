//! One spell's page.

use super::effect::{self, Effect};
use super::list::mastery;
use crate::answer::{Answer, Block, Error, Figure, Icon, Infobox, Item, Rich, Tone, Work, markup};
use crate::nethack::caster::{SKILL, SKILLS};
use crate::nethack::params::{self, USUAL_ATTRIBUTE, wand_page};
use crate::nethack::subject;
use crate::nethack::tools::cast::spellcaster::{Spellcaster, hunger};
use crate::param::Target;
use crate::text::format::{self, capital, plural, signed};
use itertools::Itertools;
use strum::VariantArray;
use zapwise_odds::Hidden;
use zapwise_rules::nethack::dice::{self, BEAM_RANGE, BURSTS, RAY_RANGE};
use zapwise_rules::nethack::learning::{self, MEMORY};
use zapwise_rules::nethack::{
    AttackSpell, Form, Hero, Role, Skill, Spell, SpellAim, Spellcraft, Version, Wand, Weapon, Zap,
};

pub fn answer((spell, hero): &(Spell, Spellcaster), _: &mut Work) -> Result<Answer, Error> {
    let spell = *spell;
    let version = hero.version;
    let effect = Effect::of(spell);
    let mut answer = Answer::saying(effect.does(version));
    subject::spell(&mut answer, spell);
    answer.title = format!("Spell of {}", markup::tinted(spell, answer.element)).into();
    answer.infobox = Some(infobox(spell, hero));
    for_you(spell, hero, &mut answer);

    let icon = Icon::Symbol('+', answer.element);
    answer.lead("With more skill", effect::rows(effect.skilled, version, icon));
    answer.lead("Dangers", effect::rows(effect.dangers, version, Icon::Warning));
    answer.section("Work it out").add(Block::Rows(tools(spell, hero)));
    answer.section("Who can train it").list(trainers(spell, version));
    answer.sources_fold().add(Block::Source(format!("{}; objects.c", effect.source)));
    answer.notes.extend(other_levels(spell, version));
    Ok(answer)
}

fn infobox(spell: Spell, hero: &Spellcaster) -> Infobox {
    let aim = match spell.aim {
        SpellAim::None => "None",
        SpellAim::Beam => "Beam",
        SpellAim::Ray => "Ray",
        SpellAim::Square => "A square",
    };
    let facts = [
        ("Level", spell.level.to_string()),
        ("School", capital(spell.school)),
        ("Energy", format!("{} Pw", spell.energy())),
        ("Aim", aim.into()),
        ("Hunger", hunger(&hero.casters(spell.school), spell)),
        ("Book price", spell.price().to_string()),
    ];
    let reading = format!(
        "{}; it lasts {}",
        plural(learning::plain_reading_turns(spell.delay), "turn"),
        plural(MEMORY, "turn")
    );
    let zap = spell.attack().map(|attack| zap(spell, attack, hero));
    let squares = |range: Hidden| format!("{} squares", format::range(range.low, range.high));
    let range = match zap.map(|zap| zap.form()) {
        Some(Form::Bursts) => Some(format!("Up to {} squares", dice::BURST_RANGE)),
        Some(Form::Ray | Form::Ball) => Some(squares(RAY_RANGE)),
        _ => (spell.aim == SpellAim::Beam).then(|| squares(BEAM_RANGE)),
    };
    let strength = zap.and_then(|zap| strength(&zap, hero));
    let lines =
        strength.into_iter().chain(range.map(|range| ("Range", range))).chain([("Learning it", reading)]);

    Infobox::new(facts, lines)
}

fn zap(spell: Spell, attack: AttackSpell, hero: &Spellcaster) -> Zap {
    // Dexterity counts only in the chance to hit.
    let craft = Spellcraft::new(hero.int().value(), USUAL_ATTRIBUTE, hero.skill(spell.school));
    Zap::new(hero.version, Hero::new(hero.xl().value(), 1), Weapon::Spell(attack, craft))
}

/// The damage or sleep of a hit, at the hero's level or else from the lowest to the highest.
fn strength(zap: &Zap, hero: &Spellcaster) -> Option<(&'static str, String)> {
    let at = |level| {
        let zap = Zap { hero: Hero { level, ..zap.hero }, ..*zap };
        let bonus = Some(zap.damage_bonus()).filter(|&bonus| bonus != 0).map(signed).unwrap_or_default();
        match zap.form() {
            Form::Ray if zap.is(Wand::Death) => None,
            Form::Ray if zap.is(Wand::Sleep) => Some(format!("{} turns", zap.ray_dice())),
            Form::Ray => Some(format!("{}{bonus}", zap.ray_dice())),
            Form::Ball => Some(dice::FIREBALL.to_string()),
            Form::Bursts => {
                let blasts = format::bounds(&BURSTS);
                Some(format!("{blasts} blasts of {}", zap.blast_damage()?.max()))
            }
            Form::Beam if zap.is(Wand::Striking) => Some(format!("{}{bonus}", dice::STRIKING)),
            Form::Beam | Form::Idle => None,
        }
    };
    let lowest = params::XL.syntax.min;
    let highest = params::XL.syntax.max;
    let amount = match hero.xl().given() {
        Some(xl) => format!("{} at your level", at(xl)?),
        None if at(lowest) == at(highest) => at(lowest)?,
        None => format!("{} at level {lowest}, {} at {highest}", at(lowest)?, at(highest)?),
    };
    let has_bonus = !zap.is(Wand::Sleep) && zap.form() != Form::Ball;
    let unknown =
        if has_bonus && !hero.int().is_given() { ", before your bonus for Intelligence" } else { "" };
    Some((if zap.is(Wand::Sleep) { "Sleep" } else { "Damage" }, format!("{amount}{unknown}")))
}

fn for_you(spell: Spell, hero: &Spellcaster, answer: &mut Answer) {
    hero.assume(answer);
    answer.assume(&SKILLS, format!("{} in {} spells", hero.skill(spell.school), spell.school));
    answer.headline.caution = hero.omitted_skills(&[spell.school]).map(Into::into);
    let casters = hero.casters(spell.school);
    let fail = hero.failure(&casters, spell);
    if fail.varies() {
        casters.ask_for(answer);
    }
    if let Some(caster) = hero.known(spell.school) {
        let mastered = capital(mastery(caster, spell, hero.xl().given()).plain());
        answer.headline.figures = vec![
            Figure::chance("You fail it", fail, Tone::Hurt),
            Figure::text("It stops failing", mastered, Tone::Neutral),
        ];
    }
}

fn tools(spell: Spell, hero: &Spellcaster) -> Vec<Item> {
    let row = |title: &str, detail: &str, target| Item {
        title: title.into(),
        detail: detail.into(),
        target: Some(target),
        ..Item::default()
    };
    let with_skill = |tool| Target::page(tool).set(&SKILL, &hero.skill(spell.school));
    let fight = spell.attack().map(|_| row("At a monster", "The odds of stopping it.", with_skill("zap")));
    let wand = spell.acts_like().map(|wand| {
        let page = wand_page(wand);
        row(&format!("Wand of {wand}"), "The wand that is like it, and what that does to each target.", page)
    });
    let own = [
        row("Casting it", "Why it fails, and what would help.", Target::page("cast")),
        row("Reading its book", "The chance of learning it, and what can go wrong.", Target::page("learn")),
    ];
    fight.into_iter().chain(own).chain(wand).collect()
}

fn trainers(spell: Spell, version: Version) -> Vec<String> {
    let roles = |test: &dyn Fn(Role) -> bool| {
        let names = Role::VARIANTS.iter().copied().filter(|&role| test(role)).map(capital).collect_vec();
        (!names.is_empty()).then(|| format::list(names, "and"))
    };
    let by_skill = [Skill::Expert, Skill::Skilled, Skill::Basic].into_iter().filter_map(|skill| {
        Some(format!("To {skill}: {}.", roles(&|role| role.best_skill(spell.school, version) == skill)?))
    });
    let own = roles(&|role| role.favours(spell))
        .map(|role| format!("It is the {role}'s own spell, and so easier."));
    by_skill.chain(own).collect()
}

fn other_levels(spell: Spell, version: Version) -> Option<Rich> {
    let others = Version::VARIANTS.iter().filter(|&&other| other != version);
    let differing = others.filter_map(|&other| Some((other, Spell::find(other, spell.slug)?.level)));
    let differing = differing.filter(|&(_, level)| level != spell.level).collect_vec();
    let versions = format::list(differing.iter().map(|(version, _)| version), "and");
    differing.first().map(|(_, level)| format!("In {versions} it is a level {level} spell.").into())
}
