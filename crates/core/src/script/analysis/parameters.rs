//! Finds a function's change to its own parameter that nothing reads afterwards. The caller never sees one.

use rhai::{Expr, Position};
use rustc_hash::FxHashMap;

use super::Analyser;
use super::dropped::{SideEffects, ValueUse};
use super::expressions::{LastCall, last_call};
use super::variables::VariableId;
use crate::message;
use crate::problem::Problem;
use crate::script::kinds::ValueKind;
use crate::script::outline::{CHANGERS, TAKERS};

impl Analyser<'_> {
    /// Notes a statement such as `throws.clear()`, which has just been walked. The actions are those from `before` it.
    pub(super) fn note_changing_call(&mut self, statement: &Expr, usage: ValueUse, before: SideEffects) {
        let Some(LastCall { name, at, object: Some(object) }) = last_call(statement) else { return };
        let only_changes = match name {
            // These may be there for the closure that they run.
            "for_each" => self.side_effects.to_this > before.to_this,
            "call" => false,
            _ => CHANGERS.contains(&name) || (TAKERS.contains(&name) && usage != ValueUse::Used),
        };
        if only_changes && !self.outline.may_be_own(name) {
            self.note_change(object, at);
        }
    }

    pub(super) fn note_change(&mut self, variable: &Expr, at: Position) {
        let Some(id @ VariableId::Parameter(function, number)) = self.variable_of(variable) else { return };
        let function = &self.functions[function];
        let may_be_meant_for_the_caller = match &function.arguments[number] {
            // The game's own types cannot be changed, and say so when the script runs.
            ValueKind::Game(_) => false,
            ValueKind::Array(_) | ValueKind::Record(_) | ValueKind::Map => true,
            // A helper may count its own parameter down.
            _ => function.hook.is_some() || !self.is_in_loop,
        };
        if may_be_meant_for_the_caller {
            self.variables.unread_changes.insert(id, at);
            self.side_effects.to_parameters += 1;
        }
    }

    /// Ends the walk of a function.
    pub(super) fn refuse_unread_changes(&mut self) {
        let changes = std::mem::take(&mut self.variables.unread_changes);
        self.refuse_changes(changes);
    }

    pub(super) fn refuse_changes(&mut self, changes: FxHashMap<VariableId, Position>) {
        // A closure that is kept for later, or a function called as `f!()`, may read them.
        if self.keeps_a_closure || self.outline.lends_scopes {
            return;
        }
        for (id, at) in changes {
            let VariableId::Parameter(function, number) = id else { continue };
            let function = &self.functions[function];
            let name = &function.parameters[number];
            let (changer, remedy) = if function.hook.is_some() {
                (
                    message!("hook", "hook"),
                    message!(
                        "return-from-hook",
                        "the game sees only the hook's answer, so return `{name}` or what you make of it",
                        name
                    ),
                )
            } else {
                (
                    message!("function", "function"),
                    message!(
                        "return-changed-parameter",
                        "return `{name}`, and have the caller keep it, as in `all = add(all)`",
                        name
                    ),
                )
            };
            let cause = message!(
                "lost-change",
                "this change to `{name}` would be lost, since a {changer} gets a copy of it",
                name,
                changer
            );
            self.analysis.silent_faults.insert(at, Problem::from(cause).help(remedy));
        }
    }
}
