//! Carries out what hooks ask for after a move or a turn.

use super::{Effect, Event, Hook, Hooks, Move, Owed, PieceMove, Rules, SeatPiece, Turn, TurnContext};
use crate::board::{Seat, Step};
use crate::message;
use crate::position::{Mark, Piece};
use crate::problem::Problem;

impl Rules {
    /// Does what `after` asks for, and counts the rivals' pieces that it cuts.
    pub(super) fn follow_move(
        &self,
        turn: &mut Turn,
        mv: Move,
        victims: &[SeatPiece],
        tell: &mut dyn FnMut(Event),
    ) -> Result<u8, Problem> {
        let rivals = self.rivals(turn.position.mover());
        let mut cuts = 0u8;
        for hooks in self.scripts_with(|hooked| hooked.after) {
            self.apply(turn, &hooks.after(mv, victims, turn)?, (hooks, Hook::After), &mut |event| {
                if matches!(event, Event::Cut { seat, .. } if rivals.has(seat)) {
                    cuts = cuts.saturating_add(1);
                }
                tell(event);
            })?;
        }
        Ok(cuts)
    }

    /// The turn once `after_turn` has had its say.
    #[cold]
    pub(super) fn follow_turn(&self, mut turn: Turn, tell: &mut dyn FnMut(Event)) -> Result<Turn, Problem> {
        for hooks in self.scripts_with(|hooked| hooked.after_turn) {
            if turn.outcome.is_some() {
                break;
            }
            let effects = hooks.after_turn(&TurnContext::new(&turn, Vec::new()))?;
            if effects.is_empty() {
                continue;
            }
            let before = turn;
            self.apply(&mut turn, &effects, (hooks, Hook::AfterTurn), tell)?;
            // The turn is over, so a throw that is earned now starts another.
            turn.again |= std::mem::replace(&mut turn.owed, Owed::Nothing) != Owed::Nothing;
            turn.memory.set_spare_throws(0);
            self.conclude(&mut turn, tell)?;
            self.tell_of_gifts(&before, &turn, tell);
        }
        Ok(turn)
    }

    /// Tells of a throw or a turn that a hook has added. One that was earned already is not added again,
    /// and a seat that has finished gets none.
    pub(super) fn tell_of_gifts(&self, before: &Turn, now: &Turn, tell: &mut dyn FnMut(Event)) {
        let seat = now.position.mover();
        if now.earned_throws() > before.earned_throws() && now.throws_again() {
            tell(Event::ThrowGiven { seat });
        }
        let plays_for_partner = self.spec().partners && self.spec().throw_for_partner;
        let plays_on = now.outcome.is_none() && (plays_for_partner || !self.is_home(&now.position, seat));
        if !before.again && now.again && plays_on {
            tell(Event::TurnGiven { seat });
        }
    }

    fn apply(
        &self,
        turn: &mut Turn,
        effects: &[Effect],
        (hooks, hook): (&dyn Hooks, Hook),
        tell: &mut dyn FnMut(Event),
    ) -> Result<(), Problem> {
        let shown = turn.position;
        let hooked = hooks.hooked();
        let unnamed = |function: &str| {
            let cause = message!("effect-by-name", "`{function}` must be called by its name", function);
            let remedy = message!("call-effect-directly", "call it directly, and not through `Fn`");
            Err(hooks.impossible(hook, cause, &shown).help(remedy))
        };
        let missent = |cause| {
            let remedy = message!("look-before-sending", "look at the position before sending a piece");
            hooks.impossible(hook, cause, &shown).help(remedy)
        };
        for effect in effects {
            match *effect {
                Effect::AnotherTurn => turn.again = true,
                Effect::AnotherThrow if hook == Hook::After && !hooked.gives_throws => {
                    return unnamed("another_throw");
                }
                Effect::AnotherThrow => self.earn_throw(turn),
                Effect::Bonus(_) if hook != Hook::After => {
                    let cause =
                        message!("bonus-after-turn", "the turn is over, so only `after` can give a bonus");
                    return Err(hooks.impossible(hook, cause, &shown));
                }
                Effect::Bonus(_) if !hooked.gives_bonus => return unnamed("bonus"),
                Effect::Bonus(throw) => {
                    let seat = turn.position.mover();
                    if !self.is_done(&turn.position, seat) && turn.memory.take_bonus(throw) {
                        turn.hand.add(throw);
                        tell(Event::BonusGiven { seat, throw });
                    }
                }
                Effect::PutOut(_) if !hooked.puts_out => return unnamed("put_out"),
                Effect::PutOut(seat) if self.is_done(&turn.position, seat) => {}
                Effect::PutOut(seat) => {
                    turn.position.side_mut(seat).put_out();
                    tell(Event::PutOut { seat });
                }
                Effect::Mark { mark: Mark::CUT, on: false, .. } if !hooked.shuts_gate => {
                    return unnamed("shut_gate");
                }
                Effect::Say(ref text) => tell(Event::Said { text: text.clone() }),
                Effect::Mark { seat, mark, on } if turn.position.side(seat).has(mark) != on => {
                    turn.position.side_mut(seat).set(mark, on);
                    tell(Event::Marked { seat, mark, on });
                }
                Effect::Count { seat, counter, count }
                    if turn.position.side(seat).count(counter) != count =>
                {
                    turn.position.side_mut(seat).set_count(counter, count);
                    tell(Event::Counted { seat, counter, count });
                }
                Effect::Mark { .. } | Effect::Count { .. } => {}
                Effect::Send { seat, from, to } => {
                    let there = turn.position.side(seat).distinct().find(|piece| piece.step() == from);
                    let Some(piece) = there else {
                        let cause = message!(
                            "no-piece-to-send",
                            "seat {seat} has no piece on step {from} to send",
                            seat,
                            from
                        );
                        return Err(missent(cause));
                    };
                    self.send(turn, seat, piece, to, tell)?;
                }
            }
        }
        if turn.position != shown {
            self.award_places(&mut turn.position, tell);
            self.validate(&turn.position).map_err(|problem| missent(problem.message().clone()))?;
        }
        Ok(())
    }

    /// A piece that is sent lands like any other, so it may cut.
    fn send(
        &self,
        turn: &mut Turn,
        seat: Seat,
        piece: Piece,
        to: Step,
        tell: &mut dyn FnMut(Event),
    ) -> Result<(), Problem> {
        let from = piece.step();
        let to = to.max(self.layout.start);
        tell(Event::Sent { seat, from, to });
        // To send a rival back to the start is to cut it, though it earns the mover nothing.
        if to == self.layout.start && from != to && self.rivals(turn.position.mover()).has(seat) {
            self.tell_of_cut(seat, piece, tell);
            if piece.is_twin() {
                self.tell_of_cut(seat, piece, tell);
            }
        }
        let victims = self.cut_by(&turn.position, PieceMove { seat, piece, throw: None, to })?;
        self.cut(turn, seat, victims.into_iter(), tell);
        let side = turn.position.side_mut(seat);
        self.put(side, piece, self.resting(to));
        if from <= self.gate() && to > self.gate() {
            self.infer_cut(side);
        }
        Ok(())
    }
}
