//! The chance of each hand.

use super::throwing::Rolled;
use super::{Rules, Sequel, Tally, Turn};
use crate::board::{Seat, Step};
use crate::dice::{Fall, Hand, MAX_THROWS_A_TURN, Throws};
use crate::interrupt;
use crate::position::{Piece, Position, Side};
use crate::problem::Problem;

/// Beyond this many unfinished runs of throws, all are closed at once.
const MAX_RUNS: usize = 20_000;

/// Hands and their chances, likeliest first. The chances add up to 1.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub hands: Vec<(Hand, f64)>,
    /// The chance of a run of throws that was closed early.
    pub tail: f64,
}

/// Turns the chances of one roll into those of several tries, of which each but the last is one of the `misses`.
///
/// With a miss in 5 of 6 rolls and three tries, a hit comes 1 + 5/6 + 25/36 times as often, and a miss 25/36 times.
fn allow_for_tries<T>(rolls: &mut [(T, f64)], misses: &[bool], tries: usize) {
    let miss: f64 =
        rolls.iter().zip(misses).filter(|(_, is_a_miss)| **is_a_miss).map(|((_, chance), _)| chance).sum();
    let mut all_missed = 1.0;
    let mut tried = 1.0;
    for _ in 1..tries {
        all_missed *= miss;
        tried += all_missed;
    }
    for ((_, chance), &is_a_miss) in rolls.iter_mut().zip(misses) {
        *chance *= if is_a_miss { all_missed } else { tried };
    }
}

#[doc(hidden)]
impl Rules {
    /// Each turn that the next roll can make of this one, with its chance. `odds` are those of
    /// its position. Where each throw is moved at once, the dice themselves give the chances.
    pub fn rolls(&self, turn: &Turn, odds: &Odds) -> Result<Vec<(Turn, f64)>, Problem> {
        if !self.spec().throw_by_throw {
            return Ok(odds
                .hands
                .iter()
                .map(|&(hand, chance)| (self.with_roll(turn, hand), chance))
                .collect());
        }
        self.single_rolls(turn)
    }

    /// The same where each fall is moved before the next.
    pub fn single_rolls(&self, turn: &Turn) -> Result<Vec<(Turn, f64)>, Problem> {
        let tries = self.tries(&turn.position);
        let mut rolls = Vec::with_capacity(self.dice().falls().len());
        let mut misses = Vec::new();
        for fall in self.dice().falls() {
            let (after, rolled) = self.take_one_fall(turn, fall)?;
            rolls.push((after, fall.chance));
            if tries > 1 {
                misses.push(rolled.is_some_and(|rolled| self.is_tried_again(&turn.position, &rolled)));
            }
        }
        allow_for_tries(&mut rolls, &misses, tries);
        Ok(rolls)
    }

    /// The turn after one fall, where each is moved before the next, if that is not tried again.
    pub fn after_fall(&self, turn: &Turn, fall: &Fall) -> Result<Turn, Problem> {
        Ok(self.take_one_fall(turn, fall)?.0)
    }

    fn take_one_fall(&self, turn: &Turn, fall: &Fall) -> Result<(Turn, Option<Rolled>), Problem> {
        let mut turn = *turn;
        let mut shown = fall.shown.iter().copied();
        let rolled = self.roll_once(&mut turn, &mut || shown.next(), &mut |_| {})?;
        Ok((turn, rolled))
    }

    /// Each fall as a hand of its own, as it is where each is moved before the next. No hook is asked.
    pub fn single_throws(&self, position: &Position) -> Odds {
        let falls = self.dice().falls();
        let mut rolls: Vec<(Hand, f64)> = falls.iter().map(|fall| (fall.hand(), fall.chance)).collect();
        let is_a_miss = |fall: &Fall| !fall.again && !self.enters_with(position, fall.hand().kinds());
        allow_for_tries(&mut rolls, &falls.iter().map(is_a_miss).collect::<Vec<_>>(), self.tries(position));
        let mut tally = Tally::default();
        rolls.into_iter().for_each(|(hand, chance)| tally.add(hand, hand, chance));
        let mut hands = tally.items;
        hands.sort_by(|a, b| b.1.total_cmp(&a.1));
        Odds { hands, tail: 0.0 }
    }

    /// The start, but with one of the mover's pieces on the board.
    pub fn under_way(&self) -> Position {
        let mut position = self.start();
        position.side_mut(Seat::FIRST).replace(Piece::WAITING, Piece::single(Step::ENTRY));
        position
    }

    /// Between them, these have all the odds that there are, unless a hook sees the position.
    /// The mover has a piece on the board, or all waiting, or none on the board and one home.
    pub fn positions_with_each_odds(&self) -> [Position; 3] {
        [Step::ENTRY, self.layout.start, self.home()].map(|step| {
            let mut side = Side::new(&vec![Piece::single(self.layout.start); self.spec().pieces]);
            side.replace(Piece::single(self.layout.start), Piece::single(step));
            let mut position = self.start();
            *position.side_mut(Seat::FIRST) = side;
            position
        })
    }

    /// Whether the mover's hands may differ from those of any seat that is under way.
    pub fn has_own_odds(&self, position: &Position) -> bool {
        !self.spec().throw_by_throw && (self.hooked.odds_vary || !self.needed_first(position).is_empty())
    }

    /// The hands that the mover may throw, were they all thrown before any is moved.
    /// Hands have no longest length, so a run
    /// of throws less likely than `rarest` is given a closing throw next.
    pub fn odds(&self, position: &Position, rarest: f64) -> Result<Odds, Problem> {
        let dice = self.dice();
        let needed = self.needed_first(position);
        let turn = Turn::new(*position, Hand::EMPTY);
        let mut runs = vec![(Hand::EMPTY, 1.0)];
        let mut closed = Tally::default();
        let mut tail = 0.0;
        let mut seen = 0;
        for thrown in 1..=MAX_THROWS_A_TURN {
            let mut longer = Tally::default();
            seen += runs.len();
            for (run, chance) in runs {
                interrupt::check()?;
                let mut nexts = Vec::new();
                for fall in dice.falls() {
                    let mut kept = run;
                    let again =
                        self.take_fall(&turn, &mut kept, needed, fall, thrown - 1, |_| {})? == Sequel::Again;
                    nexts.push((kept, fall.chance, again && thrown < MAX_THROWS_A_TURN));
                }
                let closing: f64 = nexts.iter().filter(|next| !next.2).map(|next| next.1).sum();
                let cut_short = chance < rarest || seen > MAX_RUNS;
                if cut_short {
                    tail += chance * (1.0 - closing).max(0.0);
                }
                for (kept, share, again) in nexts {
                    match (again, cut_short) {
                        (true, false) => longer.add(kept, kept, chance * share),
                        (false, false) => closed.add(kept, kept, chance * share),
                        (false, true) => closed.add(kept, kept, chance * share / closing),
                        (true, true) if closing == 0.0 => closed.add(kept, kept, chance * share),
                        (true, true) => {}
                    }
                }
            }
            runs = longer.items;
        }
        let mut hands = Tally::default();
        for (mut hand, chance) in closed.items {
            self.close(position, &mut hand)?;
            hands.add(hand, hand, chance);
        }
        let tries = self.tries(position);
        if tries > 1 {
            let misses: Vec<bool> =
                hands.items.iter().map(|(hand, _)| !self.enters_with(position, hand.kinds())).collect();
            allow_for_tries(&mut hands.items, &misses, tries);
            tail *= tries as f64;
        }
        hands.items.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(Odds { hands: hands.items, tail })
    }
}

impl Odds {
    /// The throws that any of its hands holds.
    pub fn throws(&self) -> Throws {
        self.hands.iter().fold(Throws::NONE, |all, (hand, _)| all.or(hand.kinds()))
    }

    /// The `count` likeliest hands. Each other hand gives its chance to its [stand-in](Self::stand_in).
    pub fn likeliest(&self, count: usize) -> Self {
        let (kept, rest) = self.hands.split_at(count.clamp(1, self.hands.len()));
        let mut odds = Self { hands: kept.to_vec(), tail: self.tail };
        for (hand, chance) in rest {
            let stand_in = odds.stand_in(hand);
            odds.hands[stand_in].1 += chance;
        }
        odds.tail += rest.iter().map(|(_, chance)| chance).sum::<f64>();
        odds
    }

    /// The index of the largest of these hands that `hand` contains, or else of the one closest in sum.
    pub fn stand_in(&self, hand: &Hand) -> usize {
        let sum = |hand: &Hand| hand.kinds().map(|throw| throw.value() * hand.count(throw)).sum::<usize>();
        let own = || self.hands.iter().map(|(own, _)| own).enumerate();
        let parts = own().filter(|(_, own)| own.kinds().all(|throw| own.count(throw) <= hand.count(throw)));
        let largest_part = parts.max_by_key(|(_, own)| (own.len(), sum(own)));
        let closest = || own().min_by_key(|(_, own)| sum(own).abs_diff(sum(hand)));
        largest_part.or_else(closest).map_or(0, |(index, _)| index)
    }

    /// The fewest hands that leave out no more than `tail` of the chance.
    pub fn leaving_out(&self, tail: f64) -> Self {
        self.likeliest(self.count_leaving_out(tail))
    }

    /// How many those are.
    pub fn count_leaving_out(&self, tail: f64) -> usize {
        let mut left_out = 0.0;
        let spare = self.hands.iter().rev().take_while(|(_, chance)| {
            left_out += chance;
            left_out <= tail
        });
        self.hands.len() - spare.count()
    }
}
