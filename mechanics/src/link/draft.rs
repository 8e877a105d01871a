use super::Link;
use crate::pieces;

impl Link {
    /// What can be saved of a form, in canonical form. An invalid input has its value from
    /// `earlier`; in a list, only the invalid items do.
    pub fn valid_or(&self, earlier: &Self) -> Self {
        let mut valid = self.clone();
        for fault in &self.check().1 {
            let name = fault.param.as_str();
            let is_list = self.tool.param(name).is_none_or(|param| param.is_list());
            let old = earlier.get(name);
            valid.set(name, &if is_list { self.valid_items_or(name, &old) } else { old });
        }
        valid.check().0.link
    }

    /// A list's valid items, and each earlier one that an invalid item may have been.
    fn valid_items_or(&self, name: &str, earlier: &str) -> String {
        let typed = self.get(name);
        let (good, bad): (Vec<&str>, Vec<&str>) = typed.split(',').map(str::trim).partition(|item| {
            let alone = Self { inputs: vec![(name.into(), (*item).into())], ..self.clone() };
            alone.check().1.iter().all(|fault| fault.param != name)
        });
        let has_kind = |items: &[&str], kind: &str| items.iter().any(|item| pieces::cut(item, ':').0 == kind);
        // A price has a box of its own, so a bad one was no other clue.
        let only_prices = bad.iter().all(|item| matches!(pieces::cut(item, ':').0, "quoted" | "offered"));
        let mut items: Vec<&str> = earlier.split_terminator(',').collect();
        items.retain(|item| {
            let kind = pieces::cut(item, ':').0;
            good.contains(item) || has_kind(&bad, kind) || !only_prices && !has_kind(&good, kind)
        });
        let added: Vec<&str> = good.iter().copied().filter(|item| !items.contains(item)).collect();
        items.extend(added);
        items.retain(|item| !item.is_empty());
        items.join(",")
    }
}
