//! `seat`: gives a seat to someone else in mid-game, as one that a program has left in a save must be.

use thayam_core::text::printable;
use thayam_session::Action;

use super::error::{CommandError, invalid_input, mistyped};
use super::state::Repl;
use super::typed_path::unquoted;

impl Repl {
    pub(super) fn ask_who_fills(&self) {
        if let Some(seat) = self.session.vacant_seat() {
            let name = &self.game().now().entrant(seat).name;
            let usual = self.flags.machine_for(seat);
            tell_msg!("seat-vacant", seat = seat.to_string(), name = name, usual = printable(usual));
        }
    }

    /// `seat 2 greedy`; or with a part left out, the vacant seat, or the usual opponent.
    pub(super) fn fill_seat(&mut self, words: &str) -> Result<(), CommandError> {
        self.session.require_seat_change()?;
        let (first, rest) = words.split_once(char::is_whitespace).unwrap_or((words, ""));
        let (seat, who) = match first.parse() {
            Ok(number) => (self.game().rules().seat(number), rest.trim()),
            Err(_) => (self.session.vacant_seat(), words),
        };
        let seat = seat.ok_or_else(|| invalid_input(msg!("seat-takes")))?;
        let who = if who.is_empty() { self.flags.machine_for(seat) } else { unquoted(who) };
        // Lines that are piped in could be anyone's.
        let entrant =
            if self.input.is_terminal() { self.flags.common.entrant(who) } else { self.flags.entrant(who) };
        let entrant = entrant.map_err(mistyped)?;
        self.flags.common.admit(&entrant, &self.session.judge())?;
        self.act(Action::FillSeat(seat, Box::new(entrant)))
    }
}
