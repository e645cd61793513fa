//! What every script can look at: the rules, positions, pieces and moves.

use std::cell::OnceCell;
use std::fmt;
use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, EvalAltResult, INT, Map};

use super::builtins::{Answer, PRINTERS};
use super::turn_api::Mind;
use crate::board::{Seat, Seats, Square, Step};
use crate::dice::{Hand, Throws};
use crate::engine::{Move, Outcome, Rules, Turn};
use crate::position::{Piece, Position};
use crate::problem::Problem;
use crate::rules::Gate;
use crate::text::quoted;

/// The game that a script plays in. Each thread has its own, so that none waits on a shared count.
pub struct World {
    pub rules: Rules,
    /// What only opponents have.
    pub mind: Option<Mind>,
}

/// Empty while the top level runs, which therefore cannot depend on the game.
pub type WorldSlot = Rc<OnceCell<Rc<World>>>;

pub fn world_in(slot: &WorldSlot) -> Answer<&Rc<World>> {
    slot.get().ok_or_else(|| "the game is not known at the top level; do this inside a function".into())
}

/// A position, seen by its mover, with no throws in hand.
#[derive(Clone)]
pub struct PositionView {
    pub world: Rc<World>,
    pub position: Position,
    pub again: bool,
    pub outcome: Option<Outcome>,
}

#[derive(Clone)]
pub struct PieceView {
    pub world: Rc<World>,
    pub position: Position,
    pub seat: Seat,
    pub piece: Piece,
}

#[derive(Clone)]
pub struct MoveView {
    pub world: Rc<World>,
    pub position: Position,
    pub step: Move,
}

#[derive(Clone)]
pub struct RulesView(pub Rc<World>);

/// Carries a problem through rhai unchanged.
pub fn raised(problem: Problem) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(Dynamic::from(problem), rhai::Position::NONE).into()
}

pub fn int(number: usize) -> INT {
    number as INT
}

pub fn array<T: Clone + 'static>(items: impl IntoIterator<Item = T>) -> Array {
    items.into_iter().map(Dynamic::from).collect()
}

pub fn hand_array(hand: &Hand) -> Array {
    array(hand.throws().map(|throw| int(throw.value())))
}

fn throws_array(throws: Throws) -> Array {
    array(throws.map(|throw| int(throw.value())))
}

impl World {
    pub fn seat(&self, number: INT) -> Answer<Seat> {
        let seat = usize::try_from(number).ok().and_then(|number| self.rules.seat(number));
        seat.ok_or_else(|| {
            format!("there is no seat {number}; seats run from 1 to {}", self.rules.spec().seats).into()
        })
    }

    pub fn step(&self, number: INT) -> Answer<Step> {
        let step = u8::try_from(number).ok().map(Step).filter(|&step| step <= self.rules.home());
        step.ok_or_else(|| {
            format!("there is no step {number}; steps run from 0 to {}", self.rules.home()).into()
        })
    }

    fn square(&self, name: &str) -> Answer<Square> {
        let square = Square::parse(name).filter(|&square| self.rules.spec().grid.has(square));
        square.ok_or_else(|| format!("there is no square {} on this board", quoted(name)).into())
    }

    pub fn mark(&self, name: &str) -> Answer<crate::position::Mark> {
        self.rules.mark(name).ok_or_else(|| {
            format!("there is no mark {}; house rules list theirs in `const MARKS`", quoted(name)).into()
        })
    }
}

impl PositionView {
    pub fn new(world: &Rc<World>, turn: &Turn) -> Self {
        Self { world: world.clone(), position: turn.position, again: turn.again, outcome: turn.outcome }
    }

    pub fn turn(&self) -> Turn {
        Turn { position: self.position, hand: Hand::EMPTY, again: self.again, outcome: self.outcome }
    }

    fn pieces(&self, seats: Seats) -> impl Iterator<Item = PieceView> {
        seats.flat_map(move |seat| {
            let view =
                move |&piece| PieceView { world: self.world.clone(), position: self.position, seat, piece };
            self.position.side(seat).pieces().iter().map(view)
        })
    }

    fn lead(&self) -> INT {
        let (rules, seat) = (&self.world.rules, self.position.mover());
        let best_rival = rules.rivals(seat).map(|rival| self.position.progress(rules.team(rival))).max();
        int(self.position.progress(rules.team(seat))) - int(best_rival.unwrap_or(0))
    }

    fn has_won(&self) -> Option<bool> {
        match self.outcome? {
            Outcome::Won(winners) => Some(winners.has(self.position.mover())),
            Outcome::Drawn(_) => None,
        }
    }
}

impl fmt::Display for PositionView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.world.rules.position_text(&self.position))
    }
}

impl fmt::Display for PieceView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let step = self.piece.step();
        write!(f, "seat {}'s piece at {} (step {step})", self.seat, self.world.rules.place(self.seat, step))
    }
}

impl fmt::Display for MoveView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.world.rules.move_text(self.position.mover(), self.step))
    }
}

impl fmt::Display for RulesView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.rules.name())
    }
}

/// Registers properties, each also as a method, so that stray brackets do no harm.
macro_rules! properties {
    ($engine:expr, |$view:ident: $kind:ty| { $($name:literal => $value:expr,)+ }) => {
        $($engine.register_get($name, |$view: &mut $kind| $value).register_fn($name, |$view: &mut $kind| $value);)+
    };
}
pub(super) use properties;

/// rhai would quietly say that the two differ.
pub fn refuse_comparing<T: Clone + 'static>(engine: &mut Engine) {
    let refusal = || -> Answer<bool> {
        Err("this is not a number or text: compare one of its properties, such as .step or .value".into())
    };
    for operator in ["==", "!=", "<", "<=", ">", ">="] {
        engine
            .register_fn(operator, move |_: T, _: INT| refusal())
            .register_fn(operator, move |_: T, _: &str| refusal());
    }
}

pub fn register_type<T: fmt::Display + Clone + 'static>(engine: &mut Engine, name: &str) {
    engine.register_type_with_name::<T>(name);
    refuse_comparing::<T>(engine);
    PRINTERS.into_iter().for_each(|printer| _ = engine.register_fn(printer, |view: &mut T| view.to_string()));
}

pub fn register(engine: &mut Engine, slot: &WorldSlot) {
    let slot = slot.clone();
    engine.register_fn("rules", move || world_in(&slot).cloned().map(RulesView));
    register_rules(engine);
    register_position(engine);
    register_type::<PieceView>(engine, "Piece");
    properties!(engine, |view: PieceView| {
        "seat" => int(view.seat.number()),
        "step" => int(view.piece.step().number()),
        "square" => view.world.rules.place(view.seat, view.piece.step()),
        "safe" => view.world.rules.is_safe(&view.position, view.seat, view.piece.step()).map_err(raised),
        "twin" => view.piece.is_twin(),
        "waiting" => view.piece.step() == Step::WAITING,
        "home" => view.piece.step() == view.world.rules.home(),
    });
    register_type::<MoveView>(engine, "Move");
    properties!(engine, |view: MoveView| {
        "from" => int(view.step.from().number()),
        "to" => int(view.step.to().number()),
        "value" => int(view.step.throw().map_or(0, |throw| throw.value())),
        "cuts" => int(view.step.cuts()),
        "square" => view.world.rules.place(view.position.mover(), view.step.to()),
        "safe" => view.world.rules.is_safe(&view.position, view.position.mover(), view.step.to()).map_err(raised),
        "twin" => view.step.is_twin(),
        "join" => view.step.is_join(),
    });
    engine.register_fn("==", |one: &mut MoveView, other: MoveView| one.step == other.step);
    engine.register_fn("!=", |one: &mut MoveView, other: MoveView| one.step != other.step);
}

fn register_position(engine: &mut Engine) {
    register_type::<PositionView>(engine, "Position");
    properties!(engine, |view: PositionView| {
        "seat" => int(view.position.mover().number()),
        "mine" => array(view.pieces([view.position.mover()].into_iter().collect())),
        "theirs" => array(view.pieces(view.world.rules.rivals(view.position.mover()))),
        "progress" => int(view.position.side(view.position.mover()).progress()),
        "lead" => view.lead(),
        "again" => view.again,
        "won" => view.has_won() == Some(true),
        "lost" => view.has_won() == Some(false),
        "text" => view.to_string(),
        "rules" => RulesView(view.world.clone()),
    });
    engine.register_fn("pieces", |view: &mut PositionView, seat: INT| -> Answer<Array> {
        Ok(array(view.pieces([view.world.seat(seat)?].into_iter().collect())))
    });
    engine.register_fn("steps", |view: &mut PositionView, seat: INT| -> Answer<Array> {
        Ok(array(view.position.steps(view.world.seat(seat)?).map(|step| int(step.number()))))
    });
    engine.register_fn("at", |view: &mut PositionView, name: &str| -> Answer<Array> {
        let (rules, square) = (&view.world.rules, view.world.square(name)?);
        Ok(array(
            view.pieces(rules.seats())
                .filter(|view| rules.square(view.seat, view.piece.step()) == Some(square)),
        ))
    });
    engine.register_fn("has_mark", |view: &mut PositionView, seat: INT, name: &str| -> Answer<bool> {
        Ok(view.position.side(view.world.seat(seat)?).has(view.world.mark(name)?))
    });
    engine.register_fn("==", |one: &mut PositionView, other: PositionView| one.position == other.position);
    engine.register_fn("!=", |one: &mut PositionView, other: PositionView| one.position != other.position);
}

fn register_rules(engine: &mut Engine) {
    fn throws(rules: &Rules) -> Array {
        array(rules.dice().faces().iter().map(|face| {
            Map::from([
                ("value".into(), int(face.throw.value()).into()),
                ("chance".into(), rules.dice().chance(face).into()),
                ("again".into(), face.again.into()),
                ("name".into(), face.name.clone().unwrap_or_default().into()),
            ])
        }))
    }
    register_type::<RulesView>(engine, "Rules");
    properties!(engine, |view: RulesView| {
        "size" => INT::from(view.0.rules.spec().grid.size),
        "seats" => int(view.0.rules.spec().seats),
        "pieces" => int(view.0.rules.spec().pieces),
        "centre" => int(view.0.rules.centre().number()),
        "home" => int(view.0.rules.home().number()),
        "gate" => int(view.0.rules.layout.gate.number()),
        "safe_squares" => array(view.0.rules.layout.safe.iter().map(ToString::to_string)),
        "throws" => throws(&view.0.rules),
        "repeats" => throws_array(view.0.rules.dice().repeats()),
        "enter_with" => throws_array(view.0.rules.spec().enter_with),
        "finish_with" => throws_array(view.0.rules.spec().finish_with),
        "blocking" => view.0.rules.spec().blocking,
        "compulsory" => view.0.rules.spec().compulsory,
        "cut_earns_turn" => view.0.rules.spec().cut_earns_turn,
        "must_cut" => view.0.rules.spec().gate != Gate::Open,
        "twins" => view.0.rules.spec().twins,
        "partners" => view.0.rules.spec().partners,
    });
    engine.register_fn("square", |view: &mut RulesView, seat: INT, step: INT| -> Answer<String> {
        Ok(view.0.rules.place(view.0.seat(seat)?, view.0.step(step)?))
    });
    engine.register_fn("step", |view: &mut RulesView, seat: INT, name: &str| -> Answer<Dynamic> {
        let step = view.0.rules.step(view.0.seat(seat)?, view.0.square(name)?);
        Ok(step.map_or(Dynamic::UNIT, |step| int(step.number()).into()))
    });
}
