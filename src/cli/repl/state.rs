//! The parts of the REPL, and how games begin.

use std::io::IsTerminal;
use std::path::PathBuf;

use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_game::record::{Game, Setup};
use thayam_session::words::Names;
use thayam_session::{Auto, Session};
use thayam_store::Autosave;

use super::input::{Input, Line};
use super::prepared::PreparedGame;
use super::screen::Screen;
use crate::cli::args::{Common, PlayArgs};
use crate::cli::game_flags::GameFlags;
use crate::cli::out::with_commands;
use crate::cli::settings::{ChosenGame, Settings};
use crate::cli::show::names;
use crate::cli::tables::Solving;
use crate::cli::{buffer, models, out, tui};

/// The file that the game was last saved to or loaded from, and what it held.
pub struct OwnFile {
    pub path: PathBuf,
    pub contents: Vec<u8>,
}

pub struct Repl {
    pub flags: GameFlags,
    /// The game's rules came from the command line, so that `reload` may change them.
    pub follows_asked_rules: bool,
    pub session: Session,
    pub solving: Solving,
    pub input: Input,
    pub screen: Screen,
    pub autosave: Autosave,
    pub own_file: Option<OwnFile>,
    /// The rules that the machine has said it has not learned.
    unlearned_rules: Option<Rules>,
    /// Why the game that was last chosen in the menu could not be set up, until that has been told.
    pub stale_because: Option<Problem>,
    pub has_quit: bool,
}

/// Starts a game that the command line describes, if each of its entrants is fit to play.
pub fn seat_entrants(flags: &GameFlags, setup: Setup) -> Result<PreparedGame, Problem> {
    let solving = flags.solving(&setup.entrants);
    let mut game = Game::new(setup)?;
    // What is piped in must write the same save every time.
    if std::io::stdin().is_terminal() {
        game.give_id();
    }
    let mut prepared = PreparedGame::new(game, solving);
    let judge = prepared.session.judge();
    let admitted =
        prepared.session.game().entrants().iter().try_for_each(|entrant| flags.common.admit(entrant, &judge));
    thayam_core::interrupt::check().and(admitted)?;
    Ok(prepared)
}

impl Repl {
    pub fn new(common: &Common, play: PlayArgs, settings: &Settings) -> Result<Self, Problem> {
        let has_tutor = play.tutor;
        let auto = if play.auto || settings.auto { Auto::ForcedPlay } else { Auto::Off };
        let screen = Screen::new(play.pace.or(settings.pace).unwrap_or_default());
        let start = |flags: GameFlags| Ok((seat_entrants(&flags, flags.first_game()?)?, flags));
        let remembered =
            GameFlags::with_remembered(common.clone(), play.clone(), &settings.game).and_then(start);
        let mut stale_because = None;
        let (prepared, flags) = match remembered {
            Err(stale) if settings.game != ChosenGame::default() => {
                let by_flags_alone = start(GameFlags::new(common.clone(), play)?)?;
                stale_because = Some(stale);
                by_flags_alone
            }
            started => started?,
        };
        let PreparedGame { mut session, solving } = prepared;
        session.set_tutor(has_tutor);
        session.set_auto(auto);
        Ok(Self {
            session,
            solving,
            flags,
            follows_asked_rules: true,
            input: Input::open()?,
            screen,
            autosave: Autosave::default(),
            own_file: None,
            unlearned_rules: None,
            stale_because,
            has_quit: false,
        })
    }

    /// Keeps a choice for the next run, if a person made it.
    pub fn remember(&self, change: impl FnOnce(&mut Settings)) {
        if self.input.is_a_person_watching()
            && let Err(problem) = Settings::remember(change)
        {
            out::notice(&msg!("not-remembered", cause = crate::cli::error_help::cause(&problem)));
        }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn names(&self) -> Names<'_> {
        names::of(self.game().now())
    }

    /// Makes another game the current one.
    pub fn switch_to(&mut self, PreparedGame { mut session, solving }: PreparedGame) {
        session.take_settings_from(&self.session);
        self.session = session;
        self.solving = solving;
        self.follows_asked_rules = self.plays_asked_rules();
        self.own_file = None;
        self.unlearned_rules = None;
    }

    /// Says, once for each rule set, that the judge has had to go without a model.
    pub fn offer_to_learn(&mut self) {
        let judge = self.session.judge();
        let is_told = self.unlearned_rules.as_ref().is_some_and(|told| told.spec() == judge.rules().spec());
        if judge.lacked_model() && !is_told && self.session.exercise().is_none() {
            models::offer_to_learn(&judge, "`train`");
            self.unlearned_rules = Some(judge.rules().clone());
        }
    }

    /// Has the machines read their model now, before training changes it. After that, training is not offered again.
    pub fn keep_machines_model(&mut self) {
        let judge = self.session.judge();
        judge.model();
        self.unlearned_rules = Some(judge.rules().clone());
    }

    pub fn plays_asked_rules(&self) -> bool {
        self.game().rules().spec() == self.flags.rules.spec()
    }

    pub fn rules_origin(&self) -> String {
        if self.plays_asked_rules() { self.flags.common.rules_origin() } else { msg!("origin-own") }
    }

    /// Reads a line. In the board view, `question` says what it is for, if it is not for the game.
    pub fn read(&mut self, prompt: &str, question: Option<String>, completions: Vec<String>) -> Line {
        match question {
            _ if buffer::is_on() => self.screen.present(&self.session, prompt, question),
            Some(question) => tell!("{}", with_commands(&question)),
            None => {}
        }
        let line = self.input.read(prompt, completions);
        self.screen.story.line_entered(tui::line_entered());
        line
    }

    pub fn prompt(&self) -> String {
        let names = self.names();
        let seat = self.game().now().mover();
        let takes_turns =
            names.is_person(seat) && !names.is_you(seat) && self.game().turn().outcome.is_none();
        // The editor would misplace the cursor after letters whose width terminals disagree on.
        let name = Some(names.name(seat)).filter(|name| takes_turns && name.is_ascii());
        format!("{}> ", name.as_deref().unwrap_or("thayam"))
    }
}
