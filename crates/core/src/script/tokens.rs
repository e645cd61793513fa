//! A script as a row of tokens, and the chains in it, such as `turn.moves.filter(…)[0]`.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use rhai::{Dynamic, Engine, Position, Token};

use super::edits::shifted;
use super::parse_errors::of_parsing;
use super::stack::on_large_stack;
use crate::problem::Problem;
use crate::source::Source;

const MAX_NESTING: usize = 256;

/// The tokens that an engine has read since they were last taken.
pub type ReadTokens = Rc<RefCell<Vec<(Token, Position)>>>;

/// An engine with no functions yet, which notes each token that it reads.
pub fn noting_engine(tokens: ReadTokens) -> Engine {
    // A closure's name is a hash, which would otherwise differ from run to run.
    _ = rhai::config::hashing::set_hashing_seed(Some([1, 4, 8, 2]));
    let mut engine = Engine::new_raw();
    engine.set_max_expr_depths(MAX_NESTING, MAX_NESTING);
    #[expect(deprecated, reason = "rhai marks it so only as volatile, and its version is pinned")]
    engine.on_parse_token(move |token, at, _| {
        tokens.borrow_mut().push((token.clone(), at));
        token
    });
    engine
}

/// A script's text for rhai. A first line for the shell, such as `#!/usr/bin/env rhai`, is a comment.
pub fn code_of(source: &Source) -> String {
    source.text.strip_prefix("#!").map_or_else(|| source.text.clone(), |rest| format!("//{rest}"))
}

pub struct Tokens {
    list: Vec<(Token, Position)>,
    /// For each opening bracket, the index of the one that closes it.
    closers: Vec<usize>,
    /// And the other way round.
    openers: Vec<usize>,
}

/// One step of a chain.
pub struct ChainLink<'a> {
    /// Its tokens, from its dot or its opening bracket.
    pub span: Range<usize>,
    pub kind: ChainLinkKind<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChainLinkKind<'a> {
    Property(&'a str),
    Method(&'a str),
    Index,
}

impl<'a> ChainLink<'a> {
    pub fn name(&self) -> Option<&'a str> {
        match self.kind {
            ChainLinkKind::Property(name) | ChainLinkKind::Method(name) => Some(name),
            ChainLinkKind::Index => None,
        }
    }
}

/// Links, and the index of the token just before them: a variable, or the end of some other value.
pub struct Chain<'a> {
    pub root: usize,
    pub links: Vec<ChainLink<'a>>,
}

impl Chain<'_> {
    /// The index of the token after it.
    pub fn end(&self) -> usize {
        self.links.last().map_or(self.root + 1, |link| link.span.end)
    }
}

impl Tokens {
    /// The tokens of a script that compiles.
    pub fn new(list: Vec<(Token, Position)>) -> Self {
        let mut closers = (0..list.len()).collect::<Vec<_>>();
        let mut open = Vec::new();
        let mut openers = closers.clone();
        for (index, (token, _)) in list.iter().enumerate() {
            match token {
                Token::LeftParen
                | Token::LeftBracket
                | Token::QuestionBracket
                | Token::LeftBrace
                | Token::MapStart => {
                    open.push(index);
                }
                Token::RightParen | Token::RightBracket | Token::RightBrace => {
                    if let Some(opener) = open.pop() {
                        closers[opener] = index;
                        openers[index] = opener;
                    }
                }
                _ => {}
            }
        }
        Self { list, closers, openers }
    }

    /// The tokens of one file, which is not run.
    pub fn read(source: &Source) -> Result<Self, Problem> {
        on_large_stack(|| {
            let tokens = ReadTokens::default();
            let compiled = noting_engine(tokens.clone()).compile(code_of(source));
            compiled.map_err(|error| of_parsing(&error, source, error.position()))?;
            Ok(Self::new(tokens.take()))
        })
    }

    /// The indices of the tokens that are in no brackets.
    pub fn top_level(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(0), |&index| Some(self.past(index)))
            .take_while(|&index| index < self.len())
    }

    /// How many arguments or parameters follow the name at this index, if it has brackets for any.
    pub fn arity(&self, name: usize) -> Option<usize> {
        let open = name + 1 + usize::from(*self.at(name + 1) == Token::Bang);
        match self.at(open) {
            Token::Unit => Some(0),
            Token::LeftParen => Some(self.items(open + 1..self.past(open) - 1).len()),
            _ => None,
        }
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn at(&self, index: usize) -> &Token {
        self.list.get(index).map_or(&Token::EOF, |(token, _)| token)
    }

    pub fn before(&self, index: usize) -> &Token {
        self.at(index.wrapping_sub(1))
    }

    pub fn position(&self, index: usize) -> Position {
        self.list.get(index).map_or(Position::NONE, |&(_, position)| position)
    }

    /// The position just after a word or a bracket.
    pub fn position_after(&self, index: usize) -> Position {
        let length = match self.at(index) {
            Token::Unit => 2,
            _ => self.word(index).map_or(1, |word| word.chars().count()),
        };
        shifted(self.position(index), length)
    }

    /// The index of the token that starts at a position.
    pub fn index_at(&self, at: Position) -> Option<usize> {
        let index = self.list.partition_point(|&(_, position)| position < at && !position.is_none());
        (self.position(index) == at).then_some(index)
    }

    /// The first token of the variable, call or literal that ends at this index.
    pub fn start_of_value(&self, last: usize) -> Option<usize> {
        let mut start = *self.openers.get(last)?;
        match self.at(start) {
            Token::LeftParen | Token::Unit if self.word(start.wrapping_sub(1)).is_some() => start -= 1,
            Token::LeftParen
            | Token::LeftBracket
            | Token::MapStart
            | Token::Identifier(_)
            | Token::Reserved(_) => {}
            _ => return None,
        }
        while *self.before(start) == Token::DoubleColon {
            start -= 2;
        }
        // In `f!(x)` the brackets are not the whole of the value.
        let is_a_bang_call = *self.before(start) == Token::Bang && self.word(start.wrapping_sub(2)).is_some();
        (!is_a_bang_call).then_some(start)
    }

    /// The plain literals among the cases of the `switch` at a position. A range is given by its end.
    pub fn switch_cases(&self, at: Position) -> Vec<(Position, Dynamic)> {
        let from = |start: usize| std::iter::successors(Some(start), |&index| Some(self.past(index)));
        let start = self.index_at(at).unwrap_or(self.len());
        let open = from(start)
            .find(|&index| matches!(self.at(index), Token::LeftBrace | Token::EOF))
            .unwrap_or(start);
        let mut cases = Vec::new();
        let mut is_in_guard = false;
        for index in from(open + 1).take_while(|&index| index < self.past(open)) {
            let next = self.at(index + 1);
            if *self.at(index) == Token::DoubleArrow {
                is_in_guard = false;
            } else if let Some(value) = self.literal(index)
                && !is_in_guard
                && matches!(next, Token::DoubleArrow | Token::Pipe | Token::If)
            {
                cases.push((self.position(index), value));
                is_in_guard = *next == Token::If;
            }
        }
        cases
    }

    fn literal(&self, index: usize) -> Option<Dynamic> {
        Some(match self.at(index) {
            Token::IntegerConstant(number) => (*number).into(),
            Token::FloatConstant(number) => (*number.0).into(),
            Token::StringConstant(text) => text.as_str().into(),
            Token::CharConstant(letter) => (*letter).into(),
            Token::True => true.into(),
            Token::False => false.into(),
            _ => return None,
        })
    }

    pub fn word(&self, index: usize) -> Option<&str> {
        match self.at(index) {
            Token::Identifier(word) | Token::Reserved(word) => Some(word.as_str()),
            _ => None,
        }
    }

    /// The name at this index, if it is a variable's and not a property's.
    pub fn variable(&self, index: usize) -> Option<&str> {
        let is_part = matches!(self.before(index), Token::Period | Token::Elvis | Token::DoubleColon);
        self.word(index).filter(|_| !is_part && matches!(self.at(index), Token::Identifier(_)))
    }

    /// The index after a token, or after the whole of the brackets that it opens.
    fn past(&self, index: usize) -> usize {
        self.closers.get(index).map_or(index, |&closer| closer) + 1
    }

    /// Every chain, each once.
    pub fn chains(&self) -> Vec<Chain<'_>> {
        let mut chains = Vec::new();
        let mut is_linked = vec![false; self.len() + 1];
        for root in (0..self.len()).filter(|&root| self.ends_a_value(root)) {
            if is_linked[root + 1] {
                continue;
            }
            let links: Vec<ChainLink<'_>> =
                std::iter::successors(self.link(root + 1), |link| self.link(link.span.end)).collect();
            for link in &links {
                is_linked[link.span.start] = true;
            }
            if !links.is_empty() {
                chains.push(Chain { root, links });
            }
        }
        chains
    }

    /// A closing brace is left out: a bracket after a block may open an array.
    fn ends_a_value(&self, index: usize) -> bool {
        let is_dotted = matches!(self.at(index + 1), Token::Period | Token::Elvis);
        match self.at(index) {
            Token::Identifier(_) | Token::RightParen | Token::RightBracket | Token::Unit => true,
            Token::Reserved(word) => word.as_str() == "this",
            _ => is_dotted,
        }
    }

    fn link(&self, start: usize) -> Option<ChainLink<'_>> {
        match self.at(start) {
            Token::LeftBracket | Token::QuestionBracket => {
                Some(ChainLink { span: start..self.past(start), kind: ChainLinkKind::Index })
            }
            Token::Period | Token::Elvis => Some(match (self.word(start + 1)?, self.at(start + 2)) {
                (name, Token::LeftParen | Token::Unit) => {
                    ChainLink { span: start..self.past(start + 2), kind: ChainLinkKind::Method(name) }
                }
                (name, _) => ChainLink { span: start..start + 2, kind: ChainLinkKind::Property(name) },
            }),
            _ => None,
        }
    }

    /// The tokens of each argument of a method.
    pub fn arguments(&self, method: &ChainLink<'_>) -> Vec<Range<usize>> {
        self.items(method.span.start + 3..method.span.end - 1)
    }

    /// The tokens between the commas of a list.
    fn items(&self, list: Range<usize>) -> Vec<Range<usize>> {
        let mut start = list.start;
        let close = list.end;
        let mut arguments = Vec::new();
        while start < close {
            // A closure's parameters have commas of their own.
            let mut end = self.closure_body(start).unwrap_or(start);
            while end < close && *self.at(end) != Token::Comma {
                end = self.past(end);
            }
            arguments.push(start..end);
            start = end + 1;
        }
        arguments
    }

    /// Where the body begins, if a closure starts at this index.
    pub fn closure_body(&self, start: usize) -> Option<usize> {
        match self.at(start) {
            Token::Or => Some(start + 1),
            Token::Pipe => {
                (start + 1..self.len()).find(|&index| *self.at(index) == Token::Pipe).map(|pipe| pipe + 1)
            }
            _ => None,
        }
    }
}
