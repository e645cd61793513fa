//! The luck of a roll: how much better its hand is than the mean hand, by the judge's own chances.
//!
//! Luck is a control variate. Its mean is zero however poor the judge is, so taking it from a game's result
//! leaves the mean result as it was. If hands worth 40% and 60% are as likely, the second brings 10 points of luck; and a
//! win after 45 points of luck in all counts as 55%. A rare hand has the luck of its stand-in.

use thayam_core::chances::Chances;
use thayam_core::dice::Hand;
use thayam_core::engine::Turn;
use thayam_core::problem::Problem;

use super::evaluation::Judge;

/// How many hands stand for all: a few, unless they would leave out more than so much of the chance.
const FEW_HANDS: usize = 15;
const MANY_HANDS: usize = 80;
const MOST_LEFT_OUT: f64 = 0.03;
/// How many states of each hand's turn are looked at.
pub const LUCK_STATES: usize = 48;

impl Judge {
    /// Whether a few hands make up nearly all rolls.
    pub(crate) fn has_few_hands(&self) -> Result<bool, Problem> {
        let rules = &self.rules;
        Ok(rules.spec().throw_by_throw
            || self.hands_for_all(&rules.under_way(), FEW_HANDS)?.tail <= MOST_LEFT_OUT)
    }

    /// What each seat gained by the roll that made `rolled` of the turn `before`.
    /// The states that are looked at are added to `spent`.
    #[doc(hidden)]
    pub fn luck(&self, before: &Turn, rolled: &Turn, spent: &mut usize) -> Result<Chances, Problem> {
        let odds =
            self.hands_for_all(&before.position, if self.has_few_hands()? { FEW_HANDS } else { MANY_HANDS })?;
        let rolls = self.rules.rolls(before, &odds)?;
        let thrown = if self.rules.spec().throw_by_throw {
            rolls.iter().position(|(turn, _)| turn == rolled)
        } else {
            Some(odds.stand_in(&before.hand.throws().fold(rolled.hand, Hand::without)))
        };
        let mut luck = Chances::default();
        for (index, (turn, chance)) in rolls.iter().enumerate() {
            let (afterstates, best) = self.best_afterstate(turn, LUCK_STATES)?;
            *spent += afterstates.states;
            luck.add(best.value, f64::from(thrown == Some(index)) - chance);
        }
        Ok(luck)
    }
}
