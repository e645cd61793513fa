//! A player that asks a script.

use std::rc::Rc;

use rhai::Dynamic;
use thayam_ai::judge::Judge;
use thayam_core::engine::{Preference, Refusal, Turn};
use thayam_core::problem::{Blame, Problem};
use thayam_core::referee::{Choice, Flow, Notes, Player, Scorer, View};
use thayam_core::script::meter::ResourceUse;
use thayam_core::script::outline::OPPONENT_ENTRIES as ENTRIES;
use thayam_core::script::printing::wrong_type;
use thayam_core::script::role::ScriptRole;
use thayam_core::script::sandbox::Sandbox;
use thayam_core::script::views::{AfterstateView, MoveView, PositionView, TurnView};
use thayam_core::script::world::World;
use thayam_core::source::{Script, Source};
use thayam_core::text::{nearest, shortened};
use thayam_core::{message, problem};

use super::allowance::Allowance;
use super::look_ahead::read_score;
use super::script_state::ScriptState;

const LONGEST_VALUE: usize = 2000;

/// An opponent script, compiled for one thread.
pub struct ScriptPlayer {
    sandbox: Sandbox,
    world: Rc<World>,
    state: Rc<ScriptState>,
    chooses: bool,
    /// What it has used in this turn.
    spent: ResourceUse,
}

impl ScriptPlayer {
    pub fn new(script: &Script, judge: &Judge, allowance: Allowance) -> Result<Self, Problem> {
        let player = Self::open(script, judge, allowance)?;
        let sandbox = &player.sandbox;
        if player.chooses {
            return Ok(player);
        }
        if sandbox.functions().any(|function| function == ("score", 1)) {
            let Some(name) = sandbox.uncalled_functions().find(|name| nearest(name, ["choose"]).is_some())
            else {
                return Ok(player);
            };
            let problem =
                problem!("misspelt-choose", "nothing calls `{name}`, so `score` would play instead", name);
            return Err(sandbox.blame(
                name,
                problem.help(message!(
                    "did-you-mean-choose",
                    "did you mean `choose`? Write it as `fn choose(turn)`"
                )),
            ));
        }
        let meant = sandbox.functions().map(|(name, _)| name).find(|name| nearest(name, ENTRIES).is_some());
        let problem = problem!(
            "no-opponent-entry",
            "an opponent needs `fn choose(turn)` or `fn score(position)`, with one parameter"
        )
        .help(message!("start-from-example", "start from an example in the manual"));
        Err(sandbox.blame(meant.unwrap_or("?"), problem))
    }

    fn open(script: &Script, judge: &Judge, allowance: Allowance) -> Result<Self, Problem> {
        let (sandbox, slot) = ScriptRole::Opponent.open(script, super::turn_api::register)?;
        let sandbox = sandbox.with_budget(allowance.budget);
        let state = Rc::new(ScriptState::new(judge, allowance.is_aided));
        let world = slot.get_or_init(|| World::new(judge.rules().clone(), Some(state.clone()))).clone();
        let chooses = sandbox.functions().any(|function| function == ("choose", 1));
        Ok(Self { sandbox, world, state, chooses, spent: ResourceUse::default() })
    }

    /// Runs an expression against a turn, with the functions of `script` at hand, and shows its value.
    pub fn evaluate(
        expression: &str,
        script: Option<Script>,
        judge: &Judge,
        flow: &Flow,
        notes: &mut Notes,
    ) -> Result<String, Problem> {
        let Self { sandbox, world, state, .. } =
            Self::open(&script.unwrap_or_else(|| Source::new("", "").into()), judge, Allowance::FULL)?;
        let view = TurnView::new(&world, *flow.turn(), judge.rules().moves(flow.turn())?);
        let mut position = view.position();
        position.is_before_roll = !flow.has_thrown();
        let variables = [("position", Dynamic::from(position)), ("turn", Dynamic::from(view))];
        let value =
            with_notes(&state, notes, || sandbox.evaluate(Source::new("eval", expression), &variables))?;
        Ok(shortened(&value, LONGEST_VALUE))
    }

    fn best_scored(&self, turn: &Turn, spent: &mut ResourceUse) -> Result<Choice, Problem> {
        let afterstates = self.state.afterstates(turn)?;
        afterstates.best_by(|afterstate| self.preference_within(&afterstate.turn, spent)).map(Choice::Finish)
    }

    fn preference_within(&self, afterstate: &Turn, spent: &mut ResourceUse) -> Result<Preference, Problem> {
        let position = || vec![Dynamic::from(PositionView::new(&self.world, afterstate))];
        Ok(Preference::new(self.sandbox.call("score", spent, &position, read_score)?, afterstate))
    }
}

impl Scorer for ScriptPlayer {
    fn preference(&self, afterstate: &Turn, notes: &mut Notes) -> Result<Preference, Problem> {
        notes.remarks.clear();
        with_notes(&self.state, notes, || self.preference_within(afterstate, &mut ResourceUse::default()))
    }
}

impl Player for ScriptPlayer {
    fn choose(&mut self, view: &mut View<'_>) -> Result<Choice, Problem> {
        if view.moves_made() == 0 {
            self.spent = ResourceUse::default();
            self.state.begin_turn();
        }
        let turn = view.turn();
        let mut spent = self.spent;
        let choice = if self.chooses {
            let argument = TurnView::new(&self.world, *turn, view.moves().to_vec());
            let arguments = || vec![Dynamic::from(argument.clone())];
            with_notes(&self.state, view.notes, || {
                self.sandbox.call("choose", &mut spent, &arguments, read_choice)
            })
        } else {
            with_notes(&self.state, view.notes, || self.best_scored(turn, &mut spent))
        };
        self.spent = spent;
        choice.map_err(|problem| match problem.blame() {
            Blame::Hook if self.state.has_made_up_a_hand.get() => problem
                .prefixed(message!("failed-after-with-hand", "a house rule failed after `with_hand`"))
                .blaming(Blame::Input),
            _ => problem,
        })
    }

    fn scorer(&self) -> Option<&dyn Scorer> {
        if self.chooses { None } else { Some(self) }
    }

    fn refused(&self, refusal: Refusal) -> Problem {
        let problem = match refusal {
            Refusal::MustMove => problem!(
                "choose-must-move",
                "`choose` ended the turn, but moving is compulsory and a legal move is left"
            )
            .help(message!("end-only-if-allowed", "return () only when turn.can_end")),
            Refusal::MustPlayOn(_) => problem!(
                "choose-ended-early",
                "`choose` ended the turn too soon: {refusal}",
                refusal = refusal.message()
            )
            .help(message!("end-only-if-allowed", "return () only when turn.can_end")),
            refusal => problem!(
                "choose-illegal-move",
                "`choose` gave an illegal move: {refusal}",
                refusal = refusal.message()
            )
            .help(message!("return-own-move", "return one of this turn's own moves or ends")),
        };
        self.sandbox.blame("choose", problem)
    }
}

/// Runs a job with the referee's notes where the script's functions can reach them.
fn with_notes<T>(state: &ScriptState, notes: &mut Notes, job: impl FnOnce() -> T) -> T {
    std::mem::swap(&mut *state.notes.borrow_mut(), notes);
    let result = job();
    std::mem::swap(&mut *state.notes.borrow_mut(), notes);
    result
}

fn read_choice(answer: &Dynamic) -> Result<Choice, Problem> {
    if let Some(view) = answer.read_lock::<MoveView>() {
        Ok(Choice::Move(view.mv))
    } else if answer.is_unit() {
        Ok(Choice::End)
    } else if let Some(afterstate) = answer.read_lock::<AfterstateView>() {
        Ok(Choice::Finish(afterstate.moves()))
    } else {
        Err(wrong_type(
            "choose",
            answer,
            message!("wanted-choice", "one of turn.moves, one of turn.ends, or () to end the turn"),
        ))
    }
}
