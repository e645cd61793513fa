//! What becomes of a game when a person resigns.

use super::state::{RefereeState, Seating};
use crate::board::{Seat, Seats};
use crate::dice::Hand;
use crate::engine::{Draw, Outcome, Rules, Turn};
use crate::position::Piece;

impl RefereeState {
    /// The seats that still have something to give up.
    pub fn seats_that_can_resign(&self, rules: &Rules) -> Seats {
        let turn = self.flow.turn();
        let has_a_way_to_go = |&seat: &Seat| turn.position.side(seat).hindmost() < rules.home();
        let racing = rules.racing(&turn.position).without(self.forfeited);
        racing.filter(|seat| turn.outcome.is_none() && has_a_way_to_go(seat)).collect()
    }

    /// A seat resigns, for its partner too. The others play on only if a person is left among them.
    pub(super) fn resign(&mut self, rules: &Rules, seating: &Seating, seat: Seat) {
        self.resigned = self.resigned.with(rules.team(seat));
        self.forfeited = self.forfeited.with(self.resigned);
        let mut left = self.contenders(rules);
        let has_a_person = left.any(|other| seating.occupant(other).is_person);
        if !has_a_person || !self.has_a_race(rules) {
            return self.award_to_the_rest(rules);
        }
        if seat == self.flow.mover() {
            self.flow.await_throw(Turn::new(self.flow.turn().position, Hand::EMPTY));
        }
        // Another seat's roll is played out on the board that it was thrown for.
        if !self.flow.has_thrown() {
            self.skip_resigned(rules);
        }
    }

    /// Between rolls, passes over the seats that have resigned. Their pieces go back as if cut, so that they block nobody.
    #[cold]
    pub(super) fn skip_resigned(&mut self, rules: &Rules) {
        let mut turn = *self.flow.turn();
        if turn.outcome.is_some() {
            return;
        }
        if !self.has_a_race(rules) {
            return self.award_to_the_rest(rules);
        }
        for seat in self.resigned {
            let side = *turn.position.side(seat);
            for &piece in side.pieces() {
                turn.position.side_mut(seat).replace(piece, Piece::single(rules.layout.start));
            }
        }
        while self.resigned.has(turn.position.mover()) {
            rules.start_next_turn(&mut turn.position, false);
        }
        self.flow = self.flow.with_turn(turn);
    }

    /// Whether two rivals are left that have neither resigned nor finished.
    fn has_a_race(&self, rules: &Rules) -> bool {
        let position = &self.flow.turn().position;
        let is_racing = |seat: Seat| !self.resigned.has(seat) && rules.racing(position).has(seat);
        rules.seats().any(|seat| is_racing(seat) && rules.rivals(seat).any(is_racing))
    }

    fn award_to_the_rest(&mut self, rules: &Rules) {
        let left = self.contenders(rules);
        let outcome = match rules.first_place(&self.flow.turn().position) {
            Some(first) => first,
            None if left.is_empty() => Outcome::Drawn(Draw::Forfeit),
            None => Outcome::Won(left),
        };
        self.flow.decide(outcome);
    }
}
