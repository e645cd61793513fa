//! What a script says, without its comments and its layout.

use rhai::Token;

use super::tokens::Tokens;
use crate::problem::Problem;
use crate::source::{Meaning, Script, fingerprint};

/// Scripts with the same tokens do the same.
pub fn meaning(script: &Script) -> Result<Meaning, Problem> {
    let mut words = Vec::new();
    let mut reads_throw_names = false;
    let modules = script.modules.iter().map(|(path, source)| (path.as_str(), source));
    for (path, source) in [("", &script.source)].into_iter().chain(modules) {
        words.push(format!("file {path}"));
        let tokens = Tokens::read(source)?;
        for token in (0..tokens.len()).map(|index| tokens.at(index)) {
            // The names are in `rules().throws`, which a script may search or print with no word of `name`.
            reads_throw_names |= matches!(token, Token::Identifier(name) if name.as_str() == "throws")
                && words.last().is_some_and(|last| last == "Period" || last == "Elvis");
            if !matches!(token, Token::Comment(_)) {
                words.push(format!("{token:?}"));
            }
        }
    }
    let hash = fingerprint(&words.iter().map(String::as_bytes).collect::<Vec<_>>());
    Ok(Meaning { hash, reads_throw_names })
}
