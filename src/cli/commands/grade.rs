//! `thayam grade`.

use serde_json::{Value, json};
use thayam_ai::evaluator::Basis;
use thayam_ai::judge::{Judge, Sampling};
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::statistics::Figure;
use thayam_core::text::{counted, grouped, joined};
use thayam_game::entrant::Entrant;
use thayam_lab::analysis;
use thayam_lab::analysis::{CommonMistake, Grade, Losses};
use thayam_session::words::moves::typed;
use thayam_session::words::{figures, hints};

use crate::cli::args::{Common, Sample};
use crate::cli::json::{figure_json, hand_json, moves_json};
use crate::cli::out::{BOLD, COMMAND, DIM, hanging, paint, percent};
use crate::cli::{inputs, language, out, tables, waiting};

pub fn run(common: &Common, who: &str, by_loss: bool, sample: Sample) -> Result<(), Problem> {
    let entrant = inputs::machine(common.entrant(who)?)?;
    let rules = common.load_rules()?;
    let sampling = sample.sampling_for(std::slice::from_ref(&entrant));
    let at_hand = tables::judge(rules.clone(), common.solving());
    // A script that does not compile should not have to wait for the table.
    entrant.player(&Judge::without_table(rules.clone()))?;
    let table = if by_loss { None } else { tables::within_reach(&rules, sampling.threads)? };
    let Some(table) = table else { return by_losses(common, &entrant, &at_hand, sampling) };
    let judge = Judge::with_table(rules.clone(), table)?;
    let own = if common.no_table { at_hand } else { judge.clone() };
    common.admit(&entrant, &own)?;
    let grade =
        waiting::with_progress(|progress| analysis::grade(&judge, (&entrant, &own), sampling, progress))
            .map_err(|fault| common.explained(fault, &entrant, &rules))?;
    if common.json {
        print_json(&rules, &entrant, &grade, own.used_table());
    } else {
        print(&rules, &entrant, &grade);
    }
    Ok(())
}

/// By what its turns give away in sample games, as the best judge at hand values them.
fn by_losses(common: &Common, entrant: &Entrant, judge: &Judge, sampling: Sampling) -> Result<(), Problem> {
    let rules = judge.rules();
    common.admit(entrant, judge)?;
    let Losses { games, loss, win_rate, costliest } =
        waiting::with_progress(|progress| analysis::losses(judge, entrant, sampling, progress))
            .map_err(|fault| common.explained(fault, entrant, rules))?;
    common.note_missing_model(judge);
    let error = judge.accuracy().error(0.5);
    if common.json {
        out::json(&json!({
            "name": entrant.name,
            "win_chance": win_rate.value,
            "against": "expert",
            "exact": false,
            "basis": judge.basis().word(),
            "error": error,
            "interval": win_rate.interval,
            "loss": figure_json(loss),
            "sampled_because": if judge.is_exact() { "--by-loss asks for that" } else { "there is no table" },
            "games": games,
            "table": judge.is_exact(),
            "habits": mistakes_json(rules, &costliest),
        }));
        return Ok(());
    }
    let range = |figure: Figure, show: fn(f64) -> String| {
        joined(figure.interval.into_iter().flatten().map(show), " to ")
    };
    let games = counted(games as usize, "game");
    let won = percent(win_rate.value);
    let of_wins = range(win_rate, percent);
    let name = &entrant.name;
    if error.is_some() {
        let points = paint(BOLD, figures::points(loss.value));
        let of_loss = range(loss, figures::points);
        tell!("{name} gives away {points} points of win chance in a game (95% interval {of_loss}).");
        tell!("In those {games} against expert it won {won} ({of_wins}).");
    } else {
        tell!("{name} won {} of {games} against expert (95% interval {of_wins}).", paint(BOLD, &won));
        tell!("At a guess, it gives away {} points of win chance in a game.", figures::points(loss.value));
    }
    let basis = hints::basis(language::in_use(), judge.basis(), error);
    let source = if judge.is_exact() { "By the table," } else { "With no table," };
    tell!(
        "{}",
        paint(
            DIM,
            format_args!("{source} each chance is {basis}. {}", hints::draws(language::in_use(), rules))
        )
    );
    let heading = if !costliest.is_empty() {
        "Its costliest turns"
    } else if error.is_some() {
        "It made no clear mistake."
    } else {
        "No turn is called a mistake on a guess."
    };
    say!("\n{}", paint(BOLD, heading));
    for mistake in &costliest {
        print_mistake(
            rules,
            mistake,
            &format!("That costs {}.", figures::chance(mistake.loss, judge.is_exact())),
        );
    }
    Ok(())
}

fn mistakes_json(rules: &Rules, mistakes: &[CommonMistake]) -> Value {
    let mistakes = mistakes.iter().map(|mistake| {
        json!({
            "position": rules.position_text(&mistake.turn.position),
            "hand": hand_json(&mistake.turn.hand),
            "played": moves_json(&mistake.played),
            "better": moves_json(&mistake.better),
            "loss": mistake.loss,
            "times_a_game": mistake.times_a_game,
        })
    });
    mistakes.collect()
}

fn print_json(rules: &Rules, entrant: &Entrant, grade: &Grade, table: bool) {
    // Perfect play gives nothing away, so all that falls short of a half is the entrant's own loss.
    let short = |chance: f64| (0.5 - chance).max(0.0);
    let interval = grade.win_chance.interval.map(|[low, high]| [short(high), short(low)]);
    out::json(&json!({
        "name": entrant.name,
        "against": "perfect",
        "basis": Basis::Exact.word(),
        "loss": figure_json(Figure::new(short(grade.win_chance.value), interval)),
        "win_chance": grade.win_chance.value,
        "exact": grade.sampled.is_none(),
        "interval": grade.win_chance.interval,
        "sampled_because": grade.sampled.map(|(why, _)| why.reason()),
        "games": grade.sampled.map(|(_, games)| games),
        "table": table,
        "habits": mistakes_json(rules, &grade.common_mistakes),
    }));
}

fn print(rules: &Rules, entrant: &Entrant, grade: &Grade) {
    let chance = paint(BOLD, format_args!("{:.2}%", grade.win_chance.value * 100.0));
    tell!("{} wins {chance} against perfect play, starting half of the games.", entrant.name);
    tell!("{}", paint(DIM, "A draw counts as half a win."));
    if let (Some((why, games)), Some([low, high])) = (grade.sampled, grade.win_chance.interval) {
        let why = why.reason();
        let games = grouped(games);
        let low = percent(low);
        let high = percent(high);
        tell!(
            "That is sampled, not exact, because {why}: {games} games give a 95% interval of {low} to {high}."
        );
        return;
    }
    let rarest = grouped((1.0 / grade.tail).round() as u64);
    tell!(
        "{}",
        paint(
            DIM,
            format_args!(
                "Exact, with no sampling. On 1 turn in {rarest} a very long hand counts as a shorter one."
            )
        )
    );
    say!(
        "\n{}",
        paint(
            BOLD,
            if grade.common_mistakes.is_empty() {
                "It has no costly habits."
            } else {
                "Its costliest habits"
            }
        )
    );
    for mistake in &grade.common_mistakes {
        let games = counted((1.0 / mistake.times_a_game).round().max(1.0) as usize, "game");
        print_mistake(
            rules,
            mistake,
            &format!("That costs {}, about once in {games}.", percent(mistake.loss)),
        );
    }
}

fn print_mistake(rules: &Rules, mistake: &CommonMistake, cost: &str) {
    let seat = mistake.turn.position.mover();
    let position = rules.position_text(&mistake.turn.position);
    let [played, better] =
        [&mistake.played, &mistake.better].map(|moves| paint(COMMAND, typed(rules, seat, moves)));
    hanging(
        "  ",
        &format!("At {position} with {} it plays {played}; better is {better}.", mistake.turn.hand),
    );
    say!("    {}", paint(DIM, cost));
}
