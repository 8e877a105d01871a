//! The character, drawn as the game's status line.

mod stat;

use super::icon::{Icon, IconKind};
use super::paste::PasteButton;
use crate::browser::LIVE;
use crate::hooks::{use_character, use_run, use_site, use_steady};
use crate::state::route::in_game;
use crate::state::strip::{PROPERTIES, Stat, Values, property_names, reader, stats, wands};
use crate::state::visit::Revision;
use itertools::Itertools;
use stat::{StatBox, Value};
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::character::{self, Saved};
use zapwise_mechanics::link::Form;
use zapwise_mechanics::param::AnyParam;
use zapwise_mechanics::text::format;
use zapwise_mechanics::{Game, Link};

/// How many of the inputs that differ from the player's own are named.
const MOST_DIFFERENCES: usize = 3;

/// The inputs of a link that the strip has controls for, so that a form need not.
pub fn held(link: &Link) -> Vec<&'static str> {
    let params = stats(link.game, Some(link.tool)).into_iter().flat_map(Stat::params);
    params.map(|param| param.name).filter(|&name| character::param(link.game, name).is_some()).collect()
}

#[derive(PartialEq, Properties)]
pub struct StripProps {
    pub game: Game,
    /// The open tool's link, if a tool is open.
    pub link: Option<Rc<Link>>,
    pub on_revise: Callback<Revision>,
}

/// Shows the link's own values, and the saved ones that its tool does not read. An edit changes both.
#[component]
pub fn Strip(&StripProps { game, ref link, ref on_revise }: &StripProps) -> Html {
    let is_unsaved = use_run().problem().is_some();
    let boxes = use_character(game);
    let saved = &boxes.saved;
    let stats = use_memo((game, link.as_ref().map(|link| link.tool)), |&(game, tool)| stats(game, tool));
    let shown = link.clone().filter(|link| reader(link.tool).is_some());
    let form = use_memo(shown.clone(), |link| link.as_ref().map(|link| Rc::new(link.form())));
    let sheet = use_memo(boxes.shown.clone(), Link::form);
    let values = Values { link: form.as_deref(), sheet: &sheet };
    let listed = form.as_ref().as_ref().map(|form| (form.valid.tool, form.valid.get(PROPERTIES)));
    let properties = use_memo((game, saved.character.clone(), listed), |_| {
        values.properties(saved).map(|items| AttrValue::from(property_names(game, &items)))
    });
    let saved_wands = use_memo(saved.clone(), Saved::wand_count);
    let wands = use_memo((shown.clone(), *saved_wands), |(link, count)| wands(link.as_deref(), *count));

    let on_type = use_steady({
        let type_in = boxes.type_in.clone();
        on_revise.reform(move |(name, text): (&'static str, String)| -> Revision {
            let (before, after) = type_in.emit((name.into(), text.clone()));
            Box::new(move |link| Some(before.restate(link, name, &text, &after)))
        })
    });
    let value = |param: &'static AnyParam| Value {
        param,
        text: values.text(param.name).unwrap_or_default().into(),
        invalid: values.fault(param.name).is_some(),
    };
    let params = stats.iter().copied().flat_map(Stat::params);
    let unread = params.filter(|param| !values.is_read(param.name));
    html! {
        <section class="status" aria-label="Your character" onfocusin={&boxes.onfocusin}>
            <fieldset class="wrap" disabled={!LIVE}>
                <div class="stats">
                    <>
                        for stat in stats.iter() {
                            <StatBox key={stat.param.name} {game} label={stat.label} value={value(stat.param)}
                                maximum={stat.maximum.map(value)} on_type={&on_type} />
                        }
                    </>
                    if let Some((count, listed)) = &*wands {
                        <a class="stat" href={listed.as_ref().map_or_else(|| in_game(game, "identify/"), Link::to_string)}
                            data-exact={listed.is_some().then_some("")}>
                            <span class="stat-name">{ "Wands" }</span>{ " " }<b>{ *count }</b>
                        </a>
                    }
                </div>
                <Rest {game} properties={(*properties).clone()} {is_unsaved} pastes={link.is_some() && game.nethack().is_some()} />
            </fieldset>
            for (param, fault) in unread.filter_map(|param| Some((param, values.fault(param.name)?))) {
                <p class="wrap status-note" role="alert">{ format!("{}: {}", param.label, fault.problem) }</p>
            }
            if let Some((link, form)) = shown.zip((*form).clone()).filter(|_| !saved.character.is_empty()) {
                <UseMine {link} {form} saved={saved.clone()} {on_revise} />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct RestProps {
    game: Game,
    properties: Option<AttrValue>,
    is_unsaved: bool,
    /// Home has a Paste button of its own.
    pastes: bool,
}

/// What the character has, and the ways to change more than one value.
#[component]
fn Rest(&RestProps { game, ref properties, is_unsaved, pastes }: &RestProps) -> Html {
    html! {
        <div class="status-rest">
            if let Some(properties) = properties {
                <p class="status-has" title={properties}><span class="stat-name">{ "Has " }</span>{ properties }</p>
            } else {
                <p class="status-has stat-hint" aria-hidden="true">{ "Tap a value to change it" }</p>
            }
            if pastes {
                <PasteButton class="status-action" />
            }
            <a class={classes!("status-action", is_unsaved.then_some("is-hurt"))} href={in_game(game, "run/")}>
                <Icon kind={IconKind::Pencil} /><span>{ if is_unsaved { "My run (not saved)" } else { "My run" } }</span>
            </a>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct UseMineProps {
    link: Rc<Link>,
    form: Rc<Form>,
    saved: Saved,
    on_revise: Callback<Revision>,
}

/// Says where a link's character is not the player's, and offers theirs.
#[component]
fn UseMine(UseMineProps { link, form, saved, on_revise }: &UseMineProps) -> Html {
    let mine = use_memo((link.game, link.tool, saved.character.clone()), |_| saved.taken_by(link.tool));
    let differences = character::differences(&mine, form);
    let more = (differences.len() > MOST_DIFFERENCES).then_some("more".into());
    let names = differences.iter().take(MOST_DIFFERENCES).map(|param| format::quote(param.label)).chain(more);
    let (saved, link) = (saved.clone(), link.clone());
    let site = use_site();
    // An edit of the example would drop those of the player's values that it also has.
    let onclick = if link.is_example() {
        site.open.reform(move |_| saved.impose(&link).to_string())
    } else {
        on_revise.reform(move |_| -> Revision {
            let saved = saved.clone();
            Box::new(move |link| Some(saved.impose(link)))
        })
    };
    html! {
        if !differences.is_empty() {
            <p class="wrap status-note">
                { format!("This link is not for your character: it differs in {}. ", format::list(names.collect_vec(), "and")) }
                <button type="button" {onclick}>{ "Use mine" }</button>
            </p>
        }
    }
}
