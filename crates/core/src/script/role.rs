//! The two kinds of script, and the functions of each that the game calls.

use rhai::{Engine, Token};

use super::meter::{HOOK, Limits, OPPONENT};
use super::outline::OPPONENT_ENTRIES;
use super::sandbox::Sandbox;
use super::tokens::Tokens;
use super::world::WorldSlot;
use crate::engine::Hook;
use crate::problem::Problem;
use crate::source::Script;
use crate::text::nearest;

/// What a script is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScriptRole {
    Opponent,
    HouseRules,
}

/// The parameters of a hook.
pub type Form = &'static [&'static str];

/// The parameters that a hook may have.
pub fn forms(hook: Hook) -> &'static [Form] {
    match hook {
        Hook::Safe => &[&["square"], &["square", "position"]],
        Hook::Share => &[&["square"]],
        Hook::OnThrow => &[&["roll"], &["roll", "position"], &["roll", "position", "turn"]],
        Hook::Hand => &[&["throws"], &["throws", "position"]],
        Hook::Destination => &[&["move"], &["move", "position"]],
        Hook::Victims => &[&["move", "pieces"], &["move", "pieces", "position"]],
        Hook::MoreMoves | Hook::AllowEnd => &[&["position", "turn"]],
        Hook::Allow | Hook::After => &[&["move"], &["move", "position"], &["move", "position", "turn"]],
        Hook::AfterTurn => &[&["position"], &["position", "turn"]],
        Hook::Winner => &[&["position"]],
    }
}

/// Whether a hook answers with effects or offers, so that those which it makes along the way count too.
pub fn gathers_effects(hook: Hook) -> bool {
    matches!(hook, Hook::After | Hook::AfterTurn | Hook::MoreMoves)
}

impl ScriptRole {
    pub(super) fn limits(self) -> Limits {
        match self {
            Self::Opponent => OPPONENT,
            Self::HouseRules => HOOK,
        }
    }

    /// Compiles a script with this role's API. The slot is for the game that it will play in.
    pub fn open(
        self,
        script: &Script,
        api: fn(&mut Engine, &WorldSlot),
    ) -> Result<(Sandbox, WorldSlot), Problem> {
        let slot = WorldSlot::default();
        Ok((Sandbox::new(script, self, &|engine| api(engine, &slot))?, slot))
    }
}

/// What a script is for, going by the functions that it defines.
pub fn intended_role(script: &Script) -> Result<ScriptRole, Problem> {
    let tokens = Tokens::read(&script.source)?;
    let is_defined = |&index: &usize| *tokens.before(index) == Token::Fn;
    let functions: Vec<&str> =
        tokens.top_level().filter(is_defined).filter_map(|index| tokens.word(index)).collect();
    let has_one_like =
        |entries: &[&str]| functions.iter().any(|name| nearest(name, entries.iter().copied()).is_some());
    let has = |entries: &[&str]| functions.iter().any(|name| entries.contains(name));
    let hooks = Hook::ALL.map(Hook::name);
    let is_house_rules = !has(&OPPONENT_ENTRIES)
        && (has(&hooks) || (has_one_like(&hooks) && !has_one_like(&OPPONENT_ENTRIES)));
    Ok(if is_house_rules { ScriptRole::HouseRules } else { ScriptRole::Opponent })
}
