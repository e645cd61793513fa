//! Playing moves.

use super::{Event, Move, Owed, PastMove, PieceMove, Rules, SeatPiece, Turn};
use crate::board::{Seat, Step};
use crate::dice::{Hand, Throw};
use crate::position::{Mark, Piece, Position, Side};
use crate::problem::Problem;
use crate::rules::Gate;
use crate::{message, problem};

impl Rules {
    /// The position in which a game begins, with seat 1 to move.
    #[inline]
    pub fn start(&self) -> Position {
        let side = |seat| {
            let steps =
                self.spec().start_steps_of(seat).iter().copied().chain(std::iter::repeat(self.layout.start));
            let mut side = Side::new(&steps.take(self.spec().pieces).map(Piece::single).collect::<Vec<_>>());
            self.infer_cut(&mut side);
            side
        };
        Position::new(&self.seats().map(side).collect::<Vec<_>>(), Seat::FIRST)
    }

    /// The turn in which the mover holds this hand.
    pub fn turn(&self, mut position: Position, hand: Hand) -> Result<Turn, Problem> {
        self.validate(&position)?;
        self.place_winners(&mut position, &mut |_| {})?;
        let outcome = self.decided(&position)?.or_else(|| self.stalled(&position));
        Ok(self.with_roll(&Turn { outcome, ..Turn::new(position, Hand::EMPTY) }, hand))
    }

    /// Plays a move. If it is not legal, or a house rule fails, the turn stays as it was.
    pub fn play(&self, turn: &mut Turn, mv: Move) -> Result<(), Problem> {
        let mv = self.check(turn, mv.request())??;
        let mut next = *turn;
        self.advance(&mut next, mv)?;
        *turn = next;
        Ok(())
    }
}

#[doc(hidden)]
impl Rules {
    /// Refuses a position from which no game can be played.
    pub fn require_unfinished(&self, position: Position) -> Result<(), Problem> {
        if self.turn(position, Hand::EMPTY)?.outcome.is_none() && self.first_place(&position).is_none() {
            return Ok(());
        }
        let position = self.position_text(&position);
        Err(problem!("start-is-decided", "the game is already decided at position {position}", position)
            .help(message!(
                "give-open-position",
                "give a position in which nobody has won, and somebody can move"
            )))
    }

    /// Plays a move that the generator gave, and gives it back with all its cuts counted.
    /// After an error the turn is spoilt.
    #[inline(always)]
    pub fn advance(&self, turn: &mut Turn, mv: Move) -> Result<Move, Problem> {
        self.advance_telling(turn, mv, &mut |_| {})
    }

    /// The same, with its events: the move itself, then all that follows from it.
    pub fn advance_with_events(&self, turn: &mut Turn, mv: Move) -> Result<(Move, Vec<Event>), Problem> {
        let seat = turn.position.mover();
        // Telling of a move must never stop it, so a hook that fails here is passed over.
        let safe = self.is_safe(&turn.position, seat, mv.to).unwrap_or(false);
        let mut events = Vec::new();
        let mv = self.advance_telling(turn, mv, &mut |event| events.push(event))?;
        events.insert(0, Event::Moved { seat, mv, safe });
        Ok((mv, events))
    }

    /// Adds to each legal move the cuts that an `after` hook would make.
    /// A hook that fails here is reported when the move is made.
    #[inline]
    pub(crate) fn count_later_cuts(&self, turn: &Turn, moves: &mut [Move]) {
        if self.hooked.after {
            for mv in moves {
                *mv = self.advance(&mut turn.clone(), *mv).unwrap_or(*mv);
            }
        }
    }

    #[inline(always)]
    fn advance_telling(
        &self,
        turn: &mut Turn,
        mv: Move,
        tell: &mut impl FnMut(Event),
    ) -> Result<Move, Problem> {
        if !self.has_plain_landings {
            return self.advance_by_house_rules(turn, mv, tell);
        }
        let Some(throw) = mv.throw() else {
            join(turn, mv);
            return Ok(mv);
        };
        let seat = turn.position.mover();
        turn.hand.remove(throw.usual());
        if mv.landing_cuts > 0 {
            self.cut_as_usual(turn, mv, tell);
        }
        self.put(turn.position.side_mut(seat), mv.piece, mv.to);
        if self.layout.has_rewards {
            self.reward(turn, self.landing(mv.from(), mv.to));
        }
        if mv.to == self.home() {
            self.conclude(turn, tell)?;
        }
        Ok(mv)
    }

    #[cold]
    fn advance_by_house_rules(
        &self,
        turn: &mut Turn,
        mut mv: Move,
        tell: &mut dyn FnMut(Event),
    ) -> Result<Move, Problem> {
        // Hooks are shown only the cuts of the landing, since the others are their own doing.
        mv.later_cuts = 0;
        if mv.is_join() {
            // Nothing follows a join. It spends no throw, so a hook that undid it could make a turn endless.
            join(turn, mv);
            self.conclude(turn, tell)?;
            return Ok(mv);
        }
        for throw in mv.throws() {
            turn.hand.remove(throw);
        }
        turn.memory.keep_bonuses_of(&turn.hand);
        let throw = Throw::total(mv.throws());
        let mut victims = Vec::new();
        let mut memory = turn.memory;
        let mut previous = None;
        for (piece, to) in mv.pieces() {
            let cut = self.land(turn, piece, throw, to, tell)?;
            // Pieces that travel together earn what one does.
            if previous.replace((piece, to)) != Some((piece, to)) {
                self.reward(turn, self.landing(piece.step(), to));
            }
            if self.hooked.reads_moved {
                let throw = throw.unwrap_or(Throw::ZERO);
                let cuts = cut.len() as u8;
                memory.note_move(PastMove { from: piece.step(), to, throw, cuts, is_of_this_roll: true });
            }
            victims.extend(cut);
        }
        self.award_places(&mut turn.position, tell);
        let landed = *turn;
        mv.later_cuts = self.follow_move(turn, mv, &victims, tell)?;
        // Only now, since `after` is shown the moves before this one.
        turn.memory.take_moves_of(&memory);
        // A throw that a finished seat owes its partner is the rules' gift, not the hook's.
        let is_given = turn.again != landed.again || turn.earned_throws() != landed.earned_throws();
        self.conclude(turn, tell)?;
        if is_given {
            self.tell_of_gifts(&landed, turn, tell);
        }
        Ok(mv)
    }

    /// Brings one of the mover's pieces to rest, and gives the pieces that it cuts.
    pub(super) fn land(
        &self,
        turn: &mut Turn,
        piece: Piece,
        throw: Option<Throw>,
        to: Step,
        tell: &mut dyn FnMut(Event),
    ) -> Result<Vec<SeatPiece>, Problem> {
        let seat = turn.position.mover();
        let lands = self.landing(piece.step(), to);
        let victims = self.cut_by(&turn.position, PieceMove { seat, piece, throw, to: lands })?;
        self.cut(turn, seat, victims.iter().copied(), tell);
        self.put(turn.position.side_mut(seat), piece, to);
        Ok(victims)
    }

    /// The step on which a piece comes down: the centre, for one that is then home at once.
    #[inline]
    pub fn landing(&self, from: Step, to: Step) -> Step {
        if from < self.centre() { to.min(self.centre()) } else { to }
    }

    /// A move of one piece, as far as its landing.
    #[inline]
    pub(super) fn piece_move(&self, position: &Position, mv: Move) -> PieceMove {
        PieceMove {
            seat: position.mover(),
            piece: mv.piece,
            throw: mv.throw(),
            to: self.landing(mv.from(), mv.to),
        }
    }

    /// The rival pieces that a landing cuts.
    pub fn cut_by(&self, position: &Position, piece_move: PieceMove) -> Result<Vec<SeatPiece>, Problem> {
        let PieceMove { seat, piece, to, .. } = piece_move;
        let rivals: Vec<SeatPiece> = self.rivals_on(position, seat, to).collect();
        if rivals.is_empty() {
            return Ok(rivals);
        }
        let mut chosen = None;
        if self.is_safe(position, seat, to)? {
            let cut = self.cut_by_entering(position, piece_move, rivals.clone());
            // Rivals never share a castle, so whoever takes one clears it.
            if !cut.is_empty() && self.route(seat).castles.has(to) {
                return Ok(rivals);
            }
            chosen = Some(cut);
        }
        for hooks in self.scripts_with(|hooked| hooked.victims) {
            let left = chosen.as_ref().unwrap_or(&rivals);
            if !left.is_empty() {
                chosen = hooks.victims(piece_move, left, position)?.or(chosen);
            }
        }
        let Some(chosen) = chosen else {
            return Ok(self.victims(position, seat, piece, to).collect());
        };
        // Twins are cut together, even where only one was chosen.
        let with_twins = chosen.chunk_by(|one, other| one == other).flat_map(|alike| {
            std::iter::repeat_n(alike[0], alike.len().next_multiple_of(1 + usize::from(alike[0].1.is_twin())))
        });
        Ok(with_twins.collect())
    }

    /// Gives the mover what it earns by landing on this step.
    #[inline]
    fn reward(&self, turn: &mut Turn, lands: Step) {
        let route = self.route(turn.position.mover());
        turn.again |= route.turn_steps.has(lands);
        if route.throw_steps.has(lands) {
            self.earn_throw(turn);
        }
    }

    /// Has the mover throw again at once. A throw that it had earned already is kept only where they add up.
    #[inline]
    pub(super) fn earn_throw(&self, turn: &mut Turn) {
        if self.spec().earned_add_up && turn.owed != Owed::Nothing {
            turn.memory.set_spare_throws(turn.memory.spare_throws() + 1);
        }
        turn.owed = Owed::AtOnce;
    }

    /// Moves a piece, or both twins. Twins part at the centre, and when sent back to wait.
    #[inline(always)]
    pub(super) fn put(&self, side: &mut Side, piece: Piece, to: Step) {
        let placed = Piece::new(to, piece.is_twin() && to < self.centre() && to != Step::WAITING);
        side.replace(piece, placed);
        if piece.is_twin() {
            side.replace(piece, placed);
        }
    }

    #[inline]
    fn cut_as_usual(&self, turn: &mut Turn, mv: Move, tell: &mut impl FnMut(Event)) {
        let before = turn.position;
        let seat = turn.position.mover();
        self.cut(turn, seat, self.victims(&before, seat, mv.piece, self.landing(mv.from(), mv.to)), tell);
    }

    /// Has `seat` cut the victims of one landing, which earn as much as one does.
    pub(super) fn cut(
        &self,
        turn: &mut Turn,
        seat: Seat,
        victims: impl Iterator<Item = SeatPiece>,
        tell: &mut dyn FnMut(Event),
    ) {
        let mut has_cut = false;
        for (rival, victim) in victims {
            turn.position.side_mut(rival).replace(victim, Piece::single(self.layout.start));
            self.tell_of_cut(rival, victim, tell);
            has_cut = true;
        }
        if !has_cut {
            return;
        }
        if seat == turn.position.mover() {
            turn.again |= self.spec().cut_earns_turn;
            if self.spec().cut_earns_throw {
                self.earn_throw(turn);
            }
        }
        *turn.position.side_mut(seat) = self.after_cutting(*turn.position.side(seat));
    }

    /// A side as it is once it has cut.
    #[inline]
    pub fn after_cutting(&self, mut side: Side) -> Side {
        if self.spec().gate != Gate::Open {
            side.set(Mark::CUT, true);
        }
        side
    }

    #[inline]
    pub(super) fn tell_of_cut(&self, seat: Seat, piece: Piece, tell: &mut dyn FnMut(Event)) {
        if let Some(square) = self.square(seat, piece.step()) {
            tell(Event::Cut { seat, square, twin: piece.is_twin() });
        }
    }
}

#[inline]
fn join(turn: &mut Turn, mv: Move) {
    let side = turn.position.side_mut(turn.position.mover());
    let twin = Piece::new(mv.to, true);
    side.replace(mv.piece, twin);
    side.replace(mv.piece, twin);
}
