//! Ratings that best explain all of a match's scores, with their errors.
//!
//! Each entrant has a strength, and a side's chance is in proportion to e to the power of it (the model
//! of Bradley and Terry, and of Luce for more than two). Partners count as the mean of their strengths.
//! The errors come from how the rounds really scatter about that, by the sandwich formula.

use std::collections::BTreeMap;

use thayam_core::board::MAX_SEATS;
use thayam_core::referee::EntrantId;
use thayam_core::statistics::{Figure, Z};

use super::account::{Account, Mix};
use super::schedule::Lineup;

/// On Elo's scale, 400 points are odds of ten to one.
const POINTS: f64 = 400.0 / std::f64::consts::LN_10;
/// A slight pull toward the mean, which keeps the rating finite for an entrant that never wins.
const PULL: f64 = 0.1;
/// A made-up scatter for each entrant, so that a few rounds which happen to agree claim no certainty.
const ADDED_SCATTER: f64 = 0.3;
const MOST_STEPS: usize = 100;
const SETTLED: f64 = 1e-9;

type Matrix = Vec<Vec<f64>>;

#[derive(Clone, Debug, Default)]
pub struct Ratings {
    /// Those that have played, in order. The rest is by index among them.
    entrants: Vec<EntrantId>,
    strengths: Vec<f64>,
    covariances: Matrix,
}

/// What some strengths make of the scores.
struct Fit {
    /// How the scores pull on each strength, and how that pull changes with each.
    pulls: Vec<f64>,
    stiffness: Matrix,
    /// The sum over the rounds of each pull times each.
    scatter: Matrix,
}

fn diagonal(size: usize, value: f64) -> Matrix {
    (0..size).map(|row| (0..size).map(|column| if row == column { value } else { 0.0 }).collect()).collect()
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// By Gauss and Jordan's method, which needs no pivoting for a positive definite matrix.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let scale = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        for value in matrix[pivot].iter_mut() {
            *value /= scale;
        }
        let pivot_row = matrix[pivot].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|&(index, _)| index != pivot) {
            let factor = std::mem::take(&mut row[pivot]);
            for (value, above) in row.iter_mut().zip(&pivot_row) {
                *value -= factor * above;
            }
        }
    }
    matrix
}

impl Ratings {
    pub fn new(accounts: &BTreeMap<Lineup, Account>, has_partners: bool) -> Self {
        let mut entrants: Vec<EntrantId> = accounts.keys().flat_map(Lineup::entrants).copied().collect();
        entrants.sort();
        entrants.dedup();
        let count = entrants.len();
        let mut ratings = Self { entrants, strengths: vec![0.0; count], covariances: Matrix::new() };
        // Newton's method, with no step longer than 1.
        for _ in 0..MOST_STEPS {
            let Fit { pulls, stiffness, .. } = ratings.fit(accounts, has_partners);
            let steps: Vec<f64> = inverse(stiffness).iter().map(|row| dot(row, &pulls)).collect();
            let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
            for (own, step) in ratings.strengths.iter_mut().zip(steps) {
                *own += step / longest.max(1.0);
            }
            if longest < SETTLED {
                break;
            }
        }
        let Fit { stiffness, scatter, .. } = ratings.fit(accounts, has_partners);
        // Only differences are known, so each strength is taken against the mean of them all.
        let mut bread = inverse(stiffness);
        for row in &mut bread {
            let mean = row.iter().sum::<f64>() / count as f64;
            for value in row.iter_mut() {
                *value -= mean;
            }
        }
        // The strengths were fitted to these very rounds, which leaves them a little less scatter.
        let freedom =
            accounts.iter().map(|(lineup, account)| account.rounds() * (lineup.entrants().len() as u64 - 1));
        let freedom = freedom.sum::<u64>() as f64;
        let widening = freedom / (freedom - count as f64 + 1.0).max(1.0);
        let covariances = bread.iter().map(|one| {
            let filled: Vec<f64> = scatter.iter().map(|row| dot(row, one)).collect();
            bread.iter().map(|other| widening * dot(&filled, other)).collect()
        });
        Self { covariances: covariances.collect(), ..ratings }
    }

    fn fit(&self, accounts: &BTreeMap<Lineup, Account>, has_partners: bool) -> Fit {
        let count = self.entrants.len();
        let pulls = self.strengths.iter().map(|strength| -PULL * strength).collect();
        let mut fit =
            Fit { pulls, stiffness: diagonal(count, PULL), scatter: diagonal(count, PULL + ADDED_SCATTER) };
        for (lineup, account) in accounts {
            let own: Vec<usize> =
                lineup.entrants().iter().filter_map(|&entrant| self.index_of(entrant)).collect();
            // Partners are every other one of a lineup, however it is turned.
            let sides = if has_partners && own.len() == MAX_SEATS { 2 } else { own.len() };
            let share = sides as f64 / own.len() as f64;
            let odds: Vec<f64> = (0..sides)
                .map(|side| {
                    own[side..].iter().step_by(sides).map(|&index| share * self.strengths[index]).sum()
                })
                .map(libm::exp)
                .collect();
            let chance = |member: usize| odds[member % sides] / odds.iter().sum::<f64>();
            let is_with = |one: usize, other: usize| f64::from(one % sides == other % sides);
            // A member's part of its side's score, less what its side's chance expects of all the scores.
            let pull = |member: usize| Mix {
                scores: std::array::from_fn(|other| {
                    share * share * (is_with(member, other) - chance(member))
                }),
                games: 0.0,
            };
            let wins = account.sum(Mix { scores: [share; MAX_SEATS], games: 0.0 }).max(0.0);
            for (member, &row) in own.iter().enumerate() {
                fit.pulls[row] += account.sum(pull(member));
                for (other, &column) in own.iter().enumerate() {
                    fit.stiffness[row][column] +=
                        wins * share * share * chance(member) * (is_with(member, other) - chance(other));
                    fit.scatter[row][column] += account.product(pull(member), pull(other));
                }
            }
        }
        fit
    }

    fn index_of(&self, entrant: EntrantId) -> Option<usize> {
        self.entrants.binary_search(&entrant).ok()
    }

    /// An entrant's rating, if it has played. The mean of them all is 0.
    pub fn of(&self, entrant: EntrantId) -> Option<Figure> {
        let index = self.index_of(entrant)?;
        Some(in_points(self.strengths[index], self.covariances[index][index]))
    }

    /// One entrant's rating less another's.
    pub fn lead(&self, one: EntrantId, other: EntrantId) -> Option<Figure> {
        let one = self.index_of(one)?;
        let other = self.index_of(other)?;
        let covariances = &self.covariances;
        let variance = covariances[one][one] + covariances[other][other] - 2.0 * covariances[one][other];
        Some(in_points(self.strengths[one] - self.strengths[other], variance))
    }
}

fn in_points(strength: f64, variance: f64) -> Figure {
    Figure::within(POINTS * strength, POINTS * Z * variance.max(0.0).sqrt())
}
