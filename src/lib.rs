//! Tamil Thayam, the cowrie race game: its rules, a referee, opponents and a solver.
//!
//! | To | Use |
//! |---|---|
//! | Know what is legal, bringing your own throws | [`Rules`], [`Turn`], [`Move`] |
//! | Play a game with dice, people and machines, and save it | [`Game`], [`Entrant`], [`Machines`], [`Event`] |
//! | Build a front end, with undo, hints, the tutor and practice | [`Session`], [`Action`], [`Report`] |
//! | Supply your own player, and measure it | [`Player`], [`Match`] |
//! | Get hints and chances | [`Judge`], [`Basis`], [`Table`], [`Evaluator`] |
//! | Throw the dice yourself, or read their odds | [`dice`] |
//! | Take a move back | [`Game::undo`], with an example under [`history`] |
//! | Tell luck from skill in a game, or measure a rule set | [`analysis`] |
//! | Solve a game, and keep its table on disk | [`tables`] |
//! | Train a model of your own rules | [`training`] |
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
//! An error is a [`Problem`]. Its kind, its arguments and its [`Location`] are there for a program to match on.
//!
//! ```
//! use thayam::{Location, MessageArgument, Rules};
//!
//! let problem = Rules::from_text("[players]\npeices = 4", None).unwrap_err();
//! assert_eq!(problem.kind(), "unknown-key");
//! assert_eq!(problem.message().argument("key"), Some(&MessageArgument::Text("`players.peices`".into())));
//! assert!(matches!(problem.location(), Some(Location::File(span)) if span.line == 2));
//! ```
//!
//! The default features are `cli`, the `thayam` command, and `allocator`, which installs a
//! [`CountingAllocator`] to hold scripts to their memory limits. The sandbox also needs panics to unwind.

#![warn(missing_docs)]

#[cfg(feature = "cli")]
mod cli;

/// The dice of a rule set, and repeatable throws.
///
/// A [`Game`] rolls for you. These are for a program that keeps its own [`Turn`].
///
/// ```
/// use thayam::{Hand, Rules, Seed};
///
/// let rules = Rules::load("ludo", &[])?;
/// let dice = rules.dice();
/// for face in dice.faces() {
///     assert!((dice.chance(face) - 1.0 / 6.0).abs() < 1e-12);
/// }
///
/// // A roll takes as many throws as the rules give. The same seed gives the same throws.
/// let mut stream = Seed(1).stream();
/// let mut turn = rules.turn(rules.start(), Hand::EMPTY)?;
/// rules.roll(&mut turn, || Some(dice.throw(&mut stream)), |event| println!("{event:?}"))?;
/// assert_eq!(turn.hand().throws().next(), Some(dice.throw(&mut Seed(1).stream())));
/// # Ok::<(), thayam::Problem>(())
/// ```
pub mod dice {
    pub use thayam_core::dice::{Dice, Face, Scores, Stream};
}

/// What has happened in a game, and taking it back.
///
/// ```
/// use thayam::{Entrant, Game, Rules, Seed, Setup};
///
/// let rules = Rules::load("chowka-bhara", &[])?;
/// let mut game = Game::new(Setup::new(rules, vec![Entrant::person(), Entrant::random()], Seed(3)))?;
/// game.roll()?;
/// let thrown = *game.turn();
/// let first = game.rules().moves(&thrown)?[0];
/// game.play(&[first])?;
/// assert_eq!(game.turns()[0].moves(), [first]);
///
/// assert!(game.undo().is_some());
/// assert_eq!(*game.turn(), thrown);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod history {
    pub use thayam_core::referee::{GameAction, RollSource};
    pub use thayam_game::record::{Change, GameState, LogEntry, PlayedTurn};
}

/// Reviews of games, and studies of rule sets, as `thayam review` and `thayam study` make them.
///
/// A [`review`](analysis::review) splits the changes in each seat's win chance into luck and skill.
///
/// ```
/// use thayam::analysis::review;
/// use thayam::{Entrant, Game, Judge, Machines, Rules, SILENT, Seat, Seed, Setup};
///
/// let rules = Rules::load("default", &[])?;
/// let judge = Judge::new(rules.clone());
/// let entrants = vec![Entrant::find("expert")?, Entrant::random()];
/// let mut game = Game::new(Setup::new(rules, entrants, Seed(1)))?;
/// game.run(&mut Machines::new(&judge))?;
///
/// let review = review(&game, |_| judge.clone(), SILENT)?;
/// // With a table, `expert` plays perfectly.
/// assert!(review.is_exact() && review.given_away[Seat::FIRST] < 1e-6);
/// for mistake in &review.mistakes {
///     println!("turn {} gave away {:.3}", mistake.number, mistake.loss);
/// }
/// # Ok::<(), thayam::Problem>(())
/// ```
///
/// A [`study`](analysis::study) plays a rule set, or two with the same dice, and gives figures with their intervals.
///
/// ```
/// use thayam::analysis::{Topic, study};
/// use thayam::{Judge, Rules, SILENT, Sampling, Seat, Seed};
///
/// let judge = Judge::new(Rules::load("default", &[])?);
/// let study = study(&[judge], Sampling::new(40, Seed(1)), SILENT)?;
/// let first_seat_wins = study.subjects[0].figures[&Topic::SeatWins(Seat::FIRST)];
/// assert!((first_seat_wins.value - 0.525_761).abs() < 1e-6);
/// # Ok::<(), thayam::Problem>(())
/// ```
pub mod analysis {
    pub use thayam_lab::analysis::{
        Frequency, Gain, GameCount, Mistake, Play, Review, Study, Subject, Topic, Warning, review, study,
    };
}

/// Exact tables that are kept on disk. [`Table::solve`] makes one in memory.
///
/// ```
/// use thayam::tables::TableCache;
/// use thayam::{Judge, Rules, SILENT};
///
/// let rules = Rules::load("ur", &["players.pieces=1"])?;
/// let folder = tempfile::tempdir()?;
/// // The first call solves the game, and a later one reads the file.
/// let table = TableCache::new(folder.path(), &rules).load_or_solve(SILENT)?;
///
/// let judge = Judge::with_table(rules.clone(), table)?;
/// assert!(judge.is_exact() && judge.win_chance(&rules.start())? > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod tables {
    pub use thayam_ai::solver::TableCache;
}

/// Models: small neural networks that learn a rule set by self-play, for games that are too large to solve.
///
/// ```
/// use thayam::training::{Model, train};
/// use thayam::{Basis, Judge, Rules, SILENT, Sampling, Seed};
///
/// let rules = Rules::load("ur", &["players.pieces=2"])?;
/// // A strong model needs many thousands of games.
/// let model = train(&rules, None, Sampling::new(20, Seed(1)), SILENT)?;
///
/// let bytes = model.to_bytes();
/// let judge = Judge::of_model(&rules, Model::from_bytes(&bytes, &rules).as_ref())?;
/// assert_eq!(judge.basis(), Basis::Learned);
/// # Ok::<(), thayam::Problem>(())
/// ```
pub mod training {
    pub use thayam_ai::model::{Model, bundled as bundled_model};
    pub use thayam_ai::training::train;
}

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::embedding;
#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use thayam_ai::evaluator::{Basis, Evaluator};
pub use thayam_ai::judge::{Advice, Hint, Judge, Ranking, RatedPlay, Sampling};
pub use thayam_ai::solver::Table;
pub use thayam_core::board::{Seat, Seats, Square, Step};
pub use thayam_core::chances::Chances;
pub use thayam_core::dice::{Hand, Seed, Throw, Throws};
pub use thayam_core::engine::{Cast, Denied, Draw, Event, Move, Outcome, Refusal, Rules, Turn, Verdict};
pub use thayam_core::message::{Message, MessageArgument};
pub use thayam_core::position::{Counter, Mark, Place, Position};
pub use thayam_core::problem::{Blame, FileSpan, Location, Problem};
pub use thayam_core::referee::{Awaits, Choice, EntrantId, Failure, Pause, Player, View};
pub use thayam_core::script::{CountingAllocator, allow_scripts_without_memory_limits};
pub use thayam_core::statistics::Figure;
pub use thayam_core::workers::{Progress, SILENT, Stage};
pub use thayam_game::entrant::Entrant;
pub use thayam_game::record::{Game, Machines, Setup};
pub use thayam_lab::arena::{Forfeit, Match, Ratings, Record, Sprt, SprtResult, Standings};
pub use thayam_session::{
    Action, ActionError, Auto, Choices, Company, ExerciseView, Halt, Judges, Language, LessonTopic,
    LostThrows, Markup, Meaning, NextStep, Paragraph, Permission, Puzzle, Report, Session, Store, Undone,
    WinChance, words,
};
