use super::question::question;
use super::text_box::TextBox;
use crate::browser;
use crate::components::answer::caution;
use crate::components::icon::{Icon, IconKind};
use crate::components::relay::relay;
use crate::hooks::{use_paster, use_run, use_site};
use crate::state::paste::{Action, Status, Taken};
use crate::state::taps::Tap;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;
use zapwise_mechanics::Game;
use zapwise_mechanics::link::Tool;
use zapwise_mechanics::text::format;

#[derive(PartialEq, Properties)]
pub struct NoticeProps {
    pub game: Game,
    /// The open tool.
    pub tool: Option<&'static Tool>,
    pub status: Status,
    /// With nothing else to say, it names the last paste, which can still be taken back.
    pub recalls: bool,
}

/// The notice's first line.
struct Line {
    tone: &'static str,
    words: String,
    detail: String,
    buttons: Vec<(String, Action)>,
}

/// What a paste did, with its questions and Undo. All that it quotes is drawn as text.
#[component]
pub fn PasteNotice(props: &NoticeProps) -> Html {
    let NoticeProps { game, status, .. } = props;
    let act = use_paster().act;
    let tap = use_single_taps(&act);
    let root = use_attention(status);
    let stored = use_run().stored();
    let last = stored.last_paste(*game).map(|record| &*record.summary);
    let line = line(props, last);
    html! {
        <section ref={root} class={classes!("paste-notice", line.as_ref().map(|line| line.tone))} aria-label={line.is_some().then_some("Your paste")}>
            <div class="paste-line">
                <p id="paste-says" role="status" tabindex="-1">
                    if let Some(line) = &line {
                        <b>{ &line.words }</b>{ " " }<small>{ &line.detail }</small>
                    }
                </p>
                for (label, action) in line.into_iter().flat_map(|line| line.buttons) {
                    <button class="button quiet" type="button" aria-describedby="paste-says" onclick={tap(action)}>{ label }</button>
                }
                if *status != Status::Idle {
                    <button class="button quiet" type="button" aria-label="Close this notice" onclick={tap(Action::Dismiss)}>
                        <Icon kind={IconKind::Close} />
                    </button>
                }
            </div>
            if let Status::Taken(taken) = status {
                if let Some(asked) = taken.question() {
                    { question(asked, taken.replies.len(), &tap) }
                }
                for note in &taken.pasted.notes {
                    { caution(note.as_str().into()) }
                }
                <More taken={taken.clone()} tool={props.tool} take_back={tap(Action::TakeBackReply)} />
            } else if let Status::AsksForVersion { likely, .. } = *status {
                <div class="buttons">
                    <button class="button primary" type="button" onclick={tap(Action::ReadAs(likely))}>{ format!("Switch to {}", likely.name()) }</button>
                    <button class="button" type="button" onclick={tap(Action::ReadAs(*game))}>{ format!("Stay in {}", game.name()) }</button>
                </div>
            } else if *status == Status::AsksForText {
                <TextBox {act} />
            }
        </section>
    }
}

/// `last` is the summary of the paste that Undo would take back.
fn line(&NoticeProps { ref status, recalls, .. }: &NoticeProps, last: Option<&str>) -> Option<Line> {
    let undo = last.map(|_| ("Undo".to_owned(), Action::Undo));
    let (tone, words, detail, buttons) = match status {
        Status::Idle if !recalls => return None,
        Status::Idle | Status::Redone => ("is-quiet", "Last paste:".into(), last?.into(), vec![undo]),
        Status::AsksForText => (
            "is-quiet",
            "Paste into this box.".into(),
            "The clipboard is empty, or the browser keeps it back.".into(),
            vec![],
        ),
        Status::Refused(reason) => {
            ("is-warning", "Nothing was taken.".into(), format::capital(reason), vec![])
        }
        Status::AsksForVersion { likely, .. } => (
            "is-warning",
            format!("That looks like {}.", likely.name()),
            "Nothing is taken yet. What you paste next waits with it.".into(),
            vec![],
        ),
        Status::Taken(taken) => {
            let is_last = taken.record().is_some_and(|record| Some(&*record.summary) == last);
            ("is-done", taken.pasted.summary.clone(), String::new(), vec![undo.filter(|_| is_last)])
        }
        Status::Undone(_, record) => {
            let next = last.map(|last| format!(" Before it: {last}")).unwrap_or_default();
            let redo = Some(("Redo".into(), Action::Redo));
            ("is-quiet", "Taken back:".into(), format!("{}{next}", record.summary), vec![redo, undo])
        }
    };
    Some(Line { tone, words, detail, buttons: buttons.into_iter().flatten().collect() })
}

#[derive(PartialEq, Properties)]
struct MoreProps {
    taken: std::rc::Rc<Taken>,
    tool: Option<&'static Tool>,
    take_back: Callback<MouseEvent>,
}

/// Where to go next, and all that was read.
#[component]
fn More(MoreProps { taken, tool, take_back }: &MoreProps) -> Html {
    let site = use_site();
    let saved = use_run().saved(taken.before.game);
    let offers = use_memo((taken.clone(), saved, *tool), |(taken, saved, tool)| match taken.question() {
        Some(_) => Vec::new(),
        None => taken.offers(saved, *tool),
    });
    let details = &taken.pasted.details;
    html! {
        <div class="paste-more">
            for offer in offers.iter() {
                <a class="button" href={site.href(&offer.link.to_string())} data-exact="">{ offer.label }</a>
            }
            if !taken.replies.is_empty() {
                <button class="button quiet" type="button" onclick={take_back}>{ "Take back that answer" }</button>
            }
            if !details.is_empty() {
                <details>
                    <summary>{ "Details" }</summary>
                    <ul>for detail in details { <li>{ detail }</li> }</ul>
                </details>
            }
        </div>
    }
}

/// Makes click handlers that pass over the second half of a double tap. By then another question,
/// or another paste's Undo, is under the finger.
#[hook]
fn use_single_taps(act: &Callback<Action>) -> Box<dyn Fn(Action) -> Callback<MouseEvent>> {
    let last = use_mut_ref(|| None);
    let act = act.clone();
    Box::new(move |action| {
        let last = last.clone();
        relay(&act, move |event: MouseEvent| {
            let by_mouse =
                event.dyn_ref::<PointerEvent>().is_some_and(|event| event.pointer_type() == "mouse");
            let tap = Tap {
                clicks: event.detail(),
                by_mouse,
                ms: event.time_stamp(),
                x: event.client_x(),
                y: event.client_y(),
            };
            (!tap.repeats(last.replace(Some(tap)))).then(|| action.clone())
        })
    })
}

/// A root that comes into view with each new status. A question takes the focus, and so does the line
/// if the button that had it has gone.
#[hook]
fn use_attention(status: &Status) -> NodeRef {
    let root = use_node_ref();
    let had_focus = root.cast::<Element>().is_some_and(|root| browser::has_focus(&root));
    use_effect_with((status.clone(), root.clone()), move |(status, root)| {
        let Some(root) = root.cast::<Element>().filter(|_| *status != Status::Idle) else { return };
        match status {
            Status::Taken(taken) if taken.question().is_some() => browser::focus_id("paste-asks"),
            _ if had_focus && !browser::has_focus(&root) => browser::focus_id("paste-says"),
            _ => {}
        }
        browser::bring_into_view(&root);
    });
    root
}
