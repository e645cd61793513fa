//! What can be told about a script from its tokens, before it runs.

use std::ops::Range;

use rhai::{AST, Token};
use rustc_hash::FxHashSet;

use super::captures::is_closure;
use super::optional::optional_chains;
use super::tokens::{Chain, ChainLink, Tokens};
use crate::edition::HOOKS_THAT_MAY_BE_HELPERS;
use crate::engine::Hook;

/// Methods that change their value and give nothing back.
pub const CHANGERS: [&str; 24] = [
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
pub const TAKERS: [&str; 8] = ["pop", "shift", "remove", "retain", "drain", "split", "take", "call"];
/// What the game hands out as a fresh array each time.
const FRESH_ARRAYS: [&str; 18] = [
    "thrown",
    "moved",
    "victims",
    "faces",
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
/// The functions of an opponent that the engine calls.
pub const OPPONENT_ENTRIES: [&str; 2] = ["choose", "score"];

/// Whether the engine calls a function of this name, whose parameters are then the game's own values.
fn is_entry(name: &str) -> bool {
    OPPONENT_ENTRIES.contains(&name) || Hook::ALL.iter().any(|hook| hook.name() == name)
}

pub struct Outline<'a> {
    pub tokens: &'a Tokens,
    pub has_closures: bool,
    /// Whether it calls a function as `f!()`, which then sees its caller's variables.
    pub lends_scopes: bool,
    /// The chains that allow for a missing key.
    pub optional: Vec<(Chain<'a>, Range<usize>)>,
    functions: FxHashSet<&'a str>,
    /// Names that the script may use as keys of its own maps.
    keys: FxHashSet<&'a str>,
    /// The keys of the maps that it spells out, and the other properties and texts that it names.
    map_keys: FxHashSet<&'a str>,
    read_names: FxHashSet<&'a str>,
    /// Names that are only ever constants, and names that are only ever handed in by the engine.
    constants: FxHashSet<&'a str>,
    handed: FxHashSet<&'a str>,
    /// The functions that the script calls or points to.
    pub called: FxHashSet<&'a str>,
}

impl<'a> Outline<'a> {
    pub fn new(tokens: &'a Tokens, ast: &'a AST) -> Self {
        let key = |index: usize| match (tokens.before(index), tokens.at(index), tokens.at(index + 1)) {
            (_, Token::StringConstant(text), _) => Some(text.as_str()),
            (_, _, Token::Colon) | (Token::Period, _, Token::Equals) => tokens.word(index),
            _ => None,
        };
        let mut map_keys = FxHashSet::default();
        let mut read_names = FxHashSet::default();
        for index in 0..tokens.len() {
            if *tokens.at(index + 1) == Token::Colon {
                map_keys.extend(key(index));
            } else if matches!(tokens.before(index), Token::Period | Token::Elvis) {
                read_names.extend(tokens.word(index));
            } else {
                read_names.extend(key(index));
            }
        }
        let named = || ast.iter_functions().filter(|function| !is_closure(function.name));
        let parameters: FxHashSet<&str> = named().flat_map(|function| function.params).collect();
        let variables = variables(tokens);
        let constants = (0..tokens.len())
            .filter(|&index| *tokens.before(index) == Token::Const)
            .filter_map(|index| tokens.word(index));
        let called = called_names(tokens, &variables, &parameters);
        let is_helper = |name: &str| called.contains(name) && HOOKS_THAT_MAY_BE_HELPERS.contains(&name);
        let entries = named().filter(|function| is_entry(function.name) && !is_helper(function.name));
        let handed: Vec<&str> = entries.flat_map(|function| function.params).collect();
        Self {
            tokens,
            has_closures: ast.iter_functions().any(|function| is_closure(function.name)),
            lends_scopes: (0..tokens.len())
                .any(|index| tokens.word(index).is_some() && *tokens.at(index + 1) == Token::Bang),
            optional: optional_chains(tokens),
            functions: named().map(|function| function.name).collect(),
            keys: (0..tokens.len()).filter_map(key).collect(),
            map_keys,
            read_names,
            constants: constants
                .filter(|name| !variables.contains(name) && !parameters.contains(name))
                .collect(),
            handed: handed.into_iter().filter(|name| !variables.contains(name)).collect(),
            called,
        }
    }

    /// Each call that is written out, with how many arguments it has. A method's object is one of them.
    pub fn direct_calls(&self) -> impl Iterator<Item = (&'a str, usize)> {
        let tokens = self.tokens;
        (0..tokens.len()).filter(|&index| *tokens.before(index) != Token::Fn).filter_map(|index| {
            let is_a_method = matches!(tokens.before(index), Token::Period | Token::Elvis);
            Some((tokens.word(index)?, tokens.arity(index)? + usize::from(is_a_method)))
        })
    }

    pub fn defines(&self, function: &str) -> bool {
        self.functions.contains(function)
    }

    /// Whether a method of this name could be the script's own, and not rhai's.
    pub fn may_be_own(&self, method: &str) -> bool {
        self.defines(method) || self.keys.contains(method)
    }

    pub fn may_be_key(&self, name: &str) -> bool {
        self.keys.contains(name)
    }

    pub fn has_map_key(&self, key: &str) -> bool {
        self.map_keys.contains(key)
    }

    pub fn reads_by_name(&self, key: &str) -> bool {
        self.read_names.contains(key)
    }

    pub fn is_constant(&self, name: &str) -> bool {
        self.constants.contains(name)
    }

    /// Whether this link of a chain is one of the game's arrays, such as `.moves`.
    pub fn is_fresh_array(&self, chain: &Chain<'_>, link: &ChainLink<'_>) -> bool {
        let is_handed = self.tokens.variable(chain.root).is_some_and(|root| self.handed.contains(root));
        link.name()
            .is_some_and(|name| FRESH_ARRAYS.contains(&name) && (is_handed || !self.keys.contains(name)))
    }

    /// Whether it ever reads a property or an item and allows for there being none, as in `m.key ?? 0`.
    /// In the first edition, that excuses every missing key in the script.
    pub fn expects_missing_properties(&self) -> bool {
        let tokens = self.tokens;
        (0..tokens.len()).any(|index| {
            let is_a_look_up = *tokens.at(index) == Token::RightBracket
                || (matches!(tokens.before(index), Token::Period | Token::Elvis)
                    && tokens.word(index).is_some());
            if !is_a_look_up {
                return false;
            }
            let after = (index + 1..).find(|&next| *tokens.at(next) != Token::RightParen).unwrap_or(index);
            matches!(
                (tokens.at(after), tokens.at(after + 1)),
                (Token::DoubleQuestion | Token::Elvis | Token::QuestionBracket, _)
                    | (Token::EqualsTo | Token::NotEqualsTo, Token::Unit)
            )
        })
    }
}

/// The functions that are called, or pointed to as `name` or as `Fn("name")`.
fn called_names<'a>(
    tokens: &'a Tokens,
    variables: &FxHashSet<&str>,
    parameters: &FxHashSet<&str>,
) -> FxHashSet<&'a str> {
    let called = |index: usize| match (tokens.before(index), tokens.at(index), tokens.at(index + 1)) {
        (Token::Fn, ..) | (.., Token::Colon) => None,
        (Token::LeftParen, Token::StringConstant(text), _) => {
            (tokens.word(index.wrapping_sub(2)) == Some("Fn")).then_some(text.as_str())
        }
        (.., Token::LeftParen | Token::Unit) => tokens.word(index),
        _ => tokens.variable(index).filter(|word| !variables.contains(word) && !parameters.contains(word)),
    };
    (0..tokens.len()).filter_map(called).collect()
}

/// The names that `let`, `for`, `catch` and closures declare.
fn variables(tokens: &Tokens) -> FxHashSet<&str> {
    let mut names = FxHashSet::default();
    for index in 0..tokens.len() {
        let first = match (tokens.at(index), tokens.at(index + 1)) {
            (Token::For | Token::Catch, Token::LeftParen) => index + 2,
            (Token::Let | Token::For | Token::Pipe, _) => index + 1,
            _ => continue,
        };
        let listed =
            (first..).step_by(2).take_while(|&name| name == first || *tokens.before(name) == Token::Comma);
        let listed: Vec<&str> = listed.map_while(|name| tokens.word(name)).collect();
        // After a closure's second bar comes its body, which declares nothing.
        let is_closed = *tokens.before(first + 2 * listed.len()) == Token::Pipe;
        if *tokens.at(index) != Token::Pipe || is_closed {
            names.extend(listed);
        }
    }
    names
}
