//! Which sweep comes next, and when a layer has settled.
//!
//! Most sweeps weigh only the short hands. Whenever those have settled well below the last
//! correction, a sweep with long hands corrects them again. Early ones skip the rarest hands.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::damping::Damping;
use crate::solver::convergence::{MAX_SWEEPS, still_to_come};

/// A sweep that changes no chance by more than this is quiet.
const QUIET: f64 = 5e-8;
/// A layer has settled when the sweeps to come would add up to less than this, or would only be rounding.
const LEFT_TO_DO: f64 = 1e-7;
const ROUNDING: f64 = 1e-9;
/// It takes a few quiet sweeps to see how fast they shrink. If they do not in very many, they are rounding too.
const QUIET_SWEEPS: RangeInclusive<usize> = 3..=500;
/// Corrections end with one that has every hand, once those to come would move no chance by more than this.
const CORRECTED: f64 = 3e-7;
const FIRST_GOAL: f64 = 5e-3;
/// The short hands settle to this share of the last correction.
const SHARE: f64 = 0.02;
/// A correction leaves out hands with so much chance: the first, and others as a share of the one before.
const FIRST_LEFT_OUT: f64 = 4e-4;
const SHARE_LEFT_OUT: f64 = 4e-4;
/// It does not pay to leave out less.
const LEAST_LEFT_OUT: f64 = 1e-6;
/// After so many sweeps that come no closer than an earlier one, values are going round in a circle.
const PATIENCE: usize = 30;
const MAX_CORRECTIONS: usize = 200;

/// What follows a sweep.
pub enum AfterSweep {
    Sweep(SweepSchedule),
    Settled,
    GivenUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SweepSchedule {
    sweeps: usize,
    /// How many of the last have been quiet, and the change in the first of those. A long run that shrinks starts afresh.
    quiet: usize,
    first_quiet: f64,
    corrections: usize,
    /// Short sweeps go on until none changes a chance by more than this.
    goal: f64,
    /// The chance of the hands that the next correction leaves out. There is none if all hands are short.
    left_out: Option<f64>,
    is_correcting: bool,
    /// Whether the last correction had every hand.
    had_every_hand: bool,
    /// The changes of the last correction and of the sweeps since, added up, and the same for the one before.
    moved: f64,
    moved_before: f64,
    /// The smallest change of any sweep so far.
    least_change: f64,
    /// The smallest since the last correction, and how many sweeps have not beaten that.
    record: f64,
    since_record: usize,
    /// There is none until values go round in a circle.
    pub damping: Option<Damping>,
}

impl SweepSchedule {
    pub fn new(has_long_hands: bool) -> Self {
        let (goal, left_out) =
            if has_long_hands { (FIRST_GOAL, Some(FIRST_LEFT_OUT)) } else { (QUIET, None) };
        Self {
            sweeps: 0,
            quiet: 0,
            first_quiet: QUIET,
            corrections: 0,
            goal,
            left_out,
            is_correcting: false,
            had_every_hand: false,
            moved: 0.0,
            moved_before: 0.0,
            least_change: 1.0,
            record: 1.0,
            since_record: 0,
            damping: None,
        }
    }

    /// For a sweep with long hands, the chance of those that it leaves out.
    pub fn correction(&self) -> Option<f64> {
        self.left_out.filter(|_| self.is_correcting)
    }

    pub fn sweeps(&self) -> usize {
        self.sweeps
    }

    /// About how much of the work is done.
    pub fn done(&self) -> f64 {
        (libm::log(self.least_change) / libm::log(QUIET)).clamp(0.0, 1.0)
    }

    /// What follows a sweep with this largest change.
    pub fn after(mut self, change: f64) -> AfterSweep {
        self.sweeps += 1;
        self.quiet = if change <= QUIET { self.quiet + 1 } else { 0 };
        if self.quiet == 1 || (self.quiet > *QUIET_SWEEPS.end() && change < self.first_quiet) {
            self.quiet = 1;
            self.first_quiet = change;
        }
        self.least_change = self.least_change.min(change.max(QUIET));
        if change < 0.99 * self.record || self.correction().is_some() {
            self.record = change;
            self.since_record = 0;
        }
        self.since_record += 1;
        if self.since_record > PATIENCE {
            self.damping = Some(self.damping.map_or(Damping::FIRST, Damping::stronger));
            self.since_record = 0;
        }
        if let Some(left_out) = self.correction() {
            self.corrections += 1;
            self.goal = (SHARE * change).max(QUIET);
            // No hand is dropped once it is in: a rare one may break a stand-off, and dropping it would undo that.
            let finer = Some(left_out.min(SHARE_LEFT_OUT * change)).filter(|&finer| finer >= LEAST_LEFT_OUT);
            self.left_out = Some(finer.unwrap_or(0.0));
            self.had_every_hand = left_out == 0.0;
            self.moved_before = self.moved.max(QUIET);
            self.moved = 0.0;
        }
        self.moved += change;
        self.is_correcting = change <= self.goal && !self.is_corrected();
        if self.is_corrected() && self.has_settled(change) {
            AfterSweep::Settled
        } else if self.sweeps > MAX_SWEEPS || self.corrections > MAX_CORRECTIONS {
            AfterSweep::GivenUp
        } else {
            AfterSweep::Sweep(self)
        }
    }

    fn is_corrected(&self) -> bool {
        self.left_out.is_none()
            || (self.had_every_hand && still_to_come(self.moved_before, self.moved) <= CORRECTED)
    }

    /// Changes shrink by a steady factor. If they have halved in 7 sweeps, those to come add up to 7 / ln 2, or 10, times the last.
    fn has_settled(&self, change: f64) -> bool {
        let is_little_left =
            || change * (self.quiet - 1) as f64 <= LEFT_TO_DO * libm::log(self.first_quiet / change);
        change <= ROUNDING
            || self.quiet > *QUIET_SWEEPS.end()
            || (QUIET_SWEEPS.contains(&self.quiet) && is_little_left())
    }
}
