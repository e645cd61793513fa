//! The hot loop: what each hand is worth to each mover, against each waiting side of a block.
//!
//! Hands are taken by size, since a hand's worth follows from those with one throw fewer. The more
//! throws a hand holds, the fewer moves can have come before it, so the fewer rows and columns need it.

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use multiversion::multiversion;
use rayon::prelude::*;
use thayam_core::interrupt;
use thayam_core::problem::Problem;

use super::block::{Block, Jump};
use super::buffer::{LANES, Lanes, each_lane};
use super::gain::HandGain;
use super::hands::{Hands, Level};
use super::reachable::{ReachableSides, SideRow};
use crate::solver::value::{NO_MOVE, Value, settled};

/// A move this close to passing counts as taken. Otherwise a stand-off could swing between two ties.
const TIE: Value = 2;
/// Less work than this, in vectors, is not worth handing to another thread.
pub const VECTORS_A_TASK: usize = 2048;

/// The parts of a [`HandGain`] for some columns.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct GainLanes {
    added: [f64; LANES],
    moving: [f32; LANES],
    best_move: [Value; LANES],
}

impl GainLanes {
    pub const EMPTY: Self = Self { added: [0.0; LANES], moving: [0.0; LANES], best_move: [NO_MOVE; LANES] };

    #[inline(always)]
    pub fn gain(&self, stops: &Lanes, lane: usize) -> HandGain {
        let added = self.added[lane];
        let moving = self.moving[lane];
        let best_move = self.best_move[lane];
        HandGain { stop: stops.0[lane], added, moving, best_move }
    }
}

/// For each row, a run of vectors for each of some hands.
#[derive(Clone, Copy)]
pub struct HandValues<'a> {
    pub lanes: &'a [Lanes],
    pub hands: usize,
    pub width: usize,
}

impl<'a> HandValues<'a> {
    #[inline(always)]
    pub fn of(self, row: SideRow, hand: usize) -> &'a [Lanes] {
        &self.lanes[(row * self.hands + hand) * self.width..][..self.width]
    }
}

/// One block against the movers of one class.
#[derive(Clone, Copy)]
pub struct BlockBackup<'a> {
    pub movers: &'a ReachableSides,
    /// For each of their rows, which set of odds holds.
    pub odds: &'a [usize],
    pub block: &'a Block,
    /// What ending the turn is worth.
    pub stops: HandValues<'a>,
    pub is_compulsory: bool,
    pub has_twins: bool,
}

/// The work on one level.
struct LevelPass<'a> {
    backup: BlockBackup<'a>,
    level: &'a Level,
    before: HandValues<'a>,
    /// The columns that need this level, and the vectors that hold them.
    columns: usize,
    width: usize,
}

impl BlockBackup<'_> {
    /// Fills a row of gains for each of the movers' own rows. `levels` is room for the kept hands of two levels.
    pub fn weigh(
        self,
        hands: &Hands,
        levels: &mut [Lanes],
        tallies: &mut [GainLanes],
    ) -> Result<(), Problem> {
        let own_width = self.block.own.len().div_ceil(LANES);
        // Unless twins can join, the empty hand is worth just what stopping is.
        let first = usize::from(!self.has_twins && hands.longest() > 0);
        let (mut done, mut next) = levels.split_at_mut(levels.len() / 2);
        let mut shape = None;
        for (size, level) in hands.levels.iter().enumerate().skip(first) {
            let moves_before = hands.longest() - size;
            let rows = self.movers.within(moves_before);
            let columns = self.block.within(moves_before);
            let width = columns.div_ceil(LANES);
            let before = shape.map_or(self.stops, |(hands, width)| HandValues { lanes: done, hands, width });
            let pass = LevelPass { backup: self, level, before, columns, width };
            let rows_a_task = VECTORS_A_TASK.div_ceil(level.hands * width);
            let mut kept = &mut next[..rows * level.kept * width];
            let mut tallies = &mut tallies[..self.movers.own * own_width];
            let task = |start: SideRow| {
                let kept = front(&mut kept, rows_a_task * level.kept * width);
                (start..rows.min(start + rows_a_task), kept, front(&mut tallies, rows_a_task * own_width))
            };
            let tasks: Vec<_> = (0..rows).step_by(rows_a_task).map(task).collect();
            tasks.into_par_iter().try_for_each_init(
                || vec![Lanes::zeroed(); level.hands * width],
                |best, (rows, mut kept, mut tallies)| {
                    if size == first {
                        tallies.fill(GainLanes::EMPTY);
                    }
                    for row in rows {
                        offer_moves(&pass, row, best);
                        let kept = front(&mut kept, level.kept * width);
                        close(&self, level, row, best, kept, front(&mut tallies, own_width));
                    }
                    interrupt::check()
                },
            )?;
            std::mem::swap(&mut done, &mut next);
            shape = Some((level.kept, width));
        }
        Ok(())
    }
}

/// Takes off so many items, or all that are left.
fn front<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    items.split_off_mut(..count.min(items.len())).unwrap_or_default()
}

/// Finds the best move of each hand in each column.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn offer_moves(pass: &LevelPass<'_>, row: SideRow, best: &mut [Lanes]) {
    let &LevelPass { backup, level, before, columns, width } = pass;
    let mut join = None;
    best.fill(Lanes([NO_MOVE; LANES]));
    for mv in &backup.movers.moves[row] {
        let landings = backup.block.landings(mv.move_key);
        let Some(throw) = mv.throw else {
            join = Some((mv.to, &landings.caps));
            continue;
        };
        let cuts = short_of(&landings.cuts, columns);
        let rewards = short_of(&landings.rewards, columns);
        for &(hand, rest) in &level.links[throw.index()] {
            let best = &mut best[hand * width..][..width];
            let after = before.of(mv.to, rest);
            offer(best, after, &landings.caps);
            offer_jumps(best, after, rewards);
            offer_jumps(best, before.of(mv.to_by_cutting, rest), cuts);
        }
    }
    // A join spends no throw, so it offers the same hand. It is never compulsory.
    if let Some((to, caps)) = join {
        let mut joined = best.to_vec();
        offer_moves(pass, to, &mut joined);
        for (best, joined) in best.chunks_mut(width).zip(joined.chunks_mut(width)) {
            settle(joined, backup.stops.of(to, 0), backup.is_compulsory);
            if backup.is_compulsory {
                settle(best, backup.stops.of(row, 0), true);
            }
            offer(best, joined, caps);
        }
    }
}

#[inline(always)]
pub fn offer(best: &mut [Lanes], after: &[Lanes], caps: &[Lanes]) {
    for ((best, after), caps) in best.iter_mut().zip(after).zip(caps) {
        best.0 = each_lane(|lane| best.0[lane].max(after.0[lane].min(caps.0[lane])));
    }
}

#[inline(always)]
pub fn short_of(jumps: &[Jump], column: usize) -> &[Jump] {
    &jumps[..jumps.partition_point(|jump| (jump.0 as usize) < column)]
}

#[inline(always)]
pub fn offer_jumps(best: &mut [Lanes], after: &[Lanes], jumps: &[Jump]) {
    let (best, after): (&mut [Value], &[Value]) = (cast_slice_mut(best), cast_slice(after));
    for &Jump(from, to) in jumps {
        best[from as usize] = best[from as usize].max(after[to as usize]);
    }
}

#[inline(always)]
pub fn settle(best: &mut [Lanes], stops: &[Lanes], is_compulsory: bool) {
    for (best, stops) in best.iter_mut().zip(stops) {
        best.0 = each_lane(|lane| settled(best.0[lane], stops.0[lane], is_compulsory));
    }
}

/// Adds a row's hands to its gains, if it has any, and keeps the worths that larger hands need.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
pub fn close(
    backup: &BlockBackup<'_>,
    level: &Level,
    row: SideRow,
    best: &[Lanes],
    kept: &mut [Lanes],
    tallies: &mut [GainLanes],
) {
    let &BlockBackup { stops, odds, is_compulsory, .. } = backup;
    let width = best.len() / level.hands;
    let stops = stops.of(row, 0);
    for (at, (tally, stops)) in tallies.iter_mut().zip(stops).enumerate() {
        let GainLanes { mut added, mut moving, mut best_move } = *tally;
        for (hand, &chance) in
            level.chances[odds[row]].iter().enumerate().filter(|(_, chance)| **chance > 0.0)
        {
            let best = best[hand * width + at].0;
            let leads = each_lane(|lane| settled(best[lane], stops.0[lane], is_compulsory) - stops.0[lane]);
            added = each_lane(|lane| added[lane] + chance * f64::from(leads[lane]));
            if !is_compulsory {
                moving = each_lane(|lane| {
                    moving[lane] + if best[lane] >= stops.0[lane] - TIE { chance as f32 } else { 0.0 }
                });
                best_move = each_lane(|lane| best_move[lane].max(best[lane]));
            }
        }
        *tally = GainLanes { added, moving, best_move };
    }
    for (kept, best) in kept.chunks_mut(width).zip(best.chunks(width)) {
        for ((kept, best), stops) in kept.iter_mut().zip(best).zip(stops) {
            kept.0 = each_lane(|lane| settled(best.0[lane], stops.0[lane], is_compulsory));
        }
    }
}
