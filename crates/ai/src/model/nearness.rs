//! How far a rule set is from the one that a model has learned.

use std::cmp::Reverse;

use thayam_core::engine::Rules;
use thayam_core::rules::KeyValues;

use super::file::Header;
use super::shape::Shape;

/// A model that is this far away may play worse than the heuristic, until it has been trained.
const TOO_FAR_TO_PLAY: u32 = 14;
/// Another board is further than any change on the same one.
const OTHER_BOARD: u32 = 100;

/// What a model is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// Even a distant model learns sooner than none.
    Training,
}

/// Sorts the nearest model first, and of two that are as near, the one that has learned more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance(u32, Reverse<u64>);

/// A rule set, as models are compared with it.
pub struct Wanted {
    key: String,
    keys: KeyValues,
    sides: usize,
    purpose: Purpose,
    may_pass: bool,
    sets_compulsory: bool,
    winner_hooks: Vec<String>,
}

impl Wanted {
    pub fn new(rules: &Rules, purpose: Purpose) -> Self {
        Self {
            key: Header::key(rules),
            keys: rules.spec().key_values(),
            sides: Shape::of(rules).sides,
            purpose,
            may_pass: !rules.spec().is_compulsory(),
            sets_compulsory: rules.spec().compulsory,
            winner_hooks: Header::winner_hooks(rules),
        }
    }

    /// About how much a change of this key changes what positions are worth.
    fn weight(&self, key: &str, learned: &Header) -> u32 {
        match key {
            "board.size" | "board.track" | "board.other_tracks" => OTHER_BOARD,
            // A model that never could pass would wait for ever, and one that never stood in the centre cannot value it.
            "moves.compulsory" | "moves.finish_with" => TOO_FAR_TO_PLAY,
            "moves.most_throws" if !self.sets_compulsory => TOO_FAR_TO_PLAY,
            // Passing at a gate is a stand-off that the model has not seen, and a `winner` hook changes the aim.
            "moves.until_cut" if self.may_pass => TOO_FAR_TO_PLAY,
            "script" if self.winner_hooks != learned.winner_hooks => TOO_FAR_TO_PLAY,
            "moves.start_on_board" => 6,
            "players.clockwise" | "moves.until_cut" | "moves.twins" | "moves.stacks" | "moves.blocking" => 4,
            "board.safe" | "dice.throws" | "script" => 3,
            _ if key.starts_with("players.") => 1,
            _ => 2,
        }
    }

    /// There is none if the model is of no use.
    pub fn distance(&self, header: &Header) -> Option<Distance> {
        let only_learned = header.keys.keys().filter(|&key| !self.keys.contains_key(key));
        let changed = self.keys.keys().filter(|&key| header.keys.get(key) != self.keys.get(key));
        let distance = match header.rules.contains(&self.key) {
            true => 0,
            false => 1 + changed.chain(only_learned).map(|key| self.weight(key, header)).sum::<u32>(),
        };
        let is_near_enough = distance < TOO_FAR_TO_PLAY || self.purpose == Purpose::Training;
        (is_near_enough && header.shape.sides == self.sides)
            .then_some(Distance(distance, Reverse(header.work)))
    }
}
