//! One game of a network against itself, and the training examples that it gives.
//!
//! A position's target is its TD(λ) return with the luck taken out: the mean of the best plays of
//! [some rolls](super::strata), plus λ times what the next position's target adds to the network's chances there.

use thayam_core::board::Seat;
use thayam_core::chances::Chances;
use thayam_core::dice::{Hand, Seed, Stream};
use thayam_core::engine::{Afterstate, Rules, Turn};
use thayam_core::position::{Piece, Position};
use thayam_core::problem::Problem;

use super::strata::RollSampler;
use crate::judge::Judge;
use crate::search::Candidate;

/// A game is left off after so many rolls, since a stand-off may never end.
const MAX_ROLLS: usize = 3_000;
/// The share of games that begin as endgames.
const ENDGAMES: f64 = 0.25;
/// The share of turns that are played at random, so that bad plays are valued too.
const EXPLORATION: f64 = 0.03;
/// Past so many states of a turn, a beam is followed.
const STATES: usize = 16;
/// The work of a state, to which each piece adds one; and of an operation of a hook, with its call.
const WORK_OF_A_STATE: usize = 20;
const WORK_OF_AN_OPERATION: u64 = 2;

#[derive(Default)]
pub struct SelfPlayGame {
    /// Its positions, each with the chances that the network should give it.
    pub targets: Vec<(Position, Chances)>,
    pub states: u64,
    pub work: u64,
}

/// A look at the next roll.
pub struct Look {
    /// The mean of the chances after the best play of each roll.
    pub expected: Chances,
    /// The afterstates of one of those rolls, drawn by its weight, and the best of them.
    afterstates: Vec<Afterstate>,
    best: Candidate<Chances>,
    states: u64,
}

/// What one roll showed.
struct RollRecord {
    /// The position before it, unless the turn held more than a position can say.
    position: Option<Position>,
    expected: Chances,
    /// The chances after the play that was made, if what followed tells of those: it was the best, and settled no place.
    played: Option<Chances>,
}

/// The start, or now and then an endgame, which whole games would reach too seldom to learn it well.
fn opening(rules: &Rules, stream: &mut Stream) -> Result<Turn, Problem> {
    let start = rules.start().with_mover(Seat::at(stream.below(rules.spec().seats)));
    if stream.fraction() < ENDGAMES {
        let mut endgame = start;
        let most = 1 + stream.below(rules.spec().pieces);
        for seat in rules.seats() {
            let side = endgame.side_mut(seat);
            for _ in (most - stream.below(most.min(2)))..rules.spec().pieces {
                side.replace(side.pieces()[0], Piece::single(rules.home()));
            }
            rules.infer_cut(side);
        }
        // A house rule may have ended the game long before.
        if let Some(turn) = rules.turn(endgame, Hand::EMPTY).ok().filter(|turn| turn.outcome.is_none()) {
            return Ok(turn);
        }
    }
    rules.turn(start, Hand::EMPTY)
}

pub fn look(sampler: &RollSampler, judge: &Judge, turn: &Turn, stream: &mut Stream) -> Result<Look, Problem> {
    let mut expected = Chances::default();
    let mut states = 0;
    let mut taken = None;
    let mut drawn = stream.fraction();
    for (rolled, weight) in sampler.sample(judge.rules(), turn, stream)? {
        let (afterstates, best) = judge.best_afterstate(&rolled, STATES)?;
        states += afterstates.states as u64;
        expected.add(best.value, weight);
        if drawn >= 0.0 {
            taken = Some((afterstates.list, best));
        }
        drawn -= weight;
    }
    let (afterstates, best) = taken.expect("the first roll is taken until a later one is");
    Ok(Look { expected, afterstates, best, states })
}

pub fn play_game(
    sampler: &RollSampler,
    judge: &Judge,
    seed: Seed,
    lambda: f64,
) -> Result<SelfPlayGame, Problem> {
    let rules = judge.rules();
    let mut stream = seed.stream();
    let mut turn = opening(rules, &mut stream)?;
    let operations = rules.hook_operations();
    let mut rolls = Vec::new();
    let mut game = SelfPlayGame::default();
    while turn.outcome.is_none() && rolls.len() < MAX_ROLLS {
        let Look { expected, afterstates, best, states } = look(sampler, judge, &turn, &mut stream)?;
        let position = (!turn.carries_earnings()).then_some(turn.position);
        let explores = afterstates.len() > 1 && stream.fraction() < EXPLORATION;
        turn = if explores { afterstates[stream.below(afterstates.len())].turn } else { best.afterstate };
        let played = (!explores && rules.result(&turn).is_none()).then_some(best.value);
        rolls.push(RollRecord { position, expected, played });
        game.states += states;
        rules.pass_on(&mut turn, &mut |_| {})?;
    }
    let mut later = turn.outcome.map(|outcome| judge.outcome_chances(outcome));
    for roll in rolls.iter().rev() {
        let mut chances = roll.expected;
        if let Some((later, played)) = later.zip(roll.played) {
            chances.add(later, lambda);
            chances.add(played, -lambda);
        }
        game.targets.extend(roll.position.map(|position| (position, chances)));
        later = Some(chances);
    }
    let state = (WORK_OF_A_STATE + rules.spec().seats * rules.spec().pieces) as u64;
    game.work = (game.states + rolls.len() as u64 + 1) * state
        + WORK_OF_AN_OPERATION * (rules.hook_operations() - operations);
    Ok(game)
}
