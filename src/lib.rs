//! Tamil Thayam: its rules engine and its solver.


mod board;
mod bundled;
mod dice;
mod engine;
mod load;
mod problem;
mod rules;
mod script;
mod solver;
mod source;
mod text;
mod workers;

pub use board::{Seat, Seats, Step};
pub use dice::{Hand, Throw};
pub use engine::{Draw, Move, Outcome, Position, Turn};
pub use problem::Problem;
pub use rules::Rules;
pub use solver::Table;
