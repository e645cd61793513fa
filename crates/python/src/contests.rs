//! Grades and matches. `python/thayam/contests.py` gives their results names.

use std::io::Write;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use thayam::embedding;
use thayam_ai::judge::{Judge, Sampling};
use thayam_ai::solver::Table;
use thayam_core::engine::Rules;
use thayam_core::interrupt;
use thayam_core::referee::EntrantId;
use thayam_core::statistics::Figure;
use thayam_core::workers::Progress;
use thayam_game::entrant::Entrant;
use thayam_lab::analysis::{self, Fault};
use thayam_lab::arena::{MAX_ENTRANTS, Match, Record};
use thayam_session::{Language, words};

use crate::errors::{PositionError, SolveError, in_play, raised};
use crate::game::Game;
use crate::policy::{self, ValuePolicy};
use crate::waiting::{self, PendingException};
use crate::{arguments, opponent};

const MAX_GAMES: u64 = 1_000_000_000_000;
/// Long work tells its progress on standard error, so that it does not seem to hang.
const BETWEEN_LINES: Duration = Duration::from_secs(15);

type Interval = (f64, f64);

fn interval(figure: Figure) -> Option<Interval> {
    figure.interval.map(Interval::from)
}

fn sampling(games: Option<i64>, seed: Option<i128>, threads: Option<i64>) -> PyResult<Sampling> {
    let games = games.map(|games| arguments::within("games", games, 1..=MAX_GAMES)).transpose()?;
    Ok(Sampling { games, seed: arguments::seed(seed)?, threads: arguments::threads(threads)? })
}

/// Runs games among these entrants, on this thread if any of them is Python's.
fn play<T: Send>(
    py: Python<'_>,
    entrants: &[Entrant],
    exception: &PendingException,
    games: impl FnOnce(Progress<'_>) -> PyResult<T> + Send,
) -> PyResult<T> {
    let last_line = Mutex::new(Instant::now());
    let tell = |stage, done: f64| {
        let mut last_line = last_line.lock().unwrap_or_else(PoisonError::into_inner);
        if last_line.elapsed() > BETWEEN_LINES {
            *last_line = Instant::now();
            _ = writeln!(
                std::io::stderr(),
                "{:.0}% {}",
                100.0 * done,
                words::progress::stage(Language::ENGLISH, stage)
            );
        }
    };
    if !entrants.iter().any(Entrant::is_callback) {
        return waiting::in_background(py, || games(&tell));
    }
    exception.around(py, |check_signals| {
        games(&|stage, done| {
            check_signals();
            tell(stage, done);
        })
    })
}

fn script_failed(rules: &Rules, Fault { problem, turn }: Fault) -> PyErr {
    in_play(match turn {
        Some(turn) => problem.note("position", rules.position_text(&turn.position)).note("hand", turn.hand),
        None => problem,
    })
}

/// The win chance, its interval, and why it was sampled in how many games.
type GradeRow = (f64, Option<Interval>, Option<&'static str>, Option<u64>);

#[pyfunction]
pub fn grade(
    game: &Bound<'_, Game>,
    policy: &Bound<'_, PyAny>,
    games: Option<i64>,
    seed: Option<i128>,
    threads: Option<i64>,
) -> PyResult<GradeRow> {
    let py = game.py();
    let loaded = &game.get().loaded;
    let rules = loaded.rules();
    let sampling = sampling(games, seed, threads)?;
    let exception = PendingException::default();
    let mut entrant = policy::entrant(game, policy, &exception, false)?;
    let solve = || embedding::table_within_reach(rules, sampling.threads).map_err(raised::<SolveError>);
    let table = waiting::in_background(py, solve)?.ok_or_else(|| {
        SolveError::new_err(match Table::check_solvable(rules) {
            Ok(()) => {
                "a grade needs a table, and this one takes long to make; call game.solve() first".into()
            }
            Err(why) => {
                format!("a grade needs a table ({}); play `expert` in the arena instead", why.cause())
            }
        })
    })?;
    if analysis::why_any_is_sampled(rules, &table, sampling).is_none() {
        entrant = match policy.cast::<ValuePolicy>() {
            Ok(policy) => policy.get().tabulated(py, loaded, &table)?,
            Err(_) => policy::entrant(game, policy, &exception, true)?,
        };
    }
    let judge = Judge::with_table(rules.clone(), table).map_err(raised::<SolveError>)?;
    let grade = play(py, std::slice::from_ref(&entrant), &exception, |progress| {
        opponent::admit(&entrant, &judge)?;
        analysis::grade(&judge, (&entrant, &judge), sampling, progress)
            .map_err(|fault| script_failed(rules, fault))
    })?;
    let (why, games) = grade.sampled.unzip();
    Ok((grade.win_chance.value, interval(grade.win_chance), why.map(analysis::WhySampled::reason), games))
}

/// The name, the games, the wins, the win rate, its interval, the rating, the forfeits, and the error of the first.
type StandingRow = (String, u64, u64, f64, Option<Interval>, Option<f64>, u64, Option<String>);

#[pyfunction]
pub fn arena(
    game: &Bound<'_, Game>,
    players: Vec<Bound<'_, PyAny>>,
    games: Option<i64>,
    seed: Option<i128>,
    threads: Option<i64>,
    position: Option<&str>,
) -> PyResult<Vec<StandingRow>> {
    let rules = game.get().loaded.rules();
    let sampling = sampling(games, seed, threads)?;
    if !(2..=MAX_ENTRANTS).contains(&players.len()) {
        return Err(PyValueError::new_err(format!("a match takes from 2 to {MAX_ENTRANTS} players")));
    }
    let read_start =
        |text| rules.parse_position(text).and_then(|start| rules.require_unfinished(start).map(|()| start));
    let start = position.map(read_start).transpose().map_err(raised::<PositionError>)?;
    let exception = PendingException::default();
    let entrants: Vec<Entrant> = players
        .iter()
        .map(|player| policy::entrant(game, player, &exception, false))
        .collect::<PyResult<_>>()?;
    let contest = Match {
        start,
        threads: sampling.threads,
        ..Match::new(&embedding::judge(rules), &entrants, sampling.games.unwrap_or_default(), sampling.seed)
    };
    let contest = if sampling.games.is_some() { contest } else { contest.with_usual_games() };
    let standings = play(game.py(), &entrants, &exception, |progress| {
        entrants.iter().try_for_each(|entrant| opponent::admit(entrant, &contest.judge))?;
        let (standings, ()) = contest.observe(progress).map_err(in_play)?;
        interrupt::check().map_err(in_play)?;
        Ok(standings)
    })?;
    if let Some(forfeit) =
        standings.struck_out.and_then(|entrant| standings.records[entrant.0].first_forfeit.clone())
    {
        return Err(script_failed(rules, forfeit.failure.into()));
    }
    let ratings = standings.ratings();
    let row = |(index, rate): (usize, Figure)| {
        let Record { wins, forfeits, first_forfeit, rate: counts, .. } = &standings.records[index];
        let rating = ratings.of(EntrantId(index)).map(|rating| rating.value);
        let error = first_forfeit.as_ref().map(|forfeit| forfeit.failure.problem.headline());
        (
            contest.entrants[index].name.clone(),
            counts.games,
            *wins,
            rate.value,
            interval(rate),
            rating,
            *forfeits,
            error,
        )
    };
    Ok(standings.win_rates().into_iter().enumerate().map(row).collect())
}
