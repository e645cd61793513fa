//! All that solving in layers works out before it starts, and what it will need.

use std::sync::Arc;

use thayam_core::dice::{Hand, Throws};
use thayam_core::engine::{Odds, Rules};
use thayam_core::position::Side;
use thayam_core::problem::Problem;
use thayam_core::text::in_bytes;
use thayam_core::{message, problem};

use super::gain::MergedHand;
use super::hands::Hands;
use super::move_table::MoveTable;
use super::reachable::ReachableSides;
use super::resources::Resources;
use super::side_index::{ClassId, Pairing, SideId, SideIndex};
use super::sides::facing;
use crate::solver::lattice::{Lattice, finest_odds};
use crate::solver::value::Value;

/// The most memory that solving may take.
pub const MEMORY_LIMIT: u64 = 8_000_000_000;

/// The short hands are the fewest that leave out only this much of the chance, but no more than so many.
const LEFT_TO_LONG_HANDS: f64 = 0.02;
const MOST_SHORT_HANDS: usize = 32;
/// Corrections pay only where all the hands are so many times the work of the short ones.
const LEAST_SAVING: usize = 3;

/// What one block may take, unless its layer takes far more.
const BLOCK_BYTES: usize = 520_000_000;
const WIDEST_BLOCK: usize = 768;
const NARROWEST_BLOCK: usize = 32;

/// The bytes that a sweep keeps for each of a layer's own pairs of sides.
fn bytes_a_pair(rules: &Rules, has_long_hands: bool) -> usize {
    size_of::<Value>()
        + size_of::<MergedHand>() * (usize::from(!rules.spec().is_compulsory()) + usize::from(has_long_hands))
}

/// The most memory that a layer of so many pairs could take: its sweeps, half as much for a block, and its packed values.
pub fn bytes_at_most(rules: &Rules, pairs: f64) -> f64 {
    let has_long_hands = rules.assumptions().may_repeat && !rules.spec().throw_by_throw;
    pairs * (1.5 * bytes_a_pair(rules, has_long_hands) as f64 + size_of::<Value>() as f64)
}

pub struct LayerPlan {
    pub(super) rules: Rules,
    pub(super) side_index: Arc<SideIndex>,
    pub(super) move_table: MoveTable,
    /// Each set of odds, and the throws that a mover with those odds needs first.
    odds: Vec<Odds>,
    needed: Vec<Throws>,
    pub(super) short: Hands,
    /// There are none if the short hands are all.
    pub(super) long: Option<Hands>,
    /// By class.
    reachable: Vec<ReachableSides>,
}

fn needed_first(rules: &Rules, side_index: &SideIndex, id: SideId) -> Throws {
    rules.needed_first(
        &facing(side_index.seat(id), side_index.side(id), Side::new(&[]), Throws::NONE).position,
    )
}

/// The hands that most sweeps weigh; and all of them, if those are many more.
fn short_and_long(odds: &[Odds]) -> (Hands, Option<Hands>) {
    let all = Hands::new(&Lattice::new(odds));
    let likely: Vec<Odds> = odds.iter().map(|odds| odds.leaving_out(LEFT_TO_LONG_HANDS)).collect();
    let short = Hands::new(&Lattice::short(&likely, MOST_SHORT_HANDS));
    if all.links() < LEAST_SAVING * short.links() { (all, None) } else { (short, Some(all)) }
}

/// `first` is the fewest pieces out that are too many.
fn too_large(rules: &Rules, asked: usize, first: usize) -> Problem {
    let limit = in_bytes(MEMORY_LIMIT);
    let problem = if asked == rules.spec().pieces {
        problem!(
            "game-needs-too-much-memory",
            "too large to solve: the game would need more than {limit}",
            limit
        )
    } else {
        problem!(
            "endgame-needs-too-much-memory",
            "too large to solve: an endgame of {asked} pieces would need more than {limit}",
            asked,
            limit
        )
    };
    problem.help(message!(
        "largest-endgame",
        "the largest endgame that fits is {pieces}",
        pieces = first.saturating_sub(1)
    ))
}

impl LayerPlan {
    pub fn whole(rules: &Rules) -> Result<Self, Problem> {
        Self::endgame(rules, rules.spec().pieces)
    }

    /// For the layers with at most so many pieces out on each side.
    pub fn endgame(rules: &Rules, most_out: usize) -> Result<Self, Problem> {
        let mut side_index = SideIndex::first(rules)?;
        while side_index.most_out < most_out
            && let Some(larger) = side_index.next(rules)?
        {
            side_index = larger;
        }
        let plan = Self::of(rules, side_index)?;
        let is_too_large = |&&layer: &&Pairing| Resources::of(&plan, [layer]).memory_bytes > MEMORY_LIMIT;
        match plan.side_index.layers.iter().find(is_too_large) {
            Some(layer) => Err(too_large(rules, most_out, plan.side_index.class(layer.0).pieces_out)),
            None if plan.most_out() < most_out => Err(too_large(rules, most_out, plan.most_out() + 1)),
            None => Ok(plan),
        }
    }

    /// For the largest endgame that takes one core no more than about so many seconds, and at least the last piece.
    pub fn endgame_within(rules: &Rules, seconds: f64) -> Result<Self, Problem> {
        let mut plan = Self::endgame(rules, 1)?;
        while let Some(side_index) = plan.side_index.next(rules)? {
            let larger = Self::of(rules, side_index)?;
            let needs = Resources::of(&larger, larger.side_index.layers.iter().copied());
            if needs.seconds > seconds || needs.memory_bytes > MEMORY_LIMIT {
                break;
            }
            plan = larger;
        }
        Ok(plan)
    }

    pub fn most_out(&self) -> usize {
        self.side_index.most_out
    }

    fn of(rules: &Rules, side_index: SideIndex) -> Result<Self, Problem> {
        let is_singly = rules.assumptions().has_simple_repeats;
        let rarest = finest_odds(rules)?.1;
        // The odds of every layer are listed, so that each is solved alike whatever follows it.
        let mut odds = Vec::new();
        let mut needed = Vec::new();
        for position in rules.positions_with_each_odds() {
            if !needed.contains(&rules.needed_first(&position)) {
                needed.push(rules.needed_first(&position));
                odds.push(if is_singly {
                    rules.single_throws(&position)
                } else {
                    rules.odds(&position, rarest)?
                });
            }
        }
        let throws = odds.iter().fold(Throws::NONE, |throws, odds| throws.or(odds.throws()));
        let (short, long) =
            if is_singly { (Hands::singly(rules, &odds), None) } else { short_and_long(&odds) };
        let longest = long.as_ref().unwrap_or(&short).longest();
        let move_table = MoveTable::new(rules, &side_index, throws)?;
        let reachable =
            side_index.classes.iter().map(|class| ReachableSides::new(&move_table, class, longest)).collect();
        Ok(Self {
            rules: rules.clone(),
            side_index: Arc::new(side_index),
            move_table,
            odds,
            needed,
            short,
            long,
            reachable,
        })
    }

    pub(super) fn reachable(&self, class: ClassId) -> &ReachableSides {
        &self.reachable[class.0]
    }

    /// Which set of odds holds when this side throws.
    pub(super) fn odds_of(&self, id: SideId) -> usize {
        // A side that has finished has no move, so any odds will do.
        if self.side_index.class_of(id).is_none() {
            return 0;
        }
        let needed = needed_first(&self.rules, &self.side_index, id);
        self.needed.iter().position(|&known| known == needed).expect("every set of odds is listed")
    }

    pub(super) fn has_long_hands(&self) -> bool {
        self.long.is_some()
    }

    pub(super) fn hands_leaving_out(&self, chance: f64) -> Hands {
        Hands::new(&Lattice::new(&self.odds.iter().map(|odds| odds.leaving_out(chance)).collect::<Vec<_>>()))
    }

    /// Only the likeliest roll after which the turn may end, as if it were sure to come.
    pub(super) fn likeliest_hand(&self) -> Hands {
        let is_repeat = |hand: &Hand| {
            let mut repeats = self.rules.dice().falls().iter().filter(|fall| fall.again);
            self.rules.spec().throw_by_throw && repeats.any(|fall| fall.hand() == *hand)
        };
        let likeliest = |odds: &Odds| {
            let closing = odds.hands.iter().filter(|(hand, _)| !is_repeat(hand));
            Odds { hands: closing.take(1).map(|&(hand, _)| (hand, 1.0)).collect(), tail: 0.0 }
        };
        Hands::new(&Lattice::new(&self.odds.iter().map(likeliest).collect::<Vec<_>>()))
    }

    /// The most columns that a block against these movers should have. Wide ones waste least on the columns for sides that have been cut.
    pub(super) fn widest_block(&self, movers: &ReachableSides, hands: &Hands) -> usize {
        let bytes = BLOCK_BYTES.max(movers.len().pow(2) * self.bytes_a_pair() / 2);
        (bytes / Self::bytes_a_column(movers, hands)).clamp(NARROWEST_BLOCK, WIDEST_BLOCK)
    }

    /// What a block needs for two levels of hands, and for its stops, tallies and results.
    pub(super) fn bytes_a_column(movers: &ReachableSides, hands: &Hands) -> usize {
        movers.len() * size_of::<Value>() * (2 * hands.most_kept() + 12)
    }

    /// Each sheet's movers and waiting sides.
    pub(super) fn sheets(&self, layer: Pairing) -> impl Iterator<Item = (&ReachableSides, &ReachableSides)> {
        layer
            .movers()
            .into_iter()
            .map(move |class| (self.reachable(class), self.reachable(layer.waiter(class))))
    }

    pub(super) fn bytes_a_pair(&self) -> usize {
        bytes_a_pair(&self.rules, self.has_long_hands())
    }
}
