//! Judges values that are made and then dropped. Only a function's last value is its answer.

use rhai::{Expr, FnCallExpr, Position, Stmt, Token};

use super::Analyser;
use super::expressions::{ChainLink, unchained};
use crate::problem::Problem;
use crate::script::house_api::misplaced_effect;
use crate::script::kinds::ValueKind;
use crate::script::outline::TAKERS;
use crate::script::role::{ScriptRole, gathers_effects};
use crate::{message, problem};

/// What becomes of a statement's value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ValueUse {
    Used,
    Dropped,
    /// It is dropped as the last of an `if` with no `else`, where it cannot be mere filling.
    DroppedByIf,
    /// It is dropped as the last of a branch of a `switch`, or of an `if` with an `else`.
    DroppedByBranch,
}

impl ValueUse {
    /// How the value of each branch is used, in a statement whose own value is used like this.
    pub fn of_a_branch(self) -> Self {
        if self == Self::Dropped { Self::DroppedByBranch } else { self }
    }
}

/// Counts what the script does besides making values. Code that adds to neither count is there for its value.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct SideEffects {
    /// What a function's caller can notice, such as printing or a change to `this`.
    pub lasting: usize,
    /// What ends with the function, such as an assignment.
    pub local: usize,
    /// Those of the local ones that only leave a loop.
    pub breaks: usize,
    /// Those of the local ones that assign to `this`, and those of the lasting ones that only name it.
    pub to_this: usize,
    pub uses_of_this: usize,
}

impl SideEffects {
    pub fn besides_breaks(self) -> usize {
        self.lasting + self.local - self.breaks
    }
}

/// Methods that give a new array, and leave their own as it is.
const COPIERS: [&str; 4] = ["filter", "map", "order", "order_by"];
/// Functions that give a new number or text, and could be taken to change the old one.
const CALCULATORS: [&str; 11] =
    ["abs", "min", "max", "floor", "ceiling", "round", "sqrt", "to_int", "to_float", "to_lower", "to_upper"];

impl Analyser<'_> {
    /// With `acts`, working out the value does something else as well.
    pub(super) fn drop_value(&mut self, expression: &Expr, kind: &ValueKind, usage: ValueUse, acts: bool) {
        if usage == ValueUse::Used {
            return;
        }
        let at = expression.start_position();
        match (expression, unchained(expression).1.last()) {
            (Expr::FnCall(call, at), _) if call.name != "curry" => {
                self.drop_call(call, *at, kind, usage, acts)
            }
            (_, Some(ChainLink::Method(call, _))) => {
                let is_taken_out = TAKERS.contains(&call.name.as_str()) && call.name != "call";
                let is_own = call.name == "call" || self.outline.may_be_own(&call.name);
                if !is_taken_out && (kind.is_effect() || (is_own && self.may_be_effect(kind))) {
                    self.keep_effect(at, kind);
                } else if !is_own && !acts && !self.is_in_try && self.makes_a_copy(call) {
                    self.analysis.silent_faults.insert(at, lost_copy(&call.name));
                } else if !acts && !self.is_in_try && self.only_computes(call, kind) {
                    self.analysis.silent_faults.insert(at, dropped_value());
                } else if kind.is_known() {
                    self.drop_result(at, usage, acts);
                }
            }
            _ if kind.is_effect() => self.keep_effect(at, kind),
            (Expr::Unit(_), _) => {}
            (Expr::And(..) | Expr::Or(..) | Expr::Coalesce(..), _) | (_, Some(ChainLink::Index(_))) => {
                self.drop_result(at, usage, acts);
            }
            // A property may be read for the work that it does, as `turn.ends` is.
            (_, Some(ChainLink::Property(..))) if usage == ValueUse::Dropped => {}
            _ if usage == ValueUse::DroppedByBranch && self.is_filling(expression) => {
                self.drop_plain_value(at, ValueUse::Dropped);
            }
            _ => self.drop_plain_value(at, usage),
        }
    }

    pub(super) fn drop_call(
        &mut self,
        call: &FnCallExpr,
        at: Position,
        kind: &ValueKind,
        usage: ValueUse,
        acts: bool,
    ) {
        if usage == ValueUse::Used {
            return;
        }
        let is_own = self.own_function(&call.name, call.args.len()).is_some();
        if kind.is_effect() || (is_own && self.may_be_effect(kind)) {
            self.keep_effect(at, kind);
        } else if call.name == "==" {
            let problem = problem!(
                "dropped-comparison",
                "this comparison is dropped, since only a function's last value is its answer"
            );
            let remedy = message!(
                "assign-or-return",
                "to assign, write one `=`; to answer with it, write `return` before it"
            );
            self.analysis.silent_faults.insert(at, problem.help(remedy));
        } else if !acts && !self.is_in_try && (call.is_operator_call() || self.only_computes(call, kind)) {
            self.analysis.silent_faults.insert(at, dropped_value());
        } else if call.is_operator_call() {
            self.drop_plain_value(at, usage);
        } else if is_own && self.role == ScriptRole::HouseRules && kind.is_known() {
            // Text from a hook's helper is a reason, whatever else the helper does.
            let may_be_meant = !kind.is_text() && (acts || self.is_in_try);
            self.drop_plain_value(at, if may_be_meant { ValueUse::Dropped } else { usage });
        } else if kind.is_known() {
            self.drop_result(at, usage, acts);
        }
    }

    /// Whether a call that has no side effects can be there only for the value that it gives.
    fn only_computes(&self, call: &FnCallExpr, result: &ValueKind) -> bool {
        let Some(function) = self.own_function(&call.name, call.args.len()) else {
            return CALCULATORS.contains(&call.name.as_str());
        };
        // A function whose work has been commented out computes nothing.
        let is_a_stub = matches!(&*self.functions[function].body, [Stmt::Expr(value)] if value.is_constant());
        result.is_known() && !is_a_stub
    }

    /// A `map` may be there for what its function does. That is known only of a closure that stands in the call,
    /// or a function that is named there.
    fn makes_a_copy(&self, call: &FnCallExpr) -> bool {
        let is_known = |argument: &Expr| match argument {
            Expr::Variable(variable, ..) if self.variable_of(argument).is_none() => {
                self.by_name.contains_key(&variable.1)
            }
            _ => self.closure_of(argument).is_some(),
        };
        COPIERS.contains(&call.name.as_str()) && (call.name != "map" || call.args.iter().all(is_known))
    }

    /// Judges what could be there for what it does: `a && f()` calls, and an index can fail inside `try`.
    fn drop_result(&mut self, at: Position, usage: ValueUse, acts: bool) {
        if usage != ValueUse::Dropped && !acts && !self.is_in_try {
            self.drop_plain_value(at, usage);
        }
    }

    /// Whether it is what people write in a branch that has nothing to do. To a hook, `false` is a refusal.
    fn is_filling(&self, expression: &Expr) -> bool {
        match expression {
            Expr::BoolConstant(flag, _) => *flag || self.role == ScriptRole::Opponent,
            Expr::IntegerConstant(number, _) => *number == 0,
            Expr::StringConstant(text, _) => text.is_empty(),
            Expr::Array(items, _) => items.is_empty(),
            _ => false,
        }
    }

    fn may_be_effect(&self, kind: &ValueKind) -> bool {
        self.role == ScriptRole::HouseRules
            && (*kind == ValueKind::Any || *kind == ValueKind::array(ValueKind::Any))
    }

    /// Has the value that starts here count as if it were returned.
    fn keep_effect(&mut self, at: Position, kind: &ValueKind) {
        self.side_effects.lasting += 1;
        let tokens = self.outline.tokens;
        let starts_a_statement = tokens.index_at(at).is_some_and(|index| {
            matches!(
                tokens.before(index),
                Token::SemiColon
                    | Token::LeftBrace
                    | Token::RightBrace
                    | Token::DoubleArrow
                    | Token::Pipe
                    | Token::Or
            )
        });
        if let Some(hook) = self.current_hook().filter(|&hook| kind.is_effect() && !gathers_effects(hook)) {
            self.fault(at, misplaced_effect().prefixed(format!("`{}`", hook.name())));
        }
        if starts_a_statement && self.current.is_some() {
            self.analysis.unreturned_effects.insert(at);
        } else if kind.is_effect() {
            self.analysis.silent_faults.insert(at, lost_effect());
        }
    }

    fn drop_plain_value(&mut self, at: Position, usage: ValueUse) {
        let findings = if usage == ValueUse::Dropped {
            &mut self.analysis.warnings
        } else {
            &mut self.analysis.silent_faults
        };
        findings.insert(at, dropped_value());
    }

    /// `let total = total + 1` in a loop, where an assignment was meant.
    pub(super) fn refuse_hiding_variables(&mut self) {
        for (&at, name) in &self.declared_by_let {
            if self.variables.only_hides(at) && !self.outline.lends_scopes {
                let problem =
                    problem!("hidden-variable", "`let` makes a second `{name}`, which nothing reads", name)
                        .help(message!(
                            "leave-out-let",
                            "to change the first `{name}`, leave out `let`",
                            name
                        ));
                self.analysis.silent_faults.insert(at, problem);
            }
        }
    }

    pub(super) fn refuse_unread_effects(&mut self) {
        for (at, _) in self.variables.unread().filter(|(_, kind)| kind.is_effect()) {
            self.analysis.silent_faults.insert(at, lost_effect());
        }
    }
}

fn dropped_value() -> Problem {
    problem!("dropped-value", "this value is dropped, since only a function's last value is its answer")
        .help(message!("return-or-assign", "write `return` before it, or assign it to a variable"))
}

fn lost_copy(method: &str) -> Problem {
    problem!(
        "dropped-copy",
        "`{method}` gives a new array and changes nothing, and that array is dropped",
        method
    )
    .help(message!(
        "keep-copy",
        "write `return` before it, or assign it, as in `all = all.{method}(…)`",
        method
    ))
}

pub(super) fn lost_return() -> Problem {
    problem!("lost-return", "this `return` leaves only the closure, and `for_each` drops its value")
        .help(message!("loop-or-find", "write a `for` loop, or use `find`"))
}

fn lost_effect() -> Problem {
    problem!("lost-effect", "this would have no effect, since it is never returned")
        .help(message!("return-effect", "return it from the hook"))
}
