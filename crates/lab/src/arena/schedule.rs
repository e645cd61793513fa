//! Who sits where in each game of a match.
//!
//! A *lineup* is the entrants that meet, in the order in which they sit. A *round* is one lineup
//! and one seed. Its games turn the lineup round the seats, so that each entrant plays the same
//! dice from each seat.

use serde::{Deserialize, Serialize};
use thayam_core::board::{MAX_SEATS, Seat};
use thayam_core::dice::{Seed, Stream};
use thayam_core::referee::EntrantId;

/// Up to so many entrants and groups of them, the groups meet in plain order.
const FEW_ENTRANTS: usize = 16;
const FEW_GROUPS: usize = 120;
/// Where there are too many groups for all to meet, about so many do.
const DRAWN_GROUPS: usize = 4_096;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    /// They meet in this order, again and again.
    lineups: Vec<Lineup>,
    seats: usize,
    games: u64,
    seed: Seed,
    /// The seat that always starts; otherwise the start rotates.
    pub first: Option<Seat>,
    /// How many games of the match came before these.
    pub earlier_games: u64,
    /// The entrants that could remember dice. Each game of theirs has its own.
    pub external_bots: Vec<EntrantId>,
}

/// Every way to pick `size` of the entrants.
fn groups(size: usize, entrants: &[EntrantId]) -> Vec<Vec<EntrantId>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (index, &leader) in entrants.iter().enumerate() {
        for rest in groups(size - 1, &entrants[index + 1..]) {
            all.push([vec![leader], rest].concat());
        }
    }
    all
}

/// Every group in one order, then every group in the next order.
fn in_every_order(groups: &[Vec<EntrantId>], size: usize) -> Vec<Lineup> {
    // Turning a lineup never changes who follows whom, so the orders differ in that.
    let orders: &[&[usize]] = match size {
        1 => &[&[0]],
        2 => &[&[0, 1]],
        3 => &[&[0, 1, 2], &[0, 2, 1]],
        _ => &[&[0, 1, 2, 3], &[0, 2, 3, 1], &[0, 3, 1, 2], &[0, 3, 2, 1], &[0, 1, 3, 2], &[0, 2, 1, 3]],
    };
    let ordered = |group: &[EntrantId], order: &[usize]| {
        Lineup::new(&order.iter().map(|&index| group[index]).collect::<Vec<_>>())
    };
    orders.iter().flat_map(|order| groups.iter().map(|group| ordered(group, order))).collect()
}

fn shuffled(entrants: &[EntrantId], stream: &mut Stream) -> Vec<EntrantId> {
    let mut entrants = entrants.to_vec();
    for last in (1..entrants.len()).rev() {
        entrants.swap(last, stream.below(last + 1));
    }
    entrants
}

/// Every pair, in waves in which each entrant plays once. The first stays put while the others move
/// round, and the two ends of the row meet: `a b c d`, `a d b c` and `a c d b` give ad bc, ac db and ab cd.
fn pairs_in_waves(entrants: Vec<EntrantId>) -> Vec<Lineup> {
    let mut row: Vec<_> = entrants.into_iter().map(Some).collect();
    let mut lineups = Vec::new();
    // Whoever meets the gap sits that wave out.
    row.resize(row.len().next_multiple_of(2), None);
    for _ in 1..row.len() {
        let facing = row.iter().zip(row.iter().rev()).take(row.len() / 2);
        lineups.extend(facing.filter_map(|(&one, &other)| Some(Lineup::new(&[one?, other?]))));
        row[1..].rotate_right(1);
    }
    lineups
}

/// Groups by lot, in waves in which each entrant plays once. A last group that is short takes from the first.
fn drawn_in_waves(entrants: &[EntrantId], size: usize, stream: &mut Stream) -> Vec<Lineup> {
    let mut lineups = Vec::new();
    while lineups.len() < DRAWN_GROUPS {
        let mut row = shuffled(entrants, stream);
        row.extend_from_within(..size - 1);
        lineups.extend(row.chunks_exact(size).map(Lineup::new));
    }
    lineups
}

impl Schedule {
    /// With fewer entrants than seats they take seats in turn. With many, they meet in waves, so that
    /// each has had its share of games however soon the match ends.
    pub fn new(entrants: &[EntrantId], seats: usize, games: u64, seed: Seed) -> Self {
        let size = entrants.len().min(seats);
        let mut stream = seed.branch(u64::MAX).stream();
        let few = (entrants.len() <= FEW_ENTRANTS).then(|| groups(size, entrants));
        let lineups = match few.filter(|groups| groups.len() <= FEW_GROUPS) {
            Some(groups) => in_every_order(&groups, size),
            None if size == 2 => pairs_in_waves(shuffled(entrants, &mut stream)),
            None => drawn_in_waves(entrants, size, &mut stream),
        };
        Self { lineups, seats, games, seed, first: None, earlier_games: 0, external_bots: Vec::new() }
    }

    /// The same order, from after the lineup that met `last`, without the entrants that are out, and with other dice.
    pub fn going_on(mut self, last: Option<Lineup>, still_in: &[EntrantId], seed: Seed) -> Self {
        let place = self.lineups.iter().position(|&lineup| Some(lineup) == last);
        self.lineups.rotate_left(place.map_or(0, |place| place + 1));
        self.lineups
            .retain(|lineup| lineup.entrants().iter().all(|entrant| still_in.binary_search(entrant).is_ok()));
        Self { seed, ..self }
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
        let cycle = round / count;
        let index = round % count;
        let lineup = &self.lineups[index as usize];
        let seed = self.seed.branch(round);
        // Each time that a lineup meets again, the next seat starts.
        let first = self.first.unwrap_or(Seat::at(((cycle + index) % self.seats as u64) as usize));
        let numbers =
            round * self.games_a_round() + 1..self.games.min((round + 1) * self.games_a_round()) + 1;
        let shares_dice = !lineup.entrants().iter().any(|entrant| self.external_bots.contains(entrant));
        let fixture = move |(shift, number): (usize, u64)| {
            let mut turned = lineup.entrants().iter().copied().cycle().skip(shift);
            Fixture {
                number: self.earlier_games + number,
                seed: if shares_dice { seed } else { seed.branch(shift as u64) },
                first,
                seated: std::array::from_fn(|_| turned.next().unwrap_or_default()),
            }
        };
        (lineup, numbers.enumerate().map(fixture))
    }
}
