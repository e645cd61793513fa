//! The workshop's long work: a study, learning, or a match.

use std::collections::BTreeSet;

use thayam_ai::judge::{Judge, Sampling};
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::text::{grouped, joined};
use thayam_core::workers::{Progress, Stage};
use thayam_game::entrant::Entrant;
use thayam_lab::analysis::{self, Study, Subject, Topic};
use thayam_lab::arena::Match;
use thayam_session::words::figures::{interval, number, percent, topic_key};
use thayam_session::words::names::bundled_name;
use thayam_session::words::{self, hints};
use thayam_session::{Language, msg};

use crate::catalog::Catalog;
use crate::draft::{OPPONENT_FILE, RULES_FILE, problem_json};
use crate::json::{self, WorkKind, WorkOrder, WorkReport};
use crate::{changes, drawing};

const MATCH_GAMES: u64 = 400;
/// As for `thayam study` with no flags, so that the two give the same figures.
const STUDY_SAMPLING: Sampling = Sampling { games: None, seed: Seed(1), threads: None };

/// What came of some work, to be put into the words of whoever asks.
pub type WorkResult = Box<dyn Fn(Language) -> WorkReport + Send>;

/// `original` is the rules that the order's draft began as.
pub fn run(
    order: &WorkOrder,
    original: Rules,
    catalog: &Catalog,
    progress: Progress<'_>,
) -> Result<WorkResult, Problem> {
    let judge = |rules: Rules| catalog.launcher.judge(&rules);
    let rules = order.draft.rules()?;
    match order.kind {
        WorkKind::Study => study([judge(rules), judge(original)], progress),
        WorkKind::Learn => learn(rules, catalog, progress).inspect(|_| catalog.forget_judges()),
        WorkKind::Match => play_match(&judge(rules), order.draft.opponent()?, progress),
    }
}

pub fn failure(problem: Problem) -> WorkResult {
    Box::new(move |language| WorkReport {
        problem: Some(problem_json(language, &problem, RULES_FILE)),
        ..WorkReport::default()
    })
}

/// Work has no stage until it first reports.
pub fn running(language: Language, stage: Option<Stage>, done: f64) -> json::Running {
    let doing = match stage {
        Some(stage) => words::progress::stage(language, stage),
        None => msg!(language, "waiting-thinking"),
    };
    json::Running { doing, done }
}

fn label(language: Language, topic: Topic) -> String {
    match topic {
        Topic::SeatWins(seat) => msg!(language, "study-seat-wins", seat = seat),
        Topic::ExpertBeats(index) => {
            msg!(language, "study-expert-beats", name = bundled_name(language, Topic::weaker(index)))
        }
        Topic::Undecided | Topic::Turns | Topic::Count(_) => {
            msg!(language, "study-topic", topic = topic_key(topic))
        }
    }
}

fn study(judges: [Judge; 2], progress: Progress<'_>) -> Result<WorkResult, Problem> {
    let study = analysis::study(&judges, STUDY_SAMPLING, progress)?;
    let rules = judges.map(|judge| judge.rules().clone());
    Ok(Box::new(move |language| {
        let topics: BTreeSet<Topic> =
            study.subjects.iter().flat_map(|subject| subject.figures.keys().copied()).collect();
        let rows = topics.into_iter().map(|topic| study_row(language, &study, topic)).collect();
        let mut subjects = Vec::new();
        for (subject, rules) in study.subjects.iter().zip(&rules) {
            let cuts = subject.cuts_by_square.iter();
            subjects.push(json::Subject {
                board: drawing::board(language, rules),
                lengths: subject.lengths.iter().map(|(&turns, &games)| (turns, games)).collect(),
                cuts: cuts
                    .map(|(square, &cuts)| (square.to_string(), cuts as f64 / study.games as f64))
                    .collect(),
            });
        }
        let mut text = changes::sentences(language, &study, rules[0].teams() == rules[1].teams());
        text.extend([
            msg!(language, "serve-studied", games = grouped(study.games)),
            hints::draws(language, &rules[0]),
        ]);
        WorkReport { text, study: Some(json::Study { rows, subjects }), problem: None }
    }))
}

fn study_row(language: Language, study: &Study, topic: Topic) -> json::StudyRow {
    let value =
        |subject: &Subject| subject.figures.get(&topic).map(|&figure| number(topic, figure, figure.value));
    let difference = study.differences.get(&topic).copied();
    json::StudyRow {
        label: label(language, topic),
        values: study.subjects.iter().map(value).collect(),
        difference: difference.map(|figure| {
            interval(topic, figure, " … ").unwrap_or_else(|| number(topic, figure, figure.value))
        }),
        is_real: difference.is_some_and(|difference| !difference.allows(0.0)),
    }
}

fn learn(rules: Rules, catalog: &Catalog, progress: Progress<'_>) -> Result<WorkResult, Problem> {
    let sentences = catalog.launcher.train(rules, progress)?;
    Ok(Box::new(move |language| WorkReport { text: sentences(language), ..WorkReport::default() }))
}

/// If it is stopped, it gives the result so far.
fn play_match(judge: &Judge, opponent: Entrant, progress: Progress<'_>) -> Result<WorkResult, Problem> {
    let entrants: Vec<Entrant> = [opponent].into_iter().chain(Entrant::bundled("expert")).collect();
    let (standings, ()) = Match::new(judge, &entrants, MATCH_GAMES, Seed::fresh()).observe(progress)?;
    let rate = standings.win_rates()[0];
    let even = standings.even_share();
    Ok(Box::new(move |language| {
        let forfeits = standings.records[0].forfeits;
        let verdict = match rate.allows(even) {
            true => "unclear",
            false if rate.value > even => "stronger",
            false => "weaker",
        };
        let range = joined(rate.interval.into_iter().flatten().map(percent), " … ");
        let games = grouped(standings.games);
        let wins = percent(rate.value);
        // A game that was forfeited says nothing of strength.
        let text = if forfeits > 0 {
            msg!(language, "serve-match-forfeited", games = games, forfeits = grouped(forfeits))
        } else if standings.games == 0 {
            msg!(language, "serve-match-unplayed")
        } else {
            msg!(language, "serve-match", games = games, wins = wins, range = range, verdict = verdict)
        };
        let problem = standings
            .any_forfeit()
            .map(|forfeit| problem_json(language, &forfeit.failure.problem, OPPONENT_FILE));
        WorkReport { text: vec![text], study: None, problem }
    }))
}
