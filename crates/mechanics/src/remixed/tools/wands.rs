//! A page for each wand, and their index.

use super::charges::recharge_turns;
use super::outcome::{Outcome, zaps_needed};
use crate::answer::{
    Answer, Block, Cell, Error, Figure, Icon, Infobox, Item, Placement, Table, Tone, Work, markup,
};
use crate::link::{Logic, Reader, Tool};
use crate::param::Target;
use crate::prose::{List, Lists, Point, data};
use crate::remixed::params::{self, Character, Class, DEPTH, GAMES, LEVEL, MOB, Power, RING, WAND};
use crate::remixed::words;
use crate::text::format::{self, capital, extent, whole_percent};
use itertools::Itertools;
use zapwise_rules::remixed::{Harm, Species, Wand, Zap};

static LIGHTNING: Lists = data!("remixed/lightning");

const LEVELS: &str = "L is the wand's level plus that of a Ring of Power. Divisions round down. Wands never miss and ignore armour; a zap costs a charge and a turn.";
/// A common mob from each part of the main dungeon, shallowest first.
const TYPICAL_MOBS: [&str; 9] =
    ["rat", "gnoll", "crab", "thief", "skeleton", "bat", "brute", "monk", "golem"];

pub static INDEX: Tool = Tool {
    slug: "wands",
    name: "Wands",
    title: "Wands",
    summary: "What each of Remixed Dungeon's 15 wands does, and how often it is found.",
    ..Tool::reference(GAMES, &Logic { read: read_index, answer: index })
};

pub static PAGE: Tool = Tool {
    slug: "wands",
    name: "Wands",
    title: "Wand",
    summary: "Its effect, charges and price at each level, and where to find it.",
    subject: Some(&WAND),
    ..Tool::reference(GAMES, &Logic { read, answer: page })
};

struct Input {
    wand: Wand,
    power: Power,
    character: Character,
    class: Class,
}

fn read_index(link: &mut Reader<'_>) -> Option<()> {
    Character::read_for_reference(link);
    link.show_if(false, &[&LEVEL, &RING, &DEPTH]);
    Some(())
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let wand = link.required(&WAND);
    let (power, character, class) = Character::read_for_reference(link);
    link.show_if(wand == Some(Wand::Firebolt), &[&DEPTH]);
    Some(Input { wand: wand?, power, character, class })
}

fn index((): &(), _: &mut Work) -> Result<Answer, Error> {
    let mut answer = Answer::saying(
        "The 15 wands of Remixed Dungeon 32.4. Those of Shattered and the original Pixel Dungeon differ.",
    );
    let row = |&wand: &Wand| Item {
        icon: Some(words::wand_icon(wand)),
        title: capital(words::wand_name(wand)).into(),
        detail: words::wand_text(wand).effect.into(),
        figure: Some(Figure::chance("of treasure", wand.share(), Tone::Neutral)),
        target: Some(words::wand_page(wand)),
        ..Item::default()
    };
    answer.section("").add(Block::Rows(Wand::ALL.iter().map(row).collect())).text(LEVELS);
    Ok(answer)
}

fn page(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let wand = input.wand;
    let text = words::wand_text(wand);
    let mut answer = Answer::saying(text.lede);
    answer.title = format!("Wand of {}", words::tinted(wand)).into();
    answer.element = params::element(wand);
    answer.headline.subject = Some(words::wand_subject(wand, format!("+{}", input.power.upgrades)));
    if wand == Wand::Lightning {
        answer.offer("Lay out your fight", Target::page("lightning"));
    }
    answer.offer("Zap a mob", Target::page("zap"));
    if wand.is_weapon() {
        answer.offer("Is it worth an upgrade?", Target::page("upgrade"));
    }
    answer.infobox = Some(infobox(input));
    input.power.assume(&mut answer);

    answer.lead("Use it for", Point::rows(text.uses, words::wand_icon(wand)));
    answer.lead("Dangers", Point::rows(text.dangers, Icon::Warning));
    answer.section("What it does").text(text.in_full()).text(LEVELS);
    on_mobs(&mut answer, input, work)?;
    if wand == Wand::Lightning {
        LIGHTNING.add_to(&mut answer);
    }
    answer.section("By level").table(by_level(wand)).text(
        "For any class but the Mage, a charge returns every 40 turns. Shops ask 5 times the value or more.",
    );
    answer.section("Where to find it").list(sources(wand));
    Ok(answer)
}

fn infobox(&Input { wand, power, class, .. }: &Input) -> Infobox {
    let level = power.level();
    let recharge =
        recharge_turns(power, class).map_or("never".into(), |turns| format!("{} turns", turns.round()));
    let facts = [
        Some(("Level", format::signed(level))),
        wand.damage(level).map(|damage| ("Damage", extent(&damage))),
        wand.lasting(level).map(|(_, turns)| ("Turns", words::turns(turns))),
        Some(("Charges", markup::link(wand.max_charges(power.upgrades), &Target::page("charges")))),
        Some(("Recharge", recharge)),
        Some(("Value", markup::link(Wand::value(power.upgrades), &Target::page("price")))),
        Some(("Of all wands", whole_percent(wand.share()).to_string())),
    ];
    let death = wand.death_message().map(|message| ("Death", markup::message(message)));
    Infobox::new(facts.into_iter().flatten(), death)
}

fn on_mobs(answer: &mut Answer, input: &Input, work: &mut Work) -> Result<(), Error> {
    let wand = input.wand;
    if wand.is_weapon() {
        let mut tile = |species: &'static Species| -> Result<Item, Error> {
            let mob = input.character.meets(species);
            let outcome =
                Outcome::solve(Zap::new(wand, input.power.level(), input.character.hero(), mob), work)?;
            let target = Target::page("zap").set(&MOB, &species);
            let target = if wand == Wand::Firebolt { target.set(&DEPTH, &mob.depth) } else { target };
            let item = outcome.item(zaps_needed(&outcome.zap, work)?);
            Ok(Item { title: capital(species.name).into(), target: Some(target), ..item })
        };
        let tiles = TYPICAL_MOBS.into_iter().filter_map(Species::find).map(&mut tile).try_collect()?;
        let wall = if wand == Wand::Avalanche { ", by a wall" } else { "" };
        let label = format!(
            "Zaps to kill an unhurt mob{wall}, on average, at level {}",
            format::signed(input.power.level())
        );
        answer.section("On mobs").add(Block::Label(label)).add(Block::Tiles(tiles));
    }
    let side_effect = match wand {
        Wand::Firebolt => Some(Harm::Burning),
        Wand::Icebolt => Some(Harm::Frost),
        Wand::Avalanche => Some(Harm::Stun),
        Wand::Regrowth => Some(Harm::Roots),
        _ => None,
    };
    let list = |label: String, applies: &dyn Fn(&Species) -> bool| {
        let mobs = Species::all().iter().filter(|species| applies(species));
        let links = mobs.map(|species| markup::link(species.name, &words::mob_page(species))).collect_vec();
        (!links.is_empty()).then(|| format!("{}: {}.", markup::strong(label), links.join(", ")))
    };
    let harms = wand.harm().into_iter().chain(side_effect);
    let exceptions = harms.flat_map(|harm| {
        let immune = list(format!("Immune to {harm}"), &|species| species.is_immune(harm));
        immune.into_iter().chain(list(format!("Resist {harm}"), &|species| species.resists(harm)))
    });
    let exceptions = exceptions.collect_vec();
    if !exceptions.is_empty() {
        answer
            .section("Exceptions")
            .place(Placement::Folded)
            .summarise("Mobs that resist or are immune")
            .list(exceptions);
    }
    Ok(())
}

fn by_level(wand: Wand) -> Table {
    // Icebolt has both, and its damage says more.
    let effect = |level| match (wand.damage(level), wand.lasting(level)) {
        (Some(damage), _) => Some(("Damage", Cell::worded(extent(&damage), damage.mean()))),
        (None, Some((_, turns))) => Some(("Turns", Cell::worded(words::turns(turns), turns))),
        (None, None) => None,
    };
    let heading = effect(0).map(|(heading, _)| heading);
    let mut table =
        Table::new(["Level"].into_iter().chain(heading).chain(["Charges", "Mage's recharge", "Value"]));
    for level in (0..=10).chain([15, 20, 30]) {
        let recharge =
            Wand::mage_recharge_turns(level).map(|turns| Cell::worded(format::decimal(turns, 1), turns));
        let cells = [
            Some(Cell::worded(format!("+{level}"), level)),
            effect(level).map(|(_, cell)| cell),
            Some(wand.max_charges(level).into()),
            recharge,
            Some(Wand::value(level).into()),
        ];
        table.row(cells.into_iter().flatten());
    }
    table
}

fn sources(wand: Wand) -> Vec<String> {
    if let Some(origin) = words::wand_text(wand).origin {
        return vec![origin.into()];
    }
    let sources = wand.sources();
    let share =
        markup::link(format!("{} of random wands", whole_percent(wand.share())), &Target::page("generate"));
    let woods = Wand::WOODS.join(", ");
    let lines = [
        Some(format!("Treasure, chests and shop stock: {share}.")),
        sources
            .wandmaker
            .map(|reward| format!("The wandmaker's {reward} wand is this one 1 time in 5, at +1 or more.")),
        sources.in_crystals.then(|| "A floating crystal holds this one 1 time in 8.".into()),
        Some(format!(
            "Until it is identified it looks like one of twelve woods, shuffled in each game: {woods}."
        )),
    ];
    lines.into_iter().flatten().collect()
}
