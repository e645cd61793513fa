//! What the seats are called.

use thayam_core::board::{Edge, Seat, Step};
use thayam_core::engine::Rules;
use thayam_core::position::Place;
use thayam_core::text::capitalised;
use thayam_game::entrant::Entrant;
use thayam_game::record::GameState;

use crate::{Language, Markup, Meaning, msg};

/// The same in every language, since it is typed.
fn edge_word(edge: Edge) -> &'static str {
    match edge {
        Edge::South => "south",
        Edge::East => "east",
        Edge::North => "north",
        Edge::West => "west",
    }
}

/// "South", "East" and so on.
pub fn edge_name(language: Language, edge: Edge) -> String {
    msg!(language, "edge", edge = edge_word(edge))
}

/// The word for a finishing place.
pub fn place_name(language: Language, place: Place) -> String {
    msg!(language, "place", place = place.word())
}

/// Translates the name of a bundled game, throw or opponent. Any other name stays as it is.
pub fn bundled_name(language: Language, name: &str) -> String {
    msg!(language, "bundled-name", key = key_for(name), name = name)
}

/// What a script says, in this language if those are the words of a bundled game.
pub fn script_words(language: Language, words: &str) -> String {
    msg!(language, "bundled-words", key = key_for(words), words = words)
}

/// A text as the key of a variant in a language file.
fn key_for(text: &str) -> String {
    text.to_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "-")
}

/// Whether every track ends on the board's middle square.
pub fn ends_in_the_centre(rules: &Rules) -> bool {
    rules.seats().all(|seat| rules.square(seat, rules.centre()) == rules.spec().grid.centre())
}

/// What the end of the track is called.
pub fn goal(language: Language, rules: &Rules) -> String {
    if ends_in_the_centre(rules) { msg!(language, "the-centre") } else { msg!(language, "the-last-square") }
}

/// What lies beyond the gate is called.
pub fn inside(language: Language, rules: &Rules) -> String {
    if has_outer_ring(rules) { msg!(language, "the-inner-ring") } else { msg!(language, "the-last-stretch") }
}

/// Whether the track goes round the board's edge up to the gate.
pub fn has_outer_ring(rules: &Rules) -> bool {
    rules.spec().tracks().end_of_outer_ring() == Some(rules.gate())
}

/// What a game's seats are called, in one language and for one audience.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    /// The language of the names.
    pub language: Language,
    /// The rules, which say where each seat sits.
    pub rules: &'a Rules,
    /// Empty where a position is shown with nobody seated.
    entrants: &'a [Entrant],
    /// Others are listening too, so nobody is "you".
    is_public: bool,
    is_by_touch: bool,
}

impl<'a> Names<'a> {
    /// The names of those who are seated in this state.
    pub fn of(language: Language, state: &'a GameState) -> Self {
        Self { entrants: &state.entrants, ..Self::unseated(language, &state.rules) }
    }

    /// For a position with nobody seated, where each seat is called by its edge.
    pub fn unseated(language: Language, rules: &'a Rules) -> Self {
        Self { language, rules, entrants: &[], is_public: false, is_by_touch: false }
    }

    /// For a front end where nothing is typed. Elsewhere, names are shown as they must be typed.
    pub fn by_touch(self) -> Self {
        Self { is_by_touch: true, ..self }
    }

    /// The square at a step. Where moves are typed, one that the track passes twice has its step too.
    pub fn square(self, seat: Seat, step: Step) -> String {
        if self.is_by_touch { self.rules.square_name(seat, step) } else { self.rules.step_name(seat, step) }
    }

    /// The name of a game, a throw or an opponent, which may be a bundled one.
    pub fn bundled(self, name: &str) -> String {
        if self.is_by_touch { bundled_name(self.language, name) } else { name.into() }
    }

    /// In public, others are listening too, so nobody is "you".
    pub fn in_public(self, is_public: bool) -> Self {
        Self { is_public, ..self }
    }

    /// The same seats, under the rules of an earlier turn.
    pub fn under(self, rules: &'a Rules) -> Self {
        Self { rules, ..self }
    }

    /// Whether a person has this seat.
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
            true => msg!(self.language, "you"),
            false if self.is_the_machine(seat) => msg!(self.language, "the-machine"),
            false => self.given_name(seat).unwrap_or_else(|| edge_name(self.language, self.rules.edge(seat))),
        }
    }

    /// The name, with the script that plays the seat or else its number.
    pub fn full(self, seat: Seat) -> String {
        match self.entrants.get(seat.index()) {
            Some(entrant) if !entrant.is_machine() => self.listed(seat),
            Some(entrant) => format!("{} ({})", self.name(seat), entrant.name),
            None => format!("{} ({})", self.name(seat), msg!(self.language, "seat", seat = seat)),
        }
    }

    /// Every seat's [`full`](Self::full) name, as a list.
    pub fn everyone(self) -> String {
        self.language.all_of(self.rules.seats().map(|seat| self.full(seat)))
    }

    /// "your", "the machine's" or "East's".
    pub fn whose(self, seat: Seat) -> String {
        match self.is_you(seat) {
            true => msg!(self.language, "your"),
            false if self.is_the_machine(seat) => msg!(self.language, "the-machines"),
            false => msg!(self.language, "whose", name = self.name(seat)),
        }
    }

    /// The name at the start of a sentence, in the seat's colour.
    pub fn subject(self, seat: Seat) -> Markup {
        Markup::new(Meaning::Seat(self.colour(seat)), capitalised(&self.name(seat)))
    }

    /// "you", "machine" or "east".
    pub fn word(self, seat: Seat) -> &'static str {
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
                edge_name(self.language, edge),
                self.listed(seat),
            ]
            .iter()
            .any(|word| word.to_lowercase() == typed)
        })
    }

    /// The number of a seat's colour. Against the machine, yours is the same in either seat.
    pub fn colour(self, seat: Seat) -> usize {
        if self.is_duel() { usize::from(!self.is_you(seat)) } else { seat.index() }
    }
}
