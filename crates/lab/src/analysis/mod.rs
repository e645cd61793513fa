//! Hints, grades, reviews, studies and tunings, as data.

pub mod audit;
mod chain;
mod check;
mod choices;
mod compare;
mod examples;
mod fit;
mod grade;
mod losses;
mod numbered_games;
mod pilot;
mod review;
mod sparring;
mod study;
mod tally;
mod trial;
mod tune;
mod tutor;

pub use check::{Checked, ScriptUse, check_opponent, check_rules};
pub use choices::{Gain, Play, forced, plays};
pub use compare::{Comparison, Disagreement, compare};
pub use fit::fit;
pub use grade::{CommonMistake, Grade, WhySampled, grade, why_any_is_sampled};
pub use losses::{Losses, losses};
pub use review::{Frequency, Mistake, Review, review};
pub use sparring::sparring_partner;
pub use study::{Study, Subject, Topic, study, study_from};
pub use tally::GameCount;
pub use trial::{Failed, Fault, thrown_turns, try_rules};
pub use tune::{Tuned, Tuning};
pub use tutor::{WAYS, Warning, warning};
