//! Where each throw takes each piece on an empty board.

use rustc_hash::FxHashMap;

use super::choices::Gate;
use super::spec::Spec;
use crate::board::Step;
use crate::dice::{THROW_KINDS, Throw, Throws};
use crate::position::Piece;

/// A table with an entry for every [`Piece`].
type ByPiece<T> = [T; 256];

/// The steps that mark out a track. They are the same for every seat.
#[derive(Clone, Copy)]
pub struct Landmarks {
    /// The last step, wherever on the board it lies.
    pub centre: Step,
    /// The last step for a side that must still cut.
    pub gate: Step,
    /// The step that follows the gate on a lap.
    pub lap_start: Step,
}

/// The landings of one seat, with the gate open or shut.
#[derive(Clone, PartialEq)]
pub struct Landings {
    /// The throws that a piece could use. A waiting one has those of the first piece and of later ones.
    usable: ByPiece<Throws>,
    /// For a piece and a throw, the step on which the piece comes down.
    lands: ByPiece<[Step; THROW_KINDS]>,
    /// The steps that a key or a `destination` hook has put in place of the usual ones.
    diversions: FxHashMap<(Piece, Throw), Step>,
    /// The steps that carry a piece on, each with where to. None leads through a shut gate.
    jumps: Vec<(Step, Step)>,
    /// The moves that an `allow` hook has forbidden, with its reason if it gave one.
    bans: FxHashMap<(Piece, Throw), Option<String>>,
}

impl Landmarks {
    /// Coming home is one step, whatever the throw, and so is entering unless the rules say otherwise.
    #[inline]
    pub fn passes_no_square(self, spec: &Spec, piece: Piece) -> bool {
        ((piece.step() == Step::WAITING) & !spec.enter_on_throw) | (piece.step() == self.centre)
    }

    /// The step that a throw would carry a piece to, which may lie beyond a shut gate or the centre.
    /// It is 0 for one that would go back off the track.
    pub fn aim(self, spec: &Spec, piece: Piece, throw: Throw, shut: bool) -> usize {
        let from = piece.step().number();
        let to = match throw.is_backward() {
            _ if self.passes_no_square(spec, piece) => from + 1,
            true => from.saturating_sub(piece.distance(throw)),
            false => from + piece.distance(throw),
        };
        let gate = self.gate.number();
        let start = self.lap_start.number();
        if shut && spec.gate == Gate::Lap && to > gate && gate > 0 {
            // On a lap from step 1 to step 16, step 17 is step 1 again, and step 32 is step 16.
            start + (to - start) % (gate + 1 - start)
        } else {
            to
        }
    }
}

impl Landings {
    pub fn new(spec: &Spec, landmarks: Landmarks, shut: bool, jumps: &[(Step, Step)]) -> Self {
        let furthest = if shut { landmarks.gate } else { landmarks.centre };
        let mut landings = Self {
            usable: [Throws::NONE; 256],
            lands: [[Step::WAITING; THROW_KINDS]; 256],
            diversions: FxHashMap::default(),
            jumps: jumps.iter().copied().filter(|&(from, to)| from.max(to) <= furthest).collect(),
            bans: FxHashMap::default(),
        };
        for piece in (0..=landmarks.centre.0).flat_map(|step| Piece::both(Step(step))) {
            let (throws, furthest) = match piece.step() {
                Step::WAITING => (spec.enter_with.or(spec.first_enter_with), furthest.max(Step::ENTRY)),
                from if from == landmarks.centre => (spec.finish_with, Step(from.0 + 1)),
                _ => (
                    Throws::ALL
                        .filter(|&throw| piece.distance(throw) > 0 && !spec.is_odd_for_gatti(piece, throw))
                        .collect(),
                    furthest,
                ),
            };
            for throw in throws {
                let to = landmarks.aim(spec, piece, throw, shut);
                if (1..=furthest.number()).contains(&to) {
                    landings.allow(piece, throw, Step(to as u8));
                }
            }
            if piece.step().0 + 1 == landmarks.centre.0 {
                for throw in spec.last_step_with {
                    landings.divert(piece, throw, landmarks.centre, furthest);
                }
            }
        }
        landings
    }

    #[inline]
    pub fn usable(&self, piece: Piece) -> Throws {
        self.usable[piece.index()]
    }

    /// The step on which a usable throw comes down: the centre, for a piece that is home at once.
    #[inline]
    pub fn lands(&self, piece: Piece, throw: Throw) -> Step {
        self.lands[piece.index()][throw.index()]
    }

    #[inline]
    pub fn diversion(&self, piece: Piece, throw: Throw) -> Option<Step> {
        self.diversions.get(&(piece, throw)).copied()
    }

    /// Where a piece that comes down on this step is carried to, which may be the step itself.
    #[inline]
    pub fn after_jump(&self, step: Step) -> Step {
        self.jumps.iter().find(|&&(from, _)| from == step).map_or(step, |&(_, to)| to)
    }

    pub fn ban_on(&self, piece: Piece, throw: Throw) -> Option<&Option<String>> {
        self.bans.get(&(piece, throw))
    }

    /// Whether a hook or a jump has sent any move back, or kept it where it was.
    #[inline]
    pub fn can_go_back(&self) -> bool {
        self.diversions.iter().any(|((piece, _), &to)| to <= piece.step())
            || self.jumps.iter().any(|(from, to)| to < from)
    }

    /// Has a throw end on another step. If that lies beyond the `furthest`, the throw is of no use.
    #[inline]
    pub fn divert(&mut self, piece: Piece, throw: Throw, to: Step, furthest: Step) {
        self.diversions.insert((piece, throw), to);
        if to <= furthest { self.allow(piece, throw, to) } else { self.disallow(piece, throw) }
    }

    pub fn ban(&mut self, piece: Piece, throw: Throw, reason: Option<String>) {
        self.bans.insert((piece, throw), reason);
        self.disallow(piece, throw);
    }

    #[inline]
    fn disallow(&mut self, piece: Piece, throw: Throw) {
        self.usable[piece.index()] = self.usable(piece).without(Throws::only(throw));
    }

    #[inline]
    fn allow(&mut self, piece: Piece, throw: Throw, lands: Step) {
        self.usable[piece.index()] = self.usable[piece.index()].or(Throws::only(throw));
        self.lands[piece.index()][throw.index()] = self.after_jump(lands);
    }
}
