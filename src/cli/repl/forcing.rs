//! Saves typing: Enter, labels, and turns that are played unasked.

use thayam_core::engine::Move;
use thayam_core::interrupt;
use thayam_lab::analysis;

use super::command::switched;
use super::session::Session;
use super::setback::Setback;
use super::turns::Onward;
use crate::cli::show::events::LostThrows;

/// Under rules that never give a choice, the prompt still comes back.
const MOST_UNASKED_STEPS: usize = 500;

impl Session {
    /// Acts for a person, and then lets the game go on as far as it can without one.
    pub(super) fn take_turns(
        &mut self,
        action: impl FnOnce(&mut Self) -> Result<Onward, Setback>,
    ) -> Result<(), Setback> {
        if self.is_auto { self.as_one(action) } else { self.act_and_go_on(action) }
    }

    /// The same, as one thing for `undo` to take back.
    pub(super) fn as_one(
        &mut self,
        action: impl FnOnce(&mut Self) -> Result<Onward, Setback>,
    ) -> Result<(), Setback> {
        let start = self.game().entries().len();
        let is_real = self.exercise.is_none();
        let result = self.act_and_go_on(action);
        if !is_real {
            return result;
        }
        self.bundles.retain(|bundle| bundle.end <= start);
        self.bundles.extend(Some(start..self.game().entries().len()).filter(|bundle| !bundle.is_empty()));
        result
    }

    fn act_and_go_on(
        &mut self,
        action: impl FnOnce(&mut Self) -> Result<Onward, Setback>,
    ) -> Result<(), Setback> {
        let is_auto = self.is_auto && self.exercise.is_none();
        let mut onward = action(self)?;
        for _ in 0..if is_auto { MOST_UNASKED_STEPS } else { 0 } {
            if onward == Onward::Stop || self.let_machines_play()? == Onward::Stop {
                return Ok(());
            }
            if self.game().verdict().is_some() || interrupt::is_raised() {
                break;
            }
            let shown = self.game().entries().len();
            let Some(next) = self.do_what_is_forced(LostThrows::Told)? else { break };
            onward = next;
            self.seated.game.entries()[shown..].iter().for_each(|entry| self.screen.linger(entry));
        }
        match onward {
            // The machines have had their turns, and may have been stopped for getting nowhere.
            Onward::Go if is_auto && self.game().verdict().is_some() => self.show_state(),
            Onward::Go => self.carry_on(),
            Onward::Stop => Ok(()),
        }
    }

    /// Enter alone does the only thing that there is to do.
    pub(super) fn do_the_obvious(&mut self) -> Result<Onward, Setback> {
        if self.is_machines_turn() {
            return self.go();
        }
        self.require_person()?;
        Ok(self.do_what_is_forced(LostThrows::Untold)?.unwrap_or(Onward::Go))
    }

    /// It does nothing where there is a choice.
    fn do_what_is_forced(&mut self, lost_throws: LostThrows) -> Result<Option<Onward>, Setback> {
        if !self.game().now().has_thrown() {
            return self.roll("").map(Some);
        }
        match analysis::forced(self.game().rules(), self.game().turn())? {
            Some(moves) if moves.is_empty() => self.close(lost_throws).map(Some),
            Some(moves) => self.choose(&moves).map(Some),
            None => Ok(None),
        }
    }

    /// Ends the turn, or makes the roll that it has earned.
    fn close(&mut self, lost_throws: LostThrows) -> Result<Onward, Setback> {
        if self.game().turn().throws_again() { self.roll("") } else { self.end_turn(lost_throws) }
    }

    /// Plays a choice, and ends the turn if that leaves nothing to do. A choice of no moves is to stop here.
    pub(super) fn choose(&mut self, moves: &[Move]) -> Result<Onward, Setback> {
        self.require_person()?;
        if moves.is_empty() {
            return self.close(LostThrows::Untold);
        }
        self.play(moves)?;
        let (rules, turn) = (self.game().rules(), self.game().turn());
        let is_done = turn.outcome.is_none() && !turn.throws_again() && rules.moves_to_make(turn)?.is_empty();
        if is_done { self.end_turn(LostThrows::Told) } else { Ok(Onward::Go) }
    }

    pub(super) fn switch_auto(&mut self, word: &str) -> Result<(), Setback> {
        self.is_auto = switched("auto", word, self.is_auto)?;
        self.remember(|settings| settings.auto = self.is_auto);
        tell_msg!("auto-is", on = self.is_auto);
        Ok(())
    }
}
