//! What a worker sends is what the page receives.

use zapwise_mechanics::answer::Summary;
use zapwise_mechanics::wire::Wire;
use zapwise_mechanics::{Answer, Effort, ask, ask_with};

fn sent<T: Wire>(value: &T) -> T {
    let bytes = value.to_bytes();
    let mut rest = &bytes[..];
    let received = T::take(&mut rest);
    assert!(rest.is_empty(), "every byte is read");
    received
}

#[test]
fn every_kind_of_answer_and_roll_arrives_whole() {
    let json = |answer: &Answer| serde_json::to_string(&Summary(Ok(answer))).unwrap();
    for link in
        include_str!("../benches/links.txt").lines().filter_map(|line| line.strip_prefix("ordinary\t"))
    {
        let answer = ask_with(link, Effort::Quick).unwrap();
        let received = sent(&answer);
        assert_eq!(json(&received), json(&answer), "{link}");
        assert_eq!(received.charts, answer.charts, "{link}");
        assert_eq!(received.scene, answer.scene, "{link}");
        assert_eq!(received.sections, answer.sections, "{link}");
        assert_eq!((&received.messages, &received.why), (&answer.messages, &answer.why), "{link}");
        assert_eq!(sent(&answer.roll(1)), answer.roll(1), "{link}");
    }
}

#[test]
fn a_refusal_keeps_its_text_and_its_fixes() {
    let fault = ask("nethack-3.4.3/zap/?wand=fire&monster=jäckal").err().unwrap();
    assert!(!fault.fixes.is_empty());
    assert_eq!(sent(&fault), fault);
}
