//! All that this crate keeps so that the saves of earlier releases still open.
//!
//! Only the newest format is written. Each format added fields and kinds of line to the one before it, so one
//! reader serves for all. This module says what it means when a save lacks one of those fields.
//! How an earlier release read rules and scripts is the business of [`Edition`].

use thayam_core::edition::Edition;

use super::game::DiceSource;

/// Every format from this one on is read.
pub const OLDEST_FORMAT: i64 = 1;
const FIRST_FORMAT_WITH_EDITIONS: i64 = 5;

/// The dice of a save that has no `dice` field. No earlier format has one.
pub const UNSTATED_DICE: DiceSource = DiceSource::PickedSeed;

/// The edition of rules or a script whose block names none.
pub fn unstated_edition(format: i64) -> Edition {
    if format < FIRST_FORMAT_WITH_EDITIONS { Edition::First } else { Edition::Current }
}

/// Adds the optional fields of `[start]` to those that its checksum covers. Earlier formats lack
/// them, so a missing one is left out. Any other missing field counts as empty.
pub fn with_optional_fields<'a>(
    fields: impl IntoIterator<Item = &'a str>,
    dice: Option<&'a str>,
    id: Option<&'a str>,
) -> impl Iterator<Item = &'a str> {
    fields.into_iter().chain(dice).chain(id)
}
