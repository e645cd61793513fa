//! Turns the words after `move` into moves.

use thayam_core::board::{Square, Step, Steps};
use thayam_core::dice::{Hand, Throw};
use thayam_core::engine::{Move, Refusal, Request, Rules, Turn};
use thayam_core::position::Piece;
use thayam_core::rules::Stacks;
use thayam_core::text::{nearest, quoted};
use thayam_session::words::moves::{typed, words};
use thayam_session::words::refusal::Voice;
use thayam_session::words::{Names, refusal};

use super::error::{CommandError, invalid_input};
use crate::cli::language::one_of;

/// The piece that has been named for the next throw.
#[derive(Clone, Copy, Default)]
struct Named {
    /// More than one, where the track passes a square twice.
    steps: Option<Steps>,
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
pub fn read(names: Names<'_>, turn: &Turn, words: &str) -> Result<Vec<Move>, CommandError> {
    let mut reading = Reading { names, turn: *turn, moves: Vec::new(), following: None };
    let mut named = None::<Named>;
    let words = words.to_lowercase();
    let mut words: Vec<&str> =
        words.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty()).collect();
    if words.len() == 2 && words[0] == "join" && names_a_step(words[1]) && reading.joins().count() > 1 {
        words.reverse();
    }
    let read = words.iter().try_for_each(|&word| match word {
        "join" => reading.join(named.take().and_then(|named| named.steps)),
        "twin" | "twins" => {
            named.get_or_insert_default().twin = true;
            Ok(())
        }
        _ if let Some(throw) = names.rules.dice().find(word).filter(|&throw| throw != Throw::ZERO) => {
            reading.play(named.take(), Some(throw))
        }
        _ if word.contains([':', '+']) => {
            reading.take_offer(word, named.take().and_then(|named| named.steps))
        }
        _ if names_a_step(word) => match named.get_or_insert_default().steps.replace(reading.steps(word)?) {
            Some(_) => Err(invalid_input(msg!("square-then-throw"))),
            None => Ok(()),
        },
        _ => {
            let throws = names.rules.read_held(word, false).map_err(|_| no_throw(names.rules, word))?;
            throws.into_iter().try_for_each(|throw| reading.play(named.take(), Some(throw)))
        }
    });
    let read = read
        .and_then(|()| if named.is_some() || words.is_empty() { reading.play(named, None) } else { Ok(()) });
    match read {
        Err(CommandError::InvalidInput(text)) if !reading.moves.is_empty() => {
            Err(CommandError::InvalidInput(msg!("nothing-moved", reason = text)))
        }
        read => read.map(|()| reading.moves),
    }
}

/// Objects to the first of these words that the dice cannot give.
pub fn no_throw(rules: &Rules, words: &str) -> CommandError {
    let dice = rules.dice();
    let mut each =
        words.split(|c: char| ",[]+".contains(c) || c.is_whitespace()).filter(|word| !word.is_empty());
    let word =
        each.find(|word| dice.find(word).is_none_or(|throw| !dice.throws().has(throw))).unwrap_or(words);
    invalid_input(match nearest(word, dice.faces().iter().filter_map(|face| face.name.as_deref())) {
        Some(meant) => msg!("not-a-throw-but", word = quoted(word), meant = meant),
        None => msg!(
            "not-a-throw",
            word = quoted(word),
            throws = one_of(dice.throws().map(|throw| dice.word(throw)))
        ),
    })
}

/// `home`, `c1`, `@12` or `j1@76`.
fn names_a_step(word: &str) -> bool {
    word == "home" || word.contains('@') || Square::parse(word).is_some()
}

impl Reading<'_> {
    /// The reason is worded here, since it is about the turn as far as it has been read.
    fn refused(&self, reason: &Refusal) -> CommandError {
        invalid_input(refusal::worded(self.names, &self.turn, reason, Voice::ToMover).to_string())
    }

    fn steps(&self, word: &str) -> Result<Steps, CommandError> {
        let rules = self.names.rules;
        let seat = self.turn.position.mover();
        if let Some((square, step)) = word.split_once('@') {
            let Some(step) = step.parse().ok().map(Step).filter(|&step| step <= rules.home()) else {
                return Err(invalid_input(msg!("not-a-step", word = quoted(word), last = rules.home())));
            };
            return match rules.square_name(seat, step) {
                there if square.is_empty() || square == there => Ok(Steps::of(step)),
                there => Err(invalid_input(msg!(
                    "step-is-elsewhere",
                    step = step,
                    square = there,
                    word = quoted(square)
                ))),
            };
        }
        match Square::parse(word) {
            None => Ok(Steps::of(Step::WAITING)),
            Some(square) if !rules.spec().grid.has(square) => {
                Err(invalid_input(msg!("off-the-board", word = quoted(word))))
            }
            Some(square) => Some(rules.steps_on(seat, square))
                .filter(|steps| !steps.is_empty())
                .ok_or_else(|| self.refused(&Refusal::NoPiece(Some(square)))),
        }
    }

    fn joins(&self) -> Steps {
        self.names.rules.route(self.turn.position.mover()).joins
    }

    fn join(&mut self, named: Option<Steps>) -> Result<(), CommandError> {
        let meant = named.filter(|_| self.joins().count() > 1).unwrap_or(self.joins());
        let mut fitting = self.names.rules.moves_to_make(&self.turn)?;
        fitting.retain(|mv| mv.is_join() && meant.has(mv.from()));
        match fitting[..] {
            [mv] => self.make(mv.request()),
            [] => {
                let side = self.turn.position.side(self.turn.position.mover());
                match meant.filter(|&step| side.count_of(Piece::single(step)) > 1).min() {
                    None if named.is_none() && meant.count() > 1 => {
                        Err(invalid_input(msg!("no-pair-to-join")))
                    }
                    pair => self.make(Request::Join(pair.or(meant.min()).unwrap_or(Step::WAITING))),
                }
            }
            _ => Err(self.unclear(&fitting)),
        }
    }

    /// Plays the move of a house rule that a word names: `2+3:c1>e4`, or just `2+3`.
    fn take_offer(&mut self, word: &str, named: Option<Steps>) -> Result<(), CommandError> {
        let rules = self.names.rules;
        let seat = self.turn.position.mover();
        let (throws, legs) = word.split_once(':').unwrap_or((word, ""));
        let spent = rules.read_held(&throws.replace('+', " "), false);
        let spent: Hand = spent.map_err(|_| no_throw(rules, throws))?.into_iter().collect();
        let mut fitting = rules.moves_to_make(&self.turn)?;
        fitting.retain(|&mv| {
            mv.is_offered()
                && mv.throws().eq(spent.throws())
                && (legs.is_empty() || words(rules, seat, mv).ends_with(&format!(":{legs}")))
                && named.is_none_or(|steps| steps.has(mv.from()))
        });
        match fitting[..] {
            [mv] => self.make(mv.request()),
            [] if named.is_none() && legs.is_empty() => {
                let is_spent = |throws: &[Throw]| throws.iter().copied().collect::<Hand>() == spent;
                Err(self
                    .refused(&rules.why_not_offered(&self.turn, is_spent)?.unwrap_or(Refusal::NotOffered)))
            }
            [] => Err(self.refused(&Refusal::NotOffered)),
            _ => Err(self.unclear(&fitting)),
        }
    }

    fn unclear(&self, moves: &[Move]) -> CommandError {
        // Nothing has been moved, so what was read before is part of each suggestion.
        let rules = self.names.rules;
        let seat = self.turn.position.mover();
        let typed = |&mv: &Move| format!("`{}`", typed(rules, seat, &[&self.moves[..], &[mv]].concat()));
        invalid_input(msg!("say-which", moves = one_of(moves.iter().map(typed))))
    }

    fn make(&mut self, request: Request) -> Result<(), CommandError> {
        let rules = self.names.rules;
        let mv = rules.check(&self.turn, request)?.map_err(|refusal| self.refused(&refusal))?;
        rules.advance(&mut self.turn, mv)?;
        self.moves.push(mv);
        Ok(())
    }

    /// Plays the one move that fits what was named.
    fn play(&mut self, named: Option<Named>, throw: Option<Throw>) -> Result<(), CommandError> {
        let rules = self.names.rules;
        let seat = self.turn.position.mover();
        let side = *self.turn.position.side(seat);
        let throw = throw.map(|throw| self.turn.hand.meant_by(throw));
        let piece_on = |step| {
            // On a square with both, the single piece is meant unless the twins are named.
            let [single, twin] = Piece::both(step);
            let has_only_twins = side.count_of(single) == 0 && side.count_of(twin) > 0;
            if has_only_twins || named.is_some_and(|named| named.twin) { twin } else { single }
        };
        let pieces: Vec<Piece> =
            named.and_then(|named| named.steps).into_iter().flatten().map(piece_on).collect();
        let piece = pieces.iter().find(|&&piece| side.count_of(piece) > 0).or(pieces.first()).copied();
        let mut fitting = rules.moves_to_make(&self.turn)?;
        fitting.retain(|mv| {
            !mv.is_join()
                && throw.is_none_or(|throw| mv.throws().eq([throw]))
                && (pieces.is_empty() || pieces.contains(&mv.piece))
                && (mv.is_twin() || !named.is_some_and(|named| named.twin))
        });
        // A stack that cannot part is named as one piece is.
        let is_a_stacks = |mv: &Move| {
            rules.spec().stacks == Stacks::Compulsory
                && mv.legs().all(|leg| leg == (mv.from(), mv.to()))
                && mv.legs().count() > 1
        };
        fitting.retain(|mv| !mv.is_offered() || is_a_stacks(mv));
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
                None if rules.assumptions().has_offered_moves => Err(invalid_input(msg!(
                    "only-an-offer",
                    throw = refusal::a_throw(self.names.language, rules.dice(), throw)
                ))),
                None => Err(invalid_input(msg!(
                    "no-twins-for",
                    throw = refusal::a_throw(self.names.language, rules.dice(), throw)
                ))),
            },
            ([], Some(piece), None) if side.count_of(piece) == 0 => {
                Err(invalid_input(msg!("no-piece-there")))
            }
            ([], ..) => Err(invalid_input(msg!("no-such-move"))),
            (several, ..) => Err(self.unclear(several)),
        }
    }
}

#[cfg(test)]
mod tests {
    use thayam_core::fixtures::{ANY_SCALE, random_game, random_rules, variants};
    use thayam_lab::analysis::{forced, plays};

    use super::*;

    fn end_of(rules: &Rules, turn: &Turn, moves: &[Move]) -> Turn {
        let mut end = *turn;
        moves.iter().for_each(|&mv| rules.play(&mut end, mv).unwrap());
        end
    }

    fn read_command(rules: &Rules, turn: &Turn, command: &str) -> Result<Vec<Move>, CommandError> {
        read(crate::cli::show::names::unseated(rules), turn, command.trim_start_matches("move "))
    }

    #[test]
    fn every_choice_and_suggestion_works_as_typed() {
        let mut suggestions = 0;
        for rules in variants().chain(random_rules(ANY_SCALE).take(60)) {
            random_game(&rules, 3, 80, |turn| {
                let plays = plays(&rules, turn).unwrap();
                for play in &plays {
                    let command = typed(&rules, turn.position.mover(), &play.moves);
                    let moves = read_command(&rules, turn, &command).ok().expect(&command);
                    assert_eq!(end_of(&rules, turn, &moves), play.afterstate, "{command}");
                }
                if let Some(moves) = forced(&rules, turn).unwrap() {
                    assert!(rules.may_end(&end_of(&rules, turn, &moves)).unwrap());
                }
                let whole_hand = thayam_core::text::joined(turn.hand.throws(), " ");
                if let Err(CommandError::InvalidInput(text)) = read_command(&rules, turn, &whole_hand)
                    && text.contains("say which")
                {
                    for command in text.split('`').skip(1).step_by(2) {
                        assert!(read_command(&rules, turn, command).is_ok(), "{text}");
                        suggestions += 1;
                    }
                }
            });
        }
        assert!(suggestions > 500, "{suggestions}");
    }
}
