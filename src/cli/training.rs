//! Runs training for a person who is waiting: with progress, and with the work kept.

use std::io::IsTerminal;
use std::path::PathBuf;

use thayam_ai::judge::{Judge, Sampling};
use thayam_ai::model::{self, CachedModels, Model, ModelCache};
use thayam_ai::training::{self, Length, Trainer, Trial, Variant};
use thayam_core::engine::Rules;
use thayam_core::interrupt;
use thayam_core::problem::Problem;
use thayam_core::text::grouped;
use thayam_core::workers::{Progress, Stage, on_threads};
use thayam_core::{message, problem};
use thayam_files::writing::cannot_write;
use thayam_game::entrant::Entrant;
use thayam_lab::arena::Match;
use thayam_session::words::figures::points;

use super::language::{self, Language};
use super::out::{self, percent};
use super::tables::{self, Solving};
use super::{buffer, models};

/// How many times in a run the model is kept, and its progress shown.
const STAGES: u8 = 5;
/// A match that shows progress has at most so many games, and one for so many that were learned from.
const MOST_MATCH_GAMES: u64 = 400;
const GAMES_A_MATCH_GAME: u64 = 40;

pub struct Trained {
    pub name: String,
    /// The games of this run, and of all.
    pub games: u64,
    pub all_games: u64,
    /// Its share of the games of its last match against `veteran`, if there was one.
    pub wins: Option<f64>,
    /// There is none if the run was stopped.
    pub trial: Option<Trial>,
    /// The new model's, which is measured only if it is to play.
    pub error: Option<f64>,
    pub file: PathBuf,
    even_share: f64,
    /// Whether it was tried against a model, and not against the heuristic.
    had_model: bool,
}

impl Trained {
    pub fn plays(&self) -> bool {
        self.trial.is_some_and(|trial| trial.is_passed)
    }
}

/// The model's share of games against `veteran`, with neither looking ahead, since that would take longer than the training.
fn wins_against_veteran(
    judge: &Judge,
    veteran: &Judge,
    games: u64,
    sampling: Sampling,
) -> Result<f64, Problem> {
    let entrants =
        ["model", "veteran"].map(|name| Entrant::script(name, "fn choose(turn) { turn.search(1) }"));
    let contest = Match {
        first_entrants_judge: judge.clone(),
        threads: sampling.threads,
        ..Match::new(veteran, &entrants, games, sampling.seed)
    };
    Ok(contest.run()?.win_rates()[0].value)
}

fn unwritten(store: &ModelCache<'_>, error: &std::io::Error) -> Problem {
    cannot_write(&store.path, error).help(message!(
        "cli-set-variable",
        "set {variable} to a folder that can be written",
        variable = "XDG_CACHE_HOME"
    ))
}

/// Goes on from the latest model that the rules have, if any. What plays changes only at the very end,
/// so a run that is stopped in any way leaves it as it was. Ctrl-C is no error. `solving` says how far to
/// go for a table to measure the error against.
pub fn run(
    rules: Rules,
    sampling: Sampling,
    length: f64,
    solving: Solving,
    progress: Progress<'_>,
) -> Result<Trained, Problem> {
    let no_home = || {
        problem!("cli-model-no-home", "a model cannot be kept: there is no home folder").help(message!(
            "cli-set-variable",
            "set {variable} to a folder that can be written",
            variable = "XDG_CACHE_HOME"
        ))
    };
    let store = models::store(&rules).ok_or_else(no_home)?;
    let Some(_lock) = store.lock().map_err(|error| unwritten(&store, &error))? else {
        return Err(Problem::new(msg!("training-elsewhere")).help(msg!("training-elsewhere-help")));
    };
    let (earlier, promoted) = match models::stored(&rules) {
        Some(CachedModels { latest, playing }) => (Some(latest), playing),
        None => (model::bundled(&rules), None),
    };
    let playing = promoted.clone().or_else(|| model::bundled(&rules));
    let keep = |latest: &Model, playing: Option<Model>| {
        store
            .write(&CachedModels { latest: latest.clone(), playing })
            .map_err(|error| unwritten(&store, &error))
    };

    let length = sampling.games.map_or(Length::TimesUsual(length), Length::Games);
    let mut trainer =
        Trainer::new(vec![Variant { rules: rules.clone(), weight: 1 }], earlier, length, sampling.seed);
    let (latest, wins) =
        learn(&rules, &mut trainer, sampling, |model| keep(model, promoted.clone()), progress)?;
    let mut trained = Trained {
        name: rules.name().into(),
        games: trainer.games(),
        all_games: latest.header.games,
        wins,
        trial: None,
        error: None,
        file: store.path.clone(),
        even_share: 1.0 / rules.teams() as f64,
        had_model: playing.is_some(),
    };
    if interrupt::is_raised() {
        return Ok(trained);
    }

    let perfect = Some(tables::judge(rules.clone(), solving.min(Solving::AtHand))).filter(Judge::is_exact);
    let promotion = on_threads(sampling.threads, || {
        training::promote(&rules, &latest, playing.as_ref(), perfect.as_ref(), sampling.seed, progress)
    });
    if interrupt::is_raised() {
        return Ok(trained);
    }
    let promotion = promotion?;
    trained.trial = Some(promotion.trial);
    if let Some(playing) = promotion.playing {
        trained.error = playing.header.error(&rules).filter(|_| trained.plays());
        keep(&latest, Some(playing))?;
    }
    Ok(trained)
}

/// Trains in stages, and keeps the model after each. It gives the last one, and its last wins against `veteran`.
fn learn(
    rules: &Rules,
    trainer: &mut Trainer,
    sampling: Sampling,
    keep: impl Fn(&Model) -> Result<(), Problem>,
    progress: Progress<'_>,
) -> Result<(Model, Option<f64>), Problem> {
    let veteran = Judge::of_model(rules, None)?;
    let mut wins = None;
    let mut latest = None;
    for stage in 1..=STAGES {
        let report = |done| progress(Stage::Learning { wins }, done);
        let played =
            on_threads(sampling.threads, || trainer.run_to(f64::from(stage) / f64::from(STAGES), &report));
        if !interrupt::is_raised() {
            played?;
        }
        if trainer.games() > 0 {
            let model = interrupt::uninterrupted(|| on_threads(sampling.threads, || trainer.model()))?;
            keep(&model)?;
            latest = Some(model);
        }
        let games = (trainer.games() / GAMES_A_MATCH_GAME).min(MOST_MATCH_GAMES);
        if games >= GAMES_A_MATCH_GAME {
            let won =
                wins_against_veteran(&Judge::of_model(rules, latest.as_ref())?, &veteran, games, sampling)?;
            if !interrupt::is_raised() {
                wins = Some(won);
                tell_strength(rules, trainer.games(), won);
            }
        }
        if interrupt::is_raised() || trainer.done() >= 1.0 {
            break;
        }
    }
    Ok((latest.ok_or_else(interrupt::problem)?, wins))
}

fn tell_strength(rules: &Rules, games: u64, wins: f64) {
    // In the board view the progress line has it.
    if !buffer::is_on() || !std::io::stderr().is_terminal() {
        let even = percent(1.0 / rules.teams() as f64);
        out::notice(&msg!("training-strength", games = grouped(games), wins = percent(wins), even = even));
    }
}

impl Trained {
    /// How the training went.
    pub fn sentences(&self, language: Language) -> Vec<String> {
        let mut sentences = Vec::new();
        let games = grouped(self.all_games);
        sentences.push(thayam_session::msg!(
            language,
            "training-done",
            name = self.name,
            games = games,
            is_whole = self.trial.is_some()
        ));
        if let Some(trial) = self.trial {
            let [low, high] = trial.wins.interval.unwrap_or_default().map(percent);
            sentences.push(thayam_session::msg!(
                language,
                "training-trial",
                games = grouped(trial.games as u64),
                had_model = self.had_model,
                wins = percent(trial.wins.value),
                low = low,
                high = high,
                even = percent(self.even_share)
            ));
        }
        sentences.push(thayam_session::msg!(language, "training-verdict", plays = self.plays()));
        if let Some(error) = self.error {
            sentences.push(thayam_session::msg!(language, "training-error", error = points(error)));
        }
        sentences
    }
}

pub fn tell(trained: &Trained) {
    for sentence in trained.sentences(language::in_use()) {
        tell!("{sentence}");
    }
}
