//! Where the program keeps its files. There are no such folders for a user with no home.

use std::path::PathBuf;

use directories::ProjectDirs;

fn all() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "thayam")
}

/// For what can be made again.
pub fn cache() -> Option<PathBuf> {
    Some(all()?.cache_dir().into())
}

pub fn data() -> Option<PathBuf> {
    Some(all()?.data_dir().into())
}

pub fn config() -> Option<PathBuf> {
    Some(all()?.config_dir().into())
}
