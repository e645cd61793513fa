//! The REPL: reads a line, acts on it, and keeps the game safe.
//!
//! A [`Repl`] only turns commands into actions of its session, and the session's reports into words and pictures.
//! `turns`, `coaching`, `files`, `reloading`, `seating`, `preferences` and `menu` each add a group of its commands.

mod choice_filter;
mod choice_list;
mod coaching;
mod command;
mod completion;
mod error;
mod files;
mod guidance;
mod input;
mod labels;
mod menu;
mod moving;
mod preferences;
mod prepared;
mod reloading;
mod reports;
mod screen;
mod seating;
mod state;
mod story;
mod turns;
mod typed_path;

use std::io::IsTerminal;

use choice_filter::ChoiceFilter;
use command::Command;
#[cfg(test)]
pub use command::verbs;
pub use command::yes_or_no;
use error::{CommandError, invalid_input};
use input::Line;
use state::Repl;
use thayam_core::problem::{Blame, Problem};
use thayam_core::text::quoted;
use thayam_game::entrant::Entrant;
use thayam_session::Action;
use thayam_session::words::errors;
use thayam_store::Autosave;

use super::args::{Common, PlayArgs};
use super::ctrl_c::{self, CTRL_C, Repeated};
use super::out::{self, NOTICE, paint};
use super::settings::Settings;
use super::view::ViewMode;
use super::{buffer, external_bot, folders, game_flags, tui};

/// What the REPL starts with, in place of the greeting and the offer to resume.
#[derive(Clone, Copy)]
pub enum Opening {
    Menu,
    Lesson,
    PastGame(usize),
}

pub fn run(
    common: &Common,
    play: PlayArgs,
    settings: Settings,
    opening: Option<Opening>,
) -> Result<(), Problem> {
    // What is piped in must play the same game everywhere.
    let settings = if std::io::stdin().is_terminal() { settings } else { Settings::default() };
    let is_asked_for = game_flags::describes_a_game(common, &play);
    let is_auto_asked_for = play.auto;
    let mut repl = Repl::new(common, play, &settings)?;
    if repl.input.is_a_person_watching() {
        repl.screen.has_labels = true;
        repl.autosave = Autosave::new(folders::data());
        if opening.is_none() && !repl.offer_to_resume(!is_asked_for) {
            return Ok(());
        }
    }
    if repl.input.is_terminal() {
        ctrl_c::stop_work(|| msg!("waiting-way-out"), Repeated::DoesNothing);
    }
    // A new game is no substitute for the one that was asked for.
    if let Some(Opening::PastGame(number)) = opening {
        repl.open_past_game(&number.to_string())?;
    }
    if common.view().or(settings.view).is_none_or(|view| view == ViewMode::Board) && tui::is_possible() {
        preferences::put_in_view(ViewMode::Board);
    }
    out::repeat_early_complaints();
    let command = match opening {
        Some(Opening::Menu) => Some(Command::Menu),
        Some(Opening::Lesson) => Some(Command::Learn),
        Some(Opening::PastGame(_)) | None => None,
    };
    let opened = command.map(|command| repl.attempt(|repl| repl.execute(command)));
    if opened != Some(Attempt::Done) {
        repl.greet();
        // A remembered `auto` waits for the first line, which may be `go` or `menu`.
        repl.attempt(if is_auto_asked_for { Repl::start_auto } else { Repl::carry_on });
    }
    repl.run_loop();
    if ViewMode::in_use() == ViewMode::Board {
        preferences::put_in_view(ViewMode::Plain);
    }
    Ok(())
}

#[derive(PartialEq, Eq)]
enum Attempt {
    Done,
    Failed,
    Interrupted,
}

impl Repl {
    fn run_loop(&mut self) {
        while !self.has_quit && !out::is_closed() {
            self.attempt(|repl| Ok(repl.write_autosave()?));
            self.offer_to_learn();
            let command = match self.read(&self.prompt(), None, completion::lines(self.game())) {
                Line::End => Ok(Command::Quit),
                Line::Cleared => Ok(Command::Clear),
                Line::Unreadable(why) => Err(invalid_input(why)),
                Line::Text(text) if text.trim().is_empty() && !self.input.is_terminal() => continue,
                Line::Text(text) => self.parse_line(&text),
            };
            // After a slip of the finger, the same choices stay on the screen.
            let was_narrowed = command.is_ok() && self.screen.widen();
            match command {
                Ok(Command::Enter | Command::Back) if was_narrowed => {}
                Ok(Command::Enter) if self.screen.story.has_page() => self.screen.story.turn_page(),
                Ok(Command::Back) if self.screen.story.has_page() => self.screen.story.close_pages(),
                command => {
                    self.screen.story.close_pages();
                    if self.attempt(|repl| repl.execute(command?)) == Attempt::Interrupted {
                        self.input.drop_pasted();
                    }
                }
            }
        }
    }

    /// Does something, and tells why if it could not be done.
    fn attempt(&mut self, action: impl FnOnce(&mut Self) -> Result<(), CommandError>) -> Attempt {
        let result = action(self);
        let was_interrupted = CTRL_C.clear();
        if was_interrupted {
            self.session.forget_unfinished_work();
        }
        let show_refusal =
            |text: &str| text.lines().for_each(|line| out::wrapped("", "  ", &paint(NOTICE, line)));
        let is_done = result.is_ok();
        match result {
            Ok(()) => {}
            Err(CommandError::InvalidInput(text)) => show_refusal(&text),
            Err(CommandError::Refused(error)) => {
                show_refusal(&errors::worded(self.names(), self.game().turn(), &error).to_string());
            }
            Err(CommandError::Failed(problem)) if problem.blame() == Blame::Interrupt => {
                say!();
                tell_msg!("interrupted");
            }
            Err(CommandError::Failed(problem)) => {
                out::report(&problem);
                tell_msg!("game-unchanged");
            }
        }
        if was_interrupted {
            Attempt::Interrupted
        } else if is_done {
            Attempt::Done
        } else {
            Attempt::Failed
        }
    }

    fn parse_line(&self, line: &str) -> Result<Command, CommandError> {
        let game = self.game();
        let rules = self.game().rules();
        if let Some(command) = self.screen.chosen(game, line)? {
            return Ok(command);
        }
        if let Some(filter) =
            ChoiceFilter::read(line, rules).filter(|_| self.screen.has_labels && game.now().has_thrown())
        {
            let mut plays = self.session.plays()?;
            plays.retain(|play| filter.matches(play, rules));
            match &plays[..] {
                [] if matches!(filter, ChoiceFilter::Piece(_)) => {}
                [] => return Err(invalid_input(msg!("no-such-choice", words = quoted(line.trim())))),
                [only] if !matches!(filter, ChoiceFilter::Piece(_)) => {
                    return Ok(Command::Choose(only.moves.clone()));
                }
                _ => return Ok(Command::Narrow(plays)),
            }
        }
        // A name alone answers the question of who is to fill a seat.
        let is_an_answer = || {
            self.session.vacant_seat().is_some()
                && (external_bot::command_in(line).is_some() || Entrant::find(line).is_ok())
        };
        Command::parse(line, rules.dice())
            .or_else(|error| if is_an_answer() { Ok(Command::Seat(line.trim().into())) } else { Err(error) })
    }

    fn execute(&mut self, command: Command) -> Result<(), CommandError> {
        let leaves_exercise = command.leaves_an_exercise() && self.session.exercise().is_some();
        if leaves_exercise {
            self.session.apply(Action::LeaveExercise)?;
            self.screen.story.start_afresh();
        }
        let result = self.carry_out(command);
        if result.is_err() && leaves_exercise {
            tell_msg!("back-to-game");
        }
        result
    }

    fn carry_out(&mut self, command: Command) -> Result<(), CommandError> {
        match command {
            Command::Enter => self.enter()?,
            Command::Roll(typed) => self.roll(&typed)?,
            Command::Move(words) => self.make_moves(&words)?,
            Command::Choose(moves) => self.act(Action::Choose(moves))?,
            Command::Narrow(plays) => self.screen.narrow_down(self.session.game(), plays)?,
            Command::End => self.end()?,
            Command::Auto(switch) => self.auto(&switch)?,
            Command::Go => self.go()?,
            Command::Resign => self.act(Action::Resign(self.game().now().mover()))?,
            Command::Forfeit => self.act(Action::Forfeit)?,
            Command::Undo => self.act(Action::Undo)?,
            Command::Retry => self.act(Action::Retry)?,
            Command::New(seed) => self.new_game(&seed)?,
            Command::Board(what) => self.screen.board(self.session.game(), &what)?,
            Command::Moves => self.screen.moves(&self.session)?,
            Command::Hint { wants_rollout } => self.hint(wants_rollout)?,
            Command::Train(rest) => self.train(&rest)?,
            Command::Review => self.review()?,
            Command::Tutor(switch) => self.switch_tutor(&switch)?,
            Command::Eval(expression) => self.eval(&expression)?,
            Command::Reload => self.reload()?,
            Command::Seat(words) => self.fill_seat(&words)?,
            Command::Save { file, replace } => self.save(&file, replace)?,
            Command::Load(file) => self.load(&file)?,
            Command::Position => {
                self.screen.say_whole(self.game().rules().position_text(&self.game().turn().position))
            }
            Command::Rules => {
                buffer::begin_page();
                super::show::rules::show(self.game().rules(), &self.rules_origin());
            }
            Command::View(word) => self.set_view(&word).and_then(|()| self.show_again())?,
            Command::Menu => self.menu()?,
            Command::Games(which) => self.games(&which)?,
            Command::Pace(word) => self.set_pace(&word)?,
            Command::Lang(word) => self.set_language(&word)?,
            Command::Log(which) => self.log(&which)?,
            Command::Practice => self.act(Action::Practise)?,
            Command::Skip => self.act(Action::SkipPuzzle)?,
            Command::Learn => self.act(Action::Learn)?,
            Command::Back => self.back()?,
            Command::Clear => {}
            Command::Help => command::help(),
            Command::Quit => self.quit()?,
        }
        Ok(())
    }
}
