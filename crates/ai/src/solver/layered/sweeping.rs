//! Sweeps one layer, block by block, until it has settled.
//!
//! A block reads only what was there before it, and threads share out its rows. So they cannot change the result.

use std::cmp::Reverse;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use thayam_core::problem::Problem;

use super::block::{Block, BlockBuilder};
use super::buffer::{LANES, Lanes, PageBuffer};
use super::hands::Hands;
use super::move_table::MoveEffects;
use super::plan::LayerPlan;
use super::reachable::ReachableSides;
use super::schedule::{AfterSweep, SweepSchedule};
use super::weighing::{BlockBackup, GainLanes};
use super::window::{BlockGains, BlockResults, LayerCell, LayerWindow};
use crate::solver::stand_offs;
use crate::solver::value::{Value, as_share};

/// How far the sweeps have got. With the window's state, it is all that going on needs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cursor {
    pub schedule: SweepSchedule,
    /// The blocks of this sweep that are done, how many it has, and the largest change in those done.
    blocks: usize,
    of: usize,
    change: Value,
    status: SweepStatus,
}

impl Cursor {
    pub fn first(plan: &LayerPlan) -> Self {
        Self::before_a_sweep(SweepSchedule::new(plan.has_long_hands()))
    }

    fn before_a_sweep(schedule: SweepSchedule) -> Self {
        Self { schedule, blocks: 0, of: 0, change: 0, status: SweepStatus::Sweeping }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SweepStatus {
    Sweeping,
    Settled,
    GivenUp,
}

/// One kind of sweep. Each block comes with its sheet.
struct Sweep {
    long: Option<Hands>,
    blocks: Vec<(usize, Block)>,
}

/// The room that blocks are weighed in. It serves every layer, since fresh memory is slow.
pub struct Workspace {
    stops: PageBuffer<Lanes>,
    fresh_turns: PageBuffer<Lanes>,
    levels: PageBuffer<Lanes>,
    short_tallies: PageBuffer<GainLanes>,
    long_tallies: PageBuffer<GainLanes>,
    results: BlockResults,
}

impl Workspace {
    pub fn new() -> Result<Self, Problem> {
        Ok(Self {
            stops: PageBuffer::zeroed(0)?,
            fresh_turns: PageBuffer::zeroed(0)?,
            levels: PageBuffer::zeroed(0)?,
            short_tallies: PageBuffer::zeroed(0)?,
            long_tallies: PageBuffer::zeroed(0)?,
            results: BlockResults { values: PageBuffer::zeroed(0)?, merged_hands: PageBuffer::zeroed(0)? },
        })
    }

    fn make_room(
        &mut self,
        movers: &ReachableSides,
        block: &Block,
        sweep: &Sweep,
        plan: &LayerPlan,
    ) -> Result<(), Problem> {
        let all = movers.within(sweep.longest_hand(plan)) * block.columns.len().div_ceil(LANES);
        let own = movers.own * block.own.len().div_ceil(LANES);
        self.stops.make_room(all)?;
        self.fresh_turns.make_room(if plan.short.repeats.is_some() { all } else { 0 })?;
        self.levels.make_room(2 * all * sweep.hands(plan).map(Hands::most_kept).max().unwrap_or(0))?;
        self.short_tallies.make_room(own)?;
        self.long_tallies.make_room(own)?;
        self.results.values.make_room(own * LANES)?;
        self.results.merged_hands.make_room(own * LANES)
    }
}

pub struct Sweeper<'a> {
    plan: &'a LayerPlan,
    effects: &'a MoveEffects,
    pub window: LayerWindow<'a>,
    pub cursor: Cursor,
    short: Option<Sweep>,
    correcting: Option<Sweep>,
}

impl Sweep {
    fn new(plan: &LayerPlan, effects: &MoveEffects, window: &LayerWindow<'_>, long: Option<Hands>) -> Self {
        let mut sweep = Self { long, blocks: Vec::new() };
        let mut blocks = Vec::new();
        for (at, sheet) in window.sheets.iter().enumerate() {
            let builder =
                BlockBuilder { waiters: sheet.waiters, effects, longest_hand: sweep.longest_hand(plan) };
            let runs =
                builder.split(plan.widest_block(sheet.movers, sweep.long.as_ref().unwrap_or(&plan.short)));
            blocks.par_extend(runs.into_par_iter().map(|run| (at, builder.block(run, sheet.movers))));
        }
        // The further on a waiting side is, the sooner its values are needed.
        blocks.sort_by_cached_key(|(sheet, block)| {
            let waiters = &window.sheets[*sheet].waiters.sides[block.own.clone()];
            Reverse(
                waiters.iter().map(|&id| plan.side_index.side(id).progress()).sum::<usize>() / waiters.len(),
            )
        });
        sweep.blocks = blocks;
        sweep
    }

    fn hands<'a>(&'a self, plan: &'a LayerPlan) -> impl Iterator<Item = &'a Hands> {
        std::iter::once(&plan.short).chain(&self.long)
    }

    fn longest_hand(&self, plan: &LayerPlan) -> usize {
        self.hands(plan).map(Hands::longest).max().unwrap_or(0)
    }

    /// Weighs one block with these short hands, and with any long ones. It gives the block's sheet too.
    fn weigh<'b>(
        &'b self,
        plan: &LayerPlan,
        window: &LayerWindow<'_>,
        block: usize,
        short: &Hands,
        workspace: &'b mut Workspace,
    ) -> Result<(usize, BlockGains<'b>, &'b mut BlockResults), Problem> {
        let sheet = self.blocks[block].0;
        let block = &self.blocks[block].1;
        let movers = window.sheets[sheet].movers;
        let spec = plan.rules.spec();
        workspace.make_room(movers, block, self, plan)?;
        let rows = movers.within(self.longest_hand(plan));
        let stops = window.stops(sheet, block, rows, &mut workspace.stops);
        let odds = &window.sheets[sheet].odds;
        let backup = BlockBackup {
            movers,
            odds,
            block,
            stops,
            is_compulsory: spec.is_compulsory(),
            has_twins: spec.twins,
        };
        if let Some(repeats) = &short.repeats {
            let fresh_turns = (!repeats.is_limited)
                .then(|| window.fresh_turns(sheet, block, rows, &mut workspace.fresh_turns));
            backup.weigh_singly(
                (short, repeats),
                fresh_turns,
                &mut workspace.levels,
                &mut workspace.short_tallies,
            )?;
        } else {
            backup.weigh(short, &mut workspace.levels, &mut workspace.short_tallies)?;
        }
        if let Some(long) = &self.long {
            backup.weigh(long, &mut workspace.levels, &mut workspace.long_tallies)?;
        }
        let long = self.long.is_some().then_some(&*workspace.long_tallies);
        Ok((
            sheet,
            BlockGains { block, stops, short: &workspace.short_tallies, long },
            &mut workspace.results,
        ))
    }
}

impl<'a> Sweeper<'a> {
    pub fn new(
        plan: &'a LayerPlan,
        effects: &'a MoveEffects,
        window: LayerWindow<'a>,
        cursor: Cursor,
    ) -> Self {
        Self { plan, effects, window, cursor, short: None, correcting: None }
    }

    /// Updates the next block. After an error, the window is as it was.
    pub fn step(&mut self, workspace: &mut Workspace) -> Result<SweepStatus, Problem> {
        // The work may have been stopped after the last sweep.
        if self.cursor.status != SweepStatus::Sweeping {
            return Ok(self.cursor.status);
        }
        let correction = self.cursor.schedule.correction();
        let kept = if correction.is_some() { &mut self.correcting } else { &mut self.short };
        let sweep = kept.get_or_insert_with(|| {
            let long = correction.map(|left_out| self.plan.hands_leaving_out(left_out));
            Sweep::new(self.plan, self.effects, &self.window, long)
        });
        // The checkpoint of another plan, such as a smaller endgame's, may count other blocks.
        if self.cursor.of != sweep.blocks.len() || self.cursor.blocks >= self.cursor.of {
            self.cursor = Cursor { blocks: 0, of: sweep.blocks.len(), ..self.cursor };
        }
        let (sheet, gains, results) =
            sweep.weigh(self.plan, &self.window, self.cursor.blocks, &self.plan.short, workspace)?;
        let change = self.window.update(sheet, gains, results, self.cursor.schedule.damping);
        let change = change.max(self.cursor.change);
        if self.cursor.blocks + 1 < sweep.blocks.len() {
            self.cursor = Cursor { blocks: self.cursor.blocks + 1, change, ..self.cursor };
            return Ok(SweepStatus::Sweeping);
        }
        self.correcting = None;
        match self.cursor.schedule.after(as_share(change)) {
            AfterSweep::Sweep(schedule) => self.cursor = Cursor::before_a_sweep(schedule),
            AfterSweep::Settled => self.cursor.status = SweepStatus::Settled,
            AfterSweep::GivenUp => self.cursor.status = SweepStatus::GivenUp,
        }
        Ok(self.cursor.status)
    }

    /// The positions that are worth just what their likeliest hand is, as any stand-off must be.
    pub fn possible_stand_offs(&mut self, workspace: &mut Workspace) -> Result<Vec<LayerCell>, Problem> {
        let sweep = self.short.get_or_insert_with(|| Sweep::new(self.plan, self.effects, &self.window, None));
        let likeliest = self.plan.likeliest_hand();
        let wanted = |chance| stand_offs::could_be_wrong(&self.plan.rules, chance);
        let mut cells = Vec::new();
        for block in 0..sweep.blocks.len() {
            let (sheet, gains, _) = sweep.weigh(self.plan, &self.window, block, &likeliest, workspace)?;
            cells.extend(self.window.unchanged_by(sheet, gains, &wanted));
        }
        Ok(cells)
    }
}
