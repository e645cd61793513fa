//! Who is blamed for a panic.

use super::meter::{ResourceUse, in_our_code};
use super::role::ScriptRole;
use super::sandbox::Sandbox;
use crate::problem::Problem;
use crate::source::Source;

fn run_native(native: fn()) -> Result<(), Problem> {
    let source = Source::new("test", "fn choose() { try { native() } catch {} }");
    let sandbox = Sandbox::new(&source.into(), ScriptRole::Opponent, &|engine| {
        _ = engine.register_fn("native", native)
    })?;
    sandbox.call("choose", &mut ResourceUse::default(), &Vec::new, |_| Ok(()))
}

#[test]
fn a_panic_in_rhai_is_the_scripts_error() {
    let problem = run_native(|| panic!("in rhai")).unwrap_err();
    assert!(problem.cause().contains("one of rhai's own functions failed"), "{problem}");
}

#[test]
#[should_panic = "our own bug"]
fn a_panic_in_our_own_code_is_never_blamed_on_a_script() {
    _ = run_native(|| in_our_code(|| panic!("our own bug")));
}
