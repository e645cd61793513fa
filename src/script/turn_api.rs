//! What only opponents get: the turn, the engine's heavy work, random numbers and memory.

use std::cell::OnceCell;
use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, INT};

use super::memory::{recall, remember};
use super::meter::{
    self, Account, Excess, MAX_PRINTED_LINES, count_states, engine_work, off_the_books, ours,
};
use super::registry::{properties, register_type};
use super::values::{Answer, array, hand_array, int, raised};
use super::views::{
    EndView, Found, MoveView, PieceView, PositionView, RulesView, TurnState, TurnView, Way, Worth,
};
use super::world::{World, WorldSlot, ask, mind_in};
use crate::board::Seat;
use crate::engine::{Move, Turn};
use crate::judge::{Judge, Rated};
use crate::referee::Remark;
use crate::text::shortened;

const DEFAULT_NODES: usize = 2_000;
const MAX_NODES: INT = 200_000;
/// After so many turns, play may be going round in a circle. A search then picks at random among equal ends.
const LONG_GAME: u32 = 500;
const LONGEST_PRINTED_LINE: usize = 400;

impl TurnView {
    fn moves(&self, moves: &[Move]) -> Array {
        let TurnState { world, turn, .. } = &*self.0;
        array(moves.iter().map(|&mv| MoveView { world: world.clone(), position: turn.position, mv }))
    }

    fn end_views(&self) -> Answer<Array> {
        let ends = self.ends()?;
        let view = |index| EndView { from: self.clone(), way: Way::Listed(ends.clone(), index) };
        // Handing out an end takes a fraction of the work of finding it.
        count_states(ends.list.len() / 8);
        Ok(engine_work(Account::Engine, || array((0..ends.list.len()).map(view))))
    }

    fn search(&self, judge: Judge, nodes: usize) -> Answer<EndView> {
        let (mut best, states) = ask(&judge, |judge| judge.search(&self.0.turn, nodes))?;
        count_states(states);
        let mind = self.0.world.mind()?;
        if mind.notes.borrow().turns_played >= LONG_GAME {
            let mut tied = ask(&judge, |judge| judge.tied_for_the_lead(&self.0.turn))?;
            // Half of the time it keeps the best, which is mostly the quickest way.
            if tied.len() > 1 && mind.below(2)? == 0 {
                best = tied.swap_remove(mind.below(tied.len())?);
            }
        }
        let Rated { end, moves, .. } = best;
        let worth = Worth::Chance { judge, nodes, known: OnceCell::new() };
        Ok(EndView { from: self.clone(), way: Way::Searched(Rc::new(Found { end, moves, worth })) })
    }

    fn judge(&self) -> Answer<&Judge> {
        Ok(&self.0.world.mind()?.judge)
    }

    fn played(&self, mv: Move) -> Answer<Turn> {
        let mut turn = self.0.turn;
        engine_work(Account::Engine, || self.0.world.rules.play(&mut turn, mv)).map_err(raised)?;
        Ok(turn)
    }

    fn play(&self, mv: Move) -> Answer<Self> {
        Self::foreseen(&self.0.world, self.played(mv)?)
    }
}

impl EndView {
    fn worth(&self) -> Option<&Worth> {
        match &self.way {
            Way::Listed(..) => None,
            Way::Searched(found) => Some(&found.worth),
        }
    }

    fn win_chance(&self) -> Answer<f64> {
        let (end, seat) = (self.turn(), self.turn().position.mover());
        let Some(Worth::Chance { judge, nodes, known }) = self.worth() else {
            return win_chance(&self.from.0.world, end, seat);
        };
        if let Some(&chance) = known.get() {
            return Ok(chance);
        }
        let (chances, states) = ask(judge, |judge| judge.value_within(end, *nodes))?;
        count_states(states);
        Ok(*known.get_or_init(|| chances[seat]))
    }

    fn value(&self) -> Answer<f64> {
        if let Some(&Worth::Score(score)) = self.worth() { Ok(score) } else { self.win_chance() }
    }
}

fn allowed(nodes: INT) -> Answer<usize> {
    match nodes {
        1..=MAX_NODES => Ok(nodes as usize),
        _ => Err(format!("search takes from 1 node to the limit of {MAX_NODES}").into()),
    }
}

fn win_chance(world: &World, end: &Turn, seat: Seat) -> Answer<f64> {
    Ok(world.mind()?.ask(|judge| judge.of_end(end))?[seat])
}

fn risk(view: &PieceView) -> Answer<f64> {
    let mind = view.world.mind()?;
    let risk = || mind.judge.risk(&view.position, view.seat, view.piece, &mut mind.risks.borrow_mut());
    engine_work(Account::Engine, || off_the_books(risk)).map_err(raised)
}

pub fn register(engine: &mut Engine, slot: &WorldSlot) {
    super::view_api::register(engine, slot);
    super::foresight_api::register(engine, slot);
    register_turn(engine);
    register_chance(engine, slot);
    register_memory(engine, slot);
    register_printing(engine, slot);
    register_type::<EndView>(engine);
    properties!(engine, |view: EndView| {
        "position" => PositionView::new(&view.from.0.world, view.turn()),
        "moves" => view.from.moves(&view.moves()),
        "cuts" => int(view.moves().iter().map(|mv| mv.cuts()).sum()),
        "win_chance" => view.win_chance(),
        "value" => view.value(),
    });
    properties!(engine, |view: PositionView| {
        "win_chance" => win_chance(&view.world, &view.turn(), view.seat),
        "exact" => view.world.mind()?.ask(|judge| Ok(judge.at(&view.turn().position).is_exact())),
        "basis" => view.world.mind()?.ask(|judge| Ok(judge.at(&view.turn().position).basis().word().to_owned())),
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
        "moves" => view.moves(&view.0.moves),
        "can_end" => view.0.world.rules.may_end_with(&view.0.turn, &view.0.moves).map_err(raised),
        "ends" => view.end_views(),
        "ends_complete" => view.ends()?.complete,
        "best" => view.search(view.judge()?.clone(), DEFAULT_NODES),
        "rules" => RulesView(view.0.world.clone()),
    });
    engine.register_fn("search", |view: &mut TurnView, nodes: INT| {
        ours(|| view.search(view.judge()?.clone(), allowed(nodes)?))
    });
    engine.register_fn("search_unlearned", |view: &mut TurnView, nodes: INT| {
        ours(|| view.search(view.judge()?.unlearned(), allowed(nodes)?))
    });
    engine.register_fn("after", |view: &mut TurnView, made: MoveView| -> Answer<PositionView> {
        ours(|| Ok(PositionView::new(&view.0.world, &view.played(made.mv)?)))
    });
    engine.register_fn("play", |view: &mut TurnView, made: MoveView| ours(|| view.play(made.mv)));
}

fn register_chance(engine: &mut Engine, slot: &WorldSlot) {
    let own = slot.clone();
    engine.register_fn("random", move || -> Answer<f64> {
        // The top 53 bits are all that a float can hold.
        ours(|| Ok((mind_in(&own)?.draw() >> 11) as f64 / (1u64 << 53) as f64))
    });
    let own = slot.clone();
    engine.register_fn("random", move |bound: INT| {
        ours(|| mind_in(&own)?.below(usize::try_from(bound).unwrap_or(0)).map(int))
    });
    let own = slot.clone();
    engine.register_fn("pick", move |mut items: Array| -> Answer<Dynamic> {
        ours(|| Ok(items.swap_remove(mind_in(&own)?.below(items.len())?)))
    });
}

fn register_memory(engine: &mut Engine, slot: &WorldSlot) {
    let own = slot.clone();
    engine.register_fn("remember", move |key: &str, value: Dynamic| {
        ours(|| mind_in(&own)?.with_memory(|memory| off_the_books(|| remember(memory, key, &value))))
    });
    let own = slot.clone();
    let recall_or = move |key: &str, otherwise: Dynamic| -> Answer<Dynamic> {
        ours(|| Ok(mind_in(&own)?.with_memory(|memory| recall(memory, key).unwrap_or(otherwise))))
    };
    engine.register_fn("recall", recall_or.clone());
    engine.register_fn("recall", move |key: &str| recall_or(key, Dynamic::UNIT));
}

fn register_printing(engine: &mut Engine, slot: &WorldSlot) {
    let own = slot.clone();
    engine.on_print(move |text| ours(|| print(&own, text)));
    let own = slot.clone();
    engine.on_debug(move |text, _, _| ours(|| print(&own, text)));
}

fn print(slot: &WorldSlot, text: &str) {
    let Ok(mind) = mind_in(slot) else { return };
    let remarks = &mut mind.notes.borrow_mut().remarks;
    for line in text.split('\n') {
        if remarks.len() >= MAX_PRINTED_LINES + usize::from(remarks.contains(&Remark::SawBeam)) {
            return meter::trip(Excess::Printing);
        }
        off_the_books(|| remarks.push(Remark::Printed(shortened(line, LONGEST_PRINTED_LINE))));
    }
}
