//! The kinds of value that a script can hold: the types that reading it infers, and that running it checks.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::{Array, Dynamic, FLOAT, FnPtr, INT, ImmutableString, Map, Position};

use super::house_views::{CastView, EffectView, OfferView, PieceMoveView, TurnContextView};
use super::views::{AfterstateView, GameValue, MoveView, PieceView, PositionView, RulesView, TurnView};
use crate::message;
use crate::message::{Message, one_of};
use crate::problem::Problem;

/// A kind with more parts than this is not followed, so that reading any script is quick.
const MAX_PARTS: usize = 300;
const MAX_DEPTH: usize = 4;
/// The keys of the map that `safe` is given.
const SQUARE_KEYS: [&str; 5] = ["name", "safe", "file", "rank", "ring"];

/// One of the game's own types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameType {
    pub id: TypeId,
    pub name: &'static str,
    to_compare: &'static [&'static str],
}

impl GameType {
    pub fn of<T: GameValue>() -> Self {
        Self { id: TypeId::of::<T>(), name: T::NAME, to_compare: T::TO_COMPARE }
    }

    pub fn all() -> [Self; 11] {
        [
            Self::of::<TurnView>(),
            Self::of::<AfterstateView>(),
            Self::of::<MoveView>(),
            Self::of::<PositionView>(),
            Self::of::<PieceView>(),
            Self::of::<RulesView>(),
            Self::of::<CastView>(),
            Self::of::<EffectView>(),
            Self::of::<PieceMoveView>(),
            Self::of::<TurnContextView>(),
            Self::of::<OfferView>(),
        ]
    }
}

/// Texts that the script spells out, by where they stand.
pub type Literals = BTreeMap<Position, ImmutableString>;

/// What a value can be. Any value may also be `()`, which compares with everything.
#[derive(Clone, Debug, PartialEq)]
pub enum ValueKind {
    /// `()`, or no value that is known of so far.
    Nothing,
    Number,
    Flag,
    Text,
    /// The game's name for a square, or `"home"`.
    SquareName,
    /// One of these texts.
    Literal(Rc<Literals>),
    Range,
    Array(Rc<ValueKind>),
    /// A map with no other keys than these.
    Record(Rc<BTreeMap<String, ValueKind>>),
    Map,
    /// The map that `safe` is given.
    Square,
    Game(GameType),
    /// A closure or a function's name, with what it gives.
    Function(Rc<ValueKind>),
    Any,
}

pub fn is_a_square(map: &Map) -> bool {
    map.len() == SQUARE_KEYS.len() && SQUARE_KEYS.iter().all(|key| map.contains_key(*key))
}

impl ValueKind {
    pub fn game<T: GameValue>() -> Self {
        Self::Game(GameType::of::<T>())
    }

    pub fn array(item: Self) -> Self {
        Self::Array(Rc::new(item.bounded()))
    }

    pub fn function(result: Self) -> Self {
        Self::Function(Rc::new(result.bounded()))
    }

    pub fn record(fields: impl IntoIterator<Item = (impl Into<String>, Self)>) -> Self {
        let fields = fields.into_iter().map(|(key, kind)| (key.into(), kind.bounded()));
        Self::Record(Rc::new(fields.collect())).bounded()
    }

    /// The kind of a value, without looking into it.
    pub fn of(value: &Dynamic) -> Self {
        if value.is_unit() {
            Self::Nothing
        } else if value.is_int() || value.is_float() {
            Self::Number
        } else if value.is_bool() {
            Self::Flag
        } else if value.is_string() || value.is_char() {
            Self::Text
        } else if value.is_array() {
            Self::array(Self::Any)
        } else if let Ok(map) = value.as_map_ref() {
            if is_a_square(&map) { Self::Square } else { Self::Map }
        } else if value.is::<std::ops::Range<INT>>() || value.is::<std::ops::RangeInclusive<INT>>() {
            Self::Range
        } else if value.is_fnptr() {
            Self::function(Self::Any)
        } else {
            GameType::all().into_iter().find(|game| game.id == value.type_id()).map_or(Self::Any, Self::Game)
        }
    }

    /// The Rust types of such values, where rhai looks up their functions by those.
    pub fn type_ids(&self) -> Vec<TypeId> {
        match self {
            Self::Number => vec![TypeId::of::<INT>(), TypeId::of::<FLOAT>()],
            Self::Flag => vec![TypeId::of::<bool>()],
            Self::Text | Self::SquareName | Self::Literal(_) => {
                vec![TypeId::of::<ImmutableString>(), TypeId::of::<char>()]
            }
            Self::Array(_) => vec![TypeId::of::<Array>()],
            Self::Record(_) | Self::Map | Self::Square => vec![TypeId::of::<Map>()],
            Self::Game(game) => vec![game.id],
            Self::Function(_) => vec![TypeId::of::<FnPtr>()],
            Self::Nothing | Self::Range | Self::Any => Vec::new(),
        }
    }

    pub fn is_known(&self) -> bool {
        !matches!(self, Self::Nothing | Self::Any)
    }

    pub fn is_text(&self) -> bool {
        matches!(self, Self::Text | Self::SquareName | Self::Literal(_))
    }

    pub fn is_map(&self) -> bool {
        matches!(self, Self::Record(_) | Self::Map | Self::Square)
    }

    /// Whether it is an effect or an offer, or an array of them.
    pub fn is_effect(&self) -> bool {
        match self {
            Self::Array(item) => item.is_effect(),
            _ => [Self::game::<EffectView>(), Self::game::<OfferView>()].contains(self),
        }
    }

    /// What indexing it or looping over it gives.
    pub fn item(&self) -> Self {
        match self {
            Self::Nothing => Self::Nothing,
            Self::Array(item) => Self::clone(item),
            Self::Record(fields) => fields.values().fold(Self::Nothing, Self::widened),
            Self::Range => Self::Number,
            _ if self.is_text() => Self::Text,
            _ => Self::Any,
        }
    }

    /// The kind of a value that may be of either.
    pub fn or(&self, other: &Self) -> Self {
        self.clone().widened(other)
    }

    /// The same, in place, so that gathering many kinds does not copy them over and over.
    fn widened(self, other: &Self) -> Self {
        match (self, other) {
            (Self::Nothing, kind) => kind.clone(),
            (kind, Self::Nothing) => kind,
            (kind, _) if kind == *other => kind,
            (Self::Literal(mut one), Self::Literal(two)) => {
                Rc::make_mut(&mut one).extend(two.iter().map(|(&at, text)| (at, text.clone())));
                Self::Literal(one).bounded()
            }
            (Self::Array(one), Self::Array(two)) => Self::array(one.or(two)),
            (Self::Function(one), Self::Function(two)) => Self::function(one.or(two)),
            (Self::Record(mut one), Self::Record(two)) => {
                let fields = Rc::make_mut(&mut one);
                for (key, kind) in two.iter() {
                    let known = fields.entry(key.clone()).or_insert(Self::Nothing);
                    *known = known.or(kind);
                }
                Self::Record(one).bounded()
            }
            (kind, _) if kind.is_text() && other.is_text() => Self::Text,
            // A square stays apart from other maps, since it also compares with text.
            (Self::Record(_) | Self::Map, Self::Record(_) | Self::Map) => Self::Map,
            _ => Self::Any,
        }
    }

    fn bounded(self) -> Self {
        if self.parts() <= MAX_PARTS && self.depth() <= MAX_DEPTH {
            return self;
        }
        match self {
            Self::Literal(_) => Self::Text,
            Self::Record(_) => Self::Map,
            _ => Self::Any,
        }
    }

    pub fn parts(&self) -> usize {
        match self {
            Self::Literal(texts) => texts.len(),
            Self::Array(part) | Self::Function(part) => part.parts(),
            Self::Record(fields) => 1 + fields.values().map(Self::parts).sum::<usize>(),
            _ => 1,
        }
    }

    fn depth(&self) -> usize {
        match self {
            Self::Array(part) | Self::Function(part) => 1 + part.depth(),
            Self::Record(fields) => 1 + fields.values().map(Self::depth).max().unwrap_or(0),
            _ => 0,
        }
    }

    pub fn noun(&self) -> Message {
        match self {
            Self::Nothing => message!("nothing", "nothing"),
            Self::Number => message!("a-number", "a number"),
            Self::Flag => message!("a-flag", "a flag (true or false)"),
            Self::Text | Self::SquareName | Self::Literal(_) => message!("some-text", "text"),
            Self::Range => message!("a-range", "a range"),
            Self::Array(_) => message!("an-array", "an array"),
            Self::Record(_) | Self::Map => message!("a-map", "a map"),
            Self::Square => message!("a-square", "a square"),
            Self::Game(game) if game.name.starts_with(['E', 'O']) => {
                message!("an", "an {thing}", thing = game.name.to_lowercase())
            }
            Self::Game(game) => message!("a", "a {thing}", thing = game.name.to_lowercase()),
            Self::Function(_) => message!("a-function", "a function"),
            Self::Any => message!("a-value", "a value"),
        }
    }

    /// Its type, as the errors of a running script name it.
    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Nothing => "()",
            Self::Number => "number",
            Self::Flag => "bool",
            Self::Text | Self::SquareName | Self::Literal(_) => "text",
            Self::Range => "range",
            Self::Array(_) => "array",
            Self::Record(_) | Self::Map => "map",
            Self::Square => "square",
            Self::Game(game) => game.name,
            Self::Function(_) => "function",
            Self::Any => "value",
        }
    }

    /// The error for comparing the two, if they are known to differ. A square compares with text by its name.
    pub fn mismatch(&self, other: &Self) -> Option<Problem> {
        let is_named_square = |one: &Self, two: &Self| *one == Self::Square && two.is_text();
        let do_match = match (self, other) {
            (Self::Array(one), Self::Array(two)) => return one.mismatch(two),
            (Self::Function(_), Self::Function(_)) => true,
            _ if !self.is_known() || !other.is_known() => true,
            _ if is_named_square(self, other) || is_named_square(other, self) => true,
            _ => self == other || (self.is_text() && other.is_text()) || (self.is_map() && other.is_map()),
        };
        if do_match {
            return None;
        }
        let cause = message!(
            "mismatched-comparison",
            "this compares {left} with {right}, and the two can never match",
            left = self.noun(),
            right = other.noun()
        );
        Some(Problem::from(cause).help(self.advice(other)))
    }

    /// The error for a condition or a predicate that gives this, if it is known to be no flag.
    pub fn unfit_as_condition(&self) -> Option<Problem> {
        if !self.is_known() || *self == Self::Flag {
            return None;
        }
        let cause = message!(
            "condition-of-other-kind",
            "a condition must be true or false, and this is {kind}",
            kind = self.noun()
        );
        Some(Problem::from(cause).help(message!("compare-it", "compare it, as in `m.cuts > 0`")))
    }

    /// The error for asking which of the two is the greater, where they have no order.
    pub fn unordered(&self, other: &Self) -> Problem {
        let cause = message!(
            "unordered-comparison",
            "{left} is neither more nor less than {right}",
            left = self.noun(),
            right = other.noun()
        );
        Problem::from(cause).help(self.how_to_compare(other))
    }

    /// A variable may have been started as `false` or 0, to say that it holds nothing yet.
    fn advice(&self, other: &Self) -> Message {
        let none_yet =
            message!("none-yet", "for \"none yet\", start a variable as `()` and test it with `== ()`");
        match (self, other) {
            (Self::Flag, Self::Number) | (Self::Number, Self::Flag) => {
                message!(
                    "compare-or-none-yet",
                    "{how}; {none_yet}",
                    how = self.how_to_compare(other),
                    none_yet
                )
            }
            (Self::Flag, _) | (_, Self::Flag) => {
                message!(
                    "none-yet-or-compare",
                    "{none_yet}; otherwise, {how}",
                    none_yet,
                    how = self.how_to_compare(other)
                )
            }
            (Self::Game(_), _) | (_, Self::Game(_)) => message!(
                "compare-or-none-yet",
                "{how}; {none_yet}",
                how = self.how_to_compare(other),
                none_yet
            ),
            _ => self.how_to_compare(other),
        }
    }

    fn how_to_compare(&self, other: &Self) -> Message {
        match (self, other) {
            (Self::Function(_), _) | (_, Self::Function(_)) => {
                message!(
                    "compare-function",
                    "to test each item with a closure, write `some`, and not `contains`"
                )
            }
            (Self::Array(_) | Self::Range, _) | (_, Self::Array(_) | Self::Range) => {
                message!(
                    "compare-array",
                    "to look for an item, write `item in array`; to count them, write array.len()"
                )
            }
            (Self::Game(game), _) | (_, Self::Game(game)) => {
                message!(
                    "compare-property",
                    "compare one of its properties, such as {properties}",
                    properties = one_of(game.to_compare)
                )
            }
            (Self::Square, _) | (_, Self::Square) => {
                message!("compare-square", "compare its .name, .file, .rank, .ring or .safe")
            }
            _ if self.is_map() || other.is_map() => {
                message!("compare-map", "compare one of the map's properties")
            }
            (Self::Flag, _) | (_, Self::Flag) => {
                message!(
                    "compare-flag",
                    "test a flag as it is, as in `if m.safe`, and compare a count with a number, as in `m.cuts > 0`"
                )
            }
            _ => message!(
                "compare-steps",
                "steps such as `m.to` and `rules().home` are numbers; `m.square` is text, such as \"e1\" or \"home\""
            ),
        }
    }
}
