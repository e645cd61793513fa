//! Hints, the tutor's warnings and reviews, for the page.

use thayam_ai::judge::{Advice, Hint};
use thayam_core::board::Seat;
use thayam_core::engine::Turn;
use thayam_core::problem::Problem;
use thayam_core::text::capitalised;
use thayam_game::record::{Game, PlayedTurn};
use thayam_lab::analysis::{Review, Warning};
use thayam_session::msg;
use thayam_session::words::figures::chance;
use thayam_session::words::review::resignations;
use thayam_session::words::{Names, hints, moves};

use crate::{drawing, json};

fn way(names: Names<'_>, turn: &Turn, hint: &Hint, way: &Advice) -> Result<json::Way, Problem> {
    Ok(json::Way {
        play: drawing::play(names, turn, &way.moves)?,
        chance: chance(way.win_chance, hint.exact),
        reason: hints::reason(names.language, names.rules, way),
    })
}

pub fn hint(names: Names<'_>, turn: &Turn, hint: &Hint) -> Result<json::Hint, Problem> {
    let language = names.language;
    let basis = hints::basis(language, hint.basis, hint.measured_error());
    let mut text = Vec::from_iter(hints::explanation(names, hint));
    text.push(msg!(language, "hint-basis", basis = basis, is_won = false));
    text.push(hints::draws(language, names.rules));
    let ways = hint.ways.iter().map(|advice| way(names, turn, hint, advice));
    Ok(json::Hint { ways: ways.collect::<Result<_, _>>()?, text })
}

/// `thrown` is the turn before any of its moves.
pub fn warning(names: Names<'_>, thrown: &Turn, warning: &Warning) -> Result<json::Warning, Problem> {
    let Warning { hint, played } = warning;
    let better = way(names, thrown, hint, &hint.ways[0])?;
    let text =
        msg!(names.language, "serve-tutor-warns", played = chance(*played, hint.exact), best = better.chance);
    Ok(json::Warning { text, better })
}

fn turn(review: &Review, names: Names<'_>, played: &PlayedTurn<'_>) -> Result<json::ReviewedTurn, Problem> {
    let turn = played.thrown().turn();
    let seat = played.before.mover();
    let names = names.under(&played.thrown().rules);
    let mistake = review.mistakes.iter().find(|mistake| mistake.number == played.number);
    let who = capitalised(&names.listed(seat));
    let hand = moves::hand(names, &turn.hand);
    // Rules that were reloaded in mid-turn may have allowed moves that these do not.
    let moves = if played.was_reloaded() { Vec::new() } else { played.moves() };
    let resigns = |(seat, _)| {
        msg!(names.language, "resigns", who = names.subject(seat), you = names.is_you(seat), goes_on = false)
    };
    Ok(json::ReviewedTurn {
        number: played.number,
        seat: seat.number(),
        title: msg!(names.language, "serve-turn", turn = played.number, who = who, hand = hand),
        position: drawing::position(names.rules, &turn.position),
        played: drawing::play(names, turn, &moves)?,
        better: mistake.map(|mistake| drawing::play(names, turn, &mistake.better)).transpose()?,
        loss: mistake.map(|mistake| mistake.loss),
        is_given_up: played.is_given_up() && played.after().is_none(),
        resignations: played.resignations().map(resigns).collect(),
    })
}

pub fn review(names: Names<'_>, game: &Game, review: &Review) -> Result<json::Review, Problem> {
    let language = names.language;
    let seat = |seat: Seat| json::ReviewedSeat {
        name: capitalised(&names.listed(seat)),
        is_person: names.is_person(seat),
        course: review.course.iter().map(|chances| chances[seat]).collect(),
        luck: review.luck[seat],
        skill: review.skill[seat],
        given_away: review.given_away[seat].max(0.0),
    };
    let turns = game.turns();
    let turns = turns.iter().take(review.course.len() - 1).map(|played| turn(review, names, played));
    let basis = hints::basis(language, review.basis, review.error);
    let mut text = vec![
        msg!(language, "hint-basis", basis = basis, is_won = false),
        hints::draws(language, game.rules()),
    ];
    text.splice(..0, resignations(review, names));
    match review.error {
        Some(_) => text.insert(0, msg!(language, "luck-and-skill")),
        None => text.push(msg!(language, "serve-no-mistakes-on-a-guess")),
    }
    Ok(json::Review {
        is_guess: review.error.is_none(),
        may_practise: false,
        seat: None,
        board: drawing::board(language, game.rules()),
        seats: game.rules().seats().map(seat).collect(),
        turns: turns.collect::<Result<_, _>>()?,
        text,
    })
}
