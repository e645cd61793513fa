//! Checks one move that somebody asks for, and finds the rule that it breaks.

use std::sync::Arc;

use super::moves::Obstacle;
use super::{Hook, Hooks, Move, Owed, PieceMove, Refusal, Request, Rules, Turn, TurnContext};
use crate::board::{Seat, Step};
use crate::dice::{Hand, Throw};
use crate::position::{Piece, Position};
use crate::problem::Problem;

#[doc(hidden)]
impl Rules {
    /// The move that a request comes to, or the first rule that it breaks.
    /// The outer error is a house rule's script failing.
    pub fn check(&self, turn: &Turn, request: Request) -> Result<Result<Move, Refusal>, Problem> {
        let checked = match request {
            _ if turn.outcome.is_some() => Err(Refusal::GameOver),
            _ if turn.position.is_out(turn.position.mover()) => Err(Refusal::Out),
            _ if turn.owed == Owed::AtOnce => Err(Refusal::ThrowFirst),
            Request::Join(step) => self.check_join(turn, step),
            Request::Move(_, throw) if !turn.hand.kinds().has(throw) => Err(Refusal::NotInHand(throw)),
            Request::Move(piece, _) if let Some(refusal) = self.why_not_alone(&turn.position, piece) => {
                Err(refusal)
            }
            Request::Move(piece, throw) => match self.trace(&turn.position, piece, throw)? {
                Ok(to) => {
                    let piece_move = self.piece_move(&turn.position, Move::new(piece, throw, to, 0));
                    Ok(Move::new(piece, throw, to, self.cut_by(&turn.position, piece_move)?.len() as u8))
                }
                Err(refusal) => Err(refusal),
            },
            Request::Offered(_) => self
                .candidates(turn)?
                .into_iter()
                .find(|mv| mv.request() == request)
                .ok_or(Refusal::NotOffered),
        };
        let Ok(mv) = checked else { return Ok(checked) };
        Ok(self.objection(turn, mv)?.map_or(checked, Err))
    }

    /// Why no piece can use a throw, or `None` if one can. If a house rule offers a use for it,
    /// that offer's reason is given; otherwise the most telling of the pieces' reasons.
    pub fn why_lost(&self, turn: &Turn, throw: Throw) -> Result<Option<Refusal>, Problem> {
        let spends_it = |mv: &Move| mv.throws().any(|spent| spent == throw);
        if self.assumptions().has_offered_moves && self.moves_to_make(turn)?.iter().any(spends_it) {
            return Ok(None);
        }
        if let Some(refusal) = self.why_not_offered(turn, |spends| spends.contains(&throw))? {
            return Ok(Some(refusal));
        }
        let mut reasons = Vec::new();
        for piece in turn.position.side(turn.position.mover()).distinct() {
            let Err(refusal) = self.check(turn, Request::Move(piece, throw))? else { return Ok(None) };
            reasons.push(refusal);
        }
        Ok(reasons.into_iter().min_by_key(|reason| match reason {
            Refusal::Blocked { .. } | Refusal::Barrier { .. } => 0,
            Refusal::HouseRule(_)
            | Refusal::WastesThrows
            | Refusal::Crowded(..)
            | Refusal::Full(..)
            | Refusal::Castle { .. }
            | Refusal::GateShut(_) => 1,
            Refusal::Overshoots(..)
            | Refusal::BeforeStart(_)
            | Refusal::TooSmallForTwins(_)
            | Refusal::OddForGatti(_) => 2,
            Refusal::AlreadyHome => 4,
            _ => 3,
        }))
    }

    fn check_join(&self, turn: &Turn, step: Step) -> Result<Move, Refusal> {
        let seat = turn.position.mover();
        match self.square(seat, step) {
            _ if !self.spec().twins => Err(Refusal::NoTwins),
            _ if self.can_join(&turn.position, Piece::single(step)) => Ok(Move::join(step)),
            Some(square) if self.meets_rival_twins(&turn.position, step) => Err(Refusal::RivalTwins(square)),
            Some(square) if self.route(seat).joins.has(step) => Err(Refusal::NoPair(square)),
            _ => Err(Refusal::NoJoinThere),
        }
    }

    /// Where a throw brings one of the mover's pieces to rest, or why it cannot.
    /// It walks the piece square by square, as a person would.
    pub(super) fn trace(
        &self,
        position: &Position,
        piece: Piece,
        throw: Throw,
    ) -> Result<Result<Step, Refusal>, Problem> {
        if let Some(refusal) = self.why_not_start(position, piece, throw) {
            return Ok(Err(refusal));
        }
        let seat = position.mover();
        let landmarks = self.layout.landmarks;
        let shut = self.is_shut_to(position, piece);
        let diversion = self.diversion(position, piece, throw, shut)?;
        if let Some(refusal) = self.why_off_track(piece, throw, diversion, shut) {
            return Ok(Err(refusal));
        }
        let is_backward = throw.is_backward() && !landmarks.passes_no_square(self.spec(), piece);
        let onward = |step: Step| match step {
            _ if is_backward => Step(step.0.saturating_sub(1)),
            _ if self.laps(shut) && step == landmarks.gate => landmarks.lap_start,
            _ => Step(step.0 + 1),
        };
        let distance = if landmarks.passes_no_square(self.spec(), piece) { 1 } else { piece.distance(throw) };
        let blocks =
            |rival: Piece| self.spec().blocking || (self.spec().gatti && rival.is_twin() && !piece.is_twin());
        let mut at = onward(piece.step());
        let barred = self.barred_steps(position, piece);
        let may_block = self.spec().blocking || self.spec().gatti;
        for _ in 1..distance {
            if barred.has(at)
                && let Some(refusal) = self.barred(position, piece, throw, at)
            {
                return Ok(Err(refusal));
            }
            if may_block
                && let Some(on) = self.square(seat, at)
                && let Some((by, _)) = self.rivals_on(position, seat, at).find(|&(_, rival)| blocks(rival))
                && !self.is_safe(position, seat, at)?
            {
                return Ok(Err(Refusal::Blocked { throw, by, on }));
            }
            at = onward(at);
        }
        let lands = self.landings(seat, shut).after_jump(diversion.unwrap_or(at));
        if let Some(refusal) = self.why_not_land(position, piece, throw, lands)? {
            return Ok(Err(refusal));
        }
        Ok(self.ban(position, piece, throw, self.resting(lands))?.map_or(Ok(self.resting(lands)), Err))
    }

    /// Why the pieces that stand on a step keep one of the mover's from landing there, if they do.
    pub(super) fn why_not_land(
        &self,
        position: &Position,
        piece: Piece,
        throw: Throw,
        lands: Step,
    ) -> Result<Option<Refusal>, Problem> {
        if let Some(refusal) = self.why_no_room(position, piece, throw, lands)? {
            return Ok(Some(refusal));
        }
        let obstacle = self.obstacle(position, piece, lands)?.zip(self.square(position.mover(), lands));
        Ok(obstacle.map(|(obstacle, on)| match obstacle {
            Obstacle::Castle(by) => Refusal::Castle { throw, by, on },
            Obstacle::OwnPiece => Refusal::Crowded(throw, on),
        }))
    }

    /// Whether hooks were asked about this throw at load. An offer can move backward by one that the dice lack.
    fn is_settled(&self, throw: Throw) -> bool {
        !throw.is_backward() || self.dice().throws().has(throw)
    }

    /// Why an `allow` that does not see the position forbids this move, if one does.
    fn ban(
        &self,
        position: &Position,
        piece: Piece,
        throw: Throw,
        to: Step,
    ) -> Result<Option<Refusal>, Problem> {
        if self.is_settled(throw) {
            let shut = self.is_shut_to(position, piece);
            return Ok(self
                .landings(position.mover(), shut)
                .ban_on(piece, throw)
                .cloned()
                .map(Refusal::HouseRule));
        }
        let context = TurnContext::new(&Turn::new(*position, Hand::EMPTY), Vec::new());
        let settled = self.scripts().iter().filter(|hooks| hooks.has(Hook::Allow) && !hooks.hooked().allow);
        let mut objections = settled.map(|hooks| hooks.objection(Move::new(piece, throw, to, 0), &context));
        objections.find_map(Result::transpose).transpose()
    }

    /// Why this throw cannot get the piece going at all.
    fn why_not_start(&self, position: &Position, piece: Piece, throw: Throw) -> Option<Refusal> {
        let seat = position.mover();
        let spec = self.spec();
        let from = piece.step();
        let side = position.side(seat);
        if side.count_of(piece) == 0 {
            Some(Refusal::NoPiece(self.square(seat, from)))
        } else if from == self.home() {
            Some(Refusal::AlreadyHome)
        } else if from == Step::WAITING && !self.entry_throws(side).has(throw) {
            Some(Refusal::CannotEnter(self.entry_throws(side)))
        } else if from == self.centre() && spec.finish_together && side.hindmost() < from {
            Some(Refusal::NotAllInCentre)
        } else if from == self.centre() && !spec.finish_with.has(throw) {
            Some(Refusal::CannotFinish(spec.finish_with))
        } else {
            None
        }
    }

    /// Where a throw aims a piece, as `destination` is shown it.
    pub(crate) fn aimed(&self, seat: Seat, piece: Piece, throw: Throw, shut: bool) -> PieceMove {
        let aim = Step(self.layout.landmarks.aim(self.spec(), piece, throw, shut) as u8);
        let to = self.landings(seat, shut).diversion(piece, throw).unwrap_or(aim);
        PieceMove { seat, piece, throw: Some(throw), to }
    }

    /// The step from which a jump carried the piece of a usual move, if one did.
    pub fn jumped_from(&self, seat: Seat, mv: Move) -> Option<Step> {
        let throw = mv.throw().filter(|_| !mv.is_offered())?;
        [false, true].into_iter().find_map(|shut| {
            let aim = self.aimed(seat, mv.piece, throw, shut).to;
            let lands = self.landings(seat, shut).after_jump(aim);
            (lands != aim && self.resting(lands) == mv.to).then_some(aim)
        })
    }

    /// The step that a house rule has put in place of the usual one.
    fn diversion(
        &self,
        position: &Position,
        piece: Piece,
        throw: Throw,
        shut: bool,
    ) -> Result<Option<Step>, Problem> {
        let mut diversion = self.landings(position.mover(), shut).diversion(piece, throw);
        let is_settled = self.is_settled(throw);
        if (self.hooked.destination || !is_settled) && piece.step() < self.centre() {
            let aimed = self.aimed(position.mover(), piece, throw, shut);
            let is_asked = |hooks: &&Arc<dyn Hooks>| {
                hooks.hooked().destination || (!is_settled && hooks.has(Hook::Destination))
            };
            for hooks in self.scripts().iter().filter(is_asked) {
                let piece_move = PieceMove { to: diversion.unwrap_or(aimed.to), ..aimed };
                diversion = hooks.destination(piece_move, position)?.or(diversion);
            }
        }
        Ok(diversion)
    }

    /// Why the throw does not fit the track that is left, whoever else is on it.
    fn why_off_track(
        &self,
        piece: Piece,
        throw: Throw,
        diversion: Option<Step>,
        shut: bool,
    ) -> Option<Refusal> {
        let reach = piece.step().number() + piece.distance(throw);
        if let Some(to) = diversion {
            (shut && to > self.gate()).then_some(Refusal::GateShut(throw))
        } else if self.layout.landmarks.passes_no_square(self.spec(), piece) {
            None
        } else if self.spec().is_odd_for_gatti(piece, throw) {
            Some(Refusal::OddForGatti(throw))
        } else if piece.distance(throw) == 0 {
            Some(Refusal::TooSmallForTwins(throw))
        } else if throw.is_backward() {
            (piece.distance(throw) >= piece.step().number()).then_some(Refusal::BeforeStart(throw))
        } else if shut {
            (!self.laps(shut) && reach > self.gate().number()).then_some(Refusal::GateShut(throw))
        } else {
            (reach > self.centre().number())
                .then(|| Refusal::Overshoots(throw, reach - self.centre().number()))
        }
    }
}
