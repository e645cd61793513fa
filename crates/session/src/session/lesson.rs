//! The lesson: a short game with set throws, in which each turn teaches one rule.

use std::rc::Rc;

use thayam_core::board::{Seat, Step};
use thayam_core::bundled;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_game::entrant::Entrant;
use thayam_game::record::{Game, Setup};

use super::judges::{BuiltInJudges, SeatedGame};
use super::{ActionError, Report, Session};

/// What one turn of the lesson teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonTopic {
    /// A piece waits for a 1.
    Waiting,
    /// Entering, repeat throws and safe squares.
    Entering,
    /// Landing on a rival.
    Cutting,
    /// The inner ring.
    Inside,
    /// The centre must be reached exactly.
    Overshooting,
    /// Coming home.
    Finishing,
}

struct LessonTurn {
    topic: LessonTopic,
    /// The learner's throws, and then the machine's.
    throws: &'static str,
    /// Where the learner's piece must stand at the end.
    goal: Step,
}

const TURNS: [LessonTurn; 6] = [
    LessonTurn { topic: LessonTopic::Waiting, throws: "2 3", goal: Step(0) },
    LessonTurn { topic: LessonTopic::Entering, throws: "1,4,2 1,3", goal: Step(5) },
    LessonTurn { topic: LessonTopic::Cutting, throws: "4,3 2", goal: Step(12) },
    LessonTurn { topic: LessonTopic::Inside, throws: "8,3 1,2", goal: Step(23) },
    LessonTurn { topic: LessonTopic::Overshooting, throws: "3 2", goal: Step(23) },
    LessonTurn { topic: LessonTopic::Finishing, throws: "1,2", goal: Step(26) },
];

/// The lesson's game before its first throw. A front end with no game to set aside can start a session on this.
pub fn lesson_game() -> Result<Game, Problem> {
    let source = bundled::RULES.get(bundled::DEFAULT_RULES).expect("the default rules are bundled");
    let rules = Rules::from_sources(source, Vec::new())?;
    let machine = Entrant::bundled("greedy").expect("greedy is bundled");
    let listed = rules.read_thrown(&TURNS.map(|turn| turn.throws).join(" "))?;
    let mut setup = Setup::new(rules, vec![Entrant::person(), machine], Seed(0));
    setup.listed = listed;
    Game::new(setup)
}

impl Session {
    pub(super) fn start_lesson(&mut self) -> Result<(), ActionError> {
        if !self.may_start_exercise() {
            return Err(ActionError::OthersArePlaying);
        }
        let game = lesson_game()?;
        self.put_real_game_back();
        self.start_exercise(SeatedGame::new(game, Rc::new(BuiltInJudges)), None);
        self.reports.push(Report::LessonBegun);
        Ok(())
    }

    fn lesson_turn(&self) -> Option<&'static LessonTurn> {
        let rolls = self.game().turns().iter().filter(|turn| turn.before.mover() == Seat::FIRST).count();
        TURNS.get(rolls.checked_sub(1)?)
    }

    pub(super) fn lesson_topic(&self) -> Option<LessonTopic> {
        Some(self.lesson_turn()?.topic)
    }

    /// Says whether the turn has reached its goal. If not, it is set again.
    pub(super) fn mark_lesson(&mut self) -> Result<bool, ActionError> {
        let step = self.game().turn().position.side(Seat::FIRST).hindmost();
        if self.lesson_turn().is_none_or(|turn| turn.goal == step) {
            return Ok(true);
        }
        self.reports.push(Report::LessonMissed);
        self.retry()?;
        Ok(false)
    }
}
