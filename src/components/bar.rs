use super::icon::tone_class;
use yew::prelude::*;
use zapwise_mechanics::answer::Tone;

#[derive(PartialEq, Properties)]
pub struct BarProps {
    /// Shares that sum to at most 1. The rest is grey.
    pub parts: Vec<(Tone, f64)>,
}

/// An outcome bar. It is SVG because the security policy forbids inline styles.
#[component]
pub fn Bar(BarProps { parts }: &BarProps) -> Html {
    let rest = 1.0 - parts.iter().map(|(_, share)| share).sum::<f64>();
    let shown = parts.iter().copied().chain([(Tone::Neutral, rest)]).filter(|&(_, share)| share > 0.001);
    let rects = shown.scan(0.0, |start, (tone, share)| {
        let x = format!("{:.1}%", *start * 100.0);
        *start += share;
        Some(html! { <rect class={tone_class(tone)} {x} y="-2" width={format!("{:.1}%", share * 100.0)} height="20" /> })
    });
    html! { <svg class="bar" aria-hidden="true">{ for rects }</svg> }
}
