//! The script's variables: which one a name means, and what each can hold.

use std::rc::Rc;

use rhai::{Ident, ImmutableString, Position};
use rustc_hash::FxHashMap;

use super::budget::AnalysisBudget;
use crate::script::kinds::ValueKind;

/// What tells a variable from the others, in every walk.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum VariableId {
    Declared(Position),
    /// A function's index, and its parameter's.
    Parameter(usize, usize),
}

/// What a variable holds a copy of.
#[derive(Clone, Copy)]
pub enum Original {
    GamesArgument,
    CallersArgument,
    /// An item of the array that a `for` loop runs over.
    Item,
    /// Another variable's array or map, or a part of that.
    Variable,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Change,
}

struct Variable {
    name: ImmutableString,
    kind: ValueKind,
    is_constant: bool,
    original: Option<Original>,
    /// Whether another of its name was in scope.
    hides_another: bool,
    is_read: bool,
    /// Whether a closure reads it that may run at any later time.
    is_captured: bool,
    /// Whether the script has read a change that it made, and so knows that it works on a copy.
    is_working_copy: bool,
}

#[derive(Default)]
pub struct Variables {
    all: FxHashMap<VariableId, Variable>,
    /// The names in scope, in the order of their declarations, and what each means, the innermost last.
    scope: Vec<ImmutableString>,
    meanings: FxHashMap<ImmutableString, Vec<VariableId>>,
    /// The constants of the top level, which every function sees.
    constants: FxHashMap<ImmutableString, VariableId>,
    /// Where each copy was last changed, if it has not been read since.
    pub unread_changes: FxHashMap<VariableId, Position>,
    /// The reads and the changes of copies in this walk, in order.
    accesses: Vec<(VariableId, Access)>,
    pub has_changed: bool,
    budget: Rc<AnalysisBudget>,
}

impl Variables {
    pub fn new(budget: Rc<AnalysisBudget>) -> Self {
        Self { budget, ..Self::default() }
    }

    pub fn begin_walk(&mut self) {
        self.has_changed = false;
        self.accesses.clear();
    }

    pub fn depth(&self) -> usize {
        self.scope.len()
    }

    /// Ends the scope of all that was declared since the scope had this depth.
    pub fn leave(&mut self, depth: usize) {
        for name in self.scope.drain(depth..) {
            self.meanings.entry(name).or_default().pop();
        }
    }

    pub fn leave_top_level(&mut self) {
        for (name, meanings) in &self.meanings {
            if let Some(&constant) = meanings.iter().rfind(|id| self.all[id].is_constant) {
                self.constants.insert(name.clone(), constant);
            }
        }
        self.leave(0);
    }

    pub fn declare(&mut self, name: &Ident, kind: &ValueKind, original: Option<Original>) {
        self.add(&name.name, VariableId::Declared(name.pos), kind).original = original;
    }

    pub fn declare_constant(&mut self, name: &Ident, kind: &ValueKind) {
        self.add(&name.name, VariableId::Declared(name.pos), kind).is_constant = true;
    }

    pub fn declare_parameter(
        &mut self,
        name: &ImmutableString,
        (function, number): (usize, usize),
        kind: &ValueKind,
        original: Original,
    ) {
        self.add(name, VariableId::Parameter(function, number), kind).original = Some(original);
    }

    fn add(&mut self, name: &ImmutableString, id: VariableId, kind: &ValueKind) -> &mut Variable {
        let hides_another = self.meanings.get(name).is_some_and(|meanings| !meanings.is_empty());
        self.scope.push(name.clone());
        self.meanings.entry(name.clone()).or_default().push(id);
        let variable = self.all.entry(id).or_insert(Variable {
            name: name.clone(),
            kind: ValueKind::Nothing,
            is_constant: false,
            original: None,
            hides_another,
            is_read: false,
            is_captured: false,
            is_working_copy: false,
        });
        variable.is_working_copy = false;
        self.has_changed |= self.budget.widen(&mut variable.kind, kind);
        variable
    }

    pub fn find(&self, name: &str) -> Option<VariableId> {
        let local = self.meanings.get(name).and_then(|meanings| meanings.last().copied());
        local.or_else(|| self.constant(name))
    }

    pub fn constant(&self, name: &str) -> Option<VariableId> {
        self.constants.get(name).copied()
    }

    pub fn kind(&self, id: VariableId) -> ValueKind {
        if self.budget.is_spent() {
            return ValueKind::Any;
        }
        let kind = &self.all[&id].kind;
        self.budget.spend(kind.parts());
        kind.clone()
    }

    pub fn read(&mut self, id: VariableId) -> ValueKind {
        let reads_a_change = self.unread_changes.remove(&id).is_some();
        self.all.entry(id).and_modify(|variable| {
            variable.is_read = true;
            variable.is_working_copy |= reads_a_change;
        });
        if self.copy(id).is_some() {
            self.accesses.push((id, Access::Read));
        }
        self.kind(id)
    }

    pub fn assign(&mut self, id: VariableId, kind: &ValueKind) {
        if let Some(variable) = self.all.get_mut(&id).filter(|variable| !variable.is_constant) {
            self.has_changed |= self.budget.widen(&mut variable.kind, kind);
        }
    }

    /// The name of a variable that is a copy, and what it is a copy of.
    pub fn copy(&self, id: VariableId) -> Option<(&str, Original)> {
        let variable = &self.all[&id];
        Some((&variable.name, variable.original?))
    }

    pub fn note_change(&mut self, id: VariableId, at: Position) {
        let variable = &self.all[&id];
        let may_be_lost = match variable.original {
            None => false,
            Some(Original::GamesArgument) => true,
            // Backtracking ends by undoing its change, as in `path.push(m); search(path); path.pop();`.
            Some(_) => !variable.is_working_copy,
        };
        if may_be_lost && !variable.is_captured {
            self.unread_changes.insert(id, at);
            self.accesses.push((id, Access::Change));
        }
    }

    pub fn access_count(&self) -> usize {
        self.accesses.len()
    }

    pub fn accesses_since(&self, start: usize) -> &[(VariableId, Access)] {
        &self.accesses[start..]
    }

    /// Notes that all that was read since then may be read again at any time.
    pub fn capture_since(&mut self, start: usize) {
        for (id, _) in self.accesses[start..].iter().filter(|(_, access)| *access == Access::Read) {
            self.all.entry(*id).and_modify(|variable| variable.is_captured = true);
            self.unread_changes.remove(id);
        }
    }

    /// Whether this variable hides another, and is never read.
    pub fn only_hides(&self, declared_at: Position) -> bool {
        let variable = &self.all[&VariableId::Declared(declared_at)];
        variable.hides_another && !variable.is_read
    }

    /// Each variable that is declared with `let` and never read, and what it holds.
    pub fn unread(&self) -> impl Iterator<Item = (Position, &ValueKind)> {
        self.all.iter().filter_map(|(id, variable)| match id {
            VariableId::Declared(at) if !variable.is_read && !variable.is_constant => {
                Some((*at, &variable.kind))
            }
            _ => None,
        })
    }
}
