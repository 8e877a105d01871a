//! The character, drawn as the game's status line.

mod stat;

use super::icon::{Icon, IconKind};
use crate::browser::LIVE;
use crate::hooks::{use_character, use_run};
use crate::state::route::in_game;
use crate::state::strip::{Stat, stats};
use stat::StatBox;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::Link;
use zapwise_mechanics::link::Presence;

/// The inputs of a link that the strip has controls for, so that a form need not.
pub fn held(link: &Link) -> Vec<&'static str> {
    let character = zapwise_mechanics::character::params(link.game);
    let names = stats(link.game, link.tool).into_iter().map(|stat| stat.param.name);
    names.filter(|&name| character.iter().any(|param| param.name == name)).collect()
}

#[derive(PartialEq, Properties)]
pub struct StripProps {
    pub link: Rc<Link>,
    pub on_edit: Callback<Link>,
}

/// Shows the link's own values, and the saved ones that its tool does not read. An edit changes both.
#[component]
pub fn Strip(StripProps { link, on_edit }: &StripProps) -> Html {
    let problem = use_run().problem();
    let boxes = use_character(link.game);
    let stats = use_memo((link.game, link.tool), |&(game, tool)| stats(game, tool));
    let form = link.form();
    let sheet = boxes.shown.form();

    let text_of = |stat: &Stat| {
        let own = sheet.field(stat.param.name).and_then(|field| field.text.clone());
        let Some(field) = form.field(stat.param.name) else { return own };
        // A canonical link leaves out a default, which is then no unknown if it is the player's too.
        let is_default =
            |own: &String| matches!(&field.presence, Presence::Default(default) if default == own);
        field.text.clone().or(own.filter(is_default))
    };
    let fault_of = |stat: &Stat| {
        let faults = if stat.is_read { &form.faults } else { &sheet.faults };
        faults.iter().find(|fault| fault.param == stat.param.name)
    };
    let saved = boxes.saved.sheet().form().valid;
    let differs = |stat: &Stat| saved.get(stat.param.name).is_some_and(|own| text_of(stat) != Some(own));
    let offers_mine = stats.iter().any(|stat| stat.is_read && fault_of(stat).is_none() && differs(stat));

    let on_type = {
        let link = link.clone();
        let on_edit = on_edit.clone();
        let before = boxes.saved.clone();
        let type_in = boxes.type_in.clone();
        Callback::from(move |(name, text): (&'static str, String)| {
            let after = type_in.emit((name, text.clone()));
            let edited = before.restate(&link, name, &text, &after);
            if edited != *link {
                on_edit.emit(edited);
            }
        })
    };
    let use_mine = {
        let link = link.clone();
        let saved = boxes.saved.clone();
        on_edit.reform(move |_| saved.impose(&link))
    };
    html! {
        <section class="status" aria-label="Your character" onfocusin={&boxes.onfocusin}>
            <fieldset class="wrap" disabled={!LIVE}>
                for stat in stats.iter() {
                    <StatBox
                        key={stat.param.name}
                        game={link.game}
                        stat={*stat}
                        text={text_of(stat).unwrap_or_default()}
                        invalid={fault_of(stat).is_some()}
                        on_type={&on_type}
                    />
                }
                if let Some(count) = boxes.saved.wand_count() {
                    <a class="stat" href={in_game(link.game, "identify/")}>
                        <span class="stat-name">{ "Wands" }</span>{ " " }<b>{ count }</b>
                    </a>
                }
                <a class={classes!("stat", "last", problem.map(|_| "is-hurt"))} href={in_game(link.game, "run/")}>
                    <span class="stat-hint" aria-hidden="true">{ "Tap a value to change it, or open" }</span>
                    <span class="stat-run">{ if problem.is_some() { "My run (not saved)" } else { "My run" } }</span>
                    <Icon kind={IconKind::Pencil} />
                </a>
            </fieldset>
            // The answer names the faults of the link itself.
            for (stat, fault) in stats.iter().filter(|stat| !stat.is_read).filter_map(|stat| Some((stat, fault_of(stat)?))) {
                <p class="wrap status-note" role="alert">{ format!("{}: {}", stat.label, fault.problem) }</p>
            }
            if offers_mine {
                <p class="wrap status-note">
                    { "This link is not for your character. " }
                    <button type="button" onclick={use_mine}>{ "Use mine" }</button>
                </p>
            }
        </section>
    }
}
