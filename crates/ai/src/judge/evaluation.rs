//! The judge, and which of its evaluators answers for a position.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, OnceLock};

use thayam_core::board::Seat;
use thayam_core::chances::Chances;
use thayam_core::engine::{Outcome, Preference, Rules, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::{message, problem};

use super::accuracy::openness;
use super::endgame::RoughEndgame;
use super::hands::KnownHands;
use crate::evaluator::{Basis, Evaluator};
use crate::heuristic::{Heuristic, Weights};
use crate::model::{self, Model, NetworkEvaluator};
use crate::reach::Reach;
use crate::solver::{SAME, Table};

/// Breaks ties toward progress, so that a seat that is sure to win gets on with it.
const WORTH_OF_A_STEP: f64 = 2e-9;
/// With no lead to make good, a step is worth less than a table's least difference. Or a long stand-off would add up to a loss.
const WORTH_WITH_NO_LEAD: f64 = 1e-13;

/// The heuristic searches the afterstates that are this near to the best, in a level game.
const HEURISTIC_MARGIN: f64 = 0.04;

type Loader<T> = Box<dyn Fn(&Rules) -> Result<Option<T>, Problem> + Send + Sync>;

/// Something that is loaded when it is first needed, and that the rules may not have.
struct LazyLookup<T> {
    load: Loader<T>,
    loaded: OnceLock<Result<Option<T>, Problem>>,
}

impl<T> LazyLookup<T> {
    fn new(load: impl Fn(&Rules) -> Result<Option<T>, Problem> + Send + Sync + 'static) -> Self {
        Self { load: Box::new(load), loaded: OnceLock::new() }
    }

    fn set(&self, value: T) {
        self.loaded.get_or_init(|| Ok(Some(value)));
    }

    #[inline]
    fn try_get(&self, rules: &Rules) -> Result<Option<&T>, &Problem> {
        self.loaded.get_or_init(|| (self.load)(rules)).as_ref().map(Option::as_ref)
    }

    /// There is none either if loading failed. [`Judge::static_eval`] reports that.
    #[inline]
    fn get(&self, rules: &Rules) -> Option<&T> {
        self.try_get(rules).unwrap_or(None)
    }

    /// It loads nothing.
    fn peek(&self) -> Option<&T> {
        self.loaded.get()?.as_ref().ok()?.as_ref()
    }
}

/// Says how good the positions of one rule set are: exactly if it has a table, otherwise by a
/// model, and failing that by the heuristic. Nothing is worked out until it is asked for. Clones share the work.
#[derive(Clone)]
pub struct Judge {
    pub(super) rules: Rules,
    evaluators: Arc<Evaluators>,
    model: Arc<LazyLookup<NetworkEvaluator>>,
    uses_model: bool,
    /// It is to be asked only about a position that an endgame table has, and what follows from that.
    is_in_endgame: bool,
}

struct Evaluators {
    table: LazyLookup<Table>,
    reach: OnceLock<Result<Reach, Problem>>,
    hands: KnownHands,
    endgame: RoughEndgame,
    heuristic: OnceLock<Result<Heuristic, Problem>>,
}

impl fmt::Debug for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Judge").field(&self.rules).finish()
    }
}

impl Judge {
    /// A judge that is exact if the rules can be solved in a moment.
    pub fn new(rules: Rules) -> Self {
        Self::with_loaders(rules, Table::solve_if_instant, model::nearest_bundled)
    }

    /// A judge that is never exact. It has the bundled model that is nearest to the rules, if any is near.
    pub fn without_table(rules: Rules) -> Self {
        Self::with_sources(rules, |_| None, model::nearest_bundled)
    }

    /// An exact judge, however long [`Table::solve`] takes.
    pub fn solved(rules: Rules) -> Result<Self, Problem> {
        let table = Table::solve(&rules)?;
        Self::with_table(rules, table)
    }

    /// An exact judge, from a table that was solved for these rules. A table of other rules is refused.
    pub fn with_table(rules: Rules, table: Table) -> Result<Self, Problem> {
        if !table.is_for(&rules) {
            return Err(problem!("table-of-other-rules", "the table was solved for other rules")
                .help(message!("solve-these-rules", "solve these rules, and give that table")));
        }
        let judge = Self::without_table(rules);
        judge.evaluators.table.set(table);
        Ok(judge)
    }

    pub(crate) fn with_model(rules: Rules, network: NetworkEvaluator) -> Self {
        let judge = Self::without_table(rules);
        judge.model.set(network);
        judge
    }

    /// A judge with no table, that goes by this model, or else by the heuristic. A model of other rules is refused.
    pub fn of_model(rules: &Rules, model: Option<&Model>) -> Result<Self, Problem> {
        if let Some(model) = model {
            model.require_learned(rules)?;
        }
        Ok(Self::of_any_model(rules, model))
    }

    /// The same, but a model of other rules is adapted to these.
    pub(crate) fn of_any_model(rules: &Rules, model: Option<&Model>) -> Self {
        let model = model.cloned();
        Self::with_sources(rules.clone(), |_| None, move |_| model.clone())
    }

    /// The same judge, but with the model of an `earlier` one, if that was for the same rules.
    #[doc(hidden)]
    pub fn keeping_model_of(self, earlier: &Self) -> Self {
        if self.rules.spec() == earlier.rules.spec() {
            Self { model: earlier.model.clone(), ..self }
        } else {
            self
        }
    }

    /// Each source is asked when what it gives is first needed.
    #[doc(hidden)]
    pub fn with_sources(
        rules: Rules,
        table: impl Fn(&Rules) -> Option<Table> + Send + Sync + 'static,
        model: impl Fn(&Rules) -> Option<Model> + Send + Sync + 'static,
    ) -> Self {
        Self::with_loaders(rules, move |rules| Ok(table(rules)), model)
    }

    fn with_loaders(
        rules: Rules,
        table: impl Fn(&Rules) -> Result<Option<Table>, Problem> + Send + Sync + 'static,
        model: impl Fn(&Rules) -> Option<Model> + Send + Sync + 'static,
    ) -> Self {
        let network = move |rules: &Rules| Ok(model(rules).map(|model| NetworkEvaluator::new(model, rules)));
        let evaluators = Evaluators {
            table: LazyLookup::new(table),
            reach: OnceLock::new(),
            hands: KnownHands::default(),
            endgame: RoughEndgame::default(),
            heuristic: OnceLock::new(),
        };
        let model = Arc::new(LazyLookup::new(network));
        Self { rules, evaluators: Arc::new(evaluators), model, uses_model: true, is_in_endgame: false }
    }

    /// The same judge, going without its model and its endgame table.
    pub fn unlearned(&self) -> Self {
        Self { uses_model: false, is_in_endgame: false, ..self.clone() }
    }

    /// Where its chances come from.
    pub fn basis(&self) -> Basis {
        if self.is_exact() {
            Basis::Exact
        } else if self.model().is_some_and(|model| model.borrowed_from.is_none()) {
            Basis::Learned
        } else {
            Basis::Estimated
        }
    }

    /// The same, but a table's chances are estimates where it `could_not_be_followed` to the end of a turn.
    #[doc(hidden)]
    pub fn basis_unless(&self, could_not_be_followed: bool) -> Basis {
        if self.is_exact() && could_not_be_followed { Basis::Estimated } else { self.basis() }
    }

    /// How far below a best chance of this size an afterstate is still worth a closer look. It steers a search, and is no error.
    #[doc(hidden)]
    pub fn margin(&self, chance: f64) -> f64 {
        let level = self.model().map_or(HEURISTIC_MARGIN, |model| model.margin);
        if self.is_exact() { 0.0 } else { level * openness(chance) }
    }

    /// By how much a chance of this size is typically off: the root of its mean square error.
    /// It is infinite where none was measured under these rules, and the chance is a guess.
    pub fn error(&self, chance: f64) -> f64 {
        self.accuracy().error(chance).unwrap_or(f64::INFINITY)
    }

    /// The model, unless there is a table.
    #[doc(hidden)]
    pub fn model(&self) -> Option<&NetworkEvaluator> {
        if self.uses_model && !self.is_exact() { self.model.get(&self.rules) } else { None }
    }

    /// Whether anyone has asked for the model and got one.
    #[doc(hidden)]
    pub fn used_model(&self) -> bool {
        self.model.peek().is_some()
    }

    /// Whether anyone has asked for the model, and got none that has learned these rules.
    #[doc(hidden)]
    pub fn lacked_model(&self) -> bool {
        self.model.loaded.get().is_some()
            && self.model.peek().is_none_or(|model| model.borrowed_from.is_some())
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
        self.evaluators.table.get(&self.rules).filter(covers_all)
    }

    /// The table, if it has only an endgame.
    fn endgame_table(&self) -> Option<&Table> {
        self.evaluators.table.get(&self.rules).filter(|table| self.uses_model && !table.is_whole())
    }

    /// The judge of this position and of all that follows from it. In an endgame that has a table, it is exact.
    pub fn at(&self, position: &Position) -> Cow<'_, Self> {
        if self.is_in_endgame || self.endgame_table().evaluate(position).is_none() {
            return Cow::Borrowed(self);
        }
        Cow::Owned(Self { is_in_endgame: true, ..self.clone() })
    }

    /// The table, if anyone has asked for it and got one.
    fn table_used(&self) -> Option<&Table> {
        self.evaluators.table.peek()
    }

    /// Whether that was of the whole game, and served throughout.
    #[doc(hidden)]
    pub fn used_table(&self) -> bool {
        self.table_used().is_some_and(|table| table.is_whole() && table.seems_sound())
    }

    #[doc(hidden)]
    pub fn used_endgame_table(&self) -> bool {
        self.table_used().is_some_and(|table| !table.is_whole())
    }

    pub(super) fn reach(&self) -> Result<&Reach, Problem> {
        self.evaluators.reach.get_or_init(|| Reach::new(&self.rules)).as_ref().map_err(Problem::clone)
    }

    pub(super) fn known_hands(&self) -> &KnownHands {
        &self.evaluators.hands
    }

    fn heuristic(&self) -> Result<&Heuristic, Problem> {
        self.evaluators
            .heuristic
            .get_or_init(|| self.heuristic_with(Weights::IN_USE))
            .as_ref()
            .map_err(Problem::clone)
    }

    #[doc(hidden)]
    pub fn heuristic_with(&self, weights: Weights) -> Result<Heuristic, Problem> {
        Heuristic::new(&self.rules, self.reach()?, weights)
    }

    #[doc(hidden)]
    pub fn is_prepared(&self) -> bool {
        self.used_table()
            || (self.uses_model && self.used_model())
            || self.evaluators.heuristic.get().is_some()
    }

    /// Does now the work that the first question about chances would do.
    pub fn prepare(&self) -> Result<(), Problem> {
        match self.model() {
            Some(_) => self.reach().map(drop),
            None if self.is_exact() => Ok(()),
            None => self.heuristic().map(drop),
        }
    }

    pub(crate) fn outcome_chances(&self, outcome: Outcome) -> Chances {
        let mut chances = Chances::default();
        for seat in self.rules.seats() {
            chances[seat] = self.rules.share(outcome, seat);
        }
        chances
    }

    /// The chances of a small endgame in a game that has no table and no model.
    pub(super) fn rough_endgame_eval(&self, position: &Position) -> Result<Option<Chances>, Problem> {
        if self.is_exact() {
            return Ok(None);
        }
        Ok(self.evaluators.endgame.table_for(&self.rules, position)?.evaluate(position))
    }

    /// The chances with the mover about to throw, from the most trusted evaluator that knows the position.
    pub fn static_eval(&self, position: &Position) -> Result<Chances, Problem> {
        let chances = self.evaluate(position)?;
        Ok(if self.rules.assumptions().seats_can_go_out {
            self.among_those_in(position, chances)
        } else {
            chances
        })
    }

    /// A side that has been put out cannot win, whatever an evaluator makes of its waiting pieces.
    fn among_those_in(&self, position: &Position, mut chances: Chances) -> Chances {
        let rules = &self.rules;
        let is_in = |&seat: &Seat| rules.contenders(position).has(seat);
        let total: f64 = rules.seats().take(rules.teams()).filter(is_in).map(|seat| chances[seat]).sum();
        for seat in rules.seats() {
            chances[seat] = if is_in(&seat) { chances[seat] / total.max(f64::MIN_POSITIVE) } else { 0.0 };
        }
        chances
    }

    fn evaluate(&self, position: &Position) -> Result<Chances, Problem> {
        // A table that could not be loaded is an error. Going on without it would lose perfect play unnoticed.
        self.evaluators.table.try_get(&self.rules).map_err(Problem::clone)?;
        let table = self.endgame_table().or_else(|| self.table());
        if let Some(chances) = table.evaluate(position).or_else(|| self.model().evaluate(position)) {
            return Ok(chances);
        }
        if let Some(chances) = self.rough_endgame_eval(position)? {
            return Ok(chances);
        }
        Ok(self.heuristic()?.evaluate(position).expect("the heuristic knows every position"))
    }

    /// Where its chances put one afterstate among those of its turn.
    #[doc(hidden)]
    pub fn preference(&self, afterstate: &Turn, chances: Chances) -> Preference {
        let seat = afterstate.position.mover();
        let steps = if self.is_exact() && self.rules.assumptions().pieces_can_go_back {
            // Going furthest could mean waiting at the end of a lap for ever, so it plays its throws and cuts instead.
            let unplayed: usize = afterstate.hand.throws().map(|throw| throw.value()).sum();
            -((unplayed + afterstate.position.progress(self.rules.rivals(seat))) as f64)
        } else {
            afterstate.position.side(seat).progress() as f64
        };
        let has_no_lead = self.is_exact() && chances[seat] <= 0.5 + SAME;
        let worth = if has_no_lead { WORTH_WITH_NO_LEAD } else { WORTH_OF_A_STEP };
        Preference::new(chances[seat] + worth * steps, afterstate)
    }
}
