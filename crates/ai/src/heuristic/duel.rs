//! What one piece and one rival piece do to each other's race: ambushes, blocks and cuts.
//!
//! It solves a small game between the two, scored in turns. A piece with companions
//! can often wait for nothing, since they use the throws; a side's last piece cannot.

use std::sync::{Arc, OnceLock};

use thayam_core::board::{MAX_SEATS, Seat, Step};
use thayam_core::dice::{Hand, Throw};
use thayam_core::engine::{Rules, Turn};
use thayam_core::position::{Mark, Piece, Position, Side};
use thayam_core::problem::Problem;

use super::weights::Weights;
use crate::solver::Lattice;

const SWEEPS: usize = 16;
const BISECTIONS: usize = 24;
/// Stands in for "never", where the dice cannot bring a piece home.
const LONGEST: f32 = 400.0;

/// A kind of turn: how likely it is, and what share of its throws' worth companions could get.
type TurnKind = (f32, f32);

/// The kinds of turn that a piece with companions has: cramped, and free.
const TURN_KINDS: usize = 2;
const ALONE: &[TurnKind] = &[(1.0, 0.0)];

pub struct Duel {
    compulsory: bool,
    lattice: Arc<Lattice>,
    links: Vec<Vec<(usize, usize)>>,
    steps: usize,
    pace: f32,
    accompanied: [TurnKind; TURN_KINDS],
    /// For each state, each move's throw, the state that it leads to, and whether it earns a turn.
    moves: Vec<Vec<(Throw, usize, bool)>>,
    /// By whether each piece has companions, and by state: the turns that the first gains by their meeting.
    gains: [OnceLock<Vec<f32>>; 4],
}

fn state(steps: usize, mover: usize, [first, second]: [usize; 2]) -> usize {
    (first * steps + second) * 2 + mover
}

impl Duel {
    /// `rules` must have no hooks, which expect whole positions.
    pub fn new(
        rules: &Rules,
        seats: [Seat; 2],
        lattice: Arc<Lattice>,
        pace: f64,
        weights: &Weights,
    ) -> Result<Self, Problem> {
        let steps = rules.home().number() + 1;
        let hand: Hand = lattice.links.iter().flatten().map(|&(throw, _)| throw).collect();
        let moves_in = |at: usize| {
            let mut sides = [Side::new(&[]); MAX_SEATS];
            for (seat, step) in seats.into_iter().zip([at / 2 / steps, at / 2 % steps]) {
                sides[seat.index()] = Side::new(&[Piece::single(Step(step as u8))]);
                sides[seat.index()].set(Mark::CUT, true);
            }
            let turn = Turn::new(Position::new(&sides, seats[at % 2]), hand);
            let moves = rules.moves_to_make(&turn)?.into_iter().filter_map(|mv| Some((mv.throw()?, mv)));
            let reached = |(throw, mv)| {
                let mut next = turn;
                rules.advance(&mut next, mv)?;
                Ok((
                    throw,
                    state(steps, at % 2, seats.map(|seat| next.position.side(seat).hindmost().number())),
                    next.keeps_the_dice(),
                ))
            };
            moves.map(reached).collect()
        };
        let moves = (0..2 * steps * steps).map(moves_in).collect::<Result<_, Problem>>()?;
        let compulsory = rules.spec().is_compulsory();
        let links = lattice.by_throw();
        let accompanied =
            [(weights.cramped, weights.share_when_cramped), (1.0 - weights.cramped, weights.share_when_free)]
                .map(|(likelihood, share)| (likelihood as f32, share as f32));
        Ok(Self {
            accompanied,
            compulsory,
            lattice,
            links,
            steps,
            pace: pace as f32,
            moves,
            gains: Default::default(),
        })
    }

    /// The turns that the first side gains, summed over each two running pieces. Twins are in no duel.
    pub fn gain(&self, first: &[Piece], second: &[Piece], second_moves_first: bool) -> f64 {
        let accompanied = [first.len() > 1, second.len() > 1];
        let gains = self.gains[usize::from(accompanied[0]) + 2 * usize::from(accompanied[1])]
            .get_or_init(|| self.solve(accompanied));
        let mut gain = 0.0;
        for own in first.iter().filter(|piece| !piece.is_twin()) {
            for other in second.iter().filter(|piece| !piece.is_twin()) {
                gain += gains[state(
                    self.steps,
                    second_moves_first.into(),
                    [own.step().number(), other.step().number()],
                )];
            }
        }
        gain.into()
    }

    fn solve(&self, accompanied: [bool; 2]) -> Vec<f32> {
        let steps = self.steps;
        let home = self.steps - 1;
        let kinds = accompanied.map(|accompanied| if accompanied { &self.accompanied[..] } else { ALONE });
        let mut rows = vec![0.0; self.moves.len() * TURN_KINDS * self.lattice.len()];
        // The turns that each piece needs with the other gone.
        let mut alone = [vec![0.0; steps], vec![0.0; steps]];
        for (mover, step) in (0..2).flat_map(|mover| (0..home).rev().map(move |step| (mover, step))) {
            let at = state(steps, mover, if mover == 0 { [step, home] } else { [home, step] });
            let mut low = -LONGEST;
            let mut high = LONGEST;
            for _ in 0..BISECTIONS {
                let turns = low.midpoint(high);
                if self.weigh(at, kinds[mover], -turns, &mut rows) < -turns {
                    low = turns;
                } else {
                    high = turns;
                }
            }
            alone[mover][step] = high;
        }
        let mut gains = vec![0.0; self.moves.len()];
        for at in (0..SWEEPS).flat_map(|_| (0..self.moves.len()).rev()) {
            let mover = at % 2;
            let pair = [at / 2 / steps, at / 2 % steps];
            let sign = if mover == 0 { 1.0 } else { -1.0 };
            let lead = alone[1][pair[1]] - alone[0][pair[0]];
            if pair[mover] == home {
                let lanes = TURN_KINDS * self.lattice.len();
                rows[at * lanes..][..lanes].fill(sign * lead);
            } else if !pair.contains(&home) {
                let value = self.weigh(at, kinds[mover], sign * (lead + gains[at ^ 1]), &mut rows);
                gains[at] = sign * value - lead;
            }
        }
        gains
    }

    /// The mover's lead before it throws, if ending the turn here leaves it `stop`. It fills in this state's `rows`.
    fn weigh(&self, at: usize, kinds: &[TurnKind], stop: f32, rows: &mut [f32]) -> f32 {
        let lanes = self.lattice.len();
        let mut value = 0.0;
        for (kind, &(likelihood, share)) in kinds.iter().enumerate() {
            let row = |state: usize| (TURN_KINDS * state + kind) * lanes;
            let forced = self.compulsory && kind == 0;
            rows[row(at)..][..lanes].fill(if forced { f32::MIN } else { stop });
            for &(throw, to, again) in &self.moves[at] {
                let gain = f32::from(again) - share * throw.steps() as f32 / self.pace;
                for &(hand, rest) in &self.links[throw.index()] {
                    rows[row(at) + hand] = rows[row(at) + hand].max(rows[row(to) + rest] + gain);
                }
            }
            for (worth, chance) in rows[row(at)..].iter_mut().zip(&self.lattice.chances) {
                *worth = if *worth == f32::MIN { stop } else { *worth };
                value += likelihood * chance[0] as f32 * (*worth - (1.0 - share));
            }
        }
        value
    }
}
