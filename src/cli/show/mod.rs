//! Boards, turns, rules and advice, put into words and pictures.

pub mod board;
pub mod bundled_names;
pub mod coach;
pub mod dice;
pub mod events;
pub mod facts;
pub mod grid;
pub mod last_moves;
pub mod names;
pub mod past;
pub mod pictured;
pub mod refusal;
pub mod review;
pub mod rules;
pub mod spoken;
pub mod study;
pub mod turn;
pub mod why;
