//! Lists of objects: the inventory in all its forms, and the menus of what lies elsewhere (`invent.c`).

use super::lines::{self, Footer, Line};
use crate::nethack::item_name::{self, ItemName, Use};
use enumset::{EnumSet, EnumSetType};
use std::mem;
use strum::EnumString;
use zapwise_rules::nethack::items::Class;

/// The titles of menus whose letters are not the inventory's, or that have none.
const ELSEWHERE: [&str; 9] = [
    "Pick up what?",
    "Take out what?",
    "Pay for which items?",
    "Things that are here:",
    "Things that you feel here:",
    "hings that are buried here:",
    "Fine goods for sale:",
    "Contents of ",
    "already used up:",
];
/// An item has a word within so many bytes.
const LEAD: usize = 24;
/// What follows the inventory in a dumplog.
const AFTER_DUMP: [&str; 3] = ["Contents of ", "'s attributes:", "Final Attributes:"];

/// A heading of the inventory.
#[derive(Debug, EnumSetType, EnumString)]
pub enum Section {
    Coins,
    #[strum(serialize = "Amulets", serialize = "Amulet")]
    Amulets,
    Weapons,
    Armor,
    Comestibles,
    Scrolls,
    Spellbooks,
    Potions,
    Rings,
    Wands,
    Tools,
    #[strum(serialize = "Gems", serialize = "Gems/Stones")]
    Gems,
    #[strum(
        serialize = "Boulders/Statues",
        serialize = "Statues",
        serialize = "Iron balls",
        serialize = "Chains"
    )]
    Heavy,
}

impl From<Class> for Section {
    fn from(class: Class) -> Self {
        match class {
            Class::Potion => Self::Potions,
            Class::Scroll => Self::Scrolls,
            Class::Spellbook => Self::Spellbooks,
            Class::Ring => Self::Rings,
            Class::Wand => Self::Wands,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Item<'a> {
    pub letter: Option<char>,
    pub name: ItemName<'a>,
    /// A price that stands beside it, as on a bill.
    pub owed: Option<i32>,
    /// Its window may have cut it short.
    pub cut: bool,
    /// The heading that it stands under.
    pub section: Option<Section>,
}

/// Some or all of what the hero carries.
#[derive(Debug, Default)]
pub struct Inventory<'a> {
    pub items: Vec<Item<'a>>,
    /// The sections whose heading is shown, with items under it.
    pub started: EnumSet<Section>,
    /// Those that are shown to their end.
    pub complete: EnumSet<Section>,
    /// It is all that the hero carries.
    pub whole: bool,
    /// It is from a menu of several pages.
    pub is_paged: bool,
    /// It is a message, which may be older than what is known.
    pub is_message: bool,
}

impl Inventory<'_> {
    /// Whether it is more than lines that only look like items.
    pub fn says_anything(&self) -> bool {
        !self.started.is_empty() || self.items.iter().any(|item| item.name.used().is_some())
    }

    /// Whether all that the hero has of a section is here.
    pub fn has_all(&self, section: Section) -> bool {
        self.whole || self.complete.contains(section)
    }
}

/// A part of a line, or a list that has ended.
pub enum Entry<'a> {
    Text(&'a str),
    Inventory(Inventory<'a>),
    /// It is on the floor, in a bag or on a bill.
    Elsewhere(Item<'a>),
}

/// Gathers the lines of a list.
#[derive(Default)]
pub struct Listing<'a> {
    inventory: Inventory<'a>,
    section: Option<Section>,
    /// The window of its title or its last item.
    edge: Option<usize>,
    /// The number of the last page that has ended.
    page: u32,
    lacks_a_page: bool,
    /// The section that the last page ended in.
    unended: Option<Section>,
    /// Those that a missing page may go on with.
    interrupted: EnumSet<Section>,
    /// It lists only what is unpaid.
    is_bill: bool,
    is_elsewhere: bool,
}

impl<'a> Listing<'a> {
    pub fn read(&mut self, line: &'a Line<'_>) -> Vec<Entry<'a>> {
        let mut entries = Vec::new();
        let footer = lines::footer(&line.text);
        let mut rest = &line.text[..footer.map_or(line.text.len(), |(_, at)| at)];
        let is_blank_in_window = line.edge.is_some() && line.edge == self.edge && line.text.trim().is_empty();
        let is_in_next_window = self.is_elsewhere && self.edge.is_some() && line.edge > self.edge;
        if is_blank_in_window || (rest.contains(':') && AFTER_DUMP.iter().any(|title| rest.contains(title))) {
            entries.extend(self.close());
        }
        if rest.contains([':', '?']) && ELSEWHERE.iter().any(|title| rest.contains(title)) {
            entries.extend(self.finish());
            self.is_elsewhere = true;
            self.edge = line.edge;
        } else if is_in_next_window || rest.contains("Message History") || rest.contains("Inventory") {
            entries.extend(self.finish());
        }
        while let Some(found) = self.find_item(rest) {
            entries.push(Entry::Text(&rest[..found.start]));
            rest = found.after;
            let cut = line.is_cut() && rest.is_empty();
            self.add(Item { cut, section: self.section, ..found.item }, found.is_sentence, &mut entries);
            self.edge = line.edge;
        }
        match heading(rest) {
            Some((section, is_bill)) => self.start(section, is_bill, &mut entries),
            None => entries.push(Entry::Text(rest)),
        }
        match footer {
            Some((Footer::Page { number, of }, _)) => {
                if number != self.page + 1 {
                    self.lacks_a_page = true;
                    self.interrupted.extend(self.unended);
                }
                (self.page, self.unended) = (number, self.section);
                self.inventory.is_paged |= of > 1;
                entries.extend((number >= of).then(|| self.close()).flatten());
            }
            Some((Footer::More, _)) => entries.extend(self.finish()),
            None => {}
        }
        entries
    }

    /// Ends a list that may go on beyond the text.
    pub fn finish(&mut self) -> Option<Entry<'a>> {
        let Self { mut inventory, is_bill, interrupted, .. } = mem::take(self);
        let unread = inventory.items.iter().filter(|item| item.cut && !is_legible(item));
        inventory.complete -= interrupted | unread.filter_map(|item| item.section).collect::<EnumSet<_>>();
        inventory.whole &= inventory.complete == inventory.started;
        if is_bill {
            inventory = Inventory { items: inventory.items, ..Inventory::default() };
        }
        (!inventory.items.is_empty()).then_some(Entry::Inventory(inventory))
    }

    /// Ends a list that is shown to its end.
    fn close(&mut self) -> Option<Entry<'a>> {
        self.end_section();
        // A prompt's `?` lists a few classes, and never armour among others.
        let Inventory { started, ref items, .. } = self.inventory;
        let wears_armour =
            items.iter().any(|item| item.name.used() == Some(Use::Worn) && item.name.enchantment.is_some());
        let has_wand = items.iter().any(|item| item.name.class() == Some(Class::Wand));
        let is_unsorted = started.is_empty() && self.page > 0 && wears_armour && has_wand;
        let has_every_class =
            started.contains(Section::Armor) && started.len() > 1 && items[0].section.is_some();
        self.inventory.whole = !self.lacks_a_page && (has_every_class || is_unsorted);
        self.finish()
    }

    fn end_section(&mut self) {
        self.inventory.complete |= self.inventory.started & self.section.into_iter().collect::<EnumSet<_>>();
    }

    fn start(&mut self, section: Section, is_bill: bool, entries: &mut Vec<Entry<'a>>) {
        if self.inventory.started.contains(section) {
            entries.extend(self.finish());
        }
        self.end_section();
        self.section = Some(section);
        self.is_bill |= is_bill;
    }

    fn add(&mut self, item: Item<'a>, is_sentence: bool, entries: &mut Vec<Entry<'a>>) {
        let is_for_sale =
            item.name.brackets().any(|(remark, _)| remark.starts_with("for sale") || remark == "no charge");
        if is_sentence && item.letter.is_some() {
            entries.extend(self.finish());
            let items = vec![Item { section: None, ..item }];
            entries.push(Entry::Inventory(Inventory { items, is_message: true, ..Inventory::default() }));
        } else if self.is_elsewhere || is_for_sale {
            entries.push(Entry::Elsewhere(Item { letter: None, ..item }));
        } else {
            self.is_bill |= item.owed.is_some();
            self.inventory.started.extend(self.section);
            self.inventory.items.push(item);
        }
    }

    /// The first item of a text. The map may show beside it.
    fn find_item(&self, text: &'a str) -> Option<Found<'a>> {
        let bytes = text.as_bytes();
        let may_start = |&at: &usize| {
            // `x` is a frame, where DEC characters were copied as letters.
            let follows_gap = at == 0 || matches!(bytes[at - 1], b' ' | b'|' | b'`' | b'"' | b'x');
            follows_gap && (bytes[at].is_ascii_alphanumeric() || bytes[at] == b'$')
        };
        (0..bytes.len()).filter(may_start).find_map(|start| {
            let (letter, name) = match item_name::lettered(&text[start..]) {
                Some((letter, name)) => (Some(letter), name),
                None if self.is_elsewhere
                    && item_name::is_counted(&text[start..])
                    && !lines::has_word(&text[..start]) =>
                {
                    (None, &text[start..])
                }
                None => return None,
            };
            // A side panel drops the article.
            let in_panel = (self.section.is_some() && lines::has_word(name.get(..LEAD).unwrap_or(name)))
                || name.starts_with('+')
                || is_wand_or_blessed(name);
            (item_name::is_counted(name) || in_panel).then(|| Found::new(start, letter, name))
        })
    }
}

/// An item within a line.
struct Found<'a> {
    start: usize,
    item: Item<'a>,
    /// It ends with a full stop, as a message does.
    is_sentence: bool,
    after: &'a str,
}

impl<'a> Found<'a> {
    fn new(start: usize, letter: Option<char>, text: &'a str) -> Self {
        let ends_at = |(at, _): &(usize, &str)| {
            let next = &text[at + 1..];
            let is_named = || text[..*at].contains(" named ") || text[..*at].contains(" called ");
            next.starts_with(' ')
                || (text[..*at].ends_with('.') && (item_name::lettered(next).is_some() || !is_named()))
        };
        let (name, after) =
            text.split_at(text.match_indices(' ').find(ends_at).map_or(text.len(), |(at, _)| at));
        let name = name.trim_end_matches(['`', '"', '|', ' ']);
        let is_sentence = name.ends_with('.');
        let name = name.trim_end_matches('.').trim_end_matches(", no charge");
        let (name, owed) = split_price(name, after);
        let item = Item { letter, name: ItemName::parse(name), owed, cut: false, section: None };
        Self { start, item, is_sentence, after }
    }
}

/// A name, and the price beside it: `233 Zm, an oak wand`, or `an oak wand   233 zorkmids`.
fn split_price<'a>(name: &'a str, after: &str) -> (&'a str, Option<i32>) {
    if let Some((price, name)) = name.split_once(" Zm, ") {
        return (name, price.parse().ok());
    }
    if let Some((name, price)) = name.strip_suffix(" zorkmids").and_then(|name| name.rsplit_once(' ')) {
        return (name.trim_end_matches(','), price.parse().ok());
    }
    let beside = after.trim_start().split_once(' ').filter(|(_, unit)| unit.starts_with("zorkmid"));
    (name, beside.and_then(|(price, _)| price.parse().ok()))
}

fn is_wand_or_blessed(name: &str) -> bool {
    name.split(' ').take(2).any(|word| matches!(word, "wand" | "blessed" | "uncursed" | "cursed"))
}

/// Whether what was cut off an item cannot matter: its use is shown, or only its class counts.
fn is_legible(item: &Item<'_>) -> bool {
    let only_counts = !matches!(
        item.section,
        Some(Section::Amulets | Section::Weapons | Section::Armor | Section::Rings | Section::Wands)
    );
    only_counts || item.name.remarks.len() > 1 || item.name.kind.ends_with(" wand")
}

/// The heading that a line has, and whether it is a bill's. The map may show beside it.
fn heading(text: &str) -> Option<(Section, bool)> {
    text.split("  ").map(str::trim).find_map(|part| {
        let (before, last) = part.rsplit_once([' ', '|']).unwrap_or(("", part));
        let section = part.parse().or_else(|_| last.parse()).ok()?;
        let is_bill = before.ends_with("Unpaid");
        (is_bill || section == Section::Heavy || !lines::has_word(before)).then_some((section, is_bill))
    })
}
