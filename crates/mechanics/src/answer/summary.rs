//! An answer as the JSON that `docs/links.md` describes.

use super::markup::plain;
use super::{Answer, Block, Figure, Item, RankedAction, Rich, Section, Step};
use crate::param::Fault;
use indexmap::IndexMap;
use serde::{Serialize, Serializer};
use zapwise_odds::Measure;

/// An answer or a refusal, for serde. Its texts have no marks.
pub struct Summary<'a>(pub Result<&'a Answer, &'a Fault>);

impl Serialize for Summary<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Ok(answer) => AnswerJson::from(answer).serialize(serializer),
            Err(fault) => RefusalJson { error: fault.to_string() }.serialize(serializer),
        }
    }
}

#[derive(Serialize)]
struct RefusalJson {
    error: String,
}

#[derive(Serialize)]
struct AnswerJson<'a> {
    link: &'a str,
    title: String,
    decision: String,
    figures: Vec<FigureJson<'a>>,
    caution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fallback: Option<String>,
    verdict: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Vec<OptionJson<'a>>>,
    measures: IndexMap<&'a str, IndexMap<String, f64>>,
    estimated: Vec<&'a str>,
    unset: &'a [String],
    assumptions: Vec<String>,
    hazards: Vec<String>,
    notes: Vec<String>,
    messages: Vec<MessageJson<'a>>,
    working: Vec<StepJson>,
    sources: Option<&'a str>,
    facts: IndexMap<&'a str, String>,
    tables: Vec<TableJson<'a>>,
    sections: Vec<SectionJson<'a>>,
}

#[derive(Serialize)]
struct FigureJson<'a> {
    label: &'a str,
    value: String,
    note: Option<String>,
}

#[derive(Serialize)]
struct OptionJson<'a> {
    action: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    wand: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spell: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    direction: Option<&'a str>,
    link: Option<&'a str>,
    danger: f64,
}

impl<'a> From<&'a RankedAction> for OptionJson<'a> {
    fn from(option: &'a RankedAction) -> Self {
        Self {
            action: &option.action,
            wand: option.wand.as_deref(),
            spell: option.spell.as_deref(),
            direction: option.direction.as_deref(),
            link: option.link.as_deref(),
            danger: option.danger,
        }
    }
}

#[derive(Serialize)]
struct MessageJson<'a> {
    text: &'a str,
    chance: f64,
}

#[derive(Serialize)]
struct StepJson {
    label: String,
    working: String,
    result: String,
}

#[derive(Serialize)]
struct TableJson<'a> {
    section: &'a str,
    columns: &'a [String],
    rows: Vec<Vec<String>>,
}

/// All of a section but its tables and plots.
#[derive(Serialize)]
struct SectionJson<'a> {
    title: &'a str,
    text: Vec<String>,
}

impl<'a> From<&'a Answer> for AnswerJson<'a> {
    fn from(answer: &'a Answer) -> Self {
        let texts = |texts: &[Rich]| texts.iter().map(plain).collect();
        let measures = &answer.odds.measures;
        let outcomes = |measure: &Measure| {
            measure.outcomes.iter().map(|&(value, chance)| (measure.label(value), chance)).collect()
        };
        let facts = answer.infobox.iter().flat_map(|infobox| infobox.facts.iter().chain(&infobox.lines));
        let step = |step: &Step| StepJson {
            label: plain(&step.label),
            working: plain(&step.working),
            result: plain(&step.result),
        };
        let figure = |figure: &'a Figure| FigureJson {
            label: &figure.label,
            value: figure.value.to_string(),
            note: figure.small_print(),
        };
        let section = |section: &'a Section| SectionJson {
            title: &section.title,
            text: section.blocks.iter().flat_map(lines).collect(),
        };
        Self {
            link: &answer.link,
            title: plain(&answer.title),
            decision: plain(&answer.headline.decision),
            figures: answer.headline.figures.iter().map(figure).collect(),
            caution: answer.headline.caution.as_ref().map(plain),
            fallback: answer.headline.fallback.as_ref().map(plain),
            verdict: plain(&answer.verdict),
            options: answer.options.as_ref().map(|options| options.iter().map(OptionJson::from).collect()),
            measures: measures.iter().map(|measure| (measure.name.as_str(), outcomes(measure))).collect(),
            estimated: measures
                .iter()
                .filter(|measure| measure.trials > 0)
                .map(|measure| &*measure.name)
                .collect(),
            unset: &answer.unset,
            assumptions: texts(&answer.assumptions),
            hazards: texts(&answer.hazards),
            notes: texts(&answer.notes),
            messages: answer
                .messages
                .iter()
                .map(|(text, chance)| MessageJson { text, chance: chance.yes })
                .collect(),
            working: answer.why.iter().map(step).collect(),
            sources: answer.sources.as_deref(),
            facts: facts.map(|(name, value)| (name.as_str(), plain(value))).collect(),
            tables: answer.sections.iter().flat_map(tables).collect(),
            sections: answer
                .sections
                .iter()
                .map(section)
                .filter(|section| !section.text.is_empty())
                .collect(),
        }
    }
}

fn tables(section: &Section) -> impl Iterator<Item = TableJson<'_>> {
    section.blocks.iter().filter_map(|block| {
        let Block::Table(table) = block else { return None };
        let rows = table.rows.iter().map(|row| row.iter().map(|cell| cell.plain()).collect()).collect();
        Some(TableJson { section: &section.title, columns: &table.columns, rows })
    })
}

fn lines(block: &Block) -> Vec<String> {
    match block {
        Block::Text(text) => vec![plain(text)],
        Block::Source(source) => vec![format!("Source: {source}")],
        Block::Label(label) => vec![label.clone()],
        Block::List(items) => items.iter().map(plain).collect(),
        Block::Rows(items) | Block::Tiles(items) => items.iter().map(item_line).collect(),
        Block::Waterfall(terms) => terms.iter().map(|(label, value)| format!("{label}: {value}")).collect(),
        Block::Legend(_) | Block::Table(_) | Block::Plot(_) => Vec::new(),
    }
}

fn item_line(item: &Item) -> String {
    let mut line = item.title.clone();
    if let Some(figure) = &item.figure {
        line.push(format!("({})", format!("{} {}", figure.value, figure.label).trim_end()));
    }
    line.push(item.detail.clone());
    plain(&line)
}
