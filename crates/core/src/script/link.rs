//! Joins a script and its modules into one text, so that the sandbox runs no `import`.
//!
//! Each module's own names get its number, and the module goes before whatever imports it:
//!
//! | Written | Compiled |
//! |---|---|
//! | In `danger.rhai`: `fn loss(piece) { FEAR * piece.risk }` | `fn loss·1(piece) { FEAR·1 * piece.risk }` |
//! | `import "danger" as danger;` | `;` |
//! | `danger::loss(piece)` | `loss·1(piece)` |
//!
//! rhai's own modules would not do, since a closure from one cannot find that module's functions.

use std::collections::BTreeMap;

use rhai::{Position, Token};
use rustc_hash::{FxHashMap, FxHashSet};

use super::edits::{Edit, Edits, FURTHEST, line_and_column, too_far};
use super::imports::{Import, MAX_MODULES, imports, may_need_linking, too_many};
use super::parse_errors::located;
use super::tokens::{Tokens, code_of};
use crate::problem::Problem;
use crate::source::{Script, Source};
use crate::text::{joined, nearest, quoted};
use crate::{message, problem};

/// Unicode lets a name hold this, and no keyboard types it by mistake.
const DOT: char = '·';

struct File {
    source: Source,
    /// How many lines of the joined text come before it.
    offset: usize,
    edits: Edits,
}

/// The joined text, and the files that it is made of. The script itself is the last.
#[derive(Default)]
pub struct Linked {
    pub text: String,
    files: Vec<File>,
}

/// A message without the modules' numbers.
pub fn unnumbered(message: &str) -> String {
    let mut parts = message.split(DOT);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| match part.trim_start_matches(|c: char| c.is_ascii_digit()) {
        rest if rest.len() < part.len() => text + rest,
        _ => format!("{text}{DOT}{part}"),
    })
}

pub fn is_of_a_module(name: &str) -> bool {
    name.contains(DOT)
}

impl Linked {
    pub fn new(script: &Script) -> Result<Self, Problem> {
        if !may_need_linking(&script.source) {
            return Ok(Self::alone(script.source.clone()));
        }
        let mut linker = Linker { script, linked: Self::default(), done: BTreeMap::new(), open: Vec::new() };
        linker.add("", &script.source)?;
        Ok(linker.linked)
    }

    /// A text that imports nothing.
    pub fn alone(source: Source) -> Self {
        Self { text: code_of(&source), files: vec![File { source, offset: 0, edits: Edits::default() }] }
    }

    pub fn script(&self) -> &Source {
        &self.files[self.files.len() - 1].source
    }

    /// The file that a position of the joined text is in, and where.
    pub fn origin(&self, at: Position) -> (&Source, Position) {
        let (line, column) = line_and_column(at);
        match self.files.iter().rfind(|file| file.offset < line) {
            Some(File { source, offset, edits }) => {
                (source, edits.trace_back(Position::new((line - offset) as u16, column as u16)))
            }
            None => (self.script(), at),
        }
    }

    pub fn located(&self, problem: Problem, at: Position) -> Problem {
        let (source, at) = self.origin(at);
        located(problem, source, at)
    }
}

/// The names that a file defines at its top level.
#[derive(Default)]
struct ModuleNames {
    /// What goes after each of them. The script's own get nothing.
    suffix: String,
    /// With how many parameters each takes.
    functions: FxHashSet<(String, usize)>,
    /// Those of its functions, constants and variables.
    all: FxHashSet<String>,
}

impl ModuleNames {
    fn of(tokens: &Tokens, suffix: String) -> Self {
        let mut names = Self { suffix, ..Self::default() };
        for index in tokens.top_level() {
            if let (Token::Fn | Token::Const | Token::Let, Some(name)) =
                (tokens.before(index), tokens.word(index))
            {
                names.functions.extend(tokens.arity(index).map(|arity| (name.into(), arity)));
                names.all.insert(name.into());
            }
        }
        names
    }

    /// Whether the word at this index is one of these. A local name that is the same gets the
    /// number too, wherever it stands, which changes nothing.
    fn is_meant(&self, tokens: &Tokens, index: usize, word: &str) -> bool {
        match tokens.arity(index) {
            Some(arity) => self.functions.contains(&(word.into(), arity)),
            None => {
                let is_a_key = *tokens.at(index + 1) == Token::Colon;
                !is_a_key
                    && !matches!(tokens.before(index), Token::Period | Token::Elvis)
                    && self.all.contains(word)
            }
        }
    }
}

struct Linker<'a> {
    script: &'a Script,
    linked: Linked,
    /// By path.
    done: BTreeMap<String, ModuleNames>,
    /// The paths of the modules that are being added, each for the one before.
    open: Vec<String>,
}

impl Linker<'_> {
    /// Adds a file, after what it imports. The script's own path is empty.
    fn add(&mut self, path: &str, source: &Source) -> Result<(), Problem> {
        let tokens = Tokens::read(source)?;
        let imports = imports(source, &tokens, path)?;
        for import in &imports {
            self.add_module(&import.path).map_err(|problem| located(problem, source, import.at))?;
        }
        let suffix = if path.is_empty() { String::new() } else { format!("{DOT}{}", self.done.len() + 1) };
        let own = ModuleNames::of(&tokens, suffix);
        let edits = self.edits(&tokens, &imports, &own).and_then(Edits::new);
        let edits = edits.map_err(|(problem, at)| located(problem, source, at))?;
        let offset = self.linked.text.matches('\n').count();
        if offset + source.text.lines().count() > FURTHEST {
            return Err(too_far().at(source.locate(0..0)));
        }
        self.linked.text += &edits.applied_to(&code_of(source));
        // A module's last statement need not have been closed.
        self.linked.text += if path.is_empty() { "" } else { "\n;\n" };
        self.linked.files.push(File { source: source.clone(), offset, edits });
        self.done.insert(path.into(), own);
        Ok(())
    }

    fn add_module(&mut self, path: &str) -> Result<(), Problem> {
        if self.done.contains_key(path) {
            return Ok(());
        }
        if let Some(first) = self.open.iter().position(|open| open == path) {
            let cycle = joined(self.open[first..].iter().map(String::as_str).chain([path]), " → ");
            return Err(problem!("import-cycle", "the imports go round in a cycle: {cycle}", cycle)
                .help(message!("split-module", "move what they share to a module of its own")));
        }
        if self.done.len() + self.open.len() >= MAX_MODULES {
            return Err(too_many());
        }
        let module = self.script.modules.get(path).ok_or_else(|| {
            problem!(
                "no-import-folder",
                "this script has no folder of its own to import {path} from",
                path = quoted(path)
            )
            .help(message!(
                "entry-with-modules",
                "in a contest, an entry with modules is a subfolder; to play one alone, name its script"
            ))
        })?;
        self.open.push(path.into());
        self.add(path, module)?;
        self.open.pop();
        Ok(())
    }

    fn edits(
        &self,
        tokens: &Tokens,
        imports: &[Import],
        own: &ModuleNames,
    ) -> Result<Vec<Edit>, (Problem, Position)> {
        let mut renamer = Renamer { tokens, edits: Vec::new(), own, aliases: FxHashMap::default() };
        for Import { path, alias, at } in imports {
            let names = &self.done[path];
            if renamer.aliases.insert(alias, names).is_some_and(|earlier| earlier.suffix != names.suffix) {
                let problem =
                    problem!("module-name-twice", "two modules are called {name}", name = quoted(alias));
                return Err((
                    problem.help(message!("name-each-module", "give each its own name after `as`")),
                    *at,
                ));
            }
        }
        let mut index = 0;
        while index < tokens.len() {
            index += renamer.rename(index).map_err(|problem| (problem, tokens.position(index)))?;
        }
        Ok(renamer.edits)
    }
}

struct Renamer<'a> {
    tokens: &'a Tokens,
    edits: Vec<Edit>,
    own: &'a ModuleNames,
    aliases: FxHashMap<&'a str, &'a ModuleNames>,
}

impl Renamer<'_> {
    fn replace(&mut self, index: usize, written: &str, added: String) {
        self.edits.push(Edit { at: self.tokens.position(index), removed: written.chars().count(), added });
    }

    /// Drops the tokens that are written so, from this index on, and says how many they are.
    fn drop(&mut self, index: usize, written: &[&str]) -> usize {
        for (written, index) in written.iter().zip(index..) {
            self.replace(index, written, String::new());
        }
        written.len()
    }

    /// Makes the change that starts at this token, if one does, and says how many tokens that deals with.
    fn rename(&mut self, index: usize) -> Result<usize, Problem> {
        let tokens = self.tokens;
        let own = self.own;
        let word = |ahead: usize| tokens.word(index + ahead).unwrap_or_default();
        Ok(match (tokens.at(index), tokens.at(index + 1)) {
            (Token::Import, Token::StringConstant(path)) => {
                self.drop(index, &["import", &format!("\"{path}\""), "as", word(3)])
            }
            (Token::Export, _) if *tokens.at(index + 2) == Token::As => {
                return Err(problem!("export-as", "`export … as` cannot rename here")
                    .help(message!("rename-by-constant", "write const NEW = OLD;")));
            }
            (Token::Export, _) => self.drop(index, &["export"]),
            (Token::Identifier(alias), Token::DoubleColon)
                if let Some(&names) = self.aliases.get(alias.as_str()) =>
            {
                if !names.all.contains(word(2)) {
                    let cause = message!(
                        "not-in-module",
                        "the module `{alias}` has no function or constant {name}",
                        alias,
                        name = quoted(word(2))
                    );
                    let meant = nearest(word(2), names.all.iter().map(String::as_str));
                    let remedy = meant.map(message::did_you_mean);
                    return Err(Problem::from(cause)
                        .help(remedy.unwrap_or(message!("define-in-module", "define it in that file"))));
                }
                self.replace(index + 2, word(2), format!("{}{}", word(2), names.suffix));
                self.drop(index, &[alias, "::"]) + 1
            }
            (Token::Identifier(name), _) if !own.suffix.is_empty() && own.is_meant(tokens, index, name) => {
                self.replace(index, name, format!("{name}{}", own.suffix));
                1
            }
            (Token::StringConstant(name), _)
                if tokens.word(index.wrapping_sub(2)) == Some("Fn") && own.all.contains(name.as_str()) =>
            {
                self.replace(index, &format!("\"{name}\""), format!("\"{name}{}\"", own.suffix));
                1
            }
            _ => 1,
        })
    }
}
