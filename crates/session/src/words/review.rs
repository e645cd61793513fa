//! What a review says in both the terminal and the page.

use thayam_core::board::Seat;
use thayam_core::text::capitalised;
use thayam_lab::analysis::Review;

use super::Names;
use super::figures::points;
use crate::msg;

/// What each resignation cost, since no costly turn accounts for it. A guess is not quoted.
pub fn resignations(review: &Review, names: Names<'_>) -> Vec<String> {
    if review.error.is_none() {
        return Vec::new();
    }
    let sentence = |&(seat, chance): &(Seat, f64)| {
        let whose = capitalised(&names.whose(seat));
        msg!(names.language, "resigning-gave-away", whose = whose, points = points(chance))
    };
    review.resignations.iter().map(sentence).collect()
}
