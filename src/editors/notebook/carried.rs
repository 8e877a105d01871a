//! An identified wand in the pack.

use super::controls::{Stepper, button, chip};
use super::row::{ChargesLeft, Heading, Known, Step};
use super::session::Edit;
use crate::components::rich::TargetLink;
use yew::prelude::*;
use zapwise_mechanics::nethack::counts::CHARGES_HELD;
use zapwise_mechanics::nethack::identify::use_of;
use zapwise_mechanics::nethack::inventory::{Carried, Charges};
use zapwise_mechanics::nethack::params::{wand_icon, wand_page};
use zapwise_mechanics::rules::nethack::Version;

#[derive(PartialEq, Properties)]
pub struct CarriedProps {
    pub version: Version,
    pub carried: Carried,
    /// Its place among the carried wands.
    pub at: usize,
    /// The last paste brought it.
    pub is_new: bool,
    pub on_edit: Callback<Edit>,
}

#[component]
pub fn CarriedRow(props: &CarriedProps) -> Html {
    let &CarriedProps { version, carried, is_new, .. } = props;
    let Carried { wand, letter, cursed, .. } = carried;
    let possible = carried.possible_charges(version);
    let open = use_state(|| false);
    let onclick = {
        let open = open.clone();
        move |event: MouseEvent| {
            event.prevent_default();
            open.set(!*open);
        }
    };
    html! {
        <details class="wand-row" open={*open}>
            <summary {onclick}>
                <Heading icon={wand_icon(wand)} name={wand.to_string()} {letter} {is_new}
                    detail={if cursed { "identified · cursed" } else { "identified" }} />
                <Known {version} {wand} />
                <ChargesLeft charges={possible.min()..=possible.max()} />
                <Step step={use_of(wand, possible.max() <= 0)} />
                <span class="chevron" />
            </summary>
            if *open {
                { controls(props) }
            }
        </details>
    }
}

fn controls(&CarriedProps { version, carried, at, ref on_edit, .. }: &CarriedProps) -> Html {
    let wand = carried.wand;
    let possible = carried.possible_charges(version);
    let count = if let Charges::Exactly(count) = carried.charges { Some(count) } else { None };
    // The first tap on an unknown count gives an end of its range.
    let step = |by: i32, first: i32| {
        let count = count.map_or(first, |count| count + by);
        (0..=CHARGES_HELD.max).contains(&count).then_some(Edit::SetCharges(at, Charges::Exactly(count)))
    };
    let choice =
        |label, charges| chip(label, carried.charges == charges, Edit::SetCharges(at, charges), on_edit);
    html! {
        <div class="clues">
            <fieldset class="clue-group">
                <legend>{ "Charges left" }</legend>
                <div class="chips">
                    { button("I zapped it", (carried.zapped() != carried).then_some(Edit::ZapCarried(at)), on_edit) }
                    <Stepper label={format!("charges of {wand}")} text={count.map_or("?".into(), |count| count.to_string())}
                        fewer={step(-1, possible.min())} more={step(1, possible.max())} {on_edit} />
                    { choice("As new", Charges::Unshown) }
                    { choice("May be empty", Charges::Used) }
                </div>
            </fieldset>
            <div class="clue-notes">
                <div class="buttons">
                    <TargetLink class="button" target={wand_page(wand)}>{ "What it does" }</TargetLink>
                    <button class="button quiet" type="button" aria-label={format!("Remove {wand}")}
                        onclick={on_edit.reform(move |_| Edit::Drop(at))}>{ "Remove" }</button>
                </div>
            </div>
        </div>
    }
}
