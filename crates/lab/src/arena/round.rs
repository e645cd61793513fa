//! What came of one round.

use std::ops::AddAssign;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use thayam_core::board::MAX_SEATS;
use thayam_core::engine::{Rules, Verdict};
use thayam_core::referee::{EntrantId, Failure, RefereeState};
use thayam_core::statistics::{Mean, WIN};
use thayam_game::record::Game;

use super::conduct::{Forfeit, RoundConduct};
use super::schedule::{Fixture, Lineup, Meeting};

/// Something for each index of a lineup.
pub type PerEntrant<T> = [T; MAX_SEATS];

/// A game of a match, with its log.
pub struct Logged {
    /// Counted from 1.
    pub number: u64,
    pub game: Game,
    /// Those of the match's first entrant, if it played.
    pub points: Option<u64>,
    /// The entrants that are disqualified after it, so that all their games are void.
    pub voided: Vec<EntrantId>,
}

/// What some games of one lineup add up to.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct GameCounts {
    pub games: u64,
    pub draws: u64,
    pub unfinished: u64,
    pub turns: Mean,
    pub wins: PerEntrant<u64>,
    pub places: PerEntrant<[u64; MAX_SEATS]>,
}

impl AddAssign<&Self> for GameCounts {
    #[inline]
    fn add_assign(&mut self, other: &Self) {
        self.games += other.games;
        self.draws += other.draws;
        self.unfinished += other.unfinished;
        self.turns += other.turns;
        let own = self.wins.iter_mut().chain(self.places.as_flattened_mut());
        for (own, other) in own.zip(other.wins.iter().chain(other.places.as_flattened())) {
            *own += other;
        }
    }
}

pub struct Round {
    pub lineup: Lineup,
    pub wave: u64,
    pub counts: GameCounts,
    pub points: PerEntrant<u64>,
    /// Those of the seat that started.
    pub starter_points: u64,
    /// In wins, if it is being measured.
    pub luck: PerEntrant<f64>,
    pub conduct: PerEntrant<RoundConduct>,
    pub logs: Vec<Logged>,
    /// No result depends on it.
    pub time: Duration,
}

impl Round {
    pub fn new(Meeting { lineup, wave }: Meeting) -> Self {
        Self {
            lineup,
            wave,
            counts: GameCounts::default(),
            points: PerEntrant::default(),
            starter_points: 0,
            luck: PerEntrant::default(),
            conduct: PerEntrant::default(),
            logs: Vec::new(),
            time: Duration::ZERO,
        }
    }

    pub fn has_forfeits(&self) -> bool {
        self.conduct.iter().any(|round_conduct| round_conduct.forfeits > 0)
    }

    /// Counts a game that has come to its verdict, and gives its points.
    #[inline]
    pub fn count(
        &mut self,
        rules: &Rules,
        fixture: &Fixture,
        last: &RefereeState,
        forfeits: &[Failure],
    ) -> PerEntrant<u64> {
        let verdict = last.verdict().unwrap_or(Verdict::Unfinished);
        let counts = &mut self.counts;
        let left = self.lineup.entrants().len() - forfeits.len();
        let is_in = |entrant| last.contenders(rules).any(|seat| fixture.seated[seat.index()] == entrant);
        let mut points = [0; MAX_SEATS];
        for (index, &entrant) in self.lineup.entrants().iter().enumerate() {
            let is_own =
                |failure: &&Failure| fixture.seated[failure.turn.position.mover().index()] == entrant;
            if let Some(failure) = forfeits.iter().find(is_own) {
                self.conduct[index].fail(Forfeit { failure: failure.clone(), game: fixture.number });
                continue;
            }
            if let Verdict::Won(mut winners) = verdict {
                let has_won = winners.any(|seat| fixture.seated[seat.index()] == entrant);
                counts.wins[index] += u64::from(has_won);
                points[index] = WIN * u64::from(has_won);
            } else if is_in(entrant) {
                let sharing = self.lineup.entrants().iter().filter(|&&other| is_in(other)).count();
                points[index] = WIN / sharing.min(rules.teams()) as u64;
            }
            self.points[index] += points[index];
            // A game that all the others forfeit proves nothing about this one.
            if forfeits.is_empty() || left > 1 {
                self.conduct[index].finish();
            }
        }
        if rules.layout().plays_on {
            for (place, seat) in rules.places(&last.flow.turn().position).into_iter().enumerate() {
                let index = self.lineup.index_of(fixture.seated[seat.index()]).unwrap_or_default();
                counts.places[index][place] += u64::from(!last.forfeited.has(seat));
            }
        }
        self.starter_points += last.points(rules, fixture.first);
        counts.games += 1;
        counts.turns.record(last.flow.turns_played().into());
        counts.draws += u64::from(matches!(verdict, Verdict::Drawn(_)));
        counts.unfinished += u64::from(verdict == Verdict::Unfinished);
        points
    }
}
