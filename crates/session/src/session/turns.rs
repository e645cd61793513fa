//! The actions that take a game forward. The referee decides what is legal.

use thayam_core::board::{MAX_SEATS, Seat};
use thayam_core::dice::Throw;
use thayam_core::engine::{Denied, Move};
use thayam_core::referee::Awaits;
use thayam_game::entrant::{Entrant, EntrantKind};
use thayam_game::record::Game;

use super::{ActionError, Auto, LostThrows, Report, Session};

impl Session {
    /// Whether a machine is to move.
    pub fn is_machines_turn(&self) -> bool {
        self.game().awaits() != Awaits::Nothing && self.game().now().is_machines_turn()
    }

    /// Refuses unless a person may act now.
    pub fn require_person(&self) -> Result<(), ActionError> {
        if self.game().awaits() == Awaits::Nothing {
            Err(ActionError::GameOver)
        } else if self.is_machines_turn() {
            Err(ActionError::MachinesTurn(self.game().now().mover()))
        } else {
            Ok(())
        }
    }

    /// Refuses unless a person has a hand to play.
    pub fn require_hand(&self) -> Result<(), ActionError> {
        self.require_person()?;
        if self.game().now().has_thrown() { Ok(()) } else { Err(ActionError::NotRolled) }
    }

    /// Does something to the game, and reports the entries that it adds.
    fn act(
        &mut self,
        lost_throws: LostThrows,
        action: impl FnOnce(&mut Game) -> Result<(), Denied>,
    ) -> Result<(), ActionError> {
        let game = &mut self.seated.game;
        let length = game.entries().len();
        action(game)?;
        for entry in &game.entries()[length..] {
            self.reports.push(Report::Played(Box::new(entry.clone()), lost_throws));
        }
        Ok(())
    }

    /// With no `typed` throws, the game's own dice are thrown.
    pub(super) fn roll(&mut self, typed: &[Throw]) -> Result<(), ActionError> {
        self.require_person()?;
        // A roll that was earned closes the play before it.
        if self.game().turn().throws_again() && !self.may_close_play()? {
            return Ok(());
        }
        self.act(
            LostThrows::Untold,
            |game| if typed.is_empty() { game.roll() } else { game.take_throws(typed) },
        )?;
        // A learner is left time to read why a throw is lost.
        if self.auto == Auto::EndOfTurn && self.exercise.is_none() && self.is_hand_spent()? {
            self.act(LostThrows::Told, Game::end)?;
        }
        Ok(())
    }

    pub(super) fn make_moves(&mut self, moves: &[Move]) -> Result<(), ActionError> {
        self.require_hand()?;
        self.act(LostThrows::Untold, |game| game.play(moves))
    }

    pub(super) fn choose(&mut self, moves: &[Move]) -> Result<(), ActionError> {
        self.make_moves(moves)?;
        if moves.is_empty() {
            self.stop_moving(LostThrows::Untold)
        } else if self.is_hand_spent()? && !self.closes_by_rolling() {
            self.end_turn(LostThrows::Told)
        } else {
            Ok(())
        }
    }

    pub(super) fn follow(&mut self, moves: &[Move]) -> Result<(), ActionError> {
        self.make_moves(moves)?;
        if self.game().turn().outcome.is_some() {
            Ok(())
        } else if self.exercise.is_some() {
            self.end_turn(LostThrows::Told)
        } else {
            self.act(LostThrows::Told, Game::end)
        }
    }

    /// Says whether anything was forced.
    pub(super) fn play_forced(&mut self, lost_throws: LostThrows) -> Result<bool, ActionError> {
        self.require_person()?;
        if !self.game().now().has_thrown() {
            self.roll(&[])?;
            return Ok(true);
        }
        match self.forced_moves()? {
            Some(moves) if moves.is_empty() => self.stop_moving(lost_throws)?,
            Some(moves) => self.choose(&moves)?,
            None => return Ok(false),
        }
        Ok(true)
    }

    fn is_hand_spent(&self) -> Result<bool, ActionError> {
        let turn = self.game().turn();
        Ok(turn.outcome.is_none() && self.game().rules().moves_to_make(turn)?.is_empty())
    }

    /// Whether the play has earned a throw, and stays open until that is rolled.
    fn closes_by_rolling(&self) -> bool {
        self.game().turn().throws_again() && self.auto != Auto::EndOfTurn
    }

    fn stop_moving(&mut self, lost_throws: LostThrows) -> Result<(), ActionError> {
        if self.closes_by_rolling() { self.roll(&[]) } else { self.end_turn(lost_throws) }
    }

    pub(super) fn end(&mut self) -> Result<(), ActionError> {
        self.require_person()?;
        self.end_turn(LostThrows::Untold)
    }

    fn end_turn(&mut self, lost_throws: LostThrows) -> Result<(), ActionError> {
        if self.may_close_play()? { self.act(lost_throws, Game::end) } else { Ok(()) }
    }

    /// Lets the tutor or the exercise look at a play that a person is about to close.
    fn may_close_play(&mut self) -> Result<bool, ActionError> {
        let game = self.game();
        if !game.now().has_thrown() || !game.rules().may_end(game.turn())? {
            // The referee will refuse it, and say why.
            return Ok(true);
        }
        let may_close = if self.exercise.is_some() { self.mark_exercise()? } else { self.ask_tutor()? };
        if !may_close {
            self.forced_plays_left = 0;
        }
        Ok(may_close)
    }

    pub(super) fn resign(&mut self, seat: Seat) -> Result<(), ActionError> {
        if self.game().awaits() == Awaits::Nothing {
            return Err(ActionError::GameOver);
        }
        if self.game().entrants().get(seat.index()).is_some_and(Entrant::is_machine) {
            return Err(ActionError::MachinesTurn(seat));
        }
        self.act(LostThrows::Untold, |game| game.resign(seat))
    }

    pub(super) fn let_start(&mut self, seat: Seat) -> Result<(), ActionError> {
        self.act(LostThrows::Told, |game| game.let_start(seat))
    }

    pub(super) fn let_machine_start(&mut self) -> Result<(), ActionError> {
        self.require_person()?;
        let now = self.game().now();
        let mut in_turn = std::iter::successors(Some(now.mover()), |&seat| Some(now.rules.seat_after(seat)))
            .take(MAX_SEATS);
        let next = in_turn.find(|&seat| now.entrant(seat).is_machine());
        self.let_start(next.ok_or(ActionError::NoMachine)?)
    }

    /// Rolls for the machine that is to move, if it has not, and then does this with its hand.
    pub(super) fn act_for_machine(
        &mut self,
        action: fn(&mut Game) -> Result<(), Denied>,
    ) -> Result<(), ActionError> {
        if !self.is_machines_turn() {
            return Err(ActionError::PersonsTurn);
        }
        if !self.game().now().has_thrown() {
            self.act(LostThrows::Told, Game::roll)?;
        }
        self.act(LostThrows::Told, action)
    }

    /// Refuses unless a seat may be given to someone else. A front end can ask before it looks for an entrant.
    pub fn require_seat_change(&self) -> Result<(), ActionError> {
        self.require_real_game()?;
        if self.game().turn().outcome.is_some() { Err(ActionError::GameOver) } else { Ok(()) }
    }

    pub(super) fn fill_seat(&mut self, seat: Seat, entrant: Entrant) -> Result<(), ActionError> {
        self.require_seat_change()?;
        let game = &mut self.seated.game;
        // The newcomer goes last, so that it is the one to be renamed if its name is taken.
        let others = game.rules().seats().filter(|&other| other != seat);
        let mut entrants: Vec<Entrant> = others.map(|other| game.now().entrant(other).clone()).collect();
        entrants.push(entrant);
        Entrant::make_names_unique(&mut entrants);
        let entrant = entrants.swap_remove(entrants.len() - 1);

        // Only a game that began with a program has a seed too long to be worked out from its throws.
        let is_program = |entrant: &Entrant| matches!(entrant.kind, EntrantKind::Program(_));
        let could_guess_seed = is_program(&entrant) && !game.setup().entrants.iter().any(is_program);
        self.reports.push(Report::SeatFilled(seat, entrant.name.clone()));
        game.seat(seat, entrant)?;
        if could_guess_seed || self.has_company() {
            self.seated.game.stop_using_picked_seed();
        }
        Ok(())
    }
}
