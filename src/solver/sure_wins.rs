//! Shows that a seat which a table calls sure to win can also bring the game to an end.
//!
//! A game can have millions of such positions, as when one side can never cut and so never go in. No roll can spoil a
//! sure win. So it is enough that some short roll brings it nearer, which is far quicker to show than solving it again.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::index::{is_mirrored, with_first_to_move};
use super::one_turn::{Search, roll_with_run};
use super::value::{Lookup, SAME};
use crate::engine::Rules;
use crate::interrupt;
use crate::position::Position;
use crate::problem::Problem;

pub fn is_sure(chance: f64) -> bool {
    !(SAME..=1.0 - SAME).contains(&chance)
}

/// Those of these sure wins for which that cannot be shown.
pub fn unproved(
    rules: &Rules,
    lookup: Lookup<'_>,
    mut positions: Vec<Position>,
) -> Result<Vec<Position>, Problem> {
    let is_mirrored = is_mirrored(rules);
    let key = |position: &Position| if is_mirrored { with_first_to_move(*position) } else { *position };
    // With the winner's furthest positions first, one pass proves nearly all.
    positions.sort_by_cached_key(|position| {
        let mover_wins = lookup(position).is_ok_and(|chance| chance > 0.5);
        let winners = if mover_wins { rules.team(position.mover()) } else { rules.rivals(position.mover()) };
        Reverse((position.progress(winners), mover_wins))
    });
    let mut open: FxHashSet<Position> = positions.iter().map(key).collect();
    loop {
        let mut left = Vec::new();
        for position in &positions {
            interrupt::check()?;
            let drawn_if_open =
                |next: &Position| if open.contains(&key(next)) { Ok(0.5) } else { lookup(next) };
            if has_roll_worth(rules, &drawn_if_open, position, lookup(position)?)? {
                open.remove(&key(position));
            } else {
                left.push(*position);
            }
        }
        if left.len() == positions.len() {
            return Ok(left);
        }
        positions = left;
    }
}

fn has_roll_worth(
    rules: &Rules,
    lookup: Lookup<'_>,
    position: &Position,
    chance: f64,
) -> Result<bool, Problem> {
    let mut search = Search::new(rules, lookup, position.mover());
    for face in rules.dice().faces() {
        let best = search.best(&roll_with_run(rules, position, face, 1)?)?;
        // A play that was left out might have saved the loser.
        if (best - chance).abs() < 0.25 && (chance > 0.5 || !search.is_incomplete) {
            return Ok(true);
        }
    }
    Ok(false)
}
