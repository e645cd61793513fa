//! How far to look when there is a model: only at ends that it cannot tell apart.

use thayam_core::chances::Chances;
use thayam_core::engine::Turn;
use thayam_core::problem::Problem;

use super::knowledge::Judge;
use super::search::{Shortlist, Sight};

const DEEPEST: usize = 3;
/// How many times as much a look costs for going one roll further.
const BRANCHING: usize = 16;
/// With fewer nodes than this, not even two ends could be looked into.
const FEWEST_NODES: usize = 100;

impl Judge {
    pub(super) fn look_ahead(
        &self,
        best: &mut Shortlist,
        nodes: usize,
        spent: &mut usize,
    ) -> Result<(), Problem> {
        let seat = best[0].0.turn.position.mover();
        // An end is looked into if it is this near to the best. Each further roll halves that.
        let mut margin = self.margin(best[0].1[seat]);
        let mut cost = FEWEST_NODES / 2;
        for depth in 1..=DEEPEST {
            let cutoff = best[0].1[seat] - margin;
            best.retain(|(_, chances)| chances[seat] >= cutoff);
            if best.len() < 2 || *spent + 2 * cost > nodes {
                break;
            }
            let (before, mut seen) = (*spent, 0);
            while seen < best.len() && (seen < 2 || *spent < nodes) {
                best[seen].1 = self.foreseen(&best[seen].0.turn, Sight::quick(depth), spent)?;
                seen += 1;
            }
            best.truncate(seen);
            self.best_first(best);
            (margin, cost) = (margin / 2.0, (*spent - before) / seen * BRANCHING);
        }
        Ok(())
    }

    /// The chances at one end, as far ahead as about `nodes` states can see; and how many were looked at.
    pub fn value_within(&self, end: &Turn, nodes: usize) -> Result<(Chances, usize), Problem> {
        let (mut chances, mut spent, mut cost) = (self.static_eval_after(end)?, 0, FEWEST_NODES);
        for depth in 1..=if self.at(&end.position).is_exact() { 0 } else { DEEPEST } {
            if spent + cost > nodes {
                break;
            }
            let before = spent;
            chances = self.foreseen(end, Sight::quick(depth), &mut spent)?;
            cost = (spent - before) * BRANCHING;
        }
        Ok((chances, spent))
    }
}
