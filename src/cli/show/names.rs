//! What the seats are called.

use anstyle::{AnsiColor, Style};

use crate::board::Seat;
use crate::cli::out::paint;
use crate::engine::Rules;
use crate::player::Player;
use crate::record::State;
use crate::text::capitalised;

const COLOURS: [AnsiColor; 4] =
    [AnsiColor::BrightCyan, AnsiColor::BrightRed, AnsiColor::BrightGreen, AnsiColor::BrightMagenta];

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub rules: &'a Rules,
    /// Empty where a position is shown with nobody seated.
    players: &'a [Player],
}

impl<'a> Names<'a> {
    pub fn of(state: &'a State) -> Self {
        Self { rules: &state.rules, players: &state.players }
    }

    pub fn unseated(rules: &'a Rules) -> Self {
        Self { rules, players: &[] }
    }

    pub fn is_person(self, seat: Seat) -> bool {
        self.players.get(seat.index()).is_some_and(Player::is_person)
    }

    /// Whether this is the only person at the table.
    pub fn is_you(self, seat: Seat) -> bool {
        self.is_person(seat) && self.players.iter().filter(|player| player.is_person()).count() == 1
    }

    fn is_duel(self) -> bool {
        self.players.len() == 2 && self.rules.seats().any(|seat| self.is_you(seat))
    }

    /// "you", "the machine" or "East".
    pub fn name(self, seat: Seat) -> &'static str {
        match self.is_you(seat) {
            true => "you",
            false if self.is_duel() => "the machine",
            false => self.rules.edge(seat).name(),
        }
    }

    /// The name, with the script that plays the seat or else its number.
    pub fn full(self, seat: Seat) -> String {
        match self.players.get(seat.index()) {
            Some(player) if player.is_person() => self.name(seat).into(),
            Some(player) => format!("{} ({})", self.name(seat), player.name),
            None => format!("{} (seat {seat})", self.name(seat)),
        }
    }

    pub fn whose(self, seat: Seat) -> String {
        if self.is_you(seat) { "your".into() } else { format!("{}'s", self.name(seat)) }
    }

    /// "You throw", "The machine throws".
    pub fn does(self, seat: Seat, verb: &str) -> String {
        let subject = paint(self.style(seat), capitalised(self.name(seat)));
        format!("{subject} {verb}{}", if self.is_you(seat) { "" } else { "s" })
    }

    /// What stands for its pieces on the board.
    pub fn letter(self, seat: Seat) -> char {
        self.name(seat).trim_start_matches("the ").chars().next().unwrap_or('?').to_ascii_uppercase()
    }

    pub fn style(self, seat: Seat) -> Style {
        let place = if self.is_duel() { usize::from(!self.is_you(seat)) } else { seat.index() };
        COLOURS[place].on_default().bold()
    }
}
