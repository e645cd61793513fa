//! Scripts that may be either opponents or house rules.

use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::script::role::intended_role;
use thayam_core::script::sandbox::Sandbox;
use thayam_core::script::{ScriptRole, house_api};
use thayam_core::source::Script;

use super::turn_api;

fn open(script: &Script, role: ScriptRole) -> Result<Sandbox, Problem> {
    let api = match role {
        ScriptRole::Opponent => turn_api::register,
        ScriptRole::HouseRules => house_api::register,
    };
    Ok(role.open(script, api)?.0)
}

/// What a script is for, going by the functions that it defines. It fails for a script that cannot be loaded.
pub fn role(script: &Script) -> Result<ScriptRole, Problem> {
    let role = intended_role(script)?;
    open(script, role)?;
    Ok(role)
}

/// Gives the warnings about a script that is to play by these rules, or fails at its first mistake.
pub fn lint(script: &Script, role: ScriptRole, rules: &Rules) -> Result<Vec<Problem>, Problem> {
    thayam_core::script::lint::lint(&open(script, role)?, role, rules)
}
