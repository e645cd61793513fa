//! With no counting allocator, scripts are refused until the program opts in.
//!
//! It runs under `cargo test --no-default-features`, in a program of its own.
#![cfg(not(feature = "allocator"))]

use thayam::{Entrant, Judge, Match, Rules, Seed};

#[global_allocator]
static ALLOCATOR: std::alloc::System = std::alloc::System;

#[test]
fn scripts_are_refused_until_the_caller_opts_in() {
    let judge = Judge::without_table(Rules::load("chowka-bhara", &[]).unwrap());
    let play = |who| Match::new(&judge, &[Entrant::find(who).unwrap()], 2, Seed(1)).run();
    assert_eq!(play("random").unwrap().games, 2);
    for refusal in [play("greedy").unwrap_err(), Rules::load("default", &["script=ladders"]).unwrap_err()] {
        assert!(refusal.to_string().contains("CountingAllocator"), "{refusal}");
    }
    thayam::allow_scripts_without_memory_limits();
    assert_eq!(play("greedy").unwrap().games, 2);
}
