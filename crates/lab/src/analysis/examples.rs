//! Tries the `[[example]]` turns of a rules file.

use std::collections::BTreeSet;

use thayam_core::engine::{Rules, Turn};
use thayam_core::message;
use thayam_core::message::Message;
use thayam_core::problem::Problem;
use thayam_core::referee::Flow;
use thayam_core::rules::{Dealt, Example, Written};
use thayam_core::text::{joined, shortened};

/// As many states of a turn as `thayam moves` lists.
const MAX_STATES: usize = 100_000;
const MOST_SHOWN: usize = 8;
const LONGEST_END: usize = 120;

/// Fails at the first example that does not hold.
pub fn try_examples(rules: &Rules) -> Result<(), Problem> {
    rules.examples().iter().try_for_each(|example| try_example(rules, example))
}

fn try_example(rules: &Rules, example: &Example) -> Result<(), Problem> {
    let ends = rules.afterstates(&turn_of(rules, example)?, MAX_STATES)?;
    if !ends.complete {
        let cause = message!("example-too-large", "this turn has too many ends to list");
        return Err(example
            .ends_origin
            .problem(cause)
            .help(message!("give-shorter-hand", "give a shorter one")));
    }
    let found: BTreeSet<String> = ends.list.iter().map(|end| rules.pieces_text(&end.turn.position)).collect();
    // The pieces may be written in any order.
    let usual = |end: &String| {
        rules.parse_position(end).map_or_else(|_| shortened(end, LONGEST_END), |end| rules.pieces_text(&end))
    };
    let listed: BTreeSet<String> = example.ends.iter().map(usual).collect();
    if found == listed {
        return Ok(());
    }
    let mut problem =
        example.ends_origin.problem(message!("example-fails", "the rules give this turn other ends"));
    let differences: [(Message, Vec<_>); 2] = [
        (message!("label-not-listed", "not listed"), found.difference(&listed).collect()),
        (message!("label-not-possible", "not possible"), listed.difference(&found).collect()),
    ];
    for (label, ends) in differences.into_iter().filter(|(_, ends)| !ends.is_empty()) {
        let more = if ends.len() > MOST_SHOWN { " …" } else { "" };
        problem = problem.note(label, joined(ends.iter().take(MOST_SHOWN), "  ") + more);
    }
    Err(problem.help(message!(
        "mend-example",
        "mend the rules or the example; list this turn's moves to see how it is played"
    )))
}

fn turn_of(rules: &Rules, example: &Example) -> Result<Turn, Problem> {
    let position = at(&example.position, |text| rules.parse_position(text))?;
    match &example.dealt {
        Dealt::Hand(hand) => rules.turn(position, at(hand, |text| rules.parse_hand(text))?),
        Dealt::Throws(throws) => at(throws, |text| {
            let flow = Flow::new(rules, position)?;
            Ok(*flow.after_throws(rules, flow.mover(), &rules.read_thrown(text)?, None)?.turn())
        }),
    }
}

/// Reads a text of the file. A problem that has no place of its own is put there.
fn at<T>(written: &Written, read: impl FnOnce(&str) -> Result<T, Problem>) -> Result<T, Problem> {
    read(&written.text).map_err(|problem| written.origin.claim(problem))
}
