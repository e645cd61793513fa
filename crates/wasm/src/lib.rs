//! The site's engine. `page/site/worker.js` calls it with the page's requests, one at a time.
//!
//! It keeps nothing that matters: each request about a game brings its save, and each reply brings the new one.
//! So a worker can be ended at any moment, and another takes its place.

mod engine;
mod launcher;
mod models;
mod open_game;
mod protocol;
mod worker;
#[cfg(feature = "workshop")]
mod workshop;

use std::cell::RefCell;

use engine::Engine;
use protocol::{NoAnswer, Reply};
use thayam_page::error::ApiError;
use thayam_session::Language;
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        // A panic in rhai is reported as the script's error.
        if !thayam_core::script::is_in_rhai() {
            worker::log_error(&panic.to_string());
        }
    }));
}

/// Takes a [`protocol::Request`] and gives a [`Reply`], both as JSON.
#[wasm_bindgen]
pub fn answer(request: &str, language: &str) -> String {
    let language = Language::find(language).unwrap_or(Language::ENGLISH);
    let request = serde_json::from_str(request).map_err(|error| ApiError::Refused(error.to_string()));
    let reply = ENGINE.with_borrow_mut(|engine| {
        match request.map_err(NoAnswer::from).and_then(|request| engine.answer(request, language)) {
            Ok(answer) => Reply::Answer { answer, save: engine.take_new_save() },
            Err(NoAnswer::NeedsModel(file)) => Reply::NeedsModel { file },
            Err(NoAnswer::Refused(error)) => {
                Reply::Refusal { status: error.status(), error: error.worded(language) }
            }
        }
    });
    thayam_page::json::to_json(reply).to_string()
}

/// Whether a runaway script has cost it memory that only a new worker gets back.
#[wasm_bindgen(js_name = hasLeaked)]
pub fn has_leaked() -> bool {
    thayam_core::script::has_leaked()
}

/// Takes the file that a reply has asked for, and says whether it is sound.
#[wasm_bindgen(js_name = supplyModel)]
pub fn supply_model(file: &str, bytes: Vec<u8>) -> bool {
    thayam_ai::model::supply(file, bytes)
}

/// Takes the models that training has left in this browser for one rule set.
#[wasm_bindgen(js_name = addTrained)]
pub fn add_trained(bytes: &[u8]) {
    models::add_trained(bytes);
}
