//! A state as an array of numbers, seen from one seat. Users' trained networks depend on it, so it must never change.

use thayam_core::board::{MAX_SEATS, Seat};
use thayam_core::dice::MAX_THROWS_A_TURN;
use thayam_core::engine::{Owed, Rules};
use thayam_core::position::{Mark, Place, Side};
use thayam_core::problem::Problem;
use thayam_core::rules::Gate;

use crate::environment::Environment;
use crate::state::{Node, State};

/// No number of an observation is above this, or below 0.
pub const HIGHEST_OBSERVED: f32 = MAX_THROWS_A_TURN as f32;
const TURN_FACTS: usize = 7;

/// A stretch of an observation: a row for each seat, or one row in all.
#[derive(Clone, Copy)]
pub struct Part {
    pub name: &'static str,
    pub start: usize,
    pub seats: Option<usize>,
    pub width: usize,
}

impl Part {
    pub fn end(self) -> usize {
        self.start + self.seats.unwrap_or(1) * self.width
    }

    #[inline]
    fn row(self, observation: &mut [f32], row: usize) -> &mut [f32] {
        &mut observation[self.start + row * self.width..][..self.width]
    }
}

/// A part that the rules have no use for has no width.
pub struct Layout {
    board: Part,
    twins: Part,
    pieces: Part,
    marks: Part,
    counters: Part,
    places: Part,
    out: Part,
    hand: Part,
    turn: Part,
    mover: Part,
    seat: Part,
    /// The mark for having cut comes first, and only some rules keep it.
    first_mark: usize,
    /// For each seat, all the seats in the order of their turns, starting with its own.
    orders: [Vec<Seat>; MAX_SEATS],
}

impl Layout {
    pub fn new(rules: &Rules, throws: usize) -> Self {
        let spec = rules.spec();
        let steps = rules.home().number() + 1;
        let each_seat = Some(spec.seats);
        let first_mark = if spec.gate == Gate::Open { Mark::CUT.index() + 1 } else { 0 };
        let mut end = 0;
        let mut part = |name, seats, width| {
            let part = Part { name, start: end, seats, width };
            end = part.end();
            part
        };
        let order_from = |seat| {
            let first = rules.seat(seat + 1);
            std::iter::successors(first, |&seat| Some(rules.seat_after(seat))).take(spec.seats).collect()
        };
        Self {
            board: part("board", each_seat, steps),
            twins: part("twins", each_seat, if spec.twins { steps } else { 0 }),
            pieces: part("pieces", each_seat, spec.pieces),
            marks: part("marks", each_seat, rules.layout().marks.len() - first_mark),
            counters: part("counters", each_seat, rules.layout().counters.len()),
            places: part("places", each_seat, if rules.layout().plays_on { Place::ALL.len() } else { 0 }),
            out: part("out", each_seat, rules.assumptions().seats_can_go_out.into()),
            hand: part("hand", None, throws),
            turn: part("turn", None, TURN_FACTS),
            mover: part("mover", None, spec.seats),
            seat: part("seat", None, spec.seats),
            first_mark,
            orders: std::array::from_fn(order_from),
        }
    }

    /// Whether a side has anything to show besides its steps.
    #[inline]
    fn has_notes(&self) -> bool {
        self.twins.width > 0 || self.marks.start < self.out.end()
    }
}

impl Environment {
    /// In the order in which they come.
    pub fn observation_parts(&self) -> Vec<Part> {
        let Layout { board, twins, pieces, marks, counters, places, out, hand, turn, mover, seat, .. } =
            self.layout;
        let all = [board, twins, pieces, marks, counters, places, out, hand, turn, mover, seat];
        all.into_iter().filter(|part| part.width > 0).collect()
    }

    pub fn observation_size(&self) -> usize {
        self.layout.seat.end()
    }

    #[inline]
    pub fn observe(&self, state: &State, viewer: Seat, observation: &mut [f32]) -> Result<(), Problem> {
        let layout = &self.layout;
        let turn = state.turn();
        observation.fill(0.0);
        for (row, &seat) in layout.orders[viewer.index()].iter().enumerate() {
            self.observe_pieces(turn.position.side(seat), row, observation);
            if layout.has_notes() {
                self.observe_notes(turn.position.side(seat), row, observation);
            }
            observation[layout.mover.start + row] = (seat == turn.position.mover()).into();
        }
        let hand = if state.is_in_mid_roll() { &self.hand(state)? } else { &turn.hand };
        for throw in hand.kinds() {
            observation[layout.hand.start + self.numbering.place_of(throw)] = hand.count(throw) as f32;
        }
        let facts: [f32; TURN_FACTS] = [
            matches!(state.node(), Node::Decision(_)).into(),
            turn.again.into(),
            (turn.owed == Owed::AfterPlay).into(),
            (turn.owed == Owed::AtOnce).into(),
            turn.memory.spare_throws().into(),
            turn.position.repeats.into(),
            turn.position.is_partners_turn.into(),
        ];
        observation[layout.turn.start..][..TURN_FACTS].copy_from_slice(&facts);
        observation[layout.seat.start + viewer.index()] = 1.0;
        Ok(())
    }

    #[inline]
    fn observe_pieces(&self, side: &Side, row: usize, observation: &mut [f32]) {
        let board = self.layout.board.row(observation, row);
        // Pieces on one step come together. Counting them here spares reading the array, which is slow in a large batch.
        let mut last = None;
        let mut together = 0;
        for step in side.steps() {
            together = 1 + together * u8::from(last.replace(step) == Some(step));
            board[step.number()] = together.into();
        }
        let home = f32::from(self.rules.home().0);
        for (share, step) in self.layout.pieces.row(observation, row).iter_mut().zip(side.steps()) {
            *share = f32::from(step.0) / home;
        }
    }

    #[inline(never)]
    fn observe_notes(&self, side: &Side, row: usize, observation: &mut [f32]) {
        let layout = &self.layout;
        for twin in side.pieces().iter().filter(|piece| piece.is_twin()) {
            layout.twins.row(observation, row)[twin.step().number()] += 0.5;
        }
        for (index, mark) in layout.marks.row(observation, row).iter_mut().enumerate() {
            *mark = side.has(Mark::at(layout.first_mark + index)).into();
        }
        for (count, (counter, _)) in
            layout.counters.row(observation, row).iter_mut().zip(self.rules.counters())
        {
            *count = side.count(counter).into();
        }
        for (has_it, place) in layout.places.row(observation, row).iter_mut().zip(Place::ALL) {
            *has_it = (side.place() == Some(place)).into();
        }
        layout.out.row(observation, row).fill(side.is_out().into());
    }
}
