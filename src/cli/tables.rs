//! Where a command gets its table: from the cache, or by solving.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use thayam_ai::judge::Judge;
use thayam_ai::solver::{CachedTable, Size, Table, TableCache};
use thayam_core::engine::Rules;
use thayam_core::problem::{Blame, Problem};

use super::{folders, out, solving};

/// How far to go for a table. Each goes as far as the one before it, and further.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solving {
    Never,
    /// Only a cached endgame.
    Endgame,
    /// One that is cached, or that takes no time to make.
    AtHand,
    /// That of any small game, even if its stand-offs or its hooks take seconds.
    Small,
    /// Any that takes seconds.
    Quick,
}

pub fn folder() -> Option<PathBuf> {
    folders::cache().map(|cache| cache.join("tables"))
}

pub fn cache(rules: &Rules) -> Option<TableCache<'_>> {
    folder().map(|folder| TableCache::new(&folder, rules))
}

/// A judge that looks for its table when it first needs one.
pub fn judge(rules: Rules, solving: Solving) -> Judge {
    Judge::with_sources(rules, move |rules| find(rules, solving), super::models::find)
}

/// What the cache has, be it the whole table or an endgame.
pub fn read(rules: &Rules) -> CachedTable {
    let CachedTable { table, is_damaged } = cache(rules).map(|cache| cache.read()).unwrap_or_default();
    CachedTable {
        table: table.map(|table| table.telling_of_damage(|| out::notice(&msg!("table-unused")))),
        is_damaged,
    }
}

/// The whole table, if it is in the cache or is within reach.
pub fn within_reach(rules: &Rules, threads: Option<NonZeroUsize>) -> Result<Option<Table>, Problem> {
    if Table::is_within_reach(rules) {
        return Ok(Some(read_or_solve(rules, threads)?.0));
    }
    Ok(read(rules).table.filter(|table| table.is_whole() && !table.fails_a_checksum()))
}

/// The whole table, checked throughout: the cached one, or else a new one. It says whether it was cached.
pub fn read_or_solve(rules: &Rules, threads: Option<NonZeroUsize>) -> Result<(Table, bool), Problem> {
    match read_and_check(rules) {
        Some(table) if table.is_whole() => Ok((table, true)),
        _ => Ok((solving::whole(rules, cache(rules), threads)?, false)),
    }
}

/// What the cache has, if all of it is sound. If not, it says that this will be mended.
pub fn read_and_check(rules: &Rules) -> Option<Table> {
    let cached = read(rules);
    if cached.is_damaged_anywhere() {
        out::notice(&msg!("table-rebuilding"));
        return None;
    }
    cached.table
}

fn find(rules: &Rules, solving: Solving) -> Option<Table> {
    if solving == Solving::Never || rules.spec().seats != 2 {
        return None;
    }
    let CachedTable { table, is_damaged } = read(rules);
    if solving == Solving::Endgame {
        return table.filter(|table| !table.is_whole());
    }
    if table.as_ref().is_some_and(Table::is_whole) {
        return table;
    }
    match Table::solve_if_instant(rules) {
        Ok(Some(table)) => return Some(table),
        Ok(None) => {}
        Err(problem) => {
            out::notice(&msg!("table-lacking", cause = crate::cli::error_help::cause(&problem)));
            return table;
        }
    }
    let is_wanted = Size::of(rules).is_ok_and(|size| match solving {
        Solving::Never | Solving::Endgame | Solving::AtHand => false,
        Solving::Small => size.is_small(rules) || (is_damaged && size.is_quick()),
        Solving::Quick => size.is_quick(),
    });
    match (is_wanted, is_damaged) {
        (true, true) => out::notice(&msg!("table-rebuilding")),
        (false, true) => out::notice(&msg!("table-unused")),
        (_, false) => {}
    }
    if !is_wanted {
        return table;
    }
    match solving::whole(rules, cache(rules), None) {
        Ok(table) => Some(table),
        // A hook that fails here is reported when play reaches it.
        Err(problem) if matches!(problem.blame(), Blame::Hook | Blame::Interrupt) => None,
        Err(problem) => {
            out::notice(&msg!("table-lacking", cause = crate::cli::error_help::cause(&problem)));
            None
        }
    }
}
