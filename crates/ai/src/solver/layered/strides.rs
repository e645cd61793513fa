//! The engine's moves, taken apart so that they fit in memory.
//!
//! With no hook that sees the position, a move has two halves. What it makes of the mover's side
//! does not depend on the waiting one. Whether the waiting side bars it, and what it cuts there,
//! depends only on its *stride*: the piece, the throw, and whether the gate is shut. So the
//! engine is asked once for each side's moves, and once for each stride against each side.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use thayam_core::dice::{Throw, Throws};
use thayam_core::engine::{Move, Rules};
use thayam_core::interrupt;
use thayam_core::problem::Problem;

use super::roster::{Roster, SideId};
use super::sides::{facing, lone_moves, other, wounds};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct StrideId(pub usize);

/// The mover's half of a move. `To` is how the side that it leads to is known.
#[derive(Clone, Copy)]
pub struct SideMove<To> {
    /// There is none for a join.
    pub throw: Option<Throw>,
    pub stride: StrideId,
    pub to: To,
    pub to_by_cutting: To,
}

/// The waiting side's half of a move that it does not bar.
#[derive(Clone, Copy)]
pub struct Effect {
    pub waiter: SideId,
    pub keeps_the_dice: bool,
}

/// These go by side.
pub struct Strides {
    pub moves: Vec<Vec<SideMove<SideId>>>,
    pub wounds: Vec<Vec<SideId>>,
    /// For each stride, a side that can make it.
    samples: Vec<(SideId, Move)>,
}

/// For each waiting side, the effect of each stride.
pub struct Effects(Vec<Vec<Option<Effect>>>);

impl Strides {
    /// Only moves by these throws are kept, and joins.
    pub fn new(rules: &Rules, roster: &Roster, throws: Throws) -> Result<Self, Problem> {
        let mut strides = Self { moves: Vec::new(), wounds: Vec::new(), samples: Vec::new() };
        let mut known = FxHashMap::default();
        for id in roster.all() {
            let seat = roster.seat(id);
            let side = roster.side(id);
            let mut moves = Vec::new();
            for (mv, after) in lone_moves(rules, seat, side)? {
                if mv.throw().is_some_and(|throw| !throws.has(throw)) {
                    continue;
                }
                let key = (seat, mv.piece, mv.throw(), rules.is_shut(&side));
                let stride = *known.entry(key).or_insert_with(|| {
                    strides.samples.push((id, mv));
                    StrideId(strides.samples.len() - 1)
                });
                // A move that wins earns nothing, so it cannot speak for the others.
                if after.hindmost() < rules.home() {
                    strides.samples[stride.0] = (id, mv);
                }
                let to = roster.reached(seat, &after)?;
                let to_by_cutting = roster.reached(seat, &rules.after_cutting(after))?;
                moves.push(SideMove { throw: mv.throw(), stride, to, to_by_cutting });
            }
            strides.moves.push(moves);
            let wounds = wounds(rules, seat, &side);
            strides
                .wounds
                .push(wounds.iter().map(|side| roster.reached(seat, side)).collect::<Result<_, _>>()?);
        }
        Ok(strides)
    }

    pub fn len(&self) -> usize {
        self.samples.len()
    }

    pub fn effects(&self, rules: &Rules, roster: &Roster) -> Result<Effects, Problem> {
        let of_waiter = |waiter: SideId| {
            interrupt::check()?;
            self.samples.iter().map(|&sample| effect(rules, roster, sample, waiter)).collect()
        };
        let waiters = (0..roster.len() as u32).into_par_iter().map(SideId);
        waiters.map(of_waiter).collect::<Result<_, Problem>>().map(Effects)
    }
}

fn effect(
    rules: &Rules,
    roster: &Roster,
    (mover, sample): (SideId, Move),
    waiter: SideId,
) -> Result<Option<Effect>, Problem> {
    let seat = roster.seat(mover);
    let mut found = None;
    if !roster.can_face(waiter, seat) {
        return Ok(None);
    }
    let mut turn = facing(seat, roster.side(mover), roster.side(waiter), sample.throws().collect());
    rules.each_move_of(&turn, |mv| found = found.or((mv.request() == sample.request()).then_some(mv)))?;
    let Some(mv) = found else { return Ok(None) };
    rules.advance(&mut turn, mv)?;
    let waiter =
        if mv.cuts() == 0 { waiter } else { roster.reached(other(seat), turn.position.side(other(seat)))? };
    Ok(Some(Effect { waiter, keeps_the_dice: turn.keeps_the_dice() }))
}

impl Effects {
    /// By stride. There is none where the side bars it.
    pub fn on(&self, waiter: SideId) -> &[Option<Effect>] {
        &self.0[waiter.index()]
    }
}
