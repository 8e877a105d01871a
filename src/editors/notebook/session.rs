//! The edits that the controls make to a notebook, and the way back from each.

use zapwise_mechanics::nethack::identify::{self, Notebook, words};
use zapwise_mechanics::nethack::inventory::Charges;
use zapwise_mechanics::rules::nethack::identify::{Clue, PriceSeen, WandId, Whereabouts};
use zapwise_mechanics::rules::nethack::price::Trade;
use zapwise_mechanics::rules::nethack::{Look, Wand};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Opens a wand, or folds it if it is open.
    Toggle(WandId),
    Add(Option<Look>),
    /// Gives the open wand another look.
    Rename(Look),
    Remove(WandId),
    Note(WandId, Clue),
    Retract(WandId, Clue),
    /// Counts one more use.
    Spend(WandId),
    Place(WandId, Whereabouts),
    Type(Typed),
    /// The player has left a box, so typing there again is another step for Undo.
    EndTyping,
    PinPrices,
    Carry(Wand),
    /// Changes the carried wand at a place in the list.
    SetCharges(usize, Charges),
    ZapCarried(usize),
    Drop(usize),
    Replace(Notebook),
    /// Changes nothing, and says why what was typed could not be taken.
    Refuse(String),
    /// Adds the notebook on show to this saved one, which is then on show.
    KeepIn(Notebook),
    Undo,
}

/// The new value of a box.
#[derive(Clone, Debug, PartialEq)]
pub enum Typed {
    Price(WandId, Trade, Option<PriceSeen>),
    Charisma(Option<i32>),
}

/// A word on the last edit.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Done(String),
    Refused(String),
}

/// A notebook, and whose it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    pub notebook: Notebook,
    /// It is the saved one, rather than only a link's.
    pub is_own: bool,
}

#[derive(Debug, Default)]
pub struct Session {
    /// What Undo brings back, the latest last.
    earlier: Vec<Shown>,
    /// The result of the last edit.
    latest: Option<Notebook>,
    /// The last keystroke, while the player is still in its box.
    typing: Option<Typed>,
    pub notice: Option<Notice>,
    /// The open wand's clues are hidden.
    pub folded: bool,
}

impl Session {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn has_edits(&self) -> bool {
        self.latest.is_some()
    }

    /// Starts afresh if something else has changed the notebook, such as another tab: Undo would wipe that out.
    pub fn follow(&mut self, notebook: &Notebook) {
        if self.latest.as_ref().is_some_and(|latest| latest != notebook) {
            *self = Self::default();
        }
    }

    /// Returns what is to be shown now.
    pub fn apply(&mut self, before: &Shown, edit: Edit) -> Shown {
        let mut after = before.clone();
        let keystroke = self.typing.take();
        match edit {
            Edit::EndTyping => return after,
            Edit::Toggle(id) => {
                self.folded = id == before.notebook.open_wand() && !self.folded;
                if id != before.notebook.open_wand() {
                    after.notebook.open(id);
                    self.notice = None;
                }
            }
            Edit::Undo => {
                after = self.earlier.pop().unwrap_or(after);
                self.notice = None;
            }
            Edit::KeepIn(saved) => match saved.merged(&before.notebook) {
                Ok(notebook) => {
                    after = Shown { notebook, is_own: true };
                    self.earlier = vec![Shown { notebook: saved, is_own: true }];
                    self.notice = Some(Notice::Done("Added to your notebook.".into()));
                }
                Err(fault) => self.notice = Some(Notice::Refused(fault.problem.to_string())),
            },
            edit => {
                let typed = if let Edit::Type(typed) = &edit { Some(typed.clone()) } else { None };
                let goes_on =
                    keystroke.zip(typed.as_ref()).is_some_and(|(last, next)| last.is_same_box(next));
                self.notice = change(&mut after.notebook, edit);
                if after != *before && !goes_on {
                    self.earlier.push(before.clone());
                }
                self.typing = typed.filter(|_| goes_on || after != *before);
                self.folded &= after.notebook.open_wand() == before.notebook.open_wand();
            }
        }
        self.latest = Some(after.notebook.clone());
        after
    }
}

impl Typed {
    fn is_same_box(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Price(id, trade, _), Self::Price(other_id, other_trade, _)) => {
                (id, trade) == (other_id, other_trade)
            }
            (Self::Charisma(_), Self::Charisma(_)) => true,
            _ => false,
        }
    }
}

fn change(notebook: &mut Notebook, edit: Edit) -> Option<Notice> {
    let no_room = || Notice::Refused(identify::no_room());
    match edit {
        Edit::Add(look) => return notebook.add_wand(look).is_none().then(no_room),
        Edit::Rename(look) => return notebook.rename(look).is_none().then(no_room),
        Edit::Remove(id) => {
            return notebook.remove(id).map(|_| Notice::Done(format!("Removed {}.", words::wand(id))));
        }
        Edit::Note(id, clue) => notebook.note(id, clue),
        Edit::Retract(id, clue) => notebook.retract(id, &clue),
        Edit::Type(Typed::Price(id, trade, Some(deal))) => notebook.note(id, Clue::priced(trade, deal)),
        Edit::Type(Typed::Price(id, trade, None)) => {
            let old = Clue::priced(trade, notebook.price(id, trade)?.clone());
            notebook.retract(id, &old);
        }
        Edit::Type(Typed::Charisma(charisma)) => notebook.charisma = charisma,
        Edit::Spend(id) => notebook.spend(id),
        Edit::Place(id, whereabouts) => notebook.place(id, whereabouts),
        Edit::PinPrices => notebook.pin_prices(),
        Edit::Carry(wand) => notebook.carry(wand),
        Edit::SetCharges(at, charges) => notebook.carried.get_mut(at)?.charges = charges,
        Edit::ZapCarried(at) => {
            let carried = notebook.carried.get_mut(at)?;
            *carried = carried.zapped();
        }
        Edit::Drop(at) => {
            let wand = notebook.carried.get(at)?.wand;
            notebook.carried.remove(at);
            return Some(Notice::Done(format!("Removed {wand}.")));
        }
        Edit::Replace(replacement) => *notebook = replacement,
        Edit::Refuse(reason) => return Some(Notice::Refused(reason)),
        // These are about the session.
        Edit::Toggle(_) | Edit::EndTyping | Edit::KeepIn(_) | Edit::Undo => {}
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use zapwise_mechanics::Link;
    use zapwise_mechanics::rules::nethack::engrave::{Engraving, Setting};

    const OAK: WandId = WandId { look: Some(Look::Oak), copy: 1 };
    const TIN: WandId = WandId { look: Some(Look::Tin), copy: 1 };

    fn notebook(query: &str) -> Notebook {
        Notebook::from_link(&Link::parse(&format!("nethack-3.6.7/identify/?{query}")).unwrap()).unwrap()
    }

    struct Page {
        session: Session,
        shown: Shown,
    }

    impl Page {
        fn new(query: &str) -> Self {
            Self { session: Session::default(), shown: Shown { notebook: notebook(query), is_own: true } }
        }

        /// The query after these edits.
        fn after(&mut self, edits: impl IntoIterator<Item = Edit>) -> String {
            for edit in edits {
                self.session.follow(&self.shown.notebook);
                self.shown = self.session.apply(&self.shown, edit);
            }
            self.shown.notebook.link().query()
        }
    }

    fn quote(price: i32) -> Edit {
        Edit::Type(Typed::Price(OAK, Trade::Buy, Some(PriceSeen::at(price))))
    }

    fn engrave(id: WandId, result: Engraving) -> Edit {
        Edit::Note(id, Clue::Engraved(result, Setting::default()))
    }

    #[test]
    fn typing_in_one_box_corrects_one_clue_and_is_one_step() {
        let mut page = Page::new("oak=seen");
        assert_eq!(page.after([quote(1), quote(15), quote(150), Edit::EndTyping]), "oak=quoted:150");
        assert_eq!(page.after([quote(2), quote(200)]), "oak=quoted:200");
        assert_eq!(page.after([Edit::Undo]), "oak=quoted:150");
        assert_eq!(page.after([Edit::Undo]), "oak=seen");
        assert!(!page.session.can_undo());
    }

    #[test]
    fn a_pinned_price_stays_when_another_is_typed() {
        let mut page = Page::new("oak=quoted:200&charisma=11");
        let query = page.after([Edit::PinPrices, Edit::Type(Typed::Charisma(Some(16))), quote(150)]);
        assert_eq!(query, "oak=quoted:200:cha11:no-dupe,quoted:150&charisma=16");
    }

    #[test]
    fn another_look_is_another_wand_and_renaming_keeps_the_clues() {
        let mut page = Page::new("oak=engrave:vanishes");
        let query = page.after([Edit::Add(Some(Look::Tin)), engrave(TIN, Engraving::BugsStop)]);
        assert_eq!(query, "tin=engrave:bugs-stop&oak=engrave:vanishes");
        let query = page.after([Edit::Toggle(OAK), Edit::Rename(Look::Tin)]);
        assert_eq!(query, "tin-2=engrave:vanishes&tin=engrave:bugs-stop");
    }

    #[test]
    fn a_refusal_is_told_and_is_no_step() {
        let mut page = Page::new("oak=seen");
        assert_eq!(page.after([Edit::Refuse("no such wand".into())]), "oak=seen");
        assert_eq!(page.session.notice, Some(Notice::Refused("no such wand".into())));
        assert!(!page.session.can_undo());
    }

    #[test]
    fn opening_a_wand_is_no_step() {
        let mut page = Page::new("oak=seen&tin=seen");
        assert_eq!(page.after([Edit::Toggle(TIN), Edit::Toggle(TIN)]), "tin=seen&oak=seen");
        assert!(page.session.folded && !page.session.can_undo());
    }

    #[test]
    fn a_zap_spends_one_charge_and_is_one_step() {
        let mut page = Page::new("oak=engrave:vanishes&wands=fire:4");
        let query = page.after([Edit::ZapCarried(0), Edit::Spend(OAK), Edit::ZapCarried(0)]);
        assert_eq!(query, "oak=engrave:vanishes,worked:2&wands=fire:2");
        assert_eq!(page.after([Edit::Undo]), "oak=engrave:vanishes,worked:2&wands=fire:3");
    }

    #[test]
    fn a_bought_wand_keeps_its_price_and_one_that_is_gone_loses_its_letter() {
        let mut page = Page::new("oak=in-shop,quoted:200&tin=letter:f");
        let edits = [Edit::Place(OAK, Whereabouts::Pack), Edit::Place(TIN, Whereabouts::Gone)];
        assert_eq!(page.after(edits), "oak=quoted:200&tin=seen,gone");
    }

    #[test]
    fn undo_after_keeping_brings_back_the_saved_notebook_and_no_more() {
        let mut page = Page::new("unnamed=engrave:silent");
        page.shown.is_own = false;
        let edits = [engrave(WandId::UNNAMED, Engraving::Vanishes), Edit::KeepIn(notebook("oak=quoted:200"))];
        assert_eq!(page.after(edits), "unnamed=engrave:vanishes&oak=quoted:200");
        assert_eq!(page.after([Edit::Undo]), "oak=quoted:200");
        assert!(page.shown.is_own && !page.session.can_undo());
    }

    #[test]
    fn undo_never_takes_back_what_another_tab_added() {
        let mut page = Page::new("oak=seen");
        page.after([quote(200)]);
        page.shown.notebook = notebook("oak=quoted:200&tin=used");
        assert_eq!(page.after([Edit::Undo]), "oak=quoted:200&tin=used");
    }

    #[test]
    fn a_carried_wand_is_known_until_a_look_is_said_to_be_it() {
        let mut page = Page::new("oak=seen");
        let query = page.after([Edit::Carry(Wand::Fire), Edit::SetCharges(0, Charges::Exactly(4))]);
        assert_eq!(query, "oak=seen&known=fire&wands=fire:4");
        assert_eq!(page.after([Edit::Note(OAK, Clue::Is(Wand::Fire)), Edit::Drop(0)]), "oak=is:fire");
    }
}
