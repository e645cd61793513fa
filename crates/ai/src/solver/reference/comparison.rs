//! Each real solver against the reference, under one rule set.

use thayam_core::board::Seat;
use thayam_core::engine::{Rules, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::workers::SILENT;

use super::game::{self, Node, Strategy};
use super::strategies;
use crate::judge::Judge;
use crate::solver::index::with_repeats;
use crate::solver::listed::every_state;
use crate::solver::{
    Budget, Index, LayerPlan, LayeredSolver, ListedTable, Precision, Size, TOLERANCE, Table,
};

/// Between plays that a table cannot tell apart, the worse may be picked in turn after turn.
const COST_OF_TIES: f64 = 1e-4;
/// Over billions of turns those costs add up to anything. So play is also tried in a game that is
/// called off after about a million throws. There it may lose so much, since it makes no haste.
const CALLED_OFF: f64 = 1e-6;
const COST_IF_CALLED_OFF: f64 = 1e-3;
/// A game is all but endless if best play ends it, but more often than not only after about 100,000 throws.
const CALLED_OFF_AS_ENDLESS: f64 = 1e-5;

#[derive(Default)]
pub struct Discrepancy {
    /// Between the reference and the method that `solve` picks.
    pub largest_difference: f64,
    pub faults: Vec<String>,
    /// What went wrong in an all but endless game, other than a wrong table from `solve`.
    pub excused: Vec<String>,
    /// The first of several equal plays falls short, so that only a long game is played perfectly.
    pub needs_random_ties: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Method {
    StateByState,
    Listing,
    Layers,
}

impl Method {
    fn picked_for(rules: &Rules) -> Self {
        let size = Size::of(rules).unwrap();
        if size.is_layered(rules) {
            Self::Layers
        } else if size.lists_every_state() {
            Self::StateByState
        } else {
            Self::Listing
        }
    }

    /// There is none if it cannot take these rules.
    fn solve(self, rules: &Rules) -> Option<Result<Table, Problem>> {
        let budget = Budget::unlimited();
        let index = Index::new(rules);
        let as_table = |listed| Table::listed(rules, listed);
        match self {
            Self::StateByState => Some(every_state::solve(rules, index, &budget, SILENT).map(as_table)),
            Self::Listing => rules.assumptions().has_simple_turns.then(|| {
                let precision = Precision::full(rules, &Size::of(rules)?)?;
                ListedTable::solve(rules, index, precision, &budget, SILENT).map(as_table)
            }),
            Self::Layers => rules.assumptions().has_layers.then(|| {
                Ok(Table::layered(rules, LayeredSolver::new(LayerPlan::whole(rules)?, None).solve(SILENT)?))
            }),
        }
    }
}

/// What the reference gives seat 1 in every unfinished position.
struct ReferenceValues<'a> {
    rules: &'a Rules,
    positions: Vec<Position>,
    nodes: Vec<Node>,
    values: Vec<f64>,
}

impl<'a> ReferenceValues<'a> {
    fn of(rules: &'a Rules, most_nodes: usize) -> Option<Self> {
        let positions = positions(rules);
        let nodes = game::write_out(rules, &positions, None, most_nodes)?;
        let values = strategies::solve(&nodes);
        assert!(values.iter().all(|value| value.is_finite()));
        Some(Self { rules, positions, nodes, values })
    }

    fn is_all_but_endless(&self) -> bool {
        strategies::chance_of_a_late_end(&self.nodes, CALLED_OFF_AS_ENDLESS) > 0.5
    }

    /// The largest, and where it is.
    fn difference(&self, table: &Table) -> (f64, String) {
        let mut largest = (0.0, String::new());
        for (position, truth) in self.positions.iter().zip(&self.values) {
            let chance = table.win_chance(position).unwrap();
            let value = if position.mover() == Seat::FIRST { chance - 0.5 } else { 0.5 - chance };
            let difference = (value - truth).abs();
            if difference > largest.0 {
                let position = self.rules.position_text(position);
                largest = (difference, format!("{value} at {position}, and not {truth}"));
            }
        }
        largest
    }

    /// A seat that is ahead must get its chance against any reply, and so must not wait for ever.
    fn shortfall(&self, strategy: Strategy<'_>) -> Option<String> {
        let nodes = game::write_out(self.rules, &self.positions, Some(strategy), usize::MAX).unwrap();
        let got = strategies::solve(&nodes);
        let falls_short = |got: f64, truth: f64, cost: f64| truth > cost && got < truth - cost;
        let mut short: Vec<usize> = (0..self.positions.len()).collect();
        short.retain(|&at| falls_short(got[at], self.values[at], COST_OF_TIES));
        if !short.is_empty() {
            let got = strategies::solve_with_draws(&nodes, CALLED_OFF);
            let truth = strategies::solve_with_draws(&self.nodes, CALLED_OFF);
            short.retain(|&at| falls_short(got[at], truth[at], COST_IF_CALLED_OFF));
        }
        let at = *short.first()?;
        let position = self.rules.position_text(&self.positions[at]);
        Some(format!("perfect play gets {} at {position}, and not {}", got[at], self.values[at]))
    }
}

/// Every unfinished position.
fn positions(rules: &Rules) -> Vec<Position> {
    let index = Index::new(rules);
    let mut positions: Vec<Position> =
        index.placings().flat_map(|placing| with_repeats(rules, placing)).collect();
    positions.retain(|position| rules.validate(position).is_ok() && rules.decided(position) == Ok(None));
    // Elimination starts from the last, and is quickest from the end of the game.
    positions.sort_by_key(|position| position.progress(rules.seats()));
    positions
}

/// There is none if the game has too many nodes for the reference, or if one of its hooks fails.
pub fn compare(rules: &Rules, most_nodes: usize) -> Option<Discrepancy> {
    let truth = ReferenceValues::of(rules, most_nodes)?;
    let picked = Method::picked_for(rules);
    let mut comparison = Discrepancy::default();
    let mut excusable = Vec::new();
    for method in [Method::StateByState, Method::Listing, Method::Layers] {
        let table = match method.solve(rules) {
            None => continue,
            Some(Ok(table)) => table,
            Some(Err(problem)) => {
                excusable.push(format!("{method:?}: {}", problem.cause()));
                continue;
            }
        };
        let (difference, place) = truth.difference(&table);
        if difference > TOLERANCE {
            let list = if method == picked { &mut comparison.faults } else { &mut excusable };
            list.push(format!("{method:?}: {place}"));
        }
        if method != picked {
            continue;
        }
        comparison.largest_difference = difference;
        if !rules.assumptions().may_carry_over {
            let judge = Judge::with_table(rules.clone(), table).unwrap();
            let best = |turn: &Turn| Ok(vec![judge.search(turn, 0)?.0.afterstate]);
            // What a long game picks, for each pair of random numbers that it may draw.
            let any_best = |turn: &Turn| {
                let (plays, _) = judge.search_with_ties(turn, 0)?;
                let draws = (0..plays.count()).flat_map(|index| [[0, index], [1, index]]);
                let pick = |draws: [usize; 2]| {
                    let mut draws = draws.into_iter();
                    plays.pick(|_| draws.next().unwrap()).afterstate
                };
                Ok(draws.map(pick).collect())
            };
            comparison.needs_random_ties = truth.shortfall(&best).is_some();
            if comparison.needs_random_ties {
                excusable.extend(truth.shortfall(&any_best));
            }
        }
    }
    if !excusable.is_empty() && truth.is_all_but_endless() {
        comparison.excused = excusable;
    } else {
        comparison.faults.extend(excusable);
    }
    Some(comparison)
}
