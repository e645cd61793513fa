//! How many turns a side needs to come home with nobody in its way.

use thayam_core::board::{Seat, Step};
use thayam_core::engine::{Odds, Rules};
use thayam_core::position::{Piece, Side};

use crate::solver::Lattice;

/// Stands in for "never", where the dice cannot bring a piece home.
const LONGEST: f64 = 400.0;

/// Where a move can go back, it leads to a step that is not yet worked out. So many sweeps settle that.
const SWEEPS: usize = 12;

/// Expected turns for any two pieces, from which those for more are pieced together.
pub struct Race {
    steps: usize,
    turns: Vec<f64>,
}

impl Race {
    pub fn new(rules: &Rules, odds: &Odds) -> Self {
        let lattice = Lattice::new(&[odds.likeliest(32)]);
        let ways = rules.landings(Seat::FIRST, false);
        let steps = rules.home().number() + 1;
        let lanes = lattice.len();
        let mut race = Self { steps, turns: vec![0.0; steps * steps] };
        // For each two pieces and each hand, the fewest turns left once it is played.
        let mut rows = vec![0.0; steps * steps * lanes];
        let downward = |below: usize| (0..below).rev().map(|step| Step(step as u8));
        let pairs =
            || downward(steps).flat_map(|front| downward(front.number() + 1).map(move |back| [back, front]));
        let sweeps = if ways.can_go_back() || odds.throws().any_backward() { SWEEPS } else { 1 };
        for pair in (0..sweeps).flat_map(|_| pairs().skip(1)) {
            let side = Side::new(&pair.map(Piece::single));
            let best_moves = lattice.links.iter().map(|links| {
                let afters = links.iter().flat_map(|&(throw, rest)| {
                    let movable = (0..2).filter(move |&which| {
                        rules.usable(ways, &side, Piece::single(pair[which])).has(throw)
                    });
                    movable.map(move |which| {
                        let to = rules.resting(ways.lands(Piece::single(pair[which]), throw));
                        (to, pair[1 - which], rest)
                    })
                });
                afters
                    .map(|(one, other, rest)| rows[race.place(one, other) * lanes + rest])
                    .fold(f64::INFINITY, f64::min)
            });
            let best_moves: Vec<f64> = best_moves.collect();
            let turns = expected_turns(&best_moves, &lattice);
            let place = race.place(pair[0], pair[1]);
            race.turns[place] = turns;
            rows[place * lanes..].iter_mut().zip(best_moves).for_each(|(row, best)| *row = best.min(turns));
        }
        race
    }

    fn place(&self, one: Step, other: Step) -> usize {
        one.min(other).number() * self.steps + one.max(other).number()
    }

    pub fn of_pair(&self, one: Step, other: Step) -> f64 {
        self.turns[self.place(one, other)]
    }

    /// The two hindmost pieces exactly, and for each other what it adds to the hindmost.
    pub fn of_side(&self, side: &Side) -> f64 {
        let hindmost = side.hindmost();
        let home = Step(self.steps as u8 - 1);
        let alone = self.of_pair(hindmost, home);
        side.steps().skip(1).fold(alone, |turns, step| turns + self.of_pair(hindmost, step) - alone)
    }
}

/// Solves turns = 1 + the mean of min(best move, turns), a hand being passed where it does not help.
fn expected_turns(best_moves: &[f64], lattice: &Lattice) -> f64 {
    let mut turns = LONGEST;
    loop {
        let helpful = best_moves.iter().zip(&lattice.chances).filter(|&(&best, _)| best < turns);
        let (chance, total) = helpful
            .fold((0.0, 1.0), |(all, total), (best, chance)| (all + chance[0], total + chance[0] * best));
        if total / chance >= turns {
            return turns;
        }
        turns = total / chance;
    }
}
