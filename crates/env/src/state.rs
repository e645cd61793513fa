//! A game at one moment, with all that decides its future.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};
use thayam_core::board::Seat;
use thayam_core::engine::{Move, Turn, TurnRecord};
use thayam_core::referee::{MAX_IDLE_TURNS, MAX_TURNS};

use crate::actions::Action;

/// Who acts next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    Chance,
    Decision(Seat),
    Terminal,
}

/// It has meaning only in the [`Environment`](crate::Environment) that made it.
#[derive(Clone, Debug)]
pub struct State {
    /// Until a roll is complete, this is the turn before it.
    pub(crate) turn: Turn,
    /// How the dice have fallen so far in that roll.
    pub(crate) falls: Vec<Action>,
    pub(crate) has_rolled: bool,
    /// The legal moves, sorted by their actions.
    pub(crate) moves: Vec<(Action, Move)>,
    pub(crate) may_end: bool,
    pub(crate) counts: RollCounts,
}

/// A game is stopped at the same limits as in a match.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct RollCounts {
    pub rolls: u32,
    /// The rolls in a row that have had no move.
    pub idle: u32,
    /// Whether the roll in hand has had a move.
    pub has_moved: bool,
}

/// A state as plain data. Users store these, so fields can only be added.
#[derive(Serialize, Deserialize)]
pub struct StateRecord {
    pub(crate) turn: TurnRecord,
    pub(crate) falls: Vec<usize>,
    pub(crate) has_rolled: bool,
    pub(crate) counts: RollCounts,
}

impl State {
    pub fn before_roll(turn: Turn) -> Self {
        Self {
            turn,
            falls: Vec::new(),
            has_rolled: false,
            moves: Vec::new(),
            may_end: false,
            counts: RollCounts::default(),
        }
    }

    #[inline]
    pub fn node(&self) -> Node {
        if self.turn.outcome.is_some() || self.is_unfinished() {
            Node::Terminal
        } else if self.has_rolled {
            Node::Decision(self.turn.position.mover())
        } else {
            Node::Chance
        }
    }

    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// How many rolls have been played.
    pub fn rolls(&self) -> u32 {
        self.counts.rolls
    }

    /// Whether the dice have fallen, and the roll goes on.
    pub fn is_in_mid_roll(&self) -> bool {
        !self.falls.is_empty()
    }

    /// Whether the game has been stopped at a limit.
    #[inline]
    pub fn is_unfinished(&self) -> bool {
        let RollCounts { rolls, idle, .. } = self.counts;
        (rolls >= MAX_TURNS || idle >= MAX_IDLE_TURNS) && self.turn.outcome.is_none()
    }

    /// The move that an action plays here, if it plays one.
    #[inline]
    pub fn move_of(&self, action: Action) -> Option<Move> {
        self.moves.iter().find(|(own, _)| *own == action).map(|&(_, mv)| mv)
    }

    /// The counts of rolls are left out, so that a state which comes again is known again.
    fn key(&self) -> (&Turn, &[Action], Node) {
        (&self.turn, &self.falls, self.node())
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}
