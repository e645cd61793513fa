//! `thayam new`.

use std::io::ErrorKind;
use std::path::PathBuf;

use thayam_core::bundled;
use thayam_core::bundled::DEFAULT_RULES;
use thayam_core::problem::Problem;
use thayam_core::source::Script;
use thayam_core::text::joined;
use thayam_core::text::{is_control, printable, quoted};
use thayam_core::{message, problem};
use thayam_files::writing::{Existing, cannot_write, write_atomically};
use thayam_lab::analysis::sparring_partner;

use crate::cli::args::{Common, NewKind};
use crate::cli::out::{self, shell_word};

const OPPONENT: &str = include_str!("../../../scripts/templates/opponent.rhai");
const HOOKS: &str = include_str!("../../../scripts/templates/hooks.rhai");
const RULES: &str = include_str!("../../../scripts/templates/rules.toml");
const LONGEST_NAME: usize = 80;

pub fn run(common: &Common, kind: NewKind, name: &str) -> Result<(), Problem> {
    let ending = if matches!(kind, NewKind::Rules) { ".toml" } else { ".rhai" };
    let name = name.trim();
    let path = PathBuf::from(if name.to_lowercase().ends_with(ending) {
        name.into()
    } else {
        format!("{name}{ending}")
    });
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    if stem.starts_with('.') || stem.chars().count() > LONGEST_NAME || name.contains(is_control) {
        return Err(problem!("cli-bad-file-name", "{name} cannot name a file", name = quoted(name))
            .help(message!("cli-short-name", "give a short name, such as `mine`"))
            .usage());
    }
    let file = shell_word(&path.to_string_lossy());
    let flags = common.flags();
    let (text, next) = match kind {
        NewKind::Opponent => {
            let rival = sparring_partner(&common.judge()?, &stem)?;
            (
                opponent_text(&file, rival, &flags),
                [format!("thayam --opponent {file}{flags}"), format!("thayam arena {file} {rival}{flags}")],
            )
        }
        NewKind::Hooks => (
            HOOKS.replace("FILE", &file),
            [format!("thayam check {file}{flags}"), format!("thayam{flags} --set script={file}")],
        ),
        NewKind::Rules => {
            let text = rules_text(common, &stem)?.replace("--rules FILE", &format!("--rules {file}"));
            let original = shell_word(common.rules.as_deref().unwrap_or(DEFAULT_RULES));
            (
                text,
                [
                    format!("thayam --rules {file}"),
                    format!("thayam study --rules {file} --against {original}"),
                ],
            )
        }
    };
    write_atomically(&path, text.as_bytes(), Existing::Keep).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => {
            problem!("cli-file-exists", "{file} already exists", file = path.display())
                .help(message!("cli-another-name", "choose another name, or remove it first"))
        }
        _ => cannot_write(&path, &error)
            .help(message!("cli-writable-folder", "choose a folder that you can write to")),
    })?;
    if common.json {
        out::json(&serde_json::json!({ "file": path.to_string_lossy() }));
    } else {
        out::line(&msg!("new-written", file = printable(&path.to_string_lossy())));
        next.iter().for_each(|command| say!("  {command}"));
    }
    Ok(())
}

/// The template, with commands that suit the rules. They stand in comments, which no line break may leave.
fn opponent_text(file: &str, rival: &str, flags: &str) -> String {
    let filled = |part: &str| part.replace("RIVAL", rival).replace(" FLAGS", &printable(flags));
    joined(OPPONENT.split("FILE").map(filled), file)
}

/// The template; or, where other rules were asked for, those with every key spelt out.
fn rules_text(common: &Common, name: &str) -> Result<String, Problem> {
    let text = |text: &str| toml::Value::from(text).to_string();
    if common.rules.is_none() && common.set.is_empty() {
        return Ok(RULES.replace("\"NAME\"", &text(name)));
    }
    let mut spec = common.load_rules()?.spec().clone();
    spec.name = name.into();
    let named = |script: &Script| text(bundled::name_of(&script.source).unwrap_or(&script.source.name));
    let script = match &spec.scripts[..] {
        [] => String::new(),
        [only] => format!("script = {}\n", named(only)),
        several => format!("script = [{}]\n", joined(several.iter().map(named), ", ")),
    };
    let heading = "# These rules are spelt out key by key.\n# Play them with: thayam --rules FILE\n";
    Ok(format!(
        "{heading}# If you change board.size, remove the other keys of the board.\n{}{}",
        script,
        spec.flattened()
    ))
}
