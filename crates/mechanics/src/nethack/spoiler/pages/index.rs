//! The lists of all wands and of all targets.

use super::names::Heading;
use super::{engraving, infobox};
use crate::answer::{Answer, Block, Cell, Error, Icon, Item, Table, Work, markup};
use crate::link::{Logic, Tool};
use crate::nethack::identify::words;
use crate::nethack::params::{GAMES, wand_icon, wand_page};
use crate::nethack::spoiler::target::WandTarget;
use crate::nethack::tools::generate;
use crate::param::Target;
use crate::text::format::{self, percent};
use itertools::Itertools;
use strum::VariantArray;
use zapwise_rules::nethack::engrave::{Engraving, Setting};
use zapwise_rules::nethack::generation::{Beatitude, Place};
use zapwise_rules::nethack::{Look, Version, Wand, charges};

pub static WANDS: Tool = Tool {
    slug: "wands",
    name: "Wands",
    title: "Wands",
    summary: "Every wand's price, chance, charges and engraving result, and a page on each.",
    ..Tool::reference(GAMES, &Logic { read: |link| link.game().nethack(), answer: wands })
};

pub static TARGETS: Tool = Tool {
    slug: "targets",
    name: "Targets",
    title: "Wands by target",
    summary: "Pick a door, drawbridge, fountain or anything else, and see what every wand does to it.",
    ..Tool::reference(GAMES, &Logic { read: |_| Some(()), answer: targets })
};

fn wands(&version: &Version, _: &mut Work) -> Result<Answer, Error> {
    let mut answer = Answer::saying(format!(
        "There are {} wands, each of weight {}. Pick one for all that it does, or start from [a target](targets/).",
        Wand::all(version).count(),
        Wand::WEIGHT
    ));
    let tile = |wand: Wand| Item {
        icon: Some(wand_icon(wand)),
        title: format::capital(wand).into(),
        detail: infobox::kind(wand, version).into(),
        target: Some(wand_page(wand)),
        ..Item::default()
    };
    let section = answer.section("By base price");
    for (cost, wands) in &Wand::all(version).chunk_by(|wand| wand.cost()) {
        section.add(Block::Label(format!("{cost} zorkmids"))).add(Block::Tiles(wands.map(tile).collect()));
    }
    section.text("A ray can be seen and bounces off walls. A beam is invisible and does not.");
    answer
        .section("Side by side")
        .table(figures(version))
        .text("Each zap or [engraving](engraving/) uses one charge.");

    let looks = Look::all(version).map(Look::name).collect_vec();
    answer.section("Appearances").text(format!(
        "Each game deals out these {} looks afresh: {}. [Identify yours](identify/).",
        looks.len(),
        looks.join(", ")
    ));
    let mut places = Table::new(["Random items", "Wands among them"]);
    for &place in Place::VARIANTS {
        let link = markup::link(words::place(place), &Target::page("generate").set(&generate::PLACE, &place));
        places.row([link.into(), place.wands().into()]);
    }
    let shares = Beatitude::VARIANTS.iter().map(|status| format!("{} {status}", percent(status.chance())));
    answer
        .section("Where wands are found")
        .table(places)
        .text(format!("New wands are {}.", format::list(shares, "and")));
    Ok(answer)
}

fn figures(version: Version) -> Table {
    let mut table = Table::new(["Wand", "Chance", "Charges", "Engraving"]);
    for wand in Wand::all(version) {
        let engraved = Engraving::of(wand, version, Setting::default());
        table.row([
            markup::link(wand, &wand_page(wand)).into(),
            Place::Dungeon.chance_of(wand, version).into(),
            Cell::worded(infobox::fresh_charges(wand, version), charges::fresh_dist(wand, version).mean()),
            markup::link(format::words(engraved.slug()), &engraving::page(engraved)).into(),
        ]);
    }
    table
}

fn targets((): &(), _: &mut Work) -> Result<Answer, Error> {
    let mut answer = Answer::saying("Pick a target to see what every wand does to it.");
    let tile = |target: WandTarget| Item {
        icon: Some(Icon::Glyph(target.glyph())),
        title: target.title().into(),
        target: Some(target.page()),
        ..Item::default()
    };
    let sorted = WandTarget::iter().sorted_by_key(|&target| Heading::of_target(target));
    for (heading, targets) in &sorted.chunk_by(|&target| Heading::of_target(target)) {
        answer.section(heading.to_string()).add(Block::Tiles(targets.map(tile).collect()));
    }
    Ok(answer)
}
