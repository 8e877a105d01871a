use super::camera::{Camera, Framing};
use super::creatures::{self, Labels};
use super::ground::Ground;
use super::playback::{Condition, Moment};
use super::rays;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::answer::{Creature, Scene};

#[derive(PartialEq, Properties)]
pub struct MapProps {
    pub scene: Rc<Scene>,
    #[prop_or_default]
    pub framing: Framing,
    /// A moment of a roll. Without one, the map shows the odds.
    #[prop_or_default]
    pub moment: Option<Rc<Moment>>,
    /// Controls to draw on top, in the map's units: see [`centre`](super::centre).
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Map(MapProps { scene, framing, moment, children }: &MapProps) -> Html {
    let camera = Camera::on(scene, *framing);
    let changes = moment.as_ref().map(|moment| moment.ground.clone()).unwrap_or_default();
    let ground = use_memo((scene.clone(), camera, changes), |(scene, camera, changes)| {
        Ground { scene, changes }.draw(camera.widened())
    });
    let untouched = Condition::default();
    // Labels make room for each other where their creatures have got to.
    let moved = |creature: &Creature| {
        let square = moment.as_ref().and_then(|moment| moment.creatures.get(&creature.id)?.square);
        Creature { square: square.unwrap_or(creature.square), ..creature.clone() }
    };
    let creatures: Vec<Creature> = scene.creatures.iter().map(moved).collect();
    let creature = |creature: &Creature| {
        let condition =
            moment.as_ref().map(|moment| moment.creatures.get(&creature.id).unwrap_or(&untouched));
        let labels = match framing {
            Framing::Strip => Labels::None,
            Framing::Whole(_) => Labels::Short,
            Framing::Action => Labels::room_for(creature, &creatures, camera.label_scale()),
        };
        creatures::draw(creature, condition, labels)
    };
    html! {
        <svg class="map" role="group" viewBox={camera.view_box()}>
            <g role="img" aria-label={creatures::describe(scene)}>
                <g class="map-ground">{ (*ground).clone() }</g>
                <g class="map-zap">
                    { moment.as_ref().map_or_else(|| rays::likely_path(scene), |moment| rays::played_path(scene, moment)) }
                </g>
                <g>{ for creatures.iter().map(creature) }</g>
            </g>
            { children.clone() }
        </svg>
    }
}
