//! Answers what the workshop asks about its texts.

use serde_json::Value;
use thayam_session::Language;

use crate::catalog::Catalog;
use crate::error::ApiError;
use crate::json::{self, to_json};
use crate::reference::{Manual, reference};
use crate::requests::AboutDraft;
use crate::{form, link, one_file};

pub fn answer(
    catalog: &Catalog,
    manual: Manual,
    about: AboutDraft,
    language: Language,
) -> Result<Value, ApiError> {
    Ok(match about {
        AboutDraft::Texts { rules } => to_json(catalog.texts(&rules)?),
        AboutDraft::Check { draft, original, by_playing } => {
            to_json(draft.checked(language, &catalog.texts(&original)?.rules, by_playing))
        }
        AboutDraft::RulesFile { draft } => to_json(json::FileText { text: draft.rules_file() }),
        AboutDraft::Form { draft } => to_json(form::form(language, &draft)?),
        AboutDraft::Answer { draft, key, parts } => {
            to_json(form::answer(language, &draft, &key, parts.as_deref())?)
        }
        AboutDraft::Ways { draft, parts } => to_json(form::ways(&draft, &parts)?),
        AboutDraft::Pack { draft, name } => to_json(json::FileText { text: one_file::pack(&draft, &name) }),
        AboutDraft::Unpack { text } => to_json(one_file::unpack(&text)),
        AboutDraft::OpenLink { link } => to_json(one_file::unpack(&link::read(&link)?)),
        AboutDraft::Link { text, page } => {
            let url = link::make(&page, &text)?;
            to_json(json::Link { seat: None, name: None, code: link::qr_code(&url), url })
        }
        AboutDraft::Reference => to_json(reference(language, manual)),
    })
}
