//! How the entrants of each lineup have scored together, round by round.
//!
//! Entrants that meet share their dice, and one's win is another's loss, so their rates cannot be
//! compared as if they were independent. And where lineups differ, part of an entrant's scatter
//! comes from whom it met, which the schedule fixes: that part is not luck.

use std::collections::BTreeMap;

use super::schedule::Lineup;
use crate::board::MAX_SEATS;
use crate::referee::EntrantId;
use crate::statistics::{Figure, Rate, WIN, Z};

/// A round as numbers: the points at each index of its lineup, and last its count of games.
const TERMS: usize = MAX_SEATS + 1;
const GAMES: usize = MAX_SEATS;

/// Enough about some rounds to give the sum, and the sum of squares, of any mix of their terms.
#[derive(Clone, Debug, Default)]
struct Sums {
    rounds: u64,
    terms: [u64; TERMS],
    products: [[u64; TERMS]; TERMS],
}

/// An entrant, its rate over the whole match, and how much it counts for in a mix.
type Part<'a> = (EntrantId, &'a Rate, f64);

/// The sum over rounds of a mix squared, and how much of that the lineups explain.
#[derive(Default)]
struct Scatter {
    all: f64,
    explained: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Lineups(BTreeMap<Lineup, Sums>);

impl Lineups {
    pub fn record(&mut self, lineup: &Lineup, points: [u64; MAX_SEATS], games: u64) {
        let round: [u64; TERMS] = std::array::from_fn(|term| points.get(term).copied().unwrap_or(games));
        let products = round.map(|one| round.map(|other| one * other));
        self.0.entry(*lineup).or_default().add(&Sums { rounds: 1, terms: round, products });
    }

    pub fn merge(&mut self, later: &Self) {
        for (lineup, sums) in &later.0 {
            self.0.entry(*lineup).or_default().add(sums);
        }
    }

    pub fn win_rate(&self, entrant: EntrantId, rate: &Rate) -> Figure {
        rate.figure_without(self.scatter(&[(entrant, rate, 1.0)]).explained)
    }

    /// One entrant's win rate less another's.
    pub fn lead(&self, (one, own): (EntrantId, &Rate), (other, theirs): (EntrantId, &Rate)) -> Figure {
        let a_game = |rate: &Rate| 1.0 / rate.games.max(1) as f64;
        let scatter = self.scatter(&[(one, own, a_game(own)), (other, theirs, -a_game(theirs))]);
        // As for a rate, made-up rounds keep a short match from claiming certainty.
        let a_round = 1.0 / own.rounds.min(theirs.rounds).max(1) as f64;
        let variance = (scatter.all - scatter.explained).max(0.0) + 2.0 * a_round * a_round;
        Figure::within(own.value() - theirs.value(), Z * variance.sqrt())
    }

    /// In each round, a part stands for its weight times (its wins, less the wins that its rate expects).
    fn scatter(&self, parts: &[Part<'_>]) -> Scatter {
        let (mut scatter, mut lineups) = (Scatter::default(), 0);
        for (lineup, sums) in &self.0 {
            let mut mix = [0.0; TERMS];
            for &(entrant, rate, weight) in parts {
                if let Some(index) = lineup.index_of(entrant) {
                    mix[index] += weight / WIN as f64;
                    mix[GAMES] -= weight * rate.value();
                }
            }
            if mix == [0.0; TERMS] {
                continue;
            }
            let (sum, squares) = sums.of(mix);
            lineups += 1;
            scatter.all += squares;
            if sums.rounds > 1 {
                // Rounds × the lineup's true mean², estimated without bias.
                scatter.explained += (sum * sum - squares) / (sums.rounds - 1) as f64;
            }
        }
        Scatter { explained: if lineups > 1 { scatter.explained } else { 0.0 }, ..scatter }
    }
}

impl Sums {
    fn add(&mut self, other: &Self) {
        self.rounds += other.rounds;
        for (own, other) in self.terms.iter_mut().zip(other.terms) {
            *own += other;
        }
        for (own, other) in self.products.as_flattened_mut().iter_mut().zip(other.products.as_flattened()) {
            *own += other;
        }
    }

    /// The sum over the rounds of a mix of their terms, and of its square.
    fn of(&self, mix: [f64; TERMS]) -> (f64, f64) {
        let mixed = |terms: &[u64; TERMS]| {
            terms.iter().zip(mix).map(|(&term, weight)| term as f64 * weight).sum::<f64>()
        };
        let squares = self.products.iter().zip(mix).map(|(row, weight)| weight * mixed(row));
        (mixed(&self.terms), squares.sum())
    }
}
