//! Asks a player for the moves of one turn, and holds it to the rules.

use super::flow::Flow;
use super::player::{Choice, Notes, Player, Remark, View};
use crate::dice::{RollNumber, Seed};
use crate::engine::{Move, Rules, Turn};
use crate::problem;
use crate::problem::Problem;

/// Where the moves of a turn go as they are made.
pub(super) trait MoveLog {
    fn add(&mut self, mv: Move);
    fn count(&self) -> usize;
}

impl MoveLog for Vec<Move> {
    #[inline(always)]
    fn add(&mut self, mv: Move) {
        self.push(mv);
    }

    #[inline(always)]
    fn count(&self) -> usize {
        self.len()
    }
}

/// Only counts them, where nobody will ask which they were.
impl MoveLog for usize {
    #[inline(always)]
    fn add(&mut self, _: Move) {
        *self += 1;
    }

    #[inline(always)]
    fn count(&self) -> usize {
        *self
    }
}

/// The moves that a player makes in one turn, taken alone and with nothing remembered.
/// What it had to say is added to `remarks`.
pub fn ask(
    rules: &Rules,
    player: &mut dyn Player,
    salt: u64,
    turn: &Turn,
    remarks: &mut Vec<Remark>,
) -> Result<Vec<Move>, Problem> {
    let stream = Seed(0).branch(salt).streams().of(turn.position.mover(), RollNumber(0));
    let mut notes = Notes { stream, ..Notes::default() };
    let played = ask_with_notes(rules, player, turn, &mut notes);
    remarks.append(&mut notes.remarks);
    played
}

/// The same, with the random numbers and the memory in these notes.
pub fn ask_with_notes(
    rules: &Rules,
    player: &mut dyn Player,
    turn: &Turn,
    notes: &mut Notes,
) -> Result<Vec<Move>, Problem> {
    let mut made = Vec::new();
    consult(rules, player, &mut Flow::playing(*turn), notes, &mut rules.moves_to_make(turn)?, &mut made)?;
    Ok(made)
}

/// The turn after one choice of a player, and whether that choice ends it.
pub fn ask_once(
    rules: &Rules,
    player: &mut dyn Player,
    turn: &Turn,
    notes: &mut Notes,
) -> Result<(Turn, bool), Problem> {
    let mut flow = Flow::playing(*turn);
    let mut legal = rules.moves_to_make(turn)?;
    let is_over =
        legal.is_empty() || take_choice(rules, player, &mut flow, notes, &mut legal, &mut Vec::new())?;
    Ok((*flow.turn(), is_over))
}

/// Puts the legal moves in `legal`, which is kept from turn to turn to spare allocations.
#[inline(always)]
pub(super) fn list_moves(rules: &Rules, flow: &Flow, legal: &mut Vec<Move>) -> Result<(), Problem> {
    legal.clear();
    rules.each_move_of(flow.turn(), |mv| legal.push(mv))
}

/// Asks a player for moves, and makes them, until the turn is ready to end.
/// `legal` starts as the legal moves. The moves are added to `made`.
#[inline(always)]
pub(super) fn consult<P: Player + ?Sized>(
    rules: &Rules,
    player: &mut P,
    flow: &mut Flow,
    notes: &mut Notes,
    legal: &mut Vec<Move>,
    made: &mut impl MoveLog,
) -> Result<(), Problem> {
    while !legal.is_empty() && !take_choice(rules, player, flow, notes, legal, made)? {
        list_moves(rules, flow, legal)?;
    }
    Ok(())
}

/// Carries out one choice, and says whether the turn is ready to end.
#[inline(always)]
fn take_choice<P: Player + ?Sized>(
    rules: &Rules,
    player: &mut P,
    flow: &mut Flow,
    notes: &mut Notes,
    legal: &mut [Move],
    made: &mut impl MoveLog,
) -> Result<bool, Problem> {
    let turn = flow.turn();
    let moves_made = made.count();
    let mut view = View { rules, turn, moves: legal, are_cuts_counted: false, moves_made, notes };
    let why_not_end = match player.choose(&mut view)? {
        Choice::Listed(index) => {
            let mv = *legal.get(index).ok_or_else(|| not_listed(index, legal.len()))?;
            made.add(flow.make(rules, mv, None)?);
            return Ok(false);
        }
        Choice::Move(mv) if legal.contains(&mv) => {
            made.add(flow.make(rules, mv, None)?);
            return Ok(false);
        }
        Choice::Move(mv) => {
            made.add(make_if_legal(rules, player, flow, mv)?);
            return Ok(false);
        }
        Choice::Finish(moves) => {
            for mv in moves {
                made.add(make_if_legal(rules, player, flow, mv)?);
            }
            rules.why_not_end(flow.turn())?
        }
        Choice::End => rules.why_not_end_with(flow.turn(), legal)?,
    };
    why_not_end.map_or(Ok(true), |refusal| Err(player.refused(refusal)))
}

#[inline(never)]
fn make_if_legal<P: Player + ?Sized>(
    rules: &Rules,
    player: &P,
    flow: &mut Flow,
    mv: Move,
) -> Result<Move, Problem> {
    let mv = rules.check(flow.turn(), mv.request())?.map_err(|refusal| player.refused(refusal))?;
    flow.make(rules, mv, None)
}

#[cold]
fn not_listed(index: usize, count: usize) -> Problem {
    problem!(
        "move-not-listed",
        "the player chose the move at index {index}, and there are only {count}",
        index,
        count
    )
}
