//! The user's rule sets and opponents, which are files in the data folder.

use std::path::{Path, PathBuf};

use thayam_core::source::{MAX_SOURCE_BYTES, Source};
use thayam_files::writing::Existing;
use thayam_page::error::ApiError;
use thayam_page::json::{KeptKind, KeptText};
use thayam_store::KeptFiles;

pub fn files(data: &Path, kind: KeptKind) -> KeptFiles {
    match kind {
        KeptKind::Rules => KeptFiles::rules(data),
        KeptKind::Opponent => KeptFiles::opponents(data),
    }
}

fn text_at(path: &Path) -> Option<String> {
    Source::read(path, MAX_SOURCE_BYTES).ok().map(|source| source.text)
}

/// A file that is no text, or is too large for one of its kind, is left out.
pub fn all(data: &Path) -> Vec<KeptText> {
    let of_kind = |kind| {
        let kept =
            move |(name, path): (String, PathBuf)| Some(KeptText { kind, name, text: text_at(&path)? });
        files(data, kind).all().into_iter().filter_map(kept)
    };
    [KeptKind::Rules, KeptKind::Opponent].into_iter().flat_map(of_kind).collect()
}

pub fn keep(data: &Path, kept: KeptText, replaces: Option<String>) -> Result<(), ApiError> {
    let files = files(data, kept.kind);
    let existing = match files.find(&kept.name) {
        _ if kept.text.len() > MAX_SOURCE_BYTES => return Err(ApiError::TooLarge),
        None => Existing::Keep,
        Some(path) if replaces.is_some() && text_at(&path) == replaces => Existing::Replace,
        Some(_) => return Err(ApiError::KeptAlready(kept.name)),
    };
    Ok(files.keep(&kept.name, &kept.text, existing).map(drop)?)
}
