//! A page for each wand.

use super::infobox::{self, Shopper};
use super::names::{Heading, Varies};
use super::panel::{self, COUNTS};
use super::sections;
use super::tiles::{self, Progress};
use crate::answer::{Answer, Block, Error, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::counts::Counts;
use crate::nethack::params::{self, GAMES, WAND};
use crate::nethack::spoiler::guide::Guide;
use crate::nethack::spoiler::inputs::Selection;
use crate::nethack::spoiler::situation::Situation;
use crate::nethack::spoiler::target::{TARGET, WandTarget};
use crate::nethack::subject;
use crate::param::{Flag, Number, One, Param, Target};
use zapwise_rules::nethack::{Aim, Wand};

const ANY_TARGET: Param<One<WandTarget>> = TARGET.blank("all");
const CHARISMA: Param<Number> = params::CHARISMA.blank("any").advanced();
const DUPE: Param<Flag> = params::DUPE.advanced();

pub static TOOL: Tool = Tool {
    slug: "wands",
    name: "Wand",
    title: "What a wand does",
    summary: "Its uses and dangers, and every effect with its odds and messages.",
    subject: Some(&WAND),
    example: "wand=fire",
    ..Tool::reference(GAMES, &Logic { read, answer })
};

struct Input {
    wand: Wand,
    selection: Selection,
    progress: Progress,
    shopper: Shopper,
    counts: Counts,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let wand = link.required(&WAND);
    let target = link.optional(&ANY_TARGET);
    let selection = Selection::read(link, wand, target);
    let progress = Progress { depth: params::depth(link), xl: params::xl(link) };
    let charisma = link.optional(&CHARISMA);
    let role = selection.as_ref().and_then(|selection| selection.player.role);
    let by_role = role.is_some_and(|role| role.is_dupe(progress.xl.value()));
    let shopper = Shopper { charisma, dupe: link.or_default(&DUPE) || by_role };
    let counts = link.or(&COUNTS, panel::EMPTY);
    link.show_if(target.is_none(), &[&CHARISMA, &DUPE, &COUNTS]);
    link.show_if(target.is_none() && wand.is_some_and(tiles::exist_for), &[&params::DEPTH, &params::XL]);
    Some(Input { wand: wand?, selection: selection?, progress, shopper, counts })
}

/// Adds the wand's dangers, if it has any, to the page on one target.
pub(super) fn add_dangers(answer: &mut Answer, situation: &Situation) {
    let dangers = Guide::of(situation.wand).dangers(situation);
    if !dangers.is_empty() {
        answer.section("Dangers").add(Block::Rows(dangers));
    }
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let Input { wand, ref selection, .. } = *input;

    let mut answer = Answer::default();
    subject::wand(&mut answer, Some(wand), infobox::kind(wand, selection.version));
    answer.title = format!("Wand of {}", markup::tinted(wand, answer.element)).into();
    selection.assume(&mut answer);
    if let [situation] = &selection.situations[..] {
        sections::add_one(&mut answer, situation);
        add_dangers(&mut answer, situation);
        answer.offer("All that it does", Target::here().clear(&TARGET));
        answer.offer("Other wands here", situation.target.page().clear(&WAND));
    } else {
        add_whole(&mut answer, input, work)?;
    }
    Ok(answer)
}

fn add_whole(answer: &mut Answer, input: &Input, work: &mut Work) -> Result<(), Error> {
    let Input { wand, ref selection, .. } = *input;
    let version = selection.version;
    let yours = Situation { version, wand, target: WandTarget::Zap, player: selection.player };
    let anyones = Situation { wand, ..Situation::general(version) };
    let guide = Guide::of(wand);
    answer.say(guide.lede(&anyones));
    answer.infobox = Some(infobox::infobox(&anyones, input.shopper));
    answer.scene = infobox::scene(wand, version);
    answer.lead("Use it for", guide.uses(&anyones));
    answer.lead("Dangers", guide.dangers(&yours));

    let tiles = tiles::blocks(wand, version, input.progress, answer, work)?;
    let work_out = |what, tool| {
        vec![Block::Text(format!("Work out {}.", markup::link(what, &Target::page(tool))).into())]
    };
    sections::add_overview(answer, &selection.situations, Varies::Target, |heading| match heading {
        Heading::Monsters if wand == Wand::Polymorph => {
            [tiles.clone(), work_out("what a monster becomes", "polymorph")].concat()
        }
        Heading::You if wand == Wand::Polymorph => work_out("what you become", "polymorph-self"),
        Heading::Objects if wand == Wand::Polymorph => work_out("what a pile of junk gives", "polypile"),
        Heading::Monsters => tiles.clone(),
        Heading::You if wand.aim() != Aim::None => work_out("the odds of zapping yourself", "zap-self"),
        _ => Vec::new(),
    });
    panel::add(answer, &yours, input.counts, work)
}
