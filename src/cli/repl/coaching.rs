//! Hints, the tutor, reviews and `eval`.

use super::session::Session;
use crate::analysis;
use crate::cli::desk;
use crate::cli::out::{self, NOTICE, command, paint};
use crate::cli::show::turn::typed;
use crate::cli::show::{self, coach};
use crate::player::Brain;
use crate::problem::Problem;
use crate::script::ScriptPlayer;
use crate::text::capitalised;

const WAYS_SHOWN: usize = 5;
/// The tutor speaks up for a loss this large. An estimate has to be surer.
const EXACT_LOSS: f64 = 0.01;
const ESTIMATED_LOSS: f64 = 0.025;

impl Session<'_> {
    pub(super) fn hint(&mut self) -> Result<(), Problem> {
        self.require_person()?;
        let (judge, now) = (self.judge(), self.game.now());
        if now.thrown {
            coach::hint(&now.rules, now.mover(), &analysis::hint(&judge, &now.turn, WAYS_SHOWN)?);
        } else {
            let chance = coach::chance(judge.before_throw(&now.turn)?[now.mover()], judge.is_exact());
            let whose = capitalised(&self.names().whose(now.mover()));
            tell!(
                "{whose} chance to win, before the throw, is {chance}: {}.",
                coach::basis(judge.is_exact())
            );
        }
        Ok(())
    }

    pub(super) fn set_tutor(&mut self, switch: &str) -> Result<(), Problem> {
        self.tutor = match switch {
            "" => !self.tutor,
            "on" | "off" => switch == "on",
            _ => return Err(Problem::new("type `tutor on` or `tutor off`")),
        };
        say!(
            "The tutor is {}.",
            if self.tutor {
                "on: it warns before `end` when a turn throws away winning chances"
            } else {
                "off"
            }
        );
        Ok(())
    }

    /// Warns, once, of a turn that is about to end badly.
    pub(super) fn tutor_objects(&mut self) -> Result<bool, Problem> {
        let end = self.game.now().turn;
        if !self.tutor || self.warned_at.take() == Some(end) {
            return Ok(false);
        }
        let (judge, seat) = (self.judge(), end.position.mover());
        let Some(turn) = self.game.last_turn().filter(|turn| !turn.reloaded) else { return Ok(false) };
        let hint = analysis::hint(&judge, &turn.thrown.turn, WAYS_SHOWN)?;
        let (best, played) = (&hint.ways[0], judge.considered(&end)?[seat]);
        if best.win_chance - played < if hint.exact { EXACT_LOSS } else { ESTIMATED_LOSS } {
            return Ok(false);
        }
        let [played, better] = [played, best.win_chance].map(|chance| coach::chance(chance, hint.exact));
        let (estimate, instead) =
            (if hint.exact { "" } else { " (an estimate)" }, command(typed(&judge.rules, seat, &best.moves)));
        tell!(
            "{} this leaves you {played} to win{estimate}. From the roll, {instead} gives {better}: {}.",
            paint(NOTICE, "Tutor:"),
            best.reason
        );
        tell!("Type {} to take the turn back, or {} again to keep it.", command("retry"), command("end"));
        self.warned_at = Some(end);
        Ok(true)
    }

    pub(super) fn retry(&mut self) -> Result<(), Problem> {
        self.require_person()?;
        let Some(turn) = self.game.last_turn().filter(|turn| turn.after.is_none()) else {
            return Err(Problem::new("this turn has not begun; `undo` goes back into the last one"));
        };
        (0..turn.moves.len()).for_each(|_| _ = self.game.undo());
        self.warned_at = None;
        say!("Back to just after the roll.");
        self.carry_on()
    }

    pub(super) fn review(&mut self) -> Result<(), Problem> {
        if !self.game.has_begun() {
            return Err(Problem::new("there is nothing to review yet: `roll` first"));
        }
        let current = self.judge();
        let judge_of = |rules: &crate::engine::Rules| {
            if rules.spec() == current.rules.spec() {
                current.clone()
            } else {
                desk::judge(rules.clone(), self.solving)
            }
        };
        show::review::show(&analysis::review(&self.game, judge_of)?, self.game.now());
        Ok(())
    }

    /// The functions at hand are those of the script to move, or else of the first at the table.
    pub(super) fn eval(&mut self, expression: &str) -> Result<(), Problem> {
        if expression.is_empty() {
            return Err(Problem::new(
                "give an expression, as in `eval turn.moves` or `eval position.win_chance`",
            ));
        }
        let (judge, now) = (self.judge(), self.game.now());
        let script = [now.mover()].into_iter().chain(now.rules.seats()).find_map(|seat| {
            match &now.player(seat).brain {
                Brain::Script(source) => Some((source.clone(), now.memory(seat))),
                Brain::Person | Brain::Random => None,
            }
        });
        match ScriptPlayer::evaluate(expression, script, &judge, &now.turn) {
            Ok(lines) => lines.iter().for_each(|line| out::line(line)),
            Err(problem) => out::report(&problem),
        }
        Ok(())
    }
}
