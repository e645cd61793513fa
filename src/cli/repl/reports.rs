//! Tells what a session reports, in the words of a terminal.

use thayam_core::board::Seat;
use thayam_core::problem::Problem;
use thayam_game::record::LogEntry;
use thayam_lab::analysis::{Mistake, Warning};
use thayam_session::words::{figures, hints, moves};
use thayam_session::{ExerciseView, LessonTopic, Puzzle, Report, Undone};

use super::state::Repl;
use crate::cli::out::{BOLD, GOOD, NOTICE, paint, with_commands};
use crate::cli::show::last_moves::LastMoves;
use crate::cli::show::names::SeatLooks;
use crate::cli::show::{events, pictured};
use crate::cli::{buffer, language};

impl Repl {
    pub(super) fn tell_of_action(&mut self, reports: &[Report]) -> Result<(), Problem> {
        let is_retold = buffer::is_on() && reports.iter().any(Report::rewrites_the_log);
        if is_retold {
            self.screen.retell_story(self.session.game());
        }
        for report in reports {
            if !(is_retold && matches!(report, Report::Played(..))) {
                self.tell(report)?;
            }
        }
        Ok(())
    }

    /// Nobody typed these, so each is left on the screen for a moment.
    pub(super) fn tell_of_step(&mut self, reports: &[Report]) -> Result<(), Problem> {
        for report in reports {
            self.tell(report)?;
            if let Report::Played(entry, _) = report {
                self.screen.linger(entry);
            }
        }
        Ok(())
    }

    fn tell(&mut self, report: &Report) -> Result<(), Problem> {
        // What is said about a play matters more than the choices that are left.
        self.screen.story.has_news = matches!(report, Report::Played(..) | Report::Remark(..));
        match report {
            Report::Played(entry, lost_throws) => events::tell(entry, *lost_throws),
            Report::Remark(entrant, remark) => events::remark(entrant, remark),
            Report::SeatFilled(seat, name) => {
                tell_msg!("seat-given", seat = seat.to_string(), name = name);
                self.ask_who_fills();
            }
            Report::Undone(undone) => self.tell_of_undo(*undone),
            Report::Retried => tell_msg!("retried"),
            Report::TutorWarns(warning) => self.warn(warning),
            Report::TutorOnlyGuesses => tutor_says(&msg!("no-mistakes-on-a-guess")),
            Report::LessonBegun => {
                tell_msg!("lesson-welcome", sign = self.names().on_board(Seat::FIRST));
                self.screen.draw(self.session.game());
            }
            Report::LessonMissed => tell!("{}", paint(NOTICE, msg!("lesson-again"))),
            Report::PuzzleSet(Puzzle { number, count, turn, hand }) => {
                let heading = paint(BOLD, msg!("puzzle-heading", number = number, count = count));
                tell_msg!(
                    "puzzle",
                    heading = heading,
                    turn = turn,
                    hand = self.session.game().rules().dice().hand_words(hand, ", ")
                );
                self.screen.draw(self.session.game());
            }
            Report::PuzzleSolved { now, played } => {
                buffer::begin_page();
                tell!(
                    "{}",
                    paint(GOOD, msg!("puzzle-right", now = now.to_string(), played = played.to_string()))
                );
            }
            Report::PuzzleMissed { now, best } => {
                tell!(
                    "{}",
                    paint(NOTICE, msg!("puzzle-wrong", now = now.to_string(), best = best.to_string()))
                );
            }
            Report::PuzzleAnswer(mistake) => self.tell_answer(mistake)?,
            Report::PracticeOver { solved, count } => {
                tell_msg!("practice-over", solved = solved, count = count)
            }
            Report::BackToGame => self.welcome_back(),
        }
        Ok(())
    }

    pub(super) fn welcome_back(&mut self) {
        if self.game().has_begun() {
            tell_msg!("back-to-game");
            self.screen.draw(self.session.game());
        } else {
            self.greet();
        }
    }

    fn tell_of_undo(&self, undone: Undone) {
        let now = self.game().now();
        match undone {
            Undone::Move(mv) => tell_msg!("undone-move", move_made = now.rules.move_text(now.mover(), mv)),
            Undone::Choice => tell_msg!("undone-choice"),
            Undone::Roll { comes_again } => tell_msg!("undone-roll", comes_again = comes_again),
            Undone::End => tell_msg!("undone-end"),
            Undone::Forfeit => tell_msg!("undone-forfeit"),
            Undone::Resignation => tell_msg!("undone-resignation"),
            Undone::Start => tell_msg!("undone-go"),
        }
    }

    fn warn(&self, Warning { hint, played }: &Warning) {
        let rules = self.game().rules();
        let best = &hint.ways[0];
        tutor_says(&msg!(
            "tutor-warns",
            played = figures::chance(*played, hint.exact),
            basis = hint.basis.word(),
            better = moves::typed_way(rules, best),
            best = figures::chance(best.win_chance, hint.exact),
            reason = hints::reason(language::in_use(), rules, best)
        ));
        tell_msg!("tutor-way-out", onward = if self.game().turn().throws_again() { "roll" } else { "end" });
    }

    /// In the board view an answer has a page of its own, with the best play drawn, before the next puzzle.
    fn tell_answer(&self, mistake: &Mistake) -> Result<(), Problem> {
        let seat = mistake.turn.position.mover();
        if buffer::is_on() {
            let end = mistake.after(&mistake.better)?;
            let names = self.names().under(&mistake.rules);
            buffer::illustrate(pictured::position(
                names,
                &end.position,
                &LastMoves::of(seat, &mistake.better),
            ));
        }
        let better = moves::typed(&mistake.rules, seat, &mistake.better);
        tell_msg!("puzzle-answer", better = better, is_drawn = buffer::is_on());
        buffer::end_page();
        Ok(())
    }

    /// In the lesson, says what to do with a hand that is yet to be played, or that it is over.
    pub(super) fn teach(&self) {
        let is_unplayed = self.game().entries().last().is_some_and(LogEntry::is_roll);
        match self.session.exercise() {
            Some(ExerciseView::LessonOver) => tell_msg!("lesson-over"),
            Some(ExerciseView::Lesson(Some(topic))) if is_unplayed => match topic {
                LessonTopic::Waiting => tell_msg!("lesson-waiting"),
                LessonTopic::Entering => tell_msg!("lesson-entering"),
                LessonTopic::Cutting => tell_msg!("lesson-cutting"),
                LessonTopic::Inside => tell_msg!("lesson-inside"),
                LessonTopic::Overshooting => tell_msg!("lesson-overshooting"),
                LessonTopic::Finishing => tell_msg!("lesson-finishing"),
            },
            _ => {}
        }
    }
}

fn tutor_says(text: &str) {
    tell!("{} {}", paint(NOTICE, msg!("tutor")), with_commands(text));
}
