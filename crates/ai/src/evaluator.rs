//! Static evaluation: the win chances of a position, with no search.

use thayam_core::chances::Chances;
use thayam_core::position::Position;

/// Gives the win chances of positions under one rule set: a table, a network or the heuristic.
///
/// An evaluator may be partial. A table of an endgame, for one, answers only for the positions that it has.
/// A [`Judge`](crate::judge::Judge) asks its evaluators in turn, and uses the first that knows the position.
pub trait Evaluator {
    /// Each seat's chance with the mover about to throw, if this evaluator knows the position.
    fn evaluate(&self, position: &Position) -> Option<Chances>;
}

/// An evaluator that is absent knows no position.
impl<E: Evaluator> Evaluator for Option<&E> {
    #[inline]
    fn evaluate(&self, position: &Position) -> Option<Chances> {
        self.and_then(|evaluator| evaluator.evaluate(position))
    }
}

/// Where a chance comes from, and so how far to trust it. The most trusted sorts first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Basis {
    /// A table, or the end of the game.
    #[default]
    Exact,
    /// Games played on from the position.
    RolledOut,
    /// A model of these rules.
    Learned,
    /// A model of similar rules, or the heuristic, which serves any.
    Estimated,
}

impl Basis {
    /// How JSON and scripts have it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::RolledOut => "rolled_out",
            Self::Learned => "learned",
            Self::Estimated => "estimated",
        }
    }
}
