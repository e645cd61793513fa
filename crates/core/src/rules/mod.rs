//! Reads rules files: the TOML as written, and the look-ups that the engine plays by.

mod choices;
mod example;
mod idle_keys;
mod key_kinds;
mod key_values;
mod keys;
mod landings;
mod layers;
mod layout;
mod read_board;
mod read_dice;
mod read_long_dice;
mod spec;
mod to_toml;
mod tracks;
mod value;

pub use choices::{Barriers, EntryCuts, Gate, StackMoves, StackSpends, Stacks};
pub use example::{Dealt, Example, Written, examples};
pub use idle_keys::idle_keys;
pub use key_kinds::KeyKind;
pub use key_values::KeyValues;
pub use keys::{Key, Sentence};
pub use landings::Landings;
pub use layers::{KEYS_OF_FACES, Layers, MAX_SCRIPTS, WAYS_OF_DICE, own_rules_file};
pub use layout::{CounterSpec, Layout, Route};
pub use spec::{ScriptNeeds, Spec};
pub use tracks::{OtherTracks, Tracks, runs};
