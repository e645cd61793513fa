//! `thayam replay` and `thayam review`.

use std::path::Path;

use serde_json::{Value, json};
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_game::record::{Game, PlayedTurn};
use thayam_lab::analysis;
use thayam_lab::analysis::Review;

use crate::cli::args::Common;
use crate::cli::json::{ending_json, hand_json, moves_json, with_seed, with_throws};
use crate::cli::out::{BOLD, paint};
use crate::cli::show::last_moves::LastMoves;
use crate::cli::show::review::ReviewStyle;
use crate::cli::show::{board, events, names};
use crate::cli::{out, show, tables, waiting};

/// What both commands say of a game.
fn summary(game: &Game) -> Value {
    let mut summary =
        ending_json(game.rules(), game.verdict(), &game.turn().position, game.now().referee_state.forfeited);
    summary["rules"] = game.rules().name().into();
    summary["table"] = game.with_table.into();
    summary["seeded"] = game.is_seeded().into();
    with_seed(summary, game.setup().seed)
}

fn heading(game: &Game) {
    let names = names::of(game.now());
    let rules = paint(BOLD, game.setup().rules.name());
    let seed = game.setup().seed.to_string();
    tell_msg!(
        "save-heading",
        rules = rules,
        seeded = game.is_seeded(),
        seed = seed,
        players = names.everyone()
    );
    say!();
}

fn ending(game: &Game) {
    let now = game.now();
    let names = names::of(game.now());
    match game.verdict() {
        Some(verdict) => events::verdict(names, verdict),
        None => {
            let position = now.rules.position_text(&now.turn().position);
            out::line(&msg!("save-unfinished", whose = names.whose(now.mover()), position = position));
        }
    }
}

fn turn_json(turn: &PlayedTurn<'_>) -> Value {
    let fields = json!({
        "seat": turn.before.mover().number(),
        "moves": moves_json(&turn.moves()),
        "position": turn.moved().rules.pieces_text(&turn.moved().turn().position),
    });
    with_throws(fields, &turn.thrown().rules, &turn.casts().collect::<Vec<_>>())
}

pub fn replay(common: &Common, file: &Path, boards: bool) -> Result<(), Problem> {
    let game = Game::load(file)?;
    common.refuse_other_rules(&game)?;
    let turns = game.turns();
    if common.json {
        let mut result = summary(&game);
        result["turns"] = turns.iter().map(turn_json).collect();
        out::json(&result);
        return Ok(());
    }
    heading(&game);
    if turns.first().is_some_and(|first| first.before.rules.spec() != game.setup().rules.spec()) {
        tell_msg!("rules-reloaded-here");
    }
    for turn in &turns {
        events::tell_turn(turn);
        if boards && !turn.moves().is_empty() && turn.number < turns.len() {
            board::show(
                names::of(turn.moved()),
                &turn.moved().turn().position,
                &LastMoves::among(turn.entries),
            );
        }
    }
    board::show(names::of(game.now()), &game.turn().position, &LastMoves::among(game.entries()));
    ending(&game);
    Ok(())
}

pub fn review(common: &Common, file: &Path) -> Result<(), Problem> {
    let game = Game::load(file)?;
    common.refuse_other_rules(&game)?;
    let judge_of = |rules: &Rules| tables::judge(rules.clone(), common.solving());
    let review = waiting::with_progress(|progress| analysis::review(&game, judge_of, progress))?;
    if common.json {
        let mut result = summary(&game);
        result["exact"] = review.is_exact().into();
        result["basis"] = review.basis.word().into();
        result["error"] = review.error.into();
        result["seats"] = seats_json(&game, &review);
        out::json(&result);
    } else {
        heading(&game);
        show::review::show(&review, game.now(), ReviewStyle::of_view())?;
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
                    "hand": hand_json(&mistake.turn.hand),
                    "played": moves_json(&mistake.played),
                    "better": moves_json(&mistake.better),
                    "loss": mistake.loss,
                })
            });
        let throws = review.throws.iter().filter(|((thrower, _), _)| *thrower == seat);
        let throws = throws.map(|((_, throw), seen)| {
            let mut fields =
                json!({ "value": throw.steps(), "thrown": seen.thrown, "expected": seen.expected });
            if throw.is_namesake() {
                fields["namesake"] = true.into();
            }
            fields
        });
        json!({
            "seat": seat.number(),
            "name": game.now().entrant(seat).name,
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
