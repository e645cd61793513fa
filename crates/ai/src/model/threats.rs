//! The chance that one piece can cut another in its next turn, were the two alone on the board.

use thayam_core::board::{MAX_SEATS, MAX_STEPS, Seat, Step, Steps};
use thayam_core::engine::Rules;
use thayam_core::interrupt;
use thayam_core::position::{Mark, Piece, Side};

use crate::reach::{ByStep, Reach, Runners};

/// A chance of 1.
pub const SURE: u32 = i16::MAX as u32;

/// The chance for each attacker, by its [`Piece::index`].
pub type ByAttacker = [u16; 256];

/// By the victim's [`Piece::index`]. One that nothing can cut has no entry.
type ByVictim = Vec<Option<Box<ByAttacker>>>;

/// By the attacker's seat, whether its gate is shut, and the victim's seat.
pub struct Threats([[[ByVictim; MAX_SEATS]; 2]; MAX_SEATS]);

/// Every piece that is not home.
fn pieces(rules: &Rules) -> impl DoubleEndedIterator<Item = Piece> {
    let all = (0..rules.home().0).flat_map(|step| Piece::both(Step(step)));
    all.filter(|piece| rules.spec().twins || !piece.is_twin())
}

/// For each piece of a seat, its chance to land on each step in one turn.
fn landings(rules: &Rules, reach: &Reach, seat: Seat, is_shut: bool) -> Vec<ByStep> {
    let route = rules.route(seat);
    let mut all = vec![[0.0; MAX_STEPS]; Piece::single(rules.home()).index()];
    for piece in pieces(rules).rev() {
        // With a piece home, a waiting one is not the first to enter.
        let mut side = Side::new(&[piece, Piece::single(rules.home())]);
        side.set(Mark::CUT, !is_shut);
        let nothing = Steps::default();
        let runners = Runners { seat, side, twins: piece.is_twin(), blockers: nothing, barred: nothing };
        let direct = reach.landings(rules, runners);
        let mut chances = direct;
        // From a square that earns a throw or a turn, the piece goes on.
        for reward in route.throw_steps.or(route.turn_steps).filter(|&step| step > piece.step()) {
            let onward = &all[Piece::new(reward, piece.is_twin()).index()];
            for (chance, onward) in chances.iter_mut().zip(onward) {
                *chance += direct[reward.number()] * onward;
            }
        }
        all[piece.index()] = chances;
    }
    all
}

fn on_victim(rules: &Rules, landings: &[ByStep], targets: Steps, victim: Piece) -> Option<Box<ByAttacker>> {
    let mut chances = [0; 256];
    for attacker in pieces(rules).filter(|attacker| rules.spec().can_cut(attacker.is_twin(), victim)) {
        let chance: f64 = targets.map(|step| landings[attacker.index()][step.number()]).sum();
        chances[attacker.index()] = (chance.min(1.0) * f64::from(SURE)) as u16;
    }
    chances.iter().any(|&chance| chance > 0).then(|| Box::new(chances))
}

impl Threats {
    pub fn new(rules: &Rules) -> Self {
        // A hook that fails here is reported when play reaches it. Without hooks, only an interrupt could fail.
        let reach =
            interrupt::uninterrupted(|| Reach::new(rules).or_else(|_| Reach::new(&rules.without_hooks())));
        let reach = reach.expect("dice with no hooks have odds");
        let mut threats = Self(Default::default());
        for seat in rules.seats() {
            for is_shut in [false, true].into_iter().take(1 + usize::from(rules.is_shut(&Side::new(&[])))) {
                let landings = landings(rules, &reach, seat, is_shut);
                for rival in rules.rivals(seat) {
                    let victims = &mut threats.0[seat.index()][usize::from(is_shut)][rival.index()];
                    victims.resize(landings.len(), None);
                    for victim in pieces(rules) {
                        let targets = rules.cutting_steps(seat, rival, victim.step());
                        victims[victim.index()] = on_victim(rules, &landings, targets, victim);
                    }
                }
            }
        }
        threats
    }

    #[inline(always)]
    pub fn between(&self, attacker: Seat, is_shut: bool, victim: Seat) -> &ByVictim {
        &self.0[attacker.index()][usize::from(is_shut)][victim.index()]
    }
}
