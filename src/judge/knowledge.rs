//! Says how good a position is, exactly where it can.

use std::sync::OnceLock;

use super::chances::Chances;
use super::endgame::Endgame;
use super::estimate::Estimator;
use super::risk::{KnownLandings, Reach};
use crate::board::Seat;
use crate::engine::{Outcome, Preference, Rules, Turn};
use crate::position::{Piece, Position};
use crate::problem::Problem;
use crate::solver::Table;

/// Breaks ties toward progress, so that a seat that is sure to win gets on with it.
const WORTH_OF_A_STEP: f64 = 2e-9;

type TableSource = Box<dyn Fn(&Rules) -> Option<Table> + Send + Sync>;

/// The knowledge about one rule set. Nothing is worked out until it is asked for.
pub struct Judge {
    pub rules: Rules,
    source: TableSource,
    table: OnceLock<Option<Table>>,
    reach: OnceLock<Result<Reach, Problem>>,
    endgame: Endgame,
    estimator: OnceLock<Result<Estimator, Problem>>,
}

impl Judge {
    pub fn new(rules: Rules, table: impl Fn(&Rules) -> Option<Table> + Send + Sync + 'static) -> Self {
        Self {
            endgame: Endgame::default(),
            rules,
            source: Box::new(table),
            table: OnceLock::new(),
            reach: OnceLock::new(),
            estimator: OnceLock::new(),
        }
    }

    pub fn solved(rules: Rules, table: Table) -> Self {
        Self { table: OnceLock::from(Some(table)), ..Self::new(rules, |_| None) }
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.get_or_init(|| (self.source)(&self.rules)).as_ref()
    }

    pub fn is_exact(&self) -> bool {
        self.table().is_some()
    }

    /// Whether anyone has asked for the table and got one.
    pub fn used_table(&self) -> bool {
        self.table.get().is_some_and(Option::is_some)
    }

    pub(super) fn reach(&self) -> Result<&Reach, Problem> {
        self.reach.get_or_init(|| Reach::new(&self.rules)).as_ref().map_err(Problem::clone)
    }

    pub(super) fn estimator(&self) -> Result<&Estimator, Problem> {
        let reach = self.reach()?;
        self.estimator.get_or_init(|| Estimator::new(&self.rules, reach)).as_ref().map_err(Problem::clone)
    }

    /// Does now the work that the first question about chances would do.
    pub fn prepare(&self) -> Result<(), Problem> {
        if self.is_exact() { Ok(()) } else { self.estimator().map(drop) }
    }

    /// The chance that a rival can cut this piece before its seat moves again.
    pub fn risk(
        &self,
        position: &Position,
        seat: Seat,
        piece: Piece,
        known: &mut KnownLandings,
    ) -> Result<f64, Problem> {
        self.reach()?.risk(&self.rules, position, seat, piece, known)
    }

    pub fn of_outcome(&self, outcome: Outcome) -> Chances {
        let mut chances = Chances::default();
        self.rules.seats().for_each(|seat| chances[seat] = self.rules.share(outcome, seat));
        chances
    }

    /// The mover's chance, if the table or the solved endgame has it.
    pub(super) fn looked_up(&self, position: &Position) -> Option<f64> {
        self.table().map_or_else(
            || self.endgame.win_chance(&self.rules, position),
            |table| table.win_chance(position),
        )
    }

    /// The chances with the mover about to throw, with no search.
    pub fn at_a_glance(&self, position: &Position) -> Result<Chances, Problem> {
        let Some(chance) = self.looked_up(position) else {
            return Ok(self.estimator()?.chances(&self.rules, position));
        };
        Ok(Chances::of_two(position.mover(), chance))
    }

    /// The position in which the next seat throws, if the turn ends here.
    pub(super) fn next(&self, end: &Turn) -> Position {
        end.position.with_mover(self.rules.next_mover(&end.position, end.again))
    }

    /// The chances if the turn ends here, with no search.
    pub fn of_end(&self, end: &Turn) -> Result<Chances, Problem> {
        end.outcome.map_or_else(|| self.at_a_glance(&self.next(end)), |outcome| Ok(self.of_outcome(outcome)))
    }

    /// Where its chances put one end among the ends of its turn.
    pub fn preference(end: &Turn, chances: Chances) -> Preference {
        let seat = end.position.mover();
        Preference::new(chances[seat] + WORTH_OF_A_STEP * end.position.side(seat).progress() as f64, end)
    }
}
