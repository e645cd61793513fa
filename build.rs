//! Lists the files in `page/src/`, so that a new one needs no other change.

use std::path::PathBuf;
use std::{env, fs, io};

/// Writes an array with the name and the text of each file.
fn list_page_files() -> io::Result<()> {
    println!("cargo::rerun-if-changed=page/src");
    let mut items = Vec::new();
    for entry in fs::read_dir("page/src")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/page/src/{name}")"#);
            items.push(format!("({name:?}, include_str!({path}))"));
        }
    }
    items.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("page.rs"), format!("&[{}]", items.join(", ")))
}

/// Scripts need a large stack. On Windows one that is made later is committed whole, so the linker reserves it.
fn reserve_stack() {
    // As `STACK_BYTES` in `crates/core/src/workers.rs`.
    const BYTES: usize = 256 << 20;
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc");
    let flag = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
    println!("cargo::rustc-link-arg-bins={flag}{BYTES}");
}

fn main() -> io::Result<()> {
    reserve_stack();
    list_page_files()
}
