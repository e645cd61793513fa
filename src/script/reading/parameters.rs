//! Finds a hook's change to its own parameter that nothing reads afterwards. The game never sees one.

use rhai::{Expr, Position};

use super::Reader;
use super::dropped::Fate;
use super::expressions::{Link, unchained};
use super::variables::VariableId;
use crate::problem::Problem;
use crate::script::kinds::Kind;
use crate::script::outline::{CHANGERS, TAKERS};

/// Methods that may be there for the closure that they run.
const RUNNERS: [&str; 2] = ["for_each", "call"];

impl Reader<'_> {
    /// Notes a statement such as `throws.clear()`.
    pub(super) fn note_changing_method(&mut self, statement: &Expr, fate: Fate) {
        let (root, links) = unchained(statement);
        let [Link::Method(call, at)] = &links[..] else { return };
        let method = call.name.as_str();
        let only_changes = CHANGERS.contains(&method) || (TAKERS.contains(&method) && fate != Fate::Used);
        if only_changes && !RUNNERS.contains(&method) && !self.outline.may_be_own(method) {
            self.note_change(root, *at);
        }
    }

    pub(super) fn note_change(&mut self, variable: &Expr, at: Position) {
        let Some(id @ VariableId::Parameter(function, number)) = self.variable_of(variable) else { return };
        let function = &self.functions[function];
        // The game's own types cannot be changed, and say so when the script runs.
        if function.hook.is_some() && !matches!(function.arguments[number], Kind::Game(_)) {
            self.variables.unread_changes.insert(id, at);
            self.actions.to_parameters += 1;
        }
    }

    /// Ends the walk of a function.
    pub(super) fn refuse_unread_changes(&mut self) {
        let changes = std::mem::take(&mut self.variables.unread_changes);
        // A closure that is kept for later, or a function called as `f!()`, may read them.
        if self.keeps_a_closure || self.outline.lends_scopes {
            return;
        }
        for (id, at) in changes {
            let VariableId::Parameter(function, number) = id else { continue };
            let name = &self.functions[function].parameters[number];
            let cause = format!("this change to `{name}` would be lost, since a hook gets a copy of it");
            let remedy =
                format!("the game sees only the hook's answer, so return `{name}` or what you make of it");
            self.reading.silent_faults.insert(at, Problem::new(cause).help(remedy));
        }
    }
}
