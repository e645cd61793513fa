//! Chances and the figures of a study, which are written alike in every language.

use thayam_core::statistics::Figure;
use thayam_lab::analysis::{GameCount, Topic};

/// "58.1%".
pub fn percent(chance: f64) -> String {
    format!("{:.1}%", chance * 100.0)
}

/// A chance, marked with ~ if it is an estimate.
pub fn chance(chance: f64, exact: bool) -> String {
    format!("{}{}", if exact { "" } else { "~" }, percent(chance))
}

/// A difference of chances, in hundredths.
pub fn points(difference: f64) -> String {
    format!("{:.1}", difference * 100.0)
}

/// The figure's value, or one end of its interval, with as many places as that figure deserves.
pub fn number(topic: Topic, figure: Figure, value: f64) -> String {
    let is_exact = figure.interval.is_none();
    let reach = figure.interval.map_or(0.0, |[low, high]| low.abs().max(high.abs()));
    let text = match topic.is_chance() {
        true if is_exact => format!("{:.2}%", value * 100.0),
        true => percent(value),
        false if reach < 10.0 => format!("{value:.2}"),
        false => format!("{value:.1}"),
    };
    // What rounds to nothing has no sign.
    let is_nothing = !text.contains(|digit| matches!(digit, '1'..='9'));
    if is_nothing { text.replace('-', "") } else { text }
}

/// The ends of a figure's interval, if it has one.
pub fn interval(topic: Topic, figure: Figure, between: &str) -> Option<String> {
    let [low, high] = figure.interval?.map(|end| number(topic, figure, end));
    Some(format!("{low}{between}{high}"))
}

/// What a topic is called in JSON and in messages.
pub fn topic_key(topic: Topic) -> String {
    match topic {
        Topic::SeatWins(seat) => format!("seat_{seat}_wins"),
        Topic::Undecided => "undecided".into(),
        Topic::Turns => "turns".into(),
        Topic::Count(GameCount::Cuts) => "cuts".into(),
        Topic::Count(GameCount::BlockedThrows) => "blocked_throws".into(),
        Topic::Count(GameCount::WastedThrows) => "wasted_throws".into(),
        Topic::Count(GameCount::TurnsWaitingToEnter) => "turns_waiting_to_enter".into(),
        Topic::Count(GameCount::TurnsWaitingToComeHome) => "turns_waiting_to_come_home".into(),
        Topic::ExpertBeats(index) => format!("expert_beats_{}", Topic::weaker(index)),
    }
}
