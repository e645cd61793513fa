//! A script as a row of tokens, and the chains in it, such as `turn.moves.filter(…)[0]`.

use std::ops::Range;

use rhai::{Position, Token};

pub struct Tokens {
    list: Vec<(Token, Position)>,
    /// For each opening bracket, the index of the one that closes it.
    closers: Vec<usize>,
}

/// One step of a chain.
pub struct Link<'a> {
    /// Its tokens, from its dot or its opening bracket.
    pub span: Range<usize>,
    pub kind: LinkKind<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkKind<'a> {
    Property(&'a str),
    Method(&'a str),
    Index,
}

impl<'a> Link<'a> {
    pub fn name(&self) -> Option<&'a str> {
        match self.kind {
            LinkKind::Property(name) | LinkKind::Method(name) => Some(name),
            LinkKind::Index => None,
        }
    }
}

/// Links, and the index of the token just before them: a variable, or the end of some other value.
pub struct Chain<'a> {
    pub root: usize,
    pub links: Vec<Link<'a>>,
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
        let (mut closers, mut open) = ((0..list.len()).collect::<Vec<_>>(), Vec::new());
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
                    }
                }
                _ => {}
            }
        }
        Self { list, closers }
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
        let (mut chains, mut is_linked) = (Vec::new(), vec![false; self.len() + 1]);
        for root in (0..self.len()).filter(|&root| self.ends_a_value(root)) {
            if is_linked[root + 1] {
                continue;
            }
            let links: Vec<Link<'_>> =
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

    fn link(&self, start: usize) -> Option<Link<'_>> {
        match self.at(start) {
            Token::LeftBracket | Token::QuestionBracket => {
                Some(Link { span: start..self.past(start), kind: LinkKind::Index })
            }
            Token::Period | Token::Elvis => Some(match (self.word(start + 1)?, self.at(start + 2)) {
                (name, Token::LeftParen | Token::Unit) => {
                    Link { span: start..self.past(start + 2), kind: LinkKind::Method(name) }
                }
                (name, _) => Link { span: start..start + 2, kind: LinkKind::Property(name) },
            }),
            _ => None,
        }
    }

    /// The tokens of each argument of a method.
    pub fn arguments(&self, method: &Link<'_>) -> Vec<Range<usize>> {
        let (mut start, close, mut arguments) = (method.span.start + 3, method.span.end - 1, Vec::new());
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
