use super::Link;
use crate::Game;
use crate::fill;

impl Link {
    /// The same question for another version of the game, with what could not carry over as
    /// `name=value` texts. For another game, its tool of the same name or its first one, bare.
    pub fn carry(&self, game: Game) -> (Self, Vec<String>) {
        let tools = game.tools();
        let related = game == self.game || self.game.other_versions().contains(&game);
        if !related {
            let namesake = tools.iter().find(|tool| tool.slug == self.tool.slug && tool.subject.is_none());
            return (Self::new(game, namesake.or(tools.first()).unwrap_or(&self.tool)), Vec::new());
        }
        let (mut link, mut lost) = (Self { game, ..self.clone() }, Vec::new());
        let faulty_already = self.check().1;
        for fault in link.check().1 {
            if faulty_already.iter().any(|old| old.param == fault.param) {
                continue;
            }
            let (name, value) = (&fault.param, link.get(&fault.param));
            let list = link.tool.param(name).filter(|param| param.is_list());
            let mut kept = Vec::new();
            for item in value.split(|letter| letter == ',' && list.is_some()) {
                match list.map(|param| param.read(game, item)) {
                    Some(Ok(_)) => kept.push(item),
                    _ => lost.push(fill!("{}={}", name, item)),
                }
            }
            link.set(name, &kept.join(","));
        }
        if link.tool.subject.is_some_and(|subject| link.get(subject.name).is_empty()) {
            let index = tools.iter().find(|tool| tool.slug == link.tool.slug && tool.subject.is_none());
            link = Self::new(game, index.unwrap_or(&tools[0]));
        }
        (link.question().map_or(link, |question| question.link), lost)
    }
}
