//! The list of wands, with the controls above it.

use super::carried::CarriedRow;
use super::clues::{Engravings, Noted, Uses, WandProps, Zaps};
use super::controls::Menu;
use super::paste::PasteBox;
use super::prices::{CharismaBox, Prices};
use super::session::{Edit, Shown};
use super::use_notebook::{Editing, use_notebook};
use super::{notes, row, status};
use crate::browser;
use crate::components::answer::Refusal;
use crate::components::form::Control;
use crate::components::relay::relay;
use crate::hooks::{Answering, Status, use_run, use_site};
use itertools::Itertools;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;
use zapwise_mechanics::Link;
use zapwise_mechanics::link::Form;
use zapwise_mechanics::nethack::identify::{self, KNOWN, Notebook, words};
use zapwise_mechanics::nethack::inventory::WANDS;
use zapwise_mechanics::nethack::params::DUPE;
use zapwise_mechanics::rules::nethack::identify::WandId;

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub link: Rc<Link>,
    pub form: Rc<Form>,
    pub answering: Answering,
    pub on_edit: Callback<Link>,
}

impl EditorProps {
    fn refusal(&self) -> Html {
        let Status::Refused(fault) = &self.answering.status else { return Html::default() };
        html! { <Refusal link={&self.link} fault={fault.clone()} /> }
    }
}

#[component]
pub fn NotebookEditor(props: &EditorProps) -> Html {
    let editing = use_notebook(&props.link, &props.on_edit);
    let problem = use_run().problem();
    let site = use_site();
    let open_row = use_open_row(&editing);
    let heading = html! { <h1>{ props.link.tool.name }</h1> };
    // A faulty link is mended first, so that no edit drops the part that could not be read.
    let Some(shown) = &editing.shown else {
        return html! { <><div class="page-head">{ heading }</div>{ props.refusal() }</> };
    };
    let notebook = &shown.notebook;
    let on_edit = &editing.edit;
    let mut ids = notebook.wands.iter().map(|entry| entry.id).sorted().collect_vec();
    // A blank notebook has a wand ready for its first clue.
    if ids.is_empty() && notebook.carried.is_empty() {
        ids.push(WandId::UNNAMED);
    }
    let has_open_row = !ids.is_empty() && !editing.session.folded;
    html! {
        <div class="notebook-editor" onclick={follow_as_edit(&props.link, on_edit)} onfocusout={on_edit.reform(|_| Edit::EndTyping)}>
            <div class="page-head">{ heading }{ new_wand(notebook, on_edit) }</div>
            <div class="notebook-tools">
                <PasteBox on_paste={on_edit.reform(Edit::Paste)} />
                { status::status(&editing, shown) }
            </div>
            { status::ownership(&editing, shown, problem, &site).unwrap_or_default() }
            if !has_open_row {
                { props.refusal() }
            }
            <section class="wand-list" aria-label="Your wands">
                <div class="wand-columns label" aria-hidden="true">
                    for column in ["Wand", "What it is", "Charges", "Next step"] {
                        <span>{ column }</span>
                    }
                </div>
                <>{ for ids.iter().map(|&id| wand(props, &editing, shown, id, &open_row)) }</>
                <>
                    for (at, &carried) in notebook.carried.iter().enumerate() {
                        <CarriedRow key={format!("{at} {}", carried.wand)} version={notebook.version} {carried} {at} {on_edit} />
                    }
                </>
                if let Some(value) = props.form.valid.get(WANDS.name) {
                    <input type="hidden" name={WANDS.name} {value} />
                }
            </section>
            { assumptions(props, notebook, has_open_row, on_edit) }
        </div>
    }
}

/// Brings a wand into view when it is opened, unless a paste has a report to show.
#[hook]
fn use_open_row(editing: &Editing) -> NodeRef {
    let summary = use_node_ref();
    let open = editing.shown.as_ref().map(|shown| shown.notebook.open_wand());
    let wanted = editing.session.has_edits() && editing.session.notice.is_none();
    use_effect_with(open, {
        let summary = summary.clone();
        move |_| {
            if let Some(summary) = summary.cast::<Element>().filter(|_| wanted) {
                browser::bring_into_view(&summary);
            }
        }
    });
    summary
}

/// Takes a click on a link to a changed notebook, such as a fix, as an edit: it is saved, and can be undone.
fn follow_as_edit(link: &Link, on_edit: &Callback<Edit>) -> Callback<MouseEvent> {
    let page = link.path();
    let on_edit = on_edit.clone();
    let changed = move |event: &MouseEvent| {
        let anchor = event.target_dyn_into::<Element>()?.closest("a[href]:not([data-exact])").ok()??;
        let link = Link::parse(&anchor.get_attribute("href")?).ok().filter(|link| link.path() == page)?;
        Notebook::from_link(&link).ok()
    };
    Callback::from(move |event: MouseEvent| {
        if let Some(notebook) = changed(&event).filter(|_| !browser::is_modified(&event)) {
            event.prevent_default();
            on_edit.emit(Edit::Replace(notebook));
        }
    })
}

fn new_wand(notebook: &Notebook, on_edit: &Callback<Edit>) -> Html {
    let mut looks = notes::looks(notebook.version, |look| Edit::Add(Some(look)));
    // Two wands with no look would be taken for one type.
    if notebook.entry(WandId::UNNAMED).is_none() {
        looks.options.insert(0, ("Look not noted".into(), Edit::Add(None)));
    }
    let groups = vec![looks, notes::types(notebook.version, Edit::Carry)];
    html! { <Menu label="New wand" class="button primary add" {groups} {on_edit} /> }
}

/// A wand known by its look.
fn wand(props: &EditorProps, editing: &Editing, shown: &Rc<Shown>, id: WandId, open_row: &NodeRef) -> Html {
    let name = identify::name(id);
    let is_open = id == shown.notebook.open_wand() && !editing.session.folded;
    let answer = props.answering.shown();
    let row = answer.and_then(|answer| answer.wands.iter().find(|row| row.id == id));
    let clues = shown.notebook.clues_of(id);
    let detail =
        if clues.is_empty() { "no clues yet".into() } else { clues.iter().map(words::clue).join(" · ") };
    let no_figures = match &props.answering.status {
        Status::Refused(_) => "No odds until the clues agree.",
        Status::Working | Status::Answered(_) if clues.is_empty() => "Tap what it did, or type its price.",
        Status::Working | Status::Answered(_) => "",
    };
    let onclick = editing.edit.reform(move |event: MouseEvent| {
        event.prevent_default();
        Edit::Toggle(id)
    });
    let wand = WandProps {
        shown: shown.clone(),
        advised: row.and_then(|row| row.step.test),
        on_edit: editing.edit.clone(),
    };
    let about_it = answer.filter(|answer| answer.wands.first().is_some_and(|open| open.id == id));
    html! {
        <details key={&*name} class="wand-row" open={is_open}>
            <summary ref={if is_open { open_row.clone() } else { NodeRef::default() }} id={is_open.then_some("verdict")} {onclick}>
                { row::heading(identify::icon(id), &words::wand(id), &detail) }
                { row.map_or_else(|| html! { <span class="wand-guess soft">{ no_figures }</span> }, |row| row::figures(row, clues.is_empty())) }
                <span class="chevron" />
            </summary>
            <input type="hidden" name={name.clone()} value={props.form.valid.get(&name)} />
            if is_open {
                <form class="clues" aria-label={format!("Clues about {}", words::wand(id))} onsubmit={|event: SubmitEvent| event.prevent_default()}>
                    <div class="clue-groups">
                        <Engravings ..wand.clone() />
                        <Prices ..wand.clone() />
                        { props.refusal() }
                        <div class="clue-pair"><Zaps ..wand.clone() /><Uses ..wand.clone() /></div>
                        <Noted ..wand.clone() />
                    </div>
                    { notes::notes(&wand, row.and_then(|row| row.call_name.as_deref()), about_it.map_or(&[], |answer| &answer.hazards)) }
                </form>
            }
        </details>
    }
}

/// The inputs that are about no one wand. An open wand has the Charisma beside its price.
fn assumptions(
    props: &EditorProps,
    notebook: &Notebook,
    has_open_row: bool,
    on_edit: &Callback<Edit>,
) -> Html {
    let replace = relay(on_edit, |link: Link| Notebook::from_link(&link).ok().map(Edit::Replace));
    let fields = [DUPE.name, KNOWN.name].into_iter().filter_map(|name| props.form.field(name));
    let wanted = notebook.charisma.is_none() && notebook.needs_charisma();
    html! {
        <section class="notebook-assumptions">
            <h2 class="label">{ "Assuming" }</h2>
            <form class="chips assumptions" aria-label="Assumptions" onsubmit={|event: SubmitEvent| event.prevent_default()}>
                if !has_open_row {
                    <CharismaBox value={notebook.charisma} {wanted} {on_edit} />
                }
                for field in fields {
                    <Control key={field.param.name} link={&props.link} field={field.clone()} on_edit={&replace} />
                }
            </form>
        </section>
    }
}
