//! Turns the words after `move` into moves.

use super::setback::{Setback, mistyped, objection};
use crate::board::{Square, Step};
use crate::cli::show::names::Names;
use crate::cli::show::refusal::{self, Voice};
use crate::cli::show::turn::typed;
use crate::dice::Throw;
use crate::engine::{Move, Refusal, Request, Turn};
use crate::position::Piece;
use crate::text::{listed, quoted};

/// The piece that has been named for the next throw.
#[derive(Clone, Copy, Default)]
struct Named {
    step: Option<Step>,
    twin: bool,
}

struct Reading<'a> {
    names: Names<'a>,
    turn: Turn,
    moves: Vec<Move>,
    /// Where the last piece that was named stands now: further throws go on with it.
    following: Option<Piece>,
}

/// The moves that the words ask for, all legal one after another.
pub fn read(names: Names<'_>, turn: &Turn, words: &str) -> Result<Vec<Move>, Setback> {
    let mut reading = Reading { names, turn: *turn, moves: Vec::new(), following: None };
    let (mut named, words) = (None::<Named>, words.to_lowercase());
    let words: Vec<&str> =
        words.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty()).collect();
    let read = words.iter().try_for_each(|&word| match word {
        "join" => {
            named = None;
            reading.make(Request::Join)
        }
        "twin" | "twins" => {
            named.get_or_insert_default().twin = true;
            Ok(())
        }
        _ if word == "home" || Square::parse(word).is_some() => {
            match named.get_or_insert_default().step.replace(reading.step(word)?) {
                Some(_) => Err(objection(
                    "name the square that the piece stands on, then the throw, as in `move c1 4`",
                )),
                None => Ok(()),
            }
        }
        _ => {
            let throws = names.rules.read_throws(word, false).map_err(mistyped)?;
            throws.into_iter().try_for_each(|throw| reading.play(named.take(), Some(throw)))
        }
    });
    let read = read
        .and_then(|()| if named.is_some() || words.is_empty() { reading.play(named, None) } else { Ok(()) });
    match read {
        Err(Setback::Objection(text)) if !reading.moves.is_empty() => {
            Err(Setback::Objection(format!("nothing was moved: {text}")))
        }
        read => read.map(|()| reading.moves),
    }
}

impl Reading<'_> {
    /// The reason is worded here, since it is about the turn as far as it has been read.
    fn refused(&self, reason: &Refusal) -> Setback {
        objection(refusal::worded(self.names, &self.turn, reason, Voice::ToMover))
    }

    fn step(&self, word: &str) -> Result<Step, Setback> {
        let rules = self.names.rules;
        match Square::parse(word) {
            None => Ok(Step::WAITING),
            Some(square) if !rules.spec().grid.has(square) => {
                Err(objection(format!("{} is off the board", quoted(word))))
            }
            Some(square) => rules
                .step(self.turn.position.mover(), square)
                .ok_or_else(|| self.refused(&Refusal::NoPiece(Some(square)))),
        }
    }

    fn make(&mut self, request: Request) -> Result<(), Setback> {
        let rules = self.names.rules;
        let mv = rules.check(&self.turn, request)?.map_err(|refusal| self.refused(&refusal))?;
        rules.advance(&mut self.turn, mv)?;
        self.moves.push(mv);
        Ok(())
    }

    /// Plays the one move that fits what was named.
    fn play(&mut self, named: Option<Named>, throw: Option<Throw>) -> Result<(), Setback> {
        let (rules, seat) = (self.names.rules, self.turn.position.mover());
        let side = *self.turn.position.side(seat);
        let piece = named.and_then(|named| {
            // On a square with both, the single piece is meant unless the twins are named.
            let [single, twin] = Piece::both(named.step?);
            Some(if named.twin || (side.count_of(single) == 0 && side.count_of(twin) > 0) {
                twin
            } else {
                single
            })
        });
        let mut fitting = rules.moves_to_make(&self.turn)?;
        fitting.retain(|mv| {
            !mv.is_join()
                && throw.is_none_or(|throw| mv.throw() == Some(throw))
                && piece.is_none_or(|piece| mv.piece == piece)
                && (mv.is_twin() || !named.is_some_and(|named| named.twin))
        });
        if named.is_none() && fitting.iter().any(|mv| Some(mv.piece) == self.following) {
            fitting.retain(|mv| Some(mv.piece) == self.following);
        }
        match (&fitting[..], piece, throw) {
            (&[mv], ..) => {
                let is_followed = named.is_some() || self.following == Some(mv.piece);
                self.following = is_followed.then(|| Piece::new(mv.to(), mv.is_twin()));
                self.make(mv.request())
            }
            ([], Some(piece), Some(throw)) => self.make(Request::Move(piece, throw)),
            ([], None, Some(throw)) => match rules.why_lost(&self.turn, throw)? {
                Some(refusal) => Err(self.refused(&refusal)),
                None => Err(objection(format!("you have no twins that can use {}", refusal::one(throw)))),
            },
            ([], Some(piece), None) if side.count_of(piece) == 0 => Err(objection(
                "you have no piece there; a move names its throw, as in `move 4`, not where it goes",
            )),
            ([], ..) => Err(objection("there is no such move; `moves` lists what you can do")),
            (several, ..) => {
                let choices =
                    listed(several.iter().map(|&mv| format!("`{}`", typed(rules, seat, &[mv]))), "or");
                Err(objection(format!("say which: {choices}")))
            }
        }
    }
}
