//! One game on the page: its session, and what is kept from one request to the next.

use std::sync::Arc;

use thayam_ai::judge::Hint;
use thayam_core::engine::Refusal;
use thayam_core::problem::Problem;
use thayam_core::referee::Remark;
use thayam_core::text::shortened;
use thayam_game::entrant::Entrant;
use thayam_game::record::{DiceSource, Game, GameState};
use thayam_session::words::{Names, errors, events};
use thayam_session::{
    Action, ActionError, Auto, Choices, Company, Halt, Language, Report, Session, lesson_game, msg,
};

use crate::catalog::{Catalog, CatalogJudges};
use crate::draft::Draft;
use crate::error::ApiError;
use crate::role::AccessRole;
use crate::{advice, drawing, exercise, json};

const MOST_REMARKS: usize = 8;
const LONGEST_REMARK: usize = 200;
const MOST_REVIEWED_TURNS: usize = 5_000;

/// Where a room's game is saved.
pub trait GameStore {
    /// Brings the save up to date with the session's real game.
    fn save(&mut self, session: &mut Session);

    /// Whether the last save failed.
    fn is_failing(&self) -> bool;
}

pub struct Room<S> {
    pub session: Session,
    /// The lesson has none.
    pub store: Option<S>,
    pub(crate) choices: Choices,
    /// Whether entries have left the log since the last snapshot.
    pub(crate) is_log_rewritten: bool,
    /// Whether guests can come in.
    is_shared: bool,
    /// Why the choices could not be listed.
    choices_error: Option<Problem>,
    /// What came of the last action.
    reports: Vec<Report>,
    /// What scripts have lately printed.
    remarks: Vec<String>,
    hint: Option<Hint>,
}

/// A session as the page plays it. If guests can come in, or people share a screen, the game gives up a picked seed.
pub fn page_session(game: Game, catalog: &Arc<Catalog>, is_shared: bool) -> Session {
    let mut session = Session::with_judges(game, CatalogJudges(catalog.clone()));
    session.set_auto(Auto::EndOfTurn);
    session.set_company(company(is_shared));
    session
}

impl<S: GameStore> Room<S> {
    pub fn new(session: Session, store: Option<S>, is_shared: bool) -> Self {
        let mut room = Self {
            session,
            store,
            choices: Choices::default(),
            is_log_rewritten: false,
            is_shared,
            choices_error: None,
            reports: Vec::new(),
            remarks: Vec::new(),
            hint: None,
        };
        room.list_choices();
        room
    }

    /// The lesson has a room of its own, so it is no past game, and no guest sees it.
    pub fn lesson() -> Result<Self, ApiError> {
        let mut session = Session::new(lesson_game()?);
        session.set_auto(Auto::EndOfTurn);
        let mut room = Self::new(session, None, false);
        room.start_lesson(Language::ENGLISH)?;
        Ok(room)
    }

    /// From its first turn.
    pub fn start_lesson(&mut self, language: Language) -> Result<(), ApiError> {
        self.apply(Action::Learn, language)
    }

    fn apply(&mut self, action: Action, language: Language) -> Result<(), ApiError> {
        self.reports = self.session.apply(action).map_err(|error| self.refusal(language, error))?;
        self.is_log_rewritten |= self.reports.iter().any(Report::rewrites_the_log);
        if self.session.awaits_machines() {
            self.remarks.clear();
        }
        self.refresh_and_save();
        Ok(())
    }

    pub(crate) fn names<'a>(&self, language: Language, state: &'a GameState) -> Names<'a> {
        drawing::names(language, state, self.is_shared)
    }

    pub fn is_over(&self) -> bool {
        self.session.real_game().turn().outcome.is_some()
    }

    /// What everyone at the game should know.
    pub(crate) fn notices(&self, language: Language) -> json::Notices {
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
        let is_unsaved = self.store.as_ref().is_some_and(S::is_failing);
        json::Notices { messages: notices, remarks: self.remarks.clone(), error, exercise, is_unsaved }
    }

    /// The session's action for one of the page's, if what that names is on offer.
    fn action_for(&self, action: &json::Action, catalog: &Catalog) -> Option<Action> {
        let now = self.session.game().now();
        Some(match *action {
            json::Action::Throw => Action::Roll,
            json::Action::Choose { index } => Action::Choose(self.choices.plays.get(index)?.moves.clone()),
            json::Action::Follow { index } => {
                Action::Follow(self.hint.as_ref()?.ways.get(index)?.moves.clone())
            }
            json::Action::Forced => Action::Forced,
            json::Action::End => Action::End,
            json::Action::Undo => Action::Undo,
            json::Action::Retry => Action::Retry,
            json::Action::Resign { seat } => Action::Resign(now.rules.seat(seat)?),
            json::Action::Forfeit => Action::Forfeit,
            json::Action::First { seat } => Action::LetStart(now.rules.seat(seat)?),
            json::Action::Fill { seat, ref choice } => {
                let entrant = catalog.entrant(choice, &Draft::default()).ok()?;
                Action::FillSeat(now.rules.seat(seat)?, Box::new(entrant))
            }
            json::Action::Again | json::Action::Step => Action::PlayOn,
            json::Action::StandIn => Action::StandIn,
            json::Action::Practise => Action::Practise,
            json::Action::Skip => Action::SkipPuzzle,
            json::Action::Back if self.store.is_none() => return None,
            json::Action::Back => Action::LeaveExercise,
        })
    }

    fn require(&self, role: AccessRole, action: &Action) -> Result<(), ApiError> {
        if role.has(self.session.permission(action)) { Ok(()) } else { Err(ApiError::NotYourTurn) }
    }

    /// If the tutor objects, the play is left open, and the answer is its warning.
    pub fn act(
        &mut self,
        asked: &json::Action,
        has_tutor: bool,
        role: AccessRole,
        language: Language,
        catalog: &Catalog,
    ) -> Result<Option<json::Warning>, ApiError> {
        let Some(action) = self.action_for(asked, catalog) else {
            self.require(role, &Action::Forced)?;
            return Err(self.refusal(language, Refusal::NotOffered.into()));
        };
        self.require(role, &action)?;
        if matches!(action, Action::Practise) {
            require_reviewable(self.session.game())?;
        }
        self.session.set_tutor(has_tutor);
        self.apply(action, language)?;
        if matches!(asked, json::Action::Step) {
            self.play_machines_roll();
        }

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

    fn has_people(&self) -> bool {
        !self.session.game().entrants().iter().all(Entrant::is_machine)
    }

    /// Whether a machine is to play unasked. A table of machines waits for each [`json::Action::Step`].
    pub fn awaits_machines(&self) -> bool {
        self.session.awaits_machines() && self.has_people()
    }

    pub fn play_machines_roll(&mut self) {
        let reports = self.session.step().unwrap_or_default();
        self.note_remarks(reports);
        // A seeded roll would come again after a restart, but any other that people have seen must not change.
        if !self.awaits_machines() || !self.session.game().is_seeded() {
            self.refresh_and_save();
        }
    }

    fn note_remarks(&mut self, reports: Vec<Report>) {
        for report in reports {
            if let Report::Remark(entrant, Remark::Printed(line)) = report {
                self.remarks.push(format!("[{}] {}", entrant.name, shortened(&line, LONGEST_REMARK)));
            }
        }
        self.remarks.drain(..self.remarks.len().saturating_sub(MOST_REMARKS));
    }

    fn list_choices(&mut self) {
        let choices = self.session.choices();
        self.choices_error = choices.as_ref().err().cloned();
        self.choices = choices.unwrap_or_default();
    }

    /// Brings the choices and the save up to date with the game.
    fn refresh_and_save(&mut self) {
        self.hint = None;
        self.list_choices();
        if let Some(store) = &mut self.store {
            store.save(&mut self.session);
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
}

pub(crate) fn company(is_shared: bool) -> Company {
    if is_shared { Company::Guests } else { Company::OneScreen }
}

pub(crate) fn require_reviewable(game: &Game) -> Result<(), ApiError> {
    if game.turns().len() > MOST_REVIEWED_TURNS { Err(ApiError::TooLarge) } else { Ok(()) }
}

pub(crate) fn refusal(names: Names<'_>, game: &Game, error: ActionError) -> ApiError {
    match error {
        ActionError::Failed(problem) => problem.into(),
        ActionError::OnlyGuesses => ApiError::Refused(msg!(names.language, "serve-no-mistakes-on-a-guess")),
        error => ApiError::Refused(errors::worded(names, game.turn(), &error).capitalised().plain()),
    }
}
