//! The short labels under which choices are offered at a terminal.

use thayam_core::dice::Dice;
use thayam_core::engine::{Move, Turn};
use thayam_lab::analysis::Play;

use super::command::verbs;

/// The home row first. The other letters are short forms of commands.
const LETTERS: &str = "asdfgjklwtyiopzxcvn";

/// `a`, `s`, `d` and so on, then pairs of letters. None is a command, or the name of a throw.
fn labels(dice: &Dice) -> impl Iterator<Item = String> {
    let pairs = LETTERS.chars().flat_map(|first| LETTERS.chars().map(move |next| format!("{first}{next}")));
    let is_free = |label: &String| dice.find(label).is_none() && verbs().all(|verb| verb != label);
    LETTERS.chars().map(String::from).chain(pairs).filter(is_free)
}

pub fn is_a_letter_for_labels(dice: &Dice, word: &str) -> bool {
    word.len() == 1 && labels(dice).any(|label| label == word)
}

/// What a label stands for.
#[derive(Clone)]
pub enum Target {
    Moves(Vec<Move>),
    /// A piece, which has these plays.
    Piece(Vec<Play>),
}

/// The choices that were last shown. They hold only for their turn.
pub struct Labelled {
    turn: Turn,
    choices: Vec<(String, Target)>,
}

impl Labelled {
    pub fn new(dice: &Dice, turn: Turn, choices: impl Iterator<Item = Target>) -> Self {
        Self { turn, choices: labels(dice).zip(choices).collect() }
    }

    pub fn labels(&self) -> Vec<String> {
        self.choices.iter().map(|(label, _)| label.clone()).collect()
    }

    pub fn is_for(&self, turn: &Turn) -> bool {
        self.turn == *turn
    }

    /// The label that these moves have, or else the next that is free.
    pub fn add(&mut self, dice: &Dice, moves: Vec<Move>) -> String {
        if let Some((label, _)) =
            self.choices.iter().find(|(_, known)| matches!(known, Target::Moves(known) if *known == moves))
        {
            return label.clone();
        }
        let label = labels(dice).nth(self.choices.len());
        self.choices.extend(label.clone().map(|label| (label, Target::Moves(moves))));
        label.unwrap_or_default()
    }

    pub fn find(&self, turn: &Turn, word: &str) -> Option<Target> {
        let found = self.choices.iter().find(|(label, _)| label == word && self.is_for(turn));
        found.map(|(_, target)| target.clone())
    }
}
