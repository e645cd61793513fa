//! Anderson acceleration. In a game that lasts for millions of turns, each round of sweeps moves the values only
//! a little. The last few rounds show how that movement depends on the values, and so where it would be none.

/// So many rounds are remembered, unless that would take more than so many numbers.
const ROUNDS: usize = 24;
const MOST_NUMBERS: usize = 50_000_000;
/// A round that moves so many times further than the last has met other moves, of which the earlier rounds say nothing.
const SURPRISE: f64 = 2.0;
/// Where the earlier rounds explain all of a difference but this share, the rest is rounding.
const ROUNDING: f64 = 1e-6;

/// The values that a round gave, and how far it moved them. The difference of two rounds has the same form.
#[derive(Clone)]
struct Iterate {
    values: Vec<f64>,
    movement: Vec<f64>,
}

impl Iterate {
    fn distance(&self) -> f64 {
        dot(&self.movement, &self.movement).sqrt()
    }

    fn subtract(&mut self, other: &Self, weight: f64) {
        let own = self.values.iter_mut().chain(&mut self.movement);
        for (own, other) in own.zip(other.values.iter().chain(&other.movement)) {
            *own -= weight * other;
        }
    }

    /// Takes away the mix of the `differences` that leaves the least movement.
    fn project_out(&mut self, differences: &[Self]) {
        for difference in differences {
            let movement = &difference.movement;
            self.subtract(difference, dot(&self.movement, movement) / dot(movement, movement));
        }
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

pub struct Accelerator {
    last: Option<Iterate>,
    /// Each is between one round and the next, less the earlier ones. So their movements are orthogonal.
    differences: Vec<Iterate>,
    most_differences: usize,
}

impl Accelerator {
    /// There is none for so many nodes that not even two rounds could be remembered.
    pub fn new(nodes: usize) -> Option<Self> {
        let most_differences = ROUNDS.min(MOST_NUMBERS / (2 * nodes));
        (most_differences >= 2).then(|| Self { last: None, differences: Vec::new(), most_differences })
    }

    /// A round has turned the values from `before` into `values`. This moves them on to where they seem to be heading.
    pub fn leap(&mut self, before: &[f64], values: &mut [f64]) {
        let movement = values.iter().zip(before).map(|(after, before)| after - before).collect();
        let mut round = Iterate { values: values.to_vec(), movement };
        if let Some(last) = self.last.replace(round.clone()) {
            self.learn(last, &round);
        }
        round.project_out(&self.differences);
        for (value, leapt) in values.iter_mut().zip(round.values) {
            *value = leapt.clamp(-0.5, 0.5);
        }
    }

    fn learn(&mut self, last: Iterate, round: &Iterate) {
        if round.distance() > SURPRISE * last.distance() {
            return self.differences.clear();
        }
        if self.differences.len() == self.most_differences {
            self.differences.clear();
        }
        let mut difference = last;
        difference.subtract(round, 1.0);
        let whole = difference.distance();
        difference.project_out(&self.differences);
        if difference.distance() > ROUNDING * whole {
            self.differences.push(difference);
        } else {
            self.differences.clear();
        }
    }
}
