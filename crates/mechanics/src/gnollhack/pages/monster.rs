//! A page for each monster.

use super::arsenal::Arsenal;
use super::player::Player;
use crate::answer::{Answer, Block, Error, Icon, Infobox, Item, Placement, Subject, Work};
use crate::gnollhack::choices::words;
use crate::gnollhack::facts;
use crate::gnollhack::params::{CHA, GAMES, INT, MONSTER, ROLE, SKILL, WEARING, WIS};
use crate::link::{Logic, Reader, Tool};
use crate::text::format::{self, whole_percent};
use enumset::EnumSet;
use itertools::Itertools;
use zapwise_rules::gnollhack::{Attack, Element, GearTable, Species, Spell, Trait};

/// Attack spells that a player is likely to have.
const COMMON_SPELLS: [&str; 6] =
    ["magic-arrow", "force-bolt", "fire-bolt", "fireball", "lightning-bolt", "cone-of-cold"];

pub static TOOL: Tool = Tool {
    slug: "monsters",
    name: "Monster",
    title: "A monster",
    summary: "Its defences, its dangers, and which of your spells and wands kills it soonest.",
    subject: Some(&MONSTER),
    ..Tool::reference(GAMES, &Logic { read, answer })
};

struct Input {
    species: &'static Species,
    arsenal: Arsenal,
    player: Player,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let species = link.required(&MONSTER);
    let arsenal = Arsenal::read(link);
    // Without spells these only pass through, to the calculators that the page leads to.
    link.show_if(!arsenal.spells.is_empty(), &[&INT, &WIS, &CHA, &WEARING]);
    link.show_if(arsenal.who.caster.role_matters(), &[&ROLE]);
    let player = Player::read(link, arsenal.who.xl());
    Some(Input { species: species?, arsenal, player })
}

fn answer(&Input { species, ref arsenal, ref player }: &Input, work: &mut Work) -> Result<Answer, Error> {
    let who = &arsenal.who;
    let level = player.level_of(species);
    let hp = format::extent(&species.hit_points(level));
    let name = format::capital(species.name);
    let mut answer = Answer::saying(format!("Level {level}, with {hp} hit points."));
    answer.title = name.clone().into();
    answer.headline.subject =
        Some(Subject { icon: Some(Icon::Glyph(species.glyph)), name, detail: format!("level {level}") });
    let facts = [
        ("Level", level.to_string()),
        ("Hit points", hp),
        ("AC", species.ac.to_string()),
        ("Cancellation", species.mc.to_string()),
        ("Resists magic", format!("{}%", species.mr)),
        ("Constitution", species.constitution.to_string()),
    ];
    let defences = Some(defences(species)).filter(|defences| !defences.is_empty());
    let defences = defences.map(|defences| ("Defences", format::capital(defences.join("; "))));
    let gear = GearTable::of(species, player.depth_of(species));
    let in_gear = gear.map(|gear| {
        let ac = format::decimal(gear.mean_ac(), 0);
        let suit = whole_percent(gear.armour_chance(|armour| armour.suit));
        (
            "In its gear",
            format!("AC {ac} on average at depth {}; {suit} wear a suit", player.depth_of(species)),
        )
    });
    answer.infobox = Some(Infobox::new(facts, defences.into_iter().chain(in_gear)));
    answer.assume(&SKILL, format!("{} wherever no other skill is given", words(who.caster.skill)));
    who.assume_xl(&mut answer);
    player.assume(&mut answer);

    answer.lead("Dangers", dangers(species, gear));
    arsenal.rank(&mut answer, species, player, work)?;
    let wands = Attack::all().iter().filter(|attack| attack.wand.is_some()).collect_vec();
    let spells =
        COMMON_SPELLS.into_iter().filter_map(|slug| Attack::of_spell(Spell::find(slug)?)).collect_vec();
    let samples = [
        arsenal.wands.is_empty().then_some(("Wands", "zap", wands)),
        arsenal.spells.is_empty().then_some(("Spells", "cast that works", spells)),
    ];
    for (title, attempt, attacks) in samples.into_iter().flatten() {
        let mut tiles = Vec::new();
        for attack in attacks.into_iter().filter(|attack| !attack.spares(species)) {
            let title = format::capital(facts::short_name(attack)).into();
            tiles.push(Item {
                icon: Some(facts::attack_icon(attack)),
                title,
                ..player.tile(attack, arsenal.skill(attack), species, work)?
            });
        }
        let share = |tile: &Item| tile.bar.iter().map(|(_, share)| share).sum::<f64>();
        tiles.sort_by(|a, b| share(b).total_cmp(&share(a)));
        if !tiles.is_empty() {
            let label = format!("In one {attempt}, {}", player.caption());
            answer.section(title).add(Block::Label(label)).add(Block::Tiles(tiles));
        }
    }
    let useless =
        Attack::all().iter().filter(|attack| attack.spares(species)).map(|attack| attack.name).collect_vec();
    if !useless.is_empty() {
        let section = answer.section("No effect").place(Placement::Folded);
        section
            .summarise(format::plural(useless.len() as i32, "attack"))
            .text(format!("{}.", format::capital(format::list(useless, "and"))));
    }
    Ok(answer)
}

/// Its nature, immunities and weaknesses, in a phrase each.
pub fn defences(species: &Species) -> Vec<String> {
    let shown = Trait::Undead
        | Trait::Demon
        | Trait::Were
        | Trait::HatesLight
        | Trait::Reflects
        | Trait::Antimagic
        | Trait::Explodes;
    let phrase = |lead: &str, elements: EnumSet<Element>| {
        (!elements.is_empty()).then(|| format!("{lead} {}", elements.iter().map(words).join(", ")))
    };
    let elements = [
        phrase("immune to", species.immune),
        phrase("half from", species.resists),
        phrase("double from", species.vulnerable),
    ];
    (species.traits & shown).iter().map(words).chain(elements.into_iter().flatten()).collect()
}

fn dangers(species: &Species, gear: Option<&GearTable>) -> Vec<Item> {
    let dangers = [
        (Trait::Reflects, Icon::Deadly, "It reflects rays", "back at you."),
        (Trait::Gazes, Icon::Deadly, "Her gaze turns you to stone,", "unless you are blind or reflect it."),
        (
            Trait::Explodes,
            Icon::Warning,
            "It explodes when it dies,",
            "for 4d6 to all next to it, scaled by the difficulty.",
        ),
        (Trait::Rider, Icon::Warning, "It rises from its corpse.", "Disintegration only heals it."),
        (
            Trait::VampireShape,
            Icon::Warning,
            "It may be a vampire,",
            "which rises again if it is killed in this shape.",
        ),
        (Trait::Shapeshifter, Icon::Warning, "It changes shape,", "and has that shape's defences."),
    ];
    let applying = dangers.into_iter().filter(|&(cause, ..)| species.is(cause));
    let reflects =
        gear.map(|gear| gear.armour_chance(|armour| armour.reflection)).filter(|chance| chance.possible());
    let mirror = reflects.map(|chance| {
        Item::point(
            Icon::Deadly,
            format!("{} have an item of reflection,", whole_percent(chance)),
            "which sends rays back at you.",
        )
    });
    mirror
        .into_iter()
        .chain(applying.map(|(_, icon, title, detail)| Item::point(icon, title, detail)))
        .collect()
}
