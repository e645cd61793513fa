//! Lists the files in `models/`, so that a new one needs no other change.

use std::path::PathBuf;
use std::{env, fs, io};

/// A model's file starts with a line for its format, and one for its header.
const HEADER_LINES: usize = 2;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=models");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let is_for_a_browser = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family.contains("wasm"));
    let mut items = Vec::new();
    for entry in fs::read_dir("models")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if !name.ends_with(".model") || name.starts_with('.') {
            continue;
        }
        let path = if is_for_a_browser {
            let bytes = fs::read(format!("models/{name}"))?;
            let lines: Vec<&[u8]> = bytes.split_inclusive(|&byte| byte == b'\n').take(HEADER_LINES).collect();
            fs::write(out.join(&name), lines.concat())?;
            format!(r#"concat!(env!("OUT_DIR"), "/{name}")"#)
        } else {
            format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/models/{name}")"#)
        };
        items.push(format!("Bundled {{ file: {name:?}, embedded: include_bytes!({path}) }}"));
    }
    items.sort();
    fs::write(out.join("models.rs"), format!("&[{}]", items.join(", ")))
}
