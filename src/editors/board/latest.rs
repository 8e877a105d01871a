//! The newest link, for actions that outrun the drawing.

use std::collections::VecDeque;
use std::rc::Rc;
use zapwise_mechanics::Link;
use zapwise_mechanics::board::BoardSpec;

/// After a slow render Yew pauses before the next, so a quick second key can come
/// before the first one's link has arrived as a prop. It must build on that link all the same.
#[derive(Debug)]
pub struct Latest {
    received: Rc<Link>,
    /// Sent up and not yet back, oldest first.
    in_flight: VecDeque<Rc<Link>>,
}

impl Latest {
    pub fn new(received: Rc<Link>) -> Self {
        Self { received, in_flight: VecDeque::new() }
    }

    pub fn link(&self) -> Rc<Link> {
        self.in_flight.back().unwrap_or(&self.received).clone()
    }

    pub fn send(&mut self, link: Link) {
        self.in_flight.push_back(link.into());
    }

    /// Takes the page's link. One that the editor did not send overrules those in flight.
    pub fn receive(&mut self, link: &Rc<Link>, spec: &BoardSpec) {
        if Rc::ptr_eq(link, &self.received) {
            return;
        }
        self.received = link.clone();
        let is_same_board =
            |sent: &Rc<Link>| spec.names().iter().all(|name| sent.get(name) == link.get(name));
        let arrived =
            self.in_flight.iter().rposition(is_same_board).map_or(self.in_flight.len(), |at| at + 1);
        self.in_flight.drain(..arrived);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use zapwise_mechanics::link::Editor;

    #[test]
    fn an_earlier_edit_coming_back_does_not_undo_a_later_one() {
        let link = |board: &str| Link::parse(&format!("remixed/lightning/?board={board}")).unwrap();
        let Editor::Board(spec) = link("h").tool.editor else { panic!("it has no board") };
        let mut latest = Latest::new(link("h").into());
        latest.send(link("h1"));
        latest.send(link("h11"));
        latest.receive(&link("h1").into(), spec);
        assert_eq!(*latest.link(), link("h11"));
        latest.receive(&link("hx").into(), spec);
        assert_eq!(*latest.link(), link("hx"));
    }
}
