//! A program with a global allocator of its own, which still holds scripts to their memory limits.
//!
//! It needs the default features off: `cargo run --example own_allocator --no-default-features`.

use std::alloc::System;

use thayam::{CountingAllocator, Entrant, Judge, Match, Problem, Rules, Seed};

// `System` stands for any allocator, such as jemalloc or mimalloc.
#[cfg_attr(not(feature = "allocator"), global_allocator)]
#[cfg_attr(feature = "allocator", expect(dead_code, reason = "the library has installed its own"))]
static ALLOCATOR: CountingAllocator<System> = CountingAllocator(System);

const HOARDER: &str = "fn choose(turn) {
    let heap = [];
    heap.pad(5000, 0);
    for i in 0..5000 { let row = []; row.pad(4000, i); heap[i] = || row; }
}";

fn main() -> Result<(), Problem> {
    let judge = Judge::without_table(Rules::load("chowka-bhara", &[])?);
    let entrants = [Entrant::script("hoarder", HOARDER), Entrant::find("greedy")?];
    let standings = Match::new(&judge, &entrants, 1, Seed(1)).run()?;
    let forfeit = standings.records[0].first_forfeit.as_ref().ok_or(Problem::new("nothing stopped it"))?;
    println!("{}", forfeit.failure.problem.cause());
    assert!(forfeit.failure.problem.cause().contains("MB of memory"));
    Ok(())
}
