//! `thayam replay` and `thayam review`.

use std::path::Path;

use serde_json::{Value, json};

use super::moves_json;
use crate::analysis::{self, Review};
use crate::cli::args::Common;
use crate::cli::desk;
use crate::cli::out::{self, BOLD, DIM, paint};
use crate::cli::show::board::{self, LastMoves};
use crate::cli::show::names::Names;
use crate::cli::show::{self, turn};
use crate::engine::Outcome;
use crate::problem::Problem;
use crate::record::{Game, PlayedTurn};

/// What both commands say of a game.
fn summary(game: &Game, with_table: bool) -> Value {
    let now = game.now();
    let (status, winners) = match game.outcome() {
        None => ("playing", Vec::new()),
        Some(Outcome::Won(winners)) => ("won", winners.map(|seat| seat.number()).collect()),
        Some(Outcome::Drawn(_)) => ("drawn", Vec::new()),
    };
    json!({
        "position": now.rules.position_text(&now.turn.position),
        "status": status,
        "winners": winners,
        "rules": now.rules.name(),
        "seed": game.setup.seed.0,
        "table": with_table,
    })
}

fn heading(game: &Game) {
    let names = Names::of(game.now());
    let players = crate::text::listed(names.rules.seats().map(|seat| names.full(seat)), "and");
    tell!("{}, seed {}: {players}.\n", paint(BOLD, game.setup.rules.name()), game.setup.seed);
}

fn ending(game: &Game) {
    let (now, names) = (game.now(), Names::of(game.now()));
    match game.outcome() {
        Some(outcome) => turn::outcome(names, outcome),
        None => say!(
            "The game is unfinished: it is {} turn at {}.",
            names.whose(now.mover()),
            now.rules.position_text(&now.turn.position)
        ),
    }
}

fn last_moves(turn: &PlayedTurn<'_>) -> LastMoves {
    LastMoves(turn.moves.iter().map(|&(state, step)| (state.mover(), step)).collect())
}

pub fn replay(common: &Common, file: &Path, boards: bool) -> Result<(), Problem> {
    let (game, with_table) = Game::load(file)?;
    let turns = game.turns();
    if common.json {
        let mut result = summary(&game, with_table);
        result["turns"] = (turns.iter())
            .map(|turn| {
                json!({
                    "seat": turn.before.mover().number(),
                    "throws": turn.casts.iter().map(|cast| cast.shown.value()).collect::<Vec<_>>(),
                    "moves": moves_json(&turn.moves.iter().map(|&(_, step)| step).collect::<Vec<_>>()),
                    "position": turn.moved.rules.pieces_text(&turn.moved.turn.position),
                })
            })
            .collect();
        out::json(&result);
        return Ok(());
    }
    heading(&game);
    let mut rules = &game.setup.rules;
    for played in &turns {
        if played.reloaded
            || std::mem::replace(&mut rules, &played.moved.rules).spec() != played.before.rules.spec()
        {
            say!("The rules were reloaded here.");
            rules = &played.moved.rules;
        }
        let position = played.before.rules.position_text(&played.before.turn.position);
        say!("{}", paint(DIM, format_args!("Turn {}, from {position}", played.number)));
        turn::throws(Names::of(played.thrown), played.casts, &played.thrown.turn);
        turn::played(played)?;
        if boards && !played.moves.is_empty() && played.number < turns.len() {
            board::show(Names::of(played.moved), &played.moved.turn.position, &last_moves(played));
        }
    }
    board::show(
        Names::of(game.now()),
        &game.now().turn.position,
        &turns.last().map(last_moves).unwrap_or_default(),
    );
    ending(&game);
    Ok(())
}

pub fn review(common: &Common, file: &Path) -> Result<(), Problem> {
    let (game, with_table) = Game::load(file)?;
    let review = analysis::review(&game, |rules| desk::judge(rules.clone(), common.solving()))?;
    if common.json {
        let mut result = summary(&game, with_table);
        result["exact"] = review.exact.into();
        result["seats"] = seats_json(&game, &review);
        out::json(&result);
    } else {
        heading(&game);
        show::review::show(&review, game.now());
        say!();
        ending(&game);
    }
    Ok(())
}

fn seats_json(game: &Game, review: &Review) -> Value {
    let seat_json = |seat| {
        let course: Vec<f64> = review.course.iter().map(|chances| chances[seat]).collect();
        let mistakes =
            review.mistakes.iter().filter(|mistake| mistake.turn.position.mover() == seat).map(|mistake| {
                json!({
                    "turn": mistake.number,
                    "position": mistake.rules.position_text(&mistake.turn.position),
                    "hand": super::hand_json(&mistake.turn.hand),
                    "played": moves_json(&mistake.played),
                    "better": moves_json(&mistake.better),
                    "loss": mistake.loss,
                })
            });
        let throws = review.throws.iter().filter(|((thrower, _), _)| *thrower == seat);
        let throws = throws.map(|((_, throw), seen)| json!({ "value": throw.value(), "thrown": seen.thrown, "expected": seen.expected }));
        json!({
            "seat": seat.number(),
            "name": game.now().player(seat).name,
            "start": course.first(),
            "luck": review.luck[seat],
            "skill": review.skill[seat],
            "rule_changes": review.rule_changes[seat],
            "result": course.last(),
            "given_away": review.given_away[seat],
            "win_chances": course,
            "mistakes": mistakes.collect::<Vec<_>>(),
            "throws": throws.collect::<Vec<_>>(),
        })
    };
    game.now().rules.seats().map(seat_json).collect()
}
