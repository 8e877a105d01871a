//! Grouping that keeps order, as a text needs. Itertools' `into_group_map` does not.

use indexmap::IndexMap;
use std::hash::Hash;

/// The values of each key, with keys and values in the order that they came.
pub fn grouped<K: Hash + Eq, V>(pairs: impl IntoIterator<Item = (K, V)>) -> IndexMap<K, Vec<V>> {
    let mut groups: IndexMap<K, Vec<V>> = IndexMap::new();
    for (key, value) in pairs {
        groups.entry(key).or_default().push(value);
    }
    groups
}
