//! A game with the judges and the machines that go with its rules.

use std::rc::Rc;

use thayam_ai::judge::Judge;
use thayam_core::engine::Rules;
use thayam_game::record::{Game, Machines};

/// Where a session gets its judges. A front end may look in its caches for tables and models.
pub trait Judges {
    /// The judge that the machines play by.
    fn for_machines(&self, rules: &Rules) -> Judge;

    /// A better one for hints, the tutor and reviews, if there is one. The machines of a game that was saved
    /// without a table go on without one, so that it goes on as it would have.
    fn for_advice(&self, _rules: &Rules) -> Option<Judge> {
        None
    }
}

pub(super) struct BuiltInJudges;

impl Judges for BuiltInJudges {
    fn for_machines(&self, rules: &Rules) -> Judge {
        Judge::new(rules.clone())
    }
}

pub(super) struct SeatedGame {
    pub game: Game,
    pub machines: Machines,
    judges: Rc<dyn Judges>,
    /// The judge for advice, once it has been asked for.
    adviser: Option<Judge>,
}

impl SeatedGame {
    pub fn new(game: Game, judges: Rc<dyn Judges>) -> Self {
        let machines = Machines::new(&judges.for_machines(game.rules()));
        Self { game, machines, judges, adviser: None }
    }

    /// Another game, which shares what the judges have worked out.
    pub fn for_another(&mut self, game: Game) -> Self {
        let machines = Machines::new(&self.judge());
        Self { game, machines, judges: self.judges.clone(), adviser: self.adviser.clone() }
    }

    /// The judge of the rules in force, which a reload and an undo can change.
    pub fn judge(&mut self) -> Judge {
        if self.machines.judge().rules().spec() != self.game.rules().spec() {
            self.renew_judges();
        }
        self.machines.judge().clone()
    }

    pub fn adviser(&mut self) -> Judge {
        let judge = self.judge();
        self.adviser.get_or_insert_with(|| self.judges.for_advice(judge.rules()).unwrap_or(judge)).clone()
    }

    /// The judge for advice on a turn that was played under other rules.
    pub fn adviser_for(&self, rules: &Rules) -> Judge {
        self.judges.for_advice(rules).unwrap_or_else(|| self.judges.for_machines(rules))
    }

    pub fn set_judges(&mut self, judges: Rc<dyn Judges>) {
        self.judges = judges;
        self.renew_judges();
    }

    /// While the rules stay the same, the machines keep their model. Otherwise a seed would not repeat.
    fn renew_judges(&mut self) {
        let earlier = self.machines.judge().clone();
        let rules = self.game.rules();
        self.machines = Machines::new(&self.judges.for_machines(rules).keeping_model_of(&earlier));
        self.adviser = (earlier.rules().spec() == rules.spec()).then(|| self.adviser_for(rules));
    }

    pub fn renew_adviser(&mut self) {
        self.adviser = Some(self.adviser_for(self.game.rules()));
    }

    pub fn forget_unfinished_work(&mut self) {
        if !self.machines.judge().used_table() {
            self.renew_judges();
        }
    }

    /// A person's move can end a game too, and the machines must hear of it.
    pub fn tell_machines_of_end(&mut self) {
        self.machines.tell_of_end(self.game.now());
    }
}
