//! Where a hand can carry a piece, and so how likely a piece is to be cut.

use rustc_hash::FxHashMap;
use thayam_core::board::{MAX_STEPS, Seat, Step, Steps};
use thayam_core::dice::{Hand, MAX_THROW, THROW_KINDS, Throw, Throws};
use thayam_core::engine::{Odds, PieceMove, Rules, SeatPiece};
use thayam_core::position::{Piece, Position, Side};
use thayam_core::problem::Problem;

use crate::solver::Lattice;

/// The most hands that are ever told apart.
pub const MAX_HANDS: usize = 160;
const MAX_KNOWN: usize = 1024;
pub const REPLY_HANDS: usize = 10;
const PLAY_HANDS: usize = 15;
const PLAY_TAIL: f64 = 0.01;
const HINT_HANDS: usize = 64;

/// A chance for each step of a track.
pub type ByStep = [f64; MAX_STEPS];

/// Landings already worked out, since the afterstates of one turn ask for much the same.
#[derive(Default)]
pub struct KnownLandings(FxHashMap<Runners, ByStep>);

/// A side's single pieces, or its twins, and what stands in their way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Runners {
    pub seat: Seat,
    pub side: Side,
    pub twins: bool,
    /// Steps that they cannot pass without landing on them.
    pub blockers: Steps,
    /// Steps on which they cannot land.
    pub barred: Steps,
}

/// The likely hands of a seat that is under way.
pub struct Reach {
    pub odds: Odds,
    /// The few hands that stand for all in a search.
    pub likeliest: Odds,
    /// The same where there is a model.
    pub for_play: Odds,
    pub for_hints: Odds,
    /// The chance of the likeliest roll.
    pub likeliest_roll: f64,
    lattice: Lattice,
    throws: Throws,
}

/// The mover's hands, but for the rarest thousandth, which count as shorter ones.
pub fn likely_hands(rules: &Rules, position: &Position) -> Result<Odds, Problem> {
    Ok(rules.odds(position, 1e-4)?.leaving_out(1e-3).likeliest(MAX_HANDS))
}

/// The steps that a hand holds, on average.
pub fn pace(odds: &Odds) -> f64 {
    let steps = |hand: &Hand| hand.throws().map(|throw| throw.steps() as f64).sum::<f64>();
    odds.hands.iter().map(|(hand, chance)| chance * steps(hand)).sum()
}

impl Reach {
    pub fn new(rules: &Rules) -> Result<Self, Problem> {
        let under_way = rules.under_way();
        let mut odds = likely_hands(rules, &under_way)?;
        // Hooks may make these early hands unlike any later one, as by voiding them.
        if rules.assumptions().odds_vary {
            let plain = likely_hands(&rules.without_hooks(), &under_way)?;
            if pace(&odds) < pace(&plain) / 4.0 {
                odds = plain;
            }
        }
        let throws = odds.throws();
        let likeliest_of = |odds: &Odds| odds.hands[0].1;
        Ok(Self {
            likeliest_roll: match rules.spec().throw_by_throw {
                true => likeliest_of(&rules.single_throws(&under_way)),
                false => likeliest_of(&odds),
            },
            likeliest: odds.likeliest(REPLY_HANDS),
            for_play: odds.leaving_out(PLAY_TAIL).likeliest(PLAY_HANDS),
            for_hints: odds.likeliest(HINT_HANDS),
            lattice: Lattice::new(std::slice::from_ref(&odds)),
            odds,
            throws,
        })
    }

    /// For each step, the chance of a hand that can land one of the runners there.
    /// Where every rival blocks, only the blockers' chances are given.
    pub fn landings(&self, rules: &Rules, runners: Runners) -> ByStep {
        let Runners { seat, ref side, twins, blockers, barred } = runners;
        let mut chances = [0.0; MAX_STEPS];
        let shut = rules.is_shut(side);
        let ways = rules.landings(seat, shut);
        let mut stands = Steps::default();
        side.distinct().filter(|piece| piece.is_twin() == twins).for_each(|piece| stands.add(piece.step()));
        let Some(hindmost) = stands.min() else { return chances };
        // Plain moves shift a whole set of steps at once; the rest are kept as pairs.
        let mut plain = [0u128; THROW_KINDS];
        let mut odd: Vec<(Throw, Step, Step)> = Vec::new();
        let first = if shut || ways.can_go_back() || self.throws.any_backward() {
            hindmost.0.min(1)
        } else {
            hindmost.0
        };
        for from in (first..rules.centre().0).map(Step) {
            let piece = Piece::new(from, twins);
            let clear = if rules.layout().landmarks.passes_no_square(rules.spec(), piece) {
                MAX_THROW
            } else {
                rules.clear_ahead(from, blockers, shut)
            };
            for throw in
                self.throws.and(rules.usable(ways, side, piece)).up_to(piece.longest_throw_within(clear))
            {
                match ways.lands(piece, throw) {
                    lands if barred.has(lands) => {}
                    lands if lands.number() == from.number() + piece.distance(throw) => {
                        plain[throw.index()] |= Steps::of(from).0
                    }
                    lands => odd.push((throw, from, lands)),
                }
            }
        }
        // With pieces on steps 3 and 7, a 2 lands on both shifted up by two bits: steps 5 and 9.
        let mut landed: Vec<Steps> = Vec::with_capacity(self.lattice.len());
        for (links, chance) in self.lattice.links.iter().zip(&self.lattice.chances) {
            let mut steps = Steps::default();
            for &(throw, rest) in links {
                let from = Steps(landed[rest].0 | stands.0);
                steps.0 |=
                    landed[rest].0 | (from.0 & plain[throw.index()]) << (throw.value() >> u8::from(twins));
                odd.iter().filter(|odd| odd.0 == throw && from.has(odd.1)).for_each(|odd| steps.add(odd.2));
            }
            landed.push(steps);
            let wanted =
                if blockers.is_empty() || !rules.spec().blocking { steps } else { steps.and(blockers) };
            wanted.for_each(|step| chances[step.number()] += chance[0]);
        }
        chances
    }

    /// The chance that some rival can cut this piece, if each has one roll and moves one piece.
    pub fn risk(
        &self,
        rules: &Rules,
        position: &Position,
        seat: Seat,
        piece: Piece,
        known: &mut KnownLandings,
    ) -> Result<f64, Problem> {
        let mut spared = 1.0;
        for rival in rules.rivals(seat).filter(|&rival| !position.is_out(rival)) {
            let theirs = position.with_mover(rival);
            let targets = rules.exposed_rivals(&theirs, rival)?;
            let meetings = rules.route(rival).meeting(seat, piece.step()).and(targets);
            for (step, twins) in meetings.flat_map(|step| [(step, false), (step, true)]) {
                if !would_cut(rules, &theirs, twins, step, (seat, piece))? {
                    continue;
                }
                if known.0.len() >= MAX_KNOWN {
                    known.0.clear();
                }
                let blockers = rules.blockers(&theirs, twins, targets);
                let barred = rules.rival_steps(position, rival).and(rules.route(rival).castles);
                let runners = Runners { seat: rival, side: *position.side(rival), twins, blockers, barred };
                spared *= 1.0
                    - known.0.entry(runners).or_insert_with(|| self.landings(rules, runners))[step.number()];
            }
        }
        Ok(1.0 - spared)
    }
}

/// Whether the mover's single pieces, or its twins, would cut the victim by landing on its step.
/// A `victims` hook is asked about the nearest of them.
fn would_cut(
    rules: &Rules,
    position: &Position,
    twins: bool,
    to: Step,
    victim: SeatPiece,
) -> Result<bool, Problem> {
    if !rules.assumptions().hooks_choose_victims {
        return Ok(rules.spec().can_cut(twins, victim.1));
    }
    let seat = position.mover();
    let distance = |piece: &Piece| to.0.wrapping_sub(piece.step().0);
    let runners = position
        .side(seat)
        .distinct()
        .filter(|piece| piece.is_twin() == twins && piece.step() < rules.centre());
    let Some(piece) = runners.min_by_key(distance) else { return Ok(false) };
    let throw = Throw::new(usize::from(distance(&piece)) << u8::from(twins));
    Ok(rules.cut_by(position, PieceMove { seat, piece, throw, to })?.contains(&victim))
}
