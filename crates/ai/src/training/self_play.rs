//! One game of a network against itself, and the training examples that it gives.
//!
//! A position's target is its TD(λ) return:
//! `target = (1 - λ) × the chances after the next play + λ × the target there`.

use thayam_core::board::Seat;
use thayam_core::chances::Chances;
use thayam_core::dice::{Hand, Seed, Stream};
use thayam_core::engine::{Rules, Turn};
use thayam_core::position::{Piece, Position};
use thayam_core::problem::Problem;

use crate::judge::Judge;
use crate::playout::{Playout, PlayoutDice, Until};

/// A game is left off after so many rolls, since a stand-off may never end.
const MAX_ROLLS: usize = 3_000;
/// The share of games that begin as endgames.
const ENDGAMES: f64 = 0.3;
/// The share of turns that are played at random, so that bad plays are valued too.
const EXPLORATION: f64 = 0.03;
/// Past so many states of a turn, a beam is followed.
const STATES: usize = 48;
/// The work of a state, to which each piece adds one; and of an operation of a hook, with its call.
const WORK_OF_A_STATE: usize = 20;
const WORK_OF_AN_OPERATION: u64 = 2;

#[derive(Clone, Copy)]
pub struct Example {
    /// Which of the trainer's rule sets it is from.
    pub variant: usize,
    pub position: Position,
    pub chances: Chances,
}

#[derive(Default)]
pub struct SelfPlayGame {
    pub examples: Vec<Example>,
    pub states: u64,
    pub work: u64,
}

/// What one roll showed.
struct RollRecord {
    /// The position before it, unless the turn held more than a position can say.
    position: Option<Position>,
    /// The chances after its best play.
    best: Chances,
    /// Whether what followed tells of those chances: the best play was made, and it settled no place.
    leads_on: bool,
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

pub fn play(judge: &Judge, variant: usize, seed: Seed, lambda: f64) -> Result<SelfPlayGame, Problem> {
    let rules = judge.rules();
    let mut stream = seed.stream();
    let start = opening(rules, &mut stream)?;
    let operations = rules.hook_operations();
    let mut rolls = Vec::new();
    let mut played = SelfPlayGame::default();
    let playout =
        Playout { dice: PlayoutDice::Shared(stream), until: Until::LastPlace, max_rolls: MAX_ROLLS };
    let last = playout.run(rules, start, |before, rolled, stream| {
        let position = (!before.carries_earnings()).then_some(before.position);
        let (afterstates, best) = judge.best_afterstate(rolled, STATES)?;
        let explores = afterstates.list.len() > 1 && stream.fraction() < EXPLORATION;
        let afterstate = if explores {
            afterstates.list[stream.below(afterstates.list.len())].turn
        } else {
            best.afterstate
        };
        rolls.push(RollRecord {
            position,
            best: best.value,
            leads_on: !explores && rules.result(&afterstate).is_none(),
        });
        played.states += afterstates.states as u64;
        Ok(afterstate)
    })?;
    let mut later = last.outcome.map(|outcome| judge.outcome_chances(outcome));
    for roll in rolls.iter().rev() {
        let chances =
            later.filter(|_| roll.leads_on).map_or(roll.best, |later| roll.best.toward(later, lambda));
        played.examples.extend(roll.position.map(|position| Example { variant, position, chances }));
        later = Some(chances);
    }
    let state = (WORK_OF_A_STATE + rules.spec().seats * rules.spec().pieces) as u64;
    played.work = (played.states + rolls.len() as u64) * state
        + WORK_OF_AN_OPERATION * (rules.hook_operations() - operations);
    Ok(played)
}
