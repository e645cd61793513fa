//! A game in play. Each file beside this one adds one group of methods to [`Session`].

mod action;
mod advice;
mod exercise;
mod judges;
mod lesson;
mod practice;
mod report;
mod stepping;
mod turns;
mod tutor;
mod undo;
mod views;

pub use action::{Action, ActionError, Permission};
pub use advice::{MISTAKES_SHOWN, WinChance, costliest_turns, costly_turns};
pub use exercise::ExerciseView;
pub use judges::Judges;
pub use lesson::{LessonTopic, lesson_game};
pub use practice::Puzzle;
pub use report::{LostThrows, Report, Undone};
pub use stepping::{Auto, Halt};
pub use undo::Company;
pub use views::{Choices, NextStep};

use exercise::Exercise;
use judges::{BuiltInJudges, SeatedGame};
use thayam_ai::judge::Judge;
use thayam_core::board::Seat;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, SILENT};
use thayam_game::entrant::Entrant;
use thayam_game::record::Game;
use tutor::Tutor;
use undo::Bundles;

/// Where a front end keeps a game as it is played.
pub trait Store {
    /// Whether the game has changed since it was last kept.
    fn is_behind(&self, game: &Game) -> bool;

    /// Keeps the game. A store that fails tells of that in its own way, since play goes on.
    fn write(&mut self, game: &Game);
}

/// A game in play, with undo, hints, the tutor, the lesson and practice.
///
/// [`apply`](Self::apply) does what a person asks. [`step`](Self::step) then plays what needs no person, one
/// roll at a time, so that a front end can show each roll and stay responsive.
pub struct Session {
    /// During an exercise this is the exercise's game.
    seated: SeatedGame,
    exercise: Option<Exercise>,
    company: Company,
    auto: Auto,
    tutor: Tutor,
    bundles: Bundles,
    halt: Option<Halt>,
    /// How many more forced plays may be made unasked, before a person acts again.
    forced_plays_left: usize,
    /// What has come of the action or the step in hand.
    reports: Vec<Report>,
}

impl Session {
    /// A session whose machines and hints use the bundled models, and a table if one can be made at once.
    pub fn new(game: Game) -> Self {
        Self::with_judges(game, BuiltInJudges)
    }

    /// A session that asks the front end for its judges.
    pub fn with_judges(game: Game, judges: impl Judges + 'static) -> Self {
        Self {
            seated: SeatedGame::new(game, std::rc::Rc::new(judges)),
            exercise: None,
            company: Company::Trusted,
            auto: Auto::Off,
            tutor: Tutor::default(),
            bundles: Bundles::default(),
            halt: None,
            forced_plays_left: 0,
            reports: Vec::new(),
        }
    }

    /// Carries over the tutor and automatic play from the session of an earlier game.
    pub fn take_settings_from(&mut self, earlier: &Self) {
        self.auto = earlier.auto;
        self.tutor = earlier.tutor.clone();
        self.tutor.forget_warning();
    }

    /// The seed of the game after this one. It follows from this game's, so one seed repeats a whole sitting,
    /// but an external bot must not be able to work it out.
    pub fn seed_for_next_game(&self, entrants: &[Entrant]) -> Seed {
        let last = self.real_game().setup();
        let has_bot = |entrants: &[Entrant]| entrants.iter().any(Entrant::is_external_bot);
        if !has_bot(entrants) {
            last.seed.following()
        } else if has_bot(&last.entrants) {
            last.seed.following_in_secret()
        } else {
            Seed::secret()
        }
    }

    /// The game that is on the board. During the lesson or a puzzle, that is not the real game.
    pub fn game(&self) -> &Game {
        &self.seated.game
    }

    /// Does what a person asks, and reports what came of it. After an error the game is as it was.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Report>, ActionError> {
        self.apply_with_progress(action, SILENT)
    }

    /// The same, for an action that may take long, as [`Action::Practise`] does.
    pub fn apply_with_progress(
        &mut self,
        action: Action,
        progress: Progress<'_>,
    ) -> Result<Vec<Report>, ActionError> {
        if action.is_for_the_real_game() {
            self.require_real_game()?;
        }
        let length = self.game().entries().len();
        let is_real = self.exercise.is_none();
        let is_play = action.is_play();
        let is_bundled = action.is_choice() || (is_play && self.auto == Auto::ForcedPlay);

        self.forced_plays_left = if is_play { stepping::MOST_FORCED_PLAYS } else { 0 };
        let result = self.carry_out(action, progress).and_then(|()| self.mark_winning_play());
        let reports = std::mem::take(&mut self.reports);
        if let Err(error) = result {
            self.forced_plays_left = 0;
            if is_play {
                self.rewind(length);
            }
            return Err(error);
        }
        self.halt = None;
        self.bundles.close();
        if is_bundled && is_real {
            self.bundles.open(length..self.game().entries().len());
        }
        self.seated.tell_machines_of_end();
        Ok(reports)
    }

    fn carry_out(&mut self, action: Action, progress: Progress<'_>) -> Result<(), ActionError> {
        match action {
            Action::Roll => self.roll(&[]),
            Action::TypedThrows(throws) => self.roll(&throws),
            Action::Move(moves) => self.make_moves(&moves),
            Action::Choose(moves) => self.choose(&moves),
            Action::Follow(moves) => self.follow(&moves),
            Action::Forced => self.play_forced(LostThrows::Untold).map(drop),
            Action::End => self.end(),
            Action::Resign(seat) => self.resign(seat),
            Action::LetStart(seat) => self.let_start(seat),
            Action::LetMachineStart => self.let_machine_start(),
            Action::PlayOn => Ok(()),
            Action::StandIn => self.act_for_machine(Game::stand_in),
            Action::Forfeit => self.act_for_machine(Game::forfeit),
            Action::FillSeat(seat, entrant) => self.fill_seat(seat, *entrant),
            Action::Undo => self.undo(),
            Action::Retry => self.retry(),
            Action::Learn => self.start_lesson(),
            Action::Practise => self.start_practice(progress),
            Action::SkipPuzzle => self.skip_puzzle(),
            Action::LeaveExercise => {
                self.return_to_game();
                Ok(())
            }
        }
    }

    /// Takes back what a failed action had done.
    fn rewind(&mut self, length: usize) {
        if self.game().entries().len() > length {
            self.seated.game.rewind(length);
        }
    }

    /// The judge of the rules in force, which the machines play by.
    pub fn judge(&mut self) -> Judge {
        self.seated.judge()
    }

    /// Has the machines and the hints use other judges from now on.
    pub fn set_judges(&mut self, judges: impl Judges + 'static) {
        self.seated.set_judges(std::rc::Rc::new(judges));
    }

    /// Asks again for the judge that gives advice, as is needed once a model has been trained.
    /// The machines keep their model until the game is over.
    pub fn renew_adviser(&mut self) {
        self.seated.renew_adviser();
    }

    /// Call this after an interrupt. A judge that was stopped while it solved would go without that table for good.
    pub fn forget_unfinished_work(&mut self) {
        self.seated.forget_unfinished_work();
    }

    /// Goes on under edited rules, if they allow the position.
    pub fn reload_rules(&mut self, rules: Rules) -> Result<(), Problem> {
        self.bundles.close();
        self.seated.game.change_rules(rules)
    }

    /// Goes on with an edited script in a seat.
    pub fn reload_entrant(&mut self, seat: Seat, entrant: Entrant) -> Result<(), Problem> {
        self.bundles.close();
        self.seated.game.seat(seat, entrant)
    }

    /// The real game, as it is to be saved. It says whether there is a table, even if no machine has asked yet.
    pub fn game_to_save(&mut self) -> Result<&Game, Problem> {
        let seated = match &mut self.exercise {
            Some(exercise) => &mut exercise.real,
            None => &mut self.seated,
        };
        let with_table = seated.judge().is_exact();
        thayam_core::interrupt::check()?;
        seated.game.with_table = with_table;
        Ok(&seated.game)
    }

    /// Writes the real game to a store that is behind it, and says whether it did. An exercise is never saved.
    pub fn save_to(&mut self, store: &mut impl Store) -> Result<bool, Problem> {
        if !store.is_behind(self.real_game()) {
            return Ok(false);
        }
        store.write(self.game_to_save()?);
        Ok(true)
    }
}

impl std::fmt::Debug for Session {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Session").field("game", self.game()).finish_non_exhaustive()
    }
}
