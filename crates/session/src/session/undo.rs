//! What can be taken back, and by whom.

use std::ops::Range;

use thayam_core::board::Seats;
use thayam_core::referee::{GameAction, RollSource};
use thayam_game::entrant::Entrant;
use thayam_game::record::{Change, PlayedTurn};

use super::{ActionError, Auto, Report, Session, Undone};

/// Who is at a game. In company, only the moves since the last throw can be taken back, so that nobody throws
/// twice or plays knowing a later throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    /// Whoever is here may take back anything.
    Trusted,
    /// There is company if several people have ever had seats at once.
    OneScreen,
    /// Others can join from elsewhere, so there is always company.
    Guests,
}

/// The stretches of the log that each came of one action, and that an undo takes back as one.
#[derive(Default)]
pub(super) struct Bundles {
    ranges: Vec<Range<usize>>,
    /// The steps that follow the last action still add to its bundle.
    is_open: bool,
}

impl Bundles {
    pub fn open(&mut self, range: Range<usize>) {
        self.forget_beyond(range.start);
        self.ranges.push(range);
        self.is_open = true;
    }

    pub fn extend_to(&mut self, length: usize) {
        if self.is_open
            && let Some(last) = self.ranges.last_mut()
        {
            last.end = length;
        }
    }

    pub fn close(&mut self) {
        self.is_open = false;
        self.ranges.pop_if(|range| Range::is_empty(range));
    }

    fn start_of_one_ending_at(&self, length: usize) -> Option<usize> {
        self.ranges.iter().rfind(|range| range.end == length && range.start < length).map(|range| range.start)
    }

    fn forget_beyond(&mut self, length: usize) {
        self.ranges.retain(|range| range.end <= length);
    }
}

impl Session {
    /// Says who is at the game. In company, the throws stop following a seed that the program picked.
    pub fn set_company(&mut self, company: Company) {
        self.company = company;
        if self.has_company() {
            self.seated.game.stop_using_picked_seed();
        }
    }

    /// Whether the game on the board is played in [`Company`].
    pub fn has_company(&self) -> bool {
        let game = self.game();
        let has_several_people =
            |entrants: &[Entrant]| entrants.iter().filter(|one| !one.is_machine()).count() > 1;
        let mut later_seatings =
            game.entries().iter().filter(|entry| matches!(entry.change, Change::Entrant(_)));
        match self.company {
            _ if self.exercise.is_some() => false,
            Company::Trusted => false,
            Company::OneScreen => {
                has_several_people(&game.setup().entrants)
                    || later_seatings.any(|entry| has_several_people(&entry.after.entrants))
            }
            Company::Guests => true,
        }
    }

    /// The seat whose action an undo would take back, if there is one.
    pub(super) fn seats_that_may_undo(&self) -> Seats {
        let game = self.game();
        if self.has_company() || self.exercise.is_some() {
            return self.turn_with_moves_to_undo().iter().map(|turn| turn.before.mover()).collect();
        }
        if let Some(Change::Action(GameAction::Resign(seat))) =
            game.entries().last().map(|entry| &entry.change)
        {
            return [*seat].into_iter().collect();
        }
        let turns = game.turns();
        let last_of_a_person = turns.iter().rfind(|turn| !turn.before.is_machines_turn());
        last_of_a_person.iter().map(|turn| turn.before.mover()).collect()
    }

    /// The last turn, if a person has moved in it, and nobody has won, given up or changed seats since.
    fn turn_with_moves_to_undo(&self) -> Option<PlayedTurn<'_>> {
        let turn = self.game().last_turn()?;
        let is_final = self.game().turn().outcome.is_some()
            || turn.is_given_up()
            || turn.entries.iter().any(|entry| matches!(entry.change, Change::Entrant(_)))
            || turn.resignations().next().is_some();
        let has_moves = !turn.before.is_machines_turn() && !turn.moves().is_empty();
        if has_moves && !is_final { Some(turn) } else { None }
    }

    pub(super) fn undo(&mut self) -> Result<(), ActionError> {
        if self.exercise.is_some() {
            return self.retry();
        }
        let bundle_start = self.bundles.start_of_one_ending_at(self.game().entries().len());
        let mut earliest = self.undo_one().ok_or(ActionError::NothingToUndo)?;
        let mut is_several = false;
        loop {
            let is_within_bundle = bundle_start.is_some_and(|start| self.game().entries().len() > start);
            if !is_within_bundle && !self.would_end_unasked(&earliest) {
                break;
            }
            let Some(earlier) = self.undo_one() else { break };
            earliest = earlier;
            is_several = true;
        }
        self.bundles.forget_beyond(self.game().entries().len());
        self.reports.push(Report::Undone(match earliest {
            Change::Action(GameAction::Move(_)) if is_several => Undone::Choice,
            Change::Action(GameAction::Move(mv)) => Undone::Move(mv),
            Change::Action(GameAction::Roll(source)) => {
                Undone::Roll { comes_again: source == RollSource::Seed && self.game().is_seeded() }
            }
            Change::Action(GameAction::End) => Undone::End,
            Change::Action(GameAction::Forfeit) => Undone::Forfeit,
            Change::Action(GameAction::Resign(_)) => Undone::Resignation,
            _ => Undone::Start,
        }));
        Ok(())
    }

    fn undo_one(&mut self) -> Option<Change> {
        if self.has_company() {
            self.turn_with_moves_to_undo()?;
        }
        self.seated.game.undo()
    }

    /// Where spent turns end by themselves, an undo must go back to where there was something to do.
    fn would_end_unasked(&self, undone: &Change) -> bool {
        if self.auto != Auto::EndOfTurn || !matches!(undone, Change::Action(GameAction::End)) {
            return false;
        }
        self.game().rules().moves_to_make(self.game().turn()).is_ok_and(|moves| moves.is_empty())
    }

    pub(super) fn retry(&mut self) -> Result<(), ActionError> {
        self.require_person()?;
        let is_in_hand = |turn: &PlayedTurn<'_>| turn.after().is_none() && !turn.is_given_up();
        let turn = self.game().last_turn().filter(is_in_hand).ok_or(ActionError::NothingToRetry)?;
        for _ in turn.moves() {
            self.seated.game.undo();
        }
        self.tutor.forget_warning();
        if self.exercise.is_none() {
            self.bundles.forget_beyond(self.game().entries().len());
        }
        self.reports.push(Report::Retried);
        Ok(())
    }
}
