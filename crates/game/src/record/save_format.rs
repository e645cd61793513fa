//! What reading and writing a save agree on. `docs/formats.md` describes the file.

use thayam_core::source::fingerprint;

/// The format that is written.
pub const NEWEST_FORMAT: i64 = 5;
pub const SAVE_HEADING: &str = "# A saved game of Thayam.";
pub const MAX_SAVE_BYTES: usize = 32 << 20;
/// Rule sets, and players, in one save: one more of either for each reload.
pub const MAX_BLOCKS: usize = 1_000;
pub const PERSON: &str = "person";
pub const RANDOM: &str = "random";
pub const SCRIPT: &str = "script";
pub const PROGRAM: &str = "program";
/// The values of `dice`. A seed that the program picked has none.
pub const TYPED_SEED: &str = "typed seed";
pub const UNSEEDED: &str = "unseeded";

/// Shows that some fields are as they were written. It catches accidents, not forgers.
pub fn check<'a>(fields: impl IntoIterator<Item = &'a str>) -> String {
    fingerprint(&fields.into_iter().map(str::as_bytes).collect::<Vec<_>>())[..12].into()
}
