//! Each seat's chance to win.

use std::ops::{Index, IndexMut};

use crate::board::{MAX_SEATS, Seat};

/// Each seat's chance to win, with a draw as an even share.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances([f64; MAX_SEATS]);

impl Index<Seat> for Chances {
    type Output = f64;

    #[inline]
    fn index(&self, seat: Seat) -> &f64 {
        &self.0[seat.index()]
    }
}

impl IndexMut<Seat> for Chances {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut f64 {
        &mut self.0[seat.index()]
    }
}

#[doc(hidden)]
impl Chances {
    /// The chances of a game for two, in which `seat` has this one.
    #[inline]
    pub fn of_two(seat: Seat, chance: f64) -> Self {
        let mut chances = Self([1.0 - chance, 1.0 - chance, 0.0, 0.0]);
        chances[seat] = chance;
        chances
    }

    /// These chances, moved a share of the way to the others.
    #[inline]
    pub fn toward(self, others: Self, share: f64) -> Self {
        Self(std::array::from_fn(|seat| self.0[seat] + share * (others.0[seat] - self.0[seat])))
    }

    #[inline]
    pub fn add(&mut self, other: Self, weight: f64) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own += weight * other;
        }
    }
}
