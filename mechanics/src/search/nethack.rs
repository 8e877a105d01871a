//! NetHack's appearances, prices and messages.

use super::{EXACT, Search, message};
use crate::Link;
use crate::answer::format;
use crate::fill;
use crate::nethack::identify::{self, notebook, paste};
use crate::nethack::price::{Band, Customer};
use crate::nethack::spoiler::{self, Message};
use crate::nethack::{Version, Wand, appearance};

/// A message with more causes than this leads to one page that has them all.
const MOST_CAUSES: usize = 5;
/// Clues for the notebook rank above the pages that only explain a message.
const CLUES: usize = 90;

pub(super) fn clues(search: &mut Search) {
    search.find_looks(appearance::OPTIONS, "Work out which wand it is", "identify/?{}=seen");
    if let Some(price) = search.price() {
        return find_price(search, price);
    }
    if let Ok(pasted) = paste::read(search.text, &Link::new(search.game, &identify::TOOL))
        && !notebook::wand_names(&pasted.link).is_empty()
    {
        let target = ["identify/?", &pasted.link.query()].concat();
        search.add(CLUES, identify::TOOL.title, &pasted.understood.join("; "), &target);
    }
    find_messages(search);
}

fn find_price(search: &mut Search, price: i32) {
    let (version, before) = (Version::from(search.game), search.hits.len());
    for (clue, label) in [("quoted", "A shopkeeper asks {}"), ("offered", "A shopkeeper offers {}")] {
        let mut costs = Vec::new();
        for wand in Wand::ALL {
            for (band, terms) in Band::ALL.iter().flat_map(|band| (0..4).map(move |terms| (band, terms))) {
                let (dupe, worse) = (terms % 2 == 1, terms > 1);
                let customer = Customer { version, charisma: band.low, dupe, angry: false };
                let deal = if clue == "quoted" { Customer::quote } else { Customer::offer };
                if deal(customer, wand.cost(), worse) == price && !costs.contains(&wand.cost().to_string()) {
                    costs.push(wand.cost().to_string());
                }
            }
        }
        if !costs.is_empty() {
            let detail = fill!("Base price {}: work out which wand", format::list(&costs, "or"));
            let rank =
                usize::from(clue == "quoted" && (search.mentions("sell") || search.slug.contains("offer")));
            search.add(rank, &fill!(label, price), &detail, &fill!("identify/?unnamed={}:{}", clue, price));
        }
    }
    if search.hits.len() == before {
        search.add(EXACT, &fill!("No wand usually costs {}", price), "See the table of prices", "price/");
    }
}

/// A hit for each wand that can cause the message.
fn find_messages(search: &mut Search) {
    let mut causes: Vec<(usize, &Message)> = Vec::new();
    for message in spoiler::messages(search.game.into()) {
        let Some(score) = search.heard(&message.text) else { continue };
        match causes.iter_mut().find(|cause| cause.1.wand == message.wand) {
            Some(cause) if score < cause.0 => *cause = (score, message),
            Some(_) => {}
            None => causes.push((score, message)),
        }
    }
    for &(score, cause) in &causes {
        let detail = message::shown(&cause.text);
        let alike = causes.iter().filter(|other| other.1.text == cause.text).count();
        if search.mentions(cause.wand.slug()) || alike <= MOST_CAUSES {
            let label = fill!("Wand of {} ({})", cause.wand.name(), cause.target.choice().label());
            search.add(score, &label, &detail, &cause.page());
        } else {
            let label = fill!("{} wands ({})", alike, cause.target.choice().label());
            search.add(score + 20, &label, &detail, &fill!("targets/{}/", cause.target.slug()));
        }
    }
}
