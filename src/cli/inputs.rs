//! What every command starts from: the rules, the position and the entrants that were asked for.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use thayam_ai::judge::Judge;
use thayam_ai::solver::Table;
use thayam_core::bundled::DEFAULT_RULES;
use thayam_core::engine::{Denied, Refusal, Rules, Turn};
use thayam_core::message::Message;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::referee::Flow;
use thayam_core::script::meter::BudgetShare;
use thayam_core::source::{MAX_SOURCE_BYTES, Source};
use thayam_core::text::{joined, printable};
use thayam_core::{message, problem};
use thayam_game::entrant::{Entrant, Origin};
use thayam_game::opponent::Allowance;
use thayam_game::record::{Game, is_save};
use thayam_lab::analysis::Fault;
use thayam_page::{link, one_file};
use thayam_session::words::refusal;
use thayam_session::words::refusal::Voice;

use super::args::{AskedTurn, Common, Terms};
use super::out::shell_word;
use super::tables::Solving;
use super::{error_help, external_bot, kept, models, out, tables};
use crate::cli::show::names;

const LOCAL_RULES: &str = "rules.toml";

pub fn has_local_rules() -> bool {
    Path::new(LOCAL_RULES).is_file()
}

/// An entrant as one word of a command.
pub fn argument(entrant: &Entrant) -> String {
    let who = match &entrant.origin {
        Origin::File(path) => path.to_string_lossy(),
        Origin::Bundled { .. } => entrant.plain_name().split(':').next().unwrap_or_default().into(),
        Origin::Command(command) => command.into(),
        Origin::Callback | Origin::Elsewhere => entrant.plain_name().into(),
    };
    shell_word(&format!("{who}{}", entrant.settings))
}

/// The flags that give this allowance, each after a space.
pub fn allowance_flags(Allowance { is_aided, budget }: Allowance) -> String {
    let unaided = if is_aided { "" } else { " --unaided" };
    match budget {
        BudgetShare::WHOLE => unaided.into(),
        share => format!("{unaided} --budget {}", share.percent()),
    }
}

impl Terms {
    /// Bundled opponents stay as they are, so that they can serve as a yardstick.
    pub fn binds(entrant: &Entrant) -> bool {
        entrant.file().is_some()
    }

    pub fn applied_to(self, entrant: Entrant) -> Entrant {
        if Self::binds(&entrant) { Entrant { allowance: self.allowance(), ..entrant } } else { entrant }
    }

    /// Refuses terms that would bind nobody.
    pub fn refuse_if_idle<'a>(self, mut entrants: impl Iterator<Item = &'a Entrant>) -> Result<(), Problem> {
        if self.allowance() == Allowance::FULL || entrants.any(Self::binds) {
            return Ok(());
        }
        Err(problem!("cli-idle-terms", "--unaided and --budget are for opponents' scripts from files")
            .help(message!("cli-name-script", "name a script or a folder of them, or leave these flags out"))
            .usage())
    }
}

/// An entrant that needs nobody at the keyboard.
pub fn machine(entrant: Entrant) -> Result<Entrant, Problem> {
    if !entrant.is_machine() {
        return Err(problem!("cli-only-machines", "only machines can play here")
            .help(message!("cli-play-yourself", "to play yourself, run `thayam`"))
            .usage());
    }
    Ok(entrant)
}

pub fn position(rules: &Rules, text: Option<&str>) -> Result<Position, Problem> {
    text.map_or_else(|| Ok(rules.start()), |text| rules.parse_position(text).map_err(Problem::usage))
}

/// The position in which games are to start, if one was asked for.
pub fn start(rules: &Rules, text: Option<&str>) -> Result<Option<Position>, Problem> {
    let Some(text) = text else { return Ok(None) };
    let start = position(rules, Some(text))?;
    rules.require_unfinished(start).map_err(Problem::usage)?;
    Ok(Some(start))
}

impl AskedTurn {
    pub fn has_hand(&self) -> bool {
        self.hand.is_some() || self.throws.is_some()
    }

    /// With neither a hand nor throws, the turn's hand is empty.
    pub fn read(&self, rules: &Rules) -> Result<Turn, Problem> {
        let position = position(rules, self.position.as_deref())?;
        let Some(throws) = &self.throws else {
            let hand = rules.parse_hand(self.hand.as_deref().unwrap_or_default());
            return rules.turn(position, hand.map_err(|problem| problem.prefixed("--hand").usage())?);
        };
        let misused = |problem: Problem| problem.prefixed("--throws").usage();
        let flow = Flow::new(rules, position)?;
        let throws = rules.read_thrown(throws).map_err(misused)?;
        match flow.after_throws(rules, flow.mover(), &throws, None) {
            Ok(thrown) => Ok(*thrown.turn()),
            Err(Denied::Refused(Refusal::GameOver)) => Ok(*flow.turn()),
            Err(Denied::Refused(reason)) => {
                let cause =
                    refusal::worded(names::unseated(rules), flow.turn(), &reason, Voice::ToMover).to_string();
                Err(misused(
                    Problem::new(cause)
                        .help(message!("cli-hand-takes-any", "--hand takes any throws, as they are")),
                ))
            }
            Err(Denied::Failed(problem)) => Err(problem),
        }
    }
}

pub fn turn_text(rules: &Rules, turn: &Turn) -> Message {
    let position = rules.position_text(&turn.position);
    message!(
        "cli-position-and-hand",
        "position {position}, hand [{hand}]",
        position,
        hand = rules.dice().hand_words(&turn.hand, ",")
    )
}

/// Adds to a failure the turn in which it happened, and what brings it about again.
pub fn with_reproduction(problem: Problem, rules: &Rules, turn: &Turn, steps: impl Into<Message>) -> Problem {
    problem
        .note(message!("cli-turn", "turn"), turn_text(rules, turn))
        .note(message!("cli-reproduce", "reproduce"), steps.into())
}

impl Common {
    pub fn rules_name(&self) -> &str {
        self.rules.as_deref().unwrap_or(if has_local_rules() { LOCAL_RULES } else { DEFAULT_RULES })
    }

    /// Loads the rules, and says once which of their keys have no effect.
    pub fn load_rules(&self) -> Result<Rules, Problem> {
        static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
        let rules = self.load_rules_quietly()?;
        for warning in rules.idle_keys().iter().map(error_help::headline) {
            if SAID.lock().unwrap_or_else(PoisonError::into_inner).insert(warning.clone()) {
                out::notice(&warning);
            }
        }
        Ok(rules)
    }

    pub fn load_rules_quietly(&self) -> Result<Rules, Problem> {
        let name = self.rules_name();
        let file = kept::rules_file(name);
        // A link or a kept set may be a stranger's, so it reaches no other file.
        let alone = match &file {
            Some(file) if kept::is_kept(file) => {
                Some(Rules::from_sources(Source::read(file, MAX_SOURCE_BYTES)?, Vec::new())?)
            }
            None if link::is_link(name) => Some(one_file::load(&link::read(name)?)?),
            _ => None,
        };
        if let Some(rules) = alone {
            return if self.set.is_empty() { Ok(rules) } else { rules.with_settings(&self.set) };
        }
        Rules::load(
            file.as_deref().and_then(Path::to_str).unwrap_or(name),
            &self.set.iter().map(String::as_str).collect::<Vec<_>>(),
        )
        .map_err(|problem| {
            if !is_save(Path::new(name)) {
                return problem;
            }
            problem!("cli-save-as-rules", "{name} is a saved game, not a rules file", name).help(message!(
                "cli-open-save",
                "open it with `load` in a game, or with: thayam replay {file}",
                file = shell_word(name)
            ))
        })
    }

    /// The same flags for other rules.
    pub fn with_rules(&self, name: &str) -> Self {
        Self { rules: Some(name.into()), ..self.clone() }
    }

    /// The same flags with no `--set`.
    pub fn without_changes(self) -> Self {
        Self { set: Vec::new(), ..self }
    }

    /// Where the rules come from, in words.
    pub fn rules_origin(&self) -> String {
        let origin = match self.rules_name() {
            LOCAL_RULES if self.rules.is_none() => format!("./{LOCAL_RULES}"),
            name if name.eq_ignore_ascii_case(DEFAULT_RULES) => msg!("origin-default"),
            name => match kept::rules_file(name) {
                Some(file) => file.display().to_string(),
                None if link::is_link(name) => msg!("origin-link"),
                None => msg!("origin-bundled", name = name),
            },
        };
        printable(&if self.set.is_empty() {
            origin
        } else {
            msg!("origin-changed", origin = origin, changes = joined(&self.set, " "))
        })
    }

    /// A saved game has its own rules, so flags that ask for others would be ignored.
    pub fn refuse_other_rules(&self, game: &Game) -> Result<(), Problem> {
        if self.rules.is_none() && self.set.is_empty() {
            return Ok(());
        }
        let asked = self.load_rules()?.spec().fingerprint();
        if [&game.setup().rules, game.rules()].iter().any(|own| own.spec().fingerprint() == asked) {
            return Ok(());
        }
        let cause = message!(
            "cli-save-keeps-rules",
            "a saved game keeps its own rules, which differ from {origin}",
            origin = self.rules_origin()
        );
        Err(Problem::from(cause).help(message!("cli-leave-out-rules", "leave out --rules and --set")).usage())
    }

    /// Whoever a person has named, on the command line or at the keyboard. Only so is an outside program found.
    pub fn entrant(&self, who: &str) -> Result<Entrant, Problem> {
        let find =
            |who: &str| external_bot::find(who, self.answer_time.unwrap_or(external_bot::USUAL_ANSWER_TIME));
        find(who).or_else(|problem| match kept::opponent_file(who) {
            Some(file) if !problem.is_located() => find(&file.to_string_lossy()),
            _ => Err(problem),
        })
    }

    pub fn solving(&self) -> Solving {
        if self.no_table { Solving::Never } else { Solving::Small }
    }

    pub fn judge(&self) -> Result<Judge, Problem> {
        Ok(tables::judge(self.load_rules()?, self.solving()))
    }

    /// The flags that choose these rules, each after a space.
    pub fn rules_flags(&self) -> String {
        let rules = self.rules.iter().map(|name| format!(" --rules {}", shell_word(name)));
        rules.chain(self.set.iter().map(|setting| format!(" --set {}", shell_word(setting)))).collect()
    }

    /// Those, and `--no-table`.
    pub fn flags(&self) -> String {
        format!("{}{}", self.rules_flags(), if self.no_table { " --no-table" } else { "" })
    }

    /// Says so if the judge has had to go without a model.
    pub fn note_missing_model(&self, judge: &Judge) {
        if judge.lacked_model() {
            models::offer_to_learn(judge, &format!("thayam train{}", self.rules_flags()));
        }
    }

    /// Refuses an entrant that could not make its first move.
    pub fn admit(&self, entrant: &Entrant, judge: &Judge) -> Result<(), Problem> {
        entrant.player(judge)?;
        if !entrant.needs_table() {
            return Ok(());
        }
        // All of it is read now, since damage that is met later would stop the game.
        match judge.table().map(Table::fails_a_checksum) {
            Some(false) => return Ok(()),
            Some(true) => {
                return Err(problem!(
                    "cli-perfect-damaged",
                    "`perfect` needs a table, and this one is damaged"
                )
                .help(message!(
                    "cli-mend-table",
                    "mend it with: thayam solve{flags}",
                    flags = self.rules_flags()
                )));
            }
            None => {}
        }
        let problem =
            problem!("cli-perfect-no-table", "`perfect` needs a table, and there is none for these rules");
        Err(match Table::check_solvable(judge.rules()) {
            Ok(()) if self.no_table => {
                problem.help(message!("cli-perfect-with-no-table", "leave out --no-table, or play `expert`"))
            }
            Ok(()) => problem.help(message!(
                "cli-make-table",
                "make one with: thayam solve{flags}",
                flags = self.rules_flags()
            )),
            Err(why) => problem
                .note("thayam solve", why.message())
                .help(message!("cli-play-expert", "play `expert`, which needs none")),
        })
    }

    /// Adds to a script's failure where it happened, and the command that brings it about again.
    pub fn reproducible(&self, problem: Problem, entrant: &Entrant, rules: &Rules, turn: &Turn) -> Problem {
        let time = self.answer_time.filter(|_| entrant.is_external_bot());
        let time = time.map(|time| format!(" --answer-time {}", time.as_secs_f64())).unwrap_or_default();
        let who = argument(entrant);
        let flags = format!("{}{}{time}", self.flags(), allowance_flags(entrant.allowance));
        let position = shell_word(&rules.position_text(&turn.position));
        let hand = shell_word(&rules.dice().hand_words(&turn.hand, ","));
        let command = format!("thayam check {who} --position {position} --hand {hand}{flags}");
        with_reproduction(problem, rules, turn, command)
    }

    pub fn explained(&self, fault: Fault, entrant: &Entrant, rules: &Rules) -> Problem {
        match fault.turn {
            Some(turn) => self.reproducible(fault.problem, entrant, rules, &turn),
            None => fault.problem,
        }
    }
}
