//! One thread of a match, which plays round after round.

use thayam_core::board::{Seat, Seats};
use thayam_core::chances::Chances;
use thayam_core::problem::Problem;
use thayam_core::referee::{EntrantId, Flow, Occupant, OnFailure, Player, Referee, RefereeState, Seating};
use thayam_game::record::{Game, Setup};

use super::definition::{Match, Stopwatch};
use super::dispatcher::{Batch, BatchResult};
use super::observer::Observer;
use super::round::{Logged, Round};
use super::schedule::Fixture;

pub struct Worker<'a> {
    contest: &'a Match,
    referee: Referee<'a>,
    /// By entrant.
    occupants: Vec<Occupant>,
    /// By the seat that starts.
    starts: Vec<Flow>,
}

impl<'a> Worker<'a> {
    /// Each entrant's player, for this thread.
    pub fn players(contest: &Match) -> Result<Vec<Option<Box<dyn Player>>>, Problem> {
        let judges = [&contest.first_entrants_judge].into_iter().chain(std::iter::repeat(&contest.judge));
        contest.entrants.iter().zip(judges).map(|(entrant, judge)| entrant.player(judge)).collect()
    }

    pub fn new(contest: &'a Match, players: &'a mut [Option<Box<dyn Player>>]) -> Result<Self, Problem> {
        let rules = contest.judge.rules();
        let starts = rules.seats().map(|first| Flow::new(rules, contest.start_for(first)));
        let starts: Vec<Flow> = starts.collect::<Result<_, _>>()?;
        let occupants =
            contest.entrants.iter().zip(0..).map(|(entrant, index)| entrant.occupant(EntrantId(index)));
        let seating = Seating { seed: contest.seed, occupants: Default::default() };
        let referee = Referee::new(rules, players, OnFailure::Forfeit, seating, RefereeState::new(starts[0]));
        Ok(Self { contest, referee, occupants: occupants.collect(), starts })
    }

    /// Plays a batch, but only as far as its first forfeit: that may be the last one needed, and they can be slow.
    pub fn play<O: Observer>(&mut self, batch: &Batch) -> BatchResult<O> {
        let mut played = BatchResult {
            rounds: Vec::with_capacity(batch.rounds.clone().count()),
            ..BatchResult::default()
        };
        let mut stopwatch = Stopwatch::start(self.contest);
        for number in batch.rounds.clone() {
            let (meeting, mut fixtures) = batch.schedule.round(number);
            let round = played.rounds.push_mut(Round::new(meeting));
            let game = |fixture| self.play_game(&fixture, batch.is_logged, round, &mut played.observer);
            if let Err(problem) = fixtures.try_for_each(game) {
                played.rounds.pop();
                return BatchResult { problem: Some(problem), ..played };
            }
            round.time = stopwatch.lap();
            if round.has_forfeits() {
                break;
            }
        }
        played
    }

    #[inline]
    fn play_game(
        &mut self,
        fixture: &Fixture,
        is_logged: bool,
        round: &mut Round,
        observer: &mut impl Observer,
    ) -> Result<(), Problem> {
        let occupants = fixture.seated.map(|entrant| self.occupants[entrant.0]);
        self.referee.restart(Seating { seed: fixture.seed, occupants }, self.starts[fixture.first.index()]);
        let log = if is_logged || self.contest.is_without_luck {
            Some(self.play_with_log(fixture, round)?)
        } else {
            self.referee.run(observer).map(|_| None)?
        };
        self.referee.tell_of_end();
        let rules = self.contest.judge.rules();
        let last = self.referee.now();
        let points = round.count(rules, fixture, last, self.referee.forfeits());
        let points = round.lineup.index_of(EntrantId(0)).map(|index| points[index]);
        observer.game_over(rules, last, points);
        if let Some(game) = log.filter(|_| is_logged) {
            round.logs.push(Logged { number: fixture.number, game: *game, points, voided: Vec::new() });
        }
        Ok(())
    }

    #[inline(never)]
    fn play_with_log(&mut self, fixture: &Fixture, round: &mut Round) -> Result<Box<Game>, Problem> {
        let contest = self.contest;
        let rules = self.contest.judge.rules();
        let entrants = rules.seats().map(|seat| contest.entrants[fixture.seated[seat.index()].0].clone());
        let mut setup = Setup::new(rules.clone(), entrants.collect(), fixture.seed);
        setup.start = contest.start_for(fixture.first);
        let mut game = Box::new(Game::new(setup)?);
        game.follow(&mut self.referee)?;
        if contest.is_without_luck {
            let mut luck = Chances::default();
            for turn in game.turns() {
                luck.add(contest.judge.luck(turn.before.turn(), turn.thrown().turn(), &mut 0)?, 1.0);
            }
            for (own, &entrant) in round.luck.iter_mut().zip(round.lineup.entrants()) {
                let seats: Seats =
                    rules.seats().filter(|seat| fixture.seated[seat.index()] == entrant).collect();
                // Partners have the one chance between them.
                let is_first_of_team = |&seat: &Seat| seats.without(rules.rivals(seat)).min() == Some(seat);
                *own += seats.filter(is_first_of_team).map(|seat| luck[seat]).sum::<f64>();
            }
        }
        game.with_table = contest.judge.used_table();
        Ok(game)
    }
}
