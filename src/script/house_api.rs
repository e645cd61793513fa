//! What only house rules get: squares, throws, and the things that can follow a move.

use rhai::{Engine, INT, Map};

use super::builtins::Answer;
use super::view_api::{WorldSlot, hand_array, int, properties, world_in};
use crate::board::Square;
use crate::dice::Hand;
use crate::engine::{Cast, Effect};
use crate::position::Mark;
use crate::rules::Layout;

/// The argument of `on_throw`.
#[derive(Clone)]
pub struct RollView {
    pub cast: Cast,
    pub kept: Hand,
}

/// The argument of `safe`.
pub fn square_map(layout: &Layout, square: Square) -> Map {
    Map::from([
        ("name".into(), square.to_string().into()),
        ("safe".into(), layout.spec.safe.contains(&square).into()),
        ("file".into(), INT::from(square.file + 1).into()),
        ("rank".into(), INT::from(square.rank + 1).into()),
        ("ring".into(), INT::from(layout.spec.grid.ring(square)).into()),
    ])
}

pub fn register(engine: &mut Engine, slot: &WorldSlot) {
    super::view_api::register(engine, slot);
    // A hook runs thousands of times a turn, so what it prints goes nowhere.
    engine.on_print(|_| {}).on_debug(|_, _, _| {});
    engine.register_type_with_name::<RollView>("Roll").register_type_with_name::<Effect>("Effect");
    properties!(engine, |view: RollView| {
        "value" => int(view.cast.shown.value()),
        "again" => view.cast.again,
        "kept" => hand_array(&view.kept),
    });
    super::view_api::refuse_comparing::<RollView>(engine);
    engine.register_fn("another_turn", || Effect::AnotherTurn);
    let for_send = slot.clone();
    engine.register_fn("send", move |seat: INT, from: INT, to: INT| -> Answer<Effect> {
        let world = world_in(&for_send)?;
        Ok(Effect::Send { seat: world.seat(seat)?, from: world.step(from)?, to: world.step(to)? })
    });
    for (function, on) in [("mark", true), ("unmark", false)] {
        let slot = slot.clone();
        engine.register_fn(function, move |seat: INT, name: &str| -> Answer<Effect> {
            let world = world_in(&slot)?;
            match world.mark(name)? {
                Mark::CUT => Err("the mark `cut` is the engine's own; list yours in `const MARKS`".into()),
                mark => Ok(Effect::Mark { seat: world.seat(seat)?, mark, on }),
            }
        });
    }
}
