//! Runs a solver for a command: says what a long job needs, shows its progress, and keeps its table.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use thayam_ai::solver::{Budget, LayerPlan, LayerStore, LayeredSolver, Size, Table, TableCache};
use thayam_core::engine::Rules;
use thayam_core::interrupt;
use thayam_core::problem::Problem;
use thayam_core::text::{grouped, in_bytes};
use thayam_core::workers::on_threads;
use thayam_files::writing::cannot_write;

use super::{error_help, out, time_estimate, waiting};

/// A shorter job starts without a word.
const WORTH_A_WORD: f64 = 10.0;
const BETWEEN_TRIES: Duration = Duration::from_millis(100);

/// Solves what the cache lacks of the whole game.
pub fn whole(
    rules: &Rules,
    cache: Option<TableCache<'_>>,
    threads: Option<NonZeroUsize>,
) -> Result<Table, Problem> {
    if Size::of(rules)?.is_layered(rules) {
        return in_layers(rules, LayerPlan::whole(rules)?, cache, threads);
    }
    let listed = waiting::with_progress(|progress| {
        Table::solve_by_listing(rules, threads, &Budget::unlimited(), progress)
    })?;
    keeping(cache, |cache| cache.write(&listed));
    Ok(Table::listed(rules, listed))
}

/// Solves what the cache lacks of a plan.
pub fn in_layers(
    rules: &Rules,
    plan: LayerPlan,
    cache: Option<TableCache<'_>>,
    threads: Option<NonZeroUsize>,
) -> Result<Table, Problem> {
    let store = keeping(cache, store_when_free).flatten();
    interrupt::check()?;
    let is_kept = store.is_some();
    let job = on_threads(threads, || Ok(LayeredSolver::new(plan, store)))?;
    let seconds = seconds(&job, threads)?;
    if seconds > WORTH_A_WORD {
        needs_lines(&job, seconds, threads).iter().for_each(|line| out::notice(line));
        if is_kept {
            out::notice(&msg!("solve-can-stop"));
        }
    }
    let layers = waiting::with_progress(|progress| on_threads(threads, || job.solve(progress)))?;
    Ok(Table::layered(rules, layers))
}

/// A table that cannot be kept is solved all the same.
fn keeping<'a, T>(
    cache: Option<TableCache<'a>>,
    write: impl FnOnce(&TableCache<'a>) -> std::io::Result<T>,
) -> Option<T> {
    let why = match cache.map(|cache| (write(&cache), cache.path)) {
        Some((Ok(written), _)) => return Some(written),
        Some((Err(error), path)) => error_help::headline(&cannot_write(&path, &error)),
        None => msg!("table-no-home"),
    };
    out::notice(&msg!("table-not-kept", why = why));
    None
}

/// There is none if the wait is interrupted.
fn store_when_free(cache: &TableCache<'_>) -> std::io::Result<Option<LayerStore>> {
    let mut store = cache.store()?;
    if store.is_none() {
        out::notice(&msg!("solve-waits"));
    }
    while store.is_none() && !interrupt::is_raised() {
        std::thread::sleep(BETWEEN_TRIES);
        store = cache.store()?;
    }
    Ok(store)
}

pub fn seconds(job: &LayeredSolver, threads: Option<NonZeroUsize>) -> Result<f64, Problem> {
    let began = Instant::now();
    Ok(job.seconds_here(&|| began.elapsed())? / time_estimate::speed_up(threads))
}

/// The rules' name, with the size of an endgame.
pub fn title(rules: &Rules, most_out: Option<usize>) -> String {
    match most_out.filter(|&most_out| most_out < rules.spec().pieces) {
        Some(most_out) => {
            msg!("endgame-title", name = rules.name(), pieces = msg!("pieces", count = most_out))
        }
        None => rules.name().into(),
    }
}

pub fn needs_lines(job: &LayeredSolver, seconds: f64, threads: Option<NonZeroUsize>) -> Vec<String> {
    let needs = job.resources();
    let done = job.layers() - job.layers_left();
    let size = msg!(
        "solve-size",
        positions = grouped(job.positions() as u64),
        count = job.layers(),
        layers = grouped(job.layers() as u64)
    );
    if job.layers_left() == 0 {
        return vec![msg!("solve-all-done", size = size)];
    }
    let [memory, table, checkpoints] =
        [needs.memory_bytes, needs.table_bytes, needs.checkpoint_bytes].map(in_bytes);
    let time = time_estimate::text(seconds);
    vec![
        if done > 0 { msg!("solve-some-done", size = size, done = done) } else { format!("{size}.") },
        msg!("solve-takes", time = time, cores = time_estimate::cores(threads), memory = memory),
        msg!("solve-disk", table = table, checkpoints = checkpoints),
    ]
}
