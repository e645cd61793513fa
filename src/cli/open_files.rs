//! The system's limit on open files, which each outside program and each connection counts toward.

use std::sync::OnceLock;

const WANTED: u64 = 65_536;
/// What macOS starts a program with, which is the least of any usual system.
const LEAST: u64 = 256;

/// Raises the limit as far as the system allows, once, and gives it.
pub fn limit() -> u64 {
    static LIMIT: OnceLock<u64> = OnceLock::new();
    *LIMIT.get_or_init(|| rlimit::increase_nofile_limit(WANTED).unwrap_or(LEAST))
}
