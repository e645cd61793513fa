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

struct Variable {
    kind: ValueKind,
    is_constant: bool,
    /// Whether another of its name was in scope.
    hides_another: bool,
    is_read: bool,
    /// Whether more is read of it than its length.
    is_used: bool,
    /// Where something is added to it, and whether that is an effect.
    addition: Option<(Position, bool)>,
}

#[derive(Default)]
pub struct Variables {
    all: FxHashMap<VariableId, Variable>,
    /// The names in scope, in the order of their declarations, and what each means, the innermost last.
    scope: Vec<ImmutableString>,
    meanings: FxHashMap<ImmutableString, Vec<VariableId>>,
    /// The constants of the top level, which every function sees.
    constants: FxHashMap<ImmutableString, VariableId>,
    /// Where each parameter was last changed, if it has not been read since.
    pub unread_changes: FxHashMap<VariableId, Position>,
    pub has_changed: bool,
    budget: Rc<AnalysisBudget>,
}

impl Variables {
    pub fn new(budget: Rc<AnalysisBudget>) -> Self {
        Self { budget, ..Self::default() }
    }

    pub fn begin_walk(&mut self) {
        self.has_changed = false;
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

    pub fn declare(&mut self, name: &Ident, kind: &ValueKind, is_constant: bool) {
        self.add(&name.name, VariableId::Declared(name.pos), kind, is_constant);
    }

    pub fn declare_parameter(
        &mut self,
        name: &ImmutableString,
        (function, number): (usize, usize),
        kind: &ValueKind,
    ) {
        self.add(name, VariableId::Parameter(function, number), kind, false);
    }

    fn add(&mut self, name: &ImmutableString, id: VariableId, kind: &ValueKind, is_constant: bool) {
        let hides_another = self.meanings.get(name).is_some_and(|meanings| !meanings.is_empty());
        let variable = self.all.entry(id).or_insert(Variable {
            kind: ValueKind::Nothing,
            is_constant,
            hides_another,
            is_read: false,
            is_used: false,
            addition: None,
        });
        self.has_changed |= self.budget.widen(&mut variable.kind, kind);
        self.scope.push(name.clone());
        self.meanings.entry(name.clone()).or_default().push(id);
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
        self.all.entry(id).and_modify(|variable| variable.is_used = true);
        self.read_length(id)
    }

    pub fn read_length(&mut self, id: VariableId) -> ValueKind {
        self.all.entry(id).and_modify(|variable| variable.is_read = true);
        self.unread_changes.remove(&id);
        self.kind(id)
    }

    pub fn assign(&mut self, id: VariableId, kind: &ValueKind) {
        if let Some(variable) = self.all.get_mut(&id).filter(|variable| !variable.is_constant) {
            self.has_changed |= self.budget.widen(&mut variable.kind, kind);
        }
    }

    pub fn note_addition(&mut self, id: VariableId, at: Position, added: &ValueKind) {
        if let Some(variable) = self.all.get_mut(&id)
            && (added.is_effect() || variable.addition.is_none())
        {
            variable.addition = Some((at, added.is_effect()));
        }
    }

    /// Where something is added to a parameter, and goes no further.
    pub fn lost_additions(&self) -> impl Iterator<Item = Position> {
        self.all.iter().filter_map(|(id, variable)| {
            let (at, is_effect) = variable.addition?;
            let is_lost = if is_effect { !variable.is_used } else { !variable.is_read };
            (is_lost && matches!(id, VariableId::Parameter(..))).then_some(at)
        })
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
