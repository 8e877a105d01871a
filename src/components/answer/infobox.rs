use super::decision::AnswerProps;
use crate::components::icon::element_class;
use crate::components::rich::rich;
use crate::components::stage::{Framing, Map};
use yew::prelude::*;

/// A reference page's subject at a glance.
#[component]
pub fn InfoboxView(AnswerProps { answer }: &AnswerProps) -> Html {
    let Some(infobox) = &answer.infobox else { return Html::default() };
    html! {
        <section class="infobox" aria-label="At a glance">
            if let Some(scene) = answer.scene.clone() {
                <div class={classes!("screen", element_class(answer.element))}>
                    <Map scene={std::rc::Rc::new(scene)} framing={Framing::Strip} />
                </div>
            }
            <dl class="facts">
                for (name, value) in &infobox.facts {
                    <div><dt>{ name }</dt><dd>{ rich(value) }</dd></div>
                }
                for (name, value) in &infobox.lines {
                    <div class="wide"><dt>{ name }</dt><dd>{ rich(value) }</dd></div>
                }
            </dl>
        </section>
    }
}
