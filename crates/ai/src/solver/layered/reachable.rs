//! The sides of one class, and all that a turn can make of them.

use rustc_hash::FxHashMap;

use super::move_table::{MoveTable, SideMove};
use super::side_index::{Class, SideId};

/// A side's place among the reachable sides.
pub type SideRow = usize;

/// The class's own sides come first. The others follow by how many moves it takes to reach them.
pub struct ReachableSides {
    pub sides: Vec<SideId>,
    pub own: usize,
    /// How many sides lie within no move, one move, and so on. Joins and cuts count as no move.
    within: Vec<usize>,
    rows: FxHashMap<SideId, SideRow>,
    /// By row. A move that leads out of the reachable sides is left out, since no hand is long enough for it.
    pub moves: Vec<Vec<SideMove<SideRow>>>,
}

impl ReachableSides {
    pub fn new(move_table: &MoveTable, class: &Class, longest_hand: usize) -> Self {
        let mut reachable = Self {
            sides: Vec::new(),
            own: class.len(),
            within: Vec::new(),
            rows: FxHashMap::default(),
            moves: Vec::new(),
        };
        let mut reached: Vec<SideId> = class.ids().collect();
        for _ in 0..=longest_hand {
            let mut row = reachable.sides.len();
            reached.sort_unstable();
            reached.drain(..).for_each(|id| reachable.admit(id));
            while let Some(&id) = reachable.sides.get(row) {
                move_table.after_one_cut[id.index()].iter().for_each(|&after_cut| reachable.admit(after_cut));
                for mv in &move_table.moves[id.index()] {
                    match mv.throw {
                        Some(_) => reached.extend([mv.to, mv.to_by_cutting]),
                        None => [mv.to, mv.to_by_cutting].into_iter().for_each(|to| reachable.admit(to)),
                    }
                }
                row += 1;
            }
            reachable.within.push(reachable.sides.len());
        }
        let by_rows = |mv: &SideMove<SideId>| {
            let to = *reachable.rows.get(&mv.to)?;
            let to_by_cutting = *reachable.rows.get(&mv.to_by_cutting)?;
            Some(SideMove { throw: mv.throw, move_key: mv.move_key, to, to_by_cutting })
        };
        let moves_of = |id: &SideId| move_table.moves[id.index()].iter().filter_map(by_rows).collect();
        reachable.moves = reachable.sides.iter().map(moves_of).collect();
        reachable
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
    pub fn row(&self, id: SideId) -> SideRow {
        self.rows[&id]
    }
}
