//! A win chance as the solvers hold it.

use thayam_core::engine::Rules;
use thayam_core::position::Position;
use thayam_core::problem;
use thayam_core::problem::Problem;

/// Gives the mover's chance in a position.
pub type Lookup<'a> = &'a (dyn Fn(&Position) -> Result<f64, Problem> + Sync);

pub fn lacking(rules: &Rules, position: &Position) -> Problem {
    problem!(
        "position-not-in-table",
        "the table has no chance for {position}",
        position = rules.position_text(position)
    )
}

/// A chance less one half, in units of 2^-30, so that the other seat's is its negative.
/// Whole numbers make every maximum the same on any number of threads.
pub type Value = i32;
pub const CERTAIN: Value = 1 << 29;
/// Chances as close as this may be the same.
pub const SAME: f64 = 3e-7;
/// A sound table is off by no more than this.
pub const TOLERANCE: f64 = 1e-6;
/// The best move of a hand that has none.
pub const NO_MOVE: Value = Value::MIN;

/// What a hand is worth, from its best move and from ending the turn now.
#[inline(always)]
pub fn settled(best_move: Value, stop: Value, compulsory: bool) -> Value {
    if compulsory && best_move != NO_MOVE { best_move } else { best_move.max(stop) }
}

/// A difference of values as one of chances.
pub fn as_share(change: Value) -> f64 {
    f64::from(change) / f64::from(2 * CERTAIN)
}

pub fn as_chance(value: Value) -> f64 {
    0.5 + as_share(value)
}

pub fn from_chance(chance: f64) -> Value {
    nearest((chance - 0.5) * f64::from(2 * CERTAIN))
}

/// The nearest whole number, by a sum that vector instructions can do. Past 2^52 a float has no room
/// for a fraction, so adding 1.5 × 2^52 to 6.7 leaves 7 in its lowest bits.
#[inline(always)]
pub fn nearest(value: f64) -> Value {
    (value + (3u64 << 51) as f64).to_bits() as Value
}
