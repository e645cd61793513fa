//! Why the rules refuse something, in a player's words.

use thayam_core::dice::{Dice, Throw, Throws};
use thayam_core::engine::{Hook, Refusal, Turn};

use super::names::{Names, goal, inside, script_words};
use crate::{Language, Markup, msg};

/// Whether a reason is said to the mover, or about it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    /// The mover, who is "you".
    ToMover,
    /// Someone else, so the mover is named.
    AboutMover,
}

/// "a 4", "an 8", "a sonal".
pub fn a_throw(language: Language, dice: &Dice, throw: Throw) -> String {
    if throw.is_namesake() {
        msg!(language, "a-throw", throw = dice.word(throw))
    } else {
        msg!(language, "a-throw", throw = throw)
    }
}

/// "a 1 or a 5".
pub fn any_of(language: Language, dice: &Dice, throws: Throws) -> String {
    language.one_of(throws.map(|throw| a_throw(language, dice, throw)))
}

/// The reason, for the mover of this turn.
#[deny(clippy::wildcard_enum_match_arm, reason = "every refusal needs its words")]
pub fn worded(names: Names<'_>, turn: &Turn, refusal: &Refusal, voice: Voice) -> Markup {
    let language = names.language;
    let spec = names.rules.spec();
    let dice = names.rules.dice();
    let a_throw = |throw| a_throw(language, dice, throw);
    let you = voice == Voice::ToMover;
    let goal = goal(language, names.rules);
    let message = match *refusal {
        Refusal::GameOver => msg!(language, "refused-game-over"),
        Refusal::OutOfTurn(seat) => msg!(language, "refused-out-of-turn", whose = names.whose(seat)),
        Refusal::AlreadyBegun => msg!(language, "refused-already-begun"),
        Refusal::NotThrown => msg!(language, "refused-not-thrown"),
        Refusal::AlreadyThrown => msg!(language, "refused-already-thrown"),
        Refusal::ThrowFirst => msg!(language, "refused-throw-first"),
        Refusal::NotOnDice(throw) => msg!(language, "refused-not-on-dice", throw = a_throw(throw)),
        Refusal::TooFewThrows => msg!(language, "refused-too-few-throws"),
        Refusal::TooFewDice(count) => msg!(language, "refused-too-few-dice", count = count),
        Refusal::TooManyThrows(_) if dice.count() > 1 => msg!(language, "refused-too-many-dice"),
        Refusal::TooManyThrows(_) if spec.throw_by_throw => msg!(language, "refused-one-at-a-time"),
        Refusal::TooManyThrows(throw) => {
            msg!(language, "refused-too-many-throws", throw = a_throw(throw))
        }
        Refusal::WastesThrows => msg!(language, "refused-wastes-throws"),
        Refusal::Out => msg!(language, "refused-out"),
        Refusal::MustMove => msg!(language, "refused-must-move"),
        Refusal::NotInHand(_) if turn.hand.is_empty() => msg!(language, "refused-empty-hand"),
        Refusal::NotInHand(throw) => {
            msg!(
                language,
                "refused-not-in-hand",
                throw = dice.word(throw),
                hand = dice.hand_words(&turn.hand, ", ")
            )
        }
        Refusal::NoPiece(square) => match square {
            Some(square) => msg!(language, "refused-no-piece", square = square),
            None => msg!(language, "refused-none-waiting"),
        },
        Refusal::AlreadyHome => msg!(language, "refused-already-home"),
        Refusal::CannotEnter(throws) => {
            msg!(language, "refused-cannot-enter", you = you, throws = any_of(language, dice, throws))
        }
        Refusal::CannotFinish(throws) => {
            msg!(
                language,
                "refused-cannot-finish",
                you = you,
                throws = any_of(language, dice, throws),
                goal = goal
            )
        }
        Refusal::NotAllInCentre => msg!(language, "refused-not-all-in", you = you, goal = goal),
        Refusal::TooSmallForTwins(throw) => {
            msg!(language, "refused-too-small-for-twins", throw = a_throw(throw))
        }
        Refusal::OddForGatti(throw) => {
            msg!(language, "refused-odd-for-gatti", throw = a_throw(throw))
        }
        Refusal::GateShut(throw) => {
            msg!(
                language,
                "refused-gate-shut",
                you = you,
                throw = a_throw(throw),
                inside = inside(language, names.rules)
            )
        }
        Refusal::Overshoots(throw, by) => {
            msg!(language, "refused-overshoots", throw = a_throw(throw), goal = goal, by = by)
        }
        Refusal::BeforeStart(throw) => msg!(language, "refused-before-start", throw = a_throw(throw)),
        Refusal::Blocked { throw, by, on } if !spec.blocking => {
            msg!(
                language,
                "refused-blocked-by-gatti",
                throw = a_throw(throw),
                whose = names.whose(by),
                square = on
            )
        }
        Refusal::Blocked { throw, by, on } => {
            msg!(language, "refused-blocked", throw = a_throw(throw), whose = names.whose(by), square = on)
        }
        Refusal::Castle { throw, by, on } => {
            msg!(language, "refused-castle", throw = a_throw(throw), whose = names.whose(by), square = on)
        }
        Refusal::Crowded(throw, square) => {
            let shared = match spec.never_share {
                _ if spec.shares_join_squares()
                    || names.rules.scripts().iter().any(|script| script.has(Hook::Share)) =>
                {
                    "others"
                }
                true => "none",
                false => "safe",
            };
            msg!(
                language,
                "refused-crowded",
                you = you,
                throw = a_throw(throw),
                square = square,
                shared = shared
            )
        }
        Refusal::Barrier { throw, by, on } => {
            msg!(language, "refused-barrier", throw = a_throw(throw), whose = names.whose(by), square = on)
        }
        Refusal::Full(throw, square) => {
            msg!(language, "refused-full", throw = a_throw(throw), square = square)
        }
        Refusal::InAStack(square) => msg!(language, "refused-in-a-stack", square = square),
        Refusal::RivalTwins(square) => msg!(language, "refused-rival-twins", square = square),
        Refusal::NoJoinThere => msg!(language, "refused-no-join-there"),
        Refusal::NotOffered => msg!(language, "refused-not-offered"),
        Refusal::NoTwins => msg!(language, "refused-no-twins"),
        Refusal::NoPair(square) => msg!(language, "refused-no-pair", square = square),
        Refusal::MustPlayOn(ref reason) => reason
            .as_ref()
            .map_or_else(|| msg!(language, "refused-must-play-on"), |reason| script_words(language, reason)),
        Refusal::HouseRule(ref reason) => reason
            .as_ref()
            .map_or_else(|| msg!(language, "refused-house-rule"), |reason| script_words(language, reason)),
        _ => refusal.to_string(),
    };
    Markup::parse(&message)
}
