use super::details::Details;
use super::grid::{Grid, NARROW};

use super::palette::Palette;
use super::state::{Selection, State};
use super::toolbar::{Toolbar, Trim};
use super::{inputs, scene};
use crate::browser;
use crate::components::chart::Distribution;
use crate::components::icon::{Icon, IconKind, element_class, tone_class};

use crate::components::stage::{Stage, watch_button};
use crate::hooks::{Answering, SharedAnswer, use_steady};
use crate::state::visit::Revision;
use itertools::Itertools;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;
use zapwise_mechanics::Link;
use zapwise_mechanics::answer::{Creature, Scene, Side};
use zapwise_mechanics::board::{AimParam, BoardSpec, Brush, Occupant, Sketch};
use zapwise_mechanics::link::Form;
use zapwise_mechanics::rules::Square;

#[derive(PartialEq, Properties)]
pub struct BoardEditorProps {
    pub spec: &'static BoardSpec,
    pub link: Rc<Link>,
    pub form: Rc<Form>,
    pub answering: Answering,
    /// The input that a phrase of the answer has last led to.
    pub revealed: Option<String>,
    /// The roll to play, on the stage itself.
    pub seed: Option<u32>,
    pub on_seed: Callback<Option<u32>>,
    pub on_revise: Callback<Revision>,
}

#[component]
pub fn BoardEditor(props: &BoardEditorProps) -> Html {
    let BoardEditorProps { spec, link, form, answering, on_seed, .. } = props;
    let sketch = use_memo(form.clone(), |form| inputs::read(spec, form));
    let kinds = use_memo(link.game, |&game| spec.creatures.syntax.kinds(game));
    let aimed = form.field(spec.aim.param().name).is_some();
    let state = use_mut_ref(State::default);
    let redraw = use_force_update();
    let on_action = use_steady({
        let (state, drawn, sketch) = (state.clone(), link.clone(), sketch.clone());
        let on_revise = props.on_revise.clone();
        Callback::from(move |action| {
            let (state, drawn, sketch) = (state.clone(), drawn.clone(), sketch.clone());
            on_revise.emit(Box::new(move |link| {
                let sketch =
                    if *link == *drawn { sketch } else { inputs::read(sketch.spec, &link.form()).into() };
                state.borrow_mut().reduce(link, &sketch, action)
            }));
            redraw.force_update();
        })
    });

    // A large board is easier to read cropped to the action, so it opens on the stage.
    let wants_editor = use_state_eq(|| None::<bool>);
    use_effect_with(props.revealed.clone(), {
        let (wants_editor, names) = (wants_editor.setter(), spec.names());
        move |revealed| {
            if revealed.as_deref().is_some_and(|name| names.contains(&name)) {
                wants_editor.set(Some(true));
            }
        }
    });
    let is_small = sketch.board.width().max(sketch.board.height()) <= NARROW;
    let editing = props.seed.is_none() && wants_editor.unwrap_or(is_small || state.borrow().drawn_on);
    let staged = answering.shown().filter(|answer| !editing && answer.scene.is_some());
    let root = use_focus_kept(staged.is_some());
    let switch = |editing: bool| {
        let wants_editor = wants_editor.setter();
        on_seed.reform(move |_: MouseEvent| {
            wants_editor.set(Some(editing));
            None
        })
    };

    let state = state.borrow();
    let preview = state
        .stroke
        .as_ref()
        .filter(|stroke| !stroke.is_tap())
        .map(|stroke| Rc::new(stroke.preview(&sketch)));
    let shown = preview.unwrap_or_else(|| sketch.clone());
    let answer = answering.current().filter(|_| shown == sketch);
    let scene =
        use_memo((shown.clone(), answer.cloned()), |(shown, answer)| scene_of(shown, answer.as_ref()));
    // The screen has colours of its own, which the page's element does not reach.
    let element = answer.map(|answer| element_class(answer.element));
    let brush = state.usable_brush(&sketch);
    let selected = state.selection.and_then(|selection| match selection {
        Selection::Creature(square) => Some(square),
        Selection::Entry(_) => None,
    });
    html! {
        <div ref={root} class="board-editor">
            if let Some(answer) = staged {
                <div class="result">
                    <Stage answer={answer.clone()} seed={props.seed} {on_seed}>
                        <button class="button quiet" type="button" onclick={switch(true)}><Icon kind={IconKind::Pencil} />{ "Edit room" }</button>
                    </Stage>
                </div>
            } else {
                <section class={classes!("screen", "board", element)} aria-label="The board">
                    <p class="message-line soft">{ hint(&sketch, brush, selected.is_some()) }</p>
                    <Grid sketch={&shown} scene={&scene} {aimed} {selected} moving={brush.is_none()} on_action={&on_action} />
                    { legend(&scene) }
                    <Palette sketch={&sketch} {form} kinds={&kinds} {brush} {aimed} on_action={&on_action} />
                    <Trim sketch={&sketch} on_action={&on_action} />
                    if let Some(selection) = state.selection {
                        <Details sketch={&sketch} {selection} kinds={&kinds} on_action={&on_action} />
                    }
                    if let Some(answer) = answering.shown() {
                        <div class="stage-controls">
                            if answer.rolls {
                                { watch_button(on_seed, true) }
                            }
                            <button class="button quiet" type="button" onclick={switch(false)}><Icon kind={IconKind::Check} />{ "Done" }</button>
                        </div>
                    }
                </section>
                if let Some(chart) = answer.zip(selected).and_then(|(answer, square)| chart(answer, &scene, square)) {
                    { chart }
                }
            }
            <Toolbar spec={*spec} can_undo={!state.history.is_empty()} {on_action} />
        </div>
    }
}

/// The answer's scene, with its odds, if it is of this very board.
fn scene_of(sketch: &Sketch, answer: Option<&SharedAnswer>) -> Scene {
    let fits =
        |scene: &&Scene| (scene.width, scene.height()) == (sketch.board.width(), sketch.board.height());
    answer
        .and_then(|answer| answer.scene.as_ref())
        .filter(fits)
        .cloned()
        .unwrap_or_else(|| scene::bare(sketch))
}

/// The chart of the creature on a square.
fn chart(answer: &SharedAnswer, scene: &Scene, square: Square) -> Option<Html> {
    let name = scene.creatures.iter().find(|creature| creature.square == square)?.measure.as_ref()?;
    let chart = answer.charts.iter().find(|chart| chart.measure == *name)?.clone();
    Some(
        html! { <Distribution {chart} measure={answer.odds.find(name.as_str())?.clone()} overlays={Vec::new()} /> },
    )
}

/// What the figures on the squares are the chances of.
fn legend(scene: &Scene) -> Html {
    let key = |creature: &Creature| {
        let fate = creature.fate.as_ref()?;
        let whose = match creature.side {
            Side::Hero => "@",
            Side::Friendly => "friend",
            Side::Hostile => "enemy",
        };
        Some((tone_class(fate.shown_tone()), format!("{whose} {}", fate.label)))
    };
    html! {
        <ul class="keys" aria-hidden="true">
            for (class, label) in scene.creatures.iter().filter_map(key).unique() {
                <li {class}>{ label }</li>
            }
        </ul>
    }
}

/// What a touch will do.
fn hint(sketch: &Sketch, brush: Option<Brush>, has_selection: bool) -> &'static str {
    match (brush, sketch.spec.aim) {
        (None, _) if has_selection => "Tap a free square to move it there",
        (None, _) => "Drag anyone to move them, or tap for details",
        (Some(Brush::Aim), AimParam::Square(_)) => "Tap the square to aim at",
        (Some(Brush::Aim), AimParam::Direction(_)) => "Tap any square in the direction to zap",
        (Some(Brush::Occupant(Occupant::Hero)), _) => "Tap where you stand",
        (Some(_), _) => "Tap or drag to paint. The wall widens the room",
    }
}

/// A root for content that is swapped when `mode` changes. If the swap removes the button that has
/// the focus, the first of the stage's controls takes it.
#[hook]
fn use_focus_kept(mode: bool) -> NodeRef {
    let root = use_node_ref();
    let had_focus = root.cast::<Element>().is_some_and(|root| browser::has_focus(&root));
    use_effect_with(mode, {
        let root = root.clone();
        move |_| {
            let root = root.cast::<Element>().filter(|root| had_focus && !browser::has_focus(root));
            if let Some(Ok(Some(button))) = root.map(|root| root.query_selector(".stage-controls button")) {
                browser::focus(&button);
            }
        }
    });
    root
}
