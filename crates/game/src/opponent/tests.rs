//! Keeps the references in `docs/` in step with what is registered.

use std::collections::BTreeSet;

use thayam_core::script::builtins;
use thayam_core::script::run_errors::vocabulary;
use thayam_core::script::world::WorldSlot;

/// The names that `register` adds to those that every engine has.
fn registered(register: fn(&mut rhai::Engine, &WorldSlot)) -> BTreeSet<String> {
    let mut engine = rhai::Engine::new_raw();
    builtins::register(&mut engine);
    let plain = vocabulary(&engine, false);
    register(&mut engine, &WorldSlot::default());
    let added = vocabulary(&engine, false)
        .into_iter()
        .filter(|name| !plain.contains(name) && name.starts_with(char::is_alphabetic));
    added.map(|name| name.trim_start_matches("get$").to_owned()).collect()
}

/// The names in the first column of the tables under a heading.
fn documented(page: &str, heading: &str) -> BTreeSet<String> {
    let section = page.split_once(heading).unwrap().1.split("\n## ").next().unwrap();
    let cells = section.lines().filter_map(|line| line.strip_prefix("| `")?.split(" | ").next());
    let names = cells.flat_map(|cell| cell.split('`').step_by(2)).filter(|code| !code.is_empty());
    names.map(|code| code.split('(').next().unwrap().rsplit('.').next().unwrap().to_owned()).collect()
}

#[test]
fn the_references_list_exactly_what_is_registered() {
    assert_eq!(
        documented(include_str!("../../../../docs/opponents.md"), "## Script API"),
        registered(super::turn_api::register)
    );
    let hooks = registered(thayam_core::script::house_api::register);
    let shared = registered(thayam_core::script::view_api::register);
    let own = documented(include_str!("../../../../docs/hooks.md"), "## What hooks can use");
    assert_eq!(&own | &shared, hooks);
}

#[test]
fn reading_knows_the_kind_of_every_property() {
    for register in [super::turn_api::register, thayam_core::script::house_api::register] {
        let mut engine = rhai::Engine::new_raw();
        register(&mut engine, &WorldSlot::default());
        for name in vocabulary(&engine, false).iter().filter_map(|name| name.strip_prefix("get$")) {
            assert!(
                thayam_core::script::api_kinds::of_property(
                    &thayam_core::script::kinds::ValueKind::Any,
                    name
                )
                .is_some(),
                "{name}"
            );
        }
    }
}
