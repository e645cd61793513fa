//! Boards, turns, rules and advice, put into words and pictures.

pub mod board;
pub mod coach;
pub mod grid;
pub mod names;
pub mod review;
pub mod rules;
pub mod turn;
