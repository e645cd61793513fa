//! Tamil Thayam, the cowrie race game: its rules, a referee, opponents and a solver.
//!
//! | To | Use |
//! |---|---|
//! | Know what is legal, bringing your own throws | [`Rules`], [`Turn`], [`Move`] |
//! | Play a game with dice, people and machines, and save it | [`Game`], [`Entrant`], [`Machines`], [`Event`] |
//! | Build a front end, with undo, hints, the tutor and practice | [`Session`], [`Action`], [`Report`] |
//! | Supply your own player, and measure it | [`Player`], [`Match`] |
//! | Get hints and chances | [`Judge`], [`Basis`], [`Table`] |
//!
//! ```
//! use thayam::{Rules, Table};
//!
//! let rules = Rules::load("default", &[])?;
//! let position = rules.parse_position("4/15")?;
//! let mut turn = rules.turn(position, rules.parse_hand("4,3")?)?;
//!
//! // The rival stands three steps ahead: the 4 is blocked, and the 3 cuts.
//! let moves = rules.moves(&turn)?;
//! assert_eq!(moves.len(), 1);
//! rules.play(&mut turn, moves[0])?;
//! let next = rules.end_turn(&turn)?;
//! assert_eq!(rules.position_text(next.position()), "7/0:2");
//!
//! let table = Table::solve(&rules)?;
//! let first_player_wins = table.win_chance(&rules.start()).unwrap();
//! assert!((first_player_wins - 0.525_761).abs() < 1e-6);
//! # Ok::<(), thayam::Problem>(())
//! ```
//!
//! The terminal and the page are both built on a [`Session`]. It takes a person's actions, and plays the machines'
//! turns when it is asked to.
//!
//! ```
//! use thayam::{Action, Entrant, Game, NextStep, Rules, Seed, Session, Setup};
//!
//! let rules = Rules::load("chowka-bhara", &[])?;
//! let entrants = vec![Entrant::person(), Entrant::find("easy")?];
//! let mut session = Session::new(Game::new(Setup::new(rules, entrants, Seed(7)))?);
//!
//! session.apply(Action::Roll)?;
//! let thrown = *session.game().turn();
//! let best = session.hint()?.ways.remove(0);
//! session.apply(Action::Follow(best.moves))?;
//! session.play_on();
//! assert!(matches!(session.next_step()?, NextStep::Roll { .. }));
//!
//! // One undo takes back the whole play, and the machine's reply.
//! session.apply(Action::Undo)?;
//! assert_eq!(*session.game().turn(), thrown);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default features are `cli`, the `thayam` command, and `allocator`, which installs a
//! [`CountingAllocator`] to hold scripts to their memory limits. The sandbox also needs panics to unwind.

#![warn(missing_docs)]

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use thayam_ai::judge::{Advice, Basis, Hint, Judge};
pub use thayam_ai::solver::Table;
pub use thayam_core::board::{Seat, Seats, Square, Step};
pub use thayam_core::dice::{Hand, Seed, Throw, Throws};
pub use thayam_core::engine::{Cast, Denied, Draw, Event, Move, Outcome, Refusal, Rules, Turn, Verdict};
pub use thayam_core::position::{Counter, Mark, Place, Position};
pub use thayam_core::problem::Problem;
pub use thayam_core::referee::{Awaits, Choice, Failure, Pause, Player, View};
pub use thayam_core::script::{CountingAllocator, allow_scripts_without_memory_limits};
pub use thayam_core::statistics::Figure;
pub use thayam_game::entrant::Entrant;
pub use thayam_game::record::{Game, Machines, Setup};
pub use thayam_lab::arena::{Forfeit, Match, Record, Standings};
pub use thayam_session::{
    Action, ActionError, Auto, Choices, Company, ExerciseView, Halt, Judges, Language, LessonTopic,
    LostThrows, Markup, Meaning, NextStep, Paragraph, Permission, Puzzle, Report, Session, Store, Undone,
    WinChance, words,
};
