//! Walks calls, methods and closures.

use rhai::{Expr, FnCallExpr, FnPtr, Position, Stmt};

use super::dropped::ValueUse;
use super::variables::VariableId;
use super::{Analyser, Name};
use crate::script::api_kinds::{of_function, of_operator};
use crate::script::comparing::COMPARISONS;
use crate::script::kinds::ValueKind;
use crate::script::outline::{CHANGERS, TAKERS};

/// Methods that ask a function about each item. rhai takes any answer but `true` for a no.
const TESTERS: [&str; 8] = ["filter", "find", "some", "all", "index_of", "retain", "drain", "dedup"];
/// Functions whose work can be seen outside the function that calls them.
const ACTORS: [&str; 4] = ["print", "debug", "remember", "call"];

/// Functions that rhai's evaluator has itself, and no engine lists.
const KEYWORDS: [&str; 8] =
    ["Fn", "call", "type_of", "print", "debug", "is_shared", "is_def_var", "is_def_fn"];

/// A closure's index among the functions, and how many of its parameters are variables that it captures.
#[derive(Clone, Copy)]
pub struct Closure {
    function: usize,
    captures: usize,
}

/// The variable that holds a method's object, and whether it holds nothing more.
type Holder = Option<(VariableId, bool)>;

impl Analyser<'_> {
    /// rhai makes a closure a pointer to a function. If it captures, a block passes the variables to `curry`.
    pub(super) fn closure_of(&self, expression: &Expr) -> Option<Closure> {
        let (pointer, captures) = match expression {
            Expr::Stmt(block) => match block.statements() {
                [Stmt::Share(_), Stmt::Expr(curried)] => return self.closure_of(curried),
                _ => return None,
            },
            Expr::FnCall(call, _) if call.name == "curry" => (call.args.first()?, call.args.len() - 1),
            _ => (expression, 0),
        };
        let Expr::DynamicConstant(pointer, _) = pointer else { return None };
        let function = *self.by_name.get(pointer.read_lock::<FnPtr>()?.fn_name())?.first()?;
        Some(Closure { function, captures })
    }

    /// Walks a closure whose first parameters get these `arguments`, and gives what it returns.
    pub(super) fn closure(
        &mut self,
        closure: Closure,
        arguments: &[ValueKind],
        usage: ValueUse,
    ) -> ValueKind {
        let mut arguments = arguments.to_vec();
        arguments
            .resize(self.functions[closure.function].parameters.len() - closure.captures, ValueKind::Any);
        let was_in_closure = std::mem::replace(&mut self.is_in_closure, true);
        let was_in_for_each = std::mem::replace(&mut self.is_in_for_each, usage == ValueUse::Dropped);
        let start = self.variables.access_count();
        let before = self.side_effects;
        let kind = self.body(closure.function, &arguments, usage);
        self.is_in_for_each = was_in_for_each;
        self.is_in_closure = was_in_closure;
        self.allow_for_another_round(start, before, usage == ValueUse::Used);
        kind
    }

    pub(super) fn call(&mut self, call: &FnCallExpr, at: Position) -> ValueKind {
        let name = call.name.as_str();
        if let Some(function) = self.own_function(name, call.args.len()) {
            self.side_effects.lasting += usize::from(call.capture_parent_scope);
            let arguments = self.arguments(&call.args);
            return self.call_own(function, &arguments);
        }
        if let Some(&comparison) = COMPARISONS.iter().find(|comparison| comparison.symbol == name)
            && let [left, right] = &call.args[..]
        {
            self.comparison(comparison, left, right, at);
            return ValueKind::Flag;
        }
        if !name.starts_with(|first: char| first.is_alphabetic() || first == '_') {
            return of_operator(name, &self.arguments(&call.args));
        }
        let Some((first, rest)) = call.args.split_first() else {
            self.analysis.names.insert(at, Name::Function(name.into(), Vec::new()));
            return of_function(name, &[]);
        };
        let object = self.expression(first);
        if name == "Fn" && !matches!(object, ValueKind::Literal(_) | ValueKind::Nothing) {
            self.vague_callers.insert(self.current);
        }
        let holder = self.variable_of(first).map(|id| (id, true));
        self.native(name, object, holder, rest, at)
    }

    pub(super) fn method(
        &mut self,
        object: ValueKind,
        holder: Holder,
        call: &FnCallExpr,
        at: Position,
    ) -> ValueKind {
        let own = self.own_function(&call.name, call.args.len());
        let may_be_a_closure = (object.is_map() || !object.is_known()) && self.outline.may_be_key(&call.name);
        if own.is_none() && !may_be_a_closure {
            return self.native(&call.name, object, holder, &call.args, at);
        }
        // It can do anything to `this`.
        if let Some((id, _)) = holder {
            self.variables.assign(id, &self.variables.kind(id).with_any_parts());
        }
        self.side_effects.lasting += usize::from(own.is_none());
        let arguments = self.arguments(&call.args);
        match own {
            Some(function) => self.call_own(function, &arguments),
            None if object == ValueKind::Nothing => ValueKind::Nothing,
            None => ValueKind::Any,
        }
    }

    fn arguments(&mut self, arguments: &[Expr]) -> Vec<ValueKind> {
        arguments.iter().map(|argument| self.expression(argument)).collect()
    }

    /// Walks a call of one of rhai's functions or the game's.
    fn native(
        &mut self,
        name: &str,
        object: ValueKind,
        holder: Holder,
        rest: &[Expr],
        at: Position,
    ) -> ValueKind {
        let mut arguments = vec![object.clone()];
        for argument in rest {
            if let Some(closure) = self.closure_of(argument) {
                let usage = if name == "for_each" { ValueUse::Dropped } else { ValueUse::Used };
                let result = self.closure(closure, &closure_arguments(name, &object), usage);
                arguments.push(ValueKind::function(result));
            } else {
                arguments.push(self.expression(argument));
            }
        }
        match (name, &arguments[..]) {
            (_, [_, ValueKind::Function(answer), ..]) if TESTERS.contains(&name) => {
                self.predicate(answer, at)
            }
            ("contains" | "index_of", [container, sought, ..]) => self.look_up(container, sought, at),
            ("get" | "remove", [map, key]) if map.is_map() => self.look_up(map, key, at),
            _ => {}
        }
        if let ("contains" | "index_of" | "starts_with" | "ends_with", [text, part, ..]) =
            (name, &arguments[..])
        {
            self.search_text(text, part, &rest[0]);
        }
        self.side_effects.lasting += usize::from(ACTORS.contains(&name));
        self.side_effects.local += usize::from(CHANGERS.contains(&name) || TAKERS.contains(&name));
        if let ("look_ahead", Some(score)) = (name, self.own_function("score", 1)) {
            self.call_own(score, &[]);
        }
        if let Some((id, is_whole)) = holder {
            self.change(id, is_whole, name, &arguments);
        }
        let kind = match (name, &arguments[..]) {
            ("map", [ValueKind::Nothing, ..]) => ValueKind::Nothing,
            ("map", [ValueKind::Array(_), ValueKind::Function(item)]) => ValueKind::Array(item.clone()),
            ("map", [ValueKind::Array(_), ..]) => ValueKind::array(ValueKind::Any),
            _ => of_function(name, &arguments),
        };
        if !KEYWORDS.contains(&name) {
            self.analysis.names.insert(at, Name::Function(name.into(), arguments));
        }
        kind
    }

    /// Judges what a function answers when the method at this position asks it about an item.
    fn predicate(&mut self, answer: &ValueKind, at: Position) {
        if let Some(problem) = answer.unfit_as_condition() {
            self.analysis.silent_faults.insert(at, problem);
        } else if *answer == ValueKind::Any {
            self.analysis.unsure_predicates.insert(at);
        }
    }

    /// Notes what a function puts into the variable that it works on.
    fn change(&mut self, id: VariableId, is_whole: bool, function: &str, arguments: &[ValueKind]) {
        let whole = self.variables.kind(id);
        let is_an_array = is_whole && matches!(whole, ValueKind::Array(_));
        let changed = match (function, arguments) {
            ("push" | "insert" | "pad" | "set", [.., item]) if is_an_array => ValueKind::array(item.clone()),
            ("append" | "splice", [.., items]) if is_an_array => items.clone(),
            (
                "push" | "insert" | "pad" | "set" | "append" | "splice" | "for_each" | "mixin" | "fill_with"
                | "call" | "make_upper" | "make_lower" | "replace" | "trim" | "crop" | "truncate",
                _,
            ) => whole.with_any_parts(),
            // A script that asks for a value's type may well have a branch for each.
            ("type_of", _) if is_whole => ValueKind::Any,
            _ => return,
        };
        self.variables.assign(id, &changed);
    }
}

/// What an array's method passes to a closure.
fn closure_arguments(method: &str, object: &ValueKind) -> Vec<ValueKind> {
    if !matches!(object, ValueKind::Array(_) | ValueKind::Nothing) {
        return Vec::new();
    }
    let item = object.item();
    match method {
        "map" | "filter" | "find" | "find_map" | "index_of" | "some" | "all" | "retain" | "drain" => {
            vec![item, ValueKind::Number]
        }
        "sort" | "sort_by" | "order" | "order_by" | "dedup" => vec![item.clone(), item],
        "reduce" | "reduce_rev" => vec![ValueKind::Any, item, ValueKind::Number],
        _ => Vec::new(),
    }
}
