//! Lists the files in `locales/` and `page/src/`, so that a new one needs no other change.

use std::path::PathBuf;
use std::{env, fs, io};

/// Writes an array with an item for each file, made from the file's stem and its path.
fn list(name: &str, folder: &str, ending: &str, item: impl Fn(&str, &str) -> String) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut items = Vec::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.file_name();
        if let Some(stem) = file.to_string_lossy().strip_suffix(ending).filter(|stem| !stem.starts_with('.'))
        {
            items.push(item(
                stem,
                &format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/{folder}/{stem}{ending}")"#),
            ));
        }
    }
    items.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join(format!("{name}.rs")), format!("&[{}]", items.join(", ")))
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
    list("page", "page/src", "", |name, path| format!("({name:?}, include_str!({path}))"))?;
    list("locales", "locales", ".ftl", |code, path| format!("({code:?}, include_str!({path}))"))
}
