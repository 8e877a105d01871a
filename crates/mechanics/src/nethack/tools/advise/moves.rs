//! An action as the player meets it: its name, its icon and the keys that make it.

use super::pack::{KnownAs, Listed};
use crate::answer::{Icon, Item, Keystroke, RankedAction, markup};
use crate::board::direction_name;
use crate::nethack::escape::{params, words};
use crate::nethack::fight::params::WeaponName;
use crate::nethack::inventory::{Carried, Charges};
use crate::nethack::params::element;
use crate::param::{Choose, Element, Target};
use crate::text::format::{self, capital};
use zapwise_rules::nethack::advice::{Action, Guess};
use zapwise_rules::nethack::escape::Way;
use zapwise_rules::nethack::identify::WandId;
use zapwise_rules::nethack::{Aim, Wand};
use zapwise_rules::{Direction, Glyph};

/// The most types named for an unidentified wand.
const NAMED: usize = 3;

#[derive(Clone, Copy)]
pub struct Move<'a> {
    pub action: Action,
    pub wand: Option<&'a Listed>,
    /// On a board, the way to aim it.
    pub direction: Option<Direction>,
}

impl<'a> Move<'a> {
    /// `towards` is kept if the action takes a direction.
    pub fn new(action: Action, pack: &'a [Listed], towards: Option<Direction>) -> Self {
        let wand = action.wand().map(|place| &pack[place]);
        let is_aimed = match action {
            Action::Zap(place) => pack[place].all_guesses().any(|guess| guess.wand.aim() != Aim::None),
            Action::Escape(way, _) => way == Way::TeleportMonster,
            Action::Melee | Action::Cast(..) => true,
        };
        Self { action, wand, direction: towards.filter(|_| is_aimed) }
    }

    /// Whether a wand that it may be, or that its spell acts like, passes a test.
    pub fn may_be(self, test: impl Fn(Wand) -> bool) -> bool {
        match self.action {
            Action::Zap(_) => {
                self.wand.into_iter().flat_map(Listed::all_guesses).any(|guess| test(guess.wand))
            }
            Action::Cast(spell, _) => spell.acts_like().is_some_and(test),
            Action::Melee | Action::Escape(..) => false,
        }
    }

    /// Its wand's type, if only one is possible.
    pub fn known_wand(self) -> Option<Wand> {
        Some(self.wand?.settled()?.wand)
    }

    /// Whether it takes a wand that may be of several types.
    pub fn is_guesswork(self) -> bool {
        self.wand.is_some() && self.known_wand().is_none()
    }

    /// Whether both zap, the same way, unidentified wands that nothing tells apart.
    pub fn is_like(self, other: Move) -> bool {
        let alike = self.wand.zip(other.wand).is_some_and(|(ours, theirs)| ours.is_like(theirs));
        alike && self.is_guesswork() && self.direction == other.direction
    }

    /// What it zaps or casts at the monster, if that is known.
    pub fn weapon_name(self) -> Option<WeaponName> {
        match self.action {
            Action::Cast(spell, _) => Some(WeaponName::Spell(spell)),
            Action::Zap(_) => self.known_wand().map(WeaponName::Wand),
            Action::Melee | Action::Escape(..) => None,
        }
    }

    pub fn element(self) -> Element {
        match self.action {
            Action::Cast(spell, _) => WeaponName::Spell(spell).element(),
            _ => self.known_wand().map_or(Element::Plain, element),
        }
    }

    /// Its name in a few words, with its wand or spell in colour: "Zap fire".
    pub fn decision(self) -> String {
        self.name(|name| markup::tinted(name, self.element()), words::decision)
    }

    /// Its whole name, unmarked: "Burn Elbereth with fire".
    pub fn title(self) -> String {
        self.name(|name| name, words::title)
    }

    /// The same within a sentence.
    pub fn phrase(self) -> String {
        let mut title = self.title();
        title[..1].make_ascii_lowercase();
        title
    }

    fn name(self, dress: impl Fn(String) -> String, way_name: fn(Way) -> String) -> String {
        match self.action {
            Action::Melee => "Stand and fight".into(),
            Action::Zap(_) => format!("Zap {}", dress(self.wand.map(Listed::called).unwrap_or_default())),
            Action::Cast(spell, _) => format!("Cast {}", dress(spell.to_string())),
            Action::Escape(way, _) => way_name(way),
        }
    }

    /// A row that leads to `target`, with the move's name, charges and icon.
    pub fn row(self, target: Target) -> Item {
        let known_as = self.wand.map(|wand| wand.known_as);
        let icon = match (self.action, known_as) {
            (Action::Melee, _) => Icon::Symbol(')', Element::Plain),
            (Action::Cast(..), _) => Icon::Symbol('+', self.element()),
            (Action::Escape(way, _), _) => words::icon(way),
            (Action::Zap(_), Some(KnownAs::Look(WandId { look: Some(look), .. }))) => {
                Icon::Glyph(Glyph::new('/', look.colour()))
            }
            (Action::Zap(_), _) => Icon::Symbol('/', self.element()),
        };
        let charges = match known_as {
            Some(KnownAs::Type(Carried { charges: Charges::Exactly(count), .. })) => format!(" ({count})"),
            Some(KnownAs::Type(Carried { charges: Charges::Used | Charges::Spent(_), .. })) => {
                " (used)".into()
            }
            _ => String::new(),
        };
        let title = format!("{}{charges}", self.title());
        Item { icon: Some(icon), title: title.into(), target: Some(target), ..Item::default() }
    }

    /// The first sentences of its row: the way to aim it, what its wand may be, and any curse.
    pub fn preamble(self) -> impl Iterator<Item = String> {
        let aim =
            self.direction.filter(|_| self.action != Action::Melee).map(|aim| capital(direction_name(aim)));
        let look = self.wand.filter(|wand| matches!(wand.known_as, KnownAs::Look(_)));
        let types = look.map(|wand| match self.action {
            Action::Escape(..) => format!("With {}", wand.called()),
            _ => capital(some_types(&wand.odds.guesses, |guess| guess.wand.to_string())),
        });
        let curse = self.wand.filter(|wand| wand.odds.cursed).map(|_| "Cursed: it may explode".into());
        [aim, types, curse].into_iter().flatten().map(|words| format!("{words}."))
    }

    pub fn keys(self) -> Vec<Keystroke> {
        let key = |key: char| Keystroke::Key(key.into());
        let words = |words: &str| Keystroke::Words(words.into());
        let wand = self.wand.map_or(key('-'), |wand| wand.letter.map_or_else(|| words("the wand"), key));
        let aim = match self.direction {
            Some(direction) => {
                let (letter, digit) = direction_keys(direction);
                vec![key(letter), words(&format!("({}; {digit} on a number pad)", direction_name(direction)))]
            }
            None => vec![Keystroke::Key("direction".into())],
        };
        match self.action {
            Action::Melee => [vec![key('F')], aim].concat(),
            Action::Cast(..) => [vec![key('Z'), words("the spell")], aim].concat(),
            Action::Zap(_) | Action::Escape(Way::TeleportMonster, _) => [vec![key('z'), wand], aim].concat(),
            Action::Escape(Way::Dig, _) => vec![key('z'), wand, key('>')],
            Action::Escape(Way::TeleportSelf, _) => vec![key('z'), wand, key('.')],
            Action::Escape(Way::Elbereth(_), _) => {
                let named = |key: &str| Keystroke::Key(key.into());
                vec![key('E'), wand, named("Space"), words("at each --More--, then Elbereth"), named("Enter")]
            }
        }
    }

    /// The move as data.
    pub fn ranked(self, target: Target, danger: f64) -> RankedAction {
        let (action, spell) = match self.action {
            Action::Melee => ("melee", None),
            Action::Zap(_) => ("zap", None),
            Action::Cast(spell, _) => ("cast", Some(spell.slug().into())),
            Action::Escape(way, _) => (params::Action::of(way).into(), None),
        };
        RankedAction {
            action: action.into(),
            wand: self.wand.map(|wand| wand.name.clone()),
            spell,
            direction: self.direction.map(|direction| direction.choice().slug.into()),
            target,
            link: None,
            danger,
        }
    }
}

/// Its key without and with `number_pad`. In a terminal an arrow key is read as Escape, which wastes the charge.
fn direction_keys(direction: Direction) -> (char, char) {
    match direction {
        Direction::N => ('k', '8'),
        Direction::NE => ('u', '9'),
        Direction::E => ('l', '6'),
        Direction::SE => ('n', '3'),
        Direction::S => ('j', '2'),
        Direction::SW => ('b', '1'),
        Direction::W => ('h', '4'),
        Direction::NW => ('y', '7'),
    }
}

/// "sleep or death"; "fire, cold, sleep or another".
pub fn some_types(guesses: &[Guess], name: impl Fn(&Guess) -> String) -> String {
    let more = (guesses.len() > NAMED).then(|| "another".into());
    format::list(guesses.iter().take(NAMED).map(name).chain(more), "or")
}
