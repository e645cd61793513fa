//! The commands that ask about the game: `hint`, `train`, `review`, `log` and `eval`.
//!
//! An interrupted judge may answer without its table, so each checks before it shows an answer.

use thayam_ai::solver::Table;
use thayam_core::engine::{Refusal, Rules};
use thayam_core::interrupt;
use thayam_core::problem::Blame;
use thayam_core::referee::{Notes, Remark};
use thayam_core::text::{capitalised, quoted};
use thayam_game::entrant::EntrantKind;
use thayam_game::opponent::ScriptPlayer;
use thayam_lab::analysis;
use thayam_lab::analysis::{Review, WAYS};

use super::session::Session;
use super::setback::{Setback, objection};
use crate::cli::args::Sample;
use crate::cli::show::last_moves::LastMoves;
use crate::cli::show::names::Names;
use crate::cli::show::{self, board, coach, events, pictured};
use crate::cli::{held, out, tables, training, waiting};

const TURNS_TOLD: usize = 12;
const MOST_PAGES: usize = 500;

impl Session {
    pub(super) fn hint(&mut self, wants_rollout: bool) -> Result<(), Setback> {
        self.require_person()?;
        let (judge, now) = (self.seated.coach(), self.seated.game.now());
        let judge = judge.at(&now.turn().position);
        if now.has_thrown() {
            let mut hint = judge.hint(now.turn(), WAYS)?;
            if wants_rollout {
                hint = judge.rolled_out(hint, Sample::default().sampling())?;
            }
            interrupt::check()?;
            held::begin_page();
            let labels =
                self.screen.label_more(&self.seated.game, hint.ways.iter().map(|way| way.moves.clone()));
            if held::is_holding() {
                held::illustrate(pictured::hint(now, &hint.ways[0], &labels[0]));
            }
            coach::hint(Names::of(now), now.mover(), &hint, &labels);
        } else if wants_rollout {
            return Err(Refusal::NotThrown.into());
        } else {
            let chance = judge.search_eval(now.turn())?[now.mover()];
            interrupt::check()?;
            let whose = capitalised(&self.names().whose(now.mover()));
            let (chance, basis) = (
                coach::chance(chance, judge.is_exact()),
                coach::basis(judge.basis(), judge.accuracy().error(chance)),
            );
            tell_msg!(
                "chance-before-throw",
                whose = whose,
                chance = chance,
                basis = basis,
                draws = coach::draws(&now.rules)
            );
        }
        let may_solve = self.plays_asked_rules() && self.seated.solving != tables::Solving::Never;
        if may_solve && !judge.is_exact() && Table::is_within_reach(&now.rules) {
            let command = format!("thayam solve{}", self.asked.common.rules_flags());
            out::line(&msg!("solve-for-later", command = command));
        }
        Ok(())
    }

    /// `train`.
    pub(super) fn train(&mut self) -> Result<(), Setback> {
        let rules = self.game().rules().clone();
        // The board view shows what is said only at the next prompt, and the wait is long.
        self.screen.show_now(&self.seated.game, msg!("training-begins"));
        let trained = waiting::with_progress(|progress| {
            training::run(rules, Sample::default().sampling(), 1.0, self.seated.coachs_solving(), progress)
        })?;
        self.seated.start_afresh();
        training::tell(&trained);
        Ok(())
    }

    pub(super) fn review(&mut self) -> Result<(), Setback> {
        let review = self.reviewed()?;
        let now = self.game().now();
        held::begin_page();
        show::review::show(&review, now)?;
        if now.entrants.iter().any(|entrant| !entrant.is_machine())
            && !show::review::costly_turns(&review, self.names()).is_empty()
        {
            tell_msg!("review-practice");
        }
        Ok(())
    }

    /// `log` tells the last turns, and `log 12` shows that one on the board.
    pub(super) fn log(&self, which: &str) -> Result<(), Setback> {
        let turns = self.game().turns();
        if turns.is_empty() {
            return Err(objection(msg!("nothing-to-review")));
        }
        if which.is_empty() {
            let mut last: Vec<_> = turns.iter().rev().take(TURNS_TOLD).collect();
            // The newest is where the eye falls: on the first page, or next to the prompt.
            if !held::is_holding() {
                last.reverse();
            }
            held::begin_page();
            last.into_iter().for_each(events::tell_turn);
            tell_msg!("log-guide");
            return Ok(());
        }
        let first = which.parse::<usize>().ok().filter(|number| (1..=turns.len()).contains(number));
        let first =
            first.ok_or_else(|| objection(msg!("no-such-turn", word = quoted(which), last = turns.len())))?;
        for turn in turns[first - 1..].iter().take(if held::is_holding() { MOST_PAGES } else { 1 }) {
            held::begin_page();
            events::tell_turn(turn);
            board::show(
                Names::of(turn.moved()),
                &turn.moved().turn().position,
                &LastMoves::among(turn.entries),
            );
        }
        Ok(())
    }

    pub(super) fn reviewed(&mut self) -> Result<Review, Setback> {
        if !self.game().has_begun() {
            return Err(objection(msg!("nothing-to-review")));
        }
        let current = self.seated.coach();
        let judge_of = |rules: &Rules| {
            if rules.spec() == current.rules.spec() {
                current.clone()
            } else {
                tables::judge(rules.clone(), self.seated.coachs_solving())
            }
        };
        let review = waiting::with_progress(|progress| analysis::review(self.game(), judge_of, progress))?;
        interrupt::check()?;
        Ok(review)
    }

    /// The functions at hand are those of the script to move, or else of the first at the table.
    pub(super) fn eval(&mut self, expression: &str) -> Result<(), Setback> {
        if expression.is_empty() {
            return Err(objection(msg!("eval-what")));
        }
        let (judge, now) = (self.seated.judge(), self.game().now());
        let (mut script, mut notes) = (None, Notes::default());
        for seat in [now.mover()].into_iter().chain(now.rules.seats()) {
            if let EntrantKind::Script(source) = &now.entrant(seat).kind {
                (script, notes.memory) = (Some(source.clone()), now.memory(seat));
                break;
            }
        }
        let value = ScriptPlayer::evaluate(expression, script, &judge, &now.situation.flow, &mut notes);
        if notes.remarks.len() > 1 || value.as_ref().is_ok_and(|value| value.len() > out::WIDTH) {
            held::begin_page();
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
