//! Shows a study: its figures, the lengths of its games, and where pieces are cut.

use std::collections::BTreeSet;

use anstyle::AnsiColor;
use thayam_core::board::Seat;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::text::grouped;
use thayam_lab::analysis::{Study, Subject, Topic};
use thayam_session::words::figures::{interval, number, topic_key};

use super::pictured;
use crate::cli::drawing::plain;
use crate::cli::language;
use crate::cli::out::{self, BOLD, DIM, GOOD, NOTICE, paint, percent};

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
    for (studied, letter) in all.iter().zip(letters) {
        let heading = msg!(
            "study-heading",
            name = paint(BOLD, studied.rules.name()),
            origin = studied.origin,
            games = language::games(study.games),
            basis = studied.subject.basis.word()
        );
        out::hanging(letter, &heading);
    }
    if let Some(start) = all[0].subject.start {
        tell_msg!("study-start", position = all[0].rules.position_text(&start));
    }
    say!();
    let intervals = match all {
        [one, other] => {
            compare(study, [one.subject, other.subject]);
            msg!("study-same-dice")
        }
        _ => {
            list(all[0].subject);
            msg!("study-uneven")
        }
    };
    let note = msg!(
        "study-note",
        games = language::games(study.skill_games),
        draws = draws_text(all),
        intervals = intervals,
        seed = seed.to_string()
    );
    out::hanging("  ", &paint(DIM, note));
    lengths(all, study.games);
    all.iter().zip(letters).for_each(|(studied, letter)| cuts(studied, letter));
}

/// The two rule sets may differ in their number of sides.
fn draws_text(all: &[Studied<'_>]) -> String {
    if all.iter().all(|studied| studied.rules.teams() == 2) {
        msg!("study-draw-half")
    } else {
        msg!("study-draw-share")
    }
}

fn label(topic: Topic, starter: Seat) -> String {
    match topic {
        Topic::SeatWins(seat) if seat == starter => msg!("study-starter-wins", seat = seat),
        Topic::SeatWins(seat) => msg!("study-seat-wins", seat = seat),
        Topic::ExpertBeats(index) => msg!("study-expert-beats", name = Topic::weaker(index)),
        Topic::Undecided | Topic::Turns | Topic::Count(_) => msg!("study-topic", topic = topic_key(topic)),
    }
}

/// What stands between the ends of an interval.
fn range_word() -> String {
    format!(" {} ", msg!("range-to"))
}

fn list(subject: &Subject) {
    let mut rows = vec![vec![msg!("column-in-a-game"), String::new(), msg!("column-interval")]];
    for (&topic, &figure) in &subject.figures {
        let interval = interval(topic, figure, &range_word()).unwrap_or_else(|| msg!("study-exact"));
        rows.push(vec![label(topic, subject.starter()), number(topic, figure, figure.value), interval]);
    }
    out::table(&rows);
}

fn compare(study: &Study, subjects: [&Subject; 2]) {
    let mut rows =
        vec![vec![msg!("column-in-a-game"), "A".into(), "B".into(), "A - B, 95%".into(), String::new()]];
    // One may have seats that the other lacks.
    let topics: BTreeSet<Topic> =
        subjects.iter().flat_map(|subject| subject.figures.keys().copied()).collect();
    for topic in topics {
        let mut row = vec![label(topic, subjects[0].starter())];
        for figure in subjects.map(|subject| subject.figures.get(&topic)) {
            row.push(figure.map_or(String::new(), |&figure| number(topic, figure, figure.value)));
        }
        if let Some(&difference) = study.differences.get(&topic) {
            let exactly = || msg!("study-exactly", value = number(topic, difference, difference.value));
            row.push(interval(topic, difference, &range_word()).unwrap_or_else(exactly));
            row.push(match difference.allows(0.0) {
                false => paint(GOOD, msg!("study-real")),
                true if difference.interval.is_none() => paint(DIM, msg!("study-no-difference")),
                true => paint(DIM, msg!("study-unclear")),
            });
        }
        row.resize(rows[0].len(), String::new());
        rows.push(row);
    }
    out::table(&rows);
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
        paint(BOLD, if all.len() == 1 { msg!("study-lengths") } else { msg!("study-lengths-of-both") })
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
    say!("\n{}", paint(BOLD, format_args!("{letter}{}", msg!("study-cuts", cuts = grouped(total)))));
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
