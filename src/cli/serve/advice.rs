//! Hints, the tutor's warnings and reviews, for the page.

use serde_json::{Value, json};
use thayam_ai::judge::{Advice, Hint};
use thayam_core::board::Seat;
use thayam_core::engine::Turn;
use thayam_core::problem::Problem;
use thayam_core::text::capitalised;
use thayam_core::workers::SILENT;
use thayam_game::record::{Game, PlayedTurn};
use thayam_lab::analysis::{self, Review, Warning};

use super::catalog::Catalog;
use super::denial::Denial;
use super::drawing::{self, for_the_page, said};
use crate::cli::show::names::Names;
use crate::cli::show::turn::hand_text;
use crate::cli::show::{coach, why};

const MOST_REVIEWED_TURNS: usize = 5_000;

fn way(names: Names<'_>, turn: &Turn, hint: &Hint, way: &Advice) -> Result<Value, Problem> {
    let mut play = drawing::play(names, turn, &way.moves)?;
    play["chance"] = coach::chance(way.win_chance, hint.exact).into();
    play["reason"] = coach::reason(names.rules, way).into();
    Ok(play)
}

pub fn hint(names: Names<'_>, turn: &Turn, hint: &Hint) -> Result<Value, Problem> {
    let mut text = said(|| why::show(names, hint));
    text.push(msg!("hint-basis", basis = coach::basis(hint.basis, hint.measured_error()), is_won = false));
    text.push(coach::draws(names.rules));
    let ways = hint.ways.iter().map(|advice| way(names, turn, hint, advice));
    Ok(json!({ "ways": ways.collect::<Result<Vec<_>, _>>()?, "text": text }))
}

/// `thrown` is the turn before any of its moves.
pub fn warning(
    names: Names<'_>,
    thrown: &Turn,
    Warning { hint, played }: &Warning,
) -> Result<Value, Problem> {
    let [played, best] = [*played, hint.ways[0].win_chance].map(|chance| coach::chance(chance, hint.exact));
    let text = msg!("serve-tutor-warns", played = played, best = best);
    Ok(json!({ "text": text, "better": way(names, thrown, hint, &hint.ways[0])? }))
}

pub fn reviewed(game: &Game, catalog: &Catalog) -> Result<Review, Denial> {
    if game.turns().len() > MOST_REVIEWED_TURNS {
        return Err(Denial::TooLarge);
    }
    Ok(analysis::review(game, |rules| catalog.judge(rules), SILENT)?)
}

fn turn(review: &Review, names: Names<'_>, played: &PlayedTurn<'_>) -> Result<Value, Problem> {
    let (turn, seat) = (played.thrown().turn(), played.before.mover());
    let names = names.under(&played.thrown().rules);
    let mistake = review.mistakes.iter().find(|mistake| mistake.number == played.number);
    let hand = hand_text(names.rules, &turn.hand);
    let resigns = |(seat, _)| {
        for_the_page(&msg!("resigns", who = names.subject(seat), you = names.is_you(seat), goes_on = false))
    };
    Ok(json!({
        "number": played.number,
        "seat": seat.number(),
        "title": for_the_page(&msg!("serve-turn", turn = played.number, who = capitalised(&names.listed(seat)), hand = hand)),
        "position": drawing::position(names.rules, &turn.position),
        // Rules that were reloaded in mid-turn may have allowed moves that these do not.
        "played": drawing::play(names, turn, &if played.was_reloaded() { Vec::new() } else { played.moves() })?,
        "better": mistake.map(|mistake| drawing::play(names, turn, &mistake.better)).transpose()?,
        "loss": mistake.map(|mistake| mistake.loss),
        "isGivenUp": played.is_given_up(),
        "resignations": played.resignations().map(resigns).collect::<Value>(),
    }))
}

pub fn review(game: &Game, review: &Review, is_public: bool) -> Result<Value, Problem> {
    let names = Names::of(game.now()).in_public(is_public);
    let seat = |seat: Seat| {
        json!({
            "name": capitalised(&names.listed(seat)),
            "isPerson": names.is_person(seat),
            "course": review.course.iter().map(|chances| chances[seat]).collect::<Value>(),
            "luck": review.luck[seat],
            "skill": review.skill[seat],
            "givenAway": review.given_away[seat].max(0.0),
        })
    };
    let turns = game.turns();
    let turns = turns.iter().take(review.course.len() - 1).map(|played| turn(review, names, played));
    let mut text = vec![
        msg!("hint-basis", basis = coach::basis(review.basis, review.error), is_won = false),
        coach::draws(game.rules()),
    ];
    match review.error {
        Some(_) => text.insert(0, msg!("luck-and-skill")),
        None => text.push(msg!("serve-no-mistakes-on-a-guess")),
    }
    Ok(json!({
        "isGuess": review.error.is_none(),
        "board": drawing::board(game.rules()),
        "seats": game.rules().seats().map(seat).collect::<Value>(),
        "turns": turns.collect::<Result<Vec<_>, _>>()?,
        "text": text,
    }))
}
