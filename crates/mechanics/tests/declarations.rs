//! What every tool's declaration must keep to.

mod support;

use itertools::Itertools;
use support::random_links::{RandomLinks, Reach, all_tools};
use zapwise_mechanics::link::{Field, Presence, Tool};

fn names(fields: &[Field]) -> Vec<&'static str> {
    fields.iter().map(|field| field.param.name).collect()
}

#[test]
fn each_rival_and_each_thing_described_is_a_parameter_of_its_tool() {
    let mut strays = Vec::new();
    for (game, tool) in all_tools() {
        let fields = tool.fields(game);
        let own = names(fields);
        for Field { param, .. } in fields {
            // A declaration may serve several tools, and some of them have no subject to pick.
            let stands_beside = |subject: &&str| {
                let has_both =
                    |tool: &&'static Tool| tool.param(param.name).and(tool.param(subject)).is_some();
                own.contains(subject) || game.tools().iter().any(has_both)
            };
            if !param.describes.iter().all(stands_beside) {
                strays.push(format!(
                    "{}/{}: {} describes {:?}",
                    game.slug(),
                    tool.slug,
                    param.name,
                    param.describes
                ));
            }
            if let Some(rival) = param.rival.filter(|rival| !own.contains(rival)) {
                strays.push(format!("{}/{}: {} has the rival {rival}", game.slug(), tool.slug, param.name));
            }
        }
    }
    assert!(strays.is_empty(), "{}", strays.join("\n"));
}

#[test]
fn a_tool_is_named_and_reads_each_parameter_once() {
    for (game, tool) in all_tools() {
        assert!(![tool.slug, tool.name, tool.title, tool.summary].contains(&""), "{tool:?}");
        assert!(tool.games.contains(&game), "{tool:?}");
        assert_eq!(game.tool(tool.slug, tool.subject.is_some()), Some(tool));
        assert!(names(tool.fields(game)).iter().all_unique(), "{tool:?}");
    }
}

#[test]
fn a_tool_reads_the_same_parameters_whatever_the_link_holds() {
    let mut links = RandomLinks::new(1, Reach::Extreme);
    for (game, tool) in all_tools() {
        let declared = names(tool.fields(game));
        for _ in 0..10 {
            let link = links.link(game, tool);
            assert_eq!(names(&link.form().fields), declared, "{link}");
        }
    }
}

#[test]
fn a_default_is_canonical() {
    for (game, tool) in all_tools() {
        for Field { param, presence, .. } in tool.fields(game) {
            if let Presence::Default(text) | Presence::Decisive(text) = presence
                && !text.is_empty()
            {
                assert_eq!(param.syntax.normalize(text, game), Ok(text.clone()), "{tool:?}: {param:?}");
            }
        }
    }
}
