//! A few games on this thread, for as long as some work allows. The work is counted and not timed, so a seed repeats.

use thayam_ai::judge::Judge;
use thayam_core::dice::Seed;
use thayam_core::interrupt;
use thayam_core::problem::Problem;
use thayam_core::script::meter::script_operations;
use thayam_core::statistics::Rate;
use thayam_game::entrant::Entrant;

use super::trial::{Failed, refuse_forfeits};
use crate::arena::Match;

/// What the referee and the listing of ends cost in a turn, in script operations.
const WORK_OF_A_TURN: u64 = 100;
const MOST_GAMES: u64 = 200;
/// Each match compiles its scripts, which a few games make up for.
const GAMES_A_MATCH: u64 = 8;

#[derive(Default)]
pub struct Pilot {
    /// How the first entrant has done.
    pub rate: Rate,
    /// In script operations.
    pub work: u64,
}

impl Pilot {
    /// It plays at least one game, and goes on until the pilot so far `is_enough`.
    pub fn play(
        judge: &Judge,
        entrants: &[Entrant; 2],
        seed: Seed,
        is_enough: impl Fn(&Self) -> bool,
    ) -> Result<Self, Failed> {
        let failed = |problem: Problem| Box::new((problem.into(), entrants[0].clone()));
        let mut pilot = Self::default();
        while pilot.games() == 0 || (pilot.games() < MOST_GAMES && !is_enough(&pilot)) {
            let games = pilot.games().clamp(1, GAMES_A_MATCH);
            let contest = Match::new(judge, entrants, games, seed.branch(pilot.games()));
            let before = script_operations();
            let (standings, ()) = contest.observe_here().map_err(failed)?;
            refuse_forfeits(&contest, &standings)?;
            interrupt::check().map_err(failed)?;
            let turns = (standings.mean_turns() * games as f64) as u64;
            pilot.work += script_operations() - before + WORK_OF_A_TURN * turns;
            pilot.rate += standings.records[0].rate;
        }
        Ok(pilot)
    }

    pub fn games(&self) -> u64 {
        self.rate.games
    }
}
