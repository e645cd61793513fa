//! The game's values as scripts hold them: how each prints, and when two are equal.

use std::cell::OnceCell;
use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;

use super::meter::{Account, engine_work};
use super::values::{ScriptResult, raised};
use super::world::World;
use crate::board::Seat;
use crate::dice::Hand;
use crate::engine::{Afterstates, Carried, Move, Outcome, Owed, PastMove, SeatPiece, Turn};
use crate::position::{Piece, Position};
use crate::text::joined;

/// One of the game's values.
pub trait GameValue: fmt::Display + PartialEq + Clone + 'static {
    /// What `type_of` calls it.
    const NAME: &'static str;
    /// Properties to compare instead, where it is compared with something that it cannot be.
    const TO_COMPARE: &'static [&'static str];

    /// Which of two comes first, if they have an order.
    fn order(&self, _other: &Self) -> Option<Ordering> {
        None
    }
}

/// A position, seen from one seat: its mover's, unless a script asks for another.
#[derive(Clone)]
pub struct PositionView {
    pub world: Rc<World>,
    pub position: Position,
    pub seat: Seat,
    /// Its mover is yet to throw, as only `eval` can find it. Otherwise it stands for an end.
    pub is_before_roll: bool,
    again: bool,
    owed: Owed,
    outcome: Option<Outcome>,
    carried: Option<Box<Carried>>,
}

impl PositionView {
    pub fn new(world: &Rc<World>, turn: &Turn) -> Self {
        let Turn { position, again, owed, outcome, .. } = *turn;
        let seat = position.mover();
        let carried = world.rules.afterstate_key(turn).carried;
        Self { world: world.clone(), position, seat, is_before_roll: false, again, owed, outcome, carried }
    }

    /// Text that is the same for two views only if nothing tells them apart.
    pub fn key(&self) -> String {
        let Turn { position, hand, again, owed, outcome, memory } = self.turn();
        let state = [again, position.is_partners_turn, outcome.is_some()].map(u8::from);
        let key =
            format!("{self} {} {}{}{} {hand}", self.seat, joined(state, ""), owed as u8, position.repeats);
        if memory.is_empty() {
            return key;
        }
        let moved = |past: &PastMove| {
            format!(
                "{}>{}:{}x{}{}",
                past.from,
                past.to,
                past.throw,
                past.cuts,
                u8::from(past.is_of_this_roll)
            )
        };
        let [thrown, bonuses] = [memory.thrown(), memory.bonuses()].map(|throws| joined(throws, ","));
        let moved = joined(memory.moved().iter().map(moved), ",");
        format!("{key} {thrown} {moved} {bonuses} {}", memory.spare_throws())
    }

    pub fn turn(&self) -> Turn {
        let Self { position, again, owed, outcome, .. } = *self;
        let turn = Turn { again, owed, outcome, ..Turn::new(position, Hand::EMPTY) };
        self.carried.as_deref().map_or(turn, |&Carried { hand, memory }| Turn { hand, memory, ..turn })
    }
}

impl GameValue for PositionView {
    const NAME: &'static str = "Position";
    const TO_COMPARE: &'static [&'static str] = &[".lead", ".text"];
}

impl PartialEq for PositionView {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
    }
}

impl fmt::Display for PositionView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.world.rules.position_text(&self.position))
    }
}

#[derive(Clone)]
pub struct PieceView {
    pub world: Rc<World>,
    pub position: Position,
    pub seat: Seat,
    pub piece: Piece,
}

impl GameValue for PieceView {
    const NAME: &'static str = "Piece";
    const TO_COMPARE: &'static [&'static str] = &[".step", ".square"];

    fn order(&self, other: &Self) -> Option<Ordering> {
        Some((self.piece, self.seat).cmp(&(other.piece, other.seat)))
    }
}

impl PartialEq for PieceView {
    fn eq(&self, other: &Self) -> bool {
        (self.seat, self.piece) == (other.seat, other.piece)
    }
}

impl fmt::Display for PieceView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seat = self.seat;
        let step = self.piece.step();
        write!(f, "seat {seat}'s piece at {} (step {step})", self.world.rules.square_name(seat, step))
    }
}

#[derive(Clone)]
pub struct MoveView {
    pub world: Rc<World>,
    pub position: Position,
    pub mv: Move,
    /// The pieces that it has cut, as they stood. Only `after` is told.
    pub victims: Option<Rc<[SeatPiece]>>,
}

impl MoveView {
    pub fn new(world: &Rc<World>, position: Position, mv: Move) -> Self {
        Self { world: world.clone(), position, mv, victims: None }
    }
}

impl GameValue for MoveView {
    const NAME: &'static str = "Move";
    const TO_COMPARE: &'static [&'static str] = &[".value", ".to", ".square"];

    fn order(&self, other: &Self) -> Option<Ordering> {
        Some(self.mv.cmp(&other.mv))
    }
}

impl PartialEq for MoveView {
    fn eq(&self, other: &Self) -> bool {
        self.mv == other.mv
    }
}

impl fmt::Display for MoveView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.world.rules.move_text(self.position.mover(), self.mv))
    }
}

#[derive(Clone)]
pub struct RulesView(pub Rc<World>);

impl GameValue for RulesView {
    const NAME: &'static str = "Rules";
    const TO_COMPARE: &'static [&'static str] = &[".size", ".seats"];
}

impl PartialEq for RulesView {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Display for RulesView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.rules.name())
    }
}

#[derive(Clone)]
pub struct TurnView(pub Rc<TurnData>);

pub struct TurnData {
    pub world: Rc<World>,
    pub turn: Turn,
    pub moves: Vec<Move>,
    /// Only the turn that the engine hands over keeps its ends.
    pub ends: Option<OnceCell<Rc<Afterstates>>>,
}

impl TurnView {
    pub fn new(world: &Rc<World>, turn: Turn, moves: Vec<Move>) -> Self {
        Self(Rc::new(TurnData { world: world.clone(), turn, moves, ends: Some(OnceCell::new()) }))
    }

    /// A turn that a script looks ahead to.
    pub fn foreseen(world: &Rc<World>, turn: Turn) -> ScriptResult<Self> {
        let moves = engine_work(Account::Engine, || world.rules.moves(&turn)).map_err(raised)?;
        Ok(Self(Rc::new(TurnData { world: world.clone(), turn, moves, ends: None })))
    }

    pub fn position(&self) -> PositionView {
        PositionView::new(&self.0.world, &self.0.turn)
    }
}

impl GameValue for TurnView {
    const NAME: &'static str = "Turn";
    const TO_COMPARE: &'static [&'static str] = &[".seat", ".hand"];
}

impl PartialEq for TurnView {
    fn eq(&self, other: &Self) -> bool {
        self.0.turn == other.0.turn
    }
}

impl fmt::Display for TurnView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hand = self.0.world.rules.dice().hand_words(&self.0.turn.hand, ", ");
        write!(f, "{} with hand [{hand}]", self.position())
    }
}

/// A way to end a turn.
#[derive(Clone)]
pub struct AfterstateView {
    pub from: TurnView,
    pub source: AfterstateSource,
}

#[derive(Clone)]
pub enum AfterstateSource {
    /// The one at this index of the turn's ends.
    Listed(Rc<Afterstates>, usize),
    Searched(Rc<SearchResult>),
}

/// The end that a search chose.
pub struct SearchResult {
    pub afterstate: Turn,
    pub moves: Vec<Move>,
    pub evaluation: Evaluation,
}

pub enum Evaluation {
    /// By the script's own `score`.
    Score(f64),
    /// By the judge, with its model or without, as far ahead as so many nodes see. A search stops once it has chosen, so this
    /// is worked out only if the script asks.
    Chance { uses_model: bool, nodes: usize, known: OnceCell<f64> },
}

impl AfterstateView {
    pub fn turn(&self) -> &Turn {
        match &self.source {
            AfterstateSource::Listed(ends, index) => &ends.list[*index].turn,
            AfterstateSource::Searched(found) => &found.afterstate,
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        match &self.source {
            AfterstateSource::Listed(ends, index) => ends.moves(&ends.list[*index]),
            AfterstateSource::Searched(found) => found.moves.clone(),
        }
    }
}

impl GameValue for AfterstateView {
    const NAME: &'static str = "End";
    const TO_COMPARE: &'static [&'static str] = &[".win_chance", ".cuts"];
}

/// Two ends are one if they lead to the same, by whatever moves.
impl PartialEq for AfterstateView {
    fn eq(&self, other: &Self) -> bool {
        let rules = &self.from.0.world.rules;
        rules.afterstate_key(self.turn()) == rules.afterstate_key(other.turn())
    }
}

impl fmt::Display for AfterstateView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "end at {}", self.from.0.world.rules.pieces_text(&self.turn().position))
    }
}
