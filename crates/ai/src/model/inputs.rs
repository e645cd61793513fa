//! What a network is shown of a position, and what its scores mean. All of it comes from the rules' tables.
//!
//! Seats are counted round the board from the mover, and pieces that are home are left out. So one
//! network serves every seat, and a game with fewer pieces is to it an endgame of one with more.
//!
//! A change here changes what every model means: raise the format in `file.rs`, and run `models/make`.

use thayam_core::board::{MAX_PIECES, MAX_SEATS, Seat, Seats, Step};
use thayam_core::chances::Chances;
use thayam_core::dice::Hand;
use thayam_core::engine::Rules;
use thayam_core::interrupt;
use thayam_core::position::{Mark, Piece, Position, Side};
use thayam_core::rules::Gate;

use super::layer::ActiveInput;
use super::network::OUTPUTS;

/// Pieces further apart than this do not threaten each other.
const FAR: usize = 32;
/// The parts into which a track is divided, to tell how much a cut would cost.
const ZONES: usize = 6;
/// Brings a usual danger near 1, the size of the other inputs.
const DANGER_SCALE: f32 = 3.0;
/// Rarer runs of throws are left out of the chance of each distance.
const RAREST_RUN: f64 = 1e-3;
/// Two partners share one of the scores from here on.
const TEAM_SCORES: usize = MAX_SEATS;

/// Hands out runs of rows.
#[derive(Default)]
struct Rows(usize);

impl Rows {
    fn take(&mut self, count: usize) -> usize {
        self.0 += count;
        self.0 - count
    }
}

/// Where each kind of input for one side begins.
struct SideRows {
    /// By the gate, open or shut; then by step, for the first piece there, for further ones, and for twins.
    steps: [usize; 2],
    at_the_start: usize,
    not_home: usize,
    steps_to_go: usize,
    marks: usize,
    counters: Vec<usize>,
}

pub struct Inputs {
    rules: Rules,
    count: usize,
    /// By the mover and a seat: how far round the table that seat is.
    offsets: [[usize; MAX_SEATS]; MAX_SEATS],
    /// How many rows each step has.
    kinds: usize,
    sides: Vec<SideRows>,
    /// By the attacker's offset and the victim's; then by the attacker's gate, and the victim's zone.
    threats: [[usize; MAX_SEATS]; MAX_SEATS],
    /// By edge, on a board that is not the same for every seat.
    mover: Option<usize>,
    partners: usize,
    repeats: usize,
    /// The chance of a hand that can go each distance: with a piece on the board, and with one that must enter.
    reaches: [[f32; FAR + 1]; 2],
}

/// The distances that some of these throws add up to, a bit for each.
fn sums(hand: &Hand) -> u128 {
    hand.throws().filter(|throw| !throw.is_backward()).fold(1, |sums, throw| sums | sums << throw.value())
}

fn reaches(rules: &Rules) -> [[f32; FAR + 1]; 2] {
    // Hooks would make the odds depend on the position.
    let plain = rules.without_hooks();
    let ways = plain.landings(Seat::FIRST, false);
    let mut reaches = [[0.0; FAR + 1]; 2];
    // With no hooks, only an interrupt could make this fail.
    let odds = interrupt::uninterrupted(|| plain.odds(&plain.under_way(), RAREST_RUN));
    for (hand, chance) in odds.into_iter().flat_map(|odds| odds.hands) {
        let entries = hand.kinds().and(plain.spec().enter_with).and(ways.usable(Piece::WAITING));
        let entering = entries.map(|throw| sums(&hand.without(throw)) << ways.lands(Piece::WAITING, throw).0);
        for (reach, sums) in reaches.iter_mut().zip([sums(&hand), entering.fold(0, |all, sums| all | sums)]) {
            (1..=FAR).filter(|far| sums >> far & 1 == 1).for_each(|far| reach[far] += chance as f32);
        }
    }
    reaches
}

impl Inputs {
    pub fn new(rules: &Rules) -> Self {
        let spec = rules.spec();
        let mut rows = Rows(1);
        let edges = if spec.seats == 2 { 2 } else { MAX_SEATS };
        let kinds = 2 + usize::from(spec.twins);
        let shut_steps = if spec.gate == Gate::Open { 0 } else { rules.gate().number() + 1 };
        let side = |_| SideRows {
            steps: [rules.home().number(), shut_steps].map(|steps| rows.take(steps * kinds)),
            at_the_start: rows.take(MAX_PIECES + 1),
            not_home: rows.take(MAX_PIECES + 1),
            steps_to_go: rows.take(1),
            marks: rows.take(rules.layout().marks.len()),
            counters: rules.counters().map(|(_, counted)| rows.take(usize::from(counted.most) + 1)).collect(),
        };
        let sides = (0..edges).map(side).collect();
        let mut threats = [[0; MAX_SEATS]; MAX_SEATS];
        for (attacker, victim) in (0..edges).flat_map(|one| (0..edges).map(move |other| (one, other))) {
            if attacker != victim {
                threats[attacker][victim] = rows.take(2 * ZONES);
            }
        }
        let offsets: [[usize; MAX_SEATS]; MAX_SEATS] = std::array::from_fn(|mover| {
            // Three seats leave an edge empty: seen from the third, the first is 2 round and the second 3.
            std::array::from_fn(|seat| (seat + 2 * edges - mover) % edges)
        });
        let offset = |pair: [Seat; 2]| offsets[pair[0].index()][pair[1].index()];
        let pairs = || rules.seats().flat_map(|one| rules.seats().map(move |other| [one, other]));
        let is_fair = pairs().all(|pair| {
            pairs().all(|other| offset(pair) != offset(other) || rules.layout().is_alike_for(pair, other))
        });
        Self {
            mover: Some(rows.take(edges)).filter(|_| !is_fair),
            partners: rows.take(2),
            repeats: rows.take(rules.assumptions().repeat_counts),
            count: rows.0,
            reaches: reaches(rules),
            rules: rules.clone(),
            offsets,
            kinds,
            sides,
            threats,
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    fn offset(&self, position: &Position, seat: Seat) -> usize {
        self.offsets[position.mover().index()][seat.index()]
    }

    pub fn read(&self, position: &Position, inputs: &mut Vec<ActiveInput>) {
        inputs.clear();
        inputs.push(ActiveInput::BIAS);
        let mut show = |row: usize, value: f32| inputs.push(ActiveInput { row: row as u32, value });
        for seat in self.rules.seats() {
            self.read_side(position.side(seat), &self.sides[self.offset(position, seat)], &mut show);
            for rival in self.rules.rivals(seat) {
                self.read_threats(position, rival, seat, &mut show);
            }
        }
        if let Some(first) = self.mover {
            show(first + position.mover().index(), 1.0);
        }
        if self.rules.spec().partners {
            show(self.partners + usize::from(position.is_partners_turn), 1.0);
        }
        if position.repeats > 0 {
            show(self.repeats + usize::from(position.repeats), 1.0);
        }
    }

    fn not_home<'a>(&self, side: &'a Side) -> &'a [Piece] {
        let home = self.rules.home();
        &side.pieces()[..side.pieces().partition_point(|piece| piece.step() < home)]
    }

    fn read_side(&self, side: &Side, rows: &SideRows, show: &mut impl FnMut(usize, f32)) {
        let rules = &self.rules;
        let pieces = self.not_home(side);
        if pieces.is_empty() {
            return;
        }
        for stack in pieces.chunk_by(|one, other| one == other) {
            let piece = stack[0];
            let count = stack.len();
            let is_shut = rules.is_shut(side) && piece.step() <= rules.gate();
            let row = rows.steps[usize::from(is_shut)] + piece.step().number() * self.kinds;
            if piece.is_twin() {
                show(row + 2, count as f32 / 2.0);
            } else if piece.step() == rules.layout().start {
                show(rows.at_the_start + count, 1.0);
            } else {
                show(row, 1.0);
                if count > 1 {
                    show(row + 1, (count - 1) as f32);
                }
            }
        }
        let to_go: usize = pieces.iter().map(|piece| rules.home().number() - piece.step().number()).sum();
        show(rows.not_home + pieces.len(), 1.0);
        show(rows.steps_to_go, to_go as f32 / rules.home().number() as f32);
        for mark in (0..rules.layout().marks.len()).filter(|&mark| side.has(Mark::at(mark))) {
            show(rows.marks + mark, 1.0);
        }
        for ((counter, _), first) in rules.counters().zip(&rows.counters) {
            show(first + usize::from(side.count(counter)), 1.0);
        }
    }

    /// How far a piece must go to reach a step, if it can.
    fn distance(&self, from: Step, to: Step, is_shut: bool) -> Option<usize> {
        let landmarks = self.rules.layout().landmarks;
        if is_shut && to > landmarks.gate {
            None
        } else if to > from {
            Some(to.number() - from.number())
        } else if is_shut && self.rules.spec().gate == Gate::Lap && to >= landmarks.lap_start {
            (to.number() + landmarks.gate.number() + 1)
                .checked_sub(landmarks.lap_start.number() + from.number())
        } else {
            None
        }
    }

    fn read_threats(&self, position: &Position, rival: Seat, seat: Seat, show: &mut impl FnMut(usize, f32)) {
        let rules = &self.rules;
        let rows = self.threats[self.offset(position, rival)][self.offset(position, seat)];
        let attackers = self.not_home(position.side(rival));
        let is_shut = rules.is_shut(position.side(rival));
        let home = rules.home().number();
        for victim in position.side(seat).distinct() {
            let mut spared = 1.0;
            for target in rules.cutting_steps(rival, seat, victim.step()) {
                for stack in attackers.chunk_by(|one, other| one == other) {
                    let attacker = stack[0];
                    let throw = self
                        .distance(attacker.step(), target, is_shut)
                        .map(|steps| steps << u8::from(attacker.is_twin()));
                    if let Some(throw) = throw
                        .filter(|&throw| throw <= FAR && rules.spec().can_cut(attacker.is_twin(), victim))
                    {
                        spared *= 1.0 - self.reaches[usize::from(attacker == Piece::WAITING)][throw];
                    }
                }
            }
            if spared < 1.0 {
                let zone = victim.step().number() * ZONES / home;
                show(rows + usize::from(is_shut) * ZONES + zone, DANGER_SCALE * (1.0 - spared));
            }
        }
    }

    pub fn outputs(&self, position: &Position) -> Outputs {
        let racing: Seats = self.rules.seats().filter(|&seat| position.place(seat).is_none()).collect();
        let score = |seat| match self.offset(position, Seat::at(seat)) {
            offset if self.rules.spec().partners => TEAM_SCORES + offset % 2,
            offset => offset,
        };
        Outputs { racing, scores: std::array::from_fn(score) }
    }
}

/// Which of a network's scores is each seat's.
pub struct Outputs {
    /// The seats that have yet to take a place.
    racing: Seats,
    scores: [usize; MAX_SEATS],
}

impl Outputs {
    /// Each racing side's share of the exponentials. They are libm's, which are the same on every platform.
    pub fn shares(&self, scores: &[f32; OUTPUTS]) -> [f32; OUTPUTS] {
        let used = || self.racing.map(|seat| self.scores[seat.index()]);
        let highest = used().map(|at| scores[at]).fold(f32::MIN, f32::max);
        let mut shares = [0.0; OUTPUTS];
        used().for_each(|at| shares[at] = libm::expf(scores[at] - highest));
        let total: f32 = shares.iter().sum();
        shares.map(|share| share / total)
    }

    pub fn chances(&self, scores: &[f32; OUTPUTS]) -> Chances {
        let shares = self.shares(scores);
        let mut chances = Chances::default();
        self.racing.for_each(|seat| chances[seat] = shares[self.scores[seat.index()]].into());
        chances
    }

    /// The shares that would give these chances.
    pub fn shares_for(&self, chances: Chances) -> [f32; OUTPUTS] {
        let mut shares = [0.0; OUTPUTS];
        self.racing.for_each(|seat| shares[self.scores[seat.index()]] = chances[seat] as f32);
        shares
    }
}
