//! `thayam compare`.

use serde_json::{Value, json};
use thayam_ai::judge::{Accuracy, Judge, Sampling};
use thayam_core::problem::Problem;
use thayam_core::text::{counted, grouped, joined};
use thayam_game::entrant::Entrant;
use thayam_lab::analysis;
use thayam_lab::analysis::{Comparison, Disagreement};
use thayam_session::words::moves::typed;
use thayam_session::words::{figures, hints};

use crate::cli::args::{Common, Compare};
use crate::cli::json::{figure_json, hand_json, moves_json, with_seed};
use crate::cli::out::{BOLD, COMMAND, DIM, hanging, paint};
use crate::cli::show::last_moves::LastMoves;
use crate::cli::show::{board, names};
use crate::cli::{external_bot, inputs, language, out, waiting};

pub fn run(common: &Common, compare: &Compare) -> Result<(), Problem> {
    let judge = common.judge()?;
    let mut entrants =
        [inputs::machine(common.entrant(&compare.one)?)?, inputs::machine(common.entrant(&compare.other)?)?];
    Entrant::make_names_unique(&mut entrants);
    entrants.iter().try_for_each(|entrant| common.admit(entrant, &judge))?;
    // Each thread runs two copies of an outside program: one that plays, and one that is only asked.
    let threads = external_bot::threads_for(
        &[entrants.clone(), entrants.clone()].concat(),
        compare.sample.threads.threads,
    );
    let sampling = Sampling { threads, ..compare.sample.sampling_for(&entrants) };
    let comparison = waiting::with_progress(|progress| {
        analysis::compare(&judge, &entrants, compare.top.into(), sampling, progress)
    })
    .map_err(|failed| common.explained(failed.0, &failed.1, judge.rules()))?;
    let names = entrants.each_ref().map(Entrant::name);
    if common.json {
        out::json(&with_seed(result_json(&judge, names, &comparison), sampling.seed));
    } else {
        comparison.widest.iter().for_each(|disagreement| print_disagreement(&judge, names, disagreement));
        print_totals(&judge, names, &comparison);
    }
    common.note_missing_model(&judge);
    Ok(())
}

fn result_json(judge: &Judge, names: [&str; 2], comparison: &Comparison) -> Value {
    let widest = comparison.widest.iter().map(|disagreement| {
        json!({
            "position": judge.rules().position_text(&disagreement.turn.position),
            "hand": hand_json(&disagreement.turn.hand),
            "moves": disagreement.moves.each_ref().map(|moves| moves_json(moves)),
            "win_chances": disagreement.chances,
            "right": disagreement.right.map(|one| names[one]),
        })
    });
    json!({
        "players": names,
        "games": comparison.games,
        "turns": comparison.turns,
        "disagreements": comparison.disagreements,
        "right": comparison.right,
        "gain": figure_json(comparison.gain()),
        "basis": judge.basis().word(),
        "error": judge.accuracy().error(0.5),
        "widest": widest.collect::<Vec<_>>(),
    })
}

fn print_disagreement(judge: &Judge, names: [&str; 2], disagreement: &Disagreement) {
    let rules = judge.rules();
    let Disagreement { turn, moves, chances, right } = disagreement;
    let seated = names::unseated(rules);
    let seat = turn.position.mover();
    tell!(
        "{}",
        paint(
            BOLD,
            format_args!("{} to play, at {}", seated.name(seat), inputs::turn_text(rules, turn).english())
        )
    );
    board::show(seated, &turn.position, &LastMoves::default());
    for ((name, moves), &chance) in names.iter().zip(moves).zip(chances) {
        let play = paint(COMMAND, typed(rules, seat, moves));
        hanging(
            &format!("  {:>6}  ", figures::chance(chance, judge.is_exact())),
            &format!("{name} plays {play}"),
        );
    }
    match *right {
        Some(one) => tell!("{} is right, by {} points.\n", names[one], figures::points(disagreement.gap())),
        None if judge.accuracy() == Accuracy::Unknown => {
            tell!("Those are guesses, so neither is called right.\n")
        }
        None => tell!("That is too close to call.\n"),
    }
}

fn print_totals(judge: &Judge, [one, other]: [&str; 2], comparison: &Comparison) {
    let games = counted(comparison.games as usize, "game");
    let turns = counted(comparison.turns as usize, "turn");
    if comparison.disagreements == 0 {
        return tell!("In {games}, {one} and {other} agree on all of {turns} with a move.");
    }
    let is_guess = judge.accuracy() == Accuracy::Unknown;
    if is_guess {
        let [first, second] = comparison.wins.map(grouped);
        tell!("{}", paint(BOLD, format_args!("Of {games}, {one} won {first} and {other} won {second}.")));
    }
    let close = comparison.disagreements - comparison.right.iter().sum::<u64>();
    let undecided = if is_guess { "cannot be called on a guess" } else { "are too close to call" };
    let [all, first, second, close] =
        [comparison.disagreements, comparison.right[0], comparison.right[1], close].map(grouped);
    tell!(
        "In {games} they disagree on {all} of {turns} with a move. {one} is right in {first} and {other} in \
         {second}, and {close} {undecided}."
    );
    let gain = comparison.gain();
    let (better, sign) = if gain.value < 0.0 { (other, -1.0) } else { (one, 1.0) };
    let mut interval = gain.interval.unwrap_or_default().map(|end| sign * end);
    interval.sort_by(f64::total_cmp);
    let points = figures::points(gain.value.abs());
    let interval = joined(interval.map(figures::points), " to ");
    if is_guess {
        tell!("At a guess, the plays of {better} are worth {points} points more in a game.");
    } else {
        let worth = format!(
            "Added up over its turns, the plays of {better} are worth {points} points more in a game ({interval})."
        );
        tell!("{}", paint(BOLD, worth));
    }
    let basis = hints::basis(language::in_use(), judge.basis(), judge.accuracy().error(0.5));
    tell!(
        "{}",
        paint(
            DIM,
            format_args!("Each chance is {basis}. {}", hints::draws(language::in_use(), judge.rules()))
        )
    );
}
