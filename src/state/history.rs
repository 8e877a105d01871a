//! Changes to the browser's history, kept until it accepts them. Browsers refuse changes that come
//! too fast, as from a key held down: WebKit allows 100 in 10 seconds.

use std::collections::VecDeque;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    pub address: String,
    /// Whether it adds an entry, rather than replacing the current one.
    pub adds: bool,
}

#[derive(Default)]
pub struct WriteQueue(VecDeque<Write>);

impl WriteQueue {
    pub fn add(&mut self, write: Write) {
        match self.0.back_mut() {
            Some(last) if !write.adds => last.address = write.address,
            _ => self.0.push_back(write),
        }
    }

    /// Offers each write in turn, until one is refused. Returns whether all were accepted.
    pub fn flush(&mut self, mut accept: impl FnMut(&Write) -> bool) -> bool {
        while self.0.pop_front_if(|write| accept(write)).is_some() {}
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refused_writes_are_made_later_with_the_last_address_of_each_entry() {
        let write = |address: &str, adds| Write { address: address.into(), adds };
        let mut queue = WriteQueue::default();
        for refused in [write("a1", false), write("a2", false), write("b1", true), write("b2", false)] {
            queue.add(refused);
            assert!(!queue.flush(|_| false));
        }
        let mut made = Vec::new();
        assert!(queue.flush(|write| {
            made.push(write.clone());
            true
        }));
        assert_eq!(made, [write("a2", false), write("b2", true)]);
    }
}
