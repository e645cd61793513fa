//! The players of a game's machines, kept from one turn to the next.

use std::fmt;

use super::log::State;
use crate::board::MAX_SEATS;
use crate::entrant::Entrant;
use crate::judge::Judge;
use crate::problem::Problem;
use crate::referee::{Choice, Player, View};

/// The players of a [`Game`](crate::Game)'s machines, on one thread. Each is made when it is first needed.
pub struct Machines {
    judge: Judge,
    /// For each seat, the entrant that its player was made from.
    entrants: [Option<Entrant>; MAX_SEATS],
    players: [Option<Box<dyn Player>>; MAX_SEATS],
}

/// Sits in for a script that does not compile, so that it fails at its turn like any other.
struct Broken(Problem);

impl Player for Broken {
    fn choose(&mut self, _: &mut View<'_>) -> Result<Choice, Problem> {
        Err(self.0.clone())
    }
}

impl Machines {
    /// Scripts will consult this judge, which must be for the game's rules.
    pub fn new(judge: &Judge) -> Self {
        Self { judge: judge.clone(), entrants: Default::default(), players: Default::default() }
    }

    pub(crate) fn judge(&self) -> &Judge {
        &self.judge
    }

    /// The player of each seat.
    pub(super) fn ready_for(&mut self, now: &State) -> Result<&mut [Option<Box<dyn Player>>], Problem> {
        if self.judge.rules.spec() != now.rules.spec() {
            return Err(Problem::new("these machines have a judge for other rules than the game's")
                .help("make them from Judge::new(game.rules().clone())"));
        }
        for (index, entrant) in now.entrants.iter().enumerate() {
            if self.entrants[index].as_ref() != Some(entrant) {
                let player = entrant.player(&self.judge);
                self.players[index] = player.unwrap_or_else(|problem| Some(Box::new(Broken(problem))));
                self.entrants[index] = Some(entrant.clone());
            }
        }
        Ok(&mut self.players)
    }
}

impl fmt::Debug for Machines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Machines").field(&self.judge).finish()
    }
}
