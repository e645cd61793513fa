//! Which game a save is of, and who played it.

use thayam_core::board::Seat;
use thayam_core::dice::Seed;
use thayam_core::source::fingerprint;
use thayam_core::text::joined;

use super::game::Game;
use super::log::GameState;
use crate::entrant::Entrant;

/// The same for every copy of a game, however each has gone on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Identity(String);

impl Game {
    /// Makes a game that has not begun differ from all others, even from those with the same typed seed.
    #[doc(hidden)]
    pub fn give_id(&mut self) {
        if self.id.is_none() && !self.has_begun() {
            self.id = Some(format!("{:016x}", Seed::secret().0));
        }
    }

    /// A game with no id, such as one of an earlier release, is known by its seed and the rest of its setup.
    #[doc(hidden)]
    pub fn identity(&self) -> Identity {
        let setup = &self.setup;
        let parts = [
            self.id.clone().unwrap_or_default(),
            setup.seed.to_string(),
            setup.rules.spec().flattened(),
            setup.rules.position_text(&setup.start),
            joined(&setup.listed, ","),
            joined(setup.entrants.iter().map(Entrant::name), "\n"),
        ];
        Identity(fingerprint(&parts.each_ref().map(|part| part.as_bytes())))
    }

    /// The game as it stands, but with each seat held by whoever played the most of it.
    #[doc(hidden)]
    pub fn as_played(&self) -> GameState {
        let entrants = self.rules().seats().map(|seat| self.main_player(seat).clone()).collect();
        GameState { entrants, ..self.now().clone() }
    }

    /// Whoever made most of the seat's rolls, or the earlier of two who made as many. A seat that
    /// never rolled goes to whoever had it when the game began.
    fn main_player(&self, seat: Seat) -> &Entrant {
        let turns = self.turns();
        let mut rolls: Vec<(&Entrant, usize)> = Vec::new();
        for before in turns.iter().map(|turn| turn.before) {
            if before.mover() != seat || before.referee_state.forfeited.has(seat) {
                continue;
            }
            let entrant = before.entrant(seat);
            match rolls.iter_mut().find(|(known, _)| known.name == entrant.name) {
                Some((_, count)) => *count += 1,
                None => rolls.push((entrant, 1)),
            }
        }
        let beginning = turns.first().map_or(self.now(), |turn| turn.before);
        // Of equals, `max_by_key` gives the last.
        let busiest = rolls.into_iter().rev().max_by_key(|&(_, count)| count);
        busiest.map_or(beginning.entrant(seat), |(entrant, _)| entrant)
    }
}
