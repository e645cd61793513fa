//! Lists the files in `models/`, so that a new one needs no other change.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=models");
    let mut items = Vec::new();
    for entry in fs::read_dir("models")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".model") && !name.starts_with('.') {
            items.push(format!(r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/models/{name}"))"#));
        }
    }
    items.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("models.rs"), format!("&[{}]", items.join(", ")))
}
