//! What is in the editor. It is text from the page, so it lies in no folder, and can name only bundled files.

use serde::{Deserialize, Serialize};
use thayam_ai::judge::Judge;
use thayam_core::bundled;
use thayam_core::engine::Rules;
use thayam_core::message::Message;
use thayam_core::problem::Problem;
use thayam_core::rules::Layers;
use thayam_core::script::ScriptRole;
use thayam_core::source::{MAX_SOURCE_BYTES, Script, Source};
use thayam_core::text::quoted;
use thayam_core::workers::SILENT;
use thayam_core::{message, problem};
use thayam_game::entrant::{Entrant, EntrantKind};
use thayam_game::opponent::{lint, role};
use thayam_lab::analysis::{check_opponent, check_rules};
use thayam_session::{Language, msg};

use crate::drawing;
use crate::error::ApiError;
use crate::json;
use crate::rules_text::{self, Setting};

pub const RULES_FILE: &str = "rules.toml";
pub const HOOKS_FILE: &str = "hooks.rhai";
pub const OPPONENT_FILE: &str = "mine.rhai";

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Draft {
    pub rules: String,
    pub hooks: String,
    pub opponent: String,
}

fn source(name: &str, text: &str) -> Result<Source, Problem> {
    let source = Source::new(name, text);
    if text.len() > MAX_SOURCE_BYTES {
        let problem = problem!(
            "serve-text-too-large",
            "this is larger than the limit of {limit} KB",
            limit = MAX_SOURCE_BYTES / 1024
        );
        return Err(problem.at(source.locate(0..0)).help(message!("serve-shorten", "shorten it")));
    }
    Ok(source)
}

pub fn opponent(name: &str, text: &str) -> Result<Entrant, Problem> {
    let script = source(OPPONENT_FILE, text)?.into();
    role(&script)?;
    Ok(Entrant::new(name, EntrantKind::Script(script)))
}

pub fn problem_json(language: Language, problem: &Problem, usual_file: &str) -> json::Problem {
    let own = problem.line().filter(|(file, _)| [RULES_FILE, HOOKS_FILE, OPPONENT_FILE].contains(file));
    let (file, line) = own.map_or((usual_file, None), |(file, line)| (file, Some(line)));
    json::Problem { file: file.into(), line, text: ApiError::Failed(problem.clone()).worded(language) }
}

/// Whether a value of `script` means a user's file. With its ending it does, even if a bundled script has that name.
fn is_a_file(script: &str) -> bool {
    script.to_lowercase().ends_with(".rhai") || (!script.is_empty() && bundled::script(script).is_none())
}

impl Draft {
    pub(crate) fn has_hooks(&self) -> bool {
        !self.hooks.trim().is_empty()
    }

    /// The scripts that the rules name or inherit, if `script` is written as it should be.
    fn named_scripts(&self) -> Option<Vec<String>> {
        rules_text::setting(&self.rules, "script")
            .map_or_else(|| Some(self.inherited_scripts()), |setting| setting.texts)
    }

    fn inherited_scripts(&self) -> Vec<String> {
        let mut scripts = self.loaded_scripts();
        // Hooks that are still a copy of them would do everything twice.
        scripts.retain(|script| script.source.text.trim() != self.hooks.trim());
        scripts.iter().filter_map(|script| bundled::name_of(&script.source)).map(String::from).collect()
    }

    /// The same with the hooks, which take the place of the first file among them, or else come last.
    fn scripts_with_hooks(&self) -> Option<Vec<String>> {
        let mut names = self.named_scripts().filter(|_| self.has_hooks())?;
        if matches!(&names[..], [name] if name.trim().is_empty()) {
            names.clear();
        }
        match names.iter_mut().find(|name| is_a_file(name)) {
            Some(file) => *file = HOOKS_FILE.into(),
            None => names.push(HOOKS_FILE.into()),
        }
        Some(names)
    }

    /// The bundled scripts that play beside the hooks, if those are not just what the text says or inherits.
    pub(crate) fn scripts_beside_hooks(&self) -> Option<Vec<String>> {
        let mut names = self.named_scripts()?;
        let inherits_others = self.loaded_scripts().len() != names.len();
        let names_a_file = names.iter().any(|name| is_a_file(name));
        names.retain(|name| !is_a_file(name));
        (names_a_file || inherits_others).then_some(names)
    }

    fn loaded_scripts(&self) -> Vec<Script> {
        let layers = source(RULES_FILE, &self.rules).and_then(Layers::from_source);
        layers.map(|layers| layers.scripts).unwrap_or_default()
    }

    pub fn rules(&self) -> Result<Rules, Problem> {
        let mut rules = source(RULES_FILE, &self.rules)?;
        match rules_text::setting(&rules.text, "hooks") {
            Some(hooks) if self.has_hooks() => {
                let problem = problem!("serve-hooks-twice", "the hooks are given both here and in Hooks");
                return Err(problem
                    .at(rules.locate(hooks.span))
                    .help(message!("keep-one", "keep one of the two")));
            }
            Some(_) => return Rules::from_sources(rules, Vec::new()),
            None => {}
        }
        let setting = rules_text::setting(&rules.text, "script");
        let mut scripts = Vec::new();
        let mut names = self.scripts_with_hooks().or_else(|| self.named_scripts()).unwrap_or_default();
        for name in names.iter().filter(|name| !name.trim().is_empty()) {
            let script = match bundled::script(name) {
                _ if name == HOOKS_FILE && self.has_hooks() => source(HOOKS_FILE, &self.hooks)?,
                Some(script) => script,
                None => {
                    let span = setting.map_or(0..0, |Setting { span, .. }| span);
                    return Err(self.no_such_script(name).at(rules.locate(span)));
                }
            };
            scripts.push(Script::from(script));
        }
        if !scripts.is_empty() && setting.is_some() {
            // The bundled ones stay in the text, so that they are checked as in any file.
            names.retain(|name| !is_a_file(name));
            rules.text = rules_text::with_scripts(&rules.text, &names);
        }
        Rules::from_sources(rules, scripts)
    }

    fn no_such_script(&self, name: &str) -> Problem {
        let script = quoted(name);
        if self.has_hooks() {
            let problem =
                problem!("serve-two-scripts", "{script} is a second file, and Hooks holds only one", script);
            return problem.help(message!(
                "serve-remove-script",
                "copy its hooks into Hooks, and take it off this list"
            ));
        }
        let problem = problem!(
            "serve-no-bundled-script",
            "there is no bundled script {script}, and Hooks is empty",
            script
        );
        problem.help(message!(
            "serve-upload-script",
            "upload that file, or name a bundled script: {names}",
            names = bundled::HOUSE_RULES.names().join(", ")
        ))
    }

    /// The rules as a file, which must name the file of its hooks.
    pub fn rules_file(&self) -> String {
        let names = self.scripts_with_hooks();
        names.map_or_else(|| self.rules.clone(), |names| rules_text::with_scripts(&self.rules, &names))
    }

    pub fn opponent(&self) -> Result<Entrant, Problem> {
        opponent("mine", &self.opponent)
    }

    /// The board, if the rules make one, and the verdicts of `thayam check`. Without `by_playing` the texts are
    /// only read, which is quick. `original` is the text of the rules that the draft began as.
    pub fn checked(&self, language: Language, original: &str, by_playing: bool) -> json::Checked {
        let rules = self.rules();
        let of_rules = rules.clone().and_then(|rules| rules_verdict(&rules, by_playing));
        let summary = of_rules.as_ref().ok().and_then(|(summary, _)| summary.clone());
        let of_rules = of_rules.map(|(_, warnings)| warnings);
        let of_opponent = self.opponent().and_then(|opponent| match &rules {
            // Games under faulty rules would blame the opponent for the fault.
            Ok(rules) => opponent_verdict(&opponent, rules, by_playing && of_rules.is_ok()),
            Err(_) => Ok(Vec::new()),
        });
        let mut problems = Vec::new();
        let mut warnings = Vec::new();
        for (verdict, file) in [(of_rules, RULES_FILE), (of_opponent, OPPONENT_FILE)] {
            match verdict {
                Ok(found) => {
                    warnings.extend(found.iter().map(|warning| problem_json(language, warning, file)))
                }
                Err(problem) => problems.push(problem_json(language, &problem, file)),
            }
        }
        let notes = [self.note_on_extends(language, original), self.note_on_script(language)];
        json::Checked {
            board: rules.ok().map(|rules| drawing::board(language, &rules)),
            summary: summary.map(|summary| language.cause(&Problem::from(summary).replacing(usual_length))),
            problems,
            warnings,
            notes: notes.into_iter().flatten().collect(),
        }
    }

    /// A draft begins with its game's keys written out, and they would override a new `extends` unnoticed.
    fn note_on_extends(&self, language: Language, original: &str) -> Option<json::Note> {
        let base_of = |text| rules_text::setting(text, "extends")?.texts?.pop();
        let base = base_of(&self.rules)?;
        if base_of(original).as_ref() == Some(&base) || bundled::RULES.get(&base).is_none() {
            return None;
        }
        let mended = Self { rules: rules_text::without_unedited_keys(&self.rules, original), ..self.clone() };
        let spec_of = |draft: &Self| draft.rules().ok().map(|rules| rules.spec().clone());
        if spec_of(&mended) == spec_of(self) {
            return None;
        }
        Some(json::Note { text: msg!(language, "serve-overridden", base = base), mended: Some(mended.rules) })
    }

    fn note_on_script(&self, language: Language) -> Option<json::Note> {
        let script = self.named_scripts()?.into_iter().find(|name| is_a_file(name))?;
        if !self.has_hooks() || script == HOOKS_FILE {
            return None;
        }
        Some(json::Note { text: msg!(language, "serve-hooks-stand-in", file = script), mended: None })
    }
}

/// The page has no need of the rules' name, which may still be that of the game that they started from.
fn usual_length(summary: &Message) -> Option<Message> {
    let turns = summary.argument("turns").filter(|_| summary.kind() == "rules-checked")?;
    Some(message!("usual-length", "A game of random moves takes about {turns} turns.", turns))
}

/// What sample games were like, and the warnings; or else the fault.
fn rules_verdict(rules: &Rules, by_playing: bool) -> Result<(Option<Message>, Vec<Problem>), Problem> {
    if by_playing {
        return check_rules(rules, SILENT).map(|checked| (Some(checked.summary), checked.warnings));
    }
    let mut warnings = rules.idle_keys().to_vec();
    for script in &rules.spec().scripts {
        warnings.extend(lint(script, ScriptRole::HouseRules, rules)?);
    }
    Ok((None, warnings))
}

fn opponent_verdict(opponent: &Entrant, rules: &Rules, by_playing: bool) -> Result<Vec<Problem>, Problem> {
    if by_playing {
        return Ok(check_opponent(&Judge::without_table(rules.clone()), opponent)?.warnings);
    }
    opponent.as_script().map_or(Ok(Vec::new()), |script| lint(script, ScriptRole::Opponent, rules))
}
