//! The one move generator. `house_moves.rs` lets hooks amend what it gives.

use super::{Move, Owed, Rules, SeatPiece, Turn};
use crate::board::{Seat, Step, Steps};
use crate::dice::{MAX_THROW, Throws};
use crate::position::{Mark, Piece, Position, Side};
use crate::problem::Problem;
use crate::rules::{Gate, Landings};

/// What can keep a piece from landing on a square.
pub(super) enum Obstacle {
    /// This rival holds it.
    Castle(Seat),
    OwnPiece,
}

impl Rules {
    /// The legal moves, sorted. It fails only where a house rule's script does.
    pub fn moves(&self, turn: &Turn) -> Result<Vec<Move>, Problem> {
        let mut moves = self.moves_to_make(turn)?;
        self.count_later_cuts(turn, &mut moves);
        Ok(moves)
    }

    /// Whether a piece of `seat` on this step cannot be cut. Off the board it cannot.
    pub fn is_safe(&self, position: &Position, seat: Seat, step: Step) -> Result<bool, Problem> {
        let mut is_safe = !self.route(seat).exposed.has(step);
        let Some(square) = self.square(seat, step).filter(|_| self.hooked.safe) else { return Ok(is_safe) };
        // Cut pieces must always have somewhere to go.
        let is_a_start = self.seats().any(|seat| self.square(seat, self.layout.start) == Some(square));
        if is_a_start || self.route(seat).castles.has(step) {
            return Ok(true);
        }
        for hooks in self.scripts_with(|hooked| hooked.safe) {
            is_safe = hooks.safe(square, is_safe, position)?;
        }
        Ok(is_safe)
    }
}

#[doc(hidden)]
impl Rules {
    /// The legal moves, for a caller that only makes them, and so needs no count of a hook's cuts.
    pub fn moves_to_make(&self, turn: &Turn) -> Result<Vec<Move>, Problem> {
        let mut moves = Vec::new();
        self.each_move_of(turn, |mv| moves.push(mv))?;
        Ok(moves)
    }

    #[inline(always)]
    pub fn each_move_of(&self, turn: &Turn, visit: impl FnMut(Move)) -> Result<(), Problem> {
        // Only a join needs no throw.
        if (turn.hand.is_empty() && !self.spec().twins) || turn.outcome.is_some() || turn.owed == Owed::AtOnce
        {
            return Ok(());
        }
        if !self.has_plain_moves {
            self.allowed_moves(turn)?.into_iter().for_each(visit);
            return Ok(());
        }
        self.each_move(&turn.position, turn.hand.kinds(), visit)
    }

    /// Visits, in order, every move that the mover could make with one of `throws`, by the tables.
    /// They must be usual throws.
    #[inline(always)]
    pub(crate) fn each_move(
        &self,
        position: &Position,
        throws: Throws,
        mut visit: impl FnMut(Move),
    ) -> Result<(), Problem> {
        let seat = position.mover();
        let side = position.side(position.mover());
        let shut = self.is_shut(side);
        let landings = self.landings(seat, shut);
        let throws = throws.usual();
        let mut previous = None;
        let mut known = None;
        for &piece in side.pieces() {
            // Pieces that stand together have the same moves.
            if previous.replace(piece) == Some(piece) {
                continue;
            }
            if self.spec().twins && self.can_join(position, piece) {
                visit(Move::join(piece.step()));
            }
            let usable = throws.and(self.usable(landings, side, piece));
            if usable.is_empty() {
                continue;
            }
            // Many hands can move nothing, and then the rivals need not be found.
            let (rivals, contested) = match known {
                Some(known) => known,
                None => *known.insert((self.exposed_rivals(position, seat)?, self.contested(position))),
            };
            for throw in self.unblocked(position, piece, usable, rivals, shut) {
                let lands = landings.lands(piece, throw);
                if self.layout.minds_landings
                    && contested.has(lands)
                    && self.obstacle(position, piece, lands)?.is_some()
                {
                    continue;
                }
                let cuts = if rivals.has(lands) { self.count_victims(position, piece, lands) } else { 0 };
                visit(Move::new(piece, throw, self.resting(lands), cuts));
            }
        }
        Ok(())
    }

    /// Those of the throws that carry a piece past none of the `rivals` that block it.
    #[inline(always)]
    fn unblocked(
        &self,
        position: &Position,
        piece: Piece,
        throws: Throws,
        rivals: Steps,
        shut: bool,
    ) -> Throws {
        let blockers = self.blockers(position, piece.is_twin(), rivals);
        if blockers.is_empty() || self.layout.landmarks.passes_no_square(self.spec(), piece) {
            return throws;
        }
        throws.up_to(piece.longest_throw_within(self.clear_ahead(piece.step(), blockers, shut)))
    }

    /// Those of the exposed `rivals` that the mover's single pieces, or its twins, may not pass.
    #[inline(always)]
    pub fn blockers(&self, position: &Position, twins: bool, rivals: Steps) -> Steps {
        match self.spec().blocking {
            true => rivals,
            false if self.spec().gatti && !twins => self.with_rival_twins(position, rivals),
            false => Steps::default(),
        }
    }

    /// Those of the mover's steps on which rival twins stand.
    #[inline(never)]
    fn with_rival_twins(&self, position: &Position, steps: Steps) -> Steps {
        steps
            .filter(|&step| {
                self.rivals_on(position, position.mover(), step).any(|(_, piece)| piece.is_twin())
            })
            .collect()
    }

    /// Whether the inner ring is closed to this side.
    #[inline]
    pub fn is_shut(&self, side: &Side) -> bool {
        self.spec().gate != Gate::Open && !side.has(Mark::CUT)
    }

    /// Whether it is closed to this piece. A gate that a hook has shut again does not hold those that are past it.
    pub(super) fn is_shut_to(&self, position: &Position, piece: Piece) -> bool {
        self.is_shut(position.side(position.mover())) && piece.step() <= self.gate()
    }

    /// The throws that would bring one of this side's waiting pieces in.
    #[inline]
    pub(crate) fn entry_throws(&self, side: &Side) -> Throws {
        let none_out = side.pieces().last().is_some_and(|piece| piece.step() == Step::WAITING);
        if none_out { self.spec().first_enter_with } else { self.spec().enter_with }
    }

    #[inline]
    pub fn landings(&self, seat: Seat, shut: bool) -> &Landings {
        &self.route(seat).landings[usize::from(shut)]
    }

    /// The throws that this piece could use if no other stood in its way.
    #[inline]
    pub fn usable(&self, landings: &Landings, side: &Side, piece: Piece) -> Throws {
        if !self.layout.minds_own_pieces {
            landings.usable(piece)
        } else if piece.step() == Step::WAITING {
            landings.usable(piece).and(self.entry_throws(side))
        } else if self.spec().finish_together
            && piece.step() == self.centre()
            && side.hindmost() < self.centre()
        {
            Throws::NONE
        } else {
            landings.usable(piece)
        }
    }

    #[inline]
    pub(super) fn can_join(&self, position: &Position, piece: Piece) -> bool {
        let seat = position.mover();
        let step = piece.step();
        let is_a_pair = || !piece.is_twin() && position.side(seat).count_of(piece) > 1;
        self.route(seat).joins.has(step) && is_a_pair() && !self.meets_rival_twins(position, step)
    }

    /// Whether twins that joined on this step would stand with rival twins, whom only a landing can cut.
    #[inline]
    pub(super) fn meets_rival_twins(&self, position: &Position, step: Step) -> bool {
        let seat = position.mover();
        let is_unsafe = !self.spec().join_squares.is_empty() && self.route(seat).exposed.has(step);
        is_unsafe && self.rivals_on(position, seat, step).any(|(_, piece)| piece.is_twin())
    }

    /// Whether a side whose gate is `shut` goes round again there.
    #[inline]
    pub(super) fn laps(&self, shut: bool) -> bool {
        shut && self.spec().gate == Gate::Lap
    }

    /// How far ahead the first of the `blockers` stands, round the lap if the gate is shut.
    /// With none, it is further than any throw.
    ///
    /// A set of steps is a row of bits, so "the first ahead" is the lowest bit that is left once
    /// those behind are cleared. On a lap of steps 1 to 8, for a piece on step 7 and a blocker on
    /// step 2, none is left. So the count goes to the gate, and on from the lap's start: 1 + 2 = 3.
    #[inline]
    pub fn clear_ahead(&self, from: Step, blockers: Steps, shut: bool) -> usize {
        let first_after = |step: Step, blockers: Steps| blockers.without(Steps::up_to(step)).next();
        if !self.laps(shut) {
            return first_after(from, blockers).map_or(MAX_THROW, |step| step.number() - from.number());
        }
        let gate = self.gate();
        let before_lap = Step(self.layout.landmarks.lap_start.0 - 1);
        let blockers = blockers.and(Steps::up_to(gate));
        let round_again =
            || Some(first_after(before_lap, blockers)?.number() + gate.number() - before_lap.number());
        first_after(from, blockers)
            .map(Step::number)
            .or_else(round_again)
            .map_or(MAX_THROW, |to| to.saturating_sub(from.number()))
    }

    #[inline(never)]
    fn count_victims(&self, position: &Position, piece: Piece, lands: Step) -> u8 {
        self.victims(position, position.mover(), piece, lands).count() as u8
    }

    /// Where a piece that lands on this step comes to rest.
    #[inline]
    pub fn resting(&self, lands: Step) -> Step {
        Step(lands.0 + u8::from(self.layout.is_home_at_once & (lands == self.centre())))
    }

    /// The steps of `seat`'s track on which a rival stands unprotected.
    #[inline]
    pub fn exposed_rivals(&self, position: &Position, seat: Seat) -> Result<Steps, Problem> {
        let steps = self.rival_steps(position, seat);
        if !self.hooked.safe {
            return Ok(steps.and(self.route(seat).exposed));
        }
        let mut exposed = Steps::default();
        for step in steps {
            if !self.is_safe(position, seat, step)? {
                exposed.add(step);
            }
        }
        Ok(exposed)
    }

    /// The steps on which `seat` could cut a piece on `rival`'s step.
    #[inline]
    pub fn cutting_steps(&self, seat: Seat, rival: Seat, step: Step) -> Steps {
        self.route(seat).meeting(rival, step).and(self.route(seat).exposed)
    }

    /// The steps of `seat`'s track on which a rival stands.
    #[inline]
    pub fn rival_steps(&self, position: &Position, seat: Seat) -> Steps {
        let route = self.route(seat);
        let mut steps = Steps::default();
        for rival in route.rivals {
            for step in position.steps(rival) {
                steps = steps.or(route.meeting(rival, step));
            }
        }
        steps
    }

    /// The only steps on which the mover could meet an obstacle.
    #[inline(always)]
    pub(super) fn contested(&self, position: &Position) -> Steps {
        if !self.layout.minds_landings {
            return Steps::default();
        }
        let seat = position.mover();
        let route = self.route(position.mover());
        let own = position.steps(seat).fold(Steps::default(), |own, step| own.or(route.meeting(seat, step)));
        let crowded = if self.hooked.safe { route.unshared } else { route.exposed.or(route.never_shared) };
        own.and(crowded).or(route.castles)
    }

    /// What keeps one of the mover's pieces from landing on this step.
    pub(super) fn obstacle(
        &self,
        position: &Position,
        piece: Piece,
        lands: Step,
    ) -> Result<Option<Obstacle>, Problem> {
        let seat = position.mover();
        let route = self.route(position.mover());
        if route.castles.has(lands)
            && let Some((rival, _)) = self.rivals_on(position, seat, lands).next()
            && !self.cuts_by_entering(position, piece, lands)
        {
            return Ok(Some(Obstacle::Castle(rival)));
        }
        let there = route.meeting(seat, lands).and(route.unshared);
        let is_taken =
            there.has(lands) && !there.has(piece.step()) && position.steps(seat).any(|step| there.has(step));
        let is_crowded =
            is_taken && (route.never_shared.has(lands) || !self.is_safe(position, seat, lands)?);
        Ok(is_crowded.then_some(Obstacle::OwnPiece))
    }

    /// The rival pieces that `piece` would cut on an unsafe step. Twins part as they reach the centre.
    pub(super) fn victims<'a>(
        &'a self,
        position: &'a Position,
        seat: Seat,
        piece: Piece,
        lands: Step,
    ) -> impl Iterator<Item = SeatPiece> + 'a {
        let twin = piece.is_twin() && lands != self.centre();
        self.rivals_on(position, seat, lands).filter(move |(_, victim)| self.spec().can_cut(twin, *victim))
    }

    /// The rival pieces on a step of `seat`'s track.
    pub(super) fn rivals_on<'a>(
        &'a self,
        position: &'a Position,
        seat: Seat,
        step: Step,
    ) -> impl Iterator<Item = SeatPiece> + 'a {
        self.rivals(seat).flat_map(move |rival| {
            let there = self.route(rival).meeting(seat, step);
            let is_there = move |piece: &&Piece| there.has(piece.step());
            position.side(rival).pieces().iter().filter(is_there).map(move |&piece| (rival, piece))
        })
    }
}
