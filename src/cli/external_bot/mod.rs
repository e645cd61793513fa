//! `exec:COMMAND`: an outside program as a player. `docs/programs.md` has the protocol.
//!
//! Such a program is in no sandbox. So this is the only way to one, and it is given only what a person has typed.

mod answer;
mod guard;
mod process;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use process::{Heard, LONGEST_LINE, Process, Unstarted};
use serde_json::{Value, json};
use thayam_core::board::{Seat, Seats};
use thayam_core::engine::{Rules, Verdict};
use thayam_core::interrupt;
use thayam_core::position::Position;
use thayam_core::problem::{Blame, Problem};
use thayam_core::referee::{Choice, Player, Remark, View};
use thayam_core::text::{joined, quoted};
use thayam_core::{message, problem};
use thayam_game::entrant::{EXEC_PREFIX, Entrant, Origin};

use super::json::{ending_json, moves_json, rules_json, turn_json};
use super::open_files;
use super::shell::Shell;

pub const USUAL_ANSWER_TIME: Duration = Duration::from_secs(3);
/// Its first answer may take so much longer.
const TIME_TO_START: Duration = Duration::from_secs(5);
const REMARKS_IN_AN_ERROR: usize = 5;
/// The open files that a running program takes, that starting one takes besides, and that all else may.
const FILES_A_PROGRAM: u64 = 4;
const FILES_TO_START: u64 = 8;
const OTHER_FILES: u64 = 24;

/// The command, if this names one.
pub fn command_in(who: &str) -> Option<&str> {
    who.trim()
        .split_at_checked(EXEC_PREFIX.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(EXEC_PREFIX))
        .map(|(_, rest)| rest)
}

/// Whoever a person has named. A file that has such a name is a file, since a `*` may have put it there.
pub fn find(who: &str, answer_time: Duration) -> Result<Entrant, Problem> {
    let Some(command) = command_in(who).filter(|_| std::fs::symlink_metadata(who).is_err()) else {
        return Entrant::find(who);
    };
    let words = Shell::NATIVE.split(command).filter(|words| !words.is_empty()).ok_or_else(|| {
        problem!(
            "cli-bot-no-command",
            "{who} has no command, or a quote that is not closed",
            who = quoted(who)
        )
        .help(message!("cli-bot-form", "write it as \"exec:python3 bot.py\""))
        .usage()
    })?;
    // Folders would crowd out the part that tells one program from another.
    let name =
        joined(words.iter().map(|word| word.rsplit(std::path::is_separator).next().unwrap_or_default()), " ");
    let make = move || ExternalBot {
        words: words.clone(),
        answer_time,
        game: None,
        process: None,
        has_answered: false,
    };
    Ok(Entrant { origin: Origin::Command(who.trim().into()), ..Entrant::own(&name, make) })
}

/// An outside program's own files: the program, and the first argument that is a file, which is its
/// script. A later one may be a file that it writes to.
pub fn files_of(entrant: &Entrant) -> Vec<PathBuf> {
    let Origin::Command(who) = &entrant.origin else { return Vec::new() };
    let words = command_in(who).and_then(|command| Shell::NATIVE.split(command)).unwrap_or_default();
    let mut paths = words.into_iter().map(PathBuf::from);
    let program = paths.next();
    program.into_iter().chain(paths.find(|path| path.is_file())).collect()
}

/// The threads to play on: those `wanted`, or fewer if the limit on open files has no room for each
/// to run its own copy of every outside program.
pub fn threads_for(entrants: &[Entrant], wanted: Option<NonZeroUsize>) -> Option<NonZeroUsize> {
    let programs = entrants.iter().filter(|entrant| entrant.is_external_bot()).count() as u64;
    if programs == 0 {
        return wanted;
    }
    let room =
        open_files::limit().saturating_sub(OTHER_FILES) / (programs * FILES_A_PROGRAM + FILES_TO_START);
    let most = NonZeroUsize::new(room.try_into().unwrap_or(usize::MAX)).unwrap_or(NonZeroUsize::MIN);
    let count = wanted.or_else(|| std::thread::available_parallelism().ok())?;
    if count > most { Some(most) } else { wanted }
}

struct ExternalBot {
    words: Vec<String>,
    answer_time: Duration,
    /// The rules and its seats, in the game that is under way.
    game: Option<(Rules, Seats)>,
    /// There is none before its first game, nor after a failure.
    process: Option<Process>,
    has_answered: bool,
}

fn message(kind: &str, mut fields: Value) -> Value {
    fields["type"] = kind.into();
    fields
}

fn start_message(seats: Seats) -> Value {
    let seats: Vec<usize> = seats.map(Seat::number).collect();
    message("start", json!({ "seat": seats.first(), "seats": seats }))
}

impl ExternalBot {
    fn start(&mut self, rules: &Rules, seats: Seats) -> Result<Process, Problem> {
        let cannot_start = |error| {
            problem!(
                "cli-bot-unstarted",
                "cannot start {program}: {error}",
                error,
                program = quoted(&self.words[0])
            )
        };
        let process = Process::start(&self.words[0], &self.words[1..]).map_err(|why| match why {
            Unstarted::Program(error) => cannot_start(error)
                .help(message!("cli-bot-path", "name a program on the PATH, or a path such as ./bot; a script needs its language first, as in \"exec:python3 bot.py\"")),
            Unstarted::System(error) => cannot_start(error)
                .help(message!("cli-bot-system", "this is no fault of the program's; use fewer --threads or programs, or raise the system's limits"))
                .blaming(Blame::System),
        })?;
        process.say(&message("rules", rules_json(rules)));
        process.say(&start_message(seats));
        self.has_answered = false;
        Ok(process)
    }

    fn ask(&self, process: &mut Process, view: &mut View<'_>) -> Result<Choice, Problem> {
        let mut question = turn_json(view.rules(), view.turn());
        question["moves"] = moves_json(view.moves());
        question["can_end"] = view.may_end().into();
        let mut line = self.exchange(process, &message("choose", question))?;
        if answer::asks_for_ends(&line) {
            line = self.exchange(process, &message("ends", answer::ends_json(view)?))?;
        }
        answer::read(&line, view)
    }

    /// Puts a question, and gives the line that answers it.
    fn exchange(&self, process: &mut Process, question: &Value) -> Result<String, Problem> {
        let unasked = process.hear(Duration::ZERO);
        if let Heard::Line(line) = &unasked {
            return Err(problem!("cli-bot-unasked", "the program wrote {line} unasked", line = quoted(line))
                .help(answer::form()));
        }
        process.say(question);
        let patience = self.answer_time + if self.has_answered { Duration::ZERO } else { TIME_TO_START };
        match if matches!(unasked, Heard::Nothing) { process.hear(patience) } else { unasked } {
            Heard::Line(line) => Ok(line),
            Heard::TooLong => {
                let cause = message!(
                    "cli-bot-long-line",
                    "the program's line passed the limit of {limit} KB",
                    limit = LONGEST_LINE / 1024
                );
                Err(Problem::from(cause).help(answer::form()))
            }
            Heard::Closed => {
                let how =
                    process.let_end().map_or(message!("cli-bot-closed", "it closed its output"), |status| {
                        status.to_string().into()
                    });
                Err(problem!("cli-bot-ended", "the program ended before it answered ({how})", how)
                    .help(message!("cli-bot-read-on", "it should read lines until its input ends")))
            }
            Heard::Nothing => interrupt::check().and(Err(problem!(
                "cli-bot-slow",
                "the program passed the time limit: no answer in {time}",
                time = format!("{patience:?}")
            )
            .help(message!(
                "cli-bot-flush",
                "end each answer with a new line, and flush it; --answer-time SECONDS allows longer"
            ))
            .blaming(Blame::Limit))),
        }
    }
}

impl Player for ExternalBot {
    fn game_begins(&mut self, rules: &Rules, seats: Seats) {
        self.game = Some((rules.clone(), seats));
        match &self.process {
            Some(process) => process.say(&start_message(seats)),
            // If it cannot be started, that is told at its first choice.
            None => self.process = self.start(rules, seats).ok(),
        }
    }

    fn choose(&mut self, view: &mut View<'_>) -> Result<Choice, Problem> {
        let seats = self.game.as_ref().map_or(Seats::only(view.turn().position.mover()), |(_, seats)| *seats);
        let mut process = self.process.take().map_or_else(|| self.start(view.rules(), seats), Ok)?;
        let choice = self.ask(&mut process, view);
        let remarks = process.take_remarks();
        match choice {
            Ok(choice) => {
                view.notes.remarks.extend(remarks.into_iter().map(Remark::Printed));
                (self.process, self.has_answered) = (Some(process), true);
                Ok(choice)
            }
            Err(problem) => {
                process.kill();
                let last = remarks.iter().skip(remarks.len().saturating_sub(REMARKS_IN_AN_ERROR));
                Err(last.fold(problem, |problem, remark| {
                    problem.note(message!("cli-bot-wrote", "it wrote"), remark)
                }))
            }
        }
    }

    fn game_ends(&mut self, verdict: Verdict, position: &Position, forfeited: Seats) {
        if let (Some(process), Some((rules, seats))) = (&self.process, self.game.take()) {
            let mut ending = ending_json(&rules, Some(verdict), position, forfeited);
            ending["won"] =
                matches!(verdict, Verdict::Won(winners) if winners.without(seats) != winners).into();
            process.say(&message("end", ending));
        }
    }
}
