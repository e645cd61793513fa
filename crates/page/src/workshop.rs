//! Answers what the workshop asks about its texts.

use serde_json::Value;
use thayam_session::Language;

use crate::catalog::Catalog;
use crate::error::ApiError;
use crate::json::{self, to_json};
use crate::requests::AboutDraft;

pub fn answer(catalog: &Catalog, about: AboutDraft, language: Language) -> Result<Value, ApiError> {
    Ok(match about {
        AboutDraft::Texts { rules } => to_json(catalog.texts(&rules)?),
        AboutDraft::Check { draft, original, by_playing } => {
            to_json(draft.checked(language, &catalog.texts(&original)?.rules, by_playing))
        }
        AboutDraft::RulesFile { draft } => to_json(json::FileText { text: draft.rules_file() }),
    })
}
