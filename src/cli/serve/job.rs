//! The editor's long work: a study, learning, or a match. There is one at a time, and it can be stopped.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use thayam_ai::judge::Judge;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::interrupt::{self, Interrupt};
use thayam_core::problem::{Blame, Problem};
use thayam_core::script::thread_stack_bytes;
use thayam_core::text::{grouped, joined};
use thayam_core::workers::{Progress, Stage};
use thayam_game::entrant::Entrant;
use thayam_lab::analysis::{self, Subject, Topic};
use thayam_lab::arena::Match;

use super::catalog::Catalog;
use super::denial::Denial;
use super::draft::{Draft, OPPONENT_FILE, RULES_FILE, problem_json};
use super::drawing::{self, said};
use crate::cli::args::Sample;
use crate::cli::json::topic_key;
use crate::cli::out::percent;
use crate::cli::show::study::{interval, number};
use crate::cli::show::{bundled_names, coach};
use crate::cli::{tables, training, waiting};

const MATCH_GAMES: u64 = 400;

static STOP: Interrupt = Interrupt::new();

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Study,
    Learn,
    Match,
}

/// What came of a job, to be put into the words of whoever asks.
type Report = Box<dyn Fn() -> Value + Send>;

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Running(Option<Stage>, f64),
    /// With the texts that it was done on, since the editor may have others by now.
    Done {
        subject: Value,
        report: Report,
    },
}

#[derive(Clone, Default)]
pub struct Job(Arc<Mutex<State>>);

impl Job {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `original` is the key of the rules that a study sets the draft's beside.
    pub fn start(
        &self,
        kind: Kind,
        draft: Draft,
        original: &str,
        catalog: Arc<Catalog>,
    ) -> Result<(), Denial> {
        let subject = json!({ "kind": kind, "draft": draft, "original": original });
        let original = catalog.rules(original, &Draft::default())?;
        let (mut state, job) = (self.state(), self.clone());
        if matches!(*state, State::Running(..)) {
            return Err(Denial::Said(msg!("serve-one-job")));
        }
        STOP.clear();
        let work = move || {
            interrupt::heed(Some(&STOP));
            let progress = |stage, done| *job.state() = State::Running(Some(stage), done);
            let judge = |rules: Rules| tables::judge(rules, catalog.solving());
            let run = || match (kind, draft.rules()?) {
                (Kind::Study, rules) => study([judge(rules), judge(original)], &progress),
                (Kind::Learn, rules) => {
                    learn(rules, &catalog, &progress).inspect(|_| catalog.forget_judges())
                }
                (Kind::Match, rules) => play_match(&judge(rules), draft.opponent()?, &progress),
            };
            // A fault of ours must not leave it running for ever.
            let report = catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| {
                Err(Problem::new("the work stopped at a fault in thayam").help("its terminal says where"))
            });
            *job.state() = match report {
                Ok(report) => State::Done { subject, report },
                Err(problem) if problem.blame() == Blame::Interrupt => State::Idle,
                Err(problem) => {
                    let report = Box::new(move || json!({ "problem": problem_json(&problem, RULES_FILE) }));
                    State::Done { subject, report }
                }
            };
        };
        std::thread::Builder::new().stack_size(thread_stack_bytes()).spawn(work).map_err(|_| Denial::Busy)?;
        *state = State::Running(None, 0.0);
        Ok(())
    }

    pub fn stop(&self) {
        STOP.raise();
    }

    pub fn status(&self) -> Value {
        match &*self.state() {
            State::Idle => json!({}),
            State::Running(stage, done) => {
                let doing = stage.map_or_else(|| msg!("waiting-thinking"), waiting::stage_text);
                json!({ "running": { "doing": doing, "done": done } })
            }
            State::Done { subject, report } => json!({ "done": { "subject": subject, "report": report() } }),
        }
    }
}

fn label(topic: Topic) -> String {
    match topic {
        Topic::SeatWins(seat) => msg!("serve-seat-wins", seat = seat),
        Topic::ExpertBeats(index) => {
            msg!("serve-expert-beats", name = bundled_names::shown(Topic::weaker(index)))
        }
        Topic::Undecided | Topic::Turns | Topic::Count(_) => msg!("serve-topic", topic = topic_key(topic)),
    }
}

fn study(judges: [Judge; 2], progress: Progress<'_>) -> Result<Report, Problem> {
    let study = analysis::study(&judges, Sample::default().sampling(), progress)?;
    let rules = judges.map(|judge| judge.rules);
    Ok(Box::new(move || {
        let row = |topic: Topic| {
            let value = |subject: &Subject| {
                subject.figures.get(&topic).map(|&figure| number(topic, figure, figure.value))
            };
            let difference = study.differences.get(&topic).copied();
            json!({
                "label": label(topic),
                "values": study.subjects.iter().map(value).collect::<Vec<_>>(),
                "difference": difference.map(|figure| {
                    interval(topic, figure, " … ").unwrap_or_else(|| number(topic, figure, figure.value))
                }),
                "isReal": difference.is_some_and(|difference| !difference.allows(0.0)),
            })
        };
        let subject = |(subject, rules): (&Subject, &Rules)| {
            let cuts = subject
                .cuts_by_square
                .iter()
                .map(|(square, &cuts)| (square.to_string(), cuts as f64 / study.games as f64));
            json!({ "board": drawing::board(rules), "lengths": Vec::from_iter(&subject.lengths), "cuts": cuts.collect::<Value>() })
        };
        let topics: BTreeSet<Topic> =
            study.subjects.iter().flat_map(|subject| subject.figures.keys().copied()).collect();
        json!({
            "text": [msg!("serve-studied", games = grouped(study.games)), coach::draws(&rules[0])],
            "study": {
                "rows": topics.into_iter().map(row).collect::<Value>(),
                "subjects": study.subjects.iter().zip(&rules).map(subject).collect::<Value>(),
            },
        })
    }))
}

fn learn(rules: Rules, catalog: &Catalog, progress: Progress<'_>) -> Result<Report, Problem> {
    let trained = training::run(rules, Sample::default().sampling(), 1.0, catalog.solving(), progress)?;
    Ok(Box::new(move || json!({ "text": said(|| training::tell(&trained)) })))
}

/// If it is stopped, it gives the result so far.
fn play_match(judge: &Judge, opponent: Entrant, progress: Progress<'_>) -> Result<Report, Problem> {
    let entrants: Vec<Entrant> = [opponent].into_iter().chain(Entrant::bundled("expert")).collect();
    let (standings, ()) = Match::new(judge, &entrants, MATCH_GAMES, Seed::fresh()).observe(progress)?;
    let (rate, even) = (standings.win_rates()[0], standings.even_share());
    Ok(Box::new(move || {
        let forfeits = standings.records[0].forfeits;
        let verdict = match rate.allows(even) {
            true => "unclear",
            false if rate.value > even => "stronger",
            false => "weaker",
        };
        let range = joined(rate.interval.into_iter().flatten().map(percent), " … ");
        let (games, wins) = (grouped(standings.games), percent(rate.value));
        // A game that was forfeited says nothing of strength.
        let text = if forfeits > 0 {
            msg!("serve-match-forfeited", games = games, forfeits = grouped(forfeits))
        } else if standings.games == 0 {
            msg!("serve-match-unplayed")
        } else {
            msg!("serve-match", games = games, wins = wins, range = range, verdict = verdict)
        };
        json!({
            "text": [text],
            "problem": standings.any_forfeit().map(|forfeit| problem_json(&forfeit.failure.problem, OPPONENT_FILE)),
        })
    }))
}
