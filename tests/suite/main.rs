//! The product as users meet it: the real binary, and the public library.

mod arena;
mod bad_rules;
#[cfg(target_os = "linux")]
mod board_view;
mod boards;
mod client;
mod coach;
mod common;
mod conformance;
mod contests;
mod dice;
mod docs;
mod editions;
#[cfg(target_os = "linux")]
mod emulator;
mod estimates;
mod fair_contests;
mod family_rules;
mod figures;
mod files;
mod flags;
mod foresight;
mod games;
mod hooks;
mod house_rules;
mod idioms;
mod imports;
mod languages;
mod learning;
mod lessons;
mod misreading;
mod move_hooks;
mod opponents;
mod plain_rules;
#[cfg(target_os = "linux")]
mod programs;
mod referee;
mod release;
mod release_library;
mod repl;
mod resigning;
mod sandbox;
mod saves;
mod serve;
mod shared_dice;
mod sharing_rules;
#[cfg(target_os = "linux")]
mod sittings;
mod solver;
mod study;
#[cfg(target_os = "linux")]
mod table;
#[cfg(target_os = "linux")]
mod tally;
#[cfg(target_os = "linux")]
mod terminal;
mod tuning;
mod turns;
