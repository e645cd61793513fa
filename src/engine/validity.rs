//! Which positions the rules allow.

use super::Rules;
use crate::board::{Seat, Step};
use crate::position::{Mark, Piece, Position, Side};
use crate::problem::Problem;
use crate::rules::Gate;
use crate::text::counted;

impl Rules {
    /// Says why these rules could not have this position.
    pub(crate) fn validate(&self, position: &Position) -> Result<(), Problem> {
        let spec = self.spec();
        let seats = (0..crate::board::MAX_SEATS)
            .filter(|&seat| !position.side(Seat::at(seat)).pieces().is_empty())
            .count();
        if seats != spec.seats || !self.seats().has(position.mover()) {
            return Err(Problem::new(format!(
                "the rules are for {} seats, not {}",
                spec.seats,
                seats.max(position.mover().number())
            )));
        }
        for seat in self.seats() {
            if let Some(fault) = self.fault_of_side(seat, position.side(seat)) {
                return Err(Problem::new(format!("seat {seat} has {fault}")));
            }
        }
        match self.clash(position) {
            Some((seat, rival, step)) => {
                let square = self.square_name(seat, step);
                Err(Problem::new(format!(
                    "seats {seat} and {rival} both stand on {square}, which is not safe"
                )))
            }
            None => Ok(()),
        }
    }

    pub(crate) fn fault_of_side(&self, seat: Seat, side: &Side) -> Option<String> {
        let spec = self.spec();
        if side.pieces().len() != spec.pieces {
            return Some(format!(
                "{}, and the rules give it {}",
                counted(side.pieces().len(), "piece"),
                spec.pieces
            ));
        }
        let mut inferred = *side;
        self.infer_cut(&mut inferred);
        if inferred != *side {
            return Some("a cut mark that does not fit its pieces and the rules".into());
        }
        side.distinct().find_map(|piece| self.fault_of_piece(seat, side, piece))
    }

    fn fault_of_piece(&self, seat: Seat, side: &Side, piece: Piece) -> Option<String> {
        let (spec, step) = (self.spec(), piece.step());
        let standing = side.count_of(Piece::single(step)) + side.count_of(Piece::new(step, true)) / 2;
        let lone_only = spec.share_only_safe && !self.hooked.safe && step < self.centre();
        if step > self.home() {
            Some(format!("a piece on step {step}, and home is step {}", self.home()))
        } else if step < self.layout.start {
            Some("a piece on step 0, and under these rules pieces start on step 1".into())
        } else if self.resting(step) != step {
            Some(format!(
                "a piece on step {step}, the centre, where it is home at once: write {}",
                self.home()
            ))
        } else if piece.is_twin() && !spec.twins {
            Some("twins, and these rules have none".into())
        } else if piece.is_twin()
            && (step == Step::WAITING || step >= self.centre() || side.count_of(piece) % 2 == 1)
        {
            Some(format!("twins on step {step}, where twins cannot stand"))
        } else if lone_only && standing > 1 && self.layout.exposed[seat.index()].has(step) {
            Some(format!(
                "two pieces on {}, and only safe squares may be shared",
                self.square_name(seat, step)
            ))
        } else {
            None
        }
    }

    /// Two rivals that stand where one would have cut the other. Where safety
    /// depends on the position, they may have arrived while the square was safe.
    pub(crate) fn clash(&self, position: &Position) -> Option<(Seat, Seat, Step)> {
        self.seats().filter(|_| !self.hooked.safe).find_map(|seat| {
            let exposed = |piece: &Piece| self.layout.exposed[seat.index()].has(piece.step());
            position.side(seat).distinct().filter(exposed).find_map(|piece| {
                let (rival, _) = self.victims(position, seat, piece, piece.step()).next()?;
                Some((seat, rival, piece.step()))
            })
        })
    }

    /// A side that is past the gate has cut, and rules with no gate keep no such mark.
    pub(crate) fn infer_cut(&self, side: &mut Side) {
        let is_inside = side.steps().any(|step| step > self.layout.gate);
        side.set(Mark::CUT, self.spec().gate != Gate::Open && (is_inside || side.has(Mark::CUT)));
    }
}
