//! Shows a review: the chart, the costliest turns, luck against skill, and the dice.

use std::collections::BTreeSet;

use thayam_core::board::Seat;
use thayam_core::problem::Problem;
use thayam_core::text::capitalised;
use thayam_game::record::GameState;
use thayam_lab::analysis::Review;
use thayam_session::words::figures::{chance, points};
use thayam_session::words::hints::draws;
use thayam_session::words::moves::typed;
use thayam_session::words::review::resignations;
use thayam_session::words::{Names, moves};
use thayam_session::{costliest_turns, costly_turns, words};

use super::last_moves::LastMoves;
use super::names::SeatLooks;
use super::{board, events, names};
use crate::cli::out::{BOLD, COMMAND, DIM, hanging, paint, painted, percent};
use crate::cli::view::ViewMode;
use crate::cli::{buffer, out};

const CHART_ROWS: usize = 8;
/// The columns of a chart that are not bars.
const CHART_MARGIN: usize = 10;
/// Counts further than this many standard deviations from the odds are worth a remark.
const SURPRISING: f64 = 3.3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReviewStyle {
    /// For a player.
    Sentences,
    /// Signed percentages and positions, which can be copied into other commands.
    Figures,
}

impl ReviewStyle {
    pub fn of_view() -> Self {
        if ViewMode::in_use() == ViewMode::Plain { Self::Figures } else { Self::Sentences }
    }
}

/// What moved a seat's chance from its start to its end, in whole points that add up.
struct WholePoints {
    start: i32,
    luck: i32,
    skill: i32,
    rule_changes: i32,
    end: i32,
}

impl WholePoints {
    fn of(review: &Review, seat: Seat) -> Self {
        let start = whole_points(review.course[0][seat]);
        let end = whole_points(review.course[review.course.len() - 1][seat]);
        let skill = whole_points(review.skill[seat]);
        let rule_changes = whole_points(review.rule_changes[seat]);
        // Luck takes what rounding leaves over, so that faultless play is never charged a point.
        Self { start, luck: end - start - skill - rule_changes, skill, rule_changes, end }
    }
}

/// Shows each costly turn on the board, as it was played and as it should have been.
fn boards(review: &Review, now: &GameState) -> Result<(), Problem> {
    for mistake in costly_turns(review, now) {
        let rules = &mistake.rules;
        let seat = mistake.turn.position.mover();
        let names = names::of(now).under(rules);
        for (moves, is_better) in [(&mistake.played, false), (&mistake.better, true)] {
            buffer::begin_page();
            let whose = capitalised(&names.whose(seat));
            let hand = mistake.rules.dice().hand_words(&mistake.turn.hand, ", ");
            let heading =
                msg!("costly-turn", whose = whose, turn = mistake.number, hand = hand, better = is_better);
            say!();
            tell!("{}", paint(BOLD, heading));
            let mut turn = mistake.turn;
            for &mv in moves {
                let (_, happened) = rules.advance_with_events(&mut turn, mv)?;
                events::print(rules, &words::events::moved(names, mv, &happened));
            }
            if moves.is_empty() {
                hanging("  ", &msg!("reason-waits"));
            }
            if is_better {
                tell_msg!("costly-turn-gain", gain = chance(mistake.loss, review.is_exact()));
            }
            board::show(names, &turn.position, &LastMoves::of(seat, moves));
        }
    }
    Ok(())
}

pub fn show(review: &Review, now: &GameState, style: ReviewStyle) -> Result<(), Problem> {
    let names = names::of(now);
    let seat = now.rules.seats().find(|&seat| names.is_person(seat)).unwrap_or(Seat::FIRST);
    let heading = msg!(
        "review-heading",
        whose = capitalised(&names.whose(seat)),
        basis = if review.error.is_some() { review.basis.word() } else { "guessed" },
        error = points(review.error.unwrap_or_default())
    );
    tell!("{}", paint(BOLD, heading));
    chart(&review.course.iter().map(|chances| chances[seat]).collect::<Vec<_>>(), names.style(seat));
    if style == ReviewStyle::Sentences && review.error.is_some() {
        let luck = WholePoints::of(review, seat).luck;
        tell_msg!(
            "review-in-short",
            is_lucky = luck >= 0,
            luck = luck.abs().to_string(),
            whose = names.whose(seat),
            given_away = whole_points(review.given_away[seat].max(0.0)).to_string()
        );
    }
    resignations(review, names).iter().for_each(|sentence| tell!("{sentence}"));
    buffer::begin_page();
    mistakes(review, now, style);
    boards(review, now)?;
    // Guesses cannot tell luck from skill.
    if review.error.is_some() {
        buffer::begin_page();
        say!("\n{}", paint(BOLD, msg!("luck-or-skill")));
        let is_over = now.turn().outcome.is_some();
        match style {
            ReviewStyle::Sentences => split_in_words(review, names, is_over),
            ReviewStyle::Figures => split(review, names, is_over),
        }
    }
    buffer::begin_page();
    dice(review, names);
    Ok(())
}

fn chart(course: &[f64], style: anstyle::Style) {
    if ViewMode::in_use() == ViewMode::Reader {
        let [lowest, highest] =
            [f64::min, f64::max].map(|pick| percent(course.iter().copied().fold(course[0], pick)));
        let [start, end] = [course[0], course[course.len() - 1]].map(percent);
        return tell_msg!("spoken-chart", start = start, lowest = lowest, highest = highest, end = end);
    }
    let room = out::width() - CHART_MARGIN;
    let width = if course.len() > room { room } else { course.len() * (room / course.len()).min(3) };
    let at = |column: usize| course[((column + 1) * course.len() - 1) / width];
    for row in (0..CHART_ROWS).rev() {
        let bar = |column| {
            let eighths =
                ((at(column) * CHART_ROWS as f64 - row as f64) * 8.0).round().clamp(0.0, 8.0) as usize;
            [if row == CHART_ROWS / 2 { '_' } else { ' ' }, '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][eighths]
        };
        let label = match row {
            0 => "0%",
            _ if row == CHART_ROWS / 2 => "50%",
            _ if row == CHART_ROWS - 1 => "100%",
            _ => "",
        };
        say!("  {label:>4} │{}", paint(style, (0..width).map(bar).collect::<String>().trim_end()));
    }
    say!("       └{}", "─".repeat(width));
    let start = msg!("chart-start");
    let end = msg!("turn", turn = course.len() - 1);
    say!("        {start} {end:>0$}", width.saturating_sub(start.chars().count() + 1));
}

fn mistakes(review: &Review, now: &GameState, style: ReviewStyle) {
    let names = names::of(now);
    say!("\n{}", paint(BOLD, msg!("costliest-turns")));
    if review.error.is_none() {
        hanging("  ", &paint(DIM, msg!("no-mistakes-on-a-guess")));
    }
    for seat in names.rules.seats() {
        let mut own = costliest_turns(review, seat).peekable();
        let remark = match review.forfeits.iter().find(|(forfeited, _)| *forfeited == seat) {
            Some((_, turn)) if now.referee_state.resigned.has(seat) => {
                format!(": {}", msg!("resigned-in", turn = turn))
            }
            Some((_, turn)) => format!(": {}", msg!("forfeited-in", turn = turn)),
            None if own.peek().is_none() && review.error.is_none() => format!(": {}", msg!("not-judged")),
            None if own.peek().is_none() => format!(": {}", msg!("no-costly-turns")),
            None => String::new(),
        };
        say!("  {}{remark}", capitalised(&names.full(seat)));
        for mistake in own {
            let rules = &mistake.rules;
            let turn = &mistake.turn;
            let [played, better] =
                [&mistake.played, &mistake.better].map(|moves| paint(COMMAND, typed(rules, seat, moves)));
            let label = format!("    {:>6}  ", chance(mistake.loss, review.is_exact()));
            let position = rules.position_text(&turn.position);
            let number = mistake.number;
            if style == ReviewStyle::Sentences {
                hanging(
                    "    ",
                    &msg!("turn-gave-away", turn = number, points = whole_points(mistake.loss).to_string()),
                );
                continue;
            }
            let hand = mistake.rules.dice().hand_words(&turn.hand, ",");
            let text = msg!(
                "mistake",
                turn = number,
                position = position,
                hand = hand,
                played = played,
                better = better
            );
            hanging(&label, &text);
        }
    }
}

fn split(review: &Review, names: Names<'_>, is_over: bool) {
    let first = review.course[0];
    let last = review.course[review.course.len() - 1];
    let reloaded = names.rules.seats().any(|seat| review.rule_changes[seat] != 0.0);
    let signed = |change: f64| {
        format!("{}{:+.1}%", if review.is_exact() { "" } else { "~" }, (change * 1000.0).round() / 10.0 + 0.0)
    };
    let heading = [String::new(), msg!("column-start"), msg!("column-luck"), msg!("column-skill")]
        .into_iter()
        .chain(reloaded.then(|| msg!("column-reloads")))
        .chain([msg!("column-result", is_over = is_over), msg!("column-gave-away")]);
    let row = |seat: Seat| {
        let cells = [
            capitalised(&names.name(seat)),
            chance(first[seat], review.is_exact()),
            signed(review.luck[seat]),
            signed(review.skill[seat]),
        ];
        let end = [
            chance(last[seat], review.is_exact() || is_over),
            chance(review.given_away[seat].max(0.0), review.is_exact()),
        ];
        cells.into_iter().chain(reloaded.then(|| signed(review.rule_changes[seat]))).chain(end).collect()
    };
    out::table(&[heading.collect()].into_iter().chain(names.rules.seats().map(row)).collect::<Vec<_>>());
    hanging(
        "  ",
        &paint(DIM, format_args!("{} {}", msg!("luck-and-skill"), draws(names.language, names.rules))),
    );
}

/// A chance, or a change of one, in hundredths.
fn whole_points(chance: f64) -> i32 {
    (chance * 100.0).round() as i32
}

fn split_in_words(review: &Review, names: Names<'_>, is_over: bool) {
    for seat in names.rules.seats() {
        let WholePoints { start, luck, skill, rule_changes, end } = WholePoints::of(review, seat);
        let mut sentences = vec![msg!(
            "luck-in-words",
            whose = paint(names.style(seat), capitalised(&names.whose(seat))),
            start = start.to_string(),
            end = end.to_string(),
            is_over = is_over,
            is_lucky = luck >= 0,
            luck = luck.abs().to_string(),
            has_gained = skill >= 0,
            skill = skill.abs().to_string()
        )];
        if rule_changes != 0 {
            let points = rule_changes.abs().to_string();
            sentences.push(msg!("reloads-in-words", has_gained = rule_changes > 0, points = points));
        }
        tell!("{}", sentences.join(" "));
    }
    tell!("{}", paint(DIM, format_args!("{} {}", msg!("a-point-is"), draws(names.language, names.rules))));
}

fn dice(review: &Review, names: Names<'_>) {
    say!("\n{}", paint(BOLD, msg!("throws-and-odds")));
    let throws: BTreeSet<_> = review.throws.keys().map(|&(_, throw)| throw).collect();
    let seats = || names.rules.seats();
    let mut rows =
        vec![[String::new()].into_iter().chain(seats().map(|seat| capitalised(&names.name(seat)))).collect()];
    for throw in throws {
        let cell = |seat| {
            review
                .throws
                .get(&(seat, throw))
                .map_or(String::new(), |seen| format!("{} ({:.1})", seen.thrown, seen.expected))
        };
        rows.push(
            [painted(&moves::named_throw(names, throw))].into_iter().chain(seats().map(cell)).collect(),
        );
    }
    out::table(&rows);
    // The square root steadies a count's variance at about a quarter, small counts too.
    let is_odd = |seen: &thayam_lab::analysis::Frequency| {
        2.0 * ((seen.thrown as f64 + 0.375).sqrt() - (seen.expected + 0.375).sqrt()).abs() > SURPRISING
    };
    let verdict = msg!("dice-verdict", rare = review.throws.values().any(is_odd));
    out::hanging("  ", &paint(DIM, verdict));
}

#[cfg(test)]
mod tests {
    use thayam_core::chances::Chances;

    use super::*;

    #[test]
    fn whole_points_add_up_although_each_part_would_round_down() {
        let of_first_seat = |chance| {
            let mut chances = Chances::default();
            chances[Seat::FIRST] = chance;
            chances
        };
        let mut review = Review::default();
        review.course = vec![of_first_seat(0.504), of_first_seat(0.676)];
        review.luck = of_first_seat(0.104);
        review.skill = of_first_seat(0.024);
        review.rule_changes = of_first_seat(0.044);
        let WholePoints { start, luck, skill, rule_changes, end } = WholePoints::of(&review, Seat::FIRST);
        assert_eq!([start, luck, skill, rule_changes, end], [50, 12, 2, 4, 68]);
    }
}
