//! How large a solution would be, worked out before any of it is built.

use std::sync::OnceLock;

use thayam_core::board::{Seat, Step, Steps};
use thayam_core::dice::Fall;
use thayam_core::engine::Rules;
use thayam_core::message;
use thayam_core::problem::Problem;
use thayam_core::rules::Gate;
use thayam_core::text::{grouped, joined};

use super::lattice::{finest_odds, planes};
use super::layered::{MEMORY_LIMIT, bytes_at_most};
use super::listed::WORKSPACE_BYTES;
use super::state_graph::MAX_STATES;

const GIGABYTE: f64 = 1e9;
/// The most memory that solving by listing may take.
const LISTING_LIMIT: f64 = 4.0 * GIGABYTE;
/// How many short hands each state may keep a value for, best first.
const LANES: [usize; 2] = [32, 16];
/// States times hands that are solved with no wait that a person notices.
const INSTANT_WORK: f64 = 1.2e7;
/// Positions that are solved in seconds.
const QUICK_POSITIONS: f64 = 6e5;
/// Those that are solved in layers within minutes.
const MODEST_POSITIONS: f64 = 3.5e7;

/// Where every state of a turn is kept, those that are solved at once, and in seconds.
const INSTANT_STATES: f64 = 2e5;
const QUICK_STATES: f64 = 3e6;

/// Dice are lopsided if one throw has more of the chance than this.
const LOPSIDED: f64 = 0.75;

/// What a size needs to know of the [`finest_odds`].
#[derive(Clone, Copy, Debug)]
struct HandsFollowed {
    count: f64,
    rarest_run: f64,
}

/// Listing the hands takes a while, so it is done once, and only if it is asked for.
#[derive(Clone, Debug, Default)]
struct LazyHands(OnceLock<Result<HandsFollowed, Problem>>);

impl LazyHands {
    fn get(&self, rules: &Rules) -> Result<HandsFollowed, Problem> {
        let list = || {
            let (odds, rarest_run) = finest_odds(rules)?;
            Ok(HandsFollowed { count: odds.hands.len() as f64, rarest_run })
        };
        self.0.get_or_init(list).clone()
    }
}

/// Upper bounds on a solution.
#[derive(Clone, Debug)]
pub struct Size {
    /// Positions that need a value of their own.
    positions: f64,
    /// Those, each with and without another turn earned.
    states: f64,
    moves_per_state: f64,
    /// Where it is solved state by state, the states of a turn that are kept for each of those.
    hands: Option<f64>,
    /// Where it can be solved in layers, the memory that this would take were all its positions in one.
    layer_bytes: Option<f64>,
    has_growing_hands: bool,
    followed: LazyHands,
}

/// The ways to put `pieces` alike on `steps`.
fn placings(steps: usize, pieces: usize) -> f64 {
    (0..pieces).map(|piece| (steps + piece) as f64 / (piece + 1) as f64).product()
}

/// About how many hands are kept for each position, if the game must be solved state by state.
fn hands(rules: &Rules, followed: &LazyHands) -> Option<f64> {
    (!rules.assumptions().has_simple_turns).then(|| states_a_position(rules, followed))
}

fn states_a_position(rules: &Rules, followed: &LazyHands) -> f64 {
    if rules.spec().throw_by_throw {
        // The parts of a fall's hand are hands too.
        let parts = |fall: &Fall| if fall.hand().len() > 1 { 2.0 } else { 1.0 };
        return rules.dice().falls().iter().map(parts).sum::<f64>() + 3.0;
    }
    // Their parts are hands too, and so is what is left of one with an earned roll added.
    let states_a_hand = if rules.assumptions().moves_earn_throws { 4.0 } else { 1.5 };
    followed.get(rules).map_or(1.0, |hands| hands.count * states_a_hand)
}

fn rounded(number: f64) -> String {
    if number < 1e15 { grouped(number as u64) } else { format!("{number:.1e}") }
}

/// The settings for the largest game like this one that can be solved, if there is any.
fn smaller_game(rules: &Rules, size: &Size) -> Option<String> {
    let spec = rules.spec();
    size.followed.get(rules).ok()?;
    let pieces = (1..=spec.pieces).rfind(|&pieces| Size::with(rules, 2, pieces, size.hands).fits())?;
    let settings = [
        (spec.seats != 2).then(|| "players.count=2".into()),
        spec.partners.then(|| "players.partners=false".into()),
        (pieces != spec.pieces).then(|| format!("players.pieces={pieces}")),
    ];
    Some(joined(settings.into_iter().flatten(), " "))
}

impl Size {
    /// The size of rules that can be solved, or why they cannot.
    pub fn of(rules: &Rules) -> Result<Self, Problem> {
        let seats = rules.spec().seats;
        let pieces = rules.spec().pieces;
        let followed = LazyHands::default();
        let hands = hands(rules, &followed);
        let size = Self { followed, ..Self::with(rules, seats, pieces, hands) };
        let positions = rounded(size.positions);
        let cause = if seats != 2 {
            message!(
                "too-many-seats-to-solve",
                "only games for two seats can be solved, and this has {seats} (about {positions} positions)",
                seats,
                positions
            )
        } else if !size.fits() {
            let (needed, limit) = size.needed_and_limit();
            let needed = rounded((needed / GIGABYTE).ceil());
            let limit = limit / GIGABYTE;
            message!(
                "too-large-to-solve",
                "too large to solve: about {positions} positions would need {needed} GB, and the limit is {limit} GB",
                positions,
                needed,
                limit
            )
        } else {
            return Ok(size.finer_if_lopsided(rules));
        };
        let mut problem = Problem::from(cause);
        if seats == 2 && size.hands.is_some() && size.layer_bytes.is_none() {
            problem = problem.note(
                message!("label-note", "note"),
                message!(
                    "every-state-kept",
                    "every state of a turn must be kept, because it can earn a throw or a hook sees the hand"
                ),
            );
        }
        if rules.assumptions().has_layers {
            problem = problem.help(message!("solve-endgame", "solve only its last few pieces"));
        }
        if let Some(settings) = smaller_game(rules, &size) {
            problem = problem.help(message!("solvable-with", "it can be solved with {settings}", settings));
        }
        Err(problem.help(message!(
            "train-instead",
            "hints and `expert` work under any rules, and better with a trained model"
        )))
    }

    /// The size that these rules would have with so many seats and pieces.
    fn with(rules: &Rules, seats: usize, pieces: usize, hands: Option<f64>) -> Self {
        let spec = rules.spec();
        let route = rules.route(Seat::FIRST);
        let steps = rules.home().number() + 1
            - rules.layout().start.number()
            - usize::from(spec.finish_with.is_empty());
        let counts: f64 = rules.counters().map(|(_, counted)| f64::from(counted.most + 1)).product();
        // The steps on which a side has at most one piece. A hook may make any square safe to share.
        let unsafe_steps = if rules.assumptions().safety_varies { Steps::default() } else { route.exposed };
        let unshared = route.unshared.and(unsafe_steps).or(route.never_shared);
        // The ways to place a side on so many steps, of which this is the last.
        let sides_on = |steps: usize, last: Step| -> f64 {
            let lone = unshared.and(Steps::up_to(last)).count();
            let apart = |out: usize| {
                placings((lone + 1).saturating_sub(out), out) * placings(steps - lone, pieces - out)
            };
            let paired = |pairs: usize| placings(steps - 2, pairs) * placings(steps, pieces - 2 * pairs);
            if spec.twins { (0..=pieces / 2).map(paired).sum() } else { (0..=pieces).map(apart).sum() }
        };
        let uncut = match spec.gate {
            Gate::Open => 0.0,
            _ if rules.assumptions().gate_can_shut => sides_on(steps, rules.centre()),
            _ => sides_on(rules.gate().number() + 1, rules.gate()),
        };
        let marks = f64::from(1 << (rules.layout().marks.len() - 1));
        let sides = (sides_on(steps, rules.centre()) + uncut) * counts * marks;
        let movers = if rules.assumptions().seats_play_alike { 1.0 } else { 2.0 };
        let positions = libm::pow(sides, seats as f64) * movers;
        Self {
            positions,
            states: positions * (planes(rules) * rules.assumptions().repeat_counts) as f64,
            hands,
            moves_per_state: (pieces * spec.faces.len()) as f64 * 0.7,
            layer_bytes: rules.assumptions().has_layers.then(|| bytes_at_most(rules, positions)),
            has_growing_hands: rules.assumptions().has_growing_hands,
            followed: LazyHands::default(),
        }
    }

    /// With lopsided dice, a seat can gain by waiting for millions of turns, and too little in each for the
    /// quick methods' numbers to show. So such a game is solved state by state, if that adds no wait that was not there.
    fn finer_if_lopsided(self, rules: &Rules) -> Self {
        let dice = rules.dice();
        if dice.faces().iter().all(|face| dice.chance(face) <= LOPSIDED) {
            return self;
        }
        let hands = Some(states_a_position(rules, &self.followed));
        let finer = Self { hands, layer_bytes: None, ..self.clone() };
        let adds_no_wait = if self.is_small(rules) { finer.is_small(rules) } else { finer.is_quick() };
        if adds_no_wait { finer } else { self }
    }

    /// The rarest run of throws that a solution follows. It fails if the dice make too many hands.
    pub(super) fn rarest_run(&self, rules: &Rules) -> Result<f64, Problem> {
        Ok(self.followed.get(rules)?.rarest_run)
    }

    /// Whether it must be solved state by state, if not in layers.
    pub fn lists_every_state(&self) -> bool {
        self.hands.is_some()
    }

    fn needed_and_limit(&self) -> (f64, f64) {
        self.layer_bytes.map_or((self.bytes(LANES[1]), LISTING_LIMIT), |bytes| (bytes, MEMORY_LIMIT as f64))
    }

    fn fits(&self) -> bool {
        let (needed, limit) = self.needed_and_limit();
        needed <= limit
    }

    /// Whether these rules could have a table that was made by listing.
    pub(super) fn can_be_listed(rules: &Rules) -> bool {
        Self::of(rules).is_ok_and(|size| size.bytes(LANES[1]) <= LISTING_LIMIT)
    }

    /// The memory that listing would take.
    fn bytes(&self, lanes: usize) -> f64 {
        if let Some(hands) = self.hands {
            return self.states * hands * LISTING_LIMIT / MAX_STATES as f64;
        }
        self.states * 4.0 * (lanes as f64 + self.moves_per_state + 4.0)
            + self.positions * 64.0
            + WORKSPACE_BYTES as f64
    }

    pub fn bytes_to_list(&self) -> u64 {
        self.bytes(self.lanes()) as u64
    }

    pub(super) fn lanes(&self) -> usize {
        if self.bytes(LANES[0]) <= LISTING_LIMIT { LANES[0] } else { LANES[1] }
    }

    /// Whether solving is too fast to be worth a file or a word.
    pub fn is_small(&self, rules: &Rules) -> bool {
        if let Some(hands) = self.hands {
            return !self.has_growing_hands && self.states * hands <= INSTANT_STATES;
        }
        let hands = || self.followed.get(rules).map_or(f64::INFINITY, |hands| hands.count);
        !rules.assumptions().odds_vary
            && self.states * 500.0 <= INSTANT_WORK
            && self.states * hands() <= INSTANT_WORK
    }

    /// Whether it is to be solved in layers. A small game is quicker to list.
    pub fn is_layered(&self, rules: &Rules) -> bool {
        self.layer_bytes.is_some() && !self.is_small(rules)
    }

    pub(super) fn is_modest(&self) -> bool {
        !self.has_growing_hands && (self.layer_bytes.is_none() || self.positions <= MODEST_POSITIONS)
    }

    /// Whether solving takes seconds, not minutes.
    pub fn is_quick(&self) -> bool {
        !self.has_growing_hands
            && self.hands.map_or(self.states <= QUICK_POSITIONS, |hands| self.states * hands <= QUICK_STATES)
    }
}
