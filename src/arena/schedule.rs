//! Who sits where in each game of a match.
//!
//! A *round* is one table of entrants and one seed. Its games turn the entrants
//! round the table, so that each plays the same dice from each seat.

use crate::board::{MAX_SEATS, Seat};
use crate::dice::Seed;

/// An entrant, by its place in the match's list.
pub type Entrant = usize;

/// One game, as it is set up.
#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    /// Counted from 1.
    pub number: u64,
    pub seed: Seed,
    pub first: Seat,
    pub seated: [Entrant; MAX_SEATS],
}

pub struct Schedule {
    /// Each order in which each group of entrants can sit, groups first.
    tables: Vec<Vec<Entrant>>,
    seats: usize,
    games: u64,
    seed: Seed,
    first: Option<Seat>,
}

fn groups(size: usize, from: Entrant, entrants: usize) -> Vec<Vec<Entrant>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let led_by = |leader| {
        groups(size - 1, leader + 1, entrants).into_iter().map(move |rest| [vec![leader], rest].concat())
    };
    (from..entrants).flat_map(led_by).collect()
}

impl Schedule {
    /// With fewer entrants than seats they take seats in turn; with more, every group meets.
    pub fn new(entrants: usize, seats: usize, games: u64, seed: Seed, first: Option<Seat>) -> Self {
        let size = entrants.min(seats);
        // Turning the table never changes who follows whom, so the orders differ in that.
        let orders: &[&[usize]] = match size {
            1 => &[&[0]],
            2 => &[&[0, 1]],
            3 => &[&[0, 1, 2], &[0, 2, 1]],
            _ => &[&[0, 1, 2, 3], &[0, 2, 3, 1], &[0, 3, 1, 2], &[0, 3, 2, 1], &[0, 1, 3, 2], &[0, 2, 1, 3]],
        };
        let groups = groups(size, 0, entrants);
        let tables = orders
            .iter()
            .flat_map(|order| groups.iter().map(|group| order.iter().map(|&place| group[place]).collect()));
        Self { tables: tables.collect(), seats, games, seed, first }
    }

    fn round_size(&self) -> u64 {
        self.tables[0].len() as u64
    }

    pub fn rounds(&self) -> u64 {
        self.games.div_ceil(self.round_size())
    }

    /// The entrants of a round, and its games. The last round may be short.
    pub fn round(&self, round: u64) -> (&[Entrant], impl Iterator<Item = Fixture>) {
        let count = self.tables.len() as u64;
        let (table, seed) = (&self.tables[(round % count) as usize], self.seed.branch(round));
        let first =
            self.first.unwrap_or(Seat::at(((round / count + round % count) % self.seats as u64) as usize));
        let numbers = round * self.round_size() + 1..=self.games.min((round + 1) * self.round_size());
        let fixture = move |(shift, number)| {
            let mut entrants = table.iter().copied().cycle().skip(shift);
            Fixture {
                number,
                seed,
                first,
                seated: std::array::from_fn(|_| entrants.next().unwrap_or_default()),
            }
        };
        (table, numbers.enumerate().map(fixture))
    }
}
