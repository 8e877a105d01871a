//! A page for each target, with every wand on it.

use super::names::Varies;
use super::{sections, wand};
use crate::answer::{Answer, Error, Icon, Subject, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::params::{self, GAMES, WAND, wand_page};
use crate::nethack::spoiler::inputs::Selection;
use crate::nethack::spoiler::situation::Situation;
use crate::nethack::spoiler::target::{TARGET, WandTarget};
use crate::param::{One, Param, Scope, Target};
use crate::text::format;
use itertools::Itertools;
use zapwise_rules::nethack::Wand;

/// It only narrows this page, so a wand from the page before is not carried into it.
const ANY_WAND: Param<One<Wand>> = Param { scope: Scope::Local, ..WAND.blank("all") };
/// The verdict names the wands that matter, unless there are more than this.
const NAMED: usize = 12;

pub static TOOL: Tool = Tool {
    slug: "targets",
    name: "Target",
    title: "Every wand on one target",
    summary: "What each wand does to it, with odds and messages.",
    subject: Some(&TARGET),
    example: "target=door",
    ..Tool::reference(GAMES, &Logic { read, answer })
};

fn read(link: &mut Reader<'_>) -> Option<(WandTarget, Selection)> {
    let target = link.required(&TARGET);
    let wand = link.optional(&ANY_WAND);
    let selection = Selection::read(link, wand, target)?;
    Some((target?, selection))
}

fn answer((target, selection): &(WandTarget, Selection), _: &mut Work) -> Result<Answer, Error> {
    let mut answer = Answer::default();
    answer.headline.subject = Some(Subject {
        icon: Some(Icon::Glyph(target.glyph())),
        name: target.title(),
        detail: "every wand".into(),
    });
    selection.assume(&mut answer);
    if let [situation] = &selection.situations[..] {
        let wand = situation.wand;
        answer.element = params::element(wand);
        answer.title = format!("{}: {}", target.title(), markup::tinted(wand, answer.element)).into();
        sections::add_one(&mut answer, situation);
        wand::add_dangers(&mut answer, situation);
        answer.offer("Every wand", Target::here().clear(&WAND));
        answer.offer(format!("Wand of {wand}"), wand_page(wand));
    } else {
        answer.title = format!("{}: every wand", target.title()).into();
        answer.say(effective_wands(&selection.situations));
        sections::add_overview(&mut answer, &selection.situations, Varies::Wand, |_| Vec::new());
    }
    Ok(answer)
}

fn effective_wands(situations: &[Situation]) -> String {
    let link =
        |situation: &Situation| markup::link(situation.wand, &Target::here().set(&WAND, &situation.wand));
    let links = situations.iter().filter(|situation| !situation.effects().is_empty()).map(link).collect_vec();
    match links.len() {
        0 => "No wand can affect it.".into(),
        1..=NAMED => format!("The wands that matter here: {}.", format::list(links, "and")),
        _ => "What each wand does, case by case.".into(),
    }
}
