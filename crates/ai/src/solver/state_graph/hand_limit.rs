//! How many of each throw a turn could ever play. Leaving the others out of a hand changes nothing, and makes the hands finite.

use rustc_hash::FxHashMap;
use thayam_core::board::{Seat, Step};
use thayam_core::dice::{Hand, Throw};
use thayam_core::engine::{Rules, Turn};
use thayam_core::position::Piece;

/// More than a hand can hold.
const UNLIMITED: usize = 1 << 16;

/// For a seat, whether its gate is shut, and a throw: the most times that a piece on each step could play it.
/// There is none where a hook can move a piece or see the hand.
pub struct HandLimit(Option<FxHashMap<(Seat, bool, Throw), Vec<usize>>>);

impl HandLimit {
    pub fn new(rules: &Rules) -> Self {
        if !rules.assumptions().has_hand_limit {
            return Self(None);
        }
        let mut limits = FxHashMap::default();
        for seat in rules.seats() {
            for throw in rules.dice().throws() {
                // A cut may open a shut gate in mid-turn, but nothing shuts an open one.
                limits.insert((seat, false, throw), most_plays(rules, seat, &[false], throw));
                limits.insert((seat, true, throw), most_plays(rules, seat, &[false, true], throw));
            }
        }
        Self(Some(limits))
    }

    pub fn trim(&self, rules: &Rules, turn: &Turn) -> Hand {
        let mut hand = turn.hand;
        let Some(limits) = &self.0 else { return hand };
        let seat = turn.position.mover();
        let side = turn.position.side(seat);
        for throw in turn.hand.kinds() {
            let Some(by_step) = limits.get(&(seat, rules.is_shut(side), throw)) else { continue };
            let most: usize = side.steps().map(|step| by_step[step.number()]).sum();
            while hand.count(throw) > most {
                hand.remove(throw);
            }
        }
        hand
    }
}

fn most_plays(rules: &Rules, seat: Seat, gates: &[bool], counted: Throw) -> Vec<usize> {
    let throws =
        if rules.assumptions().hooks_change_throws { rules.possible_throws() } else { rules.dice().throws() };
    let mut most = vec![0; rules.home().number() + 1];
    for from in (0..rules.home().0).rev().map(Step) {
        for ways in gates.iter().map(|&is_shut| rules.landings(seat, is_shut)) {
            for piece in Piece::both(from).into_iter().filter(|piece| rules.spec().twins || !piece.is_twin())
            {
                for throw in ways.usable(piece).and(throws) {
                    let to = rules.resting(ways.lands(piece, throw));
                    let plays =
                        if to > from { most[to.number()] + usize::from(throw == counted) } else { UNLIMITED };
                    most[from.number()] = most[from.number()].max(plays);
                }
            }
        }
    }
    most
}
