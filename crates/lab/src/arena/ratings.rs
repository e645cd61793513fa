//! Maximum-likelihood ratings from all of a match's scores, with their errors.
//!
//! Each entrant has a strength, and a side's chance is in proportion to e to the power of it: the Bradley-Terry
//! model, and Luce's for more than two sides. Partners count as the mean of their strengths.
//! The errors come from the sandwich estimator, since the games of a round are not independent.

use std::collections::BTreeMap;

use thayam_core::board::MAX_SEATS;
use thayam_core::referee::EntrantId;
use thayam_core::statistics::{Figure, Z};

use super::lineup_stats::{LinearCombination, LineupStats};
use super::schedule::Lineup;
use super::shared_dice::{PerBatch, SharedDice};

/// On Elo's scale, 400 points are odds of ten to one.
const POINTS: f64 = 400.0 / std::f64::consts::LN_10;
/// A weak normal prior on each strength, which keeps the rating finite for an entrant that never wins.
const PRIOR_PRECISION: f64 = 0.1;
/// Variance that is added for each entrant, so that a few rounds which happen to agree claim no certainty.
const PRIOR_VARIANCE: f64 = 0.3;
const MOST_STEPS: usize = 100;
const SETTLED: f64 = 1e-9;

type Matrix = Vec<Vec<f64>>;

/// Maximum-likelihood ratings of a match's entrants on Elo's scale, with their intervals.
#[derive(Clone, Debug, Default)]
pub struct Ratings {
    /// Those that have played, in order. The rest is by index among them.
    entrants: Vec<EntrantId>,
    strengths: Vec<f64>,
    /// As they would be if no two rounds shared their dice.
    covariances: Matrix,
    shared_dice: SharedDice,
    /// What each batch of waves has added to each strength.
    residuals: Vec<PerBatch>,
}

/// The derivatives of the log-likelihood at some strengths.
struct Derivatives {
    gradient: Vec<f64>,
    /// Negated, so that it is positive definite.
    hessian: Matrix,
    /// The sum over the rounds of the outer product of each round's gradient.
    gradient_covariance: Matrix,
    gradient_by_batch: Vec<PerBatch>,
}

fn diagonal(size: usize, value: f64) -> Matrix {
    (0..size).map(|row| (0..size).map(|column| if row == column { value } else { 0.0 }).collect()).collect()
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// By Gauss-Jordan elimination, which needs no pivoting for a positive definite matrix.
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
    pub(super) fn new(
        lineup_stats: &BTreeMap<Lineup, LineupStats>,
        has_partners: bool,
        shared_dice: SharedDice,
    ) -> Self {
        let mut entrants: Vec<EntrantId> = lineup_stats.keys().flat_map(Lineup::entrants).copied().collect();
        entrants.sort();
        entrants.dedup();
        let count = entrants.len();
        let mut ratings = Self { entrants, strengths: vec![0.0; count], shared_dice, ..Self::default() };
        // Newton's method, with no step longer than 1.
        for _ in 0..MOST_STEPS {
            let Derivatives { gradient, hessian, .. } = ratings.derivatives(lineup_stats, has_partners);
            let steps: Vec<f64> = inverse(hessian).iter().map(|row| dot(row, &gradient)).collect();
            let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
            for (own, step) in ratings.strengths.iter_mut().zip(steps) {
                *own += step / longest.max(1.0);
            }
            if longest < SETTLED {
                break;
            }
        }
        let Derivatives { hessian, gradient_covariance, gradient_by_batch, .. } =
            ratings.derivatives(lineup_stats, has_partners);
        // Only differences are known, so each strength is taken against the mean of them all.
        let mut inverse_hessian = inverse(hessian);
        for row in &mut inverse_hessian {
            let mean = row.iter().sum::<f64>() / count as f64;
            for value in row.iter_mut() {
                *value -= mean;
            }
        }
        // The strengths were fitted to these very rounds, which leaves them a little less variance.
        let degrees_of_freedom =
            lineup_stats.iter().map(|(lineup, stats)| stats.rounds() * (lineup.entrants().len() as u64 - 1));
        let degrees_of_freedom = degrees_of_freedom.sum::<u64>() as f64;
        let small_sample_correction = degrees_of_freedom / (degrees_of_freedom - count as f64 + 1.0).max(1.0);
        let covariances = inverse_hessian.iter().map(|one| {
            let filled: Vec<f64> = gradient_covariance.iter().map(|row| dot(row, one)).collect();
            inverse_hessian.iter().map(|other| small_sample_correction * dot(&filled, other)).collect()
        });
        let residuals = inverse_hessian.iter().map(|row| {
            std::array::from_fn(|batch| {
                row.iter().zip(&gradient_by_batch).map(|(weight, own)| weight * own[batch]).sum()
            })
        });
        Self { covariances: covariances.collect(), residuals: residuals.collect(), ..ratings }
    }

    fn derivatives(&self, lineup_stats: &BTreeMap<Lineup, LineupStats>, has_partners: bool) -> Derivatives {
        let count = self.entrants.len();
        let gradient = self.strengths.iter().map(|strength| -PRIOR_PRECISION * strength).collect();
        let mut derivatives = Derivatives {
            gradient,
            hessian: diagonal(count, PRIOR_PRECISION),
            gradient_covariance: diagonal(count, PRIOR_PRECISION + PRIOR_VARIANCE),
            gradient_by_batch: vec![PerBatch::default(); count],
        };
        for (lineup, stats) in lineup_stats {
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
            let score_function = |member: usize| LinearCombination {
                scores: std::array::from_fn(|other| {
                    share * share * (is_with(member, other) - chance(member))
                }),
                games: 0.0,
            };
            let wins = stats.sum(LinearCombination { scores: [share; MAX_SEATS], games: 0.0 }).max(0.0);
            for (member, &row) in own.iter().enumerate() {
                derivatives.gradient[row] += stats.sum(score_function(member));
                stats.add_by_batch(score_function(member), &mut derivatives.gradient_by_batch[row]);
                for (other, &column) in own.iter().enumerate() {
                    derivatives.hessian[row][column] +=
                        wins * share * share * chance(member) * (is_with(member, other) - chance(other));
                    derivatives.gradient_covariance[row][column] +=
                        stats.product(score_function(member), score_function(other));
                }
            }
        }
        derivatives
    }

    fn index_of(&self, entrant: EntrantId) -> Option<usize> {
        self.entrants.binary_search(&entrant).ok()
    }

    /// An entrant's rating, if it has played. The mean of them all is 0.
    pub fn of(&self, entrant: EntrantId) -> Option<Figure> {
        let index = self.index_of(entrant)?;
        Some(self.in_points(self.strengths[index], self.covariances[index][index], &self.residuals[index]))
    }

    /// One entrant's rating less another's.
    pub fn lead(&self, one: EntrantId, other: EntrantId) -> Option<Figure> {
        let one = self.index_of(one)?;
        let other = self.index_of(other)?;
        let covariances = &self.covariances;
        let variance = covariances[one][one] + covariances[other][other] - 2.0 * covariances[one][other];
        let residuals =
            std::array::from_fn(|batch| self.residuals[one][batch] - self.residuals[other][batch]);
        Some(self.in_points(self.strengths[one] - self.strengths[other], variance, &residuals))
    }

    fn in_points(&self, strength: f64, variance: f64, residuals: &PerBatch) -> Figure {
        let error = variance.max(0.0).sqrt();
        Figure::within(POINTS * strength, POINTS * Z * error * self.shared_dice.widening(error, residuals))
    }
}
