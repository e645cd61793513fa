//! A playout whose luck and work a judge keeps count of.

use thayam_core::chances::Chances;
use thayam_core::dice::Seed;
use thayam_core::engine::Turn;
use thayam_core::problem::Problem;

use super::evaluation::Judge;
use super::luck::LUCK_STATES;
use crate::playout::{Playout, PlayoutDice, Until};

/// A game that has lasted so many rolls is a stand-off.
pub const WHOLE_GAME: usize = 2_000;
/// So many operations of a hook take as long as a state.
const OPERATIONS_A_STATE: u64 = 25;

#[derive(Clone, Copy)]
pub struct PlayoutOptions {
    pub seed: Seed,
    pub max_rolls: usize,
    /// Whether to add up the [luck](super::luck) of the rolls.
    pub counts_luck: bool,
}

/// A game as it was left: at its first place, or after the most rolls that it may have.
pub struct PlayoutResult {
    pub last: Turn,
    pub luck: Chances,
    /// How many states were looked at, with the work of hooks counted as states.
    pub states: usize,
}

impl Judge {
    /// Plays on from a turn that is about to be rolled. `choose` gives the afterstate of each hand, and the states that it looked at.
    pub(crate) fn play_out(
        &self,
        start: Turn,
        options: PlayoutOptions,
        mut choose: impl FnMut(&Turn) -> Result<(Turn, usize), Problem>,
    ) -> Result<PlayoutResult, Problem> {
        let operations_before = self.rules.hook_operations();
        let mut luck = Chances::default();
        let mut states = 0;
        let dice = PlayoutDice::ByRoll(options.seed);
        let playout = Playout { dice, until: Until::FirstPlace, max_rolls: options.max_rolls };
        let last = playout.run(&self.rules, start, |before, rolled, _| {
            if options.counts_luck {
                luck.add(self.luck(before, rolled, &mut states)?, 1.0);
            }
            let (afterstate, spent) = choose(rolled)?;
            states += spent;
            Ok(afterstate)
        })?;
        states += ((self.rules.hook_operations() - operations_before) / OPERATIONS_A_STATE) as usize;
        Ok(PlayoutResult { last, luck, states })
    }

    /// Plays on from an afterstate, with every side making the play that has the best static evaluation.
    pub(super) fn play_out_greedily(
        &self,
        afterstate: &Turn,
        options: PlayoutOptions,
    ) -> Result<PlayoutResult, Problem> {
        let mut start = Turn { outcome: self.rules.result(afterstate), ..*afterstate };
        self.rules.pass_on(&mut start, &mut |_| {})?;
        self.play_out(start, options, |turn| {
            let (afterstates, best) = self.best_afterstate(turn, LUCK_STATES)?;
            Ok((best.afterstate, afterstates.states))
        })
    }

    /// Each seat's result less its luck. A game that was not over is a draw.
    pub(crate) fn results_of(&self, game: &PlayoutResult) -> Chances {
        let draw = 1.0 / self.rules.teams() as f64;
        let mut results = Chances::default();
        for seat in self.rules.seats() {
            let share = game.last.outcome.map_or(draw, |outcome| self.rules.share(outcome, seat));
            results[seat] = share - game.luck[seat];
        }
        results
    }
}
