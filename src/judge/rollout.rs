//! Plays games on from an end of a turn, and takes what [luck](super::luck) it can out of their results.

use rayon::prelude::*;

use super::knowledge::Judge;
use super::luck::LUCK_STATES;
use super::search::Sight;
use crate::board::{MAX_SEATS, Seat};
use crate::dice::{RollNumber, Seed};
use crate::engine::Turn;
use crate::problem::Problem;
use crate::statistics::squared;

/// A game is valued as it stands after so many rolls: by a model, and by rules of thumb.
const ROLLS: [usize; 2] = [30, 2_000];
/// Games are played at least so many at a time.
const BATCH: u64 = 8;
/// So many operations of a hook take as long as a state.
const OPERATIONS_A_STATE: u64 = 25;
/// Unless a number is asked for, they go on until so many states have been looked at, or there are so many games.
const USUAL_STATES: usize = 6_000_000;
const MOST_USUAL_GAMES: u64 = 8_192;

/// The results of the games from one end, in the order of their dice.
#[derive(Clone, Debug, Default)]
pub struct RolledOut(Vec<f64>);

impl RolledOut {
    pub fn games(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    /// The standard error of the mean.
    pub fn error(&self) -> f64 {
        let (games, mean) = (self.0.len() as f64, self.mean());
        (self.0.iter().map(|result| squared(result - mean)).sum::<f64>() / (games - 1.0) / games).sqrt()
    }

    /// How much better each game went than with the same dice from another end.
    pub fn less(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(own, other)| own - other).collect())
    }
}

impl Judge {
    /// The mover's chance from each of these ends, from at least two games. All get the same dice.
    pub(crate) fn roll_out(
        &self,
        ends: &[Turn],
        games: Option<u64>,
        seed: Seed,
    ) -> Result<Vec<RolledOut>, Problem> {
        let (mut results, mut played, mut states) = (vec![RolledOut::default(); ends.len()], 0, 0);
        let most = games.unwrap_or(MOST_USUAL_GAMES).max(2);
        while played < most && (games.is_some() || states < USUAL_STATES) {
            let batch = played..most.min(played + BATCH.max(played / 4));
            played = batch.end;
            for (end, results) in ends.iter().zip(&mut results) {
                let game = |number| self.play_on(end, end.position.mover(), None, seed.branch(number));
                for (result, spent) in
                    batch.clone().into_par_iter().map(game).collect::<Result<Vec<_>, _>>()?
                {
                    results.0.push(result);
                    states += spent;
                }
            }
        }
        Ok(results)
    }

    /// A seat's result in one game, less its luck; and the states that were looked at.
    /// The game is valued as it stands after so many `rolls`, or after the usual number.
    pub(crate) fn play_on(
        &self,
        end: &Turn,
        seat: Seat,
        rolls: Option<usize>,
        seed: Seed,
    ) -> Result<(f64, usize), Problem> {
        let (rules, streams) = (&self.rules, seed.streams());
        let most = rolls.unwrap_or(ROLLS[usize::from(self.model().is_none())]);
        // With many hands, more games do better than taking luck out.
        let counts_luck = self.has_few_hands()?;
        let (mut turn, mut rolls, mut luck, mut spent) = (*end, [0; MAX_SEATS], 0.0, 0);
        let operations = rules.hook_operations();
        for count in 0.. {
            turn.outcome = rules.result(&turn);
            rules.pass_on(&mut turn, &mut |_| {})?;
            if turn.outcome.is_some() || count == most {
                break;
            }
            let (before, thrower) = (turn, turn.position.thrower());
            let mut stream = streams.of(thrower, RollNumber(rolls[thrower.index()]));
            rolls[thrower.index()] += 1;
            rules.roll(&mut turn, || Some(rules.dice().throw(&mut stream)), |_| {})?;
            if counts_luck {
                luck += self.luck(&before, &turn, &mut spent)?[seat];
            }
            let (ends, best, _) = self.best_end(&turn, LUCK_STATES)?;
            spent += ends.states;
            turn = best.turn;
        }
        spent += ((rules.hook_operations() - operations) / OPERATIONS_A_STATE) as usize;
        Ok((self.before_roll(&turn, Sight::quick(0), &mut spent)?[seat] - luck, spent))
    }
}
