//! Counts what hooks do, so that an author can tell one that works from one that never fires.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{
    ActiveHooks, Cast, Effect, Hook, HookUse, Hooks, Move, Offer, Outcome, PieceMove, Refusal, Rules,
    SeatPiece, Turn, TurnContext,
};
use crate::board::{Square, Step};
use crate::dice::Hand;
use crate::message::Message;
use crate::position::Position;
use crate::problem::Problem;

/// The offers that one rule has stopped.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct DroppedOffers {
    pub count: u64,
    /// One of them. It is the same on any number of threads.
    pub position: Position,
    pub offer: Offer,
    pub refusal: Refusal,
}

#[derive(Default)]
struct Counts {
    uses: [HookUse; Hook::ALL.len()],
    /// By the kind of the refusal.
    dropped: BTreeMap<String, DroppedOffers>,
}

/// One script's hooks, which answer as ever and are counted.
#[doc(hidden)]
pub struct HookTally {
    hooks: Arc<dyn Hooks>,
    counts: Mutex<Counts>,
}

#[doc(hidden)]
impl Rules {
    /// The same rules, and a tally for each script that counts whatever is played by them.
    pub fn tallied(&self) -> (Self, Vec<Arc<HookTally>>) {
        let tally =
            |hooks: &Arc<dyn Hooks>| Arc::new(HookTally { hooks: hooks.clone(), counts: Mutex::default() });
        let tallies: Vec<_> = self.scripts().iter().map(tally).collect();
        (self.with_hooks(tallies.iter().map(|tally| tally.clone() as Arc<dyn Hooks>).collect()), tallies)
    }
}

#[doc(hidden)]
impl HookTally {
    /// Each hook of the script, with its use in play and at load together.
    pub fn uses(&self) -> Vec<(Hook, HookUse)> {
        let in_play = self.counts().uses;
        let found = Hook::ALL.into_iter().filter(|&hook| self.has(hook));
        found.map(|hook| (hook, in_play[hook as usize].and(self.use_at_load(hook)))).collect()
    }

    pub fn dropped(&self) -> Vec<DroppedOffers> {
        self.counts().dropped.values().cloned().collect()
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn counted<T>(
        &self,
        hook: Hook,
        answer: Result<T, Problem>,
        changes: impl FnOnce(&T) -> bool,
    ) -> Result<T, Problem> {
        answer.inspect(|answer| self.counts().uses[hook as usize].add(changes(answer)))
    }
}

impl Hooks for HookTally {
    fn hooked(&self) -> ActiveHooks {
        self.hooks.hooked()
    }

    fn has(&self, hook: Hook) -> bool {
        self.hooks.has(hook)
    }

    fn operations(&self) -> u64 {
        self.hooks.operations()
    }

    fn use_at_load(&self, hook: Hook) -> HookUse {
        self.hooks.use_at_load(hook)
    }

    fn safe(&self, square: Square, is_safe: bool, position: &Position) -> Result<bool, Problem> {
        self.counted(Hook::Safe, self.hooks.safe(square, is_safe, position), |&answer| answer != is_safe)
    }

    fn throw(&self, cast: Cast, kept: &Hand, turn: &Turn) -> Result<Cast, Problem> {
        self.counted(Hook::OnThrow, self.hooks.throw(cast, kept, turn), |&answer| answer != cast)
    }

    fn hand(&self, hand: &Hand, position: &Position) -> Result<Hand, Problem> {
        self.counted(Hook::Hand, self.hooks.hand(hand, position), |answer| answer != hand)
    }

    fn destination(&self, piece_move: PieceMove, position: &Position) -> Result<Option<Step>, Problem> {
        let answer = self.hooks.destination(piece_move, position);
        self.counted(Hook::Destination, answer, |to| to.is_some_and(|to| to != piece_move.to))
    }

    fn victims(
        &self,
        piece_move: PieceMove,
        rivals: &[SeatPiece],
        position: &Position,
    ) -> Result<Option<Vec<SeatPiece>>, Problem> {
        let answer = self.hooks.victims(piece_move, rivals, position);
        self.counted(Hook::Victims, answer, |chosen| {
            chosen.as_ref().is_some_and(|chosen| chosen.len() != rivals.len())
        })
    }

    fn offers(&self, context: &Rc<TurnContext>) -> Result<Vec<Offer>, Problem> {
        self.counted(Hook::MoreMoves, self.hooks.offers(context), |offers| !offers.is_empty())
    }

    fn note_dropped(&self, offer: &Offer, refusal: &Refusal, position: &Position) {
        let this =
            DroppedOffers { count: 0, position: *position, offer: offer.clone(), refusal: refusal.clone() };
        let mut counts = self.counts();
        let known = counts.dropped.entry(refusal.message().kind().into()).or_insert_with(|| this.clone());
        known.count += 1;
        if (position, offer) < (&known.position, &known.offer) {
            *known = DroppedOffers { count: known.count, ..this };
        }
    }

    fn objection(&self, mv: Move, context: &Rc<TurnContext>) -> Result<Option<Refusal>, Problem> {
        self.counted(Hook::Allow, self.hooks.objection(mv, context), Option::is_some)
    }

    fn after(&self, mv: Move, victims: &[SeatPiece], turn: &Turn) -> Result<Vec<Effect>, Problem> {
        self.counted(Hook::After, self.hooks.after(mv, victims, turn), |effects| !effects.is_empty())
    }

    fn objection_to_end(&self, context: &Rc<TurnContext>) -> Result<Option<Refusal>, Problem> {
        self.counted(Hook::AllowEnd, self.hooks.objection_to_end(context), Option::is_some)
    }

    fn after_turn(&self, context: &Rc<TurnContext>) -> Result<Vec<Effect>, Problem> {
        self.counted(Hook::AfterTurn, self.hooks.after_turn(context), |effects| !effects.is_empty())
    }

    fn winner(&self, position: &Position) -> Result<Option<Outcome>, Problem> {
        self.counted(Hook::Winner, self.hooks.winner(position), Option::is_some)
    }

    fn impossible(&self, hook: Hook, cause: Message, position: &Position) -> Problem {
        self.hooks.impossible(hook, cause, position)
    }
}
