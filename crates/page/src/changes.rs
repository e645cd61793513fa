//! What a change of rules does to the game, in four sentences.

use thayam_core::board::Seat;
use thayam_core::statistics::Figure;
use thayam_lab::analysis::{GameCount, Study, Topic};
use thayam_session::{Language, msg};

/// Four claims are made at once. With each 95% interval so much wider, all four hold together as often (Bonferroni).
const WIDENING: f64 = 2.498 / 1.96;

/// "more", "less", or "unclear" where luck could explain it. A table can also show that it is the "same".
fn direction(difference: Figure, too_small_to_show: f64) -> &'static str {
    let widened = |end: f64| difference.value + WIDENING * (end - difference.value);
    match difference.interval.map_or([difference.value; 2], |ends| ends.map(widened)) {
        [low, high] if low.abs().max(high.abs()) < too_small_to_show => "same",
        [low, _] if low > 0.0 => "more",
        [_, high] if high < 0.0 => "less",
        _ => "unclear",
    }
}

/// Chances to win can be compared only between games that `have_as_many_sides`.
pub fn sentences(language: Language, study: &Study, have_as_many_sides: bool) -> Vec<String> {
    let compared = |topic: Topic, scale: f64| {
        let [now, was] = [0, 1].map(|subject| study.subjects.get(subject)?.figures.get(&topic));
        let [now, was] = [now?, was?].map(|figure| format!("{:.1}", scale * figure.value));
        Some((direction(*study.differences.get(&topic)?, 0.05 / scale), now, was))
    };
    let chances = |topic| compared(topic, 100.0).filter(|_| have_as_many_sides);
    let sentences = [
        compared(Topic::Turns, 1.0)
            .map(|(change, now, was)| msg!(language, "change-length", change = change, now = now, was = was)),
        compared(Topic::Count(GameCount::Cuts), 1.0)
            .map(|(change, now, was)| msg!(language, "change-cuts", change = change, now = now, was = was)),
        chances(Topic::SeatWins(Seat::FIRST)).map(|(change, now, was)| {
            msg!(language, "change-starter", change = change, now = now, was = was)
        }),
        chances(Topic::ExpertBeats(0))
            .map(|(change, now, was)| msg!(language, "change-skill", change = change, now = now, was = was)),
    ];
    sentences.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_is_claimed_only_well_clear_of_luck() {
        let directions = [
            Figure::within(2.0, 1.9),
            Figure::within(2.0, 1.5),
            Figure::within(-2.0, 1.5),
            Figure::exact(-0.06),
            Figure::exact(0.01),
        ];
        assert_eq!(
            directions.map(|figure| direction(figure, 0.05)),
            ["unclear", "more", "less", "less", "same"]
        );
    }
}
