//! The hot loop where each throw is moved as it falls: what a run of rolls is worth to each mover, against each column.
//!
//! A repeat leads to another roll, so the rolls of a run are weighed from the last to the first.
//! Only the first has a place in the table. The later ones are worked out afresh in each sweep.

use bytemuck::Zeroable;
use multiversion::multiversion;
use rayon::prelude::*;
use thayam_core::interrupt;
use thayam_core::problem::Problem;

use super::buffer::{LANES, Lanes, each_lane};
use super::hands::{Hands, Level, Repeats};
use super::reachable::SideRow;
use super::weighing::{
    BlockBackup, GainLanes, HandValues, VECTORS_A_TASK, close, offer, offer_jumps, settle, short_of,
};
use crate::solver::value::NO_MOVE;

/// The work on one roll of a run.
struct RollPass<'a> {
    backup: BlockBackup<'a>,
    level: &'a Level,
    repeats: &'a Repeats,
    /// What the next roll is worth. There is none if a repeat is lost.
    next_roll: Option<HandValues<'a>>,
    /// The columns that need this roll, and the vectors that hold them.
    columns: usize,
    width: usize,
}

impl BlockBackup<'_> {
    /// As [`weigh`](Self::weigh). A run with no limit goes on with `fresh_turns`, which are the values as they stand.
    pub fn weigh_singly(
        self,
        (hands, repeats): (&Hands, &Repeats),
        fresh_turns: Option<HandValues<'_>>,
        levels: &mut [Lanes],
        tallies: &mut [GainLanes],
    ) -> Result<(), Problem> {
        let (mut done, mut next) = levels.split_at_mut(levels.len() / 2);
        let mut width_done = None;
        for (moves_before, level) in (0..hands.longest()).rev().zip(&hands.levels[1..]) {
            let columns = self.block.within(moves_before);
            let width = columns.div_ceil(LANES);
            let next_roll =
                width_done.map(|width| HandValues { lanes: done, hands: 1, width }).or(fresh_turns);
            let pass = RollPass { backup: self, level, repeats, next_roll, columns, width };
            if moves_before == 0 {
                return pass.fill(&mut tallies[..self.movers.own * width], |_, gains, row| {
                    row.copy_from_slice(gains)
                });
            }
            pass.fill(&mut next[..self.movers.within(moves_before) * width], keep_values)?;
            std::mem::swap(&mut done, &mut next);
            width_done = Some(width);
        }
        Ok(())
    }
}

impl RollPass<'_> {
    /// Weighs the roll for each row of the `results`. `keep` makes a row of those from its stops and its gains.
    fn fill<T: Send>(
        &self,
        results: &mut [T],
        keep: impl Fn(&[Lanes], &[GainLanes], &mut [T]) + Sync,
    ) -> Result<(), Problem> {
        let &Self { ref backup, level, width, .. } = self;
        let rows_a_task = VECTORS_A_TASK.div_ceil(level.hands * width);
        results.par_chunks_mut(rows_a_task * width).enumerate().try_for_each_init(
            || (vec![Lanes::zeroed(); level.hands * width], vec![GainLanes::EMPTY; width]),
            |(best, gains), (task, results)| {
                for (row, results) in (task * rows_a_task..).zip(results.chunks_mut(width)) {
                    offer_moves(self, row, best);
                    gains.fill(GainLanes::EMPTY);
                    close(backup, level, row, best, &mut [], gains);
                    keep(backup.stops.of(row, 0), gains, results);
                }
                interrupt::check()
            },
        )
    }
}

/// Finds the best play of each throw in each column.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn offer_moves(pass: &RollPass<'_>, row: SideRow, best: &mut [Lanes]) {
    let &RollPass { backup, level, repeats, next_roll, columns, width } = pass;
    best.fill(Lanes([NO_MOVE; LANES]));
    for mv in &backup.movers.moves[row] {
        let landings = backup.block.landings(mv.move_key);
        for &(hand, _) in mv.throw.iter().flat_map(|throw| &level.links[throw.index()]) {
            let Some(after) = (if repeats.earns_roll[hand] { next_roll } else { Some(backup.stops) }) else {
                continue;
            };
            let best = &mut best[hand * width..][..width];
            offer(best, after.of(mv.to, 0), &landings.caps);
            offer_jumps(best, after.of(mv.to, 0), short_of(&landings.rewards, columns));
            offer_jumps(best, after.of(mv.to_by_cutting, 0), short_of(&landings.cuts, columns));
        }
    }
    // A repeat that is not moved still earns its roll.
    for (best, _) in best.chunks_mut(width).zip(&repeats.earns_roll).filter(|(_, earns_roll)| **earns_roll) {
        if let Some(next_roll) = next_roll {
            settle(best, next_roll.of(row, 0), backup.is_compulsory);
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn keep_values(stops: &[Lanes], gains: &[GainLanes], values: &mut [Lanes]) {
    for ((values, gains), stops) in values.iter_mut().zip(gains).zip(stops) {
        values.0 = each_lane(|lane| gains.gain(stops, lane).value());
    }
}
