//! Who has finished, and who has won.

use super::{Draw, Event, Outcome, Owed, Rules, Turn};
use crate::board::{Seat, Seats, Step};
use crate::dice::Hand;
use crate::edition::Fix;
use crate::position::{Piece, Place, Position, Side};
use crate::problem::Problem;

impl Rules {
    /// The seats that have finished, in order, under rules by which the others play on.
    /// Once only one is left, it comes next, and then any that were put out.
    pub fn places(&self, position: &Position) -> Vec<Seat> {
        let mut seats: Vec<Seat> = self.seats().filter(|&seat| position.place(seat).is_some()).collect();
        seats.sort_by_key(|&seat| position.place(seat));
        let racing = self.racing(position);
        if !seats.is_empty() && racing.count() <= 1 {
            seats.extend(racing);
            seats.extend(self.seats().filter(|&seat| position.is_out(seat)));
        }
        seats
    }
}

#[doc(hidden)]
impl Rules {
    #[inline]
    pub(crate) fn is_home(&self, position: &Position, seat: Seat) -> bool {
        position.side(seat).hindmost() == self.home()
    }

    /// Whether a seat takes no more turns of its own.
    #[inline]
    pub(crate) fn is_done(&self, position: &Position, seat: Seat) -> bool {
        self.is_home(position, seat) || position.is_out(seat)
    }

    /// The seats that have no place yet, and are not out.
    #[inline]
    pub fn racing(&self, position: &Position) -> Seats {
        self.seats().filter(|&seat| position.place(seat).is_none() && !position.is_out(seat)).collect()
    }

    /// The seats that can still win: all but those that are out, with any partner.
    pub fn contenders(&self, position: &Position) -> Seats {
        self.seats().filter(|&seat| self.team(seat).any(|seat| !position.is_out(seat))).collect()
    }

    /// Draws the consequences of a piece's coming home, or of a house rule's doing.
    #[inline(never)]
    pub(super) fn conclude(&self, turn: &mut Turn, tell: &mut dyn FnMut(Event)) -> Result<(), Problem> {
        self.award_places(&mut turn.position, tell);
        self.place_winners(&mut turn.position, tell)?;
        turn.outcome = self.decided(&turn.position)?;
        // A seat that has finished has no use for a throw, though its partner may have.
        if turn.position.is_out(turn.position.mover()) {
            *turn = Turn { outcome: turn.outcome, ..Turn::new(turn.position, Hand::EMPTY) };
        }
        if turn.owed != Owed::Nothing && self.is_home(&turn.position, turn.position.mover()) {
            turn.owed = Owed::Nothing;
            turn.memory.set_spare_throws(0);
            turn.again |= self.spec().partners && self.spec().throw_for_partner;
        }
        Ok(())
    }

    /// Gives the next place to each seat that is home and has none; to the mover first.
    pub(super) fn award_places(&self, position: &mut Position, tell: &mut dyn FnMut(Event)) {
        if !self.layout.plays_on {
            return;
        }
        for seat in [position.mover()].into_iter().chain(self.seats()) {
            let is_free = |&place: &Place| self.seats().all(|other| position.place(other) != Some(place));
            if self.is_home(position, seat)
                && position.place(seat).is_none()
                && let Some(place) = Place::ALL.into_iter().take(self.spec().seats - 1).find(is_free)
            {
                position.side_mut(seat).take_place(place);
                tell(Event::Placed { seat, place });
            }
        }
    }

    /// Whether the `winner` hook awards places, and does not end the game.
    #[inline]
    fn hook_awards_places(&self) -> bool {
        self.hooked.winner && self.layout.plays_on && self.spec().edition.has(Fix::WinnerTakesAPlace)
    }

    /// Gives the next place to each seat that the `winner` hook names. Its pieces go home, out of the others' way.
    pub(super) fn place_winners(
        &self,
        position: &mut Position,
        tell: &mut dyn FnMut(Event),
    ) -> Result<(), Problem> {
        while self.hook_awards_places()
            && self.places(position).len() < self.spec().seats
            && let Some(Outcome::Won(winners)) = self.verdict_of_hook(position)?
            && let Some(seat) = winners.min().filter(|&seat| self.racing(position).has(seat))
        {
            move_all(position.side_mut(seat), self.home());
            self.infer_cut(position.side_mut(seat));
            self.award_places(position, tell);
        }
        Ok(())
    }

    /// What the `winner` hook says. A seat that has its place would go on winning, and hide the next to finish.
    /// So the hook is then asked again, with the placed seats back at the start.
    fn verdict_of_hook(&self, position: &Position) -> Result<Option<Outcome>, Problem> {
        if !self.hooked.winner {
            return Ok(None);
        }
        let is_placed = |seat: Seat| position.place(seat).is_some();
        match self.first_verdict(position)? {
            Some(Outcome::Won(winners))
                if self.hook_awards_places() && winners.min().is_some_and(is_placed) =>
            {
                let mut others = *position;
                for seat in self.seats().filter(|&seat| is_placed(seat)) {
                    *others.side_mut(seat) =
                        Side::new(&vec![Piece::single(self.layout.start); self.spec().pieces]);
                }
                self.first_verdict(&others)
            }
            verdict => Ok(verdict),
        }
    }

    fn first_verdict(&self, position: &Position) -> Result<Option<Outcome>, Problem> {
        let mut verdicts = self.scripts_with(|hooked| hooked.winner).map(|hooks| hooks.winner(position));
        verdicts.find_map(Result::transpose).transpose()
    }

    /// The win of the seat in first place, if there is one.
    #[inline]
    pub fn first_place(&self, position: &Position) -> Option<Outcome> {
        let first = self.seats().find(|&seat| position.place(seat) == Some(Place::First))?;
        Some(Outcome::Won(self.team(first)))
    }

    /// The outcome, if the pieces or a house rule have settled it.
    pub fn decided(&self, position: &Position) -> Result<Option<Outcome>, Problem> {
        match self.verdict_of_hook(position)? {
            Some(outcome) if !self.hook_awards_places() => return Ok(Some(outcome)),
            Some(draw @ Outcome::Drawn(_)) => return Ok(self.first_place(position).or(Some(draw))),
            _ => {}
        }
        let racing = self.racing(position);
        // Any others have a place, or were put out.
        if racing != self.seats()
            && racing.min().is_none_or(|seat| racing.without(self.team(seat)).is_empty())
        {
            let last =
                racing.min().map_or(Outcome::Drawn(Draw::HouseRule), |seat| Outcome::Won(self.team(seat)));
            return Ok(self.first_place(position).or(Some(last)));
        }
        if self.layout.plays_on {
            return Ok(None);
        }
        // Should two teams be home, the mover's wins.
        let mut teams = [position.mover()].into_iter().chain(self.seats()).map(|seat| self.team(seat));
        let is_home = |&team: &Seats| {
            let mut left = team.filter(|&seat| racing.has(seat)).peekable();
            left.peek().is_some() && left.all(|seat| self.is_home(position, seat))
        };
        Ok(teams.find(is_home).map(Outcome::Won))
    }

    /// What the mover has got by this turn: the outcome; or, by taking any place, as good as a win.
    #[inline]
    pub fn result(&self, turn: &Turn) -> Option<Outcome> {
        let seat = turn.position.mover();
        turn.position.place(seat).map(|_| Outcome::Won(self.team(seat))).or(turn.outcome)
    }

    /// What an outcome is worth to a seat: 1, 0, or an even share of a draw.
    #[inline]
    pub fn share(&self, outcome: Outcome, seat: Seat) -> f64 {
        match outcome {
            Outcome::Won(winners) => f64::from(winners.has(seat)),
            Outcome::Drawn(_) => 1.0 / self.teams() as f64,
        }
    }
}

#[inline]
fn move_all(side: &mut Side, to: Step) {
    let before = *side;
    for &piece in before.pieces() {
        side.replace(piece, Piece::single(to));
    }
}
