//! Where the program keeps its files. There are no such folders for a user with no home.
//!
//! The `XDG_*` variables move them on every system, which is how tests keep out of a user's own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

const NAME: &str = "thayam";

/// For what can be made again.
pub fn cache() -> Option<PathBuf> {
    chosen_or_usual(std::env::var_os("XDG_CACHE_HOME"), ProjectDirs::cache_dir)
}

pub fn data() -> Option<PathBuf> {
    chosen_or_usual(std::env::var_os("XDG_DATA_HOME"), ProjectDirs::data_dir)
}

pub fn config() -> Option<PathBuf> {
    chosen_or_usual(std::env::var_os("XDG_CONFIG_HOME"), ProjectDirs::config_dir)
}

/// `directories` reads the variables only on Linux. Their specification says to ignore a relative path.
fn chosen_or_usual(chosen: Option<OsString>, usual: fn(&ProjectDirs) -> &Path) -> Option<PathBuf> {
    match chosen.map(PathBuf::from) {
        Some(base) if base.is_absolute() => Some(base.join(NAME)),
        _ => Some(usual(&ProjectDirs::from("", "", NAME)?).into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chosen_folder_wins_on_a_system_that_has_its_own() {
        let chosen = std::env::temp_dir();
        let folder = |base: &Path| chosen_or_usual(Some(base.into()), |_| Path::new("Library/Caches"));
        assert_eq!(folder(&chosen), Some(chosen.join("thayam")));
        assert_ne!(folder(Path::new("relative")), Some("relative/thayam".into()));
    }
}
