//! What every script can look at: the rules, positions, pieces and moves.

use rhai::{Array, Dynamic, Engine, INT, Map};

use super::meter::in_our_code;
use super::registry::{properties, register_type};
use super::values::{ScriptResult, array, int, raised, throw_name, throw_of, throw_value, throws_array};
use super::views::{MoveView, PieceView, PositionView, RulesView};
use super::world::{WorldSlot, world_in};
use crate::board::{Seats, Step};
use crate::dice::Throw;
use crate::engine::{Outcome, Rules};
use crate::problem::Problem;
use crate::rules::Gate;
use crate::{message, problem};

impl PositionView {
    fn pieces(&self, seats: Seats) -> impl Iterator<Item = PieceView> {
        seats.flat_map(move |seat| {
            let view =
                move |&piece| PieceView { world: self.world.clone(), position: self.position, seat, piece };
            self.position.side(seat).pieces().iter().map(view)
        })
    }

    fn pieces_on(&self, name: &str) -> ScriptResult<Array> {
        let (rules, Some(square)) = (&self.world.rules, self.world.square(name)?) else {
            return Ok(Array::new());
        };
        let is_there = |view: &PieceView| rules.square(view.seat, view.piece.step()) == Some(square);
        Ok(array(self.pieces(rules.seats()).filter(is_there)))
    }

    fn lead(&self) -> INT {
        let rules = &self.world.rules;
        let seat = self.seat;
        let best_rival = rules.rivals(seat).map(|rival| self.position.progress(rules.team(rival))).max();
        int(self.position.progress(rules.team(seat))) - int(best_rival.unwrap_or(0))
    }

    fn has_won(&self) -> Option<bool> {
        if self.position.place(self.seat).is_some() {
            return Some(true);
        }
        match self.world.rules.result(&self.turn())? {
            Outcome::Won(winners) => Some(winners.has(self.seat)),
            Outcome::Drawn(_) => None,
        }
    }
}

impl MoveView {
    fn victims(&self) -> ScriptResult<Array> {
        let victims = self.victims.as_ref().ok_or_else(|| raised(victims_unknown()))?;
        let view =
            |&(seat, piece)| PieceView { world: self.world.clone(), position: self.position, seat, piece };
        Ok(array(victims.iter().map(view)))
    }
}

pub fn victims_unknown() -> Problem {
    problem!("victims-unknown", "`move.victims` is not known here")
        .help(message!("victims-in-after", "`after` knows it, if it takes `position` as a second parameter"))
}

impl RulesView {
    fn steps_on(&self, seat: INT, name: &str) -> ScriptResult<Array> {
        let seat = self.0.seat(seat)?;
        let steps = self.0.square(name)?.map(|square| self.0.rules.steps_on(seat, square));
        Ok(array(steps.unwrap_or_default().map(|step| int(step.number()))))
    }
}

pub fn register(engine: &mut Engine, slot: &WorldSlot) {
    let own = slot.clone();
    engine.register_fn("name_of", move |throw: Dynamic| -> ScriptResult<String> {
        let rules = &world_in(&own)?.rules;
        Ok(in_our_code(|| throw_name(rules, throw_of(rules, &throw))))
    });
    let slot = slot.clone();
    engine.register_fn("rules", move || world_in(&slot).cloned().map(RulesView));
    register_rules(engine);
    register_position(engine);
    register_piece(engine);
    register_move(engine);
}

fn register_piece(engine: &mut Engine) {
    register_type::<PieceView>(engine);
    properties!(engine, |view: PieceView| {
        "seat" => int(view.seat.number()),
        "step" => int(view.piece.step().number()),
        "square" => view.world.rules.square_name(view.seat, view.piece.step()),
        "safe" => view.world.rules.is_safe(&view.position, view.seat, view.piece.step()).map_err(raised),
        "twin" => view.piece.is_twin(),
        "waiting" => view.piece.step() == Step::WAITING,
        "home" => view.piece.step() == view.world.rules.home(),
    });
}

fn register_move(engine: &mut Engine) {
    fn leg_map((from, to): (Step, Step)) -> Map {
        Map::from([("from".into(), int(from.number()).into()), ("to".into(), int(to.number()).into())])
    }
    register_type::<MoveView>(engine);
    properties!(engine, |view: MoveView| {
        "from" => int(view.mv.from().number()),
        "to" => int(view.mv.to().number()),
        "value" => Throw::total(view.mv.throws()).map_or(view.mv.steps().into(), throw_value),
        "name" => throw_name(&view.world.rules, Throw::total(view.mv.throws())),
        "seat" => int(view.position.mover().number()),
        "legs" => array(view.mv.legs().map(leg_map)),
        "offered" => view.mv.is_offered(),
        "cuts" => int(view.mv.cuts()),
        "victims" => view.victims(),
        "square" => view.world.rules.square_name(view.position.mover(), view.mv.to()),
        "safe" => view.world.rules.is_safe(&view.position, view.position.mover(), view.mv.to()).map_err(raised),
        "twin" => view.mv.is_twin(),
        "join" => view.mv.is_join(),
    });
}

fn register_position(engine: &mut Engine) {
    register_type::<PositionView>(engine);
    properties!(engine, |view: PositionView| {
        "seat" => int(view.seat.number()),
        "mine" => array(view.pieces(Seats::only(view.seat))),
        "theirs" => array(view.pieces(view.world.rules.rivals(view.seat))),
        "progress" => int(view.position.side(view.seat).progress()),
        "lead" => view.lead(),
        "again" => view.seat == view.position.mover() && view.turn().keeps_the_dice(),
        "won" => view.has_won() == Some(true),
        "lost" => view.has_won() == Some(false),
        "text" => view.to_string(),
        "key" => view.key(),
        "rules" => RulesView(view.world.clone()),
    });
    engine.register_fn("seen_from", |mut view: PositionView, seat: INT| -> ScriptResult<PositionView> {
        view.seat = in_our_code(|| view.world.seat(seat))?;
        Ok(view)
    });
    engine.register_fn("pieces", |view: &mut PositionView, seat: INT| -> ScriptResult<Array> {
        in_our_code(|| Ok(array(view.pieces(Seats::only(view.world.seat(seat)?)))))
    });
    engine.register_fn("steps", |view: &mut PositionView, seat: INT| -> ScriptResult<Array> {
        in_our_code(|| Ok(array(view.position.steps(view.world.seat(seat)?).map(|step| int(step.number())))))
    });
    engine.register_fn("at", |view: &mut PositionView, name: &str| in_our_code(|| view.pieces_on(name)));
    engine.register_fn("count", |view: &mut PositionView, seat: INT, name: &str| -> ScriptResult<INT> {
        in_our_code(|| {
            Ok(view.position.side(view.world.seat(seat)?).count(view.world.counter(name)?.0).into())
        })
    });
    engine.register_fn("has_room", |view: &mut PositionView, seat: INT, step: INT| -> ScriptResult<bool> {
        let world = &view.world;
        in_our_code(|| {
            world.rules.has_room(&view.position, world.seat(seat)?, world.step(step)?).map_err(raised)
        })
    });
    engine.register_fn("is_out", |view: &mut PositionView, seat: INT| -> ScriptResult<bool> {
        in_our_code(|| Ok(view.position.is_out(view.world.seat(seat)?)))
    });
    engine.register_fn("has_mark", |view: &mut PositionView, seat: INT, name: &str| -> ScriptResult<bool> {
        in_our_code(|| Ok(view.position.side(view.world.seat(seat)?).has(view.world.mark(name)?)))
    });
}

fn register_rules(engine: &mut Engine) {
    fn throws(rules: &Rules) -> Array {
        array(rules.dice().faces().iter().map(|face| {
            Map::from([
                ("value".into(), throw_value(face.throw)),
                ("chance".into(), rules.dice().chance(face).into()),
                ("again".into(), face.again.into()),
                ("name".into(), face.name.clone().unwrap_or_default().into()),
            ])
        }))
    }
    register_type::<RulesView>(engine);
    properties!(engine, |view: RulesView| {
        "size" => INT::from(view.0.rules.spec().grid.size()),
        "files" => INT::from(view.0.rules.spec().grid.files),
        "ranks" => INT::from(view.0.rules.spec().grid.ranks),
        "seats" => int(view.0.rules.spec().seats),
        "pieces" => int(view.0.rules.spec().pieces),
        "centre" => int(view.0.rules.centre().number()),
        "home" => int(view.0.rules.home().number()),
        "gate" => int(view.0.rules.gate().number()),
        "safe_squares" => array(view.0.rules.layout.safe.iter().map(ToString::to_string)),
        "throws" => throws(&view.0.rules),
        "repeats" => throws_array(view.0.rules.dice().repeats()),
        "enter_with" => throws_array(view.0.rules.spec().enter_with),
        "finish_with" => throws_array(view.0.rules.spec().finish_with),
        "blocking" => view.0.rules.spec().blocking,
        "compulsory" => view.0.rules.spec().is_compulsory(),
        "cut_earns_turn" => view.0.rules.spec().cut_earns_turn,
        "cut_earns_throw" => view.0.rules.spec().cut_earns_throw,
        "throw_by_throw" => view.0.rules.spec().throw_by_throw,
        "must_cut" => view.0.rules.spec().gate != Gate::Open,
        "twins" => view.0.rules.spec().twins,
        "partners" => view.0.rules.spec().partners,
    });
    engine.register_fn("square", |view: &mut RulesView, seat: INT, step: INT| -> ScriptResult<String> {
        in_our_code(|| Ok(view.0.rules.square_name(view.0.seat(seat)?, view.0.step(step)?)))
    });
    engine.register_fn("step", |view: &mut RulesView, seat: INT, name: &str| -> ScriptResult<Dynamic> {
        in_our_code(|| Ok(view.steps_on(seat, name)?.into_iter().next().unwrap_or_default()))
    });
    engine.register_fn("steps", |view: &mut RulesView, seat: INT, name: &str| {
        in_our_code(|| view.steps_on(seat, name))
    });
}
