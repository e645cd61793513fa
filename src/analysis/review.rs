//! Was it luck or skill? Each throw and each play moves the chances, and the moves add up.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::board::Seat;
use crate::dice::Throw;
use crate::engine::{Move, Rules, Turn};
use crate::judge::{Chances, Judge};
use crate::problem::Problem;
use crate::record::{Game, PlayedTurn};

/// How many ways of playing a hand get a closer look where there is no table.
const COMPARED: usize = 4;
/// A smaller loss is rounding.
const NOTICEABLE: f64 = 5e-4;

/// A turn that could have been played better.
pub struct Mistake {
    pub number: usize,
    pub rules: Rules,
    pub turn: Turn,
    pub played: Vec<Move>,
    pub better: Vec<Move>,
    pub loss: f64,
}

/// How often a throw came, and how often the odds would have it.
#[derive(Clone, Copy, Default)]
pub struct Frequency {
    pub thrown: usize,
    pub expected: f64,
}

/// For each seat, `start + luck + skill + rule_changes` is its last chance in `course`.
#[derive(Default)]
pub struct Review {
    pub exact: bool,
    /// The chances at the start and after each turn.
    pub course: Vec<Chances>,
    /// What everyone's throws did to each seat's chance, and what everyone's play did.
    pub luck: Chances,
    pub skill: Chances,
    pub rule_changes: Chances,
    /// What each seat's own play cost it.
    pub given_away: Chances,
    /// Costliest first.
    pub mistakes: Vec<Mistake>,
    pub throws: BTreeMap<(Seat, Throw), Frequency>,
}

/// Moves the chances to `to`, and books the change to `account`.
fn book(account: &mut Chances, now: &mut Chances, to: Chances) {
    account.add(to, 1.0);
    account.add(*now, -1.0);
    *now = to;
}

/// `judge_of` gives the judge for each rule set that the game was played under.
pub fn review(game: &Game, mut judge_of: impl FnMut(&Rules) -> Arc<Judge>) -> Result<Review, Problem> {
    let turns = game.turns();
    let first = turns.first().map_or(game.now(), |turn| turn.before);
    let mut judge = judge_of(&first.rules);
    let mut now = judge.before_throw(&first.turn)?;
    let mut review = Review { exact: judge.is_exact(), course: vec![now], ..Review::default() };
    for turn in &turns {
        if judge.rules.spec() != turn.before.rules.spec() {
            judge = judge_of(&turn.before.rules);
            book(&mut review.rule_changes, &mut now, judge.before_throw(&turn.before.turn)?);
        }
        review.count_throws(turn);
        let ranking = judge.rank(&turn.thrown.turn, COMPARED)?;
        review.exact &= judge.is_exact() && ranking.complete;
        let (seat, best) = (turn.before.mover(), &ranking.ways[0]);
        if turn.reloaded {
            book(&mut review.luck, &mut now, best.chances);
            judge = judge_of(&turn.moved.rules);
            book(&mut review.rule_changes, &mut now, judge.considered(&turn.moved.turn)?);
        } else if turn.after.is_some() {
            let played = judge.considered(&turn.moved.turn)?;
            // An estimate may have passed over the play that was made.
            book(
                &mut review.luck,
                &mut now,
                if played[seat] > best.chances[seat] { played } else { best.chances },
            );
            let loss = now[seat] - played[seat];
            book(&mut review.skill, &mut now, played);
            review.given_away[seat] += loss;
            if loss >= NOTICEABLE {
                let (rules, played) =
                    (judge.rules.clone(), turn.moves.iter().map(|&(_, step)| step).collect());
                review.mistakes.push(Mistake {
                    number: turn.number,
                    rules,
                    turn: turn.thrown.turn,
                    played,
                    better: best.moves.clone(),
                    loss,
                });
            }
        } else {
            book(&mut review.luck, &mut now, best.chances);
        }
        if let Some(outcome) = turn.after.and_then(|after| after.turn.outcome) {
            book(&mut review.luck, &mut now, judge.of_outcome(outcome));
        }
        review.course.push(now);
    }
    review.mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    Ok(review)
}

impl Review {
    fn count_throws(&mut self, turn: &PlayedTurn<'_>) {
        let (seat, dice) = (turn.before.mover(), turn.before.rules.dice());
        for face in dice.faces() {
            let frequency = self.throws.entry((seat, face.throw)).or_default();
            frequency.thrown += turn.casts.iter().filter(|cast| cast.shown == face.throw).count();
            frequency.expected += turn.casts.len() as f64 * dice.chance(face);
        }
    }
}
