//! The one move generator.

use super::{Move, Rules, Turn};
use crate::board::{Seat, Step, Steps};
use crate::dice::{Throw, Throws};
use crate::position::{Mark, Piece, Position, Side};
use crate::problem::Problem;
use crate::rules::Gate;

impl Rules {
    /// The legal moves, sorted. It fails only where a house rule's script does.
    pub fn moves(&self, turn: &Turn) -> Result<Vec<Move>, Problem> {
        let mut moves = self.moves_to_make(turn)?;
        self.count_later_cuts(turn, &mut moves);
        Ok(moves)
    }

    /// The same, for a caller that only makes them, and so needs no count of a hook's cuts.
    pub(crate) fn moves_to_make(&self, turn: &Turn) -> Result<Vec<Move>, Problem> {
        let mut moves = Vec::new();
        self.each_move_of(turn, |mv| moves.push(mv))?;
        Ok(moves)
    }

    #[inline(always)]
    pub(crate) fn each_move_of(&self, turn: &Turn, visit: impl FnMut(Move)) -> Result<(), Problem> {
        // Only a join needs no throw.
        if turn.outcome.is_some() || (turn.hand.is_empty() && !self.spec().twins) {
            return Ok(());
        }
        self.each_move(&turn.position, turn.hand.kinds(), visit)
    }

    /// Visits, in order, every move that the mover could make with one of `throws`.
    #[inline(always)]
    pub(crate) fn each_move(
        &self,
        position: &Position,
        throws: Throws,
        mut visit: impl FnMut(Move),
    ) -> Result<(), Problem> {
        let side = position.side(position.mover());
        let shut = self.is_shut(side);
        let (mut previous, mut known_rivals) = (None, None);
        for &piece in side.pieces() {
            // Pieces that stand together have the same moves.
            if previous.replace(piece) == Some(piece) {
                continue;
            }
            if self.layout.join.map(Piece::single) == Some(piece) && side.count_of(piece) > 1 {
                self.offer(position, Move::join(piece.step()), &mut visit)?;
            }
            let usable = throws.and(self.usable(side, piece, shut));
            if usable.is_empty() {
                continue;
            }
            // Many hands can move nothing, and then the rivals need not be found.
            let rivals = match known_rivals {
                Some(rivals) => rivals,
                None => *known_rivals.insert(self.exposed_rivals(position, position.mover())?),
            };
            for throw in self.unblocked(piece, usable, rivals, shut) {
                let lands = self.lands(piece, throw, shut);
                if self.spec().share_only_safe && self.is_crowded(position, piece, lands)? {
                    continue;
                }
                let cuts = if rivals.has(lands) { self.count_victims(position, piece, lands) } else { 0 };
                self.offer(position, Move::new(piece, throw, self.resting(lands), cuts), &mut visit)?;
            }
        }
        Ok(())
    }

    /// Those of the throws that carry a piece past none of the `rivals` that block it.
    #[inline(always)]
    fn unblocked(&self, piece: Piece, throws: Throws, rivals: Steps, shut: bool) -> Throws {
        if !self.spec().blocking || self.layout.passes_no_square(piece) {
            return throws;
        }
        throws.up_to(piece.longest_throw_within(self.clear_ahead(piece.step(), rivals, shut)))
    }

    /// Visits a move, unless a house rule forbids it.
    #[inline(always)]
    fn offer(&self, position: &Position, mv: Move, visit: &mut impl FnMut(Move)) -> Result<(), Problem> {
        match self.hooks(self.hooked.allow) {
            Some(hooks) if hooks.objection(mv, position)?.is_some() => {}
            _ => visit(mv),
        }
        Ok(())
    }

    /// Whether the inner ring is closed to this side.
    #[inline]
    pub(crate) fn is_shut(&self, side: &Side) -> bool {
        self.spec().gate != Gate::Open && !side.has(Mark::CUT)
    }

    /// The throws that would bring one of this side's waiting pieces in.
    #[inline]
    pub(crate) fn entry_throws(&self, side: &Side) -> Throws {
        let none_out = side.pieces().last().is_some_and(|piece| piece.step() == Step::WAITING);
        if none_out { self.spec().first_enter_with } else { self.spec().enter_with }
    }

    /// The throws that this piece could use if no other stood in its way.
    #[inline]
    pub(crate) fn usable(&self, side: &Side, piece: Piece, shut: bool) -> Throws {
        if self.spec().first_enter_with != self.spec().enter_with && piece.step() == Step::WAITING {
            self.entry_throws(side)
        } else if self.spec().finish_together
            && piece.step() == self.centre()
            && side.hindmost() < self.centre()
        {
            Throws::NONE
        } else {
            self.layout.usable[usize::from(shut)][piece.index()]
        }
    }

    /// The step on which a throw that this piece can use comes down: the
    /// centre, for a piece that is home at once.
    #[inline]
    pub(crate) fn lands(&self, piece: Piece, throw: Throw, shut: bool) -> Step {
        self.layout.lands[usize::from(shut)][piece.index()][throw.value()]
    }

    /// How far ahead the first of the `blockers` stands, round the lap if the gate is shut.
    /// With none, it is further than the centre and than any throw from the outer ring.
    ///
    /// A set of steps is a row of bits, so "the first ahead" is the lowest bit that is left once
    /// those behind are cleared. A lap is laid twice, end to end, so that ahead is always upward.
    /// With a lap of 8, a piece on step 7 and a blocker on step 2:
    ///
    /// ```text
    /// step         1 2 3 4 5 6 7 8 9 10
    /// blockers     . x . . . . . . .  .
    /// twice round  . x . . . . . . .  x
    /// ahead of 7                 . .  x    10 - 7 = 3 steps
    /// ```
    #[inline]
    pub(crate) fn clear_ahead(&self, from: Step, blockers: Steps, shut: bool) -> usize {
        let mut blockers = blockers.0;
        if shut {
            let lap = self.layout.gate;
            let on_the_lap = blockers & Steps::up_to(lap).0;
            blockers = on_the_lap | on_the_lap << lap.0;
        }
        let ahead = blockers & !Steps::up_to(from).0;
        ahead.trailing_zeros() as usize - from.number()
    }

    #[inline(never)]
    fn count_victims(&self, position: &Position, piece: Piece, lands: Step) -> u8 {
        self.victims(position, position.mover(), piece, lands).count() as u8
    }

    /// Where a piece that lands on this step comes to rest.
    #[inline]
    pub(crate) fn resting(&self, lands: Step) -> Step {
        Step(lands.0 + u8::from(self.spec().finish_with.is_empty() & (lands == self.centre())))
    }

    /// The steps of `seat`'s track on which a rival stands unprotected.
    #[inline]
    pub(crate) fn exposed_rivals(&self, position: &Position, seat: Seat) -> Result<Steps, Problem> {
        let meets = if self.hooked.safe { &self.layout.meets } else { &self.layout.meets_exposed };
        let mut steps = Steps::default();
        for rival in self.rivals(seat) {
            let meets = &meets[seat.index()][rival.index()];
            position.side(rival).pieces().iter().for_each(|piece| steps.add(meets[piece.index()]));
        }
        steps.0 &= !Steps::of(Step::WAITING).0;
        if self.hooked.safe {
            for step in steps {
                if self.is_safe(position, seat, step)? {
                    steps.0 &= !Steps::of(step).0;
                }
            }
        }
        Ok(steps)
    }

    /// Whether a piece of `seat` on this step cannot be cut. Off the board it cannot.
    pub(crate) fn is_safe(&self, position: &Position, seat: Seat, step: Step) -> Result<bool, Problem> {
        match (self.hooks(self.hooked.safe), self.square(seat, step)) {
            (Some(hooks), Some(square)) => {
                // Cut pieces must always have somewhere to go.
                let is_a_start =
                    self.seats().any(|seat| self.square(seat, self.layout.start) == Some(square));
                Ok(is_a_start || hooks.safe(square, position)?)
            }
            _ => Ok(!self.layout.exposed[seat.index()].has(step)),
        }
    }

    /// Whether the mover has another piece on a step that its pieces may not share.
    pub(super) fn is_crowded(&self, position: &Position, piece: Piece, lands: Step) -> Result<bool, Problem> {
        let seat = position.mover();
        let taken =
            lands < self.centre() && lands != piece.step() && position.steps(seat).any(|step| step == lands);
        Ok(taken && !self.is_safe(position, seat, lands)?)
    }

    /// The rival pieces that `piece` would cut on an unsafe step. Only like cuts like,
    /// and twins part as they reach the centre.
    pub(super) fn victims<'a>(
        &'a self,
        position: &'a Position,
        seat: Seat,
        piece: Piece,
        lands: Step,
    ) -> impl Iterator<Item = (Seat, Piece)> + 'a {
        let twin = piece.is_twin() && lands != self.centre();
        self.rivals_on(position, seat, lands).filter(move |(_, victim)| victim.is_twin() == twin)
    }

    /// The rival pieces on a step of `seat`'s track.
    pub(super) fn rivals_on<'a>(
        &'a self,
        position: &'a Position,
        seat: Seat,
        step: Step,
    ) -> impl Iterator<Item = (Seat, Piece)> + 'a {
        self.rivals(seat).flat_map(move |rival| {
            let meets = &self.layout.meets[seat.index()][rival.index()];
            let is_there = move |piece: &&Piece| meets[piece.index()] == step;
            position.side(rival).pieces().iter().filter(is_there).map(move |&piece| (rival, piece))
        })
    }
}
