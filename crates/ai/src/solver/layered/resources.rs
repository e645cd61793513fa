//! What solving some layers will take, worked out before any is begun.

use super::hands::{Hands, Level};
use super::move_table::MoveEffect;
use super::plan::LayerPlan;
use super::reachable::ReachableSides;
use super::side_index::Pairing;
use crate::solver::value::Value;

/// These are fitted to the games in `docs/performance.md`. The times are those of one core, and that of a long offer is for all the corrections.
pub(super) const USUAL_SWEEPS: f64 = 78.0;
const SECONDS_A_PAIR: f64 = 11e-9;
const SECONDS_A_SHORT_OFFER: f64 = 0.45e-9;
const SECONDS_A_LONG_OFFER: f64 = 0.9e-9;

#[derive(Clone, Copy, Debug, Default)]
pub struct Resources {
    /// On one core of a usual machine, very roughly.
    pub seconds: f64,
    pub memory_bytes: u64,
    pub table_bytes: u64,
    /// The disk that checkpoints take besides, until the end.
    pub checkpoint_bytes: u64,
}

/// How many moves are offered to hands when the first so many rows are weighed against one waiting side.
fn offers(movers: &ReachableSides, hands: &Hands) -> f64 {
    let of_level = |(size, level): (usize, &Level)| {
        let moves = movers.moves[..movers.within(hands.longest() - size)].iter().flatten();
        moves.filter_map(|mv| mv.throw).map(|throw| level.links[throw.index()].len()).sum::<usize>()
    };
    hands.levels.iter().enumerate().map(of_level).sum::<usize>() as f64
}

/// The seconds that a layer takes on one core of a usual machine, if it needs so many sweeps.
pub(super) fn seconds(plan: &LayerPlan, layer: Pairing, sweeps: f64) -> f64 {
    let of_sheet = |(movers, waiters): (&ReachableSides, &ReachableSides)| {
        let sweep = SECONDS_A_PAIR * movers.own as f64 + SECONDS_A_SHORT_OFFER * offers(movers, &plan.short);
        let corrections = plan.long.as_ref().map_or(0.0, |long| SECONDS_A_LONG_OFFER * offers(movers, long));
        waiters.own as f64 * (sweeps * sweep + corrections)
    };
    plan.sheets(layer).map(of_sheet).sum()
}

impl Resources {
    /// All but the size of the table.
    pub(super) fn of(plan: &LayerPlan, layers: impl IntoIterator<Item = Pairing>) -> Self {
        let mut needs = Self::default();
        let mut workspace = 0;
        let mut most = 0;
        for layer in layers {
            needs.seconds += seconds(plan, layer, USUAL_SWEEPS);
            let mut window = 0;
            let mut state = 0;
            for (movers, waiters) in plan.sheets(layer) {
                let pairs = movers.own * waiters.own;
                let hands = plan.long.as_ref().unwrap_or(&plan.short);
                state += pairs * plan.bytes_a_pair();
                // The layer's own values are there twice as it is packed.
                window += movers.len() * waiters.len() * size_of::<Value>() + pairs * plan.bytes_a_pair();
                let columns = plan.widest_block(movers, hands).min(2 * waiters.len());
                workspace = workspace.max(columns * LayerPlan::bytes_a_column(movers, hands));
            }
            most = most.max(window);
            // The old checkpoint stays until the new one is whole.
            needs.checkpoint_bytes = needs.checkpoint_bytes.max(2 * state as u64);
        }
        let effects = plan.side_index.len() * plan.move_table.len() * size_of::<Option<MoveEffect>>();
        Self { memory_bytes: (most + workspace + effects) as u64, ..needs }
    }
}
