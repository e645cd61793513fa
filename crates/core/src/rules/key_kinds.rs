//! What kind of value each key takes, for a form. It follows from the reader that the key is declared with.

use std::ops::RangeInclusive;

use super::choices::{Barriers, EntryCuts, Gate, Loss, StackMoves, StackSpends, Stacks};
use super::keys::{Key, with_keys};
use super::read_dice::MAX_COWRIES;
use super::spec::{MAX_REPEAT_LIMIT, MAX_TRIES};
use super::tracks::OtherTracks;
use crate::board::{MAX_PIECES, MAX_SEATS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyKind {
    Flag,
    Whole(RangeInclusive<usize>),
    /// The same, or 0 for none.
    Limit(RangeInclusive<usize>),
    Word(Vec<&'static str>),
    Name,
    Chance,
    /// One throw's value.
    Throw,
    Throws,
    LongDice,
    Size,
    Track,
    Step,
    Squares,
    Jumps,
    Game,
    Scripts,
    /// A list or a table with a shape of its own.
    Toml,
    /// Many lines of text.
    Text,
}

/// The kind that a method of `KeyReader` reads.
macro_rules! kind_read_by {
    (flag()) => {
        KeyKind::Flag
    };
    (whole($range:expr)) => {
        KeyKind::Whole($range)
    };
    (seats($range:expr)) => {
        KeyKind::Whole($range)
    };
    (limit_or_none($range:expr)) => {
        KeyKind::Limit($range)
    };
    (choice($words:expr)) => {
        KeyKind::Word($words.iter().map(|&(word, _)| word).collect())
    };
    (other_tracks()) => {
        kind_read_by!(choice(OtherTracks::WORDS))
    };
    (name()) => {
        KeyKind::Name
    };
    (throws()) => {
        KeyKind::Throws
    };
    (entry_throws()) => {
        KeyKind::Throws
    };
    (first_entry_throws()) => {
        KeyKind::Throws
    };
    (long_dice()) => {
        KeyKind::LongDice
    };
    (grid()) => {
        KeyKind::Size
    };
    (track()) => {
        KeyKind::Track
    };
    (gate_step()) => {
        KeyKind::Step
    };
    (squares()) => {
        KeyKind::Squares
    };
    (safe()) => {
        KeyKind::Squares
    };
    (jumps()) => {
        KeyKind::Jumps
    };
    ($other:ident $limits:tt) => {
        KeyKind::Toml
    };
}

macro_rules! declare_kinds {
    (
        fields { $(
            $key:ident = $path:literal => $field:ident: $kind:ty,
            default $default:literal, read $reader:ident $limits:tt, said $how:ident $sentence:tt;
        )+ }
        indirect $indirect:tt
    ) => {
        impl Key {
            pub fn kind(self) -> KeyKind {
                match self {
                    $(Self::$key => kind_read_by!($reader $limits),)+
                    Self::Extends => KeyKind::Game,
                    Self::Script => KeyKind::Scripts,
                    Self::Hooks | Self::Example => KeyKind::Text,
                    Self::Cowries => KeyKind::Whole(1..=MAX_COWRIES),
                    Self::MouthUp => KeyKind::Chance,
                    Self::Blank => KeyKind::Throw,
                    Self::Again => KeyKind::Throws,
                    Self::Names => KeyKind::Toml,
                }
            }
        }
    };
}
with_keys!(declare_kinds);
