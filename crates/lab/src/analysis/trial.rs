//! Tries rules and scripts in sample games, to find what reading them cannot.

use thayam_ai::judge::{Judge, Sampling};
use thayam_core::dice::Seed;
use thayam_core::engine::{Event, Rules, Turn};
use thayam_core::interrupt;
use thayam_core::problem;
use thayam_core::problem::Problem;
use thayam_core::referee::{Failure, GameAction, RefereeState, Watcher};
use thayam_core::workers::{Progress, SILENT};
use thayam_game::entrant::{Entrant, RANDOM};

use crate::arena::{Match, Observer, Standings};

const RULES_GAMES: u64 = 20;
const OPPONENT_GAMES: u64 = 4;
const SEED: Seed = Seed(1);

/// A problem, with the turn in which it came up if it is a script's.
#[derive(Debug)]
pub struct Fault {
    pub problem: Problem,
    pub turn: Option<Box<Turn>>,
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self { problem, turn: None }
    }
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Self {
        Self { problem: failure.problem, turn: Some(Box::new(failure.turn)) }
    }
}

/// A fault, and the entrant whose it is.
pub type Failed = Box<(Fault, Entrant)>;

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        fault.problem
    }
}

/// `random` or a bundled script, whatever files the user has.
pub(super) fn bundled_opponent(name: &str) -> Result<Entrant, Problem> {
    if name == RANDOM {
        return Ok(Entrant::random());
    }
    Entrant::bundled(name)
        .ok_or_else(|| problem!("opponent-not-bundled", "no opponent `{name}` is bundled", name))
}

/// Runs a match in which any failure, or any game left out, spoils the figures.
pub(super) fn run_whole<O: Observer>(
    contest: &Match,
    progress: Progress<'_>,
) -> Result<(Standings, O), Fault> {
    let (standings, observer) = contest.observe(progress)?;
    interrupt::check()?;
    match standings.any_forfeit().map(|forfeit| forfeit.failure.clone()) {
        Some(failure) => Err(failure.into()),
        None => Ok((standings, observer)),
    }
}

pub(super) fn refuse_forfeits(contest: &Match, standings: &Standings) -> Result<(), Failed> {
    let mut records = standings.records.iter().zip(&contest.entrants);
    match records.find_map(|(record, entrant)| Some((record.first_forfeit.clone()?.failure, entrant))) {
        Some((failure, entrant)) => Err(Box::new((failure.into(), entrant.clone()))),
        None => Ok(()),
    }
}

/// Plays random games, which between them call every hook.
pub fn try_rules(judge: &Judge, progress: Progress<'_>) -> Result<Standings, Problem> {
    let (standings, ()) = try_rules_with(judge, progress)?;
    Ok(standings)
}

/// The same, with an observer.
pub(super) fn try_rules_with<O: Observer>(
    judge: &Judge,
    progress: Progress<'_>,
) -> Result<(Standings, O), Problem> {
    Ok(run_whole(&Match::new(judge, &[Entrant::random()], RULES_GAMES, SEED), progress)?)
}

/// Plays the script against `random` from each seat. It says whether the script can also finish a game against itself.
pub fn try_opponent(judge: &Judge, entrant: &Entrant) -> Result<bool, Fault> {
    let entrants = [entrant.clone(), Entrant::random()];
    let seed = || if entrant.is_external_bot() { Seed::secret() } else { SEED };
    // One game first, so that a script that runs away does so only once.
    let (alone, ()) = run_whole(&Match::new(judge, &entrants[..1], 1, seed()), SILENT)?;
    let (_, ()) = run_whole(&Match::new(judge, &entrants, OPPONENT_GAMES, seed()), SILENT)?;
    Ok(alone.unfinished == 0)
}

/// Every turn of a match among these bundled opponents, as it was thrown.
pub fn thrown_turns(judge: &Judge, names: &[&str], sampling: Sampling) -> Result<Vec<Turn>, Problem> {
    let entrants = names.iter().map(|name| bundled_opponent(name)).collect::<Result<Vec<_>, _>>()?;
    let contest = Match::new(judge, &entrants, sampling.games.unwrap_or(1), sampling.seed);
    let (_, Thrown(turns)) = run_whole(&Match { threads: sampling.threads, ..contest }, SILENT)?;
    Ok(turns)
}

#[derive(Default)]
struct Thrown(Vec<Turn>);

impl Watcher for Thrown {
    fn done(&mut self, _: &Rules, action: GameAction, _: Vec<Event>, now: &RefereeState) {
        if matches!(action, GameAction::Roll { .. }) {
            self.0.push(*now.flow.turn());
        }
    }
}

impl Observer for Thrown {
    fn game_over(&mut self, _: &Rules, _: &RefereeState, _: Option<u64>) {}

    fn merge(&mut self, later: Self) {
        self.0.extend(later.0);
    }
}
