//! Games that can never end.

use super::{Draw, Outcome, Rules, Turn};
use crate::board::{Seat, Steps};
use crate::dice::{Hand, Throws};
use crate::position::{Piece, Position, Side};
use crate::rules::{StackSpends, Stacks};

/// A throw that only rarer hands hold is taken not to occur.
const RAREST_HAND: f64 = 1e-7;

#[doc(hidden)]
impl Rules {
    /// How a game that is stuck for good ends, if it is stuck. A first place stands.
    #[inline]
    pub fn stalled(&self, position: &Position) -> Option<Outcome> {
        let draw = if self.layout.may_stall { self.look_for_stall(position)? } else { return None };
        Some(self.first_place(position).unwrap_or(Outcome::Drawn(draw)))
    }

    #[inline(never)]
    fn look_for_stall(&self, position: &Position) -> Option<Draw> {
        if !self.seats().any(|seat| !position.is_out(seat) && self.could_move(&position.with_mover(seat))) {
            Some(Draw::Frozen)
        } else {
            self.is_shut_for_good(position).then_some(Draw::NoCutPossible)
        }
    }

    /// A hook that fails proves nothing here; it will be reported when a move needs it.
    fn could_move(&self, position: &Position) -> bool {
        // What such rules make of every hand cannot be foreseen.
        if self.hooked.more_moves || self.hooked.after_turn {
            return true;
        }
        let moves_with_hand = |hand: Hand| {
            let turn = Turn::new(*position, hand);
            let moves = if self.hooked.allow_sees_turn {
                self.candidates(&turn)
            } else {
                self.moves_allowed_by(self.allowing_scripts(), &turn)
            };
            !moves.is_ok_and(|moves| moves.is_empty())
        };
        let moves_with = |throws: Throws| {
            if !self.has_plain_moves {
                return moves_with_hand(throws.collect());
            }
            // The smallest throw nearly always settles it.
            [throws.take(1).collect(), throws].into_iter().any(|throws| {
                let mut found = false;
                self.each_move(position, throws, |_| found = true).is_err() || found
            })
        };
        let in_any_hand = || match self.odds(position, RAREST_HAND) {
            Ok(odds) => odds.throws(),
            Err(_) => self.possible_throws(),
        };
        let moves_a_stack = || {
            let odds = match self.spec().throw_by_throw {
                true => Ok(self.single_throws(position)),
                false => self.odds(position, RAREST_HAND),
            };
            odds.map_or(true, |odds| odds.hands.iter().any(|&(hand, _)| moves_with_hand(hand)))
        };
        let needs_equal_throws =
            self.spec().stacks == Stacks::Compulsory && self.spec().stack_spends == StackSpends::Each;
        moves_with(self.dice().throws())
            || (self.hooked.changes_throws() && moves_with(in_any_hand()))
            || (needs_equal_throws && moves_a_stack())
    }

    /// Whether nobody has cut and nobody could, even with the board to themselves.
    pub(crate) fn is_shut_for_good(&self, position: &Position) -> bool {
        let hooked = self.hooked;
        let scripted = hooked.moves_pieces() || hooked.safe || hooked.winner || self.spec().counts_pieces();
        if scripted
            || !self.seats().all(|seat| self.is_shut(position.side(seat)) || !self.racing(position).has(seat))
        {
            return false;
        }
        // The hindmost pieces settle it at once in nearly every real position.
        let could_cut = |pieces: usize| {
            self.seats().any(|seat| {
                let landings = self.reachable(seat, position.side(seat), pieces, true);
                self.rivals(seat).any(|rival| {
                    let mut stands = self.reachable(rival, position.side(rival), pieces, true);
                    for step in position.steps(rival) {
                        stands.add(step);
                    }
                    stands.any(|step| !landings.and(self.cutting_steps(seat, rival, step)).is_empty())
                })
            })
        };
        !could_cut(1) && !could_cut(usize::MAX)
    }

    /// Every step on which one of a side's hindmost `pieces` could yet land.
    pub(crate) fn reachable(&self, seat: Seat, side: &Side, pieces: usize, shut: bool) -> Steps {
        let mut landed = Steps::default();
        let mut open = Steps::default();
        let mut done = Steps::default();
        let dice = self.dice().throws();
        let landings = self.landings(seat, shut);
        for step in side.steps().take(pieces) {
            open.add(step);
        }
        while let Some(from) = open.next() {
            done.add(from);
            for piece in Piece::both(from).into_iter().take(1 + usize::from(self.spec().twins)) {
                for throw in dice.and(landings.usable(piece)) {
                    landed.add(landings.lands(piece, throw));
                }
            }
            open.0 |= landed.0 & !done.0;
        }
        landed
    }
}
