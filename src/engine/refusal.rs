//! Checks one move that somebody asks for, and says why not.

use super::{Move, Rules, Turn};
use crate::board::{Seat, Square, Step};
use crate::dice::{Hand, Throw, Throws};
use crate::position::Piece;
use crate::problem::Problem;
use crate::rules::Gate;
use crate::text::joined;

/// A move as it is asked for, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Move(Piece, Throw),
    Join,
}

impl From<Move> for Request {
    fn from(step: Move) -> Self {
        step.throw.map_or(Self::Join, |throw| Self::Move(step.piece, throw))
    }
}

/// Why a move may not be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NotInHand(Throw, Hand),
    NoPiece(Option<Square>),
    AlreadyHome,
    CannotEnter(Throws),
    CannotFinish(Throws),
    NotAllInCentre,
    TooSmallForTwins(Throw),
    GateShut(Throw),
    Overshoots(Throw, usize),
    Blocked { throw: Throw, by: Seat, on: Square },
    Crowded(Throw, Square),
    NoTwins,
    NoPair(Square),
    HouseRule(String),
}

impl Refusal {
    /// The reason, said to the mover or else about it. `whose` gives "the machine's" or "seat 2's".
    pub fn worded(&self, to_mover: bool, whose: impl Fn(Seat) -> String) -> String {
        let (you_need, you_have, your) =
            if to_mover { ("you need", "you have", "your") } else { ("it needs", "it has", "its") };
        match self {
            Self::GameOver => "the game is over".into(),
            Self::NotInHand(_, hand) if hand.is_empty() => "there are no throws left in your hand".into(),
            Self::NotInHand(throw, hand) => {
                format!("you have no {throw} in your hand, which holds {}", joined(hand.throws(), ", "))
            }
            Self::NoPiece(Some(square)) => format!("you have no such piece on {square}"),
            Self::NoPiece(None) => "you have no piece waiting at home".into(),
            Self::AlreadyHome => "that piece has already come home".into(),
            Self::CannotEnter(throws) => format!("{you_need} {} to enter", throws.any_of()),
            Self::CannotFinish(throws) => {
                format!("{you_need} {} to come home from the centre", throws.any_of())
            }
            Self::NotAllInCentre => format!("no piece comes home until all {your} pieces are in the centre"),
            Self::TooSmallForTwins(throw) => {
                format!("twins move half a throw, so {} is no use to them", throw.with_article())
            }
            Self::GateShut(throw) => format!(
                "{} would enter the inner ring, which is shut until {you_have} cut",
                throw.with_article()
            ),
            Self::Overshoots(throw, by) => format!("{} overshoots the centre by {by}", throw.with_article()),
            Self::Blocked { throw, by, on } => {
                format!("{} is blocked: {} piece stands on {on}", throw.with_article(), whose(*by))
            }
            Self::Crowded(throw, square) => {
                format!(
                    "{} lands on {your} own piece on {square}, and only safe squares may be shared",
                    throw.with_article()
                )
            }
            Self::NoTwins => "these rules have no twins".into(),
            Self::NoPair(square) => format!("you need two single pieces on {square} to join them"),
            Self::HouseRule(reason) => reason.clone(),
        }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.worded(true, |seat| format!("seat {seat}'s")))
    }
}

impl Rules {
    /// The move that a request comes to, or the first rule that it breaks.
    /// The outer error is a house rule's script failing.
    pub(crate) fn check(&self, turn: &Turn, request: Request) -> Result<Result<Move, Refusal>, Problem> {
        let checked = match request {
            _ if turn.outcome.is_some() => Err(Refusal::GameOver),
            Request::Join => self.check_join(turn),
            Request::Move(piece, throw) => match self.misfit(turn, piece, throw) {
                Some(refusal) => Err(refusal),
                None => self.check_path(turn, piece, throw)?,
            },
        };
        if let (Ok(step), Some(hooks)) = (&checked, self.hooks(self.hooked.allow))
            && let Some(reason) = hooks.objection(*step, &turn.position)?
        {
            return Ok(Err(Refusal::HouseRule(reason)));
        }
        Ok(checked)
    }

    /// Why no piece can use a throw, or `None` if one can. Of the pieces' reasons it gives the most telling.
    pub(crate) fn why_lost(&self, turn: &Turn, throw: Throw) -> Result<Option<Refusal>, Problem> {
        let mut reasons = Vec::new();
        for piece in turn.position.side(turn.position.mover()).distinct() {
            let Err(refusal) = self.check(turn, Request::Move(piece, throw))? else { return Ok(None) };
            reasons.push(refusal);
        }
        Ok(reasons.into_iter().min_by_key(|reason| match reason {
            Refusal::Blocked { .. } => 0,
            Refusal::HouseRule(_) | Refusal::Crowded(..) | Refusal::GateShut(_) => 1,
            Refusal::Overshoots(..) | Refusal::TooSmallForTwins(_) => 2,
            Refusal::AlreadyHome => 4,
            _ => 3,
        }))
    }

    fn check_join(&self, turn: &Turn) -> Result<Move, Refusal> {
        let seat = turn.position.mover();
        let step = self.layout.join.ok_or(Refusal::NoTwins)?;
        match self.square(seat, step) {
            Some(square) if turn.position.side(seat).count_of(Piece::single(step)) < 2 => {
                Err(Refusal::NoPair(square))
            }
            _ => Ok(Move::join(step)),
        }
    }

    /// Why the throw does not fit the piece, whoever else is on the board.
    fn misfit(&self, turn: &Turn, piece: Piece, throw: Throw) -> Option<Refusal> {
        let (seat, spec, from) = (turn.position.mover(), self.spec(), piece.step());
        let side = turn.position.side(seat);
        let reach = from.number() + piece.distance(throw);
        let shut = self.is_shut(side);
        if !turn.hand.kinds().has(throw) {
            Some(Refusal::NotInHand(throw, turn.hand))
        } else if side.count_of(piece) == 0 {
            Some(Refusal::NoPiece(self.square(seat, from)))
        } else if from == self.home() {
            Some(Refusal::AlreadyHome)
        } else if from == Step::WAITING {
            let needed = self.entry_throws(side);
            (!needed.has(throw)).then_some(Refusal::CannotEnter(needed))
        } else if from == self.centre() && spec.finish_together && side.hindmost() < from {
            Some(Refusal::NotAllInCentre)
        } else if from == self.centre() {
            (!spec.finish_with.has(throw)).then_some(Refusal::CannotFinish(spec.finish_with))
        } else if reach == from.number() {
            Some(Refusal::TooSmallForTwins(throw))
        } else if shut {
            (spec.gate == Gate::Wait && reach > self.layout.gate.number()).then_some(Refusal::GateShut(throw))
        } else {
            (reach > self.centre().number())
                .then(|| Refusal::Overshoots(throw, reach - self.centre().number()))
        }
    }

    /// Walks the piece square by square, as a person would.
    fn check_path(&self, turn: &Turn, piece: Piece, throw: Throw) -> Result<Result<Move, Refusal>, Problem> {
        let (position, seat) = (&turn.position, turn.position.mover());
        let shut = self.is_shut(position.side(seat));
        let onward =
            |step: Step| if shut && step == self.layout.gate { Step::ENTRY } else { Step(step.0 + 1) };
        let at_an_end = [Step::WAITING, self.centre()].contains(&piece.step());
        let mut at = onward(piece.step());
        for _ in 1..if at_an_end { 1 } else { piece.distance(throw) } {
            if let (Some((by, _)), Some(on)) =
                (self.rivals_on(position, seat, at).next(), self.square(seat, at))
                && self.spec().blocking
                && !self.is_safe(position, seat, at)?
            {
                return Ok(Err(Refusal::Blocked { throw, by, on }));
            }
            at = onward(at);
        }
        if let Some(square) = self.square(seat, at)
            && self.spec().share_only_safe
            && self.is_crowded(position, piece, at)?
        {
            return Ok(Err(Refusal::Crowded(throw, square)));
        }
        let victims = self.victims(position, seat, piece, at).count();
        let cuts = if victims == 0 || self.is_safe(position, seat, at)? { 0 } else { victims as u8 };
        Ok(Ok(Move { piece, throw: Some(throw), to: self.resting(at), cuts }))
    }
}
