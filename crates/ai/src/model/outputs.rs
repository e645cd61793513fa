//! What a network's scores mean: their softmax gives the chances of the sides that are still racing.

use thayam_core::board::{MAX_SEATS, Seat, Seats};
use thayam_core::chances::Chances;
use thayam_core::engine::Rules;
use thayam_core::position::Position;

use super::network::{Activations, Network, OUTPUTS};
use super::shape::Offset;

/// Two partners share one of the scores from here on.
const TEAM_SCORES: usize = MAX_SEATS;

/// Which of a network's scores is each seat's.
pub struct Outputs {
    /// The seats that may yet take a place.
    racing: Seats,
    /// One of those for each team.
    leaders: Seats,
    scores: [usize; MAX_SEATS],
}

impl Outputs {
    #[inline(always)]
    pub(super) fn new(rules: &Rules, position: &Position, offsets: &[Offset; MAX_SEATS]) -> Self {
        if rules.spec().partners {
            let scores = offsets.map(|offset| TEAM_SCORES + offset % 2);
            return Self { racing: rules.seats(), leaders: Seats::first(2), scores };
        }
        let racing = rules.racing(position);
        Self { racing, leaders: racing, scores: *offsets }
    }

    #[inline(always)]
    fn score_of(&self, seat: Seat) -> usize {
        self.scores[seat.index()]
    }

    /// Each racing team's share of the exponentials. They are libm's, which are the same on every platform.
    #[inline(always)]
    pub fn shares(&self, network: &Network, activations: &Activations) -> [f32; OUTPUTS] {
        let mut shares = [0.0; OUTPUTS];
        let mut total = 0.0;
        let mut first_score = None;
        for output in self.leaders.map(|seat| self.score_of(seat)) {
            let score = network.score(activations, output);
            // Only differences count, so the first needs no exponential. The bound keeps the others finite.
            shares[output] = match first_score {
                Some(first) => libm::expf(f32::clamp(score - first, -40.0, 40.0)),
                None => 1.0,
            };
            first_score.get_or_insert(score);
            total += shares[output];
        }
        shares.map(|share| share / total)
    }

    #[inline(always)]
    pub fn chances(&self, shares: &[f32; OUTPUTS]) -> Chances {
        let mut chances = Chances::default();
        for seat in self.racing {
            chances[seat] = shares[self.score_of(seat)].into();
        }
        chances
    }

    /// The shares that would give these chances.
    #[inline(always)]
    pub fn shares_for(&self, chances: Chances) -> [f32; OUTPUTS] {
        let mut shares = [0.0; OUTPUTS];
        for seat in self.leaders {
            shares[self.score_of(seat)] = chances[seat] as f32;
        }
        shares
    }
}
