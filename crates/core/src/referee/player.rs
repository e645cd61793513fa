//! Whatever chooses moves for a seat: a script, `random`, or a program's own type.

use super::memory::Memory;
use crate::board::Seats;
use crate::dice::Stream;
use crate::engine::{Move, Preference, Refusal, Rules, Turn, Verdict};
use crate::position::Position;
use crate::problem::Problem;

/// Chooses the moves of a seat. `examples/own_player.rs` has one.
///
/// A match makes one for each thread, and it may fill several seats in many games. So for a
/// seed to repeat, a choice should depend only on the [`View`].
pub trait Player {
    /// Called until the turn is over, while there is a legal move. An error, or a choice that
    /// the rules refuse, takes back the turn's moves; in a match it forfeits the game.
    fn choose(&mut self, view: &mut View<'_>) -> Result<Choice, Problem>;

    /// The problem to report when the rules refuse its choice.
    #[inline]
    fn refused(&self, refusal: Refusal) -> Problem {
        refusal.into()
    }

    /// Its scores, if it always plays toward the afterstate that they put first.
    /// Hands overlap, so an exact grade is far quicker for such a player.
    #[doc(hidden)]
    fn scorer(&self) -> Option<&dyn Scorer> {
        None
    }

    /// It is about to play these seats, in a new game or in one that is taken up.
    fn game_begins(&mut self, _rules: &Rules, _seats: Seats) {}

    /// That game has come to its verdict, in this position, and these seats have forfeited.
    fn game_ends(&mut self, _verdict: Verdict, _position: &Position, _forfeited: Seats) {}
}

/// Puts the afterstates of a turn in order, each by itself.
#[doc(hidden)]
pub trait Scorer {
    fn preference(&self, afterstate: &Turn, notes: &mut Notes) -> Result<Preference, Problem>;
}

/// What a player does next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// Make this move, and ask again.
    Move(Move),
    /// The same for the move at this index of [`View::moves`].
    Listed(usize),
    /// Make these moves, and end the turn.
    Finish(Vec<Move>),
    /// End the turn.
    End,
}

/// Something that a player has to say, which is no part of the game.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Printed(String),
    /// The turn had too many ends to list, so it was shown a beam of them.
    SawBeam,
}

/// What the referee keeps for a seat's player.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Notes {
    /// Its random numbers for this turn.
    pub stream: Stream,
    /// By all seats, in this game so far.
    pub turns_played: u32,
    pub memory: Memory,
    pub remarks: Vec<Remark>,
    /// In this turn it has used memory or random numbers, so the position does not settle its move.
    pub is_nondeterministic: bool,
}

/// What a player may see when it chooses.
#[derive(Debug)]
pub struct View<'a> {
    pub(super) rules: &'a Rules,
    pub(super) turn: &'a Turn,
    pub(super) moves: &'a mut [Move],
    pub(super) are_cuts_counted: bool,
    pub(super) moves_made: usize,
    #[doc(hidden)]
    pub notes: &'a mut Notes,
}

impl<'a> View<'a> {
    /// The rules in effect.
    #[inline]
    pub fn rules(&self) -> &'a Rules {
        self.rules
    }

    /// The position, and the throws that are left.
    #[inline]
    pub fn turn(&self) -> &'a Turn {
        self.turn
    }

    /// The legal moves, sorted. There is at least one.
    #[inline]
    pub fn moves(&mut self) -> &[Move] {
        if !self.are_cuts_counted {
            self.are_cuts_counted = true;
            self.rules.count_later_cuts(self.turn, self.moves);
        }
        self.moves
    }

    /// Whether the turn may end now.
    #[inline]
    pub fn may_end(&self) -> bool {
        // A house rule that fails here is reported when the turn is ended.
        self.rules.may_end_with(self.turn, self.moves).unwrap_or(true)
    }

    /// How many moves the player has made since the roll.
    #[inline]
    pub fn moves_made(&self) -> usize {
        self.moves_made
    }

    /// A random number from 0 to one less than `bound`. It follows from the game's seed.
    #[inline]
    pub fn random_below(&mut self, bound: usize) -> usize {
        self.notes.is_nondeterministic = true;
        self.notes.stream.below(bound)
    }
}

/// Makes a uniformly chosen legal move, until there is none.
pub struct Random;

impl Player for Random {
    #[inline(always)]
    fn choose(&mut self, view: &mut View<'_>) -> Result<Choice, Problem> {
        Ok(Choice::Listed(view.random_below(view.moves.len())))
    }
}
