//! What is legal, and what a move does. No I/O and no rhai.
//!
//! `turn`, `refusal` and `event` hold the types. `rules` holds a rule set, and each of the
//! other files adds one group of methods to it.

mod afterstates;
#[doc(hidden)]
mod assumptions;
mod checking;
mod effects;
mod event;
mod finishing;
#[doc(hidden)]
mod hooks;
mod house_moves;
mod moves;
mod notation;
mod odds;
mod passing;
mod playable;
mod playing;
mod refusal;
mod rules;
mod stall;
mod throw_notation;
mod throwing;
mod turn;
mod validity;

pub use afterstates::{Afterstate, Afterstates, Preference};
pub use assumptions::Assumptions;
pub use event::{Event, Verdict};
pub use hooks::{ActiveHooks, Effect, Hook, Hooks, Offer, PieceMove, SeatPiece, TurnContext};
pub use notation::offer_text;
pub use odds::Odds;
pub use refusal::{Denied, Refusal};
pub use rules::Rules;
pub use turn::{Cast, Draw, Move, Outcome, Owed, Request, Turn};

#[cfg(test)]
mod tests;
