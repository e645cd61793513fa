//! What happens in a game, in words. Each function is given its language, alone or within [`Names`].

pub mod dice;
pub mod errors;
pub mod events;
pub mod facts;
pub mod figures;
pub mod hints;
pub mod keys;
pub mod moves;
pub mod names;
pub mod progress;
pub mod refusal;
pub mod review;
pub mod rules;
pub mod spoken;
pub mod summary;

pub use names::Names;
