//! The list of wands, with the controls above and below it.

use super::list::List;
use super::menu::{Menu, Options};
use super::prices::CharismaBox;
use super::session::Edit;
use super::status::{self, Ownership};
use super::use_notebook::{Editing, use_notebook};
use crate::browser;
use crate::browser::ignore_submit;
use crate::components::answer::Refusal;
use crate::components::form::Control;
use crate::components::relay::relay;
use crate::hooks::{Answering, use_paster, use_steady};
use crate::state::visit::{Input, Revision, set_input};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;
use zapwise_mechanics::Link;
use zapwise_mechanics::link::Form;
use zapwise_mechanics::nethack::identify::{KNOWN, Notebook};
use zapwise_mechanics::nethack::params::DUPE;
use zapwise_mechanics::rules::nethack::identify::WandId;

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub link: Rc<Link>,
    pub form: Rc<Form>,
    pub answering: Answering,
    pub on_revise: Callback<Revision>,
}

impl EditorProps {
    fn refusal(&self) -> Html {
        html! { if let Some(fault) = self.answering.refusal() { <Refusal link={&self.link} {fault} /> } }
    }
}

#[component]
pub fn NotebookEditor(props: &EditorProps) -> Html {
    let editing = use_notebook(&props.link, &props.on_revise);
    let link = props.link.clone();
    let on_input = use_steady(relay(&editing.edit, move |input| {
        let edited = Notebook::from_link(&set_input(input)(&link)?);
        Some(edited.map_or_else(|fault| Edit::Refuse(fault.problem.to_string()), Edit::Replace))
    }));
    let open_row = use_open_row(&editing);
    let paster = use_paster();
    let before_paste = use_memo(paster.before, |before| Notebook::from_link(&before.as_ref()?.notes()?).ok());
    let heading = html! { <h1>{ props.link.tool.name }</h1> };
    // A faulty link is mended first, so that no edit drops the part that could not be read.
    let Some(shown) = &editing.shown else {
        return html! { <><div class="page-head">{ heading }</div>{ props.refusal() }</> };
    };
    let notebook = &shown.notebook;
    let on_edit = &editing.edit;
    let has_open_row = (!notebook.wands.is_empty() || notebook.carried.is_empty()) && !editing.folded;
    let list = List {
        answering: &props.answering,
        inputs: &props.form.valid,
        refusal: props.refusal(),
        notebook,
        before_paste: (*before_paste)
            .as_ref()
            .filter(|before| shown.is_own && before.version == notebook.version),
        opened: has_open_row.then_some(&open_row),
        on_edit,
    };
    let new_wands = Options::NewWands { without_look: notebook.entry(WandId::UNNAMED).is_none() };
    html! {
        <div class="notebook-editor" onclick={follow_as_edit(&props.link, on_edit)} onfocusout={on_edit.reform(|_| Edit::EndTyping)}>
            <div class="page-head">
                { heading }
                if editing.can_undo {
                    <button class="button quiet" type="button" onclick={on_edit.reform(|_| Edit::Undo)}>{ "Undo" }</button>
                }
                <Menu label="New wand" class="button primary add" version={notebook.version} options={new_wands} {on_edit} />
            </div>
            { status::notice(editing.notice.as_ref()) }
            <Ownership {shown} {on_edit} />
            if !has_open_row {
                { props.refusal() }
            }
            { list.view() }
            { assumptions(props, notebook, has_open_row, on_edit, &on_input) }
        </div>
    }
}

/// Brings a wand into view when it is opened, unless a notice is to be read.
#[hook]
fn use_open_row(editing: &Editing) -> NodeRef {
    let summary = use_node_ref();
    let open = editing.shown.as_ref().map(|shown| shown.notebook.open_wand());
    let wanted = editing.has_edits && editing.notice.is_none();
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

/// The inputs that are about no one wand. An open wand has the Charisma beside its price.
fn assumptions(
    props: &EditorProps,
    notebook: &Notebook,
    has_open_row: bool,
    on_edit: &Callback<Edit>,
    on_input: &Callback<Input>,
) -> Html {
    let fields = [DUPE.name, KNOWN.name].into_iter().filter_map(|name| props.form.field(name));
    let wanted = notebook.charisma.is_none() && notebook.needs_charisma();
    html! {
        <section class="notebook-assumptions">
            <h2 class="label">{ "Assuming" }</h2>
            <form class="chips assumptions" aria-label="Assumptions" onsubmit={ignore_submit}>
                if !has_open_row {
                    <CharismaBox value={notebook.charisma} {wanted} {on_edit} />
                }
                for field in fields {
                    <Control key={field.param.name} game={props.link.game} field={field.clone()} {on_input} />
                }
            </form>
        </section>
    }
}
