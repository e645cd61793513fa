//! The moves of a turn where hooks have a say: they divert some, offer more, and forbid others.

use super::playable::Playable;
use super::{Hook, Hooks, Move, Offer, Refusal, Rules, Turn, TurnContext};
use crate::dice::{Hand, Throw};
use crate::message;
use crate::message::{Message, all_of};
use crate::position::Piece;
use crate::problem::Problem;

#[doc(hidden)]
impl Rules {
    #[inline(never)]
    pub(super) fn allowed_moves(&self, turn: &Turn) -> Result<Vec<Move>, Problem> {
        let candidates = self.candidates(turn)?;
        let Some(hooks) = self.hooks_if(self.hooked.allow && !candidates.is_empty()) else {
            return Ok(candidates);
        };
        if self.hooked.counts_playable {
            let answers = Playable::new(self, hooks).allow_answers(turn, &candidates)?;
            let allowed =
                candidates.into_iter().zip(answers).filter(|(_, answer)| answer.objection.is_none());
            return Ok(allowed.map(|(mv, _)| mv).collect());
        }
        let context = TurnContext::new(turn, candidates);
        let mut allowed = Vec::new();
        for &mv in &context.moves {
            if hooks.objection(mv, &context)?.is_none() {
                allowed.push(mv);
            }
        }
        Ok(allowed)
    }

    /// Why `allow` forbids one of the candidates, if it does.
    pub(super) fn objection(&self, turn: &Turn, mv: Move) -> Result<Option<Refusal>, Problem> {
        let Some(hooks) = self.hooks_if(self.hooked.allow) else { return Ok(None) };
        let others = if self.hooked.allow_sees_turn { self.candidates(turn)? } else { Vec::new() };
        if self.hooked.counts_playable
            && let Ok(index) = others.binary_search(&mv)
        {
            return Ok(Playable::new(self, hooks).allow_answers(turn, &others)?.swap_remove(index).objection);
        }
        hooks.objection(mv, &TurnContext::new(turn, others))
    }

    /// The moves that every rule allows, but for `allow`. They are sorted.
    pub(super) fn candidates(&self, turn: &Turn) -> Result<Vec<Move>, Problem> {
        let mut moves = self.usual_moves(turn)?;
        let Some(hooks) = self.hooks_if(self.hooked.more_moves && !turn.hand.is_empty()) else {
            return Ok(moves);
        };
        let context = TurnContext::new(turn, moves.clone());
        for offer in hooks.offers(&context)? {
            let is_usual = |mv: &Move| {
                context
                    .moves
                    .iter()
                    .any(|usual| usual.throws().eq(mv.throws()) && usual.pieces().eq(mv.pieces()))
            };
            moves.extend(self.move_for_offer(turn, &offer, hooks)?.ok().flatten().filter(|mv| !is_usual(mv)));
        }
        moves.sort_unstable();
        moves.dedup();
        Ok(moves)
    }

    /// Why an offer whose throws pass this test cannot be taken up, if one cannot.
    pub fn why_not_offered(
        &self,
        turn: &Turn,
        spends: impl Fn(&[Throw]) -> bool,
    ) -> Result<Option<Refusal>, Problem> {
        let Some(hooks) = self.hooks_if(self.hooked.more_moves && !turn.hand.is_empty()) else {
            return Ok(None);
        };
        for offer in hooks.offers(&TurnContext::new(turn, self.usual_moves(turn)?))? {
            if !spends(&offer.spends) {
                continue;
            }
            let refusal = match self.move_for_offer(turn, &offer, hooks)? {
                Ok(Some(mv)) if self.candidates(turn)?.contains(&mv) => self.objection(turn, mv)?,
                Ok(_) => None,
                Err(refusal) => Some(refusal),
            };
            if refusal.is_some() {
                return Ok(refusal);
            }
        }
        Ok(None)
    }

    /// The moves of one piece by one throw, and the joins.
    fn usual_moves(&self, turn: &Turn) -> Result<Vec<Move>, Problem> {
        let position = &turn.position;
        let mut moves = Vec::new();
        if self.hooked.destination {
            for piece in position.side(position.mover()).distinct() {
                if self.can_join(position, piece) {
                    moves.push(Move::join(piece.step()));
                }
                for throw in turn.hand.kinds() {
                    moves.extend(
                        self.trace(position, piece, throw)?.ok().map(|to| Move::new(piece, throw, to, 0)),
                    );
                }
            }
        } else {
            self.each_move(position, turn.hand.kinds(), |mv| moves.push(mv))?;
        }
        if self.hooked.destination || self.hooked.victims {
            for mv in moves.iter_mut().filter(|mv| !mv.is_join()) {
                mv.landing_cuts = self.cut_by(position, self.piece_move(position, *mv))?.len() as u8;
            }
        }
        Ok(moves)
    }

    /// The move that an offer comes to, or the rule that stops one of its pieces.
    fn move_for_offer(
        &self,
        turn: &Turn,
        offer: &Offer,
        hooks: &dyn Hooks,
    ) -> Result<Result<Option<Move>, Refusal>, Problem> {
        let impossible = |cause: Message| Err(hooks.impossible(Hook::MoreMoves, cause, &turn.position));
        let spent: Hand = offer.spends.iter().copied().collect();
        if spent.kinds().any(|throw| spent.count(throw) > turn.hand.count(throw)) {
            return impossible(message!(
                "hand-lacks-throws",
                "the hand [{hand}] does not hold {throws}",
                hand = turn.hand,
                throws = all_of(spent.throws())
            ));
        }
        let seat = turn.position.mover();
        let mut after = *turn;
        let mut legs = Vec::new();
        let mut cuts = 0;
        for &(from, throw) in &offer.legs {
            let is_there = |&piece: &Piece| after.position.side(seat).count_of(piece) > 0;
            let Some(piece) = Piece::both(from).into_iter().find(is_there) else {
                return impossible(message!(
                    "no-piece-to-move",
                    "seat {seat} has no piece on step {from} to move",
                    seat,
                    from
                ));
            };
            let to = match self.trace(&after.position, piece, throw)? {
                Ok(to) => to,
                Err(refusal) => return Ok(Err(refusal)),
            };
            cuts += self.land(
                &mut after,
                piece,
                Throw::new(offer.spends.iter().map(|throw| throw.value()).sum()),
                to,
                &mut |_| {},
            )?;
            legs.push((piece, to));
        }
        let mut throws = spent.throws();
        let first =
            legs.first().zip(throws.next()).map(|(&(piece, to), throw)| Move::new(piece, throw, to, cuts));
        Ok(Ok(first.map(|first| first.offered(throws.next(), legs.get(1).copied()))))
    }
}
