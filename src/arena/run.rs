//! Runs a match on many threads, with the same result as on one.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use super::playout::{MAX_TURNS, Table, Watcher};
use super::schedule::{Fixture, Schedule};
use super::standings::Standings;
use super::statistics::Rate;
use crate::board::Seat;
use crate::dice::Seed;
use crate::judge::Judge;
use crate::player::{Machine, Player};
use crate::problem::{Blame, Problem};
use crate::record::{Game, Setup};
use crate::workers::on_threads;

/// Batches start at one round, so that a failing script is caught early, and grow to this.
const LARGEST_BATCH: u64 = 1024;

/// Which games to keep for saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// Games that the first entrant lost or forfeited
    Losses,
    /// Games that the first entrant won
    Wins,
    /// Games in which any script failed
    Forfeits,
    /// Games that were drawn or left unfinished
    Undecided,
    /// Every game
    All,
}

pub struct Match<'a> {
    pub judge: &'a Arc<Judge>,
    /// The same, unless the first entrant is to go without the table that the others have.
    pub first_entrants_judge: &'a Arc<Judge>,
    pub entrants: &'a [Player],
    pub games: u64,
    pub seed: Seed,
    pub threads: Option<NonZeroUsize>,
    /// The seat that always starts; otherwise the start rotates.
    pub first: Option<Seat>,
    /// Which games to keep, and how many.
    pub keep: (Keep, usize),
}

type Results<W> = Result<(Standings, W), Problem>;

/// Batches are handed out in order and counted in order, whichever is done first.
struct Ledger<W> {
    next_round: u64,
    counted_rounds: u64,
    waiting: BTreeMap<u64, (u64, Results<W>)>,
    total: Results<W>,
}

impl<W: Watcher> Ledger<W> {
    fn is_closed(&self) -> bool {
        self.total.as_ref().map_or(true, |(standings, _)| standings.struck_out().is_some())
    }

    fn next_batch(&mut self, rounds: u64) -> Option<Range<u64>> {
        let start = self.next_round;
        self.next_round = rounds.min(start + (start / 16).min((rounds - start) / 64).clamp(1, LARGEST_BATCH));
        (start < rounds && !self.is_closed()).then_some(start..self.next_round)
    }

    fn hand_in(&mut self, batch: Range<u64>, result: Results<W>, most_kept: usize) {
        self.waiting.insert(batch.start, (batch.end, result));
        while !self.is_closed()
            && let Some((end, result)) = self.waiting.remove(&self.counted_rounds)
        {
            self.counted_rounds = end;
            match (&mut self.total, result) {
                (Ok((standings, watcher)), Ok((later, later_watcher))) => {
                    standings.merge(later, most_kept);
                    watcher.merge(later_watcher);
                }
                (total, failed) => *total = failed,
            }
        }
    }
}

impl<'a> Match<'a> {
    pub fn new(judge: &'a Arc<Judge>, entrants: &'a [Player], games: u64, seed: Seed) -> Self {
        Self {
            judge,
            first_entrants_judge: judge,
            entrants,
            games,
            seed,
            threads: None,
            first: None,
            keep: (Keep::All, 0),
        }
    }

    fn machines(&self) -> Result<Vec<Machine>, Problem> {
        let judges = [self.first_entrants_judge].into_iter().chain(std::iter::repeat(self.judge));
        self.entrants.iter().zip(judges).map(|(player, judge)| Machine::new(player, judge)).collect()
    }

    /// Plays until done or told to `stop`. `progress` hears how many games are counted.
    pub fn run<W: Watcher>(&self, stop: &AtomicBool, progress: &(dyn Fn(u64) + Sync)) -> Results<W> {
        let rules = &self.judge.rules;
        let schedule =
            Schedule::new(self.entrants.len(), rules.spec().seats, self.games, self.seed, self.first);
        let total = Ok((Standings::new(self.entrants.len()), W::default()));
        let ledger = Mutex::new(Ledger { next_round: 0, counted_rounds: 0, waiting: BTreeMap::new(), total });
        let open = || ledger.lock().unwrap_or_else(PoisonError::into_inner);
        let work = |_: rayon::BroadcastContext<'_>| -> Result<(), Problem> {
            let mut table = Table::new(rules, self.machines()?);
            loop {
                let Some(batch) = open().next_batch(schedule.rounds()).filter(|_| !stop.load(Relaxed)) else {
                    return Ok(());
                };
                let result = self.play_batch(&schedule, batch.clone(), &mut table, stop);
                let mut ledger = open();
                ledger.hand_in(batch, result, self.keep.1);
                ledger.total.iter().for_each(|(standings, _)| progress(standings.games));
            }
        };
        on_threads(self.threads, || rayon::broadcast(work).into_iter().collect::<Result<(), _>>())?;
        ledger.into_inner().unwrap_or_else(PoisonError::into_inner).total
    }

    fn play_batch<W: Watcher>(
        &self,
        schedule: &Schedule,
        rounds: Range<u64>,
        table: &mut Table<'_>,
        stop: &AtomicBool,
    ) -> Results<W> {
        let rules = &self.judge.rules;
        let (mut standings, mut watcher) = (Standings::new(self.entrants.len()), W::default());
        for round in rounds {
            let (entrants, fixtures) = schedule.round(round);
            let (mut points, mut starter_points, mut games) = ([0; 4], 0, 0);
            for fixture in fixtures {
                let played = table.play(&fixture, entrants.len(), &mut watcher)?;
                let scored = standings.count(rules, entrants, &fixture, &played);
                let starter = played
                    .outcome
                    .map_or(1.0 / rules.teams() as f64, |outcome| rules.share(outcome, fixture.first));
                starter_points += (starter * Rate::WIN as f64 + 0.5) as u64;
                points = std::array::from_fn(|place| points[place] + scored[place]);
                games += 1;
                let first_entrant = (entrants[0] == 0).then_some(scored[0]);
                let is_wanted = match self.keep.0 {
                    Keep::Losses => first_entrant == Some(0),
                    Keep::Wins => first_entrant == Some(Rate::WIN),
                    Keep::Forfeits => !played.failures.is_empty(),
                    Keep::Undecided => scored.iter().all(|&points| points < Rate::WIN),
                    Keep::All => true,
                };
                if standings.kept.len() < self.keep.1 && is_wanted {
                    standings.kept.push(fixture);
                }
            }
            entrants
                .iter()
                .zip(points)
                .for_each(|(&entrant, points)| standings.records[entrant].rate.record(points, games));
            standings.starter.record(starter_points, games);
            if stop.load(Relaxed) || standings.struck_out().is_some() {
                break;
            }
        }
        Ok((standings, watcher))
    }

    /// Plays one of the match's games again, with a log. It stops where a script fails.
    pub fn replay(&self, fixture: &Fixture) -> Result<Game, Problem> {
        let (rules, mut machines) = (&self.judge.rules, self.machines()?);
        let players = rules.seats().map(|seat| self.entrants[fixture.seated[seat.index()]].clone()).collect();
        let start = rules.start().with_mover(fixture.first);
        let mut game = Game::new(Setup {
            rules: rules.clone(),
            players,
            start,
            seed: fixture.seed,
            listed: Vec::new(),
        })?;
        let mut idle = 0;
        for _ in 0..MAX_TURNS {
            if game.outcome().is_some() || idle == super::MAX_IDLE_TURNS {
                break;
            }
            game.roll(None)?;
            let (seat, before) = (game.now().mover(), game.now().turn.position);
            match game.let_play(&mut machines[fixture.seated[seat.index()]]) {
                Err(problem) if problem.blame() == Blame::Hook => return Err(problem),
                Err(_) => break,
                Ok(()) => {
                    idle = if game.now().turn.position.with_mover(seat) == before { idle + 1 } else { 0 }
                }
            }
        }
        Ok(game)
    }
}
