//! A game written out in full, one throw and one move at a time.

use std::collections::HashMap;

use thayam_core::board::Seat;
use thayam_core::dice::{Fall, Hand, Throw};
use thayam_core::engine::{Rules, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::rules::Gate;

/// Where pieces can go back, a hand holds as many of a repeat throw as come with at least this chance.
const RAREST_RUN: f64 = 1e-13;

#[derive(Clone)]
pub enum Node {
    /// What seat 1 gets: ½ for a win, 0 for a draw and -½ for a loss.
    Over(f64),
    Chance(Vec<(usize, f64)>),
    Choice(Seat, Vec<usize>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum ReferenceState {
    /// `kept` and `in_a_row` are of the roll that is under way.
    Throwing {
        turn: Turn,
        kept: Hand,
        in_a_row: usize,
    },
    Moving(Turn),
}

/// Gives the afterstates of a turn that a seat picks from at random.
pub type Strategy<'a> = &'a dyn Fn(&Turn) -> Result<Vec<Turn>, Problem>;

struct GameBuilder<'a> {
    rules: &'a Rules,
    first_seat: Option<Strategy<'a>>,
    states: Vec<ReferenceState>,
    numbers: HashMap<ReferenceState, usize>,
}

/// The game's nodes, unless there are more than `most` or a hook fails. The first ones are the `positions`, in order.
/// With a strategy for the `first_seat`, that seat has no choice but to follow it.
pub fn write_out(
    rules: &Rules,
    positions: &[Position],
    first_seat: Option<Strategy<'_>>,
    most: usize,
) -> Option<Vec<Node>> {
    let mut writer = GameBuilder { rules, first_seat, states: Vec::new(), numbers: HashMap::new() };
    for &position in positions {
        writer.number(before_a_roll(Turn::new(position, Hand::EMPTY)));
    }
    let mut nodes = Vec::new();
    while let Some(&state) = writer.states.get(nodes.len()) {
        if writer.states.len() > most {
            return None;
        }
        nodes.push(writer.node(state).ok()?);
    }
    Some(nodes)
}

fn before_a_roll(turn: Turn) -> ReferenceState {
    ReferenceState::Throwing { turn, kept: Hand::EMPTY, in_a_row: 0 }
}

impl GameBuilder<'_> {
    fn number(&mut self, state: ReferenceState) -> usize {
        *self.numbers.entry(state).or_insert_with(|| {
            self.states.push(state);
            self.states.len() - 1
        })
    }

    fn node(&mut self, state: ReferenceState) -> Result<Node, Problem> {
        let rules = self.rules;
        Ok(match state {
            ReferenceState::Throwing { turn: Turn { outcome: Some(outcome), .. }, .. } => {
                Node::Over(rules.share(outcome, Seat::FIRST) - 0.5)
            }
            ReferenceState::Throwing { turn, kept, in_a_row } => {
                let mut throws = Vec::new();
                for fall in rules.dice().falls() {
                    let next = self.after_throw(turn, kept, in_a_row, fall)?;
                    throws.push((self.number(next), fall.chance));
                }
                Node::Chance(throws)
            }
            ReferenceState::Moving(turn)
                if let Some(strategy) = self.first_seat
                    && turn.position.mover() == Seat::FIRST =>
            {
                let afterstates = strategy(&turn)?;
                let mut picks = Vec::new();
                for afterstate in &afterstates {
                    let next = if afterstate.outcome.is_some() {
                        *afterstate
                    } else {
                        rules.end_turn(afterstate)?
                    };
                    picks.push((self.number(before_a_roll(next)), 1.0 / afterstates.len() as f64));
                }
                Node::Chance(picks)
            }
            ReferenceState::Moving(turn) => {
                let mut options = Vec::new();
                for mv in rules.moves(&turn)? {
                    let mut next = turn;
                    rules.play(&mut next, mv)?;
                    let is_over = next.outcome.is_some();
                    options.push(self.number(if is_over {
                        before_a_roll(next)
                    } else {
                        ReferenceState::Moving(next)
                    }));
                }
                if rules.may_end(&turn)? {
                    options.push(self.number(before_a_roll(rules.end_turn(&turn)?)));
                }
                Node::Choice(turn.position.mover(), options)
            }
        })
    }

    fn after_throw(
        &self,
        turn: Turn,
        mut kept: Hand,
        in_a_row: usize,
        fall: &Fall,
    ) -> Result<ReferenceState, Problem> {
        let rules = self.rules;
        if rules.spec().throw_by_throw {
            return Ok(ReferenceState::Moving(rules.after_fall(&turn, fall)?));
        }
        let needed = rules.needed_first(&turn.position);
        if rules.take_fall(&turn.position, &mut kept, needed, fall, in_a_row, |_| {})? {
            let in_a_row = if rules.spec().repeat_limit > 0 { in_a_row + 1 } else { 0 };
            return Ok(ReferenceState::Throwing { turn, kept: self.capped(kept), in_a_row });
        }
        rules.close(&turn.position, &mut kept)?;
        Ok(ReferenceState::Moving(Turn { hand: self.capped(kept.with_all(&turn.hand)), ..turn }))
    }

    fn capped(&self, hand: Hand) -> Hand {
        let copies = |throw| std::iter::repeat_n(throw, hand.count(throw).min(self.most_copies(throw)));
        hand.kinds().flat_map(copies).collect()
    }

    /// So many of one throw are as good as any more.
    fn most_copies(&self, throw: Throw) -> usize {
        let spec = self.rules.spec();
        let dice = self.rules.dice();
        if spec.scripts.is_empty() && spec.gate != Gate::Lap {
            let distance = if spec.twins { (throw.value() / 2).max(1) } else { throw.value() };
            // Besides running the track, a piece may need a throw to enter, one for the last step and one to finish.
            return spec.pieces * (self.rules.centre().number() / distance + 3);
        }
        match dice.faces().iter().find(|face| face.throw == throw && face.again) {
            Some(face) if spec.repeat_limit == 0 => {
                let before_closing = dice.chance(face) / (dice.chance(face) + 1.0 - dice.chance_of_again());
                (libm::log(RAREST_RUN) / libm::log(before_closing)).ceil() as usize
            }
            _ => usize::MAX,
        }
    }
}
