//! A player's strength against perfect play.

use thayam_ai::judge::{Judge, Sampling};
use thayam_ai::solver::Table;
use thayam_core::board::Seat;
use thayam_core::engine::{Move, Rules, Turn};
use thayam_core::problem;
use thayam_core::problem::Problem;
use thayam_core::referee;
use thayam_core::statistics::Figure;
use thayam_core::workers::{Progress, on_threads};
use thayam_game::entrant::{Entrant, EntrantKind};

use super::chain::{self, ChainError, Graded, MarkovChain, WorstRoll};
use super::trial::{Fault, bundled_opponent, run_whole};
use crate::arena::Match;

const MISTAKES_SHOWN: usize = 5;
const SAMPLED_GAMES: u64 = 20_000;
/// A mistake that costs less than this in a game is rounding.
const SLIGHTEST_COST: f64 = 1e-7;

/// A turn that the player plays worse than it could.
pub struct CommonMistake {
    pub turn: Turn,
    pub played: Vec<Move>,
    pub better: Vec<Move>,
    /// The win chance lost each time.
    pub loss: f64,
    /// How often a game meets this position and hand.
    pub times_a_game: f64,
}

/// Why a player could not be followed through every position.
#[derive(Clone, Copy)]
pub enum WhySampled {
    Asked,
    TooManyPositions,
    CarriedThrows,
    ExternalBot,
    RandomNumbers,
    MemoryOrRandomNumbers,
}

impl WhySampled {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Asked => "a number of games was asked for",
            Self::TooManyPositions => "these rules have too many positions to follow each",
            Self::CarriedThrows => "these rules carry more than a position from one roll to the next",
            Self::ExternalBot => "it is an outside program",
            Self::RandomNumbers => "it uses random numbers",
            Self::MemoryOrRandomNumbers => "it uses memory or random numbers",
        }
    }
}

pub struct Grade {
    pub win_chance: Figure,
    /// Why games were sampled, if they were, and how many.
    pub sampled: Option<(WhySampled, u64)>,
    /// The chance of a turn whose hand was stood in for by a shorter one.
    pub tail: f64,
    pub common_mistakes: Vec<CommonMistake>,
}

/// Why even a player that always answers alike would not be followed through every position.
pub fn why_any_is_sampled(rules: &Rules, table: &Table, sampling: Sampling) -> Option<WhySampled> {
    if sampling.games.is_some() {
        Some(WhySampled::Asked)
    } else if table.positions() > chain::MAX_POSITIONS {
        Some(WhySampled::TooManyPositions)
    } else {
        (!chain::is_possible(rules)).then_some(WhySampled::CarriedThrows)
    }
}

/// `judge` has the table. The entrant consults its `own` judge, which need not.
pub fn grade(
    judge: &Judge,
    (entrant, own): (&Entrant, &Judge),
    sampling: Sampling,
    progress: Progress<'_>,
) -> Result<Grade, Fault> {
    let table = judge.table().ok_or_else(|| problem!("grade-without-table", "grading needs a table"))?;
    let why = match &entrant.kind {
        _ if entrant.is_external_bot() => WhySampled::ExternalBot,
        EntrantKind::Person | EntrantKind::Random => WhySampled::RandomNumbers,
        _ if let Some(why) = why_any_is_sampled(judge.rules(), table, sampling) => why,
        EntrantKind::Script(_) | EntrantKind::Program(_) => {
            let follow = || Ok(exactly(judge, table, (entrant, own), progress));
            match if entrant.is_callback() { follow() } else { on_threads(sampling.threads, follow) }? {
                Ok(grade) => return Ok(grade),
                Err(ChainError::Failed(fault)) => return Err(fault),
                Err(ChainError::NotDeterministic) => WhySampled::MemoryOrRandomNumbers,
            }
        }
    };
    let entrants = [entrant.clone(), bundled_opponent("perfect")?];
    let contest = Match {
        threads: sampling.threads,
        first_entrants_judge: own.clone(),
        ..Match::new(judge, &entrants, sampling.games.unwrap_or(SAMPLED_GAMES), sampling.seed)
    };
    let (standings, ()) = run_whole(&contest, progress)?;
    let sampled = Some((why, standings.games));
    Ok(Grade { win_chance: standings.win_rates()[0], sampled, tail: 0.0, common_mistakes: Vec::new() })
}

fn exactly(
    judge: &Judge,
    table: &Table,
    graded: Graded<'_>,
    progress: Progress<'_>,
) -> Result<Grade, ChainError> {
    let starts = [Seat::FIRST, Seat::SECOND].map(|first| judge.rules().start().with_mover(first));
    let mut win_chance = 0.0;
    let mut worst_rolls = Vec::new();
    for seat in [Seat::FIRST, Seat::SECOND] {
        let report = |stage, done| progress(stage, (seat.index() as f64 + done) / 2.0);
        let result = MarkovChain::new(judge, table, seat, Some(graded), &report)?.follow(&starts);
        win_chance += result.win_chance / 2.0;
        // Where the seats are alike, the second would only repeat the first one's mistakes.
        let share = match (table.is_mirrored(), seat) {
            (true, Seat::FIRST) => 1.0,
            (true, _) => continue,
            (false, _) => 0.5,
        };
        worst_rolls
            .extend(result.worst_rolls.into_iter().map(|(worst_roll, visits)| (worst_roll, share * visits)));
    }
    let common_mistakes = costliest(judge, graded, worst_rolls)?;
    Ok(Grade {
        win_chance: Figure::exact(win_chance),
        sampled: None,
        tail: chain::tail(table),
        common_mistakes,
    })
}

/// The worst rolls that cost most in a game. Each comes with how often a game meets its position.
fn costliest(
    judge: &Judge,
    (entrant, own): Graded<'_>,
    mut worst_rolls: Vec<(WorstRoll, f64)>,
) -> Result<Vec<CommonMistake>, Problem> {
    let cost = |(worst_roll, visits): &(WorstRoll, f64)| visits * worst_roll.chance * worst_roll.loss;
    worst_rolls.retain(|worst_roll| cost(worst_roll) > SLIGHTEST_COST);
    worst_rolls.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
    let Some(mut player) = entrant.player(own)? else { return Ok(Vec::new()) };
    let mut common_mistakes = Vec::new();
    for (worst_roll, visits) in worst_rolls.into_iter().take(MISTAKES_SHOWN) {
        let turn = worst_roll.turn;
        let played = referee::ask(judge.rules(), player.as_mut(), 0, &turn, &mut Vec::new())?;
        let better = judge.rank(&turn, 1)?.ways.swap_remove(0).moves;
        common_mistakes.push(CommonMistake {
            turn,
            played,
            better,
            loss: worst_roll.loss,
            times_a_game: visits * worst_roll.chance,
        });
    }
    Ok(common_mistakes)
}
