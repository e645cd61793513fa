//! Some waiting sides that are weighed together, as the columns of a matrix whose rows are movers.
//!
//! Most moves change only the row, so they serve every column with one run of vector instructions.
//! A cut or an earned turn changes the column too. The block holds those columns as well, and
//! notes each such move as a *jump*. Here a move onto step 7 meets three waiting sides:
//!
//! ```text
//! column        3,9      7,9        6,9       then 0,9
//! the move      stays    cuts       blocked
//! cap           none     NO_MOVE    NO_MOVE
//! jump                   to 0,9
//! ```

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::buffer::{LANES, Lanes};
use super::move_table::{MoveEffect, MoveEffects, MoveKey};
use super::reachable::{ReachableSides, SideRow};
use crate::solver::value::{NO_MOVE, Value};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column {
    /// The mover has earned another turn.
    pub again: bool,
    pub waiter: SideRow,
}

/// From one column to another.
#[derive(Clone, Copy)]
pub struct Jump(pub u32, pub u32);

/// What one move key does in each column. The jumps are in the order of their columns.
#[derive(Clone, Default)]
pub struct BlockLandings {
    /// No limit where the move stays in its column, and [`NO_MOVE`] elsewhere.
    pub caps: Vec<Lanes>,
    pub cuts: Vec<Jump>,
    pub rewards: Vec<Jump>,
}

pub struct Block {
    /// The waiting sides that it is for. They are its first columns.
    pub own: Range<SideRow>,
    pub columns: Vec<Column>,
    /// How many columns lie within no move of those, one move, and so on.
    within: Vec<usize>,
    landings: Vec<BlockLandings>,
    /// By row. The others are needed only in the block's own columns.
    pub is_jumped_to: Vec<bool>,
}

/// How a block is made: of these waiting sides, for hands no longer than this.
#[derive(Clone, Copy)]
pub struct BlockBuilder<'a> {
    pub waiters: &'a ReachableSides,
    pub effects: &'a MoveEffects,
    pub longest_hand: usize,
}

impl BlockBuilder<'_> {
    fn effects(&self, column: Column) -> &[Option<MoveEffect>] {
        self.effects.on(self.waiters.sides[column.waiter])
    }

    fn after(&self, column: Column, effect: MoveEffect) -> Column {
        let is_cut = effect.waiter != self.waiters.sides[column.waiter];
        let waiter = if is_cut { self.waiters.row(effect.waiter) } else { column.waiter };
        Column { again: column.again || effect.keeps_the_dice, waiter }
    }

    /// The columns that turns against these sides reach, nearest first, and how many lie within each count of moves.
    fn columns(&self, own: Range<SideRow>) -> (Vec<Column>, Vec<usize>) {
        let mut columns: Vec<Column> = own.map(|waiter| Column { again: false, waiter }).collect();
        let mut known = columns.iter().copied().collect::<FxHashSet<_>>();
        let mut within = vec![columns.len()];
        let mut done = 0;
        for _ in 0..self.longest_hand {
            let mut further = Vec::new();
            for &column in &columns[done..] {
                let afters = self.effects(column).iter().flatten().map(|&effect| self.after(column, effect));
                further.extend(afters.filter(|&after| after != column && known.insert(after)));
            }
            further.sort_unstable();
            done = columns.len();
            columns.extend(further);
            within.push(columns.len());
        }
        (columns, within)
    }

    /// Splits the class's own sides into runs whose blocks are about as wide as `widest` allows.
    pub fn split(&self, widest: usize) -> Vec<Range<SideRow>> {
        let mut runs = Vec::new();
        let mut start = 0;
        while start < self.waiters.own {
            let ends: Vec<SideRow> = (start + 1..=self.waiters.own.min(start + widest)).collect();
            let fitting = ends.partition_point(|&end| self.columns(start..end).0.len() <= widest).max(1);
            // A part of a vector costs as much as a whole one.
            let is_last = start + fitting == self.waiters.own;
            let count = if fitting < 4 * LANES || is_last { fitting } else { fitting / LANES * LANES };
            runs.push(start..start + count);
            start += count;
        }
        runs
    }

    pub fn block(&self, own: Range<SideRow>, movers: &ReachableSides) -> Block {
        let (columns, within) = self.columns(own.clone());
        let places: FxHashMap<Column, u32> = columns.iter().copied().zip(0..).collect();
        let barred = BlockLandings {
            caps: vec![Lanes([NO_MOVE; LANES]); columns.len().div_ceil(LANES)],
            ..BlockLandings::default()
        };
        let mut landings = vec![barred; self.effects(columns[0]).len()];
        for (at, &column) in columns.iter().enumerate() {
            for (landings, effect) in landings.iter_mut().zip(self.effects(column)) {
                let Some(after) = effect.map(|effect| self.after(column, effect)) else { continue };
                // Only the furthest columns lead out of the block, and no throw is left to play there.
                let jump = places.get(&after).map(|&to| Jump(at as u32, to));
                match after {
                    _ if after == column => landings.caps[at / LANES].0[at % LANES] = Value::MAX,
                    _ if after.waiter == column.waiter => landings.rewards.extend(jump),
                    _ => landings.cuts.extend(jump),
                }
            }
        }
        let mut block = Block { own, columns, within, landings, is_jumped_to: Vec::new() };
        block.is_jumped_to = block.rows_jumped_to(movers, self.longest_hand);
        block
    }
}

impl Block {
    /// The rows that a turn can reach in a column that is not its first.
    fn rows_jumped_to(&self, movers: &ReachableSides, longest_hand: usize) -> Vec<bool> {
        // A second throw, or a join, could go on from there to nearly any.
        let goes_on = longest_hand > 1 || movers.moves.iter().flatten().any(|mv| mv.throw.is_none());
        let mut rows = vec![goes_on; movers.len()];
        for mv in movers.moves[..movers.within(0)].iter().flatten() {
            rows[mv.to] |= !self.landings(mv.move_key).rewards.is_empty();
            rows[mv.to_by_cutting] |= !self.landings(mv.move_key).cuts.is_empty();
        }
        rows
    }

    pub fn within(&self, moves: usize) -> usize {
        self.within[moves]
    }

    pub fn landings(&self, move_key: MoveKey) -> &BlockLandings {
        &self.landings[move_key.0]
    }
}
