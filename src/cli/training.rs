//! Runs training for a person who is waiting: with progress, and with the work kept.

use std::io::IsTerminal;
use std::path::PathBuf;

use super::out::{self, percent};
use super::show::coach::points;
use super::{held, models};
use crate::analysis::Sampling;
use crate::arena::Match;
use crate::engine::Rules;
use crate::entrant::Entrant;
use crate::interrupt;
use crate::judge::Judge;
use crate::model::{Learned, Model};
use crate::problem::Problem;
use crate::text::grouped;
use crate::training::{Length, Trainer, Variant};
use crate::workers::{Progress, Stage, on_threads};
use crate::writing::cannot_write;

/// How many times in a run the model is kept and tried.
const STAGES: u8 = 5;
/// A trial has at most so many games, and one for so many that were learned from.
const MOST_TRIAL_GAMES: u64 = 400;
const GAMES_A_TRIAL_GAME: u64 = 40;

pub struct Trained {
    pub name: String,
    /// The games of this run, and of all.
    pub games: u64,
    pub all_games: u64,
    pub error: f64,
    /// Its share of the games of the last trial, if there was one.
    pub wins: Option<f64>,
    pub file: PathBuf,
    pub is_whole: bool,
    /// It lost its last trial, or is no surer than the rules of thumb.
    falls_short: bool,
}

/// The model's share of games against `veteran`, with neither looking ahead, since that would take longer than the training.
fn trial(judge: &Judge, veteran: &Judge, games: u64, sampling: Sampling) -> Result<f64, Problem> {
    let entrants =
        ["model", "veteran"].map(|name| Entrant::script(name, "fn choose(turn) { turn.search(1) }"));
    let contest = Match {
        first_entrants_judge: judge.clone(),
        threads: sampling.threads,
        ..Match::new(veteran, &entrants, games, sampling.seed)
    };
    Ok(contest.run()?.win_rates()[0].value)
}

/// Goes on from the model that the rules have, if any. Ctrl-C ends it early, and is no error.
pub fn run(
    rules: Rules,
    sampling: Sampling,
    length: f64,
    progress: Progress<'_>,
) -> Result<Trained, Problem> {
    let no_home =
        || Problem::new("a model cannot be kept: there is no home folder").help("set XDG_CACHE_HOME");
    let store = models::store(&rules).ok_or_else(no_home)?;
    let unwritten =
        |error| cannot_write(&store.path, &error).help("set XDG_CACHE_HOME to a folder that can be written");
    // Two minutes are not to be spent on what cannot be kept.
    store.make_room().map_err(unwritten)?;
    let length = sampling.games.map_or(Length::TimesUsual(length), Length::Games);
    let mut trainer = Trainer::new(
        vec![Variant { rules: rules.clone(), weight: 1 }],
        models::find(&rules),
        length,
        sampling.seed,
    );
    let (veteran, mut wins, mut kept) =
        (Judge::without_table(rules.clone()).unlearned(), None, None::<Model>);
    let learned = |model: &Model| {
        Learned::new(model.clone(), &rules).map(|learned| Judge::with_model(rules.clone(), learned))
    };
    for stage in 1..=STAGES {
        let report = |done| progress(Stage::Learning { wins }, done);
        let played =
            on_threads(sampling.threads, || trainer.run_to(f64::from(stage) / f64::from(STAGES), &report));
        if !interrupt::is_raised() {
            played?;
        }
        if trainer.games() > 0 {
            let model =
                kept.insert(interrupt::regardless(|| on_threads(sampling.threads, || trainer.model()))?);
            store.write(model).map_err(unwritten)?;
        }
        let games = (trainer.games() / GAMES_A_TRIAL_GAME).min(MOST_TRIAL_GAMES);
        if let Some(judge) = kept.as_ref().and_then(learned).filter(|_| games >= GAMES_A_TRIAL_GAME) {
            let tried = trial(&judge, &veteran, games, sampling)?;
            if !interrupt::is_raised() {
                wins = Some(tried);
                tell_strength(&rules, trainer.games(), tried);
            }
        }
        if interrupt::is_raised() || trainer.done() >= 1.0 {
            break;
        }
    }
    let model = kept.ok_or_else(interrupt::problem)?;
    Ok(Trained {
        name: rules.name().into(),
        games: trainer.games(),
        all_games: model.header.games,
        error: model.header.error(),
        falls_short: wins.is_some_and(|wins| wins < 1.0 / rules.teams() as f64)
            || Judge::is_rough(model.header.error()),
        wins,
        file: store.path,
        is_whole: trainer.done() >= 1.0,
    })
}

fn tell_strength(rules: &Rules, games: u64, wins: f64) {
    // In the board view the progress line has it.
    if !held::is_holding() || !std::io::stderr().is_terminal() {
        let even = percent(1.0 / rules.teams() as f64);
        out::notice(&msg!("training-strength", games = grouped(games), wins = percent(wins), even = even));
    }
}

pub fn tell(trained: &Trained) {
    let Trained { name, all_games, error, is_whole, .. } = trained;
    tell!(
        "{}",
        msg!(
            "training-done",
            name = name,
            games = grouped(*all_games),
            error = points(*error),
            is_whole = is_whole
        )
    );
    if trained.falls_short {
        tell_msg!("training-falls-short");
    }
}
