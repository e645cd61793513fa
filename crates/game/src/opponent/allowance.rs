//! What a contest allows an opponent's script.

use thayam_core::script::meter::BudgetShare;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    /// Whether it may ask the engine for win chances, and for the searches that use them.
    pub is_aided: bool,
    pub budget: BudgetShare,
}

impl Allowance {
    pub const FULL: Self = Self { is_aided: true, budget: BudgetShare::WHOLE };
}
