//! The rules compiled into small look-ups, so that generality costs no speed.

use super::spec::{Gate, Spec};
use crate::board::{Edge, MAX_SEATS, Seat, Seats, Square, Step, Steps};
use crate::dice::{Dice, MAX_THROW, Throw, Throws};
use crate::position::Piece;

/// A table with an entry for every [`Piece`].
type ByPiece<T> = [T; 256];

pub struct Layout {
    pub spec: Spec,
    pub dice: Dice,
    /// The listed safe squares, as a `safe(square)` hook has amended them.
    pub safe: Vec<Square>,
    /// The names of the marks that a seat can hold, by [`crate::position::Mark`].
    pub marks: Vec<String>,
    pub tracks: [Vec<Square>; MAX_SEATS],
    pub rivals: [Seats; MAX_SEATS],
    pub centre: Step,
    /// Where pieces start, and where they go when cut.
    pub start: Step,
    /// The last step on the outer ring.
    pub gate: Step,
    /// The step opposite the entry, if twins are played and the track passes it.
    pub join: Option<Step>,
    /// For a seat and another's piece, the step on which the seat would meet it; 0 for none.
    pub meets: [[ByPiece<Step>; MAX_SEATS]; MAX_SEATS],
    /// The same, where that square is not safe.
    pub meets_exposed: [[ByPiece<Step>; MAX_SEATS]; MAX_SEATS],
    /// The steps of each seat that are not safe.
    pub exposed: [Steps; MAX_SEATS],
    /// The throws that a piece could use on an empty board, with the gate open and shut.
    pub usable: [ByPiece<Throws>; 2],
    /// For a piece and a throw's value, the step on which the piece comes down.
    pub lands: [ByPiece<[Step; MAX_THROW + 1]>; 2],
    /// Whether a game could get stuck; if not, nobody need look.
    pub may_stall: bool,
}

impl Layout {
    pub fn new(spec: Spec, safe: Vec<Square>, script_marks: &[String]) -> Self {
        let (grid, seats) = (spec.grid, Seats::first(spec.seats));
        let centre = Step(spec.track.len() as u8);
        let track = |seat| {
            spec.track.iter().map(|&at| grid.turned(at, Edge::of(Seat::at(seat), spec.seats))).collect()
        };
        let rivals = |seat: usize| {
            let is_friend =
                |other: &Seat| other.index() == seat || (spec.partners && other.index() % 2 == seat % 2);
            seats.filter(|other| !is_friend(other)).collect()
        };
        let dice = Dice::new(&spec.faces);
        let gives = |value| Throw::new(value).is_some_and(|throw| dice.throws().has(throw));
        // The leading piece can always use a 1, and the leading twins a 2 or a 3.
        let may_stall = spec.script.is_some()
            || spec.gate != Gate::Open
            || !gives(1)
            || (spec.twins && !gives(2) && !gives(3));
        let mut layout = Self {
            tracks: std::array::from_fn(track),
            rivals: std::array::from_fn(rivals),
            centre,
            start: if spec.start_on_board { Step::ENTRY } else { Step::WAITING },
            gate: Step(spec.track.iter().take_while(|&&square| grid.ring(square) == 0).count() as u8),
            join: None,
            meets: [[[Step::WAITING; 256]; MAX_SEATS]; MAX_SEATS],
            meets_exposed: [[[Step::WAITING; 256]; MAX_SEATS]; MAX_SEATS],
            exposed: [Steps::default(); MAX_SEATS],
            usable: [[Throws::NONE; 256]; 2],
            lands: [[[Step::WAITING; MAX_THROW + 1]; 256]; 2],
            may_stall,
            safe,
            marks: ["cut".into()].iter().chain(script_marks).cloned().collect(),
            dice,
            spec,
        };
        if layout.spec.twins {
            layout.join = layout.step(Seat::FIRST, grid.turned(layout.spec.track[0], Edge::North));
        }
        seats.for_each(|seat| layout.survey(seat));
        for piece in (0..=centre.0).flat_map(|step| Piece::both(Step(step))) {
            for shut in [false, true] {
                layout.usable[usize::from(shut)][piece.index()] = layout.usable_by(piece, shut);
                for throw in Throws::ALL {
                    layout.lands[usize::from(shut)][piece.index()][throw.value()] =
                        layout.landing(piece, throw, shut);
                }
            }
        }
        layout
    }

    pub fn step(&self, seat: Seat, square: Square) -> Option<Step> {
        self.tracks[seat.index()].iter().position(|&on| on == square).map(|index| Step(index as u8 + 1))
    }

    /// Entering and coming home are one step, whatever the throw.
    #[inline]
    pub fn passes_no_square(&self, piece: Piece) -> bool {
        (piece.step() == Step::WAITING) | (piece.step() == self.centre)
    }

    fn survey(&mut self, seat: Seat) {
        for (index, square) in self.tracks[seat.index()].clone().into_iter().enumerate() {
            let (step, exposed) = (Step(index as u8 + 1), !self.safe.contains(&square));
            if exposed {
                self.exposed[seat.index()].add(step);
            }
            for other in Seats::first(self.spec.seats) {
                for piece in self.step(other, square).into_iter().flat_map(Piece::both) {
                    self.meets[seat.index()][other.index()][piece.index()] = step;
                    if exposed {
                        self.meets_exposed[seat.index()][other.index()][piece.index()] = step;
                    }
                }
            }
        }
    }

    fn landing(&self, piece: Piece, throw: Throw, shut: bool) -> Step {
        let distance = if self.passes_no_square(piece) { 1 } else { piece.distance(throw) as u8 };
        let (to, lap) = (piece.step().0 + distance, self.gate.0);
        // With a lap of 16, step 17 is step 1 again, and step 32 is step 16.
        Step(if shut && to > lap && lap > 0 { (to - 1) % lap + 1 } else { to })
    }

    fn usable_by(&self, piece: Piece, shut: bool) -> Throws {
        let (spec, from) = (&self.spec, piece.step());
        if from == Step::WAITING {
            return spec.enter_with;
        }
        if from == self.centre {
            return spec.finish_with;
        }
        let room = match spec.gate {
            Gate::Lap if shut => usize::MAX,
            Gate::Wait if shut => self.gate.number().saturating_sub(from.number()),
            _ => self.centre.number() - from.number(),
        };
        Throws::ALL.filter(|&throw| (1..=room).contains(&piece.distance(throw))).collect()
    }
}
