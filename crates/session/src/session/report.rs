//! What comes of an action or a step.

use thayam_core::board::Seat;
use thayam_core::engine::Move;
use thayam_core::referee::Remark;
use thayam_game::entrant::Entrant;
use thayam_game::record::LogEntry;
use thayam_lab::analysis::{Mistake, Warning};

use super::{Puzzle, WinChance};

/// Something for a front end to tell. The state that follows is in the session's views.
pub enum Report {
    /// The log has gained this entry.
    Played(Box<LogEntry>, LostThrows),
    /// A machine's script has something to say.
    Remark(Box<Entrant>, Remark),
    /// A seat has gone to the entrant with this name.
    SeatFilled(Seat, String),
    /// This has been taken back.
    Undone(Undone),
    /// The turn is back to just after its roll.
    Retried,
    /// The play throws away winning chances, so the turn is left open. The same action again closes it.
    TutorWarns(Box<Warning>),
    /// The tutor is silent, because its chances under these rules are only guesses.
    TutorOnlyGuesses,
    /// The lesson has begun.
    LessonBegun,
    /// The play was legal, but not the one that the lesson teaches.
    LessonMissed,
    /// This puzzle is on the board.
    PuzzleSet(Puzzle),
    /// The play wins back enough of what the turn cost.
    PuzzleSolved {
        /// The chance after this play.
        now: WinChance,
        /// The chance after the play that was made in the game.
        played: WinChance,
    },
    /// The play is not good enough.
    PuzzleMissed {
        /// The chance after this play.
        now: WinChance,
        /// The chance after the best play.
        best: WinChance,
    },
    /// The best play of a puzzle that was solved or skipped.
    PuzzleAnswer(Box<Mistake>),
    /// There are no more puzzles.
    PracticeOver {
        /// How many were solved.
        solved: usize,
        /// How many there were.
        count: usize,
    },
    /// The real game is on the board again.
    BackToGame,
}

impl Report {
    /// Whether entries have left the log, or another game has taken the board. A story of the game must start afresh.
    pub fn rewrites_the_log(&self) -> bool {
        matches!(
            self,
            Self::Undone(_) | Self::Retried | Self::LessonBegun | Self::PuzzleSet(_) | Self::BackToGame
        )
    }
}

/// Whether to tell the throws that a turn leaves unplayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LostThrows {
    /// They are news.
    Told,
    /// A person has seen them before ending the turn.
    Untold,
}

/// What an undo took back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undone {
    /// One move.
    Move(Move),
    /// A choice that stood for several things.
    Choice,
    /// A roll.
    Roll {
        /// Whether the same throws will come again.
        comes_again: bool,
    },
    /// The end of a turn.
    End,
    /// A machine's forfeit.
    Forfeit,
    /// A person's resignation.
    Resignation,
    /// The choice of who starts.
    Start,
}
