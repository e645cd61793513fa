//! A player's strength against perfect play.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::chain::{self, Chain, Slip, Unbuilt};
use crate::arena::{Estimate, Match, Watcher};
use crate::board::Seat;
use crate::dice::Seed;
use crate::engine::{Move, Turn};
use crate::player::{Brain, Machine, Player};
use crate::position::Position;
use crate::problem::Problem;

use crate::judge::Judge;
use crate::solver::Table;
use crate::workers::{Progress, on_threads};

const HABITS: usize = 5;

/// A turn that the script plays worse than it could.
pub struct Habit {
    pub turn: Turn,
    pub played: Vec<Move>,
    pub better: Vec<Move>,
    /// The win chance lost each time.
    pub loss: f64,
    /// How often a game meets this position and hand.
    pub times_a_game: f64,
}

pub struct Grade {
    pub win_chance: Estimate,
    /// Why games were sampled, if they were, and how many.
    pub sampled: Option<(&'static str, u64)>,
    /// The chance of a turn whose hand was stood in for by a shorter one.
    pub tail: f64,
    pub habits: Vec<Habit>,
}

/// A script's failure, with the turn in which it failed.
pub type Failed = (Problem, Option<Box<Turn>>);

/// How to sample, where a player cannot be followed exactly.
pub type Sampling = (u64, Seed, Option<NonZeroUsize>);

/// `judge` has the table. The player consults its `own` judge, which need not.
pub fn grade(
    judge: &Arc<Judge>,
    (player, own): (&Player, &Arc<Judge>),
    sampling: Sampling,
    progress: Progress<'_>,
) -> Result<Grade, Failed> {
    let table = judge.table().ok_or_else(|| (Problem::new("grading needs a table"), None))?;
    let why = match &player.brain {
        Brain::Script(_) if table.positions() > chain::MAX_POSITIONS => {
            "these rules have too many positions to follow each"
        }
        Brain::Script(_) => {
            match on_threads(sampling.2, || Ok(exactly(judge, table, (player, own), progress)))
                .map_err(|problem| (problem, None))?
            {
                Ok(grade) => return Ok(grade),
                Err(Unbuilt::Failed(problem, turn)) => return Err((problem, turn)),
                Err(Unbuilt::Unsteady) => "it uses memory or random numbers",
            }
        }
        Brain::Person | Brain::Random => "it uses random numbers",
    };
    let (games, seed, threads) = sampling;
    let entrants = [player.clone(), Player::find("perfect").map_err(|problem| (problem, None))?];
    let report = |done| progress("sampling games", done as f64 / games as f64);
    let contest = Match { threads, first_entrants_judge: own, ..Match::new(judge, &entrants, games, seed) };
    let (standings, ()) = run(&contest, &report)?;
    Ok(Grade {
        win_chance: standings.records[0].rate.estimate(),
        sampled: Some((why, standings.games)),
        tail: 0.0,
        habits: Vec::new(),
    })
}

/// Runs a match in which any failure spoils the figures.
pub(super) fn run<W: Watcher>(
    contest: &Match<'_>,
    report: &(dyn Fn(u64) + Sync),
) -> Result<(crate::arena::Standings, W), Failed> {
    let (standings, watcher) =
        contest.run(&AtomicBool::new(false), report).map_err(|problem| (problem, None))?;
    match standings.records.iter().find_map(|record| record.first_forfeit.clone()) {
        Some(forfeit) => Err((forfeit.failure.problem, Some(Box::new(forfeit.failure.turn)))),
        None => Ok((standings, watcher)),
    }
}

fn exactly(
    judge: &Arc<Judge>,
    table: &Table,
    (player, own): (&Player, &Arc<Judge>),
    progress: Progress<'_>,
) -> Result<Grade, Unbuilt> {
    let Brain::Script(source) = &player.brain else { return Err(Unbuilt::Unsteady) };
    let starts = [Seat::FIRST, Seat::SECOND].map(|first| judge.rules.start().with_mover(first));
    let (mut win_chance, mut slips) = (0.0, Vec::new());
    for seat in [Seat::FIRST, Seat::SECOND] {
        let report = |stage: &str, done| progress(stage, (seat.index() as f64 + done) / 2.0);
        let course = Chain::new(judge, table, seat, Some((source, own)), &report)?.follow(&starts);
        win_chance += course.win_chance / 2.0;
        // Where the seats are alike, the second would only repeat the first one's habits.
        match (table.is_mirrored(), seat) {
            (true, Seat::FIRST) => slips = course.slips,
            (true, _) => {}
            (false, _) => slips.extend(
                course.slips.into_iter().map(|(position, slip, visits)| (position, slip, visits / 2.0)),
            ),
        }
    }
    let cost = |(_, slip, visits): &(Position, Slip, f64)| visits * slip.chance * slip.loss;
    slips.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
    let habits =
        slips.iter().take(HABITS).filter(|slip| cost(slip) > 1e-7).map(|&(position, slip, visits)| {
            let turn = Turn::new(position, slip.hand);
            let played = Machine::new(player, own)?.answer(&judge.rules, &turn)?;
            let better = judge.rank(&turn, 1)?.ways.swap_remove(0).moves;
            Ok(Habit { turn, played, better, loss: slip.loss, times_a_game: visits * slip.chance })
        });
    let habits = habits.collect::<Result<_, Problem>>().map_err(|problem| Unbuilt::Failed(problem, None))?;
    Ok(Grade { win_chance: Estimate::exact(win_chance), sampled: None, tail: chain::tail(table), habits })
}
