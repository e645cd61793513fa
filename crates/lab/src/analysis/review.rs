//! Was it luck or skill? Each throw and each play moves the chances, and the moves add up.

use std::collections::BTreeMap;

use thayam_ai::evaluator::Basis;
use thayam_ai::judge::{Accuracy, Judge, RatedPlay};
use thayam_core::board::Seat;
use thayam_core::chances::Chances;
use thayam_core::dice::Throw;
use thayam_core::engine::{Move, Rules, Turn};
use thayam_core::problem::Problem;
use thayam_core::statistics::WIN;
use thayam_core::workers::{Progress, Stage};
use thayam_game::record::{Game, GameState, PlayedTurn};

/// How many ways of playing a hand get a closer look where there is no table.
const COMPARED: usize = 4;

/// A turn that could have been played better.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mistake {
    /// The turn's number in the game, counted in rolls from 1.
    pub number: usize,
    /// The rules that were in effect.
    pub rules: Rules,
    /// The turn as it was thrown.
    pub turn: Turn,
    /// The moves that were made.
    pub played: Vec<Move>,
    /// The best moves that the judge found.
    pub better: Vec<Move>,
    /// The win chance that was given away.
    pub loss: f64,
}

impl Mistake {
    /// The turn after the moves that were played, or after the better ones.
    pub fn after(&self, moves: &[Move]) -> Result<Turn, Problem> {
        let mut end = self.turn;
        moves.iter().try_for_each(|&mv| self.rules.advance(&mut end, mv).map(drop))?;
        Ok(end)
    }
}

/// How often a throw came, and how often the odds would have it.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Frequency {
    /// How often it came.
    pub thrown: usize,
    /// How often it would come on average, in as many throws.
    pub expected: f64,
}

/// How much of a game was luck, and how much was skill.
///
/// For each seat, `start + luck + skill + rule_changes` is its last chance in `course`.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Review {
    /// Where its chances come from: the least trusted source that any of them has.
    pub basis: Basis,
    /// Their largest error in a level game. There is none if any of them is a guess.
    pub error: Option<f64>,
    /// The chances at the start and after each turn.
    pub course: Vec<Chances>,
    /// What everyone's throws did to each seat's chance.
    pub luck: Chances,
    /// What everyone's play did to it.
    pub skill: Chances,
    /// What changes of the rules in mid-game did to it.
    pub rule_changes: Chances,
    /// What each seat's own play cost it.
    pub given_away: Chances,
    /// Each seat that forfeited, and the number of that turn.
    pub forfeits: Vec<(Seat, usize)>,
    /// Each seat that resigned, and the chance that it still had. This is part of `given_away`.
    pub resignations: Vec<(Seat, f64)>,
    /// The plays that lost more than the chances could be wrong by, costliest first.
    pub mistakes: Vec<Mistake>,
    /// How often each seat had each throw.
    pub throws: BTreeMap<(Seat, Throw), Frequency>,
}

/// Moves the chances to `to`, and attributes the change to `cause`.
fn attribute(cause: &mut Chances, now: &mut Chances, to: Chances) {
    cause.add(to, 1.0);
    cause.add(*now, -1.0);
    *now = to;
}

/// Goes through a game, finished or not, and judges each throw and each play.
///
/// `judge_of` gives the judge for each rule set that the game was played under.
pub fn review(
    game: &Game,
    mut judge_of: impl FnMut(&Rules) -> Judge,
    progress: Progress<'_>,
) -> Result<Review, Problem> {
    let mut turns = game.turns();
    // What is played for the lesser places no longer bears on who wins.
    turns.retain(|turn| turn.before.rules.first_place(&turn.before.turn().position).is_none());
    let first = turns.first().map_or(game.now(), |turn| turn.before);
    let mut judge = judge_of(&first.rules);
    let mut now = judge.search_eval(first.turn())?;
    let at_first = judge.at(&first.turn().position);
    let mut review = Review {
        basis: at_first.basis(),
        error: at_first.accuracy().error(0.5),
        course: vec![now],
        ..Review::default()
    };
    for turn in &turns {
        progress(Stage::FollowingPositions, turn.number as f64 / turns.len() as f64);
        if judge.rules().spec() != turn.before.rules.spec() {
            judge = judge_of(&turn.before.rules);
            attribute(
                &mut review.rule_changes,
                &mut now,
                allowing_for_forfeits(judge.search_eval(turn.before.turn())?, turn.before),
            );
        }
        review.count_throws(turn);
        let ranking = judge.rank(turn.thrown().turn(), COMPARED)?;
        let here = judge.at(&turn.thrown().turn().position);
        review.basis = review.basis.max(here.basis_unless(!ranking.exact));
        let accuracy = judge.accuracy_in(turn.thrown().turn())?;
        review.error = review.error.zip(accuracy.error(0.5)).map(|(so_far, here)| so_far.max(here));
        let best = &ranking.ways[0];
        let allowing = |chances| allowing_for_forfeits(chances, turn.thrown());
        let seat = turn.before.mover();
        if turn.was_reloaded() {
            attribute(&mut review.luck, &mut now, allowing(best.chances));
            judge = judge_of(&turn.moved().rules);
            attribute(&mut review.rule_changes, &mut now, allowing(judge.search_eval_after(&played(turn))?));
        } else if let Some(after) = turn.forfeited() {
            attribute(&mut review.luck, &mut now, allowing(best.chances));
            review.forfeits.push((seat, turn.number));
            review.given_away[seat] += now[seat];
            attribute(
                &mut review.skill,
                &mut now,
                allowing_for_forfeits(judge.search_eval_after(&played(turn))?, after),
            );
        } else if turn.before.referee_state.forfeited.has(seat) {
            // What a stand-in does at random is nobody's skill.
            attribute(&mut review.luck, &mut now, allowing(judge.search_eval_after(&played(turn))?));
        } else if turn.after().is_some() {
            review.judge_play(&judge, accuracy, turn, best, &mut now)?;
        } else {
            attribute(&mut review.luck, &mut now, allowing(best.chances));
        }
        for (seat, after) in turn.resignations() {
            review.count_resignation(&judge, seat, turn.number, after, &mut now)?;
        }
        review.settle(turn, &mut now);
        review.course.push(now);
    }
    review.mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    Ok(review)
}

/// A seat that has forfeited cannot win. Should its pieces win all the same, the others draw.
fn allowing_for_forfeits(chances: Chances, state: &GameState) -> Chances {
    let rules = &state.rules;
    let forfeited = state.referee_state.forfeited;
    let left = rules.seats().without(forfeited);
    let is_given_up = |&seat: &Seat| rules.team(seat).without(forfeited).is_empty();
    let drawn: f64 = rules.seats().take(rules.teams()).filter(is_given_up).map(|seat| chances[seat]).sum();
    let mut allowed = Chances::default();
    for seat in left {
        allowed[seat] = chances[seat] + drawn / left.count().min(rules.teams()) as f64;
    }
    allowed
}

/// What each seat has got from a game that is over.
fn result_of(end: &GameState) -> Chances {
    let mut result = Chances::default();
    for seat in end.rules.seats() {
        result[seat] = end.referee_state.points(&end.rules, seat) as f64 / WIN as f64;
    }
    result
}

fn played(turn: &PlayedTurn<'_>) -> Turn {
    *turn.moved().turn()
}

impl Review {
    /// Whether all its chances come from a table.
    pub fn is_exact(&self) -> bool {
        self.basis == Basis::Exact
    }

    fn judge_play(
        &mut self,
        judge: &Judge,
        accuracy: Accuracy,
        turn: &PlayedTurn<'_>,
        best: &RatedPlay,
        now: &mut Chances,
    ) -> Result<(), Problem> {
        let seat = turn.before.mover();
        let chances = judge.search_eval_after(&played(turn))?;
        // An estimate may have passed over the play that was made.
        let [chances, best_chances] =
            [chances, best.chances].map(|chances| allowing_for_forfeits(chances, turn.before));
        let thrown = if chances[seat] > best_chances[seat] { chances } else { best_chances };
        attribute(&mut self.luck, now, thrown);
        attribute(&mut self.skill, now, chances);
        let loss = thrown[seat] - chances[seat];
        self.given_away[seat] += loss;
        if accuracy.is_mistake(thrown[seat], chances[seat]) {
            self.mistakes.push(Mistake {
                number: turn.number,
                rules: judge.rules().clone(),
                turn: *turn.thrown().turn(),
                played: turn.moves(),
                better: best.moves.clone(),
                loss,
            });
        }
        Ok(())
    }

    /// To resign is to give away all the chance that is left.
    fn count_resignation(
        &mut self,
        judge: &Judge,
        seat: Seat,
        turn_number: usize,
        after: &GameState,
        now: &mut Chances,
    ) -> Result<(), Problem> {
        self.forfeits.push((seat, turn_number));
        self.resignations.push((seat, now[seat]));
        self.given_away[seat] += now[seat];
        let chances = match after.turn().outcome {
            Some(_) => result_of(after),
            // Another seat is in the middle of its turn.
            None if after.has_thrown() => allowing_for_forfeits(*now, after),
            None => allowing_for_forfeits(judge.search_eval(after.turn())?, after),
        };
        attribute(&mut self.skill, now, chances);
        Ok(())
    }

    /// If the game ended in this turn, moves the chances to its verdict. A forfeit is bad play, not bad luck.
    fn settle(&mut self, turn: &PlayedTurn<'_>, now: &mut Chances) {
        let Some(last) = turn.entries.last().filter(|last| last.after.turn().outcome.is_some()) else {
            return;
        };
        attribute(
            if turn.forfeited().is_some() { &mut self.skill } else { &mut self.luck },
            now,
            result_of(&last.after),
        );
    }

    fn count_throws(&mut self, turn: &PlayedTurn<'_>) {
        let seat = turn.before.mover();
        let dice = turn.before.rules.dice();
        for face in dice.faces() {
            let frequency = self.throws.entry((seat, face.throw)).or_default();
            frequency.thrown += turn.casts().filter(|cast| cast.shown == face.throw).count();
            frequency.expected += turn.casts().count() as f64 * dice.chance(face);
        }
    }
}
