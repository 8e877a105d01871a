//! The stage as a whole: message line, map, controls and log.

use super::Map;
use super::handles::HandleView;
use super::playback::{Moment, durations};
use super::tally::{self, Mark};
use crate::browser;
use crate::components::icon::{Icon, IconKind, element_class};
use crate::components::rich::{result_name, value_name};
use crate::hooks::{SharedAnswer, use_job};
use crate::worker::{Job, Reply, Task};
use gloo::timers::callback::Timeout;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;
use zapwise_mechanics::answer::{Handle, Played, Scene};
use zapwise_mechanics::link::SEED;
use zapwise_mechanics::odds::Measure;
use zapwise_mechanics::rules::HERO;

/// A seed that a link can hold.
pub fn random_seed() -> u32 {
    getrandom::u32().expect("a browser has random numbers") % SEED.syntax.max as u32
}

/// Plays another roll.
pub fn watch_button(on_seed: &Callback<Option<u32>>, is_primary: bool) -> Html {
    html! {
        <button class={classes!("button", is_primary.then_some("primary"))} type="button"
            onclick={on_seed.reform(|_| Some(random_seed()))}><Icon kind={IconKind::Play} />{ "Watch it" }</button>
    }
}

#[derive(PartialEq, Properties)]
pub struct StageProps {
    pub answer: SharedAnswer,
    /// The roll to play. Without one, the stage shows the odds.
    #[prop_or_default]
    pub seed: Option<u32>,
    pub on_seed: Callback<Option<u32>>,
    /// Sets or clears the parameter of a thing that has been moved. Without it nothing can be.
    #[prop_or_default]
    pub on_move: Option<Callback<(String, Option<i32>)>>,
    /// Words to stand among the controls.
    #[prop_or_default]
    pub caption: Option<Html>,
    /// More controls.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Stage(props: &StageProps) -> Html {
    let StageProps { answer, seed, on_seed, .. } = props;
    let screen = use_node_ref();
    let scene = use_memo(answer.clone(), |answer| answer.scene.clone().map(Rc::new));
    let played = use_roll(answer, *seed);
    let roll = played.as_ref().map(|_| (answer.link.clone(), *seed));
    let shown = use_frames(roll.clone(), played.clone());
    let moment = played.as_ref().map(|played| Rc::new(Moment::after(&played.events[..shown])));
    let finished = played.as_ref().is_some_and(|played| shown == played.events.len());

    let marks = use_memo(answer.link.clone(), |_| std::cell::RefCell::new(Vec::<Mark>::new()));
    use_memo(roll.clone(), |_| {
        let mark = played.as_ref().map(|played| Mark::of(&Moment::after(&played.events), scene.as_deref()));
        marks.borrow_mut().extend(mark);
    });
    use_effect_with(roll, {
        let screen = screen.clone();
        // A shared roll must not play out of sight.
        move |roll| roll.as_ref().and(screen.cast::<Element>()).iter().for_each(browser::bring_into_view)
    });
    let marks = marks.borrow();
    // The mark of the roll that is playing would give its end away.
    let settled = marks.len().saturating_sub(usize::from(played.is_some() && !finished));

    let messages = moment.as_ref().map(|moment| moment.messages.as_slice()).unwrap_or_default();
    let line = match (&moment, &answer.opening) {
        (Some(_), _) => html! { <p class="message-line" aria-hidden="true">{ messages.last() }</p> },
        (None, _) if scene.is_none() => {
            html! { <p class="message-line soft">{ "Try it once, with the game’s messages" }</p> }
        }
        (None, Some(opening)) => {
            html! { <p class="message-line soft">{ format!("The likely path of {opening}") }</p> }
        }
        (None, None) => html! { <p class="message-line soft">{ "The likely path" }</p> },
    };
    let dead = moment.as_ref().is_some_and(|moment| moment.hero_is_dead());
    html! {
        <section ref={screen} class={classes!("screen", "stage", element_class(answer.element), dead.then_some("lost"))} aria-label="The stage">
            { line }
            if let Some(scene) = &*scene {
                <Map scene={scene.clone()} moment={moment.clone()}>
                    { props.on_move.as_ref().map(|on_move| handles(scene, on_move)) }
                </Map>
            }
            <div class="stage-controls">
                { props.caption.clone() }
                if answer.rolls {
                    { watch_button(on_seed, props.caption.is_none()) }
                }
                if props.caption.is_none() {
                    { tally::draw(&marks[..settled]) }
                    if played.is_some() && scene.is_some() {
                        <button class="button quiet" type="button" onclick={on_seed.reform(|_| None)}>{ "Odds" }</button>
                    }
                }
                { props.children.clone() }
            </div>
            <div class={if props.caption.is_none() { "log" } else { "unseen" }} role="log">
                for message in messages {
                    <samp>{ message }</samp>
                }
                if let Some(played) = played.as_ref().filter(|_| finished && scene.is_none()) {
                    { results(played) }
                }
            </div>
        </section>
    }
}

fn handles(scene: &Scene, on_move: &Callback<(String, Option<i32>)>) -> Html {
    let Some(hero) = scene.creature(HERO).map(|hero| hero.square) else { return Html::default() };
    let handle = |handle: &Handle| {
        html! { <HandleView key={handle.param.clone()} handle={handle.clone()} {hero} {on_move} /> }
    };
    scene.handles.iter().map(handle).collect()
}

/// How a roll without a scene came out.
fn results(played: &Played) -> Html {
    let result = |measure: &Measure| {
        html! { <span>{ result_name(&measure.name) }{ " " }<b>{ value_name(measure, measure.min()) }</b></span> }
    };
    html! { <p class="results">{ for played.results.measures.iter().map(result) }</p> }
}

/// The outcome that a seed stands for. An answer that came from a worker is rolled in one.
#[hook]
fn use_roll(answer: &SharedAnswer, seed: Option<u32>) -> Option<Rc<Played>> {
    let seed = seed.filter(|_| answer.rolls);
    let here = use_memo((answer.link.clone(), seed), |(_, seed)| answer.roll((*seed)?.into()).map(Rc::new));
    let job =
        seed.filter(|_| here.is_none()).map(|seed| Job { link: answer.link.clone(), task: Task::Roll(seed) });
    let there = use_job(job).and_then(Reply::into_played);
    (*here).clone().or(there)
}

/// Which roll of which question.
type RollId = Option<(String, Option<u32>)>;

/// How many of a roll's events have played. With reduced motion, all of them at once.
#[hook]
fn use_frames(roll: RollId, played: Option<Rc<Played>>) -> usize {
    let progress = use_state(|| (None, 0));
    let holds =
        use_memo(roll.clone(), |_| played.map(|played| durations(&played.events)).unwrap_or_default());
    let shown = match &*progress {
        _ if holds.is_empty() || prefers_reduced_motion() => holds.len(),
        (playing, shown) if *playing == roll => *shown,
        _ => 0,
    };
    let set_progress = progress.setter();
    use_effect_with((roll, shown), move |(roll, shown)| {
        let next = (roll.clone(), shown + 1);
        let hold = shown.checked_sub(1).map_or(0, |last| holds[last]);
        let timer = (*shown < holds.len()).then(|| Timeout::new(hold, move || set_progress.set(next)));
        move || drop(timer)
    });
    shown
}

fn prefers_reduced_motion() -> bool {
    let query = gloo::utils::window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}
