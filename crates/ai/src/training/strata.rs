//! A few rolls that stand for all, with no bias: stratified sampling.
//!
//! What one roll brings is nearly all luck, and a network learns slowly from such noise. So the likely rolls are all
//! played, each with its true chance, and a few of the others are drawn to stand for the rest.

use thayam_core::dice::{Hand, Stream, Throws};
use thayam_core::engine::{Rules, Turn};
use thayam_core::problem::Problem;

/// A roll is always played if it is this likely, as each face of a die is.
const LIKELY: f64 = 0.16;
/// So many rolls are drawn if none is likely, and fewer for a smaller rest. Rare hands are long, and so dear to play.
const DRAWS: usize = 3;
/// Rarer runs of throws are closed early.
const RAREST_RUN: f64 = 1e-6;

struct Strata<T> {
    /// Those that are likely enough to be a stratum each.
    likely: Vec<(T, f64)>,
    /// The others, each with its chance and those of all before it.
    rest: Vec<(T, f64)>,
}

impl<T: Copy> Strata<T> {
    fn new(all: Vec<(T, f64)>) -> Self {
        let (likely, mut rest): (Vec<_>, Vec<_>) = all.into_iter().partition(|(_, chance)| *chance >= LIKELY);
        let mut total = 0.0;
        for (_, chance) in &mut rest {
            total += *chance;
            *chance = total;
        }
        Self { likely, rest }
    }

    /// Their weights add up to 1.
    fn sample(&self, stream: &mut Stream) -> Vec<(T, f64)> {
        let mut sample = self.likely.clone();
        let Some(&(last, total)) = self.rest.last() else { return sample };
        let draws = (total * DRAWS as f64).round().max(1.0);
        for stratum in 0..draws as usize {
            let drawn = (stratum as f64 + stream.fraction()) / draws * total;
            let at = self.rest.partition_point(|&(_, so_far)| so_far <= drawn);
            sample.push((self.rest.get(at).map_or(last, |&(item, _)| item), total / draws));
        }
        sample
    }
}

/// The hands of one rule set, by the throws that the mover needs first. It is empty where they cannot be listed.
pub struct RollSampler(Vec<(Throws, Strata<Hand>)>);

impl RollSampler {
    pub fn new(rules: &Rules) -> Result<Self, Problem> {
        let mut known = Vec::new();
        if !rules.spec().throw_by_throw && !rules.assumptions().odds_vary {
            for position in rules.positions_with_each_odds() {
                let needed = rules.needed_first(&position);
                if known.iter().all(|(other, _)| *other != needed) {
                    known.push((needed, Strata::new(rules.odds(&position, RAREST_RUN)?.hands)));
                }
            }
        }
        Ok(Self(known))
    }

    /// Some turns that the next roll can make of this one, with weights that add up to 1.
    pub fn sample(
        &self,
        rules: &Rules,
        turn: &Turn,
        stream: &mut Stream,
    ) -> Result<Vec<(Turn, f64)>, Problem> {
        if rules.spec().throw_by_throw {
            return Ok(Strata::new(rules.single_rolls(turn)?).sample(stream));
        }
        let needed = rules.needed_first(&turn.position);
        if let Some((_, hands)) = self.0.iter().find(|(known, _)| *known == needed) {
            let rolled = |(hand, weight)| (rules.with_roll(turn, hand), weight);
            return Ok(hands.sample(stream).into_iter().map(rolled).collect());
        }
        let thrown = |_| {
            let mut rolled = *turn;
            rules.roll(&mut rolled, || Some(rules.dice().throw(stream)), |_| {})?;
            Ok((rolled, 1.0 / DRAWS as f64))
        };
        (0..DRAWS).map(thrown).collect()
    }
}
