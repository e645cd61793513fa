//! Tells the compiler where the bundled rules and scripts are.

use std::path::Path;

fn main() {
    // They are at the top of the repository. `bundled/` links to them, so that `cargo package` copies them in.
    // A checkout on Windows has no links, but it has the files themselves.
    let has_links = Path::new("bundled/scripts").is_dir();
    let folder = if has_links { "bundled" } else { "../.." };
    println!("cargo::rustc-env=BUNDLED_FILES={folder}");
    println!("cargo::rerun-if-changed=build.rs");
}
