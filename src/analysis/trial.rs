//! Tries rules and scripts on sample turns, to find what reading them cannot.

use std::sync::Arc;

use super::grade::{Failed, run};
use crate::arena::{Match, Standings};
use crate::dice::Seed;
use crate::judge::Judge;
use crate::player::{Player, RANDOM};
use crate::problem::Problem;

const RULES_GAMES: u64 = 20;
const OPPONENT_GAMES: u64 = 4;
const SEED: Seed = Seed(1);

/// Plays random games, which between them call every hook.
pub fn try_rules(judge: &Arc<Judge>) -> Result<Standings, Problem> {
    let entrants = [Player::find(RANDOM)?];
    run::<()>(&Match::new(judge, &entrants, RULES_GAMES, SEED), &|_| {})
        .map(|(standings, ())| standings)
        .map_err(|(problem, _)| problem)
}

/// Plays the script against `random` from each seat. It says whether the script can also finish a game against itself.
pub fn try_opponent(judge: &Arc<Judge>, player: &Player) -> Result<bool, Failed> {
    let entrants = [player.clone(), Player::find(RANDOM).map_err(|problem| (problem, None))?];
    // One game first, so that a script that runs away does so only once.
    let (alone, ()) = run(&Match::new(judge, &entrants[..1], 1, SEED), &|_| {})?;
    run::<()>(&Match::new(judge, &entrants, OPPONENT_GAMES, SEED), &|_| {})?;
    Ok(alone.unfinished == 0)
}
