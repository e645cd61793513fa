//! Runs a match on many threads, with the same result as on one.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::ledger::{Ledger, Results};
use super::observer::Observer;
use super::schedule::{Fixture, Lineup, Schedule};
use super::standings::Standings;
use crate::board::{MAX_SEATS, Seat};
use crate::dice::Seed;
use crate::entrant::Entrant;
use crate::judge::Judge;
use crate::problem::{Blame, Problem};
use crate::record::{Game, Machines, Setup};
use crate::referee::{EntrantId, Flow, Occupant, OnFailure, Player, Referee, Seating, Situation};
use crate::statistics::WIN;
use crate::workers::{Progress, SILENT, Stage, on_threads};

pub const MAX_ENTRANTS: usize = 16;

/// Which games to keep for saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// Those that the first entrant lost or forfeited.
    Losses,
    /// Those that it won.
    Wins,
    Forfeits,
    Undecided,
    All,
}

impl Keep {
    /// `points` are the first entrant's, if it played.
    fn wants(self, last: &Situation, points: Option<u64>) -> bool {
        match self {
            Self::Losses => points == Some(0),
            Self::Wins => points == Some(WIN),
            Self::Forfeits => !last.forfeited.is_empty(),
            Self::Undecided => last.is_undecided(),
            Self::All => true,
        }
    }
}

/// Games between machines, as `thayam arena` plays them. `examples/own_player.rs` runs one.
#[derive(Clone, Debug)]
pub struct Match {
    pub(crate) judge: Judge,
    /// The same, unless the first entrant is to go without the table that the others have.
    pub(crate) first_entrants_judge: Judge,
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) games: u64,
    /// How many of those games to leave out at the start. They make whole rounds.
    pub(crate) skipped: u64,
    pub(crate) seed: Seed,
    pub(crate) threads: Option<NonZeroUsize>,
    /// The seat that always starts; otherwise the start rotates.
    pub(crate) first: Option<Seat>,
    /// Which games to keep, and how many.
    pub(crate) keep: (Keep, usize),
}

/// What every game of a match needs, worked out once.
struct Plan {
    schedule: Schedule,
    /// By entrant.
    occupants: Vec<Occupant>,
    /// By the seat that starts.
    starts: Vec<Flow>,
}

impl Plan {
    fn seating(&self, fixture: &Fixture) -> Seating {
        Seating { seed: fixture.seed, occupants: fixture.seated.map(|entrant| self.occupants[entrant.0]) }
    }
}

impl Match {
    /// A match of so many games, under the judge's rules, among 1 to 16 machines.
    pub fn new(judge: &Judge, entrants: &[Entrant], games: u64, seed: Seed) -> Self {
        let mut entrants = entrants.to_vec();
        Entrant::name_apart(&mut entrants);
        Self {
            judge: judge.clone(),
            first_entrants_judge: judge.clone(),
            entrants,
            games,
            skipped: 0,
            seed,
            threads: None,
            first: None,
            keep: (Keep::All, 0),
        }
    }

    /// Plays on these many threads, and not on every core. The result is the same.
    #[must_use]
    pub fn on_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Plays the games. An error is a house rule's, or a script's that does not compile.
    pub fn run(&self) -> Result<Standings, Problem> {
        self.observe(SILENT).map(|(standings, ())| standings)
    }

    /// The same with an observer. If it is interrupted, it gives the results so far.
    pub(crate) fn observe<O: Observer>(&self, progress: Progress<'_>) -> Results<O> {
        let plan = self.plan()?;
        let rounds = self.skipped / plan.schedule.games_a_round()..plan.schedule.rounds();
        let ledger = Mutex::new(Ledger::new(rounds, self.entrants.len(), self.keep.1));
        let open = || ledger.lock().unwrap_or_else(PoisonError::into_inner);
        let work = |_: rayon::BroadcastContext<'_>| -> Result<(), Problem> {
            let mut players = self.players()?;
            let seating = Seating { seed: self.seed, occupants: Default::default() };
            let start = Situation::new(plan.starts[0]);
            let mut referee =
                Referee::new(&self.judge.rules, &mut players, OnFailure::Forfeit, seating, start);
            loop {
                let Some(batch) = open().next_batch() else { return Ok(()) };
                let results = self.play_batch(&plan, batch.clone(), &mut referee);
                if results.as_ref().is_err_and(|problem| problem.blame() == Blame::Interrupt) {
                    return Ok(());
                }
                let mut ledger = open();
                ledger.hand_in(batch, results);
                if let Ok((standings, _)) = &ledger.total {
                    progress(
                        Stage::PlayingGames,
                        (self.skipped + standings.games) as f64 / self.games as f64,
                    );
                }
            }
        };
        on_threads(self.threads, || rayon::broadcast(work).into_iter().collect::<Result<(), _>>())?;
        ledger.into_inner().unwrap_or_else(PoisonError::into_inner).total
    }

    /// Plays one of the match's games again, with a log.
    pub(crate) fn replay(&self, fixture: &Fixture) -> Result<Game, Problem> {
        let rules = &self.judge.rules;
        let entrants = rules.seats().map(|seat| self.entrants[fixture.seated[seat.index()].0].clone());
        let mut setup = Setup::new(rules.clone(), entrants.collect(), fixture.seed);
        setup.start = setup.start.with_mover(fixture.first);
        let mut game = Game::new(setup)?;
        game.run_before(&mut (), &mut Machines::new(&self.judge), OnFailure::Forfeit)?;
        Ok(game)
    }

    fn plan(&self) -> Result<Plan, Problem> {
        let rules = &self.judge.rules;
        if !(1..=MAX_ENTRANTS).contains(&self.entrants.len())
            || !self.entrants.iter().all(Entrant::is_machine)
        {
            return Err(Problem::new(format!("a match takes up to {MAX_ENTRANTS} machines, and no person")));
        }
        let starts = rules.seats().map(|first| Flow::new(rules, rules.start().with_mover(first)));
        let occupants =
            self.entrants.iter().enumerate().map(|(index, entrant)| entrant.occupant(EntrantId(index)));
        Ok(Plan {
            schedule: Schedule::new(
                self.entrants.len(),
                rules.spec().seats,
                self.games,
                self.seed,
                self.first,
            ),
            occupants: occupants.collect(),
            starts: starts.collect::<Result<_, _>>()?,
        })
    }

    fn players(&self) -> Result<Vec<Option<Box<dyn Player>>>, Problem> {
        let judges = [&self.first_entrants_judge].into_iter().chain(std::iter::repeat(&self.judge));
        self.entrants.iter().zip(judges).map(|(entrant, judge)| entrant.player(judge)).collect()
    }

    fn play_batch<O: Observer>(
        &self,
        plan: &Plan,
        rounds: Range<u64>,
        referee: &mut Referee<'_>,
    ) -> Results<O> {
        let (mut standings, mut observer) = (Standings::new(self.entrants.len()), O::default());
        for round in rounds {
            let (lineup, fixtures) = plan.schedule.round(round);
            let (mut points, mut starter_points, mut games) = ([0; MAX_SEATS], 0, 0);
            for fixture in fixtures {
                referee.restart(plan.seating(&fixture), plan.starts[fixture.first.index()]);
                referee.run(&mut observer)?;
                let scored = self.count(lineup, &fixture, referee, &mut standings, &mut observer);
                points = std::array::from_fn(|index| points[index] + scored[index]);
                starter_points += referee.now().points(&self.judge.rules, fixture.first);
                games += 1;
            }
            standings.count_round(lineup, points, starter_points, games);
            if standings.struck_out().is_some() {
                break;
            }
        }
        Ok((standings, observer))
    }

    /// Counts the game that the referee has just ended.
    #[inline]
    fn count(
        &self,
        lineup: &Lineup,
        fixture: &Fixture,
        referee: &Referee<'_>,
        standings: &mut Standings,
        observer: &mut impl Observer,
    ) -> [u64; MAX_SEATS] {
        let (rules, last, (keep, most_kept)) = (&self.judge.rules, referee.now(), self.keep);
        let points = standings.count_game(rules, lineup, fixture, last, referee.forfeits());
        let first_entrants = lineup.index_of(EntrantId(0)).map(|index| points[index]);
        observer.game_over(rules, last, first_entrants);
        if standings.kept.len() < most_kept && keep.wants(last, first_entrants) {
            standings.kept.push(*fixture);
        }
        points
    }
}
