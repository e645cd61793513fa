//! The afterstates of a turn: every way in which it can end, before the next roll.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::{Move, Outcome, Owed, Rules, Turn, TurnMemory};
use crate::dice::Hand;
use crate::interrupt;
use crate::position::Position;
use crate::problem::Problem;

/// The narrowest that a beam gets, however long the hand.
const NARROWEST_BEAM: usize = 4;
/// Most turns have fewer states than this.
const USUAL_STATES: usize = 12;

/// One way to end a turn. The script API calls it an end.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Afterstate {
    pub turn: Turn,
    /// Its last move, as an index into the tree of moves.
    last: Option<u32>,
}

/// Orders the ends of a turn by a score, then by the mover's progress. No two
/// different ends are equal, so the best is the same in whatever order they are met.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Preference(f64, usize, Position, bool, Owed);

impl Preference {
    #[inline]
    pub fn new(score: f64, end: &Turn) -> Self {
        Self(score, end.position.side(end.position.mover()).progress(), end.position, end.again, end.owed)
    }
}

/// All of an end that the rest of the game depends on. Ends with the same key are one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AfterstateKey {
    position: Position,
    again: bool,
    owed: Owed,
    pub carried: Option<Box<Carried>>,
}

/// What an end takes into the next roll, or shows to `after_turn`, besides its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Carried {
    pub hand: Hand,
    pub memory: TurnMemory,
}

#[cold]
fn carried(end: &Turn, keeps_hand: bool, keeps_memory: bool) -> Option<Box<Carried>> {
    let hand = if keeps_hand { end.hand } else { Hand::EMPTY };
    let mut memory = if keeps_memory { end.memory } else { TurnMemory::EMPTY };
    memory.close_moves(&hand);
    (!hand.is_empty() || !memory.is_empty()).then(|| Box::new(Carried { hand, memory }))
}

/// The distinct ends of a turn, those with fewest moves first.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Afterstates {
    pub list: Vec<Afterstate>,
    /// False where there were too many, and a beam kept the most promising.
    pub complete: bool,
    /// How many states of the turn were looked at.
    pub states: usize,
    /// Each move made, and the place of the move before it.
    move_tree: Vec<(Move, Option<u32>)>,
}

impl Afterstates {
    /// The moves that lead to an end.
    pub fn moves(&self, end: &Afterstate) -> Vec<Move> {
        let places = std::iter::successors(end.last, |&place| self.move_tree[place as usize].1);
        let mut moves: Vec<Move> = places.map(|place| self.move_tree[place as usize].0).collect();
        moves.reverse();
        moves
    }

    /// The moves that lead to the end which is preferred most. Each end is asked about once, in order.
    pub fn best_by<E>(
        &self,
        mut preference: impl FnMut(&Afterstate) -> Result<Preference, E>,
    ) -> Result<Vec<Move>, E> {
        let mut best = None;
        for afterstate in &self.list {
            let preference = preference(afterstate)?;
            if best.is_none_or(|(most, _)| preference > most) {
                best = Some((preference, afterstate));
            }
        }
        Ok(best.map(|(_, afterstate)| self.moves(afterstate)).unwrap_or_default())
    }
}

/// The keys of a growing list of states. While that is short, searching it is quicker than filling a set.
struct Keys<K>(FxHashSet<K>);

impl<K: Eq + Hash> Keys<K> {
    /// Whether no state of the list has the same key as this one, which is then to be added to it.
    #[inline(always)]
    fn is_new(&mut self, turn: &Turn, list: &[Afterstate], key: impl Fn(&Turn) -> K) -> bool {
        if list.len() < USUAL_STATES {
            let is_same = |other: &Turn| other.position == turn.position && key(other) == key(turn);
            return !list.iter().any(|other| is_same(&other.turn));
        }
        if self.0.is_empty() {
            self.0.reserve(4 * USUAL_STATES);
            self.0.extend(list.iter().map(|other| key(&other.turn)));
        }
        self.0.insert(key(turn))
    }
}

#[doc(hidden)]
impl Rules {
    #[inline]
    pub fn afterstate_key(&self, end: &Turn) -> AfterstateKey {
        let keeps_hand =
            (end.owed == Owed::AtOnce || self.hooked.after_turn_sees_hand) && !end.hand.is_empty();
        let keeps_memory =
            (end.owed != Owed::Nothing || self.hooked.after_turn_sees_hand) && !end.memory.is_empty();
        let carried = if keeps_hand || keeps_memory { carried(end, keeps_hand, keeps_memory) } else { None };
        AfterstateKey { position: end.position, again: end.again, owed: end.owed, carried }
    }

    /// The ends of a turn, as far as its next roll. A beam, where one is needed, favours the mover's lead.
    pub fn afterstates(&self, turn: &Turn, limit: usize) -> Result<Afterstates, Problem> {
        let seat = turn.position.mover();
        self.afterstates_by(turn, limit, |turn| {
            let exposed = turn.position.steps(seat).filter(|&step| self.route(seat).exposed.has(step));
            let lead = turn.position.progress(self.team(seat)) as f64
                - turn.position.progress(self.rivals(seat)) as f64;
            lead - exposed.count() as f64
        })
    }

    /// Plays the hand out move by move. Every end is found while the turn has at most
    /// `limit` states; past that, each further move keeps the states that `heuristic` values most.
    pub fn afterstates_by(
        &self,
        turn: &Turn,
        limit: usize,
        heuristic: impl Fn(&Turn) -> f64,
    ) -> Result<Afterstates, Problem> {
        let mut ends = Afterstates {
            list: Vec::with_capacity(USUAL_STATES),
            complete: true,
            states: 0,
            move_tree: Vec::with_capacity(USUAL_STATES),
        };
        let width = (limit / turn.hand.len().max(1)).max(NARROWEST_BEAM);
        let mut level = vec![Afterstate { turn: *turn, last: None }];
        let mut next = Vec::with_capacity(USUAL_STATES);
        let mut moves = Vec::with_capacity(USUAL_STATES);
        let mut ended = Keys(FxHashSet::default());
        let mut seen = Keys(FxHashSet::default());
        let mut kept = 0;
        while !level.is_empty() {
            ends.states += level.len();
            if kept + level.len() > limit && level.len() > width {
                ends.complete = false;
                self.narrow(&mut level, width, &heuristic);
            }
            kept += level.len();
            for state in &level {
                interrupt::check()?;
                moves.clear();
                self.each_move_of(&state.turn, |mv| moves.push(mv))?;
                if self.may_end_with(&state.turn, &moves)?
                    && ended.is_new(&state.turn, &ends.list, |end| self.afterstate_key(end))
                {
                    ends.list.push(*state);
                }
                for &mv in &moves {
                    let mut turn = state.turn;
                    let mv = self.advance(&mut turn, mv)?;
                    if seen.is_new(&turn, &next, |turn| *turn) {
                        next.push(Afterstate { turn, last: Some(ends.move_tree.len() as u32) });
                        ends.move_tree.push((mv, state.last));
                    }
                }
            }
            level.clear();
            seen.0.clear();
            std::mem::swap(&mut level, &mut next);
        }
        Ok(ends)
    }

    /// Keeps the best `width` states, and a win above all.
    fn narrow(&self, level: &mut Vec<Afterstate>, width: usize, heuristic: impl Fn(&Turn) -> f64) {
        let worth = |turn: &Turn| match self.result(turn) {
            Some(Outcome::Won(winners)) if winners.has(turn.position.mover()) => f64::INFINITY,
            Some(Outcome::Won(_)) => f64::NEG_INFINITY,
            _ => heuristic(turn),
        };
        let mut ranked: Vec<(f64, usize)> = level.iter().map(|state| worth(&state.turn)).zip(0..).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        *level = ranked[..width].iter().map(|&(_, place)| level[place]).collect();
    }
}
