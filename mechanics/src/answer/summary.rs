use super::{Answer, markup};
use crate::link::Fault;
use crate::odds::Measure;
use serde::ser::{Serialize, SerializeMap, Serializer};

/// An answer or a refusal, serialised as the JSON that `docs/links.md` describes.
pub struct Summary<'a>(pub Result<&'a Answer, &'a Fault>);

impl Serialize for Summary<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match self.0 {
            Err(fault) => map.serialize_entry("error", &fault.to_string())?,
            Ok(answer) => {
                let plain =
                    |texts: &[String]| texts.iter().map(|text| markup::plain(text)).collect::<Vec<_>>();
                let measures = &answer.odds.measures;
                let estimated = measures.iter().filter(|m| m.trials > 0).map(|m| m.name.clone());
                map.serialize_entry("link", &answer.link)?;
                map.serialize_entry("verdict", &markup::plain(&answer.verdict))?;
                map.serialize_entry("measures", &Measures(measures))?;
                map.serialize_entry("estimated", &estimated.collect::<Vec<_>>())?;
                map.serialize_entry("unset", &answer.unset)?;
                map.serialize_entry("assumptions", &plain(&answer.assumptions))?;
                map.serialize_entry("hazards", &plain(&answer.hazards))?;
                map.serialize_entry("notes", &plain(&answer.notes))?;
            }
        }
        map.end()
    }
}

struct Measures<'a>(&'a [Measure]);

impl Serialize for Measures<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|measure| (&measure.name, Outcomes(measure))))
    }
}

struct Outcomes<'a>(&'a Measure);

impl Serialize for Outcomes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.outcomes.iter().map(|(value, chance)| (self.0.label(*value), chance)))
    }
}
