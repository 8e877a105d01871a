//! The proof, with what stays out of the way: Compare, Roll a million and JSON.

use super::Proof;
use super::comparison::{Pinned, SideBySide};
use crate::browser;
use crate::components::chart::Overlay;
use crate::components::stage::random_seed;
use crate::hooks::{SharedAnswer, use_job};
use crate::state::visit::Input;
use crate::worker::{Job, Reply, Task};
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::answer::Summary;
use zapwise_mechanics::link::COMPARE;
use zapwise_mechanics::text::spelling;
use zapwise_mechanics::{Answer, Detail, Link};

#[derive(PartialEq, Properties)]
pub struct ExtrasProps {
    pub link: Rc<Link>,
    pub answer: SharedAnswer,
    /// The canonical link; `None` while the answer is to an earlier question.
    pub address: Option<String>,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Extras(ExtrasProps { link, answer, address, on_input }: &ExtrasProps) -> Html {
    let other = link.get(COMPARE.name);
    let pinned_job = other.clone().map(|link| Job { link, task: Task::Answer(Detail::Full) });
    let pinned = use_job(pinned_job).and_then(Reply::into_answer).map(|result| result.map(SharedAnswer));
    let simulation = use_state(|| None::<Job>);
    let simulating = (*simulation).clone().filter(|job| job.link == answer.link);
    let reply = use_job(simulating.clone());
    let rolling = simulating.is_some() && reply.is_none();
    let simulated = reply.map(Reply::into_odds);
    let roll_label = match simulated {
        None if rolling => "Rolling a million…",
        Some(None) => "That failed. Roll again",
        None | Some(Some(_)) => "Roll a million",
    };

    let different = pinned.iter().flatten().find(|pinned| pinned.link != answer.link);
    let overlays: Vec<Overlay> =
        [("Rolled", simulated.flatten()), ("Pinned", different.map(|pinned| pinned.odds.clone().into()))]
            .into_iter()
            .filter_map(|(name, odds)| Some(Overlay { name, odds: odds? }))
            .collect();
    let simulate = {
        let link = answer.link.clone();
        move |_| {
            simulation
                .set((!rolling).then(|| Job { link: link.clone(), task: Task::Simulate(random_seed()) }))
        }
    };
    let pin = {
        let asked = answer.link.clone();
        on_input.reform(move |_| (COMPARE.name.into(), asked.clone()))
    };
    html! {
        <>
            <Proof answer={answer.clone()} overlays={overlays.clone()}>
                <div class="extras">
                    <button class="button quiet" type="button" onclick={pin}>{ "Compare" }</button>
                    if answer.rolls {
                        <button class="button quiet" type="button" onclick={simulate}>
                            { roll_label }
                        </button>
                    }
                    <JsonButton answer={answer.clone()} address={address.clone().filter(|_| !answer.pending)} name={spelling::slug(&link.path())} />
                </div>
            </Proof>
            if other.is_some() {
                <Pinned link={link.clone()} answer={answer.clone()} pinned={pinned.clone()} on_input={on_input.clone()} />
            }
            <SideBySide link={link.clone()} answer={answer.clone()} pinned={different.cloned()} {overlays} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct JsonButtonProps {
    answer: SharedAnswer,
    address: Option<String>,
    name: String,
}

/// Saves the answer as the `answer` example prints it.
#[component]
fn JsonButton(JsonButtonProps { answer, address, name }: &JsonButtonProps) -> Html {
    let onclick = {
        let (answer, address, name) = (answer.clone(), address.clone(), name.clone());
        move |_| {
            let Some(address) = &address else { return };
            let mut whole = Answer::clone(&answer);
            whole.link.clone_from(address);
            let json = serde_json::to_string(&Summary(Ok(&whole))).expect("an answer is plain data");
            browser::download_json(&name, &json).ok();
        }
    };
    html! {
        <button class="button quiet" type="button" aria-disabled={address.is_none().to_string()} {onclick}>{ "JSON" }</button>
    }
}
