//! What an outside program may answer: a move, no move, or a whole end.

use serde_json::{Value, json};
use thayam_core::engine::{Afterstate, Afterstates, Rules};
use thayam_core::message::Message;
use thayam_core::problem::Problem;
use thayam_core::referee::{Choice, View};
use thayam_core::text::quoted;
use thayam_core::{message, problem};

use crate::cli::json::{MAX_LISTED_STATES, moves_json};

/// A program is sent as many ends as a script gets.
const MAX_SENT_STATES: usize = 2_000;

pub fn form() -> Message {
    message!(
        "cli-bot-answer-form",
        "answer each `choose`, and nothing else, with one line such as {example}; other text goes to standard error",
        example = r#"{"move": 0}"#
    )
}

fn parsed(line: &str) -> Value {
    serde_json::from_str(line).unwrap_or_default()
}

pub fn asks_for_ends(line: &str) -> bool {
    let answer = parsed(line);
    answer["list"] == "ends" && answer.get("move").is_none()
}

/// The ends that a program can name. Of two with the same pieces, that is the one which has earned more.
fn distinct(ends: &Afterstates) -> Vec<&Afterstate> {
    let mut list: Vec<&Afterstate> = ends.list.iter().collect();
    list.sort_by_key(|end| {
        (end.turn.position, std::cmp::Reverse((end.turn.again, end.turn.earned_throws())))
    });
    list.dedup_by_key(|end| end.turn.position);
    list
}

pub fn ends_json(view: &View<'_>) -> Result<Value, Problem> {
    let rules = view.rules();
    let ends = rules.afterstates(view.turn(), MAX_SENT_STATES)?;
    let end_json = |end: &Afterstate| {
        json!({
            "position": rules.pieces_text(&end.turn.position),
            "moves": moves_json(&ends.moves(end)),
            "again": end.turn.keeps_the_dice(),
        })
    };
    Ok(
        json!({ "ends": distinct(&ends).into_iter().map(end_json).collect::<Value>(), "complete": ends.complete }),
    )
}

/// The pieces of a position's text, as the rules write them.
fn pieces_in(rules: &Rules, text: &str) -> Option<String> {
    Some(rules.pieces_text(&rules.parse_position(text).ok()?))
}

/// The play that leads to this position, if any does.
fn play_toward(view: &View<'_>, text: &str) -> Result<Option<Choice>, Problem> {
    let rules = view.rules();
    let wanted = pieces_in(rules, text);
    // It may have come from the list that was sent or from `thayam moves`, and their beams keep different ends.
    for states in [MAX_SENT_STATES, MAX_LISTED_STATES] {
        let ends = rules.afterstates(view.turn(), states)?;
        let is_wanted = |end: &&Afterstate| Some(rules.pieces_text(&end.turn.position)) == wanted;
        if let Some(end) = distinct(&ends).into_iter().find(is_wanted) {
            return Ok(Some(Choice::Finish(ends.moves(end))));
        }
    }
    Ok(None)
}

pub fn read(line: &str, view: &mut View<'_>) -> Result<Choice, Problem> {
    let answer = parsed(line);
    let moves = view.moves().len();
    let refuse = |fault: Message, remedy: Message| {
        Err(problem!("cli-bot-answered", "the program answered {line}, {fault}", fault, line = quoted(line))
            .help(remedy))
    };
    let index = |chosen: &Value| usize::try_from(chosen.as_u64()?).ok().filter(|&index| index < moves);
    match (answer.get("move"), answer.get("end")) {
        (None, None) => {
            refuse(message!("cli-bot-no-json", "which is no JSON object with a `move` or an `end`"), form())
        }
        (None, Some(end)) => match play_toward(view, end.as_str().unwrap_or_default())? {
            Some(choice) => Ok(choice),
            None => refuse(
                message!("cli-bot-no-such-end", "which is no position in which this turn can end"),
                message!(
                    "cli-bot-list-ends",
                    "answer {example} to be sent those positions",
                    example = r#"{"list": "ends"}"#
                ),
            ),
        },
        (Some(Value::Null), _) if view.may_end() => Ok(Choice::End),
        (Some(Value::Null), _) => refuse(
            message!("cli-bot-cannot-end", "but the turn may not end yet"),
            message!("cli-bot-null", "answer null only when `can_end` is true"),
        ),
        (Some(chosen), _) if let Some(index) = index(chosen) => Ok(Choice::Listed(index)),
        (Some(_), _) => refuse(
            message!("cli-bot-no-such-move", "which is none of the moves"),
            message!("cli-bot-index", "give an index from 0 to {last}", last = moves - 1),
        ),
    }
}
