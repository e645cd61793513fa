//! Many games that take one decision each in a step. Each has its own dice, so threads change no result.

use std::num::NonZeroUsize;
use std::sync::Arc;

use rayon::ThreadPool;
use rayon::prelude::*;
use thayam_core::dice::{Hand, Seed, Stream};
use thayam_core::interrupt;
use thayam_core::problem::Problem;
use thayam_core::workers::thread_pool;

use crate::actions::Action;
use crate::environment::{Environment, StepError};
use crate::state::{Node, State};

/// Fewer games than this are not worth handing to another thread.
const GAMES_A_TASK: usize = 64;
/// After so many games in a row that end with no decision, the rules are taken to have none.
const MOST_EMPTY_GAMES: usize = 100;

#[derive(Debug)]
pub enum VectorError {
    /// The action of this game is not legal. No game has changed.
    Illegal(usize),
    /// The games have not begun, or a failure has left them half stepped.
    NeedsReset,
    NoDecisions,
    Failed(Problem),
}

impl From<Problem> for VectorError {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

/// Where a step writes, with a row for each game. All but the observations must be zero or false beforehand.
pub struct Outputs<'a> {
    pub observations: &'a mut [f32],
    pub action_masks: &'a mut [bool],
    /// The index of the seat that decides next.
    pub players: &'a mut [i64],
    /// For each seat, its return from a game that has just ended.
    pub rewards: &'a mut [f32],
    pub terminated: &'a mut [bool],
    pub truncated: &'a mut [bool],
}

impl<'a> Outputs<'a> {
    /// Takes off the rows of the first games.
    fn take_rows(&mut self, games: usize) -> Self {
        fn take<'a, T>(rows: &mut &'a mut [T], games: usize, of: usize) -> &'a mut [T] {
            let length = rows.len() / of * games;
            rows.split_off_mut(..length).unwrap_or_default()
        }
        let all = self.players.len();
        Self {
            observations: take(&mut self.observations, games, all),
            action_masks: take(&mut self.action_masks, games, all),
            players: take(&mut self.players, games, all),
            rewards: take(&mut self.rewards, games, all),
            terminated: take(&mut self.terminated, games, all),
            truncated: take(&mut self.truncated, games, all),
        }
    }
}

struct RunningGame {
    state: State,
    dice: Stream,
}

struct Pool {
    threads: ThreadPool,
    /// The process that has them.
    process: u32,
}

impl Pool {
    /// A forked process has none of its parent's threads, so it starts its own.
    fn of_this_process(&mut self) -> Result<&ThreadPool, Problem> {
        if self.process != std::process::id() {
            let own = thread_pool(NonZeroUsize::new(self.threads.current_num_threads()))?;
            // Dropping the pool would take locks that its threads may have held.
            std::mem::forget(std::mem::replace(&mut self.threads, own));
            self.process = std::process::id();
        }
        Ok(&self.threads)
    }
}

pub struct VectorEnv {
    environment: Arc<Environment>,
    start: State,
    games: Vec<RunningGame>,
    /// With one thread there is none, and the caller's does the work.
    pool: Option<Pool>,
    /// For random actions, which take nothing from the games' dice.
    picks: Stream,
    needs_reset: bool,
}

impl VectorEnv {
    pub fn new(
        environment: Arc<Environment>,
        games: usize,
        seed: Seed,
        threads: Option<NonZeroUsize>,
    ) -> Result<Self, Problem> {
        let start = environment.state(environment.rules.start(), Hand::EMPTY)?;
        let is_alone = threads == Some(NonZeroUsize::MIN) || games <= GAMES_A_TASK;
        let pool = if is_alone {
            None
        } else {
            Some(Pool { threads: thread_pool(threads)?, process: std::process::id() })
        };
        let games =
            (0..games).map(|_| RunningGame { state: start.clone(), dice: Stream::default() }).collect();
        let mut vector =
            Self { environment, start, games, pool, picks: Stream::default(), needs_reset: true };
        vector.reseed(seed);
        Ok(vector)
    }

    pub fn reseed(&mut self, seed: Seed) {
        for (game, index) in self.games.iter_mut().zip(0..) {
            game.dice = seed.branch(index).stream();
        }
        self.picks = seed.branch(u64::MAX).stream();
    }

    /// For each game, one of its legal actions at random.
    pub fn random_actions(&mut self) -> Result<Vec<Action>, VectorError> {
        if self.needs_reset {
            return Err(VectorError::NeedsReset);
        }
        let end = self.environment.end_action();
        let pick = |RunningGame { state, .. }: &RunningGame| {
            let index = self.picks.below(state.moves.len() + usize::from(state.may_end));
            state.moves.get(index).map_or(end, |&(action, _)| action)
        };
        Ok(self.games.iter().map(pick).collect())
    }

    pub fn states(&self) -> impl ExactSizeIterator<Item = &State> {
        self.games.iter().map(|game| &game.state)
    }

    /// Begins every game afresh.
    pub fn reset(&mut self, outputs: Outputs<'_>) -> Result<(), VectorError> {
        self.run(None, outputs)
    }

    /// Plays one action in each game. One that ends is replaced by a new game at once.
    pub fn step(&mut self, actions: &[Action], outputs: Outputs<'_>) -> Result<(), VectorError> {
        if self.needs_reset {
            return Err(VectorError::NeedsReset);
        }
        let is_illegal = |(state, action): (&State, &Action)| {
            !self.environment.choices(state).any(|legal| legal == *action)
        };
        if let Some(game) = self.states().zip(actions).position(is_illegal) {
            return Err(VectorError::Illegal(game));
        }
        self.run(Some(actions), outputs)
    }

    fn run(&mut self, actions: Option<&[Action]>, mut outputs: Outputs<'_>) -> Result<(), VectorError> {
        self.needs_reset = true;
        let stepper = Stepper { environment: &self.environment, start: &self.start, actions };
        let tasks = self.games.chunks_mut(GAMES_A_TASK).enumerate();
        let tasks: Vec<_> =
            tasks.map(|(task, games)| (task * GAMES_A_TASK, outputs.take_rows(games.len()), games)).collect();
        let interrupt = interrupt::current();
        let run = |(first, outputs, games)| {
            interrupt::set_current(interrupt);
            interrupt::check()?;
            stepper.run(first, games, outputs)
        };
        match self.pool.as_mut().map(Pool::of_this_process).transpose()? {
            // All the results are kept, so that the error which is told is the first, on any number of threads.
            Some(pool) => {
                pool.install(|| tasks.into_par_iter().map(run).collect::<Vec<_>>()).into_iter().collect()
            }
            None => tasks.into_iter().try_for_each(run),
        }?;
        self.needs_reset = false;
        Ok(())
    }
}

struct Stepper<'a> {
    environment: &'a Environment,
    start: &'a State,
    /// Without them, every game begins afresh.
    actions: Option<&'a [Action]>,
}

impl Stepper<'_> {
    /// These games follow so many `earlier` ones.
    fn run(
        &self,
        earlier: usize,
        games: &mut [RunningGame],
        outputs: Outputs<'_>,
    ) -> Result<(), VectorError> {
        let environment = self.environment;
        let seats = environment.rules.spec().seats;
        let observations = outputs.observations.chunks_exact_mut(environment.observation_size());
        let masks = outputs.action_masks.chunks_exact_mut(environment.action_count());
        for (row, ((game, observation), mask)) in games.iter_mut().zip(observations).zip(masks).enumerate() {
            match self.actions {
                Some(actions) => self.play(game, actions[earlier + row], earlier + row)?,
                None => self.begin(game)?,
            }
            if game.state.node() == Node::Terminal {
                for seat in environment.rules.seats() {
                    outputs.rewards[row * seats + seat.index()] =
                        environment.return_of(&game.state, seat) as f32;
                }
                outputs.truncated[row] = game.state.is_unfinished();
                outputs.terminated[row] = !game.state.is_unfinished();
                self.begin(game)?;
            }
            let mover = game.state.turn.position.mover();
            environment.observe(&game.state, mover, observation)?;
            outputs.players[row] = mover.index() as i64;
            for action in environment.choices(&game.state) {
                mask[action.0] = true;
            }
        }
        Ok(())
    }

    #[inline]
    fn play(&self, game: &mut RunningGame, action: Action, index: usize) -> Result<(), VectorError> {
        self.environment.apply_in_place(&mut game.state, action).map_err(|error| match error {
            StepError::Illegal => VectorError::Illegal(index),
            StepError::Failed(problem) => VectorError::Failed(problem),
        })?;
        Ok(self.environment.roll_in_place(&mut game.state, &mut game.dice)?)
    }

    fn begin(&self, game: &mut RunningGame) -> Result<(), VectorError> {
        for _ in 0..MOST_EMPTY_GAMES {
            game.state = self.start.clone();
            self.environment.roll_in_place(&mut game.state, &mut game.dice)?;
            if game.state.node() != Node::Terminal {
                return Ok(());
            }
        }
        Err(VectorError::NoDecisions)
    }
}
