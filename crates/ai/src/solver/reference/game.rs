//! A game written out in full, one throw and one move at a time.

use std::collections::HashMap;

use thayam_core::board::Seat;
use thayam_core::dice::{Fall, Hand, Throw};
use thayam_core::engine::{Rules, Sequel, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;

/// Where pieces can go back, a hand holds as many of a repeat throw as come with at least this chance.
const RAREST_RUN: f64 = 1e-13;

#[derive(Clone)]
pub enum Node {
    /// What seat 1 gets: ½ for a win, 0 for a draw and -½ for a loss.
    Over(f64),
    Chance(Vec<(usize, f64)>),
    Choice(Seat, Vec<usize>),
}

/// A turn, and the roll that is under way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Throwing {
    turn: Turn,
    kept: Hand,
    in_a_row: usize,
    /// The rolls before it that did not enter.
    tried: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum ReferenceState {
    Throwing(Throwing),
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
    ReferenceState::Throwing(Throwing { turn, kept: Hand::EMPTY, in_a_row: 0, tried: 0 })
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
            ReferenceState::Throwing(Throwing { turn: Turn { outcome: Some(outcome), .. }, .. }) => {
                Node::Over(rules.share(outcome, Seat::FIRST) - 0.5)
            }
            ReferenceState::Throwing(throwing) => {
                let mut throws = Vec::new();
                for fall in rules.dice().falls() {
                    let next = self.after_throw(throwing, fall)?;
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

    fn after_throw(&self, throwing: Throwing, fall: &Fall) -> Result<ReferenceState, Problem> {
        let Throwing { turn, mut kept, in_a_row, tried } = throwing;
        let rules = self.rules;
        let mut sequel = Sequel::Stop;
        let needed = rules.needed_first(&turn.position);
        if !rules.spec().throw_by_throw || rules.spec().entry_tries > 1 {
            let in_a_row = in_a_row + usize::from(turn.position.repeats);
            sequel = rules.take_fall(&turn, &mut kept, needed, fall, in_a_row, |_| {})?;
        }
        if sequel == Sequel::Again && !rules.spec().throw_by_throw {
            let in_a_row = if rules.spec().repeat_limit > 0 { in_a_row + 1 } else { 0 };
            return Ok(ReferenceState::Throwing(Throwing { kept: self.capped(kept), in_a_row, ..throwing }));
        }
        rules.close(&turn.position, &mut kept)?;
        let has_repeated = rules.spec().throw_by_throw && sequel != Sequel::Stop;
        if tried + 1 < rules.tries(&turn.position)
            && !has_repeated
            && !rules.enters_with(&turn.position, kept.kinds())
        {
            return Ok(ReferenceState::Throwing(Throwing {
                turn,
                kept: Hand::EMPTY,
                in_a_row: 0,
                tried: tried + 1,
            }));
        }
        let rolled = if rules.spec().throw_by_throw {
            rules.after_fall(&turn, fall)?
        } else {
            rules.with_roll(&turn, kept)
        };
        Ok(ReferenceState::Moving(Turn { hand: self.capped(rolled.hand), ..rolled }))
    }

    fn capped(&self, hand: Hand) -> Hand {
        let copies = |throw| std::iter::repeat_n(throw, hand.count(throw).min(self.most_copies(throw)));
        hand.kinds().flat_map(copies).collect()
    }

    /// So many of one throw are as good as any more.
    fn most_copies(&self, throw: Throw) -> usize {
        let spec = self.rules.spec();
        let dice = self.rules.dice();
        if spec.scripts.is_empty() && !self.rules.assumptions().pieces_can_go_back && !spec.most_throws {
            let distance = if spec.twins { (throw.value() / 2).max(1) } else { throw.value() };
            // Besides running the track, a piece may need a throw to enter, one for the last step and one to finish.
            return spec.pieces * (self.rules.centre().number() / distance + 3);
        }
        let repeats = dice.falls().iter().filter(|fall| fall.again && fall.throws.contains(&throw));
        let (chance, copies) = repeats.fold((0.0, 0), |(chance, copies), fall| {
            (chance + fall.chance, fall.hand().count(throw).max(copies))
        });
        if copies == 0 || spec.repeat_limit > 0 {
            return usize::MAX;
        }
        let before_closing = chance / (chance + 1.0 - dice.chance_of_again());
        copies * (libm::log(RAREST_RUN) / libm::log(before_closing)).ceil() as usize
    }
}
