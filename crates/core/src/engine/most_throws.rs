//! The key `moves.most_throws`: a turn must play as many of its throws as every other rule lets it.

use rustc_hash::FxHashMap;

use super::{Move, Owed, Rules, Turn};
use crate::interrupt;
use crate::problem::Problem;

/// Past this many states of a turn, the rest of a hand is taken to be playable.
const MAX_STATES: usize = 50_000;

impl Rules {
    /// Those of the turn's `moves` after which as few throws are wasted as after any. Bonuses do not count.
    pub(super) fn playing_most(&self, turn: &Turn, moves: Vec<Move>) -> Result<Vec<Move>, Problem> {
        let mut search = Search { rules: self, known: FxHashMap::default() };
        let wasted: Vec<usize> =
            moves.iter().map(|&mv| search.wasted_by(turn, mv)).collect::<Result<_, _>>()?;
        // Joining twins is never compulsory, so a join does not set the number to reach.
        let fewest = moves.iter().zip(&wasted).filter(|(mv, _)| !mv.is_join()).map(|(_, &count)| count).min();
        let best =
            moves.into_iter().zip(wasted).filter(|&(_, count)| fewest.is_none_or(|fewest| count <= fewest));
        Ok(best.map(|(mv, _)| mv).collect())
    }
}

struct Search<'a> {
    rules: &'a Rules,
    /// The fewest throws that must be wasted from each state.
    known: FxHashMap<Turn, usize>,
}

impl Search<'_> {
    /// The fewest throws that are left unplayed if this move comes first.
    /// Finishing, or going on to an earned throw, wastes none.
    fn wasted_by(&mut self, turn: &Turn, mv: Move) -> Result<usize, Problem> {
        if mv.throws().count() == turn.hand.len() || self.known.len() >= MAX_STATES {
            return Ok(0);
        }
        let mut next = *turn;
        self.rules.advance(&mut next, mv)?;
        let is_over = next.outcome.is_some() || self.rules.is_done(&next.position, next.position.mover());
        if is_over || next.owed == Owed::AtOnce { Ok(0) } else { self.fewest_wasted(&next) }
    }

    fn fewest_wasted(&mut self, turn: &Turn) -> Result<usize, Problem> {
        if let Some(&fewest) = self.known.get(turn) {
            return Ok(fewest);
        }
        interrupt::check()?;
        let mut fewest = turn.thrown_in_hand();
        for mv in self.rules.moves_allowed_by(self.rules.allowing_scripts(), turn)? {
            if fewest == 0 {
                break;
            }
            fewest = fewest.min(self.wasted_by(turn, mv)?);
        }
        self.known.insert(*turn, fewest);
        Ok(fewest)
    }
}
