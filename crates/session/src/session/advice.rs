//! Hints and reviews.
//!
//! An interrupted judge may answer without its table, so each checks for an interrupt before it gives an answer.

use std::fmt;

use thayam_ai::evaluator::Basis;
use thayam_ai::judge::{Hint, Judge, Sampling};
use thayam_core::board::Seat;
use thayam_core::engine::{Refusal, Rules};
use thayam_core::interrupt;
use thayam_core::workers::Progress;
use thayam_game::record::GameState;
use thayam_lab::analysis::{self, Mistake, Review, WAYS};

use super::{ActionError, Session};
use crate::words::figures;

/// So many of each seat's costliest turns are gone through.
pub const MISTAKES_SHOWN: usize = 3;

/// A seat's chance to win. It displays as a percentage, with `~` before an estimate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinChance {
    /// From 0 to 1.
    pub value: f64,
    /// Where it comes from.
    pub basis: Basis,
    /// By how much it is typically off. There is none for a guess.
    pub error: Option<f64>,
}

impl WinChance {
    pub(super) fn new(judge: &Judge, value: f64) -> Self {
        Self { value, basis: judge.basis(), error: judge.accuracy().error(value) }
    }
}

impl fmt::Display for WinChance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&figures::chance(self.value, self.basis == Basis::Exact))
    }
}

impl Session {
    /// Ranks the ways to play the hand.
    pub fn hint(&mut self) -> Result<Hint, ActionError> {
        let judge = self.adviser_here()?;
        if !self.game().now().has_thrown() {
            return Err(Refusal::NotThrown.into());
        }
        let hint = judge.hint(self.game().turn(), WAYS)?;
        interrupt::check()?;
        Ok(hint)
    }

    /// The same, with the closest ways played out.
    pub fn rolled_out_hint(&mut self, sampling: Sampling) -> Result<Hint, ActionError> {
        let hint = self.hint()?;
        let hint = self.adviser_here()?.rolled_out(hint, sampling)?;
        interrupt::check()?;
        Ok(hint)
    }

    /// The chance of the person who is about to roll.
    pub fn chance_before_roll(&mut self) -> Result<WinChance, ActionError> {
        let judge = self.adviser_here()?;
        let now = self.game().now();
        let value = judge.search_eval(now.turn())?[now.mover()];
        interrupt::check()?;
        Ok(WinChance::new(&judge, value))
    }

    /// Whether advice on this position is exact.
    pub fn has_exact_advice(&mut self) -> bool {
        self.adviser_here().is_ok_and(|judge| judge.is_exact())
    }

    fn adviser_here(&mut self) -> Result<Judge, ActionError> {
        self.require_person()?;
        Ok(self.seated.adviser().at(&self.game().turn().position).into_owned())
    }

    /// Judges the play and the luck of the game so far.
    pub fn review(&mut self, progress: Progress<'_>) -> Result<Review, ActionError> {
        self.require_real_game()?;
        if !self.game().has_begun() && self.game().turn().outcome.is_none() {
            return Err(ActionError::NothingToReview);
        }
        let current = self.seated.adviser();
        let judge_of = |rules: &Rules| {
            if rules.spec() == current.rules().spec() {
                current.clone()
            } else {
                self.seated.adviser_for(rules)
            }
        };
        let review = analysis::review(self.game(), judge_of, progress)?;
        interrupt::check()?;
        Ok(review)
    }
}

/// One seat's costliest turns, the worst first.
pub fn costliest_turns(review: &Review, seat: Seat) -> impl Iterator<Item = &Mistake> {
    review.mistakes.iter().filter(move |mistake| mistake.turn.position.mover() == seat).take(MISTAKES_SHOWN)
}

/// The costly turns that are worth going through: the people's, or at a table of machines everyone's.
pub fn costly_turns<'a>(review: &'a Review, now: &GameState) -> Vec<&'a Mistake> {
    let is_person = |seat| !now.entrant(seat).is_machine();
    let has_people = now.rules.seats().any(is_person);
    let seats = now.rules.seats().filter(|&seat| is_person(seat) || !has_people);
    seats.flat_map(|seat| costliest_turns(review, seat)).collect()
}
