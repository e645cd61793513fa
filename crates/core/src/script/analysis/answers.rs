//! Judges what functions answer with.

use rhai::{Expr, Position, Stmt};
use rustc_hash::FxHashSet;

use super::expressions::{LastCall, last_call};
use super::variables::VariableId;
use super::{Analyser, Function};
use crate::engine::Hook;
use crate::message;
use crate::problem::Problem;
use crate::script::captures::is_closure;
use crate::script::house_answers::{CAST_KEYS, unknown_cast_key};
use crate::script::kinds::ValueKind;
use crate::text::nearest;

/// Where the values start that the named functions end with.
pub(super) fn last_values(functions: &[Function]) -> FxHashSet<Position> {
    let mut found = FxHashSet::default();
    for function in functions.iter().filter(|function| !is_closure(&function.name)) {
        last_of_block(&function.body, &mut found);
    }
    found
}

fn last_of_block(statements: &[Stmt], found: &mut FxHashSet<Position>) {
    match statements.last() {
        Some(Stmt::Expr(expression)) => last_of_expression(expression, found),
        Some(Stmt::FnCall(_, at)) => _ = found.insert(*at),
        Some(Stmt::Block(block)) => last_of_block(block.statements(), found),
        Some(Stmt::If(flow, _)) => {
            last_of_block(flow.body.statements(), found);
            last_of_block(flow.branch.statements(), found);
        }
        Some(Stmt::Switch(switch, _)) => {
            for arm in &switch.1.expressions {
                last_of_expression(&arm.rhs, found);
            }
        }
        _ => {}
    }
}

fn last_of_expression(expression: &Expr, found: &mut FxHashSet<Position>) {
    match expression {
        Expr::Stmt(block) => last_of_block(block.statements(), found),
        _ => _ = found.insert(expression.start_position()),
    }
}

impl Analyser<'_> {
    /// With `is_returned`, the script has written `return` before it.
    pub(super) fn answer(&mut self, expression: &Expr, kind: &ValueKind, is_returned: bool) {
        self.answer_keys(kind, expression.start_position(), matches!(expression, Expr::Map(..)));
        self.refuse_removed_items(expression, is_returned);
    }

    /// A map that is not spelt out here may have lost keys on its way, so then only a near miss counts.
    pub(super) fn answer_keys(&mut self, kind: &ValueKind, at: Position, is_spelt_out: bool) {
        let (ValueKind::Record(fields), Some(Hook::OnThrow)) = (kind, self.current_hook()) else { return };
        let mut unknown = fields.keys().filter(|key| !CAST_KEYS.contains(&key.as_str()));
        if let Some(key) = unknown.find(|key| is_spelt_out || nearest(key, CAST_KEYS).is_some()) {
            self.fault(at, unknown_cast_key(key));
        }
    }

    /// In rhai, a function's last statement is its answer even with a `;` after it.
    fn refuse_removed_items(&mut self, expression: &Expr, is_returned: bool) {
        let Some(LastCall { name: method, at, object, .. }) = last_call(expression) else { return };
        let name = match object {
            Some(Expr::Variable(variable, ..)) => Some(&variable.1),
            _ => None,
        };
        let has_semicolon = !is_returned && self.before_semicolon.contains(&at);
        let is_of_the_game = self.current_hook().is_some()
            && matches!(object.and_then(|object| self.variable_of(object)), Some(VariableId::Parameter(..)));
        let is_a_slip = match method {
            "retain" => true,
            "drain" => has_semicolon,
            "pop" | "shift" | "remove" | "split" => has_semicolon && is_of_the_game,
            _ => false,
        };
        if is_a_slip && !self.outline.may_be_own(method) && !self.outline.lends_scopes {
            let cause = message!(
                "answers-with-removed",
                "`{method}` gives what it removes, and that would be the function's answer",
                method
            );
            let remedy = match name {
                Some(name) => message!(
                    "return-after-removing",
                    "return `{name}` after it: {name}.{method}(…); return {name};",
                    name,
                    method
                ),
                None => message!(
                    "write-filter",
                    "write `filter`, which gives what it keeps, or keep the array in a variable and return that"
                ),
            };
            self.analysis.silent_faults.insert(at, Problem::from(cause).help(remedy));
        }
    }
}
