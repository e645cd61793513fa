//! `thayam study`.

use serde_json::{Value, json};
use thayam_ai::evaluator::Basis;
use thayam_core::problem::Problem;
use thayam_lab::analysis::{self, Study, Subject, Topic};
use thayam_session::words::figures::topic_key;

use crate::cli::args::{Common, Sample};
use crate::cli::json::{figure_json, with_seed};
use crate::cli::show::study::{self, Studied};
use crate::cli::{inputs, out, waiting};

pub fn run(
    common: &Common,
    against: Option<&str>,
    position: Option<&str>,
    sample: Sample,
) -> Result<(), Problem> {
    let other = against.map(|name| Common { set: Vec::new(), ..common.with_rules(name) });
    let choices: Vec<&Common> = [common].into_iter().chain(&other).collect();
    let judges = choices.iter().map(|choice| choice.judge()).collect::<Result<Vec<_>, _>>()?;
    let mut starts = Vec::new();
    for judge in &judges {
        let start = inputs::start(judge.rules(), position);
        starts.extend(start.map_err(|problem| problem.prefixed(judge.rules().name()))?);
    }
    let sampling = sample.sampling();
    let study =
        waiting::with_progress(|progress| analysis::study_from(&judges, &starts, sampling, progress))?;
    let mut studied = Vec::new();
    for ((choice, judge), subject) in choices.iter().zip(&judges).zip(&study.subjects) {
        studied.push(Studied { rules: judge.rules(), origin: choice.rules_origin(), subject });
        choice.note_missing_model(judge);
    }
    if !common.json {
        study::show(&study, &studied, sampling.seed);
        return Ok(());
    }
    let mut result = with_seed(subject_json(&study, &studied[0]), sampling.seed);
    if let Some(other) = studied.get(1) {
        let real = study.differences.iter().filter(|(_, difference)| !difference.allows(0.0));
        result["against"] = subject_json(&study, other);
        result["differences"] = study
            .differences
            .iter()
            .map(|(&topic, &figure)| (topic_key(topic), figure_json(figure)))
            .collect();
        result["real_differences"] = real.map(|(&topic, _)| topic_key(topic)).collect();
    }
    out::json(&result);
    Ok(())
}

fn subject_json(study: &Study, studied: &Studied<'_>) -> Value {
    let Subject { start, basis, figures, lengths, cuts_by_square, .. } = studied.subject;
    let cuts_a_game =
        cuts_by_square.iter().map(|(square, &cuts)| (square.to_string(), cuts as f64 / study.games as f64));
    json!({
        "rules": studied.rules.name(),
        "position": start.map(|start| studied.rules.position_text(&start)),
        "games": study.games,
        "table": *basis == Basis::Exact,
        "basis": basis.word(),
        "first_player_wins": figures[&Topic::SeatWins(studied.subject.starter())].value,
        "mean_turns": figures[&Topic::Turns].value,
        "figures": figures.iter().map(|(&topic, &figure)| (topic_key(topic), figure_json(figure))).collect::<Value>(),
        "lengths": lengths.iter().map(|(turns, games)| json!({ "turns": turns, "games": games })).collect::<Value>(),
        "cuts_by_square": cuts_a_game.collect::<Value>(),
    })
}
