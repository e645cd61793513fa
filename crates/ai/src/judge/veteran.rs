//! How far to look when going by rules of thumb. `veteran` plays by this, and must never play differently.

use thayam_core::engine::Turn;
use thayam_core::problem::Problem;

use super::knowledge::Judge;
use super::risk::REPLY_HANDS;
use super::search::{Shortlist, Sight};
use crate::solver::running;

/// Only ends this close to the best are worth a deeper look.
const MARGIN: f64 = 0.03;
const DEEPEST: usize = 3;

impl Judge {
    pub(super) fn look_ahead_as_veteran(
        &self,
        turn: &Turn,
        best: &mut Shortlist,
        nodes: usize,
        spent: &mut usize,
    ) -> Result<(), Problem> {
        let seat = turn.position.mover();
        let cutoff = best[0].1[seat] - MARGIN;
        best.retain(|(_, chances)| chances[seat] >= cutoff);
        let mut passed = turn.position;
        self.rules.start_next_turn(&mut passed, false);
        let runners = running(&self.rules, passed.side(passed.mover())).max(2);
        // With more rivals, the next one's reply tells too little to pay for.
        let deepest =
            if self.looked_up(&turn.position).is_some() || self.rules.teams() > 2 { 0 } else { DEEPEST };
        // What a look at one end is likely to cost, until one has been taken.
        let mut cost = REPLY_HANDS * runners.pow(3);
        for depth in 1..=deepest {
            best.truncate(nodes.saturating_sub(*spent) / (4 * cost).max(1) + 1);
            if best.len() < 2 {
                break;
            }
            let before = *spent;
            for (end, chances) in best.iter_mut() {
                *chances = self.foreseen(&end.turn, Sight::quick(depth), spent)?;
            }
            self.best_first(best);
            cost = (*spent - before) / best.len() * REPLY_HANDS / 2;
        }
        Ok(())
    }
}
