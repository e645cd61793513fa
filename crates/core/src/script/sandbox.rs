//! One compiled script, on one thread, behind every limit.

use std::cell::Cell;
use std::rc::Rc;

use rhai::{
    AST, CallFnOptions, Dynamic, Engine, EvalAltResult, FnPtr, Module, ParseError, Position, Scope, Token,
};
use rustc_hash::FxHashSet;

use super::analysis::Analysis;
use super::captures::Captures;
use super::edits::Edits;
use super::house_views::PieceMoveView;
use super::link::{Linked, is_of_a_module, unnumbered};
use super::meter::{
    self, BudgetShare, ExceededLimit, Limits, MAX_ITEMS, MAX_LEAKED_BYTES, MAX_STRING_BYTES, ResourceUse,
};
use super::outline::Outline;
use super::parse_errors::{LEFT_OUT, of_parsing, rest_at};
use super::printing::shown;
use super::role::ScriptRole;
use super::run_errors::{ErrorContext, TopLevelName};
use super::stack::{on_large_stack, require_large_stack};
use super::tokens::{ReadTokens, Tokens, noting_engine};
use super::values::ScriptResult;
use super::{allocator, builtins, comparing, lost_changes, rewrite};
use crate::edition::Fix;
use crate::problem::{Blame, Problem};
use crate::source::{Script, Source};
use crate::text::quoted;
use crate::{message, problem};

/// A backstop. Every cycle that is known to be possible is freed after its call.
const MAX_LEAKED_IN_ALL: i64 = 16 << 20;
/// With no more than this held, even rhai's unlimited printer cannot write much.
const HARMLESS_BYTES: i64 = 32 * 1024;

/// Refuses to go on in a program, or on a system, where scripts cannot be held to their limits.
pub fn require_room() -> Result<(), Problem> {
    allocator::require_counting()?;
    require_large_stack()
}

pub struct Sandbox {
    linked: Linked,
    engine: Engine,
    tokens: ReadTokens,
    ast: AST,
    edits: Edits,
    analysis: Analysis,
    role: ScriptRole,
    is_strict: bool,
    called: FxHashSet<String>,
    direct_calls: FxHashSet<(String, usize)>,
    limits: Limits,
    top_level: Vec<TopLevelName>,
    captures: Rc<Captures>,
    leaked: Cell<i64>,
}

fn bare_engine(tokens: ReadTokens) -> Engine {
    let mut engine = noting_engine(tokens);
    builtins::register(&mut engine);
    rewrite::register(&mut engine);
    engine.set_fail_on_invalid_map_property(true);
    // The meter limits recursion: rhai's own error for it can be swallowed.
    engine.set_max_call_levels(usize::MAX);
    engine.set_max_array_size(MAX_ITEMS).set_max_map_size(MAX_ITEMS).set_max_string_size(MAX_STRING_BYTES);
    engine.set_max_variables(MAX_ITEMS);
    for word in LEFT_OUT {
        engine.disable_symbol(word);
    }
    engine.on_progress(|_| {
        let must_stop = meter::tick();
        // An error tells the line, but rhai may swallow it and print a huge value instead.
        if must_stop && meter::held() > HARMLESS_BYTES {
            meter::abandon();
        }
        must_stop.then_some(Dynamic::UNIT)
    });
    engine
}

/// Whether a value holds a closure's shared variable, through which calls could pass on state.
fn holds_state(value: &Dynamic) -> bool {
    value.is_shared()
        || value.read_lock::<FnPtr>().is_some_and(|function| function.iter_curry().any(holds_state))
        || value.as_array_ref().is_ok_and(|array| array.iter().any(holds_state))
        || value.as_map_ref().is_ok_and(|map| map.values().any(holds_state))
}

impl Sandbox {
    /// Compiles a script and runs its top level, once.
    pub fn new(script: &Script, role: ScriptRole, api: &dyn Fn(&mut Engine)) -> Result<Self, Problem> {
        allocator::require_counting()?;
        on_large_stack(|| {
            let tokens = ReadTokens::default();
            let mut engine = bare_engine(tokens.clone());
            api(&mut engine);
            let is_strict = script.edition.has(Fix::StrictScripts);
            if is_strict {
                comparing::register(&mut engine);
            } else {
                comparing::register_lenient(&mut engine);
            }
            if !script.edition.has(Fix::EveryMoveIsAMove) {
                engine.register_type_with_name::<PieceMoveView>("Stride");
            }
            let mut sandbox = Self {
                linked: Linked::new(script)?,
                engine,
                tokens,
                ast: AST::empty(),
                edits: Edits::default(),
                analysis: Analysis::default(),
                role,
                is_strict,
                called: FxHashSet::default(),
                direct_calls: FxHashSet::default(),
                limits: role.limits(),
                top_level: Vec::new(),
                captures: Rc::default(),
                leaked: Cell::new(0),
            };
            sandbox.ast = sandbox.compile()?;
            sandbox.run_top_level()?;
            Ok(sandbox)
        })
    }

    /// Compiles the source as it is written, and then again if it needs changes.
    fn compile(&mut self) -> Result<AST, Problem> {
        let linked = &self.linked;
        let unparsed = |error: ParseError, edits: &Edits| {
            let (source, at) = linked.origin(edits.trace_back(error.position()));
            of_parsing(&error, source, at).reworded(unnumbered)
        };
        let mut ast =
            self.engine.compile(&linked.text).map_err(|error| unparsed(error, &Edits::default()))?;
        let tokens = Tokens::new(self.tokens.take());
        let outline = Outline::new(&tokens, &ast);
        self.analysis = Analysis::new(&outline, &ast, self.role);
        let misread =
            self.analysis.silent_faults.first_key_value().map(|(&at, problem)| (problem.clone(), at));
        if let Some((problem, at)) = lost_changes::first(&outline).or(misread).filter(|_| self.is_strict) {
            return Err(self.located(problem, at));
        }
        self.called = outline.called.iter().map(|&name| name.into()).collect();
        self.direct_calls =
            outline.direct_calls().map(|(name, arguments)| (name.into(), arguments)).collect();
        if !self.is_strict && outline.expects_missing_properties() {
            self.engine.set_fail_on_invalid_map_property(false);
        }
        self.edits = rewrite::edits(&outline, self.is_strict.then_some(&self.analysis))
            .map_err(|(problem, at)| linked.located(problem, at))?;
        if !self.edits.is_empty() {
            let changed = self.engine.compile(self.edits.applied_to(&linked.text));
            ast = changed.map_err(|error| unparsed(error, &self.edits))?;
            self.tokens.take();
        }
        // Watching variables slows every look-up, and only constants and closures need it.
        let needs_watching = |index| matches!(tokens.at(index), Token::Const | Token::Pipe | Token::Or);
        if (0..tokens.len()).any(needs_watching) {
            self.captures.watch(&mut self.engine, &ast);
        }
        Ok(ast)
    }

    /// Functions cannot see the top level, so its constants are copied to where they can.
    fn run_top_level(&mut self) -> Result<(), Problem> {
        let mut scope = Scope::new();
        let mut run = || self.engine.run_ast_with_scope(&mut scope, &self.ast).map(|()| Dynamic::UNIT);
        let ran = self.guarded(None, &mut ResourceUse::default(), &mut run, &mut |_| Ok(()));
        let mut constants = Module::new();
        for (name, is_constant, value) in scope.iter() {
            self.top_level.push(TopLevelName { name: unnumbered(name), is_constant });
            if is_constant {
                constants.set_var(name, value.into_read_only());
            }
        }
        self.captures.clear();
        ran?;
        if let Some((name, _)) = constants.iter_var().find(|(_, value)| holds_state(value)) {
            let cause = message!(
                "constant-closure",
                "the constant {name} holds a closure that uses outer variables",
                name = quoted(&unnumbered(name))
            );
            return Err(self.blame(
                name,
                Problem::from(cause).help(message!("write-as-function", "write it as a function with `fn`")),
            ));
        }
        constants.build_index();
        let constants = Rc::new(constants);
        self.engine
            .register_global_module(constants.clone())
            .register_static_module("global", constants.clone());
        self.captures.constants.replace(Some(constants));
        Ok(())
    }

    /// Holds its calls to a share of the usual budget.
    pub fn with_budget(self, share: BudgetShare) -> Self {
        Self { limits: self.role.limits().with_budget(share), ..self }
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The functions that the script defines and never calls or names. In an edition that lets those pass, none.
    pub fn uncalled_functions(&self) -> impl Iterator<Item = &str> {
        let idle = self.analysis.idle_functions.iter().map(String::as_str);
        idle.filter(|name| self.is_strict && !self.calls(name))
    }

    /// Locates a problem at a position of the joined text, as it was written.
    pub fn located(&self, problem: Problem, at: Position) -> Problem {
        self.linked.located(problem.reworded(unnumbered), at)
    }

    pub fn text(&self) -> &str {
        &self.linked.script().text
    }

    pub fn constant(&self, name: &str) -> Option<Dynamic> {
        self.captures.constants.borrow().as_ref()?.get_var(name)
    }

    /// The script's own functions, with how many parameters each takes.
    pub fn functions(&self) -> impl Iterator<Item = (&str, usize)> {
        let own = self.ast.iter_functions().filter(|function| !is_of_a_module(function.name));
        own.map(|function| (function.name, function.params.len()))
    }

    /// Whether the script calls or points to a function of this name.
    pub fn calls(&self, name: &str) -> bool {
        self.called.contains(name)
    }

    /// Whether it calls this function of the engine's, which takes so many `parameters`, and not one of its own.
    pub fn calls_ours(&self, name: &str, parameters: usize) -> bool {
        let own: Vec<usize> = self.functions().filter(|own| own.0 == name).map(|own| own.1).collect();
        if own.is_empty() {
            return self.calls(name);
        }
        !own.contains(&parameters) && self.direct_calls.contains(&(name.into(), parameters))
    }

    /// Locates a problem at the definition of a function or constant.
    pub fn blame(&self, name: &str, problem: Problem) -> Problem {
        let text = self.text();
        let defines = |&(at, _): &(usize, &str)| {
            let line = text[..at].rsplit('\n').next().unwrap_or_default();
            let is_whole = !text[at + name.len()..].starts_with(|c: char| c.is_alphanumeric() || c == '_');
            is_whole
                && !line.contains("//")
                && ["fn", "const"].iter().any(|word| line.trim_end().ends_with(word))
        };
        let at =
            text.match_indices(name).take(1000).find(defines).map_or(0..0, |(at, _)| at..at + name.len());
        problem.at(self.linked.script().locate(at))
    }

    /// Calls one of the script's functions. `read` takes its answer apart.
    pub fn call<T>(
        &self,
        function: &str,
        spent: &mut ResourceUse,
        arguments: &dyn Fn() -> Vec<Dynamic>,
        read: impl Fn(&Dynamic) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.call_gathering(function, spent, arguments, &|answer| answer, read)
    }

    /// The same, where `gather` first adds to the answer what the call has put aside. That is the script's own
    /// memory, so it must be freed on the script's account, or it would count as leaked.
    pub fn call_gathering<T>(
        &self,
        function: &str,
        spent: &mut ResourceUse,
        arguments: &dyn Fn() -> Vec<Dynamic>,
        gather: Gather<'_>,
        read: impl Fn(&Dynamic) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let mut answer = None;
        let mut keep = |value: &Dynamic| read(value).map(|read| answer = Some(read));
        self.call_with(function, spent, arguments, gather, &mut keep)?;
        answer.ok_or_else(|| problem!("no-answer", "`{function}` gave no answer", function))
    }

    /// The part of a call that is the same for every kind of answer, so that it is compiled once.
    fn call_with(
        &self,
        function: &str,
        spent: &mut ResourceUse,
        arguments: &dyn Fn() -> Vec<Dynamic>,
        gather: Gather<'_>,
        read: Read<'_>,
    ) -> Result<(), Problem> {
        let mut run = || {
            let options = CallFnOptions::new().eval_ast(false);
            let arguments = meter::in_our_code(arguments);
            let answer =
                self.engine.call_fn_with_options(options, &mut Scope::new(), &self.ast, function, arguments);
            meter::in_our_code(|| gather(answer))
        };
        on_large_stack(|| self.guarded(Some(function), spent, &mut run, read))
    }

    /// Runs an expression that may use this script's functions and constants, and shows its value.
    pub fn evaluate(mut self, expression: Source, variables: &[(&str, Dynamic)]) -> Result<String, Problem> {
        on_large_stack(|| {
            self.linked = Linked::alone(expression);
            let ast = self.compile()?;
            let ast = self.ast.clone_functions_only().merge(&ast);
            self.captures.watch(&mut self.engine, &ast);
            let mut run = || {
                let mut scope: Scope<'_> = variables.iter().cloned().collect();
                self.engine.eval_ast_with_scope(&mut scope, &ast).map_err(at_its_call)
            };
            let mut text = String::new();
            let ran = self.guarded(None, &mut ResourceUse::default(), &mut run, &mut |value| {
                text = shown(value);
                Ok(())
            });
            self.captures.clear();
            ran.map(|()| text)
        })
    }

    /// Runs rhai under the meter, and gives any failure its location.
    fn guarded(
        &self,
        function: Option<&str>,
        spent: &mut ResourceUse,
        run: &mut dyn FnMut() -> ScriptResult<Dynamic>,
        read: Read<'_>,
    ) -> Result<(), Problem> {
        let mut at = Position::NONE;
        let mut result = Ok(());
        let measurement = meter::metered(self.limits, spent, &mut || {
            let answer = meter::in_rhai(&mut *run);
            result = meter::without_counting_memory(|| match &answer {
                Ok(value) => read(value),
                Err(error) => {
                    at = self.edits.trace_back(error.unwrap_inner().position());
                    Err(self.explain(error.unwrap_inner(), at))
                }
            });
        });
        // The top level keeps what it makes.
        let has_leaked =
            function.is_some() && self.captures.has_closures() && self.free_cycles(measurement.leaked);
        let problem = match (measurement.excess.or(has_leaked.then_some(ExceededLimit::Leak)), result) {
            (Some(excess), _) => excess.problem(&self.limits),
            _ if measurement.was_unwound => {
                problem!("rhai-failed", "one of rhai's own functions failed on a value beyond its limits")
                    .help(message!("find-huge-value", "look for a huge or NaN value"))
            }
            (None, Ok(())) => return Ok(()),
            (None, Err(problem)) => problem,
        };
        Err(match at.is_none() {
            _ if problem.is_located() || problem.blame() == Blame::Interrupt => problem,
            true => self.blame(function.unwrap_or("?"), problem),
            false => self.linked.located(problem, at),
        })
    }

    /// Frees the closures that a call left holding each other, and says whether they were too many.
    fn free_cycles(&self, leaked: i64) -> bool {
        let before = allocator::held();
        self.captures.clear();
        let freed = before - allocator::held();
        self.leaked.set((self.leaked.get() + leaked - freed).max(0));
        leaked > MAX_LEAKED_BYTES || self.leaked.get() > MAX_LEAKED_IN_ALL
    }

    fn explain(&self, error: &EvalAltResult, at: Position) -> Problem {
        self.with_error_context(at, |context| context.explain(error)).reworded(unnumbered)
    }

    /// Runs a job with what is known about a fault at this position.
    pub fn with_error_context<T>(&self, at: Position, job: impl FnOnce(&ErrorContext<'_>) -> T) -> T {
        let (source, at) = self.linked.origin(at);
        let functions: Vec<&str> = self.ast.iter_functions().map(|function| function.name).collect();
        job(&ErrorContext {
            engine: &self.engine,
            limits: &self.limits,
            top_level: &self.top_level,
            functions: &functions,
            rest_of_line: &rest_at(source, at),
        })
    }
}

type Gather<'a> = &'a dyn Fn(ScriptResult<Dynamic>) -> ScriptResult<Dynamic>;
/// Takes a script's answer apart.
type Read<'a> = &'a mut dyn FnMut(&Dynamic) -> Result<(), Problem>;

/// A fault inside one of the script's functions, moved to where an expression calls it.
fn at_its_call(mut error: Box<EvalAltResult>) -> Box<EvalAltResult> {
    let at = error.position();
    while let EvalAltResult::ErrorInFunctionCall(.., inner, _) = *error {
        error = inner;
    }
    error.set_position(at);
    error
}
