//! The rules that count the pieces on a square: stacks that travel together, barriers, and a square's limit.
//!
//! None of them applies on a seat's last step, or where its pieces start on the board. Any number may stand there.

use super::{Offer, PieceMove, Refusal, Rules, SeatPiece, Turn};
use crate::board::{Seat, Seats, Square, Step, Steps};
use crate::dice::Throw;
use crate::position::{Piece, Position};
use crate::problem::Problem;
use crate::rules::{Barriers, EntryCuts, StackMoves, StackSpends, Stacks};

#[doc(hidden)]
impl Rules {
    fn is_counted(&self, step: Step) -> bool {
        step > self.layout.start && step < self.centre()
    }

    /// Each way in which the mover's stacks could travel, were nothing in their way.
    pub(super) fn stack_offers(&self, turn: &Turn) -> Vec<Offer> {
        let spec = self.spec();
        let mut offers = Vec::new();
        if spec.stacks == Stacks::None {
            return offers;
        }
        let pieces = turn.position.side(turn.position.mover()).pieces();
        for stack in
            pieces.chunk_by(|one, other| one == other).filter(|stack| self.is_a_stack(stack[0], stack.len()))
        {
            let fewest = if spec.stacks == Stacks::Compulsory { stack.len() } else { 2 };
            for (count, throw) in
                (fewest..=stack.len()).flat_map(|count| turn.hand.kinds().map(move |throw| (count, throw)))
            {
                let spent = if spec.stack_spends == StackSpends::Each { count } else { 1 };
                if let Some(as_if) = self.stack_throw(throw).filter(|_| turn.hand.count(throw) >= spent) {
                    offers.push(Offer {
                        spends: vec![throw; spent],
                        legs: vec![(stack[0].step(), as_if); count],
                    });
                }
            }
        }
        offers
    }

    /// Twins move by their own rules.
    fn is_a_stack(&self, piece: Piece, count: usize) -> bool {
        count > 1 && !piece.is_twin() && self.is_counted(piece.step())
    }

    /// The throw as if by which a stack moves when it spends this one.
    fn stack_throw(&self, throw: Throw) -> Option<Throw> {
        match self.spec().stack_moves {
            StackMoves::Throw => Some(throw),
            StackMoves::Half => Throw::of_steps(throw.steps() / 2).filter(|_| throw.steps() % 2 == 0),
            StackMoves::Twice => Throw::of_steps(2 * throw.steps()),
        }
    }

    /// Why one of the mover's pieces may not move alone, if it is bound to a stack.
    pub(super) fn why_not_alone(&self, position: &Position, piece: Piece) -> Option<Refusal> {
        let seat = position.mover();
        let is_bound = self.spec().stacks == Stacks::Compulsory
            && self.is_a_stack(piece, position.side(seat).count_of(piece));
        self.square(seat, piece.step()).filter(|_| is_bound).map(Refusal::InAStack)
    }

    /// The mover's steps on which a seat has two or more pieces, besides the one that is `moving`.
    fn pairs_of(&self, position: &Position, seat: Seat, moving: Piece) -> Steps {
        let route = self.route(position.mover());
        let mut moving = Some(moving).filter(|_| seat == position.mover());
        let mut taken = Steps::default();
        let mut pairs = Steps::default();
        for &piece in position.side(seat).pieces() {
            if moving.take_if(|moving| *moving == piece).is_none() && self.is_counted(piece.step()) {
                let there = route.meeting(seat, piece.step());
                pairs = pairs.or(taken.and(there));
                taken = taken.or(there);
            }
        }
        pairs
    }

    /// The seat, among these, that has a barrier on one of the mover's steps.
    fn barrier_on(&self, position: &Position, mut seats: Seats, moving: Piece, step: Step) -> Option<Seat> {
        seats.find(|&seat| self.pairs_of(position, seat, moving).has(step))
    }

    /// The seats whose barriers the mover may not pass.
    fn barring_seats(&self, position: &Position) -> Seats {
        match self.spec().barriers {
            Barriers::None | Barriers::NoLanding => Seats::default(),
            Barriers::NoPassing => self.rivals(position.mover()),
            Barriers::NobodyPasses => self.seats(),
        }
    }

    /// The steps that one of the mover's pieces may not pass, for a barrier there.
    pub(super) fn barred_steps(&self, position: &Position, moving: Piece) -> Steps {
        self.barring_seats(position)
            .map(|seat| self.pairs_of(position, seat, moving))
            .fold(Steps::default(), Steps::or)
    }

    /// The refusal to pass one of the [`barred_steps`](Self::barred_steps).
    pub(super) fn barred(
        &self,
        position: &Position,
        moving: Piece,
        throw: Throw,
        step: Step,
    ) -> Option<Refusal> {
        let by = self.barrier_on(position, self.barring_seats(position), moving, step)?;
        Some(Refusal::Barrier { throw, by, on: self.square(position.mover(), step)? })
    }

    /// Why a barrier or the limit keeps one of the mover's pieces from landing, if either does.
    pub(super) fn why_no_room(
        &self,
        position: &Position,
        piece: Piece,
        throw: Throw,
        lands: Step,
    ) -> Result<Option<Refusal>, Problem> {
        let spec = self.spec();
        let seat = position.mover();
        let Some(on) = self.square(seat, lands).filter(|_| self.is_counted(lands)) else { return Ok(None) };
        let surplus = self.surplus(position, seat, piece, lands);
        let forces_entry = spec.entry_cuts == EntryCuts::WhenFull
            && self.cuts_by_entering(position, piece, lands)
            && self.is_safe(position, seat, lands)?;
        if spec.barriers != Barriers::None
            && !forces_entry
            && let Some(by) = self.barrier_on(position, self.rivals(seat), piece, lands)
            && (spec.barriers != Barriers::NoLanding || !self.is_safe(position, seat, lands)?)
        {
            return Ok(Some(Refusal::Barrier { throw, by, on }));
        }
        if surplus == 0 {
            return Ok(None);
        }
        let victims = self.cut_by(position, PieceMove { seat, piece, throw: Some(throw), to: lands })?;
        let freed = victims.iter().filter(|(_, victim)| self.is_counted(victim.step())).count();
        Ok((freed < surplus).then_some(Refusal::Full(throw, on)))
    }

    /// Whether one more of a seat's pieces could stand on a step, going by the pieces that are there.
    pub(crate) fn has_room(&self, position: &Position, seat: Seat, step: Step) -> Result<bool, Problem> {
        let position = &position.with_mover(seat);
        // It comes from home, which shares no square and makes no entry.
        let piece = Piece::single(self.home());
        Ok(self.why_not_land(position, piece, Throw::ZERO, step)?.is_none())
    }

    /// The pieces of all seats that count toward the limit on one of `seat`'s steps.
    fn standing(&self, position: &Position, seat: Seat, step: Step) -> usize {
        let of_seat = |other: Seat| {
            let there = self.route(other).meeting(seat, step);
            position.steps(other).filter(|&step| there.has(step) && self.is_counted(step)).count()
        };
        self.seats().map(of_seat).sum()
    }

    /// By how many pieces a square would pass its limit, if this one landed there and cut nobody.
    fn surplus(&self, position: &Position, seat: Seat, piece: Piece, lands: Step) -> usize {
        let limit = self.spec().square_limit;
        if limit == 0 || !self.is_counted(lands) {
            return 0;
        }
        let is_there =
            self.is_counted(piece.step()) && self.route(seat).meeting(seat, lands).has(piece.step());
        let arriving = if is_there { 0 } else { 1 + usize::from(piece.is_twin()) };
        (self.standing(position, seat, lands) + arriving).saturating_sub(limit)
    }

    /// Whether one of the mover's pieces that landed on this step would cut there, however safe it is.
    pub(super) fn cuts_by_entering(&self, position: &Position, piece: Piece, lands: Step) -> bool {
        piece.step() == Step::WAITING
            && match self.spec().entry_cuts {
                EntryCuts::Unsafe => false,
                EntryCuts::WhenFull => self.surplus(position, position.mover(), piece, lands) > 0,
                EntryCuts::Always => true,
            }
    }

    /// Those of the `rivals` on a safe square that a piece cuts by entering there.
    pub(super) fn cut_by_entering(
        &self,
        position: &Position,
        entry: PieceMove,
        mut rivals: Vec<SeatPiece>,
    ) -> Vec<SeatPiece> {
        let is_entering = entry.piece.step() == Step::WAITING && entry.throw.is_some();
        let count = match self.spec().entry_cuts {
            EntryCuts::WhenFull if is_entering => self.surplus(position, entry.seat, entry.piece, entry.to),
            EntryCuts::Always if is_entering => rivals.len(),
            _ => 0,
        };
        // Those that have come the least far go first.
        rivals.sort_by_key(|&(seat, piece)| (piece, seat));
        rivals.truncate(count);
        rivals
    }

    /// A square that holds more pieces than its limit.
    pub fn overfull(&self, position: &Position) -> Option<Square> {
        let limit = self.spec().square_limit;
        let mut pieces = self
            .seats()
            .filter(|_| limit > 0)
            .flat_map(|seat| position.steps(seat).map(move |step| (seat, step)));
        let (seat, step) = pieces
            .find(|&(seat, step)| self.is_counted(step) && self.standing(position, seat, step) > limit)?;
        self.square(seat, step)
    }
}
