//! Makes Ctrl-C stop the work in hand, and not the program.

use thayam_core::interrupt::{self, Interrupt};

use super::waiting;

/// The usual status of a program that Ctrl-C has ended.
const INTERRUPTED_STATUS: i32 = 130;

pub static CTRL_C: Interrupt = Interrupt::new();

/// What a Ctrl-C does when the work has not yet stopped for the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeated {
    EndsTheProgram,
    /// A game at the keyboard is never lost to an impatient finger.
    DoesNothing,
}

/// `way_out` tells the user, during a wait, what Ctrl-C will do.
pub fn stop_work(way_out: fn() -> String, repeated: Repeated) {
    let handled = ctrlc::set_handler(move || {
        if CTRL_C.raise() && repeated == Repeated::EndsTheProgram {
            waiting::stop();
            std::process::exit(INTERRUPTED_STATUS);
        }
    });
    if handled.is_ok() {
        interrupt::set_current(Some(&CTRL_C));
        waiting::set_way_out(way_out);
    }
}
