//! How the seats look on a terminal.

use anstyle::Style;
use thayam_core::board::Seat;
use thayam_core::engine::Rules;
use thayam_game::record::GameState;
pub use thayam_session::words::Names;

use crate::cli::language;
use crate::cli::out::{self, paint};
use crate::cli::view::ViewMode;

const SIGNS: [char; 4] = ['●', '■', '◆', '★'];

/// The seats' names, in the language in use.
pub fn of(state: &GameState) -> Names<'_> {
    Names::of(language::in_use(), state)
}

pub fn unseated(rules: &Rules) -> Names<'_> {
    Names::unseated(language::in_use(), rules)
}

pub trait SeatLooks {
    /// What stands for a seat's pieces in the plain view.
    fn letter(self, seat: Seat) -> char;

    /// The same in the board view.
    fn sign(self, seat: Seat) -> char;

    /// Whichever of the two is in use, in colour.
    fn on_board(self, seat: Seat) -> String;

    fn style(self, seat: Seat) -> Style;
}

impl SeatLooks for Names<'_> {
    fn letter(self, seat: Seat) -> char {
        self.word(seat).chars().next().unwrap_or('?').to_ascii_uppercase()
    }

    fn sign(self, seat: Seat) -> char {
        SIGNS[self.colour(seat)]
    }

    fn on_board(self, seat: Seat) -> String {
        let sign = if ViewMode::in_use() == ViewMode::Board { self.sign(seat) } else { self.letter(seat) };
        paint(self.style(seat), sign)
    }

    fn style(self, seat: Seat) -> Style {
        out::seat_style(self.colour(seat))
    }
}
