//! A few hands that stand for all that a seat may throw, with their true chances.

use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;
use thayam_core::dice::Throws;
use thayam_core::engine::Odds;
use thayam_core::position::Position;
use thayam_core::problem::Problem;

use super::evaluation::Judge;

/// The share of the chance that is not worth a hand of its own.
const NEGLIGIBLE: f64 = 1e-3;
/// Rarer runs of throws are closed early: where the odds can be kept, and where each position has its own.
const RAREST_KEPT_RUN: f64 = 1e-9;
const RAREST_OWN_RUN: f64 = 1e-4;

/// By the throws that the mover needs first, and by how many hands were asked for.
#[derive(Default)]
pub struct KnownHands(RwLock<FxHashMap<(Throws, usize), Arc<Odds>>>);

impl Judge {
    /// The mover's likeliest hands, at most `count` of them. Each other hand gives its chance to its
    /// [stand-in](Odds::stand_in).
    #[doc(hidden)]
    pub fn hands_for_all(&self, position: &Position, count: usize) -> Result<Arc<Odds>, Problem> {
        let work_out = |rarest| -> Result<Arc<Odds>, Problem> {
            let odds = self.rules.odds(position, rarest)?;
            Ok(Arc::new(odds.likeliest(count.min(odds.count_leaving_out(NEGLIGIBLE)))))
        };
        if self.rules.assumptions().odds_vary {
            return work_out(RAREST_OWN_RUN);
        }
        let known = &self.known_hands().0;
        let key = (self.rules.needed_first(position), count);
        if let Some(odds) = known.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return Ok(odds.clone());
        }
        let odds = work_out(RAREST_KEPT_RUN)?;
        known.write().unwrap_or_else(PoisonError::into_inner).insert(key, odds.clone());
        Ok(odds)
    }
}
