//! Finds a Cargo that can build for the browser.

use std::env;
use std::process::{Command, Stdio};

use crate::{Outcome, project, run};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// The oldest that conda-forge has for that target.
const CONDA_VERSION: &str = "1.96.0";

fn has_target() -> bool {
    let folder = Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    folder.is_ok_and(|folder| std::path::Path::new(String::from_utf8_lossy(&folder.stdout).trim()).is_dir())
}

/// The usual one, if it has the target or rustup can add that. Where rustup cannot download, conda-forge has one.
pub fn cargo() -> Outcome<Command> {
    let prefix = project().join("target/wasm-toolchain");
    let programs = prefix.join("bin");
    let mut add_target = Command::new("rustup");
    add_target.args(["target", "add", TARGET]).stderr(Stdio::null());
    if has_target() || (!programs.is_dir() && run(&mut add_target).is_ok()) {
        return Ok(Command::new("cargo"));
    }
    if !programs.is_dir() {
        let packages = [format!("rust={CONDA_VERSION}"), format!("rust-std-{TARGET}={CONDA_VERSION}")];
        let mut create = Command::new("micromamba");
        create
            .args(["create", "--quiet", "--yes", "--channel", "conda-forge", "--prefix"])
            .arg(&prefix)
            .args(packages);
        run(&mut create)
            .map_err(|_| format!("Rust lacks its target for browsers: run `rustup target add {TARGET}`"))?;
    }
    let mut cargo = Command::new(programs.join("cargo"));
    let path = env::var_os("PATH").unwrap_or_default();
    cargo.env("PATH", env::join_paths([programs].into_iter().chain(env::split_paths(&path)))?);
    Ok(cargo)
}
