//! The names of bundled games, throws and opponents. A terminal shows them as they are typed.
//! Nothing is typed on the page, so there they are in the player's language.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

static ARE_TRANSLATED: AtomicBool = AtomicBool::new(false);

pub fn translate_from_now_on() {
    ARE_TRANSLATED.store(true, Relaxed);
}

/// A name that the language does not know stays as it is.
pub fn shown(name: &str) -> String {
    if !ARE_TRANSLATED.load(Relaxed) {
        return name.into();
    }
    let key = name.to_lowercase().replace([' ', '\''], "-");
    msg!("bundled-name", key = key, name = name)
}
