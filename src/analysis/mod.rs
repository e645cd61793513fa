//! Hints, grades, reviews and studies, as data.

mod chain;
mod grade;
mod hint;
mod review;
mod study;
mod trial;

pub use grade::{Failed, Grade, grade};
pub use hint::{Advice, Hint, hint};
pub use review::{Frequency, Review, review};
pub use study::{COUNTS, Study, study};
pub use trial::{try_opponent, try_rules};
