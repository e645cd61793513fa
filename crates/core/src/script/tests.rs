//! What a script is told when it fails, and who is blamed for a panic.

use super::lint::lint;
use super::meter::{ResourceUse, in_our_code};
use super::role::ScriptRole;
use super::sandbox::Sandbox;
use crate::engine::Rules;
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

fn opened(body: &str) -> Result<Sandbox, Problem> {
    let source = Source::new("test", &format!("fn choose() {{ {body} }}"));
    Sandbox::new(&source.into(), ScriptRole::Opponent, &|_| {})
}

#[test]
fn rhais_own_errors_have_kinds() {
    for (body, kind) in [
        ("let a = 1 let b = 2;", "missing-token"),
        ("let 1 = 2;", "invalid-rhai"),
        ("let list = [1]; list[1]", "index-out-of-bounds"),
        ("let zero = 0; 1 / zero", "division-by-zero"),
        ("let zero = 0; 1 % zero", "division-by-zero"),
        ("let large = 9223372036854775807; large + 1", "script-failed"),
    ] {
        let run =
            |sandbox: Sandbox| sandbox.call("choose", &mut ResourceUse::default(), &Vec::new, |_| Ok(()));
        let problem = opened(body).and_then(run).unwrap_err();
        assert_eq!(problem.kind(), kind, "{problem}");
    }
}

#[test]
fn a_missing_property_names_its_owners_type() {
    let rules = Rules::from_text("", None).unwrap();
    let sandbox = opened("let b = true; b.foo").unwrap();
    let problem = lint(&sandbox, ScriptRole::Opponent, &rules).unwrap_err();
    assert_eq!(problem.cause(), "`bool` has no property `foo`");
}
