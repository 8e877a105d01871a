//! Wands and their charges as the game lists them: `g - a wand of fire (0:4)`.

use super::Wand;
use super::charges::{CANCELLED, RECHARGE_LIMIT};
use super::generation::Status;
use crate::answer::{Text, append};
use crate::link::{Fault, Kind, Link, Param, Question, read_number, spelling};
use crate::{Game, fill, pieces};

const MOST_CHARGES: i32 = 127;

pub const CHARGES: Param = Param::text("charges", "Charges", |text, _| read_charges(text))
    .implies(read_line)
    .help("A number, or the game's (1:3) for 3 charges after one recharge. A cancelled wand has -1.")
    .describes(&["wand"]);
pub static WANDS: Param =
    Param::new("wands", "Your identified wands", Kind::Entries(Wand::OPTIONS, read_wands))
        .help("Add charges if you know them, as in fire:4, or fire:used if it may be empty.");

/// Reads `3`, `1:3`, `(1:3)` or a whole inventory line.
fn read_charges(text: &str) -> Result<String, Fault> {
    let mut counts = text.trim_start_matches('(').trim_end_matches(')');
    for part in &pieces::split(text, '(')[1..] {
        if part.contains(':') {
            counts = pieces::cut(part, ')').0;
            break;
        }
    }
    let (recharged, charges) = counts.split_once(':').unwrap_or(("0", counts));
    let recharged = read_number(recharged, 0, RECHARGE_LIMIT)?;
    let charges = read_number(charges, CANCELLED, MOST_CHARGES)?;
    Ok(if counts.contains(':') { fill!("{}:{}", recharged, charges) } else { charges.into_string() })
}

/// The type of wand that an inventory line names, and whether it is blessed or cursed.
fn read_line(text: &str) -> Vec<(&'static str, String)> {
    let text = text.to_lowercase();
    let Some((before, after)) = text.split_once("wand of ") else { return Vec::new() };
    // What a player calls or names an unknown wand is only a guess.
    if before.contains(" called ") || before.contains(" named ") {
        return Vec::new();
    }
    let name = after.split('(').next().and_then(|name| name.split(" named ").next()).unwrap_or(after);
    let status = before.split_whitespace().find(|word| pieces::position(Status::WORDS, word).is_some());
    let mut inputs = vec![("wand", name.trim().to_owned())];
    inputs.extend(status.map(|status| ("wand-status", status.into())));
    inputs
}

/// The first `(1:3)` or `1:3` among the words of a text, without its brackets.
pub fn find_counts(text: &str) -> Option<&str> {
    let is_number = |text: &str| text.parse::<i32>().is_ok();
    text.split(|letter: char| !letter.is_ascii_digit() && !matches!(letter, ':' | '-'))
        .find(|word| word.split_once(':').is_some_and(|(left, right)| is_number(left) && is_number(right)))
}

/// The recharges, if a [`CHARGES`] input gives them, and the charges.
pub fn counts(question: &Question, param: &Param) -> (Option<i32>, i32) {
    let text = question.text(param);
    let (recharged, charges) = text.split_once(':').unwrap_or(("", text));
    (recharged.parse().ok(), charges.parse().unwrap_or(0))
}

/// Whether a text starts like an inventory line: `f - a …`, or `f) a …` in the curses interface.
fn starts_line(text: &str, after_space: bool) -> bool {
    let Some(rest) = text.strip_prefix(|letter: char| letter.is_ascii_alphabetic()) else { return false };
    let item = rest.strip_prefix(" - ").or(rest.strip_prefix(") ").filter(|_| after_space));
    item.is_some_and(|item| {
        item.starts_with(|letter: char| letter.is_ascii_digit())
            || ["a ", "an ", "the "].iter().any(|article| item.starts_with(article))
    })
}

/// The items of a pasted inventory, though a text box may have turned its line ends into spaces or
/// dropped them.
pub fn lines(text: &str) -> Vec<&str> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for (at, letter) in text.char_indices() {
        if matches!(letter, '\n' | '\r') || starts_line(&text[at..], text[..at].ends_with(' ')) {
            lines.push(text[start..at].trim());
            start = at;
        }
    }
    lines.push(text[start..].trim());
    lines.retain(|line| !matches!(*line, "" | "Wands" | "(end)"));
    lines
}

/// Reads one entry of [`WANDS`], which may hold several inventory lines.
fn read_wands(text: &str, game: Game) -> Result<String, Fault> {
    let mut wands = String::new();
    for line in lines(text) {
        // The comma of "(unpaid, 175 zorkmids)" has cut the price off its wand.
        let price = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
        if price.trim_end_matches('.') == " zorkmids)" {
            continue;
        }
        if starts_line(line, true) && !line.contains("wand of ") {
            let template = "{} is no identified wand; a wand known only by its look goes in the notebook";
            return Err(Fault::says(fill!(template, Fault::quote(line))));
        }
        append(&mut wands, ",", read_wand(line, game)?);
    }
    Ok(wands)
}

/// Reads `fire`, `fire:4`, `fire:used` or an inventory line.
fn read_wand(text: &str, game: Game) -> Result<String, Fault> {
    let text = text.split_once("wand of ").map_or(text, |(_, rest)| rest);
    let (name, counts) = pieces::cut(text, if text.contains('(') { '(' } else { ':' });
    let wand = Wand::OPTIONS.read(game, name.split(" named ").next().unwrap_or(name))?.slug;
    let (counts, rest) = pieces::cut(counts, ')');
    if rest.contains("wand") {
        return Err(Fault::says(fill!(
            "{} holds several wands; put commas between them",
            Fault::quote(text)
        )));
    }
    let remark = ["unpaid", "weapon", "wielded", "alternate", "in quiver", "at the ready"];
    let counts = if remark.iter().any(|remark| counts.starts_with(remark)) { "" } else { counts };
    let count = counts.split_once(':').map_or(counts, |(_, charges)| charges).trim();
    match read_number(count, CANCELLED, MOST_CHARGES) {
        Ok(count) => Ok(fill!("{}:{}", wand, count)),
        Err(_) if count.is_empty() => Ok(wand.into()),
        Err(_) if spelling::slug(count) == "used" => Ok(fill!("{}:used", wand)),
        Err(fault) => Err(Fault::says(fill!("charges: {}", &fault.message))),
    }
}

/// Adds to a link's [`WANDS`] each inventory line of a text that shows a wand's type. They replace
/// the link's wands of those types, but a type's only line does not if it shows no charges.
pub fn carry(text: &str, link: &mut Link) {
    let items = text.lines().filter_map(|line| line.split_once(" - ")).map(|(_, item)| item);
    let wands = items.filter(|item| item.contains("wand of "));
    let pasted: Vec<String> = wands.filter_map(|item| read_wand(item, link.game).ok()).collect();
    let (before, mut added) = (link.get(WANDS.name), String::new());
    let mut kept = pieces::split(&before, ',');
    for entry in &pasted {
        let same_type = |other: &str| pieces::cut(other, ':').0 == pieces::cut(entry, ':').0;
        let alone = pasted.iter().filter(|other| same_type(other)).count() == 1;
        if alone && !entry.contains(':') && kept.iter().any(|old| same_type(old)) {
            continue;
        }
        kept.retain(|old| !same_type(old));
        append(&mut added, ",", entry);
    }
    let mut wands = kept.join(",");
    append(&mut wands, ",", added);
    link.set(WANDS.name, &wands);
}
