//! Judges values that are made and then dropped. Only a function's last value is its answer.

use rhai::{Expr, FnCallExpr, Position, Token};

use super::Reader;
use super::expressions::{Link, unchained};
use crate::problem::Problem;
use crate::script::house_api::misplaced_effect;
use crate::script::kinds::Kind;
use crate::script::outline::TAKERS;
use crate::script::role::{Role, gathers_effects};

/// What becomes of a statement's value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Used,
    Dropped,
    /// It is dropped as the last of an `if` with no `else`, where it cannot be mere filling.
    DroppedByIf,
}

impl Reader<'_> {
    pub(super) fn drop_value(&mut self, expression: &Expr, kind: &Kind, fate: Fate) {
        if fate == Fate::Used {
            return;
        }
        let at = expression.start_position();
        match (expression, unchained(expression).1.last()) {
            (Expr::FnCall(call, at), _) if call.name != "curry" => self.drop_call(call, *at, kind, fate),
            (_, Some(Link::Method(call, _))) => {
                let is_taken_out = TAKERS.contains(&call.name.as_str()) && call.name != "call";
                let is_own = call.name == "call" || self.outline.may_be_own(&call.name);
                if !is_taken_out && (kind.is_effect() || (is_own && self.may_be_effect(kind))) {
                    self.keep_effect(at, kind);
                }
            }
            _ if kind.is_effect() => self.keep_effect(at, kind),
            // These may be there for what they do: `a && f()` calls, and an index can fail inside `try`.
            (Expr::Unit(_) | Expr::And(..) | Expr::Or(..) | Expr::Coalesce(..), _)
            | (_, Some(Link::Index(_))) => {}
            // A property may be read for the work that it does, as `turn.ends` is.
            (_, Some(Link::Property(..))) if fate == Fate::Dropped => {}
            _ => self.drop_plain_value(at, fate),
        }
    }

    pub(super) fn drop_call(&mut self, call: &FnCallExpr, at: Position, kind: &Kind, fate: Fate) {
        if fate == Fate::Used {
            return;
        }
        let is_own = self.own_function(&call.name, call.args.len()).is_some();
        if kind.is_effect() || (is_own && self.may_be_effect(kind)) {
            self.keep_effect(at, kind);
        } else if call.is_operator_call() || (is_own && self.role == Role::HouseRules && kind.is_known()) {
            // A hook's helper has nothing to show for itself but its value.
            self.drop_plain_value(at, if is_own && !kind.is_text() { Fate::Dropped } else { fate });
        }
    }

    fn may_be_effect(&self, kind: &Kind) -> bool {
        self.role == Role::HouseRules && (*kind == Kind::Any || *kind == Kind::array(Kind::Any))
    }

    /// Has the value that starts here count as if it were returned.
    fn keep_effect(&mut self, at: Position, kind: &Kind) {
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
        let hook = self.current.and_then(|function| self.functions[function].hook);
        if let Some(hook) = hook.filter(|&hook| kind.is_effect() && !gathers_effects(hook)) {
            self.fault(at, misplaced_effect().prefixed(&format!("`{}`", hook.name())));
        }
        if starts_a_statement && self.current.is_some() {
            self.reading.unreturned_effects.insert(at);
        } else if kind.is_effect() {
            self.reading.silent_faults.insert(at, lost_effect());
        }
    }

    fn drop_plain_value(&mut self, at: Position, fate: Fate) {
        let problem = Problem::new("this value is dropped, since only a function's last value is its answer")
            .help("write `return` before it, or assign it to a variable");
        let findings = if fate == Fate::DroppedByIf {
            &mut self.reading.silent_faults
        } else {
            &mut self.reading.warnings
        };
        findings.insert(at, problem);
    }

    pub(super) fn refuse_unread_effects(&mut self) {
        for (at, _) in self.variables.unread().filter(|(_, kind)| kind.is_effect()) {
            self.reading.silent_faults.insert(at, lost_effect());
        }
    }
}

fn lost_effect() -> Problem {
    Problem::new("this would have no effect, since it is never returned").help("return it from the hook")
}
