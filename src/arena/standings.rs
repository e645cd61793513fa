//! The results of a match so far. They take the same room however many games are played.

use super::playout::{Failure, Played};
use super::schedule::{Entrant, Fixture};
use super::statistics::{Mean, Rate};
use crate::engine::{Outcome, Rules};
use crate::problem::Blame;

/// Failures in a row that stop a match. Running into a limit takes long, so it counts for more.
const STRIKES: u32 = 10;
const STRIKES_FOR_A_LIMIT: u32 = 3;

/// A failure, and the game that it happened in.
#[derive(Clone, Debug)]
pub struct Forfeit {
    pub failure: Failure,
    pub fixture: Fixture,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub wins: u64,
    pub forfeits: u64,
    pub rate: Rate,
    pub first_forfeit: Option<Forfeit>,
    /// For its failures since the last game that it finished.
    strikes: u32,
    has_finished_a_game: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Standings {
    pub games: u64,
    pub draws: u64,
    pub unfinished: u64,
    pub turns: Mean,
    /// How the seat that started has done.
    pub starter: Rate,
    pub records: Vec<Record>,
    /// The first games of the kind that was asked for.
    pub kept: Vec<Fixture>,
}

impl Standings {
    pub fn new(entrants: usize) -> Self {
        Self { records: vec![Record::default(); entrants], ..Self::default() }
    }

    /// Counts a game, and gives the points of each entrant at its `table`.
    pub fn count(
        &mut self,
        rules: &Rules,
        table: &[Entrant],
        fixture: &Fixture,
        played: &Played,
    ) -> [u64; 4] {
        let has_failed = |entrant: Entrant| played.failures.iter().any(|failure| failure.entrant == entrant);
        let is_walkover = !played.failures.is_empty() && table.len() - played.failures.len() < 2;
        let has_won = |entrant: Entrant| match played.outcome {
            _ if has_failed(entrant) => false,
            Some(Outcome::Won(mut winners)) => winners.any(|seat| fixture.seated[seat.index()] == entrant),
            _ => is_walkover,
        };
        let is_shared = !table.iter().any(|&entrant| has_won(entrant));
        let sharers = ((table.len() - played.failures.len()).min(rules.teams()) as u64).max(1);
        let mut points = [0; 4];
        for (points, &entrant) in points.iter_mut().zip(table) {
            let record = &mut self.records[entrant];
            record.wins += u64::from(has_won(entrant));
            *points = match played.failures.iter().find(|failure| failure.entrant == entrant) {
                Some(failure) => {
                    record.forfeits += 1;
                    record.strikes +=
                        if failure.problem.blame() == Blame::Limit { STRIKES_FOR_A_LIMIT } else { 1 };
                    record
                        .first_forfeit
                        .get_or_insert_with(|| Forfeit { failure: failure.clone(), fixture: *fixture });
                    continue;
                }
                None if is_shared => Rate::WIN / sharers,
                None => Rate::WIN * u64::from(has_won(entrant)),
            };
            // A game that the other side forfeits proves nothing about this one.
            if !is_walkover {
                (record.strikes, record.has_finished_a_game) = (0, true);
            }
        }
        self.games += 1;
        self.turns.record(played.turns);
        self.draws += u64::from(matches!(played.outcome, Some(Outcome::Drawn(_))));
        self.unfinished += u64::from(is_shared && played.outcome.is_none());
        points
    }

    /// Adds the games that came next.
    pub fn merge(&mut self, later: Self, most_kept: usize) {
        self.games += later.games;
        self.draws += later.draws;
        self.unfinished += later.unfinished;
        self.turns += later.turns;
        self.starter += later.starter;
        self.kept.extend(later.kept.into_iter().take(most_kept - self.kept.len()));
        for (record, later) in self.records.iter_mut().zip(later.records) {
            record.wins += later.wins;
            record.forfeits += later.forfeits;
            record.rate += later.rate;
            record.first_forfeit = record.first_forfeit.take().or(later.first_forfeit);
            record.strikes = later.strikes + if later.has_finished_a_game { 0 } else { record.strikes };
        }
    }

    /// The entrant that has failed game after game, if one has.
    pub fn struck_out(&self) -> Option<Entrant> {
        self.records.iter().position(|record| record.strikes >= STRIKES)
    }

    /// What each entrant would score if all were alike.
    pub fn even_share(&self) -> f64 {
        let total =
            |of: fn(&Rate) -> u64| self.records.iter().map(|record| of(&record.rate)).sum::<u64>() as f64;
        total(|rate| rate.points) / (Rate::WIN as f64 * total(|rate| rate.games)).max(1.0)
    }
}
