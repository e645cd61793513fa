//! The cycles of a training run.
//!
//! In each cycle some threads play games with a copy of the network, while one trains the network on
//! what earlier games showed. Neither sees what the other does until the cycle is over, and the
//! length of a run is counted in work, not in time. So a seed gives one model, on any number of threads.

use std::collections::VecDeque;
use std::sync::Arc;

use rayon::prelude::*;
use thayam_core::dice::{Hand, Seed, Stream};
use thayam_core::engine::{Rules, Turn};
use thayam_core::problem::Problem;
use thayam_core::statistics::squared;

use super::adam::{Adam, initial_network};
use super::self_play::{Example, SelfPlayGame, play};
use crate::judge::{Judge, openness};
use crate::model::{Activations, Header, Inputs, Model, Network, NetworkEvaluator, Vectors};

/// About two minutes on two cores.
const USUAL_WORK: f64 = 4.5e9;
/// The work of a cycle, and of training on one example.
const CYCLE_WORK: u64 = 1_000_000;
const EXAMPLE_WORK: u64 = 40;
const INITIAL_LEARNING_RATE: f64 = 0.0015;
/// How much earlier work counts against a new run's, in lowering its learning rate.
const WEIGHT_OF_EARLIER_WORK: f64 = 4.0;
/// At the start and at the end of a run. At first only results teach anything; later they are mostly noise.
const LAMBDA: [f64; 2] = [0.85, 0.45];
const BATCH: usize = 256;
/// Older examples come from a worse network, and hold it back.
const EXAMPLES_KEPT: usize = 30_000;
/// Each example is trained on once. Where examples are dear, one more is replayed for every so many states.
const STATES_A_REPEAT: usize = 32;
const FEWEST_GAMES_A_CYCLE: u64 = 8;
/// Drift is measured on so many games, and so many positions of each.
const DRIFT_GAMES: u64 = 48;
const DRIFT_POSITIONS: usize = 10;
/// Hooks may make that slow, so under them it gets only one game for so many that were played.
const GAMES_A_DRIFT_GAME: u64 = 500;

/// A rule set to learn, and its share of the games.
pub struct Variant {
    pub rules: Rules,
    pub weight: usize,
}

/// How long a run is.
#[derive(Clone, Copy)]
pub enum Length {
    Games(u64),
    TimesUsual(f64),
}

pub struct Trainer {
    variants: Vec<(Rules, Arc<Inputs>)>,
    /// Each variant as many times as its weight, to draw from.
    weighted_variants: Vec<usize>,
    seed: Seed,
    length: Length,
    /// What the model had learned before this run.
    earlier: Header,
    games: u64,
    work: u64,
    adam: Adam,
    /// The replay buffer: the latest examples, and how many of them are due to be trained on.
    examples: VecDeque<Example>,
    due: usize,
    stream: Stream,
}

impl Trainer {
    /// The variants must share a board and have either two seats each, or more.
    pub fn new(variants: Vec<Variant>, earlier: Option<Model>, length: Length, seed: Seed) -> Self {
        let weighted_variants =
            variants.iter().enumerate().flat_map(|(at, variant)| vec![at; variant.weight]).collect();
        let variants: Vec<_> = variants
            .into_iter()
            .map(|Variant { rules, .. }| (rules.clone(), Arc::new(Inputs::new(&rules))))
            .collect();
        let mut stream = seed.stream();
        let (earlier, network) = match earlier {
            Some(Model { header, network }) => (header, network),
            None => (Header::default(), initial_network(variants[0].1.count(), &mut stream)),
        };
        Self {
            variants,
            weighted_variants,
            seed,
            length,
            earlier,
            games: 0,
            work: 0,
            adam: Adam::from(network),
            examples: VecDeque::new(),
            due: 0,
            stream,
        }
    }

    /// How much of the run is done, from 0 to 1.
    pub fn done(&self) -> f64 {
        let done = match self.length {
            Length::Games(games) => self.games as f64 / games as f64,
            Length::TimesUsual(times) => self.work as f64 / (times * USUAL_WORK),
        };
        done.min(1.0)
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    /// The learning rate falls to nothing over a run. It starts lower, the more of the model's work is behind it.
    fn rate(&self) -> f32 {
        let planned = self.work as f64 / self.done().max(f64::MIN_POSITIVE);
        let earlier = self.earlier.work as f64;
        let share = planned / (planned + WEIGHT_OF_EARLIER_WORK * earlier).max(1.0);
        (INITIAL_LEARNING_RATE * share * (1.0 - self.done())) as f32
    }

    /// Plays cycles until so much of the run is done. After an error, the trainer is as good as before.
    pub fn run_to(&mut self, done: f64, report: &dyn Fn(f64)) -> Result<(), Problem> {
        while self.done() < done {
            self.cycle()?;
            report(self.done());
        }
        Ok(())
    }

    fn cycle(&mut self) -> Result<(), Problem> {
        let network = Arc::new(self.adam.network.clone());
        let judges: Vec<Judge> = self.variants.iter().map(|variant| judge(variant, &network)).collect();
        let usual = (CYCLE_WORK * self.games).checked_div(self.work).unwrap_or(0).max(FEWEST_GAMES_A_CYCLE);
        let count =
            if let Length::Games(games) = self.length { usual.min(games - self.games) } else { usual };
        let first = self.earlier.games + self.games;
        let rate = self.rate();
        let seed = self.seed;
        let lambda = LAMBDA[0] + self.done() * (LAMBDA[1] - LAMBDA[0]);
        let Self { variants, weighted_variants, adam, examples, due, stream, .. } = self;
        let play_one = |number: u64| {
            let seed = seed.branch(number);
            let variant = weighted_variants[(seed.0 % weighted_variants.len() as u64) as usize];
            play(&judges[variant], variant, seed, lambda)
        };
        let ((), played) = rayon::join(
            || train_on_examples(adam, variants, examples, std::mem::take(due), stream, rate),
            || (first..first + count).into_par_iter().map(play_one).collect::<Vec<_>>(),
        );
        for SelfPlayGame { examples, states, work } in played.into_iter().collect::<Result<Vec<_>, _>>()? {
            let due = examples.len() + states as usize / STATES_A_REPEAT;
            self.due += due;
            self.examples.extend(examples);
            self.games += 1;
            self.work += work + EXAMPLE_WORK * due as u64;
        }
        self.examples.drain(..self.examples.len().saturating_sub(EXAMPLES_KEPT));
        Ok(())
    }

    /// The model as it stands.
    pub fn model(&self) -> Result<Model, Problem> {
        let rules = &self.variants[0].0;
        let network = Arc::new(self.adam.network.clone());
        let has_hooks = rules.assumptions().has_hooks_in_play;
        let games =
            if has_hooks { (self.games / GAMES_A_DRIFT_GAME).clamp(1, DRIFT_GAMES) } else { DRIFT_GAMES };
        let header = Header {
            drift: drift(&judge(&self.variants[0], &network), games, self.seed)?,
            name: self.variants[0].0.name().into(),
            keys: self.variants[0].0.spec().key_values(),
            rules: self.variants.iter().map(|(rules, _)| Header::key(rules)).collect(),
            games: self.earlier.games + self.games,
            work: self.earlier.work + self.work,
            ..Header::default()
        };
        Ok(Model::new(header, self.adam.network.clone()))
    }
}

fn judge((rules, inputs): &(Rules, Arc<Inputs>), network: &Arc<Network>) -> Judge {
    Judge::with_model(
        rules.clone(),
        NetworkEvaluator { inputs: inputs.clone(), network: network.clone(), margin: 0.0, error: None },
    )
}

/// How far a look at the next roll moves the mover's chance, over the positions of games that were not trained on.
fn drift(judge: &Judge, games: u64, seed: Seed) -> Result<f64, Problem> {
    let squares_of_game = |number| -> Result<Vec<f64>, Problem> {
        let examples = play(judge, 0, seed.following().branch(number), 0.0)?.examples;
        let square = |Example { position, .. }: &Example| {
            let seat = position.mover();
            let turn = Turn::new(*position, Hand::EMPTY);
            let static_value = judge.static_eval(position)?[seat];
            let searched_value = judge.search_eval_to_depth(&turn, 1)?[seat];
            Ok(squared((searched_value - static_value) / openness(searched_value)))
        };
        examples.iter().rev().step_by(examples.len().div_ceil(DRIFT_POSITIONS).max(1)).map(square).collect()
    };
    let squares = (0..games).into_par_iter().map(squares_of_game).collect::<Result<Vec<_>, _>>()?.concat();
    Ok((squares.iter().sum::<f64>() / squares.len().max(1) as f64).sqrt())
}

/// Trains on so many examples, picked at random.
fn train_on_examples(
    adam: &mut Adam,
    variants: &[(Rules, Arc<Inputs>)],
    examples: &VecDeque<Example>,
    count: usize,
    stream: &mut Stream,
    rate: f32,
) {
    let mut activations = Activations::default();
    for _ in 0..count.div_ceil(BATCH) {
        let picked: Vec<Example> =
            (0..BATCH).filter_map(|_| examples.get(stream.below(examples.len())).copied()).collect();
        for Example { variant, position, chances } in &picked {
            let inputs = &variants[*variant].1;
            inputs.read(position, &mut activations.inputs);
            let outputs = inputs.outputs(position);
            let shares = outputs.shares(&adam.network.scores(&mut activations, Vectors::Widest));
            let wanted = outputs.shares_for(*chances);
            // The gradient of the cross-entropy. A draw leaves seats that play on a little less than 1 in all.
            let total: f32 = wanted.iter().sum();
            adam.add_gradient(&activations, &std::array::from_fn(|at| total * shares[at] - wanted[at]));
        }
        adam.step(rate);
    }
}
