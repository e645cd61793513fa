//! The layer that is being solved, laid out in full, with the solved positions that its turns reach.

use bytemuck::{Pod, cast_slice_mut};
use multiversion::multiversion;
use rayon::prelude::*;
use thayam_core::problem::Problem;
use thayam_core::{message, problem};

use super::block::Block;
use super::buffer::{LANES, Lanes, PageBuffer, each_lane};
use super::damping::{Damping, shift};
use super::gain::{HandGain, MergedHand, balance};
use super::layer::{BITS, ChecksumError, PresenceMask, ones, pack};
use super::layers::SolvedLayers;
use super::plan::LayerPlan;
use super::reachable::{ReachableSides, SideRow};
use super::side_index::{ClassId, Pairing};
use super::weighing::{GainLanes, HandValues};
use crate::solver::value::{CERTAIN, SAME, Value, as_chance, as_share};

/// So many rows are turned into columns at once, which keeps both in the cache.
const TILE: usize = 32;

/// The positions in which one class moves.
pub struct Sheet<'a> {
    pub movers: &'a ReachableSides,
    pub waiters: &'a ReachableSides,
    /// For each of the movers' rows, which set of odds holds.
    pub odds: Vec<usize>,
    presence: PresenceMask,
    /// A line for each waiting side of the reachable sides, with a value for each mover.
    values: PageBuffer<Value>,
    /// Where moving is optional: the same for the layer's own positions.
    merged_hands: PageBuffer<MergedHand>,
    /// Where there are long hands: a line for each own mover, with a correction for each own waiting side.
    corrections: PageBuffer<MergedHand>,
}

pub struct LayerWindow<'a> {
    pub sheets: Vec<Sheet<'a>>,
    is_compulsory: bool,
}

/// One of the layer's own positions, by the places of its sides in their classes.
#[derive(Clone, Copy)]
pub struct LayerCell {
    pub sheet: usize,
    pub mover: SideRow,
    pub waiter: SideRow,
}

pub fn damaged() -> Problem {
    problem!("table-damaged-in-solving", "the table was damaged while it was being solved")
        .help(message!("solve-again", "solve it again"))
}

/// What was found for a block: a row of gains for each own mover.
#[derive(Clone, Copy)]
pub struct BlockGains<'a> {
    pub block: &'a Block,
    pub stops: HandValues<'a>,
    pub short: &'a [GainLanes],
    pub long: Option<&'a [GainLanes]>,
}

/// Room for a block's results, a row for each own mover.
pub struct BlockResults {
    pub values: PageBuffer<Value>,
    pub merged_hands: PageBuffer<MergedHand>,
}

impl<'a> Sheet<'a> {
    fn new(
        plan: &'a LayerPlan,
        pairing: Pairing,
        class: ClassId,
        presence: PresenceMask,
    ) -> Result<Self, Problem> {
        let movers = plan.reachable(class);
        let waiters = plan.reachable(pairing.waiter(class));
        let own_if = |is_needed: bool| if is_needed { movers.own * waiters.own } else { 0 };
        let unknown = |length: usize| {
            let mut merged_hands = PageBuffer::zeroed(length)?;
            merged_hands.fill(MergedHand::NONE);
            Ok::<_, Problem>(merged_hands)
        };
        Ok(Self {
            movers,
            waiters,
            odds: movers.sides.iter().map(|&id| plan.odds_of(id)).collect(),
            presence,
            values: PageBuffer::zeroed(movers.len() * waiters.len())?,
            merged_hands: unknown(own_if(!plan.rules.spec().is_compulsory()))?,
            corrections: unknown(own_if(plan.has_long_hands()))?,
        })
    }

    /// Copies in the solved positions. A turn moves only one side, so none with both sides moved is needed.
    fn border(&mut self, layers: &SolvedLayers) -> Result<(), ChecksumError> {
        let movers = self.movers;
        let waiters = self.waiters;
        let side_index = &layers.side_index;
        self.values.par_chunks_mut(movers.len()).enumerate().try_for_each(|(row, values)| {
            let first = if row < waiters.own { movers.own } else { 0 };
            let end = if row < waiters.within(0) { movers.len() } else { movers.within(0) };
            let waiter = waiters.sides[row];
            let mut at = first;
            for run in movers.sides[first..end]
                .chunk_by(|&one, &other| side_index.class_of(one) == side_index.class_of(other))
            {
                let values = &mut values[at..][..run.len()];
                at += run.len();
                let Some(class) = side_index.class_of(run[0]) else {
                    values.fill(CERTAIN);
                    continue;
                };
                let Some(line) = layers.line(class, waiter) else {
                    assert!(side_index.class_of(waiter).is_none(), "a game goes only to earlier layers");
                    values.fill(-CERTAIN);
                    continue;
                };
                for (value, &mover) in values.iter_mut().zip(run) {
                    *value = line.value(side_index.class(class).place(mover))?.unwrap_or(0);
                }
            }
            Ok(())
        })
    }

    #[inline(always)]
    fn line(&self, waiter: SideRow) -> &[Value] {
        &self.values[waiter * self.movers.len()..][..self.movers.len()]
    }
}

impl<'a> LayerWindow<'a> {
    pub fn new(plan: &'a LayerPlan, pairing: Pairing, layers: &SolvedLayers) -> Result<Self, Problem> {
        let mut sheets = Vec::new();
        for (class, presence) in
            pairing.movers().into_iter().zip(PresenceMask::of_layer(&plan.rules, &plan.side_index, pairing))
        {
            let mut sheet = Sheet::new(plan, pairing, class, presence)?;
            sheet.border(layers).map_err(|ChecksumError| damaged())?;
            sheets.push(sheet);
        }
        Ok(Self { sheets, is_compulsory: plan.rules.spec().is_compulsory() })
    }

    /// The sheet to which passing leads.
    fn reverse(&self, sheet: usize) -> usize {
        self.sheets.len() - 1 - sheet
    }

    /// Fills a row for each of so many movers with what ending its turn is worth in each column.
    pub fn stops<'b>(
        &self,
        sheet: usize,
        block: &Block,
        rows: usize,
        room: &'b mut [Lanes],
    ) -> HandValues<'b> {
        let own = &self.sheets[sheet];
        let reverse = &self.sheets[self.reverse(sheet)];
        let width = block.columns.len().div_ceil(LANES);
        let further = block.columns.iter().enumerate().skip(block.own.len());
        let (earned, passed): (Vec<_>, Vec<_>) = further.partition(|(_, column)| column.again);
        let lanes = &mut room[..rows * width];
        cast_slice_mut::<_, Value>(lanes).par_chunks_mut(TILE * width * LANES).enumerate().for_each(
            |(tile, stops)| {
                for (stops, row) in stops.chunks_mut(width * LANES).zip(tile * TILE..) {
                    let theirs = reverse.line(row);
                    stops
                        .iter_mut()
                        .zip(&theirs[block.own.clone()])
                        .for_each(|(stop, theirs)| *stop = -theirs);
                    if block.is_jumped_to[row] {
                        passed.iter().for_each(|&(at, column)| stops[at] = -theirs[column.waiter]);
                    }
                }
                // A few columns at a time: one alone would write to the same set of the cache in every row.
                for group in earned.chunks(LANES) {
                    let mut lines: [(usize, &[Value]); LANES] = Default::default();
                    for (line, &(at, column)) in lines.iter_mut().zip(group) {
                        *line = (at, &own.line(column.waiter)[tile * TILE..]);
                    }
                    let rows = stops.chunks_mut(width * LANES).enumerate();
                    for (row, stops) in rows.filter(|(row, _)| block.is_jumped_to[tile * TILE + row]) {
                        lines[..group.len()].iter().for_each(|&(at, mine)| stops[at] = mine[row]);
                    }
                }
            },
        );
        HandValues { lanes, hands: 1, width }
    }

    /// Fills a row for each of so many movers with what a fresh turn is worth to it in each column.
    pub fn fresh_turns<'b>(
        &self,
        sheet: usize,
        block: &Block,
        rows: usize,
        room: &'b mut [Lanes],
    ) -> HandValues<'b> {
        let own = &self.sheets[sheet];
        let width = block.columns.len().div_ceil(LANES);
        let lanes = &mut room[..rows * width];
        lanes.par_chunks_mut(TILE * width).enumerate().for_each(|(tile, lanes)| {
            for (at, columns) in block.columns.chunks(LANES).enumerate() {
                for (row, lanes) in (tile * TILE..).zip(lanes.chunks_mut(width)) {
                    for (value, column) in lanes[at].0.iter_mut().zip(columns) {
                        *value = own.line(column.waiter)[row];
                    }
                }
            }
        });
        HandValues { lanes, hands: 1, width }
    }

    /// Gives a block's positions their new values, and says by how much the most changed one moved.
    pub fn update(
        &mut self,
        sheet: usize,
        gains: BlockGains<'_>,
        results: &mut BlockResults,
        damping: Option<Damping>,
    ) -> Value {
        let own = gains.block.own.clone();
        let rows = self.sheets[sheet].movers.own;
        let values = &mut results.values[..rows * own.len()];
        let mut change = 0;
        if self.is_compulsory {
            self.sheets[sheet].conclude(gains, values, HandGain::value);
        } else {
            let mine = &mut self.sheets[sheet];
            let merged_hands = &mut results.merged_hands[..values.len()];
            mine.conclude(gains, merged_hands, HandGain::merged_hand);
            turn_over(merged_hands, &mut mine.merged_hands, rows, &mine.presence, gains.block, |old, new| {
                *old = new;
                0
            });
            let reverse = self.reverse(sheet);
            change = self.sheets[reverse].balance(gains.block, merged_hands, values, damping);
        }
        let Sheet { values: lines, movers, presence, .. } = &mut self.sheets[sheet];
        change.max(turn_over(values, lines, movers.len(), presence, gains.block, |old, new| {
            shift(old, new, damping)
        }))
    }

    /// The positions of a block that were found to be worth the value that they have.
    /// Of those, it gives the ones whose chance is `wanted`.
    pub fn unchanged_by(
        &self,
        sheet: usize,
        gains: BlockGains<'_>,
        wanted: &(impl Fn(f64) -> bool + Sync),
    ) -> Vec<LayerCell> {
        let own = &self.sheets[sheet];
        let waiters = gains.block.own.clone();
        let width = waiters.len().div_ceil(LANES);
        let of_mover = |mover: SideRow| {
            let stops = gains.stops.of(mover, 0);
            waiters.clone().enumerate().filter_map(move |(column, waiter)| {
                let tally = &gains.short[mover * width + column / LANES];
                let found = tally.gain(&stops[column / LANES], column % LANES).value();
                let value = own.line(waiter)[mover];
                let is_same = as_share(found - value).abs() <= SAME && wanted(as_chance(value));
                (is_same && own.presence.has(waiter, mover)).then_some(LayerCell { sheet, mover, waiter })
            })
        };
        (0..own.movers.own).into_par_iter().with_min_len(TILE).flat_map_iter(of_mover).collect()
    }

    pub fn position_count(&self) -> usize {
        self.sheets.iter().map(|sheet| sheet.presence.count()).sum()
    }

    pub fn cells(&self) -> Vec<LayerCell> {
        let mut cells = Vec::new();
        for (sheet, own) in self.sheets.iter().enumerate() {
            for waiter in 0..own.waiters.own {
                let movers = (0..own.movers.own).filter(|&mover| own.presence.has(waiter, mover));
                cells.extend(movers.map(|mover| LayerCell { sheet, mover, waiter }));
            }
        }
        cells
    }

    pub fn value(&self, cell: LayerCell) -> Value {
        self.sheets[cell.sheet].line(cell.waiter)[cell.mover]
    }

    pub fn set(&mut self, cell: LayerCell, value: Value) {
        let sheet = &mut self.sheets[cell.sheet];
        sheet.values[cell.waiter * sheet.movers.len() + cell.mover] = value;
    }

    /// All that a sweep changes.
    pub fn state(&mut self) -> Vec<&mut [u8]> {
        let mut parts = Vec::new();
        for Sheet { movers, waiters, values, merged_hands, corrections, .. } in &mut self.sheets {
            let lines = values.chunks_mut(movers.len()).take(waiters.own);
            parts.extend(lines.map(|line| cast_slice_mut(&mut line[..movers.own])));
            parts.extend([cast_slice_mut(merged_hands), cast_slice_mut(corrections)]);
        }
        parts
    }

    pub fn packed(&self) -> Vec<u32> {
        let presences: Vec<_> = self.sheets.iter().map(|sheet| &sheet.presence).collect();
        pack(&presences, |sheet, waiter| self.sheets[sheet].line(waiter))
    }
}

impl Sheet<'_> {
    /// Works out something of each position's gain, after correcting it. Long hands renew the corrections.
    fn conclude<T: Pod + Send>(
        &mut self,
        gains: BlockGains<'_>,
        results: &mut [T],
        of: impl Fn(HandGain) -> T + Sync,
    ) {
        let BlockGains { block, stops, short, long } = gains;
        let own = block.own.clone();
        let width = block.own.len().div_ceil(LANES);
        let lines = self.corrections.chunks_mut(self.waiters.own).map(|line| &mut line[own.clone()]);
        let corrections = lines.chain(std::iter::repeat_with(Default::default));
        let rows: Vec<_> = results.chunks_mut(own.len()).zip(corrections).collect();
        rows.into_par_iter().enumerate().with_min_len(TILE).for_each(|(row, (results, corrections))| {
            let short = &short[row * width..];
            let long = long.map(|long| &long[row * width..]);
            conclude_row(stops.of(row, 0), short, long, corrections, results, &of);
        });
    }

    /// Solves each position in which a block's sides move together with the one in which they wait.
    /// It keeps the first, puts the second in `values`, and gives the largest change.
    fn balance(
        &mut self,
        block: &Block,
        waiting: &[MergedHand],
        values: &mut [Value],
        damping: Option<Damping>,
    ) -> Value {
        let own = block.own.clone();
        let count = block.own.len();
        let lines =
            self.values.par_chunks_mut(self.movers.len()).zip(self.merged_hands.par_chunks(self.movers.own));
        let rows = lines.zip(waiting.par_chunks(count).zip(values.par_chunks_mut(count))).enumerate();
        let changes = rows.with_min_len(TILE).map(|(row, ((line, moving), (waiting, values)))| {
            let mut change = 0;
            for (at, mover) in own.clone().enumerate().filter(|&(_, mover)| self.presence.has(row, mover)) {
                let [mine, theirs] = balance(moving[mover], waiting[at]);
                change = change.max(shift(&mut line[mover], mine, damping));
                values[at] = theirs;
            }
            change
        });
        changes.max().unwrap_or(0)
    }
}

#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn conclude_row<T: Pod, F: Fn(HandGain) -> T>(
    stops: &[Lanes],
    short: &[GainLanes],
    long: Option<&[GainLanes]>,
    corrections: &mut [MergedHand],
    results: &mut [T],
    of: &F,
) {
    let mut corrections = corrections.chunks_mut(LANES);
    for (at, results) in results.chunks_mut(LANES).enumerate() {
        let stops = &stops[at];
        let short = &short[at];
        let count = results.len();
        let mut fresh = [MergedHand::NONE; LANES];
        match (corrections.next(), long.map(|long| &long[at])) {
            (Some(kept), Some(long)) => {
                fresh = each_lane(|lane| long.gain(stops, lane).beyond(short.gain(stops, lane)));
                kept.copy_from_slice(&fresh[..count]);
            }
            (Some(kept), None) => fresh[..count].copy_from_slice(kept),
            (None, _) => {}
        }
        results
            .copy_from_slice(&each_lane(|lane| of(short.gain(stops, lane).corrected(fresh[lane])))[..count]);
    }
}

/// Copies a block's results, which go by mover, into `lines` of this `length`, which go by waiting side.
/// `put` stores each one, and says how much it changed.
fn turn_over<T: Pod + Send + Sync>(
    results: &[T],
    lines: &mut [T],
    length: usize,
    presence: &PresenceMask,
    block: &Block,
    put: impl Fn(&mut T, T) -> Value + Sync,
) -> Value {
    let own = block.own.clone();
    let groups = lines[own.start * length..own.end * length].par_chunks_mut(LANES * length).enumerate();
    let changes = groups.map(|(group, lines)| {
        let mut most = 0;
        for (word, results) in results.chunks(BITS * own.len()).enumerate() {
            for (line, at) in lines.chunks_mut(length).zip(group * LANES..) {
                for row in ones(presence.line(own.start + at)[word]) {
                    let old = &mut line[word * BITS + row];
                    let new = results[row * own.len() + at];
                    most = most.max(put(old, new));
                }
            }
        }
        most
    });
    changes.max().unwrap_or(0)
}
