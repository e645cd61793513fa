//! The commands that ask about the game: `hint`, `train`, `review`, `log` and `eval`.

use thayam_ai::solver::Table;
use thayam_core::interrupt;
use thayam_core::problem::Blame;
use thayam_core::referee::{Notes, Remark};
use thayam_core::text::{capitalised, quoted};
use thayam_game::entrant::EntrantKind;
use thayam_game::opponent::ScriptPlayer;
use thayam_session::words::hints;

use super::command::Command;
use super::error::{CommandError, invalid_input};
use super::state::Repl;
use crate::cli::args::Sample;
use crate::cli::show::last_moves::LastMoves;
use crate::cli::show::{board, events, names};
use crate::cli::{buffer, out, show, tables, training, waiting};

const TURNS_TOLD: usize = 12;
const MOST_PAGES: usize = 500;

impl Repl {
    pub(super) fn hint(&mut self, wants_rollout: bool) -> Result<(), CommandError> {
        if wants_rollout {
            let hint = self.session.rolled_out_hint(Sample::default().sampling())?;
            self.screen.show_hint(self.session.game(), &hint);
        } else if self.game().now().has_thrown() {
            let hint = self.session.hint()?;
            self.screen.show_hint(self.session.game(), &hint);
        } else {
            let chance = self.session.chance_before_roll()?;
            let names = self.names();
            tell_msg!(
                "chance-before-throw",
                whose = capitalised(&names.whose(self.game().now().mover())),
                chance = chance.to_string(),
                basis = hints::basis(names.language, chance.basis, chance.error),
                draws = hints::draws(names.language, names.rules)
            );
        }
        let may_solve = self.plays_asked_rules() && self.solving != tables::Solving::Never;
        if may_solve && !self.session.has_exact_advice() && Table::is_within_reach(self.game().rules()) {
            let command = format!("thayam solve{}", self.flags.common.rules_flags());
            out::line(&msg!("solve-for-later", command = command));
        }
        Ok(())
    }

    /// `train`, or `train undo`. The machines go on with the model that they have, so that a seed repeats.
    pub(super) fn train(&mut self, rest: &str) -> Result<(), CommandError> {
        let rules = self.game().rules().clone();
        self.keep_machines_model();
        if rest.is_empty() {
            // The board view shows what is said only at the next prompt, and the wait is long.
            self.screen.show_now(self.session.game(), msg!("training-begins"));
            let solving = self.solving.for_a_person();
            let (trained, _) = waiting::with_progress(|progress| {
                training::run(rules, training::usual_plan(), solving, progress)
            })?;
            training::tell(&trained, "train undo");
            if trained.plays() {
                tell_msg!("training-in-a-game");
            }
        } else if matches!(Command::parse(rest, rules.dice()), Ok(Command::Undo)) {
            training::undo(&rules)?;
            tell_msg!("training-undone");
            tell_msg!("training-in-a-game");
        } else {
            return Err(invalid_input(msg!("train-what", word = quoted(rest))));
        }
        self.session.renew_adviser();
        Ok(())
    }

    pub(super) fn review(&mut self) -> Result<(), CommandError> {
        let review = waiting::with_progress(|progress| self.session.review(progress))?;
        let now = self.game().now();
        buffer::begin_page();
        show::review::show(&review, now, self.screen.review_style())?;
        if self.session.can_practise(&review) {
            tell_msg!("review-practice");
        }
        Ok(())
    }

    /// `log` tells the last turns, and `log 12` shows that one on the board.
    pub(super) fn log(&self, which: &str) -> Result<(), CommandError> {
        let turns = self.game().turns();
        if turns.is_empty() {
            return Err(invalid_input(msg!("nothing-to-review")));
        }
        if which.is_empty() {
            let mut last: Vec<_> = turns.iter().rev().take(TURNS_TOLD).collect();
            // The newest is where the eye falls: on the first page, or next to the prompt.
            if !buffer::is_on() {
                last.reverse();
            }
            buffer::begin_page();
            last.into_iter().for_each(events::tell_turn);
            tell_msg!("log-guide");
            return Ok(());
        }
        let first = which.parse::<usize>().ok().filter(|number| (1..=turns.len()).contains(number));
        let first = first
            .ok_or_else(|| invalid_input(msg!("no-such-turn", word = quoted(which), last = turns.len())))?;
        for turn in turns[first - 1..].iter().take(if buffer::is_on() { MOST_PAGES } else { 1 }) {
            buffer::begin_page();
            events::tell_turn(turn);
            board::show(
                names::of(turn.moved()),
                &turn.moved().turn().position,
                &LastMoves::among(turn.entries),
            );
        }
        Ok(())
    }

    /// The functions at hand are those of the script to move, or else of the first at the table.
    pub(super) fn eval(&mut self, expression: &str) -> Result<(), CommandError> {
        if expression.is_empty() {
            return Err(invalid_input(msg!("eval-what")));
        }
        let judge = self.session.judge();
        let now = self.game().now();
        let mut script = None;
        let mut notes = Notes::default();
        for seat in [now.mover()].into_iter().chain(now.rules.seats()) {
            if let EntrantKind::Script(source) = &now.entrant(seat).kind {
                script = Some(source.clone());
                notes.memory = now.memory(seat);
                break;
            }
        }
        let value = ScriptPlayer::evaluate(expression, script, &judge, &now.referee_state.flow, &mut notes);
        if notes.remarks.len() > 1 || value.as_ref().is_ok_and(|value| value.len() > out::WIDTH) {
            buffer::begin_page();
        }
        for remark in &notes.remarks {
            if let Remark::Printed(line) = remark {
                out::line(line);
            }
        }
        match interrupt::check().and(value) {
            Ok(value) => out::line(&value),
            Err(problem) if problem.blame() == Blame::Interrupt => return Err(problem.into()),
            Err(problem) => out::report(&problem),
        }
        Ok(())
    }
}
