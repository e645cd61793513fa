//! The values that only house rules hold: how each prints, and when two are equal.

use std::cell::Cell;
use std::fmt;
use std::rc::Rc;

use super::values::{hand_array, throw_name};
use super::views::GameValue;
use super::world::World;
use crate::dice::{Hand, Throw};
use crate::engine::{Cast, Effect, Offer, PieceMove, Rules, TurnContext};
use crate::position::Mark;
use crate::text::joined;

/// A move, for a hook that is asked before its cuts are known.
#[derive(Clone)]
pub struct PieceMoveView {
    pub rules: Rules,
    pub piece_move: PieceMove,
}

impl GameValue for PieceMoveView {
    const NAME: &'static str = "Move";
    const TO_COMPARE: &'static [&'static str] = &[".value", ".to", ".square"];
}

impl PartialEq for PieceMoveView {
    fn eq(&self, other: &Self) -> bool {
        self.piece_move == other.piece_move
    }
}

impl fmt::Display for PieceMoveView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let PieceMove { seat, piece, throw, to } = self.piece_move;
        let value = throw.map_or(0, Throw::steps);
        write!(f, "seat {seat} from step {} to step {to}, with value {value}", piece.step())
    }
}

/// A hook's `turn`.
#[derive(Clone)]
pub struct TurnContextView {
    pub world: Rc<World>,
    pub context: Rc<TurnContext>,
}

impl GameValue for TurnContextView {
    const NAME: &'static str = "Turn";
    const TO_COMPARE: &'static [&'static str] = &[".hand"];
}

impl PartialEq for TurnContextView {
    fn eq(&self, other: &Self) -> bool {
        self.context == other.context
    }
}

impl fmt::Display for TurnContextView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turn = &self.context.turn;
        write!(
            f,
            "{} with hand [{}]",
            self.world.rules.position_text(&turn.position),
            self.world.rules.dice().hand_words(&turn.hand, ", ")
        )
    }
}

/// What `more_moves` returns.
#[derive(Clone)]
pub struct OfferView {
    pub rules: Rules,
    pub offer: Offer,
}

impl PartialEq for OfferView {
    fn eq(&self, other: &Self) -> bool {
        self.offer == other.offer
    }
}

impl GameValue for OfferView {
    const NAME: &'static str = "Offer";
    const TO_COMPARE: &'static [&'static str] = &[".to_string()"];
}

impl fmt::Display for OfferView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.offer.as_written(self.rules.dice()))
    }
}

/// The argument of `on_throw`.
#[derive(Clone, PartialEq)]
pub struct CastView {
    pub cast: Cast,
    pub name: String,
    kept: Hand,
    is_kept_seen: Rc<Cell<bool>>,
}

impl CastView {
    pub fn new(rules: &Rules, cast: Cast, kept: Hand) -> Self {
        Self { cast, name: throw_name(rules, cast.worth), kept, is_kept_seen: Rc::default() }
    }

    pub fn kept(&self) -> &Hand {
        self.is_kept_seen.set(true);
        &self.kept
    }

    /// Whether the hook has looked at the throws kept. If not, its answer holds whatever they are.
    pub fn is_kept_seen(&self) -> bool {
        self.is_kept_seen.get()
    }
}

impl GameValue for CastView {
    const NAME: &'static str = "Roll";
    const TO_COMPARE: &'static [&'static str] = &[".value", ".again"];
}

impl fmt::Display for CastView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kept = joined(hand_array(self.kept()), ", ");
        write!(f, "roll of {} after [{kept}]", self.cast.shown.steps())
    }
}

/// What `after` and `after_turn` return.
#[derive(Clone)]
pub struct EffectView {
    pub effect: Effect,
    /// The name of its mark or counter, if it has one.
    pub name: String,
    /// Shared by the copies of an effect that was made once.
    origin: Rc<()>,
}

impl EffectView {
    pub fn new(effect: Effect, name: &str) -> Self {
        Self { effect, name: name.into(), origin: Rc::new(()) }
    }

    /// What its copies have in common, for as long as one of them lives.
    pub fn origin(&self) -> *const () {
        Rc::as_ptr(&self.origin)
    }
}

impl GameValue for EffectView {
    const NAME: &'static str = "Effect";
    const TO_COMPARE: &'static [&'static str] = &[".to_string()"];
}

impl PartialEq for EffectView {
    fn eq(&self, other: &Self) -> bool {
        self.effect == other.effect
    }
}

impl fmt::Display for EffectView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.effect {
            Effect::AnotherTurn => write!(f, "another_turn()"),
            Effect::AnotherThrow => write!(f, "another_throw()"),
            Effect::Bonus(throw) => write!(f, "bonus({throw})"),
            Effect::PutOut(seat) => write!(f, "put_out({seat})"),
            Effect::Say(ref text) => write!(f, "say({text:?})"),
            Effect::Count { seat, count, .. } => write!(f, "set_count({seat}, {:?}, {count})", self.name),
            Effect::Send { seat, from, to } => write!(f, "send({seat}, {from}, {to})"),
            Effect::Mark { seat, mark: Mark::CUT, on } => {
                write!(f, "{}_gate({seat})", if on { "open" } else { "shut" })
            }
            Effect::Mark { seat, on: true, .. } => write!(f, "mark({seat}, {:?})", self.name),
            Effect::Mark { seat, on: false, .. } => write!(f, "unmark({seat}, {:?})", self.name),
        }
    }
}
