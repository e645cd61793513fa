//! One sitting at the keyboard: its parts, and how games begin.

use std::io::IsTerminal;
use std::ops::Range;
use std::path::PathBuf;

use thayam_core::problem::Problem;
use thayam_game::record::{Game, Setup};

use super::exercise::Exercise;
use super::input::{Input, Line};
use super::screen::Screen;
use super::seated::Seated;
use super::tutor::Tutor;
use crate::cli::args::{Common, Play};
use crate::cli::asked::Asked;
use crate::cli::autosave::Autosave;
use crate::cli::out::{self, with_commands};
use crate::cli::settings::{ChosenGame, Settings};
use crate::cli::show::names::Names;
use crate::cli::{held, stage};

/// The file that the game was last saved to or loaded from, and what it held.
pub struct OwnFile {
    pub path: PathBuf,
    pub held: Vec<u8>,
}

pub struct Session {
    pub asked: Asked,
    /// The game's rules came from the command line, so that `reload` may change them.
    pub follows_asked_rules: bool,
    pub seated: Seated,
    pub input: Input,
    /// While there is one, it is its game that is `seated`.
    pub exercise: Option<Exercise>,
    pub screen: Screen,
    pub tutor: Tutor,
    pub autosave: Autosave,
    pub own_file: Option<OwnFile>,
    /// Rolls and forced plays are made unasked.
    pub is_auto: bool,
    /// The stretches of the log that one line brought about, and that `undo` takes back as one.
    pub bundles: Vec<Range<usize>>,
    /// Why the game that was last chosen in the menu could not be set up, until that has been told.
    pub stale_because: Option<Problem>,
    pub has_quit: bool,
}

/// Starts a game that the command line describes, if each of its entrants is fit to play.
pub fn seat_entrants(asked: &Asked, setup: Setup) -> Result<Seated, Problem> {
    let solving = asked.solving(&setup.entrants);
    let mut game = Game::new(setup)?;
    // What is piped in must write the same save every time.
    if std::io::stdin().is_terminal() {
        game.give_id();
    }
    let mut seated = Seated::new(game, solving);
    let judge = seated.judge();
    let admitted = seated.game.entrants().iter().try_for_each(|entrant| asked.common.admit(entrant, &judge));
    thayam_core::interrupt::check().and(admitted)?;
    Ok(seated)
}

impl Session {
    pub fn new(common: &Common, play: Play, settings: &Settings) -> Result<Self, Problem> {
        let (tutor, is_auto) = (Tutor::new(play.tutor), play.auto || settings.auto);
        let screen = Screen::new(play.pace.or(settings.pace).unwrap_or_default());
        let start = |asked: Asked| Ok((seat_entrants(&asked, asked.first_game()?)?, asked));
        let remembered = Asked::with_remembered(common.clone(), play.clone(), &settings.game).and_then(start);
        let mut stale_because = None;
        let (seated, asked) = match remembered {
            Err(stale) if settings.game != ChosenGame::default() => {
                let by_flags_alone = start(Asked::new(common.clone(), play)?)?;
                stale_because = Some(stale);
                by_flags_alone
            }
            started => started?,
        };
        Ok(Self {
            seated,
            asked,
            follows_asked_rules: true,
            input: Input::open()?,
            exercise: None,
            screen,
            tutor,
            autosave: Autosave::default(),
            own_file: None,
            is_auto,
            bundles: Vec::new(),
            stale_because,
            has_quit: false,
        })
    }

    /// Keeps a choice for the next sitting, if a person made it.
    pub fn remember(&self, change: impl FnOnce(&mut Settings)) {
        if self.input.is_a_person_watching()
            && let Err(problem) = Settings::remember(change)
        {
            out::notice(&msg!("not-remembered", cause = problem.cause()));
        }
    }

    pub fn game(&self) -> &Game {
        &self.seated.game
    }

    pub fn names(&self) -> Names<'_> {
        Names::of(self.game().now())
    }

    /// Makes another game the current one.
    pub fn switch_to(&mut self, seated: Seated) {
        self.seated = seated;
        self.follows_asked_rules = self.plays_asked_rules();
        self.own_file = None;
        self.bundles.clear();
        self.tutor.forget();
    }

    pub fn plays_asked_rules(&self) -> bool {
        self.game().rules().spec() == self.asked.rules.spec()
    }

    pub fn rules_origin(&self) -> String {
        if self.plays_asked_rules() { self.asked.common.rules_origin() } else { msg!("origin-own") }
    }

    /// Reads a line. In the board view, `question` says what it is for, if it is not for the game.
    pub fn read(&mut self, prompt: &str, question: Option<String>, completions: Vec<String>) -> Line {
        match question {
            _ if held::is_holding() => self.screen.present(&self.seated.game, prompt, question),
            Some(question) => tell!("{}", with_commands(&question)),
            None => {}
        }
        let line = self.input.read(prompt, completions);
        self.screen.staging.line_entered(stage::line_entered());
        line
    }

    pub fn prompt(&self) -> String {
        let (names, seat) = (self.names(), self.game().now().mover());
        let takes_turns =
            names.is_person(seat) && !names.is_you(seat) && self.game().turn().outcome.is_none();
        // The editor would misplace the cursor after letters whose width terminals disagree on.
        let name = Some(names.name(seat)).filter(|name| takes_turns && name.is_ascii());
        format!("{}> ", name.as_deref().unwrap_or("thayam"))
    }
}
