//! `practice`: sets a game's costly turns again, as puzzles.

use thayam_core::interrupt;
use thayam_core::problem::Problem;
use thayam_core::text::joined;
use thayam_game::record::{Game, GameState};
use thayam_lab::analysis::Mistake;

use super::exercise::{Exercise, Kind};
use super::seated::Seated;
use super::session::Session;
use super::setback::{Setback, objection};
use crate::cli::held;
use crate::cli::out::{BOLD, GOOD, NOTICE, paint};
use crate::cli::show::last_moves::LastMoves;
use crate::cli::show::names::Names;
use crate::cli::show::{coach, pictured, review, turn};

/// A play is right if it wins back this share of what the turn cost. An estimate cannot tell the best from the next.
const ENOUGH: f64 = 0.75;

pub struct Practice {
    /// Each costly turn, with the game just after its roll.
    puzzles: Vec<(Mistake, Game)>,
    current: usize,
    solved: usize,
}

/// In the board view an answer has a page of its own, with the best play drawn, before the next puzzle.
fn illustrate(now: &GameState, mistake: &Mistake) -> Result<(), Problem> {
    if held::is_holding() {
        let (end, names) = (mistake.after(&mistake.better)?, Names::of(now).under(&mistake.rules));
        let moved = LastMoves::of(end.position.mover(), &mistake.better);
        held::illustrate(pictured::position(names, &end.position, &moved));
    }
    Ok(())
}

fn tell_answer(Mistake { rules, turn, better, .. }: &Mistake) {
    let better = turn::typed(rules, turn.position.mover(), better);
    tell_msg!("puzzle-answer", better = better, is_drawn = held::is_holding());
}

impl Session {
    pub(super) fn start_practice(&mut self) -> Result<(), Setback> {
        if !self.game().has_begun() {
            return Err(objection(msg!("nothing-to-practise")));
        }
        let (reviewed, names) = (self.reviewed()?, self.names());
        let mut mistakes = review::costly_turns(&reviewed, names);
        mistakes.retain(|mistake| names.is_person(mistake.turn.position.mover()));
        let puzzle = |mistake: &Mistake| Some((mistake.clone(), self.game().after_roll(mistake.number)?));
        let puzzles: Vec<_> = mistakes.into_iter().filter_map(puzzle).collect();
        if puzzles.is_empty() && reviewed.error.is_none() {
            return Err(objection(msg!("no-mistakes-on-a-guess")));
        }
        let (_, first) = puzzles.first().ok_or_else(|| objection(msg!("no-puzzles")))?;
        let seated = self.seated.for_another(first.clone());
        self.start_exercise(seated, Kind::Practice(Practice { puzzles, current: 0, solved: 0 }));
        self.set_puzzle()
    }

    fn practice(&mut self) -> Option<(&mut Practice, &mut Seated)> {
        match &mut self.exercise {
            Some(Exercise { kind: Kind::Practice(practice), .. }) => Some((practice, &mut self.seated)),
            _ => None,
        }
    }

    /// Shows the current puzzle from its roll, or goes back to the game after the last.
    fn set_puzzle(&mut self) -> Result<(), Setback> {
        let Some((practice, seated)) = self.practice() else { return Ok(()) };
        let count = practice.puzzles.len();
        let Some((mistake, game)) = practice.puzzles.get(practice.current) else {
            tell_msg!("practice-over", solved = practice.solved, count = count);
            return self.go_back();
        };
        seated.game = game.clone();
        let heading = paint(BOLD, msg!("puzzle-heading", number = practice.current + 1, count = count));
        let hand = joined(mistake.turn.hand.throws(), ", ");
        tell_msg!("puzzle", heading = heading, turn = mistake.number, hand = hand);
        self.show_again()
    }

    pub(super) fn mark_puzzle(&mut self) -> Result<(), Setback> {
        let Some((practice, seated)) = self.practice() else { return Ok(()) };
        let (judge, (mistake, _)) = (seated.coach(), &practice.puzzles[practice.current]);
        let judge = judge.at(&mistake.turn.position);
        let chance_of =
            |end| judge.search_eval_after(&end).map(|chances| chances[mistake.turn.position.mover()]);
        let played = chance_of(mistake.after(&mistake.played)?)?;
        let (best, now) = (chance_of(mistake.after(&mistake.better)?)?, chance_of(*seated.game.turn())?);
        interrupt::check()?;
        let is_right = now - played >= ENOUGH * (best - played)
            || !judge.accuracy_in(&mistake.turn)?.is_mistake(best, now);
        let [played, best, now] = [played, best, now].map(|chance| coach::chance(chance, judge.is_exact()));
        if is_right {
            illustrate(seated.game.now(), mistake)?;
            tell!("{}", paint(GOOD, msg!("puzzle-right", now = now, played = played)));
            tell_answer(mistake);
            held::end_page();
            practice.solved += 1;
            practice.current += 1;
        } else {
            tell!("{}", paint(NOTICE, msg!("puzzle-wrong", now = now, best = best)));
        }
        self.set_puzzle()
    }

    pub(super) fn skip_puzzle(&mut self) -> Result<(), Setback> {
        let (practice, seated) = self.practice().ok_or_else(|| objection(msg!("nothing-to-skip")))?;
        let (mistake, _) = &practice.puzzles[practice.current];
        illustrate(seated.game.now(), mistake)?;
        tell_answer(mistake);
        held::end_page();
        practice.current += 1;
        self.set_puzzle()
    }
}
