//! The variables that closures capture.
//!
//! rhai shares a captured variable by moving it into a counted cell. That fails for a constant of
//! the top level, which is in no function's scope; and a closure that holds its own cell is never
//! freed. Both are mended here, in the callback that rhai makes for each variable that it looks up.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use rhai::{AST, Dynamic, Engine, EvalContext, FnPtr, Module};
use rustc_hash::FxHashSet;

use super::meter::{in_our_code, without_counting_memory};

/// The tag of a cell that is on the list.
const LISTED: i16 = 1;

#[derive(Default)]
pub struct Captures {
    /// The names that closures take or capture, and those of the script's own functions.
    captured: RefCell<FxHashSet<String>>,
    functions: RefCell<FxHashSet<String>>,
    /// The constants of the top level, once it has run.
    pub constants: RefCell<Option<Rc<Module>>>,
    /// The cells of this call, and how many there were when those that had been freed were last dropped.
    cells: RefCell<Vec<Weak<RefCell<Dynamic>>>>,
    live: Cell<usize>,
}

/// rhai names a closure `anon$` and a hash.
pub fn is_closure(function: &str) -> bool {
    function.contains('$')
}

impl Captures {
    /// Looks after the variables of this script from now on.
    pub fn watch(self: &Rc<Self>, engine: &mut Engine, ast: &AST) {
        for function in ast.iter_functions() {
            if is_closure(function.name) {
                self.captured.borrow_mut().extend(function.params.iter().map(|&name| name.to_owned()));
            } else {
                self.functions.borrow_mut().insert(function.name.into());
            }
        }
        let own = self.clone();
        #[expect(deprecated, reason = "rhai marks it so only as volatile, and its version is pinned")]
        engine.on_var(move |name, index, mut context| {
            Ok(in_our_code(|| own.look_up(name, index > 0, &mut context)))
        });
    }

    pub fn has_closures(&self) -> bool {
        !self.captured.borrow().is_empty()
    }

    /// The value to use for a name, or `None` to let rhai look for it.
    fn look_up(
        &self,
        name: &str,
        is_local: bool,
        context: &mut EvalContext<'_, '_, '_, '_, '_, '_>,
    ) -> Option<Dynamic> {
        let is_captured = self.captured.borrow().contains(name);
        let is_top_level = self.constants.borrow().is_none();
        if !is_captured && (is_local || !is_top_level) {
            return None;
        }
        match context.scope().is_constant(name) {
            None => self.outside_scope(name, context),
            // A closure gets its own copy, so that one which is kept as a constant shares no cell.
            Some(true) if is_top_level && is_captured => {
                context.scope().get(name).map(Dynamic::flatten_clone)
            }
            Some(true) => None,
            Some(false) => {
                self.list(context.scope_mut().get_mut(name)?);
                None
            }
        }
    }

    /// A constant of the top level, or one of the script's functions.
    fn outside_scope(&self, name: &str, context: &EvalContext<'_, '_, '_, '_, '_, '_>) -> Option<Dynamic> {
        let constant = match &*self.constants.borrow() {
            Some(constants) => constants.get_var(name),
            // While the top level runs, rhai keeps the constants so far.
            None => context
                .global_runtime_state()
                .constants
                .as_ref()
                .and_then(|all| all.borrow().get(name).cloned()),
        };
        let function = || FnPtr::new(name).ok().filter(|_| self.functions.borrow().contains(name));
        constant.or_else(|| function().map(Dynamic::from))
    }

    /// Moves a variable that rhai has just shared into a cell of ours. rhai looks it up before
    /// it hands the cell to the closure, so nothing else holds its own cell yet.
    fn list(&self, variable: &mut Dynamic) {
        // A constant can be given nothing that would close a cycle.
        #[allow(clippy::useless_conversion, reason = "a tag has 16 bits or 32, by the platform")]
        let listed = LISTED.into();
        if !variable.is_shared() || variable.is_read_only() || variable.tag() == listed {
            return;
        }
        let cell = Rc::new(RefCell::new(variable.take().flatten()));
        let mut cells = self.cells.borrow_mut();
        if cells.len() > 2 * self.live.get() + 16 {
            cells.retain(|cell| cell.strong_count() > 0);
            self.live.set(cells.len());
        }
        without_counting_memory(|| cells.push(Rc::downgrade(&cell)));
        *variable = cell.into();
        variable.set_tag(listed);
    }

    /// Empties the cells that have outlived the call, which frees every cycle.
    pub fn clear(&self) {
        self.live.set(0);
        for cell in self.cells.take().iter().filter_map(Weak::upgrade) {
            drop(cell.take());
        }
    }
}
