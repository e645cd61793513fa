//! What every command starts from: the rules, the position and the entrants that were asked for.

use std::path::{Path, PathBuf};

use super::args::Common;
use super::out::shell_word;
use super::tables::{self, Solving};
use crate::analysis::Fault;
use crate::bundled::{self, DEFAULT_RULES};
use crate::engine::{Rules, Turn};
use crate::entrant::Entrant;
use crate::judge::Judge;
use crate::position::Position;
use crate::problem::Problem;
use crate::solver::Table;
use crate::text::{joined, printable};

const LOCAL_RULES: &str = "rules.toml";

/// An entrant as one word of a command.
pub fn argument(entrant: &Entrant) -> String {
    match entrant.file() {
        Some(path) => shell_word(&path.to_string_lossy()),
        None => shell_word(entrant.plain_name()),
    }
}

pub fn position(rules: &Rules, text: Option<&str>) -> Result<Position, Problem> {
    text.map_or_else(|| Ok(rules.start()), |text| rules.parse_position(text).map_err(Problem::usage))
}

pub fn turn(rules: &Rules, position_text: Option<&str>, hand: &str) -> Result<Turn, Problem> {
    rules.turn(
        position(rules, position_text)?,
        rules.parse_hand(hand).map_err(|problem| problem.prefixed("--hand").usage())?,
    )
}

pub fn turn_text(rules: &Rules, turn: &Turn) -> String {
    format!("position {}, hand [{}]", rules.position_text(&turn.position), turn.hand)
}

impl Common {
    fn rules_name(&self) -> &str {
        self.rules.as_deref().unwrap_or(if Path::new(LOCAL_RULES).is_file() {
            LOCAL_RULES
        } else {
            DEFAULT_RULES
        })
    }

    pub fn load_rules(&self) -> Result<Rules, Problem> {
        Rules::load(self.rules_name(), &self.set.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// The same flags for other rules.
    pub fn with_rules(&self, name: &str) -> Self {
        Self { rules: Some(name.into()), ..self.clone() }
    }

    /// Where the rules come from, in words.
    pub fn rules_origin(&self) -> String {
        let origin = match self.rules_name() {
            LOCAL_RULES if self.rules.is_none() => format!("./{LOCAL_RULES}"),
            name if name.eq_ignore_ascii_case(DEFAULT_RULES) => "the built-in default".into(),
            name if bundled::RULES.get(name).is_some()
                && !(name.contains('.') && PathBuf::from(name).exists()) =>
            {
                format!("the bundled set {name}")
            }
            name => name.into(),
        };
        printable(&if self.set.is_empty() {
            origin
        } else {
            format!("{origin}, with {}", joined(&self.set, " "))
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

    /// Refuses an entrant that could not make its first move.
    pub fn admit(&self, entrant: &Entrant, judge: &Judge) -> Result<(), Problem> {
        entrant.player(judge)?;
        if !entrant.needs_table() || judge.is_exact() {
            return Ok(());
        }
        let problem = Problem::new("`perfect` needs a table, and there is none for these rules");
        Err(match Table::check_solvable(&judge.rules) {
            Ok(()) if self.no_table => problem.help("leave out --no-table, or play `expert`"),
            Ok(()) => problem.help(format!("make one with: thayam solve{}", self.rules_flags())),
            Err(why) => problem.note("thayam solve", why.cause()).help("play `expert`, which searches"),
        })
    }

    /// Adds to a script's failure where it happened, and the command that brings it about again.
    pub fn reproducible(&self, problem: Problem, entrant: &Entrant, rules: &Rules, turn: &Turn) -> Problem {
        let (who, flags) = (argument(entrant), self.flags());
        let position = shell_word(&rules.position_text(&turn.position));
        let hand = shell_word(&turn.hand.to_string());
        let command = format!("thayam check {who} --position {position} --hand {hand}{flags}");
        problem.note("turn", turn_text(rules, turn)).note("reproduce", command)
    }

    pub fn explained(&self, fault: Fault, entrant: &Entrant, rules: &Rules) -> Problem {
        match fault.turn {
            Some(turn) => self.reproducible(fault.problem, entrant, rules, &turn),
            None => fault.problem,
        }
    }
}
