//! What is legal, and what a move does. No I/O and no rhai.
//!
//! `turn`, `one_move`, `refusal` and `event` hold the types. `rules` holds a rule set, and each of the
//! other files adds one group of methods to it.

mod afterstates;
#[doc(hidden)]
mod assumptions;
mod checking;
mod effects;
mod event;
mod finishing;
mod hook_tally;
#[doc(hidden)]
mod hooks;
mod house_moves;
mod most_throws;
mod moves;
mod notation;
mod odds;
mod one_move;
mod opening;
mod passing;
mod playable;
mod playing;
mod refusal;
mod rules;
mod stacks;
mod stall;
mod tally;
mod throw_notation;
mod throwing;
mod turn;
mod turn_memory;
mod turn_record;
mod validity;

pub(crate) use afterstates::Carried;
pub use afterstates::{Afterstate, Afterstates, Preference};
pub use assumptions::Assumptions;
pub use event::{Event, Verdict};
pub use hook_tally::{DroppedOffers, HookTally};
pub use hooks::{ActiveHooks, Effect, Hook, HookUse, Hooks, Offer, PieceMove, SeatPiece, TurnContext};
pub use notation::offer_text;
pub(crate) use notation::{OUT, SHUT};
pub use odds::Odds;
pub use one_move::{MAX_SPENT, Move, Request};
pub use opening::Opening;
pub use refusal::{Denied, Refusal};
pub use rules::Rules;
pub use tally::Tally;
pub use throwing::Sequel;
pub use turn::{Cast, Draw, Outcome, Owed, Turn};
pub use turn_memory::{PastMove, TurnMemory};
pub use turn_record::TurnRecord;

#[cfg(test)]
mod tests;
