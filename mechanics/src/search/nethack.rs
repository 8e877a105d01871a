//! NetHack's appearances, prices and messages.

use super::{EXACT, Search, message, names};
use crate::Link;
use crate::answer::{Text, format};
use crate::nethack::identify::{self, notebook, paste};
use crate::nethack::price::{Band, Customer};
use crate::nethack::spoiler::{self, Target};
use crate::nethack::{Wand, appearance};
use crate::{fill, pieces};

/// A message with more causes than this leads to one page that has them all.
const MOST_CAUSES: usize = 5;
/// Clues for the notebook rank above the pages that only explain a message.
const CLUES: usize = 90;
/// A wand with its target ranks below an exact name or fight.
const EFFECT: usize = 200;

pub(super) fn clues(search: &mut Search) {
    names::find_looks(search, appearance::OPTIONS, "Work out which wand it is", "identify/?{}=seen");
    if let Some(price) = search.price() {
        return find_price(search, price);
    }
    if let Ok(pasted) = paste::read(search.text, &Link::new(search.game, &identify::TOOL))
        && !notebook::wand_names(&pasted.link).is_empty()
    {
        let target = fill!("identify/?{}", pasted.link.query());
        search.add(CLUES, identify::TOOL.title.into(), &pasted.understood.join("; "), &target);
    }
    find_effects(search);
    find_messages(search);
}

/// `digging vs door`, `zap cold at a moat`: a wand, then a target that is no creature.
fn find_effects(search: &mut Search) {
    let Some(&last) = search.words.last().filter(|_| search.words.len() <= names::MOST_WORDS) else { return };
    for &target in &Target::ALL[Target::Engulfer as usize..] {
        let choice = target.choice();
        if choice.slug != last && pieces::position(choice.also, last).is_none() {
            continue;
        }
        for &wand in &Wand::of(search.game.into()) {
            if search.mentions(wand.slug()) {
                let label = fill!("Wand of {} ({})", wand.name(), choice.label());
                search.add(EFFECT, label, "What it does", &spoiler::page(wand, target));
            }
        }
    }
}

fn find_price(search: &mut Search, price: i32) {
    let selling = search.mentions("sell") || search.slug.contains("offer");
    let quoted = add_price(search, price, false, selling.into());
    if !add_price(search, price, true, EXACT) && !quoted {
        search.add(EXACT, fill!("No wand usually costs {}", price), "See the table of prices", "price/");
    }
}

/// Adds a hit if a shopkeeper can ask that for some wand, or can `offer` it. Returns whether so.
fn add_price(search: &mut Search, price: i32, offer: bool, score: usize) -> bool {
    let mut costs = Vec::new();
    for wand in Wand::ALL {
        for terms in 0..4 * Band::ALL.len() {
            let (charisma, dupe, worse) = (Band::ALL[terms / 4].low, terms & 1 != 0, terms & 2 != 0);
            let customer = Customer { version: search.game.into(), charisma, dupe, angry: false };
            let deal = if offer { Customer::offer } else { Customer::quote };
            if deal(customer, wand.cost(), worse) == price {
                let cost = wand.cost().into_string();
                if !costs.contains(&cost) {
                    costs.push(cost);
                }
            }
        }
    }
    if !costs.is_empty() {
        let (verb, clue) = if offer { ("offers", "offered") } else { ("asks", "quoted") };
        search.add(
            score,
            fill!("A shopkeeper {} {}", verb, price),
            &fill!("Base price {}: work out which wand", format::list(&costs, "or")),
            &fill!("identify/?unnamed={}:{}", clue, price),
        );
    }
    !costs.is_empty()
}

/// A hit for each wand that can cause the message.
pub(super) fn find_messages(search: &mut Search) {
    if search.slug.len() < message::FEWEST_LETTERS {
        return;
    }
    let messages = spoiler::messages(search.game.into());
    // For each wand, the best score, with its target and message.
    let mut best: [Option<(usize, Target, usize)>; Wand::ALL.len()] = [None; _];
    for (at, message) in messages.iter().enumerate() {
        if let Some(score) = search.heard(&message.text) {
            for &(wand, target) in &message.causes {
                let best = &mut best[wand as usize];
                // Of messages that fit as well, the one with fewer causes says more.
                let beats = |(known, known_target, other): (usize, Target, usize)| {
                    (score, target, message.causes.len())
                        < (known, known_target, messages[other].causes.len())
                };
                if best.is_none_or(beats) {
                    *best = Some((score, target, at));
                }
            }
        }
    }
    for &wand in Wand::ALL {
        let Some((score, target, at)) = best[wand as usize] else { continue };
        let alike = best.iter().filter(|other| other.is_some_and(|other| other.2 == at)).count();
        let (score, causes, page) = match alike <= MOST_CAUSES || search.mentions(wand.slug()) {
            true => (score, fill!("Wand of {}", wand.name()), spoiler::page(wand, target)),
            false => (score + 20, fill!("{} wands", alike), fill!("targets/{}/", target.slug())),
        };
        search.add(
            score,
            fill!("{} ({})", causes, target.choice().label()),
            &message::shown(&messages[at].text),
            &page,
        );
    }
}
