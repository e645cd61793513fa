//! Throws and hands as text: `1,4,2`, `sonal`, `0+4`.

use super::{Cast, Rules};
use crate::dice::{Fall, Hand, MAX_THROWS_A_TURN, Scores, Throw, Throws};
use crate::message::{one_of, suggestion};
use crate::problem::Problem;
use crate::text::{joined, quoted};
use crate::{message, problem};

impl Rules {
    /// Reads a hand such as `1,4,2` or `thayam vellai randu`.
    pub fn parse_hand(&self, text: &str) -> Result<Hand, Problem> {
        let throws = self.read_held(text, !self.hooked.adds_throws())?;
        if throws.len() > MAX_THROWS_A_TURN {
            return Err(problem!(
                "hand-too-long",
                "a hand holds at most {max_throws_a_turn} throws",
                max_throws_a_turn = MAX_THROWS_A_TURN
            )
            .help(message!("give-shorter-hand", "give a shorter one")));
        }
        let holds_one = self.spec().throw_by_throw && self.dice().long().is_none() && !self.hooked.hand;
        if throws.len() > 1 && holds_one {
            return Err(problem!(
                "hand-holds-one",
                "under these rules each throw is moved before the next, so a hand holds one"
            )
            .help(message!("give-one-throw", "give one throw")));
        }
        Ok(throws.into_iter().collect())
    }
}

#[doc(hidden)]
impl Rules {
    /// Reads what the dice showed, in order, as [`roll`](Self::roll) takes it.
    ///
    /// Dice that are added up can be given by their faces, as in `0+4`, or by their throw where that is enough.
    pub fn read_thrown(&self, text: &str) -> Result<Vec<Throw>, Problem> {
        match self.dice().long() {
            None => return self.read_held(text, true).map_err(|problem| self.unless_added(text, problem)),
            Some(long) if long.are_apart => return self.read_held(&text.replace('+', " "), true),
            Some(_) => {}
        }
        let mut faces = Vec::new();
        let text = joined(text.split('+').map(str::trim), "+");
        for word in words_of(&text) {
            faces.extend(self.read_fall(word)?.iter());
        }
        Ok(faces)
    }

    /// A better cause, where faces such as `2+3` were given for dice of which the rules keep only the total.
    fn unless_added(&self, text: &str, problem: Problem) -> Problem {
        if !text.contains('+') {
            return problem;
        }
        problem!("faces-do-not-count", "these rules go by the total of the dice, and not by their faces")
            .help(message!("give-totals", "give each throw by its value or its name"))
    }

    /// The faces that one word stands for, where the dice are added up.
    fn read_fall(&self, word: &str) -> Result<Scores, Problem> {
        let falls = self.dice().falls();
        let example = falls[falls.len() / 2].shown;
        let give_faces =
            message!("give-faces-of-dice", "give the face of each die, as in {example}", example);
        if word.contains('+') && self.dice().find(word).is_none() {
            let faces = Scores::parse(word).filter(|&faces| falls.iter().any(|fall| fall.shown == faces));
            return faces.ok_or_else(|| {
                problem!("not-faces-of-dice", "these dice cannot fall as {text}", text = quoted(word))
                    .help(give_faces)
            });
        }
        let throws = self.read_held(word, true)?;
        let fitting: Vec<&Fall> = falls.iter().filter(|fall| fall.throws[..] == throws).collect();
        let plays_alike = |one: &Fall, other: &Fall| {
            (one.again, one.is_twice) == (other.again, other.is_twice) && !self.hooked.reads_faces
        };
        match fitting[..] {
            [first, ref others @ ..] if others.iter().all(|other| plays_alike(first, other)) => {
                Ok(first.shown)
            }
            _ => Err(problem!(
                "faces-needed",
                "{text} can fall as {falls}, and these rules tell those apart",
                text = quoted(word),
                falls = one_of(fitting.iter().map(|fall| fall.shown))
            )
            .help(give_faces)),
        }
    }

    /// What the dice showed, as [`read_thrown`](Self::read_thrown) reads it, with this between the falls.
    pub fn thrown_text(&self, shown: &[Throw], between: &str) -> String {
        let faces_a_word = if self.dice().are_apart() { 1 } else { self.dice().count() };
        joined(shown.chunks(faces_a_word).map(|faces| self.dice().words(faces.iter().copied(), "+")), between)
    }

    /// What the dice showed to give these casts.
    pub fn shown_by(&self, casts: impl Iterator<Item = Cast>) -> Vec<Throw> {
        let is_added_up = self.dice().long().is_some_and(|long| !long.are_apart);
        casts.flat_map(|cast| if is_added_up { cast.faces.to_vec() } else { vec![cast.shown] }).collect()
    }

    /// Reads throws in their order. House rules can put throws in a hand that are not `on_the_dice`.
    pub fn read_held(&self, text: &str, on_the_dice: bool) -> Result<Vec<Throw>, Problem> {
        let dice = self.dice();
        let throw = |word: &str| match dice.find(word) {
            Some(throw) if (!on_the_dice && Throws::ALL.usual().has(throw)) || dice.throws().has(throw) => {
                Ok(throw)
            }
            _ => {
                let names: Vec<&str> = dice.faces().iter().filter_map(|face| face.name.as_deref()).collect();
                let remedy = match crate::text::nearest(word, names.iter().copied()) {
                    Some(_) => suggestion(word, &names),
                    None => message!(
                        "dice-give",
                        "the dice give {throws}",
                        throws = one_of(dice.throws().map(|throw| dice.word(throw)))
                    ),
                };
                Err(problem!(
                    "not-a-throw-of-dice",
                    "{text} is not a throw of these dice",
                    text = quoted(word)
                )
                .help(remedy))
            }
        };
        words_of(text).map(throw).collect()
    }
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| matches!(c, ',' | '[' | ']') || c.is_whitespace()).filter(|word| !word.is_empty())
}
