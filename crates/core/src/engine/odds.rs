//! The chance of each hand.

use rustc_hash::FxHashMap;

use super::{Rules, Turn};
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

/// Adds up chances by hand, in an order that no hash decides.
#[derive(Default)]
struct Tally {
    places: FxHashMap<Hand, usize>,
    hands: Vec<(Hand, f64)>,
}

impl Tally {
    fn add(&mut self, hand: Hand, chance: f64) {
        let place = *self.places.entry(hand).or_insert(self.hands.len());
        match self.hands.get_mut(place) {
            Some((_, total)) => *total += chance,
            None => self.hands.push((hand, chance)),
        }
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
        self.dice().falls().iter().map(|fall| Ok((self.after_fall(turn, fall)?, fall.chance))).collect()
    }

    /// The turn after one fall, where each is moved before the next.
    pub fn after_fall(&self, turn: &Turn, fall: &Fall) -> Result<Turn, Problem> {
        let mut turn = *turn;
        let mut shown = fall.shown.iter().copied();
        self.roll(&mut turn, || shown.next(), |_| {})?;
        Ok(turn)
    }

    /// Each fall as a hand of its own, as it is where each is moved before the next.
    pub fn single_throws(&self) -> Odds {
        let mut tally = Tally::default();
        self.dice().falls().iter().for_each(|fall| tally.add(fall.hand(), fall.chance));
        let mut hands = tally.hands;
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
                    let again = self.take_fall(position, &mut kept, needed, fall, thrown - 1, |_| {})?;
                    nexts.push((kept, fall.chance, again && thrown < MAX_THROWS_A_TURN));
                }
                let closing: f64 = nexts.iter().filter(|next| !next.2).map(|next| next.1).sum();
                let cut_short = chance < rarest || seen > MAX_RUNS;
                if cut_short {
                    tail += chance * (1.0 - closing).max(0.0);
                }
                for (kept, share, again) in nexts {
                    match (again, cut_short) {
                        (true, false) => longer.add(kept, chance * share),
                        (false, false) => closed.add(kept, chance * share),
                        (false, true) => closed.add(kept, chance * share / closing),
                        (true, true) if closing == 0.0 => closed.add(kept, chance * share),
                        (true, true) => {}
                    }
                }
            }
            runs = longer.hands;
        }
        let mut hands = Tally::default();
        for (mut hand, chance) in closed.hands {
            self.close(position, &mut hand)?;
            hands.add(hand, chance);
        }
        hands.hands.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(Odds { hands: hands.hands, tail })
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
