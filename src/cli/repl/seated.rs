//! The game in play, with the judge and the machines that go with its rules.

use thayam_ai::judge::Judge;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::referee::Pause;
use thayam_game::record::{Game, LogListener, Machines};

use crate::cli::tables::{self, Solving};

pub struct Seated {
    pub game: Game,
    pub solving: Solving,
    machines: Machines,
    /// See [`Self::coach`].
    coach: Option<Judge>,
    /// The rules that the machine has said it has not learned.
    owned_up_to: Option<Rules>,
}

impl Seated {
    pub fn new(game: Game, solving: Solving) -> Self {
        let machines = Machines::new(&tables::judge(game.rules().clone(), solving));
        Self { game, solving, machines, coach: None, owned_up_to: None }
    }

    /// Another game, which shares what the judge has worked out.
    pub fn for_another(&mut self, game: Game) -> Self {
        Self {
            game,
            solving: self.solving,
            machines: Machines::new(&self.judge()),
            coach: self.coach.clone(),
            owned_up_to: self.owned_up_to.clone(),
        }
    }

    /// The judge of the rules in force, which `reload` and `undo` can change.
    pub fn judge(&mut self) -> Judge {
        if self.machines.judge().rules.spec() != self.game.rules().spec() {
            self.start_afresh();
        }
        self.machines.judge().clone()
    }

    /// The judge for hints, the tutor and reviews. The machines of a game that was saved without a table
    /// go on without one, so that it goes on as it would have. A person may still be advised by it.
    pub fn coach(&mut self) -> Judge {
        let judge = self.judge();
        if self.solving != Solving::Endgame {
            return judge;
        }
        self.coach.get_or_insert_with(|| tables::judge(judge.rules, Solving::AtHand)).clone()
    }

    /// How far the coach goes for a table.
    pub fn coachs_solving(&self) -> Solving {
        if self.solving == Solving::Endgame { Solving::AtHand } else { self.solving }
    }

    /// A judge that was interrupted while it solved would go without that table for good.
    pub fn forget_unfinished_work(&mut self) {
        if !self.machines.judge().used_table() {
            self.start_afresh();
        }
    }

    pub fn start_afresh(&mut self) {
        self.coach = None;
        self.machines = Machines::new(&tables::judge(self.game.rules().clone(), self.solving));
    }

    /// Whether the judge has had to go without a model, which is told once for each rule set.
    pub fn must_own_up(&mut self) -> bool {
        let judge = self.machines.judge();
        let is_told = self.owned_up_to.as_ref().is_some_and(|told| told.spec() == judge.rules.spec());
        let must = judge.lacked_model() && !is_told;
        if must {
            self.owned_up_to = Some(judge.rules.clone());
        }
        must
    }

    pub fn let_machines_play(&mut self, audience: &mut dyn LogListener) -> Result<Pause, Problem> {
        self.judge();
        self.game.run_with_listener(audience, &mut self.machines)
    }

    /// A person's move can end a game too, and the machines must hear of it.
    pub fn tell_of_end(&mut self) {
        self.machines.tell_of_end(self.game.now());
    }

    /// The game as it is to be saved: it says whether there is a table, even if no machine has asked yet.
    pub fn for_saving(&mut self) -> Result<&Game, Problem> {
        let with_table = self.judge().is_exact();
        thayam_core::interrupt::check()?;
        self.game.with_table = with_table;
        Ok(&self.game)
    }
}
