//! What must hold whatever text a reader is given. The fuzzers in `fuzz/` run these too.

use zapwise_mechanics::board::Sketch;
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::link::Editor;
use zapwise_mechanics::nethack::params::GAMES;
use zapwise_mechanics::{Detail, Game, Link, Question, ask_at_once};

/// Any link can be checked, carried and drawn. A valid one survives printing.
pub fn link(text: &str) {
    let Ok(link) = Link::parse(text) else { return };
    for game in Game::ALL {
        link.carry(game);
    }
    if let Editor::Board(spec) = link.tool.editor {
        Sketch::read(spec, link.game, |name| link.get(name)).inputs();
    }
    for fault in &link.form().faults {
        assert!(!fault.problem.to_string().is_empty());
        for fix in &fault.fixes {
            link.fixed(fault, fix);
        }
    }
    let Ok(question) = link.question() else { return };
    survives_printing(&question);
    ask_at_once(&question.to_string());
    if is_small(&question)
        && let Ok(answer) = question.answer_with(Detail::Measures)
    {
        for measure in &answer.odds.measures {
            let total: f64 = measure.outcomes.iter().map(|(_, chance)| chance).sum();
            assert!((total - 1.0).abs() < 1e-9, "{} sums to {total}", measure.name);
        }
        answer.roll(1);
    }
}

/// A paste is refused, or leaves a valid run after each reply, and its questions come to an end.
pub fn paste(text: &str) {
    let (character, notebook) = [
        ("", ""),
        (
            "role=wizard&equipment=quarterstaff:1,robe&pack=potions:20",
            "oak=quoted:200,letter:f&tin=seen&wands=fire:4:@g",
        ),
    ][text.len() % 2];
    let saved = Saved::new(GAMES[text.len() % GAMES.len()], character, notebook);
    let mut replies = Vec::new();
    while let Ok(pasted) = zapwise_mechanics::paste::read(text, &saved, &replies) {
        pasted.saved.check().unwrap_or_else(|fault| panic!("{:?}: {fault}", pasted.saved));
        assert!(!pasted.summary.is_empty() && !pasted.summary.contains('\n'));
        let Some(question) = pasted.questions.first() else {
            return pasted.saved.notebook_link().iter().for_each(is_valid);
        };
        assert!(question.mark.is_none_or(|(column, row)| question.map[row].chars().count() > column));
        replies.push((text.len() + replies.len()) % question.options.len());
        assert!(replies.len() < 1_000, "the questions never end");
    }
}

/// A game, character and notebook, parted by spaces. If the import takes them, they fill in every
/// tool with valid inputs.
pub fn run(text: &str) {
    let mut fields = text.splitn(3, ' ');
    let [slug, character, notebook] = [(); 3].map(|()| fields.next().unwrap_or_default());
    if let Some(game) = Game::find(slug) {
        fills_every_tool(&Saved::new(game, character, notebook));
    }
}

/// What is already in storage is used unchecked, so even that must not panic.
pub fn fills_every_tool(saved: &Saved) {
    let importable = saved.check().is_ok();
    for &tool in saved.game.tools() {
        let filled = saved.fill(&Link::new(saved.game, tool));
        let faults = filled.form().faults;
        let wrong = faults.iter().find(|fault| filled.get(&fault.param).is_some());
        assert!(!importable || wrong.is_none(), "{filled}: {wrong:?}");
    }
}

/// Any search ends, and its hits have labels and lead into a game.
pub fn search(text: &str) {
    for hit in zapwise_mechanics::search::search(text, Game::ALL[text.len() % Game::ALL.len()]) {
        assert!(
            !hit.label.is_empty() && hit.link.split('/').next().and_then(Game::find).is_some(),
            "{hit:?}"
        );
    }
}

/// Whether it is answered soon enough not to hold up the fuzzer.
fn is_small(question: &Question) -> bool {
    let few =
        |name| question.link.get(name).is_none_or(|text| text.parse().is_ok_and(|count: i32| count <= 2));
    question.link.query().len() <= 80 && ["zaps", "casts", "castings"].into_iter().all(few)
}

fn is_valid(link: &Link) {
    survives_printing(&link.question().unwrap_or_else(|fault| panic!("{link}: {fault}")));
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
