//! Limits the work of the analysis, which comes before the meter that limits a running script.

use std::cell::Cell;

use crate::script::kinds::ValueKind;

/// In nodes of the script and parts of kinds.
const MAX_WORK: usize = 1_000_000;

/// Once it is spent, every variable is taken to hold anything, and the checks are left to the running script.
#[derive(Default)]
pub struct AnalysisBudget {
    spent: Cell<usize>,
}

impl AnalysisBudget {
    pub fn spend(&self, work: usize) {
        self.spent.set(self.spent.get().saturating_add(work));
    }

    pub fn give_up(&self) {
        self.spend(MAX_WORK);
    }

    pub fn is_spent(&self) -> bool {
        self.spent.get() >= MAX_WORK
    }

    /// The kind that covers both. With nothing left to spend, only plain kinds are followed.
    pub fn or(&self, one: &ValueKind, other: &ValueKind) -> ValueKind {
        let work = one.parts() + other.parts();
        self.spend(work);
        if self.is_spent() && work > 2 { ValueKind::Any } else { one.or(other) }
    }

    /// Makes a kind cover another too, and says whether that changed it.
    pub fn widen(&self, kind: &mut ValueKind, other: &ValueKind) -> bool {
        let wider = self.or(kind, other);
        let has_changed = wider != *kind;
        *kind = wider;
        has_changed
    }
}
