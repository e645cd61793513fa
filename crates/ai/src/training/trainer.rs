//! The cycles of a training run.
//!
//! In each cycle some threads play games with a copy of the network, while one trains the network on
//! what earlier games showed. Neither sees what the other does until the cycle is over, and the
//! length of a run is counted in work, not in time. So a seed gives one model, on any number of threads.
//!
//! The model is a moving average of the network's weights, which has far less of their noise.
//! So a run needs no plan: it can stop after any cycle, and another can go on from there.

use std::collections::VecDeque;
use std::sync::Arc;

use rayon::prelude::*;
use thayam_core::chances::Chances;
use thayam_core::dice::{Seed, Stream};
use thayam_core::engine::Rules;
use thayam_core::position::Position;
use thayam_core::problem::Problem;

use super::adam::{Adam, initial_network, rounded};
use super::backpropagation::{GROUP, Lesson};
use super::drift::DriftSample;
use super::self_play::{SelfPlayGame, play_game};
use super::strata::RollSampler;
use crate::judge::Judge;
use crate::model::inputs::Inputs;
use crate::model::network::{Network, Weights};
use crate::model::shape::Shape;
use crate::model::{Header, Model, NetworkEvaluator};

/// The work of a cycle, and of training on one example.
const CYCLE_WORK: u64 = 500_000;
const EXAMPLE_WORK: u64 = 40;
const FEWEST_GAMES_A_CYCLE: u64 = 4;
/// The learning rate falls with the root of the model's age, which is its work in units of this much.
const WORK_AN_AGE: f64 = 1e8;
/// A model that was adapted from other rules begins at this age, so that it keeps what it knows.
const AGE_OF_AN_ADAPTED_MODEL: f64 = 4.0;
const FIRST_LEARNING_RATE: f64 = 0.002;
/// At first only results teach anything. Later they are mostly noise, so λ falls. It is half way after so many games.
const FIRST_LAMBDA: f64 = 0.85;
const LAST_LAMBDA: f64 = 0.3;
const GAMES_TO_HALVE_LAMBDA: f64 = 2_000.0;
/// The average reaches back over about this share of all the model's work.
const AVERAGED_SHARE: f64 = 0.125;
const BATCH: usize = 256;
/// Older examples come from a worse network, and hold it back.
const EXAMPLES_KEPT: usize = 16_000;
/// Each example is trained on once, and one more is replayed for every so many states, since examples are dear.
const STATES_A_REPEAT: usize = 12;

/// A rule set to learn, and its share of the games.
pub struct Variant {
    pub rules: Rules,
    pub weight: usize,
}

/// What is worked out once for each rule set.
struct Course {
    inputs: Arc<Inputs>,
    sampler: RollSampler,
}

#[derive(Clone, Copy)]
struct Example {
    course: usize,
    position: Position,
    chances: Chances,
}

pub struct Trainer {
    courses: Vec<Course>,
    /// Each course as many times as its weight, to draw from.
    weighted_courses: Vec<usize>,
    seed: Seed,
    /// What the model had learned before this run.
    earlier: Header,
    games: u64,
    work: u64,
    adam: Adam,
    average: Weights<f32>,
    /// The replay buffer: the latest examples, and how many of them are due to be trained on.
    examples: VecDeque<Example>,
    due: usize,
    stream: Stream,
}

impl Course {
    fn judge(&self, network: &Arc<Network>) -> Judge {
        let evaluator = NetworkEvaluator::of_network(self.inputs.clone(), network.clone());
        Judge::with_model(self.inputs.rules().clone(), evaluator)
    }
}

impl Trainer {
    /// The variants may differ from the first only in their seating, and in having fewer pieces.
    /// The `earlier` model may be of other rules.
    pub fn new(variants: &[Variant], earlier: Option<Model>, seed: Seed) -> Result<Self, Problem> {
        let rules = &variants[0].rules;
        let mut stream = seed.stream();
        let Model { header: earlier, network } =
            earlier.map(|model| model.adapted(rules)).unwrap_or_else(|| {
                let shape = Shape::of(rules);
                Model {
                    network: initial_network(&shape, &mut stream),
                    header: Header { shape, ..Header::default() },
                }
            });
        let course = |Variant { rules, .. }: &Variant| {
            Ok(Course {
                inputs: Arc::new(Inputs::new(rules, &earlier.shape)),
                sampler: RollSampler::new(rules)?,
            })
        };
        let adam = Adam::new(&earlier.shape, network);
        Ok(Self {
            courses: variants.iter().map(course).collect::<Result<_, Problem>>()?,
            weighted_courses: (0..variants.len()).flat_map(|at| vec![at; variants[at].weight]).collect(),
            seed,
            earlier,
            games: 0,
            work: 0,
            average: adam.weights.clone(),
            adam,
            examples: VecDeque::new(),
            due: 0,
            stream,
        })
    }

    pub fn rules(&self) -> &Rules {
        self.courses[0].inputs.rules()
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The games of this run.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The work of this run.
    pub fn work(&self) -> u64 {
        self.work
    }

    fn learning_rate(&self) -> f32 {
        let inherited = if self.earlier.was_adapted { AGE_OF_AN_ADAPTED_MODEL } else { 0.0 };
        let age = 1.0 + inherited + (self.earlier.work + self.work) as f64 / WORK_AN_AGE;
        (FIRST_LEARNING_RATE / age.sqrt()) as f32
    }

    /// Plays and learns from some games, and at most so many. An error loses only those games.
    pub fn cycle(&mut self, most_games: u64) -> Result<(), Problem> {
        let network = Arc::new(self.adam.network.clone());
        let usual = (CYCLE_WORK * self.games).checked_div(self.work).unwrap_or(0).max(FEWEST_GAMES_A_CYCLE);
        let first = self.earlier.games + self.games;
        let count = usual.min(most_games) as usize;
        let rate = self.learning_rate();
        let first_lambda = if self.earlier.was_adapted { LAST_LAMBDA } else { FIRST_LAMBDA };
        let lambda =
            LAST_LAMBDA + (first_lambda - LAST_LAMBDA) / (1.0 + first as f64 / GAMES_TO_HALVE_LAMBDA);
        let Self { courses, weighted_courses, seed, adam, examples, due, stream, .. } = self;
        let play_one = |number: usize| {
            let seed = seed.branch(first + number as u64);
            let at = weighted_courses[(seed.0 % weighted_courses.len() as u64) as usize];
            Ok((at, play_game(&courses[at].sampler, &courses[at].judge(&network), seed, lambda)?))
        };
        let ((), played) = rayon::join(
            || train_on_examples(adam, courses, examples, due, stream, rate),
            || (0..count).into_par_iter().with_max_len(1).map(play_one).collect::<Vec<Result<_, Problem>>>(),
        );
        let work_before = self.work;
        for (course, game) in played.into_iter().collect::<Result<Vec<_>, _>>()? {
            self.take_game(course, game);
        }
        self.examples.drain(..self.examples.len().saturating_sub(EXAMPLES_KEPT));
        let share_of_work = (self.work - work_before) as f64 / (self.earlier.work + self.work) as f64;
        self.average.move_toward(&self.adam.weights, (share_of_work / AVERAGED_SHARE).min(1.0) as f32);
        Ok(())
    }

    fn take_game(&mut self, course: usize, SelfPlayGame { targets, states, work }: SelfPlayGame) {
        let due = targets.len() + states as usize / STATES_A_REPEAT;
        self.examples.extend(targets.into_iter().map(|(position, chances)| Example {
            course,
            position,
            chances,
        }));
        self.due += due;
        self.games += 1;
        self.work += work + EXAMPLE_WORK * due as u64;
    }

    /// The model as it stands.
    pub fn model(&self) -> Result<Model, Problem> {
        let network = Arc::new(rounded(self.average.clone()));
        let judge = self.courses[0].judge(&network);
        let work = self.earlier.work + self.work;
        let header = Header {
            name: self.rules().name().into(),
            keys: self.rules().spec().key_values(),
            winner_hooks: Header::winner_hooks(self.rules()),
            rules: self.courses.iter().map(|course| Header::key(course.inputs.rules())).collect(),
            games: self.earlier.games + self.games,
            work,
            drift: DriftSample::new(&self.courses[0].sampler, &judge, work, self.seed)?.drift(&judge)?,
            errors: Default::default(),
            ..self.earlier.clone()
        };
        Ok(Model { header, network: Network::clone(&network) })
    }
}

/// Trains on the examples that are due, in whole batches. They are picked at random.
fn train_on_examples(
    adam: &mut Adam,
    courses: &[Course],
    examples: &VecDeque<Example>,
    due: &mut usize,
    stream: &mut Stream,
    rate: f32,
) {
    while *due >= BATCH && !examples.is_empty() {
        for _ in 0..BATCH / GROUP {
            adam.add(&std::array::from_fn(|_| {
                let Example { course, position, chances } = examples[stream.below(examples.len())];
                Lesson { inputs: &courses[course].inputs, position, chances }
            }));
        }
        adam.step(rate);
        *due -= BATCH;
    }
}
