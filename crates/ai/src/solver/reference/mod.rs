//! A slow, plain solver that the real ones are tested against, under generated rules.
//!
//! It shares only the engine with them. They iterate on values; this iterates on strategies, and values each
//! pair of strategies by Gaussian elimination. They search for stand-offs; this discounts the future instead.

mod comparison;
mod game;
mod small_rules;
mod strategies;
mod tests;
