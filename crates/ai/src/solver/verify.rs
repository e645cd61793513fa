//! Checks a table against the definition of perfect play, at positions that are picked at random.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, Stage};

use super::budget::Budget;
use super::lattice::finest_odds;
use super::one_turn;
use super::stand_offs::{self, Recomputed};
use super::table::Table;
use super::value::lacking;

/// Some pairs of sides cannot stand together. So many are tried for each sample.
const TRIES: usize = 1000;
/// Stand-offs are looked for throughout a table of at most so many positions, and in a larger one among as many samples.
const SEARCHED_FOR_STAND_OFFS: usize = 300_000;
/// Where turns are not simple, runs of throws are followed while they are this likely.
const RAREST_RUN: f64 = 1e-9;

pub struct Verified {
    /// Each sample, with the chance that one turn of the engine gives it.
    pub samples: Vec<Recomputed>,
    /// A position whose chance fits that turn, but which best play cannot make good, since it never ends.
    pub wrong_stand_off: Option<Recomputed>,
}

/// Checks the start, if the table has it, and `count` positions in all.
pub fn verify(
    rules: &Rules,
    table: &Table,
    count: usize,
    seed: Seed,
    progress: Progress<'_>,
) -> Result<Verified, Problem> {
    let lookup = |position: &Position| table.win_chance(position).ok_or_else(|| lacking(rules, position));
    let budget = Budget::unlimited();
    let positions = sample(rules, table, count, seed)?;
    let samples = if rules.assumptions().may_carry_over {
        // Such a turn can have any number of rolls, so it is a small game of its own.
        stand_offs::solve_again(rules, &lookup, &positions, &budget)?
    } else {
        let rarest = if rules.assumptions().has_simple_turns { finest_odds(rules)?.1 } else { RAREST_RUN };
        let done = AtomicUsize::new(0);
        let check = |position: Position| {
            let played = one_turn::chance(rules, &lookup, &position, rarest)?;
            progress(Stage::Checking, (done.fetch_add(1, Relaxed) + 1) as f64 / count as f64);
            Ok(Recomputed { position, stored: lookup(&position)?, played })
        };
        positions.into_par_iter().map(check).collect::<Result<_, Problem>>()?
    };
    let searched: Vec<Position> = if table.positions() <= SEARCHED_FOR_STAND_OFFS {
        // Layers keep no chance of their own for a position with repeats.
        let is_kept = |position: &Position| position.repeats == 0 || table.pieces_out().is_none();
        table.all_positions().into_iter().filter(is_kept).collect()
    } else {
        // A stand-off has a position for each mover.
        let positions = sample(rules, table, SEARCHED_FOR_STAND_OFFS / 2, seed)?;
        positions.iter().flat_map(|position| rules.seats().map(|seat| position.with_mover(seat))).collect()
    };
    let stand_offs = stand_offs::solve(rules, &lookup, searched.into_par_iter(), &budget)?;
    Ok(Verified { samples, wrong_stand_off: Recomputed::worst(&stand_offs).filter(Recomputed::is_wrong) })
}

fn sample(rules: &Rules, table: &Table, count: usize, seed: Seed) -> Result<Vec<Position>, Problem> {
    let pick = |number: usize| {
        let mut stream = seed.branch(number as u64).stream();
        let start = Some(rules.start()).filter(|_| number == 0 && table.is_whole());
        for position in start.into_iter().chain((0..TRIES).map(|_| table.any_placing(&mut stream))) {
            if rules.validate(&position).is_ok() && rules.decided(&position)?.is_none() {
                return Ok(Some(position));
            }
        }
        Ok(None)
    };
    (0..count).into_par_iter().filter_map(|number| pick(number).transpose()).collect()
}
