//! How far the two quick methods can be trusted to have come.

/// Each sweep rounds its values, and in a slow game those roundings add up.
/// So a game that takes more sweeps than this is solved state by state, in finer numbers.
pub const MAX_SWEEPS: usize = 2_500;

/// No correction is trusted to leave less than the first share of itself. Past the second, they may be only rounding.
const LEAST_FACTOR: f64 = 0.02;
const MOST_FACTOR: f64 = 0.98;

/// What all further corrections would add up to, given the last two. They shrink by a steady factor:
/// after 1e-4 and 5e-5, those to come add up to 5e-5.
pub fn still_to_come(before: f64, last: f64) -> f64 {
    let factor = (last / before).clamp(LEAST_FACTOR, MOST_FACTOR);
    last * factor / (1.0 - factor)
}
