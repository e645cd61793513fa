//! Small changes to a script's text, so that everyday rhai works inside the sandbox.
//!
//! | Written | Compiled | Why |
//! |---|---|---|
//! | `m.key ?? 0` | `m.look_up__("key") ?? 0` | A missing property is an error, except where the script asks whether it is there |
//! | `t.moves.map(\|m\| f(t))` | `t.moves.map({ const t = t; \|m\| f(t) })` | rhai locks `t` while the method runs, so the closure needs a copy |
//! | `t.moves.map(f)` | `copy_of__(t).moves.map(f)` | The same, for a closure that is kept in a variable |
//! | `switch x` | `switch 0 switch_on__ x` | Hashing closures that hold each other can take minutes |
//!
//! No change adds a line, and errors are traced back to the text as it was written.

use std::ops::Range;

use rhai::{AST, Dynamic, Engine, NativeCallContext, Position, Token};
use rustc_hash::FxHashSet;

use super::captures::is_closure;
use super::tokens::{Chain, Link, LinkKind, Tokens};
use super::values::Answer;
use crate::problem::Problem;

/// Methods that call a closure, and leave the array as it is.
const READERS: [&str; 12] = [
    "map",
    "filter",
    "find",
    "find_map",
    "index_of",
    "some",
    "all",
    "reduce",
    "reduce_rev",
    "zip",
    "order",
    "order_by",
];
/// Methods that change their value and give nothing back.
const CHANGERS: [&str; 24] = [
    "sort",
    "sort_by",
    "sort_desc",
    "reverse",
    "push",
    "append",
    "insert",
    "clear",
    "truncate",
    "chop",
    "pad",
    "dedup",
    "set",
    "splice",
    "for_each",
    "mixin",
    "fill_with",
    "replace",
    "trim",
    "crop",
    "make_upper",
    "make_lower",
    "set_bit",
    "set_bits",
];
/// Methods that change their value and give a part of it back.
const TAKERS: [&str; 8] = ["pop", "shift", "remove", "retain", "drain", "split", "take", "call"];
/// What the game hands out as a fresh array each time.
const FRESH_ARRAYS: [&str; 14] = [
    "moves",
    "ends",
    "hand",
    "mine",
    "theirs",
    "pieces",
    "steps",
    "at",
    "kept",
    "throws",
    "repeats",
    "enter_with",
    "finish_with",
    "safe_squares",
];
/// The functions that the engine calls, whose parameters are the game's own values.
const ENTRIES: [&str; 8] = ["choose", "score", "safe", "on_throw", "hand", "allow", "after", "winner"];

/// Registers the functions that rewritten scripts call.
pub fn register(engine: &mut Engine) {
    engine.register_fn("look_up__", look_up).register_fn("copy_of__", |value: Dynamic| value);
    engine.register_fn("switch_on__", |_: Dynamic, value: Dynamic| {
        // No case can equal a closure, and rhai hashes no value of a type that it does not know.
        if holds_a_function(&value) { Dynamic::from(Unhashed) } else { value }
    });
    // It binds least of all (rhai passes over a precedence of 1), so it takes the whole of what follows. This fails only for a name that is in use.
    _ = engine.register_custom_operator("switch_on__", 2);
}

#[derive(Clone)]
struct Unhashed;

fn holds_a_function(value: &Dynamic) -> bool {
    value.is_fnptr()
        || value.as_array_ref().is_ok_and(|array| array.iter().any(holds_a_function))
        || value.as_map_ref().is_ok_and(|map| map.values().any(holds_a_function))
}

/// A property or an item, or `()` where a map or an array has none.
fn look_up(context: NativeCallContext<'_>, holder: &mut Dynamic, mut key: Dynamic) -> Answer<Dynamic> {
    let property =
        key.as_immutable_string_ref().ok().filter(|_| !holder.is_map()).map(|name| format!("get${}", *name));
    match property {
        Some(getter) => context.call_native_fn_raw(getter, true, &mut [holder]),
        None if holder.is_int() => context.call_native_fn_raw("get_bit", true, &mut [holder, &mut key]),
        None => context.call_native_fn_raw("get", true, &mut [holder, &mut key]),
    }
}

/// Replaces so many characters at a token's position.
struct Edit {
    at: Position,
    removed: usize,
    added: String,
}

/// The changes to one script, in the order of its text.
#[derive(Default)]
pub struct Edits(Vec<Edit>);

fn line_and_column(at: Position) -> (usize, usize) {
    (at.line().unwrap_or(0), at.position().unwrap_or(0))
}

impl Edits {
    /// The changes that a script needs. An error is a change to a fresh array, which would be lost, and its position.
    pub fn of(tokens: &Tokens, ast: &AST) -> Result<Self, (Problem, Position)> {
        let mut rewriter = Rewriter::new(tokens, ast);
        for chain in tokens.chains() {
            rewriter.refuse_lost_change(&chain)?;
            rewriter.refuse_change_to_constant(&chain)?;
            rewriter.soften_look_ups(&chain);
            rewriter.unlock_root(&chain);
        }
        rewriter.guard_switches();
        let mut edits = rewriter.edits;
        // What is only added at a token goes before what replaces it.
        edits.sort_by_key(|edit| (line_and_column(edit.at), edit.removed));
        // rhai counts lines and columns in 16 bits, so positions at that limit are not to be trusted.
        let is_too_far = |edit: &Edit| matches!(line_and_column(edit.at), (65_000.., _) | (_, 65_000..));
        match edits.iter().find(|edit| is_too_far(edit)) {
            Some(edit) => Err((
                Problem::new("the script passes the limit of 65,000 lines, or characters in a line")
                    .help("break up its lines"),
                edit.at,
            )),
            None => Ok(Self(edits)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn applied_to(&self, text: &str) -> String {
        let (mut result, mut edits) = (String::new(), self.0.iter().peekable());
        for (line, number) in text.split_inclusive('\n').zip(1..) {
            let mut skipped = 0;
            for (character, column) in line.chars().zip(1..) {
                while let Some(edit) = edits.next_if(|edit| line_and_column(edit.at) <= (number, column)) {
                    result.push_str(&edit.added);
                    skipped += edit.removed;
                }
                if skipped == 0 { result.push(character) } else { skipped -= 1 }
            }
        }
        result
    }

    /// Where a position in the changed text was in the text as written.
    pub fn trace_back(&self, at: Position) -> Position {
        let (line, mut column) = line_and_column(at);
        let mut passed = 0;
        for edit in self.0.iter().filter(|edit| edit.at.line() == Some(line)) {
            let (start, added) = (line_and_column(edit.at).1, edit.added.chars().count());
            if column < start.max(passed) {
                break;
            }
            // `column` is now counted in the written text up to here. Inside what was added, it goes to its start.
            column = if column < start + added { start } else { column - added + edit.removed };
            passed = start + edit.removed;
        }
        if at.is_none() { at } else { Position::new(line as u16, column as u16) }
    }
}

struct Rewriter<'a> {
    tokens: &'a Tokens,
    has_closures: bool,
    functions: FxHashSet<&'a str>,
    /// The parameters of the functions that the engine calls.
    handed: FxHashSet<&'a str>,
    /// Names that the script may use as keys of its own maps.
    keys: FxHashSet<&'a str>,
    /// Names that are declared as constants, and as nothing else.
    constants: FxHashSet<&'a str>,
    edits: Vec<Edit>,
}

impl<'a> Rewriter<'a> {
    fn new(tokens: &'a Tokens, ast: &'a AST) -> Self {
        let key = |index: usize| match (tokens.before(index), tokens.at(index), tokens.at(index + 1)) {
            (_, Token::StringConstant(text), _) => Some(text.as_str()),
            (_, _, Token::Colon) | (Token::Period, _, Token::Equals) => tokens.word(index),
            _ => None,
        };
        let entries = ast.iter_functions().filter(|function| ENTRIES.contains(&function.name));
        let declared = |is_declaring: fn(&Token) -> bool| {
            (0..tokens.len())
                .filter(move |&index| is_declaring(tokens.before(index)))
                .filter_map(|index| tokens.word(index))
        };
        let mut variables: FxHashSet<&str> =
            declared(|token| matches!(token, Token::Let | Token::For)).collect();
        variables.extend(
            ast.iter_functions()
                .filter(|function| !is_closure(function.name))
                .flat_map(|function| function.params),
        );
        Self {
            tokens,
            constants: declared(|token| *token == Token::Const)
                .filter(|name| !variables.contains(name))
                .collect(),
            has_closures: ast.iter_functions().any(|function| is_closure(function.name)),
            functions: ast.iter_functions().map(|function| function.name).collect(),
            handed: entries.flat_map(|function| function.params).collect(),
            keys: (0..tokens.len()).filter_map(key).collect(),
            edits: Vec::new(),
        }
    }

    fn edit(&mut self, token: usize, removed: usize, added: impl Into<String>) {
        self.edits.push(Edit { at: self.tokens.position(token), removed, added: added.into() });
    }

    /// `turn.moves.sort(…)` would sort a copy, and drop it.
    fn refuse_lost_change(&self, chain: &Chain<'_>) -> Result<(), (Problem, Position)> {
        let tokens = self.tokens;
        let [.., array, Link { kind: LinkKind::Method(method), span }] = &chain.links[..] else {
            return Ok(());
        };
        let Some(name) = array.name().filter(|name| FRESH_ARRAYS.contains(name)) else { return Ok(()) };
        let is_handed = tokens.variable(chain.root).is_some_and(|root| self.handed.contains(root));
        let is_the_games = !self.functions.contains(method) && (is_handed || !self.keys.contains(name));
        let is_a_statement =
            matches!(tokens.before(chain.root), Token::SemiColon | Token::LeftBrace | Token::RightBrace)
                && *tokens.at(chain.end()) == Token::SemiColon;
        let is_lost = (CHANGERS.contains(method) && *method != "for_each")
            || (TAKERS.contains(method) && is_a_statement);
        if !(is_the_games && is_lost) {
            return Ok(());
        }
        let root = tokens.variable(chain.root).filter(|_| chain.links.len() == 2).unwrap_or("…");
        let cause =
            format!("`.{name}` gives a fresh array each time, so what `{method}` does to it would be lost");
        let remedy = format!("keep it in a variable: let {name} = {root}.{name}; {name}.{method}(…);");
        Err((Problem::new(cause).help(remedy), tokens.position(span.start + 1)))
    }

    /// A function gets a copy of a constant, so rhai itself would not object.
    fn refuse_change_to_constant(&self, chain: &Chain<'_>) -> Result<(), (Problem, Position)> {
        let Some(root) = self.tokens.variable(chain.root).filter(|root| self.constants.contains(root)) else {
            return Ok(());
        };
        let first_method = chain.links.iter().find_map(|link| match link.kind {
            LinkKind::Method(method) => Some((method, link.span.start + 1)),
            LinkKind::Property(_) | LinkKind::Index => None,
        });
        match first_method {
            Some((method, at))
                if CHANGERS.contains(&method) && method != "for_each" && !self.functions.contains(method) =>
            {
                let problem = Problem::new(format!("`{method}` cannot change the constant `{root}`"))
                    .help(format!("change a copy: let copy = {root}; copy.{method}(…);"));
                Err((problem, self.tokens.position(at)))
            }
            _ => Ok(()),
        }
    }

    /// Lets a property or an item be missing where `??`, `?.`, `?[`, `== ()` or `!= ()` follows it.
    fn soften_look_ups(&mut self, chain: &Chain<'_>) {
        let tokens = self.tokens;
        // A look-up gives a copy, so one that leads to a change must stay as it is.
        let is_assigned =
            *tokens.at(chain.end()) == Token::Equals || tokens.at(chain.end()).is_op_assignment();
        let last_change = chain.links.iter().rposition(|link| self.may_change(link));
        for link in chain.links.iter().skip(last_change.unwrap_or(0)).filter(|_| !is_assigned) {
            let Range { start, end } = link.span;
            let is_asked_about = matches!(
                (tokens.at(end), tokens.at(end + 1)),
                (Token::DoubleQuestion | Token::Elvis | Token::QuestionBracket, _)
                    | (Token::EqualsTo | Token::NotEqualsTo, Token::Unit)
            );
            match link.kind {
                LinkKind::Property(name) if is_asked_about => {
                    self.edit(start + 1, name.chars().count(), format!("look_up__(\"{name}\")"));
                }
                LinkKind::Index if is_asked_about && !self.is_a_slice(link) => {
                    let (removed, dot) =
                        if *tokens.at(start) == Token::QuestionBracket { (2, "?.") } else { (1, ".") };
                    self.edit(start, removed, format!("{dot}look_up__("));
                    self.edit(end - 1, 1, ")");
                }
                _ => {}
            }
        }
    }

    fn is_a_slice(&self, index: &Link<'_>) -> bool {
        index
            .span
            .clone()
            .any(|token| matches!(self.tokens.at(token), Token::ExclusiveRange | Token::InclusiveRange))
    }

    fn may_change(&self, link: &Link<'_>) -> bool {
        let LinkKind::Method(name) = link.kind else { return false };
        CHANGERS.contains(&name) || TAKERS.contains(&name) || self.functions.contains(name)
    }

    /// Lets a closure use the variable whose chain it runs in.
    fn unlock_root(&mut self, chain: &Chain<'_>) {
        let tokens = self.tokens;
        let Some(root) = tokens.variable(chain.root).filter(|_| self.has_closures) else { return };
        let mentions = |mut span: Range<usize>| span.any(|index| tokens.variable(index) == Some(root));
        let (mut has_kept_closure, mut follows_fresh_array) = (false, false);
        for link in &chain.links {
            if let LinkKind::Method(method) = link.kind {
                // Any other method may keep the closure for later, and it must then see later changes.
                let runs_it_now = follows_fresh_array
                    || READERS.contains(&method)
                    || ["sort", "sort_by", "dedup", "for_each", "retain", "drain"].contains(&method);
                for argument in tokens.arguments(link).into_iter().filter(|_| runs_it_now) {
                    match tokens.closure_body(argument.start) {
                        Some(body) if !mentions(argument.start..body) && mentions(body..argument.end) => {
                            self.edit(argument.start, 0, format!("{{ const {root} = {root}; "));
                            self.edit(argument.end, 0, " }");
                        }
                        Some(_) => {}
                        None => {
                            has_kept_closure |= follows_fresh_array
                                && argument.len() == 1
                                && tokens.variable(argument.start).is_some()
                        }
                    }
                }
            }
            follows_fresh_array |=
                link.name().is_some_and(|name| FRESH_ARRAYS.contains(&name) && !self.keys.contains(name));
        }
        if has_kept_closure {
            self.edit(chain.root, 0, "copy_of__(");
            self.edit(chain.root + 1, 0, ")");
        }
    }

    fn guard_switches(&mut self) {
        for index in (0..self.tokens.len())
            .filter(|&index| self.has_closures && *self.tokens.at(index) == Token::Switch)
            .collect::<Vec<_>>()
        {
            self.edit(index, "switch".len(), "switch 0 switch_on__ ");
        }
    }
}
