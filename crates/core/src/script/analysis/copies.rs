//! Finds a change to a copy that nothing reads afterwards. A parameter, a loop's item and a variable that
//! starts as another's value are all copies, so such a change is lost.

use rhai::{Expr, Position};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Analyser;
use super::dropped::{SideEffects, ValueUse};
use super::expressions::{LastCall, last_call};
use super::variables::{Access, Original, VariableId};
use crate::problem::Problem;
use crate::script::kinds::ValueKind;
use crate::script::outline::{CHANGERS, TAKERS};
use crate::{message, problem};

impl Analyser<'_> {
    /// Notes a statement such as `throws.clear()`, which has just been walked. The side effects are those from `before` it.
    pub(super) fn note_changing_call(&mut self, statement: &Expr, usage: ValueUse, before: SideEffects) {
        let Some(LastCall { name, at, holder, .. }) = last_call(statement) else { return };
        let only_changes = match name {
            // These may be there for the closure that they run.
            "for_each" => {
                let to_this = self.side_effects.to_this - before.to_this;
                let uses_of_this = self.side_effects.uses_of_this - before.uses_of_this;
                // The call itself counts as one.
                let all = self.side_effects.besides_breaks() - before.besides_breaks();
                to_this > 0 && all == to_this + uses_of_this + 1
            }
            "call" => false,
            _ => CHANGERS.contains(&name) || (TAKERS.contains(&name) && usage != ValueUse::Used),
        };
        if !only_changes || self.outline.may_be_own(name) {
            return;
        }
        match holder {
            Some(holder @ (Expr::Variable(..) | Expr::ThisPtr(_))) => self.note_change(holder, at),
            _ if CHANGERS.contains(&name) => _ = self.analysis.silent_faults.insert(at, lost_result(name)),
            _ => {}
        }
    }

    pub(super) fn note_change(&mut self, variable: &Expr, at: Position) {
        // The game's own types cannot be changed, and say so when the script runs.
        if let Some(id) = self.variable_of(variable)
            && self.current.is_some()
            && !matches!(self.variables.kind(id), ValueKind::Game(_))
        {
            self.variables.note_change(id, at);
        }
    }

    /// Ends the walk of a loop or a closure, which began after `start` accesses and the side effects `before`.
    ///
    /// Its next round can read what this one has changed. That counts only if it does more than change that
    /// one variable, which `while throws.len() > 2 { throws.pop(); }` does not.
    pub(super) fn allow_for_another_round(&mut self, start: usize, before: SideEffects, gives_a_value: bool) {
        let side_effects = self.side_effects.besides_breaks() - before.besides_breaks();
        let mut changes = FxHashMap::<VariableId, usize>::default();
        let mut read = FxHashSet::default();
        for &(id, access) in self.variables.accesses_since(start) {
            match access {
                Access::Change => *changes.entry(id).or_default() += 1,
                Access::Read => _ = read.insert(id),
            }
        }
        let is_read_again = |id: &VariableId| {
            read.contains(id)
                && changes.get(id).is_some_and(|&changes| gives_a_value || side_effects > changes)
        };
        self.variables.unread_changes.retain(|id, _| !is_read_again(id));
    }

    pub(super) fn refuse_changes(&mut self, changes: impl IntoIterator<Item = (VariableId, Position)>) {
        // A function that is called as `f!()` may read its caller's variables.
        if self.outline.lends_scopes {
            return;
        }
        for (id, at) in changes {
            if let Some((name, original)) = self.variables.copy(id) {
                self.analysis.silent_faults.insert(at, lost_change(name, original));
            }
        }
    }
}

fn lost_result(method: &str) -> Problem {
    problem!(
        "change-to-result",
        "`{method}` changes a value that no variable holds, so the change would be lost",
        method
    )
    .help(message!("keep-result", "put the value in a variable first"))
}

fn lost_change(name: &str, original: Original) -> Problem {
    let (receiver, remedy) = match original {
        Original::GamesArgument => (
            message!("hook", "hook"),
            message!(
                "return-from-hook",
                "the game sees only the hook's answer, so return `{name}` or what you make of it",
                name
            ),
        ),
        Original::CallersArgument => (
            message!("function", "function"),
            message!(
                "return-changed-parameter",
                "return `{name}`, and have the caller keep it, as in `all = add(all)`",
                name
            ),
        ),
        Original::Item => (
            message!("loop", "loop"),
            message!("change-by-index", "change the array itself, as in `all[i] = …`, or use `map`"),
        ),
        Original::Variable => (
            message!("new-variable", "new variable"),
            message!("change-the-original", "use `{name}` afterwards, or change the original", name),
        ),
    };
    problem!(
        "lost-change",
        "this change to `{name}` would be lost, since a {receiver} gets a copy",
        name,
        receiver
    )
    .help(remedy)
}
