use super::*;
use yew::Reducible;

const GAME: Game = Game::NetHack367;
const SCREEN: &str = "\
 ------------
 |..........|
 |..@..T....|
 |..........|
 ------------

Merlin the Conjurer       St:9 Dx:14 Co:12 In:18 Wi:11 Ch:8 Neutral
Dlvl:8 $:0 HP:35(52) Pw:20(31) AC:4 Xp:5/200 T:4000";
const INVENTORY: &str = "Wands\nf - a wand of fire (0:4)\ng - an oak wand";

/// The run, the page and the paste, as the app ties them together.
struct App {
    run: StoredRun,
    visit: Rc<Visit>,
    paste: Paste,
    searched: Option<Rc<str>>,
}

impl App {
    fn at(page: &str) -> Self {
        let visit = Visit::new(format!("{}/{page}", GAME.slug())).into();
        Self { run: StoredRun::default(), visit, paste: Paste::default(), searched: None }
    }

    fn act(&mut self, action: Action) -> &mut Self {
        let game = self.visit.route.game().unwrap();
        for effect in self.paste.reduce(action, &Context { run: &self.run, visit: &self.visit, game }) {
            match effect {
                Effect::Store(edit) => self.run.apply(&edit),
                Effect::Go(step) => self.visit = self.visit.clone().reduce(step),
                Effect::Search(text) => self.searched = Some(text),
            }
        }
        self
    }

    fn taken(&self) -> Rc<Taken> {
        let Status::Taken(taken) = &self.paste.status else { panic!("{:?}", self.paste.status) };
        taken.clone()
    }

    /// Pastes a text. Each question gets the option named troll, or else its first.
    fn paste(&mut self, text: &str) -> &mut Self {
        self.act(Action::Take(text.into()));
        while let Some(question) = self.taken().question() {
            let option = question.options.iter().position(|option| option == "troll").unwrap_or(0);
            self.act(Action::Reply { asked: self.taken().replies.len(), option });
        }
        self
    }

    fn saved(&self) -> Saved {
        self.run.saved(GAME)
    }

    fn input(&self, name: &str) -> Option<String> {
        self.visit.route.link().unwrap().get(name)
    }
}

#[test]
fn each_paste_is_one_step_back_even_after_a_restart() {
    let mut app = App::at("");
    let after_screen = app.paste(SCREEN).saved();
    assert!(after_screen.room.contains("monsters=troll") && after_screen.character.contains("hero-hp=35"));
    assert_eq!(app.paste(INVENTORY).saved().wand_count(), Some(2));

    let run = StoredRun::parse(&serde_json::to_string(&app.run).unwrap()).unwrap();
    let mut app = App { run, ..App::at("") };
    assert_eq!(app.act(Action::Undo).saved(), after_screen);
    assert!(app.act(Action::Undo).saved().is_blank());
    assert_eq!(app.act(Action::Redo).saved(), after_screen);
}

#[test]
fn a_reply_answers_only_its_own_question_and_can_be_taken_back() {
    let mut app = App::at("");
    let first = app.act(Action::Take(SCREEN.into())).taken();
    assert!(first.question().is_some_and(|question| !question.map.is_empty()));
    let reply = Action::Reply { asked: 0, option: 0 };
    assert_eq!(app.act(reply.clone()).act(reply).taken().replies, [0]);
    assert_eq!(app.act(Action::TakeBackReply).taken().question(), first.question());
    assert!(app.saved().room.is_empty());
    assert!(app.act(Action::Undo).saved().is_blank() && app.run.last_paste(GAME).is_none());
}

#[test]
fn the_open_page_takes_the_paste_and_undo_gives_its_own_values_back() {
    let mut app = App::at("room/?wand=cold&board=h1&monsters=newt&direction=e&xl=2");
    let before = app.visit.address.clone();
    app.paste(SCREEN);
    assert_eq!(["wand", "monsters", "xl"].map(|name| app.input(name).unwrap()), ["cold", "troll", "5"]);
    assert_eq!(app.act(Action::Undo).visit.address, before);
}

#[test]
fn a_fight_is_offered_elsewhere_and_opened_in_the_advice() {
    let mut home = App::at("");
    let offers = home.paste(INVENTORY).paste(SCREEN).taken().offers(&home.saved(), None);
    assert_eq!(
        offers.iter().map(|offer| offer.label).collect::<Vec<_>>(),
        ["Open this fight", "Open the room"]
    );
    let mut advice = App::at("advise/");
    advice.paste(INVENTORY).paste(SCREEN);
    assert_eq!(advice.visit.address, offers[0].link.to_string());
    assert!(advice.visit.address.contains("troll") && advice.input("wands").unwrap().starts_with("fire:4"));
}

#[test]
fn a_fight_keeps_the_links_wands_while_none_is_saved() {
    let mut app = App::at("advise/?oak=seen&wands=cold:2&monster=newt");
    app.paste(SCREEN);
    assert_eq!(
        ["oak", "wands", "monsters"].map(|name| app.input(name).unwrap()),
        ["seen", "cold:2", "troll"]
    );
}

#[test]
fn wands_go_to_my_notebook_and_someone_elses_stays_in_the_history() {
    let mut app = App::at("identify/?tin=used");
    app.paste(INVENTORY);
    assert_eq!((app.input("tin"), app.visit.entry, app.paste.entry), (None, 1, 1));
    assert!(app.input("oak").is_some() && !app.saved().notebook.contains("tin"));
}

#[test]
fn another_versions_text_waits_for_the_player() {
    let mut app = App::at("");
    app.act(Action::Take("Wands\nf - a wand of stasis (0:4)\ng - an oak wand {buy 200}".into()));
    assert!(matches!(app.paste.status, Status::AsksForVersion { likely: Game::NetHack500, .. }));
    assert!(app.run.is_blank());
    app.act(Action::ReadAs(Game::NetHack500));
    assert_eq!(app.visit.address, "nethack-5.0.0/");
    assert!(app.saved().is_blank() && app.run.saved(Game::NetHack500).notebook.contains("stasis:4"));
}

const VALKYRIES_PACK: &str = include_str!("../../../crates/mechanics/tests/screens/valkyrie-pack.txt");
const VALKYRIES_HISTORY: &str = include_str!("../../../crates/mechanics/tests/screens/valkyrie-history.txt");

#[test]
fn a_paste_joins_one_that_waits_for_its_version() {
    let mut app = App { visit: Visit::new(format!("{}/", Game::NetHack500.slug())).into(), ..App::at("") };
    app.act(Action::Take(VALKYRIES_PACK.into())).act(Action::AskForText);
    app.act(Action::Take(VALKYRIES_HISTORY.into()));
    assert!(matches!(app.paste.status, Status::AsksForVersion { likely: GAME, .. }) && app.run.is_blank());
    let notebook = app.act(Action::ReadAs(GAME)).saved().notebook;
    assert!(notebook.contains("wishing:0") && notebook.contains("ice-cubes"), "{notebook}");
}

#[test]
fn a_paste_joins_one_that_may_be_a_new_game() {
    let mut app = App::at("");
    let wizard = app.paste(SCREEN).saved();
    app.act(Action::Take(VALKYRIES_PACK.into())).act(Action::Take(SCREEN.into()));
    assert_eq!(app.saved(), wizard);
    app.act(Action::Dismiss).act(Action::Take(VALKYRIES_PACK.into()));
    assert!(app.act(Action::Take(VALKYRIES_HISTORY.into())).taken().pasted.is_held);
    let notebook = app.act(Action::Reply { asked: 0, option: 1 }).saved().notebook;
    assert!(notebook.contains("wishing:0") && notebook.contains("ice-cubes"), "{notebook}");
}

#[test]
fn a_phrase_is_searched_for_and_prose_is_refused() {
    let mut app = App::at("");
    assert_eq!(app.act(Action::Take("soldier ant".into())).searched.as_deref(), Some("soldier ant"));
    app.act(Action::Take("Dear all,\nsee you on Monday.".into()));
    assert!(matches!(app.paste.status, Status::Refused(_)) && app.run.is_blank());
}
