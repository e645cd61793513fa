//! Finds what a script imports, and reads those modules from its folder.
//!
//! This happens before the script runs. A running script can open no file.

use std::path::Path;

use rhai::{Position, Token};

use super::parse_errors::{located, rest_at};
use super::tokens::Tokens;
use crate::message::Message;
use crate::problem::{Blame, Problem};
use crate::source::{MAX_SOURCE_BYTES, Script, Source};
use crate::text::quoted;
use crate::{message, problem};

pub const MAX_MODULES: usize = 32;
const ENDING: &str = ".rhai";

/// One `import "path" as alias`.
pub struct Import {
    /// From the script's folder, with its ending.
    pub path: String,
    pub alias: String,
    pub at: Position,
}

/// Whether a file is worth reading for imports and exports.
pub fn may_need_linking(source: &Source) -> bool {
    source.text.contains("import") || source.text.contains("export")
}

fn outside(cause: Message, remedy: Message) -> Problem {
    problem!("import-outside-sandbox", "{cause} is outside the sandbox's limits", cause)
        .help(remedy)
        .blaming(Blame::Limit)
}

pub fn too_many() -> Problem {
    problem!(
        "too-many-modules",
        "the script passes the limit of {max_modules} modules",
        max_modules = MAX_MODULES
    )
    .help(message!("merge-modules", "merge some of them"))
}

/// The path of what a module imports by this name. The `importer` is empty for the script itself.
fn path_of(name: &str, importer: &str) -> Result<String, Problem> {
    let parts: Vec<&str> = name.split('/').filter(|&part| part != ".").collect();
    if name.contains('\\') {
        return Err(problem!("module-backslash", "a module's path has a backslash")
            .help(message!("write-slashes", "write / between folders")));
    }
    if parts.is_empty() || parts.iter().any(|part| ["", ".."].contains(part) || part.contains(':')) {
        let remedy = message!(
            "module-place",
            "a module is a .rhai file in the folder of the file that imports it, or below"
        );
        return Err(outside(message!("importing", "importing {name}", name = quoted(name)), remedy));
    }
    let folder = importer.rfind('/').map_or("", |slash| &importer[..=slash]);
    let ending = if name.to_lowercase().ends_with(ENDING) { "" } else { ENDING };
    Ok(format!("{folder}{}{ending}", parts.join("/")))
}

/// The imports of a file, in order.
pub fn imports(source: &Source, tokens: &Tokens, importer: &str) -> Result<Vec<Import>, Problem> {
    let import = |token: usize| {
        let at = tokens.position(token + 1);
        let form = message!("import-form", "write it as: import \"danger\" as danger;");
        let refuse = |problem| located(problem, source, at);
        let (Token::StringConstant(name), Token::As, Some(alias)) =
            (tokens.at(token + 1), tokens.at(token + 2), tokens.word(token + 3))
        else {
            return Err(refuse(outside(
                message!("unplain-import", "an import with no plain path and name"),
                form,
            )));
        };
        let path = path_of(name, importer).map_err(refuse)?;
        if !rest_at(source, at).starts_with(&format!("\"{name}\"")) {
            return Err(refuse(
                problem!("unplain-module-path", "a module's path must be plain text in double quotes")
                    .help(form),
            ));
        }
        Ok(Import { path, alias: alias.into(), at })
    };
    (0..tokens.len()).filter(|&index| *tokens.at(index) == Token::Import).map(import).collect()
}

fn read_module(folder: &Path, path: &str) -> Result<Source, Problem> {
    let mut file = folder.to_owned();
    for part in path.split('/') {
        file.push(part);
        if file.is_symlink() {
            let cause =
                message!("importing-link", "importing through the link {link}", link = file.display());
            return Err(outside(cause, message!("replace-link", "put a copy in its place")));
        }
    }
    if !file.is_file() {
        let problem = problem!("no-module", "there is no module {file}", file = file.display());
        return Err(problem.help(message!(
            "check-module-name",
            "check its name; a module lies beside the file that imports it, or below"
        )));
    }
    Source::read(&file, MAX_SOURCE_BYTES)
}

/// The script that was read from this file, with its modules.
pub fn with_modules(source: Source, file: &Path) -> Result<Script, Problem> {
    let folder = file.parent().unwrap_or(Path::new(""));
    let mut unread = vec![(String::new(), source.clone())];
    let mut script = Script::from(source);
    while let Some((path, source)) = unread.pop() {
        if !may_need_linking(&source) {
            continue;
        }
        // What is wrong with the file itself is told when the script is compiled.
        let Ok(tokens) = Tokens::read(&source) else { continue };
        for import in imports(&source, &tokens, &path).unwrap_or_default() {
            if script.modules.contains_key(&import.path) {
                continue;
            }
            let has_room = script.modules.len() < MAX_MODULES;
            let module = if has_room { read_module(folder, &import.path) } else { Err(too_many()) };
            let module = module.map_err(|problem| located(problem, &source, import.at))?;
            unread.push((import.path.clone(), module.clone()));
            script.modules.insert(import.path, module);
        }
    }
    Ok(script)
}
