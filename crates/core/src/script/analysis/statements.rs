//! Walks statements.

use rhai::{ASTFlags, BinaryExpr, Expr, FlowControl, Ident, OpAssignment, Stmt};

use super::Analyser;
use super::dropped::{ValueUse, lost_return};
use super::expressions::{holder_of, unchained};
use super::variables::{Original, VariableId};
use crate::script::api_kinds::of_operator;
use crate::script::kinds::ValueKind;

impl Analyser<'_> {
    /// The value of the last is that of them all.
    pub(super) fn statements(&mut self, statements: &[Stmt], usage: ValueUse) -> ValueKind {
        let Some((last, earlier)) = statements.split_last() else { return ValueKind::Nothing };
        let returns = matches!(last, Stmt::Return(_, flags, _) if !flags.contains(ASTFlags::BREAK));
        let changed_before = (returns && !self.is_in_closure).then(|| self.variables.unread_changes.clone());
        for statement in earlier {
            self.statement(statement, ValueUse::Dropped);
        }
        let kind = self.statement(last, usage);
        if let Some(changed_before) = changed_before {
            // Nothing after a `return` can read what its own block has changed.
            let mut changes = self.variables.unread_changes.clone();
            changes.retain(|id, at| changed_before.get(id) != Some(&*at));
            self.refuse_changes(changes);
        }
        kind
    }

    pub(super) fn block(&mut self, statements: &[Stmt], usage: ValueUse) -> ValueKind {
        let outer = self.variables.depth();
        let kind = self.statements(statements, usage);
        self.variables.leave(outer);
        kind
    }

    fn statement(&mut self, statement: &Stmt, usage: ValueUse) -> ValueKind {
        self.budget.spend(1);
        match statement {
            Stmt::Return(_, flags, _) if flags.contains(ASTFlags::BREAK) => self.side_effects.lasting += 1,
            // To the code round a closure, its `return` is just its value.
            Stmt::Return(..) if self.is_in_closure => {}
            Stmt::BreakLoop(None, ..) => {
                self.side_effects.local += 1;
                self.side_effects.breaks += 1;
            }
            Stmt::Return(..) | Stmt::BreakLoop(..) | Stmt::Assignment(_) => self.side_effects.local += 1,
            _ => {}
        }
        match statement {
            Stmt::Expr(expression) => return self.value(expression, usage),
            Stmt::FnCall(call, at) => {
                let before = self.side_effects;
                let kind = self.call(call, *at);
                self.drop_call(call, *at, &kind, usage, self.side_effects != before);
                let expression = Expr::FnCall(call.clone(), *at);
                self.note_changing_call(&expression, usage, before);
                if self.last_values.contains(at) {
                    self.answer(&expression, &kind, false);
                }
                return kind;
            }
            Stmt::Block(block) => return self.block(block.statements(), usage),
            Stmt::If(flow, _) => {
                self.condition(&flow.expr);
                let usage = if usage != ValueUse::Used && lacks_else(flow) {
                    ValueUse::DroppedByIf
                } else {
                    usage.of_a_branch()
                };
                let earlier = self.variables.unread_changes.clone();
                let one = self.block(flow.body.statements(), usage);
                // The second branch cannot read what the first has changed.
                let mut changes = self.variables.unread_changes.clone();
                changes.retain(|id, at| earlier.get(id) != Some(&*at));
                let other = self.block(flow.branch.statements(), usage);
                self.variables.unread_changes.extend(changes);
                return self.budget.or(&one, &other);
            }
            Stmt::Switch(switch, at) => {
                let (subject, cases) = &**switch;
                let subject = self.expression(subject);
                self.switch(&subject, *at);
                let mut kind = ValueKind::Nothing;
                for arm in &cases.expressions {
                    self.condition(&arm.lhs);
                    let value = self.value(&arm.rhs, usage.of_a_branch());
                    kind = self.budget.or(&kind, &value);
                }
                return kind;
            }
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                return self.looped(Some(&flow.expr), flow, &[]);
            }
            Stmt::For(parts, _) => {
                let (item, counter, flow) = &**parts;
                let mut variables = vec![(item, self.expression(&flow.expr).item())];
                variables.extend(counter.iter().map(|counter| (counter, ValueKind::Number)));
                return self.looped(None, flow, &variables);
            }
            Stmt::TryCatch(flow, _) => return self.try_catch(flow, usage),
            Stmt::Var(parts, flags, _) => {
                let (name, value, _) = &**parts;
                let kind = self.expression(value);
                if flags.contains(ASTFlags::CONSTANT) {
                    self.variables.declare_constant(name, &kind);
                } else {
                    let is_held = holder_of(value).is_some_and(|holder| self.variable_of(holder).is_some());
                    let is_a_copy = is_held && (kind.is_map() || matches!(kind, ValueKind::Array(_)));
                    self.variables.declare(name, &kind, is_a_copy.then_some(Original::Variable));
                }
                self.declared_by_let.insert(name.pos, name.name.clone());
            }
            Stmt::Assignment(parts) => self.assignment(&parts.0, &parts.1),
            Stmt::BreakLoop(Some(value), ..) => {
                let kind = self.expression(value);
                self.loop_value = self.budget.or(&kind, &self.loop_value);
            }
            Stmt::Return(Some(value), flags, _) => {
                let kind = self.expression(value);
                let is_thrown = flags.contains(ASTFlags::BREAK);
                if !is_thrown && !self.is_in_closure {
                    self.answer(value, &kind, true);
                }
                if !is_thrown && self.is_in_for_each {
                    self.analysis.silent_faults.insert(value.start_position(), lost_return());
                }
                if !is_thrown {
                    self.returned = self.budget.or(&self.returned, &kind);
                }
            }
            _ => {}
        }
        ValueKind::Nothing
    }

    pub(super) fn condition(&mut self, condition: &Expr) {
        if let Some(problem) = self.expression(condition).unfit_as_condition() {
            self.fault(condition.start_position(), problem);
        }
    }

    /// Walks the body of a loop, and gives the value that a `break` may give.
    fn looped(
        &mut self,
        condition: Option<&Expr>,
        flow: &FlowControl,
        items: &[(&Ident, ValueKind)],
    ) -> ValueKind {
        let outer_scope = self.variables.depth();
        let outer_value = std::mem::replace(&mut self.loop_value, ValueKind::Nothing);
        let start = self.variables.access_count();
        let before = self.side_effects;
        if let Some(condition) = condition {
            self.condition(condition);
        }
        for (name, kind) in items {
            self.variables.declare(name, kind, Some(Original::Item));
        }
        self.statements(flow.body.statements(), ValueUse::Dropped);
        // Each round starts with a fresh item.
        for (name, _) in items {
            let change = self.variables.unread_changes.remove_entry(&VariableId::Declared(name.pos));
            self.refuse_changes(change);
        }
        self.allow_for_another_round(start, before, false);
        self.variables.leave(outer_scope);
        std::mem::replace(&mut self.loop_value, outer_value)
    }

    fn try_catch(&mut self, flow: &FlowControl, usage: ValueUse) -> ValueKind {
        let was_in_try = std::mem::replace(&mut self.is_in_try, true);
        let tried = self.block(flow.body.statements(), usage);
        self.is_in_try = was_in_try;
        let outer = self.variables.depth();
        if let Expr::Variable(variable, _, at) = &flow.expr {
            self.variables.declare(&Ident { name: variable.1.clone(), pos: *at }, &ValueKind::Any, None);
        }
        let caught = self.statements(flow.branch.statements(), usage);
        self.variables.leave(outer);
        self.budget.or(&tried, &caught)
    }

    fn assignment(&mut self, operator: &OpAssignment, BinaryExpr { lhs: target, rhs: value }: &BinaryExpr) {
        let mut kind = self.expression(value);
        let operator = operator.get_op_assignment_info().map(|(.., symbol)| symbol);
        match target {
            Expr::Dot(..) | Expr::Index(..) => self.assign_to_part(target, operator, &kind),
            _ if let Some(id) = self.variable_of(target) => {
                if let Some(operator) = operator {
                    kind = of_operator(operator, &[self.variables.kind(id), kind]);
                }
                self.variables.assign(id, &kind);
            }
            _ => _ = self.expression(target),
        }
        let root = unchained(target).0;
        self.side_effects.to_this += usize::from(matches!(root, Expr::ThisPtr(_)));
        // To give a variable another value says nothing about the one that it began as a copy of.
        let original = self.variable_of(target).and_then(|id| self.variables.copy(id));
        if operator.is_some() || !matches!(original, Some((_, Original::Variable))) {
            self.note_change(root, target.start_position());
        }
    }
}

/// Whether no branch of an `if` and its `else if`s need be taken.
fn lacks_else(flow: &FlowControl) -> bool {
    match flow.branch.statements() {
        [] => true,
        [Stmt::If(next, _)] => lacks_else(next),
        _ => false,
    }
}
