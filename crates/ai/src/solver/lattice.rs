//! Hands, each linked to the hands that playing one of its throws leaves.

use rustc_hash::{FxHashMap, FxHashSet};
use thayam_core::dice::{Hand, THROW_KINDS, Throw, Throws};
use thayam_core::engine::{Odds, Rules};
use thayam_core::problem::Problem;
use thayam_core::{message, problem};

/// The most chance that may lie in runs of throws that are closed early.
const TAIL: f64 = 3e-7;
/// Where every state of a turn is kept, the hands up to this tail serve only to estimate the size.
const COARSE_TAIL: f64 = 2e-5;
const HANDS_FOR_STAND_OFFS: usize = 500;
const RAREST_FOR_STAND_OFFS: f64 = 1e-14;

/// States for each position: two where a move can earn another turn.
pub fn planes(rules: &Rules) -> usize {
    1 + usize::from(
        rules.assumptions().moves_earn_turns
            || (rules.assumptions().moves_earn_throws && rules.assumptions().has_simple_turns),
    )
}

/// The odds at the start with a tail small enough to solve by, and the rarest run that they follow.
pub fn finest_odds(rules: &Rules) -> Result<(Odds, f64), Problem> {
    let is_simple = rules.assumptions().has_simple_turns;
    if rules.spec().throw_by_throw && !is_simple {
        return Ok((rules.odds(&rules.start(), 1.0)?, 1.0));
    }
    let (most, coarsest) = if is_simple { (TAIL, 4e-8) } else { (COARSE_TAIL, 4e-6) };
    let coarsest = if is_simple { rarest_for_stand_offs(rules, coarsest)? } else { coarsest };
    let mut tail = 1.0;
    for rarest in (0..10).map(|finer| coarsest / f64::from(1 << finer)) {
        let odds = rules.odds(&rules.start(), rarest)?;
        if odds.tail <= most {
            return Ok((odds, rarest));
        }
        tail = odds.tail;
    }
    let problem = problem!(
        "too-many-hands-to-solve",
        "too large to solve: these dice make so many hands that a chance of {tail} lies beyond the limit of 20,000",
        tail = format!("{tail:.0e}")
    );
    Err(problem.help(message!("fewer-earning-throws", "let fewer throws earn another")))
}

/// Where moving is optional, both seats may wait for a long hand, and then it decides the game however rare it is.
/// So runs rarer than the `usual` ones are followed while the hands are few. With more pieces each costs more, and stand-offs are rarer.
fn rarest_for_stand_offs(rules: &Rules, usual: f64) -> Result<f64, Problem> {
    let mut rarest = usual;
    if rules.spec().is_compulsory() {
        return Ok(rarest);
    }
    let most_hands = HANDS_FOR_STAND_OFFS / rules.spec().pieces.pow(2);
    while rarest > RAREST_FOR_STAND_OFFS {
        let finer = rules.odds(&rules.under_way(), rarest / 10.0)?;
        if finer.hands.len() > most_hands {
            break;
        }
        rarest /= 10.0;
    }
    Ok(rarest)
}

/// A set of hands that holds every part of each. Parts come before wholes,
/// so the empty hand is first.
pub struct Lattice {
    /// For each hand, each of its throws with the hand that is left.
    pub links: Vec<Vec<(Throw, usize)>>,
    /// For each hand, its chance under each set of odds.
    pub chances: Vec<Vec<f64>>,
}

impl Lattice {
    pub fn new(odds: &[Odds]) -> Self {
        let mut found = FxHashSet::default();
        let mut open: Vec<Hand> = odds.iter().flat_map(|odds| &odds.hands).map(|&(hand, _)| hand).collect();
        while let Some(hand) = open.pop() {
            if found.insert(hand) {
                open.extend(hand.kinds().map(|throw| hand.without(throw)));
            }
        }
        let mut hands: Vec<Hand> = found.into_iter().collect();
        // With the throw that repeats most as the leading key, few hands are needed at once.
        let mut throws: Vec<Throw> =
            hands.iter().fold(Throws::NONE, |all, hand| all.or(hand.kinds())).collect();
        throws
            .sort_by_cached_key(|&throw| std::cmp::Reverse(hands.iter().map(|hand| hand.count(throw)).max()));
        hands.sort_by_cached_key(|hand| throws.iter().map(|&throw| hand.count(throw)).collect::<Vec<_>>());
        let places: FxHashMap<Hand, usize> = hands.iter().copied().zip(0..).collect();
        let links = |hand: &Hand| hand.kinds().map(|throw| (throw, places[&hand.without(throw)])).collect();
        let mut chances = vec![vec![0.0; odds.len()]; hands.len()];
        for (class, odds) in odds.iter().enumerate() {
            odds.hands.iter().for_each(|(hand, chance)| chances[places[hand]][class] = *chance);
        }
        Self { links: hands.iter().map(links).collect(), chances }
    }

    /// The likeliest hands that fit in `lanes`, parts included.
    pub fn short(odds: &[Odds], lanes: usize) -> Self {
        let likeliest = |count: usize| -> Vec<Odds> {
            let bare =
                |odds: &Odds| Odds { hands: odds.hands.iter().take(count).copied().collect(), tail: 0.0 };
            odds.iter().map(bare).collect()
        };
        match (1..=lanes).take_while(|&count| Self::new(&likeliest(count)).len() <= lanes).last() {
            Some(count) => Self::new(&odds.iter().map(|odds| odds.likeliest(count)).collect::<Vec<_>>()),
            None => Self::new(&vec![Odds { hands: vec![(Hand::EMPTY, 1.0)], tail: 1.0 }; odds.len()]),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.links.len()
    }

    /// For each value of a throw, the hands that hold it, with what is left of each.
    pub fn by_throw(&self) -> Vec<Vec<(usize, usize)>> {
        let mut by_throw = vec![Vec::new(); THROW_KINDS];
        for (hand, links) in self.links.iter().enumerate() {
            links.iter().for_each(|&(throw, rest)| by_throw[throw.index()].push((hand, rest)));
        }
        by_throw
    }

    /// For each hand, the hands that are needed no more once it is done.
    pub fn releases(&self) -> Vec<Vec<usize>> {
        let mut last_use: Vec<usize> = (0..self.len()).collect();
        for (hand, links) in self.links.iter().enumerate() {
            links.iter().for_each(|&(_, rest)| last_use[rest] = hand);
        }
        let mut releases = vec![Vec::new(); self.len()];
        last_use.into_iter().enumerate().for_each(|(hand, last)| releases[last].push(hand));
        releases
    }
}
