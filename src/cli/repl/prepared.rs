//! A session, with how far its judges go for a table.

use thayam_ai::judge::Judge;
use thayam_core::engine::Rules;
use thayam_game::record::Game;
use thayam_session::{Judges, Session};

use crate::cli::tables::{self, Solving};

pub struct PreparedGame {
    pub session: Session,
    pub solving: Solving,
}

impl PreparedGame {
    pub fn new(game: Game, solving: Solving) -> Self {
        Self { session: Session::with_judges(game, solving), solving }
    }
}

impl Solving {
    /// A game goes on exactly as it would have only if its machines have a table just when they had one.
    pub fn for_saved_game(game: &Game) -> Self {
        if game.with_table { Self::Quick } else { Self::Endgame }
    }

    /// A person may be advised by a table that the machines must go without.
    pub fn for_a_person(self) -> Self {
        if self == Self::Endgame { Self::AtHand } else { self }
    }
}

impl Judges for Solving {
    fn for_machines(&self, rules: &Rules) -> Judge {
        tables::judge(rules.clone(), *self)
    }

    fn for_advice(&self, rules: &Rules) -> Option<Judge> {
        let solving = self.for_a_person();
        if solving == *self { None } else { Some(tables::judge(rules.clone(), solving)) }
    }
}
