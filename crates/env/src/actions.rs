//! Gives each move a number. Users' trained networks depend on it, so it must never change.

use thayam_core::dice::{THROW_KINDS, Throw};
use thayam_core::engine::{Move, Rules, Turn};
use thayam_core::rules::Stacks;
use thayam_core::script::MAX_OFFERS;

/// A move or the end of play; at a chance node, a fall of the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Action(pub usize);

/// First comes each piece with each throw, then a join for each piece, then the offered moves, and last the end of play.
pub struct Numbering {
    /// All that a hand can hold, from the lowest.
    pub throws: Vec<Throw>,
    /// The place of each among those, by its index.
    places: [usize; THROW_KINDS],
    first_join: usize,
    first_offer: usize,
    pub end: Action,
}

impl Numbering {
    pub fn new(rules: &Rules) -> Self {
        let spec = rules.spec();
        let throws = Throw::sorted(rules.hand_throws());
        let mut places = [0; THROW_KINDS];
        for (place, throw) in throws.iter().enumerate() {
            places[throw.index()] = place;
        }
        let joins = if spec.twins { spec.pieces } else { 0 };
        // Every piece but one can be the last of a stack that moves.
        let of_stacks = if spec.stacks == Stacks::None { 0 } else { (spec.pieces - 1) * throws.len() };
        let of_hooks = MAX_OFFERS * rules.scripts().iter().filter(|hooks| hooks.hooked().more_moves).count();
        let first_join = spec.pieces * throws.len();
        let first_offer = first_join + joins;
        Self { throws, places, first_join, first_offer, end: Action(first_offer + of_stacks + of_hooks) }
    }

    #[inline]
    pub fn place_of(&self, throw: Throw) -> usize {
        self.places[throw.index()]
    }

    /// The number of a legal move, which follows so many offered ones in the engine's list.
    #[inline]
    pub fn action(&self, turn: &Turn, mv: Move, earlier_offers: usize) -> Action {
        if mv.is_offered() {
            return Action(self.first_offer + earlier_offers);
        }
        let pieces = turn.position.side(turn.position.mover()).pieces();
        let piece = pieces.iter().filter(|&&own| own < mv.piece).count();
        Action(match mv.throw() {
            Some(throw) => piece * self.throws.len() + self.place_of(throw),
            None => self.first_join + piece,
        })
    }
}
