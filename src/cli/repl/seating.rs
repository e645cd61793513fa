//! `seat`: gives a seat to someone else in mid-game, as one that a program has left in a save must be.

use thayam_core::board::Seat;
use thayam_core::text::printable;
use thayam_game::entrant::{Entrant, EntrantKind};

use super::session::Session;
use super::setback::{Setback, mistyped, objection};
use super::typed_path::unquoted;

impl Session {
    /// The first seat that a program filled when the game was saved, and that nobody has been given since.
    pub(super) fn vacant_seat(&self) -> Option<Seat> {
        let (game, is_over) = (self.game(), self.game().turn().outcome.is_some());
        game.rules().seats().find(|&seat| game.now().entrant(seat).is_vacant() && !is_over)
    }

    pub(super) fn ask_who_fills(&self) {
        if let Some(seat) = self.vacant_seat() {
            let (name, usual) = (&self.game().now().entrant(seat).name, self.asked.machine_for(seat));
            tell_msg!("seat-vacant", seat = seat.to_string(), name = name, usual = printable(usual));
        }
    }

    /// `seat 2 greedy`; or with a part left out, the vacant seat, or the usual opponent.
    pub(super) fn fill_seat(&mut self, words: &str) -> Result<(), Setback> {
        if self.game().turn().outcome.is_some() {
            return Err(objection(msg!("game-is-over")));
        }
        let (first, rest) = words.split_once(char::is_whitespace).unwrap_or((words, ""));
        let (seat, who) = match first.parse() {
            Ok(number) => (self.game().rules().seat(number), rest.trim()),
            Err(_) => (self.vacant_seat(), words),
        };
        let seat = seat.ok_or_else(|| objection(msg!("seat-takes")))?;
        let who = if who.is_empty() { self.asked.machine_for(seat) } else { unquoted(who) };
        // Lines that are piped in could be anyone's.
        let entrant =
            if self.input.is_terminal() { self.asked.common.entrant(who) } else { self.asked.entrant(who) };
        let mut entrants = self.game().entrants().to_vec();
        entrants.remove(seat.index());
        entrants.push(entrant.map_err(mistyped)?);
        Entrant::make_names_unique(&mut entrants);
        let entrant = entrants.swap_remove(entrants.len() - 1);
        self.asked.common.admit(&entrant, &self.seated.judge())?;
        tell_msg!("seat-given", seat = seat.to_string(), name = entrant.name);
        // Only a game that began with a program has a seed too long to be worked out from its throws.
        let is_program = |entrant: &Entrant| matches!(entrant.kind, EntrantKind::Program(_));
        if is_program(&entrant) && !self.game().setup.entrants.iter().any(is_program) {
            self.seated.game.stop_using_picked_seed();
        }
        self.seated.game.seat(seat, entrant)?;
        self.ask_who_fills();
        self.carry_on()
    }
}
