//! Reads rules files: the TOML as written, and the look-ups that the engine plays by.

mod keys;
mod layers;
mod layout;
mod read_board;
mod read_dice;
mod spec;
mod value;

pub use keys::Key;
pub use layers::Layers;
pub use layout::Layout;
pub use spec::{Gate, Spec};
