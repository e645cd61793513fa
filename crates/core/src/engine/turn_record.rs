//! A turn as plain data, with all that a position's text leaves out. Users store these, so fields can only be added.

use serde::{Deserialize, Serialize};

use super::{Draw, Outcome, Owed, PastMove, Rules, Turn, TurnMemory};
use crate::board::{Seat, Step};
use crate::dice::Throw;
use crate::problem;
use crate::problem::Problem;

/// Seats are given by their numbers, and throws as they print.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnRecord {
    position: String,
    /// The position's text names the thrower, who may be the mover's partner.
    seat: usize,
    repeats: u8,
    hand: Vec<String>,
    earned_turn: bool,
    earned_throw: Option<EarnedThrow>,
    winners: Vec<usize>,
    draw: Option<Draw>,
    memory: MemoryRecord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EarnedThrow {
    AfterPlay,
    AtOnce,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct MemoryRecord {
    thrown: Vec<String>,
    moved: Vec<PastMoveRecord>,
    bonuses: Vec<String>,
    bonuses_given: u8,
    spare_throws: u8,
    is_trying: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct PastMoveRecord {
    from: u8,
    to: u8,
    throw: String,
    cuts: u8,
    this_roll: bool,
}

fn words(throws: impl IntoIterator<Item = Throw>) -> Vec<String> {
    throws.into_iter().map(|throw| throw.to_string()).collect()
}

fn throws(words: &[String]) -> Option<Vec<Throw>> {
    words.iter().map(|word| Throw::parse(word)).collect()
}

impl MemoryRecord {
    fn of(memory: &TurnMemory) -> Self {
        let past_move = |past: &PastMove| PastMoveRecord {
            from: past.from.0,
            to: past.to.0,
            throw: past.throw.to_string(),
            cuts: past.cuts,
            this_roll: past.is_of_this_roll,
        };
        Self {
            thrown: words(memory.thrown().iter().copied()),
            moved: memory.moved().iter().map(past_move).collect(),
            bonuses: words(memory.bonuses().iter().copied()),
            bonuses_given: memory.bonuses_given(),
            spare_throws: memory.spare_throws(),
            is_trying: memory.is_trying(),
        }
    }

    fn read(&self) -> Option<TurnMemory> {
        let mut memory = TurnMemory::EMPTY;
        for throw in throws(&self.thrown)? {
            memory.note_throw(throw);
        }
        for past in &self.moved {
            memory.note_move(PastMove {
                from: Step(past.from),
                to: Step(past.to),
                throw: Throw::parse(&past.throw)?,
                cuts: past.cuts,
                is_of_this_roll: past.this_roll,
            });
        }
        memory.set_bonuses(&throws(&self.bonuses)?, self.bonuses_given);
        memory.set_spare_throws(self.spare_throws);
        memory.set_trying(self.is_trying);
        Some(memory)
    }
}

#[doc(hidden)]
impl Rules {
    pub fn turn_record(&self, turn: &Turn) -> TurnRecord {
        let (winners, draw) = match turn.outcome {
            Some(Outcome::Won(winners)) => (winners.map(Seat::number).collect(), None),
            Some(Outcome::Drawn(draw)) => (Vec::new(), Some(draw)),
            None => (Vec::new(), None),
        };
        TurnRecord {
            position: self.position_text(&turn.position),
            seat: turn.position.mover().number(),
            repeats: turn.position.repeats,
            hand: words(turn.hand.throws()),
            earned_turn: turn.again,
            earned_throw: match turn.owed {
                Owed::Nothing => None,
                Owed::AfterPlay => Some(EarnedThrow::AfterPlay),
                Owed::AtOnce => Some(EarnedThrow::AtOnce),
            },
            winners,
            draw,
            memory: MemoryRecord::of(&turn.memory),
        }
    }

    pub fn read_turn_record(&self, record: &TurnRecord) -> Result<Turn, Problem> {
        let damaged = || problem!("damaged-turn", "this is no turn of these rules");
        let mut position = self.parse_position(&record.position)?;
        let thrower = position.thrower();
        position.hand_over(self.seat(record.seat).ok_or_else(damaged)?);
        position.is_partners_turn = position.mover() != thrower;
        position.repeats = record.repeats;
        self.validate(&position)?;
        let hand =
            throws(&record.hand).filter(|hand| hand.iter().all(|&throw| self.hand_throws().has(throw)));
        let winners = record.winners.iter().map(|&number| self.seat(number)).collect::<Option<_>>();
        let won = Outcome::Won(winners.ok_or_else(damaged)?);
        Ok(Turn {
            position,
            hand: hand.ok_or_else(damaged)?.into_iter().collect(),
            again: record.earned_turn,
            owed: match record.earned_throw {
                None => Owed::Nothing,
                Some(EarnedThrow::AfterPlay) => Owed::AfterPlay,
                Some(EarnedThrow::AtOnce) => Owed::AtOnce,
            },
            outcome: if record.winners.is_empty() { record.draw.map(Outcome::Drawn) } else { Some(won) },
            memory: record.memory.read().ok_or_else(damaged)?,
        })
    }
}
