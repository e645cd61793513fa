//! Values positions by a network.
//!
//! The ends of one turn differ only in the mover's side, and now and then in one that it cuts.
//! So each thread keeps the first layer's sums for the sides that it saw last, and adds up only a side that has changed.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use multiversion::multiversion;
use thayam_core::board::MAX_SEATS;
use thayam_core::chances::Chances;
use thayam_core::engine::Rules;
use thayam_core::position::{Position, Side};

use super::file::Model;
use super::inputs::Inputs;
use super::kernels::Aligned;
use super::network::{Activations, ActiveInputs, Network, SUMS, Sums};
use crate::evaluator::Evaluator;

/// A network, ready to value the positions of one rule set.
#[derive(Clone)]
pub struct NetworkEvaluator {
    /// Tells its sums from those of any other.
    id: u64,
    inputs: Arc<Inputs>,
    network: Arc<Network>,
    /// See [`Header::margin`](super::Header::margin).
    pub margin: f64,
    /// By how much its chances are typically off in a level game, if that was measured under these rules.
    pub error: Option<f64>,
    /// The name of the rules that it has learned, if those are not these.
    pub borrowed_from: Option<String>,
}

/// What a thread keeps from one position to the next. The arrays go by a side's offset.
struct Scratch {
    seen: [Option<(u64, Side)>; MAX_SEATS],
    side_sums: [Sums; MAX_SEATS],
    active: ActiveInputs,
    activations: Activations,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = const {
        RefCell::new(Scratch {
            seen: [None; MAX_SEATS],
            side_sums: [Aligned([0; SUMS]); MAX_SEATS],
            active: ActiveInputs { whole: Vec::new(), scaled: Vec::new() },
            activations: Activations::ZERO,
        })
    };
}

impl Evaluator for NetworkEvaluator {
    #[inline]
    fn evaluate(&self, position: &Position) -> Option<Chances> {
        Some(self.chances(position))
    }
}

impl NetworkEvaluator {
    /// A model of other rules is adapted to these.
    pub fn new(model: Model, rules: &Rules) -> Self {
        let borrowed_from = (!model.has_learned(rules)).then(|| model.header.name.clone());
        let Model { header, network } = model.adapted(rules);
        let inputs = Arc::new(Inputs::new(rules, &header.shape));
        let plain = Self::of_network(inputs, Arc::new(network));
        Self { margin: header.margin(), error: header.error(rules), borrowed_from, ..plain }
    }

    /// One that is in training, so that nothing is known of its accuracy.
    pub(crate) fn of_network(inputs: Arc<Inputs>, network: Arc<Network>) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self {
            id: MADE.fetch_add(1, Relaxed),
            inputs,
            network,
            margin: 0.0,
            error: None,
            borrowed_from: None,
        }
    }

    /// Each seat's chance, with the mover about to throw.
    #[inline]
    pub fn chances(&self, position: &Position) -> Chances {
        SCRATCH.with_borrow_mut(|scratch| chances(self, position, scratch))
    }
}

#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+avx512vnni+bmi1+popcnt",
    "x86_64+avx2+bmi1+popcnt"
))]
fn chances(evaluator: &NetworkEvaluator, position: &Position, scratch: &mut Scratch) -> Chances {
    let NetworkEvaluator { id, inputs, network, .. } = evaluator;
    let Scratch { seen, side_sums, active, activations } = scratch;
    let seats = inputs.rules().seats();
    for seat in seats {
        let offset = inputs.offset(position, seat);
        let side = position.side(seat);
        if seen[offset] != Some((*id, *side)) {
            seen[offset] = Some((*id, *side));
            active.whole.clear();
            inputs.read_side(side, offset, &mut active.whole);
            network.add_rows(std::iter::empty(), &active.whole, &[], &mut side_sums[offset]);
        }
    }
    active.whole.clear();
    active.scaled.clear();
    inputs.read_shared(position, active);
    let sides = seats.map(|seat| &side_sums[inputs.offset(position, seat)]);
    network.add_rows(sides, &active.whole, &active.scaled, &mut activations.sums);
    network.activate(activations);
    let outputs = inputs.outputs(position);
    outputs.chances(&outputs.shares(network, activations))
}
