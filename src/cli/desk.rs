//! What every command starts from: the rules that were asked for, and their table.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use directories::ProjectDirs;

use super::args::Common;
use super::out::{self, Bar};
use crate::analysis::Failed;
use crate::bundled::{self, DEFAULT_RULES};
use crate::cli::out::shell_word;
use crate::engine::{Rules, Turn};
use crate::judge::Judge;
use crate::player::Player;
use crate::position::Position;
use crate::problem::Problem;
use crate::solver::{Cache, Cached, Size, Table};
use crate::text::{joined, printable};

const LOCAL_RULES: &str = "rules.toml";

/// How far to go for a table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Solving {
    Never,
    /// One that is cached, or that takes no time to make.
    AtHand,
    /// Also one that takes seconds.
    Quick,
}

pub fn folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "thayam")
}

pub fn cache(rules: &Rules) -> Option<Cache<'_>> {
    folders().map(|folders| Cache::new(&folders.cache_dir().join("tables"), rules))
}

/// Solves with a progress bar, and keeps the table if it can.
pub fn solve(rules: &Rules, threads: Option<std::num::NonZeroUsize>) -> Result<Table, Problem> {
    let bar = Bar::new();
    let table = Table::solve_with(rules, threads, &|stage, done| bar.show(stage, done))?;
    drop(bar);
    match cache(rules).map(|cache| (cache.write(&table), cache)) {
        Some((Ok(()), _)) => {}
        Some((Err(error), cache)) => out::notice(&format!(
            "the table is not kept: cannot write {}: {}",
            cache.path.display(),
            error.kind()
        )),
        None => out::notice("the table is not kept: there is no home folder; set XDG_CACHE_HOME"),
    }
    Ok(table)
}

/// The cached table, or else a new one. It says whether it was cached.
pub fn read_or_solve(
    rules: &Rules,
    threads: Option<std::num::NonZeroUsize>,
) -> Result<(Table, bool), Problem> {
    Size::of(rules)?;
    match cache(rules).map(|cache| cache.read()) {
        Some(Cached::Sound(table)) => return Ok((table, true)),
        Some(Cached::Unsound) => out::notice(UNSOUND),
        _ => {}
    }
    Ok((solve(rules, threads)?, false))
}

const UNSOUND: &str = "the cached table is stale or damaged, so it is being rebuilt";

fn table(rules: &Rules, solving: Solving) -> Option<Table> {
    let size = Size::of(rules).ok().filter(|_| solving != Solving::Never)?;
    if size.is_instant(rules) {
        // A hook that fails here will be reported when play reaches it.
        return Table::solve(rules).ok();
    }
    match cache(rules).map_or(Cached::Absent, |cache| cache.read()) {
        Cached::Sound(table) => return Some(table),
        Cached::Unsound if size.is_quick() => out::notice(UNSOUND),
        Cached::Unsound => {
            out::notice("the cached table is stale or damaged, and is not used; `thayam solve` rebuilds it");
            return None;
        }
        Cached::Absent if solving == Solving::Quick && size.is_quick() => {}
        Cached::Absent => return None,
    }
    solve(rules, None).inspect_err(out::report).ok()
}

pub fn judge(rules: Rules, solving: Solving) -> Arc<Judge> {
    Arc::new(Judge::new(rules, move |rules| table(rules, solving)))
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
        if self.no_table { Solving::Never } else { Solving::AtHand }
    }

    pub fn judge(&self) -> Result<Arc<Judge>, Problem> {
        Ok(judge(self.load_rules()?, self.solving()))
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

    /// Refuses a player that could not make its first move.
    pub fn admit(&self, player: &Player, judge: &Arc<Judge>) -> Result<(), Problem> {
        crate::player::Machine::new(player, judge)?;
        if !player.needs_table() || judge.is_exact() {
            return Ok(());
        }
        let problem = Problem::new("`perfect` needs a table, and there is none for these rules");
        Err(match Size::of(&judge.rules) {
            Ok(_) if self.no_table => problem.help("leave out --no-table, or play `expert`"),
            Ok(_) => problem.help(format!("make one with: thayam solve{}", self.rules_flags())),
            Err(why) => problem.note("thayam solve", why.cause()).help("play `expert`, which searches"),
        })
    }

    /// Adds to a script's failure where it happened, and the command that brings it about again.
    pub fn reproducible(&self, problem: Problem, player: &Player, rules: &Rules, turn: &Turn) -> Problem {
        let words = [player.argument(), rules.position_text(&turn.position), turn.hand.to_string()];
        let [who, position, hand] = words.map(|word| shell_word(&word));
        let command = format!("thayam check {who} --position {position} --hand {hand}{}", self.flags());
        problem.note("turn", turn_text(rules, turn)).note("reproduce", command)
    }

    pub fn explained(&self, (problem, turn): Failed, player: &Player, rules: &Rules) -> Problem {
        match turn {
            Some(turn) => self.reproducible(problem, player, rules, &turn),
            None => problem,
        }
    }
}
