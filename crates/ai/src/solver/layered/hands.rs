//! A lattice of hands, sorted by how many throws each holds.

use thayam_core::dice::{Fall, THROW_KINDS};
use thayam_core::engine::{Odds, Rules};

use crate::solver::lattice::Lattice;

/// A run of repeats that is less likely than this loses any turn that it has earned.
const RAREST_RUN: f64 = 1e-8;

/// The hands of one size.
#[derive(Clone)]
pub struct Level {
    pub hands: usize,
    /// So many hands, the first, are what is left of larger ones.
    pub kept: usize,
    /// For each value of a throw, the hands that hold it, with what is left of each in the level before.
    pub links: Vec<Vec<(usize, usize)>>,
    /// For each set of odds, the chance of each hand.
    pub chances: Vec<Vec<f64>>,
}

pub struct Hands {
    /// The first is the empty hand.
    pub levels: Vec<Level>,
    /// Where each throw is moved as it falls, each further level is one roll of a run, from the last to the first.
    pub repeats: Option<Repeats>,
}

pub struct Repeats {
    /// For each hand of a level, whether it earns another roll.
    pub earns_roll: Vec<bool>,
    /// Whether a repeat in the last roll is lost. If not, the run goes on as a fresh turn would.
    pub is_limited: bool,
}

/// The most rolls of one run that must be weighed together.
fn longest_run(rules: &Rules) -> usize {
    match rules.spec().repeat_limit {
        // A turn that was earned waits for the end of the run, so a repeat is not like a fresh turn.
        0 if rules.assumptions().moves_earn_turns => {
            let chances =
                std::iter::successors(Some(1.0), |chance| Some(chance * rules.dice().chance_of_again()));
            chances.take_while(|&chance| chance >= RAREST_RUN).count()
        }
        limit => limit.max(1),
    }
}

impl Hands {
    pub fn new(lattice: &Lattice) -> Self {
        let mut sizes = Vec::<usize>::new();
        let mut is_kept = vec![false; lattice.len()];
        for links in &lattice.links {
            sizes.push(links.first().map_or(0, |&(_, rest)| sizes[rest] + 1));
            links.iter().for_each(|&(_, rest)| is_kept[rest] = true);
        }
        let mut order: Vec<usize> = (0..lattice.len()).collect();
        order.sort_by_key(|&hand| (sizes[hand], !is_kept[hand]));
        let mut places = vec![0; lattice.len()];
        let level = |hands: &[usize]| {
            let mut links = vec![Vec::new(); THROW_KINDS];
            for (place, &hand) in hands.iter().enumerate() {
                places[hand] = place;
                lattice.links[hand]
                    .iter()
                    .for_each(|&(throw, rest)| links[throw.index()].push((place, places[rest])));
            }
            let chances = |odds: usize| hands.iter().map(|&hand| lattice.chances[hand][odds]).collect();
            Level {
                hands: hands.len(),
                kept: hands.iter().filter(|&&hand| is_kept[hand]).count(),
                links,
                chances: (0..lattice.chances[0].len()).map(chances).collect(),
            }
        };
        let levels = order.chunk_by(|&one, &other| sizes[one] == sizes[other]).map(level).collect();
        Self { levels, repeats: None }
    }

    /// For rules under which each throw is moved as it falls. The `odds` are those of single throws.
    pub fn singly(rules: &Rules, odds: &[Odds]) -> Self {
        let falls = rules.dice().falls();
        let mut links = vec![Vec::new(); THROW_KINDS];
        for (place, fall) in falls.iter().enumerate() {
            fall.hand().kinds().for_each(|throw| links[throw.index()].push((place, 0)));
        }
        let chances = |odds: &Odds| {
            let chance =
                |fall: &Fall| odds.hands.iter().filter(|own| own.0 == fall.hand()).map(|own| own.1).sum();
            falls.iter().map(chance).collect()
        };
        let empty = Level { hands: 1, kept: 1, links: vec![Vec::new(); THROW_KINDS], chances: Vec::new() };
        let roll = Level { hands: falls.len(), kept: 1, links, chances: odds.iter().map(chances).collect() };
        let earns_roll = falls.iter().map(|fall| fall.again).collect();
        Self {
            levels: [empty].into_iter().chain(std::iter::repeat_n(roll, longest_run(rules))).collect(),
            repeats: Some(Repeats { earns_roll, is_limited: rules.spec().repeat_limit > 0 }),
        }
    }

    pub fn longest(&self) -> usize {
        self.levels.len() - 1
    }

    /// The most hands of one size that must be kept at once.
    pub fn most_kept(&self) -> usize {
        self.levels.iter().map(|level| level.kept).max().unwrap_or(0)
    }

    /// The work of backing them up grows with this.
    pub fn links(&self) -> usize {
        self.levels.iter().flat_map(|level| &level.links).map(Vec::len).sum()
    }
}
