//! `learn`: a short game with set throws, in which each turn teaches one rule.

use thayam_core::board::{Seat, Step};
use thayam_core::bundled::DEFAULT_RULES;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_game::entrant::Entrant;
use thayam_game::record::{Game, Setup};

use super::exercise::Kind;
use super::seated::Seated;
use super::session::Session;
use super::setback::Setback;
use crate::cli::out::{NOTICE, paint, with_commands};
use crate::cli::tables::Solving;

struct LessonTurn {
    /// The learner's throws, and then the machine's.
    throws: &'static str,
    /// Where the learner's piece must stand at the end.
    goal: Step,
    advice: fn() -> String,
}

const TURNS: [LessonTurn; 6] = [
    LessonTurn { throws: "2 3", goal: Step(0), advice: || msg!("lesson-waiting") },
    LessonTurn { throws: "1,4,2 1,3", goal: Step(5), advice: || msg!("lesson-entering") },
    LessonTurn { throws: "4,3 2", goal: Step(12), advice: || msg!("lesson-cutting") },
    LessonTurn { throws: "8,3 1,2", goal: Step(23), advice: || msg!("lesson-inside") },
    LessonTurn { throws: "3 2", goal: Step(23), advice: || msg!("lesson-overshooting") },
    LessonTurn { throws: "1,2", goal: Step(26), advice: || msg!("lesson-finishing") },
];

impl Session {
    pub(super) fn learn(&mut self) -> Result<(), Setback> {
        let rules = Rules::load(DEFAULT_RULES, &[])?;
        let listed = rules.read_throws(&TURNS.map(|turn| turn.throws).join(" "), true)?;
        let entrants = vec![Entrant::person(), Entrant::find("greedy")?];
        let mut setup = Setup::new(rules, entrants, Seed(0));
        setup.listed = listed;
        let game = Game::new(setup)?;
        self.start_exercise(Seated::new(game, Solving::AtHand), Kind::Lesson);
        tell_msg!("lesson-welcome", sign = self.names().on_board(Seat::FIRST));
        self.show_again()
    }

    fn lesson_turn(&self) -> Option<&'static LessonTurn> {
        let turns = self.game().turns();
        TURNS.get(turns.iter().filter(|turn| turn.before.mover() == Seat::FIRST).count().checked_sub(1)?)
    }

    /// Says what to do with a hand that is yet to be played, or that the lesson is over.
    pub(super) fn teach(&self) {
        let is_unplayed = self.game().entries().last().is_some_and(|entry| entry.is_roll());
        match self.lesson_turn() {
            _ if self.game().verdict().is_some() => tell_msg!("lesson-over"),
            Some(turn) if is_unplayed => tell!("{}", with_commands(&(turn.advice)())),
            _ => {}
        }
    }

    /// Sets the turn again unless it has reached its goal, and says whether it did so.
    pub(super) fn check_lesson(&mut self) -> Result<bool, Setback> {
        let step = self.game().turn().position.side(Seat::FIRST).hindmost();
        if self.lesson_turn().is_none_or(|turn| turn.goal == step) {
            return Ok(false);
        }
        tell!("{}", paint(NOTICE, msg!("lesson-again")));
        self.retry().map(|()| true)
    }
}
