//! What must hold whatever text a reader is given. The fuzzers in `fuzz/` run these too.

use zapwise_mechanics::board::{Pasted, Sketch};
use zapwise_mechanics::link::Kind;
use zapwise_mechanics::nethack::tools::room;
use zapwise_mechanics::nethack::{identify, screen};
use zapwise_mechanics::{Effort, Game, Link, Question, ask_at_once, character};

/// Any link can be checked, carried and drawn. A valid one survives printing.
pub fn link(text: &str) {
    let Ok(link) = Link::parse(text) else { return };
    for game in Game::ALL {
        link.carry(game);
    }
    for param in link.tool.params {
        if let Kind::Board(design) = param.kind {
            Sketch::read(design, &link).write(&link);
        }
    }
    let (question, faults) = link.check();
    for fault in &faults {
        assert!(!fault.message.is_empty());
        for fix in &fault.fixes {
            link.follow(&fix.target);
        }
    }
    if faults.is_empty() {
        survives_printing(&question);
        ask_at_once(&question.to_string());
        if is_small(&question)
            && let Ok(answer) = (Question { effort: Effort::Glance, ..question }).answer()
        {
            for measure in &answer.odds.measures {
                let total: f64 = measure.outcomes.iter().map(|outcome| outcome.1).sum();
                assert!((total - 1.0).abs() < 1e-9, "{} sums to {total}", measure.name);
            }
            answer.roll(1);
        }
    }
}

/// Text pasted into the notebook leaves it valid.
pub fn clues(text: &str) {
    let notebook = Link::new(nethack_for(text), &identify::TOOL).with(["", "oak=quoted:200"][text.len() % 2]);
    if let Ok(pasted) = identify::paste::read(text, &notebook) {
        survives_printing(&pasted.link.question().unwrap_or_else(|fault| panic!("{}: {fault}", pasted.link)));
    }
}

/// A pasted screen is refused, or its questions come to an end in a valid room.
pub fn screen(text: &str) {
    let (game, mut replies) = (nethack_for(text), Vec::new());
    while let Ok(pasted) = screen::read(text, game, &replies) {
        match pasted {
            Pasted::Ask(_, options) => replies.push((text.len() + replies.len()) % options.len()),
            Pasted::Query(query) => {
                let room = Link::new(game, &room::TOOL).with("wand=fire").with(&query);
                return survives_printing(&room.question().unwrap_or_else(|fault| panic!("{room}: {fault}")));
            }
        }
        assert!(replies.len() < 1_000, "the questions never end");
    }
}

/// A game, character and notebook, parted by spaces. If the import takes them, they fill in every
/// tool with valid inputs.
pub fn run(text: &str) {
    let mut fields = text.splitn(3, ' ');
    let [slug, sheet, notebook] = [(); 3].map(|()| fields.next().unwrap_or_default());
    let imported = character::check_import(slug, sheet, notebook).is_ok();
    let Some(game) = Game::find(slug) else { return assert!(!imported) };
    for tool in game.tools() {
        // What is already in storage is used unchecked.
        let filled = character::fill(&Link::new(game, tool), sheet, notebook);
        let faults = filled.check().1;
        let wrong = faults.iter().find(|fault| !filled.get(&fault.param).is_empty());
        assert!(!imported || wrong.is_none(), "{filled}: {wrong:?}");
    }
}

/// Whether it is answered soon enough not to hold up the fuzzer.
fn is_small(question: &Question) -> bool {
    let few = |name| question.link.get(name).parse().unwrap_or(0) <= 2;
    question.link.query().len() <= 80 && ["zaps", "casts", "castings"].into_iter().all(few)
}

fn nethack_for(text: &str) -> Game {
    Game::NETHACKS[text.len() % Game::NETHACKS.len()]
}

fn survives_printing(question: &Question) {
    let printed = question.to_string();
    // Escaping can take a link past the length that is read.
    if printed.len() <= 8_000 {
        assert_eq!(
            Link::parse(&printed).and_then(|link| link.question()).as_ref(),
            Ok(question),
            "{printed}"
        );
    }
}
