//! The sides of one class, and all that a turn can make of them.

use rustc_hash::FxHashMap;

use super::roster::{Class, SideId};
use super::strides::{SideMove, Strides};

/// A side's place in a field.
pub type Row = usize;

/// The class's own sides come first. The others follow by how many moves it takes to reach them.
pub struct Field {
    pub sides: Vec<SideId>,
    pub own: usize,
    /// How many sides lie within no move, one move, and so on. Joins and wounds count as no move.
    within: Vec<usize>,
    rows: FxHashMap<SideId, Row>,
    /// By row. A move that leads out of the field is left out, since no hand is long enough for it.
    pub moves: Vec<Vec<SideMove<Row>>>,
}

impl Field {
    pub fn new(strides: &Strides, class: &Class, longest_hand: usize) -> Self {
        let mut field = Self {
            sides: Vec::new(),
            own: class.len(),
            within: Vec::new(),
            rows: FxHashMap::default(),
            moves: Vec::new(),
        };
        let mut reached: Vec<SideId> = class.ids().collect();
        for _ in 0..=longest_hand {
            let mut row = field.sides.len();
            reached.sort_unstable();
            reached.drain(..).for_each(|id| field.admit(id));
            while let Some(&id) = field.sides.get(row) {
                strides.wounds[id.index()].iter().for_each(|&wounded| field.admit(wounded));
                for mv in &strides.moves[id.index()] {
                    match mv.throw {
                        Some(_) => reached.extend([mv.to, mv.to_by_cutting]),
                        None => [mv.to, mv.to_by_cutting].into_iter().for_each(|to| field.admit(to)),
                    }
                }
                row += 1;
            }
            field.within.push(field.sides.len());
        }
        let by_rows = |mv: &SideMove<SideId>| {
            let to = *field.rows.get(&mv.to)?;
            let to_by_cutting = *field.rows.get(&mv.to_by_cutting)?;
            Some(SideMove { throw: mv.throw, stride: mv.stride, to, to_by_cutting })
        };
        let moves_of = |id: &SideId| strides.moves[id.index()].iter().filter_map(by_rows).collect();
        field.moves = field.sides.iter().map(moves_of).collect();
        field
    }

    fn admit(&mut self, id: SideId) {
        self.rows.entry(id).or_insert_with(|| {
            self.sides.push(id);
            self.sides.len() - 1
        });
    }

    pub fn len(&self) -> usize {
        self.sides.len()
    }

    pub fn within(&self, moves: usize) -> usize {
        self.within[moves]
    }

    /// The row of a side that cuts can make of one of the class's own.
    pub fn row(&self, id: SideId) -> Row {
        self.rows[&id]
    }
}
