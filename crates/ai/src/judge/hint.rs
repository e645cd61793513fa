//! The best ways to play a hand, and what speaks for each.

use distrs::StudentsT;
use thayam_core::board::Square;
use thayam_core::dice::Hand;
use thayam_core::engine::{Event, Move, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::workers::on_threads;

use super::sampling::Sampling;
use super::{Accuracy, Exposure, Judge, Ranking, RatedPlay};
use crate::evaluator::Basis;

/// A way that loses no more than so many of a search's margins is worth rolling out.
const CLOSE: f64 = 2.0;

/// One way to play a hand.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Advice {
    /// The moves, after which the turn is ended.
    pub moves: Vec<Move>,
    /// The turn after them.
    pub end: Turn,
    /// The mover's chance from there, with a draw as an even share. Where seats
    /// play on after a win, it is the chance of the best place that is left.
    pub win_chance: f64,
    /// How much lower that is than for the best way.
    pub loss: f64,
    /// Whether a piece that moved ends on a safe square.
    pub shelters: bool,
    /// The chance that a rival's next hand can cut the most exposed piece. There is none once the
    /// game is over, or where house rules make it too costly to work out.
    pub risk: Option<f64>,
    /// Whether its loss is more than the chances could be wrong by.
    pub is_worse: bool,
    #[doc(hidden)]
    pub exposed: Vec<Exposure>,
    /// The squares on which it cuts, one for each piece.
    pub cuts_on: Vec<Square>,
}

/// The best ways to play a hand.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint {
    /// Best first, and never empty.
    pub ways: Vec<Advice>,
    /// Whether the chances are exact, and not estimates.
    pub exact: bool,
    /// Where they come from.
    pub basis: Basis,
    /// By how much they are typically off. It is infinite where they are guesses: see [`Hint::measured_error`].
    pub error: f64,
    #[doc(hidden)]
    pub accuracy: Accuracy,
    /// How many games each was rolled out over, if any.
    pub games: u64,
    /// How many ends of the turn were compared.
    pub found: usize,
    /// Whether those are all that it has.
    pub complete: bool,
}

impl Hint {
    /// The error, if one was measured under these rules. Otherwise the chances are guesses.
    pub fn measured_error(&self) -> Option<f64> {
        Some(self.error).filter(|error| error.is_finite())
    }
}

impl Judge {
    /// The `count` best ways to play the turn.
    pub fn hint(&self, turn: &Turn, count: usize) -> Result<Hint, Problem> {
        self.rules.validate(&turn.position)?;
        let ranking = self.rank(turn, count.max(1))?;
        let seat = turn.position.mover();
        let best = ranking.ways[0].chances[seat];
        let judge = self.at(&turn.position);
        let accuracy = self.accuracy_in(turn)?;
        let mut ways = Vec::new();
        for way in ranking.ways {
            let win_chance = way.chances[seat];
            let is_over = self.rules.result(&way.afterstate).is_some();
            let exposed = if is_over { None } else { self.exposures(&way.afterstate.position)? };
            ways.push(Advice {
                win_chance,
                loss: (best - win_chance).max(0.0),
                is_worse: accuracy.is_mistake(best, win_chance),
                shelters: self.shelters(&way)?,
                risk: exposed.as_ref().map(|exposed| exposed.first().map_or(0.0, |most| most.risk)),
                exposed: exposed.unwrap_or_default(),
                cuts_on: self.squares_cut_on(turn, &way.moves)?,
                moves: way.moves,
                end: way.afterstate,
            });
        }
        let Ranking { exact, found, complete, .. } = ranking;
        Ok(Hint {
            ways,
            exact,
            basis: judge.basis_unless(!exact),
            error: accuracy.error(best).unwrap_or(f64::INFINITY),
            accuracy,
            games: 0,
            found,
            complete,
        })
    }

    /// Plays games on from the ways that are too close to call, and leaves the others out.
    /// An exact hint stays as it is. Without a number of games, it takes a few seconds.
    pub fn rolled_out(&self, mut hint: Hint, sampling: Sampling) -> Result<Hint, Problem> {
        if hint.exact {
            return Ok(hint);
        }
        let margin = self.margin(hint.ways[0].win_chance);
        let close = hint.ways.iter().filter(|way| way.loss <= CLOSE * margin).count();
        hint.ways.truncate(close.max(2));
        let ends: Vec<Turn> = hint.ways.iter().map(|way| way.end).collect();
        let results = on_threads(sampling.threads, || self.roll_out(&ends, sampling.games, sampling.seed))?;
        let best = results
            .iter()
            .fold(&results[0], |best, other| if other.mean() > best.mean() { other } else { best });
        for (way, result) in hint.ways.iter_mut().zip(&results) {
            let lead = best.less(result);
            way.win_chance = result.mean().clamp(0.0, 1.0);
            way.loss = lead.mean();
            let noise = StudentsT::ppf(0.975, lead.count() as f64 - 1.0) * lead.standard_error();
            way.is_worse = hint.accuracy != Accuracy::Unknown && lead.mean() > noise;
        }
        hint.ways.sort_by(|one, other| one.loss.total_cmp(&other.loss));
        // The games are no truer than the judge that plays them, and that values those which are left off.
        let error = libm::hypot(best.standard_error(), hint.error);
        Ok(Hint { basis: Basis::RolledOut, error, games: best.count() as u64, ..hint })
    }

    fn squares_cut_on(&self, turn: &Turn, moves: &[Move]) -> Result<Vec<Square>, Problem> {
        let mut turn = *turn;
        let mut squares = Vec::new();
        for &mv in moves {
            for event in self.rules.advance_with_events(&mut turn, mv)?.1 {
                if let Event::Cut { square, .. } = event {
                    squares.push(square);
                }
            }
        }
        Ok(squares)
    }

    /// The mover's chance before it throws, with a draw as an even share.
    pub fn win_chance(&self, position: &Position) -> Result<f64, Problem> {
        let turn = self.rules.turn(*position, Hand::EMPTY)?;
        Ok(self.search_eval(&turn)?[position.mover()])
    }

    fn shelters(&self, way: &RatedPlay) -> Result<bool, Problem> {
        let rules = &self.rules;
        let position = &way.afterstate.position;
        let seat = position.mover();
        for (_, to) in way.moves.iter().filter(|mv| !mv.is_join()).flat_map(|mv| mv.legs()) {
            if to < rules.home()
                && position.steps(seat).any(|step| step == to)
                && rules.is_safe(position, seat, to)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
