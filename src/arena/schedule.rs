//! Who sits where in each game of a match.
//!
//! A *lineup* is the entrants that meet, in the order in which they sit. A *round* is one lineup
//! and one seed. Its games turn the lineup round the seats, so that each entrant plays the same
//! dice from each seat.

use crate::board::{MAX_SEATS, Seat};
use crate::dice::Seed;
use crate::referee::EntrantId;

/// One game, as it is set up.
#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    /// Counted from 1.
    pub number: u64,
    pub seed: Seed,
    pub first: Seat,
    pub seated: [EntrantId; MAX_SEATS],
}

/// The entrants that meet in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lineup {
    entrants: [EntrantId; MAX_SEATS],
    size: usize,
}

impl Lineup {
    pub fn new(entrants: &[EntrantId]) -> Self {
        let mut lineup = Self { entrants: Default::default(), size: entrants.len() };
        lineup.entrants[..entrants.len()].copy_from_slice(entrants);
        lineup
    }

    pub fn entrants(&self) -> &[EntrantId] {
        &self.entrants[..self.size]
    }

    pub fn index_of(&self, entrant: EntrantId) -> Option<usize> {
        self.entrants().iter().position(|&other| other == entrant)
    }
}

pub struct Schedule {
    /// Every group of entrants in one order, then every group in the next order.
    lineups: Vec<Lineup>,
    seats: usize,
    games: u64,
    seed: Seed,
    first: Option<Seat>,
}

/// Every way to pick `size` of the entrants numbered `from` or higher.
fn groups(size: usize, from: usize, entrants: usize) -> Vec<Vec<EntrantId>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for leader in from..entrants {
        for rest in groups(size - 1, leader + 1, entrants) {
            all.push([vec![EntrantId(leader)], rest].concat());
        }
    }
    all
}

impl Schedule {
    /// With fewer entrants than seats they take seats in turn; with more, every group meets.
    pub fn new(entrants: usize, seats: usize, games: u64, seed: Seed, first: Option<Seat>) -> Self {
        let size = entrants.min(seats);
        // Turning a lineup never changes who follows whom, so the orders differ in that.
        let orders: &[&[usize]] = match size {
            1 => &[&[0]],
            2 => &[&[0, 1]],
            3 => &[&[0, 1, 2], &[0, 2, 1]],
            _ => &[&[0, 1, 2, 3], &[0, 2, 3, 1], &[0, 3, 1, 2], &[0, 3, 2, 1], &[0, 1, 3, 2], &[0, 2, 1, 3]],
        };
        let (groups, mut lineups) = (groups(size, 0, entrants), Vec::new());
        for order in orders {
            for group in &groups {
                lineups.push(Lineup::new(&order.iter().map(|&index| group[index]).collect::<Vec<_>>()));
            }
        }
        Self { lineups, seats, games, seed, first }
    }

    pub fn games_a_round(&self) -> u64 {
        self.lineups[0].size as u64
    }

    pub fn rounds(&self) -> u64 {
        self.games.div_ceil(self.games_a_round())
    }

    /// The lineup of a round, and its games. The last round may be short.
    pub fn round(&self, round: u64) -> (&Lineup, impl Iterator<Item = Fixture>) {
        let count = self.lineups.len() as u64;
        let (cycle, index) = (round / count, round % count);
        let (lineup, seed) = (&self.lineups[index as usize], self.seed.branch(round));
        // Each time that a lineup meets again, the next seat starts.
        let first = self.first.unwrap_or(Seat::at(((cycle + index) % self.seats as u64) as usize));
        let numbers =
            round * self.games_a_round() + 1..self.games.min((round + 1) * self.games_a_round()) + 1;
        let fixture = move |(shift, number)| {
            let mut turned = lineup.entrants().iter().copied().cycle().skip(shift);
            Fixture {
                number,
                seed,
                first,
                seated: std::array::from_fn(|_| turned.next().unwrap_or_default()),
            }
        };
        (lineup, numbers.enumerate().map(fixture))
    }
}
