//! What the seats are called.

use anstyle::{AnsiColor, Style};
use thayam_core::board::{Edge, Seat};
use thayam_core::engine::Rules;
use thayam_core::position::Place;
use thayam_core::text::capitalised;
use thayam_game::entrant::Entrant;
use thayam_game::record::GameState;

use crate::cli::language::all_of;
use crate::cli::out::paint;
use crate::cli::view::View;

const SIGNS: [char; 4] = ['●', '■', '◆', '★'];
const COLOURS: [AnsiColor; 4] =
    [AnsiColor::BrightCyan, AnsiColor::BrightRed, AnsiColor::BrightGreen, AnsiColor::BrightMagenta];

/// The same in every language, since it is typed.
fn edge_word(edge: Edge) -> &'static str {
    match edge {
        Edge::South => "south",
        Edge::East => "east",
        Edge::North => "north",
        Edge::West => "west",
    }
}

pub fn edge_name(edge: Edge) -> String {
    msg!("edge", edge = edge_word(edge))
}

pub fn place_name(place: Place) -> String {
    msg!("place", place = place.word())
}

pub fn ends_in_the_centre(rules: &Rules) -> bool {
    rules.seats().all(|seat| rules.square(seat, rules.centre()) == rules.spec().grid.centre())
}

/// What the end of the track is called.
pub fn goal(rules: &Rules) -> String {
    if ends_in_the_centre(rules) { msg!("the-centre") } else { msg!("the-last-square") }
}

/// What lies beyond the gate is called.
pub fn inside(rules: &Rules) -> String {
    if has_outer_ring(rules) { msg!("the-inner-ring") } else { msg!("the-last-stretch") }
}

pub fn has_outer_ring(rules: &Rules) -> bool {
    rules.spec().tracks().end_of_outer_ring() == Some(rules.gate())
}

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub rules: &'a Rules,
    /// Empty where a position is shown with nobody seated.
    entrants: &'a [Entrant],
    /// Others are listening too, so nobody is "you".
    is_public: bool,
}

impl<'a> Names<'a> {
    pub fn of(state: &'a GameState) -> Self {
        Self { rules: &state.rules, entrants: &state.entrants, is_public: false }
    }

    pub fn unseated(rules: &'a Rules) -> Self {
        Self { rules, entrants: &[], is_public: false }
    }

    pub fn in_public(self, is_public: bool) -> Self {
        Self { is_public, ..self }
    }

    /// The same seats, under the rules of an earlier turn.
    pub fn under(self, rules: &'a Rules) -> Self {
        Self { rules, ..self }
    }

    pub fn is_person(self, seat: Seat) -> bool {
        self.entrants.get(seat.index()).is_some_and(|entrant| !entrant.is_machine())
    }

    /// Whether this is the only person at the table.
    pub fn is_you(self, seat: Seat) -> bool {
        !self.is_public
            && self.is_person(seat)
            && self.entrants.iter().filter(|entrant| !entrant.is_machine()).count() == 1
    }

    fn is_duel(self) -> bool {
        self.entrants.len() == 2 && self.rules.seats().any(|seat| self.is_you(seat))
    }

    fn is_the_machine(self, seat: Seat) -> bool {
        self.is_duel() && !self.is_you(seat)
    }

    /// In what is said, backticks mark a command and an arrow a move, so a name shows look-alikes.
    fn given_name(self, seat: Seat) -> Option<String> {
        Some(self.entrants.get(seat.index())?.given_name()?.replace('`', "'").replace('→', "->"))
    }

    /// The name in a list of the seats, where a person who has one is not just "you".
    pub fn listed(self, seat: Seat) -> String {
        self.given_name(seat).unwrap_or_else(|| self.name(seat))
    }

    /// "you", "the machine", "East", or a person's own name.
    pub fn name(self, seat: Seat) -> String {
        match self.is_you(seat) {
            true => msg!("you"),
            false if self.is_the_machine(seat) => msg!("the-machine"),
            false => self.given_name(seat).unwrap_or_else(|| edge_name(self.rules.edge(seat))),
        }
    }

    /// The name, with the script that plays the seat or else its number.
    pub fn full(self, seat: Seat) -> String {
        match self.entrants.get(seat.index()) {
            Some(entrant) if !entrant.is_machine() => self.listed(seat),
            Some(entrant) => format!("{} ({})", self.name(seat), entrant.name),
            None => format!("{} ({})", self.name(seat), msg!("seat", seat = seat)),
        }
    }

    pub fn everyone(self) -> String {
        all_of(self.rules.seats().map(|seat| self.full(seat)))
    }

    pub fn whose(self, seat: Seat) -> String {
        match self.is_you(seat) {
            true => msg!("your"),
            false if self.is_the_machine(seat) => msg!("the-machines"),
            false => msg!("whose", name = self.name(seat)),
        }
    }

    /// The name at the start of a sentence, in the seat's colour.
    pub fn subject(self, seat: Seat) -> String {
        paint(self.style(seat), capitalised(&self.name(seat)))
    }

    /// "you", "machine" or "east".
    fn word(self, seat: Seat) -> &'static str {
        match self.is_you(seat) {
            true => "you",
            false if self.is_the_machine(seat) => "machine",
            false => edge_word(self.rules.edge(seat)),
        }
    }

    /// The seat with this number, edge or name, in lower case.
    pub fn find(self, typed: &str) -> Option<Seat> {
        self.rules.seats().find(|&seat| {
            let edge = self.rules.edge(seat);
            [
                seat.to_string(),
                edge_word(edge).into(),
                self.word(seat).into(),
                edge_name(edge),
                self.listed(seat),
            ]
            .iter()
            .any(|word| word.to_lowercase() == typed)
        })
    }

    /// What stands for its pieces on the board.
    pub fn letter(self, seat: Seat) -> char {
        self.word(seat).chars().next().unwrap_or('?').to_ascii_uppercase()
    }

    /// The same in the board view.
    pub fn sign(self, seat: Seat) -> char {
        SIGNS[self.look(seat)]
    }

    /// Whichever of the two is in use, in colour.
    pub fn on_board(self, seat: Seat) -> String {
        paint(
            self.style(seat),
            if View::in_use() == View::Board { self.sign(seat) } else { self.letter(seat) },
        )
    }

    pub fn style(self, seat: Seat) -> Style {
        COLOURS[self.look(seat)].on_default().bold()
    }

    /// Against the machine you look the same in either seat.
    fn look(self, seat: Seat) -> usize {
        if self.is_duel() { usize::from(!self.is_you(seat)) } else { seat.index() }
    }
}
