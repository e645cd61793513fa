//! Boards, turns, rules and advice, as a terminal shows them.

pub mod board;
pub mod dice;
pub mod events;
pub mod hint;
pub mod last_moves;
pub mod names;
pub mod past;
pub mod pictured;
pub mod review;
pub mod rules;
pub mod study;
pub mod turn;
