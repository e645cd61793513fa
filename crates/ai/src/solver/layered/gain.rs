//! What throwing and moving adds to passing, and how corrections and stand-offs are worked out from that.

use bytemuck::{Pod, Zeroable};

use crate::solver::value::{CERTAIN, NO_MOVE, Value, nearest};

/// What a set of hands comes to in one position.
#[derive(Clone, Copy)]
pub struct HandGain {
    /// The value of passing, at which it was weighed.
    pub stop: Value,
    pub added: f64,
    /// The chance of a hand that is better played than passed, and the most that any hand could get by moving.
    /// Where moving is compulsory, neither is needed.
    pub moving: f32,
    pub best_move: Value,
}

/// Many hands as if they were one, with this chance and this worth. With no chance, the worth is that of the best move.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct MergedHand {
    pub chance: f32,
    pub worth: Value,
}

impl MergedHand {
    pub const NONE: Self = Self { chance: 0.0, worth: NO_MOVE };
}

impl HandGain {
    #[inline(always)]
    pub fn value(self) -> Value {
        nearest(f64::from(self.stop) + self.added).clamp(-CERTAIN, CERTAIN)
    }

    #[inline(always)]
    pub fn merged_hand(self) -> MergedHand {
        let mean = nearest(f64::from(self.stop) + self.added / f64::from(self.moving));
        // Where no hand is ahead of passing, the best says most about when one would be.
        let least = if self.best_move < self.stop { self.best_move } else { NO_MOVE };
        MergedHand {
            chance: self.moving,
            worth: if self.moving == 0.0 { self.best_move } else { mean.max(least) },
        }
    }

    /// The *correction*: what these hands add to the `short` ones.
    #[inline(always)]
    pub fn beyond(self, short: Self) -> MergedHand {
        let added = self.added - short.added;
        // Too high a chance only slows the correction down. Too low a one would make it worth more than any hand.
        let reach = if self.best_move > self.stop { self.best_move - self.stop } else { CERTAIN };
        let moving = (self.moving - short.moving).max((added.abs() / f64::from(reach)) as f32);
        Self { added, moving, ..self }.merged_hand()
    }

    #[inline(always)]
    pub fn corrected(self, MergedHand { chance, worth }: MergedHand) -> Self {
        Self {
            added: self.added + f64::from(chance) * (f64::from(worth) - f64::from(self.stop)),
            moving: self.moving + chance,
            best_move: self.best_move.max(if chance == 0.0 { worth } else { NO_MOVE }),
            ..self
        }
    }
}

/// The values of a position and of the one that passing leads to, each to its mover.
///
/// Each stands in the other's equation. If I move with chance 1/4 and then win, and so do you,
/// my value is v = 1/4 × ½ - 3/4 × v, so v = 1/14. Solving that here spares the many sweeps that a stand-off would take.
#[inline(always)]
pub fn balance(mine: MergedHand, theirs: MergedHand) -> [Value; 2] {
    let [my_chance, their_chance] = [f64::from(mine.chance), f64::from(theirs.chance)];
    let either = my_chance + their_chance - my_chance * their_chance;
    let [my_part, their_part] = [my_chance * f64::from(mine.worth), their_chance * f64::from(theirs.worth)];
    let value = |own: f64, passing: f64, other: f64| {
        nearest((own - passing * other) / either).clamp(-CERTAIN, CERTAIN)
    };
    let [least, most] = [mine.worth.max(-CERTAIN), -theirs.worth.max(-CERTAIN)];
    // Waiting for ever is a draw, and a seat moves only to beat that. Where neither
    // moves yet, but no value would keep both waiting, the one half way makes both move.
    let waited = if least <= most { least.max(0).min(most) } else { (least + most) / 2 };
    if least <= most || either == 0.0 {
        [waited, -waited]
    } else {
        [value(my_part, 1.0 - my_chance, their_part), value(their_part, 1.0 - their_chance, my_part)]
    }
}
