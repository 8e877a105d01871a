use itertools::Itertools;
use yew::prelude::*;
use zapwise_mechanics::text::format::signed;

#[derive(PartialEq, Properties)]
pub struct WaterfallProps {
    pub terms: Vec<(String, i32)>,
}

/// Signed terms, each a bar that starts where the last one ended, and their total.
#[component]
pub fn Waterfall(WaterfallProps { terms }: &WaterfallProps) -> Html {
    let running = terms.iter().scan(0, |total, (_, term)| {
        *total += term;
        Some(*total)
    });
    let totals: Vec<i32> = std::iter::once(0).chain(running).collect();
    let (low, high) = totals.iter().copied().minmax().into_option().unwrap_or_default();
    let across = |value: i32| 100.0 * f64::from(value - low) / f64::from(high - low).max(1.0);
    let row = |label: &str, from: i32, to: i32, class: &'static str| {
        let zero = format!("{:.1}%", across(0));
        html! {
            <tr>
                <th scope="row">{ label }</th>
                <td class="meter">
                    <svg aria-hidden="true">
                        <line x1={zero.clone()} x2={zero} y1="-100%" y2="200%" />
                        <rect {class} x={format!("{:.1}%", across(from.min(to)))} height="100%" rx="2"
                            width={format!("{:.1}%", (across(to) - across(from)).abs().max(0.5))} />
                    </svg>
                </td>
                <td class="number">{ signed(to - from) }</td>
            </tr>
        }
    };
    let steps = terms.iter().zip(totals.iter().tuple_windows());
    html! {
        <table class="table waterfall">
            for ((label, term), (&from, &to)) in steps {
                { row(label, from, to, if *term < 0 { "hurt" } else { "win" }) }
            }
            { row("Total", 0, totals[terms.len()], "plain") }
        </table>
    }
}
