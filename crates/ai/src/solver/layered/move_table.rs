//! The engine's moves, taken apart so that they fit in memory.
//!
//! With no hook that sees the position, a move has two halves. What it makes of the mover's side
//! does not depend on the waiting one. Whether the waiting side bars it, and what it cuts there,
//! depends only on its *key*: the piece, the throw, and whether the gate is shut. So the
//! engine is asked once for each side's moves, and once for each move key against each side.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use thayam_core::dice::{Throw, Throws};
use thayam_core::engine::{Move, Rules};
use thayam_core::interrupt;
use thayam_core::problem::Problem;

use super::side_index::{SideId, SideIndex};
use super::sides::{after_one_cut, facing, lone_moves, other};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MoveKey(pub usize);

/// The mover's half of a move. `To` is how the side that it leads to is known.
#[derive(Clone, Copy)]
pub struct SideMove<To> {
    /// There is none for a join.
    pub throw: Option<Throw>,
    pub move_key: MoveKey,
    pub to: To,
    pub to_by_cutting: To,
}

/// The waiting side's half of a move that it does not bar.
#[derive(Clone, Copy)]
pub struct MoveEffect {
    pub waiter: SideId,
    pub keeps_the_dice: bool,
}

/// These go by side.
pub struct MoveTable {
    pub moves: Vec<Vec<SideMove<SideId>>>,
    pub after_one_cut: Vec<Vec<SideId>>,
    /// For each move key, a side that can make it.
    samples: Vec<(SideId, Move)>,
}

/// For each waiting side, the effect of each move key.
pub struct MoveEffects(Vec<Vec<Option<MoveEffect>>>);

impl MoveTable {
    /// Only moves by these throws are kept, and joins.
    pub fn new(rules: &Rules, side_index: &SideIndex, throws: Throws) -> Result<Self, Problem> {
        let mut move_table = Self { moves: Vec::new(), after_one_cut: Vec::new(), samples: Vec::new() };
        let mut known = FxHashMap::default();
        for id in side_index.all() {
            let seat = side_index.seat(id);
            let side = side_index.side(id);
            let mut moves = Vec::new();
            for (mv, after) in lone_moves(rules, seat, side)? {
                if mv.throw().is_some_and(|throw| !throws.has(throw)) {
                    continue;
                }
                let key = (seat, mv.piece, mv.throw(), rules.is_shut(&side));
                let move_key = *known.entry(key).or_insert_with(|| {
                    move_table.samples.push((id, mv));
                    MoveKey(move_table.samples.len() - 1)
                });
                // A move that wins earns nothing, so it cannot speak for the others.
                if after.hindmost() < rules.home() {
                    move_table.samples[move_key.0] = (id, mv);
                }
                let to = side_index.reached(seat, &after)?;
                let to_by_cutting = side_index.reached(seat, &rules.after_cutting(after))?;
                moves.push(SideMove { throw: mv.throw(), move_key, to, to_by_cutting });
            }
            move_table.moves.push(moves);
            let after_one_cut = after_one_cut(rules, seat, &side);
            move_table.after_one_cut.push(
                after_one_cut.iter().map(|side| side_index.reached(seat, side)).collect::<Result<_, _>>()?,
            );
        }
        Ok(move_table)
    }

    pub fn len(&self) -> usize {
        self.samples.len()
    }

    pub fn effects(&self, rules: &Rules, side_index: &SideIndex) -> Result<MoveEffects, Problem> {
        let of_waiter = |waiter: SideId| {
            interrupt::check()?;
            self.samples.iter().map(|&sample| effect(rules, side_index, sample, waiter)).collect()
        };
        let waiters = (0..side_index.len() as u32).into_par_iter().map(SideId);
        waiters.map(of_waiter).collect::<Result<_, Problem>>().map(MoveEffects)
    }
}

fn effect(
    rules: &Rules,
    side_index: &SideIndex,
    (mover, sample): (SideId, Move),
    waiter: SideId,
) -> Result<Option<MoveEffect>, Problem> {
    let seat = side_index.seat(mover);
    let mut found = None;
    if !side_index.can_face(waiter, seat) {
        return Ok(None);
    }
    let mut turn = facing(seat, side_index.side(mover), side_index.side(waiter), sample.throws().collect());
    rules.each_move_of(&turn, |mv| {
        if found.is_none() && mv.request() == sample.request() {
            found = Some(mv);
        }
    })?;
    let Some(mv) = found else { return Ok(None) };
    rules.advance(&mut turn, mv)?;
    let waiter = if mv.cuts() == 0 {
        waiter
    } else {
        side_index.reached(other(seat), turn.position.side(other(seat)))?
    };
    // A repeat that is moved as it falls has earned a throw already.
    let has_throw =
        rules.spec().throw_by_throw && sample.throws().any(|throw| rules.dice().repeats().has(throw));
    Ok(Some(MoveEffect {
        waiter,
        keeps_the_dice: if has_throw { turn.again } else { turn.keeps_the_dice() },
    }))
}

impl MoveEffects {
    /// By move key. There is none where the side bars it.
    pub fn on(&self, waiter: SideId) -> &[Option<MoveEffect>] {
        &self.0[waiter.index()]
    }
}
