//! Makes the site: the page's files, with those of `page/site/` over them, the engine and the models.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::reordering::sorted_by_name;
use crate::toolchain::{self, TARGET};
use crate::{Outcome, project, run};

const SERVICE_WORKER: &str = "service-worker.js";

/// Each file's path within the site, and its bytes.
type Files = BTreeMap<String, Vec<u8>>;

/// `prefix` is the folder in the site that they go to.
fn add_folder(files: &mut Files, folder: &Path, prefix: &str) -> Outcome {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') && !name.ends_with(".d.ts") {
            files.insert(format!("{prefix}{name}"), fs::read(entry.path())?);
        }
    }
    Ok(())
}

/// `page/site/worker.js` loads it by its name.
fn add_engine(files: &mut Files, name: &str, features: &str) -> Outcome {
    let built = project().join("target/wasm");
    let flags = ["build", "--locked", "--package", "thayam-wasm", "--profile", "site", "--target", TARGET];
    // Flags from the environment would replace those of `.cargo/config.toml`.
    run(toolchain::cargo()?
        .args(flags)
        .args(["--no-default-features", "--features", features])
        .arg("--target-dir")
        .arg(&built)
        .env_remove("RUSTFLAGS"))?;
    let bindings = built.join(name);
    Bindgen::new()
        .input_path(built.join(TARGET).join("site/thayam_wasm.wasm"))
        .out_name(name)
        .web(true)?
        .omit_default_module_path(false)
        .generate(&bindings)?;
    add_folder(files, &bindings, "")?;
    let module = files.get_mut(&format!("{name}_bg.wasm")).ok_or("the bindings have no module")?;
    *module = sorted_by_name(module)?;
    Ok(())
}

fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A browser takes a new release when the service worker's text changes, so that has every file's hash.
fn list_in_service_worker(files: &mut Files) -> Outcome {
    let script = files.remove(SERVICE_WORKER).ok_or("page/site has no service worker")?;
    let hashes: BTreeMap<&String, String> = files.iter().map(|(name, bytes)| (name, sha256(bytes))).collect();
    let version = sha256(&[serde_json::to_vec(&hashes)?, script.clone()].concat());
    let release = serde_json::json!({ "version": version, "files": hashes });
    files.insert(
        SERVICE_WORKER.into(),
        [format!("const RELEASE = {release};\n").into_bytes(), script].concat(),
    );
    Ok(())
}

pub fn make() -> Outcome {
    let mut files = Files::new();
    add_folder(&mut files, &project().join("page/src"), "")?;
    add_folder(&mut files, &project().join("page/site"), "")?;
    add_folder(&mut files, &project().join("crates/ai/models"), "models/")?;
    add_engine(&mut files, "play-engine", "")?;
    add_engine(&mut files, "workshop-engine", "workshop")?;
    list_in_service_worker(&mut files)?;

    let site = project().join("target/site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    fs::create_dir_all(site.join("models"))?;
    for (name, bytes) in &files {
        fs::write(site.join(name), bytes)?;
    }
    println!("The site is in {}. Any web host can serve that folder.", site.display());
    Ok(())
}
