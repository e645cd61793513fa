//! Who sits where in each game of a match.
//!
//! A *lineup* is the entrants that meet, in the order in which they sit. A *round* is one lineup
//! and one seed. Its games turn the lineup round the seats, so that each entrant plays the same
//! dice from each seat.
//!
//! Rounds come in *waves*, and all those of a wave have the same dice. In a wave every group of
//! entrants meets once. Where the groups are too many for that, each entrant plays once.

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

/// A place in the order of a schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meeting {
    pub lineup: Lineup,
    /// Counted from 0.
    pub wave: u64,
}

pub struct Schedule {
    /// The meetings of some whole waves. They are held in this order, again and again.
    cycle: Vec<Meeting>,
    /// How many meetings come before its first round.
    skipped: u64,
    /// Whether the groups are drawn by lot.
    is_drawn: bool,
    seats: usize,
    /// What the dice of the waves follow from.
    seed: Seed,
    /// The seat that always starts; otherwise the start rotates.
    pub first: Option<Seat>,
    pub games: u64,
    /// How many games of the match came before these.
    pub earlier_games: u64,
    /// The entrants that could remember dice. Each game of theirs has its own.
    pub needing_fresh_dice: Vec<EntrantId>,
    /// What those dice follow from.
    pub fresh_dice_seed: Seed,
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

/// A wave for each order in which a group can sit.
fn in_every_order(groups: &[Vec<EntrantId>], size: usize) -> Vec<Vec<Lineup>> {
    // Turning a lineup never changes who follows whom, so the orders differ in that.
    let orders: &[&[usize]] = match size {
        1 => &[&[0]],
        3 => &[&[0, 1, 2], &[0, 2, 1]],
        _ => &[&[0, 1, 2, 3], &[0, 2, 3, 1], &[0, 3, 1, 2], &[0, 3, 2, 1], &[0, 1, 3, 2], &[0, 2, 1, 3]],
    };
    let ordered = |group: &[EntrantId], order: &[usize]| {
        Lineup::new(&order.iter().map(|&index| group[index]).collect::<Vec<_>>())
    };
    orders.iter().map(|order| groups.iter().map(|group| ordered(group, order)).collect()).collect()
}

fn shuffled(entrants: &[EntrantId], stream: &mut Stream) -> Vec<EntrantId> {
    let mut entrants = entrants.to_vec();
    for last in (1..entrants.len()).rev() {
        entrants.swap(last, stream.below(last + 1));
    }
    entrants
}

/// Every pair, by the circle method, so that no entrant gets ahead in games. The first stays put while the others
/// move round, and the two ends of the row meet: `a b c d`, `a d b c` and `a c d b` give ad bc, ac db and ab cd.
fn round_robin(entrants: Vec<EntrantId>) -> Vec<Lineup> {
    let mut row: Vec<_> = entrants.into_iter().map(Some).collect();
    let mut lineups = Vec::new();
    // Whoever meets the gap sits out.
    row.resize(row.len().next_multiple_of(2), None);
    for _ in 1..row.len() {
        let facing = row.iter().zip(row.iter().rev()).take(row.len() / 2);
        lineups.extend(facing.filter_map(|(&one, &other)| Some(Lineup::new(&[one?, other?]))));
        row[1..].rotate_right(1);
    }
    lineups
}

/// Waves of groups by lot. A last group that is short takes from the first.
fn drawn_waves(entrants: &[EntrantId], size: usize, stream: &mut Stream) -> Vec<Vec<Lineup>> {
    let wave = |_| {
        let mut row = shuffled(entrants, stream);
        row.extend_from_within(..size - 1);
        row.chunks_exact(size).map(Lineup::new).collect()
    };
    (0..DRAWN_GROUPS.div_ceil(entrants.len().div_ceil(size))).map(wave).collect()
}

impl Schedule {
    /// With fewer entrants than seats they take seats in turn.
    pub fn new(entrants: &[EntrantId], seats: usize, games: u64, seed: Seed) -> Self {
        let size = entrants.len().min(seats);
        let mut stream = seed.branch(u64::MAX).stream();
        let few = (entrants.len() <= FEW_ENTRANTS).then(|| groups(size, entrants));
        let few = few.filter(|groups| groups.len() <= FEW_GROUPS);
        let waves = match &few {
            Some(_) if size == 2 => vec![round_robin(entrants.to_vec())],
            Some(groups) => in_every_order(groups, size),
            None if size == 2 => vec![round_robin(shuffled(entrants, &mut stream))],
            None => drawn_waves(entrants, size, &mut stream),
        };
        let meetings = |(lineups, wave): (Vec<Lineup>, u64)| {
            lineups.into_iter().map(move |lineup| Meeting { lineup, wave })
        };
        Self {
            cycle: waves.into_iter().zip(0..).flat_map(meetings).collect(),
            skipped: 0,
            is_drawn: few.is_none() && size > 2,
            seats,
            seed,
            first: None,
            games,
            earlier_games: 0,
            needing_fresh_dice: Vec::new(),
            fresh_dice_seed: seed,
        }
    }

    /// The same order and the same dice, from after the `last` meeting, without the entrants that are out.
    /// There is none if that would not treat the others alike, or would leave too few to fill a lineup.
    pub fn going_on(mut self, last: Option<Meeting>, still_in: &[EntrantId]) -> Option<Self> {
        if self.is_drawn {
            return None;
        }
        let is_in = |meeting: &Meeting| meeting.lineup.entrants().iter().all(|one| still_in.contains(one));
        let mut held = 0;
        let mut cycles = 0;
        if let Some(last) = last {
            let place = self.cycle.iter().position(|meeting| meeting.lineup == last.lineup)?;
            held = self.cycle[..=place].iter().filter(|meeting| is_in(meeting)).count();
            cycles = last.wave / self.waves_a_cycle();
        }
        self.cycle.retain(is_in);
        self.skipped = cycles * self.cycle.len() as u64 + held as u64;
        (!self.cycle.is_empty()).then_some(self)
    }

    fn waves_a_cycle(&self) -> u64 {
        self.cycle[self.cycle.len() - 1].wave + 1
    }

    fn rounds_a_wave(&self) -> u64 {
        self.cycle.len() as u64 / self.waves_a_cycle()
    }

    pub fn games_a_round(&self) -> u64 {
        self.cycle[0].lineup.size as u64
    }

    pub fn games_a_wave(&self) -> u64 {
        self.rounds_a_wave() * self.games_a_round()
    }

    /// In how many rounds of a wave an entrant plays.
    pub fn rounds_that_share_dice(&self) -> usize {
        if self.is_drawn {
            return 1;
        }
        let anyone = self.cycle[0].lineup.entrants[0];
        let first_wave = &self.cycle[..self.rounds_a_wave() as usize];
        first_wave.iter().filter(|meeting| meeting.lineup.index_of(anyone).is_some()).count()
    }

    /// Its games, and as many more as finish the last wave.
    pub fn games_to_end_of_wave(&self) -> u64 {
        let skipped_games = self.skipped * self.games_a_round();
        (skipped_games + self.games).next_multiple_of(self.games_a_wave()) - skipped_games
    }

    /// Whether its games end when some groups have met a set of dice, and others that would meet it have not.
    pub fn ends_in_mid_wave(&self) -> bool {
        self.rounds_that_share_dice() > 1 && self.games_to_end_of_wave() != self.games
    }

    pub fn rounds(&self) -> u64 {
        self.games.div_ceil(self.games_a_round())
    }

    /// The meeting of a round, and its games. The last round may be short.
    pub fn round(&self, round: u64) -> (Meeting, impl Iterator<Item = Fixture>) {
        let count = self.cycle.len() as u64;
        let cycle = (self.skipped + round) / count;
        let Meeting { lineup, wave: wave_of_cycle } = self.cycle[((self.skipped + round) % count) as usize];
        let wave = cycle * self.waves_a_cycle() + wave_of_cycle;
        // Each time that a lineup meets again, the next seat starts.
        let first = self.first.unwrap_or(Seat::at(((cycle + wave_of_cycle) % self.seats as u64) as usize));
        let numbers =
            round * self.games_a_round() + 1..self.games.min((round + 1) * self.games_a_round()) + 1;
        let shares_dice = !lineup.entrants().iter().any(|entrant| self.needing_fresh_dice.contains(entrant));
        let fixture = move |(shift, number): (usize, u64)| {
            let mut turned = lineup.entrants().iter().copied().cycle().skip(shift);
            Fixture {
                number: self.earlier_games + number,
                seed: if shares_dice {
                    self.seed.branch(wave)
                } else {
                    self.fresh_dice_seed.branch(round).branch(shift as u64)
                },
                first,
                seated: std::array::from_fn(|_| turned.next().unwrap_or_default()),
            }
        };
        (Meeting { lineup, wave }, numbers.enumerate().map(fixture))
    }
}
