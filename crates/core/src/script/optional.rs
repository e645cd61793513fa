//! Finds the look-ups that allow for a missing key, as in `bonus[square] ?? 0`. Any other is an error.

use std::ops::Range;

use rhai::Token;
use rustc_hash::FxHashSet;

use super::tokens::{Chain, ChainLinkKind, Tokens};

/// Each such chain, with all of its tokens.
pub fn optional_chains(tokens: &Tokens) -> Vec<(Chain<'_>, Range<usize>)> {
    let functions = enclosing_functions(tokens);
    // Each name that is tested, with the function that tests it. Any function may test a name of the top level.
    let mut tested = FxHashSet::default();
    for (index, &function) in functions.iter().enumerate() {
        if let Some(name) = tokens.variable(index)
            && is_allowed_for(tokens, index..index + 1)
        {
            tested.extend([(function, name), (None, name)]);
        }
    }
    let mut optional = Vec::new();
    for chain in tokens.chains() {
        let Some(start) = tokens.start_of_value(chain.root) else { continue };
        let span = start..chain.end();
        let next = tokens.at(span.end);
        let has_elvis = chain.links.iter().skip(1).any(|link| is_elvis(tokens.at(link.span.start)));
        let ends_in_a_look_up =
            chain.links.last().is_some_and(|link| !matches!(link.kind, ChainLinkKind::Method(_)));
        // As in `let known = memo[key]; if known == () { … }`.
        let is_tested_later = *tokens.before(start) == Token::Equals
            && *next == Token::SemiColon
            && tokens
                .variable(start.wrapping_sub(2))
                .is_some_and(|name| tested.contains(&(functions[start], name)));
        let is_assigned = *next == Token::Equals || next.is_op_assignment();
        if !is_assigned
            && (has_elvis || (ends_in_a_look_up && (is_tested_later || is_allowed_for(tokens, span.clone()))))
        {
            optional.push((chain, span));
        }
    }
    optional
}

/// For each token, the index of the `fn` that it belongs to.
fn enclosing_functions(tokens: &Tokens) -> Vec<Option<usize>> {
    let mut functions = Vec::new();
    let mut function = None;
    let mut top_level = tokens.top_level().peekable();
    while let Some(index) = top_level.next() {
        if *tokens.at(index) == Token::Fn {
            function = Some(index);
        }
        functions.resize(top_level.peek().copied().unwrap_or(tokens.len()), function);
        if *tokens.at(index) == Token::LeftBrace {
            function = None;
        }
    }
    functions
}

fn is_elvis(token: &Token) -> bool {
    matches!(token, Token::Elvis | Token::QuestionBracket)
}

/// Whether what stands beside a value allows for its being `()`.
fn is_allowed_for(tokens: &Tokens, Range { mut start, mut end }: Range<usize>) -> bool {
    let is_a_call = |open: usize| tokens.word(open.wrapping_sub(1)).is_some();
    while *tokens.before(start) == Token::LeftParen
        && *tokens.at(end) == Token::RightParen
        && !is_a_call(start - 1)
    {
        start -= 1;
        end += 1;
    }
    let tests_for_nothing = |operator: &Token, operand: &Token| {
        matches!((operator, operand), (Token::EqualsTo | Token::NotEqualsTo, Token::Unit))
    };
    *tokens.at(end) == Token::DoubleQuestion
        || is_elvis(tokens.at(end))
        || tests_for_nothing(tokens.at(end), tokens.at(end + 1))
        || tests_for_nothing(tokens.before(start), tokens.at(start.wrapping_sub(2)))
}
