//! Finds the look-ups that allow for a missing key, as in `bonus[square] ?? 0`. Any other is an error.

use std::ops::Range;

use rhai::Token;
use rustc_hash::FxHashSet;

use super::tokens::{Chain, LinkKind, Tokens};

/// Each such chain, with all of its tokens.
pub fn optional_chains(tokens: &Tokens) -> Vec<(Chain<'_>, Range<usize>)> {
    let is_tested = |index: &usize| is_allowed_for(tokens, *index..index + 1);
    let tested: FxHashSet<&str> =
        (0..tokens.len()).filter(is_tested).filter_map(|index| tokens.variable(index)).collect();
    let mut optional = Vec::new();
    for chain in tokens.chains() {
        let Some(start) = tokens.start_of_value(chain.root) else { continue };
        let span = start..chain.end();
        let next = tokens.at(span.end);
        let has_elvis = chain.links.iter().skip(1).any(|link| is_elvis(tokens.at(link.span.start)));
        let ends_in_a_look_up =
            chain.links.last().is_some_and(|link| !matches!(link.kind, LinkKind::Method(_)));
        // As in `let known = memo[key]; if known == () { … }`.
        let is_tested_later = *tokens.before(start) == Token::Equals
            && *next == Token::SemiColon
            && tokens.variable(start.wrapping_sub(2)).is_some_and(|name| tested.contains(name));
        let is_assigned = *next == Token::Equals || next.is_op_assignment();
        if !is_assigned
            && (has_elvis || (ends_in_a_look_up && (is_tested_later || is_allowed_for(tokens, span.clone()))))
        {
            optional.push((chain, span));
        }
    }
    optional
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
