//! Guesses win chances from the turns that each side still needs, cuts included.
//! Every table here comes from the rules in effect.

use super::judge::Chances;
use super::race::Race;
use super::risk::{ByStep, Reach};
use crate::board::{MAX_SEATS, MAX_STEPS, Seat, Step, Steps};
use crate::engine::{Mark, Piece, Position, Side};
use crate::rules::{Gate, Rules};

pub static W: std::sync::RwLock<[f64; 16]> =
    std::sync::RwLock::new([1.0, 0.3, 0.5, 0.5, 0.3, 0.9, 1.0, 1.5, 0.5, 0.5, 0.0, 0.3, 0.5, 0.0, 0.5, 0.0]);

pub struct Estimator {
    w: [f64; 16],
    race: Race,
    steps: usize,
    /// By shut gate and attacking piece, the chance of landing on each step this turn.
    near: [Vec<ByStep>; 2],
    /// By victim's seat, attacker's seat, victim's step and attacker's step: turns lost to later cuts.
    far: Vec<f64>,
    /// What a side that must still cut is behind by.
    gate_turns: f64,
    pace: f64,
}

impl Estimator {
    pub fn new(rules: &Rules, reach: &Reach) -> Self {
        let w = *W.read().unwrap();
        let race = Race::new(rules, &reach.odds);
        let steps = rules.home().number() + 1;
        let near = [false, true].map(|shut| {
            let pieces = (0..steps).flat_map(|step| Piece::both(Step(step as u8)));
            let landings = |piece: Piece| {
                let mut side = Side::new(&[piece]);
                side.set(Mark::CUT, !shut);
                let exists =
                    (rules.spec().twins || !piece.is_twin()) && (!shut || rules.spec().gate != Gate::Open);
                let mut chances = if exists {
                    reach.landings(rules, &side, piece.is_twin(), Steps::default())
                } else {
                    [0.0; MAX_STEPS]
                };
                chances[0] = 0.0;
                chances
            };
            pieces.map(landings).collect()
        });
        let pace: f64 = reach
            .odds
            .hands
            .iter()
            .map(|(hand, chance)| chance * hand.throws().map(|throw| throw.value() as f64).sum::<f64>())
            .sum();
        let pace = pace.max(0.1);
        let gate_turns = w[6] * rules.tables.gate.number() as f64 / pace;
        let mut estimator = Self {
            w,
            race,
            steps,
            near,
            far: vec![0.0; MAX_SEATS * MAX_SEATS * steps * steps],
            gate_turns,
            pace,
        };
        for seat in rules.seats() {
            rules.rivals(seat).for_each(|rival| estimator.foresee(rules, seat, rival));
        }
        estimator
    }

    fn far_at(&self, seat: Seat, rival: Seat, victim: Step) -> usize {
        ((seat.index() * MAX_SEATS + rival.index()) * self.steps + victim.number()) * self.steps
    }

    fn stake(&self, rules: &Rules, step: Step, companion: Step) -> f64 {
        let start = rules.tables.start;
        self.race.of_pair(start, companion) - self.race.of_pair(step, companion)
            + self.w[10] * f64::from(step.0 - start.0.min(step.0)) / self.pace
    }

    /// Lets two lone pieces drift along their tracks, and adds up what one stands to lose.
    fn foresee(&mut self, rules: &Rules, seat: Seat, rival: Seat) {
        let w = self.w;
        let dice = rules.dice();
        let drift = |from: Step| -> Vec<(Step, f64)> {
            let piece = Piece::single(from);
            let usable =
                dice.faces().iter().filter(|face| rules.tables.usable[0][piece.index()].has(face.throw));
            let moves: Vec<_> =
                usable.map(|face| (rules.path(piece, face.throw, false).lands, dice.chance(face))).collect();
            let total: f64 = moves.iter().map(|&(_, chance)| chance).sum();
            moves.into_iter().map(|(to, chance)| (to, chance / total)).collect()
        };
        let drifts: Vec<_> = (0..self.steps).map(|step| drift(Step(step as u8))).collect();
        let downward = || (0..=rules.centre().0).rev().map(Step);
        for (victim, attacker) in
            downward().flat_map(|victim| downward().map(move |attacker| (victim, attacker)))
        {
            let loss = |victim: Step, attacker: Step| {
                let chance = self.near[0][Piece::single(attacker).index()]
                    [rules.meeting(rival, seat, victim).number()];
                chance * self.stake(rules, victim, rules.tables.start)
            };
            let later =
                |victim: Step, attacker: Step| self.far[self.far_at(seat, rival, victim) + attacker.number()];
            let fleeing: f64 = drifts[victim.number()]
                .iter()
                .map(|&(to, chance)| chance * (loss(to, attacker) + w[5] * later(to, attacker)))
                .sum();
            let chasing: f64 = drifts[attacker.number()]
                .iter()
                .map(|&(to, chance)| chance * (w[13] * loss(victim, to) + w[5] * later(victim, to)))
                .sum();
            let sheltered = !rules.tables.exposed[rival.index()].has(attacker);
            let stays = if attacker == Step::WAITING {
                w[14]
            } else if sheltered {
                w[3]
            } else {
                w[12]
            };
            let place = self.far_at(seat, rival, victim) + attacker.number();
            self.far[place] = stays * fleeing + (1.0 - stays) * chasing;
        }
    }

    /// Each seat's chance, with the mover about to throw.
    pub fn chances(&self, rules: &Rules, position: &Position) -> Chances {
        let w = &self.w;
        let seats = rules.spec().seats;
        let wait = |seat: Seat| (seat.index() + seats - position.mover().index()) % seats;
        let mut turns = [0.0; MAX_SEATS];
        let far_weight = w[2] / ((rules.spec().pieces * rules.rivals(Seat::FIRST).count()) as f64).powf(w[9]);
        for seat in rules.seats() {
            let side = position.side(seat);
            let mut needed = self.race.of_side(side) + wait(seat) as f64 / seats as f64
                - w[10] * side.progress() as f64 / self.pace
                + w[10] * (rules.home().number() * rules.spec().pieces) as f64 / self.pace;
            let kept = if rules.is_shut(side) { 1.0 - w[8] } else { 1.0 };
            if rules.is_shut(side) {
                needed += self.gate_turns
                    + w[8] * (self.race.of_side(rules.start().side(seat)) - self.race.of_side(side));
            }
            for (place, &piece) in
                side.pieces().iter().enumerate().filter(|(_, piece)| piece.step() < rules.home())
            {
                let companion =
                    side.pieces().get(usize::from(place == 0)).map_or(rules.home(), |other| other.step());
                let stake = kept * self.stake(rules, piece.step(), companion);
                for rival in rules.rivals(seat) {
                    let attackers = position.side(rival);
                    let near = &self.near[usize::from(rules.is_shut(attackers))];
                    let target = rules.meeting(rival, seat, piece.step()).number();
                    let far = &self.far[self.far_at(seat, rival, piece.step())..];
                    let (mut spared, mut later) = (1.0, 0.0);
                    for attacker in
                        attackers.distinct().filter(|attacker| attacker.is_twin() == piece.is_twin())
                    {
                        spared *= 1.0 - near[attacker.index()][target];
                        later += far[attacker.step().number()];
                    }
                    let danger = (1.0 - spared) * if wait(rival) < wait(seat) { w[0] } else { w[1] };
                    needed += danger * (stake + w[15] * f64::from(rules.spec().cut_earns_turn))
                        + far_weight * later * (1.0 - w[4] * danger);
                    if rules.is_shut(attackers) {
                        turns[rival.index()] -= w[11] * danger * self.gate_turns;
                    }
                }
            }
            turns[seat.index()] += needed;
        }
        if rules.spec().partners {
            for team in 0..2 {
                let (one, other) = (turns[team], turns[team + 2]);
                [turns[team], turns[team + 2]] = [0.7 * one.max(other) + 0.3 * one.min(other); 2];
            }
        }
        let turns = &turns[..seats];
        let least = turns.iter().copied().fold(f64::INFINITY, f64::min);
        let spread = (turns.iter().sum::<f64>() / seats as f64).max(0.5).sqrt() * w[7];
        let mut chances = Chances::default();
        rules.seats().for_each(|seat| chances[seat] = ((least - turns[seat.index()]) / spread).exp());
        let total = rules.seats().take(rules.teams()).map(|seat| chances[seat]).sum::<f64>();
        rules.seats().for_each(|seat| chances[seat] /= total);
        chances
    }
}
