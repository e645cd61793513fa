//! Looks ahead. The work is bounded by a count of states, never by time, so a seed repeats.

use std::borrow::Cow;
use std::cmp::Ordering;

use thayam_core::chances::Chances;
use thayam_core::dice::Hand;
use thayam_core::engine::{End, Ends, Move, Odds, Owed, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;

use super::basis::Basis;
use super::knowledge::Judge;
use crate::solver::{SAME, running};

/// How many states of one turn are looked at when there is a table.
pub(super) const EXACT_STATES: usize = 50_000;
/// The same for a hint or a review without one.
const COACH_STATES: usize = 5_000;
const FEWEST_STATES: usize = 64;
/// The same for each reply that is foreseen.
const REPLY_STATES: usize = 48;
/// Only this many ends are worth a deeper look.
const CANDIDATES: usize = 4;
/// Closer than this, progress may decide between two ends.
const NEAR_TIE: f64 = 1e-5;
/// So many ends that a table cannot tell apart are kept.
const MOST_TIES: usize = 64;
const ENDGAME_PIECES: usize = 4;
/// Where the odds depend on the position, rarer runs of throws are closed early.
const RAREST_RUN: f64 = 2e-3;
/// A house rule's hook costs about as much as this many states.
const HOOK_COST: usize = 4;

/// Ends and their chances, best first.
pub type Shortlist = Vec<(End, Chances)>;

/// How many rolls to look ahead, and whether at rare hands too.
#[derive(Clone, Copy)]
pub struct Sight {
    depth: usize,
    is_careful: bool,
}

impl Sight {
    const GLANCE: Self = Self::quick(0);

    pub const fn quick(depth: usize) -> Self {
        Self { depth, is_careful: false }
    }
}

/// A way to play a hand, and what it is worth.
#[derive(Clone, Debug)]
pub struct Rated {
    pub end: Turn,
    pub moves: Vec<Move>,
    pub chances: Chances,
}

/// Ways to play a hand, best first.
pub struct Ranking {
    pub ways: Vec<Rated>,
    /// How many ends were found, and whether those are all.
    pub found: usize,
    pub complete: bool,
    /// Whether all their chances are a table's.
    pub exact: bool,
}

fn rated(ends: &Ends, (end, chances): (End, Chances)) -> Rated {
    Rated { end: end.turn, moves: ends.moves(&end), chances }
}

impl Judge {
    pub(super) fn best_first(&self, ends: &mut [(End, Chances)]) {
        let preference = |(end, chances): &(End, Chances)| self.preference(&end.turn, *chances);
        ends.sort_by(|a, b| preference(b).partial_cmp(&preference(a)).unwrap_or(Ordering::Equal));
    }

    /// The ends of a turn, and the `count` that look best at a glance, best first.
    fn shortlist(&self, turn: &Turn, states: usize, count: usize) -> Result<(Ends, Shortlist), Problem> {
        let seat = turn.position.mover();
        let states = if self.at(&turn.position).is_exact() { EXACT_STATES } else { states };
        let ends = self.rules.ends_by(turn, states, |turn| {
            self.static_eval_after(turn).map_or(0.0, |chances| chances[seat])
        })?;
        let mut best: Shortlist = Vec::with_capacity(count.min(ends.list.len()) + 1);
        for end in &ends.list {
            let chances = self.static_eval_after(&end.turn)?;
            if best.get(count - 1).is_none_or(|(_, worst)| chances[seat] > worst[seat] - NEAR_TIE) {
                best.push((*end, chances));
                self.best_first(&mut best);
                best.truncate(count);
            }
        }
        Ok((ends, best))
    }

    /// The best way to play the hand that about `nodes` states can find, and how many it looked at.
    pub fn search(&self, turn: &Turn, nodes: usize) -> Result<(Rated, usize), Problem> {
        let nodes = if self.rules.hooked.changes_moves() { nodes / HOOK_COST } else { nodes };
        let (ends, mut best) = self.shortlist(turn, (nodes / 8).max(FEWEST_STATES), CANDIDATES)?;
        let mut spent = ends.states;
        match self.at(&turn.position).basis() {
            Basis::Exact => {}
            Basis::Learned => self.look_ahead(&mut best, nodes, &mut spent)?,
            _ => self.look_ahead_as_veteran(turn, &mut best, nodes, &mut spent)?,
        }
        Ok((rated(&ends, best[0]), spent))
    }

    /// The ways to play the hand that a table cannot tell from the best. There are none unless the mover is ahead.
    ///
    /// A fixed choice among them could go round in a circle for ever, and so throw away the lead. A random one cannot.
    pub fn tied_for_the_lead(&self, turn: &Turn) -> Result<Vec<Rated>, Problem> {
        if !self.at(&turn.position).is_exact() {
            return Ok(Vec::new());
        }
        let seat = turn.position.mover();
        let (ends, mut best) = self.shortlist(turn, EXACT_STATES, MOST_TIES)?;
        let least = best[0].1[seat] - SAME;
        best.retain(|(_, chances)| least > 0.5 && chances[seat] >= least);
        Ok(best.into_iter().map(|way| rated(&ends, way)).collect())
    }

    /// The ends of a turn, and the one that looks best at a glance.
    pub fn best_end(&self, turn: &Turn, states: usize) -> Result<(Ends, End, Chances), Problem> {
        let (ends, best) = self.shortlist(turn, states, 1)?;
        Ok((ends, best[0].0, best[0].1))
    }

    /// The `count` best ways to play the hand, each valued by [`Self::search_eval_after`].
    pub fn rank(&self, turn: &Turn, count: usize) -> Result<Ranking, Problem> {
        let (ends, mut best) = self.shortlist(turn, COACH_STATES, count)?;
        for (end, chances) in &mut best {
            *chances = self.search_eval_after(&end.turn)?;
        }
        self.best_first(&mut best);
        let ways = best.into_iter().map(|way| rated(&ends, way)).collect();
        let carries_over = |end: &End| self.next(&end.turn).is_ok_and(|next| next.carries_over());
        let exact =
            self.at(&turn.position).is_exact() && ends.complete && !ends.list.iter().any(carries_over);
        Ok(Ranking { ways, found: ends.list.len(), complete: ends.complete, exact })
    }

    /// The best way to play a turn, if that is better than this end, and the mover's chance at this end.
    /// Only what is close to the best at a glance gets a closer look.
    pub fn better_than(&self, turn: &Turn, played: &Turn) -> Result<Option<(Rated, f64)>, Problem> {
        let (seat, (ends, mut best)) =
            (turn.position.mover(), self.shortlist(turn, COACH_STATES, CANDIDATES)?);
        let cutoff = best[0].1[seat] - self.at(&turn.position).margin(best[0].1[seat]);
        best.retain(|(end, chances)| {
            chances[seat] >= cutoff && self.rules.sequel(&end.turn) != self.rules.sequel(played)
        });
        for (end, chances) in &mut best {
            *chances = self.search_eval_after(&end.turn)?;
        }
        self.best_first(&mut best);
        let Some(&other) = best.first() else { return Ok(None) };
        let chance = self.search_eval_after(played)?[seat];
        Ok((other.1[seat] > chance).then(|| (rated(&ends, other), chance)))
    }

    /// The chances if the turn ends here: exact, or estimated from the next seat's replies.
    pub fn search_eval_after(&self, end: &Turn) -> Result<Chances, Problem> {
        self.foreseen(end, self.coachs_sight(&end.position), &mut 0)
    }

    /// The same for a turn whose mover is about to throw.
    pub fn search_eval(&self, turn: &Turn) -> Result<Chances, Problem> {
        self.before_roll(turn, self.coachs_sight(&turn.position), &mut 0)
    }

    /// The same, looking just one roll ahead.
    pub(crate) fn after_one_roll(&self, turn: &Turn) -> Result<Chances, Problem> {
        self.before_roll(turn, Sight { depth: 1, is_careful: true }, &mut 0)
    }

    /// Endgames are sharp, and their turns are small, so there a model looks a roll further.
    fn coachs_sight(&self, position: &Position) -> Sight {
        let pieces: usize = self.rules.seats().map(|seat| running(&self.rules, position.side(seat))).sum();
        let depth = match self.at(position).basis() {
            Basis::Exact => 0,
            Basis::Learned if pieces <= ENDGAME_PIECES && !self.rules.has_hooks_in_play() => 2,
            _ => 1,
        };
        Sight { depth, is_careful: true }
    }

    /// The turn in which the next roll is made, if play ends here.
    pub fn next(&self, end: &Turn) -> Result<Turn, Problem> {
        let mut next = Turn { outcome: self.rules.result(end), ..*end };
        self.rules.pass_dice(&mut next, &mut |_| {})?;
        Ok(next)
    }

    /// The chances if the turn ends here, with no search.
    pub fn static_eval_after(&self, end: &Turn) -> Result<Chances, Problem> {
        // Most ends only pass the dice, and then the turn need not be copied.
        let is_plain = end.owed == Owed::Nothing && !self.rules.hooked.after_turn;
        if is_plain && self.rules.result(end).is_none() {
            let mut next = end.position;
            self.rules.start_next_turn(&mut next, end.again);
            return self.static_eval(&next);
        }
        self.foreseen(end, Sight::GLANCE, &mut 0)
    }

    pub(super) fn foreseen(&self, end: &Turn, sight: Sight, spent: &mut usize) -> Result<Chances, Problem> {
        self.before_roll(&self.next(end)?, sight, spent)
    }

    /// The chances before a roll.
    pub(super) fn before_roll(
        &self,
        turn: &Turn,
        sight: Sight,
        spent: &mut usize,
    ) -> Result<Chances, Problem> {
        match turn.outcome {
            Some(outcome) => Ok(self.of_outcome(outcome)),
            None if sight.depth > 0 => self.expected(turn, sight, spent),
            None if turn.carries_over() => self.with_what_is_carried(turn),
            None => self.static_eval(&turn.position),
        }
    }

    /// The hands that stand for all. Rules of thumb are too rough to gain from more than a few.
    fn hands(&self, position: &Position, sight: Sight) -> Result<Cow<'_, Odds>, Problem> {
        let reach = self.reach()?;
        if self.model().is_none() {
            return Ok(Cow::Borrowed(&reach.likeliest));
        }
        let usual = if sight.is_careful { &reach.for_the_coach } else { &reach.for_play };
        Ok(match self.rules.has_own_odds(position) {
            true => Cow::Owned(self.rules.odds(position, RAREST_RUN)?.likeliest(usual.hands.len())),
            false => Cow::Borrowed(usual),
        })
    }

    /// The mean over likely rolls, each played as looks best at a glance.
    fn expected(&self, turn: &Turn, sight: Sight, spent: &mut usize) -> Result<Chances, Problem> {
        let (mut total, further) = (Chances::default(), Sight::quick(sight.depth - 1));
        for (rolled, chance) in self.rules.rolls(turn, &*self.hands(&turn.position, sight)?)? {
            let (ends, reply, glance) = self.best_end(&rolled, REPLY_STATES)?;
            *spent += ends.states;
            total.add(
                if further.depth == 0 { glance } else { self.foreseen(&reply.turn, further, spent)? },
                chance,
            );
        }
        Ok(total)
    }

    /// The chances before an earned roll that finds throws in hand or a turn earned, which no
    /// position can say. With a table, that roll is followed. Without, the hand is played first.
    fn with_what_is_carried(&self, turn: &Turn) -> Result<Chances, Problem> {
        if !self.is_exact() {
            return self.best_at_a_glance(&Turn { again: true, ..*turn }, REPLY_STATES);
        }
        let mut total = Chances::default();
        for (rolled, chance) in self.rules.rolls(turn, &self.reach()?.odds)? {
            total.add(self.best_at_a_glance(&rolled, COACH_STATES)?, chance);
        }
        Ok(total)
    }

    /// The chances after the best end of a turn, whatever that end carries over.
    fn best_at_a_glance(&self, turn: &Turn, states: usize) -> Result<Chances, Problem> {
        let (seat, mut best) = (turn.position.mover(), None::<Chances>);
        for end in self.rules.ends(turn, states)?.list {
            let next = self.next(&end.turn)?;
            let chances =
                self.before_roll(&Turn { again: false, hand: Hand::EMPTY, ..next }, Sight::GLANCE, &mut 0)?;
            best = best.filter(|best| best[seat] >= chances[seat]).or(Some(chances));
        }
        best.map_or_else(|| self.static_eval(&turn.position), Ok)
    }
}
