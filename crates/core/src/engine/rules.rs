//! A rule set, ready to play by. The other files of the engine add its methods.

use std::fmt;
use std::sync::Arc;

use super::assumptions::Assumptions;
use super::hooks::{ActiveHooks, Hooks};
use super::stall::StallCache;
use super::throwing::RollKind;
use crate::board::{Edge, Seat, Seats, Square, Step, Steps};
use crate::dice::{Dice, Throws};
use crate::problem::Problem;
use crate::rules::{Example, Layout, Route, Spec};

/// A checked rule set. It is cheap to clone and can be shared between threads.
#[derive(Clone)]
pub struct Rules {
    pub(crate) layout: Arc<Layout>,
    scripts: Option<Arc<Scripts>>,
    /// Those of all the scripts together.
    pub(crate) hooked: ActiveHooks,
    assumptions: Assumptions,
    /// Whether each move is found by walking it, and not from the tables.
    pub(super) walks_moves: bool,
    /// Whether the tables alone give the legal moves, and whether a move only lands and cuts as usual.
    pub(super) has_plain_moves: bool,
    pub(super) has_plain_landings: bool,
    pub(super) roll_kind: RollKind,
    /// Whether a seat that has finished, or is out, can be passed over.
    pub(super) skips_seats: bool,
    pub(super) stall_cache: Arc<StallCache>,
    for_author: Option<Arc<ForAuthor>>,
}

/// What a file holds, or brings up, that has no say in play.
struct ForAuthor {
    idle_keys: Vec<Problem>,
    examples: Vec<Example>,
}

/// The hooks of each house-rule script.
struct Scripts {
    /// In the order in which the rules list them.
    listed: Vec<Arc<dyn Hooks>>,
    /// Those whose `allow` is asked in play. One that compares moves comes after those that judge each alone,
    /// so that it never prefers a move which another forbids.
    allowing: Vec<Arc<dyn Hooks>>,
}

impl Scripts {
    fn new(listed: Vec<Arc<dyn Hooks>>) -> Self {
        let mut allowing: Vec<_> = listed.iter().filter(|hooks| hooks.hooked().allow).cloned().collect();
        allowing.sort_by_key(|hooks| (hooks.hooked().allow_sees_turn, hooks.hooked().counts_playable));
        Self { listed, allowing }
    }
}

impl Rules {
    /// The name that the rules give themselves.
    pub fn name(&self) -> &str {
        &self.spec().name
    }

    /// The seats at the table.
    #[inline]
    pub fn seats(&self) -> Seats {
        Seats::first(self.spec().seats)
    }

    /// The step of a piece that has come home.
    #[inline]
    pub fn home(&self) -> Step {
        Step(self.centre().0 + 1)
    }

    /// The seat with this number, if the table has one.
    #[inline]
    pub fn seat(&self, number: usize) -> Option<Seat> {
        Seat::new(number).filter(|&seat| self.seats().has(seat))
    }

    /// The dice that these rules throw.
    #[inline]
    pub fn dice(&self) -> &Dice {
        &self.layout.dice
    }

    /// Where a piece on this step stands, unless it waits or is home.
    #[inline]
    pub fn square(&self, seat: Seat, step: Step) -> Option<Square> {
        self.route(seat).track.get(step.number().checked_sub(1)?).copied()
    }

    /// The seat, and its partner if it has one.
    #[inline]
    pub fn team(&self, seat: Seat) -> Seats {
        self.seats().without(self.rivals(seat))
    }

    /// The seats that play against this one.
    #[inline]
    pub fn rivals(&self, seat: Seat) -> Seats {
        self.route(seat).rivals
    }
}

#[doc(hidden)]
impl Rules {
    pub fn new(layout: Arc<Layout>, scripts: Vec<Arc<dyn Hooks>>) -> Self {
        let hooked = scripts.iter().fold(ActiveHooks::default(), |all, hooks| all.or(hooks.hooked()));
        let spec = &layout.spec;
        let walks_moves = layout.walks_moves || hooked.destination || hooked.shuts_gate;
        Self {
            roll_kind: RollKind::of(&layout, hooked),
            walks_moves,
            has_plain_moves: !(walks_moves || spec.most_throws || hooked.lists_moves()),
            has_plain_landings: !(layout.walks_moves || hooked.makes_moves()),
            skips_seats: spec.partners || layout.plays_on || hooked.puts_out,
            stall_cache: Arc::default(),
            assumptions: Assumptions::new(&layout, hooked),
            layout,
            // Rules are cloned often, and most have no script to share.
            scripts: (!scripts.is_empty()).then(|| Arc::new(Scripts::new(scripts))),
            hooked,
            for_author: None,
        }
    }

    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// What the solver and the caches may take for granted.
    #[inline]
    pub fn assumptions(&self) -> &Assumptions {
        &self.assumptions
    }

    /// The throws that a hand could hold, were a hook to put them there.
    #[inline]
    pub fn possible_throws(&self) -> Throws {
        Throws::ALL.usual().or(self.dice().throws().and(Throws::ALL))
    }

    /// The throws that a hand can hold under these rules.
    pub fn hand_throws(&self) -> Throws {
        if self.hooked.adds_throws() { self.possible_throws() } else { self.dice().throws().and(Throws::ALL) }
    }

    #[inline]
    pub fn centre(&self) -> Step {
        self.layout.landmarks.centre
    }

    #[inline]
    pub fn gate(&self) -> Step {
        self.layout.landmarks.gate
    }

    #[inline]
    pub fn route(&self, seat: Seat) -> &Route {
        self.layout.route(seat)
    }

    #[inline]
    pub fn spec(&self) -> &Spec {
        &self.layout.spec
    }

    /// A warning for each key that was set to no effect.
    #[inline]
    pub fn idle_keys(&self) -> &[Problem] {
        self.for_author.as_ref().map_or(&[], |for_author| &for_author.idle_keys)
    }

    /// The examples of the file itself, unless a setting has changed its rules.
    pub fn examples(&self) -> &[Example] {
        self.for_author.as_ref().map_or(&[], |for_author| &for_author.examples)
    }

    pub(crate) fn for_author(self, idle_keys: Vec<Problem>, examples: Vec<Example>) -> Self {
        // Rules are cloned often, and most have nothing of this to share.
        let is_needed = !idle_keys.is_empty() || !examples.is_empty();
        Self { for_author: is_needed.then(|| Arc::new(ForAuthor { idle_keys, examples })), ..self }
    }

    /// The same rules with these in place of their scripts' hooks, which they must answer for.
    pub(crate) fn with_hooks(&self, scripts: Vec<Arc<dyn Hooks>>) -> Self {
        Self { for_author: self.for_author.clone(), ..Self::new(self.layout.clone(), scripts) }
    }

    /// The hooks of each script, in order.
    #[inline]
    pub fn scripts(&self) -> &[Arc<dyn Hooks>] {
        self.scripts.as_ref().map_or(&[], |scripts| &scripts.listed)
    }

    /// Those of the scripts that have a hook which is `wanted` here.
    #[inline]
    pub(super) fn scripts_with(&self, wanted: fn(ActiveHooks) -> bool) -> impl Iterator<Item = &dyn Hooks> {
        self.scripts().iter().map(Arc::as_ref).filter(move |hooks| wanted(hooks.hooked()))
    }

    /// The scripts whose `allow` is asked in play, in the order in which it is.
    #[inline]
    pub(super) fn allowing_scripts(&self) -> &[Arc<dyn Hooks>] {
        self.scripts.as_ref().map_or(&[], |scripts| &scripts.allowing)
    }

    /// The same rules with only the hooks that are settled.
    #[inline]
    pub fn without_hooks(&self) -> Self {
        Self::new(self.layout.clone(), Vec::new())
    }

    /// The work that hooks have done on this thread so far, in operations.
    #[inline]
    pub fn hook_operations(&self) -> u64 {
        self.scripts().first().map_or(0, |hooks| hooks.operations())
    }

    #[inline]
    pub fn edge(&self, seat: Seat) -> Edge {
        Edge::of(seat, self.spec().seats)
    }

    /// The steps of a seat's track that are this square.
    #[inline]
    pub fn steps_on(&self, seat: Seat, square: Square) -> Steps {
        self.route(seat).steps_on(square)
    }

    /// How many sides there are that can win.
    #[inline]
    pub fn teams(&self) -> usize {
        if self.spec().partners { 2 } else { self.spec().seats }
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.name()).finish()
    }
}
