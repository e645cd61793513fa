//! The application layer of Thayam, which every front end shares.
//!
//! Nothing here prints, and nothing reads a global, a file or a clock. Words are returned as [`Markup`]
//! for a given [`Language`].

pub mod language;
pub mod markup;

pub use language::Language;
pub use markup::{Markup, Meaning, Paragraph};
