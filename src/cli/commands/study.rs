//! `thayam study`.

use anstyle::AnsiColor;
use serde_json::{Value, json};

use super::estimate_json;
use crate::analysis::{self, COUNTS, Study};
use crate::arena::Estimate;
use crate::cli::args::{Common, Sample};
use crate::cli::out::{self, BOLD, Bar, DIM, GOOD, NOTICE, columns, paint, percent};
use crate::cli::show::grid;
use crate::dice::Seed;
use crate::engine::Rules;
use crate::problem::Problem;
use crate::text::{counted, grouped};

const HISTOGRAM_BARS: u32 = 10;
const LONGEST_BAR: f64 = 24.0;

struct Subject {
    rules: Rules,
    origin: String,
    study: Study,
}

struct Figure {
    key: String,
    label: String,
    is_chance: bool,
    estimate: Estimate,
}

impl Subject {
    fn figures(&self) -> Vec<Figure> {
        let study = &self.study;
        let figure = |key: &str, label: &str, is_chance, estimate| Figure {
            key: key.into(),
            label: label.into(),
            is_chance,
            estimate,
        };
        let seats = study.seats.iter().zip(1..).map(|(&chance, seat)| {
            figure(
                &format!("seat_{seat}_wins"),
                &format!("Seat {seat}{} wins", if seat == 1 { ", starting," } else { "" }),
                true,
                chance,
            )
        });
        let counts =
            COUNTS.iter().zip(study.counts).map(|(&(key, label), count)| figure(key, label, false, count));
        let skill = study.skill.iter().map(|&(weaker, rate)| {
            figure(&format!("expert_beats_{weaker}"), &format!("expert beats {weaker}"), true, rate)
        });
        let whole = [
            figure("undecided", "Drawn or unfinished", true, study.undecided),
            figure("turns", "Turns", false, study.turns),
        ];
        seats.chain(whole).chain(counts).chain(skill).collect()
    }

    fn json(&self) -> Value {
        let study = &self.study;
        let cuts = study
            .cuts_by_square
            .iter()
            .map(|(square, &cuts)| (square.to_string(), cuts as f64 / study.games as f64));
        json!({
            "rules": self.rules.name(),
            "games": study.games,
            "table": study.with_table,
            "first_player_wins": study.seats[0].value,
            "mean_turns": study.turns.value,
            "figures": self.figures().into_iter().map(|figure| (figure.key, estimate_json(figure.estimate))).collect::<Value>(),
            "lengths": study.lengths.iter().map(|(turns, games)| json!({ "turns": turns, "games": games })).collect::<Value>(),
            "cuts_by_square": cuts.collect::<Value>(),
        })
    }
}

impl Figure {
    fn text(&self) -> String {
        let (Estimate { value, interval }, margin) = (self.estimate, self.estimate.margin());
        match (self.is_chance, interval) {
            (true, None) => format!("{:.2}% exact", value * 100.0),
            (true, Some(_)) => format!("{} ± {:.1}", percent(value), margin * 100.0),
            (false, None) => format!("{value:.2} exact"),
            (false, Some(_)) if value < 10.0 => format!("{value:.2} ± {margin:.2}"),
            (false, Some(_)) => format!("{value:.1} ± {margin:.1}"),
        }
    }
}

pub fn run(common: &Common, against: Option<&str>, sample: Sample) -> Result<(), Problem> {
    let other = against.map(|name| Common { set: Vec::new(), ..common.with_rules(name) });
    let choices: Vec<&Common> = [common].into_iter().chain(&other).collect();
    let judges = choices.iter().map(|choice| choice.judge()).collect::<Result<Vec<_>, _>>()?;
    let (seed, bar) = (Seed(sample.seed.unwrap_or(1)), Bar::new());
    let subject = |(choice, judge): (&&Common, _)| {
        let study = analysis::study(judge, sample.games, seed, sample.threads.threads, &|stage, done| {
            bar.show(stage, done)
        })?;
        Ok(Subject { rules: judge.rules.clone(), origin: choice.rules_origin(), study })
    };
    let subjects = choices.iter().zip(&judges).map(subject).collect::<Result<Vec<_>, Problem>>();
    drop(bar);
    let subjects = subjects?;
    if common.json {
        let mut result = subjects[0].json();
        result["seed"] = seed.0.into();
        if let [one, other] = &subjects[..] {
            result["against"] = other.json();
            let real = compared(one, other).into_iter().filter_map(|[one, other]| Some((one?, other?)));
            result["real_differences"] = real
                .filter(|(one, other)| one.estimate.really_differs(other.estimate))
                .map(|(one, _)| one.key)
                .collect();
        }
        out::json(&result);
        return Ok(());
    }
    print_figures(&subjects, seed);
    print_lengths(&subjects);
    subjects.iter().zip(letters(&subjects)).for_each(|(subject, letter)| print_cuts(subject, letter));
    Ok(())
}

fn letters(subjects: &[Subject]) -> &'static [&'static str] {
    if subjects.len() == 1 { &[""] } else { &["A: ", "B: "] }
}

/// The figures of two subjects side by side. One may have seats that the other lacks.
fn compared(one: &Subject, other: &Subject) -> Vec<[Option<Figure>; 2]> {
    let fuller = if one.study.seats.len() >= other.study.seats.len() { one } else { other };
    let pair = |wanted: Figure| {
        [one, other].map(|subject| subject.figures().into_iter().find(|figure| figure.key == wanted.key))
    };
    fuller.figures().into_iter().map(pair).collect()
}

fn print_figures(subjects: &[Subject], seed: Seed) {
    for (subject, letter) in subjects.iter().zip(letters(subjects)) {
        let (games, how) = (
            counted(subject.study.games as usize, "game"),
            if subject.study.with_table { "playing perfectly" } else { "searching" },
        );
        out::hanging(
            letter,
            &format!(
                "{}, from {}: {games} of expert against itself, {how}.",
                paint(BOLD, subject.rules.name()),
                subject.origin
            ),
        );
    }
    say!();
    let rows: Vec<Vec<String>> = match subjects {
        [one, other] => {
            let row = |pair: [Option<Figure>; 2]| {
                let real = match &pair {
                    [Some(one), Some(other)] if one.estimate.really_differs(other.estimate) => {
                        paint(GOOD, "real")
                    }
                    [Some(one), Some(other)] if one.estimate.value == other.estimate.value => {
                        paint(DIM, "none")
                    }
                    [Some(_), Some(_)] => paint(DIM, "unclear"),
                    _ => String::new(),
                };
                let label =
                    pair.iter().flatten().map(|figure| figure.label.clone()).next().unwrap_or_default();
                let [one, other] = pair.map(|figure| figure.map_or(String::new(), |figure| figure.text()));
                vec![label, one, other, real]
            };
            [["In a game", "A", "B", "Difference"].map(String::from).to_vec()]
                .into_iter()
                .chain(compared(one, other).into_iter().map(row))
                .collect()
        }
        _ => {
            let figures = subjects.iter().flat_map(Subject::figures);
            [vec!["In a game".into()]]
                .into_iter()
                .chain(figures.map(|figure| vec![figure.label.clone(), figure.text()]))
                .collect()
        }
    };
    columns(&rows);
    out::hanging(
        "  ",
        &paint(
            DIM,
            format_args!("Counts cover all seats. ± is a 95% interval; --games narrows it. Seed {seed}."),
        ),
    );
}

fn print_lengths(subjects: &[Subject]) {
    // The longest fiftieth of the games share the last bar.
    let usual_longest = |study: &Study| {
        let mut longer = 0;
        let rare = |&(_, games): &(&u32, &u64)| {
            longer += games;
            longer * 50 <= study.games
        };
        study.lengths.iter().rev().skip_while(rare).map(|(&turns, _)| turns).next().unwrap_or(1)
    };
    let longest = subjects.iter().map(|subject| usual_longest(&subject.study)).max().unwrap_or(1);
    let round_widths = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    let width = round_widths.into_iter().find(|width| width * (HISTOGRAM_BARS + 2) > longest).unwrap_or(1);
    let shortest = subjects
        .iter()
        .filter_map(|subject| subject.study.lengths.keys().next())
        .min()
        .map_or(0, |turns| turns / width);
    let bars = shortest..=longest / width;
    let share = |study: &Study, bar: u32| {
        let end = if bar == *bars.end() { u32::MAX } else { (bar + 1) * width };
        study.lengths.range(bar * width..end).map(|(_, games)| games).sum::<u64>() as f64 / study.games as f64
    };
    let tallest = subjects
        .iter()
        .flat_map(|subject| bars.clone().map(|bar| share(&subject.study, bar)))
        .fold(0.0, f64::max);
    say!(
        "\n{}",
        paint(
            BOLD,
            if subjects.len() == 1 {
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
        let cells = subjects.iter().zip([GOOD, NOTICE]).map(|(subject, style)| {
            let share = share(&subject.study, bar);
            let blocks = paint(style, "■".repeat((share / tallest * LONGEST_BAR).round() as usize));
            format!("{:>6} {}", percent(share), out::padded(&blocks, LONGEST_BAR as usize))
        });
        say!("  {label:>11} {}", crate::text::joined(cells, " ").trim_end());
    }
}

fn print_cuts(subject: &Subject, letter: &str) {
    let cuts = &subject.study.cuts_by_square;
    let (total, most) = (cuts.values().sum::<u64>(), cuts.values().copied().max().unwrap_or(1));
    say!(
        "\n{}",
        paint(BOLD, format_args!("{letter}Where pieces are cut, in percent of {} cuts", grouped(total)))
    );
    let words = |square| {
        let shaded = |&count: &u64| {
            let heat = ((4 * count - 1) / most) as usize;
            let colour =
                [AnsiColor::Blue, AnsiColor::Green, AnsiColor::Yellow, AnsiColor::Red][heat].on_default();
            paint(
                colour,
                format_args!(
                    "{} {:>2.0}",
                    ["░░", "▒▒", "▓▓", "██"][heat],
                    (count as f64 / total as f64 * 100.0).min(99.0)
                ),
            )
        };
        cuts.get(&square).map(shaded).into_iter().collect()
    };
    grid::draw(&subject.rules, |square| subject.rules.layout.safe.contains(&square), words)
        .iter()
        .for_each(|line| out::line(line));
}
