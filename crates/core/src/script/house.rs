//! Calls the hooks of a house-rule script.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use rhai::Dynamic;
use rustc_hash::FxHashMap;

use super::house_answers::{
    read_cast, read_destination, read_effects, read_hand, read_objection, read_offers, read_victims,
    read_winner,
};
use super::house_api::{square_map, with_unreturned};
use super::house_script::HouseScript;
use super::house_views::{CastView, PieceMoveView, TurnContextView};
use super::meter::{ResourceUse, hook_operations, without_counting_memory};
use super::printing::wrong_type;
use super::role::{ScriptRole, gathers_effects};
use super::sandbox::Sandbox;
use super::values::{ScriptResult, array, hand_array, int};
use super::views::{MoveView, PieceView, PositionView};
use super::world::World;
use crate::board::{Square, Step};
use crate::dice::{Hand, Throw};
use crate::engine::{
    ActiveHooks, Cast, Effect, Hook, HookUse, Hooks, Move, Offer, Outcome, PieceMove, Refusal, Rules,
    SeatPiece, Turn, TurnContext,
};
use crate::message::Message;
use crate::position::Position;
use crate::problem::{Blame, Problem};
use crate::rules::Layout;
use crate::{message, problem};

/// The hooks, as any thread can call them.
pub struct HouseRules {
    pub(super) script: Arc<HouseScript>,
    hooked: ActiveHooks,
    /// The rules that hooks see. They have no hooks, so none can call another.
    pub(super) bare: Rules,
    /// The answers of `on_throw` and `after` that were settled at load.
    pub(super) casts: FxHashMap<Cast, Cast>,
    pub(super) effects: FxHashMap<PieceMove, Vec<Effect>>,
    /// By hook, for those that were settled into the layout.
    pub(super) uses_at_load: [HookUse; Hook::ALL.len()],
}

struct Compiled {
    script: Weak<HouseScript>,
    sandbox: Sandbox,
    world: Rc<World>,
}

thread_local! {
    static COMPILED: RefCell<Vec<Rc<Compiled>>> = const { RefCell::new(Vec::new()) };
}

impl HouseRules {
    /// Where any script says only in play where moves end, `allow` cannot be asked before.
    pub(super) fn new(script: HouseScript, layout: Arc<Layout>, are_moves_diverted: bool) -> Self {
        let mut hooked = script.hooked();
        hooked.allow |= script.has(Hook::Allow) && are_moves_diverted;
        Self {
            script: Arc::new(script),
            hooked,
            bare: Rules::new(layout, Vec::new()),
            casts: FxHashMap::default(),
            effects: FxHashMap::default(),
            uses_at_load: Default::default(),
        }
    }

    /// This thread's copy of the script.
    fn compiled(&self) -> Result<Rc<Compiled>, Problem> {
        COMPILED.with_borrow_mut(|all| {
            if let Some(compiled) =
                all.iter().find(|compiled| compiled.script.as_ptr() == Arc::as_ptr(&self.script))
            {
                return Ok(compiled.clone());
            }
            without_counting_memory(|| {
                all.retain(|compiled| compiled.script.strong_count() > 0);
                let (sandbox, slot) = ScriptRole::HouseRules
                    .open(&self.script.source, super::house_api::register)
                    .map_err(|problem| problem.blaming(Blame::Hook))?;
                let world = slot.get_or_init(|| World::new(self.bare.clone(), None)).clone();
                let compiled = Compiled { script: Arc::downgrade(&self.script), sandbox, world };
                Ok(all.push_mut(Rc::new(compiled)).clone())
            })
        })
    }

    /// Calls a hook with its `subjects`, and then the position and the turn, if it takes those.
    fn call<T>(
        &self,
        hook: Hook,
        (position, context): (&Position, Option<&Rc<TurnContext>>),
        subjects: impl Fn(&Rc<World>) -> Vec<Dynamic>,
        read: impl Fn(&Dynamic) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let Compiled { sandbox, world, .. } = &*self.compiled()?;
        let arguments = || {
            let mut arguments = subjects(world);
            if self.script.shows("position", hook) {
                arguments.push(Dynamic::from(PositionView::new(world, &Turn::new(*position, Hand::EMPTY))));
            }
            if let Some(context) = context.filter(|_| self.script.shows("turn", hook)) {
                arguments
                    .push(Dynamic::from(TurnContextView { world: world.clone(), context: context.clone() }));
            }
            arguments
        };
        world.unreturned.replace(gathers_effects(hook).then(Vec::new));
        let gather = |answer: ScriptResult<Dynamic>| match world.unreturned.take() {
            Some(made) if !made.is_empty() => Ok(with_unreturned(made, &answer?)),
            _ => answer,
        };
        let answer =
            sandbox.call_gathering(hook.name(), &mut ResourceUse::default(), &arguments, &gather, read);
        // A hook that is settled at load is asked in no particular position.
        let is_in_play =
            !self.script.settles(hook) || [Hook::Victims, Hook::Hand, Hook::OnThrow].contains(&hook);
        answer.map_err(|problem| {
            if is_in_play { self.noted(problem, position, context) } else { problem.blaming(Blame::Hook) }
        })
    }

    /// Calls a hook that is shown a move without the position.
    pub(super) fn ask_of_piece_move<T>(
        &self,
        hook: Hook,
        piece_move: PieceMove,
        position: &Position,
        read: impl Fn(&Dynamic) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let answer =
            self.call(hook, (position, None), |world| vec![piece_move_view(world, piece_move)], read);
        answer.map_err(|problem| {
            problem.note(
                message!("label-move", "move"),
                PieceMoveView { rules: self.bare.clone(), piece_move }.to_string(),
            )
        })
    }

    /// Whether a seat's own pieces may share a square, if the script has a say.
    pub(super) fn ask_of_sharing(&self, square: Square) -> Result<Option<bool>, Problem> {
        let read = |answer: &Dynamic| match answer.as_bool() {
            Err(_) if !answer.is_unit() => {
                Err(wrong_type("share", answer, message!("wanted-flag", "true or false")))
            }
            may_share => Ok(may_share.ok()),
        };
        let is_safe = self.bare.layout.safe.contains(&square);
        let subject = |_: &Rc<World>| vec![square_map(self.bare.spec().grid, square, is_safe).into()];
        self.call(Hook::Share, (&self.bare.start(), None), subject, read)
    }

    pub(super) fn ask_of_throw(&self, view: &CastView, turn: &Turn) -> Result<Cast, Problem> {
        let roll = |_: &Rc<World>| vec![Dynamic::from(view.clone())];
        let context = self.hooked.throw_sees_turn.then(|| TurnContext::new(turn, Vec::new()));
        let read = |answer: &Dynamic| read_cast(&self.bare, view.cast, answer);
        self.call(Hook::OnThrow, (&turn.position, context.as_ref()), roll, read)
    }

    fn ask_of_turn<T>(
        &self,
        hook: Hook,
        context: &Rc<TurnContext>,
        read: impl Fn(&Dynamic) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.call(hook, (&context.turn.position, Some(context)), |_| Vec::new(), read)
    }

    fn noted(&self, problem: Problem, position: &Position, context: Option<&Rc<TurnContext>>) -> Problem {
        let problem = problem
            .note(message!("label-position", "position"), self.bare.position_text(position))
            .blaming(Blame::Hook);
        match context {
            Some(context) => {
                let hand = self.bare.dice().hand_words(&context.turn.hand, ",");
                problem.note(message!("label-hand", "hand"), format!("[{hand}]"))
            }
            None => problem,
        }
    }

    /// Locates a problem at the definition of a hook.
    pub(super) fn blame(&self, hook: Hook, problem: Problem) -> Problem {
        self.compiled()
            .map_or_else(|failure| failure, |compiled| compiled.sandbox.blame(hook.name(), problem))
    }
}

fn piece_move_view(world: &Rc<World>, piece_move: PieceMove) -> Dynamic {
    Dynamic::from(PieceMoveView { rules: world.rules.clone(), piece_move })
}

fn move_view(
    mv: Move,
    position: &Position,
    victims: Option<&[SeatPiece]>,
) -> impl Fn(&Rc<World>) -> Vec<Dynamic> {
    move |world| {
        vec![Dynamic::from(MoveView {
            victims: victims.map(Rc::from),
            ..MoveView::new(world, *position, mv)
        })]
    }
}

impl Hooks for HouseRules {
    fn hooked(&self) -> ActiveHooks {
        self.hooked
    }

    fn has(&self, hook: Hook) -> bool {
        self.script.has(hook)
    }

    fn operations(&self) -> u64 {
        hook_operations()
    }

    fn use_at_load(&self, hook: Hook) -> HookUse {
        self.uses_at_load[hook as usize]
    }

    fn safe(&self, square: Square, is_safe: bool, position: &Position) -> Result<bool, Problem> {
        let read = |answer: &Dynamic| match answer.as_bool() {
            Ok(answer) => Ok(answer),
            Err(_) if answer.is_unit() => Ok(is_safe),
            Err(_) => Err(wrong_type("safe", answer, message!("wanted-flag", "true or false"))),
        };
        self.call(
            Hook::Safe,
            (position, None),
            |_| vec![square_map(self.bare.spec().grid, square, is_safe).into()],
            read,
        )
    }

    fn throw(&self, cast: Cast, kept: &Hand, turn: &Turn) -> Result<Cast, Problem> {
        match self.casts.get(&cast) {
            Some(&settled) => Ok(settled),
            None => self.ask_of_throw(&CastView::new(&self.bare, cast, *kept), turn),
        }
    }

    fn hand(&self, hand: &Hand, position: &Position) -> Result<Hand, Problem> {
        self.call(
            Hook::Hand,
            (position, None),
            |_| vec![hand_array(hand).into()],
            |answer| read_hand(&self.bare, hand, answer),
        )
    }

    fn destination(&self, piece_move: PieceMove, position: &Position) -> Result<Option<Step>, Problem> {
        // To give back the step that it was shown is to change nothing, even where that overshoots.
        let read = |answer: &Dynamic| match answer.as_int() {
            Ok(step) if step == int(piece_move.to.number()) && piece_move.to > self.bare.centre() => Ok(None),
            _ => read_destination(&self.bare, answer),
        };
        let answer = self.ask_of_piece_move(Hook::Destination, piece_move, position, read);
        answer.map_err(|problem| {
            problem.note(
                message!("label-note", "note"),
                message!("destination-is-a-hook", "`destination` is a hook; a helper needs another name"),
            )
        })
    }

    fn victims(
        &self,
        piece_move: PieceMove,
        rivals: &[SeatPiece],
        position: &Position,
    ) -> Result<Option<Vec<SeatPiece>>, Problem> {
        let subjects = |world: &Rc<World>| {
            let view = |&(seat, piece)| PieceView { world: world.clone(), position: *position, seat, piece };
            vec![piece_move_view(world, piece_move), array(rivals.iter().map(view)).into()]
        };
        self.call(Hook::Victims, (position, None), subjects, |answer| read_victims(rivals, answer))
    }

    fn offers(&self, context: &Rc<TurnContext>) -> Result<Vec<Offer>, Problem> {
        self.ask_of_turn(Hook::MoreMoves, context, read_offers)
    }

    fn objection(&self, mv: Move, context: &Rc<TurnContext>) -> Result<Option<Refusal>, Problem> {
        let position = &context.turn.position;
        let read = |answer: &Dynamic| read_objection(Hook::Allow, answer);
        let objection = match self.script.settles(Hook::Allow) {
            true => self.ask_of_piece_move(
                Hook::Allow,
                PieceMove {
                    seat: position.mover(),
                    piece: mv.piece,
                    throw: Throw::total(mv.throws()),
                    to: mv.to,
                },
                position,
                read,
            ),
            false => self.call(Hook::Allow, (position, Some(context)), move_view(mv, position, None), read),
        };
        Ok(objection?.map(Refusal::HouseRule))
    }

    fn after(&self, mv: Move, victims: &[SeatPiece], turn: &Turn) -> Result<Vec<Effect>, Problem> {
        let position = &turn.position;
        let read = |answer: &Dynamic| read_effects(Hook::After, answer);
        if !self.script.settles(Hook::After) {
            let context = self.hooked.after_sees_turn.then(|| TurnContext::new(turn, Vec::new()));
            return self.call(
                Hook::After,
                (position, context.as_ref()),
                move_view(mv, position, Some(victims)),
                read,
            );
        }
        let mut effects = Vec::new();
        let throw = Throw::total(mv.throws());
        // A piece that a later leg has moved on did not come to rest.
        for (piece, to) in
            mv.pieces().filter(|&(_, to)| position.steps(position.mover()).any(|step| step == to))
        {
            let piece_move = PieceMove { seat: position.mover(), piece, throw, to };
            match self.effects.get(&piece_move) {
                Some(settled) => effects.extend_from_slice(settled),
                None => effects.extend(self.ask_of_piece_move(Hook::After, piece_move, position, read)?),
            }
        }
        Ok(effects)
    }

    fn objection_to_end(&self, context: &Rc<TurnContext>) -> Result<Option<Refusal>, Problem> {
        let objection =
            self.ask_of_turn(Hook::AllowEnd, context, |answer| read_objection(Hook::AllowEnd, answer))?;
        Ok(objection.map(Refusal::MustPlayOn))
    }

    fn after_turn(&self, context: &Rc<TurnContext>) -> Result<Vec<Effect>, Problem> {
        self.ask_of_turn(Hook::AfterTurn, context, |answer| read_effects(Hook::AfterTurn, answer))
    }

    fn winner(&self, position: &Position) -> Result<Option<Outcome>, Problem> {
        self.call(Hook::Winner, (position, None), |_| Vec::new(), |answer| read_winner(&self.bare, answer))
    }

    fn impossible(&self, hook: Hook, cause: Message, position: &Position) -> Problem {
        let problem = problem!(
            "impossible-answer",
            "`{hook}` asks for what cannot be: {cause}",
            hook = hook.name(),
            cause
        );
        self.noted(self.blame(hook, problem), position, None)
    }
}
