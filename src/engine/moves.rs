//! The one move generator.

use super::{Rules, Turn};
use crate::board::{Seat, Step, Steps};
use crate::dice::{MAX_THROW, Throw, Throws};
use crate::position::{Mark, Piece, Position, Side};
use crate::problem::Problem;
use crate::rules::Gate;

/// A legal move: a piece moved by one throw, or two pieces joined as twins.
/// Moves sort by where they start, then by throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub(crate) piece: Piece,
    pub(crate) throw: Option<Throw>,
    pub(crate) to: Step,
    pub(crate) cuts: u8,
}

impl Move {
    pub(super) fn join(step: Step) -> Self {
        Self { piece: Piece::single(step), throw: None, to: step, cuts: 0 }
    }

    /// The step that the piece leaves.
    pub fn from(self) -> Step {
        self.piece.step()
    }

    /// The step that it reaches.
    pub fn to(self) -> Step {
        self.to
    }

    /// The throw that it spends. Joining twins spends none.
    pub fn throw(self) -> Option<Throw> {
        self.throw
    }

    /// How many pieces it cuts.
    pub fn cuts(self) -> usize {
        self.cuts.into()
    }

    /// Whether it moves a pair of twins.
    pub fn is_twin(self) -> bool {
        self.piece.is_twin()
    }

    pub(crate) fn is_join(self) -> bool {
        self.throw.is_none()
    }
}

impl Rules {
    /// The legal moves, sorted. It fails only where a house rule's script does.
    pub fn moves(&self, turn: &Turn) -> Result<Vec<Move>, Problem> {
        let mut moves = Vec::new();
        self.each_move_of(turn, |step| moves.push(step))?;
        Ok(moves)
    }

    #[inline]
    pub(crate) fn each_move_of(&self, turn: &Turn, visit: impl FnMut(Move)) -> Result<(), Problem> {
        if turn.outcome.is_some() {
            return Ok(());
        }
        self.each_move(&turn.position, turn.hand.kinds(), visit)
    }

    /// Visits, in order, every move that the mover could make with one of `throws`.
    #[inline]
    pub(crate) fn each_move(
        &self,
        position: &Position,
        throws: Throws,
        mut visit: impl FnMut(Move),
    ) -> Result<(), Problem> {
        let (seat, spec) = (position.mover(), self.spec());
        let side = position.side(seat);
        let shut = self.is_shut(side);
        let rivals = self.exposed_rivals(position, seat)?;
        let mut previous = None;
        for &piece in side.pieces() {
            if previous.replace(piece) == Some(piece) {
                continue;
            }
            if spec.twins && self.layout.join.map(Piece::single) == Some(piece) && side.count_of(piece) > 1 {
                self.offer(position, Move::join(piece.step()), &mut visit)?;
            }
            let (from, mut usable) = (piece.step(), throws.and(self.usable(side, piece, shut)));
            // Entering and coming home pass no square, whatever the throw.
            let at_an_end = (from == Step::WAITING) | (from == self.centre());
            if spec.blocking {
                let clear = if at_an_end { MAX_THROW } else { self.clear_ahead(from, rivals, shut) };
                usable = usable.up_to(piece.longest_throw_within(clear));
            }
            for throw in usable {
                let lands = self.lands(piece, throw, shut);
                if spec.share_only_safe && self.is_crowded(position, piece, lands)? {
                    continue;
                }
                let cuts = if rivals.has(lands) { self.count_victims(position, piece, lands) } else { 0 };
                self.offer(
                    position,
                    Move { piece, throw: Some(throw), to: self.resting(lands), cuts },
                    &mut visit,
                )?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn offer(&self, position: &Position, step: Move, visit: &mut impl FnMut(Move)) -> Result<(), Problem> {
        match self.hooks(self.hooked.allow) {
            Some(hooks) if hooks.objection(step, position)?.is_some() => {}
            _ => visit(step),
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
        let (from, gate) = (piece.step(), self.layout.gate);
        let at_an_end = (from == Step::WAITING) | (from == self.centre());
        let to = from.0 + if at_an_end { 1 } else { piece.distance(throw) as u8 };
        Step(if shut && to > gate.0 { (to - 1) % gate.0 + 1 } else { to })
    }

    /// How far ahead the first of the `blockers` stands, round the lap if the gate is shut.
    /// With none, it is further than the centre and than any throw from the outer ring.
    #[inline]
    pub(crate) fn clear_ahead(&self, from: Step, blockers: Steps, shut: bool) -> usize {
        let lap = self.layout.gate.0;
        let twice_round = |ring: u128| ring | ring << lap;
        let blockers = if shut { twice_round(blockers.0 & ((2 << lap) - 1)) } else { blockers.0 };
        let behind = (Steps::of(from).0 << 1) - 1;
        (blockers & !behind).trailing_zeros() as usize - from.number()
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
