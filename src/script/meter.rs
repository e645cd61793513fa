//! Measures a running script against its limits.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use super::allocator;
use crate::text::grouped;

const MEGABYTE: i64 = 1 << 20;
pub const MAX_ITEMS: usize = 10_000;
pub const MAX_STRING_BYTES: usize = 10_000;
pub const MAX_PRINTED_LINES: usize = 500;
pub const MAX_LEAKED_BYTES: i64 = 64 * 1024;
/// Room for some hundreds of nested calls.
const MAX_STACK_BYTES: usize = 2 << 20;
const ENGINE_TIME: Duration = Duration::from_millis(1500);
const OPERATIONS_A_CLOCK_READING: u64 = 64;
/// A longer gap between readings means that the process was suspended, not busy.
const LONGEST_GAP: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct Limits {
    pub operations: u64,
    pub memory: i64,
    pub copying: i64,
    /// A backstop. It depends on the machine, so honest scripts stay far below it.
    pub time: Duration,
    pub period: &'static str,
}

pub const OPPONENT: Limits = Limits {
    operations: 5_000_000,
    memory: 32 * MEGABYTE,
    copying: 512 * MEGABYTE,
    time: Duration::from_secs(1),
    period: "a turn",
};

pub const HOOK: Limits = Limits {
    operations: 20_000,
    memory: 4 * MEGABYTE,
    copying: 16 * MEGABYTE,
    time: Duration::from_millis(500),
    period: "a call",
};

/// A limit that was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Operations,
    Memory,
    Copying,
    Time,
    EngineTime,
    Recursion,
    Size,
    Printing,
    Leak,
}

impl Excess {
    /// The limit, and what usually lies behind it.
    pub fn explained(self, limits: &Limits) -> (String, &'static str) {
        let (period, endless) = (limits.period, "look for a loop that never ends");
        let (limit, remedy) = match self {
            Self::Operations => (format!("{} operations {period}", grouped(limits.operations)), endless),
            Self::Memory => (format!("{} MB of memory", limits.memory / MEGABYTE), "keep less data"),
            Self::Copying => (
                format!("{} MB of memory copied {period}", limits.copying / MEGABYTE),
                "copy large arrays and maps less often",
            ),
            Self::Time => (format!("{:?} of time {period}", limits.time), endless),
            Self::EngineTime => (
                format!("{ENGINE_TIME:?} of searching and other engine time {period}"),
                "ask once and keep the answer",
            ),
            Self::Recursion => ("recursion depth".into(), "look for a function that calls itself for ever"),
            Self::Size => {
                let (items, bytes) = (grouped(MAX_ITEMS as u64), grouped(MAX_STRING_BYTES as u64));
                (format!("size: {items} items or {bytes} bytes of text in one value"), "keep less data")
            }
            Self::Printing => (format!("{MAX_PRINTED_LINES} printed lines {period}"), "print less"),
            Self::Leak => (
                format!("leaked memory: {} KB in one call, or 16 MB in all", MAX_LEAKED_BYTES / 1024),
                "do not store a closure in a variable that it uses",
            ),
        };
        (format!("the script passed the limit of {limit}"), remedy)
    }
}

/// What a script has used, over the calls that share one set of limits.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    operations: u64,
    copied: i64,
    time: Duration,
    engine_time: Duration,
}

#[derive(Clone, Copy)]
struct Meter {
    limits: &'static Limits,
    spent: Spent,
    /// The allocator's counts at the start, moved on by what is not the script's.
    held: i64,
    taken: i64,
    stack: usize,
    last_reading: Option<Instant>,
    /// Once set it stays, since some of rhai's functions swallow errors.
    excess: Option<Excess>,
}

thread_local! {
    static METER: RefCell<Option<Meter>> = const { RefCell::new(None) };
    static DEPTH: Cell<u32> = const { Cell::new(0) };
}

/// Whether a script is running on this thread, so that a panic will be caught and reported.
pub fn is_running() -> bool {
    DEPTH.get() > 0
}

fn stack_address() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}

fn with_meter<T: Default>(change: impl FnOnce(&mut Meter) -> T) -> T {
    METER.with_borrow_mut(|meter| meter.as_mut().map(change).unwrap_or_default())
}

/// What came of a metered job.
pub struct Reading<T> {
    /// `None` if the job was unwound.
    pub result: Option<T>,
    pub excess: Option<Excess>,
    /// Bytes that the job took and never gave back.
    pub leaked: i64,
}

/// Runs `job` under `limits`. A hook that runs inside an opponent's call has its own meter.
pub fn metered<T>(limits: &'static Limits, spent: &mut Spent, job: impl FnOnce() -> T) -> Reading<T> {
    let (held, taken) = (allocator::held(), allocator::taken());
    let meter = Meter {
        limits,
        spent: *spent,
        held,
        taken,
        stack: stack_address(),
        last_reading: None,
        excess: None,
    };
    let outer = METER.replace(Some(meter));
    DEPTH.set(DEPTH.get() + 1);
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(job)).ok();
    DEPTH.set(DEPTH.get() - 1);
    let meter = METER.replace(outer).unwrap_or(meter);
    *spent = Spent { copied: meter.spent.copied + allocator::taken() - meter.taken, ..meter.spent };
    Reading { result, excess: meter.excess, leaked: allocator::held() - meter.held }
}

/// Counts one operation, and says whether the script must stop.
#[inline]
pub fn tick() -> bool {
    with_meter(|meter| {
        let limits = meter.limits;
        meter.spent.operations += 1;
        if meter.spent.operations.is_multiple_of(OPERATIONS_A_CLOCK_READING) {
            let now = Instant::now();
            meter.spent.time +=
                meter.last_reading.replace(now).map_or(Duration::ZERO, |last| (now - last).min(LONGEST_GAP));
            meter.excess = meter.excess.or((meter.spent.time > limits.time).then_some(Excess::Time));
        }
        let excess = if meter.spent.operations > limits.operations {
            Excess::Operations
        } else if allocator::held() - meter.held > limits.memory {
            Excess::Memory
        } else if meter.spent.copied + allocator::taken() - meter.taken > limits.copying {
            Excess::Copying
        } else if meter.stack.abs_diff(stack_address()) > MAX_STACK_BYTES {
            Excess::Recursion
        } else {
            return meter.excess.is_some();
        };
        meter.excess.get_or_insert(excess);
        true
    })
}

/// Stops the script at its next operation.
pub fn trip(excess: Excess) {
    with_meter(|meter| meter.excess = meter.excess.or(Some(excess)));
}

/// Bytes that the running script holds.
pub fn held() -> i64 {
    with_meter(|meter| allocator::held() - meter.held)
}

/// Leaves the script by unwinding, which nothing in rhai can swallow.
pub fn abandon() -> ! {
    std::panic::resume_unwind(Box::new(()))
}

/// Runs a job whose allocations outlive the call, and are the engine's to answer for.
pub fn off_the_books<T>(job: impl FnOnce() -> T) -> T {
    let before = allocator::held();
    let result = job();
    with_meter(|meter| meter.held += allocator::held() - before);
    result
}

/// Runs the engine for a script, at no cost to the script's own limits. Work that
/// a script could ask for `again_and_again` has an allowance of its own.
pub fn engine_work<T>(again_and_again: bool, job: impl FnOnce() -> T) -> T {
    let (start, taken) = (Instant::now(), allocator::taken());
    let result = job();
    let took = start.elapsed();
    with_meter(|meter| {
        meter.taken += allocator::taken() - taken;
        meter.last_reading = meter.last_reading.map(|last| last + took);
        meter.spent.engine_time += if again_and_again { took.min(2 * LONGEST_GAP) } else { Duration::ZERO };
        meter.excess = meter.excess.or((meter.spent.engine_time > ENGINE_TIME).then_some(Excess::EngineTime));
    });
    result
}
