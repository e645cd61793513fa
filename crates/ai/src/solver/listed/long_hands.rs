//! The costly, rare sweep: every hand, for one block of positions at a time.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;
use thayam_core::dice::THROW_KINDS;
use thayam_core::interrupt;
use thayam_core::problem::Problem;

use super::graph::{ENDINGS, MoveGraph};
use crate::solver::index::Index;
use crate::solver::lattice::Lattice;
use crate::solver::value::{NO_MOVE, Value, settled};

/// What they work in, over all threads.
pub const WORKSPACE_BYTES: usize = 800 << 20;
/// A move this close to passing counts as taken.
const TIE: Value = 4;
const NOWHERE: u32 = u32::MAX;
const LARGEST_BLOCK: usize = 120_000;
/// The states that a block's turns can reach, as a multiple of the block.
const SPILL: usize = 3;

/// What throwing and moving adds to passing, and the chance of moving at all.
#[derive(Clone, Copy, Default)]
pub struct LongHandGain {
    pub value: f64,
    pub moving: f32,
}

/// The positions, so ordered that neighbours reach much the same states in a turn.
/// Only a cut changes the waiting side, so they are grouped by where that stands.
pub fn blocked_order(graph: &MoveGraph, index: &Index) -> Vec<u32> {
    let mut order: Vec<u32> = (0..graph.positions() as u32).collect();
    order.par_sort_by_cached_key(|&position| {
        let pair = graph.units[position as usize / 2];
        let mover = position as usize % 2;
        // Each piece gives five bits, for its stretch of five steps: steps 3 and 12 give 00000 00010.
        let region = index
            .side(pair[1 - mover])
            .steps()
            .fold(0u64, |region, step| region << 5 | u64::from(step.0 / 5));
        (region, pair[1 - mover], pair[mover])
    });
    order
}

/// The gain of each position in `order`, given the values of all positions.
pub fn gains(
    graph: &MoveGraph,
    order: &[u32],
    lattice: &Lattice,
    values: &[Value],
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Vec<LongHandGain>, Problem> {
    let releases = lattice.releases();
    let held = releases.iter().scan(0, |held, released| {
        *held = *held + 1 - released.len();
        Some(*held + released.len())
    });
    let threads = rayon::current_num_threads();
    let affordable = WORKSPACE_BYTES
        / threads
        / (size_of::<Value>() * (held.max().unwrap_or(1) + 64) * SPILL * graph.planes);
    let blocks = order.len().div_ceil(affordable.clamp(1, LARGEST_BLOCK)).next_multiple_of(threads);
    let size = order.len().div_ceil(blocks);
    let done = AtomicUsize::new(0);
    let mut gains = vec![LongHandGain::default(); order.len()];
    gains.par_chunks_mut(size).zip(order.par_chunks(size)).with_max_len(1).try_for_each(
        |(gains, positions)| {
            interrupt::check()?;
            PositionBlock::new(graph, positions, values).weigh(lattice, &releases, gains);
            progress(done.fetch_add(positions.len(), Relaxed) as f64 / order.len() as f64);
            Ok::<(), Problem>(())
        },
    )?;
    Ok(gains)
}

/// Some positions and every state that their turns reach, numbered afresh to stay in cache.
struct PositionBlock {
    compulsory: bool,
    classes: Vec<u16>,
    stops: Vec<Value>,
    /// For each throw, columns that give each state's first move, its second and so on.
    columns: Vec<Vec<Vec<u32>>>,
    /// Joins as (from, to), the last to be made first.
    joins: Vec<(u32, u32)>,
}

impl PositionBlock {
    fn new(graph: &MoveGraph, positions: &[u32], values: &[Value]) -> Self {
        let mut states: Vec<usize> =
            positions.iter().map(|&position| position as usize * graph.planes).collect();
        // One more than the new number, so that untouched pages cost nothing.
        let mut numbers = vec![0u32; graph.states() + ENDINGS.len()];
        states.iter().zip(1..).for_each(|(&state, number)| numbers[state] = number);
        let mut columns = vec![Vec::<Vec<u32>>::new(); THROW_KINDS];
        let mut joins = Vec::new();
        let mut from = 0;
        while let Some(&state) = states.get(from) {
            for alike in graph.edges(state).chunk_by(|a, b| a.throw() == b.throw()) {
                for (place, edge) in alike.iter().enumerate() {
                    if numbers[edge.target()] == 0 {
                        states.push(edge.target());
                        numbers[edge.target()] = states.len() as u32;
                    }
                    let to = numbers[edge.target()] - 1;
                    let columns = &mut columns[edge.throw()];
                    if edge.throw() == 0 {
                        joins.push((from as u32, to));
                        continue;
                    }
                    columns.resize(columns.len().max(place + 1), Vec::new());
                    columns[place].resize(from, NOWHERE);
                    columns[place].push(to);
                }
            }
            from += 1;
        }
        for column in columns.iter_mut().flatten() {
            column.resize(states.len(), NOWHERE);
            // One past the last state, where every hand keeps a value that is no move.
            column.iter_mut().for_each(|to| *to = (*to).min(states.len() as u32));
        }
        joins.sort_by_key(|&(from, _)| states[from as usize]);
        Self {
            compulsory: graph.compulsory,
            classes: positions.iter().map(|&position| graph.classes[position as usize]).collect(),
            stops: states.iter().map(|&state| graph.stop(values, state)).collect(),
            columns,
            joins,
        }
    }

    fn weigh(&self, lattice: &Lattice, releases: &[Vec<usize>], gains: &mut [LongHandGain]) {
        let mut worths: Vec<Vec<Value>> = vec![Vec::new(); lattice.len()];
        let mut spare: Vec<Vec<Value>> = Vec::new();
        let mut gained = vec![0.0; gains.len()];
        let mut moving = vec![0.0; gains.len()];
        for (hand, links) in lattice.links.iter().enumerate() {
            let mut best = spare.pop().unwrap_or_default();
            best.clear();
            best.resize(self.stops.len() + 1, NO_MOVE);
            for &(throw, rest) in links {
                relax(&mut best, &worths[rest], &self.columns[throw.index()]);
            }
            self.join(&mut best);
            match lattice.chances[hand][..] {
                [0.0] => {}
                [chance] => self.add(&best, std::iter::repeat(chance), &mut gained, &mut moving),
                ref chances => self.add(
                    &best,
                    self.classes.iter().map(|&class| chances[usize::from(class)]),
                    &mut gained,
                    &mut moving,
                ),
            }
            best.iter_mut()
                .zip(&self.stops)
                .for_each(|(best, &stop)| *best = settled(*best, stop, self.compulsory));
            worths[hand] = best;
            spare.extend(releases[hand].iter().map(|&done| std::mem::take(&mut worths[done])));
        }
        for (gain, (value, moving)) in gains.iter_mut().zip(gained.into_iter().zip(moving)) {
            *gain = LongHandGain { value, moving };
        }
    }

    fn join(&self, best: &mut [Value]) {
        for &(from, to) in &self.joins {
            let worth =
                |state: u32| settled(best[state as usize], self.stops[state as usize], self.compulsory);
            let unjoined = if self.compulsory { worth(from) } else { best[from as usize] };
            best[from as usize] = unjoined.max(worth(to));
        }
    }

    fn add(
        &self,
        best: &[Value],
        chances: impl Iterator<Item = f64>,
        gained: &mut [f64],
        moving: &mut [f32],
    ) {
        for (((gained, moving), (&best, &stop)), chance) in
            gained.iter_mut().zip(moving).zip(best.iter().zip(&self.stops)).zip(chances)
        {
            let worth = settled(best, stop, self.compulsory);
            *gained += chance * f64::from(worth - stop);
            *moving += if best >= worth - TIE { chance as f32 } else { 0.0 };
        }
    }
}

/// The hot loop of the solver. Padded columns keep it free of branches and of stores that wait on each other.
fn relax(best: &mut [Value], rest: &[Value], columns: &[Vec<u32>]) {
    let worth = |to: &u32| rest[*to as usize];
    for columns in columns.chunks(3) {
        match columns {
            [a, b, c] => best
                .iter_mut()
                .zip(a)
                .zip(b)
                .zip(c)
                .for_each(|(((best, a), b), c)| *best = worth(a).max(worth(b)).max(worth(c)).max(*best)),
            [a, b] => best
                .iter_mut()
                .zip(a)
                .zip(b)
                .for_each(|((best, a), b)| *best = worth(a).max(worth(b)).max(*best)),
            _ => best.iter_mut().zip(&columns[0]).for_each(|(best, a)| *best = worth(a).max(*best)),
        }
    }
}
