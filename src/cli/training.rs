//! Runs training for a person who is waiting: with progress, and with the work kept.

use std::path::PathBuf;

use thayam_ai::judge::{Judge, Sampling};
use thayam_ai::model::{CachedModels, Model, ModelCache, Purpose};
use thayam_ai::training::{self, Ending, Finding, Length, Promotion, Trainer, Trial, Variant};
use thayam_core::engine::Rules;
use thayam_core::interrupt;
use thayam_core::problem::Problem;
use thayam_core::text::{grouped, printable};
use thayam_core::workers::{Progress, Stage, on_threads};
use thayam_core::{message, problem};
use thayam_files::lock::Lock;
use thayam_files::writing::cannot_write;
use thayam_game::entrant::Entrant;
use thayam_lab::arena::Match;
use thayam_session::words::figures::points;

use super::args::Sample;
use super::language::{self, Language};
use super::models;
use super::tables::{self, Solving};

/// The match against `veteran` has at most so many games, and one for so many that were learned from.
const MOST_MATCH_GAMES: u64 = 1_000;
const GAMES_A_MATCH_GAME: u64 = 10;
/// Fewer would say nothing.
const FEWEST_MATCH_GAMES: u64 = 100;

/// What a run is asked to do.
#[derive(Clone, Copy)]
pub struct Plan {
    pub sampling: Sampling,
    pub length: Length,
    /// Whether it starts from nothing.
    pub is_afresh: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self { sampling: Sample::default().sampling(), length: Length::WhileImproving, is_afresh: false }
    }
}

pub struct Trained {
    pub name: String,
    /// The games of this run, and of all.
    pub games: u64,
    pub all_games: u64,
    /// The rules of the model that it began from, if they were others.
    began_from: Option<String>,
    /// There is none if the run was stopped.
    pub result: Option<Examined>,
    pub file: PathBuf,
    /// Of the trial, in which it has one seat or one team.
    even_share: f64,
    /// Whether it was tried against a model, and not against the heuristic.
    had_model: bool,
}

/// How a run ended, and what its trials showed.
#[derive(Clone, Copy)]
pub struct Examined {
    pub ending: Ending,
    pub trial: Trial,
    finding: Finding,
    /// Its share of the games of a match against `veteran`, if there was one.
    pub wins: Option<f64>,
    /// The new model's, which is measured only if it is to play.
    pub error: Option<f64>,
}

impl Trained {
    fn finding(&self) -> Finding {
        self.result.map_or(Finding::Unproven, |result| result.finding)
    }

    pub fn plays(&self) -> bool {
        self.finding().lets_it_play()
    }

    /// A model that is clearly weaker would only hold back the next run.
    pub fn is_kept(&self) -> bool {
        self.finding() != Finding::Weaker
    }
}

/// The model's share of games against `veteran`, with neither looking ahead, since that would take longer than the training.
/// There is none after a run of too few `games` to pay for a match.
fn wins_against_veteran(
    rules: &Rules,
    model: &Model,
    games: u64,
    sampling: Sampling,
) -> Result<Option<f64>, Problem> {
    let games = (games / GAMES_A_MATCH_GAME).min(MOST_MATCH_GAMES);
    if games < FEWEST_MATCH_GAMES {
        return Ok(None);
    }
    let veteran = Judge::of_model(rules, None)?;
    let entrants =
        ["model", "veteran"].map(|name| Entrant::script(name, "fn choose(turn) { turn.search(1) }"));
    let contest = Match {
        first_entrants_judge: Judge::of_model(rules, Some(model))?,
        threads: sampling.threads,
        ..Match::new(&veteran, &entrants, games, sampling.seed)
    };
    Ok(Some(contest.run()?.win_rates()[0].value))
}

fn unwritten(store: &ModelCache<'_>, error: &std::io::Error) -> Problem {
    cannot_write(&store.path, error).help(message!(
        "cli-set-variable",
        "set {variable} to a folder that can be written",
        variable = "XDG_CACHE_HOME"
    ))
}

/// The file of these rules' model, and the right to change it.
fn locked_store(rules: &Rules) -> Result<(ModelCache<'_>, Lock), Problem> {
    let no_home = || {
        problem!("cli-model-no-home", "a model cannot be kept: there is no home folder").help(message!(
            "cli-set-variable",
            "set {variable} to a folder that can be written",
            variable = "XDG_CACHE_HOME"
        ))
    };
    let store = models::store(rules).ok_or_else(no_home)?;
    match store.lock().map_err(|error| unwritten(&store, &error))? {
        Some(lock) => Ok((store, lock)),
        None => Err(Problem::new(msg!("training-elsewhere")).help(msg!("training-elsewhere-help"))),
    }
}

/// Takes back the last run under these rules.
pub fn undo(rules: &Rules) -> Result<(), Problem> {
    let (store, _lock) = locked_store(rules)?;
    match store.undo().map_err(|error| unwritten(&store, &error))? {
        true => Ok(()),
        false => {
            Err(Problem::new(msg!("training-nothing-to-undo")).help(msg!("training-nothing-to-undo-help")))
        }
    }
}

/// Goes on from the latest model that the rules have, or else from the nearest. What plays changes only at the very
/// end, so a run that is stopped in any way leaves it as it was. Ctrl-C is no error. `solving` says how far to
/// go for a table to measure the error against.
pub fn run(
    rules: Rules,
    Plan { sampling, length, is_afresh }: Plan,
    solving: Solving,
    progress: Progress<'_>,
) -> Result<Trained, Problem> {
    let (store, _lock) = locked_store(&rules)?;
    let before = models::stored(&rules);
    let promoted = before.as_ref().and_then(|before| before.playing.as_ref());
    let playing = promoted.cloned().or_else(|| models::nearest(&rules, Purpose::Play));
    let earlier = match &before {
        _ if is_afresh => None,
        Some(before) => Some(before.latest.clone()),
        None => playing.clone().or_else(|| models::nearest(&rules, Purpose::Training)),
    };
    let keep = |latest: &Model, playing: Option<&Model>| {
        let stored = CachedModels { latest: latest.clone(), playing: playing.cloned() };
        let written = store.keep_for_undo(before.as_ref()).and_then(|()| store.write(&stored));
        written.map_err(|error| unwritten(&store, &error))
    };

    let began_from = earlier
        .as_ref()
        .filter(|model| !model.has_learned(&rules))
        .map(|model| printable(&model.header.name));
    let mut trainer = Trainer::new(&[Variant { rules: rules.clone(), weight: 1 }], earlier, sampling.seed)?;
    let (latest, ending) = learn(&mut trainer, length, sampling, |model| keep(model, promoted), progress)?;
    let mut trained = Trained {
        name: rules.name().into(),
        games: trainer.games(),
        all_games: latest.header.games,
        began_from,
        result: None,
        file: store.path.clone(),
        even_share: 1.0 / rules.teams() as f64,
        had_model: playing.is_some(),
    };
    let examine = || {
        interrupt::check()?;
        let perfect =
            Some(tables::judge(rules.clone(), solving.min(Solving::AtHand))).filter(Judge::is_exact);
        let promotion = on_threads(sampling.threads, || {
            training::promote(&rules, &latest, playing.as_ref(), perfect.as_ref(), sampling.seed, progress)
        })?;
        progress(Stage::PlayingGames, 0.0);
        Ok((promotion, wins_against_veteran(&rules, &latest, trainer.games(), sampling)?))
    };
    let examined: Result<_, Problem> = examine();
    let Some(ending) = ending.filter(|_| !interrupt::is_raised()) else { return Ok(trained) };
    let (Promotion { trial, finding, playing }, wins) = examined?;
    let error =
        playing.as_ref().filter(|_| finding.lets_it_play()).and_then(|model| model.header.error(&rules));
    trained.result = Some(Examined { ending, trial, finding, wins, error });
    if !trained.is_kept() {
        store.undo().map_err(|error| unwritten(&store, &error))?;
        // An untried model that it went on from would hold back the next run as well.
        if !is_afresh && before.as_ref().is_some_and(|before| Some(&before.latest) != promoted) {
            let start_again =
                promoted.map(|model| CachedModels { latest: model.clone(), playing: Some(model.clone()) });
            let reset =
                start_again.map_or_else(|| std::fs::remove_file(&store.path), |models| store.write(&models));
            reset.map_err(|error| unwritten(&store, &error))?;
        }
    } else if let Some(playing) = playing {
        keep(&latest, Some(&playing))?;
    }
    Ok(trained)
}

/// Trains, and keeps the model after each round and at the end, even if Ctrl-C brings that.
fn learn(
    trainer: &mut Trainer,
    length: Length,
    sampling: Sampling,
    keep: impl Fn(&Model) -> Result<(), Problem> + Sync,
    progress: Progress<'_>,
) -> Result<(Model, Option<Ending>), Problem> {
    let report = |done| progress(Stage::Learning, done);
    let learned = on_threads(sampling.threads, || training::train_in_rounds(trainer, length, &report, &keep));
    let (model, ending) = match learned {
        Ok((model, ending)) => (model, Some(ending)),
        Err(_) if interrupt::is_raised() && trainer.games() > 0 => {
            (interrupt::uninterrupted(|| on_threads(sampling.threads, || trainer.model()))?, None)
        }
        Err(problem) => return Err(problem),
    };
    keep(&model)?;
    Ok((model, ending))
}

/// A share as a count in 100.
fn in_a_hundred(share: f64) -> String {
    format!("{:.0}", 100.0 * share)
}

impl Trained {
    /// How the training went.
    pub fn sentences(&self, language: Language) -> Vec<String> {
        let ending = match self.result.map(|result| result.ending) {
            _ if !self.is_kept() => "dropped",
            Some(Ending::StoppedImproving) => "level",
            Some(Ending::FullLength) => "full",
            None => "stopped",
        };
        let mut sentences = vec![thayam_session::msg!(
            language,
            "training-done",
            name = self.name,
            count = self.all_games as usize,
            games = grouped(self.all_games),
            ending = ending
        )];
        sentences.extend(
            self.began_from
                .iter()
                .map(|name| thayam_session::msg!(language, "training-began-from", name = name)),
        );
        if let Some(Examined { wins, trial, error, .. }) = self.result {
            if let Some(wins) = wins {
                sentences.push(thayam_session::msg!(
                    language,
                    "training-strength",
                    wins = in_a_hundred(wins)
                ));
            }
            sentences.push(thayam_session::msg!(
                language,
                "training-trial",
                had_model = self.had_model,
                wins = in_a_hundred(trial.wins.value),
                even = in_a_hundred(self.even_share),
                games = grouped(trial.games as u64)
            ));
            if let Some(error) = error {
                sentences.push(thayam_session::msg!(language, "training-error", error = points(error)));
            }
        }
        let finding = match self.finding() {
            Finding::NoWeaker => "passed",
            Finding::Steadier => "steadier",
            Finding::Weaker => "weaker",
            Finding::Unproven => "unproven",
        };
        sentences.push(thayam_session::msg!(language, "training-verdict", finding = finding));
        sentences
    }
}

/// `undo` is the command that would take the run back.
pub fn tell(trained: &Trained, undo: &str) {
    for sentence in trained.sentences(language::in_use()) {
        tell!("{sentence}");
    }
    if trained.is_kept() {
        tell_msg!("training-way-back");
        // It is not wrapped, so that it can be pasted.
        say!("  {undo}");
    }
}
