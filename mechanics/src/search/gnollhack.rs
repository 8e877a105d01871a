//! GnollHack's messages.

use super::Search;

pub(super) fn clues(search: &mut Search) {
    crate::gnollhack::messages(&mut |message, title, target| {
        if let Some(score) = search.heard(message) {
            let shown = message.replace("{!}", "!");
            let fixed: Vec<&str> = shown.split(['{', '}']).step_by(2).collect();
            search.add(score, title, &fixed.join("…"), target);
        }
    });
}
