//! Shows that a seat which a table calls sure to win can also bring the game to an end.
//!
//! A game can have millions of such positions, as when one side can never cut and so never go in. No roll can spoil a
//! sure win. So it is enough that some roll brings it nearer, which is far quicker to show than solving it again.

use std::cmp::Reverse;

use thayam_core::dice::Hand;
use thayam_core::engine::{Rules, Turn};
use thayam_core::interrupt;
use thayam_core::position::Position;
use thayam_core::problem::Problem;

use super::one_turn::{BestPlay, roll_with_run};
use super::position_set::PositionSet;
use super::value::{Lookup, SAME, TOLERANCE};

/// Where no short roll brings a win nearer, runs of throws are tried down to this chance.
const RAREST_RUN: f64 = 1e-3;

pub fn is_sure(chance: f64) -> bool {
    !(SAME..=1.0 - SAME).contains(&chance)
}

/// Those of these sure wins for which that cannot be shown.
pub fn unproved(
    rules: &Rules,
    lookup: Lookup<'_>,
    mut positions: Vec<Position>,
) -> Result<Vec<Position>, Problem> {
    // With the winner's furthest positions first, one pass proves nearly all.
    positions.sort_by_cached_key(|position| {
        let mover_wins = lookup(position).is_ok_and(|chance| chance > 0.5);
        let winners = if mover_wins { rules.team(position.mover()) } else { rules.rivals(position.mover()) };
        Reverse((position.progress(winners), mover_wins))
    });
    let mut open = PositionSet::new(rules, &positions);
    let mut is_stuck = false;
    loop {
        let mut left = Vec::new();
        for position in &positions {
            interrupt::check()?;
            let drawn_if_open = |next: &Position| if open.has(next) { Ok(0.5) } else { lookup(next) };
            let rolls = if is_stuck { likely_rolls(rules, position)? } else { short_rolls(rules, position)? };
            if has_roll_worth(rules, &drawn_if_open, &rolls, lookup(position)?)? {
                open.remove(position);
            } else {
                left.push(*position);
            }
        }
        let has_proved_none = left.len() == positions.len();
        if is_stuck && has_proved_none {
            return Ok(left);
        }
        is_stuck = has_proved_none;
        positions = left;
    }
}

fn short_rolls(rules: &Rules, position: &Position) -> Result<Vec<Turn>, Problem> {
    rules.dice().falls().iter().map(|fall| roll_with_run(rules, position, fall, 1)).collect()
}

fn likely_rolls(rules: &Rules, position: &Position) -> Result<Vec<Turn>, Problem> {
    let rolls = rules.rolls(&Turn::new(*position, Hand::EMPTY), &rules.odds(position, RAREST_RUN)?)?;
    Ok(rolls.into_iter().map(|(rolled, _)| rolled).collect())
}

fn has_roll_worth(rules: &Rules, lookup: Lookup<'_>, rolls: &[Turn], chance: f64) -> Result<bool, Problem> {
    let mut search = BestPlay::new(rules, lookup, rolls[0].position.mover());
    for rolled in rolls {
        let best = search.best(rolled)?;
        // A play that was left out might have saved the loser.
        if (best - chance).abs() <= TOLERANCE && (chance > 0.5 || !search.is_incomplete) {
            return Ok(true);
        }
    }
    Ok(false)
}
