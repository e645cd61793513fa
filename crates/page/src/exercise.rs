//! The lesson and the puzzles, in words that name the page's buttons.

use thayam_core::dice::Dice;
use thayam_session::words::Names;
use thayam_session::{ExerciseView, Language, LessonTopic, Report, msg};

use crate::{drawing, json};

/// What came of a play in an exercise.
pub fn feedback(names: Names<'_>, report: &Report) -> Option<String> {
    let language = names.language;
    Some(match report {
        Report::LessonBegun => msg!(language, "serve-lesson-welcome"),
        Report::LessonMissed => msg!(language, "lesson-again"),
        Report::PuzzleSolved { now, played } => {
            msg!(language, "puzzle-right", now = now.to_string(), played = played.to_string())
        }
        Report::PuzzleMissed { now, best } => {
            msg!(language, "puzzle-wrong", now = now.to_string(), best = best.to_string())
        }
        Report::PuzzleAnswer(mistake) => {
            let better = drawing::play(names.under(&mistake.rules), &mistake.turn, &mistake.better).ok()?;
            msg!(language, "serve-puzzle-answer", better = better.text)
        }
        Report::PracticeOver { solved, count } => {
            msg!(language, "practice-over", solved = solved, count = count)
        }
        _ => return None,
    })
}

pub fn view(
    language: Language,
    dice: &Dice,
    exercise: &ExerciseView,
    mut feedback: Vec<String>,
) -> json::Exercise {
    feedback.push(match exercise {
        ExerciseView::Lesson(None) => msg!(language, "serve-lesson-throw"),
        ExerciseView::Lesson(Some(topic)) => lesson(language, *topic),
        ExerciseView::LessonOver => msg!(language, "serve-lesson-over"),
        ExerciseView::Puzzle(puzzle) => {
            let heading = msg!(language, "puzzle-heading", number = puzzle.number, count = puzzle.count);
            let hand = dice.hand_words(&puzzle.hand, ", ");
            msg!(language, "serve-puzzle", heading = heading, turn = puzzle.turn, hand = hand)
        }
    });
    json::Exercise { text: feedback, is_puzzle: matches!(exercise, ExerciseView::Puzzle(_)) }
}

fn lesson(language: Language, topic: LessonTopic) -> String {
    match topic {
        LessonTopic::Waiting => msg!(language, "serve-lesson-waiting"),
        LessonTopic::Entering => msg!(language, "serve-lesson-entering"),
        LessonTopic::Cutting => msg!(language, "serve-lesson-cutting"),
        LessonTopic::Inside => msg!(language, "serve-lesson-inside"),
        LessonTopic::Overshooting => msg!(language, "serve-lesson-overshooting"),
        LessonTopic::Finishing => msg!(language, "serve-lesson-finishing"),
    }
}
