//! What is in the editor. It is text from the page, so it lies in no folder, and can name only bundled files.

use serde::Deserialize;
use serde_json::{Value, json};

use super::denial::Denial;
use super::drawing;
use crate::analysis::{try_opponent, try_rules};
use crate::engine::Rules;
use crate::entrant::{Brain, Entrant};
use crate::judge::Judge;
use crate::problem::Problem;
use crate::script::role;
use crate::source::{MAX_SOURCE_BYTES, Script, Source};
use crate::workers::SILENT;

pub const RULES_FILE: &str = "rules.toml";
pub const HOOKS_FILE: &str = "hooks.rhai";
pub const OPPONENT_FILE: &str = "mine.rhai";

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Draft {
    rules: String,
    hooks: String,
    opponent: String,
}

fn source(name: &str, text: &str) -> Result<Source, Problem> {
    let source = Source::new(name, text);
    if text.len() > MAX_SOURCE_BYTES {
        let problem =
            Problem::new(format!("this is larger than the limit of {} KB", MAX_SOURCE_BYTES / 1024));
        return Err(problem.at(source.locate(0..0)).help("shorten it"));
    }
    Ok(source)
}

pub fn problem_json(problem: &Problem, usual_file: &str) -> Value {
    let own = problem.line().filter(|(file, _)| [RULES_FILE, HOOKS_FILE, OPPONENT_FILE].contains(file));
    let (file, line) = own.map_or((usual_file, None), |(file, line)| (file, Some(line)));
    json!({ "file": file, "line": line, "text": Denial::Fault(problem.clone()).worded() })
}

impl Draft {
    pub fn rules(&self) -> Result<Rules, Problem> {
        let hooks =
            (!self.hooks.trim().is_empty()).then(|| source(HOOKS_FILE, &self.hooks).map(Script::from));
        // Where there are hooks they are the script, whatever file the rules name for it.
        let names_a_script = |line: &str| {
            line.split_once('=').is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case("script"))
        };
        let lines =
            self.rules.lines().map(|line| if hooks.is_some() && names_a_script(line) { "" } else { line });
        Rules::from_sources(source(RULES_FILE, &lines.collect::<Vec<_>>().join("\n"))?, hooks.transpose()?)
    }

    pub fn opponent(&self) -> Result<Entrant, Problem> {
        let script = source(OPPONENT_FILE, &self.opponent)?.into();
        role(&script)?;
        Ok(Entrant::new("mine", Brain::Script(script)))
    }

    /// The board, if the rules make one; and what is wrong. With `by_playing`, slips that only a game can show too.
    pub fn checked(&self, by_playing: bool) -> Value {
        let (rules, mut problems) = (self.rules(), Vec::new());
        let judge = rules.clone().map(Judge::without_table);
        let tried =
            judge.as_ref().map_err(Problem::clone).and_then(|judge| match &judge.rules.spec().script {
                Some(hooks) if by_playing => role(hooks).and_then(|_| try_rules(judge, SILENT)).map(drop),
                _ => Ok(()),
            });
        problems.extend(tried.as_ref().err().map(|problem| problem_json(problem, RULES_FILE)));
        let played =
            self.opponent().and_then(|opponent| match judge.as_ref().ok().filter(|_| tried.is_ok()) {
                Some(judge) if by_playing => try_opponent(judge, &opponent).map(drop).map_err(Problem::from),
                Some(judge) => opponent.player(judge).map(drop),
                None => Ok(()),
            });
        problems.extend(played.err().map(|problem| problem_json(&problem, OPPONENT_FILE)));
        json!({ "board": rules.ok().as_ref().map(drawing::board), "problems": problems })
    }
}
