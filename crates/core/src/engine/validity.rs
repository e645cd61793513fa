//! Which positions the rules allow.

use super::Rules;
use crate::board::{Seat, Step};
use crate::message::{Message, pieces};
use crate::position::{Mark, Piece, Place, Position, Side};
use crate::problem::Problem;
use crate::rules::Gate;
use crate::{message, problem};

#[doc(hidden)]
impl Rules {
    /// Says why these rules could not have this position.
    pub fn validate(&self, position: &Position) -> Result<(), Problem> {
        let spec = self.spec();
        let seats = (0..crate::board::MAX_SEATS)
            .filter(|&seat| !position.side(Seat::at(seat)).pieces().is_empty())
            .count();
        if seats != spec.seats || !self.seats().has(position.mover()) {
            return Err(problem!(
                "wrong-seat-count",
                "the rules are for {seats} seats, not {count}",
                seats = spec.seats,
                count = seats.max(position.mover().number())
            ));
        }
        for seat in self.seats() {
            if let Some(fault) = self.fault_of_side(seat, position.side(seat)) {
                return Err(problem!("invalid-side", "seat {seat} has {fault}", seat, fault));
            }
        }
        let taken = || self.seats().filter_map(|seat| position.place(seat));
        if !Place::ALL.into_iter().take(taken().count()).all(|place| taken().any(|other| other == place)) {
            return Err(problem!("invalid-places", "the places must run from `+first`, each to one seat"));
        }
        if usize::from(position.repeats) >= self.assumptions().repeat_counts {
            return Err(problem!(
                "invalid-repeats",
                "this position counts repeat throws that these rules do not allow"
            ));
        }
        if let Some(square) = self.overfull(position) {
            let limit = spec.square_limit;
            return Err(problem!(
                "square-overfull",
                "{square} holds more pieces than its limit of {limit}",
                square,
                limit
            ));
        }
        match self.clash(position) {
            Some((seat, rival, step)) => {
                let square = self.square_name(seat, step);
                let why = if self.route(seat).castles.has(step) {
                    message!("a-castle", "a castle")
                } else {
                    message!("not-safe", "not safe")
                };
                Err(problem!(
                    "rivals-on-one-square",
                    "seats {seat} and {rival} both stand on {square}, which is {why}",
                    seat,
                    rival,
                    square,
                    why
                ))
            }
            None => Ok(()),
        }
    }

    pub fn fault_of_side(&self, seat: Seat, side: &Side) -> Option<Message> {
        let spec = self.spec();
        if side.pieces().len() != spec.pieces {
            return Some(message!(
                "side-piece-count",
                "{count}, and the rules give it {pieces}",
                count = pieces(side.pieces().len()),
                pieces = spec.pieces
            ));
        }
        if side.place().is_some() && !(self.layout.plays_on && side.hindmost() == self.home()) {
            return Some(message!("side-early-place", "a place, though it has not finished"));
        }
        if self.counters().any(|(counter, counted)| side.count(counter) > counted.most) {
            return Some(message!("side-counter", "a counter past its limit"));
        }
        let mut inferred = *side;
        self.infer_cut(&mut inferred);
        if inferred != *side && !(self.hooked.shuts_gate && self.is_shut(side)) {
            return Some(message!("side-cut-mark", "a cut mark that does not fit its pieces and the rules"));
        }
        if side.is_out() {
            return (side.progress() > 0).then(|| message!("side-out", "a piece in play, though it is out"));
        }
        side.distinct().find_map(|piece| self.fault_of_piece(seat, side, piece))
    }

    fn fault_of_piece(&self, seat: Seat, side: &Side, piece: Piece) -> Option<Message> {
        let spec = self.spec();
        let step = piece.step();
        let route = self.route(seat);
        let there = route.meeting(seat, step).and(route.unshared);
        let standing = |step| side.count_of(Piece::single(step)) + side.count_of(Piece::new(step, true)) / 2;
        let lone_only = there.has(step)
            && (route.never_shared.has(step) || (!self.hooked.safe && route.exposed.has(step)));
        if step > self.home() {
            Some(message!(
                "side-past-home",
                "a piece on step {step}, and home is step {home}",
                step,
                home = self.home()
            ))
        } else if step < self.layout.start {
            Some(message!("side-waiting", "a piece on step 0, and under these rules pieces start on step 1"))
        } else if self.resting(step) != step {
            Some(message!(
                "side-on-last-step",
                "a piece on step {step}, the last, where it is home at once: write {home}",
                step,
                home = self.home()
            ))
        } else if piece.is_twin() && !spec.twins {
            Some(message!("side-twins", "twins, and these rules have none"))
        } else if piece.is_twin()
            && (step == Step::WAITING || step >= self.centre() || side.count_of(piece) % 2 == 1)
        {
            Some(message!("side-misplaced-twins", "twins on step {step}, where twins cannot stand", step))
        } else if lone_only && there.map(standing).sum::<usize>() > 1 {
            let rule = if !spec.never_share && route.never_shared.has(step) {
                message!("shared-elsewhere", "only other squares")
            } else if spec.never_share {
                message!("shared-nowhere", "no square")
            } else {
                message!("shared-only-safe", "only safe squares")
            };
            Some(message!(
                "side-shares",
                "two pieces on {square}, and {rule} may be shared",
                square = self.square_name(seat, step),
                rule
            ))
        } else {
            None
        }
    }

    /// Two rivals that stand in one castle, or where one would have cut the other. Where safety
    /// depends on the position, they may have arrived while the square was safe; and `victims` may spare any.
    pub fn clash(&self, position: &Position) -> Option<(Seat, Seat, Step)> {
        self.seats().find_map(|seat| {
            position.side(seat).distinct().find_map(|piece| {
                let route = self.route(seat);
                let step = piece.step();
                let (rival, _) = if route.castles.has(step) {
                    self.rivals_on(position, seat, step).next()?
                } else if route.exposed.has(step) && !self.hooked.safe && !self.hooked.victims {
                    self.rivals_on(position, seat, step)
                        .find(|(_, other)| other.is_twin() == piece.is_twin())?
                } else {
                    return None;
                };
                Some((seat, rival, step))
            })
        })
    }

    /// A side that is past the gate has cut, and rules with no gate keep no such mark.
    pub fn infer_cut(&self, side: &mut Side) {
        let is_inside = side.steps().any(|step| step > self.gate());
        side.set(Mark::CUT, self.spec().gate != Gate::Open && (is_inside || side.has(Mark::CUT)));
    }
}
