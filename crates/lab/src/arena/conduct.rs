//! Each entrant's failures, and when they are too many.

use serde::{Deserialize, Serialize};
use thayam_core::problem::Blame;
use thayam_core::referee::Failure;

/// Failures in a row that put an entrant out. Running into a limit takes long, so it counts for more.
const STRIKES: u32 = 10;
const STRIKES_FOR_A_LIMIT: u32 = 3;
/// So many forfeits put it out too, if they are one in so many of its games.
const MANY_FORFEITS: u64 = 10;

/// A failure, and the game that it happened in.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Forfeit {
    /// What went wrong.
    pub failure: Failure,
    /// The game's number in the match, from 1.
    pub game: u64,
}

/// How an entrant has behaved in one round.
#[derive(Default)]
pub struct RoundConduct {
    pub forfeits: u64,
    first: Option<Box<Forfeit>>,
    /// For its failures since the last game that it finished.
    strikes: u32,
    has_finished_a_game: bool,
}

impl RoundConduct {
    #[cold]
    pub fn fail(&mut self, forfeit: Forfeit) {
        self.forfeits += 1;
        self.strikes += if forfeit.failure.problem.blame() == Blame::Limit { STRIKES_FOR_A_LIMIT } else { 1 };
        self.first.get_or_insert(Box::new(forfeit));
    }

    pub fn finish(&mut self) {
        self.strikes = 0;
        self.has_finished_a_game = true;
    }
}

/// How it has behaved in the whole match, in void games too.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Conduct {
    games: u64,
    pub forfeits: u64,
    strikes: u32,
    pub is_disqualified: bool,
    #[serde(skip)]
    pub first: Option<Forfeit>,
}

impl Conduct {
    #[inline]
    pub fn add(&mut self, round: &RoundConduct, games: u64) {
        self.games += games;
        self.forfeits += round.forfeits;
        if round.has_finished_a_game {
            self.strikes = 0;
        }
        self.strikes += round.strikes;
        if let (None, Some(first)) = (&self.first, &round.first) {
            self.first = Some(Forfeit::clone(first));
        }
    }

    pub fn has_struck_out(&self) -> bool {
        self.strikes >= STRIKES
    }

    pub fn fails_often(&self) -> bool {
        self.forfeits >= MANY_FORFEITS && self.forfeits * MANY_FORFEITS >= self.games
    }

    /// In a short match, that is all that can be known of an entrant that always fails.
    pub fn fails_mostly(&self) -> bool {
        self.forfeits >= 2 && self.forfeits * 2 >= self.games
    }
}
