//! What only opponents get: the turn, the engine's heavy work, random numbers and memory.

use std::cell::{OnceCell, RefCell};
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use rhai::{Array, Dynamic, Engine, INT};

use super::builtins::Answer;
use super::memory::Memory;
use super::meter::{self, Excess, MAX_PRINTED_LINES, engine_work, off_the_books};
use super::view_api::{
    MoveView, PieceView, PositionView, RulesView, World, WorldSlot, array, hand_array, int, properties,
    raised, register_type, world_in,
};
use crate::dice::Stream;
use crate::engine::{Ends, Move, Turn};
use crate::judge::{Judge, KnownLandings};
use crate::problem::Problem;
use crate::text::{joined, shortened};

/// Past this many states of a turn, scripts get a beam of its ends.
pub const MAX_STATES: usize = 2_000;
const DEFAULT_NODES: usize = 2_000;
const MAX_NODES: INT = 200_000;
const LONGEST_PRINTED_LINE: usize = 400;

/// The side effects of one turn.
#[derive(Default)]
pub struct Scratch {
    stream: Option<Stream>,
    /// Keyed from the stream. A cipher, so that its output does not give away the seed.
    random: Option<ChaCha8Rng>,
    pub memory: Memory,
    pub printed: Vec<String>,
    /// The script used memory or random numbers, so the position does not settle its move.
    pub unsteady: bool,
    /// The ends that it saw were a beam.
    pub narrowed: bool,
}

impl Scratch {
    pub fn new(stream: Stream, memory: Memory) -> Self {
        Self { stream: Some(stream), memory, ..Self::default() }
    }
}

pub struct Mind {
    pub judge: Arc<Judge>,
    pub scratch: RefCell<Scratch>,
    landings: RefCell<KnownLandings>,
}

impl Mind {
    pub fn new(judge: Arc<Judge>) -> Self {
        Self { judge, scratch: RefCell::default(), landings: RefCell::default() }
    }
}

impl World {
    fn mind(&self) -> Answer<&Mind> {
        self.mind.as_ref().ok_or_else(|| "only opponents can do this".into())
    }

    /// Puts a question to the judge, once it has done its one-off work.
    fn ask<T>(&self, question: impl FnOnce(&Judge) -> Result<T, Problem>) -> Answer<T> {
        let judge = &self.mind()?.judge;
        engine_work(false, || off_the_books(|| judge.prepare())).map_err(raised)?;
        engine_work(true, || off_the_books(|| question(judge))).map_err(raised)
    }

    fn scratch<T>(&self, change: impl FnOnce(&mut Scratch) -> T) -> Answer<T> {
        let mut scratch = self.mind()?.scratch.borrow_mut();
        scratch.unsteady = true;
        Ok(change(&mut scratch))
    }

    fn draw(&self) -> Answer<u64> {
        self.scratch(|Scratch { stream, random, .. }| {
            random
                .get_or_insert_with(|| ChaCha8Rng::seed_from_u64(stream.as_mut().map_or(0, Stream::draw)))
                .next_u64()
        })
    }

    fn below(&self, bound: usize) -> Answer<usize> {
        if bound == 0 {
            return Err("there is nothing to choose from".into());
        }
        Ok(((u128::from(self.draw()?) * bound as u128) >> 64) as usize)
    }

    pub fn ends(&self, turn: &Turn) -> Result<Ends, Problem> {
        let ends = self.rules.ends(turn, MAX_STATES)?;
        self.mind.iter().for_each(|mind| mind.scratch.borrow_mut().narrowed |= !ends.complete);
        Ok(ends)
    }
}

pub struct TurnState {
    pub world: Rc<World>,
    pub turn: Turn,
    pub moves: Vec<Move>,
    /// Only the turn that the engine hands over keeps its ends.
    ends: Option<OnceCell<Rc<Ends>>>,
}

#[derive(Clone)]
pub struct TurnView(pub Rc<TurnState>);

/// A way to end a turn.
#[derive(Clone)]
pub struct EndView {
    from: TurnView,
    way: Way,
}

#[derive(Clone)]
enum Way {
    Listed(Rc<Ends>, usize),
    Searched(Rc<crate::judge::Rated>),
}

impl TurnView {
    pub fn new(world: &Rc<World>, turn: Turn, moves: Vec<Move>) -> Self {
        Self(Rc::new(TurnState { world: world.clone(), turn, moves, ends: Some(OnceCell::new()) }))
    }

    pub fn position(&self) -> PositionView {
        PositionView::new(&self.0.world, &self.0.turn)
    }

    fn moves(&self, moves: &[Move]) -> Array {
        array(moves.iter().map(|&step| MoveView {
            world: self.0.world.clone(),
            position: self.0.turn.position,
            step,
        }))
    }

    fn ends(&self) -> Answer<Rc<Ends>> {
        let TurnState { world, turn, ends: kept, .. } = &*self.0;
        let list = || world.ends(turn).map(Rc::new).map_err(raised);
        let Some(kept) = kept else { return engine_work(true, list) };
        if let Some(ends) = kept.get() {
            return Ok(ends.clone());
        }
        let ends = engine_work(false, || off_the_books(list))?;
        Ok(kept.get_or_init(|| ends).clone())
    }

    fn end_views(&self) -> Answer<Array> {
        let ends = self.ends()?;
        let view = |place| EndView { from: self.clone(), way: Way::Listed(ends.clone(), place) };
        Ok(engine_work(true, || array((0..ends.list.len()).map(view))))
    }

    fn search(&self, nodes: usize) -> Answer<EndView> {
        let best = self.0.world.ask(|judge| judge.search(&self.0.turn, nodes))?;
        Ok(EndView { from: self.clone(), way: Way::Searched(Rc::new(best)) })
    }

    fn played(&self, step: Move) -> Answer<Turn> {
        let mut turn = self.0.turn;
        let rules = &self.0.world.rules;
        engine_work(true, || rules.play(&mut turn, step)).map_err(raised)?;
        Ok(turn)
    }
}

impl EndView {
    fn turn(&self) -> &Turn {
        match &self.way {
            Way::Listed(ends, place) => &ends.list[*place].turn,
            Way::Searched(rated) => &rated.end,
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        match &self.way {
            Way::Listed(ends, place) => ends.moves(&ends.list[*place]),
            Way::Searched(rated) => rated.moves.clone(),
        }
    }

    fn win_chance(&self) -> Answer<f64> {
        match &self.way {
            Way::Listed(..) => win_chance(&self.from.0.world, self.turn()),
            Way::Searched(rated) => Ok(rated.chances[rated.end.position.mover()]),
        }
    }
}

fn win_chance(world: &World, end: &Turn) -> Answer<f64> {
    Ok(world.ask(|judge| judge.of_end(end))?[end.position.mover()])
}

fn risk(view: &PieceView) -> Answer<f64> {
    let Mind { judge, landings, .. } = view.world.mind()?;
    let risk = || judge.risk(&view.position, view.seat, view.piece, &mut landings.borrow_mut());
    engine_work(true, || off_the_books(risk)).map_err(raised)
}

impl fmt::Display for TurnView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with hand [{}]", self.position(), joined(self.0.turn.hand.throws(), ", "))
    }
}

impl fmt::Display for EndView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "end at {}", self.from.0.world.rules.pieces_text(&self.turn().position))
    }
}

/// How one of the game's own values prints.
pub fn shown(value: &Dynamic) -> Option<String> {
    fn text<T: fmt::Display + Clone + 'static>(value: &Dynamic) -> Option<String> {
        value.read_lock::<T>().map(|view| view.to_string())
    }
    [
        text::<TurnView>,
        text::<EndView>,
        text::<MoveView>,
        text::<PositionView>,
        text::<PieceView>,
        text::<RulesView>,
    ]
    .iter()
    .find_map(|text| text(value))
}

pub fn register(engine: &mut Engine, slot: &WorldSlot) {
    super::view_api::register(engine, slot);
    register_turn(engine);
    register_effects(engine, slot);
    register_type::<EndView>(engine, "End");
    properties!(engine, |view: EndView| {
        "position" => PositionView::new(&view.from.0.world, view.turn()),
        "moves" => view.from.moves(&view.moves()),
        "cuts" => int(view.moves().iter().map(|step| step.cuts()).sum()),
        "win_chance" => view.win_chance(),
    });
    properties!(engine, |view: PositionView| {
        "win_chance" => win_chance(&view.world, &view.turn()),
        "exact" => view.world.ask(|judge| Ok(judge.is_exact())),
    });
    properties!(engine, |view: PieceView| {
        "risk" => risk(view),
    });
}

fn register_turn(engine: &mut Engine) {
    register_type::<TurnView>(engine, "Turn");
    properties!(engine, |view: TurnView| {
        "position" => view.position(),
        "seat" => int(view.0.turn.position.mover().number()),
        "hand" => hand_array(&view.0.turn.hand),
        "moves" => view.moves(&view.0.moves),
        "can_end" => !view.0.world.rules.spec().compulsory || view.0.moves.iter().all(|step| step.is_join()),
        "ends" => view.end_views(),
        "ends_complete" => view.ends().map(|ends| ends.complete),
        "best" => view.search(DEFAULT_NODES),
        "rules" => RulesView(view.0.world.clone()),
    });
    engine.register_fn("search", |view: &mut TurnView, nodes: INT| match nodes {
        1..=MAX_NODES => view.search(nodes as usize),
        _ => Err(format!("search takes from 1 node to the limit of {MAX_NODES}").into()),
    });
    engine.register_fn("after", |view: &mut TurnView, step: MoveView| -> Answer<PositionView> {
        Ok(PositionView::new(&view.0.world, &view.played(step.step)?))
    });
    engine.register_fn("play", |view: &mut TurnView, step: MoveView| -> Answer<TurnView> {
        let (world, turn) = (view.0.world.clone(), view.played(step.step)?);
        let moves = engine_work(true, || world.rules.moves(&turn)).map_err(raised)?;
        Ok(TurnView(Rc::new(TurnState { world, turn, moves, ends: None })))
    });
}

fn register_effects(engine: &mut Engine, slot: &WorldSlot) {
    let [a, b, c, d, e, f, g, h] = std::array::from_fn(|_| slot.clone());
    engine.register_fn("random", move || -> Answer<f64> {
        Ok((world_in(&a)?.draw()? >> 11) as f64 / (1u64 << 53) as f64)
    });
    engine.register_fn("random", move |bound: INT| {
        world_in(&b)?.below(usize::try_from(bound).unwrap_or(0)).map(int)
    });
    engine.register_fn("pick", move |mut items: Array| -> Answer<Dynamic> {
        let place = world_in(&c)?.below(items.len())?;
        Ok(items.swap_remove(place))
    });
    engine.register_fn("remember", move |key: &str, value: Dynamic| {
        world_in(&d)?.scratch(|scratch| off_the_books(|| scratch.memory.keep(key, &value)))?
    });
    engine.register_fn("recall", move |key: &str| {
        world_in(&e)?.scratch(|scratch| scratch.memory.recall(key).unwrap_or_default())
    });
    engine.register_fn("recall", move |key: &str, otherwise: Dynamic| {
        world_in(&f)?.scratch(|scratch| scratch.memory.recall(key).unwrap_or(otherwise))
    });
    engine.on_print(move |text| print(&g, text)).on_debug(move |text, _, _| print(&h, text));
}

fn print(slot: &WorldSlot, text: &str) {
    let Some(mind) = slot.get().and_then(|world| world.mind.as_ref()) else { return };
    let printed = &mut mind.scratch.borrow_mut().printed;
    for line in text.split('\n') {
        if printed.len() == MAX_PRINTED_LINES {
            return meter::trip(Excess::Printing);
        }
        off_the_books(|| printed.push(shortened(line, LONGEST_PRINTED_LINE)));
    }
}
