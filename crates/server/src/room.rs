//! One game on the page: its session and its file.

use std::path::PathBuf;
use std::sync::Arc;

use thayam_ai::judge::Hint;
use thayam_core::engine::Refusal;
use thayam_core::problem::Problem;
use thayam_core::referee::Remark;
use thayam_core::text::shortened;
use thayam_core::workers::SILENT;
use thayam_game::entrant::{Entrant, EntrantKind};
use thayam_game::record::{DiceSource, Game, GameState};
use thayam_session::words::{Names, errors, events};
use thayam_session::{
    Action, ActionError, Auto, Choices, Company, Halt, Language, Report, Session, Store, lesson_game, msg,
};
use thayam_store::Autosave;

use crate::advice::ReviewResult;
use crate::catalog::{Catalog, CatalogJudges};
use crate::config::Config;
use crate::draft::Draft;
use crate::error::ApiError;
use crate::keys::{AccessRole, GameId};
use crate::{advice, drawing, exercise, json};

const MOST_REMARKS: usize = 8;
const LONGEST_REMARK: usize = 200;
const MOST_REVIEWED_TURNS: usize = 5_000;

pub struct Room {
    pub session: Session,
    pub choices: Choices,
    /// Whether entries have left the log since the last snapshot.
    pub is_log_rewritten: bool,
    /// Whether guests can come in.
    is_shared: bool,
    /// Why the choices could not be listed.
    choices_error: Option<Problem>,
    /// What came of the last action.
    reports: Vec<Report>,
    /// What scripts have lately printed.
    remarks: Vec<String>,
    autosave: Autosave,
    /// The lesson has no file.
    path: Option<PathBuf>,
    /// A file that still follows the seed which the game has given up.
    seeded_file: Option<PathBuf>,
    hint: Option<Hint>,
    review: Option<ReviewResult>,
}

impl Room {
    /// A game with no `path` is given a file.
    pub fn new(
        mut game: Game,
        path: Option<PathBuf>,
        catalog: &Arc<Catalog>,
        config: &Config,
    ) -> Result<Self, ApiError> {
        if path.is_none() && !game.has_begun() {
            game.with_table |= catalog.judge(game.rules()).is_exact();
            game.give_id();
        }
        let revision = game.revision();
        let is_shared = config.shared.is_some();
        let mut session = Session::with_judges(game, CatalogJudges(catalog.clone()));
        session.set_auto(Auto::EndOfTurn);
        session.set_company(company(is_shared));

        let game = session.game();
        let mut autosave = Autosave::new(Some(config.data_folder.clone()));
        let mut seeded_file = None;
        if let Some(path) = &path {
            autosave.note_opened(game);
            autosave.take_over(path, game);
            // The file must give up the seed too, in case a terminal opens it before anyone has acted here.
            // That holds for a finished game as well, since a terminal can take back its ending.
            if game.revision() != revision && !autosave.write_back(path, game) {
                seeded_file = Some(path.clone());
            }
        } else {
            autosave.write(game);
        }
        if let Some(problem) = autosave.take_new_failure() {
            catalog.launcher.autosave_failed(&problem);
        }
        let is_over = game.turn().outcome.is_some();
        let path = match path {
            _ if is_over && let Some(archived) = autosave.archive() => archived,
            _ if let Some(claimed) = autosave.path() => claimed.into(),
            Some(path) if is_over => path,
            Some(_) => return Err(ApiError::GameInUse),
            None => return Err(ApiError::Unsaved),
        };
        let mut room = Self { is_shared, autosave, path: Some(path), seeded_file, ..Self::unsaved(session) };
        room.list_choices();
        Ok(room)
    }

    /// The lesson has a room of its own, so it is no past game, and no guest sees it.
    pub fn lesson() -> Result<Self, ApiError> {
        let mut session = Session::new(lesson_game()?);
        session.set_auto(Auto::EndOfTurn);
        let mut room = Self::unsaved(session);
        room.start_lesson(Language::ENGLISH)?;
        Ok(room)
    }

    fn unsaved(session: Session) -> Self {
        Self {
            session,
            choices: Choices::default(),
            is_log_rewritten: false,
            is_shared: false,
            choices_error: None,
            reports: Vec::new(),
            remarks: Vec::new(),
            autosave: Autosave::default(),
            path: None,
            seeded_file: None,
            hint: None,
            review: None,
        }
    }

    /// From its first turn.
    pub fn start_lesson(&mut self, language: Language) -> Result<(), ApiError> {
        self.apply(Action::Learn, language)
    }

    fn apply(&mut self, action: Action, language: Language) -> Result<(), ApiError> {
        self.reports = self.session.apply(action).map_err(|error| self.refusal(language, error))?;
        self.is_log_rewritten |= self.reports.iter().any(Report::rewrites_the_log);
        self.refresh_and_save();
        Ok(())
    }

    pub fn id(&self) -> GameId {
        match &self.path {
            Some(path) => GameId(path.file_stem().unwrap_or_default().to_string_lossy().into()),
            None => GameId::of_lesson(),
        }
    }

    fn is_lesson(&self) -> bool {
        self.path.is_none()
    }

    /// Tells the terminal, once, that the game has stopped being saved. The page has a notice for as long as that lasts.
    pub fn report_autosave_failure(&mut self, catalog: &Catalog) {
        if let Some(problem) = self.autosave.take_new_failure() {
            catalog.launcher.autosave_failed(&problem);
        }
    }

    pub fn names<'a>(&self, language: Language, state: &'a GameState) -> Names<'a> {
        drawing::names(language, state, self.is_shared)
    }

    pub fn is_over(&self) -> bool {
        self.session.real_game().turn().outcome.is_some()
    }

    /// What everyone at the game should know.
    pub fn notices(&self, language: Language) -> json::Notices {
        let game = self.session.game();
        let mut notices = Vec::new();
        if self.session.has_company() && game.setup().dice_source == DiceSource::TypedSeed {
            notices.push(msg!(language, "serve-typed-seed"));
        }
        if self.session.has_company() && !game.setup().listed.is_empty() {
            notices.push(msg!(language, "serve-listed-throws", count = game.setup().listed.len()));
        }
        notices
            .extend(events::opening(self.names(language, game.now()), game).map(|opening| opening.plain()));
        if self.autosave.is_failing() {
            notices.push(msg!(language, "serve-unsaved"));
        }
        if self.reports.iter().any(|report| matches!(report, Report::TutorOnlyGuesses)) {
            notices.push(format!(
                "{} {}",
                msg!(language, "tutor"),
                msg!(language, "serve-no-mistakes-on-a-guess")
            ));
        }

        let names = self.names(language, game.now());
        let feedback = self.reports.iter().filter_map(|report| exercise::feedback(names, report));
        let mut exercise = None;
        match self.session.exercise() {
            Some(view) => {
                exercise = Some(exercise::view(
                    language,
                    self.session.game().rules().dice(),
                    &view,
                    feedback.collect(),
                ))
            }
            None => notices.extend(feedback),
        }
        let error = match self.session.halt() {
            Some(Halt::MachineFailed(failure)) => Some(language.headline(&failure.problem)),
            Some(Halt::Error(problem)) => Some(language.headline(problem)),
            Some(Halt::Stalled) => Some(msg!(language, "unfinished")),
            None => self.choices_error.as_ref().map(|problem| language.headline(problem)),
        };
        json::Notices { messages: notices, remarks: self.remarks.clone(), error, exercise }
    }

    /// The session's action for one of the page's, if what that names is on offer.
    fn action_for(&self, action: json::Action, catalog: &Catalog) -> Option<Action> {
        let now = self.session.game().now();
        Some(match action {
            json::Action::Throw => Action::Roll,
            json::Action::Choose { index } => Action::Choose(self.choices.plays.get(index)?.moves.clone()),
            json::Action::Follow { index } => {
                Action::Follow(self.hint.as_ref()?.ways.get(index)?.moves.clone())
            }
            json::Action::Forced => Action::Forced,
            json::Action::End => Action::End,
            json::Action::Undo => Action::Undo,
            json::Action::Retry => Action::Retry,
            json::Action::Resign if self.session.is_machines_turn() => Action::Forfeit,
            json::Action::Resign => Action::Resign(now.mover()),
            json::Action::First { seat } => Action::LetStart(now.rules.seat(seat)?),
            json::Action::Fill { seat, choice } => {
                let seat = now.rules.seat(seat).filter(|&seat| now.entrant(seat).is_vacant())?;
                Action::FillSeat(seat, Box::new(catalog.entrant(&choice, &Draft::default()).ok()?))
            }
            json::Action::Again => Action::PlayOn,
            json::Action::StandIn => Action::StandIn,
            json::Action::Practise => Action::Practise,
            json::Action::Skip => Action::SkipPuzzle,
            json::Action::Back if self.is_lesson() => return None,
            json::Action::Back => Action::LeaveExercise,
        })
    }

    fn require(&self, role: AccessRole, action: &Action) -> Result<(), ApiError> {
        if role.has(self.session.permission(action)) { Ok(()) } else { Err(ApiError::NotYourTurn) }
    }

    /// If the tutor objects, the play is left open, and the answer is its warning.
    pub fn act(
        &mut self,
        action: json::Action,
        role: AccessRole,
        language: Language,
        catalog: &Catalog,
    ) -> Result<Option<json::Warning>, ApiError> {
        let Some(action) = self.action_for(action, catalog) else {
            self.require(role, &Action::Forced)?;
            return Err(self.refusal(language, Refusal::NotOffered.into()));
        };
        self.require(role, &action)?;
        if matches!(action, Action::Practise) {
            require_reviewable(self.session.game())?;
        }
        self.apply(action, language)?;

        let game = self.session.game();
        if let Some(Report::TutorWarns(warning)) = self.reports.last()
            && let Some(turn) = game.last_turn()
        {
            return Ok(Some(advice::warning(
                self.names(language, game.now()),
                turn.thrown().turn(),
                warning,
            )?));
        }
        Ok(None)
    }

    fn refusal(&self, language: Language, error: ActionError) -> ApiError {
        let game = self.session.game();
        refusal(self.names(language, game.now()), game, error)
    }

    /// `show` is called between their rolls.
    pub fn let_machines_play(&mut self, show: impl Fn(&mut Self)) {
        self.remarks.clear();
        while let Some(reports) = self.session.step() {
            self.note_remarks(reports);
            if !self.session.awaits_machines() {
                break;
            }
            // A seeded roll would come again after a restart, but one that people have seen must not change.
            let game = self.session.game();
            if !game.is_seeded() && !game.entrants().iter().all(Entrant::is_machine) {
                self.save_game();
            }
            show(self);
        }
        self.refresh_and_save();
    }

    fn note_remarks(&mut self, reports: Vec<Report>) {
        for report in reports {
            if let Report::Remark(entrant, Remark::Printed(line)) = report {
                self.remarks.push(format!("[{}] {}", entrant.name, shortened(&line, LONGEST_REMARK)));
            }
        }
        self.remarks.drain(..self.remarks.len().saturating_sub(MOST_REMARKS));
    }

    /// Not if that would lose moves which cannot be saved, or an external bot, which no save starts again.
    /// Nor the lesson, which has no file to keep a learner's place.
    pub fn may_close(&mut self) -> bool {
        if self.is_lesson() {
            return false;
        }
        if self.autosave.is_failing() {
            self.refresh_and_save();
        }
        let is_running = |entrant: &Entrant| matches!(entrant.kind, EntrantKind::Program(Some(_)));
        let has_program = !self.is_over() && self.session.real_game().entrants().iter().any(is_running);
        !self.autosave.is_failing() && !has_program
    }

    /// Lets go of the game's file at once. The session's machines may take a while to stop.
    pub fn close(self) -> Session {
        self.session
    }

    fn list_choices(&mut self) {
        let choices = self.session.choices();
        self.choices_error = choices.as_ref().err().cloned();
        self.choices = choices.unwrap_or_default();
    }

    fn save_game(&mut self) {
        // Only an interrupt fails here, and a room heeds none. The autosave keeps its own failures.
        _ = self.session.save_to(&mut self.autosave);
    }

    /// Brings the choices and the file up to date with the game.
    fn refresh_and_save(&mut self) {
        self.hint = None;
        self.review = None;
        self.list_choices();
        let Some(own_path) = &self.path else { return };
        if self.autosave.path().is_none() {
            self.autosave.take_over(own_path, self.session.real_game());
        }
        self.save_game();
        // A file keeps its name when it is taken over. One that could not be is left as it was.
        if let Some(written) = self.autosave.path().filter(|_| !self.autosave.is_failing()) {
            self.seeded_file.take_if(|seeded| seeded.file_name() == written.file_name());
        }
        let is_finished = self.is_over() && self.autosave.holds(self.session.real_game());
        let path =
            if is_finished { self.autosave.archive() } else { self.autosave.path().map(PathBuf::from) };
        if path.is_some() {
            self.path = path;
        }
    }

    pub fn hint(&mut self, role: AccessRole, language: Language) -> Result<json::Hint, ApiError> {
        self.require(role, &Action::Forced)?;
        self.session.require_hand().map_err(|_| ApiError::NotYourTurn)?;
        let hint = match self.hint.take() {
            Some(hint) => hint,
            None => self.session.hint().map_err(|error| self.refusal(language, error))?,
        };
        let game = self.session.game();
        let answer = advice::hint(self.names(language, game.now()), game.turn(), &hint)?;
        self.hint = Some(hint);
        Ok(answer)
    }

    /// For a game that is over. It is long work, so it is kept for whoever asks next.
    pub fn review(&mut self, language: Language, catalog: &Arc<Catalog>) -> Result<json::Review, ApiError> {
        let game = self.session.real_game();
        let names = self.names(language, game.now());
        let review = match self.review.take() {
            Some(review) => review,
            None => reviewed(names, game, catalog, self.is_shared)?,
        };
        let answer = advice::review(names, game, &review)?;
        self.review = Some(review);
        Ok(answer)
    }

    /// Guests wait for the end, since a save holds any throws that the host has fixed.
    pub fn save(&self, role: AccessRole) -> Result<json::FileText, ApiError> {
        if role != AccessRole::Host && !self.is_over() {
            return Err(ApiError::HostOnly);
        }
        // A save holds the seed, which would tell the throws of anyone who plays on from the host's file.
        if role != AccessRole::Host && self.seeded_file.is_some() {
            return Err(ApiError::Unsaved);
        }
        Ok(json::FileText { text: self.session.real_game().to_save()? })
    }
}

fn company(is_shared: bool) -> Company {
    if is_shared { Company::Guests } else { Company::OneScreen }
}

fn require_reviewable(game: &Game) -> Result<(), ApiError> {
    if game.turns().len() > MOST_REVIEWED_TURNS { Err(ApiError::TooLarge) } else { Ok(()) }
}

/// Reviews a game in a session of its own, so that any thread can do it.
pub fn reviewed(
    names: Names<'_>,
    game: &Game,
    catalog: &Arc<Catalog>,
    is_shared: bool,
) -> Result<ReviewResult, ApiError> {
    require_reviewable(game)?;
    let mut session = Session::with_judges(game.clone(), CatalogJudges(catalog.clone()));
    session.set_company(company(is_shared));
    let review = session.review(SILENT).map_err(|error| refusal(names, game, error))?;
    Ok(ReviewResult { can_practise: session.can_practise(&review), review })
}

fn refusal(names: Names<'_>, game: &Game, error: ActionError) -> ApiError {
    match error {
        ActionError::Failed(problem) => problem.into(),
        ActionError::OnlyGuesses => ApiError::Refused(msg!(names.language, "serve-no-mistakes-on-a-guess")),
        error => ApiError::Refused(errors::worded(names, game.turn(), &error).capitalised().plain()),
    }
}
