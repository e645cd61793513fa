//! Plays a turn by asking a script.

use std::cell::RefMut;
use std::rc::Rc;
use std::sync::Arc;

use rhai::Dynamic;

use super::builtins::{number, shown};
use super::memory::Memory;
use super::meter::{OPPONENT, Spent};
use super::sandbox::Sandbox;
use super::turn_api::{self, EndView, Mind, Scratch, TurnView};
use super::view_api::{MoveView, PositionView, World, WorldSlot};
use crate::dice::Stream;
use crate::engine::{Move, Preference, Turn};
use crate::judge::Judge;
use crate::problem::Problem;
use crate::source::Source;
use crate::text::{nearest, shortened};

const ENTRIES: [&str; 2] = ["choose", "score"];

/// What a script is for, going by the functions that it defines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Opponent,
    HouseRules,
}

pub fn role(source: &Source) -> Result<Role, Problem> {
    let sandbox =
        Sandbox::new(source.clone(), &OPPONENT, |engine| turn_api::register(engine, &WorldSlot::default()))?;
    let defines = |names: &[&str]| sandbox.functions().any(|(name, _)| names.contains(&name));
    Ok(if !defines(&ENTRIES) && defines(&super::house::HOOKS.map(|hook| hook.0)) {
        Role::HouseRules
    } else {
        Role::Opponent
    })
}

/// What `choose` answered.
struct Choice {
    moves: Vec<Move>,
    ends_turn: bool,
}

/// An opponent script, compiled for one thread.
pub struct ScriptPlayer {
    sandbox: Sandbox,
    world: Rc<World>,
    chooses: bool,
}

fn open(source: Source, judge: &Arc<Judge>) -> Result<(Sandbox, Rc<World>), Problem> {
    let slot = WorldSlot::default();
    let sandbox = Sandbox::new(source, &OPPONENT, |engine| turn_api::register(engine, &slot))?;
    let world = slot
        .get_or_init(|| Rc::new(World { rules: judge.rules.clone(), mind: Some(Mind::new(judge.clone())) }));
    Ok((sandbox, world.clone()))
}

fn scratch(world: &World) -> RefMut<'_, Scratch> {
    world.mind.as_ref().expect("an opponent's world has a mind").scratch.borrow_mut()
}

impl ScriptPlayer {
    pub fn new(source: Source, judge: &Arc<Judge>) -> Result<Self, Problem> {
        let (sandbox, world) = open(source, judge)?;
        let defines = |entry: &str| sandbox.functions().any(|function| function == (entry, 1));
        if !ENTRIES.into_iter().any(defines) {
            let meant =
                sandbox.functions().map(|(name, _)| name).find(|name| nearest(name, ENTRIES).is_some());
            let problem = Problem::new(
                "an opponent needs `fn choose(turn)` or `fn score(position)`, with one parameter",
            )
            .help("`thayam new opponent NAME` writes one to start from");
            return Err(sandbox.blame(meant.unwrap_or("?"), problem));
        }
        Ok(Self { chooses: defines("choose"), sandbox, world })
    }

    /// Runs an expression against a turn, with the functions and memory of `script` at hand.
    /// It gives what was printed, and then the value.
    pub fn evaluate(
        expression: &str,
        script: Option<(Source, Memory)>,
        judge: &Arc<Judge>,
        turn: &Turn,
    ) -> Result<Vec<String>, Problem> {
        let (source, memory) = script.unwrap_or_else(|| (Source::new("", ""), Memory::default()));
        let (sandbox, world) = open(source, judge)?;
        scratch(&world).memory = memory;
        let view = TurnView::new(&world, *turn, judge.rules.moves(turn)?);
        let value = sandbox.evaluate(Source::new("eval", expression), |scope| {
            scope.push("position", view.position()).push("turn", view.clone());
        })?;
        let mut lines = std::mem::take(&mut scratch(&world).printed);
        lines.push(shortened(&value, 2000));
        Ok(lines)
    }

    /// What the script printed and used in its last turn.
    pub fn scratch(&self) -> RefMut<'_, Scratch> {
        scratch(&self.world)
    }

    /// Whether it has `choose`; if not, it has `score`.
    pub fn chooses(&self) -> bool {
        self.chooses
    }

    /// Plays the turn up to its end, and adds the moves to `made`.
    pub fn play(
        &self,
        turn: &mut Turn,
        stream: Stream,
        memory: &mut Memory,
        made: &mut Vec<Move>,
    ) -> Result<(), Problem> {
        *self.scratch() = Scratch::new(stream, std::mem::take(memory));
        let mut spent = Spent::default();
        let mut played = Ok(false);
        while played == Ok(false) {
            played = self.decide_within(turn, &mut spent, made);
        }
        *memory = std::mem::take(&mut self.scratch().memory);
        played.map(drop)
    }

    /// Asks the script once, plays its answer, and says whether the turn is over.
    pub fn decide(&self, turn: &mut Turn) -> Result<bool, Problem> {
        self.scratch().printed.clear();
        self.decide_within(turn, &mut Spent::default(), &mut Vec::new())
    }

    /// Where `score` puts one end among the ends of its turn.
    pub fn preference(&self, end: &Turn) -> Result<Preference, Problem> {
        self.scratch().printed.clear();
        self.preference_within(end, &mut Spent::default())
    }

    fn decide_within(
        &self,
        turn: &mut Turn,
        spent: &mut Spent,
        made: &mut Vec<Move>,
    ) -> Result<bool, Problem> {
        let rules = &self.world.rules;
        let legal = rules.moves(turn)?;
        if legal.is_empty() {
            return Ok(true);
        }
        let choice = if self.chooses {
            let view = TurnView::new(&self.world, *turn, legal);
            self.sandbox.call("choose", spent, || (view.clone(),), read_choice)?
        } else {
            self.best_scored(turn, spent)?
        };
        for &step in &choice.moves {
            let checked = rules.check(turn, step.into())?.map_err(|refusal| {
                let cause = format!("`choose` gave an illegal move: {}", Problem::from(refusal).cause());
                self.sandbox
                    .blame("choose", Problem::new(cause).help("return one of this turn's own moves or ends"))
            })?;
            rules.advance(turn, checked)?;
            made.push(checked);
        }
        if choice.ends_turn && !rules.may_end(turn)? {
            let problem =
                Problem::new("`choose` ended the turn, but moving is compulsory and a legal move is left");
            return Err(self.sandbox.blame("choose", problem.help("return () only when turn.can_end")));
        }
        Ok(choice.ends_turn)
    }

    fn best_scored(&self, turn: &Turn, spent: &mut Spent) -> Result<Choice, Problem> {
        let ends = self.world.ends(turn)?;
        let mut best = None;
        for end in &ends.list {
            let preference = self.preference_within(&end.turn, spent)?;
            if best.is_none_or(|(most, _)| preference > most) {
                best = Some((preference, end));
            }
        }
        Ok(Choice { moves: best.map(|(_, end)| ends.moves(end)).unwrap_or_default(), ends_turn: true })
    }

    fn preference_within(&self, end: &Turn, spent: &mut Spent) -> Result<Preference, Problem> {
        let read = |answer: &Dynamic| number(answer).ok_or_else(|| wrong_type("score", answer, "a number"));
        let score = self.sandbox.call("score", spent, || (PositionView::new(&self.world, end),), read)?;
        Ok(Preference::new(score, end))
    }
}

pub(super) fn wrong_type(function: &str, answer: &Dynamic, wanted: &str) -> Problem {
    let given = if answer.is_unit() { "nothing".into() } else { shortened(&shown(answer), 60) };
    Problem::new(format!("`{function}` gave the wrong type of answer: {given}"))
        .help(format!("return {wanted}"))
}

fn read_choice(answer: &Dynamic) -> Result<Choice, Problem> {
    let step = |value: &Dynamic| value.read_lock::<MoveView>().map(|view| view.step);
    if let Some(step) = step(answer) {
        Ok(Choice { moves: vec![step], ends_turn: false })
    } else if answer.is_unit() {
        Ok(Choice { moves: Vec::new(), ends_turn: true })
    } else if let Some(end) = answer.read_lock::<EndView>() {
        Ok(Choice { moves: end.moves(), ends_turn: true })
    } else {
        Err(wrong_type("choose", answer, "one of turn.moves, one of turn.ends, or () to end the turn"))
    }
}
