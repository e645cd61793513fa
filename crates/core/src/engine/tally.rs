//! Adds up chances, in an order that no hash decides.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// For each key, the first item that had it, and the chance of them all.
#[doc(hidden)]
pub struct Tally<K, T> {
    places: FxHashMap<K, usize>,
    pub items: Vec<(T, f64)>,
}

impl<K, T> Default for Tally<K, T> {
    fn default() -> Self {
        Self { places: FxHashMap::default(), items: Vec::new() }
    }
}

#[doc(hidden)]
impl<K: Eq + Hash, T> Tally<K, T> {
    pub fn add(&mut self, key: K, item: T, chance: f64) {
        let place = *self.places.entry(key).or_insert(self.items.len());
        match self.items.get_mut(place) {
            Some((_, total)) => *total += chance,
            None => self.items.push((item, chance)),
        }
    }
}
