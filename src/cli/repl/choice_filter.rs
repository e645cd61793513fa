//! Picks choices out as people say them: `d1`, `d1 g1`, `d1 to g1` or `3+5`.

use thayam_core::board::Square;
use thayam_core::dice::{Hand, Throw};
use thayam_core::engine::Rules;
use thayam_lab::analysis::Play;

/// What a line says of a choice. No such line is a `move`, which always ends in a single throw.
pub enum ChoiceFilter {
    Piece(Square),
    Way(Square, Square),
    Throws(Vec<Throw>),
}

impl ChoiceFilter {
    pub fn read(line: &str, rules: &Rules) -> Option<Self> {
        let line = line.to_lowercase();
        // A dash between squares is an arrow, but one before a number makes a backward throw.
        if line.split([' ', '+']).any(|word| rules.dice().find(word).is_some_and(Throw::is_backward)) {
            return None;
        }
        let words = line.split(|sign: char| sign.is_whitespace() || "-→>".contains(sign));
        let words: Vec<&str> = words.filter(|word| !["", "move", "m", "to"].contains(word)).collect();
        let square = |word: &str| Square::parse(word).filter(|_| rules.dice().find(word).is_none());
        match words[..] {
            // Where a house rule offers moves, `2+4` names one of those.
            [sum] if sum.contains('+') && !rules.assumptions().has_offered_moves => {
                sum.split('+').map(|word| rules.dice().find(word)).collect::<Option<_>>().map(Self::Throws)
            }
            [from] => square(from).map(Self::Piece),
            [from, to] => Some(Self::Way(square(from)?, square(to)?)),
            _ => None,
        }
    }

    pub fn matches(&self, play: &Play, rules: &Rules) -> bool {
        let seat = play.afterstate.position.mover();
        let from = rules.square(seat, play.first().from());
        let to = rules.square(seat, play.to.min(rules.centre()));
        match self {
            Self::Piece(square) => from == Some(*square),
            Self::Way(start, stop) => (from, to) == (Some(*start), Some(*stop)),
            Self::Throws(throws) => {
                play.moves.iter().flat_map(|mv| mv.throws()).collect::<Hand>()
                    == throws.iter().copied().collect()
            }
        }
    }
}
