//! The moves of a turn where hooks have a say: they divert some, offer more, and forbid others.

use std::sync::Arc;

use super::playable::Playable;
use super::{Hook, Hooks, Move, Offer, Refusal, Rules, Turn, TurnContext};
use crate::dice::{Hand, Throw};
use crate::message;
use crate::message::{Message, all_of};
use crate::position::Piece;
use crate::problem::Problem;

/// An offer, with its move or the rule that stops it.
type TriedOffer = (Offer, Result<Move, Refusal>);

/// How the pieces of one move find their way.
#[derive(Clone, Copy, PartialEq)]
enum Travel {
    /// All go where the first does, even if its cut opens the gate.
    Together,
    OneByOne,
}

#[doc(hidden)]
impl Rules {
    #[inline(never)]
    pub(super) fn allowed_moves(&self, turn: &Turn) -> Result<Vec<Move>, Problem> {
        let moves = self.moves_allowed_by(self.allowing_scripts(), turn)?;
        if self.spec().most_throws { self.playing_most(turn, moves) } else { Ok(moves) }
    }

    /// The candidates that none of these scripts forbids. Each sees only those that the ones before it have left.
    pub(super) fn moves_allowed_by(
        &self,
        scripts: &[Arc<dyn Hooks>],
        turn: &Turn,
    ) -> Result<Vec<Move>, Problem> {
        let Some((hooks, earlier)) = scripts.split_last() else { return self.candidates(turn) };
        let moves = self.moves_allowed_by(earlier, turn)?;
        if hooks.hooked().counts_playable {
            let answers = Playable::new(self, hooks.as_ref(), earlier).allow_answers(turn, &moves)?;
            let allowed = moves.into_iter().zip(answers).filter(|(_, answer)| answer.objection.is_none());
            return Ok(allowed.map(|(mv, _)| mv).collect());
        }
        let context = TurnContext::new(turn, moves);
        let mut allowed = Vec::new();
        for &mv in &context.moves {
            if hooks.objection(mv, &context)?.is_none() {
                allowed.push(mv);
            }
        }
        Ok(allowed)
    }

    /// Why an `allow`, or the duty to play most throws, forbids one of the candidates.
    pub(super) fn objection(&self, turn: &Turn, mv: Move) -> Result<Option<Refusal>, Problem> {
        let scripts = self.allowing_scripts();
        for (index, hooks) in scripts.iter().enumerate() {
            let earlier = &scripts[..index];
            let hooked = hooks.hooked();
            let others =
                if hooked.allow_sees_turn { self.moves_allowed_by(earlier, turn)? } else { Vec::new() };
            let objection = match others.binary_search(&mv) {
                Ok(place) if hooked.counts_playable => {
                    let mut playable = Playable::new(self, hooks.as_ref(), earlier);
                    playable.allow_answers(turn, &others)?.swap_remove(place).objection
                }
                _ => hooks.objection(mv, &TurnContext::new(turn, others))?,
            };
            if objection.is_some() {
                return Ok(objection);
            }
        }
        let wastes = self.spec().most_throws && !self.allowed_moves(turn)?.contains(&mv);
        Ok(wastes.then_some(Refusal::WastesThrows))
    }

    /// The moves that every rule allows, but for `allow`. They are sorted.
    pub(super) fn candidates(&self, turn: &Turn) -> Result<Vec<Move>, Problem> {
        if turn.position.is_out(turn.position.mover()) {
            return Ok(Vec::new());
        }
        let mut moves = self.usual_moves(turn)?;
        let offers = self.offers(turn, &moves)?;
        if offers.is_empty() {
            return Ok(moves);
        }
        let usual_count = moves.len();
        for (_, offered) in offers {
            let Ok(mv) = offered else { continue };
            let is_alike = |usual: &Move| usual.throws().eq(mv.throws()) && usual.pieces().eq(mv.pieces());
            if !moves[..usual_count].iter().any(is_alike) {
                moves.push(mv);
            }
        }
        moves.sort_unstable();
        moves.dedup();
        Ok(moves)
    }

    /// What stacks and scripts offer beside the `usual` moves.
    fn offers(&self, turn: &Turn, usual: &[Move]) -> Result<Vec<TriedOffer>, Problem> {
        let mut offers = Vec::new();
        if turn.hand.is_empty() {
            return Ok(offers);
        }
        for offer in self.stack_offers(turn) {
            let offered = self.move_for_offer(turn, &offer, Travel::Together, Problem::from)?;
            offers.push((offer, offered));
        }
        for hooks in self.scripts_with(|hooked| hooked.more_moves) {
            let blame = |cause| {
                hooks.impossible(Hook::MoreMoves, cause, &turn.position).help(message!(
                    "offer-what-is-there",
                    "offer only throws of turn.hand, and pieces of position.mine"
                ))
            };
            for mut offer in hooks.offers(&TurnContext::new(turn, usual.to_vec()))? {
                // As when a player types it, a value stands for a namesake if the hand holds only that.
                let mut left = turn.hand;
                for throw in &mut offer.spends {
                    *throw = left.meant_by(*throw);
                    left.remove(*throw);
                }
                let offered = self.move_for_offer(turn, &offer, Travel::OneByOne, blame)?;
                if let Err(refusal) = &offered {
                    hooks.note_dropped(&offer, refusal, &turn.position);
                }
                offers.push((offer, offered));
            }
        }
        Ok(offers)
    }

    /// Why an offer whose throws pass this test cannot be taken up, if one cannot.
    pub fn why_not_offered(
        &self,
        turn: &Turn,
        spends: impl Fn(&[Throw]) -> bool,
    ) -> Result<Option<Refusal>, Problem> {
        if !self.assumptions().has_offered_moves {
            return Ok(None);
        }
        for (offer, offered) in self.offers(turn, &self.usual_moves(turn)?)? {
            if !spends(&offer.spends) {
                continue;
            }
            let refusal = match offered {
                Ok(mv) if self.candidates(turn)?.contains(&mv) => self.objection(turn, mv)?,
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
        if self.walks_moves {
            for piece in position.side(position.mover()).distinct() {
                if self.can_join(position, piece) {
                    moves.push(Move::join(piece.step()));
                }
                for throw in turn.hand.kinds().filter(|_| self.why_not_alone(position, piece).is_none()) {
                    moves.extend(
                        self.trace(position, piece, throw)?.ok().map(|to| Move::new(piece, throw, to, 0)),
                    );
                }
            }
        } else {
            self.each_move(position, turn.hand.kinds(), |mv| moves.push(mv))?;
        }
        if self.walks_moves || self.hooked.victims {
            for mv in moves.iter_mut().filter(|mv| !mv.is_join()) {
                mv.landing_cuts = self.cut_by(position, self.piece_move(position, *mv))?.len() as u8;
            }
        }
        Ok(moves)
    }

    /// The move that an offer comes to, or the rule that stops one of its pieces. An impossible offer gets the `blame`.
    fn move_for_offer(
        &self,
        turn: &Turn,
        offer: &Offer,
        travel: Travel,
        blame: impl Fn(Message) -> Problem,
    ) -> Result<Result<Move, Refusal>, Problem> {
        let impossible = |cause: Message| Err(blame(cause));
        let spent: Hand = offer.spends.iter().copied().collect();
        if spent.kinds().any(|throw| spent.count(throw) > turn.hand.count(throw)) {
            return impossible(message!(
                "hand-lacks-throws",
                "the hand [{hand}] does not hold {throws}",
                hand = self.dice().hand_words(&turn.hand, ","),
                throws = all_of(spent.throws().map(|throw| self.dice().word(throw)))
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
            let traced = match legs.first().filter(|_| travel == Travel::Together) {
                Some(&(_, to)) => self
                    .why_not_land(&after.position, piece, throw, self.landing(from, to))?
                    .map_or(Ok(to), Err),
                None => self.trace(&after.position, piece, throw)?,
            };
            let to = match traced {
                Ok(to) => to,
                Err(refusal) => return Ok(Err(refusal)),
            };
            cuts += self
                .land(&mut after, piece, Throw::total(offer.spends.iter().copied()), to, &mut |_| {})?
                .len() as u8;
            legs.push((piece, to));
        }
        let throws: Vec<Throw> = spent.throws().collect();
        Ok(Move::offered(&throws, &legs, cuts).ok_or(Refusal::NotOffered))
    }
}
