//! Lists the files in `locales/`, so that a new language needs no other change.
//!
//! A language may have several files, such as `ta.ftl` and `ta-problems.ftl`. They are joined.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut files = Vec::new();
    for entry in fs::read_dir("locales")? {
        files.push(entry?.file_name().to_string_lossy().into_owned());
    }
    files.retain(|file| file.ends_with(".ftl") && !file.starts_with('.'));
    files.sort();

    let mut languages = BTreeMap::<&str, String>::new();
    for file in &files {
        let code = file.split(['-', '.']).next().unwrap_or_default();
        let text = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{file}")), "\n","#);
        languages.entry(code).or_default().push_str(&text);
    }
    let items: String =
        languages.iter().map(|(code, texts)| format!("({code:?}, concat!({texts})),")).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("locales.rs"), format!("&[{items}]"))
}
