//! The rule sets and the opponents that are kept in the data folder, by `thayam keep` or on the page.

use std::path::{Path, PathBuf};

use thayam_core::bundled;
use thayam_core::rules::own_rules_file;
use thayam_store::KeptFiles;

use super::folders;

pub fn rules() -> Option<KeptFiles> {
    folders::data().map(|data| KeptFiles::rules(&data))
}

/// Each one's name and file.
pub fn all_rules() -> Vec<(String, PathBuf)> {
    rules().map(|files| files.all()).unwrap_or_default()
}

/// The user's file that `--rules NAME` means. One in this folder comes first, then a bundled set, and then a kept one.
pub fn rules_file(name: &str) -> Option<PathBuf> {
    let kept = || rules().filter(|_| bundled::RULES.get(name).is_none())?.find(name);
    own_rules_file(name, Path::new(""), &[]).or_else(kept)
}

pub fn is_kept(file: &Path) -> bool {
    let file = file.canonicalize().ok();
    file.is_some() && all_rules().iter().any(|(_, kept)| kept.canonicalize().ok() == file)
}

pub fn opponent_file(name: &str) -> Option<PathBuf> {
    KeptFiles::opponents(&folders::data()?).find(name)
}
