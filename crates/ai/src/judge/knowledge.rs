//! Says how good a position is, exactly where it can.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, OnceLock};

use thayam_core::chances::Chances;
use thayam_core::engine::{Outcome, Preference, Rules, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;

use super::accuracy::openness;
use super::basis::Basis;
use super::endgame::Endgame;
use super::estimate::Estimator;
use super::hands::KnownHands;
use super::risk::Reach;
use super::weights::Weights;
use crate::model::{self, Model, NetworkEvaluator};
use crate::solver::{SAME, Table};

/// Breaks ties toward progress, so that a seat that is sure to win gets on with it.
const WORTH_OF_A_STEP: f64 = 2e-9;
/// With no lead to make good, a step is worth less than a table's least difference. Or a long stand-off would add up to a loss.
const WORTH_WITH_NO_LEAD: f64 = 1e-13;

/// The rules of thumb take a closer look at the ends that are this near to the best, in a level game.
const MARGIN_OF_THE_ESTIMATE: f64 = 0.04;

type Finder<T> = Box<dyn Fn(&Rules) -> Option<T> + Send + Sync>;

/// Something that is looked for when it is first needed.
struct Sought<T> {
    source: Finder<T>,
    found: OnceLock<Option<T>>,
}

impl<T> Sought<T> {
    fn from(source: impl Fn(&Rules) -> Option<T> + Send + Sync + 'static) -> Self {
        Self { source: Box::new(source), found: OnceLock::new() }
    }

    fn get(&self, rules: &Rules) -> Option<&T> {
        self.found.get_or_init(|| (self.source)(rules)).as_ref()
    }

    fn was_found(&self) -> bool {
        self.found.get().is_some_and(Option::is_some)
    }
}

/// Says how good the positions of one rule set are: exactly if it has a table, otherwise by a
/// model, and failing that by rules of thumb. Nothing is worked out until it is asked for. Clones share the work.
#[derive(Clone)]
pub struct Judge {
    pub rules: Rules,
    known: Arc<Known>,
    heeds_model: bool,
    /// It is to be asked only about a position that an endgame table has, and what follows from that.
    is_in_endgame: bool,
}

struct Known {
    table: Sought<Table>,
    model: Sought<NetworkEvaluator>,
    reach: OnceLock<Result<Reach, Problem>>,
    hands: KnownHands,
    endgame: Endgame,
    estimator: OnceLock<Result<Estimator, Problem>>,
}

impl fmt::Debug for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Judge").field(&self.rules).finish()
    }
}

impl Judge {
    /// A judge that is exact if the rules can be solved in a moment.
    pub fn new(rules: Rules) -> Self {
        Self::with_sources(rules, Table::solve_if_instant, model::bundled)
    }

    /// A judge that is never exact. It has a model if one of the bundled ones has learned the rules.
    pub fn without_table(rules: Rules) -> Self {
        Self::with_sources(rules, |_| None, model::bundled)
    }

    /// An exact judge, however long [`Table::solve`] takes.
    pub fn solved(rules: Rules) -> Result<Self, Problem> {
        let table = Table::solve(&rules)?;
        Ok(Self::with_table(rules, table))
    }

    pub fn with_table(rules: Rules, table: Table) -> Self {
        let judge = Self::without_table(rules);
        judge.known.table.found.get_or_init(|| Some(table));
        judge
    }

    pub(crate) fn with_model(rules: Rules, learned: NetworkEvaluator) -> Self {
        let judge = Self::without_table(rules);
        judge.known.model.found.get_or_init(|| Some(learned));
        judge
    }

    /// A judge with no table, that goes by this model or else by rules of thumb.
    pub fn of_model(rules: &Rules, model: Option<&Model>) -> Self {
        let model = model.cloned();
        Self::with_sources(rules.clone(), |_| None, move |_| model.clone())
    }

    /// Each source is asked when what it gives is first needed.
    pub fn with_sources(
        rules: Rules,
        table: impl Fn(&Rules) -> Option<Table> + Send + Sync + 'static,
        model: impl Fn(&Rules) -> Option<Model> + Send + Sync + 'static,
    ) -> Self {
        let known = Known {
            table: Sought::from(table),
            model: Sought::from(move |rules| NetworkEvaluator::new(model(rules)?, rules)),
            reach: OnceLock::new(),
            hands: KnownHands::default(),
            endgame: Endgame::default(),
            estimator: OnceLock::new(),
        };
        Self { rules, known: Arc::new(known), heeds_model: true, is_in_endgame: false }
    }

    /// The same judge, going without its model and its endgame table.
    pub fn unlearned(&self) -> Self {
        Self { heeds_model: false, is_in_endgame: false, ..self.clone() }
    }

    /// Where its chances come from.
    pub fn basis(&self) -> Basis {
        match () {
            () if self.is_exact() => Basis::Exact,
            () if self.model().is_some() => Basis::Learned,
            () => Basis::Estimated,
        }
    }

    /// The same, but a table's chances are estimates where it `could_not_be_followed` to the end of a turn.
    pub fn basis_unless(&self, could_not_be_followed: bool) -> Basis {
        if self.is_exact() && could_not_be_followed { Basis::Estimated } else { self.basis() }
    }

    /// How far below a best chance of this size an end is still worth a closer look. It steers a search, and is no error.
    pub fn margin(&self, chance: f64) -> f64 {
        let level = self.model().map_or(MARGIN_OF_THE_ESTIMATE, |model| model.margin);
        if self.is_exact() { 0.0 } else { level * openness(chance) }
    }

    /// By how much a chance of this size is typically off: the root of its mean square error.
    /// It is infinite where none was measured under these rules, and the chance is a guess.
    pub fn error(&self, chance: f64) -> f64 {
        self.accuracy().error(chance).unwrap_or(f64::INFINITY)
    }

    /// The model, unless there is a table.
    pub fn model(&self) -> Option<&NetworkEvaluator> {
        if self.heeds_model && !self.is_exact() { self.known.model.get(&self.rules) } else { None }
    }

    /// Whether anyone has asked for the model and got one.
    pub fn used_model(&self) -> bool {
        self.known.model.was_found()
    }

    /// Whether anyone has asked for the model, and got none.
    pub fn lacked_model(&self) -> bool {
        self.known.model.found.get().is_some_and(Option::is_none)
    }

    /// The rules that it judges by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether its chances come from a table.
    pub fn is_exact(&self) -> bool {
        self.table().is_some()
    }

    /// The table, if it has all that this judge may be asked about.
    pub fn table(&self) -> Option<&Table> {
        let covers_all = |table: &&Table| (table.is_whole() || self.is_in_endgame) && table.seems_sound();
        self.known.table.get(&self.rules).filter(covers_all)
    }

    /// The mover's chance, if a table of only an endgame has it.
    fn in_endgame_table(&self, position: &Position) -> Option<f64> {
        let table = self.known.table.get(&self.rules).filter(|table| self.heeds_model && !table.is_whole());
        table?.win_chance(position)
    }

    /// The judge of this position and of all that follows from it. In an endgame that has a table, it is exact.
    pub fn at(&self, position: &Position) -> Cow<'_, Self> {
        if self.is_in_endgame || self.in_endgame_table(position).is_none() {
            return Cow::Borrowed(self);
        }
        Cow::Owned(Self { is_in_endgame: true, ..self.clone() })
    }

    /// The table, if anyone has asked for it and got one.
    fn table_used(&self) -> Option<&Table> {
        self.known.table.found.get()?.as_ref()
    }

    /// Whether that was of the whole game, and served throughout.
    pub fn used_table(&self) -> bool {
        self.table_used().is_some_and(|table| table.is_whole() && table.seems_sound())
    }

    pub fn used_endgame_table(&self) -> bool {
        self.table_used().is_some_and(|table| !table.is_whole())
    }

    pub(super) fn reach(&self) -> Result<&Reach, Problem> {
        self.known.reach.get_or_init(|| Reach::new(&self.rules)).as_ref().map_err(Problem::clone)
    }

    pub(super) fn known_hands(&self) -> &KnownHands {
        &self.known.hands
    }

    fn estimator(&self) -> Result<&Estimator, Problem> {
        self.known
            .estimator
            .get_or_init(|| self.estimator_with(Weights::IN_USE))
            .as_ref()
            .map_err(Problem::clone)
    }

    pub fn estimator_with(&self, weights: Weights) -> Result<Estimator, Problem> {
        Estimator::new(&self.rules, self.reach()?, weights)
    }

    pub fn is_prepared(&self) -> bool {
        self.used_table() || (self.heeds_model && self.used_model()) || self.known.estimator.get().is_some()
    }

    /// Does now the work that the first question about chances would do.
    pub fn prepare(&self) -> Result<(), Problem> {
        match self.basis() {
            Basis::Exact => Ok(()),
            Basis::Estimated => self.estimator().map(drop),
            _ => self.reach().map(drop),
        }
    }

    pub(crate) fn of_outcome(&self, outcome: Outcome) -> Chances {
        let mut chances = Chances::default();
        self.rules.seats().for_each(|seat| chances[seat] = self.rules.share(outcome, seat));
        chances
    }

    /// The mover's chance, if the table or the solved endgame has it.
    pub(super) fn looked_up(&self, position: &Position) -> Option<f64> {
        self.table().map_or_else(
            || self.known.endgame.win_chance(&self.rules, position),
            |table| table.win_chance(position),
        )
    }

    /// The chances with the mover about to throw, with no search.
    pub fn static_eval(&self, position: &Position) -> Result<Chances, Problem> {
        if let Some(chance) = self.in_endgame_table(position) {
            return Ok(Chances::of_two(position.mover(), chance));
        }
        if let Some(model) = self.model() {
            return Ok(model.chances(position));
        }
        let Some(chance) = self.looked_up(position) else {
            return Ok(self.estimator()?.chances(&self.rules, position));
        };
        Ok(Chances::of_two(position.mover(), chance))
    }

    /// Where its chances put one end among the ends of its turn.
    pub fn preference(&self, end: &Turn, chances: Chances) -> Preference {
        let seat = end.position.mover();
        let steps = if self.is_exact() && self.rules.pieces_can_go_back() {
            // Going furthest could mean waiting at the end of a lap for ever, so it plays its throws and cuts instead.
            let unplayed: usize = end.hand.throws().map(|throw| throw.value()).sum();
            -((unplayed + end.position.progress(self.rules.rivals(seat))) as f64)
        } else {
            end.position.side(seat).progress() as f64
        };
        let has_no_lead = self.is_exact() && chances[seat] <= 0.5 + SAME;
        let worth = if has_no_lead { WORTH_WITH_NO_LEAD } else { WORTH_OF_A_STEP };
        Preference::new(chances[seat] + worth * steps, end)
    }
}
