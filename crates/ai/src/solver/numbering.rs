//! Numbers things in the order in which they are first met, so that a large one can be known by four bytes.

use std::hash::Hash;

use rustc_hash::FxHashMap;

pub struct Numbering<T> {
    pub items: Vec<T>,
    numbers: FxHashMap<T, u32>,
}

impl<T: Copy + Eq + Hash> Numbering<T> {
    pub fn new() -> Self {
        Self { items: Vec::new(), numbers: FxHashMap::default() }
    }

    pub fn number(&mut self, item: T) -> u32 {
        *self.numbers.entry(item).or_insert_with(|| {
            self.items.push(item);
            self.items.len() as u32 - 1
        })
    }

    /// Frees the memory that finding numbers takes. Only `items` is of use afterwards.
    pub fn close(&mut self) {
        self.numbers = FxHashMap::default();
    }
}
