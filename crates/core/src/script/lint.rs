//! What `check` finds by reading a script, in branches that no sample game need reach.

use std::any::TypeId;

use rhai::Dynamic;

use super::analysis::Name;
use super::api_kinds::of_property;
use super::house_api::needs_position;
use super::house_views::PieceMoveView;
use super::kinds::ValueKind;
use super::link::unnumbered;
use super::role::ScriptRole;
use super::run_errors::{ErrorContext, Signature, signatures};
use super::sandbox::Sandbox;
use super::world::{no_counter, no_mark};
use crate::engine::{Hook, Rules};
use crate::message::{ToMessageArgument, all_of, one_of};
use crate::position::Place;
use crate::problem::Problem;
use crate::text::{nearest, quoted};
use crate::{message, problem};

/// Of each sort. Each costs a search of the whole script for its line.
const MAX_WARNINGS: usize = 50;

/// Gives the warnings about a script that is to play by these rules, or fails at its first mistake.
pub fn lint(sandbox: &Sandbox, role: ScriptRole, rules: &Rules) -> Result<Vec<Problem>, Problem> {
    let analysis = sandbox.analysis();
    let signatures = sandbox.with_error_context(rhai::Position::NONE, |context| signatures(context.engine));
    let unknown_name = analysis.names.iter().find_map(|(&at, name)| {
        if is_known(name, &signatures) {
            return None;
        }
        Some((at, sandbox.with_error_context(at, |context| explained(name, context, &signatures))))
    });
    let fault = analysis.faults.first_key_value().map(|(&at, problem)| (at, problem.clone()));
    let undeclared = analysis.names.values().find_map(|name| undeclared_name(name, role, rules));
    if let Some((at, problem)) =
        unknown_name.into_iter().chain(fault).chain(undeclared).min_by_key(|&(at, _)| at)
    {
        return Err(sandbox.located(problem, at));
    }

    let mut warnings = Vec::new();
    for name in analysis.idle_functions.iter().take(MAX_WARNINGS) {
        warnings.push(sandbox.blame(name, idle_function(name, role)));
    }
    for (&at, problem) in analysis.warnings.iter().take(MAX_WARNINGS) {
        warnings.push(sandbox.located(problem.clone(), at));
    }
    let on_a_track = rules.spec().tracks().squares();
    for (&at, square) in
        analysis.squares.iter().filter(|(_, square)| !on_a_track.contains(square)).take(MAX_WARNINGS)
    {
        let problem = problem!(
            "script-square-on-no-track",
            "{square} is on no track of these rules, so no piece ever stands there",
            square
        );
        warnings.push(
            sandbox.located(problem.help(message!("see-board", "look at the board of these rules")), at),
        );
    }
    Ok(warnings)
}

/// The mark or counter that a call names, if the rules do not have it.
fn undeclared_name(call: &Name, role: ScriptRole, rules: &Rules) -> Option<(rhai::Position, Problem)> {
    let Name::Function(function, arguments) = call else { return None };
    let (texts, is_a_mark) = match (function.as_str(), &arguments[..]) {
        ("mark" | "unmark", [_, ValueKind::Literal(texts)])
        | ("has_mark", [_, _, ValueKind::Literal(texts)]) => (texts, true),
        ("set_count", [_, ValueKind::Literal(texts), _]) | ("count", [_, _, ValueKind::Literal(texts)]) => {
            (texts, false)
        }
        _ => return None,
    };
    let declared = if is_a_mark { rules.mark_names() } else { rules.counter_names() };
    // An opponent may be written for other rules too, and one text of several may stand for "none".
    let must_be_declared = role == ScriptRole::HouseRules && texts.len() == 1;
    for (&at, text) in texts.iter() {
        let name = text.as_str();
        // A script may ask for the engine's own marks only under the rules that have them.
        let is_the_engines = is_a_mark && (name == "cut" || Place::ALL.map(Place::word).contains(&name));
        if is_the_engines || declared.contains(&name) {
            continue;
        }
        if must_be_declared || nearest(name, declared.iter().copied()).is_some() {
            let problem = if is_a_mark { no_mark(rules, name) } else { no_counter(rules, name) };
            return Some((at, problem));
        }
    }
    None
}

fn idle_function(name: &str, role: ScriptRole) -> Problem {
    if role == ScriptRole::Opponent && name == "score" {
        return problem!("choose-and-score", "it has both `choose` and `score`, so `score` is never called")
            .help(message!("remove-one", "remove one of the two"));
    }
    let entries = match role {
        ScriptRole::Opponent => one_of(["`choose`", "`score`"]),
        ScriptRole::HouseRules => {
            message!("the-hooks", "the hooks {hooks}", hooks = all_of(Hook::ALL.map(Hook::name)))
                .to_argument()
        }
    };
    problem!("never-called", "{name} is never called", name = quoted(name)).help(message!(
        "call-or-remove",
        "call it or remove it; the game calls only {entries}",
        entries
    ))
}

fn takes(signature: &Signature, object: &ValueKind) -> bool {
    let types = object.type_ids();
    signature
        .first
        .is_some_and(|first| types.is_empty() || first == TypeId::of::<Dynamic>() || types.contains(&first))
}

fn is_known(name: &Name, signatures: &[Signature]) -> bool {
    match name {
        Name::Variable(_) => false,
        Name::Function(name, arguments) => signatures.iter().any(|signature| {
            signature.name == *name
                && signature.parameters == arguments.len()
                && arguments.first().is_none_or(|object| takes(signature, object))
        }),
        Name::Property(name, owner)
            if *owner == ValueKind::game::<PieceMoveView>()
                && ["cuts", "victims"].contains(&name.as_str()) =>
        {
            false
        }
        Name::Property(name, owner) => {
            let mut properties =
                signatures.iter().filter(|signature| takes(signature, owner)).filter_map(Signature::property);
            if owner.is_known() {
                return properties.any(|property| property == name);
            }
            // It could be a key that the script has put together, so only a near miss counts.
            of_property(owner, name).is_some()
                || name.len() < 3
                || nearest(name, properties).is_none_or(|meant| meant == name)
        }
    }
}

fn explained(name: &Name, context: &ErrorContext<'_>, signatures: &[Signature]) -> Problem {
    match name {
        Name::Variable(name) => context.no_variable(&unnumbered(name)),
        Name::Property(name, owner)
            if *owner == ValueKind::game::<PieceMoveView>()
                && ["cuts", "victims", "legs", "offered", "join"].contains(&name.as_str()) =>
        {
            needs_position(name)
        }
        Name::Property(name, owner) => context.no_property(owner.type_name(), name),
        Name::Function(name, arguments) => {
            let is_native = signatures.iter().any(|signature| signature.name == *name);
            if !is_native && !context.functions.contains(&name.as_str()) {
                return context.no_function(name);
            }
            let given = match &arguments[..] {
                [] => message!("no-arguments", "no arguments").to_argument(),
                _ if arguments.iter().all(ValueKind::is_known) => {
                    all_of(arguments.iter().map(ValueKind::noun))
                }
                [_] => message!("one-argument", "1 argument").to_argument(),
                _ => message!("arguments", "{count} arguments", count = arguments.len()).to_argument(),
            };
            problem!(
                "no-such-overload",
                "there is no function {name} that takes {given}",
                name = quoted(name),
                given
            )
            .help(message!(
                "check-method-arguments",
                "check the number and types of its arguments; a method's object counts as the first"
            ))
        }
    }
}
