//! Plays one game on, with no referee and no log. Rollouts, self-play, trials and audits are made of these.

use thayam_core::board::MAX_SEATS;
use thayam_core::dice::{RollNumber, Seed, Stream};
use thayam_core::engine::{Rules, Turn};
use thayam_core::problem::Problem;

/// Where a playout's throws come from.
pub enum PlayoutDice {
    /// Each roll of each seat has a stream of its own, so playouts that part ways still share their dice.
    ByRoll(Seed),
    /// All rolls draw on one stream.
    Shared(Stream),
}

/// Where a playout stops, if seats play on after a win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    FirstPlace,
    LastPlace,
}

/// How to play a game on.
pub struct Playout {
    pub dice: PlayoutDice,
    pub until: Until,
    /// A stand-off may never end, so the game is left after so many rolls.
    pub max_rolls: usize,
}

impl Playout {
    /// Plays on from a turn that is about to be rolled, and gives the turn at which it stopped.
    ///
    /// `play` is given each turn before its roll and after it, and the stream that the roll drew on. It gives the afterstate.
    pub fn run(
        mut self,
        rules: &Rules,
        start: Turn,
        mut play: impl FnMut(&Turn, &Turn, &mut Stream) -> Result<Turn, Problem>,
    ) -> Result<Turn, Problem> {
        let mut turn = start;
        let mut rolls_by_seat = [0; MAX_SEATS];
        for _ in 0..self.max_rolls {
            if turn.outcome.is_some() {
                break;
            }
            let thrower = turn.position.thrower();
            let roll_number = RollNumber(rolls_by_seat[thrower.index()]);
            rolls_by_seat[thrower.index()] += 1;
            let stream = match &mut self.dice {
                PlayoutDice::ByRoll(seed) => &mut seed.streams().of(thrower, roll_number),
                PlayoutDice::Shared(stream) => stream,
            };
            let mut rolled = turn;
            rules.roll(&mut rolled, || Some(rules.dice().throw(stream)), |_| {})?;
            turn = play(&turn, &rolled, stream)?;
            if self.until == Until::FirstPlace {
                turn.outcome = rules.result(&turn);
            }
            rules.pass_on(&mut turn, &mut |_| {})?;
        }
        Ok(turn)
    }
}
