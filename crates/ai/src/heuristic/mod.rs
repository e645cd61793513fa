//! The heuristic: estimates win chances from the turns that each side still needs, meetings included.
//!
//! Every table comes from the rules in effect. The [`Weights`] are the same for all rules.

mod duel;
mod race;
mod weights;

use std::sync::Arc;

use thayam_core::board::{MAX_PIECES, MAX_SEATS, MAX_STEPS, Seat, Step, Steps};
use thayam_core::chances::Chances;
use thayam_core::engine::Rules;
use thayam_core::position::{Mark, Piece, Position, Side};
use thayam_core::problem::Problem;
use thayam_core::rules::Gate;

use self::duel::Duel;
use self::race::Race;
pub use self::weights::Weights;
use crate::evaluator::Evaluator;
use crate::reach::{ByStep, Reach, Runners, pace};
use crate::solver::{Lattice, running};

/// How much a team's slower partner decides. No table has partners, so this is not fitted.
const SLOWER_PARTNER: f64 = 0.7;
const DUEL_HANDS: usize = 24;

pub struct Heuristic {
    rules: Rules,
    weights: Weights,
    race: Race,
    /// By shut gate and attacking piece, the chance of landing on each step this turn.
    near: [Vec<ByStep>; 2],
    duels: Vec<([Seat; 2], Arc<Duel>)>,
    duel_weights: [f64; MAX_PIECES * MAX_PIECES + 1],
    /// Steps a turn, turns a lap, and turns for the whole race.
    pace: f64,
    lap: f64,
    whole_race: f64,
}

fn landings(rules: &Rules, reach: &Reach, piece: Piece, shut: bool) -> ByStep {
    if (piece.is_twin() && !rules.spec().twins) || (shut && rules.spec().gate == Gate::Open) {
        return [0.0; MAX_STEPS];
    }
    let mut side = Side::new(&[piece]);
    side.set(Mark::CUT, !shut);
    reach.landings(
        rules,
        Runners {
            seat: Seat::FIRST,
            side,
            twins: piece.is_twin(),
            blockers: Steps::default(),
            barred: Steps::default(),
        },
    )
}

/// A side's pieces that are short of the centre.
fn runners<'a>(rules: &Rules, side: &'a Side) -> &'a [Piece] {
    &side.pieces()[..running(rules, side)]
}

impl Evaluator for Heuristic {
    #[inline]
    fn evaluate(&self, position: &Position) -> Option<Chances> {
        Some(self.chances(position))
    }
}

impl Heuristic {
    pub(crate) fn new(rules: &Rules, reach: &Reach, weights: Weights) -> Result<Self, Problem> {
        let pieces = || (0..=rules.home().0).flat_map(|step| Piece::both(Step(step)));
        let odds = reach.odds.likeliest(DUEL_HANDS);
        let pace = pace(&odds).max(0.1);
        let bare = rules.without_hooks();
        let lattice = Arc::new(Lattice::new(&[odds]));
        let mut duels: Vec<([Seat; 2], Arc<Duel>)> = Vec::new();
        for seats in rules.seats().flat_map(|seat| {
            rules.rivals(seat).filter(move |&rival| rival > seat).map(move |rival| [seat, rival])
        }) {
            let duel = match duels.iter().find(|(known, _)| rules.layout().is_alike_for(*known, seats)) {
                Some((_, alike)) => alike.clone(),
                None => Arc::new(Duel::new(&bare, seats, lattice.clone(), pace, &weights)?),
            };
            duels.push((seats, duel));
        }
        let race = Race::new(rules, &reach.odds);
        Ok(Self {
            near: [false, true]
                .map(|shut| pieces().map(|piece| landings(rules, reach, piece, shut)).collect()),
            duel_weights: std::array::from_fn(|duels| {
                if duels <= 1 {
                    weights.lone_duel
                } else {
                    weights.duels / libm::pow(duels as f64, weights.thinning)
                }
            }),
            lap: rules.gate().number() as f64 / pace,
            whole_race: race.of_side(rules.start().side(Seat::FIRST)),
            rules: rules.clone(),
            weights,
            race,
            duels,
            pace,
        })
    }

    /// Each seat's chance, with the mover about to throw.
    pub fn chances(&self, position: &Position) -> Chances {
        let rules = &self.rules;
        let contenders = rules.contenders(position);
        let position = &self.without_those_out(position);
        let seats = rules.spec().seats;
        let mut waits = [0; MAX_SEATS];
        let mut waiting = position.thrower();
        for wait in 1..seats {
            waiting = rules.seat_after(waiting);
            waits[waiting.index()] = wait;
        }
        let moves_first = |seat: Seat, other: Seat| waits[seat.index()] < waits[other.index()];
        let mut turns = [0.0; MAX_SEATS];
        let mut length = 0.0;
        for seat in rules.seats() {
            let race = self.race.of_side(position.side(seat));
            length += race / seats as f64;
            turns[seat.index()] +=
                self.adjusted(rules, position.side(seat), race) + waits[seat.index()] as f64 / seats as f64;
            for rival in rules.rivals(seat) {
                let (cost, prize) = self.threats(rules, position, seat, rival, moves_first(rival, seat));
                turns[seat.index()] += cost;
                turns[rival.index()] -= prize;
            }
        }
        for (pair, duel) in &self.duels {
            let [first, second] = pair.map(|seat| runners(rules, position.side(seat)));
            let gain = duel.gain(first, second, moves_first(pair[1], pair[0]))
                * self.duel_weights[first.len() * second.len()];
            turns[pair[0].index()] -= gain / 2.0;
            turns[pair[1].index()] += gain / 2.0;
        }
        // Those who play on do so for the next place.
        for seat in rules.seats().filter(|&seat| position.place(seat).is_some() || !contenders.has(seat)) {
            turns[seat.index()] = f64::INFINITY;
        }
        if rules.spec().partners {
            let of_team = |one: f64, other: f64| {
                SLOWER_PARTNER * one.max(other) + (1.0 - SLOWER_PARTNER) * one.min(other)
            };
            turns = std::array::from_fn(|seat| of_team(turns[seat % 2], turns[seat % 2 + 2]));
        }
        let least = turns[..seats].iter().copied().fold(f64::INFINITY, f64::min);
        let spread = self.weights.spread * length.max(0.5).sqrt();
        let mut chances = Chances::default();
        for seat in rules.seats() {
            chances[seat] = libm::exp((least - turns[seat.index()]) / spread);
        }
        let total: f64 = rules.seats().take(rules.teams()).map(|seat| chances[seat]).sum();
        for seat in rules.seats() {
            chances[seat] /= total;
        }
        chances
    }

    /// A seat that is out threatens nobody, and leaves its partner no race to wait for. So it counts as home.
    fn without_those_out(&self, position: &Position) -> Position {
        let mut left = *position;
        for seat in self.rules.seats().filter(|&seat| position.is_out(seat)) {
            *left.side_mut(seat) =
                Side::new(&vec![Piece::single(self.rules.home()); self.rules.spec().pieces]);
            left.side_mut(seat).set(Mark::CUT, true);
        }
        left
    }

    fn adjusted(&self, rules: &Rules, side: &Side, race: f64) -> f64 {
        let home = side.count_of(Piece::single(rules.home())) as f64;
        let shut = if rules.is_shut(side) {
            self.weights.shut_laps * self.lap + (1.0 - self.weights.shut_progress) * (self.whole_race - race)
        } else {
            0.0
        };
        race + shut
            + self.weights.turns_per_turn_run * side.progress() as f64 / self.pace
            + self.weights.turns_per_piece_home * home
    }

    /// What the cuts that `rival` could make next turn cost `seat`, and what they gain a rival that must cut.
    fn threats(
        &self,
        rules: &Rules,
        position: &Position,
        seat: Seat,
        rival: Seat,
        rival_first: bool,
    ) -> (f64, f64) {
        let side = position.side(seat);
        let attackers = position.side(rival);
        let order = usize::from(rival_first);
        let must_cut = rules.is_shut(attackers);
        let near = &self.near[usize::from(must_cut)];
        let counted = if rules.is_shut(side) { self.weights.shut_progress } else { 1.0 };
        let mut cost = 0.0;
        let mut dangers = 0.0;
        for (place, &piece) in side.pieces().iter().enumerate() {
            let targets = rules.cutting_steps(rival, seat, piece.step());
            if targets.is_empty() {
                continue;
            }
            let mut spared = 1.0;
            for target in targets {
                for attacker in attackers.distinct() {
                    if rules.spec().can_cut(attacker.is_twin(), piece) {
                        spared *= 1.0 - near[attacker.index()][target.number()];
                    }
                }
            }
            let danger = 1.0 - spared;
            let companion =
                side.pieces().get(usize::from(place == 0)).map_or(rules.home(), |other| other.step());
            let stake = self.race.of_pair(rules.layout().start, companion)
                - self.race.of_pair(piece.step(), companion);
            cost += danger
                * (self.weights.threat_share[order] * counted * stake + self.weights.threat_turns[order]);
            dangers += danger;
        }
        (cost, if must_cut { dangers * self.weights.threat_laps[order] * self.lap } else { 0.0 })
    }
}
