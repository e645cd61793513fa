//! Numbers the positions of a two-seat game.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use thayam_core::board::{Seat, Step};
use thayam_core::dice::Stream;
use thayam_core::engine::Rules;
use thayam_core::position::{Mark, Piece, Position, Side};
use thayam_core::problem;
use thayam_core::problem::Problem;

/// Two sides, by their places in the list of sides.
pub type SidePair = [u32; 2];

/// Each pair of sides has two slots, one for each mover. Where positions count repeat throws,
/// the slots for a count of 0 are followed by as many for 1, and so on.
pub struct Index {
    sides: Vec<Side>,
    places: FxHashMap<Side, u32>,
    /// The seats play alike, so a position and its mirror image share a slot.
    mirrored: bool,
    /// Only positions with at most this many pieces short of the centre are meant.
    most_running: usize,
    repeat_counts: usize,
}

/// The one position that stands for this and its mirror image, where the seats play alike.
pub fn canonical(position: Position, is_mirrored: bool) -> Position {
    if is_mirrored { with_first_to_move(position) } else { position }
}

/// The position itself if seat 1 is to move, and otherwise its mirror image.
pub fn with_first_to_move(position: Position) -> Position {
    if position.mover() == Seat::FIRST {
        return position;
    }
    let mut image = Position::new(&[*position.side(Seat::SECOND), *position.side(Seat::FIRST)], Seat::FIRST);
    image.repeats = position.repeats;
    image
}

impl Index {
    pub fn new(rules: &Rules) -> Self {
        Self::endgame(rules, usize::MAX)
    }

    /// The positions in which at most so many pieces are short of the centre, and not all on one side.
    pub fn endgame(rules: &Rules, most_running: usize) -> Self {
        let mut sides = Vec::new();
        gather(rules, most_running - 1, &mut Vec::new(), &mut sides);
        let places = sides.iter().copied().zip(0..).collect();
        Self {
            sides,
            places,
            mirrored: rules.assumptions().seats_play_alike,
            most_running,
            repeat_counts: rules.assumptions().repeat_counts,
        }
    }

    /// Every pair that could stand so, in a position that is meant.
    pub fn units(&self, rules: &Rules) -> Vec<SidePair> {
        self.pairs().collect::<Vec<_>>().into_par_iter().filter(|&pair| self.admits(rules, pair)).collect()
    }

    fn admits(&self, rules: &Rules, pair: SidePair) -> bool {
        let position = self.position(pair, Seat::FIRST);
        pair.iter().map(|&place| running(rules, self.side(place))).sum::<usize>() <= self.most_running
            && rules.clash(&position).is_none()
            && rules.overfull(&position).is_none()
            && rules.seats().all(|seat| rules.fault_of_side(seat, position.side(seat)).is_none())
    }

    pub fn is_mirrored(&self) -> bool {
        self.mirrored
    }

    pub fn side_count(&self) -> usize {
        self.sides.len()
    }

    pub fn slots(&self) -> usize {
        self.repeat_counts * self.slots_a_count()
    }

    fn slots_a_count(&self) -> usize {
        let sides = self.sides.len();
        if self.mirrored { sides * (sides + 1) } else { 2 * sides * sides }
    }

    /// Every pair that has slots, in the order of its slots.
    fn pairs(&self) -> impl Iterator<Item = SidePair> + '_ {
        let sides = self.sides.len() as u32;
        (0..sides).flat_map(move |first| {
            let seconds = if self.mirrored { first + 1 } else { sides };
            (0..seconds).map(move |second| [first, second])
        })
    }

    pub fn side(&self, place: u32) -> &Side {
        &self.sides[place as usize]
    }

    pub fn position(&self, pair: SidePair, mover: Seat) -> Position {
        Position::new(&pair.map(|place| *self.side(place)), mover)
    }

    /// Every pair of sides with each seat to move, whether or not they can stand so. Those with one waiting side come together.
    pub fn placings(&self) -> impl Iterator<Item = Position> + '_ {
        let sides = self.sides.len() as u32;
        let pairs =
            move || (0..sides).flat_map(move |waiting| (0..sides).map(move |moving| (moving, waiting)));
        let firsts = pairs().map(|(moving, waiting)| self.position([moving, waiting], Seat::FIRST));
        firsts.chain(pairs().map(|(moving, waiting)| self.position([waiting, moving], Seat::SECOND)))
    }

    pub fn any_placing(&self, stream: &mut Stream) -> Position {
        let pair = [(); 2].map(|()| stream.below(self.sides.len()) as u32);
        let mut position = self.position(pair, Seat::at(stream.below(2)));
        position.repeats = stream.below(self.repeat_counts) as u8;
        position
    }

    /// The first of a pair's two slots. Mirrored pairs fill a triangle: `[0,0]` has slot 0, `[1,0]` has 2,
    /// `[1,1]` has 4, and `[2,0]` has 6.
    pub fn slot_of_pair(&self, pair: SidePair) -> usize {
        let [first, second] = pair.map(|place| place as usize);
        let row_start = if self.mirrored { first * (first + 1) } else { 2 * first * self.sides.len() };
        row_start + 2 * second
    }

    /// The slot of an unfinished position.
    pub fn slot(&self, position: &Position) -> Option<usize> {
        let place = |seat| self.places.get(position.side(seat)).copied();
        let first = place(Seat::FIRST)?;
        let second = place(Seat::SECOND)?;
        let mover = position.mover().index();
        let repeats = Some(usize::from(position.repeats)).filter(|&repeats| repeats < self.repeat_counts)?;
        let slot = if self.mirrored && first < second {
            self.slot_of_pair([second, first]) + (mover ^ 1)
        } else {
            self.slot_of_pair([first, second]) + mover
        };
        Some(repeats * self.slots_a_count() + slot)
    }
}

/// The error for a move to a position that has no slot.
pub fn forbidden(rules: &Rules, position: &Position) -> Problem {
    let position = rules.position_text(position);
    problem!(
        "move-to-forbidden-position",
        "a move leads to {position}, which the rules do not allow",
        position
    )
}

/// How many of a side's pieces are short of the centre.
pub fn running(rules: &Rules, side: &Side) -> usize {
    side.steps().take_while(|&step| step < rules.centre()).count()
}

/// Adds every unfinished side that begins with `pieces` and that either seat could have.
fn gather(rules: &Rules, most_running: usize, pieces: &mut Vec<Piece>, sides: &mut Vec<Side>) {
    if pieces.len() < rules.spec().pieces {
        let first = if pieces.len() < most_running { 0 } else { rules.centre().0 };
        let all = (first..=rules.home().0).flat_map(|step| Piece::both(Step(step)));
        let least = pieces.last().copied();
        for piece in all.filter(|&piece| Some(piece) >= least && (rules.spec().twins || !piece.is_twin())) {
            pieces.push(piece);
            gather(rules, most_running, pieces, sides);
            pieces.pop();
        }
        return;
    }
    let mut noted = vec![Side::new(pieces)];
    for (counter, counted) in rules.counters() {
        let with_count = |mut side: Side, count| {
            side.set_count(counter, count);
            side
        };
        noted = (0..=counted.most)
            .flat_map(|count| noted.iter().map(move |&side| with_count(side, count)))
            .collect();
    }
    let marks = rules.layout().marks.len();
    for (held, mut side) in (0..1usize << marks).flat_map(|held| noted.iter().map(move |&side| (held, side)))
    {
        (0..marks).for_each(|mark| side.set(Mark::at(mark), held >> mark & 1 == 1));
        if side.hindmost() < rules.home()
            && rules.seats().any(|seat| rules.fault_of_side(seat, &side).is_none())
        {
            sides.push(side);
        }
    }
}

/// The position with each count of repeat throws that the rules allow.
pub fn with_repeats(rules: &Rules, position: Position) -> impl Iterator<Item = Position> + use<> {
    (0..rules.assumptions().repeat_counts as u8).map(move |repeats| {
        let mut position = position;
        position.repeats = repeats;
        position
    })
}
