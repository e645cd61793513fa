//! The REPL: reads a line, acts on it, and keeps the game safe.

mod autosave;
mod coaching;
mod command;
mod files;
mod input;
mod moving;
mod session;
mod turns;

use autosave::Autosave;
use command::Command;
use input::{Input, Line};
use session::Session;

use super::args::{Common, Play};
use super::out::{self, NOTICE, paint};
use crate::problem::Problem;

pub fn run(common: &Common, play: Play) -> Result<(), Problem> {
    let mut input = Input::open()?;
    let mut session = Session::new(common, play)?;
    if input.is_a_person_watching() {
        session.autosave = Autosave::open();
        if !session.offer_to_resume(&mut input) {
            return Ok(());
        }
    }
    session.greet();
    session.attempt(Session::carry_on);
    loop {
        session.keep();
        let command = match input.read(&session.prompt(), session.completions()) {
            Line::End => Ok(Command::Quit),
            Line::Cleared => continue,
            Line::Unreadable(why) => Err(Problem::new(why)),
            Line::Text(text) if text.trim().is_empty() && !input.is_terminal() => continue,
            Line::Text(text) => Command::parse(&text, session.game.now().rules.dice()),
        };
        if matches!(command, Ok(Command::Quit)) {
            session.take_leave();
            return Ok(());
        }
        session.attempt(|session| session.obey(command?));
    }
}

impl Session<'_> {
    /// A refusal is part of the game's talk. A fault in a file or a script is an error.
    fn attempt(&mut self, action: impl FnOnce(&mut Self) -> Result<(), Problem>) {
        match action(self) {
            Ok(()) => {}
            Err(problem) if problem.is_located() => {
                out::report(&problem);
                say!("The game is as it was.");
            }
            Err(refusal) => {
                refusal.to_string().lines().for_each(|line| out::wrapped("", "  ", &paint(NOTICE, line)))
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<(), Problem> {
        match command {
            Command::Enter => self.obvious_step(),
            Command::Roll(typed) => self.roll(&typed),
            Command::Move(words) => self.make_moves(&words),
            Command::End => self.end(),
            Command::Go => self.go(),
            Command::Undo => self.undo(),
            Command::Retry => self.retry(),
            Command::New(seed) => self.new_game(&seed),
            Command::Board(what) => self.board(&what),
            Command::Moves => self.guide(),
            Command::Hint => self.hint(),
            Command::Review => self.review(),
            Command::Tutor(switch) => self.set_tutor(&switch),
            Command::Eval(expression) => self.eval(&expression),
            Command::Reload => self.reload(),
            Command::Save { file, replace } => self.save(&file, replace),
            Command::Load(file) => self.load(&file),
            Command::Position => {
                let now = self.game.now();
                say!("{}", now.rules.position_text(&now.turn.position));
                Ok(())
            }
            Command::Rules => {
                super::show::rules::show(&self.game.now().rules, &self.rules_origin());
                Ok(())
            }
            Command::Help => {
                command::help();
                Ok(())
            }
            Command::Quit => Ok(()),
        }
    }
}
