//! Who sits where, and all that the referee knows of a game besides its flow.

use serde::{Deserialize, Serialize};

use super::flow::Flow;
use crate::board::{MAX_SEATS, Seat, Seats};
use crate::dice::Seed;
use crate::engine::{Draw, Outcome, Rules, Verdict};
use crate::statistics::WIN;

/// Machines are stopped after this many turns with no person's among them.
pub const MAX_TURNS: u32 = 20_000;
/// They are also stopped after this many in a row with no move.
pub const MAX_IDLE_TURNS: u32 = 1_000;

/// An entrant, by its index in a list of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EntrantId(pub usize);

/// Who fills a seat. One entrant may fill several.
#[derive(Clone, Copy, Debug, Default)]
pub struct Occupant {
    pub entrant: EntrantId,
    /// Sets its random numbers apart from the dice, and from those of other entrants.
    pub salt: u64,
    pub is_person: bool,
    pub is_random: bool,
}

/// What stays the same throughout a game.
#[derive(Clone, Copy, Debug)]
pub struct Seating {
    pub seed: Seed,
    pub occupants: [Occupant; MAX_SEATS],
}

impl Seating {
    #[inline]
    pub fn occupant(&self, seat: Seat) -> Occupant {
        self.occupants[seat.index()]
    }

    /// All the seats of the entrant that fills this one.
    #[inline]
    pub fn seats_like(&self, seat: Seat, rules: &Rules) -> Seats {
        rules.seats().filter(|&other| self.occupant(other).entrant == self.occupant(seat).entrant).collect()
    }

    /// The same if it is the first of them, so that each entrant is met once.
    #[inline]
    pub fn seats_led_by(&self, seat: Seat, rules: &Rules) -> Option<Seats> {
        Some(self.seats_like(seat, rules)).filter(|seats| seats.min() == Some(seat))
    }
}

/// A game at one moment, as the referee sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RefereeState {
    pub flow: Flow,
    /// The seats that have given up. While the game goes on they are played at random, unless they have resigned.
    pub forfeited: Seats,
    /// Those of them that people gave up. They take no more turns.
    pub resigned: Seats,
    /// How many of the throws that were listed in advance have been thrown.
    pub(super) listed_used: usize,
    /// The machines' turns since a person's, and how many of the last of them had no move.
    unattended: u32,
    idle: u32,
}

impl RefereeState {
    pub fn new(flow: Flow) -> Self {
        Self {
            flow,
            forfeited: Seats::default(),
            resigned: Seats::default(),
            listed_used: 0,
            unattended: 0,
            idle: 0,
        }
    }

    /// The referee's last word, if the game has come to one.
    #[inline]
    pub fn verdict(&self) -> Option<Verdict> {
        match self.flow.turn().outcome {
            Some(Outcome::Won(winners)) => Some(match winners.without(self.forfeited) {
                winners if winners.is_empty() => Verdict::Drawn(Draw::Forfeit),
                winners => Verdict::Won(winners),
            }),
            Some(Outcome::Drawn(draw)) => Some(Verdict::Drawn(draw)),
            None => self.is_at_a_limit().then_some(Verdict::Unfinished),
        }
    }

    /// Whether nobody has won: the game is drawn, or not over.
    #[inline]
    pub fn is_undecided(&self) -> bool {
        !matches!(self.verdict(), Some(Verdict::Won(_)))
    }

    /// What a seat gets if the game ends here: a win, nothing, or its share of a game that nobody won.
    #[inline]
    pub fn points(&self, rules: &Rules, seat: Seat) -> u64 {
        match self.verdict() {
            Some(Verdict::Won(winners)) => WIN * u64::from(winners.has(seat)),
            _ if !self.contenders(rules).has(seat) => 0,
            _ => WIN / self.contenders(rules).count().min(rules.teams()) as u64,
        }
    }

    /// Passes over what is left of so many throws that were listed in advance.
    pub fn drop_listed_throws(&mut self, count: usize) {
        self.listed_used = count;
    }

    /// The seats that can still win, and have not forfeited.
    pub fn contenders(&self, rules: &Rules) -> Seats {
        rules.contenders(&self.flow.turn().position).without(self.forfeited)
    }

    #[inline]
    fn is_at_a_limit(&self) -> bool {
        self.unattended >= MAX_TURNS || self.idle >= MAX_IDLE_TURNS
    }

    /// A game that was stopped at a limit starts its counts afresh when it goes on.
    #[inline]
    pub(super) fn resume(&mut self) {
        if self.is_at_a_limit() {
            self.unattended = 0;
            self.idle = 0;
        }
    }

    /// Counts the turn that is about to end.
    #[inline]
    pub(super) fn count_turn(&mut self, by_person: bool) {
        self.unattended = if by_person { 0 } else { self.unattended + 1 };
        self.idle = if by_person || self.flow.has_moved() { 0 } else { self.idle + 1 };
    }
}
