use crate::state::paste::Action;
use yew::prelude::*;
use zapwise_mechanics::paste::Question;

/// A question with the map that it is about. `asked` counts the replies before it.
pub fn question(question: &Question, asked: usize, tap: &impl Fn(Action) -> Callback<MouseEvent>) -> Html {
    html! {
        <div class="paste-question">
            if !question.map.is_empty() {
                <pre class="screen" role="img" aria-label="The map round you">
                    for (y, row) in question.map.iter().enumerate() {
                        { map_row(row, question.mark.filter(|&(_, marked)| marked == y).map(|(x, _)| x)) }
                    }
                </pre>
            }
            <div role="group" aria-labelledby="paste-asks">
                <h2 id="paste-asks" tabindex="-1">{ &question.text }</h2>
                <div class="chips">
                    for (option, label) in question.options.iter().enumerate() {
                        <button class="chip" type="button" onclick={tap(Action::Reply { asked, option })}>{ label }</button>
                    }
                </div>
            </div>
        </div>
    }
}

fn map_row(row: &str, mark: Option<usize>) -> Html {
    let Some(x) = mark else { return format!("{row}\n").into() };
    // A row may end before the blank that is asked about.
    let before: String = row.chars().chain(std::iter::repeat(' ')).take(x).collect();
    let after: String = row.chars().skip(x + 1).chain(['\n']).collect();
    html! { <>{ before }<mark>{ row.chars().nth(x).unwrap_or(' ') }</mark>{ after }</> }
}
