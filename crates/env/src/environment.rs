//! Steps the states of one rule set.

use thayam_core::board::Seat;
use thayam_core::dice::{Hand, Stream, Throw};
use thayam_core::engine::{Event, Move, Outcome, Rules, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;

use crate::actions::{Action, Numbering};
use crate::observation::Layout;
use crate::state::{Node, RollCounts, State, StateRecord};

pub struct Environment {
    pub(crate) rules: Rules,
    pub(crate) numbering: Numbering,
    pub(crate) layout: Layout,
}

/// Why an action was not applied.
#[derive(Debug)]
pub enum StepError {
    Illegal,
    /// A house rule's script failed.
    Failed(Problem),
}

impl From<Problem> for StepError {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

/// One way to play what is left of a hand.
pub struct Afterstate {
    pub actions: Vec<Action>,
    /// The next roll is about to be made, or the game is over.
    pub state: State,
}

/// What the falls of an unfinished roll have come to. Rolls that agree in this have the same future.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct RollSoFar {
    pub kept: Hand,
    pub tries: usize,
    throws_of_this_try: usize,
}

impl Environment {
    pub fn new(rules: Rules) -> Self {
        let numbering = Numbering::new(&rules);
        Self { layout: Layout::new(&rules, numbering.throws.len()), numbering, rules }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The throws by which actions and hands are numbered.
    pub fn throws(&self) -> &[Throw] {
        &self.numbering.throws
    }

    pub fn action_count(&self) -> usize {
        self.numbering.end.0 + 1
    }

    /// The action that gives up what is left of the hand.
    pub fn end_action(&self) -> Action {
        self.numbering.end
    }

    /// The state in which the mover holds this hand, or with none is about to roll.
    pub fn state(&self, position: Position, hand: Hand) -> Result<State, Problem> {
        let turn = self.rules.turn(position, hand)?;
        if hand.is_empty() { Ok(State::before_roll(turn)) } else { self.after_roll(turn) }
    }

    /// The decision in a turn that has been rolled, even if all that is left is to end it.
    pub fn after_roll(&self, turn: Turn) -> Result<State, Problem> {
        let mut state = State { has_rolled: true, ..State::before_roll(turn) };
        self.list_moves(&mut state)?;
        Ok(state)
    }

    /// In ascending order.
    pub fn legal_actions(&self, state: &State) -> Vec<Action> {
        match state.node() {
            Node::Chance => (0..self.rules.dice().falls().len()).map(Action).collect(),
            Node::Decision(_) => self.choices(state).collect(),
            Node::Terminal => Vec::new(),
        }
    }

    /// The same at a decision.
    #[inline]
    pub(crate) fn choices(&self, state: &State) -> impl Iterator<Item = Action> {
        state.moves.iter().map(|&(action, _)| action).chain(state.may_end.then_some(self.numbering.end))
    }

    /// After an error the state is as it was.
    pub fn apply(&self, state: &mut State, action: Action) -> Result<(), StepError> {
        self.all_or_nothing(state, |state| self.apply_in_place(state, action))
    }

    /// Throws the dice until a seat must decide, or the game is over. After an error the state is as it was.
    pub fn roll(&self, state: &mut State, dice: &mut Stream) -> Result<(), Problem> {
        self.all_or_nothing(state, |state| self.roll_in_place(state, dice))
    }

    fn all_or_nothing<E>(
        &self,
        state: &mut State,
        change: impl FnOnce(&mut State) -> Result<(), E>,
    ) -> Result<(), E> {
        // Only a script can fail halfway.
        let before = (!self.rules.scripts().is_empty()).then(|| state.clone());
        change(state).inspect_err(|_| {
            if let Some(before) = before {
                *state = before;
            }
        })
    }

    #[inline]
    pub(crate) fn apply_in_place(&self, state: &mut State, action: Action) -> Result<(), StepError> {
        match state.node() {
            Node::Chance if action.0 < self.rules.dice().falls().len() => {
                state.falls.push(action);
                if let Some(rolled) = self.rolled(&state.turn, &state.falls, |_| {})? {
                    state.turn = rolled;
                    self.finish_roll(state)?;
                }
            }
            Node::Decision(_) if action == self.numbering.end && state.may_end => self.end(state)?,
            Node::Decision(_) if let Some(mv) = state.move_of(action) => {
                self.rules.advance(&mut state.turn, mv)?;
                state.counts.has_moved = true;
                self.play_on(state)?;
            }
            _ => return Err(StepError::Illegal),
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn roll_in_place(&self, state: &mut State, dice: &mut Stream) -> Result<(), Problem> {
        while state.node() == Node::Chance {
            let fresh = std::iter::repeat_with(|| self.rules.dice().throw(dice));
            self.throw(&mut state.turn, self.shown_by(&state.falls).chain(fresh), |_| {})?;
            self.finish_roll(state)?;
        }
        Ok(())
    }

    fn shown_by(&self, falls: &[Action]) -> impl Iterator<Item = Throw> {
        falls.iter().flat_map(|fall| self.rules.dice().falls()[fall.0].shown.iter().copied())
    }

    /// The turn after these falls, if they make a whole roll. The engine takes only whole rolls, so each is thrown afresh.
    pub(crate) fn rolled(
        &self,
        turn: &Turn,
        falls: &[Action],
        tell: impl FnMut(Event),
    ) -> Result<Option<Turn>, Problem> {
        let mut turn = *turn;
        Ok(self.throw(&mut turn, self.shown_by(falls), tell)?.then_some(turn))
    }

    #[inline]
    fn throw(
        &self,
        turn: &mut Turn,
        mut shown: impl Iterator<Item = Throw>,
        tell: impl FnMut(Event),
    ) -> Result<bool, Problem> {
        self.rules.roll(turn, || shown.next(), tell)
    }

    pub(crate) fn roll_so_far(&self, turn: &Turn, falls: &[Action]) -> Result<RollSoFar, Problem> {
        let mut so_far = RollSoFar { kept: Hand::EMPTY, tries: 0, throws_of_this_try: 0 };
        self.rolled(turn, falls, |event| match event {
            Event::Thrown { cast, .. } => {
                so_far.throws_of_this_try += 1;
                for throw in cast.worth.into_iter().chain(cast.worth.filter(|_| cast.is_twice)) {
                    so_far.kept.add(throw);
                }
            }
            Event::TriedAgain { .. } => {
                so_far = RollSoFar { kept: Hand::EMPTY, tries: so_far.tries + 1, throws_of_this_try: 0 };
            }
            _ => {}
        })?;
        Ok(so_far)
    }

    /// The mover's throws, with those that an unfinished roll has given so far.
    pub fn hand(&self, state: &State) -> Result<Hand, Problem> {
        if !state.is_in_mid_roll() {
            return Ok(state.turn.hand);
        }
        Ok(self.roll_so_far(&state.turn, &state.falls)?.kept.with_all(&state.turn.hand))
    }

    #[inline]
    fn finish_roll(&self, state: &mut State) -> Result<(), Problem> {
        state.falls.clear();
        state.has_rolled = true;
        self.play_on(state)
    }

    /// A hand that can move nothing is given up unasked.
    #[inline]
    fn play_on(&self, state: &mut State) -> Result<(), Problem> {
        self.list_moves(state)?;
        if state.moves.is_empty() && state.turn.outcome.is_none() { self.end(state) } else { Ok(()) }
    }

    #[inline]
    fn list_moves(&self, state: &mut State) -> Result<(), Problem> {
        let State { turn, moves, may_end, .. } = state;
        moves.clear();
        let mut offers = 0;
        self.rules.each_move_of(turn, |mv| {
            moves.push((self.numbering.action(turn, mv, offers), mv));
            offers += usize::from(mv.is_offered());
        })?;
        *may_end = self.rules.may_end_among(turn, moves.iter().map(|&(_, mv)| mv))?;
        moves.sort_unstable_by_key(|&(action, _)| action);
        Ok(())
    }

    #[inline]
    fn end(&self, state: &mut State) -> Result<(), Problem> {
        self.rules.pass_on(&mut state.turn, &mut |_| {})?;
        state.has_rolled = false;
        state.moves.clear();
        let RollCounts { rolls, idle, has_moved } = state.counts;
        let idle = if has_moved { 0 } else { idle.saturating_add(1) };
        state.counts = RollCounts { rolls: rolls.saturating_add(1), idle, has_moved: false };
        Ok(())
    }

    /// Makes these legal moves at a decision, and gives up what is then left of the hand.
    pub fn play(&self, state: &State, moves: &[Move]) -> Result<Afterstate, StepError> {
        let mut state = state.clone();
        let mut actions = Vec::with_capacity(moves.len() + 1);
        for mv in moves {
            let listed = state.moves.iter().find(|(_, listed)| listed.request() == mv.request());
            let &(action, _) = listed.ok_or(StepError::Illegal)?;
            self.apply_in_place(&mut state, *actions.push_mut(action))?;
        }
        if matches!(state.node(), Node::Decision(_)) {
            self.apply_in_place(&mut state, *actions.push_mut(self.numbering.end))?;
        }
        Ok(Afterstate { actions, state })
    }

    /// The distinct ways to play the hand at a decision, and whether those are all. Past so many states, a beam picks them.
    pub fn afterstates(&self, state: &State, limit: usize) -> Result<(Vec<Afterstate>, bool), StepError> {
        if !matches!(state.node(), Node::Decision(_)) {
            return Err(StepError::Illegal);
        }
        let ends = self.rules.afterstates(&state.turn, limit)?;
        let afterstates = ends.list.iter().map(|end| self.play(state, &ends.moves(end)));
        Ok((afterstates.collect::<Result<_, _>>()?, ends.complete))
    }

    /// Nothing until the game is won. Then each winner gets 1, and the others share as great a loss.
    #[inline]
    pub fn return_of(&self, state: &State, seat: Seat) -> f64 {
        let outcome = match state.node() {
            Node::Terminal => state.turn.outcome.or_else(|| self.rules.first_place(&state.turn.position)),
            _ => None,
        };
        match outcome {
            Some(Outcome::Won(winners)) if winners.has(seat) => 1.0,
            Some(Outcome::Won(winners)) => {
                -(winners.count() as f64) / self.rules.seats().without(winners).count() as f64
            }
            Some(Outcome::Drawn(_)) | None => 0.0,
        }
    }

    pub fn record(&self, state: &State) -> StateRecord {
        StateRecord {
            turn: self.rules.turn_record(&state.turn),
            falls: state.falls.iter().map(|fall| fall.0).collect(),
            has_rolled: state.has_rolled,
            counts: state.counts,
        }
    }

    pub fn read_record(&self, record: &StateRecord) -> Result<State, StepError> {
        let turn = self.rules.read_turn_record(&record.turn)?;
        let mut state = if record.has_rolled { self.after_roll(turn)? } else { State::before_roll(turn) };
        state.counts = record.counts;
        for &fall in &record.falls {
            if state.node() != Node::Chance {
                return Err(StepError::Illegal);
            }
            self.apply_in_place(&mut state, Action(fall))?;
        }
        Ok(state)
    }
}
