//! The wands, under a heading for each place where they may be.

use super::carried::CarriedRow;
use super::clues::{Engravings, Noted, Uses, WandProps, Zaps};
use super::notes::Notes;
use super::prices::Prices;
use super::row::LookRow;
use super::session::Edit;
use crate::browser::ignore_submit;
use crate::hooks::{Answering, Status};
use itertools::Itertools;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::Link;
use zapwise_mechanics::answer::WandRow;
use zapwise_mechanics::nethack::identify::{self, Notebook, words};
use zapwise_mechanics::nethack::inventory::{Carried, WANDS};
use zapwise_mechanics::rules::nethack::identify::{Entry, WandId, Whereabouts};

pub struct List<'a> {
    pub answering: &'a Answering,
    /// The link's valid inputs.
    pub inputs: &'a Link,
    /// Why there are no odds, for the open wand to show.
    pub refusal: Html,
    pub notebook: &'a Notebook,
    /// The notebook before the last paste.
    pub before_paste: Option<&'a Notebook>,
    /// For the open wand's line, unless it is folded.
    pub opened: Option<&'a NodeRef>,
    pub on_edit: &'a Callback<Edit>,
}

impl List<'_> {
    pub fn view(&self) -> Html {
        let Notebook { wands, carried, .. } = self.notebook;
        // A blank notebook has a wand ready for its first clue.
        let ready = [Entry { id: WandId::UNNAMED, clues: Vec::new() }];
        let entries = if wands.is_empty() && carried.is_empty() { &ready[..] } else { wands };
        let rows = |whereabouts| {
            let there = entries.iter().filter(|entry| entry.whereabouts() == whereabouts);
            there.sorted_by_key(|entry| entry.id).map(|entry| self.look_row(entry)).collect_vec()
        };
        let mut pack = rows(Whereabouts::Pack);
        pack.extend(carried.iter().enumerate().map(|(at, &carried)| self.carried_row(at, carried)));
        let groups = [
            ("In your pack", pack),
            ("Seen in a shop", rows(Whereabouts::Shop)),
            ("Not carried", rows(Whereabouts::Gone)),
        ];
        let filled = groups.into_iter().filter(|(_, rows)| !rows.is_empty());
        html! {
            <div class="wand-list">
                <>
                    for (place, (heading, rows)) in filled.enumerate() {
                        <section key={heading} aria-label={heading}>
                            <div class="wand-columns label">
                                <h2 class="label">{ heading }</h2>
                                for column in ["What it is", "Charges", "Next step"].into_iter().filter(|_| place == 0) {
                                    <span aria-hidden="true">{ column }</span>
                                }
                            </div>
                            <>{ for rows }</>
                        </section>
                    }
                </>
                if let Some(value) = self.inputs.get(WANDS.name) {
                    <input type="hidden" name={WANDS.name} {value} />
                }
            </div>
        }
    }

    fn carried_row(&self, at: usize, carried: Carried) -> Html {
        let is_new =
            self.before_paste.is_some_and(|before| before.carried.iter().all(|old| old.wand != carried.wand));
        html! {
            <CarriedRow key={format!("{at} {}", carried.wand)} version={self.notebook.version} {carried} {at} {is_new}
                on_edit={self.on_edit} />
        }
    }

    fn look_row(&self, entry: &Entry) -> Html {
        let answering = self.answering;
        let name = identify::name(entry.id);
        let row = answering.shown().and_then(|answer| answer.wands.iter().find(|row| row.id == entry.id));
        let no_figures = match &answering.status {
            Status::Refused(_) => "No odds until the clues agree.",
            Status::Working | Status::Answered(_) if entry.clues.is_empty() => {
                "Tap what it did, or type its price."
            }
            Status::Working | Status::Answered(_) => "",
        };
        let opened = self.opened.filter(|_| entry.id == self.notebook.open_wand()).cloned();
        let controls = opened.is_some().then(|| self.controls(entry, row));
        html! {
            <LookRow key={&*name} version={self.notebook.version} entry={entry.clone()} value={self.inputs.get(&name)}
                figures={row.cloned().ok_or(no_figures)} is_new={self.before_paste.is_some_and(|before| before.entry(entry.id).is_none())}
                {opened} on_edit={self.on_edit}>
                { controls.unwrap_or_default() }
            </LookRow>
        }
    }

    fn controls(&self, entry: &Entry, row: Option<&WandRow>) -> Html {
        let Notebook { version, known, charisma, dupe, .. } = *self.notebook;
        let wand = WandProps {
            version,
            entry: Rc::new(entry.clone()),
            known,
            advised: row.and_then(|row| row.step.test),
            on_edit: self.on_edit.clone(),
        };
        let answer = self.answering.shown();
        let about_it = answer.filter(|answer| answer.wands.first().is_some_and(|open| open.id == entry.id));
        let wants_charisma = charisma.is_none() && self.notebook.needs_charisma();
        html! {
            <form class="clues" aria-label={format!("Clues about {}", words::wand(entry.id))} onsubmit={ignore_submit}>
                <div class="clue-groups">
                    <Engravings ..wand.clone() />
                    <div class="clue-pair"><Zaps ..wand.clone() /><Uses ..wand.clone() /></div>
                    <Prices wand={wand.clone()} {charisma} {dupe} {wants_charisma} />
                    { self.refusal.clone() }
                    <Noted ..wand.clone() />
                </div>
                <Notes {wand} is_noted={self.notebook.entry(entry.id).is_some()} call_name={row.and_then(|row| row.call_name.clone())}
                    hazards={about_it.map(|answer| answer.hazards.clone()).unwrap_or_default()} />
            </form>
        }
    }
}
