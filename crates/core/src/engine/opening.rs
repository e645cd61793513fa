//! The throws that decide who starts.

use super::Rules;
use crate::board::{Seat, Seats};
use crate::dice::Seed;

/// Sets these throws apart from those of the game, which are the same whoever starts.
const OPENING: u64 = u64::from_be_bytes(*b"starting");
/// Dice that always tie would never decide, so then the first of those seats starts.
const MAX_ROUNDS: usize = 20;

#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// What each seat threw in all. Those who tie for the highest throw again.
    pub rounds: Vec<Vec<(Seat, i64)>>,
    pub starter: Seat,
}

#[doc(hidden)]
impl Rules {
    /// The opening throws of the game with this seed, where the highest starts.
    pub fn opening(&self, seed: Seed) -> Option<Opening> {
        if !self.spec().highest_starts {
            return None;
        }
        let dice = self.dice();
        let mut stream = seed.branch(OPENING).stream();
        let mut throw = || {
            let fall = dice.fall(&mut || Some(dice.throw(&mut stream)));
            fall.map_or(0, |fall| fall.throws.iter().map(|throw| throw.steps()).sum())
        };
        let mut rounds = Vec::new();
        let mut tied = self.seats();
        while tied.count() > 1 && rounds.len() < MAX_ROUNDS {
            let round: Vec<(Seat, i64)> = tied.map(|seat| (seat, throw())).collect();
            let highest = round.iter().map(|&(_, total)| total).max();
            tied = round
                .iter()
                .filter(|&&(_, total)| Some(total) == highest)
                .map(|&(seat, _)| seat)
                .collect::<Seats>();
            rounds.push(round);
        }
        Some(Opening { rounds, starter: tied.min()? })
    }
}
