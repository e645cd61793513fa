//! Measures a running script against its limits.
//!
//! The limits count work, so that a result never depends on how busy the machine is. Only the
//! backstops are times, and they are the thread's own processor time.

use std::cell::{Cell, RefCell};
use std::time::Duration;

pub use super::unwinding::abandon;
use super::unwinding::{self, Unwound};
use super::{allocator, clock};
use crate::interrupt;
use crate::problem::{Blame, Problem};
use crate::text::grouped;
use crate::{message, problem};

const MEGABYTE: i64 = 1 << 20;
pub const MAX_ITEMS: usize = 10_000;
pub const MAX_STRING_BYTES: usize = 10_000;
pub const MAX_PRINTED_LINES: usize = 500;
pub const MAX_LEAKED_BYTES: i64 = 64 * 1024;
/// Room for some hundreds of nested calls. A browser's own stack is full at about half of that.
const MAX_STACK_BYTES: usize = if cfg!(target_family = "wasm") { 640 << 10 } else { 2 << 20 };
/// A script's budget holds a fifth of the states that it may use. So few keep it well clear of the backstop.
const STATES_FOR_A_BUDGETED_ONE: u64 = 5;
const ENGINE_TIME: Duration = Duration::from_secs(8);
const OPERATIONS_A_READING: u64 = 64;
/// Asking for the processor time is slow, so a script is not timed until it has run this long by the wall clock.
const UNTIMED: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub struct Limits {
    operations: u64,
    /// What it may have the engine search or list.
    states: u64,
    memory: i64,
    copying: i64,
    /// A backstop against operations that are each slow. Honest scripts stay far below it.
    time: Duration,

    /// A hook is short, and the engine passes over some of its failures, so it is left to finish.
    is_hook: bool,
}

pub const OPPONENT: Limits = Limits {
    operations: 5_000_000,
    states: 10_000_000,
    memory: 32 * MEGABYTE,
    copying: 512 * MEGABYTE,
    time: Duration::from_secs(2),
    is_hook: false,
};

pub const HOOK: Limits = Limits {
    operations: 20_000,
    states: 0,
    memory: 4 * MEGABYTE,
    copying: 16 * MEGABYTE,
    time: Duration::from_millis(500),
    is_hook: true,
};

impl Limits {
    /// The same, with this share of the operations and of the states.
    pub fn with_budget(self, share: BudgetShare) -> Self {
        Self { operations: share.of(self.operations), states: share.of(self.states), ..self }
    }
}

/// How much of the usual budget an opponent gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BudgetShare {
    thousandths: u16,
}

impl BudgetShare {
    pub const WHOLE: Self = Self { thousandths: 1000 };

    /// From 0.1 to 100 percent.
    pub fn from_percent(percent: f64) -> Option<Self> {
        (0.1..=100.0).contains(&percent).then(|| Self { thousandths: (10.0 * percent).round() as u16 })
    }

    pub fn percent(self) -> f64 {
        f64::from(self.thousandths) / 10.0
    }

    fn of(self, whole: u64) -> u64 {
        whole * u64::from(self.thousandths) / 1000
    }
}

/// Why a script must stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExceededLimit {
    Operations,
    Memory,
    Copying,
    Time,
    EngineStates,
    EngineTime,
    Recursion,
    Size,
    Printing,
    Leak,
    Interrupted,
}

impl ExceededLimit {
    /// Names the limit, and what usually lies behind it.
    pub fn problem(self, limits: &Limits) -> Problem {
        let period =
            if limits.is_hook { message!("per-call", "a call") } else { message!("per-turn", "a turn") };
        let endless = message!("find-endless-loop", "look for a loop that never ends");
        let (limit, remedy) = match self {
            Self::Interrupted => return interrupt::problem(),
            Self::Operations => (
                message!(
                    "limit-operations",
                    "{count} operations {period}",
                    count = grouped(limits.operations),
                    period
                ),
                endless,
            ),
            Self::Memory => (
                message!("limit-memory", "{megabytes} MB of memory", megabytes = limits.memory / MEGABYTE),
                message!("keep-less-data", "keep less data"),
            ),
            Self::Copying => (
                message!(
                    "limit-copying",
                    "{megabytes} MB of memory copied {period}",
                    megabytes = limits.copying / MEGABYTE,
                    period
                ),
                message!("copy-less", "copy large arrays and maps less often"),
            ),
            Self::Time => (
                message!(
                    "limit-time",
                    "{time} of processor time {period}",
                    time = format!("{:?}", limits.time),
                    period
                ),
                endless,
            ),
            Self::EngineStates => (
                message!(
                    "limit-states",
                    "{count} states searched or listed {period}",
                    count = grouped(limits.states),
                    period
                ),
                message!("ask-once", "ask once and keep the answer"),
            ),
            Self::EngineTime => (
                message!(
                    "limit-engine-time",
                    "{time} of the engine's processor time {period}",
                    time = format!("{ENGINE_TIME:?}"),
                    period
                ),
                message!("ask-once", "ask once and keep the answer"),
            ),
            Self::Recursion => (
                message!("limit-recursion", "recursion depth"),
                message!("find-endless-recursion", "look for a function that calls itself for ever"),
            ),
            Self::Size => {
                let items = grouped(MAX_ITEMS as u64);
                let bytes = grouped(MAX_STRING_BYTES as u64);
                (
                    message!(
                        "limit-size",
                        "size: {items} items or {bytes} bytes of text in one value",
                        items,
                        bytes
                    ),
                    message!("keep-less-data", "keep less data"),
                )
            }
            Self::Printing => (
                message!(
                    "limit-printing",
                    "{max_printed_lines} printed lines {period}",
                    max_printed_lines = MAX_PRINTED_LINES,
                    period
                ),
                message!("print-less", "print less"),
            ),
            Self::Leak => (
                message!(
                    "limit-leak",
                    "leaked memory: {kilobytes} KB in one call",
                    kilobytes = MAX_LEAKED_BYTES / 1024
                ),
                message!("avoid-closure-cycle", "do not store a closure in a variable that it uses"),
            ),
        };
        problem!("script-limit", "the script passed the limit of {limit}", limit)
            .help(remedy)
            .blaming(Blame::Limit)
    }
}

/// What a script has used, over the calls that share one set of limits.
#[derive(Clone, Copy, Default)]
pub struct ResourceUse {
    operations: u64,
    copied: i64,
    engine_states: u64,
    time: Duration,
    engine_time: Duration,
    /// Whether those two are processor time yet.
    is_timed: bool,
}

impl ResourceUse {
    fn now(&self) -> Duration {
        if self.is_timed { clock::thread_time() } else { clock::wall_time() }
    }
}

#[derive(Clone, Copy)]
struct Meter {
    limits: Limits,
    spent: ResourceUse,
    /// The allocator's counts at the start, moved on by what is not the script's.
    held: i64,
    taken: i64,
    stack: usize,
    /// When the script's time was last added up. A short call never reads the clock.
    last_reading: Option<Duration>,
    /// Once set it stays, since some of rhai's functions swallow errors.
    excess: Option<ExceededLimit>,
}

impl Meter {
    fn trip_if(&mut self, is_passed: bool, excess: ExceededLimit) {
        if is_passed {
            self.excess.get_or_insert(excess);
        }
    }

    /// Adds the time since the last reading to the script's own, or else to the engine's.
    fn read_clock(&mut self, account: Account) {
        let now = self.spent.now();
        let passed = self.last_reading.replace(now).map_or(Duration::ZERO, |last| now.saturating_sub(last));
        match account {
            Account::Script => self.spent.time += passed,
            Account::Engine => self.spent.engine_time += passed,
            Account::Nobody => {}
        }
        if self.spent.is_timed {
            self.trip_if(self.spent.time > self.limits.time, ExceededLimit::Time);
            self.trip_if(self.spent.engine_time > ENGINE_TIME, ExceededLimit::EngineTime);
        } else if self.spent.time + self.spent.engine_time > UNTIMED {
            self.spent = ResourceUse {
                time: Duration::ZERO,
                engine_time: Duration::ZERO,
                is_timed: true,
                ..self.spent
            };
            self.last_reading = Some(self.spent.now());
        }
        self.trip_if(!self.limits.is_hook && interrupt::is_raised(), ExceededLimit::Interrupted);
    }
}

/// Whose time some work is.
#[derive(Clone, Copy)]
pub enum Account {
    Script,
    /// The engine's, on work that a script could ask for again and again.
    Engine,
    /// The engine's, on work that it does once.
    Nobody,
}

thread_local! {
    static METER: RefCell<Option<Meter>> = const { RefCell::new(None) };
    static IS_IN_RHAI: Cell<bool> = const { Cell::new(false) };
    static HOOK_OPERATIONS: Cell<u64> = const { Cell::new(0) };
    static OPPONENT_OPERATIONS: Cell<u64> = const { Cell::new(0) };
}

/// Whether rhai's code is running on this thread, and not ours. A panic there is caught, and
/// reported as the script's error. A panic in our own code is a bug, and is never caught.
pub fn is_in_rhai() -> bool {
    IS_IN_RHAI.get()
}

/// Runs our own code for a script. A panic leaves the flag as it is, which tells whose it was.
#[inline]
pub fn in_our_code<T>(job: impl FnOnce() -> T) -> T {
    flagged(false, job)
}

/// Runs rhai's code.
#[inline]
pub fn in_rhai<T>(job: impl FnOnce() -> T) -> T {
    flagged(true, job)
}

#[inline]
fn flagged<T>(is_in_rhai: bool, job: impl FnOnce() -> T) -> T {
    let outer = IS_IN_RHAI.replace(is_in_rhai);
    let result = job();
    IS_IN_RHAI.set(outer);
    result
}

/// The work of all hooks on this thread so far, in operations.
pub fn hook_operations() -> u64 {
    HOOK_OPERATIONS.get()
}

/// The same for hooks and opponents together, with what the engine has done for them.
pub fn script_operations() -> u64 {
    HOOK_OPERATIONS.get() + OPPONENT_OPERATIONS.get()
}

fn stack_address() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}

#[inline]
fn with_meter<T: Default>(change: impl FnOnce(&mut Meter) -> T) -> T {
    let change = |meter: &mut Option<Meter>| meter.as_mut().map(change).unwrap_or_default();
    if !cfg!(target_family = "wasm") {
        return METER.with_borrow_mut(change);
    }
    // A browser whose stack is full leaves any call without ending a borrow.
    let mut meter = METER.take();
    let result = change(&mut meter);
    METER.set(meter);
    result
}

/// What came of a metered job.
pub struct Measurement {
    /// The job was unwound: abandoned at a limit, or by a panic in rhai.
    pub was_unwound: bool,
    pub excess: Option<ExceededLimit>,
    /// Bytes that the job took and never gave back.
    pub leaked: i64,
}

/// Runs `job` under `limits`. A hook that runs inside an opponent's call has its own meter.
pub fn metered(limits: Limits, spent: &mut ResourceUse, job: &mut dyn FnMut()) -> Measurement {
    // A call costs about as much as this many operations.
    const CALL: u64 = 20;
    // A state that the engine looks at costs about this many.
    const STATE: u64 = 8;
    let held = allocator::held();
    let taken = allocator::taken();
    let stack = stack_address();
    // Many short calls add up, so after the first few each is timed from its start.
    let last_reading = (spent.operations > 16 * OPERATIONS_A_READING).then(|| spent.now());
    let meter = Meter { limits, spent: *spent, held, taken, stack, last_reading, excess: None };
    let outer = METER.replace(Some(meter));
    let was_in_rhai = IS_IN_RHAI.replace(false);
    let result = unwinding::catch(job);
    let mut meter = METER.replace(outer).unwrap_or(meter);
    meter.trip_if(matches!(result, Err(Unwound::StackOverflow)), ExceededLimit::Recursion);
    let was_unwound = match result {
        Err(Unwound::Panicked(panic)) if !is_in_rhai() => unwinding::resume(panic),
        result => result.is_err(),
    };
    IS_IN_RHAI.set(was_in_rhai);
    if last_reading.is_some() {
        meter.read_clock(Account::Script);
    }
    let operations = CALL + meter.spent.operations - spent.operations;
    if limits.is_hook {
        HOOK_OPERATIONS.set(hook_operations() + operations);
    } else {
        let states = meter.spent.engine_states - spent.engine_states;
        OPPONENT_OPERATIONS.set(OPPONENT_OPERATIONS.get() + operations + STATE * states);
    }
    *spent = ResourceUse { copied: meter.spent.copied + allocator::taken() - meter.taken, ..meter.spent };
    Measurement { was_unwound, excess: meter.excess, leaked: allocator::held() - meter.held }
}

/// Counts one operation, and says whether the script must stop.
#[inline]
pub fn tick() -> bool {
    with_meter(|meter| {
        meter.spent.operations += 1;
        if meter.spent.operations.is_multiple_of(OPERATIONS_A_READING) {
            meter.read_clock(Account::Script);
        }
        let limits = &meter.limits;
        let excess = if meter.spent.operations > limits.operations {
            ExceededLimit::Operations
        } else if allocator::held() - meter.held > limits.memory {
            ExceededLimit::Memory
        } else if meter.spent.copied + allocator::taken() - meter.taken > limits.copying {
            ExceededLimit::Copying
        } else if meter.stack.abs_diff(stack_address()) > MAX_STACK_BYTES {
            ExceededLimit::Recursion
        } else {
            return meter.excess.is_some();
        };
        meter.excess.get_or_insert(excess);
        true
    })
}

/// Takes back the count of an operation that is the sandbox's own.
#[inline]
pub fn refund_operation() {
    with_meter(|meter| meter.spent.operations = meter.spent.operations.saturating_sub(1));
}

/// Stops the script at its next operation.
pub fn trip(excess: ExceededLimit) {
    with_meter(|meter| meter.trip_if(true, excess));
}

/// Bytes that the running script holds.
pub fn held() -> i64 {
    with_meter(|meter| allocator::held() - meter.held)
}

/// Runs a job whose allocations outlive the call, and are the engine's to answer for.
pub fn without_counting_memory<T>(job: impl FnOnce() -> T) -> T {
    let before = allocator::held();
    let result = job();
    with_meter(|meter| meter.held += allocator::held() - before);
    result
}

/// Runs the engine for a script, at no cost to the script's own limits.
pub fn engine_work<T>(account: Account, job: impl FnOnce() -> T) -> T {
    with_meter(|meter| meter.read_clock(Account::Script));
    let taken = allocator::taken();
    let result = job();
    with_meter(|meter| {
        meter.taken += allocator::taken() - taken;
        meter.read_clock(account);
    });
    result
}

/// Counts states that the engine has looked at, on work that a script could ask for again and again.
pub fn count_states(states: usize) {
    with_meter(|meter| {
        meter.spent.engine_states += states as u64;
        meter.trip_if(meter.spent.engine_states > meter.limits.states, ExceededLimit::EngineStates);
    });
}

/// Runs one of many calls that the engine makes for a script. What rhai copies to set each up would
/// add up to the limit, so that much is not counted.
pub fn without_counting_set_up<T>(call: impl FnOnce() -> T) -> T {
    const SET_UP_BYTES: i64 = 32 * 1024;
    let copied = || with_meter(|meter| allocator::taken() - meter.taken);
    let before = copied();
    let result = call();
    let excused = (copied() - before).clamp(0, SET_UP_BYTES);
    with_meter(|meter| meter.taken += excused);
    result
}

/// The share of its operations that the script has left, or of its states if that is less.
pub fn budget() -> f64 {
    with_meter(|meter| {
        let operations = meter.spent.operations as f64 / meter.limits.operations as f64;
        // Copying varies a little with what the thread did before, so it tells only when it is nearly used up.
        let copied = meter.spent.copied + allocator::taken() - meter.taken;
        let most = if copied > meter.limits.copying / 5 * 4 { 0.0 } else { 1.0 };
        let states =
            meter.spent.engine_states as f64 / (meter.limits.states / STATES_FOR_A_BUDGETED_ONE) as f64;
        (1.0 - operations.max(states)).clamp(0.0, most)
    })
}
