//! Playing moves, and passing the turn on.

use super::{Effect, Hooks, Move, Rules};
use crate::board::{MAX_PIECES, Seat, Seats, Step};
use crate::dice::Hand;
use crate::position::{Mark, Piece, Position, Side};
use crate::problem::Problem;
use crate::rules::Gate;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// These seats won: one, or two partners.
    Won(Seats),
    /// Nobody won.
    Drawn(Draw),
}

/// Why a game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Draw {
    /// Nobody can ever move again.
    Frozen,
    /// Nobody has cut, and nobody ever can, so the inner ring stays shut.
    NoCutPossible,
    /// A house rule's script said so.
    HouseRule,
}

/// A turn after the throwing: all that decides what is legal next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub(crate) position: Position,
    pub(crate) hand: Hand,
    /// The mover has earned another turn.
    pub(crate) again: bool,
    pub(crate) outcome: Option<Outcome>,
}

impl Turn {
    pub(crate) fn new(position: Position, hand: Hand) -> Self {
        Self { position, hand, again: false, outcome: None }
    }

    /// The pieces as they stand now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The throws not yet played.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

impl Rules {
    /// The position in which a game begins, with seat 1 to move.
    pub fn start(&self) -> Position {
        let side = Side::new(&[Piece::single(self.layout.start); MAX_PIECES][..self.spec().pieces]);
        Position::new(&vec![side; self.spec().seats], Seat::FIRST)
    }

    /// The turn in which the mover holds this hand.
    pub fn turn(&self, position: Position, hand: Hand) -> Result<Turn, Problem> {
        self.validate(&position)?;
        let outcome = self.decided(&position)?.or_else(|| self.stalled(&position).map(Outcome::Drawn));
        Ok(Turn { outcome, ..Turn::new(position, hand) })
    }

    /// Plays a move. If it is not legal, or a house rule fails, the turn stays as it was.
    pub fn play(&self, turn: &mut Turn, step: Move) -> Result<(), Problem> {
        let step = self.check(turn, step.into())??;
        let mut next = *turn;
        self.advance(&mut next, step)?;
        *turn = next;
        Ok(())
    }

    /// Ends the turn, and gives the next seat's, with an empty hand.
    /// It fails where moving is compulsory and a move is left.
    pub fn end_turn(&self, turn: &Turn) -> Result<Turn, Problem> {
        if !self.may_end(turn)? {
            return Err(Problem::new("moving is compulsory, and a legal move is left"));
        }
        let mut next = *turn;
        self.pass_on(&mut next);
        Ok(next)
    }

    /// Joining twins is never compulsory.
    pub(crate) fn may_end(&self, turn: &Turn) -> Result<bool, Problem> {
        let mut may = true;
        if self.spec().compulsory {
            self.each_move_of(turn, |step| may &= step.is_join())?;
        }
        Ok(may)
    }

    /// Ends a turn that may end.
    #[inline]
    pub(crate) fn pass_on(&self, turn: &mut Turn) {
        if turn.outcome.is_none() {
            turn.position.hand_over(self.next_mover(&turn.position, turn.again));
            turn.outcome = self.stalled(&turn.position).map(Outcome::Drawn);
        }
        turn.hand = Hand::EMPTY;
        turn.again = false;
    }

    /// Who throws next. A partner who has finished sits out.
    #[inline]
    pub(crate) fn next_mover(&self, position: &Position, again: bool) -> Seat {
        let seats = self.spec().seats;
        let after = |seat: Seat| Seat::at(if seat.number() == seats { 0 } else { seat.number() });
        let mut next = if again { position.mover() } else { after(position.mover()) };
        if self.spec().partners {
            for _ in 0..seats {
                next = if self.is_home(position, next) { after(next) } else { next };
            }
        }
        next
    }

    /// Plays a move that the generator gave. After an error the turn is spoilt.
    #[inline(always)]
    pub(crate) fn advance(&self, turn: &mut Turn, step: Move) -> Result<(), Problem> {
        self.shift(turn, step);
        if self.hooked.after || self.hooked.winner {
            return self.apply_house_rules(turn, step);
        }
        if step.to == self.home() {
            turn.outcome = self.all_home(&turn.position);
        }
        Ok(())
    }

    /// Nothing follows a join. It spends no throw, so a hook that undid it could make a turn endless.
    fn after_hook(&self, step: Move) -> Option<&dyn Hooks> {
        self.hooks(self.hooked.after && !step.is_join())
    }

    /// What house rules add to a move, for those who tell of it.
    pub(crate) fn effects(&self, turn: &Turn, step: Move) -> Result<Vec<Effect>, Problem> {
        let Some(hooks) = self.after_hook(step) else { return Ok(Vec::new()) };
        let mut moved = *turn;
        self.shift(&mut moved, step);
        hooks.after(step, &moved.position)
    }

    /// The step on which a move comes down.
    pub(crate) fn landing(&self, step: Move) -> Step {
        if step.from() < self.centre() { step.to.min(self.centre()) } else { step.to }
    }

    /// The seat of each piece that a move cuts.
    pub(crate) fn cut_by(&self, position: &Position, step: Move) -> Vec<Seat> {
        let victims = self.victims(position, position.mover(), step.piece, self.landing(step));
        victims.take(step.cuts()).map(|(seat, _)| seat).collect()
    }

    #[inline(always)]
    fn shift(&self, turn: &mut Turn, step: Move) {
        let seat = turn.position.mover();
        let Some(throw) = step.throw else {
            let twin = Piece::new(step.to, true);
            return (0..2).for_each(|_| turn.position.side_mut(seat).replace(step.piece, twin));
        };
        turn.hand.remove(throw);
        if step.cuts > 0 {
            self.cut(turn, seat, step.piece, self.landing(step));
        }
        self.put(turn.position.side_mut(seat), step.piece, step.to);
    }

    /// Moves a piece, or both twins. Twins part at the centre and at the start.
    #[inline(always)]
    fn put(&self, side: &mut Side, piece: Piece, to: Step) {
        let placed = Piece::new(to, piece.is_twin() && to < self.centre() && to != Step::WAITING);
        side.replace(piece, placed);
        if piece.is_twin() {
            side.replace(piece, placed);
        }
    }

    fn cut(&self, turn: &mut Turn, seat: Seat, piece: Piece, lands: Step) {
        let before = turn.position;
        for (rival, victim) in self.victims(&before, seat, piece, lands) {
            turn.position.side_mut(rival).replace(victim, Piece::single(self.layout.start));
            turn.again |= self.spec().cut_earns_turn && seat == before.mover();
            if self.spec().gate != Gate::Open {
                turn.position.side_mut(seat).set(Mark::CUT, true);
            }
        }
    }

    #[cold]
    fn apply_house_rules(&self, turn: &mut Turn, step: Move) -> Result<(), Problem> {
        if let Some(hooks) = self.after_hook(step) {
            let shown = turn.position;
            let blame = |cause: &str| hooks.impossible(cause, &shown);
            for effect in hooks.after(step, &shown)? {
                match effect {
                    Effect::AnotherTurn => turn.again = true,
                    Effect::Mark { seat, mark, on } => turn.position.side_mut(seat).set(mark, on),
                    Effect::Send { seat, from, to } => {
                        let there = turn.position.side(seat).distinct().find(|piece| piece.step() == from);
                        let piece = there.ok_or_else(|| {
                            blame(&format!("seat {seat} has no piece on step {from} to send"))
                        })?;
                        self.send(turn, seat, piece, to)?;
                    }
                }
            }
            if turn.position != shown {
                self.validate(&turn.position).map_err(|problem| blame(problem.cause()))?;
            }
        }
        turn.outcome = self.decided(&turn.position)?;
        Ok(())
    }

    /// A piece that is sent lands like any other, so it may cut.
    fn send(&self, turn: &mut Turn, seat: Seat, piece: Piece, to: Step) -> Result<(), Problem> {
        let to = to.max(self.layout.start);
        if !self.is_safe(&turn.position, seat, to)? {
            self.cut(turn, seat, piece, to);
        }
        let side = turn.position.side_mut(seat);
        self.put(side, piece, self.resting(to));
        self.infer_cut(side);
        Ok(())
    }

    fn is_home(&self, position: &Position, seat: Seat) -> bool {
        position.side(seat).hindmost() == self.home()
    }

    /// The team with every piece home; the mover's, should there be two.
    pub(crate) fn all_home(&self, position: &Position) -> Option<Outcome> {
        let mut teams = [position.mover()].into_iter().chain(self.seats()).map(|seat| self.team(seat));
        teams.find(|&(mut team)| team.all(|seat| self.is_home(position, seat))).map(Outcome::Won)
    }

    /// The outcome, if the pieces or a house rule have settled it.
    pub(crate) fn decided(&self, position: &Position) -> Result<Option<Outcome>, Problem> {
        let ruled = self.hooks(self.hooked.winner).map(|hooks| hooks.winner(position)).transpose()?;
        Ok(ruled.flatten().or_else(|| self.all_home(position)))
    }

    /// What an outcome is worth to a seat: 1, 0, or an even share of a draw.
    pub(crate) fn share(&self, outcome: Outcome, seat: Seat) -> f64 {
        match outcome {
            Outcome::Won(winners) => f64::from(winners.has(seat)),
            Outcome::Drawn(_) => 1.0 / self.teams() as f64,
        }
    }
}
