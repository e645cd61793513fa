//! Averages and their 95% intervals. Sums are whole numbers, so their order does not matter.
//! `docs/statistics.md` gives the methods, and the tests below measure how often each covers the truth.

use std::ops::AddAssign;

use distrs::StudentsT;
use serde::{Deserialize, Serialize};

/// How many standard errors hold 95% of a normal distribution.
pub const Z: f64 = 1.96;
/// The points for a win. They divide evenly among two, three or four.
pub const WIN: u64 = 12;

/// The standard library's `powi` does not promise the same bits on every platform.
pub fn squared(number: f64) -> f64 {
    number * number
}

/// A figure that is exact, or that was measured by playing games.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// The figure itself.
    pub value: f64,
    /// Its 95% interval, low and high; none if it is exact. It need not be even about the value.
    pub interval: Option<[f64; 2]>,
}

impl Figure {
    /// Whether the truth could well be this value.
    pub fn allows(self, value: f64) -> bool {
        // Even an exact figure comes from a table, which is good to about 1e-6.
        let [low, high] = self.interval.unwrap_or([self.value - 1e-5, self.value + 1e-5]);
        (low..=high).contains(&value)
    }
}

#[doc(hidden)]
impl Figure {
    pub fn new(value: f64, interval: Option<[f64; 2]>) -> Self {
        Self { value, interval }
    }

    pub fn exact(value: f64) -> Self {
        Self { value, interval: None }
    }

    pub fn within(value: f64, margin: f64) -> Self {
        Self { value, interval: Some([value - margin, value + margin]) }
    }

    /// The same, with each end of the interval so many times as far from the value.
    pub fn widened(self, times: f64) -> Self {
        let further = |end: f64| end + (times - 1.0) * (end - self.value);
        Self { interval: self.interval.map(|ends| ends.map(further)), ..self }
    }

    /// This figure less another, where one of the two, or both, is exact.
    pub fn less_if_exact(self, other: Self) -> Option<Self> {
        let interval = match (self.interval, other.interval) {
            (None, None) => None,
            (Some([low, high]), None) => Some([low - other.value, high - other.value]),
            (None, Some([low, high])) => Some([self.value - high, self.value - low]),
            (Some(_), Some(_)) => return None,
        };
        Some(Self { value: self.value - other.value, interval })
    }
}

/// The mean of a whole number that is taken once a game, or once a round.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Mean {
    samples: u64,
    sum: i64,
    squares: u128,
}

impl Mean {
    #[inline]
    pub fn record(&mut self, sample: i64) {
        *self += Self { samples: 1, sum: sample, squares: u128::from(sample.unsigned_abs()).pow(2) };
    }

    pub fn value(&self) -> f64 {
        self.sum as f64 / self.samples.max(1) as f64
    }

    /// The sum of the squared distances from the mean.
    fn sum_of_squares(&self) -> f64 {
        (self.squares as f64 - self.sum as f64 * self.value()).max(0.0)
    }

    /// The samples, and one fewer but at least one.
    fn degrees_of_freedom(&self) -> (f64, f64) {
        let samples = self.samples.max(1) as f64;
        (samples, (samples - 1.0).max(1.0))
    }

    /// The mean of a count. A count varies more the larger it is, so the interval holds each
    /// mean m with (value - m)² ≤ t² × dispersion × m / samples. That reaches further up than
    /// down, and has a width even when nothing was counted.
    pub fn of_count(&self) -> Figure {
        let (samples, freedom) = self.degrees_of_freedom();
        let value = self.value();
        // The variance for each unit of the mean. One made-up event keeps it near 1 while there are few.
        let dispersion = (self.sum_of_squares() + 1.0) / ((samples - 1.0) * value + 1.0);
        let reach = squared(StudentsT::ppf(0.975, freedom)) * dispersion / samples;
        let centre = value + reach / 2.0;
        let margin = (reach * value + reach * reach / 4.0).sqrt();
        Figure { value, interval: Some([(centre - margin).clamp(0.0, value), centre + margin]) }
    }

    /// The mean of a loss of win chance, counted in so many parts of a point.
    /// It is the interval of differences, cut off at zero.
    pub fn of_losses(&self, parts_a_point: u64) -> Figure {
        let Figure { value, interval } = self.of_differences(parts_a_point);
        Figure { value: value / 100.0, interval: interval.map(|ends| ends.map(|end| end.max(0.0) / 100.0)) }
    }

    /// The mean of the differences within pairs that shared their dice, in units of `unit`.
    /// This is the paired t interval, with the variance of one more pair that differs, so that a
    /// few pairs which happen to agree claim no certainty.
    pub fn of_differences(&self, unit: u64) -> Figure {
        let (samples, freedom) = self.degrees_of_freedom();
        let unit = unit as f64;
        let added = (self.squares as f64 / samples).max(unit * unit);
        let variance = (self.sum_of_squares() + added) / samples / samples;
        Figure::within(self.value() / unit, StudentsT::ppf(0.975, freedom) * variance.sqrt() / unit)
    }
}

impl AddAssign for Mean {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.samples += other.samples;
        self.sum += other.sum;
        self.squares += other.squares;
    }
}

/// A share of games won. The games of a round share their dice, so the
/// round, not the game, is the unit of the interval.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Rate {
    pub rounds: u64,
    pub games: u64,
    pub points: u64,
    points_squared: u64,
    points_by_games: u64,
    games_squared: u64,
}

impl Rate {
    /// Adds a round.
    #[inline]
    pub fn record(&mut self, points: u64, games: u64) {
        let points_squared = points * points;
        let points_by_games = points * games;
        let games_squared = games * games;
        *self += Self { rounds: 1, games, points, points_squared, points_by_games, games_squared };
    }

    pub fn value(&self) -> f64 {
        self.points as f64 / WIN as f64 / self.games.max(1) as f64
    }

    /// The Agresti-Coull interval over rounds: about two rounds won and two lost are
    /// added, so that a short or one-sided match does not claim certainty.
    pub fn figure(&self) -> Figure {
        self.figure_without(0.0)
    }

    /// The same, less some variance, in games squared, that is known not to be luck.
    pub fn figure_without(&self, explained: f64) -> Figure {
        if self.games == 0 {
            return Figure { value: 0.0, interval: Some([0.0, 1.0]) };
        }
        let win = WIN as f64;
        let games = self.games as f64;
        let value = self.value();
        let round = games / self.rounds as f64;
        let added = Z * Z / 2.0;
        let all_games = games + 2.0 * added * round;
        let centre = (value * games + added * round) / all_games;
        // The sum over rounds of (wins - centre × games)², multiplied out.
        let sum_of_squares = self.points_squared as f64 / (win * win)
            - 2.0 * centre * self.points_by_games as f64 / win
            + centre * centre * self.games_squared as f64;
        let added_variance = added * round * round * (centre * centre + squared(1.0 - centre));
        let margin = Z * ((sum_of_squares - explained).max(0.0) + added_variance).sqrt() / all_games;
        Figure {
            value,
            interval: Some([(centre - margin).clamp(0.0, value), (centre + margin).clamp(value, 1.0)]),
        }
    }
}

impl AddAssign for Rate {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.rounds += other.rounds;
        self.games += other.games;
        self.points += other.points;
        self.points_squared += other.points_squared;
        self.points_by_games += other.points_by_games;
        self.games_squared += other.games_squared;
    }
}

/// Numbers that need not be whole. They are kept in order, so that their sums repeat.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Observations(Vec<f64>);

impl Observations {
    pub fn push(&mut self, value: f64) {
        self.0.push(value);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    /// That of the mean. It needs two observations.
    pub fn standard_error(&self) -> f64 {
        let count = self.0.len() as f64;
        let mean = self.mean();
        (self.0.iter().map(|value| squared(value - mean)).sum::<f64>() / (count - 1.0) / count).sqrt()
    }

    /// Each of these less the one in the same place among the others.
    pub fn less(&self, others: &Self) -> Self {
        self.0.iter().zip(&others.0).map(|(own, other)| own - other).collect()
    }
}

impl FromIterator<f64> for Observations {
    fn from_iter<T: IntoIterator<Item = f64>>(values: T) -> Self {
        Self(values.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Stream;
    use crate::fixtures::{assert_covers, stream};

    /// How many times in a row a chance of `per_mille` comes off.
    fn run_of(stream: &mut Stream, per_mille: usize) -> i64 {
        (0..).take_while(|_| stream.below(1000) < per_mille).count() as i64
    }

    type CountCase = (&'static str, f64, fn(&mut Stream) -> i64);

    /// Counts as a study meets them, each with its true mean.
    const COUNTS: [CountCase; 5] = [
        ("a rare event", 50.0 / 950.0, |stream| run_of(stream, 50)),
        ("rare events in clumps", 0.15, |stream| {
            i64::from(stream.below(10) == 0) * (1 + stream.below(2) as i64)
        }),
        ("a few a game", 1.0, |stream| run_of(stream, 500)),
        ("a long tail", 9.0, |stream| run_of(stream, 900)),
        ("turns", 22.0, |stream| 10 + (0..3).map(|_| run_of(stream, 800)).sum::<i64>()),
    ];

    #[test]
    fn single_games_give_the_agresti_coull_interval() {
        let mut rate = Rate::default();
        for game in 0..100 {
            rate.record(if game < 30 { WIN } else { 0 }, 1);
        }
        let [low, high] = rate.figure().interval.unwrap();
        assert!((low - 0.2186).abs() < 1e-4 && (high - 0.3961).abs() < 1e-4, "{low} {high}");
    }

    #[test]
    fn a_rate_is_covered_however_the_games_of_a_round_are_tied() {
        let mut stream = stream(1);
        // Out of 100 rounds, how many give no wins, and how many give one; the rest give two.
        for (none, one) in [(60, 0), (30, 60), (40, 40), (90, 5)] {
            for rounds in [24, 200] {
                assert_covers(&format!("a rate: {none} and {one} in 100, {rounds} rounds"), || {
                    let mut rate = Rate::default();
                    for draw in (0..rounds).map(|_| stream.below(100)) {
                        rate.record(WIN * (u64::from(draw >= none) + u64::from(draw >= none + one)), 2);
                    }
                    rate.figure().allows((one + 2 * (100 - none - one)) as f64 / 200.0)
                });
            }
        }
    }

    #[test]
    fn a_count_is_covered_however_rare_or_skewed() {
        let mut stream = stream(2);
        for (name, truth, draw) in COUNTS {
            for games in [24, 100, 400] {
                assert_covers(&format!("a count: {name}, {games} games"), || {
                    let mut mean = Mean::default();
                    for _ in 0..games {
                        mean.record(draw(&mut stream));
                    }
                    mean.of_count().allows(truth)
                });
            }
        }
    }

    #[test]
    fn a_difference_is_covered_when_most_pairs_play_out_alike() {
        let mut stream = stream(3);
        // A change of rules parts one pair in three. The first of the two then counts half as much again.
        for (name, truth, draw) in &COUNTS[2..] {
            for games in [48, 400] {
                assert_covers(&format!("a difference: {name}, {games} games"), || {
                    let mut mean = Mean::default();
                    for _ in 0..games {
                        let more = i64::from(stream.below(2) == 0) * draw(&mut stream);
                        let parted = draw(&mut stream) + more - draw(&mut stream);
                        mean.record(if stream.below(3) == 0 { parted } else { 0 });
                    }
                    mean.of_differences(1).allows(truth / 6.0)
                });
            }
        }
    }

    #[test]
    fn one_game_claims_no_certainty() {
        let mut mean = Mean::default();
        mean.record(20);
        assert!(mean.of_count().allows(10.0) && mean.of_count().allows(60.0));
        assert!(mean.of_differences(1).allows(0.0));
    }
}
