//! Averages and their 95% intervals. Sums are whole numbers, so their order does not matter.

use std::ops::AddAssign;

const Z: f64 = 1.96;

/// A figure, with its 95% interval unless it is exact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub interval: Option<[f64; 2]>,
}

impl Estimate {
    pub fn exact(value: f64) -> Self {
        Self { value, interval: None }
    }

    /// Half the width of the interval.
    pub fn margin(self) -> f64 {
        self.interval.map_or(0.0, |[low, high]| (high - low) / 2.0)
    }

    /// Whether chance alone is unlikely to have put these two apart.
    pub fn really_differs(self, other: Self) -> bool {
        (self.value - other.value).abs() > self.margin().hypot(other.margin()).max(1e-5)
    }

    pub fn allows(self, value: f64) -> bool {
        let [low, high] = self.interval.unwrap_or([self.value; 2]);
        (low..=high).contains(&value)
    }
}

/// The mean of a count that is taken once a game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    games: u64,
    sum: u64,
    squares: u128,
}

impl Mean {
    #[inline]
    pub fn record(&mut self, count: u32) {
        *self += Self { games: 1, sum: count.into(), squares: u128::from(count).pow(2) };
    }

    pub fn estimate(&self) -> Estimate {
        let games = self.games.max(1) as f64;
        let value = self.sum as f64 / games;
        let variance = (self.squares as f64 - games * value * value).max(0.0) / (games - 1.0).max(1.0);
        let margin = Z * (variance / games).sqrt();
        Estimate { value, interval: Some([(value - margin).max(0.0), value + margin]) }
    }
}

impl AddAssign for Mean {
    fn add_assign(&mut self, other: Self) {
        *self = Self {
            games: self.games + other.games,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        };
    }
}

/// A share of games won. The games of a round share their dice, so the
/// round, not the game, is the unit of the interval.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rate {
    rounds: u64,
    pub games: u64,
    pub points: u64,
    points_squared: u64,
    points_by_games: u64,
    games_squared: u64,
}

impl Rate {
    /// The points for a win. It divides evenly among two, three or four.
    pub const WIN: u64 = 12;

    #[inline]
    pub fn record(&mut self, points: u64, games: u64) {
        let (points_squared, points_by_games, games_squared) =
            (points * points, points * games, games * games);
        *self += Self { rounds: 1, games, points, points_squared, points_by_games, games_squared };
    }

    /// The Agresti-Coull interval over rounds: about two rounds won and two lost are
    /// added, so that a short or one-sided match does not claim certainty.
    pub fn estimate(&self) -> Estimate {
        if self.games == 0 {
            return Estimate { value: 0.0, interval: Some([0.0, 1.0]) };
        }
        let (win, games) = (Self::WIN as f64, self.games as f64);
        let (value, size) = (self.points as f64 / win / games, games / self.rounds as f64);
        let added = Z * Z / 2.0;
        let all_games = games + 2.0 * added * size;
        let centre = (value * games + added * size) / all_games;
        let squares = self.points_squared as f64 / (win * win)
            - 2.0 * centre * self.points_by_games as f64 / win
            + centre * centre * self.games_squared as f64
            + added * size * size * (centre * centre + (1.0 - centre).powi(2));
        let margin = Z * squares.max(0.0).sqrt() / all_games;
        Estimate {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Seat;
    use crate::dice::{Seed, TurnNumber};

    #[test]
    fn single_games_give_the_agresti_coull_interval() {
        let mut rate = Rate::default();
        (0..100).for_each(|game| rate.record(if game < 30 { Rate::WIN } else { 0 }, 1));
        let [low, high] = rate.estimate().interval.unwrap();
        assert!((low - 0.2186).abs() < 1e-4 && (high - 0.3961).abs() < 1e-4, "{low} {high}");
    }

    #[test]
    fn intervals_cover_the_truth_however_the_games_of_a_round_are_tied() {
        let mut stream = Seed(1).streams().of(Seat::FIRST, TurnNumber(0));
        // Out of 10 rounds, how many give no wins, and how many give one; the rest give two.
        for (none, one) in [(6, 0), (3, 6), (4, 4)] {
            let truth = (one + 2 * (10 - none - one)) as f64 / 20.0;
            let covers = |_: &u32| {
                let mut rate = Rate::default();
                for draw in (0..200).map(|_| stream.below(10)) {
                    rate.record(Rate::WIN * (u64::from(draw >= none) + u64::from(draw >= none + one)), 2);
                }
                rate.estimate().allows(truth)
            };
            let covered = (0..2000).filter(covers).count();
            assert!((1870..=1940).contains(&covered), "{covered} of 2000 for {none}, {one}");
        }
    }
}
