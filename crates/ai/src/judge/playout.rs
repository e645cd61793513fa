//! Plays one game on, with no referee and no log. Rollouts, measurements and a new model's trial are made of these.

use thayam_core::board::MAX_SEATS;
use thayam_core::chances::Chances;
use thayam_core::dice::{RollNumber, Seed};
use thayam_core::engine::Turn;
use thayam_core::problem::Problem;

use super::knowledge::Judge;
use super::luck::LUCK_STATES;

/// A game that has lasted so many rolls is a stand-off.
pub const WHOLE_GAME: usize = 2_000;
/// So many operations of a hook take as long as a state.
const OPERATIONS_A_STATE: u64 = 25;

/// How to play a game on.
#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: Seed,
    pub most_rolls: usize,
    /// Whether to add up the [luck](super::luck) of the rolls.
    pub counts_luck: bool,
}

/// A game as it was left: at its first place, or after the plan's rolls.
pub struct Playout {
    pub last: Turn,
    pub luck: Chances,
    /// How many states were looked at, with the work of hooks counted as states.
    pub states: usize,
}

impl Judge {
    /// Plays on from a turn that is about to be rolled. `choose` gives the end of each hand, and the states that it looked at.
    pub(crate) fn play_out(
        &self,
        start: Turn,
        plan: Plan,
        mut choose: impl FnMut(&Turn) -> Result<(Turn, usize), Problem>,
    ) -> Result<Playout, Problem> {
        let rules = &self.rules;
        let streams = plan.seed.streams();
        let operations = rules.hook_operations();
        let mut rolls = [0; MAX_SEATS];
        let mut game = Playout { last: start, luck: Chances::default(), states: 0 };
        for _ in 0..plan.most_rolls {
            if game.last.outcome.is_some() {
                break;
            }
            let thrower = game.last.position.thrower();
            let mut stream = streams.of(thrower, RollNumber(rolls[thrower.index()]));
            rolls[thrower.index()] += 1;
            let mut rolled = game.last;
            rules.roll(&mut rolled, || Some(rules.dice().throw(&mut stream)), |_| {})?;
            if plan.counts_luck {
                game.luck.add(self.luck(&game.last, &rolled, &mut game.states)?, 1.0);
            }
            let (end, states) = choose(&rolled)?;
            game.states += states;
            game.last = self.passed_on(&end)?;
        }
        game.states += ((rules.hook_operations() - operations) / OPERATIONS_A_STATE) as usize;
        Ok(game)
    }

    /// Plays on from the end of a turn, with every side playing what looks best at a glance.
    pub(super) fn play_at_a_glance(&self, end: &Turn, plan: Plan) -> Result<Playout, Problem> {
        self.play_out(self.passed_on(end)?, plan, |turn| {
            let (ends, best, _) = self.best_end(turn, LUCK_STATES)?;
            Ok((best.turn, ends.states))
        })
    }

    /// Each seat's result less its luck. A game that was not over is a draw.
    pub(crate) fn results_of(&self, game: &Playout) -> Chances {
        let draw = 1.0 / self.rules.teams() as f64;
        let mut results = Chances::default();
        for seat in self.rules.seats() {
            let share = game.last.outcome.map_or(draw, |outcome| self.rules.share(outcome, seat));
            results[seat] = share - game.luck[seat];
        }
        results
    }

    fn passed_on(&self, end: &Turn) -> Result<Turn, Problem> {
        let mut next = Turn { outcome: self.rules.result(end), ..*end };
        self.rules.pass_on(&mut next, &mut |_| {})?;
        Ok(next)
    }
}
