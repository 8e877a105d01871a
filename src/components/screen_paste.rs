//! Pasting the game's screen, and answering what its reader asks.

use std::rc::Rc;
use web_sys::{HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;
use zapwise_mechanics::board::{BoardSpec, Pasted};
use zapwise_mechanics::{Fault, Game};

#[derive(PartialEq, Properties)]
pub struct ScreenPasteProps {
    pub spec: &'static BoardSpec,
    pub game: Game,
    /// A screen that was pasted elsewhere.
    #[prop_or_default]
    pub text: AttrValue,
    /// The inputs that the screen sets, once no question is left.
    pub on_query: Callback<String>,
}

/// A screen, and the option picked for each question so far.
#[derive(Clone, Debug, Default, PartialEq)]
struct Interview {
    text: Rc<str>,
    replies: Vec<usize>,
}

impl Interview {
    fn read(&self, spec: &BoardSpec, game: Game) -> Option<Result<Pasted, Fault>> {
        let reader = spec.paste.filter(|_| !self.text.trim().is_empty())?;
        Some(reader(&self.text, game, &self.replies))
    }

    fn with_reply(&self, reply: usize) -> Self {
        Self { text: self.text.clone(), replies: [&self.replies[..], &[reply]].concat() }
    }

    fn without_last_reply(&self) -> Option<Self> {
        let (_, earlier) = self.replies.split_last()?;
        Some(Self { text: self.text.clone(), replies: earlier.to_vec() })
    }
}

#[component]
pub fn ScreenPaste(props: &ScreenPasteProps) -> Html {
    let &ScreenPasteProps { spec, game, .. } = props;
    let interview = use_state(|| Interview { text: props.text.as_str().into(), replies: Vec::new() });
    let reading = use_memo((*interview).clone(), |interview| interview.read(spec, game));
    let area = use_node_ref();
    let dialogue = use_node_ref();
    use_effect_with((*interview).clone(), {
        let (reading, on_query) = (reading.clone(), props.on_query.clone());
        move |_| {
            if let Some(Ok(Pasted::Query(query))) = &*reading {
                on_query.emit(query.clone());
            }
        }
    });
    // The button that was pressed has gone, and must not take the focus with it.
    use_effect_with(interview.replies.len(), {
        let (area, dialogue) = (area.clone(), dialogue.clone());
        move |&replies| {
            let _ = if replies == 0 { area } else { dialogue }
                .cast::<HtmlElement>()
                .map(|element| element.focus());
        }
    });

    let go_to = |next: Interview| {
        let interview = interview.setter();
        Callback::from(move |_: MouseEvent| interview.set(next.clone()))
    };
    let oninput = {
        let interview = interview.setter();
        move |event: InputEvent| {
            let text = event.target_unchecked_into::<HtmlTextAreaElement>().value().into();
            interview.set(Interview { text, replies: Vec::new() });
        }
    };
    let said = match &*reading {
        None => Html::default(),
        Some(Err(fault)) => html! { <p class="field-fault">{ fault.problem.to_string() }</p> },
        Some(Ok(Pasted::Query(_))) => html! { <p>{ "The screen is on the board." }</p> },
        Some(Ok(Pasted::Ask { question, options })) => html! {
            <>
                <p>{ question }</p>
                for (reply, option) in options.iter().enumerate() {
                    <button class="chip" type="button" onclick={go_to(interview.with_reply(reply))}>{ option }</button>
                }
            </>
        },
    };
    html! {
        <div class="paste-box">
            <textarea ref={area} aria-label="The game’s screen" placeholder="Copy the whole screen, and paste it here"
                rows="5" wrap="off" spellcheck="false" value={interview.text.to_string()} {oninput} />
            <div ref={dialogue} class="chips" tabindex="-1" aria-live="polite">
                { said }
                if let Some(earlier) = interview.without_last_reply() {
                    <button class="button quiet" type="button" onclick={go_to(earlier)}>{ "Take back that answer" }</button>
                }
            </div>
        </div>
    }
}
