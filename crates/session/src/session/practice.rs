//! Practice: a game's costly turns, set again as puzzles.

use thayam_core::dice::Hand;
use thayam_core::interrupt;
use thayam_core::workers::Progress;
use thayam_game::record::Game;
use thayam_lab::analysis::{Mistake, Review};

use super::{ActionError, Report, Session, WinChance, costly_turns};

/// A play is right if it wins back this share of what the turn cost. An estimate cannot tell the best from the next.
const ENOUGH: f64 = 0.75;

/// One of the puzzles of a practice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its number, from 1.
    pub number: usize,
    /// How many there are.
    pub count: usize,
    /// The number of the turn that it sets again.
    pub turn: usize,
    /// The throws to play.
    pub hand: Hand,
}

pub(super) struct Practice {
    /// Each costly turn, with the game just after its roll.
    turns: Vec<(Mistake, Game)>,
    current: usize,
    solved: usize,
}

impl Practice {
    fn mistake(&self) -> &Mistake {
        &self.turns[self.current].0
    }

    pub fn puzzle(&self) -> Puzzle {
        let mistake = self.mistake();
        Puzzle {
            number: self.current + 1,
            count: self.turns.len(),
            turn: mistake.number,
            hand: mistake.turn.hand,
        }
    }
}

impl Session {
    fn practice(&mut self) -> Result<&mut Practice, ActionError> {
        self.exercise.as_mut().and_then(|exercise| exercise.practice.as_mut()).ok_or(ActionError::NoPuzzle)
    }

    /// Whether [`Action::Practise`](super::Action::Practise) would set puzzles now, given this game's review.
    pub fn can_practise(&self, review: &Review) -> bool {
        self.exercise.is_none() && self.may_start_exercise() && !self.puzzles_from(review).is_empty()
    }

    /// Each costly turn of a person's, with the game just after its roll.
    fn puzzles_from(&self, review: &Review) -> Vec<(Mistake, Game)> {
        let game = self.game();
        let mut puzzles = Vec::new();
        for mistake in costly_turns(review, game.now()) {
            if !game.now().entrant(mistake.turn.position.mover()).is_machine()
                && let Some(after_roll) = game.after_roll(mistake.number)
            {
                puzzles.push((mistake.clone(), after_roll));
            }
        }
        puzzles
    }

    pub(super) fn start_practice(&mut self, progress: Progress<'_>) -> Result<(), ActionError> {
        self.require_real_game()?;
        if !self.game().has_begun() {
            return Err(ActionError::NothingToPractise);
        }
        if !self.may_start_exercise() {
            return Err(ActionError::OthersArePlaying);
        }
        let review = self.review(progress)?;
        let turns = self.puzzles_from(&review);
        let Some((_, first)) = turns.first() else {
            return Err(if review.error.is_none() {
                ActionError::OnlyGuesses
            } else {
                ActionError::NoCostlyTurns
            });
        };
        let seated = self.seated.for_another(first.clone());
        self.start_exercise(seated, Some(Practice { turns, current: 0, solved: 0 }));
        self.set_puzzle()
    }

    /// Sets the current puzzle from its roll, or goes back to the game after the last.
    fn set_puzzle(&mut self) -> Result<(), ActionError> {
        let practice = self.practice()?;
        let Some((_, game)) = practice.turns.get(practice.current) else {
            let report = Report::PracticeOver { solved: practice.solved, count: practice.turns.len() };
            self.reports.push(report);
            self.return_to_game();
            return Ok(());
        };
        let puzzle = practice.puzzle();
        self.seated.game = game.clone();
        self.reports.push(Report::PuzzleSet(puzzle));
        Ok(())
    }

    pub(super) fn mark_puzzle(&mut self) -> Result<(), ActionError> {
        let mistake = self.practice()?.mistake().clone();
        let judge = self.seated.adviser();
        let judge = judge.at(&mistake.turn.position);
        let mover = mistake.turn.position.mover();
        let played = judge.search_eval_after(&mistake.after(&mistake.played)?)?[mover];
        let best = judge.search_eval_after(&mistake.after(&mistake.better)?)?[mover];
        let now = judge.search_eval_after(self.game().turn())?[mover];
        interrupt::check()?;
        let wins_back_enough = now - played >= ENOUGH * (best - played);
        let is_right = wins_back_enough || !judge.accuracy_in(&mistake.turn)?.is_mistake(best, now);

        let [played, best, now] = [played, best, now].map(|value| WinChance::new(&judge, value));
        if !is_right {
            self.reports.push(Report::PuzzleMissed { now, best });
            return self.set_puzzle();
        }
        self.reports.push(Report::PuzzleSolved { now, played });
        self.practice()?.solved += 1;
        self.skip_puzzle()
    }

    pub(super) fn skip_puzzle(&mut self) -> Result<(), ActionError> {
        let practice = self.practice()?;
        let answer = Report::PuzzleAnswer(Box::new(practice.mistake().clone()));
        practice.current += 1;
        self.reports.push(answer);
        self.set_puzzle()
    }
}
