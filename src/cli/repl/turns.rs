//! The commands that take turns. The referee decides each; this passes it on and shows what came of it.

use thayam_core::engine::{Denied, Move};
use thayam_core::problem::{Blame, Problem};
use thayam_core::referee::{Awaits, Deed, Failure, Pause, RollSource};
use thayam_game::entrant::Origin;
use thayam_game::record::{Change, Game, PlayedTurn};

use super::moving;
use super::session::Session;
use super::setback::{Setback, objection};
use crate::cli::show::events::{self, LostThrows};
use crate::cli::{desk, out};

/// Whether the game goes on after a command, or something has been said that must be answered first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Onward {
    Go,
    Stop,
}

impl Session {
    pub(super) fn is_machines_turn(&self) -> bool {
        self.game().awaits() != Awaits::Nothing && self.game().now().is_machines_turn()
    }

    /// Refuses unless a person may act now.
    pub(super) fn require_person(&self) -> Result<(), Setback> {
        if self.game().awaits() == Awaits::Nothing {
            Err(objection(msg!("game-is-over")))
        } else if self.is_machines_turn() {
            let whose = self.names().whose(self.game().now().mover());
            Err(objection(msg!("machines-turn", whose = whose)))
        } else {
            Ok(())
        }
    }

    /// Does something to the game, and tells its events.
    fn act(
        &mut self,
        lost_throws: LostThrows,
        action: impl FnOnce(&mut Game) -> Result<(), Denied>,
    ) -> Result<Onward, Setback> {
        let told = self.game().entries().len();
        action(&mut self.seated.game)?;
        self.screen.staging.has_news = true;
        for entry in &self.game().entries()[told..] {
            events::tell(entry, lost_throws);
        }
        Ok(Onward::Go)
    }

    /// Greets the players of a game that has just been started or opened.
    pub(super) fn begin(&mut self) -> Result<(), Setback> {
        self.screen.greet(&self.seated.game, &self.rules_origin());
        if let Some(problem) = self.stale_because.take() {
            out::notice(&msg!("remembered-game-fails", cause = problem.cause()));
        }
        self.ask_who_fills();
        self.carry_on()
    }

    pub(super) fn roll(&mut self, words: &str) -> Result<Onward, Setback> {
        self.require_person()?;
        let rules = self.game().rules();
        let typed = rules.read_throws(words, true).map_err(|_| moving::no_throw(rules, words))?;
        if self.game().turn().throws_again() && self.tutor_objects()? {
            return Ok(Onward::Stop);
        }
        self.act(
            LostThrows::Untold,
            |game| if typed.is_empty() { game.roll() } else { game.take_throws(&typed) },
        )
    }

    pub(super) fn make_moves(&mut self, words: &str) -> Result<Onward, Setback> {
        self.require_person()?;
        if !self.game().now().has_thrown() {
            return Err(objection(msg!("roll-first")));
        }
        self.play(&moving::read(self.names(), self.game().turn(), words)?)
    }

    pub(super) fn play(&mut self, moves: &[Move]) -> Result<Onward, Setback> {
        self.act(LostThrows::Untold, |game| game.play(moves))
    }

    pub(super) fn end(&mut self) -> Result<Onward, Setback> {
        if self.is_machines_turn() {
            self.throw_for_machine()?;
            return self.act(LostThrows::Told, Game::stand_in);
        }
        self.require_person()?;
        self.end_turn(LostThrows::Untold)
    }

    pub(super) fn end_turn(&mut self, lost_throws: LostThrows) -> Result<Onward, Setback> {
        if self.tutor_objects()? { Ok(Onward::Stop) } else { self.act(lost_throws, Game::end) }
    }

    /// Whether the tutor, or an exercise, speaks up about the play that a person is about to close.
    fn tutor_objects(&mut self) -> Result<bool, Setback> {
        let game = self.game();
        let may_end = game.now().has_thrown() && game.rules().may_end(game.turn())?;
        let objects = match self.exercise {
            _ if !may_end => false,
            Some(_) => self.exercise_steps_in()?,
            None => self.tutor.objects(&mut self.seated)?,
        };
        // What is said against a play matters more than the choices that are left.
        self.screen.staging.has_news &= !objects;
        Ok(objects)
    }

    pub(super) fn forfeit(&mut self) -> Result<Onward, Setback> {
        if !self.is_machines_turn() {
            return Err(objection(msg!("forfeit-is-for-machines")));
        }
        self.throw_for_machine()?;
        self.act(LostThrows::Told, Game::forfeit)
    }

    fn throw_for_machine(&mut self) -> Result<Onward, Setback> {
        if self.game().now().has_thrown() { Ok(Onward::Go) } else { self.act(LostThrows::Told, Game::roll) }
    }

    pub(super) fn go(&mut self) -> Result<Onward, Setback> {
        if !self.is_machines_turn() {
            self.require_person()?;
            let (now, names) = (self.game().now(), self.names());
            let machines = || now.rules.seats().filter(|&seat| !names.is_person(seat));
            let next = machines().find(|&seat| seat > now.mover()).or_else(|| machines().next());
            let next = next.ok_or_else(|| objection(msg!("no-machine")))?;
            self.act(LostThrows::Told, |game| game.let_start(next))?;
        }
        Ok(Onward::Go)
    }

    pub(super) fn undo(&mut self) -> Result<(), Setback> {
        let length = self.game().entries().len();
        let bundle = self.bundles.pop_if(|bundle| bundle.end == length);
        let mut undone = self.seated.game.undo().ok_or_else(|| objection(msg!("nothing-to-undo")))?;
        let mut is_several = false;
        while bundle.as_ref().is_some_and(|bundle| self.game().entries().len() > bundle.start)
            && let Some(earlier) = self.seated.game.undo()
        {
            (undone, is_several) = (earlier, true);
        }
        self.forget_undone_bundles();
        let now = self.game().now();
        match undone {
            Change::Deed(Deed::Move(_)) if is_several => tell_msg!("undone-choice"),
            Change::Deed(Deed::Move(mv)) => {
                tell_msg!("undone-move", move_made = now.rules.move_text(now.mover(), mv))
            }
            Change::Deed(Deed::Roll(source)) => {
                tell_msg!("undone-roll", comes_again = source == RollSource::Seed && self.game().is_seeded())
            }
            Change::Deed(Deed::End) => tell_msg!("undone-end"),
            Change::Deed(Deed::Forfeit | Deed::Resign(_)) => tell_msg!("undone-forfeit"),
            _ => tell_msg!("undone-go"),
        }
        self.carry_on()
    }

    pub(super) fn retry(&mut self) -> Result<(), Setback> {
        self.require_person()?;
        let is_in_hand = |turn: &PlayedTurn<'_>| turn.after().is_none() && !turn.is_given_up();
        let Some(turn) = self.game().last_turn().filter(is_in_hand) else {
            return Err(objection(msg!("turn-not-begun")));
        };
        for _ in turn.moves() {
            self.seated.game.undo();
        }
        self.tutor.forget();
        self.forget_undone_bundles();
        tell_msg!("retried");
        self.carry_on()
    }

    fn forget_undone_bundles(&mut self) {
        if self.exercise.is_some() {
            return;
        }
        let length = self.game().entries().len();
        self.bundles.retain(|bundle| bundle.end <= length);
    }

    /// Lets the machines play, then shows a person what can be done.
    pub(super) fn carry_on(&mut self) -> Result<(), Setback> {
        if self.let_machines_play()? == Onward::Go { self.show_state() } else { Ok(()) }
    }

    pub(super) fn show_again(&mut self) -> Result<(), Setback> {
        self.screen.draw(&self.seated.game);
        self.show_state()
    }

    pub(super) fn show_state(&mut self) -> Result<(), Setback> {
        self.seated.tell_of_end();
        // A play that wins has no `end` at which to be marked.
        if self.game().verdict().is_some() && !self.is_in_lesson() && self.exercise_steps_in()? {
            return Ok(());
        }
        self.screen.draw_if_changed(&self.seated.game);
        self.screen.guide(&self.seated.game)?;
        if self.is_in_lesson() {
            self.teach();
        }
        Ok(())
    }

    pub(super) fn let_machines_play(&mut self) -> Result<Onward, Setback> {
        if !self.is_machines_turn() {
            return Ok(Onward::Go);
        }
        // What the person has done must outlive a kill while the machines think.
        let played = self.keep().and_then(|()| Ok(self.seated.let_machines_play(&mut self.screen)?));
        let problem = match played {
            Ok(Pause::Failed(failure)) => self.explained(*failure),
            Ok(_) => return Ok(Onward::Go),
            Err(Setback::Fault(problem)) => problem,
            Err(other) => return Err(other),
        };
        self.tell_of_stop(&problem);
        Ok(Onward::Stop)
    }

    fn tell_of_stop(&mut self, problem: &Problem) {
        self.screen.draw_if_changed(&self.seated.game);
        if problem.blame() == Blame::Interrupt {
            say!();
            return tell_msg!("machine-interrupted");
        }
        out::report(problem);
        tell_msg!("machine-failed");
    }

    /// A machine's failure, with the way to bring it about again.
    fn explained(&self, Failure { problem, turn, unsteady, .. }: Failure) -> Problem {
        let (rules, entrant) = (self.game().rules(), self.game().now().entrant(turn.position.mover()));
        if self.plays_asked_rules() && entrant.origin != Origin::Elsewhere && !unsteady {
            return self.asked.common.reproducible(problem, entrant, rules, &turn);
        }
        problem
            .note("turn", desk::turn_text(rules, &turn))
            .note("reproduce", "`go` now, or `save FILE` and later `load FILE`")
    }
}
