//! The lesson or a puzzle: a game that is played in place of the real one, and never saved.

use thayam_game::record::Game;

use super::judges::SeatedGame;
use super::practice::Practice;
use super::{ActionError, LessonTopic, Puzzle, Report, Session};

pub(super) struct Exercise {
    pub real: SeatedGame,
    /// There is none in the lesson.
    pub practice: Option<Practice>,
}

/// Where an exercise stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExerciseView {
    /// The lesson, with its topic while there is a hand to play.
    Lesson(Option<LessonTopic>),
    /// The lesson's game has been won.
    LessonOver,
    /// This puzzle is set.
    Puzzle(Puzzle),
}

impl Session {
    /// The exercise that is under way, if any.
    pub fn exercise(&self) -> Option<ExerciseView> {
        Some(match &self.exercise.as_ref()?.practice {
            Some(practice) => ExerciseView::Puzzle(practice.puzzle()),
            None if self.game().verdict().is_some() => ExerciseView::LessonOver,
            None if self.game().now().has_thrown() => ExerciseView::Lesson(self.lesson_topic()),
            None => ExerciseView::Lesson(None),
        })
    }

    /// The game that is saved. An exercise only sets it aside.
    pub fn real_game(&self) -> &Game {
        self.exercise.as_ref().map_or(self.game(), |exercise| &exercise.real.game)
    }

    /// Refuses during an exercise.
    pub fn require_real_game(&self) -> Result<(), ActionError> {
        if self.exercise.is_some() { Err(ActionError::InExercise) } else { Ok(()) }
    }

    /// Whether an exercise could start now, without holding up anyone else.
    pub(super) fn may_start_exercise(&self) -> bool {
        let is_under_way = self.game().has_begun() && self.game().turn().outcome.is_none();
        !(is_under_way && self.has_company())
    }

    pub(super) fn start_exercise(&mut self, seated: SeatedGame, practice: Option<Practice>) {
        let real = std::mem::replace(&mut self.seated, seated);
        self.exercise = Some(Exercise { real, practice });
    }

    /// Puts the real game back, and says whether it had been set aside.
    pub(super) fn put_real_game_back(&mut self) -> bool {
        let Some(exercise) = self.exercise.take() else { return false };
        self.seated = exercise.real;
        true
    }

    pub(super) fn return_to_game(&mut self) {
        if self.put_real_game_back() {
            self.reports.push(Report::BackToGame);
        }
    }

    /// Looks at a play that is about to be closed, and says whether it may be.
    pub(super) fn mark_exercise(&mut self) -> Result<bool, ActionError> {
        if self.is_in_practice() {
            self.mark_puzzle()?;
            return Ok(false);
        }
        self.mark_lesson()
    }

    /// A play that wins is never closed, so it is marked at once.
    pub(super) fn mark_winning_play(&mut self) -> Result<(), ActionError> {
        if self.is_in_practice() && self.game().turn().outcome.is_some() {
            self.mark_puzzle()
        } else {
            Ok(())
        }
    }

    fn is_in_practice(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| exercise.practice.is_some())
    }
}
