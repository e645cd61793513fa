//! Boards, turns, rules and advice, put into words and pictures.

pub mod board;
pub mod coach;
pub mod events;
pub mod grid;
pub mod names;
pub mod refusal;
pub mod review;
pub mod rules;
pub mod study;
pub mod turn;
