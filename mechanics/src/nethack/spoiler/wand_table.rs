//! The table of all wands, with their looks and where they are found.

use super::engraving;
use crate::answer::{Answer, Table, format, markup};
use crate::link::{Fault, Question, Tool};
use crate::nethack::engrave::Setting;
use crate::nethack::generation::{Place, Status};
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
    markup::link(wand.name(), ["wands/", wand.slug(), "/"].concat())
}

/// A wand's chance, charges when new, and type. The wand of nothing may have two of the last two.
fn figures(wand: Wand, version: Version) -> [String; 3] {
    let asks = charges::asks_direction(wand, version);
    let (mut ranges, mut kinds) = (Vec::new(), Vec::new());
    for (aimed, _) in [(true, asks), (false, asks.opposite())].into_iter().filter(|kind| kind.1.possible()) {
        let (low, high) = charges::fresh(wand, version, aimed);
        ranges.push(format::range(low, high));
        kinds.push(["no direction", "beam", "ray"][if aimed { wand.aim() as usize } else { 0 }]);
    }
    [format::percent(Place::Dungeon.chance_of(wand, version)), ranges.join(" or "), kinds.join(" or ")]
}

/// A wand's row, as a sentence.
pub fn summary(wand: Wand, version: Version) -> String {
    let [chance, charges, kind] = figures(wand, version);
    fill!(
        "{}. Base price {}, weight {}, {} of [all wands](wands/). Charges when new: {}.",
        format::capital(kind),
        wand.cost(),
        Wand::WEIGHT,
        chance,
        charges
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
    for wand in wands {
        let [chance, charges, kind] = figures(wand, version);
        let engraved = engraving::in_brief(wand, version, Setting::default());
        table.row(texts![link(wand), wand.cost(), chance, charges, kind, engraved]);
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
        let target = ["generate/?place=", place.slug()].concat();
        places.row(texts![markup::link(place.phrase(), target), format::percent(place.wands())]);
    }
    let share = |status: &Status| [&format::percent(status.chance()), " ", status.slug()].concat();
    let shares = format::list(&Status::ALL.iter().map(share).collect::<Vec<_>>(), "and");
    answer.section("Where wands are found").table(places).text(["New wands are ", &shares, "."].concat());
    Ok(answer)
}
