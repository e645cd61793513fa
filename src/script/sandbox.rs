//! One compiled script, on one thread, behind every limit.

use std::cell::Cell;
use std::rc::Rc;

use rhai::{
    AST, ASTNode, CallFnOptions, Dynamic, Engine, EvalAltResult, FnPtr, FuncArgs, Module, Scope, Stmt,
};

use super::builtins::{self, Answer};
use super::errors::{self, LEFT_OUT};
use super::meter::{self, Excess, Limits, MAX_ITEMS, MAX_LEAKED_BYTES, MAX_STRING_BYTES, Spent};
use crate::problem::Problem;
use crate::source::Source;
use crate::text::quoted;
use crate::workers::STACK_BYTES;

const MAX_NESTING: usize = 256;
/// Small leaks are let go until they come to this much.
const MAX_LEAKED_IN_ALL: i64 = 16 << 20;
/// With no more than this held, even rhai's unlimited printer cannot write much.
const HARMLESS_BYTES: i64 = 32 * 1024;

pub struct Sandbox {
    pub source: Source,
    engine: Engine,
    ast: AST,
    limits: &'static Limits,
    constants: Rc<Module>,
    /// The names at the top level, and whether each is a constant.
    top_level: Vec<(String, bool)>,
    /// Only closures that capture variables can form cycles, and only cycles leak.
    captures: bool,
    leaked: Cell<i64>,
}

/// Dropping or walking deep data recurses, so it needs room on any thread.
fn on_large_stack<T>(job: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(STACK_BYTES / 2, STACK_BYTES, job)
}

fn bare_engine() -> Engine {
    // A closure's name is a hash, which would otherwise differ from run to run.
    _ = rhai::config::hashing::set_hashing_seed(Some([1, 4, 8, 2]));
    let mut engine = Engine::new_raw();
    builtins::register(&mut engine);
    engine.set_fail_on_invalid_map_property(true).set_max_expr_depths(MAX_NESTING, MAX_NESTING);
    // The meter limits recursion: rhai's own error for it can be swallowed.
    engine.set_max_call_levels(usize::MAX);
    engine.set_max_array_size(MAX_ITEMS).set_max_map_size(MAX_ITEMS).set_max_string_size(MAX_STRING_BYTES);
    engine.set_max_variables(MAX_ITEMS);
    LEFT_OUT.into_iter().for_each(|word| _ = engine.disable_symbol(word));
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

fn parse(engine: &Engine, source: &Source) -> Result<AST, Problem> {
    engine.compile(&source.text).map_err(|error| errors::of_parsing(&error, source))
}

/// Whether the script has a closure that captures a variable.
fn survey(ast: &AST, source: &Source) -> Result<bool, Problem> {
    let (mut captures, mut switch) = (false, None);
    ast.walk(&mut |path| {
        match path.last() {
            Some(ASTNode::Stmt(Stmt::Share(_))) => captures = true,
            Some(ASTNode::Stmt(Stmt::Switch(_, at))) => switch = Some(*at),
            _ => {}
        }
        true
    });
    // `switch` hashes its subject, and a closure that holds itself would overflow the stack.
    if let Some(at) = switch.filter(|_| captures) {
        let problem = Problem::new(
            "the sandbox's limits do not allow `switch` in a script whose closures use outer variables",
        );
        return Err(errors::placed(problem.help("use if and else here"), source, at));
    }
    Ok(captures)
}

/// Whether a value holds a closure with variables, through which calls could share state.
fn holds_state(value: &Dynamic) -> bool {
    value.is_shared()
        || value.read_lock::<FnPtr>().is_some_and(|function| function.is_curried())
        || value.as_array_ref().is_ok_and(|array| array.iter().any(holds_state))
        || value.as_map_ref().is_ok_and(|map| map.values().any(holds_state))
}

impl Sandbox {
    /// Compiles a script and runs its top level, once.
    pub fn new(
        source: Source,
        limits: &'static Limits,
        api: impl FnOnce(&mut Engine),
    ) -> Result<Self, Problem> {
        super::allocator::require_counting()?;
        on_large_stack(|| {
            let mut engine = bare_engine();
            api(&mut engine);
            let ast = parse(&engine, &source)?;
            let captures = survey(&ast, &source)?;
            let mut sandbox = Self {
                source,
                engine,
                ast,
                limits,
                constants: Rc::default(),
                top_level: Vec::new(),
                captures,
                leaked: Cell::new(0),
            };
            sandbox.run_top_level()?;
            Ok(sandbox)
        })
    }

    /// Functions cannot see the top level, so its constants are copied to where they can.
    fn run_top_level(&mut self) -> Result<(), Problem> {
        let mut scope = Scope::new();
        let run = || self.engine.run_ast_with_scope(&mut scope, &self.ast).map(|()| Dynamic::UNIT);
        self.guarded(None, &mut Spent::default(), run, |_| Ok(()))?;
        let mut constants = Module::new();
        for (name, is_constant, value) in scope.iter() {
            self.top_level.push((name.into(), is_constant));
            if is_constant && holds_state(&value) {
                let problem = Problem::new(format!(
                    "the constant {} holds a closure that uses outer variables",
                    quoted(name)
                ));
                return Err(self.blame(name, problem.help("write it as a function with `fn`")));
            }
            if is_constant {
                constants.set_var(name, value.into_read_only());
            }
        }
        constants.build_index();
        self.constants = constants.into();
        self.engine
            .register_global_module(self.constants.clone())
            .register_static_module("global", self.constants.clone());
        Ok(())
    }

    pub fn constant(&self, name: &str) -> Option<Dynamic> {
        self.constants.get_var(name)
    }

    /// The script's own functions, with how many parameters each takes.
    pub fn functions(&self) -> impl Iterator<Item = (&str, usize)> {
        self.ast.iter_functions().map(|function| (function.name, function.params.len()))
    }

    /// Places a problem at the definition of a function or constant.
    pub fn blame(&self, name: &str, problem: Problem) -> Problem {
        let text = &self.source.text;
        let defines = |&(at, _): &(usize, &str)| {
            let line = text[..at].rsplit('\n').next().unwrap_or_default();
            let is_whole = !text[at + name.len()..].starts_with(|c: char| c.is_alphanumeric() || c == '_');
            is_whole
                && !line.contains("//")
                && ["fn", "const"].iter().any(|word| line.trim_end().ends_with(word))
        };
        let at =
            text.match_indices(name).take(1000).find(defines).map_or(0..0, |(at, _)| at..at + name.len());
        problem.at(self.source.locate(at))
    }

    /// Calls one of the script's functions. `read` takes its answer apart.
    pub fn call<A: FuncArgs, T>(
        &self,
        function: &str,
        spent: &mut Spent,
        arguments: impl FnOnce() -> A,
        read: impl FnOnce(&Dynamic) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let options = CallFnOptions::new().eval_ast(false);
        let run =
            || self.engine.call_fn_with_options(options, &mut Scope::new(), &self.ast, function, arguments());
        on_large_stack(|| self.guarded(Some(function), spent, run, read))
    }

    /// Runs an expression that may use this script's functions and constants, and shows its value.
    pub fn evaluate(
        mut self,
        expression: Source,
        variables: impl FnOnce(&mut Scope<'_>),
    ) -> Result<String, Problem> {
        on_large_stack(|| {
            let ast = self.ast.clone_functions_only().merge(&parse(&self.engine, &expression)?);
            self.source = expression;
            survey(&ast, &self.source)?;
            let run = || {
                let mut scope = Scope::new();
                variables(&mut scope);
                let answer = self.engine.eval_ast_with_scope(&mut scope, &ast);
                // A fault inside one of the script's functions is shown where the expression calls it.
                answer.map_err(|mut error| {
                    let at = error.position();
                    while let EvalAltResult::ErrorInFunctionCall(.., inner, _) = *error {
                        error = inner;
                    }
                    error.set_position(at);
                    error
                })
            };
            self.guarded(None, &mut Spent::default(), run, |value| Ok(builtins::shown(value)))
        })
    }

    fn guarded<T>(
        &self,
        function: Option<&str>,
        spent: &mut Spent,
        run: impl FnOnce() -> Answer<Dynamic>,
        read: impl FnOnce(&Dynamic) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let (mut at, mut excess) = (rhai::Position::NONE, Some(Excess::Leak));
        let mut result = None;
        if self.leaked.get() <= MAX_LEAKED_IN_ALL {
            let reading = meter::metered(self.limits, spent, || {
                let answer = run();
                meter::off_the_books(|| match &answer {
                    Ok(value) => read(value),
                    Err(error) => {
                        at = error.unwrap_inner().position();
                        Err(errors::of_running(
                            error.unwrap_inner(),
                            &self.engine,
                            self.limits,
                            &self.top_level,
                        ))
                    }
                })
            });
            let leaked = if self.captures && function.is_some() { reading.leaked.max(0) } else { 0 };
            self.leaked.set(self.leaked.get() + leaked);
            (result, excess) =
                (reading.result, reading.excess.or((leaked > MAX_LEAKED_BYTES).then_some(Excess::Leak)));
        }
        let problem = match (excess, result) {
            (None, Some(Ok(value))) => return Ok(value),
            (None, Some(Err(problem))) if problem.is_located() => return Err(problem),
            (None, Some(Err(problem))) => problem,
            (Some(excess), _) => errors::of_excess(excess, self.limits),
            (None, None) => Problem::new("one of rhai's own functions failed on a value beyond its limits")
                .help("look for a huge or NaN value"),
        };
        Err(if at.is_none() {
            self.blame(function.unwrap_or("?"), problem)
        } else {
            errors::placed(problem, &self.source, at)
        })
    }
}
