//! A training run for a person who is waiting: where it starts, what is kept of it, and how it went.

use thayam_ai::judge::{Judge, Sampling};
use thayam_ai::model::{CachedModels, Model, Purpose};
use thayam_ai::training::{self, Ending, Finding, Length, Promotion, Trainer, Trial, Variant};
use thayam_core::engine::Rules;
use thayam_core::interrupt;
use thayam_core::problem::Problem;
use thayam_core::text::{grouped, printable};
use thayam_core::workers::{Progress, Stage, on_threads};
use thayam_game::entrant::Entrant;
use thayam_lab::arena::Match;

use crate::words::figures::points;
use crate::words::names::bundled_name;
use crate::{Language, msg};

/// The match against `veteran` has at most so many games, and one for so many that were learned from.
const MOST_MATCH_GAMES: u64 = 1_000;
const GAMES_A_MATCH_GAME: u64 = 10;
/// Fewer would say nothing.
const FEWEST_MATCH_GAMES: u64 = 100;

/// Where a front end keeps the models of one rule set.
pub trait ModelStore: Sync {
    /// What earlier runs have left.
    fn stored(&self) -> Option<&CachedModels>;

    /// The nearest model of any rules.
    fn nearest(&self, purpose: Purpose) -> Option<Model>;

    /// Keeps what this run has made so far.
    fn keep(&self, models: &CachedModels) -> Result<(), Problem>;

    /// Throws this run away, and leaves these models.
    fn discard_run(&self, left: Option<&CachedModels>) -> Result<(), Problem>;
}

/// What a run is asked to do.
#[derive(Clone, Copy)]
pub struct Plan {
    /// Its seed and its threads.
    pub sampling: Sampling,
    /// When it ends.
    pub length: Length,
    /// Whether it starts from nothing.
    pub is_afresh: bool,
}

/// What came of a run.
pub struct Trained {
    name: String,
    /// The games of this run.
    pub games: u64,
    /// Those of all runs.
    pub all_games: u64,
    /// The rules of the model that it began from, if they were others.
    began_from: Option<String>,
    /// There is none if the run was stopped.
    pub result: Option<Examined>,
    /// Of the trial, in which it has one seat or one team.
    even_share: f64,
    /// Whether it was tried against a model, and not against the heuristic.
    had_model: bool,
}

/// How a run ended, and what its trials showed.
#[derive(Clone, Copy)]
pub struct Examined {
    /// Why it ended.
    pub ending: Ending,
    /// Its match against what played until then.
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

    /// Whether the new model plays from now on.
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

/// Goes on from the latest model that the rules have, or else from the nearest. What plays changes only at the very
/// end, so a run that is stopped in any way leaves it as it was. An interrupt is no error. If `judge` has a table,
/// the error is measured against that.
pub fn run(
    judge: &Judge,
    Plan { sampling, length, is_afresh }: Plan,
    store: &impl ModelStore,
    progress: Progress<'_>,
) -> Result<Trained, Problem> {
    let rules = judge.rules();
    let before = store.stored();
    let promoted = before.and_then(|before| before.playing.as_ref());
    let playing = promoted.cloned().or_else(|| store.nearest(Purpose::Play));
    let earlier = match before {
        _ if is_afresh => None,
        Some(before) => Some(before.latest.clone()),
        None => playing.clone().or_else(|| store.nearest(Purpose::Training)),
    };
    let both = |latest: &Model, playing: Option<&Model>| CachedModels {
        latest: latest.clone(),
        playing: playing.cloned(),
    };

    let began_from =
        earlier.as_ref().filter(|model| !model.has_learned(rules)).map(|model| printable(&model.header.name));
    let mut trainer = Trainer::new(&[Variant { rules: rules.clone(), weight: 1 }], earlier, sampling.seed)?;
    let keep = |model: &Model| store.keep(&both(model, promoted));
    let (latest, ending) = learn(&mut trainer, length, sampling, keep, progress)?;
    let mut trained = Trained {
        name: rules.name().into(),
        games: trainer.games(),
        all_games: latest.header.games,
        began_from,
        result: None,
        even_share: 1.0 / rules.teams() as f64,
        had_model: playing.is_some(),
    };
    let examine = || {
        interrupt::check()?;
        let perfect = Some(judge).filter(|judge| judge.is_exact());
        let promotion = on_threads(sampling.threads, || {
            training::promote(rules, &latest, playing.as_ref(), perfect, sampling.seed, progress)
        })?;
        progress(Stage::PlayingGames, 0.0);
        Ok((promotion, wins_against_veteran(rules, &latest, trainer.games(), sampling)?))
    };
    let examined: Result<_, Problem> = examine();
    let Some(ending) = ending.filter(|_| !interrupt::is_raised()) else { return Ok(trained) };
    let (Promotion { trial, finding, playing }, wins) = examined?;
    let error =
        playing.as_ref().filter(|_| finding.lets_it_play()).and_then(|model| model.header.error(rules));
    trained.result = Some(Examined { ending, trial, finding, wins, error });
    if !trained.is_kept() {
        // An untried model that it went on from would hold back the next run as well.
        let tried = promoted.map(|model| both(model, promoted));
        store.discard_run(if is_afresh { before } else { tried.as_ref() })?;
    } else if let Some(playing) = playing {
        store.keep(&both(&latest, Some(&playing)))?;
    }
    Ok(trained)
}

/// Trains, and keeps the model after each round and at the end, even if an interrupt brings that.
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
        let mut sentences = vec![msg!(
            language,
            "training-done",
            name = bundled_name(language, &self.name),
            count = self.all_games as usize,
            games = grouped(self.all_games),
            ending = ending
        )];
        sentences.extend(
            self.began_from
                .iter()
                .map(|name| msg!(language, "training-began-from", name = bundled_name(language, name))),
        );
        if let Some(Examined { wins, trial, error, .. }) = self.result {
            if let Some(wins) = wins {
                sentences.push(msg!(language, "training-strength", wins = in_a_hundred(wins)));
            }
            sentences.push(msg!(
                language,
                "training-trial",
                had_model = self.had_model,
                wins = in_a_hundred(trial.wins.value),
                even = in_a_hundred(self.even_share),
                games = grouped(trial.games as u64)
            ));
            if let Some(error) = error {
                sentences.push(msg!(language, "training-error", error = points(error)));
            }
        }
        let finding = match self.finding() {
            Finding::NoWeaker => "passed",
            Finding::Steadier => "steadier",
            Finding::Weaker => "weaker",
            Finding::Unproven => "unproven",
        };
        sentences.push(msg!(language, "training-verdict", finding = finding));
        sentences
    }
}
