//! Reads a whole script, without running it, and infers the kind of each value.
//!
//! A variable's kind covers all that is ever assigned to it, and a parameter's all that is ever passed. The
//! script is walked until no kind changes, and the findings of the last walk stand. Only kinds that are
//! certain give a finding, so an honest script gets none.

mod answers;
mod budget;
mod calls;
mod comparisons;
mod copies;
mod dropped;
mod expressions;
mod statements;
mod variables;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rhai::{AST, ASTNode, ImmutableString, Module, Position, ScriptFuncDef, Shared, Stmt, Token};
use rustc_hash::{FxHashMap, FxHashSet};

use self::budget::AnalysisBudget;
pub use self::comparisons::usual_spelling;
use self::dropped::{SideEffects, ValueUse};
use self::variables::{Original, Variables};
use super::api_kinds::of_hook_parameter;
use super::captures::is_closure;
use super::comparing::ComparisonOperator;
use super::kinds::ValueKind;
use super::link::is_of_a_module;
use super::outline::Outline;
use super::role::{ScriptRole, forms};
use super::views::{PositionView, TurnView};
use crate::board::Square;
use crate::engine::Hook;
use crate::problem::Problem;

/// After so many walks, every variable is taken to hold anything.
const MAX_WALKS: usize = 40;

/// A name that the script does not define, so that the engine must.
pub enum Name {
    Variable(String),
    /// With the kinds of its arguments, a method's object first.
    Function(String, Vec<ValueKind>),
    Property(String, ValueKind),
}

/// What the analysis has found. Positions are those of the joined text, as it was written.
#[derive(Default)]
pub struct Analysis {
    /// Mistakes that running the script would not report.
    pub silent_faults: BTreeMap<Position, Problem>,
    /// Mistakes that would stop the script if it came to them.
    pub faults: BTreeMap<Position, Problem>,
    pub warnings: BTreeMap<Position, Problem>,
    pub names: BTreeMap<Position, Name>,
    /// The squares that the script spells out.
    pub squares: BTreeMap<Position, Square>,
    /// Its own functions that the game never comes to call.
    pub idle_functions: BTreeSet<String>,

    /// The comparisons whose kinds must be checked as they run.
    pub unsure_comparisons: BTreeMap<Position, ComparisonOperator>,
    /// The methods, such as `filter`, whose closure's answers must be checked as they come.
    pub unsure_predicates: BTreeSet<Position>,
    /// For each `switch` whose cases are of one type, a value of that type, as source text.
    pub case_samples: BTreeMap<Position, &'static str>,
    /// The statements that make an effect or an offer, and do not return it.
    pub unreturned_effects: BTreeSet<Position>,
    /// Squares in capitals, as they were written.
    pub respelt_squares: BTreeMap<Position, ImmutableString>,
    /// Whether the square that `safe` is given is used other than for its properties.
    uses_whole_square: bool,
    /// The texts that are used as keys to look something up.
    sought_keys: BTreeSet<Position>,
    /// The indices that take a letter from a square's name.
    square_letters: BTreeSet<Position>,
}

impl Analysis {
    pub fn new(outline: &Outline<'_>, ast: &AST, role: ScriptRole) -> Self {
        let mut analyser = Analyser::new(outline, ast, role);
        for _ in 0..MAX_WALKS {
            analyser.walk(ast);
            if analyser.budget.is_spent() {
                break;
            }
            if !analyser.has_changed && !analyser.variables.has_changed {
                return analyser.finish();
            }
        }
        analyser.budget.give_up();
        for function in &mut analyser.functions {
            function.is_reached = true;
            function.acts = true;
        }
        analyser.walk(ast);
        analyser.finish()
    }

    /// The names that the script may read from a value of one of these kinds.
    pub fn read_from(&self, owners: &[ValueKind]) -> BTreeSet<String> {
        let mut read = BTreeSet::new();
        for name in self.names.values() {
            let (name, owner) = match name {
                Name::Property(name, owner) => (name, Some(owner)),
                Name::Function(name, arguments) => (name, arguments.first()),
                Name::Variable(_) => continue,
            };
            if owner.is_some_and(|owner| *owner == ValueKind::Any || owners.contains(owner)) {
                read.insert(name.clone());
            }
        }
        read
    }

    /// Whether the script is made to do something that plain rhai would leave undone.
    pub fn changes_meaning(&self) -> bool {
        self.uses_whole_square
            || !self.unreturned_effects.is_empty()
            || !self.respelt_squares.is_empty()
            || !self.case_samples.is_empty()
    }
}

struct Function {
    name: ImmutableString,
    parameters: Vec<ImmutableString>,
    body: Rc<[Stmt]>,
    /// What it is given, and what it gives.
    arguments: Vec<ValueKind>,
    result: ValueKind,
    is_reached: bool,
    /// Whether a call of it does more than give a value.
    acts: bool,
    hook: Option<Hook>,
}

struct Analyser<'a> {
    outline: &'a Outline<'a>,
    role: ScriptRole,
    functions: Vec<Function>,
    /// Functions may share a name, if they differ in their parameters.
    by_name: FxHashMap<ImmutableString, Vec<usize>>,
    /// Where a look-up allows for a missing key.
    optional: FxHashSet<Position>,
    /// Where the values start that functions end with.
    last_values: FxHashSet<Position>,
    /// The methods that have a `;` after their call.
    before_semicolon: FxHashSet<Position>,
    variables: Variables,
    budget: Rc<AnalysisBudget>,
    side_effects: SideEffects,
    is_in_try: bool,
    is_in_closure: bool,
    is_in_for_each: bool,
    declared_by_let: BTreeMap<Position, ImmutableString>,
    /// The functions, or the top level, that point to a function whose name is not known.
    vague_callers: BTreeSet<Option<usize>>,
    /// The function that is being walked, and what it or the closure in it returns, or its loop gives.
    current: Option<usize>,
    returned: ValueKind,
    loop_value: ValueKind,
    has_changed: bool,
    analysis: Analysis,
}

/// rhai gives the statements of a function only to a walk over a tree that has it.
fn body_of(function: &Shared<ScriptFuncDef>) -> Rc<[Stmt]> {
    let mut module = Module::new();
    module.set_script_fn(function.clone());
    let mut body = Vec::new();
    AST::new_from_module(module).walk(&mut |path: &[ASTNode<'_>]| {
        if let [ASTNode::Stmt(statement)] = path {
            body.push(Stmt::clone(statement));
        }
        true
    });
    body.into()
}

impl<'a> Analyser<'a> {
    fn new(outline: &'a Outline<'a>, ast: &AST, role: ScriptRole) -> Self {
        let mut functions: Vec<Function> = ast
            .iter_fn_def()
            .map(|function| Function {
                name: function.name.clone(),
                parameters: function.params.to_vec(),
                body: body_of(function),
                arguments: vec![ValueKind::Nothing; function.params.len()],
                result: ValueKind::Nothing,
                is_reached: false,
                acts: false,
                hook: None,
            })
            .collect();
        let has_choose =
            functions.iter().any(|function| function.name == "choose" && function.parameters.len() == 1);
        let mut by_name = FxHashMap::<_, Vec<usize>>::default();
        for (index, function) in functions.iter_mut().enumerate() {
            function.enter(role, has_choose);
            by_name.entry(function.name.clone()).or_default().push(index);
        }
        let tokens = outline.tokens;
        let links = outline.optional.iter().flat_map(|(chain, _)| &chain.links);
        let before_semicolon = tokens
            .chains()
            .iter()
            .filter(|chain| *tokens.at(chain.end()) == Token::SemiColon)
            .filter_map(|chain| chain.links.last())
            .map(|link| tokens.position(link.span.start + 1))
            .collect();
        let budget = Rc::new(AnalysisBudget::default());
        Self {
            last_values: answers::last_values(&functions),
            before_semicolon,
            optional: links.map(|link| tokens.position(link.span.start + 1)).collect(),
            outline,
            role,
            functions,
            by_name,
            variables: Variables::new(budget.clone()),
            budget,
            side_effects: SideEffects::default(),
            is_in_try: false,
            is_in_closure: false,
            is_in_for_each: false,
            declared_by_let: BTreeMap::new(),
            vague_callers: BTreeSet::new(),
            current: None,
            returned: ValueKind::Nothing,
            loop_value: ValueKind::Nothing,
            has_changed: false,
            analysis: Analysis::default(),
        }
    }

    fn walk(&mut self, ast: &AST) {
        self.has_changed = false;
        self.analysis = Analysis::default();
        self.current = None;
        self.variables.begin_walk();
        self.statements(ast.statements(), ValueUse::Used);
        self.variables.leave_top_level();
        for index in 0..self.functions.len() {
            let function = &self.functions[index];
            // Closures are walked where they stand. A module may have parts for another kind of script.
            if is_closure(&function.name) || (is_of_a_module(&function.name) && !function.is_reached) {
                continue;
            }
            self.current = Some(index);
            let arguments = function.arguments.clone();
            let before = self.side_effects;
            let result = self.body(index, &arguments, ValueUse::Used);
            let changes = std::mem::take(&mut self.variables.unread_changes);
            self.refuse_changes(changes);
            let acts = self.side_effects.lasting > before.lasting;
            let function = &mut self.functions[index];
            self.has_changed |= self.budget.widen(&mut function.result, &result);
            self.has_changed |= acts && !function.acts;
            function.acts |= acts;
        }
        self.point_to_all();
    }

    /// Notes, once for the whole walk, that `Fn(name)` may mean any function.
    fn point_to_all(&mut self) {
        let callers = std::mem::take(&mut self.vague_callers);
        let Some(caller) = callers.into_iter().max_by_key(|&caller| self.is_reached(caller)) else { return };
        self.current = caller;
        for name in self.by_name.keys().cloned().collect::<Vec<_>>() {
            self.point_to(&name);
        }
    }

    /// The top level always runs.
    fn is_reached(&self, function: Option<usize>) -> bool {
        function.is_none_or(|function| self.functions[function].is_reached)
    }

    /// Walks a function or a closure, and gives what it returns. The `arguments` are for its last parameters.
    fn body(&mut self, function: usize, arguments: &[ValueKind], usage: ValueUse) -> ValueKind {
        let outer_scope = self.variables.depth();
        let outer_returned = std::mem::replace(&mut self.returned, ValueKind::Nothing);
        let Function { parameters, body, hook, .. } = &self.functions[function];
        let original = if hook.is_some() { Original::GamesArgument } else { Original::CallersArgument };
        let body = body.clone();
        let first = parameters.len() - arguments.len();
        for (number, (name, kind)) in parameters[first..].iter().zip(arguments).enumerate() {
            self.variables.declare_parameter(name, (function, number), kind, original);
        }
        let last = self.statements(&body, usage);
        self.variables.leave(outer_scope);
        let returned = std::mem::replace(&mut self.returned, outer_returned);
        self.budget.or(&last, &returned)
    }

    /// Notes a call of one of the script's functions, and gives what it returns.
    fn call_own(&mut self, function: usize, arguments: &[ValueKind]) -> ValueKind {
        let is_reached = self.is_reached(self.current);
        let function = &mut self.functions[function];
        self.side_effects.lasting += usize::from(function.acts);
        if self.budget.is_spent() {
            return ValueKind::Any;
        }
        self.budget.spend(function.result.parts());
        self.has_changed |= is_reached && !function.is_reached;
        function.is_reached |= is_reached;
        for (known, given) in function.arguments.iter_mut().zip(arguments) {
            self.has_changed |= self.budget.widen(known, given);
        }
        function.result.clone()
    }

    /// Notes that the functions of this name may be called with anything, and says whether there are any.
    fn point_to(&mut self, name: &str) -> bool {
        if self.budget.is_spent() {
            self.side_effects.lasting += 1;
            return self.by_name.contains_key(name);
        }
        let functions = self.by_name.get(name).cloned().unwrap_or_default();
        for &function in &functions {
            self.call_own(function, &vec![ValueKind::Any; self.functions[function].parameters.len()]);
        }
        !functions.is_empty()
    }

    fn own_function(&self, name: &str, parameters: usize) -> Option<usize> {
        let mut named = self.by_name.get(name)?.iter().copied();
        named.find(|&function| self.functions[function].parameters.len() == parameters)
    }

    fn current_hook(&self) -> Option<Hook> {
        self.current.and_then(|function| self.functions[function].hook)
    }

    fn fault(&mut self, at: Position, problem: Problem) {
        self.analysis.faults.entry(at).or_insert(problem);
    }

    fn finish(mut self) -> Analysis {
        self.refuse_unread_effects();
        self.refuse_hiding_variables();
        self.refuse_respelt_keys();
        let is_idle = |function: &&Function| {
            !function.is_reached && !is_closure(&function.name) && !is_of_a_module(&function.name)
        };
        self.analysis.idle_functions =
            self.functions.iter().filter(is_idle).map(|idle| idle.name.to_string()).collect();
        self.analysis
    }
}

impl Function {
    /// Gives it the game's arguments, if the game calls it.
    fn enter(&mut self, role: ScriptRole, has_choose: bool) {
        let count = self.parameters.len();
        match (role, self.name.as_str(), count) {
            (ScriptRole::Opponent, "choose", 1) => {
                self.arguments = vec![ValueKind::game::<TurnView>()];
                self.is_reached = true;
            }
            (ScriptRole::Opponent, "score", 1) => {
                self.arguments = vec![ValueKind::game::<PositionView>()];
                self.is_reached = !has_choose;
            }
            (ScriptRole::HouseRules, name, _)
                if let Some(hook) = Hook::ALL.into_iter().find(|hook| hook.name() == name)
                    && let Some(form) = forms(hook).iter().find(|form| form.len() == count) =>
            {
                self.arguments =
                    form.iter().map(|parameter| of_hook_parameter(hook, form, parameter)).collect();
                self.is_reached = true;
                self.hook = Some(hook);
            }
            _ => {}
        }
    }
}
