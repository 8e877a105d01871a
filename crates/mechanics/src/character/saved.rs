use super::implied::{self, DUPE};
use super::{notebook, room, sheet};
use crate::link::{Link, Tool, sift};
use crate::nethack::params::{HERO_HP, MAX_HP};
use crate::nethack::tools::advise;
use crate::nethack::{equipment, identify};
use crate::{Fault, Game};

/// What is remembered of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub game: Game,
    /// A query string of the game's [`params`](super::params).
    pub character: String,
    /// The query string of the game's wand notebook.
    pub notebook: String,
    /// The query string of the room that was last pasted: its board, monsters and direction.
    pub room: String,
}

impl Saved {
    pub fn new(game: Game, character: &str, notebook: &str) -> Self {
        Self { game, character: character.into(), notebook: notebook.into(), room: String::new() }
    }

    /// A run of which nothing is remembered.
    pub fn blank(game: Game) -> Self {
        Self::new(game, "", "")
    }

    /// Whether nothing is remembered.
    pub fn is_blank(&self) -> bool {
        *self == Self::blank(self.game)
    }

    /// The character as a link, to be edited and checked.
    pub fn sheet(&self) -> Link {
        sheet::link(self.game, &self.character)
    }

    /// The same with one input of the character set, or removed if `value` is empty. What follows from
    /// its equipment changes with it.
    pub fn with_input(&self, name: &str, value: &str) -> Self {
        let before = self.sheet();
        let mut sheet = before.clone();
        sheet.set(name, value);
        // A half-typed value says nothing yet.
        let sheet = if sheet.form().faults.is_empty() { equipment::follow(&before, sheet) } else { sheet };
        Self { character: sheet.canonical().query(), ..self.clone() }
    }

    /// A link with the character filled in where the link is silent, with the notebook if it is
    /// a link to that or one for advice that lists no wands, and with the room if it needs one. If there
    /// is anything to fill in, a bare link takes its subjects from the tool's example.
    pub fn fill(&self, link: &Link) -> Link {
        let filled = self.fill_inputs(link);
        let nothing_known = self.character.is_empty() && filled.inputs.is_empty();
        self.with_skill(if link.inputs.is_empty() && !nothing_known {
            with_subjects(&filled)
        } else {
            filled
        })
    }

    /// A link with the character, and nothing else, filled in where it is silent.
    pub fn fill_character(&self, link: &Link) -> Link {
        self.with_skill(where_silent(link, self.taken_by(link.tool).inputs))
    }

    /// Another tool, opened from a link's page with what the two share.
    pub fn turn_to(&self, tool: &'static Tool, from: &Link) -> Link {
        let mut passed = from.pass_to(tool);
        // A look is no parameter, so it would be left behind while the identified wands went on.
        if notebook::is_taken_by(tool) && notebook::lists_wands(from) {
            passed = notebook::with_wands_of(&passed, from);
        }
        // The notebook opens as it was saved, whatever was being asked.
        if passed.inputs.is_empty() || *tool == identify::TOOL || from.is_example() {
            return self.fill(&Link::new(self.game, tool));
        }
        let mut filled = self.fill_inputs(&passed);
        for implied in implied::by_armour(from).filter(|implied| implied.fits(&passed)) {
            implied.add_to(&mut filled);
        }
        self.with_skill(with_subjects(&filled))
    }

    /// A link with the whole character in place of its own.
    pub fn impose(&self, link: &Link) -> Link {
        let mut link = self.in_place_of_example(link);
        for list in super::params(self.game).iter().filter(|param| param.syntax.has_items()) {
            link.remove(list.name);
        }
        for (name, value) in self.taken_by(link.tool).inputs {
            link.set(&name, &value);
        }
        self.with_skill(link)
    }

    /// A link after one input of the character was typed, which turned this run into `after`. What
    /// follows from the role, race and level changes with it.
    pub fn restate(&self, link: &Link, name: &str, text: &str, after: &Self) -> Link {
        let mut edited = link.clone();
        if link.tool.param(name).is_some() {
            edited.edit(name, text);
        }
        let old = implied::by(&self.sheet_under(link));
        let new = implied::by(&after.sheet_under(&edited));
        for &lost in old.iter().filter(|implied| !new.contains(implied) && implied.fits(link)) {
            if lost == DUPE && notebook::wand_count(&edited) > 0 {
                edited = notebook::pin_prices(&edited);
            }
            lost.remove_from(&mut edited);
        }
        for gained in new.iter().filter(|implied| !old.contains(implied) && implied.fits(link)) {
            gained.add_to(&mut edited);
        }
        edited
    }

    /// The player's own notebook, if the game has one.
    pub fn notebook_link(&self) -> Option<Link> {
        notebook::tool(self.game).map(|tool| self.fill(&Link::new(self.game, tool)))
    }

    /// The room that was last pasted, with the character in it.
    pub fn room_link(&self) -> Option<Link> {
        room::tool(self.game)
            .filter(|_| !self.room.is_empty())
            .map(|tool| self.fill(&Link::new(self.game, tool)))
    }

    /// The advice for a fight, with the character and the notebook's wands. `fight` is a query: a monster
    /// or a room.
    pub fn advice_link(&self, fight: &str) -> Option<Link> {
        let mut link = self.game.nethack().map(|_| Link::new(self.game, &advise::TOOL).with(fight))?;
        // The advice chooses the direction itself.
        link.inputs.retain(|(name, _)| advise::TOOL.param(name).is_some());
        Some(self.fill(&link))
    }

    /// The notebook exactly as it is saved, if the game has one.
    pub fn notes(&self) -> Option<Link> {
        Some(Link::new(self.game, notebook::tool(self.game)?).with(&self.notebook))
    }

    /// Whether a link shows the player's own notebook.
    pub fn owns(&self, link: &Link) -> bool {
        // Reading a long notebook is slow, and most that are not the player's show it at a glance.
        let may_be_same = || !self.notebook.is_empty() || notebook::wand_count(link) == 0;
        let in_any_spelling = || {
            let shown = Some(link.clone().canonical());
            shown == self.notes().map(Link::canonical) || shown == self.notebook_link()
        };
        *link.tool == identify::TOOL && (link.query() == self.notebook || may_be_same() && in_any_spelling())
    }

    /// How many wands the notebook has, if the game has one.
    pub fn wand_count(&self) -> Option<usize> {
        self.notes().map(|notes| notebook::wand_count(&notes))
    }

    /// Checks a run that comes from a file.
    pub fn check(&self) -> Result<(), Fault> {
        self.sheet().question()?;
        let parts = [
            ("notebook", &self.notebook, self.notes()),
            ("room", &self.room, room::checkable(self.game, &self.room)),
        ];
        for (name, _, link) in parts.into_iter().filter(|(_, query, _)| !query.is_empty()) {
            link.ok_or_else(|| Fault::invalid(format!("{} has none", self.game.name())).about(name))?
                .question()?;
        }
        Ok(())
    }

    /// A link without what its tool's example lent it. The notebook's wands replace the example's.
    pub(super) fn in_place_of_example(&self, link: &Link) -> Link {
        let mut own = link.clone();
        if !link.is_example() {
            return own;
        }
        own.drop_example();
        if notebook::is_taken_by(link.tool) { self.fill(&own) } else { own }
    }

    fn with_skill(&self, link: Link) -> Link {
        implied::with_skill(&link, &self.sheet()).unwrap_or(link)
    }

    fn fill_inputs(&self, link: &Link) -> Link {
        let mine = self.taken_by(link.tool);
        let saved = || notebook::saved(&self.sheet().form().valid, &self.notebook);
        if *link.tool == identify::TOOL
            && let Some(saved) = saved()
        {
            return notebook::joined(link, saved, &mine).canonical();
        }
        if !self.room.is_empty()
            && room::is_lacking(link)
            && let Some(notes) = self.notes()
        {
            return where_silent(&room::armed(room::replaced(link, &self.room), &notes), mine.inputs);
        }
        let wanted = !self.notebook.is_empty() && notebook::lacks_wands(link);
        let wands = wanted.then(saved).flatten().map(|saved| notebook::pin_prices(&saved).inputs);
        where_silent(link, wands.into_iter().flatten().chain(mine.inputs))
    }

    /// What a tool takes of the character and of what follows from it. Of a list, it takes the items
    /// that it knows.
    pub fn taken_by(&self, tool: &'static Tool) -> Link {
        let mut sheet = self.sheet().form().valid;
        let number = |name: &str| sheet.get(name)?.parse::<i32>().ok();
        // Hit points that have been typed past the maximum show it to be out of date.
        if number(HERO_HP.name).zip(number(MAX_HP.name)).is_some_and(|(hp, max)| hp > max) {
            sheet.remove(MAX_HP.name);
        }
        for implied in implied::by(&sheet) {
            implied.add_to(&mut sheet);
        }
        let inputs = tool.all_params().into_iter().filter_map(|param| {
            let (known, _) = sift(param, &sheet.get(param.name)?, self.game);
            (!known.is_empty()).then(|| (param.name.into(), known))
        });
        Link { game: self.game, tool, inputs: inputs.collect() }
    }

    /// The character's valid inputs, with a link's own in place of them.
    fn sheet_under(&self, link: &Link) -> Link {
        sheet::under(self.sheet().form().valid, &link.form().valid)
    }
}

/// A link with the example's subjects where it has none.
fn with_subjects(link: &Link) -> Link {
    let mut complete = link.example();
    complete.drop_example();
    if room::is_shown(link) {
        complete = room::replaced(&complete, "");
    }
    for (name, value) in &link.inputs {
        complete.set(name, value);
    }
    complete.canonical()
}

fn where_silent(link: &Link, inputs: impl IntoIterator<Item = (String, String)>) -> Link {
    let mut filled = link.clone();
    for (name, value) in inputs {
        if filled.get(&name).is_none() {
            filled.set(&name, &value);
        }
    }
    filled.canonical()
}
