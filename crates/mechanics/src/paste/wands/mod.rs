//! What a text says of wands. `messages` turns it into [`Event`]s and knows no notebook; `take`
//! adds those to one, and knows no text.

mod event;
mod identified;
mod matching;
mod messages;
mod phrase;
mod take;
mod taker;
mod trial;

pub use event::Event;
pub use messages::Messages;
pub use take::take;
