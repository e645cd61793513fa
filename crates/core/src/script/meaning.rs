//! What a script says, without its comments and its layout.

use rhai::Token;

use super::tokens::Tokens;
use crate::problem::Problem;
use crate::source::{Script, ScriptMeaning, fingerprint};

/// Scripts with the same tokens do the same. The hash of no scripts is empty.
pub fn meaning(scripts: &[Script]) -> Result<ScriptMeaning, Problem> {
    let mut meaning = ScriptMeaning::default();
    if scripts.is_empty() {
        return Ok(meaning);
    }
    let mut words = Vec::new();
    let files = scripts.iter().flat_map(|script| {
        let modules = script.modules.iter().map(|(path, source)| (path.as_str(), source));
        [("", &script.source)].into_iter().chain(modules)
    });
    for (path, source) in files {
        words.push(format!("file {path}"));
        let tokens = Tokens::read(source)?;
        for index in (0..tokens.len()).filter(|&index| !matches!(tokens.at(index), Token::Comment(_))) {
            words.push(format!("{:?}", tokens.at(index)));
            // A function that is called by a name in a text could be any.
            let is_pointer = word(&tokens, index) == Some("Fn");
            meaning.may_read_throw_names |= is_pointer
                || word(&tokens, index) == Some("name_of")
                || asks_for_throws(&tokens, index)
                || asks_for_a_name(&tokens, index);
            meaning.may_read_name |= is_pointer || may_print_the_rules(&tokens, index);
        }
    }
    meaning.hash = fingerprint(&words.iter().map(String::as_bytes).collect::<Vec<_>>());
    Ok(meaning)
}

fn word(tokens: &Tokens, index: usize) -> Option<&str> {
    match tokens.at(index) {
        Token::Identifier(word) | Token::Reserved(word) => Some(word.as_str()),
        _ => None,
    }
}

fn is_dot(tokens: &Tokens, index: usize) -> bool {
    matches!(tokens.at(index), Token::Period | Token::Elvis)
}

/// The names are in `rules().throws`, or `throws(rules())`, which can be searched or printed with no word of `name`.
fn asks_for_throws(tokens: &Tokens, index: usize) -> bool {
    let is_property = index > 0 && is_dot(tokens, index - 1);
    word(tokens, index) == Some("throws") && (is_property || tokens.arity(index).is_some())
}

/// A move and a roll have the `name` of their throw, and an offer can spend a throw by its name.
/// A square's name is its own, which no key changes.
fn asks_for_a_name(tokens: &Tokens, index: usize) -> bool {
    let is_of_a_square = index > 1 && word(tokens, index - 2) == Some("square");
    (word(tokens, index) == Some("name") && !is_of_a_square) || word(tokens, index) == Some("offer")
}

/// `rules()` prints as its name. It cannot be printed if something else is asked of it at once, as in `rules().home`.
fn may_print_the_rules(tokens: &Tokens, index: usize) -> bool {
    let asks_for_a_part = *tokens.at(index + 1) == Token::Unit
        && is_dot(tokens, index + 2)
        && (tokens.arity(index + 3).is_none()
            || matches!(word(tokens, index + 3), Some("step" | "steps" | "square")));
    let is_text = matches!(word(tokens, index + 3), Some("to_string" | "to_debug"));
    word(tokens, index) == Some("rules") && tokens.arity(index).is_some() && (is_text || !asks_for_a_part)
}

#[cfg(test)]
mod tests {
    use crate::engine::Rules;

    #[test]
    fn a_name_is_in_the_fingerprint_just_where_a_hook_may_read_it() {
        let cases = [
            ("rules().home == 3", [false, false]),
            ("rules().step(1, \"c1\") == 3", [false, false]),
            ("rules().throws[0].name == \"x\"", [false, true]),
            ("throws(rules())[0].name == \"x\"", [true, true]),
            ("`${rules()}` == \"x\"", [true, false]),
            ("rules().to_string() == \"x\"", [true, false]),
        ];
        for (test, expected) in cases {
            let script = format!("fn after(move) {{ if {test} {{ another_turn() }} }}");
            let fingerprint = |toml| Rules::from_text(toml, Some(&script)).unwrap().spec().fingerprint();
            let differs = |toml| fingerprint(toml) != fingerprint("");
            assert_eq!([differs("name = 'x'"), differs("dice.names = { 1 = 'x' }")], expected, "{test}");
        }
    }
}
