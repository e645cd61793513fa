//! What only opponents get: the turn, the engine's heavy work, random numbers and memory.

use std::cell::OnceCell;
use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, INT};
use thayam_ai::evaluator::Basis;
use thayam_ai::judge::{Judge, RatedPlay, USUAL_NODES};
use thayam_core::board::Seat;
use thayam_core::engine::{Afterstates, Move, Turn};
use thayam_core::problem;
use thayam_core::referee::Remark;
use thayam_core::script::meter::{
    self, Account, ExceededLimit, MAX_PRINTED_LINES, count_states, engine_work, in_our_code,
    without_counting_memory,
};
use thayam_core::script::registry::{properties, register_type};
use thayam_core::script::values::{ScriptResult, array, hand_array, int, raised};
use thayam_core::script::views::{
    AfterstateSource, AfterstateView, Evaluation, MoveView, PieceView, PositionView, RulesView, SearchResult,
    TurnData, TurnView,
};
use thayam_core::script::world::{World, WorldSlot};
use thayam_core::text::shortened;

use super::memory::{recall, remember};
use super::script_state::{ScriptState, state_in, state_of};

const MAX_NODES: INT = 200_000;
/// After so many turns, play may be going round in a circle. A search then picks at random among equal afterstates.
const LONG_GAME: u32 = 500;
const LONGEST_PRINTED_LINE: usize = 400;

fn move_views(view: &TurnView, moves: &[Move]) -> Array {
    let TurnData { world, turn, .. } = &*view.0;
    array(moves.iter().map(|&mv| MoveView::new(world, turn.position, mv)))
}

pub fn afterstates(view: &TurnView) -> ScriptResult<Rc<Afterstates>> {
    let TurnData { world, turn, ends: kept, .. } = &*view.0;
    let list = || state_of(world)?.afterstates(turn).map(Rc::new).map_err(raised);
    let Some(kept) = kept else {
        return engine_work(Account::Engine, list).inspect(|afterstates| count_states(afterstates.states));
    };
    if let Some(afterstates) = kept.get() {
        return Ok(afterstates.clone());
    }
    let afterstates = engine_work(Account::Nobody, || without_counting_memory(list))?;
    Ok(kept.get_or_init(|| afterstates).clone())
}

fn afterstate_views(view: &TurnView) -> ScriptResult<Array> {
    let afterstates = afterstates(view)?;
    let afterstate_view = |index| AfterstateView {
        from: view.clone(),
        source: AfterstateSource::Listed(afterstates.clone(), index),
    };
    // Handing out an afterstate takes a fraction of the work of finding it.
    count_states(afterstates.list.len() / 8);
    Ok(engine_work(Account::Engine, || array((0..afterstates.list.len()).map(afterstate_view))))
}

fn judge(state: &ScriptState, uses_model: bool) -> Judge {
    if uses_model { state.judge.clone() } else { state.judge.unlearned() }
}

fn search(view: &TurnView, uses_model: bool, nodes: usize) -> ScriptResult<AfterstateView> {
    let TurnData { world, turn, .. } = &*view.0;
    let state = state_of(world)?;
    let judge = judge(state, uses_model);
    let is_long_game = state.notes.borrow().turns_played >= LONG_GAME;
    let (best, states) = if is_long_game {
        let (plays, states) = state.ask_of(&judge, |judge| judge.search_with_ties(turn, nodes))?;
        (plays.pick(|bound| state.draw_below(bound)).clone(), states)
    } else {
        state.ask_of(&judge, |judge| judge.search(turn, nodes))?
    };
    count_states(states);
    let RatedPlay { afterstate, moves, .. } = best;
    let evaluation = Evaluation::Chance { uses_model, nodes, known: OnceCell::new() };
    Ok(AfterstateView {
        from: view.clone(),
        source: AfterstateSource::Searched(Rc::new(SearchResult { afterstate, moves, evaluation })),
    })
}

fn played(view: &TurnView, mv: Move) -> ScriptResult<Turn> {
    let mut turn = view.0.turn;
    engine_work(Account::Engine, || view.0.world.rules.play(&mut turn, mv)).map_err(raised)?;
    Ok(turn)
}

fn evaluation(view: &AfterstateView) -> Option<&Evaluation> {
    match &view.source {
        AfterstateSource::Listed(..) => None,
        AfterstateSource::Searched(found) => Some(&found.evaluation),
    }
}

fn win_chance_of_afterstate(view: &AfterstateView) -> ScriptResult<f64> {
    let world = &view.from.0.world;
    let afterstate = view.turn();
    let seat = afterstate.position.mover();
    let Some(Evaluation::Chance { uses_model, nodes, known }) = evaluation(view) else {
        return win_chance(world, afterstate, seat);
    };
    if let Some(&chance) = known.get() {
        return Ok(chance);
    }
    let state = state_of(world)?;
    let (chances, states) =
        state.ask_of(&judge(state, *uses_model), |judge| judge.value_within(afterstate, *nodes))?;
    count_states(states);
    Ok(*known.get_or_init(|| chances[seat]))
}

fn value(view: &AfterstateView) -> ScriptResult<f64> {
    if let Some(&Evaluation::Score(score)) = evaluation(view) {
        Ok(score)
    } else {
        win_chance_of_afterstate(view)
    }
}

fn allowed(nodes: INT) -> ScriptResult<usize> {
    match nodes {
        1..=MAX_NODES => Ok(nodes as usize),
        _ => Err(raised(problem!(
            "nodes-out-of-range",
            "search takes from 1 node to the limit of {most}",
            most = MAX_NODES
        ))),
    }
}

fn win_chance(world: &World, afterstate: &Turn, seat: Seat) -> ScriptResult<f64> {
    Ok(state_of(world)?.ask(|judge| judge.static_eval_after(afterstate))?[seat])
}

/// An unaided script may ask this, so that one script can play both with a table and without.
fn basis(view: &PositionView) -> ScriptResult<Basis> {
    let state = state_of(&view.world)?;
    if !state.is_aided {
        return Ok(Basis::Estimated);
    }
    state.ask(|judge| Ok(judge.at(&view.turn().position).basis()))
}

fn risk(view: &PieceView) -> ScriptResult<f64> {
    let state = state_of(&view.world)?;
    let risk = || state.judge.risk(&view.position, view.seat, view.piece, &mut state.risks.borrow_mut());
    engine_work(Account::Engine, || without_counting_memory(risk)).map_err(raised)
}

pub fn register(engine: &mut Engine, slot: &WorldSlot) {
    thayam_core::script::view_api::register(engine, slot);
    super::foresight_api::register(engine, slot);
    register_turn(engine);
    register_chance(engine, slot);
    register_memory(engine, slot);
    register_printing(engine, slot);
    register_type::<AfterstateView>(engine);
    properties!(engine, |view: AfterstateView| {
        "position" => PositionView::new(&view.from.0.world, view.turn()),
        "moves" => move_views(&view.from, &view.moves()),
        "cuts" => int(view.moves().iter().map(|mv| mv.cuts()).sum()),
        "win_chance" => win_chance_of_afterstate(view),
        "value" => value(view),
    });
    properties!(engine, |view: PositionView| {
        "win_chance" => win_chance(&view.world, &view.turn(), view.seat),
        "exact" => basis(view)? == Basis::Exact,
        "basis" => basis(view)?.word().to_owned(),
    });
    properties!(engine, |view: PieceView| {
        "risk" => risk(view),
    });
}

fn register_turn(engine: &mut Engine) {
    register_type::<TurnView>(engine);
    properties!(engine, |view: TurnView| {
        "position" => view.position(),
        "seat" => int(view.0.turn.position.mover().number()),
        "hand" => hand_array(&view.0.turn.hand),
        "moves" => move_views(view, &view.0.moves),
        "can_end" => view.0.world.rules.may_end_with(&view.0.turn, &view.0.moves).map_err(raised),
        "ends" => afterstate_views(view),
        "ends_complete" => afterstates(view)?.complete,
        "best" => search(view, true, USUAL_NODES),
        "rules" => RulesView(view.0.world.clone()),
    });
    engine.register_fn("search", |view: &mut TurnView, nodes: INT| {
        in_our_code(|| search(view, true, allowed(nodes)?))
    });
    engine.register_fn("search_unlearned", |view: &mut TurnView, nodes: INT| {
        in_our_code(|| search(view, false, allowed(nodes)?))
    });
    engine.register_fn("after", |view: &mut TurnView, made: MoveView| -> ScriptResult<PositionView> {
        in_our_code(|| Ok(PositionView::new(&view.0.world, &played(view, made.mv)?)))
    });
    engine.register_fn("play", |view: &mut TurnView, made: MoveView| {
        in_our_code(|| TurnView::foreseen(&view.0.world, played(view, made.mv)?))
    });
}

fn register_chance(engine: &mut Engine, slot: &WorldSlot) {
    let own = slot.clone();
    engine.register_fn("random", move || -> ScriptResult<f64> {
        // The top 53 bits are all that a float can hold.
        in_our_code(|| Ok((state_in(&own)?.draw() >> 11) as f64 / (1u64 << 53) as f64))
    });
    let own = slot.clone();
    engine.register_fn("random", move |bound: INT| {
        in_our_code(|| state_in(&own)?.below(usize::try_from(bound).unwrap_or(0)).map(int))
    });
    let own = slot.clone();
    engine.register_fn("pick", move |mut items: Array| -> ScriptResult<Dynamic> {
        in_our_code(|| Ok(items.swap_remove(state_in(&own)?.below(items.len())?)))
    });
}

fn register_memory(engine: &mut Engine, slot: &WorldSlot) {
    let own = slot.clone();
    engine.register_fn("remember", move |key: &str, value: Dynamic| {
        in_our_code(|| {
            state_in(&own)?.with_memory(|memory| without_counting_memory(|| remember(memory, key, &value)))
        })
    });
    let own = slot.clone();
    let recall_or = move |key: &str, otherwise: Dynamic| -> ScriptResult<Dynamic> {
        in_our_code(|| Ok(state_in(&own)?.with_memory(|memory| recall(memory, key).unwrap_or(otherwise))))
    };
    engine.register_fn("recall", recall_or.clone());
    engine.register_fn("recall", move |key: &str| recall_or(key, Dynamic::UNIT));
}

fn register_printing(engine: &mut Engine, slot: &WorldSlot) {
    let own = slot.clone();
    engine.on_print(move |text| in_our_code(|| print(&own, text)));
    let own = slot.clone();
    engine.on_debug(move |text, _, _| in_our_code(|| print(&own, text)));
}

fn print(slot: &WorldSlot, text: &str) {
    let Ok(state) = state_in(slot) else { return };
    let remarks = &mut state.notes.borrow_mut().remarks;
    for line in text.split('\n') {
        if remarks.len() >= MAX_PRINTED_LINES + usize::from(remarks.contains(&Remark::SawBeam)) {
            return meter::trip(ExceededLimit::Printing);
        }
        without_counting_memory(|| remarks.push(Remark::Printed(shortened(line, LONGEST_PRINTED_LINE))));
    }
}
