//! Shows a study: its figures, the lengths of its games, and where pieces are cut.

use std::collections::BTreeSet;

use anstyle::AnsiColor;
use thayam_ai::evaluator::Basis;
use thayam_core::board::Seat;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::text::{counted, grouped};
use thayam_lab::analysis::{GameCount, Study, Subject, Topic};
use thayam_session::words::figures::{interval, number};

use super::pictured;
use crate::cli::drawing::plain;
use crate::cli::out::{self, BOLD, DIM, GOOD, NOTICE, columns, paint, percent};

const HISTOGRAM_BARS: u32 = 10;
const LONGEST_BAR: f64 = 24.0;

/// One rule set of a study.
pub struct Studied<'a> {
    pub rules: &'a Rules,
    pub origin: String,
    pub subject: &'a Subject,
}

pub fn show(study: &Study, all: &[Studied<'_>], seed: Seed) {
    let letters: &[&str] = if all.len() == 1 { &[""] } else { &["A: ", "B: "] };
    let games = counted(study.games as usize, "game");
    for (studied, letter) in all.iter().zip(letters) {
        let how = match studied.subject.basis {
            Basis::Exact => "playing perfectly",
            Basis::Learned => "playing as it has learned",
            _ => "searching by rules of thumb",
        };
        let name = paint(BOLD, studied.rules.name());
        let origin = &studied.origin;
        out::hanging(letter, &format!("{name}, from {origin}: {games} of expert against itself, {how}."));
    }
    say!();
    let note = match all {
        [one, other] => {
            compare(study, [one.subject, other.subject]);
            "A and B were played with the same dice, and each interval is that of their difference."
        }
        _ => {
            list(all[0].subject);
            "An interval need not be even about its figure."
        }
    };
    let note = format!(
        "Counts cover all seats. expert played {} against each weaker player. {} {note} --games narrows it. Seed {seed}.",
        counted(study.skill_games as usize, "game"),
        draws_text(all)
    );
    out::hanging("  ", &paint(DIM, note));
    lengths(all, study.games);
    all.iter().zip(letters).for_each(|(studied, letter)| cuts(studied, letter));
}

/// The two rule sets may differ in their number of sides.
fn draws_text(all: &[Studied<'_>]) -> &'static str {
    if all.iter().all(|studied| studied.rules.teams() == 2) {
        "A draw counts as half a win."
    } else {
        "A draw counts as an even share of a win."
    }
}

fn label(topic: Topic) -> String {
    match topic {
        Topic::SeatWins(Seat::FIRST) => "Seat 1, starting, wins".into(),
        Topic::SeatWins(seat) => format!("Seat {seat} wins"),
        Topic::Undecided => "Drawn or unfinished".into(),
        Topic::Turns => "Turns".into(),
        Topic::Count(GameCount::Cuts) => "Pieces cut".into(),
        Topic::Count(GameCount::BlockedThrows) => "Throws blocked".into(),
        Topic::Count(GameCount::WastedThrows) => "Throws wasted".into(),
        Topic::Count(GameCount::TurnsWaitingToEnter) => "Turns waiting to enter".into(),
        Topic::Count(GameCount::TurnsWaitingToComeHome) => "Turns waiting to come home".into(),
        Topic::ExpertBeats(index) => format!("expert beats {}", Topic::weaker(index)),
    }
}

fn list(subject: &Subject) {
    let mut rows = vec![["In a game", "", "95% interval"].map(String::from).to_vec()];
    for (&topic, &figure) in &subject.figures {
        let interval = interval(topic, figure, " to ").unwrap_or_else(|| "exact".into());
        rows.push(vec![label(topic), number(topic, figure, figure.value), interval]);
    }
    columns(&rows);
}

fn compare(study: &Study, subjects: [&Subject; 2]) {
    let mut rows = vec![["In a game", "A", "B", "A - B, 95%", ""].map(String::from).to_vec()];
    // One may have seats that the other lacks.
    let topics: BTreeSet<Topic> =
        subjects.iter().flat_map(|subject| subject.figures.keys().copied()).collect();
    for topic in topics {
        let mut row = vec![label(topic)];
        for figure in subjects.map(|subject| subject.figures.get(&topic)) {
            row.push(figure.map_or(String::new(), |&figure| number(topic, figure, figure.value)));
        }
        if let Some(&difference) = study.differences.get(&topic) {
            let exactly = || format!("exactly {}", number(topic, difference, difference.value));
            row.push(interval(topic, difference, " to ").unwrap_or_else(exactly));
            row.push(match difference.allows(0.0) {
                false => paint(GOOD, "real"),
                true if difference.interval.is_none() => paint(DIM, "none"),
                true => paint(DIM, "unclear"),
            });
        }
        row.resize(rows[0].len(), String::new());
        rows.push(row);
    }
    columns(&rows);
}

fn lengths(all: &[Studied<'_>], all_games: u64) {
    // The longest fiftieth of the games share the last bar.
    let usual_longest = |subject: &Subject| {
        let mut longer = 0;
        let rare = |&(_, games): &(&u32, &u64)| {
            longer += games;
            longer * 50 <= all_games
        };
        subject.lengths.iter().rev().skip_while(rare).map(|(&turns, _)| turns).next().unwrap_or(1)
    };
    let longest = all.iter().map(|studied| usual_longest(studied.subject)).max().unwrap_or(1);
    let round_widths = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    let width = round_widths.into_iter().find(|width| width * (HISTOGRAM_BARS + 2) > longest).unwrap_or(1);
    let shortest = all
        .iter()
        .filter_map(|studied| studied.subject.lengths.keys().next())
        .min()
        .map_or(0, |turns| turns / width);
    let bars = shortest..=longest / width;
    let share = |subject: &Subject, bar: u32| {
        let end = if bar == *bars.end() { u32::MAX } else { (bar + 1) * width };
        subject.lengths.range(bar * width..end).map(|(_, games)| games).sum::<u64>() as f64 / all_games as f64
    };
    let tallest = all
        .iter()
        .flat_map(|studied| bars.clone().map(|bar| share(studied.subject, bar)))
        .fold(0.0, f64::max);
    say!(
        "\n{}",
        paint(
            BOLD,
            if all.len() == 1 {
                "Turns in a game, as played"
            } else {
                "Turns in a game, as played under A and B"
            }
        )
    );
    for bar in bars.clone() {
        let label = if bar == *bars.end() {
            format!("{}+", bar * width)
        } else {
            format!("{}-{}", bar * width, (bar + 1) * width - 1)
        };
        let cells = all.iter().zip([GOOD, NOTICE]).map(|(studied, style)| {
            let share = share(studied.subject, bar);
            let blocks = paint(style, "■".repeat((share / tallest * LONGEST_BAR).round() as usize));
            format!("{:>6} {}", percent(share), out::padded(&blocks, LONGEST_BAR as usize))
        });
        say!("  {label:>11} {}", thayam_core::text::joined(cells, " ").trim_end());
    }
}

fn cuts(studied: &Studied<'_>, letter: &str) {
    let cuts = &studied.subject.cuts_by_square;
    let total = cuts.values().sum::<u64>();
    let most = cuts.values().copied().max().unwrap_or(1);
    say!(
        "\n{}",
        paint(BOLD, format_args!("{letter}Where pieces are cut, in percent of {} cuts", grouped(total)))
    );
    let mut picture = pictured::bare(studied.rules);
    for (square, &count) in cuts {
        let Some(cell) = picture.cells.get_mut(square) else { continue };
        let heat = ((4 * count - 1) / most) as usize;
        let colour = [AnsiColor::Blue, AnsiColor::Green, AnsiColor::Yellow, AnsiColor::Red][heat];
        let shade = if plain::is_boxed(picture.grid) {
            ["░░ ", "▒▒ ", "▓▓ ", "██ "][heat]
        } else {
            ""
        };
        let share = (count as f64 / total as f64 * 100.0).min(99.0);
        cell.contents.push(paint(colour.on_default(), format_args!("{shade}{share:>2.0}")));
    }
    plain::print(&picture);
}
