//! Games that can never end.

use std::sync::OnceLock;

use super::{Draw, Outcome, Rules, Turn};
use crate::board::{Seat, Step, Steps};
use crate::dice::{Hand, MAX_THROW, Throws};
use crate::position::{Piece, Position};
use crate::rules::{StackSpends, Stacks};

/// A throw that only rarer hands hold is taken not to occur.
const RAREST_HAND: f64 = 1e-7;

/// What is the same in every look for a stall, and slow to find.
#[derive(Default)]
pub(super) struct StallCache {
    reachable_while_shut: OnceLock<Vec<Vec<Steps>>>,
    /// For a seat that needs no entry, a later one, or its first.
    in_any_hand: [OnceLock<Throws>; 3],
}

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
        let could_move = |seat| !position.is_out(seat) && self.could_move(&position.with_mover(seat));
        if !self.has_unhindered_move(position) && !self.seats().any(could_move) {
            Some(Draw::Frozen)
        } else {
            self.is_shut_for_good(position).then_some(Draw::NoCutPossible)
        }
    }

    /// Whether the mover has a move that passes no rival and meets no obstacle. That settles nearly every position.
    #[inline]
    fn has_unhindered_move(&self, position: &Position) -> bool {
        let seat = position.mover();
        if !self.has_plain_moves || position.is_out(seat) {
            return false;
        }
        let side = position.side(seat);
        let landings = self.landings(seat, self.is_shut(side));
        let contested = self.contested(position);
        let may_block = self.spec().blocking || self.spec().gatti;
        let throws = self.dice().throws().usual().up_to(if may_block { 1 } else { MAX_THROW });
        side.pieces().iter().any(|&piece| {
            let mut usable = throws.and(self.usable(landings, side, piece));
            usable.any(|throw| !contested.has(landings.lands(piece, throw)))
        })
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
            let mut found = false;
            self.each_move(position, throws, |_| found = true).is_err() || found
        };
        let moves_a_stack = || {
            let odds = match self.spec().throw_by_throw {
                true => Ok(self.single_throws(position)),
                false => self.odds(position, RAREST_HAND),
            };
            odds.map_or(true, |odds| odds.hands.iter().any(|&(hand, _)| moves_with_hand(hand)))
        };
        let needs_equal_throws =
            self.spec().stacks != Stacks::None && self.spec().stack_spends == StackSpends::Each;
        moves_with(self.dice().throws())
            || (self.hooked.changes_throws() && moves_with(self.in_any_hand(position)))
            || (needs_equal_throws && moves_a_stack())
    }

    /// The throws that hooks may put in the mover's hand.
    fn in_any_hand(&self, position: &Position) -> Throws {
        let find = || self.odds(position, RAREST_HAND).map_or(self.possible_throws(), |odds| odds.throws());
        if self.hooked.odds_vary {
            return find();
        }
        let needed = self.needed_first(position);
        let kind = [Throws::NONE, self.spec().enter_with].iter().position(|&throws| throws == needed);
        *self.stall_cache.in_any_hand[kind.unwrap_or(2)].get_or_init(find)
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
        let landings = |seat: Seat| {
            let from_each = &self.reachable_while_shut()[seat.index()];
            position.steps(seat).fold(Steps::default(), |all, step| all.or(from_each[step.number()]))
        };
        let could_cut = |seat: Seat, rival: Seat| {
            let landed = landings(seat);
            let mut stands = position.steps(rival).chain(landings(rival));
            stands.any(|step| !landed.and(self.cutting_steps(seat, rival, step)).is_empty())
        };
        !self.seats().any(|seat| self.rivals(seat).any(|rival| could_cut(seat, rival)))
    }

    /// By seat and step, where a piece could yet land while its gate is shut.
    fn reachable_while_shut(&self) -> &[Vec<Steps>] {
        self.stall_cache.reachable_while_shut.get_or_init(|| {
            let from_each =
                |seat| (0..=self.home().0).map(|step| self.reachable(seat, Step(step), true)).collect();
            self.seats().map(from_each).collect()
        })
    }

    /// Every step on which a piece could yet land.
    pub(crate) fn reachable(&self, seat: Seat, start: Step, shut: bool) -> Steps {
        let mut landed = Steps::default();
        let mut open = Steps::default();
        let mut done = Steps::default();
        let dice = self.dice().throws();
        let landings = self.landings(seat, shut);
        open.add(start);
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
