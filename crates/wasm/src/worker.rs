//! What the engine asks of the Web Worker that it runs in.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub fn log_error(text: &str);

    /// In milliseconds since 1970.
    #[wasm_bindgen(js_namespace = Date)]
    pub fn now() -> f64;

    /// Tells the page how long work is going. `done` is from 0 to 1.
    #[wasm_bindgen(js_name = reportProgress)]
    pub fn report_progress(doing: &str, done: f64);

    /// Has the page store a rule set's models, or remove them if there are no bytes.
    #[wasm_bindgen(js_name = keepModels)]
    pub fn keep_models(key: &str, bytes: Vec<u8>);
}
