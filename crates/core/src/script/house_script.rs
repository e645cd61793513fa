//! A house-rule script that compiles, and which hooks it defines.

use std::collections::BTreeSet;

use super::captures::is_closure;
use super::house_views::{CastView, TurnContextView};
use super::kinds::ValueKind;
use super::role::{Form, ScriptRole, forms};
use super::sandbox::Sandbox;
use super::values::items_of;
use super::views::RulesView;
use crate::edition::{Edition, Fix, HOOKS_THAT_MAY_BE_HELPERS};
use crate::engine::{ActiveHooks, Hook};
use crate::message::{Message, one_of, suggestion};
use crate::position::{MAX_COUNT, MAX_COUNTERS, MAX_SCRIPT_MARKS, Place};
use crate::problem::Problem;
use crate::rules::CounterSpec;
use crate::source::Script;
use crate::text::{nearest, quoted};
use crate::{message, problem};

const LONGEST_NAME: usize = 16;

#[derive(Clone)]
pub struct HouseScript {
    pub(super) source: Script,
    defined: Vec<(Hook, Form)>,
    pub(super) marks: Vec<String>,
    pub(super) counters: Vec<CounterSpec>,
    /// The marks and counters that players are not told of.
    pub(super) hidden: Vec<String>,
    counts_playable: bool,
    gives_throws: bool,
    gives_bonus: bool,
    puts_out: bool,
    shuts_gate: bool,
    depends_on_edition: bool,
    rules_read: BTreeSet<String>,
    /// The same for `roll` and `turn`.
    play_read: BTreeSet<String>,
}

impl HouseScript {
    pub fn compile(source: Script) -> Result<Self, Problem> {
        let (sandbox, _) = ScriptRole::HouseRules.open(&source, super::house_api::register)?;
        let defined = hooks(&sandbox, source.edition)?;
        let marks = marks(&sandbox)?;
        let counters =
            if sandbox.calls_ours("set_count", 3) { counters(&sandbox, &marks)? } else { Vec::new() };
        let script = Self {
            hidden: match source.edition.has(Fix::SharingAndHiding) {
                true => hidden(&sandbox, &marks, &counters)?,
                false => Vec::new(),
            },
            counters,
            counts_playable: sandbox.calls("playable"),
            gives_throws: sandbox.calls_ours("another_throw", 0),
            gives_bonus: sandbox.calls_ours("bonus", 1),
            puts_out: sandbox.calls_ours("put_out", 1),
            shuts_gate: sandbox.calls_ours("shut_gate", 1),
            depends_on_edition: sandbox.analysis().changes_meaning()
                || sandbox.calls("type_of")
                || sandbox.functions().any(|(name, _)| name == Hook::Share.name()),
            rules_read: sandbox.analysis().read_from(&[ValueKind::game::<RulesView>()]),
            play_read: sandbox
                .analysis()
                .read_from(&[ValueKind::game::<CastView>(), ValueKind::game::<TurnContextView>()]),
            defined,
            marks,
            source,
        };
        refuse_misspelt_hooks(&sandbox)?;
        match sandbox.functions().find(|(name, _)| !is_closure(name)) {
            Some((name, _)) if script.defined.is_empty() => {
                let problem = problem!("no-hook", "this script has no hook, so it would change nothing");
                let remedy = message!(
                    "define-a-hook",
                    "define {hooks}; a script does not call its own hooks",
                    hooks = one_of(Hook::ALL.map(Hook::name))
                );
                Err(sandbox.blame(name, problem.help(remedy)))
            }
            _ => Ok(script),
        }
    }

    pub(super) fn has(&self, hook: Hook) -> bool {
        self.defined.iter().any(|&(defined, _)| defined == hook)
    }

    /// Whether the script has this hook, with this parameter.
    pub(super) fn shows(&self, parameter: &str, hook: Hook) -> bool {
        self.defined.iter().any(|&(defined, form)| defined == hook && form.contains(&parameter))
    }

    /// Whether it has this hook in a form that does not see the position.
    pub(super) fn settles(&self, hook: Hook) -> bool {
        self.has(hook) && !self.shows("position", hook)
    }

    /// Whether it could do something else in another edition, short of failing.
    pub fn depends_on_edition(&self) -> bool {
        self.depends_on_edition
    }

    /// Whether it may read this property of `rules()`.
    pub fn reads_rule(&self, property: &str) -> bool {
        self.rules_read.contains(property)
    }

    pub fn hooked(&self) -> ActiveHooks {
        let sees_position = |hook| self.shows("position", hook);
        let sees_turn = self.defined.iter().any(|(_, form)| form.contains(&"turn"));
        ActiveHooks {
            // The hook answers with a map, so the word must be in its text.
            gives_repeats: self.has(Hook::OnThrow) && self.source.texts().any(|text| text.contains("again")),
            throw_sees_turn: self.shows("turn", Hook::OnThrow),
            gives_bonus: self.has(Hook::After) && self.gives_bonus,
            after_sees_turn: self.shows("turn", Hook::After),
            puts_out: self.puts_out,
            shuts_gate: self.shuts_gate,
            reads_thrown: sees_turn && self.play_read.contains("thrown"),
            reads_moved: sees_turn && self.play_read.contains("moved"),
            safe: sees_position(Hook::Safe),
            throw: self.has(Hook::OnThrow),
            hand: self.has(Hook::Hand),
            odds_vary: sees_position(Hook::OnThrow) || sees_position(Hook::Hand),
            reads_faces: self.has(Hook::OnThrow) && self.play_read.contains("faces"),
            destination: sees_position(Hook::Destination),
            victims: self.has(Hook::Victims),
            more_moves: self.has(Hook::MoreMoves),
            allow: sees_position(Hook::Allow),
            allow_sees_turn: self.shows("turn", Hook::Allow),
            counts_playable: self.shows("turn", Hook::Allow) && self.counts_playable,
            after: self.has(Hook::After),
            gives_throws: self.has(Hook::After) && self.gives_throws,
            allow_end: self.has(Hook::AllowEnd),
            after_turn: self.has(Hook::AfterTurn),
            after_turn_sees_hand: self.shows("turn", Hook::AfterTurn),
            winner: self.has(Hook::Winner),
        }
    }
}

/// Fails for a function that nothing calls, and that was probably meant as a hook.
fn refuse_misspelt_hooks(sandbox: &Sandbox) -> Result<(), Problem> {
    let hooks = Hook::ALL.map(Hook::name);
    for name in sandbox.uncalled_functions() {
        let starts_it = |hook: &&str| name.strip_prefix(*hook).is_some_and(|rest| rest.starts_with('_'));
        let prefix = hooks.into_iter().filter(starts_it).max_by_key(|hook| hook.len());
        if let Some(meant) = nearest(name, hooks).or(prefix) {
            let problem = problem!("misspelt-hook", "`{name}` is not a hook, and nothing calls it", name);
            let remedy =
                message!("did-you-mean-hook", "did you mean `{meant}`? If not, call it or remove it", meant);
            return Err(sandbox.blame(name, problem.help(remedy)));
        }
    }
    Ok(())
}

/// The hooks that the script defines.
fn hooks(sandbox: &Sandbox, edition: Edition) -> Result<Vec<(Hook, Form)>, Problem> {
    let mut defined = Vec::<(Hook, Form)>::new();
    for (name, parameters) in sandbox.functions() {
        let refuse =
            |cause: Message, remedy: Message| Err(sandbox.blame(name, Problem::from(cause).help(remedy)));
        let Some(hook) = Hook::ALL.into_iter().find(|hook| hook.name() == name) else { continue };
        let may_be_a_helper = HOOKS_THAT_MAY_BE_HELPERS.contains(&name);
        let is_unknown = hook == Hook::Share && !edition.has(Fix::SharingAndHiding);
        if is_unknown || (may_be_a_helper && sandbox.calls(name)) {
            continue;
        }
        let is_first = defined.iter().all(|&(earlier, _)| earlier != hook);
        match forms(hook).iter().find(|form| form.len() == parameters && is_first) {
            Some(form) => defined.push((hook, form)),
            None if may_be_a_helper && !edition.has(Fix::StrictScripts) => {}
            None => {
                let forms = one_of(forms(hook).iter().map(|form| format!("{name}({})", form.join(", "))));
                return refuse(
                    message!("wrong-hook-form", "`{name}` is not a hook as it stands", name),
                    message!("hook-forms", "define it once, as {forms}", forms),
                );
            }
        }
    }
    Ok(defined)
}

/// Whether a mark or a counter could have this name in a position's text.
fn is_a_name(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.len())
        && name.bytes().all(|b| b.is_ascii_lowercase() || b == b'_')
        && name != "cut"
}

fn marks(sandbox: &Sandbox) -> Result<Vec<String>, Problem> {
    let Some(marks) = sandbox.constant("MARKS") else { return Ok(Vec::new()) };
    let refusal = || {
        let remedy = message!(
            "marks-form",
            "list up to {max_script_marks} different short words in lower case, other than \"cut\", as [\"tired\"]",
            max_script_marks = MAX_SCRIPT_MARKS
        );
        sandbox.blame("MARKS", problem!("invalid-marks", "MARKS is not a list of mark names").help(remedy))
    };
    let mut names: Vec<String> = Vec::new();
    for mark in marks.into_array().map_err(|_| refusal())? {
        let name = mark.into_string().map_err(|_| refusal())?;
        if !is_a_name(&name) || names.contains(&name) || names.len() == MAX_SCRIPT_MARKS {
            return Err(refusal());
        }
        names.push(name);
    }
    Ok(names)
}

fn counters(sandbox: &Sandbox, marks: &[String]) -> Result<Vec<CounterSpec>, Problem> {
    let Some(counters) = sandbox.constant("COUNTERS") else { return Ok(Vec::new()) };
    let counted = |(name, most): (&str, &rhai::Dynamic)| {
        let most = u8::try_from(most.as_int().ok()?).ok().filter(|most| (1..=MAX_COUNT).contains(most))?;
        let is_taken = marks.iter().any(|mark| mark == name) || Place::ALL.map(Place::word).contains(&name);
        (is_a_name(name) && !is_taken).then(|| CounterSpec { name: name.into(), most })
    };
    let map = counters.as_map_ref().ok().filter(|map| map.len() <= MAX_COUNTERS);
    let read = map.and_then(|map| map.iter().map(|(name, most)| counted((name, most))).collect());
    read.ok_or_else(|| {
        let remedy = message!(
            "counters-form",
            "give up to {max_counters} short words in lower case, which are not marks, each with its highest count from 1 to {max_count}, as #{{ cuts: 3 }}",
            max_counters = MAX_COUNTERS,
            max_count = MAX_COUNT
        );
        let problem = problem!("invalid-counters", "COUNTERS is not a map of counters");
        sandbox.blame("COUNTERS", problem.help(remedy))
    })
}

fn hidden(sandbox: &Sandbox, marks: &[String], counters: &[CounterSpec]) -> Result<Vec<String>, Problem> {
    let declared: Vec<&str> =
        marks.iter().chain(counters.iter().map(|counter| &counter.name)).map(String::as_str).collect();
    let listed = sandbox.constant("HIDDEN").map(items_of).into_iter().flatten();
    let names: Vec<String> = listed.filter_map(|name| name.into_string().ok()).collect();
    // A constant that comes near none of them is the script's own.
    if names.iter().all(|name| nearest(name, declared.iter().copied()).is_none()) {
        return Ok(Vec::new());
    }
    match names.iter().find(|name| !declared.contains(&name.as_str())) {
        None => Ok(names),
        Some(name) => {
            let problem = problem!(
                "hidden-unknown",
                "HIDDEN lists {name}, which is no mark or counter of this script",
                name = quoted(name)
            );
            Err(sandbox.blame("HIDDEN", problem.help(suggestion(name, &declared))))
        }
    }
}
