//! The definition of perfect play, by the engine alone: every order of every hand is tried, and the chances
//! of the next turn are taken on trust.

use rustc_hash::FxHashMap;
use thayam_core::board::Seat;
use thayam_core::dice::{Fall, Hand};
use thayam_core::engine::{Owed, Rules, Turn, TurnMemory};
use thayam_core::interrupt;
use thayam_core::position::Position;
use thayam_core::problem::Problem;

use super::numbering::Numbering;
use super::value::Lookup;

/// The mover's chance in a position: the mean of the best play of each roll. Runs of throws that are rarer than
/// `rarest` are closed early. The rules must not carry anything over to a roll in mid-turn.
pub fn chance(rules: &Rules, lookup: Lookup<'_>, position: &Position, rarest: f64) -> Result<f64, Problem> {
    let mut search = BestPlay::new(rules, lookup, position.mover());
    let mut mean = 0.0;
    for (rolled, chance) in rules.rolls(&Turn::new(*position, Hand::EMPTY), &rules.odds(position, rarest)?)? {
        interrupt::check()?;
        mean += chance * search.best(&rolled)?;
    }
    Ok(mean)
}

/// The turn after a roll that begins with one fall, so many times if it repeats, and then closes.
pub fn roll_with_run(
    rules: &Rules,
    position: &Position,
    fall: &Fall,
    length: usize,
) -> Result<Turn, Problem> {
    let closing = rules.dice().falls().iter().filter(|fall| !fall.again).cycle();
    let mut throws =
        std::iter::repeat_n(fall, length).chain(closing).flat_map(|fall| fall.shown.iter().copied());
    let mut turn = Turn::new(*position, Hand::EMPTY);
    rules.roll(&mut turn, || throws.next(), |_| {})?;
    Ok(turn)
}

/// Finds the best play of the hands of one seat.
pub struct BestPlay<'a> {
    rules: &'a Rules,
    lookup: Lookup<'a>,
    seat: Seat,
    /// A long hand can reach millions of turns, so each is known by the numbers of its position and its hand.
    known: FxHashMap<(u32, u32, u32, bool, Owed), f64>,
    positions: Numbering<Position>,
    hands: Numbering<Hand>,
    memories: Numbering<TurnMemory>,
    /// Some play was left out, since it leads to a roll with throws in hand or a turn earned, which no position can say.
    pub is_incomplete: bool,
}

impl<'a> BestPlay<'a> {
    pub fn new(rules: &'a Rules, lookup: Lookup<'a>, seat: Seat) -> Self {
        Self {
            rules,
            lookup,
            seat,
            known: FxHashMap::default(),
            positions: Numbering::new(),
            hands: Numbering::new(),
            memories: Numbering::new(),
            is_incomplete: false,
        }
    }

    pub fn best(&mut self, turn: &Turn) -> Result<f64, Problem> {
        if let Some(outcome) = turn.outcome.filter(|_| !self.rules.assumptions().acts_after_turn) {
            return Ok(self.rules.share(outcome, self.seat));
        }
        let position = self.positions.number(turn.position);
        let key = (
            position,
            self.hands.number(turn.hand),
            self.memories.number(turn.memory),
            turn.again,
            turn.owed,
        );
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let moves = self.rules.moves_to_make(turn)?;
        let mut best = if self.rules.may_end_with(turn, &moves)? { self.ended(turn)? } else { 0.0 };
        // The further pieces first, which finds a win soonest. Nothing beats that.
        for mv in moves.into_iter().rev() {
            if best == 1.0 {
                break;
            }
            let mut next = *turn;
            self.rules.advance(&mut next, mv)?;
            best = best.max(self.best(&next)?);
        }
        self.known.insert(key, best);
        Ok(best)
    }

    /// The chance before a roll, where each fall is moved before the next.
    pub fn before_one_fall(&mut self, turn: &Turn) -> Result<f64, Problem> {
        let mut mean = 0.0;
        for (rolled, chance) in self.rules.single_rolls(turn)? {
            mean += chance * self.best(&rolled)?;
        }
        Ok(mean)
    }

    fn ended(&mut self, turn: &Turn) -> Result<f64, Problem> {
        let mut next = *turn;
        self.rules.pass_dice(&mut next, &mut |_| {})?;
        if let Some(outcome) = next.outcome {
            return Ok(self.rules.share(outcome, self.seat));
        }
        // A table in layers has no place for a count of repeats. Their limit ends this recursion.
        if next.position.repeats > 0 && self.rules.assumptions().has_layers {
            return self.before_one_fall(&next);
        }
        if next.carries_over() {
            self.is_incomplete = true;
            return Ok(0.0);
        }
        let chance = (self.lookup)(&next.position)?;
        Ok(if next.position.mover() == self.seat { chance } else { 1.0 - chance })
    }
}
