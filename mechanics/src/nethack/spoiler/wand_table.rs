//! The table of all wands, with their looks and where they are found.

use crate::answer::{Answer, Table, append, format};
use crate::link::{Fault, Question, Tool};
use crate::nethack::engrave::{Engraving, Setting};
use crate::nethack::generation::{Place, Status};
use crate::nethack::wand::Aim;
use crate::nethack::{Version, Wand, appearance, charges};
use crate::{fill, texts};

pub static TOOL: Tool = Tool {
    slug: "wands",
    name: "Wands",
    title: "Wands",
    summary: "Every wand's price, chance, charges and engraving result, and a page on each.",
    answer,
    ..Tool::REFERENCE
};

pub fn link(wand: Wand) -> String {
    fill!("[{}](wands/{}/)", wand.name(), wand.slug())
}

/// The charges of a new wand. The wand of nothing may have either of two ranges.
fn fresh_charges(wand: Wand, version: Version) -> String {
    let (asks, mut ranges) = (charges::asks_direction(wand, version), String::new());
    for &aimed in &[true, false] {
        let possible = if aimed { asks.possible() } else { !asks.certain() };
        if possible {
            let (low, high) = charges::fresh(wand, version, aimed);
            append(&mut ranges, " or ", format::range(low, high));
        }
    }
    ranges
}

fn kind(wand: Wand, version: Version) -> &'static str {
    match wand.aim() {
        Aim::None => "no direction",
        Aim::Beam if charges::asks_direction(wand, version).certain() => "beam",
        Aim::Beam => "beam or no direction",
        Aim::Ray => "ray",
    }
}

/// A wand's row, as a sentence.
pub fn summary(wand: Wand, version: Version) -> String {
    fill!(
        "{}. Base price {}, weight {}, {} of [all wands](wands/). Charges when new: {}.",
        format::capital(kind(wand, version)),
        wand.cost(),
        Wand::WEIGHT,
        Place::Dungeon.chance_of(wand, version),
        fresh_charges(wand, version)
    )
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let version = Version::of(question);
    let (wands, looks) = (Wand::of(version), appearance::looks(version));
    let mut answer = Answer::saying(fill!(
        "There are {} wands, each of weight {}. Pick one for all that it does, or start from [a target](targets/).",
        wands.len(),
        Wand::WEIGHT
    ));
    let mut table = Table::new("Wand|Cost|Chance|Charges|Type|Engraving");
    for &wand in &wands {
        let engraved = Engraving::of(wand, version, Setting::default()).slug();
        table.row(texts![
            link(wand),
            wand.cost(),
            Place::Dungeon.chance_of(wand, version),
            fresh_charges(wand, version),
            kind(wand, version),
            fill!("[{}](engraving/?message={})", engraved.replace('-', " "), engraved)
        ]);
    }
    answer.section("").table(table).text(
        "A ray can be seen and bounces off walls. A beam is invisible and does not. \
         Each zap or [engraving](engraving/) uses one charge.",
    );
    answer.section("Appearances").text(fill!(
        "Each game deals out these {} looks afresh: {}. [Identify yours](identify/).",
        looks.len(),
        looks.join(", ")
    ));
    let mut places = Table::new("Random items|Wands among them");
    for place in Place::ALL {
        places.row(texts![fill!("[{}](generate/?place={})", place.phrase(), place.slug()), place.wands()]);
    }
    let mut shares = Vec::new();
    for status in Status::ALL {
        shares.push(fill!("{} {}", status.chance(), status.slug()));
    }
    answer
        .section("Where wands are found")
        .table(places)
        .text(fill!("New wands are {}.", format::list(&shares, "and")));
    Ok(answer)
}
