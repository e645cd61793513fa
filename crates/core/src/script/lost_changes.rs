//! Finds changes that rhai would make to a copy, and then drop without a word.

use rhai::{Position, Token};

use super::outline::{CHANGERS, Outline, TAKERS};
use super::tokens::{Chain, ChainLink, ChainLinkKind, Tokens};
use crate::problem::Problem;
use crate::{message, problem};

/// The first such change, and its position.
pub fn first(outline: &Outline<'_>) -> Option<(Problem, Position)> {
    let to_a_copy =
        |chain: &Chain<'_>| to_fresh_array(outline, chain).or_else(|| to_constant(outline, chain));
    outline.tokens.chains().iter().find_map(to_a_copy).or_else(|| swapped_signs(outline.tokens))
}

/// `total =+ 1`, which rhai reads as `total = +1`.
fn swapped_signs(tokens: &Tokens) -> Option<(Problem, Position)> {
    let touches_next = |index: usize| tokens.position_after(index) == tokens.position(index + 1);
    (0..tokens.len()).find_map(|index| {
        let sign = match (tokens.at(index), tokens.at(index + 1)) {
            (Token::Equals, Token::UnaryPlus) => '+',
            (Token::Equals, Token::UnaryMinus) => '-',
            _ => return None,
        };
        let problem =
            problem!("swapped-signs", "`={sign}` replaces the old value, which would be lost", sign)
                .help(message!("order-signs", "write `{sign}=`, or put a space between the signs", sign));
        // `step=-1` is a negative number.
        let is_a_number = sign == '-' && touches_next(index + 1);
        let declares = matches!(tokens.before(index.saturating_sub(1)), Token::Let | Token::Const);
        (touches_next(index) && !is_a_number && !declares).then(|| (problem, tokens.position(index)))
    })
}

/// The chain's last method, if it is there only for the change that it makes.
fn change<'a>(outline: &Outline<'_>, chain: &Chain<'a>) -> Option<(&'a str, Position)> {
    let tokens = outline.tokens;
    let ChainLink { kind: ChainLinkKind::Method(method), span } = chain.links.last()? else { return None };
    let is_a_statement =
        matches!(tokens.before(chain.root), Token::SemiColon | Token::LeftBrace | Token::RightBrace)
            && *tokens.at(chain.end()) == Token::SemiColon;
    let changes = CHANGERS.contains(method) || (TAKERS.contains(method) && is_a_statement);
    let runs_a_closure = ["for_each", "call"].contains(method);
    (changes && !runs_a_closure && !outline.may_be_own(method))
        .then(|| (*method, tokens.position(span.start + 1)))
}

/// `turn.moves.sort(…)`.
fn to_fresh_array(outline: &Outline<'_>, chain: &Chain<'_>) -> Option<(Problem, Position)> {
    let [.., array, _] = &chain.links[..] else { return None };
    let name = array.name().filter(|_| outline.is_fresh_array(chain, array))?;
    let (method, at) = change(outline, chain)?;
    let root = outline.tokens.variable(chain.root).filter(|_| chain.links.len() == 2).unwrap_or("…");
    let cause = message!(
        "change-to-fresh-array",
        "`.{name}` gives a fresh array each time, so what `{method}` does to it would be lost",
        name,
        method
    );
    let remedy = message!(
        "keep-in-variable",
        "keep it in a variable: let {name} = {root}.{name}; {name}.{method}(…);",
        name,
        root,
        method
    );
    Some((Problem::from(cause).help(remedy), at))
}

/// `ORDER.sort()` or `ORDER[0] = 1`. rhai guards a function's own constants, but of those at
/// the top level a function gets a copy.
fn to_constant(outline: &Outline<'_>, chain: &Chain<'_>) -> Option<(Problem, Position)> {
    let tokens = outline.tokens;
    let root = tokens.variable(chain.root).filter(|root| outline.is_constant(root))?;
    let methods = chain.links.iter().filter(|link| matches!(link.kind, ChainLinkKind::Method(_))).count();
    let is_assigned = *tokens.at(chain.end()) == Token::Equals || tokens.at(chain.end()).is_op_assignment();
    let at = match methods {
        0 if is_assigned => tokens.position(chain.root),
        1 => change(outline, chain)?.1,
        _ => return None,
    };
    let problem = problem!("change-to-constant", "the constant `{root}` cannot be changed", root);
    Some((problem.help(message!("change-a-copy", "change a copy: let copy = {root};", root)), at))
}
