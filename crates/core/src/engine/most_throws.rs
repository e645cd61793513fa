//! The key `moves.most_throws`: a turn must play as many of its throws as every other rule lets it.

use rustc_hash::FxHashMap;

use super::{Move, Owed, Rules, Turn};
use crate::interrupt;
use crate::problem::Problem;

/// Past this many states of a turn, the rest of a hand is taken to be playable.
const MAX_STATES: usize = 50_000;

impl Rules {
    /// Those of the turn's `moves` after which as many throws can be played as after any.
    pub(super) fn playing_most(&self, turn: &Turn, moves: Vec<Move>) -> Result<Vec<Move>, Problem> {
        let mut search = Search { rules: self, known: FxHashMap::default() };
        let counts: Vec<usize> = moves.iter().map(|&mv| search.count(turn, mv)).collect::<Result<_, _>>()?;
        // Joining twins is never compulsory, so a join does not set the number to reach.
        let most = moves.iter().zip(&counts).filter(|(mv, _)| !mv.is_join()).map(|(_, &count)| count).max();
        let best = moves.into_iter().zip(counts).filter(|&(_, count)| Some(count) >= most);
        Ok(best.map(|(mv, _)| mv).collect())
    }
}

struct Search<'a> {
    rules: &'a Rules,
    /// The most throws that can be played from each state.
    known: FxHashMap<Turn, usize>,
}

impl Search<'_> {
    /// The most throws of the hand that can be played if this move comes first.
    /// Finishing, or going on to an earned throw, wastes none. A bonus cannot raise the count past the hand's.
    fn count(&mut self, turn: &Turn, mv: Move) -> Result<usize, Problem> {
        let whole = turn.hand.len();
        let spent = mv.throws().count();
        if spent == whole || self.known.len() >= MAX_STATES {
            return Ok(whole);
        }
        let mut next = *turn;
        self.rules.advance(&mut next, mv)?;
        let is_over = next.outcome.is_some() || self.rules.is_done(&next.position, next.position.mover());
        if is_over || next.owed == Owed::AtOnce {
            return Ok(whole);
        }
        Ok(whole.min(spent + self.most(&next)?))
    }

    fn most(&mut self, turn: &Turn) -> Result<usize, Problem> {
        if let Some(&most) = self.known.get(turn) {
            return Ok(most);
        }
        interrupt::check()?;
        let mut most = 0;
        for mv in self.rules.moves_allowed_by(self.rules.allowing_scripts(), turn)? {
            most = most.max(self.count(turn, mv)?);
            if most == turn.hand.len() {
                break;
            }
        }
        self.known.insert(*turn, most);
        Ok(most)
    }
}
