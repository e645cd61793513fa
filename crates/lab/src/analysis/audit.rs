//! Checks a judge that has no table: against a table where there is one, and always against results.

use rayon::prelude::*;
use thayam_ai::judge::{Judge, Sampling, USUAL_NODES};
use thayam_ai::playout::{Playout, PlayoutDice, Until};
use thayam_core::board::Seat;
use thayam_core::dice::{Hand, Seed};
use thayam_core::engine::{Rules, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::statistics::squared;
use thayam_core::workers::on_threads;

use super::tutor::WAYS;

const GAMES: u64 = 2_000;
/// Hints take longer than play, so they are checked in only one game of so many.
const GAMES_A_HINTED_ONE: u64 = 8;
const MAX_ROLLS: usize = 5_000;
const GREEDY_STATES: usize = 48;
pub const BANDS: usize = 10;

/// A sum, and how many went into it.
#[derive(Clone, Copy, Default)]
pub struct Total(f64, pub u64);

impl Total {
    fn note(&mut self, value: f64) {
        *self = Self(self.0 + value, self.1 + 1);
    }

    pub fn mean(self) -> f64 {
        self.0 / self.1 as f64
    }
}

/// How the judge compares with a table, over its games against perfect play.
#[derive(Default)]
pub struct AgainstTable {
    /// What its play gives away in a game.
    pub game_loss: Total,
    /// For each turn with a choice: how far off the best way's chance is, and what that way gives away.
    pub error: Total,
    pub hint_loss: Total,
    /// The square of that error, as a share of the square of the error that was stated.
    pub share_of_stated: Total,
    /// For each way that would be called a mistake: whether it does give something away.
    pub true_mistakes: Total,
}

/// The positions that were given a chance in one tenth of the scale.
#[derive(Clone, Copy, Default)]
pub struct Band {
    pub said: Total,
    pub won: Total,
}

enum Finding {
    GameLoss(f64),
    Hint { error: f64, stated: Option<f64>, loss: f64 },
    Mistake { is_true: bool },
}

/// Plays a game in which `play` ends each turn, as far as the first place.
fn play_game(
    rules: &Rules,
    start: Position,
    seed: Seed,
    mut play: impl FnMut(&Turn) -> Result<Turn, Problem>,
) -> Result<Turn, Problem> {
    let dice = PlayoutDice::Shared(seed.stream());
    let playout = Playout { dice, until: Until::FirstPlace, max_rolls: MAX_ROLLS };
    playout.run(rules, rules.turn(start, Hand::EMPTY)?, |_, rolled, _| play(rolled))
}

fn each_game<T: Send>(
    sampling: Sampling,
    game: impl Fn(u64, Seed) -> Result<T, Problem> + Sync,
) -> Result<Vec<T>, Problem> {
    let games = 0..sampling.games.unwrap_or(GAMES);
    on_threads(sampling.threads, || {
        games.into_par_iter().map(|number| game(number, sampling.seed.branch(number))).collect()
    })
}

fn check_hint(
    judge: &Judge,
    perfect: &Judge,
    turn: &Turn,
    best: f64,
    findings: &mut Vec<Finding>,
) -> Result<(), Problem> {
    let ranking = judge.rank(turn, WAYS)?;
    let seat = turn.position.mover();
    let top = ranking.ways[0].chances[seat];
    let worth = |afterstate| perfect.static_eval_after(afterstate).map(|chances| chances[seat]);
    if ranking.found > 1 {
        let exact = worth(&ranking.ways[0].afterstate)?;
        findings.push(Finding::Hint {
            error: (top - exact).abs(),
            stated: judge.accuracy().error(top),
            loss: best - exact,
        });
    }
    for way in ranking.ways.iter().filter(|way| judge.accuracy().is_mistake(top, way.chances[seat])) {
        findings.push(Finding::Mistake {
            is_true: worth(&way.afterstate)? < worth(&ranking.ways[0].afterstate)?,
        });
    }
    Ok(())
}

pub fn against_table(
    judge: &Judge,
    perfect: &Judge,
    start: Position,
    sampling: Sampling,
) -> Result<AgainstTable, Problem> {
    let games = each_game(sampling, |number, seed| {
        let seat = Seat::at(number as usize % 2);
        let mut findings = Vec::new();
        let mut loss = 0.0;
        play_game(judge.rules(), start, seed, |turn| {
            let best = perfect.search(turn, 1)?.0;
            if number % GAMES_A_HINTED_ONE == 0 {
                check_hint(judge, perfect, turn, best.chances[turn.position.mover()], &mut findings)?;
            }
            let afterstate = if turn.position.mover() == seat {
                judge.search(turn, USUAL_NODES)?.0.afterstate
            } else {
                best.afterstate
            };
            loss += best.chances[seat] - perfect.static_eval_after(&afterstate)?[seat];
            Ok(afterstate)
        })?;
        findings.push(Finding::GameLoss(loss));
        Ok(findings)
    })?;
    let mut audit = AgainstTable::default();
    for finding in games.into_iter().flatten() {
        match finding {
            Finding::GameLoss(loss) => audit.game_loss.note(loss),
            Finding::Mistake { is_true } => audit.true_mistakes.note(is_true.into()),
            Finding::Hint { error, stated, loss } => {
                audit.error.note(error);
                audit.hint_loss.note(loss);
                if let Some(stated) = stated {
                    audit.share_of_stated.note(squared(error / stated));
                }
            }
        }
    }
    Ok(audit)
}

/// Has the judge play itself with no search, and sets the chance that it gave the mover after each play beside the result.
pub fn calibration(judge: &Judge, start: Position, sampling: Sampling) -> Result<[Band; BANDS], Problem> {
    let games = each_game(sampling, |_, seed| {
        let mut said = Vec::new();
        let last = play_game(judge.rules(), start, seed, |turn| {
            let (_, best) = judge.best_afterstate(turn, GREEDY_STATES)?;
            said.push((turn.position.mover(), best.value[turn.position.mover()]));
            Ok(best.afterstate)
        })?;
        let mut bands = [Band::default(); BANDS];
        for (outcome, (seat, chance)) in last.outcome.into_iter().cycle().zip(said) {
            let band = &mut bands[((chance * BANDS as f64) as usize).min(BANDS - 1)];
            band.said.note(chance);
            band.won.note(judge.rules().share(outcome, seat));
        }
        Ok(bands)
    })?;
    let both = |one: Total, other: Total| Total(one.0 + other.0, one.1 + other.1);
    Ok(games.into_iter().fold([Band::default(); BANDS], |all, game| {
        std::array::from_fn(|at| Band {
            said: both(all[at].said, game[at].said),
            won: both(all[at].won, game[at].won),
        })
    }))
}
