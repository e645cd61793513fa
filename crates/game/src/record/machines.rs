//! The players of a game's machines, kept from one turn to the next.

use std::fmt;

use thayam_ai::judge::Judge;
use thayam_core::board::MAX_SEATS;
use thayam_core::dice::Seed;
use thayam_core::problem::Problem;
use thayam_core::referee::{Choice, Player, View};
use thayam_core::{message, problem};

use super::log::GameState;
use crate::entrant::Entrant;

/// The players of a [`Game`](super::Game)'s machines, on one thread. Each is made when it is first needed.
pub struct Machines {
    judge: Judge,
    /// For each seat, the entrant that its player was made from.
    entrants: [Option<Entrant>; MAX_SEATS],
    players: [Option<Box<dyn Player>>; MAX_SEATS],
    /// The seed of the game that each has been told of, until it is told the end.
    told_of: [Option<Seed>; MAX_SEATS],
}

/// Sits in for a script that does not compile, so that it fails at its turn like any other.
struct BrokenScript(Problem);

impl Player for BrokenScript {
    fn choose(&mut self, _: &mut View<'_>) -> Result<Choice, Problem> {
        Err(self.0.clone())
    }
}

impl Machines {
    /// Scripts will consult this judge, which must be for the game's rules.
    pub fn new(judge: &Judge) -> Self {
        Self {
            judge: judge.clone(),
            entrants: Default::default(),
            players: Default::default(),
            told_of: Default::default(),
        }
    }

    /// The judge that their scripts consult.
    pub fn judge(&self) -> &Judge {
        &self.judge
    }

    /// The player of each seat.
    pub(super) fn ready_for(
        &mut self,
        now: &GameState,
        seed: Seed,
    ) -> Result<&mut [Option<Box<dyn Player>>], Problem> {
        if self.judge.rules().spec() != now.rules.spec() {
            return Err(problem!(
                "judge-of-other-rules",
                "these machines have a judge for other rules than the game's"
            )
            .help(message!("judge-from-game", "make them from Judge::new(game.rules().clone())")));
        }
        self.reseat(&now.entrants);
        let seating = now.seating(seed);
        for seat in now.rules.seats().filter(|_| now.turn().outcome.is_none()) {
            if let Some(player) = &mut self.players[seat.index()]
                && let Some(seats) = seating.seats_led_by(seat, &now.rules)
                && self.told_of[seat.index()].replace(seed) != Some(seed)
            {
                player.game_begins(&now.rules, seats);
            }
        }
        Ok(&mut self.players)
    }

    /// An entrant that only changes seats keeps its player, which may be a running program.
    fn reseat(&mut self, entrants: &[Entrant]) {
        let mut unseated = Vec::new();
        for (index, entrant) in entrants.iter().enumerate() {
            if self.entrants[index].as_ref() != Some(entrant) {
                unseated.extend(self.entrants[index].take().zip(self.players[index].take()));
            }
        }
        for (index, entrant) in entrants.iter().enumerate() {
            if self.entrants[index].is_some() {
                continue;
            }
            self.players[index] = match unseated.iter().position(|(known, _)| known == entrant) {
                Some(place) => Some(unseated.swap_remove(place).1),
                None => entrant
                    .player(&self.judge)
                    .unwrap_or_else(|problem| Some(Box::new(BrokenScript(problem)))),
            };
            self.entrants[index] = Some(entrant.clone());
            self.told_of[index] = None;
        }
    }

    /// Tells the players how their game has ended, if it has, and they have not heard.
    #[doc(hidden)]
    pub fn tell_of_end(&mut self, now: &GameState) {
        let Some(verdict) = now.verdict() else { return };
        for (player, told_of) in self.players.iter_mut().zip(&mut self.told_of) {
            if let (Some(player), Some(_)) = (player, told_of.take()) {
                player.game_ends(verdict, &now.turn().position, now.referee_state.forfeited);
            }
        }
    }
}

impl fmt::Debug for Machines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Machines").field(&self.judge).finish()
    }
}
