//! A set of positions in which, where the seats play alike, a position and its mirror image are one.

use rustc_hash::FxHashSet;
use thayam_core::engine::Rules;
use thayam_core::position::Position;

use super::index::canonical;

pub struct PositionSet {
    is_mirrored: bool,
    members: FxHashSet<Position>,
}

impl PositionSet {
    pub fn new(rules: &Rules, positions: &[Position]) -> Self {
        let is_mirrored = rules.assumptions().seats_play_alike;
        let members = positions.iter().map(|&position| canonical(position, is_mirrored)).collect();
        Self { is_mirrored, members }
    }

    pub fn has(&self, position: &Position) -> bool {
        self.members.contains(&canonical(*position, self.is_mirrored))
    }

    pub fn remove(&mut self, position: &Position) {
        self.members.remove(&canonical(*position, self.is_mirrored));
    }
}
