//! Small changes to the text of a script, so that it means what it says and works inside the sandbox.
//!
//! | Written | Compiled | Why |
//! |---|---|---|
//! | `a == b` | `a equal__ b` | Where the kinds are not known to match, they are checked |
//! | `a.some(\|x\| f(x))` | `a.some(\|x\| 0 flag__ f(x))` | Where the answer is not known to be true or false, it is checked |
//! | `m.square == "E1"` | `m.square == "e1"` | The game writes squares in lower case |
//! | `mark(1, "x"); …` | `0 keep__ mark(1, "x"); …` | An effect counts even if it is not returned |
//! | `map.key ?? 0` | `optional__(map.key) ?? 0` | Only here is a missing key no error |
//! | `t.moves.map(\|m\| f(t))` | `copy_of__(t).moves.map(\|m\| f(t))` | rhai locks `t` while the method runs, so the method gets a copy |
//! | `a.sort(\|x, y\| f(a))` | `a.sort({ const a = a; \|x, y\| f(a) })` | The same, but the method must change `a`, so the closure gets the copy |
//! | `switch x { 1 => …` | `switch 0 switch_on__ x { 1 => …` | `x` must be of the cases' kind; and hashing closures that hold each other can take minutes |

use std::ops::Range;

use rhai::{Dynamic, Engine, EvalAltResult, INT, Position, Token};

use super::analysis::{Analysis, usual_spelling};
use super::comparing::{COMPARISONS, as_case};
use super::edits::{Edit, Edits, shifted};
use super::kinds::ValueKind;
use super::meter::refund_operation;
use super::outline::{CHANGERS, Outline, TAKERS};
use super::tokens::{Chain, ChainLinkKind};
use super::values::{ScriptResult, raised};
use crate::problem::Problem;
use crate::{message, problem};

const COPY_OF: &str = "copy_of__";
const FLAG: &str = "flag__";
pub const KEEP: &str = "keep__";
const OPTIONAL: &str = "optional__";
const SWITCH_ON: &str = "switch_on__";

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
/// Methods that call a closure, and may change the array.
const WRITERS: [&str; 6] = ["sort", "sort_by", "dedup", "for_each", "retain", "drain"];

/// Registers the functions that rewritten scripts call.
pub fn register(engine: &mut Engine) {
    engine.register_fn(COPY_OF, |value: Dynamic| value);
    engine.register_fn(SWITCH_ON, |sample: Dynamic, value: Dynamic| -> ScriptResult<Dynamic> {
        // No case can equal a closure, and rhai hashes no value of a type that it does not know.
        if holds_a_function(&value) { Ok(Dynamic::from(Unhashed)) } else { as_case(&sample, value) }
    });
    engine.register_fn(FLAG, |_: INT, answer: Dynamic| -> ScriptResult<Dynamic> {
        refund_operation();
        ValueKind::of(&answer).unfit_as_condition().map_or(Ok(answer), |problem| Err(raised(problem)))
    });
    // They bind least of all (rhai passes over a precedence of 1), so they take the whole of what follows.
    // These fail only for a name that is in use.
    _ = engine.register_custom_operator(SWITCH_ON, 2);
    _ = engine.register_custom_operator(KEEP, 2);
    _ = engine.register_custom_operator(FLAG, 2);
    _ = engine.register_custom_syntax([OPTIONAL, "(", "$expr$", ")"], false, |context, inputs| {
        refund_operation();
        // An error in a function that the chain calls comes wrapped, and so is not excused.
        match context.eval_expression_tree(&inputs[0]) {
            Err(error) if matches!(*error, EvalAltResult::ErrorPropertyNotFound(..)) => Ok(Dynamic::UNIT),
            result => result,
        }
    });
}

#[derive(Clone)]
struct Unhashed;

fn holds_a_function(value: &Dynamic) -> bool {
    value.is_fnptr()
        || value.as_array_ref().is_ok_and(|array| array.iter().any(holds_a_function))
        || value.as_map_ref().is_ok_and(|map| map.values().any(holds_a_function))
}

/// The changes that a script needs, or why they cannot be made, and where. Without an `analysis`, they are
/// only those that the sandbox needs.
pub fn edits(outline: &Outline<'_>, analysis: Option<&Analysis>) -> Result<Edits, (Problem, Position)> {
    let mut ours = [COPY_OF, SWITCH_ON, KEEP, FLAG, OPTIONAL]
        .into_iter()
        .chain(COMPARISONS.map(|comparison| comparison.checked));
    if let Some(name) = ours.find(|name| outline.defines(name)) {
        let problem = problem!("sandbox-name", "the name `{name}` belongs to the sandbox", name);
        return Err((
            problem.help(message!("rename-function", "give the function another")),
            Position::START,
        ));
    }
    let mut rewriter = Rewriter { outline, edits: Vec::new() };
    // Of the edits at one place, the first made is the outermost.
    if let Some(analysis) = analysis {
        rewriter.follow(analysis);
    }
    rewriter.guard_switches(analysis);
    if outline.has_closures {
        for chain in &outline.tokens.chains() {
            rewriter.unlock_root(chain);
        }
    }
    Edits::new(rewriter.edits)
}

struct Rewriter<'a> {
    outline: &'a Outline<'a>,
    edits: Vec<Edit>,
}

impl Rewriter<'_> {
    fn edit(&mut self, token: usize, removed: usize, added: impl Into<String>) {
        self.edits.push(Edit { at: self.outline.tokens.position(token), removed, added: added.into() });
    }

    fn follow(&mut self, analysis: &Analysis) {
        for &at in &analysis.unreturned_effects {
            self.edits.push(Edit { at, removed: 0, added: format!(" 0 {KEEP} ") });
        }
        let tokens = self.outline.tokens;
        for method in analysis.unsure_predicates.iter().filter_map(|&at| tokens.index_at(at)) {
            // The closure follows the method's name and its bracket.
            let Some(body) = tokens.closure_body(method + 2) else { continue };
            match tokens.at(body) {
                Token::Return => self.edit(body + 1, 0, format!(" 0 {FLAG} ")),
                // These start statements, which no operator can take.
                Token::Try | Token::For | Token::While | Token::Loop | Token::Do => {}
                _ => self.edit(body, 0, format!(" 0 {FLAG} ")),
            }
        }
        for (_, span) in &self.outline.optional {
            self.edit(span.start, 0, format!(" {OPTIONAL}("));
            self.edits.push(Edit {
                at: self.outline.tokens.position_after(span.end - 1),
                removed: 0,
                added: ")".into(),
            });
        }
        for (&at, comparison) in &analysis.unsure_comparisons {
            self.edits.push(Edit {
                at,
                removed: comparison.symbol.len(),
                added: format!(" {} ", comparison.checked),
            });
        }
        for (&quote, written) in &analysis.respelt_squares {
            let added = usual_spelling(written).unwrap_or_default();
            self.edits.push(Edit { at: shifted(quote, 1), removed: written.chars().count(), added });
        }
    }

    /// Lets a closure use the variable whose chain it runs in.
    fn unlock_root(&mut self, chain: &Chain<'_>) {
        let outline = self.outline;
        let tokens = self.outline.tokens;
        let Some(root) = tokens.variable(chain.root) else { return };
        let mentions = |mut span: Range<usize>| span.any(|index| tokens.variable(index) == Some(root));
        let mut closures = Vec::new();
        let mut has_kept_closure = false;
        let mut follows_fresh_array = false;
        // Only the first method can change the root: later ones work on what it gave.
        let mut changes_root = None;
        for link in &chain.links {
            if let ChainLinkKind::Method(method) = link.kind {
                let may_change =
                    CHANGERS.contains(&method) || TAKERS.contains(&method) || outline.may_be_own(method);
                changes_root.get_or_insert(may_change && !follows_fresh_array);
                // Any other method may keep the closure for later, and it must then see later changes.
                let runs_it_now =
                    follows_fresh_array || READERS.contains(&method) || WRITERS.contains(&method);
                for argument in tokens.arguments(link).into_iter().filter(|_| runs_it_now) {
                    let Range { start, end } = argument;
                    match tokens.closure_body(start) {
                        Some(body) if !mentions(start..body) && mentions(body..end) => {
                            closures.push(argument)
                        }
                        Some(_) => {}
                        None => {
                            has_kept_closure |=
                                follows_fresh_array && end == start + 1 && tokens.variable(start).is_some()
                        }
                    }
                }
            }
            follows_fresh_array |= outline.is_fresh_array(chain, link);
        }
        if changes_root == Some(true) {
            for closure in closures {
                self.edit(closure.start, 0, format!("{{ const {root} = {root}; "));
                self.edit(closure.end, 0, " }");
            }
        } else if has_kept_closure || !closures.is_empty() {
            self.edit(chain.root, 0, format!("{COPY_OF}("));
            self.edit(chain.root + 1, 0, ")");
        }
    }

    fn guard_switches(&mut self, analysis: Option<&Analysis>) {
        let tokens = self.outline.tokens;
        for index in (0..tokens.len()).filter(|&index| *tokens.at(index) == Token::Switch) {
            let sample = analysis.and_then(|analysis| analysis.case_samples.get(&tokens.position(index)));
            if sample.is_some() || self.outline.has_closures {
                self.edit(index, "switch".len(), format!("switch {} {SWITCH_ON} ", sample.unwrap_or(&"()")));
            }
        }
    }
}
