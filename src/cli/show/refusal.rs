//! Why the rules refuse something, in a player's words.

use thayam_core::dice::{Throw, Throws};
use thayam_core::engine::{Refusal, Turn};
use thayam_core::text::joined;

use super::names::{Names, goal, inside};
use crate::cli::language::one_of;

/// Whether a reason is said to the mover, or about it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    ToMover,
    AboutMover,
}

/// "a 4", "an 8".
pub fn one(throw: Throw) -> String {
    msg!("a-throw", throw = throw)
}

/// "a 1 or a 5".
pub fn any_of(throws: Throws) -> String {
    one_of(throws.map(one))
}

/// The reason, for the mover of this turn.
#[deny(clippy::wildcard_enum_match_arm, reason = "every refusal needs its words")]
pub fn worded(names: Names<'_>, turn: &Turn, refusal: &Refusal, voice: Voice) -> String {
    let (you, goal, spec) = (voice == Voice::ToMover, goal(names.rules), names.rules.spec());
    match *refusal {
        Refusal::GameOver => msg!("refused-game-over"),
        Refusal::OutOfTurn(seat) => msg!("refused-out-of-turn", whose = names.whose(seat)),
        Refusal::AlreadyBegun => msg!("refused-already-begun"),
        Refusal::NotThrown => msg!("refused-not-thrown"),
        Refusal::AlreadyThrown => msg!("refused-already-thrown"),
        Refusal::ThrowFirst => msg!("refused-throw-first"),
        Refusal::NotOnDice(throw) => msg!("refused-not-on-dice", throw = one(throw)),
        Refusal::TooFewThrows => msg!("refused-too-few-throws"),
        Refusal::TooManyThrows(_) if spec.throw_by_throw => msg!("refused-one-at-a-time"),
        Refusal::TooManyThrows(throw) => msg!("refused-too-many-throws", throw = one(throw)),
        Refusal::MustMove => msg!("refused-must-move"),
        Refusal::NotInHand(_) if turn.hand.is_empty() => msg!("refused-empty-hand"),
        Refusal::NotInHand(throw) => {
            msg!("refused-not-in-hand", throw = throw, hand = joined(turn.hand.throws(), ", "))
        }
        Refusal::NoPiece(square) => match square {
            Some(square) => msg!("refused-no-piece", square = square),
            None => msg!("refused-none-waiting"),
        },
        Refusal::AlreadyHome => msg!("refused-already-home"),
        Refusal::CannotEnter(throws) => msg!("refused-cannot-enter", you = you, throws = any_of(throws)),
        Refusal::CannotFinish(throws) => {
            msg!("refused-cannot-finish", you = you, throws = any_of(throws), goal = goal)
        }
        Refusal::NotAllInCentre => msg!("refused-not-all-in", you = you, goal = goal),
        Refusal::TooSmallForTwins(throw) => msg!("refused-too-small-for-twins", throw = one(throw)),
        Refusal::OddForGatti(throw) => msg!("refused-odd-for-gatti", throw = one(throw)),
        Refusal::GateShut(throw) => {
            msg!("refused-gate-shut", you = you, throw = one(throw), inside = inside(names.rules))
        }
        Refusal::Overshoots(throw, by) => {
            msg!("refused-overshoots", throw = one(throw), goal = goal, by = by)
        }
        Refusal::Blocked { throw, by, on } if !spec.blocking => {
            msg!("refused-blocked-by-gatti", throw = one(throw), whose = names.whose(by), square = on)
        }
        Refusal::Blocked { throw, by, on } => {
            msg!("refused-blocked", throw = one(throw), whose = names.whose(by), square = on)
        }
        Refusal::Castle { throw, by, on } => {
            msg!("refused-castle", throw = one(throw), whose = names.whose(by), square = on)
        }
        Refusal::Crowded(throw, square) => {
            let shared = match spec.never_share {
                _ if spec.shares_join_squares() => "others",
                true => "none",
                false => "safe",
            };
            msg!("refused-crowded", you = you, throw = one(throw), square = square, shared = shared)
        }
        Refusal::RivalTwins(square) => msg!("refused-rival-twins", square = square),
        Refusal::NoJoinThere => msg!("refused-no-join-there"),
        Refusal::NotOffered => msg!("refused-not-offered"),
        Refusal::NoTwins => msg!("refused-no-twins"),
        Refusal::NoPair(square) => msg!("refused-no-pair", square = square),
        Refusal::MustPlayOn(ref reason) => reason.clone().unwrap_or_else(|| msg!("refused-must-play-on")),
        Refusal::HouseRule(ref reason) => reason.clone().unwrap_or_else(|| msg!("refused-house-rule")),
        _ => refusal.to_string(),
    }
}
