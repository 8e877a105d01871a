use super::*;
use zapwise_mechanics::link::Editor;

const WALL: Brush = Brush::Terrain(Terrain::Wall);

struct Session {
    link: Link,
    state: State,
}

/// `a1`, or `(-1, 0)` as `west`.
fn square(name: &str) -> Square {
    if name == "west" { Square::new(-1, 0) } else { Square::parse(name).unwrap() }
}

impl Session {
    fn new(query: &str) -> Self {
        Self { link: Link::parse(&format!("remixed/lightning/?{query}")).unwrap(), state: State::default() }
    }

    fn act(&mut self, action: Action) -> &mut Self {
        let Editor::Board(spec) = self.link.tool.editor else { panic!("it has no board") };
        let sketch = inputs::read(spec, &self.link.form());
        if let Some(link) = self.state.reduce(&self.link, &sketch, action) {
            self.link = link.canonical();
        }
        self
    }

    fn brush(&mut self, brush: Brush) -> &mut Self {
        self.act(Action::TakeBrush(Some(brush)))
    }

    fn drag(&mut self, names: &[&str]) -> &mut Self {
        self.act(Action::Press(square(names[0])));
        for name in &names[1..] {
            self.act(Action::Drag(square(name)));
        }
        self.act(Action::Lift)
    }

    fn query(&self) -> String {
        self.link.query()
    }
}

#[test]
fn editing_the_tapped_mob_leaves_the_others_of_its_kind() {
    let mut session = Session::new("board=h11&mobs=gnoll");
    session.drag(&["c1"]).act(Action::Change(Change::Toggle(Tag::Pet)));
    assert_eq!(session.query(), "board=h12&mobs=gnoll,gnoll:pet");
    session.act(Action::Change(Change::Detail(Detail::Hp, Some(5))));
    assert_eq!(session.query(), "board=h12&mobs=gnoll,gnoll:5:pet");
}

#[test]
fn editing_a_brush_changes_all_that_it_has_painted() {
    let mut session = Session::new("board=h11&mobs=gnoll");
    session.brush(Brush::Occupant(Occupant::Creature(0))).act(Action::Change(Change::Toggle(Tag::Pet)));
    assert_eq!(session.query(), "board=h11&mobs=gnoll:pet");
}

#[test]
fn undo_takes_back_a_whole_number_and_keeps_what_the_form_set() {
    let mut session = Session::new("board=h11&mobs=gnoll");
    session.drag(&["c1"]);
    for typed in [1, 12, 123] {
        session.act(Action::Change(Change::Detail(Detail::Hp, Some(typed))));
    }
    session.link.set("level", "3");
    assert_eq!(session.act(Action::Undo).query(), "board=h11&mobs=gnoll&level=3");
    assert!(session.state.history.is_empty());
}

#[test]
fn dragging_over_the_edge_and_back_leaves_the_room_its_size() {
    assert_eq!(Session::new("board=h1.&mobs=bat").drag(&["b1", "d2", "c1"]).query(), "board=h.1&mobs=bat");
    let mut session = Session::new("board=h..&mobs=bat");
    assert_eq!(session.brush(WALL).drag(&["b1", "d1", "c1"]).query(), "board=hxx&mobs=bat");
}

#[test]
fn a_gesture_that_becomes_a_scroll_paints_nothing() {
    let mut session = Session::new("board=h..-.&mobs=bat");
    session.brush(WALL).act(Action::Press(square("b1"))).act(Action::Drag(square("b2")));
    assert_eq!(session.act(Action::Cancel).act(Action::Lift).query(), "board=h..-.&mobs=bat");
}

#[test]
fn the_hero_changes_places_with_a_mob() {
    let mut session = Session::new("board=h.1&mobs=bat&target=c1");
    session.brush(Brush::Occupant(Occupant::Hero));
    assert_eq!(session.drag(&["c1"]).query(), "board=1.h&mobs=bat&target=a1");
}

#[test]
fn the_room_grows_on_any_side_up_to_its_limit() {
    let mut session = Session::new("board=h1&mobs=bat&water=b1&target=b1");
    session.brush(Brush::Terrain(Terrain::Floor));
    assert_eq!(session.drag(&["west"]).query(), "board=.h1&mobs=bat&water=c1&target=c1");
    let widest = "board=h.......1&mobs=bat";
    assert_eq!(Session::new(widest).brush(WALL).drag(&["west"]).query(), widest);
}

#[test]
fn two_taps_move_a_creature() {
    assert_eq!(Session::new("board=h1.&mobs=bat").drag(&["b1"]).drag(&["c1"]).query(), "board=h.1&mobs=bat");
}

#[test]
fn a_stroke_from_what_it_paints_erases() {
    let mut session = Session::new("board=hxx1&mobs=bat");
    assert_eq!(session.brush(WALL).drag(&["b1", "d1"]).query(), "board=h..1&mobs=bat");
}

#[test]
fn a_list_that_cannot_be_read_survives_painting() {
    let mut session = Session::new("board=h.1&mobs=dragon");
    assert_eq!(session.brush(WALL).drag(&["b1"]).query(), "board=hx1&mobs=dragon");
}

#[test]
fn a_ready_made_fight_replaces_the_board_and_can_be_undone() {
    let before = "board=h1&mobs=bat&level=3&water=all&target=b1";
    let mut session = Session::new(before);
    assert_eq!(session.act(Action::StartFrom("board=h.11".into())).query(), "board=h.11&level=3");
    assert_eq!(session.act(Action::Undo).query(), before);
}

#[test]
fn a_room_shrinks_from_any_side_that_nobody_stands_on() {
    let before = "board=....-.h1&mobs=bat&water=a1,c2&target=c2";
    let mut session = Session::new(before);
    for edge in [Edge::Left, Edge::Top, Edge::Right, Edge::Right, Edge::Bottom] {
        session.act(Action::Trim(edge));
    }
    assert_eq!(session.query(), "board=h1&mobs=bat&water=b1&target=b1");
    assert_eq!(session.act(Action::Undo).act(Action::Undo).act(Action::Undo).query(), before);
}
